//! Tags, by the ARN of an instance, a subnet group or a snapshot.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Rds, bad_value_if, instances, snapshots, subnet_groups};
use crate::error::{AwsError, Outcome};
use crate::json::{items, strings, text};
use crate::request::Request;

const MAX_TAGS: usize = 50;

/// `current`, with the request's `Tags` and without its `TagKeys`.
pub(super) fn changed(current: &Value, request: &Request) -> Outcome {
    let mut tags = BTreeMap::new();
    for tag in items(current).iter().chain(items(&request.input["Tags"])) {
        let (key, value) = (text(&tag["Key"]), text(&tag["Value"]));
        bad_value_if(
            !(1..=128).contains(&key.chars().count()) || value.chars().count() > 256,
            "Tag keys must have 1 to 128 characters, and tag values at most 256.",
        )?;
        bad_value_if(
            key.starts_with("aws:") || key.starts_with("rds:"),
            "Tag keys cannot start with the reserved prefixes aws: and rds:.",
        )?;
        let is_allowed = |letter: char| letter.is_alphanumeric() || " _.:/=+-@".contains(letter);
        bad_value_if(
            !key.chars().chain(value.chars()).all(is_allowed),
            "Tags may only contain unicode letters, digits, whitespace, or these symbols: _ . : / \
             = + - @",
        )?;
        tags.insert(key, value);
    }
    for key in strings(&request.input["TagKeys"]) {
        tags.remove(key);
    }
    bad_value_if(tags.len() > MAX_TAGS, "A resource can have at most 50 tags.")?;
    Ok(tags.into_iter().map(|(key, value)| json!({ "Key": key, "Value": value })).collect())
}

/// The other services keep theirs under `Tags`.
pub(super) fn for_inventory(mut state: Value) -> Value {
    state["Tags"] = state["TagList"].clone();
    state
}

impl Rds {
    pub(super) fn serve_tags(&mut self, request: &Request) -> Outcome {
        let tags = &mut self.tagged(request)?["TagList"];
        if request.operation == "ListTagsForResource" {
            return Ok(json!({ "TagList": tags }));
        }
        *tags = changed(tags, request)?;
        Ok(json!({}))
    }

    fn tagged(&mut self, request: &Request) -> Result<&mut Value, AwsError> {
        let arn = request.text("ResourceName").to_lowercase();
        let resource = arn.strip_prefix(request.arn("").as_str());
        match resource.and_then(|resource| resource.split_once(':')) {
            Some(("db", name)) => {
                let found = self.instances.get_mut(name).map(|instance| &mut instance.fields);
                found.ok_or_else(|| instances::not_found(name))
            }
            Some(("subgrp", name)) => {
                self.groups.get_mut(name).ok_or_else(|| subnet_groups::not_found(name))
            }
            Some(("snapshot", name)) => {
                let found = self.snapshots.get_mut(name).map(|snapshot| &mut snapshot.fields);
                found.ok_or_else(|| snapshots::not_found(name))
            }
            _ => Err(AwsError::new(
                400,
                "InvalidParameterValue",
                format!("Invalid resource name: {arn}"),
            )),
        }
    }
}
