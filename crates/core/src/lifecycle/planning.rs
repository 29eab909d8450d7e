//! Plans with the kind's hooks, once the reads that those need have been made.

use super::{Seen, State, foresight::stages};
use crate::{
    Observation, Reason, Result, Retry,
    cache::Cached,
    hooks::{Obstacle, Related},
    plan::{self, Applied, Change, Desired, Plan, Step},
    resolve::Dependency,
};
use ferrule_api::descriptor::{ErrorClass, Read, TAGS};
use serde_json::Value;

pub(super) enum Planned {
    /// The obstacles hold back some steps, which the plan then lacks.
    Plan(Box<Plan<'static>>, Vec<Obstacle>),
    Needs(Vec<usize>),
}

impl State<'_> {
    pub(super) fn plan_update(
        &mut self,
        desired: &Desired,
        resource: &Observation,
        seen: &Seen,
        may_update: bool,
    ) -> Result<Planned> {
        if let Some(reads) =
            seen.lacks(self.kind, |read| may_update && desired.compares_secret(read))
        {
            return Ok(Planned::Needs(reads));
        }
        let is_compared = |read: &Read| desired.compares_field(read, &self.record.applied);
        if let Some(reads) = seen.lacks(self.kind, is_compared) {
            return Ok(Planned::Needs(reads));
        }
        let desired = &self.with_history(desired, resource);
        // Where no read waits for an update, the plan with the hooks is the only one needed.
        let has_due_reads = self.kind.reads.iter().any(|read| read.before_update.is_some());
        let mut plain = match has_due_reads || !may_update || seen.unread_secret.is_some() {
            true => self.plan(desired, Some(&seen.details), &self.record.applied),
            false => Plan::default(),
        };
        if let Some(error) = &seen.unread_secret {
            let can_go_on = match self.looks_ahead() {
                // Whoever plans often may not read secrets.
                true => error.is_denial() || error.is_invalid,
                // The edit may be what repairs it.
                false => error.class == ErrorClass::NeedsUser && !plain.steps.is_empty(),
            };
            if !can_go_on {
                return Err(self.aws_failure(error.clone()));
            }
        }
        let is_due = |read: &Read| {
            let operation = read
                .before_update
                .as_ref()
                .filter(|_| may_update && !desired.compares_secret(read));
            operation
                .is_some_and(|name| plain.steps.iter().any(|step| step.call.operation == *name))
        };
        if let Some(reads) = seen.lacks(self.kind, is_due) {
            return Ok(Planned::Needs(reads));
        }
        let (adjusted, obstacles) = self.plan_with_hooks(desired, &seen.details, true);
        if may_update {
            return Ok(Planned::Plan(adjusted.into(), obstacles));
        }
        // What the hooks take for equal is no difference. What they hold back still is one.
        let stands = |change: &Change| adjusted.changes.iter().any(|own| own.path == change.path);
        plain.changes.retain(|change| !obstacles.is_empty() || stands(change));
        Ok(Planned::Plan(plain.into(), Vec::new()))
    }

    /// Adds what earlier writes have shown, and what AWS does not show now.
    fn with_history(&self, desired: &Desired, resource: &Observation) -> Desired {
        let written = self.record.writes.values().map(|write| write.at);
        let created = self.record.resource.iter().filter(|held| held.created && !held.was_ready);
        let hidden = resource.hides_tags.then(|| TAGS.into());
        Desired {
            unresolved: desired.unresolved.iter().cloned().chain(hidden).collect(),
            limits: self.record.limits.clone(),
            is_unbatched: self.memory.backoff.is_unbatched,
            swapped_in: self.record.swap.as_ref().map(|swap| swap.new.clone()),
            is_taking_over: self.record.synced_generation == 0
                && self.record.resource.as_ref().is_none_or(|held| !held.created),
            follows_a_write: written
                .chain(created.map(|held| held.since))
                .any(|then| self.is_within_grace(then)),
            ..desired.clone()
        }
    }

    pub(super) fn plan(
        &self,
        desired: &Desired,
        observed: Option<&Value>,
        applied: &Applied,
    ) -> Plan<'static> {
        plan::plan(self.kind, desired, observed, applied, &self.digester)
    }

    /// The operator's plan lacks the steps that the obstacles hold back. One that looks ahead has those
    /// that must wait, that follow a create, or that go in stages.
    pub fn plan_with_hooks(
        &self,
        desired: &Desired,
        observed: &Value,
        exists: bool,
    ) -> (Plan<'static>, Vec<Obstacle>) {
        let hooks = self.object.registered.hooks;
        // Users that follow an upgrade only delay its calls.
        let this = Dependency::Object(self.object.key.clone());
        let is_followed =
            |user: &Cached| !self.looks_ahead() && user.key.namespace == self.object.key.namespace;
        let users =
            hooks.uses_users().then(|| self.cache.dependants(&this, usize::MAX, is_followed));
        let objects =
            [users, hooks.uses_targets().then(|| self.targets())].map(Option::unwrap_or_default);
        let [users, targets] =
            &objects.each_ref().map(|all| Vec::from_iter(all.iter().map(|one| one.as_neighbour())));
        let related =
            &Related { kind: self.kind, exists, desired: &desired.values, users, targets };
        let (mut desired, mut compared) = (desired.clone(), observed.clone());
        let mut obstacles =
            Vec::from_iter(hooks.adjust_comparison(&mut desired, &mut compared, related).err());
        let mut plan = self.plan(&desired, exists.then_some(&compared), &self.record.applied);
        if !self.looks_ahead() {
            // What follows a create is planned again once the resource can be read.
            plan.steps.truncate(if exists { usize::MAX } else { 1 });
            let mut refine = |step: &mut Step| {
                hooks.refine(step, observed, related).map_err(|met| obstacles.push(met)).is_ok()
            };
            plan.steps.retain_mut(|step| {
                refine(step) && step.swap.as_mut().is_none_or(|swap| refine(&mut swap.undo))
            });
            plan::hold_removals(self.kind, &desired, &mut plan);
        } else if exists {
            let staged = |step| stages(hooks, step, observed, related, &mut obstacles);
            plan.steps = plan.steps.drain(..).flat_map(staged).collect();
        } else if let Some(initial) = hooks.initial_state(related) {
            // The create has seen to these.
            if let Some(values) = desired.values.as_object_mut() {
                values.retain(|at, _| !plan::is_created(self.kind, at));
            }
            plan.steps.splice(1.., self.plan(&desired, Some(&initial), &Applied::new()).steps);
        }
        (plan, obstacles)
    }

    /// Fails with the refusals, or else with the waits. A plan only notes the waits.
    pub(super) fn heed(
        &mut self,
        obstacles: Vec<Obstacle>,
        mut refusals: Vec<String>,
        reason: Reason,
    ) -> Result {
        let mut waits = Vec::new();
        for obstacle in obstacles {
            match obstacle {
                Obstacle::Refusal(cause) => refusals.push(cause),
                Obstacle::Wait(cause) => waits.push(cause),
            }
        }
        if self.looks_ahead() {
            let is_explained = self.has_coming_target();
            self.notes.extend(waits.drain(..).filter(|_| !is_explained));
        }
        Retry::Stalled.unless_empty(reason, &refusals)?;
        Retry::Busy.unless_empty(self.activity(), &waits)
    }

    /// Whether the same plan creates or changes something that the object refers to.
    pub fn has_coming_target(&self) -> bool {
        self.targets().iter().any(|target| target.is_forecast)
    }
}
