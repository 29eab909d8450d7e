//! Keeps the cache current.

use super::follow::{Health, Watch};
use crate::{
    checks::crds::Definition, metrics::METRICS, reconciler::Context, registry, trimmed::Trimmed,
};
use ferrule_core::{Registered, cache::Sight, lock};
use futures::FutureExt;
use kube::{Api, Resource, api::ApiResource, core::DynamicResourceScope, runtime::watcher::Event};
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
pub type WatchedNamespace = Option<String>;

/// Watches that end when this is dropped.
pub struct Watches {
    pub context: Arc<Context>,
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
                    let is_managed = || cache.cached(&object.key).map(|one| shard.manages(&one));
                    let was_managed = is_managed();
                    if is_reload {
                        cache.reload(&object)
                    } else {
                        cache.put(&object)
                    }
                    let has_moved_here = was_managed == Some(false) && is_managed() == Some(true);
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
        let shard = &self.context.settings.shard;
        let is_own = shard.has_service(registered.service) && shard.places().contains(&place);
        self.follow_objects(
            Definition::of_kind(registered),
            &registry::resource(registered),
            place,
            is_own,
            handle,
        );
    }

    /// Nothing that such objects have a say in is deleted while the watch is not whole.
    pub fn follow_objects<K>(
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
