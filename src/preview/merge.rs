//! What an object in the cluster becomes when its manifest is applied.

use crate::object::{Object, RECORD};
use kube::api::DynamicObject;
use serde_json::{Value, json};

const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

/// What earlier applies have set, in the shape of the object. `None` if there was none.
pub fn applied_before(live: &DynamicObject) -> Option<Vec<Value>> {
    let annotation = live.metadata.annotations.as_ref().and_then(|all| all.get(LAST_APPLIED));
    let managers = live.metadata.managed_fields.iter().flatten();
    let applies = managers.filter(|manager| manager.operation.as_deref() == Some("Apply"));
    let owned =
        applies.filter_map(|manager| Some(without_prefixes(&manager.fields_v1.as_ref()?.0)));
    Some(Vec::from_iter(owned.chain(annotation.and_then(|text| text.parse().ok()))))
        .filter(|all| !all.is_empty())
}

fn without_prefixes(fields: &Value) -> Value {
    let members = fields.as_object().into_iter().flatten();
    members
        .filter_map(|(name, inside)| Some((name.strip_prefix("f:")?, without_prefixes(inside))))
        .collect()
}

/// What was set by other means than an apply stays. Without any earlier apply, the manifest is all.
pub fn applied(live: Option<&Object>, before: Option<&[Value]>, mut declared: Object) -> Object {
    let Some(live) = live else {
        return Object { generation: 1, is_deleting: false, ..declared };
    };
    if let Some(before) = before {
        let at =
            |pointer| Vec::from_iter(before.iter().filter_map(|applied| applied.pointer(pointer)));
        for (pointer, own, others) in [
            ("/metadata/labels", &mut declared.labels, &live.labels),
            ("/metadata/annotations", &mut declared.annotations, &live.annotations),
        ] {
            let before = at(pointer);
            for (key, value) in others
                .iter()
                .filter(|(key, _)| before.iter().all(|applied| applied.get(key).is_none()))
            {
                own.entry(key.clone()).or_insert_with(|| value.clone());
            }
        }
        if let (Ok(own), Ok(others)) = (&mut declared.spec, &live.spec) {
            keep(&mut own.for_provider, &others.for_provider, &at("/spec/forProvider"));
        }
    }
    declared
        .annotations
        .extend(live.annotation(RECORD).map(|copy| (RECORD.to_owned(), copy.to_owned())));
    Object {
        generation: live.generation + i64::from(live.spec != declared.spec),
        resource_version: String::new(),
        labels: declared.labels,
        annotations: declared.annotations,
        spec: declared.spec,
        ..live.clone()
    }
}

fn keep(declared: &mut Value, live: &Value, before: &[&Value]) {
    let Value::Object(own) = declared else { return };
    for (name, value) in live.as_object().into_iter().flatten() {
        let before: Vec<_> = before.iter().filter_map(|applied| applied.get(name)).collect();
        match own.get_mut(name) {
            Some(member) => keep(member, value, &before),
            None if before.is_empty() => _ = own.insert(name.clone(), json!(value)),
            None => {}
        }
    }
}
