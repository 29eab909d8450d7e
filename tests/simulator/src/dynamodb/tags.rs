//! Tags, by the ARN of a table.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{DynamoDb, bad_value_if, not_found, refuse_if};
use crate::error::{AwsError, Outcome};
use crate::json::{items, strings, text};
use crate::request::Request;

const MAX_TAGS: usize = 50;

#[derive(Clone, Default)]
pub(super) struct Tags(BTreeMap<String, String>);

impl Tags {
    /// Merges a list of `Key` and `Value` pairs, all or nothing.
    pub fn add(&mut self, list: &Value) -> Result<(), AwsError> {
        let mut merged = self.0.clone();
        for tag in items(list) {
            let key = text(&tag["Key"]);
            bad_value_if(key.starts_with("aws:"), "Tag keys cannot start with aws:")?;
            merged.insert(key.to_owned(), text(&tag["Value"]).to_owned());
        }
        bad_value_if(merged.len() > MAX_TAGS, "A table can have at most 50 tags")?;
        self.0 = merged;
        Ok(())
    }

    pub fn list(&self) -> Value {
        self.0.iter().map(|(key, value)| json!({ "Key": key, "Value": value })).collect()
    }
}

impl DynamoDb {
    pub(super) fn serve_tags(&mut self, request: &Request) -> Outcome {
        let arn = request.text("ResourceArn");
        bad_value_if(!arn.starts_with("arn:"), format!("ARNs must start with 'arn:': {arn}"))?;
        let table = self
            .tables
            .values_mut()
            .find(|table| table.arn() == arn)
            .ok_or_else(|| not_found(&format!("ResourceArn: {arn}")))?;
        if request.operation == "ListTagsOfResource" {
            if table.life.is_in(&["CREATING"]) {
                return Err(not_found(&format!("ResourceArn: {arn}")));
            }
            let list = table.tags.list();
            let keyed = items(&list).iter().map(|tag| (text(&tag["Key"]), tag));
            return request.page("Tags", keyed, Value::clone);
        }
        if table.is_coming_or_going() {
            table.require_active()?;
        }
        let (added, removed) = (&request.input["Tags"], strings(&request.input["TagKeys"]));
        refuse_if(items(added).is_empty() && removed.is_empty(), "At least one tag is required")?;
        table.tags.add(added)?;
        for key in removed {
            table.tags.0.remove(key);
        }
        Ok(json!({}))
    }
}
