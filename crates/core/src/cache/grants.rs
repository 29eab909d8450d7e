//! Decides which objects of one namespace another may refer to.

use super::{Cache, Cached, State};
use crate::{Catalog, Key, lock, resolve::Dependency};
use ferrule_api::{
    OwnKind,
    grant::{GrantSpec, GrantTarget},
    provider_config::{LabelOperator, LabelSelector},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// Kubernetes gives every namespace its name as this label.
const NAME_LABEL: &str = "kubernetes.io/metadata.name";

pub type Labels = BTreeMap<String, String>;

#[derive(Clone, PartialEq)]
pub struct Grant {
    pub key: Key,
    pub spec: GrantSpec,
}

impl Grant {
    /// Gives each kind by its id. One that this build lacks grants nothing.
    pub fn new(key: Key, mut spec: GrantSpec, catalog: &Catalog) -> Self {
        for target in &mut spec.to {
            catalog.get(&target.kind).inspect(|registered| target.kind = registered.id.clone());
        }
        Self { key, spec }
    }

    /// `object` is `None` for one that is gone, which no selector matches.
    fn entries<'g>(
        &'g self,
        key: &'g Key,
        object: Option<&'g Cached>,
    ) -> impl Iterator<Item = &'g GrantTarget> {
        self.spec.to.iter().filter(move |entry| {
            entry.kind == key.kind
                && entry.name.as_ref().is_none_or(|name| *name == key.name)
                && entry.selector.as_ref().is_none_or(|selector| {
                    object.is_some_and(|one| selector.matches(&one.label_map()))
                })
        })
    }

    fn covers(&self, object: &Cached) -> bool {
        self.entries(&object.key, Some(object)).next().is_some()
    }
}

/// How much of the cluster the cache has.
#[derive(Clone, Default)]
pub struct View {
    /// The namespaces whose objects it has. `None` is all.
    pub namespaces: Option<BTreeSet<String>>,
    /// It has the labels of every namespace.
    pub has_all_labels: bool,
    /// What it lacks is taken to be in order, as a check of one team's files must.
    pub presumes: bool,
}

/// What an object may know of one that it names.
pub enum Sighting {
    Found(Arc<Cached>),
    /// It does not exist, or is not granted.
    Missing,
    /// The cache does not have its namespace.
    Unseen,
    /// The same, where it is taken to exist.
    Presumed,
}

/// What a reference counts for when its target is deleted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Link {
    Live,
    /// It has reached AWS under a grant that has gone.
    Revoked,
    Void,
}

impl Cache {
    pub fn set_view(&self, change: impl FnOnce(&mut View)) {
        change(&mut lock(&self.state).view);
    }

    pub fn grants(&self) -> Vec<Arc<Grant>> {
        lock(&self.state).grants.values().cloned().collect()
    }

    pub fn set_grant(&self, key: &Key, grant: Option<Grant>) {
        let (mut state, new) = (lock(&self.state), grant.map(Arc::new));
        let old = state.grants.remove(key);
        state.grants.extend(new.clone().map(|grant| (key.clone(), grant)));
        if old != new {
            self.wake(state.followers_of(&Dependency::Grants(key.namespace.clone())));
            self.wake(old.iter().chain(&new).flat_map(|grant| state.covered(grant)));
        }
    }

    pub fn labelled_namespaces(&self) -> Vec<String> {
        lock(&self.state).namespace_labels.keys().cloned().collect()
    }

    /// `None` for a namespace that is gone.
    pub fn set_namespace_labels(&self, namespace: &str, labels: Option<Labels>) {
        let mut state = lock(&self.state);
        let admitting = |state: &State| {
            let all = state.grants.values().filter(|grant| state.admits(grant, namespace));
            BTreeMap::from_iter(all.map(|grant| (grant.key.clone(), grant.clone())))
        };
        let before = admitting(&state);
        let labels =
            labels.map(|labels| labels.into_iter().chain([name_label(namespace)]).collect());
        state.namespace_labels.remove(namespace);
        state.namespace_labels.extend(labels.map(|labels| (namespace.to_owned(), labels)));
        let after = admitting(&state);
        let changed = before
            .iter()
            .chain(&after)
            .filter(|(key, _)| before.contains_key(key) != after.contains_key(key));
        for (key, grant) in changed {
            let referrers = state.followers_of(&Dependency::Grants(key.namespace.clone()));
            self.wake(referrers.filter(|referrer| referrer.namespace == namespace));
            self.wake(state.covered(grant));
        }
    }

    pub fn sight(&self, from: &str, key: &Key) -> Sighting {
        let state = lock(&self.state);
        let found = state.objects.get(key).filter(|target| state.is_granted(from, target));
        match found {
            Some(target) => Sighting::Found(target.clone()),
            None => state.absence(from, &key.namespace),
        }
    }

    /// What it means that nothing is found in `namespace`.
    pub fn absence(&self, from: &str, namespace: &str) -> Sighting {
        lock(&self.state).absence(from, namespace)
    }

    pub fn is_granted(&self, from: &str, target: &Cached) -> bool {
        lock(&self.state).is_granted(from, target)
    }

    /// Whether an object of the namespace `to` may take over the resource of this one, which may be gone.
    pub fn allows_move(&self, key: &Key, to: &str) -> bool {
        let state = lock(&self.state);
        let object = state.objects.get(key).map(|object| &**object);
        let mut grants = state.grants_in(&key.namespace).filter(|grant| state.admits(grant, to));
        key.namespace == to
            || grants.any(|grant| grant.entries(key, object).any(|entry| entry.allow_move))
    }

    /// The object's grants that may admit a namespace whose objects are not here.
    pub fn blind_grants(&self, key: &Key) -> Vec<Arc<Grant>> {
        let state = lock(&self.state);
        let Some(object) = state.objects.get(key) else { return Vec::new() };
        let is_blind = |grant: &&Arc<Grant>| {
            grant.covers(object) && state.is_blind_to(&grant.spec.from.namespace_selector)
        };
        state.grants_in(&key.namespace).filter(is_blind).cloned().collect()
    }

    /// Whether the object is granted to others, and the cache lacks some namespaces.
    pub fn may_have_unread_users(&self, key: &Key) -> bool {
        let state = lock(&self.state);
        state.view.namespaces.is_some() && state.has_grant(key)
    }

    pub fn is_blind_to(&self, selector: &LabelSelector) -> bool {
        lock(&self.state).is_blind_to(selector)
    }

    /// The objects of other namespaces whose resources use this one's under a grant that has gone.
    pub fn revoked_users(&self, key: &Key) -> Vec<Arc<Cached>> {
        let state = lock(&self.state);
        state
            .objects
            .get(key)
            .into_iter()
            .flat_map(|object| state.revoked_users(object))
            .cloned()
            .collect()
    }
}

impl State {
    fn grants_in<'s>(&'s self, namespace: &'s str) -> impl Iterator<Item = &'s Arc<Grant>> {
        let from_here = self.grants.range(Key::new(OwnKind::Grant.name(), namespace, "")..);
        from_here.take_while(move |(key, _)| key.namespace == namespace).map(|(_, grant)| grant)
    }

    pub(super) fn has_grant(&self, key: &Key) -> bool {
        let object = self.objects.get(key);
        object
            .is_some_and(|object| self.grants_in(&key.namespace).any(|grant| grant.covers(object)))
    }

    fn covered<'s>(&'s self, grant: &'s Grant) -> impl Iterator<Item = &'s Key> {
        let kinds = BTreeSet::from_iter(
            grant.spec.to.iter().filter_map(|entry| self.counts.get_key_value(&*entry.kind)),
        );
        let of_kinds =
            kinds.into_iter().flat_map(|(kind, _)| self.of_kind(kind, &grant.key.namespace));
        of_kinds.filter(|object| grant.covers(object)).map(|object| &*object.key)
    }

    fn admits(&self, grant: &Grant, namespace: &str) -> bool {
        let selector = &grant.spec.from.namespace_selector;
        match self.namespace_labels.get(namespace) {
            Some(labels) => selector.matches(labels),
            // A label that is not known must not pass for one that is absent.
            None => {
                let by_name = by_name_alone(selector);
                (self.view.presumes || by_name == *selector)
                    && by_name.matches(&[name_label(namespace)].into())
            }
        }
    }

    pub(super) fn is_granted(&self, from: &str, target: &Cached) -> bool {
        let admits = |grant: &Arc<Grant>| grant.covers(target) && self.admits(grant, from);
        target.key.namespace == from || self.grants_in(&target.key.namespace).any(admits)
    }

    fn has_objects_of(&self, namespace: &str) -> bool {
        self.view.namespaces.as_ref().is_none_or(|all| all.contains(namespace))
    }

    fn absence(&self, from: &str, namespace: &str) -> Sighting {
        match from == namespace || self.has_objects_of(namespace) {
            true => Sighting::Missing,
            false if self.view.presumes => Sighting::Presumed,
            false => Sighting::Unseen,
        }
    }

    fn is_blind_to(&self, selector: &LabelSelector) -> bool {
        if self.view.namespaces.is_none() || self.view.presumes {
            return false;
        }
        if self.view.has_all_labels {
            let mut unseen =
                self.namespace_labels.iter().filter(|(name, _)| !self.has_objects_of(name));
            return unseen.any(|(_, labels)| selector.matches(labels));
        }
        let by_name = by_name_alone(selector);
        let listed =
            by_name.match_expressions.iter().filter(|term| term.operator == LabelOperator::In);
        let mut lists = listed
            .map(|term| &term.values[..])
            .chain(by_name.match_labels.values().map(std::slice::from_ref));
        !lists.any(|names| names.iter().all(|name| self.has_objects_of(name)))
    }

    pub(super) fn link(&self, user: &Cached, target: &Cached) -> Link {
        if user.key.namespace == target.key.namespace
            || self.is_granted(&user.key.namespace, target)
        {
            Link::Live
        } else if user.depends_on(&Dependency::Reached((*target.key).clone())) {
            Link::Revoked
        } else {
            Link::Void
        }
    }

    pub(super) fn revoked_users<'s>(
        &'s self,
        object: &'s Cached,
    ) -> impl Iterator<Item = &'s Arc<Cached>> {
        let users = self.dependants_of(&Dependency::Reached((*object.key).clone()));
        users
            .filter_map(|key| self.objects.get(key))
            .filter(move |user| self.link(user, object) == Link::Revoked)
    }
}

fn name_label(namespace: &str) -> (String, String) {
    (NAME_LABEL.to_owned(), namespace.to_owned())
}

fn by_name_alone(selector: &LabelSelector) -> LabelSelector {
    let mut selector = selector.clone();
    selector.match_labels.retain(|key, _| key == NAME_LABEL);
    selector.match_expressions.retain(|term| term.key == NAME_LABEL);
    selector
}
