//! A managed object as the runtime keeps it.

use crate::{
    Blocked, Key, Reason, Registered, Retry, Trigger, hooks::Neighbour, manifest::names::dns_label,
    record::Record,
};
use ferrule_api::{
    descriptor::TAGS,
    envelope::{Condition, Spec, Status},
};
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;
use std::{collections::BTreeMap, time::Duration};

pub const FINALIZER: &str = "ferrule.dev/finalizer";
/// The API server allows 256 KiB, of which some is kept for the seal.
const ANNOTATION_BYTES: usize = 255 << 10;

pub const RECORD: &str = "ferrule.dev/record";
pub const PAUSED: &str = "ferrule.dev/paused";
pub const EXTERNAL_NAME: &str = "ferrule.dev/external-name";
pub const RECREATE: &str = "ferrule.dev/recreate";
pub const MOVED_FROM: &str = "ferrule.dev/moved-from";
pub const RESET_CREDENTIALS: &str = "ferrule.dev/reset-credentials";
pub const POLL_INTERVAL: &str = "ferrule.dev/poll-interval";
pub const RECONCILE: &str = "ferrule.dev/reconcile";

const LONGEST_POLL_INTERVAL: Duration = Duration::from_hours(30 * 24);

/// The part of Kubernetes' metadata that Ferrule uses.
#[derive(Default)]
pub struct Metadata {
    pub namespace: String,
    pub name: String,
    pub uid: String,
    pub resource_version: String,
    pub generation: i64,
    pub created: Timestamp,
    pub deleted: Option<Timestamp>,
    pub labels: BTreeMap<String, String>,
    pub annotations: BTreeMap<String, String>,
    pub finalizers: Vec<String>,
    /// The UID of the owner that is its controller.
    pub controller: Option<String>,
}

#[derive(Clone)]
pub struct Object {
    pub key: Key,
    pub registered: &'static Registered,
    pub uid: String,
    pub resource_version: String,
    pub generation: i64,
    pub created: Timestamp,
    pub is_deleting: bool,
    pub deleted: Option<Timestamp>,
    pub labels: BTreeMap<String, String>,
    /// Ferrule's own only.
    pub annotations: BTreeMap<String, String>,
    /// How many bytes the other annotations leave for the record.
    pub annotation_room: usize,
    pub finalizers: Vec<String>,
    pub controller: Option<String>,
    /// A spec that does not parse is that object's problem alone.
    pub spec: Result<Spec, String>,
    pub status: Status,
    /// Only in a plan: what its `atProvider` lacks is known after apply.
    pub is_forecast: bool,
}

impl Object {
    pub fn new(
        registered: &'static Registered,
        metadata: Metadata,
        spec: Value,
        status: Value,
    ) -> Self {
        let mut annotations = metadata.annotations;
        let others = annotations.iter().filter(|(key, _)| *key != RECORD);
        let taken: usize = others.map(|(key, value)| key.len() + value.len()).sum();
        annotations.retain(|key, _| key.starts_with("ferrule.dev/"));
        let unreadable = |_| Status { record: status.get("record").cloned(), ..Status::default() };
        Self {
            key: Key { kind: &registered.id, namespace: metadata.namespace, name: metadata.name },
            registered,
            uid: metadata.uid,
            resource_version: metadata.resource_version,
            generation: metadata.generation,
            created: metadata.created,
            is_deleting: metadata.deleted.is_some(),
            deleted: metadata.deleted,
            labels: metadata.labels,
            annotations,
            annotation_room: ANNOTATION_BYTES.saturating_sub(taken),
            finalizers: metadata.finalizers,
            controller: metadata.controller,
            spec: Spec::deserialize(spec).map_err(|error| error.to_string()),
            status: Status::deserialize(&status).unwrap_or_else(unreadable),
            is_forecast: false,
        }
    }

    pub fn valid_spec(&self) -> Result<&Spec, Blocked> {
        let invalid = |cause| Retry::Stalled.because(Reason::InvalidSpec, format!("spec: {cause}"));
        self.spec.as_ref().map_err(invalid)
    }

    pub fn annotation(&self, key: &str) -> Option<&str> {
        self.annotations.get(key).map(String::as_str)
    }

    pub fn has_finalizer(&self) -> bool {
        self.finalizers.iter().any(|finalizer| finalizer == FINALIZER)
    }

    pub fn is_paused(&self) -> bool {
        self.annotation(PAUSED).is_some_and(|value| value.trim().eq_ignore_ascii_case("true"))
    }

    /// In a plan, what its dependants are to take it for.
    pub fn set_ready(&mut self, is_ready: bool) {
        let ready = Condition {
            r#type: "Ready".into(),
            status: if is_ready { "True" } else { "False" }.into(),
            reason: Reason::Available.to_string(),
            message: String::new(),
            observed_generation: self.generation,
            last_transition_time: String::new(),
        };
        self.status.conditions = vec![ready];
        self.status.pending_changes.clear();
    }

    pub fn as_neighbour(&self) -> Neighbour<'_> {
        let (key, spec, status) = (&self.key, self.spec.as_ref().ok(), &self.status);
        Neighbour { key, spec, status, is_paused: self.is_paused(), is_deleting: self.is_deleting }
    }

    /// The annotations that users write.
    pub fn instructions(&self) -> [Option<&str>; 5] {
        [PAUSED, EXTERNAL_NAME, RECREATE, MOVED_FROM, RESET_CREDENTIALS]
            .map(|key| self.annotation(key))
    }

    /// What its own annotation asks for.
    pub fn poll_interval(&self) -> Result<Option<Duration>, String> {
        let Some(text) = self.annotation(POLL_INTERVAL) else { return Ok(None) };
        let interval = humantime::parse_duration(text.trim()).ok();
        let interval = interval.filter(|one| !one.is_zero() && *one <= LONGEST_POLL_INTERVAL);
        interval.map(Some).ok_or_else(|| {
            format!(
                "the annotation {POLL_INTERVAL} must be a time of up to 30 days, such as 2m or 1h"
            )
        })
    }

    /// The value with which a person has last asked for a reconcile, as the record keeps it.
    pub fn request(&self) -> Option<String> {
        self.annotation(RECONCILE).map(|value| crate::shorten(value, 256))
    }

    /// The object whose resource this one is to take over. A kind that only adds items to another resource has none.
    pub fn moved_from(&self) -> Result<Option<Key>, String> {
        let Some(text) = self.annotation(MOVED_FROM).map(str::trim) else { return Ok(None) };
        let (namespace, name) = text.split_once('/').unwrap_or((&self.key.namespace, text));
        let is_name = |text: &str| {
            text.split('.').all(|label| {
                !label.is_empty()
                    && label.chars().all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '-'))
            })
        };
        if dns_label(namespace).is_err() || !is_name(name) || name.len() > 253 {
            return Err(format!(
                "the annotation {MOVED_FROM} must name an object of the same kind, as name or namespace/name"
            ));
        }
        let key = Key::new(self.key.kind, namespace, name);
        Ok((key != self.key && self.registered.kind.create.is_some()).then_some(key))
    }

    /// Whether the deletion of its resource has begun.
    pub fn is_being_removed(&self) -> bool {
        self.is_deleting
            && self.status.condition("Ready").is_some_and(|ready| ready.reason == Reason::Deleting)
    }

    /// The record from status, or else from its copy, or else a new one.
    pub fn record(&self) -> Result<Record, String> {
        let owner = format!("{}/{}", self.key.namespace, self.key.name);
        let stored = match (&self.status.record, self.annotation(RECORD)) {
            (Some(record), _) => {
                Record::parse(record).map_err(|cause| format!("status.record: {cause}"))?
            }
            (None, Some(copy)) => (serde_json::from_str(copy).map_err(|error| error.to_string()))
                .and_then(|copy| Record::parse(&copy).map(Record::restored))
                .map_err(|cause| format!("the annotation {RECORD}: {cause}"))?,
            (None, None) => Record::default(),
        };
        Ok(if stored.object == owner { stored } else { Record::new(owner) })
    }

    /// How others' records and tags name its resource once that is kept.
    pub fn kept_name(&self) -> Option<String> {
        self.kept_name_by(&self.status)
    }

    /// Several objects can add items to one resource, so for those the name follows an `@`.
    pub fn kept_name_by(&self, status: &Status) -> Option<String> {
        let arn =
            status.at_provider.as_ref().and_then(|shown| self.registered.kind.usable_arn(shown));
        // A part's status forgets the resource once the parent's object is gone, and its record does not.
        let recorded = || {
            let held = self.record().ok()?.resource?;
            Some(self.registered.kind.identity.external_name(&held.identity).to_owned())
        };
        let id =
            arn.map(String::from).or_else(|| status.external_name.clone()).or_else(recorded)?;
        let name = format!("{}={id}", self.key.kind);
        Some(if self.registered.kind.create.is_some() {
            name
        } else {
            format!("{name}@{}", self.key.name)
        })
    }

    /// Whether anything changed that a reconcile acts on. Ferrule's own writes do not count.
    pub fn needs_reconcile_after(&self, old: &Self) -> bool {
        let kept = |object: &Self| {
            [
                object.has_finalizer(),
                object.annotations.contains_key(RECORD),
                object.status.record.is_some(),
            ]
        };
        let lost_something = kept(old).into_iter().zip(kept(self)).any(|(had, has)| had && !has);
        (&self.uid, self.generation, self.is_deleting)
            != (&old.uid, old.generation, old.is_deleting)
            || self.instructions() != old.instructions()
            || [POLL_INTERVAL, RECONCILE]
                .iter()
                .any(|key| self.annotation(key) != old.annotation(key))
            || self.controller != old.controller
            || lost_something
    }

    /// What it waits for, which those that wait for it in turn may report too.
    fn awaited(&self) -> Option<&str> {
        let synced = self.status.condition("Synced")?;
        (synced.reason == Reason::WaitingForReference).then_some(&synced.message)
    }

    /// What AWS reports, other than tags.
    fn settings(&self) -> impl Iterator<Item = (&String, &Value)> {
        let shown = self.status.at_provider.iter().filter_map(Value::as_object).flatten();
        shown.filter(|(name, _)| *name != TAGS)
    }

    /// What this change calls for in the objects that refer to it.
    pub fn effect_after(&self, old: &Self) -> Option<Trigger> {
        // A resource that was made again has lost its parts, even if it has the same ids.
        let since = |object: &Self| {
            let record = object.status.record.as_ref();
            record.map(|record| record["resource"]["since"].clone()).unwrap_or_default()
        };
        // The parts of a cluster read its version and its settings from AWS, and not from their specs.
        let kind = &self.registered.kind;
        let has_moved_on =
            kind.state.is_some() && kind.progress.is_some() && !self.settings().eq(old.settings());
        let is_other = has_moved_on
            || (self.is_deleting, self.is_forecast) != (old.is_deleting, old.is_forecast)
            || self.awaited() != old.awaited()
            || self.status.at_provider.is_some() != old.status.at_provider.is_some()
            || self.status.at_provider.is_some() && !self.is_forecast && since(self) != since(old)
            || ["Ready", "Stalled"].iter().any(|name| self.status.is(name) != old.status.is(name));
        let has_other_values = (&self.labels, &self.controller) != (&old.labels, &old.controller)
            || self.status.at_provider != old.status.at_provider
            || self.status.pending_changes.is_empty() != old.status.pending_changes.is_empty();
        is_other.then_some(Trigger::Change).or(has_other_values.then_some(Trigger::Inputs))
    }
}
