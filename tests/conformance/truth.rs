//! What AWS holds, as texts by path. It uses none of the planner's comparisons.

use base64::prelude::*;
use ferrule_api::path;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

/// Paths are lower case and skip list items.
#[derive(Default)]
pub struct Truth {
    texts: BTreeMap<String, BTreeSet<String>>,
    /// Each object in a list, at any depth, by itself.
    pub items: Vec<Truth>,
}

impl Truth {
    pub fn of<'v>(states: impl IntoIterator<Item = &'v Value>) -> Self {
        let mut truth = Self::default();
        states.into_iter().for_each(|state| truth.add("", state));
        truth
    }

    /// Some services wrap their settings, as SQS does in `Attributes`.
    pub fn at(&self, path: &str) -> BTreeSet<String> {
        let path = path.to_lowercase();
        let wrapped = || {
            self.texts
                .iter()
                .find(|(known, _)| known.split_once('.').is_some_and(|(_, rest)| rest == path))
        };
        self.texts.get(&path).or_else(|| Some(wrapped()?.1)).cloned().unwrap_or_default()
    }

    fn add(&mut self, at: &str, value: &Value) {
        self.texts.entry(at.to_owned()).or_default().extend(texts(value));
        match value {
            Value::Array(items) => {
                for item in items {
                    self.add(at, item);
                    let mut alone = Self::default();
                    alone.add(at, item);
                    self.items.extend(item.is_object().then_some(alone));
                }
            }
            // A switch that is on by being there.
            Value::Object(members) if members.is_empty() => self.add(at, &true.into()),
            Value::Object(members) => {
                if let (Some(key), Some(value)) = (value["Key"].as_str(), value["Value"].as_str()) {
                    self.add(at, &format!("{key}={value}").into());
                }
                members.iter().for_each(|(name, member)| {
                    self.add(&path::join(at, &name.to_lowercase()), member)
                });
            }
            Value::String(text) => {
                let decoded = BASE64_STANDARD
                    .decode(text)
                    .ok()
                    .and_then(|bytes| String::from_utf8(bytes).ok());
                let inner = serde_json::from_str(text).ok().filter(Value::is_object);
                if let Some(inner) =
                    inner.or(decoded.filter(|text| !text.is_empty()).map(Value::from))
                {
                    self.add(at, &inner);
                }
            }
            _ => {}
        }
    }
}

/// A value, a list's items or a map's entries. A JSON document loses its formatting.
pub fn texts(value: &Value) -> Vec<String> {
    match value {
        Value::Null => Vec::new(),
        Value::Array(items) => items.iter().flat_map(texts).collect(),
        Value::Object(entries) => {
            let plain = entries.iter().filter_map(|(key, value)| Some((key, value.as_str()?)));
            plain.map(|(key, value)| format!("{key}={}", texts(&value.into())[0])).collect()
        }
        Value::String(text) => {
            vec![
                serde_json::from_str(text)
                    .ok()
                    .filter(Value::is_object)
                    .map_or(text.clone(), |document| document.to_string()),
            ]
        }
        Value::Number(number) if number.is_f64() => vec![number.as_f64().unwrap().to_string()],
        other => vec![other.to_string()],
    }
}
