//! Sends a create after its intent is stored, and deletes what a repeated one has made too much.

use super::{Accepted, Backend, Environment, Reconcile};
use crate::{
    Blocked, Outcome, Progress, Reason, Result, Retry,
    lifecycle::{Decision, Event, Found, Goal, Inputs, Seen, decide},
    ownership::{self, Ownership},
    plan::{Plan, Step, request::Known},
    record::{Intent, is_recent},
};
use ferrule_api::{
    descriptor::{Phase, TAGS},
    envelope::Spec,
};

/// For how many grace periods a duplicate is looked for. A paused operator's create can arrive for as
/// long as AWS accepts its signature, which is up to 15 minutes.
const DUPLICATE_WATCH: u32 = 15;

impl<E: Environment> Reconcile<'_, E> {
    pub(super) async fn create(
        &mut self,
        backend: &E::Backend,
        goal: &Goal<'_>,
        plan: &Plan<'_>,
    ) -> Outcome {
        // Two objects that give the same name must not both find it free.
        let (cache, named) = (self.state.cache, goal.named.expect("a create has a name"));
        let turn = cache.reserve(&self.state.name_claim(named));
        if turn.is_none() && !self.state.names_repeat() {
            return Err(self
                .state
                .wait_for_aws("another object is creating a resource of this name"));
        }
        self.state.check_name_is_free(named)?;
        self.confirm_create(backend).await?;
        self.tick();
        let (intent, doubted) = self.state.intend(goal, plan, self.env.new_token())?;
        let record = &self.state.record;
        let is_first = !record.may_hold_resource();
        if record.resource.as_ref().is_some_and(|held| !held.was_deleted())
            && record.intent.is_none()
        {
            let message = format!(
                "the resource is gone from AWS, and is created again{}",
                self.state.blame()
            );
            self.env.announce(Event::warning(Reason::NotFound, message)).await;
        }
        self.state.pin();
        self.state.spend_approval();
        self.state.record.intent = Some(intent.clone());
        self.journal().await?;

        let step = &plan.steps[0];
        let sent = backend
            .execute(step, Known { handle: &intent.token, ..Known::identity(&intent.identity) })
            .await;
        self.tick();
        let may_have_missed = self.looks_quickly && self.state.has_exact_lookup();
        let Accepted { id, operation } =
            sent.map_err(|error| match self.state.create_failed(error, doubted) {
                // The next reconcile makes the whole lookup.
                blocked if blocked.reason == Reason::AlreadyExists && may_have_missed => {
                    Blocked { retry: Retry::Busy, ..blocked }
                }
                blocked => blocked,
            })?;
        let is_done = operation.is_none();
        self.state.record.intent = Some(Intent { assigned: id, operation, ..intent });
        if is_done {
            self.state.create_succeeded();
        }
        if is_done && is_first {
            self.go_on_after_create();
        }
        Ok(Progress::Step(Reason::Creating, format!("AWS accepted {}", step.call.operation)))
    }

    /// Learns the request of a Cloud Control create whose reply was lost. A search could miss the resource, or
    /// find one that AWS is still building. Without all of the spec's values, the search is all there is.
    pub(super) async fn repeat_create(
        &mut self,
        backend: &E::Backend,
        spec: &Spec,
        inputs: &Inputs,
    ) -> Outcome {
        let named = inputs.resolution.named(self.state.kind);
        if !self.state.may_repeat_create(named.as_ref()) || !inputs.resolution.is_complete() {
            return Ok(Progress::Done);
        }
        let goal = Goal { spec, inputs, named: named.as_ref(), has_connection_details: true };
        match decide(&mut self.state, &goal, &Seen::new(Found::Nothing)) {
            Ok(Decision::Create { plan, refusal: Ok(()) }) => {
                self.create(backend, &goal, &plan).await
            }
            _ => Ok(Progress::Done),
        }
    }

    /// Deletes what a repeated create made besides the recorded resource. Returns whether AWS
    /// may still be hiding one.
    pub(super) async fn remove_duplicates(&mut self, backend: &E::Backend) -> Result<bool> {
        let kind = self.state.kind;
        let Some(held) = self.state.record.resource.clone().filter(|held| held.may_have_duplicate)
        else {
            return Ok(false);
        };
        let mut is_open = self.state.is_within_grace(held.since);
        let found = self.search_own(backend, &kind.identity.named_parts(&held.identity)).await?;
        for other in found.iter().filter(|seen| seen.identity != held.identity) {
            if self.state.is_replaced(other) {
                continue;
            }
            let is_ours =
                ownership::judge(&other.values[TAGS], &self.state.owner(), &self.state.holder)
                    == Ownership::Ours;
            if let Some(call) = kind
                .delete
                .as_ref()
                .filter(|_| is_ours && other.phase(kind) != Some(Phase::Deleting))
            {
                let step =
                    Step::new(call, self.state.delete_request(call, other, false)?, Vec::new());
                let sent = self.execute(backend, other, &step).await;
                // A delete that ends later may still fail, so the duplicate is looked for again.
                is_open |= sent.map_err(|error| self.state.aws_failure(error))?.operation.is_some();
                let message =
                    format!("deleted {}, which a repeated create made", other.external_name(kind));
                self.env.announce(Event::warning(Reason::Deleting, message)).await;
            }
        }
        let is_watched =
            is_recent(held.since, self.state.grace() * DUPLICATE_WATCH, self.state.now);
        self.state.record.edit_resource(|held| held.may_have_duplicate = is_open || is_watched);
        Ok(is_open)
    }
}
