//! Encryption at rest. A table under the AWS-owned key describes none.

use serde_json::{Value, json};

use super::tables::Table;
use super::{bad_value_if, in_use_if};
use crate::error::{AwsError, Outcome};
use crate::json::with_defaults;
use crate::kms::Kms;
use crate::request::Request;

const MEMBER: &str = "SSEDescription";

/// The description that the request's `SSESpecification` leads to.
pub(super) fn description(request: &Request, kms: &Kms) -> Outcome {
    let given = &request.input["SSESpecification"];
    let (kind, key) = (given["SSEType"].as_str(), given["KMSMasterKeyId"].as_str());
    bad_value_if(kind == Some("AES256"), "SSEType AES256 is not supported")?;
    bad_value_if(
        key.is_some() && kind.is_none(),
        "SSEType KMS is required if KMSMasterKeyId is specified",
    )?;
    if !given["Enabled"].as_bool().unwrap_or(kind.is_some()) {
        bad_value_if(kind.is_some(), "SSEType can not be specified if Enabled is false")?;
        return Ok(Value::Null);
    }
    let key = key.unwrap_or("alias/aws/dynamodb");
    let arn = kms.key_arn(request, key).ok_or_else(|| {
        let message = format!("KMS validation error: Key '{key}' does not exist or is not enabled");
        AwsError::invalid("dynamodb", message)
    })?;
    Ok(json!({ "Status": "ENABLED", "SSEType": "KMS", "KMSMasterKeyArn": arn }))
}

impl Table {
    /// The table stays ACTIVE. Only the encryption's own status shows the change.
    pub(super) fn change_encryption(
        &mut self,
        request: &Request,
        kms: &Kms,
    ) -> Result<(), AwsError> {
        in_use_if(
            self.stale.iter().any(|(_, member, _)| *member == MEMBER),
            "Server-Side Encryption is still being updated",
        )?;
        let (old, new) = (&self.fields[MEMBER], description(request, kms)?);
        bad_value_if(old.is_null() && new.is_null(), "Table is already encrypted by default")?;
        // Any other name for the same key encrypts the table anew.
        let key = &request.input["SSESpecification"]["KMSMasterKeyId"];
        bad_value_if(
            !key.is_null() && *key == old["KMSMasterKeyArn"],
            "Table is already encrypted with given KMSMasterKeyId",
        )?;
        let shown = with_defaults(&json!({ "Status": "UPDATING" }), old.clone());
        self.stale.push((request.step_end(), MEMBER, shown));
        self.fields[MEMBER] = new;
        Ok(())
    }
}
