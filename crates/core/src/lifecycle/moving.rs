//! Hands a resource from one object to another that names it in `ferrule.dev/moved-from`.
//!
//! The new object takes the resource as soon as it can. The old one then stops, and its deletion leaves AWS alone.

use super::State;
use crate::{
    Blocked, Key, MOVED_FROM, OWNER_TAG, Object, Observation, Reason, Result, Retry,
    cache::Sighting,
    ownership,
    record::{Origin, Record, Tenure, is_recent},
    resolve::{Dependency, sources},
};
use ferrule_api::descriptor::TAGS;
use std::{sync::Arc, time::Duration};

/// For how long a deleted object waits for its heir, before it releases the resource instead.
const HANDOVER_TIME: Duration = Duration::from_secs(30);

/// The object that this one is moved from.
#[derive(Clone)]
pub struct Move {
    pub key: Key,
    pub owner: String,
    /// It is of the same namespace, or a grant says `allowMove`.
    pub is_allowed: bool,
    /// Its record, if the move is allowed and it is still here.
    pub record: Option<Record>,
}

impl State<'_> {
    pub(super) fn former(&self) -> Option<Move> {
        let (key, own) = (self.object.moved_from().ok()??, &self.object.key.namespace);
        let is_presumed = matches!(self.cache.absence(own, &key.namespace), Sighting::Presumed);
        let is_allowed = is_presumed || self.cache.allows_move(&key, own);
        // Anyone who can write an object can write the record's copy.
        let former =
            self.cache.get(&key).filter(|former| is_allowed && former.status.record.is_some());
        let record = former.and_then(|former| former.record().ok());
        let record = record
            .filter(|record| record.cluster == self.holder.cluster && record.superseded.is_none());
        Some(Move {
            owner: ownership::owner_tag(&self.operator.installation, &key),
            key,
            is_allowed,
            record,
        })
    }

    /// Whether this is the former object's resource, and may be taken from it.
    pub fn is_moving_in(&self, seen: &Observation) -> bool {
        let Some(from) = self.policy.moved_from.as_ref().filter(|from| from.is_allowed) else {
            return false;
        };
        // Two objects that name each other must not take it in turns.
        if self.is_recorded(seen)
            && matches!(self.record.tenure(), Some(Tenure::Held | Tenure::Lost))
        {
            return false;
        }
        if self.kind.tagged {
            return seen.values[TAGS][OWNER_TAG] == from.owner;
        }
        let mut held = from.record.iter().flat_map(|record| &record.resource);
        held.any(|held| held.tenure == Tenure::Held && held.identity == seen.identity)
            || self.policy.release.as_ref().is_some_and(|release| release.owner == from.owner)
    }

    /// Takes over what the former object knew, so that nothing is sent again and deleting does what it did.
    pub(super) fn inherit_record(&mut self, seen: &Observation) {
        let Some(Move { key, record: Some(theirs), .. }) = self.policy.moved_from.clone() else {
            return;
        };
        let Some(held) = theirs.resource.filter(|held| held.identity == seen.identity) else {
            return;
        };
        let created = (held.created && !self.kind.tagged).then_some(Origin::Created);
        self.record.edit_resource(|own| {
            (own.origin, own.was_ready) = (own.origin.or(held.origin).or(created), held.was_ready)
        });
        self.record.applied = theirs.applied;
        self.record.secret_fields.extend(theirs.secret_fields);
        for (name, mut user) in theirs.kept_users {
            user.namespace = user
                .namespace
                .or(Some(key.namespace.clone()))
                .filter(|theirs| *theirs != self.object.key.namespace);
            self.record.kept_users.insert(name, user);
        }
        self.record.digest_scope = theirs.digest_scope.or(Some(key.digest_scope()));
        self.take_digest_scope();
    }

    /// The same words whether or not the other object exists.
    pub fn wait_for_permission(&self, from: &Move) -> Blocked {
        let own = &self.object.key.namespace;
        let cause = match self.cache.absence(own, &from.key.namespace) {
            Sighting::Unseen => sources::unseen(&from.key.namespace),
            _ => format!("{} to be granted with allowMove", from.key.seen_from(own)),
        };
        Retry::Watched.because(
            Reason::WaitingForReference,
            format!("the annotation {MOVED_FROM} waits for {cause}"),
        )
    }

    /// The object that has taken this one's resource, or is to. One that holds another has left its annotation from before.
    pub fn heir(&self) -> Option<Arc<Object>> {
        let key = &self.object.key;
        let identity = self.record.resource.as_ref().map(|held| &held.identity);
        let mut claimants =
            self.cache.dependants(&Dependency::MovedFrom(key.clone()), usize::MAX, |_| true);
        claimants.retain(|other| {
            let theirs = other.record().unwrap_or_default().resource;
            other.spec.as_ref().is_ok_and(|spec| !spec.only_observes())
                && theirs.map_or(!other.is_deleting, |held| {
                    Some(&held.identity) == identity && held.tenure != Tenure::Lost
                })
                && self.cache.allows_move(key, &other.key.namespace)
        });
        claimants.into_iter().max_by_key(|other| tenure_of(other).is_some())
    }

    /// Fails once the heir has begun to take over. The status stays, for those that still refer to this object.
    pub fn yield_to_heir(&mut self) -> Result {
        let Some(heir) = self.heir() else { return Ok(()) };
        match tenure_of(&heir) {
            Some(Tenure::Held) => self.record.edit_resource(|held| held.tenure = Tenure::Lost),
            Some(Tenure::Claiming) => {}
            _ => return Ok(()),
        }
        let message = format!(
            "the resource has moved to {}. Delete this object, which changes nothing in AWS",
            heir.key.seen_from(&self.object.key.namespace)
        );
        Err(Retry::Stalled.because(Reason::Moved, message))
    }

    /// For an object that is being deleted: the heir, once that holds the resource. Fails for a while before that.
    pub fn wait_for_heir(&self) -> Result<Option<Arc<Object>>> {
        let Some(heir) = self.heir() else { return Ok(None) };
        if tenure_of(&heir) == Some(Tenure::Held) {
            return Ok(Some(heir));
        }
        let patience = self.grace().min(HANDOVER_TIME);
        match self.object.deleted.is_some_and(|then| is_recent(then, patience, self.now)) {
            true => Err(self.wait_for_aws(format!(
                "waiting for {} to take the resource over",
                heir.key.seen_from(&self.object.key.namespace)
            ))),
            false => Ok(None),
        }
    }
}

fn tenure_of(object: &Object) -> Option<Tenure> {
    object.status.record.as_ref().and(object.record().ok())?.tenure()
}
