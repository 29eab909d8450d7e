//! The operator's view of the cluster, and who must be woken when a part of it changes.

mod cached;
mod grants;
mod keepers;
pub(crate) mod links;
mod outputs;
mod sight;

pub use cached::{Cached, Standing, label_value};
pub use grants::{Grant, Labels, Sighting, View};
pub use keepers::Keeper;
pub use sight::Sight;

use crate::{
    ConfigKey, Key, Object, Priority, ProviderConfig, Registered, lock, output::Output,
    resolve::Dependency,
};
use ferrule_api::OwnKind;
use grants::Link;
use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    sync::{Arc, Mutex, MutexGuard},
};

/// For a cache whose changes call for nothing.
impl Listener for () {
    fn wake(&self, _: &Key, _: Priority) {}

    fn configs_changed(&self) {}
}

/// What a change in the cache calls for.
pub trait Listener: Send + Sync {
    fn wake(&self, key: &Key, priority: Priority);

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
    dependants: HashMap<Dependency, BTreeSet<Arc<Key>>>,
    configs: BTreeMap<ConfigKey, Arc<ProviderConfig>>,
    grants: BTreeMap<Key, Arc<Grant>>,
    namespace_labels: HashMap<String, Labels>,
    view: View,
    outputs: BTreeMap<Key, Arc<Output>>,
    output_followers: HashMap<Dependency, BTreeSet<Key>>,
    /// The ids of each object's resource, and those that it uses.
    own_ids: keepers::Index,
    used_ids: keepers::Index,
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

    pub fn keys(&self, kind: &str, namespace: Option<&str>) -> HashSet<Arc<Key>> {
        let is_here = |key: &&Arc<Key>| {
            key.kind == kind && namespace.is_none_or(|name| key.namespace == name)
        };
        lock(&self.state).objects.keys().filter(is_here).cloned().collect()
    }

    pub fn set_secrets_seen(&self, namespace: &Option<String>, is_seen: bool) {
        let unseen = &mut lock(&self.state).unseen_secrets;
        let _ = if is_seen { unseen.remove(namespace) } else { unseen.insert(namespace.clone()) };
    }

    /// Whether the object uses a Secret whose change would not wake it.
    pub fn may_miss_secret(&self, key: &Key) -> bool {
        let state = lock(&self.state);
        let uses_one = |cached: &Arc<Cached>| cached.dependencies.iter().any(Dependency::is_secret);
        !state.unseen_secrets.is_empty() && state.objects.get(key).is_some_and(uses_one)
    }

    pub fn wake_secret_users(&self) {
        let state = lock(&self.state);
        let users = state.dependants.iter().filter(|(dependency, _)| dependency.is_secret());
        self.wake(users.flat_map(|(_, keys)| keys).map(|key| &**key));
        self.wake(state.outputs.keys());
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
        if state.objects.get(&object.key).is_some_and(|cached| *cached.uid == object.uid) {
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
        let both = old.as_ref().zip(new).map(|(old, new)| (old.open(), new));
        let needs_reconcile = both.as_ref().is_none_or(|(old, new)| new.needs_reconcile_after(old));
        let looks_different = both.as_ref().is_none_or(|(old, new)| new.looks_different_from(old));
        let shared = old.as_ref().map_or_else(|| Arc::new(key.clone()), |old| old.key.clone());
        let new = new.map(|object| Arc::new(Cached::new(shared.clone(), object)));
        let [before, after] = [&old, &new]
            .map(|cached| cached.as_ref().map_or(&[][..], |cached| &cached.dependencies));

        state.objects.remove(key);
        for added in after {
            if let Dependency::Supersession(config) | Dependency::Inheritance(config) = added
                && !state.dependants.contains_key(added)
            {
                let users = state.dependants_of(&Dependency::ProviderConfig(config.clone()));
                self.wake(users.filter(|user| {
                    state.objects.get(*user).is_some_and(|user| !user.registered.kind.tagged)
                }));
            }
        }
        if state.reindex(&shared, before, after) {
            self.configs_changed();
        }
        if needs_reconcile || before != after {
            // An object that waits to be deleted may have waited for this one.
            let is_deleting =
                |target: &&Key| state.objects.get(*target).is_some_and(|target| target.is_deleting);
            self.wake(before.iter().filter_map(Dependency::object).filter(is_deleting));
        }
        for dependency in before.iter().chain(after) {
            let waits = match dependency {
                Dependency::Object(target) => Some(target)
                    .filter(|key| state.objects.get(*key).is_some_and(|one| one.is_replacing)),
                Dependency::MovedFrom(former) => {
                    Some(former).filter(|_| looks_different || before != after)
                }
                _ => None,
            };
            self.wake(waits);
        }
        let count = state.counts.entry(key.kind).or_default();
        *count = *count + usize::from(new.is_some()) - usize::from(old.is_some());
        if needs_reconcile {
            let is_edit = both.is_some_and(|(old, new)| old.uid == new.uid);
            self.listener.wake(key, if is_edit { Priority::Edit } else { Priority::Work });
        }
        state.objects.extend(new.clone().map(|cached| (shared, cached)));
        state.reindex_ids(old.as_deref(), new.as_deref());
        self.wake(state.concerned(old.as_deref(), new.as_deref()));
        if looks_different {
            self.wake(state.followers_of(&Dependency::Object(key.clone())));
            self.wake(state.dependants_of(&Dependency::MovedFrom(key.clone())));
            self.wake(state.dependants_of(&Dependency::Selection(key.kind, key.namespace.clone())));
        }
    }

    pub fn wake<'k>(&self, keys: impl IntoIterator<Item = &'k Key>) {
        for key in keys {
            // An Output makes no AWS call, so it need not queue behind those who do.
            let is_quick = key.kind == OwnKind::Output.name();
            self.listener.wake(key, if is_quick { Priority::Edit } else { Priority::Work });
        }
    }

    pub fn wake_dependants(&self, dependency: &Dependency) {
        self.wake(lock(&self.state).followers_of(dependency));
    }

    pub fn has_dependants(&self, dependency: &Dependency) -> bool {
        lock(&self.state).dependants.contains_key(dependency)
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
            let dependencies =
                state.objects.get(of).into_iter().flat_map(|cached| &cached.dependencies);
            dependencies
                .filter_map(Dependency::object)
                .filter(|target| is_live(of, target))
                .collect()
        };
        let downstream = reachable(key, targets);
        let is_going_too =
            |user: &Key| downstream.contains(user) && state.objects[user].is_deleting;
        if reachable(key, users).into_iter().all(is_going_too) {
            return Vec::new();
        }
        users(key).into_iter().filter(|user| *user != key).cloned().collect()
    }

    /// Those of a kind in a namespace that are wanted, in the order of their names.
    pub fn select(
        &self,
        kind: &'static Registered,
        namespace: &str,
        is_wanted: impl Fn(&Cached) -> bool,
    ) -> Vec<Arc<Cached>> {
        lock(&self.state)
            .of_kind(&kind.id, namespace)
            .filter(|one| is_wanted(one))
            .cloned()
            .collect()
    }

    pub fn list(&self, kind: &'static Registered, namespace: &str) -> Vec<Arc<Object>> {
        self.select(kind, namespace, |_| true)
            .iter()
            .map(|cached| Arc::new(cached.open()))
            .collect()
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
        self.dependants.get(dependency).into_iter().flatten().map(|key| &**key)
    }

    /// Returns whether a provider config has gained its first user, or lost its last.
    fn reindex(&mut self, key: &Arc<Key>, before: &[Dependency], after: &[Dependency]) -> bool {
        let is_config =
            |dependency: &Dependency| matches!(dependency, Dependency::ProviderConfig(_));
        let mut concerns_config = false;
        for dropped in before.iter().filter(|one| after.binary_search(one).is_err()) {
            if self
                .dependants
                .get_mut(dropped)
                .is_some_and(|keys| keys.remove(key) && keys.is_empty())
            {
                self.dependants.remove(dropped);
                concerns_config |= is_config(dropped);
            }
        }
        for added in after.iter().filter(|one| before.binary_search(one).is_err()) {
            let keys = self.dependants.entry(added.clone()).or_default();
            concerns_config |= keys.is_empty() && is_config(added);
            keys.insert(key.clone());
        }
        concerns_config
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
