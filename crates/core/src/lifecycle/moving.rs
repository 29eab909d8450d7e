//! Hands a resource from one object to another that names it in `ferrule.dev/moved-from`.
//!
//! The new object takes the resource as soon as it can. The old one then stops, and its deletion leaves AWS alone.

use super::{Readiness, State, keeping::as_kept_user};
use crate::{
    Blocked, Key, MOVED_FROM, OWNER_TAG, Object, Observation, Reason, Result, Retry,
    cache::{Cached, Sighting},
    ownership,
    record::{KeptUser, Origin, Peer, Record, Tenure, is_recent},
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
        let Some(Move { key, record, .. }) = self.policy.moved_from.clone() else { return };
        self.record.moved_from = Some(Peer::of(&key));
        self.record_users_of(&key);
        let Some(theirs) = record else { return };
        // A text that the former object did not have is meant for this edit.
        if let Some(own) = &mut self.record.approval {
            own.is_spent = theirs.approval.is_some_and(|old| old.digest == own.digest);
        }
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
        self.record.unseen_grantees = theirs.unseen_grantees;
        self.record.digest_scope = theirs.digest_scope.or(Some(key.digest_scope()));
        self.take_digest_scope();
    }

    /// Fails until the former object has seen the move. It would take a replaced resource for lost, and create it again.
    pub(super) fn wait_for_former(&self, seen: &Observation) -> Result {
        let Some(Move { key, record: Some(theirs), .. }) = &self.policy.moved_from else {
            return Ok(());
        };
        let is_unaware = !theirs.has_moved
            && theirs.resource.as_ref().is_some_and(|held| held.identity == seen.identity);
        match is_unaware && !self.looks_ahead() {
            true => Err(self.wait_for_aws(format!(
                "the replacement waits for {} to let the resource go",
                key.seen_from(&self.object.key.namespace)
            ))),
            false => Ok(()),
        }
    }

    /// Other namespaces cannot follow a move in the same commit. Until they do, their resources count as kept users.
    pub(super) fn record_users_left_behind(&mut self) {
        let former = self.record.moved_from.as_ref().map(|peer| peer.beside(&self.object.key));
        if let Some(former) = former.filter(|former| !self.holds_another(former)) {
            self.record_users_of(&former);
        }
    }

    fn record_users_of(&mut self, former: &Key) {
        let had_grant = |user: &Cached| {
            user.key.namespace == former.namespace
                || user.depends_on(&Dependency::Reached(former.clone()))
        };
        let own = &self.object.key.namespace;
        let is_user =
            |user: &Cached| user.holds_resource && user.key.namespace != *own && had_grant(user);
        for user in self.cache.dependants(&Dependency::Object(former.clone()), usize::MAX, is_user)
        {
            if let Some((name, place)) = as_kept_user(&user).filter(|_| !self.kind.is_setting) {
                let (namespace, through) =
                    (Some(user.key.namespace.clone()), Some(Peer::of(former)));
                self.add_kept_user(name, KeptUser { namespace, through, ..place });
            }
        }
    }

    /// Whether the user's object still names an earlier holder of the resource.
    pub(super) fn is_left_behind(&self, name: &str, user: &KeptUser) -> bool {
        let former = user.through.as_ref().map(|peer| peer.beside(&self.object.key));
        former.filter(|former| !self.holds_another(former)).is_some_and(|former| {
            let is_near = |other: &Cached| Some(&other.key.namespace) == user.namespace.as_ref();
            let referrers = self.cache.dependants(&Dependency::Object(former), usize::MAX, is_near);
            referrers.iter().any(|other| other.kept_name().as_deref() == Some(name))
        })
    }

    /// Whether the name has come to be that of an object with another resource.
    fn holds_another(&self, key: &Key) -> bool {
        let theirs = self.cache.get(key).and_then(|other| other.record().ok()?.resource);
        theirs
            .zip(self.record.resource.as_ref())
            .is_some_and(|(theirs, own)| theirs.identity != own.identity)
    }

    /// For an object that has found nothing to take. Fails if another has taken that.
    pub fn permit_fresh_start(&mut self, from: &Move) -> Result {
        let mut rivals =
            self.cache.dependants(&Dependency::MovedFrom(from.key.clone()), usize::MAX, |other| {
                other.holds_resource && *other.key != self.object.key
            });
        rivals.retain(|other| other.record().is_ok_and(|theirs| theirs.moved_from.is_some()));
        let former = from.key.seen_from(&self.object.key.namespace);
        if !rivals.is_empty() {
            let message = format!(
                "another object has taken the resource of {former}. To get a new one, remove the annotation {MOVED_FROM}"
            );
            return Err(Retry::Stalled.because(Reason::InvalidSpec, message));
        }
        if self.looks_ahead() {
            self.notes.push(format!(
                "{MOVED_FROM} names {former}, of which there is no resource, so nothing moves"
            ));
        }
        Ok(())
    }

    /// The same words whether or not the other object exists.
    pub fn wait_for_permission(&self, from: &Move) -> Blocked {
        let own = &self.object.key.namespace;
        let cause = match self.cache.absence(own, &from.key.namespace) {
            Sighting::Unseen => sources::unseen(&from.key.namespace),
            _ => format!(
                "{} to be granted with allowMove, and by its name once its object is gone",
                from.key.seen_from(own)
            ),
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
                // The grant may go in the same commit as this object.
                && (self.cache.allows_move(key, &other.key.namespace)
                    || self.record.heir == Some(Peer::of(&other.key)))
        });
        claimants.into_iter().max_by_key(|other| tenure_of(other).is_some())
    }

    /// Fails once the heir has begun to take over. The status stays, for those that still refer to this object.
    pub fn yield_to_heir(&mut self) -> Result {
        let heir = self.heir();
        let tenure = heir.as_deref().and_then(tenure_of);
        if !self.record.has_moved {
            self.record.heir = heir.as_ref().map(|heir| Peer::of(&heir.key));
        }
        if tenure == Some(Tenure::Held) {
            self.record.has_moved = true;
            self.record.edit_resource(|held| held.tenure = Tenure::Lost);
        }
        let has_begun = self.record.has_moved || tenure == Some(Tenure::Claiming);
        let Some(taker) = self.record.heir.as_ref().filter(|_| has_begun) else { return Ok(()) };
        let message = format!(
            "the resource has moved to {}. Delete this object, which changes nothing in AWS",
            taker.beside(&self.object.key).seen_from(&self.object.key.namespace)
        );
        if heir.is_none() {
            self.forget_observation(Readiness::No(Reason::Moved, message.clone()));
        }
        Err(Retry::Stalled.because(Reason::Moved, message))
    }

    /// For an object that is being deleted: the heir, once that holds the resource. Fails for a while before that.
    pub fn wait_for_heir(&mut self) -> Result<Option<Arc<Object>>> {
        let waited_since = self.memory.awaits_heir_since.take();
        let Some(heir) = self.heir() else { return Ok(None) };
        if tenure_of(&heir) == Some(Tenure::Held) {
            return Ok(Some(heir));
        }
        // Not from the deletion, since the heir can do nothing while no operator runs.
        let since = *self.memory.awaits_heir_since.insert(waited_since.unwrap_or(self.now));
        let patience = self.grace().min(HANDOVER_TIME);
        let may_take = self.cache.allows_move(&self.object.key, &heir.key.namespace);
        match may_take && is_recent(since, patience, self.now) {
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
