//! Keys. They have no name and CreateKey has no token, so a retry makes a second one.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Key, Kms, days_after, invalid, local_name, missing, policies, refusal, specs};
use crate::error::{AwsError, Outcome};
use crate::json::{copy, is_true, pick, text};
use crate::random;
use crate::request::{Request, timestamp};
use crate::tag_set::TagSet;

impl Key {
    fn is_imported(&self) -> bool {
        self.metadata["Origin"] == "EXTERNAL"
    }

    fn refuse_if_imported(&self) -> Result<(), AwsError> {
        if self.is_imported() {
            let message =
                format!("{} origin is EXTERNAL which is not valid for this operation.", self.arn());
            return Err(refusal("UnsupportedOperationException", message));
        }
        Ok(())
    }
}

impl Kms {
    pub(super) fn create_key(&mut self, request: &Request) -> Outcome {
        let (spec, usage) = specs::requested(request)?;
        if let Some(store) = request.optional("CustomKeyStoreId") {
            let message = format!("Custom key store {store} does not exist.");
            return Err(refusal("CustomKeyStoreNotFoundException", message));
        }
        let origin = request.optional("Origin").unwrap_or("AWS_KMS");
        if !matches!(origin, "AWS_KMS" | "EXTERNAL") {
            return Err(invalid(format!("Origin {origin} needs a CustomKeyStoreId.")));
        }
        let policy = if request.has("Policy") {
            policies::checked(request)?
        } else {
            policies::default_policy(request)
        };
        let tags = TagSet::given(request, "Tags")?;

        let is_multi_region = is_true(&request.input["MultiRegion"]);
        let id = if is_multi_region { format!("mrk-{}", random::hex(32)) } else { random::uuid() };
        let mut metadata = specs::metadata(request, &id, spec, usage);
        copy(&mut metadata, request.input, &["Description", "Origin", "MultiRegion"]);
        if is_multi_region {
            metadata["MultiRegionConfiguration"] = json!({
                "MultiRegionKeyType": "PRIMARY",
                "PrimaryKey": { "Arn": metadata["Arn"], "Region": request.region },
                "ReplicaKeys": [],
            });
        }
        let mut key = Key { metadata, policy, rotation: None, tags, gone_at: None };
        if key.is_imported() {
            key.set_state("PendingImport");
        }
        let reply = json!({ "KeyMetadata": key.metadata });
        self.keys.insert(id, key);
        Ok(reply)
    }

    pub(super) fn describe_key(&self, request: &Request) -> Outcome {
        let identifier = request.text("KeyId");
        let key = local_name(request, identifier)
            .and_then(|name| self.resolve(name))
            .and_then(|id| self.keys.get(&id))
            .ok_or_else(|| missing(request, identifier))?;
        Ok(json!({ "KeyMetadata": key.metadata }))
    }

    pub(super) fn list_keys(&self, request: &Request) -> Outcome {
        request.page(
            "Keys",
            self.keys.iter(),
            |key| json!({ "KeyId": key.metadata["KeyId"], "KeyArn": key.arn() }),
        )
    }

    pub(super) fn update_description(&mut self, request: &Request) -> Outcome {
        let key = self.changeable_key(request, "KeyId")?;
        copy(&mut key.metadata, request.input, &["Description"]);
        Ok(json!({}))
    }

    pub(super) fn switch_key(&mut self, request: &Request, state: &str) -> Outcome {
        let key = self.changeable_key(request, "KeyId")?;
        if key.is_imported() {
            return Err(key.invalid_state("is pending import"));
        }
        key.set_state(state);
        Ok(json!({}))
    }

    pub(super) fn schedule_deletion(&mut self, request: &Request) -> Outcome {
        let days = request.input["PendingWindowInDays"].as_i64().unwrap_or(30);
        if !(7..=30).contains(&days) {
            return Err(invalid("PendingWindowInDays must be between 7 and 30."));
        }
        let key = self.changeable_key(request, "KeyId")?;
        key.set_state("PendingDeletion");
        key.metadata["DeletionDate"] = Value::from(days_after(&timestamp(), days));
        key.gone_at = Some(request.now + Duration::from_hours(24 * days.unsigned_abs()));
        let mut reply = pick(&key.metadata, &["DeletionDate", "KeyState"]);
        reply["KeyId"] = Value::from(key.arn());
        reply["PendingWindowInDays"] = Value::from(days);
        Ok(reply)
    }

    /// The key does not come back enabled.
    pub(super) fn cancel_deletion(&mut self, request: &Request) -> Outcome {
        let key = self.key(request, "KeyId")?;
        key.refuse_if_managed(request)?;
        if key.gone_at.take().is_none() {
            return Err(key.invalid_state("is not pending deletion"));
        }
        let state = if key.is_imported() { "PendingImport" } else { "Disabled" };
        key.set_state(state);
        key.metadata["DeletionDate"] = Value::Null;
        Ok(json!({ "KeyId": key.arn() }))
    }

    pub(super) fn rotation_status(&mut self, request: &Request) -> Outcome {
        let key = self.key(request, "KeyId")?;
        key.refuse_if_imported()?;
        // Rotation reads as off during the waiting period, and returns if that is cancelled.
        let days = if key.gone_at.is_some() { None } else { key.rotation };
        Ok(json!({
            "KeyId": key.arn(),
            "KeyRotationEnabled": days.is_some(),
            "RotationPeriodInDays": days,
            "NextRotationDate": days.map(|days| days_after(text(&key.metadata["CreationDate"]), days)),
        }))
    }

    pub(super) fn set_rotation(&mut self, request: &Request, days: Option<i64>) -> Outcome {
        let key = self.changeable_key(request, "KeyId")?;
        key.refuse_if_imported()?;
        if key.state() == "Disabled" {
            return Err(refusal("DisabledException", format!("{} is disabled.", key.arn())));
        }
        if key.metadata["KeySpec"] != specs::SYMMETRIC {
            let message = format!("{} is not a symmetric encryption key.", key.arn());
            return Err(refusal("UnsupportedOperationException", message));
        }
        key.rotation = days;
        Ok(json!({}))
    }
}
