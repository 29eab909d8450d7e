//! Aliases. They have no Describe call, and outlive the scheduling of their key's deletion.

use serde_json::{Value, json};

use super::{Kms, invalid, kms_arn, managed, missing, refusal};
use crate::error::{AwsError, Outcome};
use crate::json::text;
use crate::request::{Request, timestamp};

pub(super) fn entry(request: &Request, name: &str, key_id: &str) -> Value {
    let now = timestamp();
    json!({
        "AliasName": name,
        "AliasArn": kms_arn(request, name),
        "TargetKeyId": key_id,
        "CreationDate": now,
        "LastUpdatedDate": now,
    })
}

fn checked_name<'a>(request: &Request<'a>) -> Result<&'a str, AwsError> {
    let name = request.text("AliasName");
    if name.strip_prefix("alias/").is_none_or(str::is_empty) {
        return Err(invalid("Alias must start with the prefix \"alias/\"."));
    }
    if name.contains(':') {
        let message = format!("{name} contains invalid characters for an alias");
        return Err(refusal("InvalidAliasNameException", message));
    }
    if managed::is_alias(name) {
        return Err(refusal("NotAuthorizedException", "The prefix alias/aws/ is reserved."));
    }
    Ok(name)
}

impl Kms {
    pub(super) fn create_alias(&mut self, request: &Request) -> Outcome {
        let name = checked_name(request)?;
        let target = self.changeable_key(request, "TargetKeyId")?;
        let alias = entry(request, name, text(&target.metadata["KeyId"]));
        if self.aliases.contains_key(name) {
            let message =
                format!("An alias with the name {} already exists", kms_arn(request, name));
            return Err(refusal("AlreadyExistsException", message));
        }
        self.aliases.insert(name.to_owned(), alias);
        Ok(json!({}))
    }

    pub(super) fn update_alias(&mut self, request: &Request) -> Outcome {
        let name = checked_name(request)?;
        let target = self.changeable_key(request, "TargetKeyId")?.metadata.clone();
        let alias = self.aliases.get_mut(name).ok_or_else(|| missing(request, name))?;
        // The usage and being symmetric or not together make a key's type.
        let kind = |metadata: &Value| {
            (metadata["KeyUsage"].clone(), metadata["KeySpec"] == "SYMMETRIC_DEFAULT")
        };
        let current = self.keys.get(text(&alias["TargetKeyId"]));
        if current.is_some_and(|current| kind(&current.metadata) != kind(&target)) {
            return Err(invalid(
                "An alias can only be moved to a key of the same type and key usage.",
            ));
        }
        alias["TargetKeyId"] = target["KeyId"].clone();
        alias["LastUpdatedDate"] = Value::from(timestamp());
        Ok(json!({}))
    }

    pub(super) fn delete_alias(&mut self, request: &Request) -> Outcome {
        let name = checked_name(request)?;
        self.aliases.remove(name).ok_or_else(|| missing(request, name))?;
        Ok(json!({}))
    }

    pub(super) fn list_aliases(&mut self, request: &Request) -> Outcome {
        let wanted = if request.has("KeyId") {
            Some(self.key(request, "KeyId")?.metadata["KeyId"].clone())
        } else {
            None
        };
        let aliases = self
            .aliases
            .iter()
            .filter(|(_, alias)| wanted.as_ref().is_none_or(|id| alias["TargetKeyId"] == *id));
        request.page("Aliases", aliases, Value::clone)
    }
}
