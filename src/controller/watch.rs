//! Keeps the cache current.

use super::{
    follow::{Health, Watch},
    guard::{Guarded, IN_USE},
};
use crate::{
    checks::crds::Definition, metrics::METRICS, reconciler::Context, registry, trimmed::Trimmed,
};
use ferrule_api::envelope::ProviderConfigKind;
use ferrule_core::{Registered, cache::Sight, lock, resolve::Dependency};
use futures::FutureExt;
use k8s_openapi::api::core::v1::{Namespace, Secret};
use kube::{
    Api, Resource, ResourceExt,
    api::{ApiResource, DynamicObject, PartialObjectMeta},
    core::DynamicResourceScope,
    runtime::watcher::Event,
};
use prometheus_client::metrics::gauge::Gauge;
use serde::de::DeserializeOwned;
use std::{
    collections::HashSet,
    fmt::Debug,
    sync::{Arc, Mutex},
    time::Duration,
};
use tokio::{
    sync::{oneshot, watch},
    task::JoinSet,
};

pub const CRDS: &str = "customresourcedefinitions";

/// A namespace, or `None` for the whole cluster.
type WatchedNamespace = Option<String>;

/// Watches that end when this is dropped.
pub struct Watches {
    context: Arc<Context>,
    tasks: JoinSet<()>,
    /// Each is worth another try of a failing watch at once.
    crd_events: watch::Receiver<()>,
    starting: Vec<oneshot::Receiver<()>>,
    /// A task goes on for a moment after it is aborted, and must then change nothing.
    is_live: Arc<Mutex<bool>>,
    /// They begin after this, replace also the cached objects of the same version, and have started only once they have listed.
    reload_after: Option<Duration>,
}

impl Drop for Watches {
    fn drop(&mut self) {
        *lock(&self.is_live) = false;
    }
}

fn while_live(is_live: &Mutex<bool>, change: impl FnOnce()) {
    let is_live = lock(is_live);
    if *is_live {
        change();
    }
}

/// Counts one watch in the metric of held kinds, until it is dropped.
pub struct Held(Gauge);

impl Held {
    pub fn new(kind: &'static str, cause: &'static str) -> Self {
        let gauge = METRICS.held.get_or_create(&[("kind", kind), ("cause", cause)]).clone();
        gauge.inc();
        Self(gauge)
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.0.dec();
    }
}

impl Watches {
    pub fn new(
        context: &Arc<Context>,
        crd_events: &watch::Receiver<()>,
        reload_after: Option<Duration>,
    ) -> Self {
        Self {
            context: context.clone(),
            tasks: JoinSet::new(),
            crd_events: crd_events.clone(),
            starting: Vec::new(),
            is_live: Arc::new(true.into()),
            reload_after,
        }
    }

    /// Returns once each has listed its objects, or has failed to.
    pub fn started(&mut self) -> impl Future<Output = ()> + use<> {
        futures::future::join_all(std::mem::take(&mut self.starting)).map(drop)
    }

    /// Calls `change` once all have started, and then runs `work`, unless they are dropped first.
    pub fn when_started(
        &mut self,
        change: impl FnOnce() + Send + 'static,
        work: impl Future<Output = ()> + Send + 'static,
    ) {
        let (started, is_live) = (self.started(), self.is_live.clone());
        self.tasks.spawn(async move {
            started.await;
            while_live(&is_live, change);
            work.await
        });
    }

    /// What objects of every kind depend on.
    pub fn follow_surroundings(&mut self, guarded: &Guarded) {
        let shard = self.context.settings.shard.clone();
        self.follow_configs(ProviderConfigKind::ClusterProviderConfig, None);
        for place in shard.places() {
            self.follow_configs(ProviderConfigKind::ProviderConfig, place.clone());
            self.follow_secrets(guarded.clone(), &place);
        }
        if shard.is_whole_cluster() {
            self.follow_namespaces();
        }
    }

    pub fn follow_kind(&mut self, registered: &'static Registered, place: WatchedNamespace) {
        let mut is_reload = self.reload_after.is_some();
        let (context, here, mut unlisted) = (self.context.clone(), place.clone(), HashSet::new());
        let handle = move |event: Event<Trimmed>| {
            let (cache, shard) = (&context.cache, &context.settings.shard);
            match event {
                Event::Init => unlisted = cache.keys(&registered.id, here.as_deref()),
                Event::InitApply(object) | Event::Apply(object) => {
                    let object = crate::trimmed::object(registered, object);
                    unlisted.remove(&object.key);
                    let has_moved_here = shard.manages(registered, &object.labels)
                        && (cache.cached(&object.key))
                            .is_some_and(|before| !shard.manages(registered, &before.labels));
                    if is_reload {
                        cache.reload(&object)
                    } else {
                        cache.put(&object)
                    }
                    cache.wake(has_moved_here.then_some(&object.key));
                }
                Event::InitDone => {
                    is_reload = false;
                    std::mem::take(&mut unlisted).iter().for_each(|key| cache.remove(key))
                }
                Event::Delete(object) => {
                    cache.remove(&crate::trimmed::object(registered, object).key)
                }
            }
        };
        let is_own = self.context.settings.shard.has_service(registered.service);
        self.follow_objects(
            Definition::of_kind(registered),
            &registry::resource(registered),
            place,
            is_own,
            handle,
        );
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
                    let config = crate::trimmed::config(kind, object);
                    unlisted.remove(&config.key);
                    cache.set_provider_config(&config.key.clone(), Some(config));
                }
                Event::InitDone => {
                    unlisted.drain().for_each(|key| cache.set_provider_config(&key, None))
                }
                Event::Delete(object) => {
                    cache.set_provider_config(&crate::trimmed::config(kind, object).key, None)
                }
            }
        };
        self.follow_objects(
            Definition::of_config(kind),
            &registry::config_resource(kind),
            place,
            true,
            handle,
        );
    }

    fn follow_objects<K>(
        &mut self,
        Definition { kind, name }: Definition,
        resource: &ApiResource,
        place: WatchedNamespace,
        is_own: bool,
        handle: impl FnMut(Event<K>) + Send + 'static,
    ) where
        K: Resource<DynamicType = ApiResource, Scope = DynamicResourceScope>,
        K: Clone + DeserializeOwned + Debug + Send + 'static,
    {
        let context = self.context.clone();
        let api = registry::api(&context.kube, resource, place.as_deref());
        let mut held = None;
        let report = move |health| {
            let sight = match health {
                Health::Forbidden if !context.settings.shard.names_services() => Sight::Whole,
                Health::Failing | Health::Forbidden => Sight::Failing,
                Health::CrdMissing => Sight::NoCrd,
                Health::Starting | Health::Cut => Sight::Behind,
                Health::Listed => Sight::Whole,
            };
            context.cache.set_sight(kind, &place, sight);
            let cause = match health {
                Health::CrdMissing => Some("CrdMissing"),
                Health::Forbidden => Some("Forbidden"),
                _ => None,
            };
            drop(std::mem::replace(
                &mut held,
                cause.filter(|_| is_own).map(|cause| Held::new(kind, cause)),
            ));
        };
        // Such a kind is watched once its CRD exists, which is just before the API server serves it.
        let is_on_request = crate::registry::catalog().get(kind).is_some_and(|one| !one.is_sdk());
        self.spawn(api, name, !is_own || is_on_request, handle, report);
    }

    fn follow_namespaces(&mut self) {
        let context = self.context.clone();
        let api = Api::<PartialObjectMeta<Namespace>>::all(context.kube.clone());
        let handle = move |event: Event<PartialObjectMeta<_>>| {
            if let Event::Apply(namespace) | Event::InitApply(namespace) = event {
                context.cache.wake_namespace(&namespace.name_any());
            }
        };
        self.spawn(api, "namespaces".into(), false, handle, |_| {});
    }

    /// Only metadata is watched, and none of it is kept.
    fn follow_secrets(&mut self, guarded: Guarded, place: &WatchedNamespace) {
        let context = self.context.clone();
        let api: Api<PartialObjectMeta<Secret>> = match place {
            Some(namespace) => Api::namespaced(context.kube.clone(), namespace),
            None => Api::all(context.kube.clone()),
        };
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
            context.cache.wake_dependants(&Dependency::Secret(key.0, key.1));
        };
        let (context, place) = (self.context.clone(), place.clone());
        let report = move |health| context.cache.set_secrets_seen(&place, health == Health::Listed);
        self.spawn(api, "secrets".into(), false, handle, report);
    }

    pub fn spawn<K: Resource + Clone + DeserializeOwned + Debug + Send + 'static>(
        &mut self,
        api: Api<K>,
        name: String,
        is_optional: bool,
        mut handle: impl FnMut(Event<K>) + Send + 'static,
        mut report: impl FnMut(Health) + Send + 'static,
    ) {
        let (started, starting) = oneshot::channel();
        let mut started = Some(started);
        self.starting.push(starting);
        // Reading every CRD from etcd is most of what a start costs the API server.
        let may_start_behind = name == CRDS;
        let crd_events = self.crd_events.clone();
        let watch = Watch { api, name, is_optional, may_start_behind, crd_events };
        let (is_live, reload_after) = (self.is_live.clone(), self.reload_after);
        self.tasks.spawn(async move {
            if let Some(delay) = reload_after {
                tokio::time::sleep(delay).await;
            }
            let report = |health| {
                while_live(&is_live, || report(health));
                let has_started = health == Health::Listed || reload_after.is_none();
                started.take_if(|_| has_started).map(|started| started.send(()));
            };
            watch.follow(|event| while_live(&is_live, || handle(event)), report).await
        });
    }
}
