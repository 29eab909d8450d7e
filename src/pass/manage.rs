//! The pass of an object that is not being deleted: find its resource, then create, adopt or converge.

use super::{
    Pass,
    halt::{Flow, Halt, Retry, reason},
    locate::Found,
    report::Readiness,
};
use crate::record::Tenure;
use ferrule_api::{
    envelope::{Condition, ManagementPolicy, Spec},
    provider_config::AdoptionLimit,
};
use std::collections::BTreeSet;

impl Pass<'_> {
    pub(super) async fn manage(&mut self, spec: &Spec) -> Flow {
        let spec = self.take_config(spec).await?;
        if !spec.only_observes() {
            self.check_succession()?;
        }
        self.take_adoption(&spec)?;
        self.find_and_act(&spec).await.map_err(|halt| self.blame_target(halt))
    }

    async fn find_and_act(&mut self, spec: &Spec) -> Flow {
        let mut inputs = self.gather(spec).await?;
        let resolution = &inputs.resolution;
        Retry::Stalled.unless_empty(reason::INVALID_SPEC, &resolution.mistakes)?;
        Retry::Watched.unless_empty(reason::WAITING_FOR_SECRET, &resolution.missing_secrets)?;
        self.record.selected = resolution.selected.clone();
        let wanted = self.wanted(spec, resolution);
        if !self.record.may_hold_resource() {
            // Unless the resource may well exist, there is no need to look while it cannot be created.
            let may_exist =
                self.terms.reaches(AdoptionLimit::IfOwned) || self.foreign_target().is_some();
            if spec.allows(ManagementPolicy::Create) && !may_exist {
                self.check_creatable(resolution)?;
            }
            self.require_name(resolution, wanted.instead.as_ref().or(wanted.named.as_ref()))?;
        }

        let session = self.connect(spec, &resolution.desired.values).await?;
        let running = self.follow_operation(&session).await?;
        let seen = match self.locate(&session, spec, &wanted).await? {
            Found::Ours(seen) | Found::Adoptable(seen) if seen.is_restorable(self.kind) => {
                return self.restore(&session, spec, &seen).await;
            }
            Found::Ours(seen) => seen,
            Found::Adoptable(seen) => return self.adopt_found(&session, &seen).await,
            Found::Nothing => return self.create(&session, spec, resolution, wanted.named).await,
            Found::Foreign(halt) => return Err(self.foreign(halt)),
        };
        if !spec.only_observes() {
            // Only so that the status is right. A delete asks again.
            let _ = self.forget_vanished_users(&session).await;
            self.write_ownership_tags(&session, &seen).await?;
        }
        // The spec was resolved for a resource that was yet to be created.
        if self.is_new_hold && self.kind.create.is_some() {
            return Err(Retry::Now.because(
                reason::ADOPTING,
                format!("found {} again", seen.external_name(self.kind)),
            ));
        }
        if let Some(name) = self.kind.identity.name.as_ref().filter(|_| !self.declares_name(spec)) {
            inputs.resolution.desired.values[name] = seen.identity[name].as_str().into();
        }
        self.converge(&session, spec, &inputs, &seen, running).await
    }

    /// The object shows nothing of a resource that is not its own.
    pub(super) fn foreign(&mut self, halt: Halt) -> Halt {
        self.forget_observation(Readiness::No(halt.reason, halt.message.clone()));
        halt
    }

    /// A referenced object that does not hold its resource, and its word on that. It may stand
    /// behind others that wait for it.
    fn foreign_target(&self) -> Option<(String, Condition)> {
        let (mut open, mut seen) = (self.targets(), BTreeSet::new());
        while let Some(target) = open.pop() {
            let Some(synced) = target.status.condition("Synced") else { continue };
            if [reason::ALREADY_EXISTS, reason::SUPERSEDED].contains(&&*synced.reason) {
                return Some((
                    format!("{} {:?}", target.key.kind, target.key.name),
                    synced.clone(),
                ));
            }
            if synced.reason == reason::WAITING_FOR_REFERENCE && seen.insert(target.key.clone()) {
                open.splice(..0, self.targets_of(&target));
            }
        }
        None
    }

    /// An object that cannot even name its resource without such a target shares its fate.
    pub(super) fn blame_target(&mut self, halt: Halt) -> Halt {
        if halt.reason != reason::WAITING_FOR_REFERENCE {
            return halt;
        }
        let Some((target, synced)) = self.foreign_target() else {
            return halt;
        };
        let message =
            format!("{}. {target} is {}: {}", halt.message, synced.reason, synced.message);
        if synced.reason == reason::SUPERSEDED && self.record.tenure() != Some(Tenure::Held) {
            return Retry::Stalled.because(reason::SUPERSEDED, message);
        }
        Halt { message, ..halt }
    }
}
