//! Finds the resource of an object that is not being deleted, and does what the lifecycle decides.

use super::{Backend, Environment, Reconcile};
use crate::{
    Identity, Observation, Outcome, Progress, Reason, Result, Retry,
    lifecycle::{Decision, Event, Found, Goal, Seen, decide},
    record::Tenure,
};
use ferrule_api::{descriptor::Phase, envelope::Spec};

impl<E: Environment> Reconcile<'_, E> {
    pub(super) async fn manage_once(&mut self, spec: &Spec) -> Outcome {
        self.state.yield_to_heir()?;
        let spec = self.take_config(spec).await?;
        if !spec.only_observes() {
            self.state.check_succession()?;
        }
        self.state.take_adoption(&spec)?;
        self.find_and_act(&spec).await.map_err(|blocked| self.state.blame_target(blocked))
    }

    async fn find_and_act(&mut self, spec: &Spec) -> Outcome {
        let inputs = self.gather(spec).await?;
        let wanted = self.state.check_inputs(spec, &inputs.resolution)?;
        let backend = self.connect(spec, &inputs.resolution.desired.values).await?;
        if let step @ Progress::Step(..) = self.repeat_create(&backend, spec, &inputs).await? {
            return Ok(step);
        }
        if let step @ Progress::Step(..) = self.follow_create(&backend).await? {
            return Ok(step);
        }
        self.follow_delete(&backend).await?;
        let running = self.follow_update(&backend).await?;
        self.looks_quickly = self.state.is_about_to_create(spec, &inputs.resolution);
        let mut seen = Seen { running, ..Seen::new(self.locate(&backend, spec, &wanted).await?) };
        if let Found::Ours(resource) = &seen.found
            && !spec.only_observes()
            && !resource.is_restorable(self.state.kind)
        {
            // Only so that the status is right. A delete asks again.
            let _ = self.forget_vanished_users(&backend).await;
            if !matches!(resource.phase(self.state.kind), Some(Phase::Failed | Phase::Deleting)) {
                self.remove_duplicates(&backend).await?;
            }
        }
        let has_connection_details = self.env.has_connection_details(spec);
        let goal =
            Goal { spec, inputs: &inputs, named: wanted.named.as_ref(), has_connection_details };
        if !inputs.resolution.to_generate.is_empty() {
            return self.generate_credentials(&backend, &goal, seen).await;
        }
        if matches!(seen.found, Found::Nothing)
            && let step @ Progress::Step(..) = self.revert_replacement(&backend, &goal).await?
        {
            return Ok(step);
        }
        let decision = self.decide_with_reads(&backend, &goal, &mut seen).await;
        // A connection Secret that cannot be written does not hold up the updates.
        let published = match seen.resource().filter(|_| self.state.is_usable) {
            Some(resource) => {
                self.env
                    .publish_connection_details(&mut self.state, &backend, &goal, resource)
                    .await
            }
            None => Ok(()),
        };
        self.announce_decided().await;
        let resource = || seen.resource().expect("only a create is decided without a resource");
        match decision? {
            Decision::Read(_) => unreachable!("the reads have been made"),
            Decision::Create { plan, refusal } => {
                refusal?;
                self.create(&backend, &goal, &plan).await
            }
            Decision::Restore(step) => {
                if self.state.kind.rotated.iter().any(|at| !resource().values[at].is_null()) {
                    let message =
                        "AWS restores it with rotation switched off. Switch that on again in AWS";
                    self.env.announce(Event::warning(Reason::Restoring, message)).await;
                }
                self.send(&backend, resource(), &[step]).await
            }
            Decision::Claim => self.claim(&backend, resource()).await,
            Decision::Retag(plan) | Decision::Update { plan, .. } => {
                let whole = Observation { values: seen.details.clone(), ..resource().clone() };
                self.send(&backend, &whole, &plan.steps).await
            }
            Decision::UndoSwap { is_back } => self.undo_swap(&backend, resource(), is_back).await,
            Decision::Recreate => self.send_delete(&backend, resource()).await,
            Decision::Replace { is_new_first, .. } => {
                self.replace(&backend, spec, &mut seen, is_new_first).await
            }
            Decision::ForgetFields(message) => {
                self.journal().await?;
                self.env.announce(Event::warning(Reason::FieldsPruned, &message)).await;
                Ok(Progress::Step(self.state.activity(), message))
            }
            Decision::Again(reason, message) => Ok(Progress::Step(reason, message)),
            Decision::Settle { plan, remaining } => {
                remaining.and(published)?;
                self.state.finish(&goal, &plan)?;
                if self.state.record.replaced.is_none() || spec.only_observes() {
                    return Ok(Progress::Done);
                }
                self.state.wait_for_referrers()?;
                self.remove_replaced(&backend, spec).await
            }
        }
    }

    /// Makes the reads that the lifecycle asks for, until it decides something else.
    pub async fn decide_with_reads(
        &mut self,
        backend: &E::Backend,
        goal: &Goal<'_>,
        seen: &mut Seen,
    ) -> Result<Decision> {
        loop {
            self.tick();
            self.state.is_usable = false;
            match decide(&mut self.state, goal, seen)? {
                Decision::Read(reads) => {
                    self.read_details(backend, Some(goal), seen, reads).await?
                }
                decision
                @ (Decision::Create { .. } | Decision::Claim | Decision::Update { .. }) => {
                    self.state.yield_to_parent()?;
                    self.check_parents_namespace(backend, goal).await?;
                    return Ok(decision);
                }
                decision => return Ok(decision),
            }
        }
    }

    /// The lifecycle decides what follows from a secret that cannot be read.
    pub async fn read_details(
        &mut self,
        backend: &E::Backend,
        goal: Option<&Goal<'_>>,
        seen: &mut Seen,
        reads: Vec<usize>,
    ) -> Result {
        let identity =
            seen.resource().map(|resource| &resource.identity).or(goal.and_then(|goal| goal.named));
        let identity: Identity = identity.cloned().unwrap_or_default();
        let read = backend.read_details(&identity, &mut seen.details, &reads).await;
        let desired =
            goal.map(|goal| &goal.inputs.resolution.desired).filter(|_| seen.resource().is_some());
        let is_secret = desired.is_some_and(|desired| {
            reads.iter().all(|at| desired.compares_secret(&self.state.kind.reads[*at]))
        });
        seen.read.extend(reads);
        match read {
            Err(error) if is_secret => seen.unread_secret = Some(error),
            read => read.map_err(|error| self.state.aws_failure(error))?,
        }
        Ok(())
    }

    /// Writes nothing but the tags. They have no compare-and-swap, so the next reconcile reads them again
    /// before anything relies on them.
    async fn claim(&mut self, backend: &E::Backend, resource: &Observation) -> Outcome {
        let (cache, kind) = (self.state.cache, self.state.kind);
        let turn = cache.reserve(&self.state.name_claim(&resource.identity));
        if turn.is_none() || self.state.obstructing_rival(resource).is_some() {
            return Err(
                Retry::Busy.because(Reason::Adopting, "another object is claiming the resource")
            );
        }
        self.confirm_untagged(backend).await?;
        self.state.take_hold(resource, if kind.tagged { Tenure::Claiming } else { Tenure::Held });
        self.journal().await?;
        if let Some(release) = self.state.policy.release.take() {
            self.env.remove_release(&release).await?;
        }
        let plan = self.state.plan_own_tags(resource, true);
        if !plan.steps.is_empty() {
            return self.send(backend, resource, &plan.steps).await;
        }
        Ok(Progress::Step(Reason::Adopting, format!("took over {}", resource.external_name(kind))))
    }
}
