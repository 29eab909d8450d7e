//! Keeps the world current. A kind whose CRD is missing is picked up when that appears.

use super::guard::{Guarded, IN_USE};
use crate::{
    config::ProviderConfig,
    lock,
    object::Object,
    pass::Context,
    registry::{self, Registered},
    resolve::Dependency,
};
use ferrule_api::envelope::ProviderConfigKind;
use futures::StreamExt;
use k8s_openapi::{
    api::core::v1::{Namespace, Secret},
    apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition,
};
use kube::{
    Api, Resource, ResourceExt,
    api::{DynamicObject, PartialObjectMeta},
    runtime::watcher::{self, Event, watcher},
};
use serde::de::DeserializeOwned;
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
pub async fn start(context: &Arc<Context>, guarded: Guarded) {
    let (crd_changed, crd_changes) = channel(());
    let crds = Api::<PartialObjectMeta<CustomResourceDefinition>>::all(context.kube.clone());
    follow(crds, "customresourcedefinitions".into(), crd_changes.clone(), move |event| {
        if let Event::Apply(crd) | Event::InitApply(crd) = event
            && crd.name_any().ends_with(ferrule_api::GROUP)
        {
            crd_changed.send_replace(());
        }
    });

    let kinds = registry::kinds()
        .iter()
        .map(|kind| (&*kind.id, follow_kind(context.clone(), kind, crd_changes.clone())));
    let configs = ProviderConfigKind::ALL
        .map(|kind| (kind.name(), follow_configs(context.clone(), kind, crd_changes.clone())));
    let kinds: Vec<_> = kinds.chain(configs).collect();
    if context.settings.namespace.is_none() {
        follow_namespaces(context.clone(), crd_changes.clone());
    }
    let secrets = follow_secrets(context.clone(), guarded, crd_changes);
    for (id, mut health) in kinds.clone() {
        let context = context.clone();
        tokio::spawn(async move {
            loop {
                context.world.set_seen(
                    id,
                    !matches!(*health.borrow_and_update(), Health::Starting | Health::Failing),
                );
                if health.changed().await.is_err() {
                    return;
                }
            }
        });
    }
    for mut health in kinds.into_iter().map(|(_, health)| health).chain([secrets]) {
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

fn follow_configs(
    context: Arc<Context>,
    kind: ProviderConfigKind,
    crd_changes: Receiver<()>,
) -> Receiver<Health> {
    let resource = registry::config_resource(kind);
    let api: Api<DynamicObject> =
        match context.settings.namespace.as_ref().filter(|_| kind.is_namespaced()) {
            Some(namespace) => Api::namespaced_with(context.kube.clone(), namespace, &resource),
            None => Api::all_with(context.kube.clone(), &resource),
        };
    let mut unlisted = HashSet::new();
    follow(api, format!("{}.{}", resource.plural, resource.group), crd_changes, move |event| {
        let world = &context.world;
        match event {
            Event::Init => {
                let keys = world.provider_configs().into_iter().map(|config| config.key.clone());
                unlisted = keys.filter(|key| key.kind == kind).collect();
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
    })
}

fn follow_namespaces(context: Arc<Context>, crd_changes: Receiver<()>) {
    let api = Api::<PartialObjectMeta<Namespace>>::all(context.kube.clone());
    follow(api, "namespaces".into(), crd_changes, move |event| {
        if let Event::Apply(namespace) = event {
            context.world.wake_namespace(&namespace.name_any());
        }
    });
}

/// Only metadata is watched, and none of it is kept.
fn follow_secrets(
    context: Arc<Context>,
    guarded: Guarded,
    crd_changes: Receiver<()>,
) -> Receiver<Health> {
    let api: Api<PartialObjectMeta<Secret>> = match &context.settings.namespace {
        Some(namespace) => Api::namespaced(context.kube.clone(), namespace),
        None => Api::all(context.kube.clone()),
    };
    follow(api, "secrets".into(), crd_changes, move |event| {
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
