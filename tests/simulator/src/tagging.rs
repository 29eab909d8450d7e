//! The Resource Groups Tagging API's GetResources, for one type of resource or one tag key at a time.

use serde_json::{Value, json};

use crate::arn::Arn;
use crate::error::{AwsError, Outcome};
use crate::events::Events;
use crate::json::{items, strings};
use crate::request::Request;
use crate::world::Resource;

const LIST: &str = "ResourceTagMappingList";
const OTHER_TYPES: [&str; 4] = ["ecr:repository", "logs:log-group", "rds:db", "rds:subgrp"];

/// `others` has every resource of the region.
pub fn serve(request: &Request, events: &Events, others: impl Fn() -> Vec<Resource>) -> Outcome {
    if request.operation != "GetResources" || !request.input["ResourceARNList"].is_null() {
        return Err(request.unsupported());
    }
    if request.input["ResourcesPerPage"].as_u64().is_some_and(|size| !(1..=100).contains(&size)) {
        return Err(AwsError::new(
            400,
            "InvalidParameterException",
            "ResourcesPerPage must be from 1 to 100.",
        ));
    }
    let listed = |is_wanted: &dyn Fn(&str, &[Value]) -> bool| {
        let mut found: Vec<_> = others()
            .into_iter()
            .map(|resource| (resource.arn, pairs(&resource.state)))
            .filter(|(arn, tags)| !tags.is_empty() && is_wanted(arn, tags))
            .collect();
        found.sort_by(|a, b| a.0.cmp(&b.0));
        let keyed = found.iter().map(|entry| (&entry.0, entry));
        request.page(LIST, keyed, |(arn, tags)| json!({ "ResourceARN": arn, "Tags": tags }))
    };
    match (&strings(&request.input["ResourceTypeFilters"])[..], items(&request.input["TagFilters"]))
    {
        (["events:rule"], []) => {
            let mut rules: Vec<_> = events.tagged_rules().collect();
            rules.sort_by_key(|(arn, _)| *arn);
            let keyed = rules.into_iter().map(|(arn, tags)| (arn, (arn, tags)));
            request.page(LIST, keyed, |(arn, tags)| json!({ "ResourceARN": arn, "Tags": tags() }))
        }
        ([wanted], []) if OTHER_TYPES.contains(wanted) => {
            listed(&|arn, _| type_of(arn).as_deref() == Some(wanted))
        }
        // IAM's roles are not among what this API lists.
        ([], [filter]) if filter["Values"].is_null() => listed(&|arn, tags| {
            !arn.contains(":iam:") && tags.iter().any(|tag| tag["Key"] == filter["Key"])
        }),
        _ => Err(request.unsupported()),
    }
}

fn type_of(arn: &str) -> Option<String> {
    let (service, resource) = (arn.split(':').nth(2)?, Arn::parse(arn)?.resource);
    Some(format!("{service}:{}", resource.split([':', '/']).next()?))
}

/// Each service keeps its tags in a form of its own.
fn pairs(state: &Value) -> Vec<Value> {
    match ["Tags", "tags"].iter().find_map(|member| state.get(member)) {
        Some(Value::Object(tags)) => {
            tags.iter().map(|(key, value)| json!({ "Key": key, "Value": value })).collect()
        }
        tags => {
            let pair = |tag: &Value| json!({ "Key": tag["Key"], "Value": tag["Value"] });
            tags.map(items).unwrap_or_default().iter().map(pair).collect()
        }
    }
}
