//! Stacks that a test describes. They only list their resources.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::error::{AwsError, Outcome};
use crate::request::{Request, timestamp};

#[derive(Default)]
pub struct Stacks(BTreeMap<String, Vec<Value>>);

impl Stacks {
    pub fn add(&mut self, name: &str, resources: &[[&str; 3]]) {
        let summary = |[logical, ty, physical]: &[&str; 3]| {
            json!({
                "LogicalResourceId": logical,
                "ResourceType": ty,
                "PhysicalResourceId": physical,
                "ResourceStatus": "CREATE_COMPLETE",
                "LastUpdatedTimestamp": timestamp(),
            })
        };
        self.0.insert(name.to_owned(), resources.iter().map(summary).collect());
    }

    pub fn serve(&self, request: &Request) -> Outcome {
        if request.operation != "ListStackResources" {
            return Err(request.unsupported());
        }
        let name = request.text("StackName");
        let missing = || {
            AwsError::new(400, "ValidationError", format!("Stack with id {name} does not exist"))
        };
        request.page_in_order(
            "StackResourceSummaries",
            self.0.get(name).ok_or_else(missing)?.iter(),
            Value::clone,
        )
    }
}
