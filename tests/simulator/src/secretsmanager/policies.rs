//! A secret's resource policy.

use serde_json::{Value, json};

use super::{Secrets, refusal};
use crate::error::{AwsError, Outcome};
use crate::json::{is_true, minify, statements, strings, text};
use crate::request::Request;

fn parsed(request: &Request) -> Result<Value, AwsError> {
    let policy: Value = serde_json::from_str(request.text("ResourcePolicy")).unwrap_or_default();
    let is_whole = |statement: &Value| {
        matches!(text(&statement["Effect"]), "Allow" | "Deny")
            && !(statement["Action"].is_null() && statement["NotAction"].is_null())
            && !(statement["Principal"].is_null() && statement["NotPrincipal"].is_null())
    };
    if statements(&policy).is_empty() || !statements(&policy).iter().all(is_whole) {
        let message = "This resource policy contains a syntax error.";
        return Err(refusal("MalformedPolicyDocumentException", message));
    }
    Ok(policy)
}

/// Any condition counts as narrowing access, which is kinder than AWS.
fn is_public(policy: &Value) -> bool {
    statements(policy).iter().any(|statement| {
        let principal = &statement["Principal"];
        let principal = principal.get("AWS").unwrap_or(principal);
        statement["Effect"] == "Allow"
            && statement["Condition"].is_null()
            && (text(principal) == "*" || strings(principal).contains(&"*"))
    })
}

impl Secrets {
    pub(super) fn get_policy(&mut self, request: &Request) -> Outcome {
        let secret = self.live_secret(request)?;
        let mut reply = secret.identity();
        reply["ResourcePolicy"] = json!(secret.policy);
        Ok(reply)
    }

    pub(super) fn put_policy(&mut self, request: &Request) -> Outcome {
        let secret = self.live_secret(request)?;
        let policy = parsed(request)?;
        if is_true(&request.input["BlockPublicPolicy"]) && is_public(&policy) {
            let message = "BlockPublicPolicy is set, and the resource policy grants broad access to the secret.";
            return Err(refusal("PublicPolicyException", message));
        }
        secret.policy = Some(minify(request.text("ResourcePolicy")));
        Ok(secret.identity())
    }

    pub(super) fn delete_policy(&mut self, request: &Request) -> Outcome {
        let secret = self.live_secret(request)?;
        secret.policy = None;
        Ok(secret.identity())
    }

    pub(super) fn validate_policy(&mut self, request: &Request) -> Outcome {
        if request.has("SecretId") {
            self.live_secret(request)?;
        }
        let mut errors = Vec::new();
        if is_public(&parsed(request)?) {
            errors.push(json!({
                "CheckName": "BlockPublicPolicyCheck",
                "ErrorMessage": "The resource policy grants broad access to the secret.",
            }));
        }
        Ok(json!({ "PolicyValidationPassed": errors.is_empty(), "ValidationErrors": errors }))
    }
}
