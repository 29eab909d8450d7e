//! Checks lifecycle rules. No object ever expires.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde_json::{Map, Value, json};

use super::{require, well_formed};
use crate::error::{AwsError, Outcome};
use crate::json::{items, text};
use crate::random;

/// The configuration to store, in which every rule has an id.
pub fn checked(given: &Value) -> Outcome {
    let mut rules = items(&given["Rules"]).to_vec();
    well_formed((1..=1000).contains(&rules.len()), "1 to 1000 rules")?;
    let mut ids = BTreeSet::new();
    for rule in &mut rules {
        if text(&rule["ID"]).is_empty() {
            rule["ID"] = random::hex(32).into();
        }
        let id = text(&rule["ID"]).to_owned();
        argument(id.len() <= 255, "ID length should not exceed allowed limit of 255")?;
        argument(ids.insert(id), "Rule ID must be unique. Found same ID for more than one rule")?;
        check_filter(rule)?;
        check_actions(rule)?;
        check_times(rule)?;
    }
    Ok(json!({ "Rules": rules }))
}

fn argument(holds: bool, message: &str) -> Result<(), AwsError> {
    require(holds, "InvalidArgument", message)
}

fn check_filter(rule: &Value) -> Result<(), AwsError> {
    let filter = &rule["Filter"];
    well_formed(
        filter.is_null() != rule["Prefix"].is_null(),
        "a rule needs either Filter or Prefix",
    )?;
    well_formed(filter.as_object().map_or(0, Map::len) <= 1, "several predicates need And")?;
    let has_tags = filter["Tag"].is_object() || !items(&filter["And"]["Tags"]).is_empty();
    require(
        !has_tags || rule["AbortIncompleteMultipartUpload"].is_null(),
        "InvalidRequest",
        "AbortIncompleteMultipartUpload cannot be specified with Tags.",
    )?;
    require(
        !has_tags || rule["Expiration"]["ExpiredObjectDeleteMarker"] != true,
        "InvalidRequest",
        "ExpiredObjectDeleteMarker cannot be specified with Tags.",
    )
}

fn check_actions(rule: &Value) -> Result<(), AwsError> {
    let acts = ["Expiration", "NoncurrentVersionExpiration", "AbortIncompleteMultipartUpload"]
        .into_iter()
        .any(|name| rule[name].is_object());
    let moves = ["Transitions", "NoncurrentVersionTransitions"]
        .into_iter()
        .any(|name| !items(&rule[name]).is_empty());
    require(
        acts || moves,
        "InvalidRequest",
        "At least one action needs to be specified in a rule",
    )?;
    let expiration = &rule["Expiration"];
    let triggers = usize::from(expiration.get("Date").is_some())
        + usize::from(expiration.get("Days").is_some())
        + usize::from(expiration["ExpiredObjectDeleteMarker"] == true);
    well_formed(
        triggers <= 1,
        "an expiration has one of Date, Days and ExpiredObjectDeleteMarker",
    )?;
    for transition in items(&rule["Transitions"]) {
        let is_timed = transition["Date"].is_null() != transition["Days"].is_null();
        well_formed(
            is_timed && transition["StorageClass"].is_string(),
            "a transition needs StorageClass, and either Date or Days",
        )?;
    }
    Ok(())
}

fn check_times(rule: &Value) -> Result<(), AwsError> {
    for (action, member, transitions) in [
        ("Expiration", "Days", "Transitions"),
        ("NoncurrentVersionExpiration", "NoncurrentDays", "NoncurrentVersionTransitions"),
        ("AbortIncompleteMultipartUpload", "DaysAfterInitiation", ""),
    ] {
        let Some(days) = rule[action][member].as_i64() else { continue };
        argument(days > 0, &format!("'{member}' for {action} action must be a positive integer"))?;
        argument(
            items(&rule[transitions])
                .iter()
                .filter_map(|step| step[member].as_i64())
                .all(|moved| moved < days),
            &format!(
                "'{member}' in the {action} action must be greater than '{member}' in the Transition action"
            ),
        )?;
    }
    for action in items(&rule["Transitions"]).iter().chain([&rule["Expiration"]]) {
        let Some(date) = action["Date"].as_str() else { continue };
        let is_midnight =
            date.parse::<Timestamp>().is_ok_and(|time| time.as_second() % 86_400 == 0);
        argument(is_midnight, "'Date' must be at midnight GMT")?;
    }
    Ok(())
}
