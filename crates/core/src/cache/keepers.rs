//! Works out which resources stay because others do.
//!
//! A kept resource keeps what it uses, and its own parts. Both pass on through every object that
//! has no policy of its own.

use super::{Cache, Cached, State, grants::Link, index::Index, links};
use crate::{Key, Object, deletion::Rule, lock, resolve::Dependency};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// An object whose resource needs another's, and stays when the object goes.
pub struct Keeper {
    pub object: Arc<Cached>,
    /// The other is its part. Otherwise it uses the other.
    pub is_parent: bool,
}

impl Cache {
    /// A parent counts only while it is being deleted, or where its namespace `is_terminating`.
    pub fn keepers(&self, key: &Key, is_terminating: bool) -> Vec<Keeper> {
        let state = lock(&self.state);
        let Some(start) = state.objects.get(key) else {
            return Vec::new();
        };
        // Back from the object as far as something is kept for its own sake, and then forward again.
        let (mut open, mut visited) = (vec![start], BTreeSet::from([key]));
        let (mut passes_to, mut kept) = (BTreeMap::<&Key, Vec<&Key>>::new(), Vec::new());
        while let Some(object) = open.pop() {
            let rule = state.rule(object);
            let is_kept = matches!(rule, Rule::Keep(_))
                || rule == Rule::Default && object.has_kept_users
                || state.revoked_users(object).next().is_some();
            kept.extend(is_kept.then_some(&*object.key));
            let follows_others = rule == Rule::Default && !is_kept;
            if !follows_others && *object.key != *key {
                continue;
            }
            for (other, is_parent) in state.needers(object, is_terminating) {
                if follows_others && (is_parent || !object.registered.kind.is_setting) {
                    passes_to.entry(&other.key).or_default().push(&object.key);
                }
                open.extend(visited.insert(&other.key).then_some(other));
            }
        }
        let mut all: BTreeSet<_> = kept.iter().copied().collect();
        while let Some(key) = kept.pop() {
            kept.extend(
                passes_to.remove(key).into_iter().flatten().filter(|next| all.insert(next)),
            );
        }
        let needers = state.needers(start, is_terminating).into_iter();
        let keepers = needers.filter(|(other, _)| all.contains(&*other.key));
        keepers.map(|(object, is_parent)| Keeper { object: object.clone(), is_parent }).collect()
    }

    /// Those that need the object's resource, and have decided to keep their own.
    pub fn leaving_needers(&self, key: &Key) -> Vec<Keeper> {
        let state = lock(&self.state);
        let needers = state.objects.get(key).map(|object| state.needers(object, false));
        let leaving = needers.into_iter().flatten().filter(|(other, _)| other.is_kept);
        leaving.map(|(object, is_parent)| Keeper { object: object.clone(), is_parent }).collect()
    }

    pub fn is_used(&self, key: &Key) -> bool {
        let state = lock(&self.state);
        state.objects.get(key).is_some_and(|object| state.users(object).next().is_some())
    }

    /// The objects that refer to this one, or that name one of these ids of a resource of its kind.
    pub fn users_of(&self, key: &Key, ids: &[&String]) -> Vec<Arc<Cached>> {
        let state = lock(&self.state);
        let ids = Vec::from_iter(ids.iter().map(|id| links::id(&key.namespace, key.kind, id)));
        let referrers = state.objects.get(key).into_iter().flat_map(|object| {
            state.users(object).filter(|user| state.link(user, object) == Link::Live)
        });
        let all =
            referrers.chain(state.with_ids(&state.used_ids, &ids)).filter(|user| *user.key != *key);
        BTreeMap::from_iter(all.map(|user| (&user.key, user.clone()))).into_values().collect()
    }

    /// The objects that name this one as their parent.
    pub fn parts_of(&self, key: &Key) -> Vec<Arc<Cached>> {
        let state = lock(&self.state);
        let Some(parent) = state.objects.get(key) else { return Vec::new() };
        state.users(parent).filter(|user| is_part(user, parent)).cloned().collect()
    }

    /// The objects of the parent's kind that this one names.
    pub fn parents_of(&self, key: &Key) -> Vec<Arc<Cached>> {
        let state = lock(&self.state);
        let Some(part) = state.objects.get(key) else { return Vec::new() };
        state.targets(part).filter(|target| is_part(part, target)).cloned().collect()
    }

    pub fn is_part_of(&self, part: &Key, parent: &Key) -> bool {
        let state = lock(&self.state);
        state.objects.get(part).zip(state.objects.get(parent)).is_some_and(|(part, parent)| {
            is_part(part, parent) && state.targets(part).any(|target| target.key == parent.key)
        })
    }

    /// What the object and its provider config say, by the cache.
    pub fn rule(&self, key: &Key) -> Option<Rule> {
        let state = lock(&self.state);
        state.objects.get(key).map(|object| state.rule(object))
    }

    /// The objects that hold what this one uses, and its parts.
    pub fn needed_by(&self, key: &Key) -> Vec<Arc<Cached>> {
        let state = lock(&self.state);
        let needed = state.objects.get(key).map(|object| state.needed_by(object));
        needed.into_iter().flatten().filter(|other| other.holds_resource).cloned().collect()
    }

    /// Whether an object of this namespace holds the resource with this kept name, and is not about to let it go.
    pub fn is_held(&self, asker: &Object, namespace: &str, kept_name: &str) -> bool {
        let (kind, id) = kept_name.split_once('=').unwrap_or_default();
        let Ok(registered) = asker.registered.catalog().find(kind) else {
            return false;
        };
        let (state, ids) = (lock(&self.state), [links::id(namespace, kind, id)]);
        let named = id.rsplit_once('@').and_then(|(_, name)| {
            state.objects.get(&Key {
                kind: &registered.id,
                namespace: namespace.into(),
                name: name.into(),
            })
        });
        // A setting may go by its parent's ARN.
        let by_id =
            state.with_ids(&state.own_ids, &ids).chain(state.with_ids(&state.used_ids, &ids));
        named.into_iter().chain(by_id).any(|object| {
            object.key.kind == kind
                && object.holds_resource
                && (!object.is_deleting || state.rule(object) == Rule::Delete)
                && object.open().kept_name().as_deref() == Some(kept_name)
        })
    }
}

impl State {
    fn rule(&self, object: &Cached) -> Rule {
        let config = object.config().and_then(|key| self.configs.get(key)?.spec.as_ref().ok());
        object.deletion.rule(&object.registered.kind, config)
    }

    fn with_ids<'s>(
        &'s self,
        index: &'s Index,
        ids: &'s [u64],
    ) -> impl Iterator<Item = &'s Arc<Cached>> {
        ids.iter().flat_map(|id| index.with(*id)).filter_map(|key| self.objects.get(key))
    }

    fn users<'s>(&'s self, object: &'s Cached) -> impl Iterator<Item = &'s Arc<Cached>> {
        let referrers = self.dependants_of(&Dependency::Object((*object.key).clone()));
        let referrers = referrers.filter_map(|key| self.objects.get(key));
        let referrers = referrers.filter(move |user| self.link(user, object) != Link::Void);
        let all = referrers.chain(self.with_ids(&self.used_ids, &object.links.own));
        all.filter(|user| user.links.goes_with != Some(object.key.kind))
    }

    fn targets<'s>(&'s self, object: &'s Cached) -> impl Iterator<Item = &'s Arc<Cached>> {
        let named = object.targets().filter_map(|key| self.objects.get(key));
        let named = named.filter(move |target| self.link(object, target) != Link::Void);
        let all = named.chain(self.with_ids(&self.own_ids, &object.links.used));
        all.filter(|target| object.links.goes_with != Some(target.key.kind))
    }

    /// Those that would keep the object's resource if theirs stayed, and whether each is its parent.
    fn needers<'s>(
        &'s self,
        object: &'s Cached,
        is_terminating: bool,
    ) -> Vec<(&'s Arc<Cached>, bool)> {
        let is_leaving = |parent: &Cached| is_terminating || parent.is_deleting;
        let targets = object.registered.kind.part_of.iter().flat_map(|_| self.targets(object));
        let parents = targets.filter(|other| is_part(object, other) && is_leaving(other));
        let all = self
            .users(object)
            .map(|user| (user, false))
            .chain(parents.map(|parent| (parent, true)));
        let others = all.filter(|(other, _)| other.holds_resource && other.key != object.key);
        BTreeMap::from_iter(others.map(|needer| (&needer.0.key, needer))).into_values().collect()
    }

    fn needed_by<'s>(&'s self, object: &'s Cached) -> Vec<&'s Arc<Cached>> {
        let parts = self.users(object).filter(|user| is_part(user, object));
        let others = self.targets(object).chain(parts).filter(|other| other.key != object.key);
        BTreeMap::from_iter(others.map(|other| (&other.key, other))).into_values().collect()
    }

    /// Those for whom this change of an object may change what deleting does.
    pub(super) fn concerned<'s>(
        &'s self,
        old: Option<&'s Cached>,
        new: Option<&'s Cached>,
    ) -> Vec<&'s Key> {
        let keeps = |object: &Cached| object.holds_resource && object.shows_kept;
        let standing = |object: &'s Cached| {
            let flags =
                (object.holds_resource, object.shows_kept, object.is_kept, object.is_deleting);
            (flags, object.has_kept_users, object.deletion, &object.links, &object.dependencies)
        };
        if old.map(standing) == new.map(standing) {
            return Vec::new();
        }
        let (kept_before, keeps_now) = (old.is_some_and(keeps), new.is_some_and(keeps));
        let is_let_go = new.is_some_and(|new| new.is_kept) && !old.is_some_and(|old| old.is_kept);
        let is_taken = new.is_some_and(|new| {
            new.holds_resource
                && old.is_none_or(|old| !old.holds_resource || old.links != new.links)
        });
        let is_concerned = |other: &&Arc<Cached>| {
            other.is_deleting
                || other.is_replacing
                || old.is_some_and(|old| self.link(old, other) == Link::Revoked)
                    && self.revoked_users(other).next().is_none()
                || is_let_go
                || is_taken && other.has_kept_users
                || (kept_before || keeps_now)
                    && other.shows_kept != keeps_now
                    && self.rule(other) == Rule::Default
        };
        let needed = old.into_iter().chain(new).flat_map(|object| self.needed_by(object));
        // The reconcile that published a new id could not yet see who uses that.
        let newly_used = new.filter(|new| {
            let mut users = self.with_ids(&self.used_ids, &new.links.own);
            old.is_some_and(|old| old.links.own != new.links.own)
                && !new.shows_kept
                && users.any(|user| keeps(user))
        });
        let others = needed.filter(is_concerned).map(|other| &*other.key);
        others.chain(newly_used.map(|new| &*new.key)).collect()
    }
}

/// For two of which the first names the second.
fn is_part(object: &Cached, other: &Cached) -> bool {
    let parent = object.registered.kind.parent_reference();
    object.key.namespace == other.key.namespace
        && parent.is_some_and(|to| to.kinds.contains(&other.registered.id))
}
