//! S3's kinds.

mod acl;
mod filters;

use super::{Hooks, Obstacle, Related, items_mut, text};
use ferrule_api::{descriptor::Kind, path};
use ferrule_core::plan::{Desired, Step};
use serde_json::{Value, json};

pub struct Bucket;

impl Hooks for Bucket {
    fn tidy_desired(&self, bucket: &mut Value) -> Vec<String> {
        filters::simplify(bucket);
        acl::mistakes(bucket)
    }

    fn tidy_details(&self, bucket: &mut Value) {
        filters::simplify(bucket);
        acl::tidy(bucket);
    }

    fn tidy_imported(&self, _: &Kind, bucket: &mut Value) {
        acl::keep_shorter(bucket);
    }

    fn adjust_comparison(
        &self,
        desired: &mut Desired,
        bucket: &mut Value,
        _: &Related,
    ) -> Result<(), Obstacle> {
        acl::compare_as_declared(&mut desired.values, bucket);
        Ok(())
    }

    fn tidy_observed(&self, bucket: &mut Value) {
        filters::simplify(bucket);
        // The older way to write a rule's prefix.
        for rule in lifecycle_rules(bucket) {
            if let Some(prefix) = path::take(rule, "prefix") {
                rule["filter"]["prefix"] = prefix;
            }
        }
        // AWS takes `prefix`, and returns `Prefix`.
        let lists = bucket.get_mut("notificationConfiguration").and_then(Value::as_object_mut);
        for notification in lists
            .into_iter()
            .flat_map(|lists| lists.values_mut())
            .filter_map(Value::as_array_mut)
            .flatten()
        {
            for rule in notification
                .pointer_mut("/filter/key")
                .into_iter()
                .flat_map(|key| items_mut(key, "filterRules"))
            {
                rule["name"] = text(&rule["name"]).to_lowercase().into();
            }
        }
    }

    /// AWS wants a filter even of a rule for every object.
    fn refine(&self, step: &mut Step, bucket: &Value, _: &Related) -> Result<(), Obstacle> {
        lifecycle_rules(&mut step.request)
            .filter(|rule| rule.get("filter").is_none())
            .for_each(|rule| rule["filter"] = json!({}));
        let replication = step.request.get_mut("replicationConfiguration").into_iter();
        replication.flat_map(|whole| items_mut(whole, "rules")).for_each(complete_replication);
        if let Some(analytics) = step.request.get_mut("analyticsConfiguration") {
            fill(analytics, "storageClassAnalysis", json!({}));
        }
        acl::add_owner(&mut step.request, bucket);
        Ok(())
    }
}

/// A rule without the older form's prefix needs all three of these.
fn complete_replication(rule: &mut Value) {
    if rule["filter"].is_object() || rule["prefix"].is_null() {
        path::take(rule, "prefix");
        fill(rule, "filter", json!({}));
        fill(rule, "priority", json!(0));
        fill(rule, "deleteMarkerReplication", json!({"status": "Disabled"}));
    } else {
        // AWS reports it for the older form too, and refuses it there.
        path::take(rule, "deleteMarkerReplication");
    }
}

fn fill(object: &mut Value, member: &str, value: Value) {
    if object[member].is_null() {
        object[member] = value;
    }
}

fn lifecycle_rules(owner: &mut Value) -> impl Iterator<Item = &mut Value> {
    owner
        .get_mut("lifecycleConfiguration")
        .into_iter()
        .flat_map(|lifecycle| items_mut(lifecycle, "rules"))
}
