//! Short ways to read and edit JSON whose types validation has already checked.
//!
//! Null and absent mean the same throughout; `pruned` drops nulls before a value leaves the crate.

use serde_json::{Map, Value};

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn number(value: &Value) -> i64 {
    value.as_i64().unwrap_or_default()
}

pub fn is_true(value: &Value) -> bool {
    value.as_bool().unwrap_or_default()
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map(Vec::as_slice).unwrap_or_default()
}

pub fn strings(value: &Value) -> Vec<&str> {
    items(value).iter().map(text).collect()
}

/// A new object with only these members.
pub fn pick(source: &Value, members: &[&str]) -> Value {
    let mut picked = Value::Object(Map::new());
    copy(&mut picked, source, members);
    picked
}

/// Overwrites the members that `source` has, and keeps the others.
pub fn copy(target: &mut Value, source: &Value, members: &[&str]) {
    for &member in members {
        if !source[member].is_null() {
            target[member] = source[member].clone();
        }
    }
}

/// Overwrites the members, clearing those that `source` lacks.
pub fn replace(target: &mut Value, source: &Value, members: &[&str]) {
    for &member in members {
        target[member] = source[member].clone();
    }
}

/// Lays `patch` over `target` at every depth. Lists are replaced whole.
pub fn merge(target: &mut Value, patch: &Value) {
    match patch {
        Value::Null => {}
        Value::Object(members) if target.is_object() => {
            for (name, member) in members {
                merge(&mut target[name.as_str()], member);
            }
        }
        _ => *target = patch.clone(),
    }
}

/// `given`, with `defaults` wherever it is silent.
pub fn with_defaults(given: &Value, mut defaults: Value) -> Value {
    merge(&mut defaults, given);
    defaults
}

pub fn pruned(value: Value) -> Value {
    match value {
        Value::Object(members) => Value::Object(
            members
                .into_iter()
                .filter(|(_, member)| !member.is_null())
                .map(|(name, member)| (name, pruned(member)))
                .collect(),
        ),
        Value::Array(list) => Value::Array(list.into_iter().map(pruned).collect()),
        other => other,
    }
}

/// Drops the whitespace of a valid document. Unlike parsing it, this keeps the order of keys.
pub fn minify(document: &str) -> String {
    let mut compact = String::with_capacity(document.len());
    let (mut quoted, mut escaped) = (false, false);
    for character in document.chars() {
        if quoted || !character.is_whitespace() {
            compact.push(character);
        }
        if character == '"' && !escaped {
            quoted = !quoted;
        }
        escaped = character == '\\' && !escaped;
    }
    compact
}

/// The statements of an IAM policy, which may hold one without a list around it.
pub fn statements(policy: &Value) -> &[Value] {
    let statement = &policy["Statement"];
    if statement.is_object() { std::slice::from_ref(statement) } else { items(statement) }
}

/// `value` without these members.
pub fn without(mut value: Value, members: &[&str]) -> Value {
    if let Some(object) = value.as_object_mut() {
        object.retain(|name, _| !members.contains(&name.as_str()));
    }
    value
}

/// AWS stores a policy that has no version with the first one.
pub fn versioned(document: &str) -> String {
    match document.parse() {
        Ok(policy @ Value::Object(_)) if policy["Version"].is_null() => {
            with_defaults(&policy, serde_json::json!({ "Version": "2008-10-17" })).to_string()
        }
        _ => document.to_owned(),
    }
}
