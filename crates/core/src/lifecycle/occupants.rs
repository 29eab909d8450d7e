//! Holds up a delete that would take something from others.

use super::State;
use crate::{
    Observation, Reason, Result, Retry,
    plan::{item_key, view},
    resolve::shared,
};
use ferrule_api::{envelope::Spec, path};
use serde_json::Value;

impl State<'_> {
    pub fn wait_for_occupants(&self, spec: &Spec, seen: &Observation) -> Result {
        let describe = |at: &String| {
            let names = match self.kind.drain.contains(&at.as_str().into()) {
                true => self.others_items(spec, seen, at),
                false => texts(&seen.values, at),
            };
            let (parent, member) = path::split_last(at);
            let list = if parent.is_empty() { member } else { parent };
            (!names.is_empty()).then(|| format!("{list}: {}", names.join(", ")))
        };
        let mut occupants: Vec<_> = self.kind.occupants.iter().filter_map(describe).collect();
        occupants.extend(self.object.registered.hooks.occupants(&seen.values));
        if occupants.is_empty() {
            return Ok(());
        }
        let message =
            format!("deletion waits while these depend on it in AWS: {}", occupants.join("; "));
        Err(Retry::Busy.because(Reason::InUse, message))
    }

    /// In an exact list, what was added by hand is only drift.
    fn others_items(&self, spec: &Spec, seen: &Observation, at: &String) -> Vec<String> {
        let is_shared = shared::paths(self.kind, &spec.shared_lists)
            .is_ok_and(|all| all.contains(&at.as_str().into()));
        let is_exact = self.record.applied.get(at).is_some_and(String::is_empty) && !is_shared;
        let Some(field) = self.kind.spec.field(at).filter(|_| !is_exact) else {
            return Vec::new();
        };
        let view = view::project(&self.kind.spec, &seen.values);
        let key = |item: &Value| item.as_str().map_or_else(|| item_key(field, item), String::from);
        let keys = view[at].as_array().into_iter().flatten().map(key);
        keys.filter(|key| !self.record.applied.contains_key(&format!("{at}[{key}]"))).collect()
    }
}

/// The texts at a path that skips list items.
fn texts(value: &Value, at: &str) -> Vec<String> {
    match (value, at.split_once('.').unwrap_or((at, ""))) {
        (Value::Array(items), _) => items.iter().flat_map(|item| texts(item, at)).collect(),
        (Value::String(text), ("", _)) if !text.is_empty() => vec![text.clone()],
        (Value::Object(members), (first, rest)) if let Some(member) = members.get(first) => {
            let mut found = texts(member, rest);
            // What has a word in place of its ARN cannot be removed, and lapses by itself.
            found.retain(|text| !first.ends_with("Arn") || text.starts_with("arn:"));
            found
        }
        _ => Vec::new(),
    }
}
