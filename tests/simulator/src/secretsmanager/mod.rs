//! AWS Secrets Manager in one region, without replicas. Every refusal is a 400.

mod listing;
mod policies;
mod rotation;
mod secrets;
mod versions;

use std::collections::BTreeMap;
use std::time::Instant;

use serde_json::{Value, json};

use crate::error::{AwsError, Outcome};
use crate::json::{copy, pick, text};
use crate::kms::Kms;
use crate::request::{Request, timestamp};
use crate::tag_set::TagSet;
use crate::world::Resource;
use versions::Versions;

#[derive(Clone, Default)]
pub struct Secrets {
    by_name: BTreeMap<String, Secret>,
}

#[derive(Clone)]
struct Secret {
    fields: Value,
    versions: Versions,
    policy: Option<String>,
    tags: TagSet,
    /// Set once it is deleted. Until then its name stays taken.
    gone_at: Option<Instant>,
    /// Deleted without a recovery window.
    is_forced: bool,
}

impl Secret {
    /// What most replies start from.
    fn identity(&self) -> Value {
        pick(&self.fields, &["ARN", "Name"])
    }

    /// DescribeSecret and ListSecrets have different names for the stages.
    fn view(&self, stages_member: &str) -> Value {
        let mut view = self.fields.clone();
        view[stages_member] = self.versions.stages_by_id();
        if !self.tags.entries().is_empty() {
            view["Tags"] = self.tags.list().into();
        }
        view
    }

    fn touch(&mut self) {
        self.fields["LastChangedDate"] = Value::from(timestamp());
    }
}

impl Secrets {
    pub fn serve(&mut self, request: &Request, kms: &Kms) -> Outcome {
        match request.operation {
            "CreateSecret" => self.create_secret(request, kms),
            "DescribeSecret" => Ok(self.secret(request)?.view("VersionIdsToStages")),
            "UpdateSecret" => self.update_secret(request, kms),
            "DeleteSecret" => self.delete_secret(request),
            "RestoreSecret" => self.restore_secret(request),
            "ListSecrets" => self.list_secrets(request),

            "GetSecretValue" => self.get_value(request, kms),
            "PutSecretValue" => self.put_value(request, kms),
            "ListSecretVersionIds" => self.list_versions(request),
            "UpdateSecretVersionStage" => self.update_stage(request),

            "RotateSecret" => self.rotate(request),
            "CancelRotateSecret" => self.cancel_rotation(request),

            "GetResourcePolicy" => self.get_policy(request),
            "PutResourcePolicy" => self.put_policy(request),
            "DeleteResourcePolicy" => self.delete_policy(request),
            "ValidateResourcePolicy" => self.validate_policy(request),

            "TagResource" => self.live_secret(request)?.tags.add(request, "Tags"),
            "UntagResource" => self.live_secret(request)?.tags.remove(request, "TagKeys"),
            _ => Err(request.unsupported()),
        }
    }

    pub fn settle(&mut self, now: Instant) {
        self.by_name.retain(|_, secret| secret.gone_at.is_none_or(|at| now < at));
    }

    pub fn inventory(&self) -> Vec<Resource> {
        let mut resources = Vec::new();
        for (name, secret) in self.by_name.iter().filter(|(_, secret)| secret.gone_at.is_none()) {
            let mut state = secret.view("VersionIdsToStages");
            state["Tags"] = secret.tags.list().into();
            state["ResourcePolicy"] = json!(secret.policy);
            if let Some(current) = secret.versions.current() {
                copy(&mut state, current, versions::CONTENT);
            }
            resources.push(Resource::new("Secret", name, text(&secret.fields["ARN"]), state));
        }
        resources
    }

    /// The secret that `SecretId` names: by name, by ARN, or by an ARN without its random suffix.
    fn secret(&mut self, request: &Request) -> Result<&mut Secret, AwsError> {
        let id = request.text("SecretId");
        let name = match id.strip_prefix(request.arn("secret:").as_str()) {
            // AWS takes any such ending for the suffix, even if it is part of the name.
            Some(rest) => match rest.rsplit_once('-') {
                Some((name, suffix)) if suffix.len() == 6 => {
                    let secret = self.by_name.get_mut(name);
                    return secret
                        .filter(|secret| secret.fields["ARN"] == id)
                        .ok_or_else(not_found);
                }
                _ => rest,
            },
            None => id,
        };
        self.by_name.get_mut(name).ok_or_else(not_found)
    }

    fn live_secret(&mut self, request: &Request) -> Result<&mut Secret, AwsError> {
        let secret = self.secret(request)?;
        if secret.gone_at.is_some() { Err(marked_for_deletion()) } else { Ok(secret) }
    }
}

fn refusal(code: &str, message: impl Into<String>) -> AwsError {
    AwsError::new(400, code, message)
}

fn invalid(message: impl Into<String>) -> AwsError {
    refusal("InvalidParameterException", message)
}

fn not_found() -> AwsError {
    refusal("ResourceNotFoundException", "Secrets Manager can't find the specified secret.")
}

fn marked_for_deletion() -> AwsError {
    refusal(
        "InvalidRequestException",
        "You can't perform this operation on the secret because it was marked for deletion.",
    )
}
