//! Tells the lists that others may write too, and the items that they have written.

use ferrule_api::descriptor::{Field, Kind, TAGS};
use serde_json::Value;

/// How the Load Balancer Controller and Kubernetes' own cloud controller start a rule's description.
const CONTROLLERS: [&str; 2] = ["elbv2.k8s.aws/", "kubernetes.io/rule/"];

/// The top-level lists and maps that are changed item by item, and are exact unless `sharedLists` names them.
pub fn lists(kind: &Kind) -> impl Iterator<Item = &str> {
    let is_shareable = move |field: &&Field| {
        !field.shared
            && field.name != TAGS
            && kind.updates.iter().any(|update| update.each.as_deref() == Some(&field.name))
    };
    kind.spec.fields().iter().filter(is_shareable).map(|field| field.name.as_str())
}

/// Takes out another controller's items, which Ferrule would put back once that removes them. Returns whether there were any.
pub fn drop_others(list: &mut Value) -> bool {
    let Value::Array(items) = list else { return false };
    let before = items.len();
    items.retain(|item| {
        let description = item["description"].as_str().unwrap_or_default();
        !CONTROLLERS.iter().any(|start| description.starts_with(start))
    });
    items.len() < before
}
