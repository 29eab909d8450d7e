//! An object as it is read from the API server. Managed fields, half of its text, are passed over.

use crate::registry::catalog;
use ferrule_api::{OwnKind, envelope::ProviderConfigKind, grant::GrantSpec};
use ferrule_core::{
    Key, Metadata, Object, ProviderConfig, Registered, cache::Grant, output::Output,
};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{OwnerReference, Time};
use kube::{
    Resource,
    api::{ApiResource, DynamicObject, ObjectMeta},
    core::DynamicResourceScope,
};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use std::{borrow::Cow, collections::BTreeMap};

#[derive(Clone, Debug, Deserialize)]
pub struct Trimmed {
    #[serde(deserialize_with = "used_metadata")]
    pub metadata: ObjectMeta,
    #[serde(default)]
    pub spec: Value,
    #[serde(default)]
    pub status: Value,
}

pub fn object(registered: &'static Registered, object: impl Into<Trimmed>) -> Object {
    let Trimmed { metadata, spec, status } = object.into();
    Object::new(registered, plain(metadata), spec, status)
}

pub fn config(kind: ProviderConfigKind, object: DynamicObject) -> ProviderConfig {
    ProviderConfig::new(kind, plain(object.metadata), &object.data["spec"], &object.data["status"])
}

pub fn output(object: impl Into<Trimmed>) -> Output {
    let Trimmed { metadata, spec, status } = object.into();
    Output::new(catalog(), plain(metadata), &spec, &status)
}

/// One that cannot be read grants nothing.
pub fn grant(object: impl Into<Trimmed>) -> (Key, Option<Grant>) {
    let Trimmed { metadata, spec, .. } = object.into();
    let Metadata { namespace, name, .. } = plain(metadata);
    let key = Key { kind: OwnKind::Grant.name(), namespace, name };
    let spec = GrantSpec::deserialize(spec).ok();
    (key.clone(), spec.map(|spec| Grant::new(key, spec, catalog())))
}

fn plain(metadata: ObjectMeta) -> Metadata {
    let mut owners = metadata.owner_references.into_iter().flatten();
    Metadata {
        controller: owners.find(|owner| owner.controller == Some(true)).map(|owner| owner.uid),
        namespace: metadata.namespace.unwrap_or_default(),
        name: metadata.name.unwrap_or_default(),
        uid: metadata.uid.unwrap_or_default(),
        resource_version: metadata.resource_version.unwrap_or_default(),
        generation: metadata.generation.unwrap_or_default(),
        created: metadata.creation_timestamp.map(|time| time.0).unwrap_or_default(),
        deleted: metadata.deletion_timestamp.map(|time| time.0),
        labels: metadata.labels.unwrap_or_default(),
        annotations: metadata.annotations.unwrap_or_default(),
        finalizers: metadata.finalizers.unwrap_or_default(),
    }
}

fn used_metadata<'de, D: Deserializer<'de>>(input: D) -> Result<ObjectMeta, D::Error> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Used {
        name: Option<String>,
        namespace: Option<String>,
        uid: Option<String>,
        resource_version: Option<String>,
        generation: Option<i64>,
        creation_timestamp: Option<Time>,
        deletion_timestamp: Option<Time>,
        labels: Option<BTreeMap<String, String>>,
        annotations: Option<BTreeMap<String, String>>,
        finalizers: Option<Vec<String>>,
        owner_references: Option<Vec<OwnerReference>>,
    }
    let used = Used::deserialize(input)?;
    Ok(ObjectMeta {
        name: used.name,
        namespace: used.namespace,
        uid: used.uid,
        resource_version: used.resource_version,
        generation: used.generation,
        creation_timestamp: used.creation_timestamp,
        deletion_timestamp: used.deletion_timestamp,
        labels: used.labels,
        annotations: used.annotations,
        finalizers: used.finalizers,
        owner_references: used.owner_references,
        ..ObjectMeta::default()
    })
}

impl From<DynamicObject> for Trimmed {
    fn from(DynamicObject { metadata, mut data, .. }: DynamicObject) -> Self {
        let mut take = |part| data.get_mut(part).map(Value::take).unwrap_or_default();
        Self { metadata, spec: take("spec"), status: take("status") }
    }
}

impl Resource for Trimmed {
    type DynamicType = ApiResource;
    type Scope = DynamicResourceScope;

    fn kind(resource: &ApiResource) -> Cow<'_, str> {
        DynamicObject::kind(resource)
    }

    fn group(resource: &ApiResource) -> Cow<'_, str> {
        DynamicObject::group(resource)
    }

    fn version(resource: &ApiResource) -> Cow<'_, str> {
        DynamicObject::version(resource)
    }

    fn plural(resource: &ApiResource) -> Cow<'_, str> {
        DynamicObject::plural(resource)
    }

    fn meta(&self) -> &ObjectMeta {
        &self.metadata
    }

    fn meta_mut(&mut self) -> &mut ObjectMeta {
        &mut self.metadata
    }
}
