//! Keeps an object from changing another namespace's resource through a part of it.

use super::{Backend, Environment, Reconcile};
use crate::{
    External, HOLDER_TAG, OWNER_TAG, Reason, Result, Retry, lifecycle::Goal, ownership, unknown,
};
use ferrule_api::{descriptor::TAGS, path};

impl<E: Environment> Reconcile<'_, E> {
    /// Goes by the parent's tags, since its object may be in another cluster or shard.
    pub(super) async fn check_parents_namespace(
        &mut self,
        backend: &E::Backend,
        goal: &Goal<'_>,
    ) -> Result {
        let (object, kind) = (self.state.object, self.state.kind);
        let at = kind.part_of.as_ref().filter(|_| kind.checks_parent);
        let id = at.and_then(|at| path::text(&goal.inputs.resolution.desired.values, at));
        let Some((at, id)) = at.zip(id).filter(|(_, id)| !unknown::is_in(id)) else {
            return Ok(());
        };
        let kinds = kind.checked_parents().filter_map(|kind| object.registered.catalog().get(kind));
        for parent in kinds.filter(|parent| parent.kind.tagged) {
            // A name that is no identifier of the parent's kind is left for AWS to judge.
            let Ok(External { parts, account, region, .. }) = External::parse(&parent.kind, id)
            else {
                continue;
            };
            if account.is_some_and(|account| account != backend.location().account) {
                continue;
            }
            let region = region.as_ref().unwrap_or(&backend.location().region);
            let theirs = self.env.connect_beside(backend, parent, &object.key, region).await;
            let found = match theirs.find(&parts, &Default::default()).await {
                Err(error) if error.is_invalid => continue,
                found => found.map_err(|error| self.state.aws_failure(error))?,
            };
            let mut held = found
                .iter()
                .map(|seen| &seen.values[TAGS])
                .filter(|tags| tags[HOLDER_TAG].is_string());
            let is_foreign = |owner: &str| ownership::namespace_of(owner) != object.key.namespace;
            if held.any(|tags| tags[OWNER_TAG].as_str().is_some_and(is_foreign)) {
                let message = format!(
                    "spec.forProvider.{at} names a {} that an object in another namespace manages",
                    parent.id
                );
                return Err(Retry::Stalled.because(Reason::Forbidden, message));
            }
        }
        Ok(())
    }
}
