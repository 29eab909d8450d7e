//! An object as the cache keeps it: what scans ask about, and the rest as compressed text.

use super::{
    Labels,
    dependants::Dependants,
    links::{self, Links},
    selection::label_number,
    texts::{Packed, Texts},
};
use crate::{
    ConfigKey, EXTERNAL_NAME, Key, Object, RECORD, Registered,
    deletion::Facts,
    feed::Names,
    hash,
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
    /// What [`resolve::selectable`] yields, with a zero byte after each key and each value.
    labels: Box<str>,
    pub is_deleting: bool,
    pub deletion: Facts,
    pub holds_resource: bool,
    /// Its status says that deleting it would keep its resource.
    pub shows_kept: bool,
    /// It has decided so for a resource that it is letting go.
    pub is_kept: bool,
    pub has_kept_users: bool,
    /// It still has a resource that it has replaced.
    pub is_replacing: bool,
    pub(super) links: Links,
    pub(super) names: Names,
    /// A reconcile has reported on it.
    pub has_status: bool,
    pub is_synced: bool,
    /// Its resource's tags can show which cluster holds those of its provider config.
    pub is_ownership_probe: bool,
    pub standing: Standing,
    /// The cluster that wrote its record, if it has one.
    pub recorded_in: Arc<String>,
    /// As [`condition_labels`] writes them.
    pub conditions: Arc<String>,
    /// In order.
    pub(super) dependencies: Box<[Arc<Dependency>]>,
    uid: u64,
    /// Zero where it is no number.
    resource_version: u64,
    /// A line each for the metadata, the spec and the status, and then the record's copy.
    text: Packed,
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
    pub(super) fn new(
        key: Arc<Key>,
        object: &Object,
        texts: &mut Texts,
        dependants: &mut Dependants,
    ) -> Self {
        let (kind, record) = (&object.registered.kind, object.record().unwrap_or_default());
        let config = object
            .spec
            .as_ref()
            .ok()
            .map(|spec| ConfigKey::of(&spec.provider_config_ref, &key.namespace).stored_name());
        let is_holder = object.status.record.is_some()
            && record.resource.is_some()
            && config.as_ref() == Some(&record.config);
        let (standing, labels) = (standing(object, &record), resolve::selectable(object));
        let labels = String::from_iter(labels.flat_map(|(key, value)| [key, "\0", value, "\0"]));
        let dependencies = resolve::scan(object, &record).into_iter();
        Self {
            text: texts.pack(key.kind, &text(object), standing == Standing::Settled),
            key,
            registered: object.registered,
            created: object.created,
            labels: labels.as_str().into(),
            is_deleting: object.is_deleting,
            deletion: Facts::of(object, &record),
            holds_resource: record.holds_resource(),
            shows_kept: object.status.deletion_policy == Some(DeletionPolicy::Orphan),
            is_kept: object.is_deleting && record.is_kept
                || record.replaced.as_ref().is_some_and(|old| old.record.is_kept),
            is_replacing: record.replaced.is_some(),
            names: Names::of(object, &record),
            has_kept_users: !record.kept_users.is_empty(),
            links: Links::of(object, &record),
            has_status: object.status.observed_generation >= 0,
            is_synced: object.status.is("Synced"),
            is_ownership_probe: kind.tagged && is_holder && !object.is_paused(),
            standing,
            recorded_in: texts.share(record.cluster),
            conditions: texts.share(condition_labels(&object.status.conditions)),
            dependencies: dependencies.map(|one| dependants.share(one)).collect(),
            uid: hash(&object.uid),
            resource_version: object.resource_version.parse().unwrap_or(0),
        }
    }

    pub fn open(&self) -> Object {
        let text = self.text.unpack();
        let mut lines = text.splitn(4, '\n');
        let [metadata, spec, status] = [(); 3].map(|()| lines.next().unwrap_or_default());
        let (own, others): (_, (BTreeMap<_, _>, _, _, _)) =
            serde_json::from_str(metadata).expect("its own text");
        let (uid, resource_version, generation, deleted, annotation_room, is_forecast) = own;
        let (mut annotations, labels, finalizers, controller) = others;
        annotations.extend(lines.next().map(|copy| (RECORD.to_owned(), copy.to_owned())));
        // Only a file can nest deeper than the parser goes, and a file has no status.
        let spec = serde_json::from_str(spec).unwrap_or_else(|error| Err(error.to_string()));
        Object {
            key: (*self.key).clone(),
            registered: self.registered,
            created: self.created,
            is_deleting: self.is_deleting,
            status: serde_json::from_str(status).unwrap_or_default(),
            uid,
            resource_version,
            generation,
            deleted,
            labels,
            annotations,
            annotation_room,
            finalizers,
            controller,
            spec,
            is_forecast,
        }
    }

    /// With its controller.
    pub(super) fn labels(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut texts = self.labels.split_terminator('\0');
        std::iter::from_fn(move || texts.next().zip(texts.next()))
    }

    pub(super) fn label(&self, wanted: &str) -> Option<&str> {
        self.labels().find(|(key, _)| *key == wanted).map(|(_, value)| value)
    }

    pub fn has_labels(&self, wanted: &Labels) -> bool {
        wanted.iter().all(|(key, value)| self.label(key) == Some(value))
    }

    /// For a selector with expressions.
    pub fn label_map(&self) -> Labels {
        let own = self.labels().filter(|(key, _)| !key.is_empty());
        own.map(|(key, value)| (key.to_owned(), value.to_owned())).collect()
    }

    pub(super) fn label_numbers(&self) -> Vec<u64> {
        let Key { kind, namespace, .. } = &*self.key;
        self.labels().map(|label| label_number(kind, namespace, label)).collect()
    }

    pub fn depends_on(&self, dependency: &Dependency) -> bool {
        self.dependencies.binary_search_by(|own| (**own).cmp(dependency)).is_ok()
    }

    /// The objects that it refers to.
    pub fn targets(&self) -> impl Iterator<Item = &Key> {
        self.dependencies.iter().filter_map(|dependency| dependency.object())
    }

    pub fn uses_secret(&self) -> bool {
        self.dependencies.iter().any(|dependency| dependency.is_secret())
    }

    pub fn config(&self) -> Option<&ConfigKey> {
        self.dependencies.iter().find_map(|dependency| match &**dependency {
            Dependency::ProviderConfig(key) => Some(key),
            _ => None,
        })
    }

    /// Whether its spec or its resource has this id of a resource of that kind.
    pub fn uses_id(&self, kind: &str, id: &str) -> bool {
        self.links.used.binary_search(&links::id(&self.key.namespace, kind, id)).is_ok()
    }

    pub(super) fn has_uid(&self, uid: &String) -> bool {
        self.uid == hash(uid)
    }

    /// Whether `other` is this version of the object, or an earlier one.
    pub(super) fn is_as_recent_as(&self, other: &Object) -> bool {
        let is_earlier = |version| (1..=self.resource_version).contains(&version);
        self.has_uid(&other.uid) && other.resource_version.parse().is_ok_and(is_earlier)
    }
}

/// The copy stays as it is, so that it shares its bytes with the record in the status.
fn text(object: &Object) -> String {
    fn line(value: &impl Serialize) -> String {
        serde_json::to_string(value).expect("JSON can be written")
    }
    let Object { uid, resource_version, generation, deleted, annotation_room, .. } = object;
    let own = (uid, resource_version, generation, deleted, annotation_room, object.is_forecast);
    let annotations = object.annotations.iter().filter(|(key, _)| *key != RECORD);
    let others =
        (BTreeMap::from_iter(annotations), &object.labels, &object.finalizers, &object.controller);
    let lines = [line(&(own, others)), line(&object.spec), line(&object.status)];
    let lines = lines.iter().map(String::as_str).chain(object.annotation(RECORD));
    Vec::from_iter(lines).join("\n")
}

fn standing(object: &Object, record: &Record) -> Standing {
    let status = &object.status;
    let is_asked = object.request().is_some_and(|asked| record.requested != Some(asked));
    if object.is_deleting
        || is_asked
        || (0..object.generation).contains(&status.observed_generation)
    {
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
