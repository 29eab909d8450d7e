//! Checks where a bucket is to send its events. None is ever sent.

use serde_json::Value;

use super::require;
use crate::arn::Arn;
use crate::error::{AwsError, Outcome};
use crate::json::{items, text};
use crate::random;

/// Each list of destinations, the member that holds their ARNs, and the service of those.
const DESTINATIONS: [(&str, &str, &str); 3] = [
    ("LambdaFunctionConfigurations", "LambdaFunctionArn", "lambda"),
    ("QueueConfigurations", "QueueArn", "sqs"),
    ("TopicConfigurations", "TopicArn", "sns"),
];

/// The configuration to store, in which every destination has an id.
pub fn checked(given: &Value, region: &str) -> Outcome {
    let mut stored = given.clone();
    for (list, member, service) in DESTINATIONS {
        for entry in entries(&mut stored, &format!("/{list}")) {
            check_destination(text(&entry[member]), service, region)?;
            for rule in items(&entry["Filter"]["Key"]["FilterRules"]) {
                argument(
                    matches!(text(&rule["Name"]).to_lowercase().as_str(), "prefix" | "suffix"),
                    "filter rule name must be either prefix or suffix",
                )?;
            }
            if text(&entry["Id"]).is_empty() {
                entry["Id"] = random::hex(32).into();
            }
        }
    }
    Ok(stored)
}

fn check_destination(arn: &str, service: &str, region: &str) -> Result<(), AwsError> {
    let parts = Arn::parse(arn).filter(|parts| parts.service == service);
    argument(parts.is_some(), "The ARN could not be parsed")?;
    argument(
        parts.is_some_and(|parts| parts.region == region),
        "The notification destination service region is not valid for the bucket location constraint",
    )?;
    argument(!arn.ends_with(".fifo"), "FIFO queues and topics are not supported as destinations")
}

fn argument(holds: bool, message: &str) -> Result<(), AwsError> {
    require(holds, "InvalidArgument", message)
}

/// The names of filter rules read back with a capital, unlike in the model.
pub fn respelled(stored: &Value) -> Value {
    let mut shown = stored.clone();
    for (list, _, _) in DESTINATIONS {
        for entry in entries(&mut shown, &format!("/{list}")) {
            for rule in entries(entry, "/Filter/Key/FilterRules") {
                let is_prefix = text(&rule["Name"]).eq_ignore_ascii_case("prefix");
                rule["Name"] = Value::from(if is_prefix { "Prefix" } else { "Suffix" });
            }
        }
    }
    shown
}

fn entries<'a>(value: &'a mut Value, pointer: &str) -> Vec<&'a mut Value> {
    value.pointer_mut(pointer).and_then(Value::as_array_mut).into_iter().flatten().collect()
}
