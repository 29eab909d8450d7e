//! The watches of what objects of any kind depend on.

use super::{
    follow::Health,
    guard::{Guarded, IN_USE},
    watch::{WatchedNamespace, Watches},
};
use crate::{
    checks::crds::Definition,
    registry,
    trimmed::{self, Trimmed},
};
use ferrule_api::{OwnKind, envelope::ProviderConfigKind};
use ferrule_core::{Key, lock, resolve::Dependency};
use k8s_openapi::{
    NamespaceResourceScope,
    api::core::v1::{ConfigMap, Namespace, Secret},
};
use kube::{
    Api, Resource, ResourceExt,
    api::{DynamicObject, PartialObjectMeta},
    runtime::watcher::Event,
};
use std::collections::HashSet;

impl Watches {
    pub fn follow_surroundings(&mut self, guarded: &Guarded) {
        let shard = self.context.settings.shard.clone();
        self.context.cache.set_view(|view| *view = shard.view());
        self.follow_configs(ProviderConfigKind::ClusterProviderConfig, None);
        for place in shard.places_read() {
            self.follow_configs(ProviderConfigKind::ProviderConfig, place.clone());
            self.follow_grants(place);
        }
        for place in shard.places() {
            self.follow_secrets(guarded.clone(), &place);
            self.follow_config_maps(&place);
            self.follow_outputs(place);
        }
        if shard.is_whole_cluster() || shard.reads_several_namespaces() {
            self.follow_namespaces();
        }
    }

    fn follow_configs(&mut self, kind: ProviderConfigKind, place: WatchedNamespace) {
        let (context, here, mut unlisted) = (self.context.clone(), place.clone(), HashSet::new());
        let handle = move |event: Event<DynamicObject>| {
            let cache = &context.cache;
            match event {
                Event::Init => {
                    let keys =
                        cache.provider_configs().into_iter().map(|config| config.key.clone());
                    unlisted = keys
                        .filter(|key| key.kind == kind && (here.is_none() || key.namespace == here))
                        .collect();
                }
                Event::InitApply(object) | Event::Apply(object) => {
                    let config = trimmed::config(kind, object);
                    unlisted.remove(&config.key);
                    cache.set_provider_config(&config.key.clone(), Some(config));
                }
                Event::InitDone => {
                    unlisted.drain().for_each(|key| cache.set_provider_config(&key, None))
                }
                Event::Delete(object) => {
                    cache.set_provider_config(&trimmed::config(kind, object).key, None)
                }
            }
        };
        self.follow_objects(
            Definition::of_own(OwnKind::Config(kind)),
            &registry::config_resource(kind),
            place,
            true,
            handle,
        );
    }

    fn follow_grants(&mut self, place: WatchedNamespace) {
        let (listed, changed) = (self.context.clone(), self.context.clone());
        let handle = keep_current(
            place.clone(),
            move || listed.cache.grants().iter().map(|grant| grant.key.clone()).collect(),
            trimmed::grant,
            move |key, grant| changed.cache.set_grant(key, grant),
        );
        let kind = OwnKind::Grant;
        self.follow_objects(
            Definition::of_own(kind),
            &registry::own_resource(kind),
            place,
            true,
            handle,
        );
    }

    fn follow_outputs(&mut self, place: WatchedNamespace) {
        let (listed, changed) = (self.context.clone(), self.context.clone());
        let api =
            registry::api(&listed.kube, &registry::own_resource(OwnKind::Output), place.as_deref());
        let read = |object: Trimmed| {
            let output = trimmed::output(object);
            (output.key.clone(), Some(output))
        };
        let handle = keep_current(
            place,
            move || listed.cache.outputs().iter().map(|output| output.key.clone()).collect(),
            read,
            move |key, output| changed.cache.set_output(key, output),
        );
        self.spawn(api, OwnKind::Output.crd_name(), false, handle, |_| {});
    }

    fn follow_namespaces(&mut self) {
        let (context, mut unlisted) = (self.context.clone(), HashSet::new());
        let api = Api::<PartialObjectMeta<Namespace>>::all(context.kube.clone());
        let handle = move |event: Event<PartialObjectMeta<_>>| {
            let cache = &context.cache;
            match event {
                Event::Init => unlisted = cache.labelled_namespaces().into_iter().collect(),
                Event::InitApply(namespace) | Event::Apply(namespace) => {
                    let name = namespace.name_any();
                    unlisted.remove(&name);
                    cache.set_namespace_labels(&name, Some(namespace.labels().clone()));
                    cache.wake_namespace(&name);
                }
                Event::InitDone => {
                    unlisted.drain().for_each(|name| cache.set_namespace_labels(&name, None));
                    cache.set_view(|view| view.has_all_labels = true);
                }
                Event::Delete(namespace) => cache.set_namespace_labels(&namespace.name_any(), None),
            }
        };
        self.spawn(api, "namespaces".into(), false, handle, |_| {});
    }

    /// Only metadata is watched, and none of it is kept.
    fn follow_secrets(&mut self, guarded: Guarded, place: &WatchedNamespace) {
        let context = self.context.clone();
        let api = self.metadata_api::<Secret>(place);
        let handle = move |event: Event<PartialObjectMeta<_>>| {
            // A new list has no event for a Secret that was deleted since the last.
            if matches!(event, Event::InitDone) {
                context.cache.wake_secret_users();
            }
            let exists = !matches!(event, Event::Delete(_));
            let (Event::InitApply(secret) | Event::Apply(secret) | Event::Delete(secret)) = event
            else {
                return;
            };
            let key = (secret.namespace().unwrap_or_default(), secret.name_any());
            let mut concerns_config =
                match exists && secret.finalizers().iter().any(|name| name == IN_USE) {
                    true => lock(&guarded).insert(key.clone()),
                    false => lock(&guarded).remove(&key),
                };
            for config in context
                .cache
                .provider_configs()
                .iter()
                .filter(|config| config.secret().as_ref() == Some(&key))
            {
                context.aws.secret_changed(&config.key);
                concerns_config = true;
            }
            if concerns_config {
                context.cache.configs_changed();
            }
            context.cache.secret_changed(key.0, key.1);
        };
        let (context, place) = (self.context.clone(), place.clone());
        let report = move |health| context.cache.set_secrets_seen(&place, health == Health::Listed);
        self.spawn(api, "secrets".into(), false, handle, report);
    }

    /// An Output repairs its ConfigMap, and takes the name of another that has gone.
    fn follow_config_maps(&mut self, place: &WatchedNamespace) {
        let context = self.context.clone();
        let handle = move |event: Event<PartialObjectMeta<ConfigMap>>| match event {
            Event::Apply(map) | Event::Delete(map) => {
                let changed =
                    Dependency::ConfigMap(map.namespace().unwrap_or_default(), map.name_any());
                context.cache.wake_dependants(&changed)
            }
            Event::InitDone => {
                context.cache.wake(context.cache.outputs().iter().map(|output| &output.key))
            }
            Event::Init | Event::InitApply(_) => {}
        };
        self.spawn(self.metadata_api(place), "configmaps".into(), false, handle, |_| {});
    }

    fn metadata_api<K: Resource<DynamicType = (), Scope = NamespaceResourceScope>>(
        &self,
        place: &WatchedNamespace,
    ) -> Api<PartialObjectMeta<K>> {
        match place {
            Some(namespace) => Api::namespaced(self.context.kube.clone(), namespace),
            None => Api::all(self.context.kube.clone()),
        }
    }
}

/// A handler that passes each change on to `set`, and after a new list, also what that lacks of the `known`.
fn keep_current<T>(
    place: WatchedNamespace,
    known: impl Fn() -> HashSet<Key>,
    read: impl Fn(Trimmed) -> (Key, Option<T>),
    set: impl Fn(&Key, Option<T>),
) -> impl FnMut(Event<Trimmed>) {
    let mut unlisted = HashSet::new();
    move |event| match event {
        Event::Init => {
            unlisted = known();
            unlisted.retain(|key| place.as_ref().is_none_or(|name| *name == key.namespace));
        }
        Event::InitApply(object) | Event::Apply(object) => {
            let (key, value) = read(object);
            unlisted.remove(&key);
            set(&key, value);
        }
        Event::InitDone => unlisted.drain().for_each(|key| set(&key, None)),
        Event::Delete(object) => set(&read(object).0, None),
    }
}
