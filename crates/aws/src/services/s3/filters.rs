//! Gives each filter the one form that AWS takes: `and` only for several conditions.

use crate::services::items_mut;
use ferrule_api::path;
use serde_json::{Map, Value, json};

const RULES: [&str; 2] = ["lifecycleConfiguration", "replicationConfiguration"];
const LISTS: [&str; 3] =
    ["analyticsConfigurations", "intelligentTieringConfigurations", "metricsConfigurations"];

pub fn simplify(bucket: &mut Value) {
    for setting in RULES {
        let rules = bucket.get_mut(setting).into_iter().flat_map(|whole| items_mut(whole, "rules"));
        rules.for_each(simplify_one);
    }
    LISTS.iter().for_each(|list| items_mut(bucket, list).for_each(simplify_one));
}

fn simplify_one(owner: &mut Value) {
    let Some(Value::Object(all)) = path::get(owner, "filter.and") else { return };
    // A tag without a value and a size of zero are conditions too, and a rule without them would reach further.
    let is_void = |value: &Value| value.is_null() || value == "" || *value == json!({});
    let conditions = all.iter().filter(|(_, value)| !is_void(value));
    let mut conditions =
        Map::from_iter(conditions.map(|(name, value)| (name.clone(), value.clone())));
    if let Some(Value::Object(tags)) = conditions.remove("tags") {
        let [(key, value)] = &Vec::from_iter(tags)[..] else { return };
        conditions.insert("tag".into(), json!({"key": key, "value": value}));
    }
    match conditions.len() {
        0 => _ = path::take(owner, "filter"),
        1 => owner["filter"] = conditions.into(),
        _ => {}
    }
}
