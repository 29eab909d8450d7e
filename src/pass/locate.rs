//! Finds the object's resource, and decides whether it is the object's to write to.

use super::{
    Pass,
    halt::{Flow, Halt, Retry, reason},
};
use crate::{
    aws::{Observation, Session},
    ownership::{self, OWNER_TAG, Ownership},
    plan,
    record::{Identity, Resource},
    resolve::Dependency,
};
use ferrule_api::{
    descriptor::{Phase, Repeated, TAGS},
    envelope::Spec,
};
use jiff::Timestamp;

pub(super) enum Found {
    Nothing,
    /// This object's, or one that it only observes.
    Ours(Observation),
    Foreign(Halt),
}

impl Pass<'_> {
    /// Looks by the recorded id, then by the name of an unfinished create, then by `named`.
    pub(super) async fn locate(
        &mut self,
        session: &Session,
        spec: &Spec,
        named: Option<&Identity>,
    ) -> Flow<Found> {
        let mut searched = Vec::new();
        if let Some(held) = self.record.resource.clone() {
            match session.observe(&held.identity).await.map_err(|error| self.aws_halt(error))? {
                Some(seen) => return self.choose(session, spec, vec![seen]),
                None if held.delete_accepted.is_none() && self.is_within_grace(held.since) => {
                    return Err(self.wait_for_aws("waiting for AWS to show the new resource"));
                }
                None => searched.push(held.identity),
            }
        }
        let intended = self.record.intent.as_ref().map(|intent| intent.identity.clone());
        for identity in intended.into_iter().chain(named.cloned()) {
            if searched.contains(&identity) {
                continue;
            }
            let candidates =
                session.search(&identity).await.map_err(|error| self.aws_halt(error))?;
            match self.choose(session, spec, candidates)? {
                Found::Nothing => {}
                // The spec has moved on from a name that turned out to be taken.
                Found::Foreign(_) if named.is_some_and(|named| *named != identity) => {}
                found => return Ok(found),
            }
            searched.push(identity);
        }
        Ok(Found::Nothing)
    }

    fn choose(
        &mut self,
        session: &Session,
        spec: &Spec,
        mut candidates: Vec<Observation>,
    ) -> Flow<Found> {
        if spec.only_observes() {
            if candidates.len() > 1 {
                let ids: Vec<_> =
                    candidates.iter().map(|seen| seen.external_name(self.kind)).collect();
                let message = format!("several resources match: {}", ids.join(", "));
                return Err(Retry::Stalled.because(reason::INVALID_SPEC, message));
            }
            return Ok(candidates.pop().map_or(Found::Nothing, Found::Ours));
        }
        let (mut ours, mut found) = (Vec::new(), Found::Nothing);
        for seen in candidates {
            match self.objection(session, &seen)? {
                None => ours.push(seen),
                // Where names repeat, a stranger's resource is not in the way.
                Some(_)
                    if self.names_repeat()
                        && !self.is_recorded(&seen)
                        && !self.bears_owner_tag(&seen) => {}
                Some(halt) => found = Found::Foreign(halt),
            }
        }
        ours.sort_by_key(|seen| seen.phase(self.kind) != Some(Phase::Deleting));
        if let Some(seen) = ours.pop() {
            self.take_hold(session, &seen, !ours.is_empty());
            return Ok(Found::Ours(seen));
        }
        if matches!(found, Found::Foreign(_)) {
            self.close_intent();
        }
        Ok(found)
    }

    /// Why the resource is not this object's. Fails when it is too early to tell.
    fn objection(&self, session: &Session, seen: &Observation) -> Flow<Option<Halt>> {
        let name = seen.external_name(self.kind);
        let taken = |why: String| {
            let retry = if seen.phase(self.kind) == Some(Phase::Deleting) {
                Retry::Busy
            } else {
                Retry::Stalled
            };
            Some(retry.because(reason::ALREADY_EXISTS, format!("{name} exists in AWS, and {why}")))
        };
        let recorded = self.record.resource.as_ref().filter(|_| self.is_recorded(seen));
        if !self.kind.tagged {
            let is_ours = recorded
                .is_some_and(|held| !held.restored || self.is_credible(session, held))
                || self.kind.create.is_none()
                || self.is_result_of_intent(session, seen);
            return Ok(if is_ours { None } else { taken("this object did not create it".into()) });
        }
        Ok(match ownership::judge(&seen.values[TAGS], &self.owner(), &self.context.holder) {
            Ownership::Ours => None,
            Ownership::OtherOwner(owner) => taken(format!("belongs to {owner}")),
            Ownership::OlderHolder(cluster) => {
                taken(format!("Kubernetes cluster {cluster} holds it"))
            }
            Ownership::NewerHolder(cluster) => Some(Retry::Stalled.because(
                reason::SUPERSEDED,
                format!("the newer Kubernetes cluster {cluster} holds {name}"),
            )),
            Ownership::Unowned if self.is_ours_without_tags(session, seen, recorded)? => None,
            Ownership::Unowned if recorded.is_some() => taken(format!(
                "lacks its owner tag. If it is this object's, tag it {OWNER_TAG}={}",
                self.owner()
            )),
            Ownership::Unowned => taken("this object did not create it".into()),
        })
    }

    fn is_ours_without_tags(
        &self,
        session: &Session,
        seen: &Observation,
        recorded: Option<&Resource>,
    ) -> Flow<bool> {
        let recorded = recorded.filter(|held| !held.restored);
        if !plan::is_created(self.kind, TAGS) {
            if recorded.is_some_and(|held| !held.was_ready)
                || self.is_result_of_intent(session, seen)
            {
                return Ok(true);
            }
        } else {
            let created = recorded.filter(|held| !held.was_ready).map(|held| held.since);
            let attempted = self
                .record
                .intent
                .as_ref()
                .filter(|_| !self.names_repeat())
                .map(|intent| intent.at);
            if created.or(attempted).is_some_and(|then| self.is_within_grace(then)) {
                return Err(self.wait_for_aws("waiting for AWS to show the new resource's tags"));
            }
        }
        // Without an incarnation, a stranger's replacement looks the same as stripped tags.
        Ok(recorded.is_some_and(|held| held.incarnation.is_some()))
    }

    fn is_recorded(&self, seen: &Observation) -> bool {
        self.record.resource.as_ref().is_some_and(|held| {
            let incarnations = held.incarnation.as_ref().zip(seen.incarnation(self.kind));
            held.identity == seen.identity && incarnations.is_none_or(|(then, now)| *then == now)
        })
    }

    /// Anyone who can write an object can write the record's copy.
    fn is_credible(&self, session: &Session, restored: &Resource) -> bool {
        restored.incarnation.is_some() == self.kind.identity.incarnation.is_some()
            && !self.has_rival(session, &restored.identity)
    }

    fn has_rival(&self, session: &Session, identity: &Identity) -> bool {
        self.context.world.rival(&self.claim(session, identity), &self.object.key).is_some()
    }

    fn bears_owner_tag(&self, seen: &Observation) -> bool {
        seen.values[TAGS][OWNER_TAG] == self.owner()
    }

    /// The name was free just before the create, and what bears it now looks like what was sent.
    fn is_result_of_intent(&self, session: &Session, seen: &Observation) -> bool {
        self.record.intent.as_ref().is_some_and(|intent| {
            intent.identity.iter().all(|(part, value)| seen.identity.get(part) == Some(value))
                && intent.sent.iter().any(|sent| !plan::contradicts(self.kind, sent, &seen.values))
                && !self.has_rival(session, &intent.identity)
        })
    }

    pub(super) fn claim(&self, session: &Session, identity: &Identity) -> Dependency {
        Dependency::name(self.object.registered, &session.location, identity)
    }

    pub(super) fn names_repeat(&self) -> bool {
        self.kind.create.as_ref().is_some_and(|create| create.repeated == Repeated::Duplicates)
    }

    fn take_hold(&mut self, session: &Session, seen: &Observation, has_twin: bool) {
        if !self.is_recorded(seen) {
            self.record.hold(seen.identity.clone(), Timestamp::now());
        }
        self.record.location = Some(session.location.clone());
        if self.record.intent.as_ref().is_some_and(|intent| !self.is_within_grace(intent.at)) {
            self.record.intent = None;
        }
        if let Some(held) = &mut self.record.resource {
            held.incarnation = seen.incarnation(self.kind).or(held.incarnation.take());
            held.may_have_twin |= has_twin;
            held.restored = false;
        }
    }

    /// The create did not happen, so nothing is pinned by it.
    pub(super) fn close_intent(&mut self) {
        self.record.intent = None;
        if self.record.resource.is_none() {
            self.record.location = None;
        }
    }
}
