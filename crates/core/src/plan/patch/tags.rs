//! Changes tags through the tagging API, which needs none of the resource's write-only values.

use super::{change, operations, step, update};
use crate::plan::Plan;
use ferrule_api::descriptor::{Edit, Kind, TAGS, cloud_control};
use serde_json::{Map, Value, json};

/// The plan that gives the resource exactly these tags.
///
/// Not every service answers the tagging API, so each step has a patch that does the same, if one is
/// safe: it has the write-only values in `declared`, or the resource can have none.
pub fn retag(
    kind: &'static Kind,
    observed: &Value,
    wanted: &Value,
    declared: Option<&Value>,
) -> Plan<'static> {
    let tags = kind.cloud_control.as_ref().and_then(|control| control.tags.as_ref());
    let is_safe = tags.is_some_and(|tags| tags.patchable)
        && (declared.is_some() || !operations::may_drop_values(kind, observed));
    let edits = [(TAGS.into(), Some(wanted.clone()))].into();
    let patch = is_safe
        .then(|| operations::patch(kind, &edits, declared.unwrap_or(&Value::Null), observed));
    by_tagging_api(kind, observed, wanted, patch)
}

pub(super) fn by_tagging_api<'k>(
    kind: &'k Kind,
    observed: &Value,
    wanted: &Value,
    patch: Option<Value>,
) -> Plan<'k> {
    let (mut plan, shown) = (Plan::default(), &observed[TAGS]);
    let only_in = |tags: &Value, differs: &dyn Fn(&str, &Value) -> bool| -> Map<_, _> {
        let differing =
            tags.as_object().into_iter().flatten().filter(|(key, one)| differs(key, one));
        differing.map(|(key, value)| (key.clone(), value.clone())).collect()
    };
    // Removals go first, so that a resource at the limit has room.
    for (operation, tags) in [
        (cloud_control::UNTAG, only_in(shown, &|key, _| wanted[key].is_null())),
        (cloud_control::TAG, only_in(wanted, &|key, value| shown[key] != *value)),
    ] {
        let Some(update) = update(kind, operation).filter(|_| !tags.is_empty()) else { continue };
        let changes = Vec::from_iter(tags.keys().map(|key| {
            let mut change = tag_change(key, wanted.get(key), shown.get(key));
            change.operation = Some(operation.into());
            change
        }));
        let request = json!({"arn": observed["arn"], "tags": tags, "patch": patch});
        plan.steps.push(step(&update.call, Some(update), request, &changes));
        plan.changes.extend(changes);
    }
    plan
}

pub(super) fn tag_change(
    key: &str,
    wanted: Option<&Value>,
    shown: Option<&Value>,
) -> super::Change {
    let edit = match (wanted, shown) {
        (None, _) => Edit::Remove,
        (_, None) => Edit::Add,
        _ => Edit::Set,
    };
    let change = change(&TAGS.into(), edit, wanted, shown);
    super::Change { path: format!("{TAGS}[{key}]"), item: Some(key.into()), ..change }
}
