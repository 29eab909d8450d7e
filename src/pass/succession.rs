//! Stops this cluster from writing once one with a higher epoch has taken over.
//!
//! A resource without tags cannot show that. It goes by its parent's tags, or else by those of the
//! other objects of its provider config.

use super::{
    Pass,
    halt::{Flow, Halt, Retry, reason},
};
use crate::{
    aws::Session,
    object::Object,
    ownership::{self, HOLDER_TAG, Holder, OWNER_TAG, Ownership},
    record::{Identity, Supersession, Tenure},
    resolve::Dependency,
    world::Cached,
};
use ferrule_api::{
    descriptor::{ErrorClass, TAGS},
    provider_config::AdoptionLimit,
};
use serde_json::Value;
use std::sync::Arc;

/// How many other objects' resources are read before a write that no tags of its own can guard. One
/// is not enough, since the successor may not have taken them all.
const WITNESSES: usize = 8;
const WITNESSES_FOR_DELETE: usize = 32;

impl Pass<'_> {
    /// Fails, without a call, while it is known that the object is superseded.
    pub(super) fn check_succession(&mut self) -> Flow {
        if let Some(mark) = self.standing_supersession() {
            return Err(self.superseded(mark));
        }
        if self.kind.tagged || self.kind.parent.is_some() {
            Ok(())
        } else {
            self.follow_neighbours()
        }
    }

    pub(super) fn standing_supersession(&self) -> Option<Supersession> {
        self.record.superseded.clone().filter(|mark| mark.stands(&self.holder))
    }

    pub(super) fn superseded(&mut self, mark: Supersession) -> Halt {
        let Holder { cluster, epoch } = &mark.by;
        let what = mark.through.as_deref().unwrap_or("the resource");
        let (own, config) = (self.holder.epoch, self.terms.config().0.key.to_string());
        let message = match *cluster == self.holder.cluster {
            true => format!(
                "this cluster's id holds {what} with the epoch {epoch}, and its epoch is now {own}. Unless a copy of this cluster has taken over, set adoption.epoch in {config} to at least that"
            ),
            false => format!(
                "Kubernetes cluster {cluster} holds {what} with the epoch {epoch}, and this one's is {own}. To take over, raise adoption.epoch in {config} above that"
            ),
        };
        // Another config of this same cluster may have a higher epoch, which says nothing about this one.
        if mark.through.is_none()
            && self.record.config.is_empty()
            && *cluster != self.holder.cluster
        {
            self.record.config = config;
        }
        if mark.through.is_none() || self.record.may_hold_resource() {
            self.record.superseded = Some(mark);
        }
        self.foreign(Retry::Stalled.because(reason::SUPERSEDED, message))
    }

    fn follow_neighbours(&mut self) -> Flow {
        let config = self.terms.config().0.key.clone();
        let successor = |other: &Object| {
            Some(other.record().ok()?.superseded.filter(|mark| mark.stands(&self.holder))?.by)
        };
        let found = self.context.world.dependants(&Dependency::Supersession(config), 1, |other| {
            successor(&other.open()).is_some()
        });
        match found.first().and_then(|other| successor(other)) {
            Some(by) => Err(self.superseded(through_neighbour(by))),
            None => Ok(()),
        }
    }

    /// Why this cluster may not write below the parent, if another holds that.
    pub(super) async fn follow_parent(
        &mut self,
        session: &Session,
        identity: &Identity,
    ) -> Flow<Option<Halt>> {
        let tags = session.parent_tags(identity).await.map_err(|error| self.aws_halt(error))?;
        self.is_confirmed = tags[HOLDER_TAG].is_string();
        Ok(match ownership::other_holder(&tags, &self.holder) {
            Some(by) if by.epoch > self.holder.epoch => {
                Some(self.superseded(Supersession { by, through: Some("its parent".into()) }))
            }
            Some(Holder { cluster, .. }) => Some(Retry::Stalled.because(
                reason::ALREADY_EXISTS,
                format!("Kubernetes cluster {cluster} holds its parent, and with it this resource"),
            )),
            None if self.is_confirmed => None,
            None => self.follow_neighbours().err(),
        })
    }

    /// Whether tags show that another cluster has had this namespace's manifests, before this one
    /// has taken any of them over or after.
    pub(super) async fn has_forerunner(&mut self, session: &Session) -> Flow<bool> {
        let (context, (config, settings)) = (self.context, self.terms.config());
        if settings.observe_only
            || context.world.has_dependants(&Dependency::Inheritance(config.key.clone()))
        {
            return Ok(true);
        }
        let depends_on_it =
            self.terms.reach == Some(AdoptionLimit::IfOwned) && self.terms.release.is_none();
        if !depends_on_it || self.holder.is_unknown() {
            return Ok(false);
        }
        let installation = format!("{}/", context.settings.installation);
        let is_forerunners = |tags: &Value| {
            let owner = tags[OWNER_TAG].as_str().unwrap_or_default();
            owner.starts_with(&installation)
                && ownership::namespace_of(owner) == self.object.key.namespace
                && ownership::other_holder(tags, &self.holder).is_some()
        };
        match context
            .aws
            .has_tagged(session, self.object.registered, HOLDER_TAG, is_forerunners)
            .await
        {
            Err(error) if error.class == ErrorClass::NeedsUser => Ok(false),
            found => found.map_err(|error| self.aws_halt(error)),
        }
    }

    pub(super) async fn confirm_untagged(&mut self, session: &Session) -> Flow {
        if self.kind.tagged { Ok(()) } else { self.confirm(session).await }
    }

    /// What does not exist has no tags either. If it did exist, the successor may have deleted it.
    pub(super) async fn confirm_create(&mut self, session: &Session) -> Flow {
        if self.kind.tagged && self.record.resource.is_none() {
            self.follow_neighbours()
        } else {
            self.confirm(session).await
        }
    }

    /// What the other objects last saw may be a poll interval old, so their tags are read now.
    async fn confirm(&mut self, session: &Session) -> Flow {
        if self.is_confirmed {
            return Ok(());
        }
        self.follow_neighbours()?;
        let (mut failure, mut is_vouched) = (None, false);
        for witness in self.witnesses() {
            let record = witness.record().unwrap_or_default();
            let Some((held, location)) =
                record.resource.zip(record.location).filter(|(held, location)| {
                    held.tenure == Tenure::Held && location.account == session.location.account
                })
            else {
                continue;
            };
            let theirs =
                self.context.aws.session(&session.signed_in, &witness, &location.region).await;
            let seen = theirs.observe(&held.identity).await.map_err(|error| failure = Some(error));
            let Ok(Some(seen)) = seen else { continue };
            let owner = ownership::owner_tag(&self.context.settings.installation, &witness.key);
            match ownership::judge(&seen.values[TAGS], &owner, &self.holder) {
                Ownership::Elsewhere(by) if by.epoch > self.holder.epoch => {
                    return Err(self.superseded(through_neighbour(by)));
                }
                Ownership::Ours | Ownership::Elsewhere(_) => is_vouched = true,
                _ => {}
            }
        }
        if let Some(error) = failure.filter(|_| !is_vouched) {
            // It may be another tenant's, so AWS's words about it are not passed on.
            let message = format!(
                "cannot tell which cluster holds the resources of its provider config: {} failed",
                error.operation
            );
            return Err(Retry::Failing.because(reason::AWS_ERROR, message));
        }
        if !is_vouched
            && !self
                .neighbours(1, |other| {
                    other.registered.kind.tagged
                        && !other.has_status
                        && !other.is_deleting
                        // No shard at all may manage it.
                        && (self.context.settings.shard.manages(other.registered, &other.labels) || self.is_within_grace(other.created))
                })
                .is_empty()
        {
            return Err(self.wait_for_aws(
                "waiting for an object with tags to show which cluster holds the resources",
            ));
        }
        self.is_confirmed = true;
        Ok(())
    }

    /// The nearest and healthiest first.
    fn witnesses(&self) -> Vec<Arc<Object>> {
        let most = if self.object.is_deleting { WITNESSES_FOR_DELETE } else { WITNESSES };
        let rank = |other: &Cached| {
            let is_near = other.key.namespace == self.object.key.namespace;
            other.is_witness.then_some((other.is_synced, is_near))
        };
        let ranks = [(true, true), (false, true), (true, false), (false, false)].into_iter();
        ranks
            .flat_map(|wanted| self.neighbours(most, |other| rank(other) == Some(wanted)))
            .take(most)
            .collect()
    }

    /// This object's evidence must outlast it until every object that relies on it has its own.
    pub(super) fn pass_on_supersession(&self, mark: &Supersession) -> Flow {
        let is_unaware = |other: &Cached| {
            let kind = &other.registered.kind;
            if kind.tagged || kind.parent.is_some() || kind.bundle {
                return false;
            }
            let other = other.open();
            let record = other.record().unwrap_or_default();
            let writes =
                other.spec.as_ref().is_ok_and(|spec| !spec.only_observes()) && !other.is_paused();
            let is_barred = other
                .status
                .condition("Synced")
                .is_some_and(|synced| synced.reason == reason::FORBIDDEN);
            let knows = record.superseded.as_ref().is_some_and(|own| own.stands(&self.holder));
            writes && !is_barred && record.may_hold_resource() && !knows
        };
        let is_evidence =
            mark.through.is_none() && self.record.config == self.terms.config().0.key.to_string();
        match self.neighbours(1, is_unaware).first().filter(|_| is_evidence) {
            Some(_) => Err(Retry::Busy.because(
                reason::SUPERSEDED,
                "waiting for the objects without tags to learn that they are superseded",
            )),
            None => Ok(()),
        }
    }

    fn neighbours(&self, limit: usize, is_wanted: impl Fn(&Cached) -> bool) -> Vec<Arc<Object>> {
        let users = Dependency::ProviderConfig(self.terms.config().0.key.clone());
        self.context
            .world
            .dependants(&users, limit, |other| *other.key != self.object.key && is_wanted(other))
    }
}

fn through_neighbour(by: Holder) -> Supersession {
    Supersession { by, through: Some("another resource of its provider config".into()) }
}
