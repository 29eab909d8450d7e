//! The Resource Groups Tagging API's GetResources, for one type of resource or one tag key at a time.

use serde_json::{Value, json};

use crate::arn::Arn;
use crate::error::{AwsError, Outcome};
use crate::events::Events;
use crate::json::{items, strings};
use crate::request::Request;
use crate::world::Resource;

const LIST: &str = "ResourceTagMappingList";
const OTHER_TYPES: [&str; 5] =
    ["ecr:repository", "logs:log-group", "rds:db", "rds:subgrp", "ssm:parameter"];

/// `others` has at least the resources of this service in the region, and for no service all of them.
pub fn serve(
    request: &Request,
    events: &Events,
    others: impl Fn(&str) -> Vec<Resource>,
) -> Outcome {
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
    match (&strings(&request.input["ResourceTypeFilters"])[..], items(&request.input["TagFilters"]))
    {
        (["events:rule"], []) => {
            let mut rules: Vec<_> = events.tagged_rules().collect();
            rules.sort_by_key(|(arn, _)| *arn);
            let keyed = rules.into_iter().map(|(arn, tags)| (arn, (arn, tags)));
            request.page(LIST, keyed, |(arn, tags)| json!({ "ResourceARN": arn, "Tags": tags() }))
        }
        ([service @ ("sns" | "sqs")], []) => page(request, others(service), |_, _| true),
        ([wanted], []) if OTHER_TYPES.contains(wanted) => {
            let all = others(wanted.split(':').next().unwrap_or_default());
            page(request, all, |arn, _| type_of(arn).as_deref() == Some(wanted))
        }
        // IAM's roles are not among what this API lists.
        ([], [filter]) if filter["Values"].is_null() => page(request, others(""), |arn, tags| {
            !arn.contains(":iam:") && tags.iter().any(|tag| tag["Key"] == filter["Key"])
        }),
        _ => Err(request.unsupported()),
    }
}

/// One page of those that have tags, and are wanted for their ARN and their tags.
pub fn page(
    request: &Request,
    all: Vec<Resource>,
    is_wanted: impl Fn(&str, &[Value]) -> bool,
) -> Outcome {
    let tagged = all.into_iter().map(|resource| (resource.arn, pairs(&resource.state)));
    let mut found =
        Vec::from_iter(tagged.filter(|(arn, tags)| !tags.is_empty() && is_wanted(arn, tags)));
    found.sort_by(|a, b| a.0.cmp(&b.0));
    let keyed = found.iter().map(|entry| (&entry.0, entry));
    request.page(LIST, keyed, |(arn, tags)| json!({ "ResourceARN": arn, "Tags": tags }))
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
