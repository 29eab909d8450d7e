//! An object as the cache keeps it: what scans ask about, and the rest as text.
//!
//! Parsed, an object takes five times the memory, since each small JSON map is a whole tree node.

use super::links::{self, Links};
use crate::{
    ConfigKey, EXTERNAL_NAME, Key, Object, RECORD, Registered,
    deletion::Facts,
    record::Record,
    resolve::{self, Dependency},
};
use ferrule_api::envelope::{Condition, DeletionPolicy};
use jiff::Timestamp;
use serde::Serialize;
use std::{collections::BTreeMap, sync::Arc};

pub struct Cached {
    pub key: Arc<Key>,
    pub registered: &'static Registered,
    pub created: Timestamp,
    pub labels: BTreeMap<String, String>,
    pub is_deleting: bool,
    deleted: Option<Timestamp>,
    pub deletion: Facts,
    pub holds_resource: bool,
    /// Its status says that deleting it would keep its resource.
    pub shows_kept: bool,
    /// It has decided so for a resource that it is letting go.
    pub is_kept: bool,
    pub has_kept_users: bool,
    /// It still has a resource that it has replaced.
    pub is_replacing: bool,
    pub controller: Option<Box<str>>,
    annotation_room: u32,
    pub(super) links: Links,
    /// A reconcile has reported on it.
    pub has_status: bool,
    pub is_synced: bool,
    /// Its resource's tags can show which cluster holds those of its provider config.
    pub is_ownership_probe: bool,
    pub standing: Standing,
    /// The cluster that wrote its record, if it has one.
    pub recorded_in: Box<str>,
    /// As [`condition_labels`] writes them.
    pub conditions: Box<str>,
    /// In order.
    pub dependencies: Box<[Dependency]>,
    pub(super) uid: Box<str>,
    resource_version: Box<str>,
    generation: i64,
    is_forecast: bool,
    annotations_and_finalizers: Box<str>,
    spec: Result<Box<str>, String>,
    status: Box<str>,
}

/// What an operator that has just started can tell from the object alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Edited,
    Unsettled,
    /// It was in sync when it was last looked at.
    Settled,
}

impl Cached {
    pub fn new(key: Arc<Key>, object: &Object) -> Self {
        let (kind, record) = (&object.registered.kind, object.record().unwrap_or_default());
        let config = object
            .spec
            .as_ref()
            .ok()
            .map(|spec| ConfigKey::of(&spec.provider_config_ref, &key.namespace).stored_name());
        let is_holder = object.status.record.is_some()
            && record.resource.is_some()
            && config.as_ref() == Some(&record.config);
        Self {
            key,
            registered: object.registered,
            created: object.created,
            labels: object.labels.clone(),
            is_deleting: object.is_deleting,
            deleted: object.deleted,
            deletion: Facts::of(object, &record),
            holds_resource: record.holds_resource(),
            shows_kept: object.status.deletion_policy == Some(DeletionPolicy::Orphan),
            is_kept: object.is_deleting && record.is_kept
                || record.replaced.as_ref().is_some_and(|old| old.record.is_kept),
            is_replacing: record.replaced.is_some(),
            controller: object.controller.as_deref().map(Into::into),
            annotation_room: object.annotation_room as u32,
            has_kept_users: !record.kept_users.is_empty(),
            links: Links::of(object, &record),
            has_status: object.status.observed_generation >= 0,
            is_synced: object.status.is("Synced"),
            is_ownership_probe: kind.tagged && is_holder && !object.is_paused(),
            standing: standing(object, &record),
            recorded_in: record.cluster.as_str().into(),
            conditions: condition_labels(&object.status.conditions).into(),
            dependencies: resolve::scan(object, &record).into_iter().collect(),
            uid: object.uid.as_str().into(),
            resource_version: object.resource_version.as_str().into(),
            generation: object.generation,
            is_forecast: object.is_forecast,
            annotations_and_finalizers: text(&(&object.annotations, &object.finalizers)),
            spec: object.spec.as_ref().map(text).map_err(String::clone),
            status: text(&object.status),
        }
    }

    pub fn open(&self) -> Object {
        let (annotations, finalizers) =
            serde_json::from_str(&self.annotations_and_finalizers).expect("its own text");
        // Only a file can nest deeper than the parser goes, and a file has no status.
        let parse = |spec: &str| serde_json::from_str(spec).map_err(|error| error.to_string());
        Object {
            annotation_room: self.annotation_room as usize,
            key: (*self.key).clone(),
            registered: self.registered,
            uid: self.uid.to_string(),
            resource_version: self.resource_version.to_string(),
            generation: self.generation,
            created: self.created,
            is_deleting: self.is_deleting,
            deleted: self.deleted,
            labels: self.labels.clone(),
            annotations,
            finalizers,
            controller: self.controller.as_deref().map(Into::into),
            spec: self.spec.as_deref().map_err(String::clone).and_then(parse),
            status: serde_json::from_str(&self.status).unwrap_or_default(),
            is_forecast: self.is_forecast,
        }
    }

    pub fn depends_on(&self, dependency: &Dependency) -> bool {
        self.dependencies.binary_search(dependency).is_ok()
    }

    /// Whether its spec or its resource has this id of a resource of that kind.
    pub fn uses_id(&self, kind: &str, id: &str) -> bool {
        self.links.used.binary_search(&links::id(&self.key.namespace, kind, id)).is_ok()
    }

    /// Whether `other` is this version of the object, or an earlier one.
    pub(super) fn is_as_recent_as(&self, other: &Object) -> bool {
        let [own, others] =
            [&*self.resource_version, &other.resource_version].map(str::parse::<u128>);
        *self.uid == other.uid && own.is_ok_and(|own| others.is_ok_and(|others| own >= others))
    }
}

fn text(value: &impl Serialize) -> Box<str> {
    // A copy of the exact size, since shrinking the buffer would leave a hole in the heap.
    serde_json::to_string(value).expect("JSON can be written").as_str().into()
}

fn standing(object: &Object, record: &Record) -> Standing {
    let status = &object.status;
    if object.is_deleting || (0..object.generation).contains(&status.observed_generation) {
        return Standing::Edited;
    }
    let is_protected = !record.may_hold_resource()
        || object.has_finalizer() && object.annotation(RECORD).is_some() && status.record.is_some();
    let has_token =
        !object.registered.kind.connection.derived.is_empty() && record.connection_secret.is_some();
    // A restore starts the generations again, and an annotation has none.
    let held_as = record.resource.as_ref().and_then(|held| held.external.as_deref());
    let is_current = status.observed_generation == object.generation
        && object.annotation(EXTERNAL_NAME).is_none_or(|name| held_as == Some(name));
    match status.is("Synced") && is_current && is_protected && !has_token && !object.is_paused() {
        true => Standing::Settled,
        false => Standing::Unsettled,
    }
}

/// A line for each, with its type, status and reason.
fn condition_labels(conditions: &[Condition]) -> String {
    let words = conditions.iter().flat_map(|condition| {
        [
            label_value(&condition.r#type),
            " ",
            label_value(&condition.status),
            " ",
            label_value(&condition.reason),
            "\n",
        ]
    });
    words.collect()
}

/// Others can write a status too, and the encoder does not escape.
pub fn label_value(text: &str) -> &str {
    let is_plain = text.len() <= 64 && text.chars().all(|letter| letter.is_ascii_alphanumeric());
    if is_plain { text } else { "Other" }
}
