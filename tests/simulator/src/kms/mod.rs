//! AWS KMS in one region. Keys hold no material, and every refusal is a 400.

mod aliases;
mod keys;
mod managed;
mod policies;
mod specs;

use std::collections::BTreeMap;
use std::time::Instant;

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::arn::Arn;
use crate::error::{AwsError, Outcome};
use crate::json::text;
use crate::request::Request;
use crate::tag_set::TagSet;
use crate::world::Resource;

#[derive(Clone, Default)]
pub struct Kms {
    keys: BTreeMap<String, Key>,
    aliases: BTreeMap<String, Value>,
}

#[derive(Clone)]
struct Key {
    metadata: Value,
    policy: String,
    /// Days between rotations, if they are on.
    rotation: Option<i64>,
    tags: TagSet,
    gone_at: Option<Instant>,
}

impl Key {
    fn arn(&self) -> &str {
        text(&self.metadata["Arn"])
    }

    fn state(&self) -> &str {
        text(&self.metadata["KeyState"])
    }

    fn set_state(&mut self, state: &str) {
        self.metadata["KeyState"] = Value::from(state);
        self.metadata["Enabled"] = Value::from(state == "Enabled");
    }

    fn is_managed(&self) -> bool {
        self.metadata["KeyManager"] == "AWS"
    }

    fn refuse_if_managed(&self, request: &Request) -> Result<(), AwsError> {
        if self.is_managed() {
            let message = format!(
                "User: {} is not authorized to perform: kms:{} on resource: {} because no \
                 resource-based policy allows the action",
                request.caller,
                request.operation,
                self.arn()
            );
            return Err(refusal("AccessDeniedException", message));
        }
        Ok(())
    }

    fn refuse_if_pending_deletion(&self) -> Result<(), AwsError> {
        if self.gone_at.is_some() { Err(self.invalid_state("is pending deletion")) } else { Ok(()) }
    }

    fn invalid_state(&self, complaint: &str) -> AwsError {
        refusal("KMSInvalidStateException", format!("{} {complaint}.", self.arn()))
    }
}

impl Kms {
    pub fn serve(&mut self, request: &Request) -> Outcome {
        self.provide_managed_keys(request);
        match request.operation {
            "CreateKey" => self.create_key(request),
            "DescribeKey" => self.describe_key(request),
            "ListKeys" => self.list_keys(request),
            "UpdateKeyDescription" => self.update_description(request),
            "EnableKey" => self.switch_key(request, "Enabled"),
            "DisableKey" => self.switch_key(request, "Disabled"),
            "ScheduleKeyDeletion" => self.schedule_deletion(request),
            "CancelKeyDeletion" => self.cancel_deletion(request),

            "GetKeyRotationStatus" => self.rotation_status(request),
            "EnableKeyRotation" => {
                let days = request.input["RotationPeriodInDays"].as_i64().unwrap_or(365);
                self.set_rotation(request, Some(days))
            }
            "DisableKeyRotation" => self.set_rotation(request, None),

            "GetKeyPolicy" => self.get_policy(request),
            "PutKeyPolicy" => self.put_policy(request),

            "CreateAlias" => self.create_alias(request),
            "UpdateAlias" => self.update_alias(request),
            "DeleteAlias" => self.delete_alias(request),
            "ListAliases" => self.list_aliases(request),

            "TagResource" => self.changeable_key(request, "KeyId")?.tags.add(request, "Tags"),
            "UntagResource" => {
                self.changeable_key(request, "KeyId")?.tags.remove(request, "TagKeys")
            }
            "ListResourceTags" => self.list_tags(request),
            _ => Err(request.unsupported()),
        }
    }

    pub fn settle(&mut self, now: Instant) {
        let before = self.keys.len();
        self.keys.retain(|_, key| key.gone_at.is_none_or(|at| now < at));
        if self.keys.len() < before {
            let keys = &self.keys;
            self.aliases.retain(|_, alias| {
                alias["TargetKeyId"].as_str().is_none_or(|id| keys.contains_key(id))
            });
        }
    }

    pub fn inventory(&self) -> Vec<Resource> {
        let mut resources = Vec::new();
        for (id, key) in &self.keys {
            if !key.is_managed() && key.gone_at.is_none() {
                let mut state = key.metadata.clone();
                state["Policy"] = json!(key.policy);
                state["KeyRotationEnabled"] = json!(key.rotation.is_some());
                state["RotationPeriodInDays"] = json!(key.rotation);
                state["Tags"] = key.tags.list().into();
                resources.push(Resource::new("Key", id, key.arn(), state));
            }
        }
        for (name, alias) in &self.aliases {
            if !managed::is_alias(name) {
                resources.push(Resource::new(
                    "Alias",
                    name,
                    text(&alias["AliasArn"]),
                    alias.clone(),
                ));
            }
        }
        resources
    }

    /// The ARN of the enabled key that a key id, key ARN, alias name or alias ARN names.
    /// `request` may be to any service.
    pub fn key_arn(&self, request: &Request, identifier: &str) -> Option<String> {
        let id = self.resolve(local_name(request, identifier)?)?;
        let usable =
            managed::is_id(&id) || self.keys.get(&id).is_some_and(|key| key.state() == "Enabled");
        usable.then(|| kms_arn(request, &format!("key/{id}")))
    }

    /// Whether a key is known to be missing or disabled. One that lives elsewhere is not.
    pub fn is_unusable(&self, request: &Request, identifier: &str) -> bool {
        let is_elsewhere = Arn::parse(identifier).is_some_and(|arn| {
            arn.service == "kms"
                && (arn.region != request.region || arn.account != request.options.account)
        });
        !is_elsewhere && self.key_arn(request, identifier).is_none()
    }

    /// The key id behind an alias name, or the id itself.
    fn resolve(&self, name: &str) -> Option<String> {
        if managed::is_alias(name) {
            Some(managed::id_of(name))
        } else if name.starts_with("alias/") {
            self.aliases.get(name)?["TargetKeyId"].as_str().map(str::to_owned)
        } else {
            Some(name.to_owned())
        }
    }

    /// The key that `member` names by id or ARN. Only DescribeKey takes an alias.
    fn key(&mut self, request: &Request, member: &str) -> Result<&mut Key, AwsError> {
        let identifier = request.text(member);
        let id = local_name(request, identifier).ok_or_else(|| missing(request, identifier))?;
        if id.starts_with("alias/") {
            let message = "Key Aliases are not supported for this operation.";
            return Err(refusal("InvalidArnException", message));
        }
        self.keys.get_mut(id).ok_or_else(|| missing(request, identifier))
    }

    fn changeable_key(&mut self, request: &Request, member: &str) -> Result<&mut Key, AwsError> {
        let key = self.key(request, member)?;
        key.refuse_if_managed(request)?;
        key.refuse_if_pending_deletion()?;
        Ok(key)
    }

    fn list_tags(&mut self, request: &Request) -> Outcome {
        let key = self.key(request, "KeyId")?;
        key.refuse_if_managed(request)?;
        let rows = key
            .tags
            .entries()
            .iter()
            .map(|(name, value)| (name, json!({ "TagKey": name, "TagValue": value })));
        request.page("Tags", rows, |row| row)
    }
}

/// The end of a waiting period, in RFC 3339.
pub fn days_after(start: &str, days: i64) -> String {
    let start: Timestamp = start.parse().unwrap_or_default();
    Timestamp::from_second(start.as_second() + days * 86_400).unwrap_or(start).to_string()
}

/// Unlike `Request::arn`, this is right during a call to another service.
fn kms_arn(request: &Request, resource: &str) -> String {
    format!("arn:aws:kms:{}:{}:{resource}", request.region, request.options.account)
}

/// The key id or alias name in `identifier`, unless it is the ARN of something elsewhere.
fn local_name<'a>(request: &Request, identifier: &'a str) -> Option<&'a str> {
    if !identifier.starts_with("arn:") {
        return Some(identifier);
    }
    let resource = identifier.strip_prefix(kms_arn(request, "").as_str())?;
    if resource.starts_with("alias/") { Some(resource) } else { resource.strip_prefix("key/") }
}

fn missing(request: &Request, identifier: &str) -> AwsError {
    let message = match local_name(request, identifier) {
        Some(name) if name.starts_with("alias/") => {
            format!("Alias {} is not found.", kms_arn(request, name))
        }
        Some(id) => format!("Key '{}{id}' does not exist", kms_arn(request, "key/")),
        None => format!("Invalid arn {identifier}"),
    };
    refusal("NotFoundException", message)
}

fn refusal(code: &str, message: impl Into<String>) -> AwsError {
    AwsError::new(400, code, message)
}

fn invalid(message: impl Into<String>) -> AwsError {
    refusal("ValidationException", message)
}
