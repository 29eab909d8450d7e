//! Keeps the world current. A kind whose CRD is missing is picked up when that appears.

use crate::{
    object::Object,
    pass::Context,
    registry::{self, Registered},
    resolve::Dependency,
    world::ProviderConfig,
};
use ferrule_api::provider_config::ProviderConfigSpec;
use futures::StreamExt;
use k8s_openapi::{
    api::core::v1::Secret,
    apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition,
};
use kube::{
    Api, Resource, ResourceExt,
    api::{DynamicObject, PartialObjectMeta},
    runtime::watcher::{self, Event, watcher},
};
use serde::{Deserialize, de::DeserializeOwned};
use std::{collections::HashSet, fmt::Debug, pin::pin, sync::Arc, time::Duration};
use tokio::sync::watch::{Receiver, Sender, channel};

const FIRST_RETRY: Duration = Duration::from_millis(200);
const MAX_RETRY: Duration = Duration::from_secs(30);
const PAGE_SIZE: u32 = 100;

#[derive(Clone, Copy, PartialEq)]
enum Health {
    Starting,
    Listed,
    CrdMissing,
    /// The kind is not this operator's to manage.
    Forbidden,
    Failing,
}

/// Returns once each watch has listed its objects, or has failed to.
pub async fn start(context: &Arc<Context>) {
    let (crd_changed, crd_changes) = channel(());
    let crds = Api::<PartialObjectMeta<CustomResourceDefinition>>::all(context.kube.clone());
    follow(crds, "customresourcedefinitions".into(), crd_changes.clone(), move |event| {
        if let Event::Apply(crd) | Event::InitApply(crd) = event
            && crd.name_any().ends_with(ferrule_api::GROUP)
        {
            crd_changed.send_replace(());
        }
    });

    let kinds: Vec<_> = registry::kinds()
        .iter()
        .map(|kind| follow_kind(context.clone(), kind, crd_changes.clone()))
        .collect();
    let others = [
        follow_configs(context.clone(), crd_changes.clone()),
        follow_secrets(context.clone(), crd_changes),
    ];
    for (registered, mut health) in registry::kinds().iter().zip(kinds.iter().cloned()) {
        let context = context.clone();
        tokio::spawn(async move {
            loop {
                context.world.set_seen(
                    &registered.id,
                    !matches!(*health.borrow_and_update(), Health::Starting | Health::Failing),
                );
                if health.changed().await.is_err() {
                    return;
                }
            }
        });
    }
    for mut health in kinds.into_iter().chain(others) {
        let _ = health.wait_for(|health| *health != Health::Starting).await;
    }
}

fn follow_kind(
    context: Arc<Context>,
    registered: &'static Registered,
    crd_changes: Receiver<()>,
) -> Receiver<Health> {
    let api: Api<DynamicObject> = match &context.settings.namespace {
        Some(namespace) => {
            Api::namespaced_with(context.kube.clone(), namespace, &registered.resource)
        }
        None => Api::all_with(context.kube.clone(), &registered.resource),
    };
    let mut unlisted = HashSet::new();
    follow(api, registered.kind.crd_name(), crd_changes, move |event| match event {
        Event::Init => unlisted = context.world.keys(&registered.id).into_iter().collect(),
        Event::InitApply(object) | Event::Apply(object) => {
            let object = Object::new(registered, object);
            unlisted.remove(&object.key);
            context.world.put(Arc::new(object));
        }
        Event::InitDone => unlisted.drain().for_each(|key| context.world.remove(&key)),
        Event::Delete(object) => context.world.remove(&Object::new(registered, object).key),
    })
}

fn follow_configs(context: Arc<Context>, crd_changes: Receiver<()>) -> Receiver<Health> {
    let resource = registry::provider_config_resource();
    let api = Api::<DynamicObject>::all_with(context.kube.clone(), &resource);
    let mut unlisted = HashSet::new();
    follow(api, format!("{}.{}", resource.plural, resource.group), crd_changes, move |event| {
        match event {
            Event::Init => {
                unlisted = context
                    .world
                    .provider_configs()
                    .iter()
                    .map(|config| config.name.clone())
                    .collect()
            }
            Event::InitApply(object) | Event::Apply(object) => {
                let config = ProviderConfig {
                    name: object.name_any(),
                    resource_version: object.resource_version().unwrap_or_default(),
                    finalizers: object.finalizers().to_vec(),
                    is_deleting: object.metadata.deletion_timestamp.is_some(),
                    spec: ProviderConfigSpec::deserialize(&object.data["spec"])
                        .map_err(|error| error.to_string()),
                };
                unlisted.remove(&config.name);
                context.world.set_provider_config(&object.name_any(), Some(config));
            }
            Event::InitDone => {
                unlisted.drain().for_each(|name| context.world.set_provider_config(&name, None))
            }
            Event::Delete(object) => context.world.set_provider_config(&object.name_any(), None),
        }
    })
}

/// Only metadata is watched, and none of it is kept.
fn follow_secrets(context: Arc<Context>, crd_changes: Receiver<()>) -> Receiver<Health> {
    let api: Api<PartialObjectMeta<Secret>> = match &context.settings.namespace {
        Some(namespace) => Api::namespaced(context.kube.clone(), namespace),
        None => Api::all(context.kube.clone()),
    };
    follow(api, "secrets".into(), crd_changes, move |event| {
        if let Event::InitApply(secret) | Event::Apply(secret) | Event::Delete(secret) = event {
            context.world.wake_dependants(&Dependency::Secret(
                secret.namespace().unwrap_or_default(),
                secret.name_any(),
            ));
        }
    })
}

fn follow<K>(
    api: Api<K>,
    name: String,
    mut crd_changes: Receiver<()>,
    mut handle: impl FnMut(Event<K>) + Send + 'static,
) -> Receiver<Health>
where
    K: Resource + Clone + DeserializeOwned + Debug + Send + 'static,
{
    let (health, reported) = channel(Health::Starting);
    tokio::spawn(async move {
        let mut retry = FIRST_RETRY;
        loop {
            // A new list after every error is what tells that the watch is whole again.
            let mut events =
                pin!(watcher(api.clone(), watcher::Config::default().page_size(PAGE_SIZE)));
            while let Some(event) = events.next().await {
                match event {
                    Ok(event) => {
                        let is_listed = matches!(event, Event::InitDone);
                        if matches!(event, Event::Apply(_) | Event::Delete(_)) {
                            retry = FIRST_RETRY;
                        }
                        handle(event);
                        if is_listed
                            && !matches!(
                                health.send_replace(Health::Listed),
                                Health::Starting | Health::Listed
                            )
                        {
                            tracing::info!("Watching {name}");
                        }
                    }
                    Err(error) => {
                        note_failure(&health, &name, &error);
                        break;
                    }
                }
            }
            tokio::select! {
                () = tokio::time::sleep(retry) => retry = (retry * 2).min(MAX_RETRY),
                Ok(()) = crd_changes.changed() => retry = FIRST_RETRY,
            }
        }
    });
    reported
}

/// Says so once, not at every retry.
fn note_failure(health: &Sender<Health>, name: &str, error: &watcher::Error) {
    use watcher::Error::{InitialListFailed, WatchError, WatchFailed, WatchStartFailed};
    let code = match error {
        InitialListFailed(kube::Error::Api(status))
        | WatchStartFailed(kube::Error::Api(status))
        | WatchError(status) => Some(status.code),
        _ => None,
    };
    let now = match code {
        // The watch is too old or was cut, which a new list mends.
        Some(410) => return,
        None if matches!(error, WatchFailed(_)) => return,
        Some(403) => Health::Forbidden,
        Some(404) => Health::CrdMissing,
        _ => Health::Failing,
    };
    match (health.send_replace(now) != now, now) {
        (false, _) => {}
        (_, Health::CrdMissing) => tracing::warn!(
            "The CRD {name} is missing. Run `ferrule crds --install`; no restart is needed"
        ),
        _ => tracing::warn!(detail = error.to_string(), "Cannot watch {name}, and will try again"),
    }
}
