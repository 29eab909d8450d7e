//! Brings an existing resource in line with the spec, as far as its state and the policies allow.

use super::{Decision, Event, Goal, Readiness, Seen, State, planning::Planned, report};
use crate::{
    Health, MOVED_FROM, Observation, Reason, Result, Retry,
    deletion::{Cause, Rule},
    hooks::Obstacle,
    plan::{Change, Desired, Plan},
    record::{Resource, is_recent},
    resolve::named_objects,
};
use ferrule_api::{
    descriptor::{Field, Phase},
    envelope::{ManagementPolicy, Spec},
    path,
};
use std::time::Duration;

/// A resource first seen failed later than this may have been in use while nobody watched.
const LONGEST_CREATE: Duration = Duration::from_hours(3);

impl State<'_> {
    pub(super) fn decide_update(
        &mut self,
        goal: &Goal,
        resource: &Observation,
        seen: &Seen,
    ) -> Result<Decision> {
        let spec = goal.spec;
        // Cloud Control takes one request at a time.
        let is_occupied = self.kind.cloud_control.is_some() && seen.running.is_some();
        if !spec.only_observes() && !is_occupied {
            let plan = self.plan_own_tags(resource, true);
            if !plan.steps.is_empty() {
                return Ok(Decision::Retag(plan));
            }
        }
        // The spec was resolved for a resource that was yet to be created.
        if self.is_new_hold && self.kind.create.is_some() {
            let message = format!("found {} again", resource.external_name(self.kind));
            return Ok(Decision::Again(Reason::Adopting, message));
        }
        let mut desired = self.with_own_name(spec, &goal.inputs.resolution.desired, resource);
        self.note_moved_name(spec, resource);
        self.leave_shared_items(resource);
        self.spare_parts(spec, &mut desired, resource)?;
        let may_update = self.may_update(spec);
        let (mut plan, obstacles) = match self.plan_update(&desired, resource, seen, may_update)? {
            Planned::Plan(plan, obstacles) => (*plan, obstacles),
            Planned::Needs(reads) => return Ok(Decision::Read(reads)),
        };
        if let Some(message) = self.forget_pruned_fields(&plan) {
            return Ok(Decision::ForgetFields(message));
        }
        let knows_secrets =
            !self.kind.spec.holds_secret() || plan.changes.is_empty() && !self.looks_ahead();
        let state = self.show_observation(resource, knows_secrets);
        if !may_update {
            // What was never sent cannot be compared.
            let sent = |change: &Change| self.record.applied.get(&change.path);
            plan.changes.retain(|change| {
                change.is_visible
                    || sent(change).is_some_and(|sent| self.digester.can_compare(sent))
            });
            plan.steps.clear();
        }
        self.memory.backoff.take_remaining(plan.changes.len());
        if let Some(replace) =
            self.decide_replacement(goal, resource, &plan, seen.running.is_some())?
        {
            return Ok(replace);
        }
        match resource.phase(self.kind) {
            Some(Phase::Failed) => return self.decide_on_failure(spec, state),
            Some(Phase::Deleting | Phase::Gone) => {
                self.readiness = Readiness::No(Reason::Deleting, state.clone());
                return Err(Retry::Busy.because(Reason::Deleting, state));
            }
            _ => self.show_plan(spec, &plan),
        }
        if !spec.only_observes() {
            // What left the spec stays on record until all has settled: one read that lacks it may be stale.
            self.record.applied.extend(plan.applied.clone());
            self.record.uses.extend(named_objects(self.object, &self.record.selected));
        }
        // Somebody's change may keep the resource busy, and it is no news once the status has shown it.
        self.note_drift(goal, &plan, may_update);
        self.wait_until_writable(goal, resource, seen, &state, may_update)?;
        if may_update && !self.looks_ahead() {
            if let Some(undo) = self.settle_swap(&plan) {
                return Ok(undo);
            }
            if plan.steps.is_empty() {
                self.wait_for_earlier_writes()?;
                self.record.limits.clear();
            }
        }
        let remaining =
            self.remaining(goal, resource, may_update.then_some((&plan, obstacles)), state);
        if !plan.steps.is_empty() {
            return Ok(Decision::Update { plan, remaining });
        }
        if !spec.only_observes() {
            self.record.applied = plan.applied.clone();
        }
        Ok(Decision::Settle { plan, remaining })
    }

    /// A name that the spec leaves out is whatever the resource has.
    pub(super) fn with_own_name(
        &self,
        spec: &Spec,
        desired: &Desired,
        resource: &Observation,
    ) -> Desired {
        let mut desired = desired.clone();
        if let Some(name) = self.kind.identity.name.as_ref().filter(|_| !self.declares_name(spec)) {
            desired.values[name] = resource.identity[name].as_str().into();
        }
        desired
    }

    /// Only the annotation leads a rebuilt cluster to a resource that is named after the former object.
    fn note_moved_name(&mut self, spec: &Spec, resource: &Observation) {
        let was_moved = self.policy.moved_from.is_some() || self.record.digest_scope.is_some();
        let Some(field) =
            self.kind.identity.name.as_ref().filter(|_| was_moved && !self.declares_name(spec))
        else {
            return;
        };
        let name = &resource.identity[field];
        if *name != self.kind.default_name(&self.object.key.name) && self.policy.external.is_none()
        {
            self.notes.push(format!("Its name in AWS stays {name:?}. Put that in spec.forProvider.{field}, so that a rebuilt cluster finds it without the annotation {MOVED_FROM}"));
        }
    }

    fn wait_until_writable(
        &mut self,
        goal: &Goal,
        resource: &Observation,
        seen: &Seen,
        state: &str,
        may_update: bool,
    ) -> Result {
        let phase = resource.phase(self.kind);
        match (phase, &seen.running) {
            (Some(Phase::Ready), _) => {
                self.record.edit_resource(|held| held.untried_generation = None);
                if (self.record.was_ready() || !may_update) && goal.has_connection_details {
                    self.readiness = Readiness::Yes;
                }
            }
            _ if self.looks_ahead() => self.notes.push(state.into()),
            (Some(Phase::Degraded), _) => {
                self.readiness = Readiness::No(Reason::Unavailable, state.into())
            }
            (_, Some(name)) => return Err(self.wait_for_aws(format!("{name} is running. {state}"))),
            (_, None) => return Err(self.wait_for_aws(state)),
        }
        if let Some(name) = &seen.running {
            return Err(self.wait_for_aws(format!("{name} is running")));
        }
        self.is_usable = phase == Some(Phase::Ready);
        Ok(())
    }

    /// What no step of this plan will change. An object that may not update has no plan to be held up.
    fn remaining(
        &mut self,
        goal: &Goal,
        resource: &Observation,
        planned: Option<(&Plan, Vec<Obstacle>)>,
        state: String,
    ) -> Result {
        if let Some((plan, obstacles)) = planned {
            let refusal = |change: &Change| {
                Some(format!("spec.forProvider.{}: {}", change.path, change.refusal.as_ref()?))
            };
            let mut refusals = Vec::from_iter(plan.changes.iter().filter_map(refusal));
            let may_replace = self.kind.create.is_some()
                && self.policy.external.is_none()
                && !self.policy.must_exist;
            if may_replace && plan.changes.iter().any(Change::needs_replacement) {
                refusals.push("to replace the resource, give spec.replacement a new text".into());
            }
            self.heed(obstacles, refusals, Reason::ChangeRefused)?;
        }
        Retry::Watched
            .unless_empty(Reason::WaitingForReference, &goal.inputs.resolution.awaited)?;
        if resource.phase(self.kind) == Some(Phase::Degraded) && !self.looks_ahead() {
            let recovers = matches!(resource.health, Some(Health::Recovering(_)));
            return Err(if recovers { Retry::Busy } else { Retry::Stalled }
                .because(Reason::Unavailable, state));
        }
        Ok(())
    }

    /// Only an edit removes a field, and that starts a generation. Otherwise the API server has
    /// dropped it, because an older CRD did not have it.
    fn forget_pruned_fields(&mut self, plan: &Plan) -> Option<String> {
        if plan.dropped.is_empty() || !self.was_in_sync() {
            return None;
        }
        self.record
            .applied
            .retain(|at, _| !plan.dropped.iter().any(|field| path::is_within(at, field)));
        Some(format!(
            "{} left the spec without an edit, as under an older CRD, and is left alone in AWS. Apply the manifest again to manage it",
            plan.dropped.join(", ")
        ))
    }

    fn note_drift(&mut self, goal: &Goal, plan: &Plan, is_repaired: bool) {
        let drifted: Vec<_> =
            plan.changes.iter().filter(|change| change.is_visible).cloned().collect();
        let synced = &self.record.synced_inputs;
        let has_new_inputs = self.memory.backoff.has_new_inputs
            || self.digester.can_compare(synced) && *synced != goal.inputs.digest;
        if self.was_in_sync() && !has_new_inputs && !drifted.is_empty() {
            self.events.push(Event::warning(
                Reason::Drifted,
                format!("changed in AWS: {}{}", paths(&drifted), self.blame()),
            ));
            if is_repaired {
                self.show_drift(drifted.iter().map(report::pending));
            }
        }
    }

    /// A resource that was never usable holds no data, so an edit of the spec replaces it.
    fn decide_on_failure(&mut self, spec: &Spec, state: String) -> Result<Decision> {
        self.readiness = Readiness::No(Reason::Unavailable, state.clone());
        let stalled = |message: String| Err(Retry::Stalled.because(Reason::Unavailable, message));
        let is_news = self
            .object
            .status
            .condition("Ready")
            .is_none_or(|ready| ready.reason != Reason::Unavailable);
        for held in self.record.resource.iter_mut() {
            held.untried_generation
                .take_if(|_| is_news && !is_recent(held.since, LONGEST_CREATE, self.now));
        }
        let untried = self
            .record
            .resource
            .as_ref()
            .and_then(|held| Some((held.untried_generation?, held.since)));
        let (generation, since) = match untried {
            _ if !self.may_recreate(spec) => return stalled(state),
            Some(untried) => untried,
            None if self.holder.is_unknown() => {
                return stalled(format!(
                    "{state}. If it was never usable, which only the cluster knows, an edit deletes it and creates it again"
                ));
            }
            None => return stalled(state),
        };
        self.status.frozen_fields.retain(|field| field == "region");
        let retries = self.object.registered.hooks.retries_failed_create();
        let is_due =
            retries && (self.looks_ahead() || !is_recent(since, self.grace() * 2, self.now));
        if generation != self.object.generation || is_due {
            return Ok(Decision::Recreate);
        }
        let when = if retries {
            "it is replaced soon, or on an edit of the spec"
        } else {
            "editing the spec replaces it"
        };
        stalled(format!("{state}. It was never usable, so {when}"))
    }

    fn was_in_sync(&self) -> bool {
        self.object.status.pending_changes.is_empty()
            && self.record.synced_generation == self.object.generation
    }

    /// The calls that finish a new resource, such as those for its targets, belong to its create.
    pub fn may_update(&self, spec: &Spec) -> bool {
        let is_new =
            |held: &Resource| !held.was_ready && (held.created || self.kind.create.is_none());
        spec.allows(ManagementPolicy::Update)
            || spec.allows(ManagementPolicy::Create)
                && self.record.resource.as_ref().is_some_and(is_new)
    }

    /// Of the reasons to keep a resource, only a stated policy holds for one that was never usable.
    fn may_recreate(&self, spec: &Spec) -> bool {
        spec.allows(ManagementPolicy::Create)
            && !matches!(
                self.deletion_rule(),
                Rule::Keep(Cause::Policy | Cause::ConfigPolicy | Cause::MayNotDelete)
            )
    }

    /// Nothing is left that this object may write.
    pub fn finish(&mut self, goal: &Goal, plan: &Plan) -> Result {
        let spec = goal.spec;
        self.record.synced_inputs = goal.inputs.digest.clone();
        self.readiness = Readiness::Yes;
        self.record.edit_resource(|held| (held.was_ready, held.unanswered_delete) = (true, None));
        if plan.changes.is_empty() || spec.only_observes() {
            self.record.synced_generation = self.object.generation;
            self.record.followed = goal.inputs.followed.clone();
            // What AWS cannot unset may still name an object that has left the spec.
            let is_reference =
                |at: &String| self.kind.spec.field(at).is_some_and(Field::holds_reference);
            if !plan.kept.iter().any(is_reference) {
                self.record.uses.clear();
                self.record
                    .granted_uses
                    .retain(|used| goal.inputs.resolution.granted.contains(used));
            }
            self.record.uses.extend(named_objects(self.object, &self.record.selected));
        }

        if !plan.changes.is_empty() {
            let message = format!(
                "AWS differs from the spec in {}, and {}",
                paths(&plan.changes),
                self.lacking(ManagementPolicy::Update)
            );
            let sentences = [&[message], &self.notes[..]].concat();
            return Err(Retry::Watched.because(Reason::Drifted, sentences.join(". ")));
        }
        self.notes.extend(plan.notes());
        Ok(())
    }
}

fn paths(changes: &[Change]) -> String {
    changes.iter().map(|change| change.path.as_str()).collect::<Vec<_>>().join(", ")
}
