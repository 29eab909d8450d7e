//! Compares an installed CRD with this binary's.
//!
//! The API server drops a field that its CRD lacks, which would read as "removed from the spec". This
//! binary drops from status what it does not know. So the two must have the same fields.

use super::Problem;
use crate::{registry, shard::Shard};
use ferrule_api::{OwnKind, crd};
use ferrule_core::Registered;
use jiff::Timestamp;
use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use kube::api::{Api, ApiResource, DynamicObject, ListParams};
use serde_json::Value;
use std::collections::BTreeMap;

pub const INSTALL: &str =
    "Run `helm upgrade` with this version's chart, or `ferrule crds --install`";
const MAX_NAMED: usize = 3;

/// A kind and its CRD.
#[derive(Clone)]
pub struct Definition {
    /// Such as `events.Rule` or `ProviderConfig`.
    pub kind: &'static str,
    pub name: String,
}

impl Definition {
    pub fn of_kind(registered: &'static Registered) -> Self {
        Self { kind: &registered.id, name: registered.crd_name() }
    }

    pub fn of_own(kind: OwnKind) -> Self {
        Self { kind: kind.name(), name: kind.crd_name() }
    }

    pub fn needed_by(shard: &Shard, installed: &[&'static Registered]) -> Vec<Self> {
        let own = OwnKind::ALL.into_iter().map(Self::of_own);
        own.chain(shard.kinds(installed).into_iter().map(Self::of_kind)).collect()
    }

    pub fn own(&self) -> Value {
        registry::crd(&self.name).expect("each kind has a generated CRD")
    }
}

pub async fn installed(kube: &kube::Client, name: &str) -> kube::Result<Option<Value>> {
    let resource = ApiResource::erase::<CustomResourceDefinition>(&());
    // A list, which the operator may make for its watch anyway.
    let by_name = ListParams::default().fields(&format!("metadata.name={name}"));
    let mut found = registry::api::<DynamicObject>(kube, &resource, None).list(&by_name).await?;
    Ok(found.items.pop().map(|object| object.data))
}

/// Why objects that are stored under `installed` could lose a field.
pub fn mismatch(name: &str, installed: &Value, own: &Value) -> Option<Problem> {
    let problem = |what: String, remedy: &str| {
        Some(Problem { what: format!("The CRD {name} {what}"), remedy: remedy.to_owned() })
    };
    let upgrade = "Upgrade the operator. Installing its older CRD would drop stored values";
    let version = crd::version(installed);
    if version["served"] != true || version["storage"] != true {
        return problem(format!("does not serve and store {}", ferrule_api::VERSION), upgrade);
    }
    let has_status = |version: &Value| !version["subresources"]["status"].is_null();
    if !has_status(version) && has_status(crd::version(own)) {
        return problem("has no status subresource".into(), INSTALL);
    }
    let (theirs, ours) = (crd::fields(installed), crd::fields(own));
    let is_retyped = |at: &&String| {
        theirs.get(*at).is_some_and(|schema| crd::type_of(schema) != crd::type_of(ours[*at]))
    };
    let retyped = named(ours.keys().filter(is_retyped));
    match (retyped, fields_only_in(installed, own), fields_only_in(own, installed)) {
        (Some(retyped), ..) => problem(
            format!("has another type than this operator for {retyped}"),
            "Use the operator and the CRDs of one release",
        ),
        (_, Some(unknown), _) => {
            problem(format!("is newer than this operator, which does not know {unknown}"), upgrade)
        }
        (.., Some(lacking)) => {
            problem(format!("is older than this operator, and lacks {lacking}"), INSTALL)
        }
        _ => None,
    }
}

pub fn fields_only_in(crd: &Value, other: &Value) -> Option<String> {
    let others = crd::fields(other);
    named(crd::fields(crd).keys().filter(|at| !others.contains_key(*at)))
}

fn named<'a>(paths: impl Iterator<Item = &'a String>) -> Option<String> {
    let paths = crd::outermost(paths.map(String::as_str));
    let (shown, rest) = paths.split_at(paths.len().min(MAX_NAMED));
    match rest.len() {
        _ if shown.is_empty() => None,
        0 => Some(shown.join(", ")),
        more => Some(format!("{} and {more} more", shown.join(", "))),
    }
}

/// Whether two CRDs with the same fields also admit the same values.
pub fn validates_alike(installed: &Value, own: &Value) -> bool {
    let limits = |crd| {
        let mut keywords = BTreeMap::new();
        for (at, schema) in crd::fields(crd) {
            for (keyword, value) in crd::keywords(schema) {
                // The API server keeps bounds as floats, and leaves out an empty list.
                let value = value.as_f64().map_or_else(|| value.clone(), Value::from);
                keywords.insert((at.clone(), keyword), value);
            }
        }
        keywords.retain(|_, value| value.as_array().is_none_or(|items| !items.is_empty()));
        keywords
    };
    limits(installed) == limits(own)
}

/// Whether an object that was deleted then goes with its CRD: that is being deleted, is gone, or was
/// removed by force and has been installed again.
pub async fn takes_its_objects(
    kube: &kube::Client,
    name: &str,
    deleted: Timestamp,
) -> kube::Result<bool> {
    let by_name = ListParams::default().fields(&format!("metadata.name={name}"));
    let found = Api::<CustomResourceDefinition>::all(kube.clone()).list_metadata(&by_name).await?;
    Ok(found.items.first().map(|crd| &crd.metadata).is_none_or(|crd| {
        crd.deletion_timestamp.is_some()
            || crd.creation_timestamp.as_ref().is_some_and(|created| created.0 > deleted)
    }))
}
