//! A secret's values. A version never changes, and its id is the token of the call that made it.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Secret, Secrets, invalid, refusal};
use crate::error::{AwsError, Outcome};
use crate::json::{copy, is_true, pick, strings};
use crate::kms::Kms;
use crate::request::{Request, timestamp};

pub(super) const CONTENT: &[&str] = &["SecretString", "SecretBinary"];
const CURRENT: &str = "AWSCURRENT";
const PREVIOUS: &str = "AWSPREVIOUS";

#[derive(Clone, Default)]
pub(super) struct Versions {
    by_id: BTreeMap<String, Value>,
    /// The id of the one version that has each stage.
    stages: BTreeMap<String, String>,
}

/// The value in a request, if it has one.
pub(super) fn content(request: &Request) -> Result<Option<Value>, AwsError> {
    match (request.has("SecretString"), request.has("SecretBinary")) {
        (true, true) => Err(invalid(
            "You can't specify both a binary secret value and a string secret value in the same secret.",
        )),
        (false, false) => Ok(None),
        _ => Ok(Some(pick(request.input, CONTENT))),
    }
}

impl Versions {
    pub fn current(&self) -> Option<&Value> {
        self.by_id.get(self.stages.get(CURRENT)?)
    }

    pub fn holds(&self, id: &str, value: &Value) -> bool {
        self.by_id.get(id).is_some_and(|version| pick(version, CONTENT) == *value)
    }

    /// Null while there is no version.
    pub fn stages_by_id(&self) -> Value {
        let mut map = Value::Null;
        for id in self.stages.values() {
            map[id.as_str()] = json!(self.stages_of(id));
        }
        map
    }

    /// Stores a version under the request's token and stages, and returns its id.
    pub fn add(&mut self, request: &Request, mut value: Value) -> Result<String, AwsError> {
        // SDKs make one up, so only a raw request can lack it.
        let Some(id) = request.optional("ClientRequestToken") else {
            let message =
                "You must provide a ClientRequestToken value. We recommend a UUID-type value.";
            return Err(refusal("InvalidRequestException", message));
        };
        if self.by_id.contains_key(id) {
            let message = format!(
                "You can't modify the existing version {id}. You can only create a new version."
            );
            return Err(refusal("ResourceExistsException", message));
        }
        let mut stages = strings(&request.input["VersionStages"]);
        if stages.is_empty() || self.by_id.is_empty() {
            stages.push(CURRENT);
        }
        value["CreatedDate"] = Value::from(timestamp());
        self.by_id.insert(id.to_owned(), value);
        for stage in stages {
            self.attach(stage, id);
        }
        Ok(id.to_owned())
    }

    fn attach(&mut self, stage: &str, id: &str) {
        if let Some(former) = self.stages.insert(stage.to_owned(), id.to_owned())
            && stage == CURRENT
            && former != id
        {
            self.stages.insert(PREVIOUS.to_owned(), former);
        }
    }

    fn stages_of(&self, id: &str) -> Vec<&str> {
        let held = self.stages.iter().filter(|(_, holder)| holder.as_str() == id);
        held.map(|(stage, _)| stage.as_str()).collect()
    }

    /// All about a version but its value.
    fn summary(&self, id: &str, version: &Value) -> Value {
        let stages = self.stages_of(id);
        let mut summary = json!({ "VersionId": id, "CreatedDate": version["CreatedDate"] });
        if !stages.is_empty() {
            summary["VersionStages"] = json!(stages);
        }
        summary
    }
}

impl Secret {
    /// A key that was disabled later fails every call that reads or writes a value.
    pub(super) fn check_key(
        &self,
        request: &Request,
        kms: &Kms,
        code: &str,
    ) -> Result<(), AwsError> {
        match self.fields["KmsKeyId"].as_str() {
            Some(key) if kms.is_unusable(request, key) => {
                Err(refusal(code, format!("Secrets Manager can't use the KMS key {key}.")))
            }
            _ => Ok(()),
        }
    }
}

fn no_value(wanted: &str) -> AwsError {
    let message = format!("Secrets Manager can't find the specified secret value for {wanted}");
    refusal("ResourceNotFoundException", message)
}

impl Secrets {
    /// AWS may drop a version that has no stage, so here such a version is never readable.
    pub(super) fn get_value(&mut self, request: &Request, kms: &Kms) -> Outcome {
        let secret: &Secret = self.live_secret(request)?;
        let versions = &secret.versions;
        let id = match request.optional("VersionId") {
            Some(id) => id,
            None => {
                let stage = request.optional("VersionStage").unwrap_or(CURRENT);
                let holder = versions.stages.get(stage);
                holder.ok_or_else(|| no_value(&format!("staging label: {stage}")))?.as_str()
            }
        };
        let stages = versions.stages_of(id);
        let Some(version) = versions.by_id.get(id).filter(|_| !stages.is_empty()) else {
            return Err(no_value(&format!("VersionId: {id}")));
        };
        if request.optional("VersionStage").is_some_and(|stage| !stages.contains(&stage)) {
            let message =
                "You provided a VersionStage that is not associated to the provided VersionId.";
            return Err(refusal("InvalidRequestException", message));
        }
        secret.check_key(request, kms, "DecryptionFailure")?;
        let mut reply = versions.summary(id, version);
        copy(&mut reply, version, CONTENT);
        copy(&mut reply, &secret.fields, &["ARN", "Name"]);
        Ok(reply)
    }

    /// A repeated token and value change nothing, even if that version is no longer current.
    pub(super) fn put_value(&mut self, request: &Request, kms: &Kms) -> Outcome {
        let Some(value) = content(request)? else {
            let message = "You must provide either SecretString or SecretBinary.";
            return Err(refusal("InvalidRequestException", message));
        };
        let secret = self.live_secret(request)?;
        secret.check_key(request, kms, "EncryptionFailure")?;
        let id = request.text("ClientRequestToken");
        if !secret.versions.holds(id, &value) {
            secret.versions.add(request, value)?;
            secret.touch();
        }
        let mut reply = secret.identity();
        reply["VersionId"] = Value::from(id);
        reply["VersionStages"] = json!(secret.versions.stages_of(id));
        Ok(reply)
    }

    pub(super) fn list_versions(&mut self, request: &Request) -> Outcome {
        let secret: &Secret = self.secret(request)?;
        let all = is_true(&request.input["IncludeDeprecated"]);
        let rows = secret
            .versions
            .by_id
            .iter()
            .map(|(id, version)| (id, secret.versions.summary(id, version)))
            .filter(|(_, row)| all || row["VersionStages"].is_array());
        let mut reply = request.page("Versions", rows, |row| row)?;
        copy(&mut reply, &secret.fields, &["ARN", "Name"]);
        Ok(reply)
    }

    pub(super) fn update_stage(&mut self, request: &Request) -> Outcome {
        let secret = self.live_secret(request)?;
        let versions = &mut secret.versions;
        let stage = request.text("VersionStage");
        let from = request.optional("RemoveFromVersionId");
        let to = request.optional("MoveToVersionId");
        if let Some(id) = to.filter(|id| !versions.by_id.contains_key(*id)) {
            return Err(no_value(&format!("VersionId: {id}")));
        }
        let holder = versions.stages.get(stage).map(String::as_str);
        if from.is_some() && from != holder {
            return Err(invalid(format!(
                "The staging label {stage} is not attached to the version in RemoveFromVersionId."
            )));
        }
        if from.is_none() && holder.is_some() && holder != to {
            return Err(invalid(format!(
                "The staging label {stage} is attached to another version, which RemoveFromVersionId must name."
            )));
        }
        match to {
            Some(id) => versions.attach(stage, id),
            None if from.is_none() => {
                return Err(invalid("You must specify RemoveFromVersionId or MoveToVersionId."));
            }
            None if stage == CURRENT => {
                return Err(invalid(
                    "You can only move staging label AWSCURRENT to a different secret version. It can't be completely removed.",
                ));
            }
            None => {
                versions.stages.remove(stage);
            }
        }
        secret.touch();
        Ok(secret.identity())
    }
}
