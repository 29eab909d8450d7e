//! Finds the object's resource by the first key that it has: external name, recorded id, name, tags.

use super::{
    Pass,
    halt::{Flow, Halt, Retry, reason},
    verdict::Verdict,
};
use crate::{
    aws::{Observation, Session},
    external::External,
    object::EXTERNAL_NAME,
    ownership::OWNER_TAG,
    record::{Identity, Resource, Tenure},
    resolve::Resolution,
};
use ferrule_api::{
    descriptor::{Lookup, Phase, Source, TAGS},
    envelope::Spec,
    path,
};

pub(super) enum Found {
    Nothing,
    /// This object's, or one that it only observes.
    Ours(Observation),
    Adoptable(Observation),
    Foreign(Halt),
}

/// What the manifest says about where to look. A delete has none of it.
#[derive(Default)]
pub(super) struct Wanted {
    /// The name that a create would use.
    pub named: Option<Identity>,
    /// The parts to search by in its place: an external name's, or too few to be unique.
    pub instead: Option<Identity>,
}

impl Pass<'_> {
    pub(super) fn wanted(&self, spec: &Spec, resolution: &Resolution) -> Wanted {
        let (identity, named) = (&self.kind.identity, resolution.named(self.kind));
        let mut parts = resolution.known_parts(self.kind);
        parts.retain(|part, _| identity.name.as_ref() != Some(part) || self.declares_name(spec));
        let can_list = self.kind.lookup.as_ref().is_some_and(|lookup| lookup.items.is_some());
        let is_awaited = identity.named.iter().any(|part| resolution.desired.is_unresolved(part));
        let instead = match &self.terms.external {
            Some(external)
                if identity.assigned.as_ref().is_some_and(|id| external.parts.contains_key(id)) =>
            {
                // An id may be unique only within a parent, which the spec then names.
                let needed = self.kind.reads[0].call.input.iter().filter_map(|binding| {
                    match &binding.from {
                        Source::Identity(part) => Some(part),
                        _ => None,
                    }
                });
                let given = |part: &String| {
                    Some((part.clone(), external.parts.get(part).or(parts.get(part))?.clone()))
                };
                needed
                    .map(given)
                    .collect::<Option<Identity>>()
                    .map(|needed| needed.into_iter().chain(external.parts.clone()).collect())
            }
            Some(_) => named.clone(),
            None if self.terms.match_tags.is_empty() || !can_list || is_awaited => None,
            None => (parts.len() < identity.named.len()).then_some(parts),
        };
        Wanted { named, instead }
    }

    pub(super) fn declares_name(&self, spec: &Spec) -> bool {
        self.kind.identity.name.as_ref().is_none_or(|name| spec.for_provider.get(name).is_some())
    }

    pub(super) async fn locate(
        &mut self,
        session: &Session,
        spec: &Spec,
        wanted: &Wanted,
    ) -> Flow<Found> {
        let intended = self.record.intent.as_ref().map(|intent| intent.identity.clone());
        let held = self.record.resource.clone();
        if self.kind.parent.is_some()
            && !spec.only_observes()
            && let Some(identity) = held
                .as_ref()
                .map(|held| &held.identity)
                .or(intended.as_ref())
                .or(wanted.named.as_ref())
            && let Some(halt) = self.follow_parent(session, identity).await?
        {
            return Ok(Found::Foreign(halt));
        }
        if let Some(held) = &held
            && let Some(found) = self.find_recorded(session, spec, wanted, held).await?
        {
            return Ok(found);
        }
        // The manifest has moved on from the name of an unfinished create.
        if let Some(intended) = intended.filter(|intended| Some(intended) != wanted.named.as_ref())
        {
            match self.find(session, spec, &intended, None).await? {
                found @ Found::Ours(_) => return Ok(found),
                found @ Found::Foreign(_) if wanted.named.is_none() => return Ok(found),
                _ => {}
            }
        }
        if let Some(parts) = &wanted.instead {
            let external = self.terms.external.clone();
            let found = self.find(session, spec, parts, external.as_ref()).await?;
            if !matches!(found, Found::Nothing) || self.terms.must_exist || spec.only_observes() {
                return Ok(found);
            }
            // The name is looked up only so that no create is blind.
            self.terms.is_by_name_only = true;
        }
        match wanted.named.as_ref().filter(|named| held.is_none_or(|held| held.identity != **named))
        {
            Some(named) => self.find(session, spec, named, None).await,
            None => Ok(Found::Nothing),
        }
    }

    /// `None` when the search goes on.
    async fn find_recorded(
        &mut self,
        session: &Session,
        spec: &Spec,
        wanted: &Wanted,
        held: &Resource,
    ) -> Flow<Option<Found>> {
        let mut parts = std::mem::take(&mut self.known_parts);
        let observed = session.observe_with(&held.identity, &mut parts).await;
        let Some(seen) = observed.map_err(|error| self.aws_halt(error))? else {
            if held.created && held.delete_accepted.is_none() && self.is_within_grace(held.since) {
                return Err(self.wait_for_aws("waiting for AWS to show the new resource"));
            }
            return Ok(None);
        };
        let renamed = self.terms.external.clone().filter(|external| {
            held.external.as_ref() != Some(&external.text) && !self.is_named_by(external, &seen)
        });
        if let Some(external) = &renamed {
            if spec.only_observes() || held.tenure != Tenure::Held {
                return Ok(None);
            }
            if matches!(self.verdict(session, &seen)?, Verdict::Ours) {
                let message = format!(
                    "the annotation {EXTERNAL_NAME} names {}, and this object holds {}. Use a new object for another resource",
                    external.text,
                    seen.external_name(self.kind)
                );
                return Err(Retry::Stalled.because(reason::CHANGE_REFUSED, message));
            }
        }
        let is_same = self.is_recorded(&seen);
        let found = self.judge(session, spec, seen).await?;
        let Found::Foreign(halt) = &found else {
            self.seen_parts = parts;
            return Ok(Some(found));
        };
        let is_lost =
            halt.reason == reason::ALREADY_EXISTS && (held.tenure != Tenure::Hint || !is_same);
        let is_pending = held.tenure == Tenure::Claiming
            && self.object.is_deleting
            && self.is_within_grace(held.since);
        if is_pending {
            return Err(self.wait_for_aws("waiting to see whether the claim took effect"));
        }
        self.record
            .resource
            .iter_mut()
            .filter(|_| is_lost)
            .for_each(|held| held.tenure = Tenure::Lost);
        let other_name =
            wanted.named.as_ref().filter(|_| self.declares_name(spec)).is_some_and(|named| {
                self.name_claim(session, named) != self.name_claim(session, &held.identity)
            });
        if halt.reason == reason::ALREADY_EXISTS && (renamed.is_some() || other_name) {
            self.record.resource = None;
            return Ok(None);
        }
        Ok(Some(found))
    }

    fn is_named_by(&self, external: &External, seen: &Observation) -> bool {
        match path::text(&seen.values, "arn").filter(|_| external.is_arn) {
            Some(arn) => arn.eq_ignore_ascii_case(&external.text),
            None => external.parts.iter().all(|(part, value)| {
                seen.identity.get(part).is_some_and(|own| own.eq_ignore_ascii_case(value))
            }),
        }
    }

    async fn find(
        &mut self,
        session: &Session,
        spec: &Spec,
        parts: &Identity,
        external: Option<&External>,
    ) -> Flow<Found> {
        let mut candidates = self.search_own(session, parts).await?;
        let match_tags = &self.terms.match_tags;
        let is_by_tags = self.kind.lookup.as_ref().is_some_and(Lookup::goes_by_tags);
        if candidates.is_empty() && is_by_tags && !match_tags.is_empty() {
            candidates =
                session.search(parts, match_tags).await.map_err(|error| self.aws_halt(error))?;
        }
        if let Some(external) = external {
            candidates.retain(|seen| self.is_named_by(external, seen));
        } else if self.names_repeat() || parts.len() < self.kind.identity.named.len() {
            self.narrow_by_tags(session, spec, &mut candidates);
        }
        let is_leaving = |seen: &Observation| {
            matches!(seen.phase(self.kind), Some(Phase::Deleting | Phase::Failed))
        };
        if !candidates.iter().all(is_leaving) {
            candidates.retain(|seen| !is_leaving(seen));
        }
        // A state that this build does not know may be that of a resource which was deleted.
        let lingers = self
            .kind
            .state
            .iter()
            .flat_map(|state| state.phases.values())
            .any(|phase| *phase == Phase::Gone);
        if let Some(seen) = candidates
            .iter()
            .find(|seen| lingers && !spec.only_observes() && seen.phase(self.kind).is_none())
        {
            return Err(self.wait_for_aws(seen.describe_state(self.kind, false)));
        }
        let has_twin = candidates.len() > 1;
        if has_twin && self.record.intent.is_none() {
            let ids: Vec<_> = candidates.iter().map(|seen| seen.external_name(self.kind)).collect();
            let message = format!(
                "several resources match: {}. Name one in the annotation {EXTERNAL_NAME}",
                ids.join(", ")
            );
            return Err(Retry::Stalled.because(reason::INVALID_SPEC, message));
        }
        let Some(seen) = candidates.pop() else {
            return Ok(Found::Nothing);
        };
        let found = self.judge(session, spec, seen).await?;
        match found {
            Found::Ours(_) => {
                self.record.resource.iter_mut().for_each(|held| held.may_have_twin |= has_twin)
            }
            _ => self.close_intent(),
        }
        Ok(found)
    }

    /// Where AWS cannot search by tag, this yields strangers' resources too.
    pub(super) async fn search_own(
        &mut self,
        session: &Session,
        parts: &Identity,
    ) -> Flow<Vec<Observation>> {
        let owner = [(OWNER_TAG.to_owned(), self.owner())].into();
        session.search(parts, &owner).await.map_err(|error| self.aws_halt(error))
    }

    /// Where the name is not enough, a stranger's resource is not in the way.
    fn narrow_by_tags(&self, session: &Session, spec: &Spec, candidates: &mut Vec<Observation>) {
        let is_own = |seen: &Observation| {
            seen.values[TAGS][OWNER_TAG] == self.owner() || self.is_result_of_intent(session, seen)
        };
        if candidates.iter().any(is_own) {
            candidates.retain(is_own);
        } else {
            let may_match = spec.only_observes()
                || !self.terms.match_tags.is_empty() && self.record.intent.is_none();
            candidates.retain(|seen| may_match && self.has_match_tags(seen));
        }
    }

    async fn judge(&mut self, session: &Session, spec: &Spec, seen: Observation) -> Flow<Found> {
        let is_held = self.is_recorded(&seen) && self.record.tenure() == Some(Tenure::Held);
        let may_hold = self.object.spec.as_ref().is_ok_and(|own| !own.only_observes());
        if !self.kind.tagged && self.kind.create.is_some() && may_hold && !is_held {
            self.recall_owner(session, &seen).await?;
            self.terms.has_forerunner = self.has_forerunner(session).await?;
        }
        if spec.only_observes() {
            self.rehearse(session, &seen);
            return Ok(Found::Ours(seen));
        }
        Ok(match self.verdict(session, &seen)? {
            Verdict::Ours => {
                self.take_hold(session, &seen, Tenure::Held);
                Found::Ours(seen)
            }
            Verdict::Adoptable => Found::Adoptable(seen),
            Verdict::Foreign(halt) => Found::Foreign(halt),
        })
    }

    /// The create did not happen, so nothing is pinned by it.
    pub(super) fn close_intent(&mut self) {
        self.record.intent = None;
        if self.record.resource.is_none() && self.record.superseded.is_none() {
            (self.record.location, self.record.config) = (None, String::new());
        }
    }
}
