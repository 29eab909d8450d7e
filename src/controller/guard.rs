//! Keeps a finalizer on the Secret of each provider config that is in use: a delete needs credentials.

use crate::reconciler::Context;
use ferrule_core::{SecretKey, lock, resolve::Dependency};
use k8s_openapi::api::core::v1::Secret;
use kube::{
    Resource, ResourceExt,
    api::{Api, Patch, PatchParams},
};
use serde::de::DeserializeOwned;
use serde_json::json;
use std::{
    collections::BTreeSet,
    fmt::Debug,
    sync::{Arc, Mutex},
    time::Duration,
};

pub const IN_USE: &str = "ferrule.dev/in-use";

/// The wait before trying again after a failed write.
const RECHECK: Duration = Duration::from_secs(30);

/// The Secrets that the watch has seen with the finalizer.
pub type Guarded = Arc<Mutex<BTreeSet<SecretKey>>>;

pub async fn run(context: Arc<Context>, guarded: Guarded) {
    let mut changes = context.wakes.configs.subscribe();
    loop {
        let (mut needed, mut spared) = (BTreeSet::new(), BTreeSet::new());
        for config in context.cache.provider_configs() {
            if !context.settings.shard.sees_all_users(&config.key) {
                spared.extend(config.secret());
            } else if context.cache.has_dependants(&Dependency::ProviderConfig(config.key.clone()))
            {
                needed.extend(config.secret());
            }
        }
        let wrong: Vec<_> = lock(&guarded).symmetric_difference(&needed).cloned().collect();
        for key in wrong {
            let is_needed = needed.contains(&key);
            if is_needed || !spared.contains(&key) {
                guard(&context, &guarded, &key, is_needed).await;
            }
        }
        let _ = tokio::time::timeout(RECHECK, changes.changed()).await;
    }
}

async fn guard(context: &Context, guarded: &Guarded, key: &SecretKey, is_needed: bool) {
    let api = Api::<Secret>::namespaced(context.kube.clone(), &key.0);
    match api.get_metadata_opt(&key.1).await {
        Ok(Some(secret)) => {
            let is_guarded = secret.finalizers().iter().any(|name| name == IN_USE);
            let is_deleting = secret.metadata.deletion_timestamp.is_some();
            let may_change = if is_needed {
                !is_deleting
            } else {
                context.may_unguard(Some(key.0.as_str()), is_deleting)
            };
            if is_needed != is_guarded && may_change {
                let version = secret.resource_version().unwrap_or_default();
                set_finalizer(&api, &key.1, &version, secret.finalizers(), is_needed).await;
            }
        }
        Ok(None) => _ = lock(guarded).remove(key),
        // The config's status says why its Secret cannot be read.
        Err(_) => {}
    }
}

pub async fn set_finalizer<K>(
    api: &Api<K>,
    name: &str,
    version: &str,
    before: &[String],
    is_wanted: bool,
) where
    K: Resource + Clone + DeserializeOwned + Debug,
{
    let others = before.iter().map(String::as_str).filter(|other| *other != IN_USE);
    let finalizers: Vec<_> = others.chain(is_wanted.then_some(IN_USE)).collect();
    let patch = json!({"metadata": {"resourceVersion": version, "finalizers": finalizers}});
    match api.patch_metadata(name, &PatchParams::default(), &Patch::Merge(patch)).await {
        Err(kube::Error::Api(status)) if status.is_conflict() || status.is_not_found() => {}
        Err(error) => tracing::warn!(name, %error, "Cannot update the finalizer {IN_USE}"),
        Ok(_) => {}
    }
}
