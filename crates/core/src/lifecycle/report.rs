//! Turns what a reconcile found into status and conditions.

use super::{Event, Severity, State};
use crate::{
    Blocked, Observation, Outcome, Progress, Reason, Retry,
    feed::Change as Call,
    plan::{Change, Plan, abridged},
    shorten,
};
use ferrule_api::{
    envelope::{Condition, Drift, PendingChange, Spec, Status},
    path,
};
use jiff::Timestamp;

const MAX_MESSAGE: usize = 4096;
pub const MAX_PENDING: usize = 50;
/// As in the CRD. An edit of any further immutable field is refused by the operator instead.
const MAX_FROZEN: usize = 128;
const MAX_SHARED: usize = 200;
const IN_SYNC: &str = "AWS matches the spec";
const BUNDLE_IN_SYNC: &str = "the cluster matches the bundle";

pub enum Readiness {
    /// The reconcile learnt nothing about it.
    AsBefore,
    Yes,
    No(Reason, String),
}

impl State<'_> {
    /// Fills `atProvider`, and returns the state in words.
    ///
    /// AWS's reason for a state may quote a secret. While an update is pending, that may be one
    /// which is no longer known: `knows_secrets` is then false, and the reason is left out.
    pub fn show_observation(&mut self, seen: &Observation, knows_secrets: bool) -> String {
        let mut values = seen.values.clone();
        if let Some(at) = self.kind.state.as_ref().and_then(|state| state.reason.as_ref())
            && let Some(text) = path::take(&mut values, at).filter(|_| knows_secrets)
        {
            path::set(&mut values, at, self.redact(text.as_str().unwrap_or_default()).into());
        }
        for at in &self.record.secret_fields {
            let read = self.kind.spec.field(at).and_then(|field| field.read.as_deref());
            path::take(&mut values, read.unwrap_or(at));
        }
        match self.object.registered.at_provider(&values) {
            Ok(shown) => self.status.at_provider = Some(self.fit_in_status(shown)),
            Err(error) => self
                .notes
                .push(format!("atProvider is not current: {}", self.redact(&error.to_string()))),
        }
        self.status.external_name = Some(seen.external_name(self.kind).to_owned());
        self.redact(&seen.describe_state(self.kind, knows_secrets))
    }

    pub fn show_plan(&mut self, spec: &Spec, plan: &Plan) {
        self.status.pending_changes = plan.changes.iter().take(MAX_PENDING).map(pending).collect();
        self.status.shared_items =
            plan.others_items.iter().take(MAX_SHARED).map(|at| abridged(at)).collect();
        // A name that the spec leaves out stands for the object's, which an adopted resource need not have.
        let found_name = self.kind.identity.name.as_ref().filter(|name| {
            let held = self.record.resource.as_ref().and_then(|held| held.identity.get(*name));
            !self.declares_name(spec)
                && held != Some(&self.kind.default_name(&self.object.key.name))
        });
        let region = (!self.kind.global).then(|| "region".to_owned());
        let matched = plan.matched.iter().filter(|at| Some(*at) != found_name).cloned();
        let frozen = region.into_iter().chain(matched).filter(|_| self.record.resource.is_some());
        self.status.frozen_fields = frozen.filter(|at| at.len() <= 256).take(MAX_FROZEN).collect();
    }

    pub fn show_drift(&mut self, changes: impl Iterator<Item = PendingChange>) {
        let (time, changes) = (format!("{:.0}", self.now), changes.take(MAX_PENDING).collect());
        let Call { caller: changed_by, operation, event_id, .. } =
            self.change.clone().unwrap_or_default();
        self.status.last_drift = Some(Drift { time, changed_by, operation, event_id, changes });
    }

    /// There is no resource to show, so nothing is frozen and nothing can be referenced.
    pub fn forget_observation(&mut self, readiness: Readiness) {
        self.readiness = readiness;
        self.status.at_provider = None;
        self.status.external_name = None;
        self.status.pending_changes.clear();
        self.status.shared_items.clear();
        self.status.frozen_fields.clear();
    }

    /// The object shows nothing of a resource that is not its own.
    pub fn disown(&mut self, blocked: Blocked) -> Blocked {
        self.forget_observation(Readiness::No(blocked.reason, blocked.message.clone()));
        blocked
    }

    /// The status to store, and the Event that says what is new in it.
    pub fn report(&self, outcome: &Outcome) -> (Status, Option<Event>) {
        let (cause, message) = match outcome {
            Ok(Progress::Done) => {
                let in_sync = if self.kind.bundle { BUNDLE_IN_SYNC } else { IN_SYNC };
                (Reason::Available, [&[in_sync.to_owned()], &self.notes[..]].concat().join(". "))
            }
            Ok(Progress::Step(reason, message)) | Err(Blocked { reason, message, .. }) => {
                (*reason, message.clone())
            }
        };
        let (is_synced, retry) = (
            matches!(outcome, Ok(Progress::Done)),
            outcome.as_ref().err().map(|blocked| blocked.retry),
        );
        let is_stalled = retry.is_some_and(Retry::needs_person);
        let mut status = self.status.clone();
        status.observed_generation = self.object.generation;
        status.deletion_policy = Some(self.foreseen_policy());
        status.conditions = vec![
            self.ready(cause, &message),
            self.condition("Synced", is_synced, cause, &message),
            self.condition("Stalled", is_stalled, cause, if is_stalled { &message } else { "" }),
        ];
        // kstatus takes a Ready object for done unless this says otherwise.
        let is_at_rest = [Reason::Paused, Reason::Drifted].contains(&cause)
            && self.record.synced_generation == self.object.generation;
        if !is_synced && !is_stalled && !is_at_rest {
            status.conditions.push(self.condition("Reconciling", true, cause, ""));
        }
        let is_bad =
            is_stalled || cause == Reason::WaitingForSecret || retry == Some(Retry::Failing);
        let severity = if is_bad { Severity::Warning } else { Severity::Normal };
        let is_news = self.is_news(outcome, cause, &message);
        (status, is_news.then_some(Event { severity, reason: cause, message }))
    }

    /// Every write and every refusal is an Event. Waiting is one only when its cause changes.
    fn is_news(&self, outcome: &Outcome, cause: Reason, message: &str) -> bool {
        let Some(before) = self.object.status.condition("Synced") else {
            return true;
        };
        let gist =
            |text: &str| text.split(" (request id ").next().map(|gist| shorten(gist, MAX_MESSAGE));
        match outcome.as_ref().map_err(|blocked| blocked.retry) {
            Ok(Progress::Step(..)) => true,
            Err(Retry::Refused) if !self.is_repeat => true,
            Err(Retry::Busy) => before.reason != cause,
            _ => before.reason != cause || gist(&before.message) != gist(message),
        }
    }

    fn ready(&self, cause: Reason, message: &str) -> Condition {
        let was_ready = self.object.status.is("Ready");
        let before = self.object.status.condition("Ready");
        let is_lasting = |before: &&Condition| {
            (before.reason == Reason::Unavailable || before.reason == Reason::NotFound)
                && cause != Reason::Updating
        };
        match &self.readiness {
            // Before the resource exists, what holds it up says more than that it is missing.
            Readiness::No(Reason::Creating, _) => self.condition("Ready", false, cause, message),
            Readiness::No(cause, message) => self.condition("Ready", false, *cause, message),
            Readiness::AsBefore if !was_ready => {
                match before.filter(is_lasting).filter(|_| cause != Reason::Creating) {
                    Some(before) => Condition {
                        reason: before.reason.clone(),
                        ..self.condition("Ready", false, cause, &before.message)
                    },
                    None => self.condition("Ready", false, cause, message),
                }
            }
            Readiness::Yes | Readiness::AsBefore => Condition {
                // `kubectl wait` compares this with the generation, and so is never early.
                observed_generation: self.record.synced_generation,
                ..self.condition("Ready", true, Reason::Available, "")
            },
        }
    }

    fn condition(&self, name: &str, holds: bool, reason: Reason, message: &str) -> Condition {
        let before = self.object.status.condition(name);
        condition(
            name,
            holds,
            reason.as_str(),
            shorten(message, MAX_MESSAGE),
            self.object.generation,
            before,
            self.now,
        )
    }
}

pub(super) fn pending(change: &Change) -> PendingChange {
    PendingChange {
        path: change.path.clone(),
        desired: change.desired.as_deref().map(abridged),
        observed: change.observed.as_deref().map(abridged),
        operation: change.operation.clone(),
    }
}

/// Keeps the transition time of `before` while the status is the same.
pub fn condition(
    name: &str,
    holds: bool,
    reason: &str,
    message: String,
    generation: i64,
    before: Option<&Condition>,
    now: Timestamp,
) -> Condition {
    let status = if holds { "True" } else { "False" };
    Condition {
        r#type: name.to_owned(),
        status: status.to_owned(),
        reason: reason.to_owned(),
        message,
        observed_generation: generation,
        last_transition_time: before
            .filter(|before| before.status == status)
            .map_or_else(|| format!("{now:.0}"), |before| before.last_transition_time.clone()),
    }
}
