//! The reconcile of a kind that keeps Kubernetes objects in another cluster, instead of a resource in AWS.

use crate::{Bundle, Classify, Decision, Host, Inspection, NO_HOST, Name, Need, Remote, listed};
use ferrule_api::envelope::{ManagementPolicy, PendingChange, Spec};
use ferrule_core::{
    Blocked, EXTERNAL_NAME, Outcome, Progress, Reason, Retry,
    deletion::Rule,
    lifecycle::{Event, Inputs, Readiness},
    reconcile::Environment,
    record::is_recent,
    resolve::named_objects,
};
use std::{collections::BTreeSet, time::Duration};

/// An object that moves to another bundle leaves this one first, if a tool applies them in that order.
const MOVING_TIME: Duration = Duration::from_secs(10);

impl<E: Environment> Bundle<'_, '_, E> {
    pub async fn manage(&mut self, spec: &Spec) -> Outcome {
        if self.state().object.annotation(EXTERNAL_NAME).is_some() {
            let message =
                format!("a {} takes no annotation {EXTERNAL_NAME}", self.state().kind.name);
            return Err(Retry::Stalled.because(Reason::InvalidSpec, message));
        }
        let spec = self.reconcile.take_config(spec).await?;
        self.apply_bundle(&spec).await.map_err(|blocked| self.reconcile.state.blame_target(blocked))
    }

    async fn apply_bundle(&mut self, spec: &Spec) -> Outcome {
        let Inputs { resolution, digest, followed } = self.reconcile.gather(spec).await?;
        let Decision { host, remote, inspection, declared, dropped } =
            self.decide(spec, &resolution).await?;
        let mut uses = named_objects(self.state().object, &resolution.selected);
        uses.insert(format!("{}/{}", host.object.key.kind, host.object.key.name));
        if !spec.only_observes() {
            self.bind(&host, declared);
            self.reconcile.state.record.uses.extend(uses.clone());
            if let step @ Progress::Step(..) = self.send(&remote, &inspection, &host).await? {
                return Ok(step);
            }
        }

        self.reconcile.state.readiness = Readiness::Yes;
        if spec.allows(ManagementPolicy::Delete) {
            if let step @ Progress::Step(..) = self.prune(&remote, &dropped, &host).await? {
                return Ok(step);
            }
        } else if !dropped.is_empty() {
            let why = self.state().lacking(ManagementPolicy::Delete);
            self.reconcile.state.notes.push(format!("{} stayed, since {why}", listed(&dropped)));
        }
        let (generation, record) =
            (self.state().object.generation, &mut self.reconcile.state.record);
        record.edit_resource(|held| held.was_ready = true);
        (record.synced_generation, record.synced_inputs, record.uses) = (generation, digest, uses);
        record.granted_uses.retain(|used| resolution.granted.contains(used));
        record.followed = followed;
        Ok(Progress::Done)
    }

    /// It is done when there is nothing to send and nothing to wait for.
    async fn send(&mut self, remote: &Remote, inspection: &Inspection, host: &Host<E>) -> Outcome {
        let open = listed(inspection.needing(&[Need::Create, Need::Update]));
        if !open.is_empty() {
            let (object, record) = (self.state().object, &self.state().record);
            if record.synced_generation == object.generation && object.status.is("Synced") {
                let message = format!("differs in the cluster: {open}");
                self.reconcile.env.announce(Event::warning(Reason::Drifted, message)).await;
                let names = inspection.needing(&[Need::Create, Need::Update]);
                let change = |name| PendingChange {
                    path: format!("content[{name}]"),
                    desired: None,
                    observed: None,
                    operation: Some("Apply".into()),
                };
                self.reconcile.state.show_drift(names.map(change));
            }
            self.reconcile.journal().await?;
        }
        let applied = remote.apply(inspection, &mut self.memory.settled).await;
        let applied = applied.map_err(|trouble| self.failure(trouble, host))?;
        if applied.is_empty() {
            return Ok(Progress::Done);
        }
        // Another may lack a Namespace or a CRD of this one.
        self.wake_siblings(host);
        Ok(Progress::Step(self.state().activity(), format!("applied {}", listed(&applied))))
    }

    /// It is done when none of them is the bundle's any more.
    async fn prune(&mut self, remote: &Remote, names: &BTreeSet<Name>, host: &Host<E>) -> Outcome {
        if names.is_empty() {
            self.memory.dropped = None;
            return Ok(Progress::Done);
        }
        let (generation, now) = (self.state().object.generation, self.reconcile.env.now());
        self.memory.dropped.take_if(|(then, _)| *then != generation);
        let (_, since) = *self.memory.dropped.get_or_insert((generation, now));
        if is_recent(since, self.state().grace().min(MOVING_TIME), now) && !host.is_doomed {
            return Err(self.state().wait_for_aws(format!("about to prune {}", listed(names))));
        }
        let (heirs, may_lose_data) =
            (self.heirs(host), self.state().deletion_rule() == Rule::Delete);
        self.reconcile.journal().await?;
        // In a cluster that is about to go, a finalizer may never be served. Only what lives on in AWS matters.
        let is_awaited = |name: &Name| !host.is_doomed || name.may_have_load_balancer();
        let pruning = remote.prune(names, &heirs, may_lose_data, is_awaited).await;
        let pruning = pruning.map_err(|trouble| self.failure(trouble, host))?;
        self.reconcile.state.record.objects.retain(|name| !pruning.ended.contains(name));
        if !pruning.left.is_empty() {
            let event = Event::normal(Reason::LeftInPlace, pruning.left.join("; "));
            self.reconcile.env.announce(event).await;
            self.wake_siblings(host);
        }
        let (state, deleted, lingering) =
            (self.state(), pruning.deleted.join(", "), pruning.lingering.join(", "));
        match (deleted.is_empty(), lingering.is_empty()) {
            (false, _) => Ok(Progress::Step(state.activity(), format!("pruned {deleted}"))),
            (_, false) => {
                Err(state.wait_for_aws(format!("waiting for the deletion of {lingering}")))
            }
            _ => Ok(Progress::Done),
        }
    }

    pub async fn delete(&mut self, spec: &Spec) -> Outcome {
        if let Some(name) = self.bound_name().filter(|_| !self.state().record.objects.is_empty())
            && let step @ Progress::Step(..) = self.leave_cluster(spec, &name).await?
        {
            return Ok(step);
        }
        self.reconcile.env.remove_finalizer().await.map(|()| Progress::Done)
    }

    async fn leave_cluster(&mut self, spec: &Spec, name: &str) -> Outcome {
        let reconcile = &mut *self.reconcile;
        if !matches!(reconcile.state.deletion_rule(), Rule::Keep(_)) {
            reconcile.take_config(spec).await?;
        }
        if let Some(cause) = reconcile.cause_to_keep(spec).await? {
            return match reconcile.state.hand_on_keeping(reconcile.env.stored())? {
                Progress::Done => reconcile.announce_keeping(&cause).await.map(|()| Progress::Done),
                step => Ok(step),
            };
        }
        reconcile.state.record.is_kept = false;
        reconcile
            .state
            .require_sight(reconcile.state.cache.unseen_needed(reconcile.state.object))?;
        match self.find_host(spec, name).await {
            Ok(_) if self.state().policy.config().1.observe_only => Ok(Progress::Done),
            Ok(host) if self.check_binding(&host).is_ok() => self.empty(&host).await,
            Ok(_) | Err(Blocked { reason: Reason::NotFound, .. }) => Ok(Progress::Done),
            Err(blocked) if NO_HOST.contains(&blocked.reason) => self.leave_objects(blocked).await,
            Err(blocked) => Err(blocked),
        }
    }

    async fn empty(&mut self, host: &Host<E>) -> Outcome {
        self.reconcile.state.readiness =
            Readiness::No(Reason::Deleting, "its objects are being deleted".into());
        let outcome = match self.enter(host).await {
            Ok(remote) => self.prune(&remote, &self.state().record.objects.clone(), host).await,
            Err(blocked) => Err(blocked),
        };
        let may_leak = self.state().record.objects.iter().any(Name::may_have_load_balancer);
        // Its access entry may have gone first, and the objects go with the cluster.
        let is_shut_out = |met: &Blocked| {
            met.reason == Reason::Forbidden || met.retry == Retry::Failing && !may_leak
        };
        match outcome {
            Err(blocked) if host.is_doomed && is_shut_out(&blocked) => {
                self.leave_objects(blocked).await
            }
            outcome => outcome,
        }
    }

    async fn leave_objects(&mut self, blocked: Blocked) -> Outcome {
        let message = format!("its objects are left alone: {}", blocked.message);
        self.reconcile.env.announce(Event::warning(blocked.reason, message)).await;
        Ok(Progress::Done)
    }
}
