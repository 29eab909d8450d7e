//! The operator's view of the cluster, and who must be woken when a part of it changes.

mod cached;
mod dependants;
mod grants;
mod index;
mod keepers;
pub(crate) mod links;
mod outputs;
mod selection;
mod sight;
mod texts;

pub use cached::{Cached, Standing, label_value};
pub use grants::{Grant, Labels, Sighting, View};
pub use keepers::Keeper;
pub use sight::Sight;

use crate::{
    ConfigKey, Key, Object, Priority, ProviderConfig, Registered, Trigger, lock, output::Output,
    resolve::Dependency,
};
use dependants::Dependants;
use ferrule_api::OwnKind;
use grants::Link;
use index::Index;
use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    sync::{Arc, Mutex, MutexGuard},
};
use texts::Texts;

/// For a cache whose changes call for nothing.
impl Listener for () {
    fn is_listening(&self) -> bool {
        false
    }

    fn wake(&self, _: &Key, _: Priority, _: Trigger) {}

    fn configs_changed(&self) {}
}

/// What a change in the cache calls for.
pub trait Listener: Send + Sync {
    /// Otherwise the cache does not work out whom a change concerns.
    fn is_listening(&self) -> bool;

    fn wake(&self, key: &Key, priority: Priority, trigger: Trigger);

    /// A provider config, its Secret, or who uses it has changed.
    fn configs_changed(&self);
}

pub struct Cache {
    state: Mutex<State>,
    reserved: Mutex<HashSet<Dependency>>,
    listener: Box<dyn Listener>,
}

#[derive(Default)]
struct State {
    objects: BTreeMap<Arc<Key>, Arc<Cached>>,
    /// By kind.
    counts: HashMap<&'static str, usize>,
    texts: Texts,
    dependants: Dependants,
    configs: BTreeMap<ConfigKey, Arc<ProviderConfig>>,
    grants: BTreeMap<Key, Arc<Grant>>,
    namespace_labels: HashMap<String, Labels>,
    view: View,
    outputs: BTreeMap<Key, Arc<Output>>,
    output_followers: HashMap<Dependency, BTreeSet<Key>>,
    /// The ids of each object's resource, and those that it uses.
    own_ids: Index,
    used_ids: Index,
    labelled: Index,
    /// By what events call their resources.
    named: Index,
    /// The watches that are not whole, by kind and namespace.
    unseen: BTreeMap<(&'static str, Option<String>), Sight>,
    /// Where the watch of Secrets fails.
    unseen_secrets: BTreeSet<Option<String>>,
}

impl Cache {
    pub fn new(listener: impl Listener + 'static) -> Self {
        Self { state: Mutex::default(), reserved: Mutex::default(), listener: Box::new(listener) }
    }

    pub fn configs_changed(&self) {
        self.listener.configs_changed();
    }

    pub fn get(&self, key: &Key) -> Option<Arc<Object>> {
        self.cached(key).map(|cached| Arc::new(cached.open()))
    }

    pub fn cached(&self, key: &Key) -> Option<Arc<Cached>> {
        lock(&self.state).objects.get(key).cloned()
    }

    pub fn objects(&self) -> Vec<Arc<Cached>> {
        lock(&self.state).objects.values().cloned().collect()
    }

    pub fn count(&self, kind: &str) -> usize {
        lock(&self.state).counts.get(kind).copied().unwrap_or(0)
    }

    pub fn keys(&self, kind: &'static str, namespace: Option<&str>) -> HashSet<Arc<Key>> {
        let is_here = |key: &&Arc<Key>| {
            key.kind == kind && namespace.is_none_or(|name| key.namespace == name)
        };
        let (state, first) = (lock(&self.state), Key::new(kind, namespace.unwrap_or_default(), ""));
        state
            .objects
            .range::<Key, _>(first..)
            .map(|(key, _)| key)
            .take_while(is_here)
            .cloned()
            .collect()
    }

    pub fn set_secrets_seen(&self, namespace: &Option<String>, is_seen: bool) {
        let unseen = &mut lock(&self.state).unseen_secrets;
        let _ = if is_seen { unseen.remove(namespace) } else { unseen.insert(namespace.clone()) };
    }

    /// Whether the object uses a Secret whose change would not wake it.
    pub fn may_miss_secret(&self, key: &Key) -> bool {
        let state = lock(&self.state);
        !state.unseen_secrets.is_empty()
            && state.objects.get(key).is_some_and(|one| one.uses_secret())
    }

    pub fn wake_secret_users(&self) {
        let state = lock(&self.state);
        self.wake_for(Trigger::Inputs, state.dependants.of_secrets().chain(state.outputs.keys()));
    }

    pub fn secret_changed(&self, namespace: String, name: String) {
        let secret = Dependency::Secret(namespace, name);
        self.wake_for(Trigger::Inputs, lock(&self.state).followers_of(&secret));
    }

    /// Takes in a version from the watch.
    pub fn put(&self, object: &Object) {
        self.replace(&mut lock(&self.state), &object.key, Some(object));
    }

    /// The same after its CRD has changed, when the same version may read differently.
    pub fn reload(&self, object: &Object) {
        let mut state = lock(&self.state);
        // Without a version, it is never taken for an older one.
        self.replace(
            &mut state,
            &object.key,
            Some(&Object { resource_version: String::new(), ..object.clone() }),
        );
        self.replace(&mut state, &object.key, Some(object));
    }

    /// Takes in the reply to a write, which must not bring back an object that is gone.
    pub fn refresh(&self, object: &Object) {
        let mut state = lock(&self.state);
        if state.objects.get(&object.key).is_some_and(|cached| cached.has_uid(&object.uid)) {
            self.replace(&mut state, &object.key, Some(object));
        }
    }

    pub fn remove(&self, key: &Key) {
        self.replace(&mut lock(&self.state), key, None);
    }

    fn replace(&self, state: &mut State, key: &Key, new: Option<&Object>) {
        let old = state.objects.get(key).cloned();
        if old.as_ref().zip(new).is_some_and(|(old, new)| old.is_as_recent_as(new)) {
            return;
        }
        let shared = old.as_ref().map_or_else(|| Arc::new(key.clone()), |old| old.key.clone());
        let cached = new.map(|object| {
            Arc::new(Cached::new(shared.clone(), object, &mut state.texts, &mut state.dependants))
        });
        let (old, cached) = (old.as_ref(), cached.as_ref());
        for turned in state.store(&shared, old, cached) {
            if matches!(turned, Dependency::ProviderConfig(_) | Dependency::Supersession(_)) {
                self.configs_changed();
            }
            if let Dependency::Supersession(config) | Dependency::Inheritance(config) = turned
                && state.dependants.has_any(turned)
            {
                let users = state.dependants_of(&Dependency::ProviderConfig(config.clone()));
                let is_untagged = |user: &&Key| !state.objects[*user].registered.kind.tagged;
                self.wake(users.filter(|user| *user != key).filter(is_untagged));
            }
        }
        if self.listener.is_listening() {
            self.wake_after(state, key, old.map(|old| &**old), cached.map(|one| &**one).zip(new));
        }
    }

    /// Wakes those whom this change of an object concerns.
    fn wake_after(
        &self,
        state: &State,
        key: &Key,
        old: Option<&Cached>,
        new: Option<(&Cached, &Object)>,
    ) {
        let both = old.zip(new).map(|(old, (_, new))| (old.open(), new));
        let needs_reconcile = both.as_ref().is_none_or(|(old, new)| new.needs_reconcile_after(old));
        let effect =
            both.as_ref().map_or(Some(Trigger::Change), |(old, new)| new.effect_after(old));
        let new = new.map(|(cached, _)| cached);
        let [before, after] = [old, new].map(|one| one.map_or(&[][..], |one| &one.dependencies));
        let other = |target: &Key| state.objects.get(target).filter(|_| target != key);
        if needs_reconcile || before != after {
            // An object that waits to be deleted may have waited for this one.
            let targets = old.into_iter().flat_map(Cached::targets);
            self.wake(targets.filter(|target| other(target).is_some_and(|one| one.is_deleting)));
        }
        for dependency in before.iter().chain(after) {
            self.wake(match &**dependency {
                Dependency::Object(target) => {
                    Some(target).filter(|key| other(key).is_some_and(|one| one.is_replacing))
                }
                Dependency::MovedFrom(former) => {
                    Some(former).filter(|_| effect.is_some() || before != after)
                }
                _ => None,
            });
        }
        if needs_reconcile {
            let is_edit = both.is_some_and(|(old, new)| old.uid == new.uid);
            let priority = if is_edit { Priority::Edit } else { Priority::Work };
            self.listener.wake(key, priority, Trigger::Change);
        }
        self.wake(state.concerned(old, new));
        if let Some(effect) = effect {
            self.wake_for(effect, state.followers_of(&Dependency::Object(key.clone())));
            self.wake(state.dependants_of(&Dependency::MovedFrom(key.clone())));
            let selecting =
                old.into_iter().chain(new).flat_map(|one| state.dependants.selecting(one));
            self.wake_for(Trigger::Inputs, selecting);
        }
    }

    pub fn wake<'k>(&self, keys: impl IntoIterator<Item = &'k Key>) {
        self.wake_for(Trigger::Change, keys);
    }

    fn wake_for<'k>(&self, trigger: Trigger, keys: impl IntoIterator<Item = &'k Key>) {
        for key in keys.into_iter().take_while(|_| self.listener.is_listening()) {
            // An Output makes no AWS call, so it need not queue behind those who do.
            let is_quick = key.kind == OwnKind::Output.name();
            self.listener.wake(
                key,
                if is_quick { Priority::Edit } else { Priority::Work },
                trigger,
            );
        }
    }

    pub fn wake_dependants(&self, dependency: &Dependency) {
        self.wake(lock(&self.state).followers_of(dependency));
    }

    pub fn has_dependants(&self, dependency: &Dependency) -> bool {
        lock(&self.state).dependants.has_any(dependency)
    }

    pub fn provider_config(&self, key: &ConfigKey) -> Option<Arc<ProviderConfig>> {
        lock(&self.state).configs.get(key).cloned()
    }

    pub fn provider_configs(&self) -> Vec<Arc<ProviderConfig>> {
        lock(&self.state).configs.values().cloned().collect()
    }

    pub fn set_provider_config(&self, key: &ConfigKey, config: Option<ProviderConfig>) {
        let mut state = lock(&self.state);
        let old = state.configs.remove(key);
        if old.as_ref().map(|old| &old.spec) != config.as_ref().map(|new| &new.spec) {
            self.wake(state.dependants_of(&Dependency::ProviderConfig(key.clone())));
        }
        state.configs.extend(config.map(|config| (key.clone(), Arc::new(config))));
        self.configs_changed();
    }

    /// After a change of its labels, which may open or close a provider config to it.
    pub fn wake_namespace(&self, namespace: &str) {
        let state = lock(&self.state);
        let is_selective = |config: &&Arc<ProviderConfig>| {
            config.spec.as_ref().is_ok_and(|spec| spec.namespace_selector.is_some())
        };
        for config in state.configs.values().filter(is_selective) {
            let users = state.dependants_of(&Dependency::ProviderConfig(config.key.clone()));
            self.wake(users.filter(|key| key.namespace == namespace));
        }
    }

    /// The first `limit` objects with this dependency that are wanted.
    pub fn dependants(
        &self,
        dependency: &Dependency,
        limit: usize,
        is_wanted: impl Fn(&Cached) -> bool,
    ) -> Vec<Arc<Object>> {
        let state = lock(&self.state);
        let objects = state.dependants_of(dependency).map(|key| &state.objects[key]);
        let wanted = objects.filter(|cached| is_wanted(cached)).take(limit).cloned().collect();
        open_unlocked(state, wanted)
    }

    /// Sets a name aside until the result is dropped, unless another reconcile has done so.
    pub fn reserve(&self, claim: &Dependency) -> Option<Reservation<'_>> {
        let is_free = lock(&self.reserved).insert(claim.clone());
        is_free.then(|| Reservation { cache: self, claim: claim.clone() })
    }

    /// The objects that refer to this one. A cycle in which all are being deleted, and that nothing
    /// outside it refers to, waits for nobody.
    pub fn users_to_wait_for(&self, key: &Key) -> Vec<Key> {
        let state = lock(&self.state);
        let is_live = |user: &Key, target: &Key| {
            let both = state.objects.get(user).zip(state.objects.get(target));
            both.is_none_or(|(user, target)| state.link(user, target) == Link::Live)
        };
        let users = |of: &Key| {
            let all = state.dependants_of(&Dependency::Object(of.clone()));
            Vec::from_iter(all.filter(|user| is_live(user, of)))
        };
        let targets = |of: &Key| {
            let all = state.objects.get(of).into_iter().flat_map(|cached| cached.targets());
            all.filter(|target| is_live(of, target)).collect()
        };
        let downstream = reachable(key, targets);
        let is_going_too =
            |user: &Key| downstream.contains(user) && state.objects[user].is_deleting;
        if reachable(key, users).into_iter().all(is_going_too) {
            return Vec::new();
        }
        users(key).into_iter().filter(|user| *user != key).cloned().collect()
    }

    /// Those of a kind in a namespace, in the order of their names.
    pub fn of_kind(&self, kind: &'static Registered, namespace: &str) -> Vec<Arc<Cached>> {
        lock(&self.state).of_kind(&kind.id, namespace).cloned().collect()
    }

    pub fn list(&self, kind: &'static Registered, namespace: &str) -> Vec<Arc<Object>> {
        self.of_kind(kind, namespace).iter().map(|cached| Arc::new(cached.open())).collect()
    }
}

/// Parsing many objects takes long enough to hold up the watches.
fn open_unlocked(state: MutexGuard<State>, objects: Vec<Arc<Cached>>) -> Vec<Arc<Object>> {
    drop(state);
    objects.iter().map(|cached| Arc::new(cached.open())).collect()
}

fn reachable<'k>(start: &'k Key, next: impl Fn(&Key) -> Vec<&'k Key>) -> BTreeSet<&'k Key> {
    let (mut found, mut open) = (BTreeSet::new(), vec![start]);
    while let Some(key) = open.pop() {
        open.extend(next(key).into_iter().filter(|key| found.insert(*key)));
    }
    found
}

impl State {
    fn of_kind<'a>(
        &'a self,
        kind: &'static str,
        namespace: &'a str,
    ) -> impl Iterator<Item = &'a Arc<Cached>> {
        let from_here = self.objects.range::<Key, _>(Key::new(kind, namespace, "")..);
        from_here
            .take_while(move |(key, _)| key.kind == kind && key.namespace == namespace)
            .map(|(_, cached)| cached)
    }

    fn dependants_of<'a>(
        &'a self,
        dependency: &Dependency,
    ) -> impl Iterator<Item = &'a Key> + use<'a> {
        self.dependants.of(dependency)
    }

    /// Returns the dependencies that have gained their first object, or lost their last.
    fn store<'c>(
        &mut self,
        key: &Arc<Key>,
        old: Option<&'c Arc<Cached>>,
        new: Option<&'c Arc<Cached>>,
    ) -> Vec<&'c Dependency> {
        match new {
            Some(new) => self.objects.insert(key.clone(), new.clone()),
            None => self.objects.remove(key),
        };
        let count = self.counts.entry(key.kind).or_default();
        *count = *count + usize::from(new.is_some()) - usize::from(old.is_some());
        let update = |index: &mut Index, numbers: fn(&Cached) -> Vec<u64>| {
            let [before, after] =
                [old, new].map(|one| one.map(|one| numbers(one)).unwrap_or_default());
            index.update(key, &before, &after);
        };
        update(&mut self.own_ids, |one| one.links.own.to_vec());
        update(&mut self.used_ids, |one| one.links.used.to_vec());
        update(&mut self.labelled, Cached::label_numbers);
        update(&mut self.named, |one| one.names.all().to_vec());
        let [before, after] = [old, new].map(|one| one.map_or(&[][..], |one| &one.dependencies));
        self.dependants.update(key, before, after)
    }
}

pub struct Reservation<'a> {
    cache: &'a Cache,
    claim: Dependency,
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        lock(&self.cache.reserved).remove(&self.claim);
    }
}
