//! Repositories and their settings. Encryption is fixed at creation.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Ecr, Repository, invalid, refusal};
use crate::error::{AwsError, Outcome};
use crate::json::{copy, is_true, items, replace, strings, text};
use crate::kms::Kms;
use crate::request::{Request, timestamp};
use crate::tag_set::TagSet;

const FILTERS: &str = "imageTagMutabilityExclusionFilters";
const SCANNING: &str = "imageScanningConfiguration";

fn check_mutability(request: &Request) -> Result<(), AwsError> {
    let needs_filters = request.text("imageTagMutability").ends_with("_WITH_EXCLUSION");
    if needs_filters == items(&request.input[FILTERS]).is_empty() {
        return Err(invalid(
            FILTERS,
            "Must be given if and only if imageTagMutability has exclusions",
        ));
    }
    Ok(())
}

fn scanning(request: &Request) -> Value {
    json!({ "scanOnPush": is_true(&request.input[SCANNING]["scanOnPush"]) })
}

/// However the key was named, it reads back as a key ARN.
fn encryption(request: &Request, kms: &Kms) -> Outcome {
    let given = &request.input["encryptionConfiguration"];
    let kind = given["encryptionType"].as_str().unwrap_or("AES256");
    let key = text(&given["kmsKey"]);
    if kind == "AES256" {
        if !key.is_empty() {
            return Err(invalid("kmsKey", "Must not be given with encryptionType AES256"));
        }
        return Ok(json!({ "encryptionType": kind }));
    }
    let key = if key.is_empty() { "alias/aws/ecr" } else { key };
    if kms.is_unusable(request, key) {
        return Err(refusal(
            "KmsException",
            format!("The KMS key {key} does not exist or is not enabled."),
        ));
    }
    let arn = kms.key_arn(request, key).unwrap_or_else(|| key.to_owned());
    Ok(json!({ "encryptionType": kind, "kmsKey": arn }))
}

impl Repository {
    pub(super) fn put_mutability(&mut self, request: &Request) -> Outcome {
        check_mutability(request)?;
        replace(&mut self.fields, request.input, &["imageTagMutability", FILTERS]);
        let mut reply = self.reply(FILTERS, self.fields[FILTERS].clone());
        copy(&mut reply, &self.fields, &["imageTagMutability"]);
        Ok(reply)
    }

    pub(super) fn put_scanning(&mut self, request: &Request) -> Outcome {
        self.fields[SCANNING] = scanning(request);
        Ok(self.reply(SCANNING, scanning(request)))
    }
}

impl Ecr {
    pub(super) fn create_repository(&mut self, request: &Request, kms: &Kms) -> Outcome {
        let name = request.text("repositoryName");
        let account = &request.options.account;
        check_mutability(request)?;
        if self.repositories.contains_key(name) {
            let message = format!(
                "The repository with name '{name}' already exists in the registry with id '{account}'"
            );
            return Err(refusal("RepositoryAlreadyExistsException", message));
        }
        let mut fields = json!({
            "repositoryName": name,
            "repositoryArn": request.arn(&format!("repository/{name}")),
            "registryId": account,
            "repositoryUri": format!("{account}.dkr.ecr.{}.amazonaws.com/{name}", request.region),
            "createdAt": timestamp(),
            "imageTagMutability": "MUTABLE",
            "imageScanningConfiguration": scanning(request),
            "encryptionConfiguration": encryption(request, kms)?,
        });
        copy(&mut fields, request.input, &["imageTagMutability", FILTERS]);
        let tags = TagSet::given(request, "tags")?;
        let reply = json!({ "repository": fields });
        let repository = Repository {
            fields,
            policy: None,
            lifecycle_policy: None,
            images: BTreeMap::new(),
            tags,
        };
        self.repositories.insert(name.to_owned(), repository);
        Ok(reply)
    }

    /// Asking by name gives no pages, and one missing name fails the whole call.
    pub(super) fn describe_repositories(&mut self, request: &Request) -> Outcome {
        if !request.has("repositoryNames") {
            return request
                .page("repositories", self.repositories.iter(), |found| found.fields.clone());
        }
        if request.has("maxResults") || request.has("nextToken") {
            return Err(invalid("repositoryNames", "Cannot be used with maxResults or nextToken"));
        }
        let mut found = Vec::new();
        for name in strings(&request.input["repositoryNames"]) {
            found.push(self.named(request, name)?.fields.clone());
        }
        Ok(json!({ "repositories": found }))
    }

    pub(super) fn delete_repository(&mut self, request: &Request) -> Outcome {
        let name = request.text("repositoryName");
        let repository = self.repository(request)?;
        if !repository.images.is_empty() && !is_true(&request.input["force"]) {
            let message = format!(
                "The repository with name '{name}' in registry with id '{}' cannot be deleted because it still contains images",
                request.options.account
            );
            return Err(refusal("RepositoryNotEmptyException", message));
        }
        let reply = json!({ "repository": repository.fields });
        self.repositories.remove(name);
        Ok(reply)
    }
}
