//! Bucket policies: checked on the way in, and respelled on the way out.

use serde_json::{Value, json};

use super::{Bucket, require};
use crate::error::{AwsError, Outcome};
use crate::json::{minify, statements, strings, text};
use crate::request::Request;

const MAX_BYTES: usize = 20 * 1024;

/// The condition keys that can keep a statement for everybody from being public, in lower case.
const NARROWING: [&str; 12] = [
    "aws:principalaccount",
    "aws:principalarn",
    "aws:principalorgid",
    "aws:sourceaccount",
    "aws:sourcearn",
    "aws:sourceip",
    "aws:sourceowner",
    "aws:sourcevpc",
    "aws:sourcevpce",
    "aws:userid",
    "s3:dataaccesspointaccount",
    "s3:dataaccesspointarn",
];

/// The policy of a PutBucketPolicy, without its whitespace.
pub(super) fn checked(bucket: &Bucket, request: &Request) -> Outcome {
    let document = request.text("Policy");
    let parsed: Value = serde_json::from_str(document).unwrap_or_default();
    sound(
        parsed.is_object() && document.starts_with('{'),
        "Policies must be valid JSON and the first byte must be '{'",
    )?;
    sound(!statements(&parsed).is_empty(), "Missing required field Statement")?;
    for statement in statements(&parsed) {
        check_statement(statement, &bucket.arn())?;
    }
    let compact = minify(document);
    sound(
        compact.len() <= MAX_BYTES,
        "Normalized policy document exceeds the maximum allowed size of 20480 bytes",
    )?;
    if bucket.settings["PublicAccessBlockConfiguration"]["BlockPublicPolicy"] == true
        && is_public(document)
    {
        let message = format!(
            "User: {} is not authorized to perform: s3:PutBucketPolicy on resource: \"{}\" because public policies are blocked by the BlockPublicPolicy block public access setting.",
            request.caller,
            bucket.arn()
        );
        return Err(AwsError::new(403, "AccessDenied", message));
    }
    Ok(Value::from(compact))
}

fn sound(holds: bool, message: &str) -> Result<(), AwsError> {
    require(holds, "MalformedPolicy", message)
}

fn check_statement(statement: &Value, arn: &str) -> Result<(), AwsError> {
    sound(matches!(text(&statement["Effect"]), "Allow" | "Deny"), "Missing required field Effect")?;
    for name in ["Principal", "Action", "Resource"] {
        let is_given = statement.get(name).or(statement.get(format!("Not{name}"))).is_some();
        sound(is_given, &format!("Missing required field {name}"))?;
    }
    for action in one_or_many(&statement["Action"]) {
        sound(
            action == "*" || action.to_lowercase().starts_with("s3:"),
            "Policy has invalid action",
        )?;
    }
    for resource in one_or_many(&statement["Resource"]) {
        let bucket = resource.split_once('/').map_or(resource, |(bucket, _)| bucket);
        sound(bucket == arn, "Policy has invalid resource")?;
    }
    Ok(())
}

fn one_or_many(value: &Value) -> Vec<&str> {
    value.as_str().map_or_else(|| strings(value), |one| vec![one])
}

pub fn is_public(document: &str) -> bool {
    let parsed: Value = serde_json::from_str(document).unwrap_or_default();
    statements(&parsed).iter().any(|statement| {
        let principal = &statement["Principal"];
        let is_for_all = principal.as_str() == Some("*")
            || one_or_many(&principal["AWS"]).contains(&"*")
            || statement.get("NotPrincipal").is_some();
        statement["Effect"] == "Allow" && is_for_all && !is_narrowed(&statement["Condition"])
    })
}

fn is_narrowed(condition: &Value) -> bool {
    let operators = condition.as_object().into_iter().flatten();
    operators
        .filter(|(operator, _)| !operator.contains("Not"))
        .filter_map(|(_, tests)| tests.as_object())
        .flatten()
        .any(|(key, values)| {
            let is_open = |value: &str| value == "*" || value.ends_with("/0");
            NARROWING.contains(&key.to_lowercase().as_str())
                && !one_or_many(values).into_iter().any(is_open)
        })
}

/// An account id becomes its root, and a list of one is its item.
pub fn respelled(document: &str) -> String {
    let mut parsed: Value = serde_json::from_str(document).unwrap_or_default();
    let mut all = statements(&parsed).to_vec();
    for statement in &mut all {
        for pointer in ["/Action", "/Resource", "/Principal/AWS", "/Principal/Service"] {
            let Some(place) = statement.pointer_mut(pointer) else { continue };
            let entries: Vec<String> = one_or_many(place).into_iter().map(rooted).collect();
            *place = match entries.as_slice() {
                [one] => json!(one),
                several => json!(several),
            };
        }
    }
    parsed["Statement"] = all.into();
    parsed.to_string()
}

fn rooted(entry: &str) -> String {
    let is_account = entry.len() == 12 && entry.bytes().all(|byte| byte.is_ascii_digit());
    if is_account { format!("arn:aws:iam::{entry}:root") } else { entry.to_owned() }
}
