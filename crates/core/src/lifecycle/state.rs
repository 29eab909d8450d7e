//! What one reconcile knows of its object, and has concluded.

use super::{EffectivePolicy, ObjectState, Readiness};
use crate::{
    AwsError, Blocked, Digester, Location, Object, RECORD, Reason, Retry, TAGS_NOT_WRITABLE,
    cache::{Cache, Sighting},
    feed::Change,
    ownership::{Holder, owner_tag, replaced_owner_tag},
    record::{Record, Tenure, is_recent},
    resolve::{Dependency, dependencies},
    shorten,
};
use ferrule_api::{
    descriptor::{ErrorClass, Kind},
    envelope::Status,
};
use jiff::Timestamp;
use serde_json::Value;
use std::{sync::Arc, time::Duration};

/// Leaves room for the request id in an Event.
const MAX_AWS_MESSAGE: usize = 768;

/// Who is reconciling.
#[derive(Clone)]
pub struct Operator {
    pub installation: String,
    pub holder: Holder,
    pub digester: Digester,
    /// In place of each kind's own.
    pub grace_period: Option<Duration>,
}

/// How far a decision looks ahead.
#[derive(Clone, Copy, PartialEq)]
pub enum Horizon {
    /// To what can be done now.
    Now,
    /// Past every wait that ends by itself, as a plan must.
    Settled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Severity {
    Normal,
    Warning,
}

pub struct Event {
    pub severity: Severity,
    pub reason: Reason,
    pub message: String,
}

impl Event {
    pub fn normal(reason: Reason, message: impl Into<String>) -> Self {
        Self { severity: Severity::Normal, reason, message: message.into() }
    }

    pub fn warning(reason: Reason, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, reason, message: message.into() }
    }
}

pub struct State<'a> {
    pub operator: &'a Operator,
    pub cache: &'a Cache,
    /// The version that the reconcile acts on.
    pub object: &'a Object,
    pub kind: &'static Kind,
    pub memory: &'a mut ObjectState,
    pub horizon: Horizon,
    pub now: Timestamp,
    /// Keyed for this object alone.
    pub digester: Digester,
    pub policy: EffectivePolicy,
    /// This cluster, with the epoch that the provider config gives it.
    pub holder: Holder,
    /// Where the calls go. It is empty until the reconcile has connected.
    pub location: Location,
    pub record: Record,
    /// The object's own record, while `record` is that of the resource which it has replaced.
    pub set_aside: Option<Record>,
    /// For a kind of Cloud Control: the spec's values, if all are known. Every patch needs the write-only ones.
    pub resolved: Option<Value>,
    pub status: Status,
    pub readiness: Readiness,
    /// Additions to the message of a Synced object.
    pub notes: Vec<String>,
    /// What the last decision has to announce.
    pub events: Vec<Event>,
    /// The last decision found the resource usable, so its connection details can be published.
    pub is_usable: bool,
    /// The reconcile has found a resource that it had no record of.
    pub is_new_hold: bool,
    /// It only repeats what AWS answered to an earlier one.
    pub is_repeat: bool,
    /// The call that the change feed has lately shown for the resource.
    pub change: Option<Change>,
}

impl<'a> State<'a> {
    pub fn new(
        operator: &'a Operator,
        cache: &'a Cache,
        object: &'a Object,
        memory: &'a mut ObjectState,
        now: Timestamp,
    ) -> Self {
        Self {
            operator,
            cache,
            object,
            kind: &object.registered.kind,
            memory,
            horizon: Horizon::Now,
            now,
            digester: operator.digester.scoped(&object.key.digest_scope()),
            policy: EffectivePolicy::default(),
            holder: operator.holder.clone(),
            location: Location::default(),
            record: Record::default(),
            set_aside: None,
            resolved: None,
            status: object.status.clone(),
            readiness: Readiness::AsBefore,
            notes: Vec::new(),
            events: Vec::new(),
            is_usable: false,
            is_new_hold: false,
            is_repeat: false,
            change: None,
        }
    }

    /// A record that another cluster wrote, or a copy without this operator's seal, is only a hint.
    pub fn load_record(&mut self) -> Result<(), Blocked> {
        let unreadable =
            |cause| Retry::Stalled.because(Reason::InvalidSpec, format!("cannot read {cause}"));
        let (record, here) = (self.object.record().map_err(unreadable)?, &self.holder.cluster);
        let is_genuine =
            self.object.status.record.is_some() || record.seal == self.seal_of(&record);
        let is_own = is_genuine && (record.cluster == *here || record.cluster.is_empty());
        let record = if is_own { record } else { record.into_hint() };
        let requested = self.object.request();
        self.record = Record { cluster: here.clone(), seal: String::new(), requested, ..record };
        self.take_digest_scope();
        Ok(())
    }

    pub(super) fn take_digest_scope(&mut self) {
        if let Some(scope) = &self.record.digest_scope {
            self.digester = self.operator.digester.scoped(scope);
        }
    }

    pub fn seal_of(&self, record: &Record) -> String {
        self.operator
            .digester
            .scoped(&self.object.key.digest_scope())
            .digest(RECORD, &record.claims())
    }

    pub fn owner(&self) -> String {
        let tag = if self.set_aside.is_some() { replaced_owner_tag } else { owner_tag };
        tag(&self.operator.installation, &self.object.key)
    }

    /// What follows a sentence about drift, where the change feed has said who caused it.
    pub fn blame(&self) -> String {
        self.change.as_ref().map(Change::describe).unwrap_or_default()
    }

    pub fn looks_ahead(&self) -> bool {
        self.horizon == Horizon::Settled
    }

    pub fn redact(&self, text: &str) -> String {
        self.memory.recent_secrets.redact(text)
    }

    pub fn grace(&self) -> Duration {
        self.operator.grace_period.unwrap_or(Duration::from_secs(self.kind.grace_seconds))
    }

    /// Whether AWS may still deny a write that was made then.
    pub fn is_within_grace(&self, then: Timestamp) -> bool {
        is_recent(then, self.grace(), self.now)
    }

    /// The other objects that this one refers to, as far as it may.
    pub fn targets(&self) -> Vec<Arc<Object>> {
        self.targets_of(self.object)
    }

    pub fn targets_of(&self, object: &Object) -> Vec<Arc<Object>> {
        let all = dependencies(object);
        let others = all.iter().filter_map(Dependency::object).filter(|key| **key != object.key);
        let open = |key| match self.cache.sight(&object.key.namespace, key) {
            Sighting::Found(target) => Some(Arc::new(target.open())),
            _ => None,
        };
        others.filter_map(open).collect()
    }

    pub fn aws_failure(&mut self, mut error: AwsError) -> Blocked {
        error.message = shorten(&self.redact(&error.message), MAX_AWS_MESSAGE);
        let grace = self.grace();
        let (retry, reason) = match error.class {
            _ if error.code.as_deref() == Some(TAGS_NOT_WRITABLE) => {
                (Retry::Refused, Reason::ChangeRefused)
            }
            ErrorClass::Busy => (Retry::Busy, self.activity()),
            ErrorClass::Throttled | ErrorClass::Transient => (Retry::Failing, Reason::AwsError),
            // A read's "absent" is an answer. Here it is about something that a write names.
            ErrorClass::Absent | ErrorClass::Propagating
                if self.memory.backoff.may_be_propagating(grace, self.now) =>
            {
                (Retry::Failing, Reason::AwsError)
            }
            _ => (Retry::Refused, Reason::AwsError),
        };
        retry.because(reason, error.to_string())
    }

    /// The reason for work in progress.
    pub fn activity(&self) -> Reason {
        let is_new =
            self.record.is_half_built() || self.kind.create.is_none() && !self.record.was_ready();
        match !is_new && self.status.at_provider.is_some() {
            _ if self.object.is_deleting => Reason::Deleting,
            _ if self.record.tenure() == Some(Tenure::Claiming) => Reason::Adopting,
            false if self.is_new_hold && self.kind.create.is_some() => Reason::Adopting,
            true => Reason::Updating,
            false => Reason::Creating,
        }
    }

    pub fn wait_for_aws(&self, message: impl Into<String>) -> Blocked {
        Retry::Busy.because(self.activity(), message)
    }
}
