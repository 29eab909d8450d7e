//! Finds the object's resource by the first key that it has: external name, recorded id, name, tags.

use super::{Backend, Environment, Reconcile};
use crate::{
    EXTERNAL_NAME, External, Identity, OWNER_TAG, Observation, Reason, Result, Retry,
    lifecycle::{Found, Verdict, Wanted},
    plan::compare,
    record::{Resource, Tenure},
};
use ferrule_api::{
    descriptor::{Lookup, Phase, TAGS},
    envelope::Spec,
    path,
};

impl<E: Environment> Reconcile<'_, E> {
    pub async fn locate(
        &mut self,
        backend: &E::Backend,
        spec: &Spec,
        wanted: &Wanted,
    ) -> Result<Found> {
        let intended = self.state.record.intent.as_ref().map(|intent| intent.identity.clone());
        let held = self.state.record.resource.clone();
        if self.state.kind.parent.is_some()
            && !spec.only_observes()
            && let Some(identity) = held
                .as_ref()
                .map(|held| &held.identity)
                .or(intended.as_ref())
                .or(wanted.named.as_ref())
            && let Some(blocked) = self.follow_parent(backend, identity).await?
        {
            return Ok(Found::Foreign(blocked));
        }
        let is_by_alias =
            self.state.policy.external.as_ref().is_some_and(|one| one.is_alias(self.state.kind));
        if let Some(held) = held.as_ref().filter(|_| !is_by_alias)
            && let Some(found) = self.find_recorded(backend, spec, wanted, held).await?
        {
            return Ok(found);
        }
        // A create that has failed late may have left what it had named.
        if let Some(left) =
            self.state.intended_identity().filter(|left| Some(left) != intended.as_ref())
            && let found @ Found::Ours(_) = self.find(backend, spec, &left, None).await?
        {
            return Ok(found);
        }
        // The manifest has moved on from the name of an unfinished create.
        if let Some(intended) = intended.filter(|intended| Some(intended) != wanted.named.as_ref())
        {
            match self.find(backend, spec, &intended, None).await? {
                found @ Found::Ours(_) => return Ok(found),
                found @ Found::Foreign(_) if wanted.named.is_none() => return Ok(found),
                _ => {}
            }
        }
        if let Some(parts) = &wanted.instead {
            let external = self.state.policy.external.clone();
            let found = self.find(backend, spec, parts, external.as_ref()).await?;
            if !matches!(found, Found::Nothing)
                || self.state.policy.must_exist
                || spec.only_observes()
            {
                return Ok(found);
            }
            // The name is looked up only so that no create is blind.
            self.state.policy.is_by_name_only = true;
        }
        let own = self.find_by_name(backend, spec, wanted, held.as_ref()).await;
        match self
            .state
            .policy
            .moved_from
            .clone()
            .filter(|_| held.is_none() && self.state.record.replaced.is_none())
        {
            Some(from) if self.state.record.intent.is_none() && !spec.only_observes() => {
                self.find_moved(backend, spec, wanted, &from, own).await
            }
            _ => own,
        }
    }

    async fn find_by_name(
        &mut self,
        backend: &E::Backend,
        spec: &Spec,
        wanted: &Wanted,
        held: Option<&Resource>,
    ) -> Result<Found> {
        if self.state.kind.lookup.is_none()
            && !spec.only_observes()
            && wanted.instead.is_none()
            && self.state.is_first_create_open()
            && self.shows_predecessor(backend).await?
        {
            return Err(self.state.ask_before_create(&[]));
        }
        match wanted.named.as_ref().filter(|named| held.is_none_or(|held| held.identity != **named))
        {
            Some(named) => self.find(backend, spec, named, None).await,
            None => Ok(Found::Nothing),
        }
    }

    /// `None` when the search goes on.
    async fn find_recorded(
        &mut self,
        backend: &E::Backend,
        spec: &Spec,
        wanted: &Wanted,
        held: &Resource,
    ) -> Result<Option<Found>> {
        let mut parts = std::mem::take(&mut self.known_parts);
        let observed = backend.observe(&held.identity, &mut parts).await;
        self.tick();
        let Some(seen) = observed.map_err(|error| self.state.aws_failure(error))? else {
            if held.created
                && held.delete_accepted.is_none()
                && self.state.is_within_grace(held.since)
            {
                return Err(self.state.wait_for_aws("waiting for AWS to show the new resource"));
            }
            return Ok(None);
        };
        let renamed = self.state.policy.external.clone().filter(|external| {
            held.external.as_ref() != Some(&external.text) && !self.is_named_by(external, &seen)
        });
        if let Some(external) = &renamed {
            if spec.only_observes() || held.tenure != Tenure::Held {
                return Ok(None);
            }
            if matches!(self.state.verdict(&seen)?, Verdict::Ours) {
                let message = format!(
                    "the annotation {EXTERNAL_NAME} names {}, and this object holds {}. Use a new object for another resource",
                    external.text,
                    seen.external_name(self.state.kind)
                );
                return Err(Retry::Stalled.because(Reason::ChangeRefused, message));
            }
        }
        let is_same = self.state.is_recorded(&seen);
        let found = self.judge(backend, spec, seen).await?;
        let Found::Foreign(blocked) = &found else {
            self.seen_parts = parts;
            return Ok(Some(found));
        };
        let is_lost =
            blocked.reason == Reason::AlreadyExists && (held.tenure != Tenure::Hint || !is_same);
        let is_pending = held.tenure == Tenure::Claiming
            && self.state.object.is_deleting
            && self.state.is_within_grace(held.since);
        if is_pending {
            return Err(self.state.wait_for_aws("waiting to see whether the claim took effect"));
        }
        if is_lost {
            self.state.record.edit_resource(|held| held.tenure = Tenure::Lost);
        }
        let other_name =
            wanted.named.as_ref().filter(|_| self.state.declares_name(spec)).is_some_and(|named| {
                self.state.name_claim(named) != self.state.name_claim(&held.identity)
            });
        if blocked.reason == Reason::AlreadyExists && (renamed.is_some() || other_name) {
            self.state.record.resource = None;
            return Ok(None);
        }
        Ok(Some(found))
    }

    fn is_named_by(&self, external: &External, seen: &Observation) -> bool {
        match path::text(&seen.values, "arn").filter(|_| external.is_arn) {
            // The read has followed it.
            _ if external.is_alias(self.state.kind) => true,
            // What follows a further colon is a revision.
            Some(arn) => {
                [Some(&*external.text), external.text.rsplit_once(':').map(|(start, _)| start)]
                    .into_iter()
                    .flatten()
                    .any(|text| arn.eq_ignore_ascii_case(text))
            }
            None => external.parts.iter().all(|(part, value)| {
                let is_alike = |own: &String| {
                    let (own, value) = (&own.as_str().into(), &value.as_str().into());
                    let field = self.state.kind.spec.field(part);
                    field.is_some_and(|field| compare::same(field, own, Some(value)))
                };
                let own = seen.identity.get(part);
                own.is_some_and(|own| own.eq_ignore_ascii_case(value) || is_alike(own))
            }),
        }
    }

    async fn find(
        &mut self,
        backend: &E::Backend,
        spec: &Spec,
        parts: &Identity,
        external: Option<&External>,
    ) -> Result<Found> {
        let mut candidates = self.search_own(backend, parts).await?;
        self.tick();
        let match_tags = &self.state.policy.match_tags;
        let is_by_tags = self.state.kind.lookup.as_ref().is_some_and(Lookup::goes_by_tags);
        if candidates.is_empty() && is_by_tags && !match_tags.is_empty() {
            candidates = backend
                .find(parts, match_tags)
                .await
                .map_err(|error| self.state.aws_failure(error))?;
        }
        candidates.retain(|seen| !self.state.is_replaced(seen));
        if let Some(external) = external {
            candidates.retain(|seen| self.is_named_by(external, seen));
        } else if self.state.names_repeat() || parts.len() < self.state.kind.identity.named.len() {
            let is_open = !spec.only_observes() && self.state.is_first_create_open();
            let doubtful =
                candidates.iter().filter(|seen| is_open && self.state.may_have_drifted(seen));
            let doubtful =
                Vec::from_iter(doubtful.map(|seen| seen.external_name(self.state.kind).to_owned()));
            self.narrow_by_tags(spec, &mut candidates);
            if candidates.is_empty()
                && !doubtful.is_empty()
                && (self.state.lacks_evidence() || self.shows_predecessor(backend).await?)
            {
                return Err(self.state.ask_before_create(&doubtful));
            }
        }
        let is_leaving = |seen: &Observation| {
            matches!(seen.phase(self.state.kind), Some(Phase::Deleting | Phase::Failed))
        };
        if !candidates.iter().all(is_leaving) {
            candidates.retain(|seen| !is_leaving(seen));
        }
        // A state that this build does not know may be that of a resource which was deleted.
        let lingers = self
            .state
            .kind
            .state
            .iter()
            .flat_map(|state| state.phases.values())
            .any(|phase| *phase == Phase::Gone);
        if let Some(seen) = candidates
            .iter()
            .find(|seen| lingers && !spec.only_observes() && seen.phase(self.state.kind).is_none())
        {
            return Err(self.state.wait_for_aws(seen.describe_state(self.state.kind, false)));
        }
        let has_duplicate = candidates.len() > 1;
        if has_duplicate && self.state.record.intent.is_none() {
            let ids: Vec<_> =
                candidates.iter().map(|seen| seen.external_name(self.state.kind)).collect();
            let message = format!(
                "several resources match: {}. Name one in the annotation {EXTERNAL_NAME}",
                ids.join(", ")
            );
            return Err(Retry::Stalled.because(Reason::InvalidSpec, message));
        }
        let Some(seen) = candidates.pop() else {
            return Ok(Found::Nothing);
        };
        let found = self.judge(backend, spec, seen).await?;
        match found {
            Found::Ours(_) => {
                self.state.record.edit_resource(|held| held.may_have_duplicate |= has_duplicate)
            }
            _ => self.state.close_intent(),
        }
        Ok(found)
    }

    /// Where AWS cannot search by tag, this yields strangers' resources too.
    pub(super) async fn search_own(
        &mut self,
        backend: &E::Backend,
        parts: &Identity,
    ) -> Result<Vec<Observation>> {
        let owner = [(OWNER_TAG.to_owned(), self.state.owner())].into();
        let found = match self.looks_quickly && !self.state.record.may_hold_resource() {
            true => backend.find_quickly(parts, &owner).await,
            false => backend.find(parts, &owner).await,
        };
        found.map_err(|error| self.state.aws_failure(error))
    }

    /// Where the name is not enough, a stranger's resource is not in the way.
    fn narrow_by_tags(&self, spec: &Spec, candidates: &mut Vec<Observation>) {
        let is_own = |seen: &Observation| {
            seen.values[TAGS][OWNER_TAG] == self.state.owner()
                || self.state.is_result_of_intent(seen)
        };
        if candidates.iter().any(is_own) {
            candidates.retain(is_own);
        } else if self.state.kind.cloud_control.is_some() && !self.state.kind.tagged {
            candidates.retain(|seen| self.state.is_lookalike(seen));
        } else {
            let may_match = spec.only_observes()
                || !self.state.policy.match_tags.is_empty() && self.state.record.intent.is_none();
            candidates.retain(|seen| may_match && self.state.has_match_tags(seen));
        }
    }

    pub(super) async fn judge(
        &mut self,
        backend: &E::Backend,
        spec: &Spec,
        seen: Observation,
    ) -> Result<Found> {
        let is_held =
            self.state.is_recorded(&seen) && self.state.record.tenure() == Some(Tenure::Held);
        let may_hold = self.state.object.spec.as_ref().is_ok_and(|own| !own.only_observes());
        if !self.state.kind.tagged && self.state.kind.create.is_some() && may_hold && !is_held {
            self.recall_owner(&seen).await?;
            self.state.policy.has_predecessor = self.has_predecessor(backend).await?;
        }
        if spec.only_observes() {
            self.state.rehearse(&seen);
            return Ok(Found::Ours(seen));
        }
        Ok(match self.state.verdict(&seen)? {
            Verdict::Ours => {
                self.state.take_hold(&seen, Tenure::Held);
                Found::Ours(seen)
            }
            Verdict::Adoptable => Found::Adoptable(seen),
            Verdict::Foreign(blocked) => Found::Foreign(blocked),
        })
    }
}
