//! The operator's view of the cluster, and who must be woken when a part of it changes.

use crate::{
    config::{ConfigKey, ProviderConfig},
    lock,
    object::{Key, Object},
    registry::Registered,
    resolve::{self, Dependency, Neighbours},
};
use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    sync::{Arc, Mutex},
};
use tokio::sync::{mpsc::UnboundedSender, watch};

pub struct World {
    state: Mutex<State>,
    reserved: Mutex<HashSet<Dependency>>,
    wakes: UnboundedSender<Key>,
    /// A provider config, its Secret, or who uses it has changed.
    pub configs_changed: watch::Sender<()>,
}

#[derive(Default)]
struct State {
    objects: BTreeMap<Key, Entry>,
    dependants: HashMap<Dependency, BTreeSet<Key>>,
    configs: BTreeMap<ConfigKey, Arc<ProviderConfig>>,
    /// The kinds whose watches fail, and in which namespace.
    unseen: BTreeSet<(&'static str, Option<String>)>,
}

struct Entry {
    object: Arc<Object>,
    dependencies: BTreeSet<Dependency>,
}

impl World {
    pub fn new(wakes: UnboundedSender<Key>) -> Self {
        Self {
            state: Mutex::default(),
            reserved: Mutex::default(),
            wakes,
            configs_changed: watch::Sender::new(()),
        }
    }

    pub fn get(&self, key: &Key) -> Option<Arc<Object>> {
        lock(&self.state).objects.get(key).map(|entry| entry.object.clone())
    }

    pub fn objects(&self) -> Vec<Arc<Object>> {
        lock(&self.state).objects.values().map(|entry| entry.object.clone()).collect()
    }

    pub fn keys(&self, kind: &str, namespace: Option<&str>) -> HashSet<Key> {
        let is_here =
            |key: &&Key| key.kind == kind && namespace.is_none_or(|name| key.namespace == name);
        lock(&self.state).objects.keys().filter(is_here).cloned().collect()
    }

    pub fn set_seen(&self, kind: &'static str, namespace: &Option<String>, is_seen: bool) {
        let (unseen, watch) = (&mut lock(&self.state).unseen, (kind, namespace.clone()));
        let _ = if is_seen { unseen.remove(&watch) } else { unseen.insert(watch) };
        self.configs_changed.send_replace(());
    }

    /// A kind whose objects may be missing here, and with them their references.
    pub fn unseen_kind(&self) -> Option<&'static str> {
        lock(&self.state).unseen.first().map(|(kind, _)| *kind)
    }

    pub fn unseen_count(&self) -> usize {
        lock(&self.state).unseen.len()
    }

    /// Takes in a version from the watch.
    pub fn put(&self, object: Arc<Object>) {
        self.replace(&mut lock(&self.state), &object.key.clone(), Some(object));
    }

    /// Takes in the reply to a write, which must not bring back an object that is gone.
    pub fn refresh(&self, object: Arc<Object>) {
        let mut state = lock(&self.state);
        if state.objects.get(&object.key).is_some_and(|entry| entry.object.uid == object.uid) {
            self.replace(&mut state, &object.key.clone(), Some(object));
        }
    }

    pub fn remove(&self, key: &Key) {
        self.replace(&mut lock(&self.state), key, None);
    }

    fn replace(&self, state: &mut State, key: &Key, new: Option<Arc<Object>>) {
        let old = state.objects.get(key).map(|entry| entry.object.clone());
        let both = old.as_ref().zip(new.as_ref());
        if both.is_some_and(|(old, new)| old.is_as_recent_as(new)) {
            return;
        }
        let needs_pass = both.is_none_or(|(old, new)| new.needs_pass_after(old));
        let looks_different = both.is_none_or(|(old, new)| new.looks_different_from(old));
        let before = state.objects.remove(key).map(|entry| entry.dependencies).unwrap_or_default();
        let after = new.as_deref().map(resolve::dependencies).unwrap_or_default();
        for added in after.difference(&before) {
            if let Dependency::Supersession(config) = added
                && !state.dependants.contains_key(added)
            {
                let users = state.dependants_of(&Dependency::ProviderConfig(config.clone()));
                self.wake(users.filter(|user| {
                    state
                        .objects
                        .get(user)
                        .is_some_and(|entry| !entry.object.registered.kind.tagged)
                }));
            }
        }
        state.reindex(key, &before, &after);
        if needs_pass || before != after {
            // An object that waits to be deleted may have waited for this one.
            let is_deleting = |target: &&Key| {
                state.objects.get(target).is_some_and(|entry| entry.object.is_deleting)
            };
            self.wake(before.iter().filter_map(Dependency::object).filter(is_deleting));
            self.configs_changed.send_replace(());
        }
        if let Some(object) = new {
            state.objects.insert(key.clone(), Entry { object, dependencies: after });
        }
        self.wake(needs_pass.then_some(key));
        if looks_different {
            self.wake(state.dependants_of(&Dependency::Object(key.clone())));
            self.wake(state.dependants_of(&Dependency::Selection(key.kind, key.namespace.clone())));
        }
    }

    pub fn wake<'k>(&self, keys: impl IntoIterator<Item = &'k Key>) {
        for key in keys {
            // It fails only while the operator shuts down.
            let _ = self.wakes.send(key.clone());
        }
    }

    pub fn wake_dependants(&self, dependency: &Dependency) {
        self.wake(lock(&self.state).dependants_of(dependency));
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
        self.configs_changed.send_replace(());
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
        is_wanted: impl Fn(&Object) -> bool,
    ) -> Vec<Arc<Object>> {
        let state = lock(&self.state);
        let objects = state.dependants_of(dependency).map(|key| &state.objects[key].object);
        objects.filter(|object| is_wanted(object)).take(limit).cloned().collect()
    }

    /// Sets a name aside until the result is dropped, unless another pass has done so.
    pub fn reserve(&self, claim: &Dependency) -> Option<Reservation<'_>> {
        let is_free = lock(&self.reserved).insert(claim.clone());
        is_free.then(|| Reservation { world: self, claim: claim.clone() })
    }

    /// The objects that refer to this one. A cycle in which all are being deleted, and that nothing
    /// outside it refers to, waits for nobody.
    pub fn users_to_wait_for(&self, key: &Key) -> Vec<Key> {
        let state = lock(&self.state);
        let users =
            |of: &Key| state.dependants_of(&Dependency::Object(of.clone())).collect::<Vec<_>>();
        let targets = |of: &Key| {
            let dependencies =
                state.objects.get(of).into_iter().flat_map(|entry| &entry.dependencies);
            dependencies.filter_map(Dependency::object).collect()
        };
        let downstream = reachable(key, targets);
        let is_going_too =
            |user: &Key| downstream.contains(user) && state.objects[user].object.is_deleting;
        if reachable(key, users).into_iter().all(is_going_too) {
            return Vec::new();
        }
        users(key).into_iter().filter(|user| *user != key).cloned().collect()
    }

    pub fn namespace<'a>(&'a self, namespace: &'a str) -> impl Neighbours + 'a {
        Namespace { world: self, namespace }
    }
}

fn reachable<'k>(start: &'k Key, next: impl Fn(&Key) -> Vec<&'k Key>) -> BTreeSet<&'k Key> {
    let (mut found, mut open) = (BTreeSet::new(), vec![start]);
    while let Some(key) = open.pop() {
        open.extend(next(key).into_iter().filter(|key| found.insert(*key)));
    }
    found
}

impl State {
    fn dependants_of<'a>(
        &'a self,
        dependency: &Dependency,
    ) -> impl Iterator<Item = &'a Key> + use<'a> {
        self.dependants.get(dependency).into_iter().flatten()
    }

    fn reindex(&mut self, key: &Key, before: &BTreeSet<Dependency>, after: &BTreeSet<Dependency>) {
        for dropped in before.difference(after) {
            if self
                .dependants
                .get_mut(dropped)
                .is_some_and(|keys| keys.remove(key) && keys.is_empty())
            {
                self.dependants.remove(dropped);
            }
        }
        for added in after.difference(before) {
            self.dependants.entry(added.clone()).or_default().insert(key.clone());
        }
    }
}

pub struct Reservation<'a> {
    world: &'a World,
    claim: Dependency,
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        lock(&self.world.reserved).remove(&self.claim);
    }
}

struct Namespace<'a> {
    world: &'a World,
    namespace: &'a str,
}

impl Namespace<'_> {
    fn key(&self, kind: &'static Registered, name: &str) -> Key {
        Key { kind: &kind.id, namespace: self.namespace.to_owned(), name: name.to_owned() }
    }
}

impl Neighbours for Namespace<'_> {
    fn get(&self, kind: &'static Registered, name: &str) -> Option<Arc<Object>> {
        self.world.get(&self.key(kind, name))
    }

    fn list(&self, kind: &'static Registered) -> Vec<Arc<Object>> {
        let state = lock(&self.world.state);
        let from_here = state.objects.range(self.key(kind, "")..);
        let here =
            from_here.take_while(|(key, _)| key.kind == kind.id && key.namespace == self.namespace);
        here.map(|(_, entry)| entry.object.clone()).collect()
    }
}
