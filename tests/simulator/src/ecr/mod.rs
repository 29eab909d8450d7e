//! Amazon ECR's private registry in one region. Every refusal is a 400.

mod images;
mod policies;
mod repositories;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::error::{AwsError, Outcome};
use crate::json::{pick, text};
use crate::kms::Kms;
use crate::request::Request;
use crate::tag_set::TagSet;
use crate::world::Resource;

#[derive(Clone, Default)]
pub struct Ecr {
    repositories: BTreeMap<String, Repository>,
}

#[derive(Clone)]
struct Repository {
    fields: Value,
    policy: Option<String>,
    lifecycle_policy: Option<String>,
    /// The image tags of each digest.
    images: BTreeMap<String, BTreeSet<String>>,
    tags: TagSet,
}

impl Repository {
    /// What most replies consist of: the repository's names, and one member more.
    fn reply(&self, member: &str, value: Value) -> Value {
        let mut reply = pick(&self.fields, &["registryId", "repositoryName"]);
        reply[member] = value;
        reply
    }
}

impl Ecr {
    pub fn serve(&mut self, request: &Request, kms: &Kms) -> Outcome {
        if !request.admits("registryId", &request.options.account) {
            let message = format!(
                "User: {} is not authorized to perform: ecr:{} in registry {}",
                request.caller,
                request.operation,
                request.text("registryId")
            );
            return Err(refusal("AccessDeniedException", message));
        }
        match request.operation {
            "CreateRepository" => self.create_repository(request, kms),
            "DescribeRepositories" => self.describe_repositories(request),
            "DeleteRepository" => self.delete_repository(request),
            "PutImageTagMutability" => self.repository(request)?.put_mutability(request),
            "PutImageScanningConfiguration" => self.repository(request)?.put_scanning(request),

            "PutImage" => self.repository(request)?.put_image(request),
            "BatchDeleteImage" => self.repository(request)?.delete_images(request),

            "GetRepositoryPolicy" => self.repository(request)?.get_policy(),
            "SetRepositoryPolicy" => self.repository(request)?.set_policy(request),
            "DeleteRepositoryPolicy" => self.repository(request)?.delete_policy(),
            "GetLifecyclePolicy" => self.repository(request)?.get_lifecycle_policy(),
            "PutLifecyclePolicy" => self.repository(request)?.put_lifecycle_policy(request),
            "DeleteLifecyclePolicy" => self.repository(request)?.delete_lifecycle_policy(),

            "TagResource" => self.tags(request)?.add(request, "tags"),
            "UntagResource" => self.tags(request)?.remove(request, "tagKeys"),
            "ListTagsForResource" => {
                let list = self.tags(request)?.list();
                Ok(json!({ "tags": list }))
            }
            _ => Err(request.unsupported()),
        }
    }

    pub fn inventory(&self) -> Vec<Resource> {
        let mut resources = Vec::new();
        for (name, repository) in &self.repositories {
            let mut state = repository.fields.clone();
            state["policyText"] = json!(repository.policy);
            state["lifecyclePolicyText"] = json!(repository.lifecycle_policy);
            state["images"] = json!(repository.images);
            state["tags"] = repository.tags.list().into();
            let arn = text(&repository.fields["repositoryArn"]);
            resources.push(Resource::new("Repository", name, arn, state));
        }
        resources
    }

    fn repository(&mut self, request: &Request) -> Result<&mut Repository, AwsError> {
        self.named(request, request.text("repositoryName"))
    }

    fn named(&mut self, request: &Request, name: &str) -> Result<&mut Repository, AwsError> {
        self.repositories.get_mut(name).ok_or_else(|| {
            let message = format!(
                "The repository with name '{name}' does not exist in the registry with id '{}'",
                request.options.account
            );
            refusal("RepositoryNotFoundException", message)
        })
    }

    fn tags(&mut self, request: &Request) -> Result<&mut TagSet, AwsError> {
        match request.text("resourceArn").strip_prefix(request.arn("repository/").as_str()) {
            Some(name) => Ok(&mut self.named(request, name)?.tags),
            None => Err(invalid("resourceArn", "Invalid ARN")),
        }
    }
}

fn refusal(code: &str, message: impl Into<String>) -> AwsError {
    AwsError::new(400, code, message)
}

fn invalid(member: &str, rule: &str) -> AwsError {
    let message = format!("Invalid parameter at '{member}' failed to satisfy constraint: '{rule}'");
    refusal("InvalidParameterException", message)
}
