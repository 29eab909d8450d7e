//! What each attribute of a topic or a subscription accepts, and how it is stored.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::{invalid, require};
use crate::arn::Arn;
use crate::error::{AwsError, Outcome};
use crate::json::{minify, pruned, statements, text, with_defaults};

const FEEDBACK_PROTOCOLS: [&str; 5] = ["Application", "Firehose", "HTTP", "Lambda", "SQS"];

/// The value to store, which is null if the attribute is cleared.
pub fn of_topic(name: &str, value: &str, is_fifo: bool) -> Outcome {
    let feedback = FEEDBACK_PROTOCOLS.iter().find_map(|protocol| name.strip_prefix(*protocol));
    let is_valid = match (name, feedback) {
        ("DisplayName", _) => {
            let fits = value.chars().count() <= 100 && !value.contains(char::is_control);
            return require(fits, name).map(|()| Value::from(value));
        }
        ("Policy", _) => return policy(value),
        ("DeliveryPolicy", _) => return document(name, value).map(completed_delivery),
        ("ArchivePolicy", _) if is_fifo => return document(name, value),
        ("ContentBasedDeduplication", _) if is_fifo => matches!(value, "true" | "false"),
        ("FifoThroughputScope", _) if is_fifo => matches!(value, "Topic" | "MessageGroup"),
        ("KmsMasterKeyId", _) => true,
        ("MaximumMessageSize", _) => is_within(value, 1024..=1_048_576),
        ("SignatureVersion", _) => matches!(value, "1" | "2"),
        ("TracingConfig", _) => matches!(value, "PassThrough" | "Active"),
        (_, Some("SuccessFeedbackSampleRate")) => is_within(value, 0..=100),
        (_, Some("SuccessFeedbackRoleArn" | "FailureFeedbackRoleArn")) => {
            value.is_empty() || is_arn_of("iam", value)
        }
        _ => return Err(invalid("AttributeName")),
    };
    plain(name, value, is_valid)
}

/// The value to store, which is null if the attribute is cleared.
pub fn of_subscription(name: &str, value: Option<&str>, protocol: &str) -> Outcome {
    let given = value.unwrap_or_default();
    let is_valid = match name {
        "DeliveryPolicy" | "FilterPolicy" | "ReplayPolicy" => return document(name, given),
        "RedrivePolicy" if value.is_none() => true,
        "RedrivePolicy" => {
            let parsed: Value = serde_json::from_str(given).unwrap_or_default();
            is_arn_of("sqs", text(&parsed["deadLetterTargetArn"]))
        }
        "FilterPolicyScope" => matches!(given, "MessageAttributes" | "MessageBody"),
        "RawMessageDelivery" => {
            require(
                given != "true" || matches!(protocol, "firehose" | "http" | "https" | "sqs"),
                &format!("Delivery protocol [{protocol}] does not support raw message delivery."),
            )?;
            matches!(given, "true" | "false")
        }
        "SubscriptionRoleArn" => {
            is_arn_of("iam", given) || given.is_empty() && protocol != "firehose"
        }
        _ => return Err(invalid("AttributeName")),
    };
    plain(name, given, is_valid)
}

/// Checks a subscription's filter against its scope.
pub fn check_filter(attributes: &Value) -> Result<(), AwsError> {
    let filter: Value = serde_json::from_str(text(&attributes["FilterPolicy"])).unwrap_or_default();
    let Some(keys) = filter.as_object() else { return Ok(()) };
    require(keys.len() <= 5, "FilterPolicy: Filter policy can not have more than 5 keys")?;
    for (key, rule) in keys {
        require(
            rule.is_array() || rule.is_object(),
            &format!("FilterPolicy: \"{key}\" must be an object or an array"),
        )?;
        require(*rule != json!([]), "FilterPolicy: Empty arrays are not allowed")?;
        require(
            rule.is_array() || attributes["FilterPolicyScope"] == "MessageBody",
            "Filter policy scope MessageAttributes does not support nested filter policy",
        )?;
    }
    Ok(())
}

pub fn is_arn_of(service: &str, value: &str) -> bool {
    Arn::parse(value).is_some_and(|arn| arn.service == service)
}

fn is_within(value: &str, range: RangeInclusive<u32>) -> bool {
    value.parse::<u32>().is_ok_and(|number| range.contains(&number))
}

fn plain(name: &str, value: &str, is_valid: bool) -> Outcome {
    require(is_valid, &format!("{name}: Invalid value [{value}]."))?;
    Ok(if value.is_empty() { Value::Null } else { Value::from(value) })
}

/// A JSON object, which loses its whitespace. An empty one clears the attribute.
pub fn document(name: &str, value: &str) -> Outcome {
    let parsed: Value = serde_json::from_str(value).unwrap_or_default();
    if value.is_empty() || parsed == json!({}) {
        return Ok(Value::Null);
    }
    require(parsed.is_object(), &format!("{name}: failed to parse JSON."))?;
    Ok(Value::from(minify(value)))
}

/// AWS drops the nulls of a topic's delivery policy, and adds its one switch.
fn completed_delivery(stored: Value) -> Value {
    let given: Value = text(&stored).parse().unwrap_or_default();
    let switch = json!({ "http": { "disableSubscriptionOverrides": false } });
    match with_defaults(&pruned(given.clone()), switch) {
        completed if given["http"].is_object() && completed != given => {
            completed.to_string().into()
        }
        _ => stored,
    }
}

/// A topic always has a policy.
fn policy(value: &str) -> Outcome {
    let parsed: Value = serde_json::from_str(value).unwrap_or_default();
    require(!statements(&parsed).is_empty(), "Policy Error: null")?;
    for statement in statements(&parsed) {
        let has_principal = statement.get("Principal").or(statement.get("NotPrincipal")).is_some();
        let has_effect = matches!(text(&statement["Effect"]), "Allow" | "Deny");
        require(has_principal && has_effect, "Policy Error: null")?;
        let action = &statement["Action"];
        let actions = action.as_array().map_or(std::slice::from_ref(action), Vec::as_slice);
        let is_foreign = |action: &str| !action.to_lowercase().starts_with("sns:");
        require(
            !actions.iter().filter_map(Value::as_str).any(is_foreign),
            "Policy statement action out of service scope!",
        )?;
    }
    Ok(Value::from(minify(value)))
}

pub fn default_policy(topic: &str, account: &str) -> String {
    let actions = [
        "GetTopicAttributes",
        "SetTopicAttributes",
        "AddPermission",
        "RemovePermission",
        "DeleteTopic",
        "Subscribe",
        "ListSubscriptionsByTopic",
        "Publish",
    ]
    .map(|action| format!("SNS:{action}"));
    let policy = json!({
        "Version": "2008-10-17",
        "Id": "__default_policy_ID",
        "Statement": [{
            "Sid": "__default_statement_ID",
            "Effect": "Allow",
            "Principal": { "AWS": "*" },
            "Action": actions,
            "Resource": topic,
            "Condition": { "StringEquals": { "AWS:SourceOwner": account } },
        }],
    });
    policy.to_string()
}
