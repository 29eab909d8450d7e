//! Keeps the world current. A kind whose CRD is missing is picked up when that appears.

use super::{
    follow::{Health, Watch},
    guard::{Guarded, IN_USE},
};
use crate::{
    checks::crds::Definition,
    config::ProviderConfig,
    lock,
    metrics::METRICS,
    object::{Key, Object},
    pass::Context,
    registry::{self, Registered},
    resolve::Dependency,
    trimmed::Trimmed,
    world::{Sight, World},
};
use ferrule_api::envelope::ProviderConfigKind;
use k8s_openapi::{
    api::core::v1::{Namespace, Secret},
    apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition,
};
use kube::{
    Api, Resource, ResourceExt,
    api::{ApiResource, DynamicObject, PartialObjectMeta},
    core::DynamicResourceScope,
    runtime::watcher::Event,
};
use serde::de::DeserializeOwned;
use std::{
    collections::{HashMap, HashSet},
    fmt::Debug,
    sync::Arc,
};
use tokio::{
    sync::{mpsc, oneshot, watch},
    task::JoinSet,
};

const CRDS: &str = "customresourcedefinitions";

/// A namespace, or `None` for the whole cluster.
type Place = Option<String>;

struct Watches<'a> {
    context: &'a Arc<Context>,
    tasks: &'a mut JoinSet<()>,
    crd_events: watch::Receiver<()>,
    starting: Vec<oneshot::Receiver<()>>,
}

/// Returns once each watch has listed its objects, or has failed to. What it returns names each
/// CRD of this shard that changes from then on.
pub async fn start(
    context: &Arc<Context>,
    guarded: Guarded,
    tasks: &mut JoinSet<()>,
) -> mpsc::UnboundedReceiver<String> {
    let (crd_seen, crd_events) = watch::channel(());
    let mut watches = Watches { context, tasks, crd_events, starting: Vec::new() };
    // First, so that no CRD changes unnoticed after its objects were listed.
    let changed_crds = watches.follow_crds(crd_seen);
    watches.started().await;

    let shard = &context.settings.shard;
    watches.follow_configs(ProviderConfigKind::ClusterProviderConfig, None);
    for place in shard.places() {
        shard.kinds_read().for_each(|kind| watches.follow_kind(kind, place.clone()));
        watches.follow_configs(ProviderConfigKind::ProviderConfig, place.clone());
        watches.follow_secrets(guarded.clone(), &place);
    }
    if shard.is_whole_cluster() {
        watches.follow_namespaces();
    }
    watches.started().await;
    changed_crds
}

impl Watches<'_> {
    async fn started(&mut self) {
        futures::future::join_all(self.starting.drain(..)).await;
    }

    fn follow_crds(&mut self, seen: watch::Sender<()>) -> mpsc::UnboundedReceiver<String> {
        let api =
            Api::<PartialObjectMeta<CustomResourceDefinition>>::all(self.context.kube.clone());
        let needed = Definition::needed_by(&self.context.settings.shard);
        let ((changed, changes), mut stamps) = (mpsc::unbounded_channel(), HashMap::new());
        let (context, mut listed) = (self.context.clone(), HashSet::new());
        let handle = move |event: Event<PartialObjectMeta<_>>| {
            let world = &context.world;
            let crd = match event {
                Event::Apply(crd) | Event::InitApply(crd) => crd,
                Event::Delete(crd) => return forget_objects(world, |name| name == crd.name_any()),
                Event::Init => return listed.clear(),
                Event::InitDone => return forget_objects(world, |name| !listed.contains(name)),
            };
            let (name, stamp) = (crd.name_any(), (crd.uid(), crd.metadata.generation));
            // An object that waits to be deleted must now let go instead.
            if crd.metadata.deletion_timestamp.is_some() {
                world.wake(objects_of(world, |other| other == name).iter().map(|key| &**key));
            }
            if needed.iter().any(|definition| definition.name == name)
                && stamps.insert(name.clone(), stamp.clone()).is_some_and(|before| before != stamp)
            {
                let _ = changed.send(name.clone());
            }
            if name.ends_with(ferrule_api::GROUP) {
                listed.insert(name);
                seen.send_replace(());
            }
        };
        self.spawn(api, CRDS.into(), false, handle, |_| {});
        changes
    }

    fn follow_kind(&mut self, registered: &'static Registered, place: Place) {
        let (context, here, mut unlisted) = (self.context.clone(), place.clone(), HashSet::new());
        let handle = move |event: Event<Trimmed>| {
            let (world, shard) = (&context.world, &context.settings.shard);
            match event {
                Event::Init => unlisted = world.keys(&registered.id, here.as_deref()),
                Event::InitApply(object) | Event::Apply(object) => {
                    let object = Object::new(registered, object);
                    unlisted.remove(&object.key);
                    let has_moved_here = shard.manages(registered, &object.labels)
                        && (world.cached(&object.key))
                            .is_some_and(|before| !shard.manages(registered, &before.labels));
                    world.put(&object);
                    world.wake(has_moved_here.then_some(&object.key));
                }
                Event::InitDone => {
                    std::mem::take(&mut unlisted).iter().for_each(|key| world.remove(key))
                }
                Event::Delete(object) => world.remove(&Object::new(registered, object).key),
            }
        };
        let is_own = self.context.settings.shard.has_service(registered.service.name);
        self.follow_objects(
            Definition::of_kind(registered),
            &registered.resource,
            place,
            is_own,
            handle,
        );
    }

    fn follow_configs(&mut self, kind: ProviderConfigKind, place: Place) {
        let (context, here, mut unlisted) = (self.context.clone(), place.clone(), HashSet::new());
        let handle = move |event: Event<DynamicObject>| {
            let world = &context.world;
            match event {
                Event::Init => {
                    let keys =
                        world.provider_configs().into_iter().map(|config| config.key.clone());
                    unlisted = keys
                        .filter(|key| key.kind == kind && (here.is_none() || key.namespace == here))
                        .collect();
                }
                Event::InitApply(object) | Event::Apply(object) => {
                    let config = ProviderConfig::new(kind, object);
                    unlisted.remove(&config.key);
                    world.set_provider_config(&config.key.clone(), Some(config));
                }
                Event::InitDone => {
                    unlisted.drain().for_each(|key| world.set_provider_config(&key, None))
                }
                Event::Delete(object) => {
                    world.set_provider_config(&ProviderConfig::new(kind, object).key, None)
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
        place: Place,
        is_own: bool,
        handle: impl FnMut(Event<K>) + Send + 'static,
    ) where
        K: Resource<DynamicType = ApiResource, Scope = DynamicResourceScope>,
        K: Clone + DeserializeOwned + Debug + Send + 'static,
    {
        let context = self.context.clone();
        let api = registry::api_of(&context.kube, resource, place.as_deref());
        let mut before = Health::Starting;
        let report = move |health| {
            let sight = match health {
                Health::Forbidden if !context.settings.shard.names_services() => Sight::Whole,
                Health::Failing | Health::Forbidden => Sight::Failing,
                Health::CrdMissing => Sight::NoCrd,
                Health::Starting | Health::Cut => Sight::Behind,
                Health::Listed => Sight::Whole,
            };
            context.world.set_sight(kind, &place, sight);
            // A count, since each namespace has a watch of its own.
            for (health, change) in [(std::mem::replace(&mut before, health), -1), (health, 1)] {
                let cause = match health {
                    Health::CrdMissing if is_own => "CrdMissing",
                    Health::Forbidden if is_own => "Forbidden",
                    _ => continue,
                };
                METRICS.held.get_or_create(&[("kind", kind), ("cause", cause)]).inc_by(change);
            }
        };
        self.spawn(api, name, !is_own, handle, report);
    }

    fn follow_namespaces(&mut self) {
        let context = self.context.clone();
        let api = Api::<PartialObjectMeta<Namespace>>::all(context.kube.clone());
        let handle = move |event: Event<PartialObjectMeta<_>>| {
            if let Event::Apply(namespace) | Event::InitApply(namespace) = event {
                context.world.wake_namespace(&namespace.name_any());
            }
        };
        self.spawn(api, "namespaces".into(), false, handle, |_| {});
    }

    /// Only metadata is watched, and none of it is kept.
    fn follow_secrets(&mut self, guarded: Guarded, place: &Place) {
        let context = self.context.clone();
        let api: Api<PartialObjectMeta<Secret>> = match place {
            Some(namespace) => Api::namespaced(context.kube.clone(), namespace),
            None => Api::all(context.kube.clone()),
        };
        let handle = move |event: Event<PartialObjectMeta<_>>| {
            // A new list has no event for a Secret that was deleted since the last.
            if matches!(event, Event::InitDone) {
                context.world.wake_secret_users();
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
                .world
                .provider_configs()
                .iter()
                .filter(|config| config.secret().as_ref() == Some(&key))
            {
                context.aws.secret_changed(&config.key);
                concerns_config = true;
            }
            if concerns_config {
                context.world.configs_changed.send_replace(());
            }
            context.world.wake_dependants(&Dependency::Secret(key.0, key.1));
        };
        let (context, place) = (self.context.clone(), place.clone());
        let report = move |health| context.world.set_secrets_seen(&place, health == Health::Listed);
        self.spawn(api, "secrets".into(), false, handle, report);
    }

    fn spawn<K: Resource + Clone + DeserializeOwned + Debug + Send + 'static>(
        &mut self,
        api: Api<K>,
        name: String,
        is_optional: bool,
        handle: impl FnMut(Event<K>) + Send + 'static,
        mut report: impl FnMut(Health) + Send + 'static,
    ) {
        let (started, starting) = oneshot::channel();
        let mut started = Some(started);
        self.starting.push(starting);
        // Reading every CRD from etcd is most of what a start costs the API server.
        let may_start_behind = name == CRDS;
        let crd_events = self.crd_events.clone();
        let watch = Watch { api, name, is_optional, may_start_behind, crd_events };
        self.tasks.spawn(watch.follow(handle, move |health| {
            report(health);
            started.take().map(|started| started.send(()));
        }));
    }
}

fn objects_of(world: &World, is_crd: impl Fn(&str) -> bool) -> Vec<Arc<Key>> {
    let kinds = registry::kinds().iter().filter(|one| is_crd(&one.kind.crd_name()));
    kinds.flat_map(|registered| world.keys(&registered.id, None)).collect()
}

/// A CRD that is removed by force takes its objects along without an event for them.
fn forget_objects(world: &World, is_gone: impl Fn(&str) -> bool) {
    objects_of(world, is_gone).iter().for_each(|key| world.remove(key));
}
