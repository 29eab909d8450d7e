//! What a resource uses by id, without a reference to the other's object.
//!
//! Ids are kept as hashes. Two that collide only keep a resource that could have gone.

use crate::{
    Object,
    plan::{policy, view},
    record::Record,
};
use ferrule_api::descriptor::{Compare, Type};
use serde_json::Value;
use std::collections::BTreeSet;

#[derive(Default, PartialEq)]
pub struct Links {
    /// By which others may name it.
    pub own: Box<[u64]>,
    pub used: Box<[u64]>,
    /// The kind with whose resource AWS deletes this one, which therefore cannot keep it.
    pub goes_with: Option<&'static str>,
}

/// An ARN means the same whatever kind a field takes.
pub fn id(namespace: &str, kind: &str, text: &str) -> u64 {
    crate::hash((namespace, if text.starts_with("arn:") { "" } else { kind }, text))
}

impl Links {
    /// What AWS reports counts too, since a spec may leave out what a resource uses.
    pub fn of(object: &Object, record: &Record) -> Self {
        let (namespace, registered) = (&object.key.namespace, object.registered);
        let observed = object.status.at_provider.as_ref().unwrap_or(&Value::Null);
        let (spec, hooks) = (&registered.kind.spec, registered.hooks);
        let mut named = ids_in(spec, &view::project(spec, observed));
        named.extend(object.spec.iter().flat_map(|own| ids_in(spec, &own.for_provider)));
        let named = named.iter().chain(&record.unshown_ids);
        let mut used = Vec::from_iter(named.map(|(kind, text)| id(namespace, kind, text)));
        // A part's external name may be its parent's ARN.
        let names = [observed["arn"].as_str(), object.status.external_name.as_deref()];
        let names = names.into_iter().flatten().map(|name| id(namespace, &registered.id, name));
        let is_parents = |name: &u64| registered.kind.part_of.is_some() && used.contains(name);
        let mut own: Vec<_> = names.filter(|name| !is_parents(name)).collect();
        used.extend(hooks.needs(observed).iter().map(|text| id(namespace, "", text)));
        own.extend(hooks.provides(observed).iter().map(|text| id(namespace, "", text)));
        let [own, used] = [own, used].map(|mut ids| {
            ids.sort_unstable();
            ids.dedup();
            ids.as_slice().into()
        });
        Self { own, used, goes_with: hooks.goes_with(observed) }
    }
}

/// Each after a kind that it may be of, or "" for any. `values` are in the shape of the spec.
pub fn ids_in(object: &Type, values: &Value) -> BTreeSet<(String, String)> {
    let mut used = BTreeSet::new();
    for field in object.fields() {
        let value = &values[&field.name];
        for value in value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice) {
            match (value, &field.reference) {
                (Value::Object(_), _) => used.extend(ids_in(&field.ty, value)),
                (Value::String(text), Some(reference)) => {
                    let kinds = reference.kinds.iter().map(String::as_str).chain([""]);
                    used.extend(kinds.map(|kind| (kind.into(), text.clone())));
                }
                // Other ARNs in a policy only grant access, which must stay easy to take away.
                (Value::String(text), None) if field.compare == Compare::Policy => {
                    let providers = policy::identity_providers(text);
                    used.extend(providers.into_iter().map(|arn| (String::new(), arn)));
                }
                _ => {}
            }
        }
    }
    used
}
