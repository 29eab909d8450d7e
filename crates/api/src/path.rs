//! Dotted paths into JSON values. A numeric segment indexes a list.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::{fmt, ops::Deref};

/// A field of a kind's spec, by a path that skips the items of collections: `targets.arn`.
///
/// A path that names items, such as `targets[a].arn`, or that leads into an observation, is plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FieldPath(String);

impl FieldPath {
    pub fn member(&self, name: &str) -> Self {
        Self(join(&self.0, name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Deref for FieldPath {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl From<String> for FieldPath {
    fn from(path: String) -> Self {
        Self(path)
    }
}

impl From<&str> for FieldPath {
    fn from(path: &str) -> Self {
        Self(path.into())
    }
}

impl fmt::Display for FieldPath {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// The value at `path`. Null counts as absent, and the empty path is the root.
pub fn get<'a>(root: &'a Value, path: &str) -> Option<&'a Value> {
    segments(path)
        .try_fold(root, |value, segment| match value {
            Value::Array(items) => items.get(segment.parse::<usize>().ok()?),
            _ => value.get(segment),
        })
        .filter(|value| !value.is_null())
}

/// The string at `path`.
pub fn text<'a>(root: &'a Value, path: &str) -> Option<&'a str> {
    get(root, path)?.as_str()
}

/// Writes `value` at `path`, creating or replacing whatever lies on the way.
pub fn set(root: &mut Value, path: &str, value: Value) {
    let mut place = root;
    for segment in segments(path) {
        place = match segment.parse::<usize>() {
            Ok(index) => {
                let mut items = match place.take() {
                    Value::Array(items) => items,
                    _ => Vec::new(),
                };
                items.resize(items.len().max(index + 1), Value::Null);
                *place = Value::Array(items);
                &mut place[index]
            }
            Err(_) => {
                if !place.is_object() {
                    *place = Value::Object(Map::new());
                }
                &mut place[segment]
            }
        };
    }
    *place = value;
}

/// Removes and returns the object member at `path`.
pub fn take(root: &mut Value, path: &str) -> Option<Value> {
    let (parent, name) = split_last(path);
    segments(parent)
        .try_fold(root, |value, segment| value.get_mut(segment))?
        .as_object_mut()?
        .remove(name)
}

pub fn join(parent: &str, child: &str) -> String {
    match (parent, child) {
        ("", only) | (only, "") => only.to_owned(),
        _ => format!("{parent}.{child}"),
    }
}

/// The parent path and the last segment.
pub fn split_last(path: &str) -> (&str, &str) {
    path.rsplit_once('.').unwrap_or(("", path))
}

/// Whether `path` is `ancestor` or lies below it, as a member or as an `[item]`.
pub fn is_within(path: &str, ancestor: &str) -> bool {
    ancestor.is_empty()
        || path
            .strip_prefix(ancestor)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
}

pub fn segments(path: &str) -> impl Iterator<Item = &str> {
    path.split('.').filter(|segment| !segment.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn set_builds_objects_and_lists_on_the_way() {
        let mut root = Value::Null;
        set(&mut root, "a.0.b", json!(1));
        set(&mut root, "a.0.c", json!(2));
        assert_eq!(root, json!({"a": [{"b": 1, "c": 2}]}));
        assert_eq!(get(&root, "a.0.c"), Some(&json!(2)));
        assert_eq!(get(&root, "a.1"), None);
    }

    #[test]
    fn a_longer_name_is_not_within_a_shorter_one() {
        assert!(is_within("targets[a].input", "targets"));
        assert!(!is_within("inputPath", "input"));
    }
}
