//! Policy documents: checked on the way in, and respelled and percent-encoded on the way out.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::{Iam, limit};
use crate::arn::Arn;
use crate::error::AwsError;
use crate::json::{minify, statements, strings, text, versioned};

fn malformed(message: impl Into<String>) -> AwsError {
    AwsError::new(400, "MalformedPolicyDocument", message)
}

/// Returns the document without its whitespace, which no quota counts.
pub fn checked(document: &str, quota: &str, most: usize) -> Result<String, AwsError> {
    let parsed: Value = serde_json::from_str(document).unwrap_or_default();
    let is_whole = |statement: &Value| {
        matches!(text(&statement["Effect"]), "Allow" | "Deny")
            && !(statement["Action"].is_null() && statement["NotAction"].is_null())
    };
    if statements(&parsed).is_empty() || !statements(&parsed).iter().all(is_whole) {
        return Err(malformed("Syntax errors in policy."));
    }
    let compact = minify(document);
    limit(compact.len() > most, &format!("{quota}: {most}"))?;
    Ok(compact)
}

pub fn encoded(document: &str) -> Value {
    utf8_percent_encode(document, NON_ALPHANUMERIC).to_string().into()
}

impl Iam {
    /// Roles of the account must exist, an account id becomes its root, and a list of one is its item.
    pub(super) fn trust_policy(&self, document: &str, account: &str) -> Result<String, AwsError> {
        let mut parsed: Value =
            serde_json::from_str(&checked(document, "ACLSizePerRole", 2048)?).unwrap_or_default();
        let mut respelled = statements(&parsed).to_vec();
        for statement in &mut respelled {
            if statement["Principal"].is_null() {
                return Err(malformed("Missing required field Principal"));
            }
            let Some(given) = statement["Principal"].get("AWS").cloned() else { continue };
            let mut principals = Vec::new();
            for principal in given.as_str().map_or_else(|| strings(&given), |one| vec![one]) {
                let is_own_role = Arn::parse(principal)
                    .is_some_and(|arn| arn.account == account && arn.resource.starts_with("role/"));
                if is_own_role && self.roles.values().all(|role| role.fields["Arn"] != principal) {
                    return Err(malformed(format!(
                        "Invalid principal in policy: \"AWS\":\"{principal}\""
                    )));
                }
                let is_account = principal.bytes().all(|byte| byte.is_ascii_digit());
                principals.push(if is_account {
                    format!("arn:aws:iam::{principal}:root")
                } else {
                    principal.into()
                });
            }
            statement["Principal"]["AWS"] = match principals.as_slice() {
                [one] => json!(one),
                several => json!(several),
            };
        }
        parsed["Statement"] = respelled.into();
        Ok(versioned(&parsed.to_string()))
    }
}
