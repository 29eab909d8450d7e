//! The stored objects, and what each verb does to them.

use std::collections::{BTreeMap, VecDeque};

use base64::prelude::*;
use bytes::Bytes;
use jiff::Timestamp;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::request::{Call, Key};

/// How many changes a watch may be behind its list.
const HISTORY: usize = 2000;

/// The status code and the reason.
pub struct Refusal(pub u16, pub &'static str);

const NOT_FOUND: Refusal = Refusal(404, "NotFound");

#[derive(Default)]
pub struct Objects {
    stored: BTreeMap<Key, Value>,
    version: u64,
    /// The latest changes, the last of which made `version`.
    history: VecDeque<(Key, &'static str, Value)>,
    watches: Vec<(Call, UnboundedSender<Bytes>)>,
}

impl Objects {
    pub fn serve(&mut self, mut call: Call) -> Result<Value, Refusal> {
        if call.key.resource.starts_with("selfsubjectaccessreviews.") {
            call.body["status"] = json!({"allowed": true});
            return Ok(call.body);
        }
        if call.method == "POST" {
            call.key.name = call.body["metadata"]["name"].as_str().unwrap_or_default().into();
        } else if call.is_list {
            let from_here = self
                .stored
                .range(call.key.clone()..)
                .take_while(|(key, _)| key.resource == call.key.resource);
            let items: Vec<_> = from_here
                .filter(|(key, _)| call.selects(key))
                .map(|(_, object)| call.view(object))
                .collect();
            return Ok(
                json!({"metadata": {"resourceVersion": self.version.to_string()}, "items": items}),
            );
        }
        let old = self.stored.get(&call.key).cloned();
        let new = match (call.method.as_str(), old.clone()) {
            ("GET", Some(old)) => return Ok(call.view(&old)),
            ("POST", Some(_)) => return Err(Refusal(409, "AlreadyExists")),
            ("POST", None) | ("PUT", Some(_)) => call.body.take(),
            ("PATCH", old) => patched(old, &call)?,
            ("DELETE", Some(mut old)) => {
                if old["metadata"]["deletionTimestamp"].is_null() {
                    old["metadata"]["deletionTimestamp"] = now();
                }
                old
            }
            _ => return Err(NOT_FOUND),
        };
        self.write(&call, old, new)
    }

    fn write(&mut self, call: &Call, old: Option<Value>, mut new: Value) -> Result<Value, Refusal> {
        match &old {
            Some(old)
                if new["metadata"]["resourceVersion"] != old["metadata"]["resourceVersion"] =>
            {
                return Err(Refusal(409, "Conflict"));
            }
            Some(old) if call.is_status => {
                let status = new["status"].take();
                new.clone_from(old);
                new["status"] = status;
            }
            Some(old) => new["status"] = old["status"].clone(),
            None => {
                let namespace = Some(&call.key.namespace).filter(|name| !name.is_empty());
                let made = json!({"uid": format!("uid-{}", self.version), "creationTimestamp": now(), "namespace": namespace, "generation": 1});
                json_patch::merge(&mut new["metadata"], &made);
            }
        }
        if let Value::Object(plain) = new["stringData"].take() {
            plain.iter().for_each(|(key, text)| {
                new["data"][key] = BASE64_STANDARD.encode(text.as_str().unwrap_or_default()).into()
            });
        }
        let crd = Key {
            resource: "customresourcedefinitions.apiextensions.k8s.io".into(),
            name: call.key.resource.clone(),
            ..Key::default()
        };
        let schema = self
            .stored
            .get(&crd)
            .map_or(&Value::Null, |crd| &crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"]);
        complete(&mut new, schema);
        if old.as_ref() == Some(&new) {
            return Ok(new);
        }

        let intent = |object: &Value| {
            (object["spec"].clone(), object["metadata"]["deletionTimestamp"].is_null())
        };
        if old.as_ref().is_some_and(|old| intent(old) != intent(&new)) {
            new["metadata"]["generation"] =
                json!(new["metadata"]["generation"].as_u64().map(|generation| generation + 1));
        }
        self.version += 1;
        new["metadata"]["resourceVersion"] = self.version.to_string().into();
        let change = if !new["metadata"]["deletionTimestamp"].is_null()
            && new["metadata"]["finalizers"][0].is_null()
        {
            self.stored.remove(&call.key);
            "DELETED"
        } else {
            self.stored.insert(call.key.clone(), new.clone()).map_or("ADDED", |_| "MODIFIED")
        };
        self.watches.retain(|(watch, lines)| {
            !lines.is_closed()
                && (!watch.selects(&call.key) || lines.send(line(change, watch.view(&new))).is_ok())
        });
        self.history.push_back((call.key.clone(), change, new.clone()));
        self.history.drain(..self.history.len().saturating_sub(HISTORY));
        Ok(new)
    }

    pub fn watch(&mut self, call: Call, since: u64) -> UnboundedReceiver<Bytes> {
        let (sender, lines) = unbounded_channel();
        let Some(start) = self.history.len().checked_sub((self.version - since) as usize) else {
            _ = sender.send(line(
                "ERROR",
                json!({"status": "Failure", "code": 410, "reason": "Expired"}),
            ));
            return lines;
        };
        for (_, change, object) in self.history.range(start..).filter(|(key, ..)| call.selects(key))
        {
            _ = sender.send(line(change, call.view(object)));
        }
        self.watches.push((call, sender));
        lines
    }
}

fn patched(old: Option<Value>, call: &Call) -> Result<Value, Refusal> {
    let is_apply = call.content_type.contains("apply-patch");
    let mut object = old.or(is_apply.then(|| json!({}))).ok_or(NOT_FOUND)?;
    if call.content_type.contains("json-patch") {
        let operations: json_patch::Patch =
            serde_json::from_value(call.body.clone()).map_err(|_| Refusal(400, "BadRequest"))?;
        json_patch::patch(&mut object, &operations).map_err(|_| Refusal(422, "Invalid"))?;
        return Ok(object);
    }
    // Whoever applies is the only writer of the spec.
    if is_apply {
        object["spec"].take();
    }
    json_patch::merge(&mut object, &call.body);
    Ok(object)
}

/// Drops nulls, and fills in the schema's defaults.
fn complete(value: &mut Value, schema: &Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| complete(item, &schema["items"])),
        Value::Object(members) => {
            members.retain(|_, member| !member.is_null());
            for (name, property) in schema["properties"].as_object().into_iter().flatten() {
                if let Some(default) = property.get("default") {
                    members.entry(name).or_insert_with(|| default.clone());
                }
            }
            members
                .iter_mut()
                .for_each(|(name, member)| complete(member, &schema["properties"][name]));
        }
        _ => {}
    }
}

fn line(change: &str, object: Value) -> Bytes {
    format!("{}\n", json!({"type": change, "object": object})).into()
}

fn now() -> Value {
    Timestamp::now().strftime("%Y-%m-%dT%H:%M:%SZ").to_string().into()
}
