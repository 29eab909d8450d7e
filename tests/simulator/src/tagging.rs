//! The Resource Groups Tagging API's GetResources, for one type of resource at a time.

use serde_json::{Value, json};

use crate::arn::Arn;
use crate::error::{AwsError, Outcome};
use crate::events::Events;
use crate::json::{items, strings};
use crate::request::Request;
use crate::world::Resource;

const LIST: &str = "ResourceTagMappingList";
const OTHER_TYPES: [&str; 4] = ["ecr:repository", "logs:log-group", "rds:db", "rds:subgrp"];

/// `others` has every resource of [`OTHER_TYPES`].
pub fn serve(request: &Request, events: &Events, others: impl Fn() -> Vec<Resource>) -> Outcome {
    let is_filtered =
        ["TagFilters", "ResourceARNList"].iter().any(|member| !request.input[member].is_null());
    if request.operation != "GetResources" || is_filtered {
        return Err(request.unsupported());
    }
    if request.input["ResourcesPerPage"].as_u64().is_some_and(|size| !(1..=100).contains(&size)) {
        return Err(AwsError::new(
            400,
            "InvalidParameterException",
            "ResourcesPerPage must be from 1 to 100.",
        ));
    }
    match strings(&request.input["ResourceTypeFilters"])[..] {
        ["events:rule"] => {
            let mut rules: Vec<_> = events.tagged_rules().collect();
            rules.sort_by_key(|(arn, _)| *arn);
            let keyed = rules.into_iter().map(|(arn, tags)| (arn, (arn, tags)));
            request.page(LIST, keyed, |(arn, tags)| json!({ "ResourceARN": arn, "Tags": tags() }))
        }
        [wanted] if OTHER_TYPES.contains(&wanted) => {
            let mut found: Vec<_> = others()
                .into_iter()
                .filter(|resource| type_of(&resource.arn).as_deref() == Some(wanted))
                .map(|resource| (resource.arn, pairs(&resource.state)))
                .filter(|(_, tags)| !tags.is_empty())
                .collect();
            found.sort_by(|a, b| a.0.cmp(&b.0));
            let keyed = found.iter().map(|entry| (&entry.0, entry));
            request.page(LIST, keyed, |(arn, tags)| json!({ "ResourceARN": arn, "Tags": tags }))
        }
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
        tags => tags.map(items).unwrap_or_default().to_vec(),
    }
}
