//! Reads the tags that show whether another cluster has taken over, where the resource's own cannot.

use super::{Backend, Environment, Reconcile};
use crate::{
    Blocked, HOLDER_TAG, Identity, OWNER_TAG, Parts, Reason, Result, Retry,
    cache::Cached,
    lifecycle::through_neighbour,
    ownership::{self, Holder, Ownership},
    record::{Supersession, Tenure},
    resolve::Dependency,
};
use ferrule_api::{
    descriptor::{ErrorClass, TAGS},
    provider_config::AdoptionLimit,
};
use serde_json::Value;

impl<E: Environment> Reconcile<'_, E> {
    /// Why this cluster may not write below the parent, if another holds that.
    pub(super) async fn follow_parent(
        &mut self,
        backend: &E::Backend,
        identity: &Identity,
    ) -> Result<Option<Blocked>> {
        let tags =
            backend.parent_tags(identity).await.map_err(|error| self.state.aws_failure(error))?;
        self.is_confirmed = tags[HOLDER_TAG].is_string();
        Ok(match ownership::other_holder(&tags, &self.state.holder) {
            Some(by) if by.epoch > self.state.holder.epoch => {
                Some(self.state.superseded(Supersession { by, through: Some("its parent".into()) }))
            }
            Some(Holder { cluster, .. }) => Some(Retry::Stalled.because(
                Reason::AlreadyExists,
                format!("Kubernetes cluster {cluster} holds its parent, and with it this resource"),
            )),
            None if self.is_confirmed => None,
            None => self.state.follow_neighbours().err(),
        })
    }

    pub(super) async fn confirm_untagged(&mut self, backend: &E::Backend) -> Result {
        if self.state.kind.tagged { Ok(()) } else { self.confirm(backend).await }
    }

    /// What does not exist has no tags either. If it did exist, the successor may have deleted it.
    pub(super) async fn confirm_create(&mut self, backend: &E::Backend) -> Result {
        if self.state.kind.tagged && self.state.record.resource.is_none() {
            self.state.follow_neighbours()
        } else {
            self.confirm(backend).await
        }
    }

    /// [`Self::shows_predecessor`], where that decides an adoption.
    pub(super) async fn has_predecessor(&mut self, backend: &E::Backend) -> Result<bool> {
        let state = &self.state;
        if state.policy.config().1.observe_only || self.has_inherited() {
            return Ok(true);
        }
        let depends_on_it =
            state.policy.reach == Some(AdoptionLimit::IfOwned) && state.policy.release.is_none();
        Ok(depends_on_it && !state.holder.is_unknown() && self.shows_predecessor(backend).await?)
    }

    fn has_inherited(&self) -> bool {
        let config = self.state.policy.config().0.key.clone();
        self.state.cache.has_dependants(&Dependency::Inheritance(config))
    }

    /// Whether tags show that another cluster has had this namespace's manifests, before this one
    /// has taken any of them over or after.
    pub(super) async fn shows_predecessor(&mut self, backend: &E::Backend) -> Result<bool> {
        if self.has_inherited() {
            return Ok(true);
        }
        let state = &self.state;
        let (installation, namespace) =
            (format!("{}/", state.operator.installation), &state.object.key.namespace);
        let is_predecessors = |tags: &Value| {
            let owner = tags[OWNER_TAG].as_str().unwrap_or_default();
            owner.starts_with(&installation)
                && ownership::namespace_of(owner) == namespace
                && ownership::other_holder(tags, &state.holder).is_some()
        };
        match self.env.has_tagged(backend, HOLDER_TAG, is_predecessors).await {
            Err(error) if error.class == ErrorClass::NeedsUser => Ok(false),
            found => found.map_err(|error| self.state.aws_failure(error)),
        }
    }

    /// What the other objects last saw may be a poll interval old, so their tags are read now.
    async fn confirm(&mut self, backend: &E::Backend) -> Result {
        if self.is_confirmed {
            return Ok(());
        }
        self.state.follow_neighbours()?;
        let (mut failure, mut is_vouched) = (None, false);
        for probe in self.state.ownership_probes() {
            let record = probe.record().unwrap_or_default();
            let Some((held, location)) =
                record.resource.zip(record.location).filter(|(held, location)| {
                    held.tenure == Tenure::Held && location.account == self.state.location.account
                })
            else {
                continue;
            };
            let theirs = self
                .env
                .connect_beside(backend, probe.registered, &probe.key, &location.region)
                .await;
            let seen = theirs.observe(&held.identity, &mut Parts::new()).await;
            let Ok(Some(seen)) = seen.map_err(|error| failure = Some(error)) else { continue };
            let owner = ownership::owner_tag(&self.state.operator.installation, &probe.key);
            match ownership::judge(&seen.values[TAGS], &owner, &self.state.holder) {
                Ownership::Elsewhere(by) if by.epoch > self.state.holder.epoch => {
                    return Err(self.state.superseded(through_neighbour(by)));
                }
                Ownership::Ours | Ownership::Elsewhere(_) => is_vouched = true,
                _ => {}
            }
        }
        self.tick();
        if let Some(error) = failure.filter(|_| !is_vouched) {
            // It may be another tenant's, so AWS's words about it are not passed on.
            let message = format!(
                "cannot tell which cluster holds the resources of its provider config: {} failed",
                error.operation
            );
            return Err(Retry::Failing.because(Reason::AwsError, message));
        }
        let will_tell = |other: &Cached| {
            // No shard at all may manage it.
            let is_awaited = self.env.manages(other) || self.state.is_within_grace(other.created);
            other.registered.kind.tagged && !other.has_status && !other.is_deleting && is_awaited
        };
        if !is_vouched && !self.state.neighbours(1, will_tell).is_empty() {
            return Err(self.state.wait_for_aws(
                "waiting for an object with tags to show which cluster holds the resources",
            ));
        }
        self.is_confirmed = true;
        Ok(())
    }
}
