//! The settings of which a bucket has several, each under an id.

use serde_json::{Map, Value, json};

use super::{Bucket, well_formed};
use crate::error::{AwsError, Outcome};
use crate::json::{items, text};
use crate::request::Request;

const LISTS: [&str; 4] = ["Analytics", "IntelligentTiering", "Inventory", "Metrics"];

/// The list that an operation is about.
pub fn of(operation: &str) -> Option<&'static str> {
    LISTS.into_iter().find(|list| operation.contains(&format!("Bucket{list}Configuration")))
}

pub fn check_filter(filter: &Value) -> Result<(), AwsError> {
    well_formed(filter.as_object().map_or(0, Map::len) <= 1, "several predicates need And")?;
    let all = filter["And"].as_object().into_iter().flatten();
    let count: usize = all.map(|(_, value)| value.as_array().map_or(1, Vec::len)).sum();
    well_formed(filter["And"].is_null() || count > 1, "And needs several predicates")
}

impl Bucket {
    pub(super) fn serve_list(&mut self, request: &Request, list: &str) -> Outcome {
        let member = format!("{list}Configuration");
        let held = &mut self.settings[format!("{member}s")];
        let (named, mut others): (Vec<_>, Vec<_>) =
            items(held).iter().cloned().partition(|one| one["Id"] == request.input["Id"]);
        let missing = || {
            AwsError::new(404, "NoSuchConfiguration", "The specified configuration does not exist.")
        };
        match &request.operation[..3] {
            "Lis" => {
                let keyed = others.iter().map(|one| (text(&one["Id"]), one));
                return request.page(&format!("{member}List"), keyed, Value::clone);
            }
            "Get" => return Ok(json!({ member: named.first().ok_or_else(missing)? })),
            "Put" => {
                let given = &request.input[&member];
                well_formed(given["Id"] == request.input["Id"], "the two ids must agree")?;
                check_filter(&given["Filter"])?;
                others.push(given.clone());
            }
            _ => _ = named.first().ok_or_else(missing)?,
        }
        others.sort_by(|a, b| text(&a["Id"]).cmp(text(&b["Id"])));
        *held = others.into();
        Ok(json!({}))
    }
}
