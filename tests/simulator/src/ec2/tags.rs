//! Tags, which every type takes in its create call.

use serde_json::{Value, json};

use super::describe::passes_all;
use super::types::Type;
use super::{Ec2, refusal, refuse_if};
use crate::error::{AwsError, Outcome};
use crate::json::{items, strings, text, with_defaults};
use crate::request::Request;

const MAX_TAGS: usize = 50;

impl Ec2 {
    pub(super) fn change_tags(&mut self, request: &Request) -> Outcome {
        let given = items(&request.input["Tags"]);
        for id in strings(&request.input["Resources"]) {
            let kind = Type::of(id)
                .ok_or_else(|| refusal("InvalidID", format!("The ID '{id}' is not valid")))?;
            let record = self.all.get_mut(id).ok_or_else(|| kind.not_found(id))?;
            let tags = items(&record.fields["Tags"]);
            record.fields["Tags"] = if request.operation == "CreateTags" {
                merged(tags, given)?
            } else {
                thinned(tags, given)?
            };
        }
        Ok(json!({}))
    }

    pub(super) fn describe_tags(&self, request: &Request) -> Outcome {
        let mut found = Vec::new();
        for (key, tag) in self.tags() {
            if passes_all(&tag, items(&request.input["Filters"]))? {
                found.push((key, tag));
            }
        }
        found.sort_by(|a, b| a.0.cmp(&b.0));
        request.page("Tags", found.into_iter(), |tag| tag)
    }

    /// Each as DescribeTags shows it, by its resource and key.
    pub(super) fn tags(&self) -> impl Iterator<Item = (String, Value)> {
        self.all.iter().flat_map(|(id, record)| {
            items(&record.fields["Tags"]).iter().map(move |tag| {
                let place = json!({ "ResourceId": id, "ResourceType": Type::of(id).map(|kind| kind.tag_type) });
                (format!("{id},{}", text(&tag["Key"])), with_defaults(tag, place))
            })
        })
    }
}

pub(super) fn specified(request: &Request, kind: &Type) -> Outcome {
    let mut tags = json!([]);
    for specification in items(&request.input["TagSpecifications"]) {
        let (named, given) = (text(&specification["ResourceType"]), items(&specification["Tags"]));
        let message =
            format!("'{named}' is not a valid taggable resource type for this operation.");
        refuse_if(named != kind.tag_type, "InvalidParameterValue", message)?;
        refuse_if(
            given.is_empty(),
            "InvalidParameterValue",
            "Tag specification must have at least one tag",
        )?;
        tags = merged(items(&tags), given)?;
    }
    Ok(tags)
}

fn merged(current: &[Value], added: &[Value]) -> Outcome {
    check_keys(added)?;
    let kept = current.iter().filter(|tag| added.iter().all(|new| new["Key"] != tag["Key"]));
    let tags =
        kept.chain(added).map(|tag| json!({ "Key": tag["Key"], "Value": text(&tag["Value"]) }));
    let tags: Vec<_> = tags.collect();
    refuse_if(tags.len() > MAX_TAGS, "TagLimitExceeded", "A resource can have at most 50 tags.")?;
    Ok(tags.into())
}

/// No list removes every tag. A tag with a value goes only if it has that value.
fn thinned(current: &[Value], removed: &[Value]) -> Outcome {
    check_keys(removed)?;
    let goes = |tag: &Value| {
        let names = |old: &Value| {
            old["Key"] == tag["Key"] && (old["Value"].is_null() || old["Value"] == tag["Value"])
        };
        removed.is_empty() || removed.iter().any(names)
    };
    Ok(current.iter().filter(|tag| !goes(tag)).cloned().collect())
}

fn check_keys(tags: &[Value]) -> Result<(), AwsError> {
    let is_reserved = tags.iter().any(|tag| text(&tag["Key"]).starts_with("aws:"));
    refuse_if(
        is_reserved,
        "InvalidParameterValue",
        "Tag keys starting with 'aws:' are reserved for internal use",
    )
}
