//! Route 53's kinds.

use super::{Hooks, Obstacle, Related, items_mut, text};
use ferrule_api::path;
use ferrule_core::{
    plan::{Step, dns},
    unknown,
};
use serde_json::Value;

const ALIAS: &str = "aliasTarget";
const PLAIN: [&str; 2] = ["ttl", "resourceRecords"];

pub struct RecordSet;

impl Hooks for RecordSet {
    fn tidy_desired(&self, record: &mut Value) -> Vec<String> {
        // Two spellings must not pass for two records.
        if let Some(name) = path::text(record, "name").filter(|name| !unknown::is_in(name)) {
            record["name"] = dns::canonical(name).into();
        }
        let is_text = ["TXT", "SPF"].contains(&text(&record["type"]));
        for item in items_mut(record, "resourceRecords").filter(|_| is_text) {
            if let Some(bare) = path::text(item, "value").filter(|value| !value.starts_with('"')) {
                item["value"] = format!("\"{bare}\"").into();
            }
        }
        let both =
            PLAIN.iter().filter(|member| record[ALIAS].is_object() && !record[member].is_null());
        both.map(|member| format!("spec.forProvider.{member}: an alias has none")).collect()
    }

    fn tidy_observed(&self, record: &mut Value) {
        record["name"] = dns::canonical(text(&record["name"])).into();
    }

    /// What an adopted record has of the other sort must not be sent back with it.
    fn refine(&self, step: &mut Step, _: &Value, related: &Related) -> Result<(), Obstacle> {
        let unwanted = match related.desired {
            desired if desired[ALIAS].is_object() => &PLAIN[..],
            desired if desired["resourceRecords"].is_array() => &[ALIAS],
            _ => &[],
        };
        if let Some(record) = step.request.pointer_mut("/changeBatch/changes/0/resourceRecordSet") {
            unwanted.iter().for_each(|member| _ = path::take(record, member));
        }
        Ok(())
    }

    fn undeletable_reason(&self, record: &Value) -> Option<&'static str> {
        (record["type"] == "SOA").then_some("an SOA record goes only with its zone")
    }
}
