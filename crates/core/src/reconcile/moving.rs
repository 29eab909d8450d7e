//! Finds the resource of the object that this one is moved from.

use super::{Backend, Environment, Reconcile};
use crate::{
    Identity, OWNER_TAG, Observation, Reason, Result, Retry,
    lifecycle::{Found, Move, Wanted},
};
use ferrule_api::{descriptor::TAGS, envelope::Spec};

impl<E: Environment> Reconcile<'_, E> {
    /// For an object that has no resource on record. `own` is what the search by its own name has come to.
    pub(super) async fn find_moved(
        &mut self,
        backend: &E::Backend,
        spec: &Spec,
        wanted: &Wanted,
        from: &Move,
        own: Result<Found>,
    ) -> Result<Found> {
        match &own {
            // On a rebuilt cluster, the former name may be another object's by now.
            Ok(Found::Ours(_)) => return own,
            Ok(Found::Adoptable(seen)) if self.is_tagged_with(seen, &self.state.owner()) => {
                return own;
            }
            Err(blocked) if blocked.reason != Reason::NotFound => return own,
            _ => {}
        }
        let mut parts = wanted.named.clone();
        let field =
            self.state.kind.identity.name.as_ref().filter(|_| !self.state.declares_name(spec));
        if let Some((parts, field)) = parts.as_mut().zip(field) {
            parts.insert(field.clone(), self.state.kind.default_name(&from.key.name));
        }
        let mut found = None;
        if let Some(parts) = parts.as_ref().filter(|_| field.is_some() && self.state.kind.tagged) {
            found = self.find_owned(backend, parts, &self.state.owner()).await?;
        }
        if found.is_none() && from.is_allowed {
            found = match (self.recorded_by(from)?, &parts) {
                (Some(identity), _) => {
                    let seen = backend.observe(&identity, &mut Default::default()).await;
                    seen.map_err(|error| self.state.aws_failure(error))?
                }
                (None, Some(parts)) => self.find_owned(backend, parts, &from.owner).await?,
                (None, None) => None,
            };
        }
        match (found, own) {
            (Some(seen), _) => self.judge(backend, spec, seen).await,
            (None, Ok(Found::Nothing | Found::Foreign(_))) if !from.is_allowed => {
                Err(self.state.wait_for_permission(from))
            }
            (None, Ok(Found::Nothing)) => {
                self.state.permit_fresh_start(from).map(|()| Found::Nothing)
            }
            (None, own) => own,
        }
    }

    /// Fails while the former object is in the midst of something, or has its resource elsewhere.
    fn recorded_by(&self, from: &Move) -> Result<Option<Identity>> {
        let Some(record) = from.record.as_ref().filter(|record| record.may_hold_resource()) else {
            return Ok(None);
        };
        let (former, kind) =
            (from.key.seen_from(&self.state.object.key.namespace), self.state.kind);
        if record.replaced.is_some() || record.resource.is_none() {
            return Err(Retry::Busy.because(
                Reason::Adopting,
                format!("waiting for {former} to finish creating its resource"),
            ));
        }
        match &record.location {
            Some(place) if place.scope_of(kind) != self.state.location.scope_of(kind) => {
                let message = format!(
                    "{former} has its resource in account {} and region {}, and a move cannot change those",
                    place.account, place.region
                );
                Err(Retry::Stalled.because(Reason::InvalidSpec, message))
            }
            _ => Ok(record
                .resource
                .as_ref()
                .filter(|_| record.holds_resource())
                .map(|held| held.identity.clone())),
        }
    }

    /// Without tags, only a name of its own can tell a resource.
    async fn find_owned(
        &mut self,
        backend: &E::Backend,
        parts: &Identity,
        owner: &str,
    ) -> Result<Option<Observation>> {
        let is_by_name = !self.state.kind.tagged && !self.state.names_repeat();
        let found = backend.find(parts, &[(OWNER_TAG.to_owned(), owner.to_owned())].into()).await;
        let found = found.map_err(|error| self.state.aws_failure(error))?;
        Ok(found.into_iter().find(|seen| is_by_name || self.is_tagged_with(seen, owner)))
    }

    fn is_tagged_with(&self, seen: &Observation, owner: &str) -> bool {
        self.state.kind.tagged && seen.values[TAGS][OWNER_TAG] == owner
    }
}
