//! What the API server wants of any object's metadata.

use super::schema::{Checker, Violation};
use serde_json::{Value, json};
use std::sync::LazyLock;

const SUBDOMAIN: &str = r"[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*";
const WORD: &str = "[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?";
const MAX_ANNOTATIONS: usize = 256 << 10;

impl Checker {
    /// Gives the object `namespace` unless it has one. With none, the kind is cluster-scoped.
    pub fn check_metadata(
        &mut self,
        object: &mut Value,
        namespace: Option<&str>,
    ) -> Vec<Violation> {
        let mut wrapped = json!({"metadata": object["metadata"].take()});
        if let Some(metadata) = wrapped["metadata"].as_object_mut() {
            let own = metadata.remove("namespace").filter(|own| !own.is_null() && own != "");
            metadata.insert(
                "namespace".into(),
                json!(namespace.map(|default| own.unwrap_or(default.into()))),
            );
        }
        let mut found = self.check(&SCHEMA, &mut wrapped);
        for map in ["labels", "annotations"] {
            let entries = wrapped["metadata"][map].as_object().into_iter().flatten();
            // Annotation keys may have capitals anywhere.
            let spelled =
                |key: &String| if map == "labels" { key.clone() } else { key.to_lowercase() };
            for (key, _) in entries
                .clone()
                .filter(|(key, _)| !self.check(&KEY, &mut spelled(key).into()).is_empty())
            {
                let message =
                    format!("metadata.{map}: {key:?} is no valid key, such as example.com/team");
                found.push(Violation {
                    at: ["metadata", map, key].map(String::from).into(),
                    message,
                });
            }
            if entries
                .map(|(key, value)| key.len() + value.as_str().map_or(0, str::len))
                .sum::<usize>()
                > MAX_ANNOTATIONS
                && map == "annotations"
            {
                let message =
                    format!("metadata.annotations must have at most {MAX_ANNOTATIONS} bytes");
                found.push(Violation { at: ["metadata", map].map(String::from).into(), message });
            }
        }
        object["metadata"] = wrapped["metadata"].take();
        found
    }
}

static KEY: LazyLock<Value> =
    LazyLock::new(|| json!({"type": "string", "pattern": format!("^({SUBDOMAIN}/)?{WORD}$")}));

static SCHEMA: LazyLock<Value> = LazyLock::new(|| {
    let properties = json!({
        "name": {"type": "string", "maxLength": 253, "pattern": format!("^{SUBDOMAIN}$")},
        "namespace": {"type": "string", "maxLength": 63, "pattern": "^[a-z0-9]([-a-z0-9]*[a-z0-9])?$"},
        "labels": {"type": "object", "additionalProperties": {"type": "string", "pattern": format!("^({WORD})?$")}},
        "annotations": {"type": "object", "additionalProperties": {"type": "string"}},
        "finalizers": {"type": "array", "items": {"type": "string"}},
        "ownerReferences": {"type": "array"},
        "generateName": {"type": "string"},
        "deletionTimestamp": {"type": "string"},
        "deletionGracePeriodSeconds": {"type": "integer"},
    });
    let metadata = json!({"type": "object", "required": ["name"], "properties": properties});
    json!({"type": "object", "required": ["metadata"], "properties": {"metadata": metadata}})
});
