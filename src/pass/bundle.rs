//! The pass of a kind that keeps Kubernetes objects in another cluster, instead of a resource in AWS.

use super::{
    Pass,
    events::Severity,
    halt::{Flow, Halt, Retry, reason},
    host::Host,
    inputs::Inputs,
    report::{MAX_PENDING, Readiness},
};
use crate::{
    bundle::{self, Document, Name, Need, Remote, Survey},
    deletion::Rule,
    object::EXTERNAL_NAME,
    record::Tenure,
    resolve::{Resolution, named_objects},
};
use ferrule_api::{
    envelope::{ManagementPolicy, PendingChange, Spec},
    path,
};
use jiff::Timestamp;
use serde_json::json;
use std::{
    collections::BTreeSet,
    time::{Duration, Instant},
};

/// The reasons with which `find_host` says that there is no cluster to work in.
pub(super) const NO_HOST: [&str; 4] =
    [reason::NOT_FOUND, reason::FORBIDDEN, reason::ALREADY_EXISTS, reason::SUPERSEDED];

/// An object that moves to another bundle leaves this one first, if a tool applies them in that order.
const MOVING_TIME: Duration = Duration::from_secs(10);

impl Pass<'_> {
    pub(super) async fn keep_bundle(&mut self, spec: &Spec) -> Flow {
        if self.object.annotation(EXTERNAL_NAME).is_some() {
            let message = format!("a {} takes no annotation {EXTERNAL_NAME}", self.kind.name);
            return Err(Retry::Stalled.because(reason::INVALID_SPEC, message));
        }
        let spec = self.take_config(spec).await?;
        self.apply_bundle(&spec).await.map_err(|halt| self.blame_target(halt))
    }

    async fn apply_bundle(&mut self, spec: &Spec) -> Flow {
        let Inputs { resolution, digest, .. } = self.gather(spec).await?;
        Retry::Stalled.unless_empty(reason::INVALID_SPEC, &resolution.mistakes)?;
        self.record.selected = resolution.selected.clone();
        let documents = read_content(&resolution)?;
        let named = path::text(&resolution.desired.values, self.host_field()).map(String::from);
        let Some(name) = named.or_else(|| self.bound_name()) else {
            Retry::Watched.unless_empty(reason::WAITING_FOR_REFERENCE, &resolution.awaited)?;
            let message = format!("spec.forProvider needs {}", self.host_field());
            return Err(Retry::Stalled.because(reason::INVALID_SPEC, message));
        };
        let host = match self.find_host(spec, &name).await {
            Err(halt) if NO_HOST.contains(&halt.reason) => return Err(self.foreign(halt)),
            found => found?,
        };
        self.check_binding(&host)?;
        Retry::Watched.unless_empty(reason::WAITING_FOR_REFERENCE, &resolution.awaited)?;
        if !self.record.may_hold_resource() {
            Retry::Watched.unless_empty(reason::WAITING_FOR_REFERENCE, &resolution.unready)?;
        }

        let remote = self.enter(&host).await?;
        let force = resolution.desired.values["force"] == true;
        let survey = remote.survey(&documents, force, &mut self.memo.bundle).await;
        let survey = survey.map_err(|trouble| self.bundle_halt(trouble, &host))?;
        self.show_survey(&survey, &name, &host);
        self.permit(spec, &survey)?;
        let declared: BTreeSet<_> = survey.0.iter().map(|found| found.name().clone()).collect();
        if !spec.only_observes() {
            self.bind(&host, name);
            self.record.objects.extend(declared.iter().cloned());
            self.send_bundle(&remote, &survey, &host).await?;
        }

        self.readiness = Readiness::Yes;
        let dropped = &self.record.objects - &declared;
        if spec.allows(ManagementPolicy::Delete) {
            self.prune(&remote, &dropped, &host).await?;
        } else if !dropped.is_empty() {
            self.notes.push(format!(
                "{} stayed, since {}",
                listed(&dropped),
                self.lacking(ManagementPolicy::Delete)
            ));
        }
        self.record.resource.iter_mut().for_each(|held| held.was_ready = true);
        (self.record.synced_generation, self.record.synced_inputs) =
            (self.object.generation, digest);
        self.record.uses = named_objects(self.object, &self.record.selected);
        self.record.uses.insert(format!("{}/{}", host.object.key.kind, host.object.key.name));
        Ok(())
    }

    pub(super) fn bound_name(&self) -> Option<String> {
        self.record.resource.as_ref()?.identity.get(self.host_field()).cloned()
    }

    fn bound_arn(&self) -> Option<&str> {
        self.record.resource.as_ref()?.incarnation.as_deref()
    }

    pub(super) fn check_binding(&self, host: &Host) -> Flow {
        let Some(bound) = self.bound_arn().filter(|bound| *bound != host.arn()) else {
            return Ok(());
        };
        let (field, kind) = (self.host_field(), &self.kind.name);
        let message = format!(
            "spec.forProvider.{field}: the bundle is in {bound}, and cannot move to {}. Use a new {kind}",
            host.arn()
        );
        Err(Retry::Stalled.because(reason::CHANGE_REFUSED, message))
    }

    fn bind(&mut self, host: &Host, name: String) {
        if self.record.resource.is_none() {
            self.record.hold([(self.host_field().to_owned(), name)].into(), Timestamp::now());
        }
        for held in self.record.resource.iter_mut() {
            (held.incarnation, held.tenure, held.restored) =
                (Some(host.arn().into()), Tenure::Held, false);
        }
        self.pin(&host.session);
        self.record.uses.extend(named_objects(self.object, &self.record.selected));
        self.record.uses.insert(format!("{}/{}", host.object.key.kind, host.object.key.name));
        self.status.frozen_fields = vec!["region".into(), self.host_field().into()];
    }

    fn show_survey(&mut self, survey: &Survey, name: &str, host: &Host) {
        let objects: Vec<_> = survey.0.iter().map(|found| found.name().to_string()).collect();
        self.status.at_provider =
            Some(json!({self.host_field(): name, "clusterArn": host.arn(), "objects": objects}));
        self.status.external_name = Some(name.to_owned());
        let open = survey.0.iter().filter(|found| found.need != Need::Nothing);
        let pending = open.take(MAX_PENDING).map(|found| PendingChange {
            path: format!("content[{}]", found.name()),
            desired: Some("applied".into()),
            observed: (found.need == Need::Update).then(|| "different".into()),
            operation: Some("Apply".into()),
        });
        self.status.pending_changes = pending.collect();
    }

    /// A bundle of which the policies allow only a part is not applied at all.
    pub(super) fn permit(&mut self, spec: &Spec, survey: &Survey) -> Flow {
        for (needs, action) in [
            (&[Need::Create, Need::Definition][..], ManagementPolicy::Create),
            (&[Need::Update], ManagementPolicy::Update),
        ] {
            let barred =
                survey.0.iter().filter(|found| needs.contains(&found.need) && !spec.allows(action));
            let barred: Vec<_> = barred.map(|found| found.name()).collect();
            if !barred.is_empty() {
                let message = format!(
                    "the cluster differs from the bundle in {}, and {}",
                    listed(barred),
                    self.lacking(action)
                );
                return Err(Retry::Watched.because(reason::DRIFTED, message));
            }
        }
        Ok(())
    }

    /// Succeeds when there is nothing to send and nothing to wait for.
    async fn send_bundle(&mut self, remote: &Remote, survey: &Survey, host: &Host) -> Flow {
        let open: Vec<_> = survey
            .0
            .iter()
            .filter(|found| matches!(found.need, Need::Create | Need::Update))
            .map(|found| found.name())
            .collect();
        if !open.is_empty() {
            if self.record.synced_generation == self.object.generation
                && self.object.status.is("Synced")
            {
                self.event(
                    Severity::Warning,
                    reason::DRIFTED,
                    &format!("differs in the cluster: {}", listed(open)),
                )
                .await;
            }
            self.journal().await?;
        }
        let applied = remote.apply(survey, &mut self.memo.bundle).await;
        let applied = applied.map_err(|trouble| self.bundle_halt(trouble, host))?;
        if applied.is_empty() {
            return Ok(());
        }
        // Another may lack a Namespace or a CRD of this one.
        self.wake_siblings(host);
        Err(Retry::Now.because(self.activity(), format!("applied {}", listed(&applied))))
    }

    /// Succeeds when none of them is the bundle's any more.
    async fn prune(&mut self, remote: &Remote, names: &BTreeSet<Name>, host: &Host) -> Flow {
        if names.is_empty() {
            self.memo.dropped = None;
            return Ok(());
        }
        let (generation, now) = (self.object.generation, Instant::now());
        self.memo.dropped.take_if(|(then, _)| *then != generation);
        let (_, since) = self.memo.dropped.get_or_insert((generation, now));
        if now - *since < self.context.settings.grace(self.kind).min(MOVING_TIME) && !host.is_doomed
        {
            return Err(self.wait_for_aws(format!("about to prune {}", listed(names))));
        }
        let heirs = self.heirs(host);
        self.journal().await?;
        // In a cluster that is about to go, a finalizer may never be served. Only what lives on in AWS matters.
        let pruning = remote
            .prune(names, &heirs, self.deletion_rule() == Rule::Delete, |name| {
                !host.is_doomed || name.may_have_load_balancer()
            })
            .await;
        let pruning = pruning.map_err(|trouble| self.bundle_halt(trouble, host))?;
        self.record.objects.retain(|name| !pruning.ended.contains(name));
        if !pruning.left.is_empty() {
            self.event(Severity::Normal, "LeftInPlace", &pruning.left.join("; ")).await;
            self.wake_siblings(host);
        }
        if !pruning.deleted.is_empty() {
            return Err(Retry::Now
                .because(self.activity(), format!("pruned {}", pruning.deleted.join(", "))));
        }
        if !pruning.lingering.is_empty() {
            return Err(self.wait_for_aws(format!(
                "waiting for the deletion of {}",
                pruning.lingering.join(", ")
            )));
        }
        Ok(())
    }

    pub(super) async fn delete_bundle(&mut self, spec: &Spec) -> Flow {
        if let Some(name) = self.bound_name().filter(|_| !self.record.objects.is_empty()) {
            if !matches!(self.deletion_rule(), Rule::Keep(_)) {
                self.take_config(spec).await?;
            }
            if let Some(cause) = self.cause_to_keep(spec).await? {
                self.hand_on_keeping()?;
                self.announce_keeping(&cause).await?;
                return self.remove_finalizer().await;
            }
            self.record.is_kept = false;
            self.require_whole_view()?;
            match self.find_host(spec, &name).await {
                Ok(host)
                    if self.check_binding(&host).is_ok() && !self.terms.config().1.observe_only =>
                {
                    self.empty(&host).await?
                }
                Ok(_) => {}
                Err(halt) if halt.reason == reason::NOT_FOUND => {}
                Err(halt) if NO_HOST.contains(&halt.reason) => self.leave_objects(&halt).await,
                Err(halt) => return Err(halt),
            }
        }
        self.remove_finalizer().await
    }

    async fn empty(&mut self, host: &Host) -> Flow {
        self.readiness = Readiness::No(reason::DELETING, "its objects are being deleted".into());
        let outcome = match self.enter(host).await {
            Ok(remote) => self.prune(&remote, &self.record.objects.clone(), host).await,
            Err(halt) => Err(halt),
        };
        let may_leak = self.record.objects.iter().any(Name::may_have_load_balancer);
        match outcome {
            // Its access entry may have gone first, and the objects go with the cluster.
            Err(halt)
                if host.is_doomed
                    && (halt.reason == reason::FORBIDDEN
                        || halt.retry == Retry::Failing && !may_leak) =>
            {
                self.leave_objects(&halt).await;
                Ok(())
            }
            outcome => outcome,
        }
    }

    async fn leave_objects(&self, halt: &Halt) {
        self.event(
            Severity::Warning,
            halt.reason,
            &format!("its objects are left alone: {}", halt.message),
        )
        .await;
    }
}

pub(super) fn read_content(resolution: &Resolution) -> Flow<Vec<Document>> {
    bundle::declared(resolution)
        .map_err(|mistake| Retry::Stalled.because(reason::INVALID_SPEC, mistake))
}

fn listed<'n>(names: impl IntoIterator<Item = &'n Name>) -> String {
    names.into_iter().map(Name::to_string).collect::<Vec<_>>().join(", ")
}
