//! Key policies. Every key has exactly one, and it is the only source of access to the key.

use serde_json::{Value, json};

use super::{Kms, refusal};
use crate::error::{AwsError, Outcome};
use crate::json::{is_true, minify, statements, strings};
use crate::request::Request;

pub(super) fn default_policy(request: &Request) -> String {
    let policy = json!({
        "Version": "2012-10-17",
        "Id": "key-default-1",
        "Statement": [{
            "Sid": "Enable IAM User Permissions",
            "Effect": "Allow",
            "Principal": { "AWS": format!("arn:aws:iam::{}:root", request.options.account) },
            "Action": "kms:*",
            "Resource": "*",
        }],
    });
    policy.to_string()
}

/// The request's `Policy`, without its whitespace.
pub(super) fn checked(request: &Request) -> Result<String, AwsError> {
    let document = request.text("Policy");
    let parsed: Value = serde_json::from_str(document).unwrap_or_default();
    let all = statements(&parsed);
    if all.is_empty() || all.iter().any(|statement| !statement["Effect"].is_string()) {
        return Err(malformed("The key policy is not a valid policy document."));
    }
    if all
        .iter()
        .any(|statement| statement["Principal"].is_null() && statement["NotPrincipal"].is_null())
    {
        return Err(malformed("Policy contains a statement with no principal."));
    }
    if !is_true(&request.input["BypassPolicyLockoutSafetyCheck"])
        && !all.iter().any(|statement| keeps_control(statement, &request.options.account))
    {
        return Err(malformed(
            "The new key policy will not allow you to update the key policy in the future.",
        ));
    }
    Ok(minify(document))
}

/// Whether a statement lets someone in the account replace the policy. AWS asks this of the caller.
fn keeps_control(statement: &Value, account: &str) -> bool {
    let covers = |action: &str| {
        let action = action.to_lowercase();
        match action.strip_suffix('*') {
            Some(prefix) => "kms:putkeypolicy".starts_with(prefix),
            None => action == "kms:putkeypolicy",
        }
    };
    let principal = &statement["Principal"];
    let principals = one_or_many(principal.get("AWS").unwrap_or(principal));
    statement["Effect"] == "Allow"
        && one_or_many(&statement["Action"]).into_iter().any(covers)
        && principals.into_iter().any(|name| name == "*" || name.contains(account))
}

fn one_or_many(value: &Value) -> Vec<&str> {
    value.as_str().map_or_else(|| strings(value), |one| vec![one])
}

fn malformed(message: &str) -> AwsError {
    refusal("MalformedPolicyDocumentException", message)
}

fn check_name(request: &Request) -> Result<(), AwsError> {
    if request.admits("PolicyName", "default") {
        Ok(())
    } else {
        Err(refusal("NotFoundException", "No such policy exists"))
    }
}

impl Kms {
    pub(super) fn get_policy(&mut self, request: &Request) -> Outcome {
        let key = self.key(request, "KeyId")?;
        check_name(request)?;
        Ok(json!({ "Policy": key.policy, "PolicyName": "default" }))
    }

    /// Allowed even on a key that is pending deletion.
    pub(super) fn put_policy(&mut self, request: &Request) -> Outcome {
        let key = self.key(request, "KeyId")?;
        key.refuse_if_managed(request)?;
        check_name(request)?;
        key.policy = checked(request)?;
        Ok(json!({}))
    }
}
