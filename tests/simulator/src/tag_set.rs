//! The tags of one resource, for the services that limit them alike.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::error::{AwsError, Outcome};
use crate::json::{items, text};
use crate::random;
use crate::request::Request;

const MAX_TAGS: usize = 50;

#[derive(Clone, Default, PartialEq)]
pub struct TagSet(BTreeMap<String, String>);

/// Why tags were refused. Each service has its own words for it.
pub enum Flaw {
    Repeated,
    Reserved,
    BadKey,
    BadValue,
    TooMany,
}

impl TagSet {
    /// The tags that a create call has in `member`.
    pub fn given(request: &Request, member: &str) -> Result<Self, AwsError> {
        let mut tags = Self::default();
        tags.add(request, member)?;
        Ok(tags)
    }

    /// These tags with a map or a list of pairs laid over them.
    pub fn with(&self, added: &Value) -> Result<Self, Flaw> {
        let pairs: Vec<(&str, &str)> = match added {
            Value::Object(map) => map.iter().map(|(key, value)| (&**key, text(value))).collect(),
            list => items(list)
                .iter()
                .map(|tag| match tag.get("TagKey") {
                    Some(key) => (text(key), text(&tag["TagValue"])),
                    None if tag["key"].is_string() => (text(&tag["key"]), text(&tag["value"])),
                    None => (text(&tag["Key"]), text(&tag["Value"])),
                })
                .collect(),
        };
        let (mut tags, mut seen) = (self.0.clone(), BTreeSet::new());
        for (key, value) in pairs {
            if !seen.insert(key) {
                return Err(Flaw::Repeated);
            }
            if key.to_lowercase().starts_with("aws:") {
                return Err(Flaw::Reserved);
            }
            if key.is_empty() || !fits(key, 128) {
                return Err(Flaw::BadKey);
            }
            if !fits(value, 256) {
                return Err(Flaw::BadValue);
            }
            tags.insert(key.to_owned(), value.to_owned());
        }
        if tags.len() > MAX_TAGS { Err(Flaw::TooMany) } else { Ok(Self(tags)) }
    }

    /// Merges the request's tags, all or nothing.
    pub fn add(&mut self, request: &Request, member: &str) -> Outcome {
        let (invalid, too_many) = match request.service {
            "kms" => ("TagException", "LimitExceededException"),
            "logs" => ("InvalidParameterException", "TooManyTagsException"),
            "ssm" => ("ValidationException", "TooManyTagsError"),
            "ecr" => ("InvalidTagParameterException", "TooManyTagsException"),
            _ => ("InvalidParameterException", "InvalidParameterException"),
        };
        *self = self.with(&request.input[member]).map_err(|flaw| match flaw {
            Flaw::TooMany => AwsError::new(400, too_many, "A resource can have at most 50 tags."),
            _ => AwsError::new(400, invalid, "A tag is not valid."),
        })?;
        Ok(json!({}))
    }

    pub fn remove(&mut self, request: &Request, member: &str) -> Outcome {
        for given in items(&request.input[member]) {
            self.0.remove(text(given.get("Key").unwrap_or(given)));
        }
        Ok(json!({}))
    }

    pub fn entries(&self) -> &BTreeMap<String, String> {
        &self.0
    }

    /// As `Key` and `Value` pairs.
    pub fn list(&self) -> Vec<Value> {
        self.0.iter().map(|(key, value)| json!({ "Key": key, "Value": value })).collect()
    }

    /// For replies, since AWS promises no order.
    pub fn shuffled(&self) -> Vec<Value> {
        let mut tags = self.list();
        random::shuffle(&mut tags);
        tags
    }
}

fn fits(text: &str, most: usize) -> bool {
    text.chars().count() <= most
        && text.chars().all(|letter| letter.is_alphanumeric() || " _.:/=+-@".contains(letter))
}
