//! Deletes or releases the resource of an object that is being deleted.

use super::{Backend, Environment, Reconcile};
use crate::{
    Blocked, HOLDER_TAG, Observation, Outcome, Progress, Reason, Result, Retry,
    deletion::{Cause, Rule},
    lifecycle::{Event, Found, Removal, Seen, WAY_OUT, Wanted, decide_removal},
    record::Tenure,
};
use ferrule_api::{descriptor::ErrorClass, envelope::Spec};
use serde_json::Value;

/// How far the removal has come, and why the resource stays, if it is this object's and does.
type Removed = (Progress, Option<Cause>);

impl<E: Environment> Reconcile<'_, E> {
    /// The reconcile of an object that is being deleted.
    pub async fn delete(&mut self, spec: &Spec) -> Outcome {
        if self.state.record.replaced.is_some() {
            let spec = self.take_config(spec).await?;
            if !spec.only_observes() && self.state.standing_supersession().is_none() {
                if !matches!(self.state.deletion_rule(), Rule::Keep(_)) {
                    self.state.wait_for_users()?;
                }
                self.state.wait_for_successor()?;
                let backend = self.connect(&spec, &Value::Null).await?;
                return self.remove_replaced(&backend, &spec).await;
            }
        }
        if let Some(heir) = self.state.wait_for_heir()? {
            let name =
                heir.spec.iter().find_map(|spec| spec.write_connection_secret_to_ref.as_ref());
            let goes_on = heir.key.namespace == self.state.object.key.namespace
                && name.map(|target| &target.name) == self.state.record.connection_secret.as_ref();
            self.env.end_connection_details(&self.state, goes_on).await?;
        } else if self.state.record.may_hold_resource() {
            let kind = self.state.kind;
            let removed = match self.state.deletion_rule() {
                // With no tag to take off, it needs no provider config either.
                Rule::Keep(cause) if !kind.tagged || spec.only_observes() => {
                    (self.state.hand_on_keeping(self.env.stored())?, Some(cause))
                }
                _ => self.delete_by_config(spec).await?,
            };
            match removed {
                (step @ Progress::Step(..), _) => return Ok(step),
                (Progress::Done, None) => {
                    self.env.end_connection_details(&self.state, false).await?
                }
                (Progress::Done, Some(cause)) => {
                    if !kind.tagged && kind.create.is_some() {
                        self.remember_owner().await?;
                    }
                    self.announce_keeping(&cause).await?;
                }
            }
        }
        self.env.remove_finalizer().await.map(|()| Progress::Done)
    }

    async fn delete_by_config(&mut self, spec: &Spec) -> Result<Removed> {
        let spec = self.take_config(spec).await?;
        if spec.only_observes() {
            return Ok((Progress::Done, None));
        }
        let (removed, state) = (self.leave_aws(&spec).await, &self.state);
        match (state.standing_supersession(), removed) {
            (Some(mark), _) => state.pass_on_supersession(&mark).map(|()| (Progress::Done, None)),
            (None, Err(blocked))
                if blocked.retry == Retry::Refused
                    && state.foreseen_cause(false).is_none()
                    && !state.is_repeat =>
            {
                Err(Blocked { message: format!("{}. {WAY_OUT}", blocked.message), ..blocked })
            }
            (None, removed) => removed,
        }
    }

    async fn leave_aws(&mut self, spec: &Spec) -> Result<Removed> {
        self.state.check_succession()?;
        let was_lost = self.state.record.tenure() == Some(Tenure::Lost);
        let kept = self.cause_to_keep(spec).await?;
        self.state.record.is_kept &= kept.is_some();
        self.state.expect_late_create();
        let (backend, mut seen) = self.find_for_removal(spec, kept.is_some()).await?;
        match &seen.found {
            Found::Foreign(_) => {}
            Found::Ours(_) if was_lost => {
                return Ok((
                    Progress::Step(Reason::Deleting, "the resource is this object's again".into()),
                    None,
                ));
            }
            _ => seen.may_hide_duplicate = self.remove_duplicates(&backend).await?,
        }
        if let Found::Ours(resource) = &seen.found
            && kept.is_some()
            && !resource.is_restorable(self.state.kind)
        {
            self.abandon_swap(&backend, resource).await?;
            if let step @ Progress::Step(..) = self.state.hand_on_keeping(self.env.stored())? {
                return Ok((step, kept));
            }
        }
        self.remove(&backend, spec, kept, &mut seen).await
    }

    /// Makes the next step of deleting what was seen, or of releasing it if it is `kept`.
    pub(super) async fn remove(
        &mut self,
        backend: &E::Backend,
        spec: &Spec,
        kept: Option<Cause>,
        seen: &mut Seen,
    ) -> Result<Removed> {
        let removal = self.decide_removal_with_reads(backend, spec, kept.is_some(), seen).await?;
        let resource = seen
            .resource()
            .map(|resource| Observation { values: seen.details.clone(), ..resource.clone() });
        let resource = || resource.as_ref().expect("steps are planned only for a resource");
        let progress = match removal {
            Removal::Read(_) => unreachable!("the reads have been made"),
            Removal::Delete(steps) if steps.is_empty() => {
                self.send_delete(backend, resource()).await?
            }
            Removal::Delete(steps) => match self.send(backend, resource(), &steps).await {
                Err(blocked)
                    if blocked.retry == Retry::Refused
                        && self.state.goes_with_parent(resource()) =>
                {
                    Progress::Done
                }
                sent => sent?,
            },
            Removal::Release(steps) if steps.is_empty() => return Ok((Progress::Done, kept)),
            Removal::Retract(steps, why) if steps.is_empty() => {
                self.env.announce(Event::normal(Reason::LeftInPlace, why)).await;
                Progress::Done
            }
            Removal::Release(steps) => match self.send(backend, resource(), &steps).await {
                Err(Blocked { reason: Reason::ChangeRefused, message, .. }) => {
                    if self.state.set_aside.is_some() && !self.state.object.is_deleting {
                        self.state.permit_keeping_unmarked(&message)?;
                    }
                    let message = format!("the tag {HOLDER_TAG} stays on the resource: {message}");
                    self.env.announce(Event::warning(Reason::LeftInPlace, message)).await;
                    return Ok((Progress::Done, kept));
                }
                sent => sent?,
            },
            Removal::Unprotect(steps) | Removal::Retract(steps, _) => {
                self.send(backend, resource(), &steps).await?
            }
            Removal::LeaveAlone(Blocked { reason, message, .. }) => {
                self.env.announce(Event::warning(reason, format!("left alone: {message}"))).await;
                Progress::Done
            }
            Removal::Scheduled | Removal::Gone => Progress::Done,
        };
        Ok((progress, None))
    }

    /// By the record alone.
    pub async fn find_for_removal(
        &mut self,
        spec: &Spec,
        is_kept: bool,
    ) -> Result<(E::Backend, Seen)> {
        // They redact AWS's errors and settle an unanswered create. Secrets that are gone do not hold it up.
        let inputs = self.gather(spec).await;
        let mut backend = self.connect(spec, &Value::Null).await?;
        if !self.state.looks_ahead() {
            if let Ok(inputs) = &inputs {
                self.repeat_create(&backend, spec, inputs).await?;
            }
            self.follow_removal(&backend).await?;
        }
        // A skipped read might have shown a new owner or a user, once the resource has been in service.
        let is_unused =
            self.state.record.resource.as_ref().is_some_and(|held| held.created && !held.was_ready);
        if is_kept || is_unused && self.state.kind.occupants.is_empty() {
            backend.skip_invalid_reads();
        }
        let found = self.locate(&backend, spec, &Wanted::default()).await?;
        Ok((backend, Seen::new(found)))
    }

    /// Makes the reads that the lifecycle asks for, until it decides something else.
    pub async fn decide_removal_with_reads(
        &mut self,
        backend: &E::Backend,
        spec: &Spec,
        is_kept: bool,
        seen: &mut Seen,
    ) -> Result<Removal> {
        loop {
            self.tick();
            match decide_removal(&mut self.state, spec, is_kept, seen)? {
                Removal::Read(reads) => self.read_details(backend, None, seen, reads).await?,
                removal => return Ok(removal),
            }
        }
    }

    /// It is done at once only for a kind that has no delete call.
    pub(super) async fn send_delete(
        &mut self,
        backend: &E::Backend,
        resource: &Observation,
    ) -> Outcome {
        let Some(step) = self.state.delete_step(resource)? else {
            return Ok(Progress::Done);
        };
        self.confirm_untagged(backend).await?;
        let earlier = self.state.record.resource.as_ref().and_then(|held| held.unanswered_delete);
        self.state.note_unanswered_delete();
        self.journal().await?;
        let sent = self.execute(backend, resource, &step).await;
        if !sent.as_ref().is_err_and(|error| error.in_doubt) {
            self.state.record.edit_resource(|held| held.unanswered_delete = earlier);
        }
        let operation = match sent {
            Err(error) if error.class != ErrorClass::Absent => {
                return Err(self.state.aws_failure(error));
            }
            sent => sent.unwrap_or_default().operation,
        };
        let now = Some(self.state.now);
        self.state
            .record
            .edit_resource(|held| (held.delete_accepted, held.delete_operation) = (now, operation));
        Ok(Progress::Step(Reason::Deleting, format!("AWS accepted {}", step.call.operation)))
    }
}
