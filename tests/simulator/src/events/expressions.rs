//! The syntax of event patterns and schedules. No event is ever matched against them.

use serde_json::Value;

use super::refuse_if;
use crate::error::{AwsError, Outcome};
use crate::json::minify;
use crate::request::Request;

/// The default quota, which is half of what the model allows. Whitespace counts.
const MAX_PATTERN_LENGTH: usize = 2048;
const MATCHERS: &[&str] = &[
    "anything-but",
    "cidr",
    "equals-ignore-case",
    "exists",
    "numeric",
    "prefix",
    "suffix",
    "wildcard",
];

/// The request's `EventPattern` as it will read back, or null if it has none.
pub(super) fn check_pattern(request: &Request) -> Outcome {
    let source = request.text("EventPattern");
    if source.is_empty() {
        return Ok(Value::Null);
    }
    refuse_if(
        source.chars().count() > MAX_PATTERN_LENGTH,
        "Parameter EventPattern exceeds limit of 2048.",
    )?;
    let checked = match source.parse::<Value>() {
        Ok(pattern) => check_filter(&pattern),
        Err(error) => Err(error.to_string()),
    };
    match checked {
        Ok(()) if request.options.quirks.patterns_reformatted => Ok(Value::from(minify(source))),
        Ok(()) => Ok(Value::from(source)),
        Err(reason) => {
            let message = format!("Event pattern is not valid. Reason: {reason}");
            Err(AwsError::new(400, "InvalidEventPatternException", message))
        }
    }
}

fn check_filter(filter: &Value) -> Result<(), String> {
    let fields = filter.as_object().ok_or("Filter is not an object")?;
    if fields.is_empty() {
        return Err("Empty objects are not allowed".to_owned());
    }
    for (name, value) in fields {
        match value {
            Value::Object(_) => check_filter(value)?,
            Value::Array(list) if list.is_empty() => {
                return Err("Empty arrays are not allowed".to_owned());
            }
            Value::Array(list) if name == "$or" => list.iter().try_for_each(check_filter)?,
            Value::Array(list) => list.iter().try_for_each(check_match)?,
            _ => return Err(format!("\"{name}\" must be an object or an array")),
        }
    }
    Ok(())
}

fn check_match(value: &Value) -> Result<(), String> {
    match value {
        Value::Array(_) => {
            Err("Match value must be String, number, true, false, or null".to_owned())
        }
        Value::Object(matcher) if matcher.len() != 1 => {
            Err("Only one key allowed in match expression".to_owned())
        }
        Value::Object(matcher) => {
            match matcher.keys().find(|name| !MATCHERS.contains(&name.as_str())) {
                Some(name) => Err(format!("Unrecognized match type {name}")),
                None => Ok(()),
            }
        }
        _ => Ok(()),
    }
}

pub(super) fn check_schedule(schedule: &str) -> Result<(), AwsError> {
    let valid = match schedule.strip_suffix(')').and_then(|rest| rest.split_once('(')) {
        Some(("rate", rate)) => is_rate(rate),
        Some(("cron", cron)) => is_cron(cron),
        _ => false,
    };
    refuse_if(!valid, "Parameter ScheduleExpression is not valid.")
}

fn is_rate(rate: &str) -> bool {
    let Some((count, unit)) = rate.split_once(' ') else { return false };
    match count.parse::<u32>() {
        Ok(0) | Err(_) => false,
        Ok(1) => matches!(unit, "minute" | "hour" | "day"),
        Ok(_) => matches!(unit, "minutes" | "hours" | "days"),
    }
}

/// Six fields, of which exactly one of the two day fields is `?`.
fn is_cron(cron: &str) -> bool {
    let fields: Vec<&str> = cron.split_whitespace().collect();
    fields.len() == 6
        && (fields[2] == "?") != (fields[4] == "?")
        && cron.chars().all(|c| c.is_ascii_alphanumeric() || " ,-*/?#".contains(c))
}
