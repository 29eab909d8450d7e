//! Keeps a finalizer on each provider config that is in use: deleting a resource needs its credentials.

use crate::{pass::Context, registry, resolve::Dependency};
use kube::api::{Api, DynamicObject, Patch, PatchParams};
use serde_json::json;
use std::{sync::Arc, time::Duration};

const IN_USE: &str = "ferrule.dev/in-use";

/// The wait before trying again after a failed write.
const RECHECK: Duration = Duration::from_secs(30);

pub async fn run(context: Arc<Context>) {
    let api =
        Api::<DynamicObject>::all_with(context.kube.clone(), &registry::provider_config_resource());
    loop {
        for config in context.world.provider_configs() {
            let is_used =
                context.world.has_dependants(&Dependency::ProviderConfig(config.name.clone()));
            let mut finalizers: Vec<_> = config
                .finalizers
                .iter()
                .map(String::as_str)
                .filter(|name| *name != IN_USE)
                .collect();
            let is_guarded = finalizers.len() < config.finalizers.len();
            match (is_used, is_guarded) {
                (true, false) if !config.is_deleting => finalizers.push(IN_USE),
                (false, true) if context.world.unseen_kind().is_none() => {}
                _ => continue,
            }
            let patch = json!({"metadata": {"resourceVersion": config.resource_version, "finalizers": finalizers}});
            match api.patch(&config.name, &PatchParams::default(), &Patch::Merge(patch)).await {
                Err(kube::Error::Api(status)) if status.is_conflict() || status.is_not_found() => {}
                Err(error) => {
                    tracing::warn!(config = config.name, %error, "Cannot update a provider config's finalizer")
                }
                Ok(_) => {}
            }
        }
        let _ = tokio::time::timeout(RECHECK, context.world.config_use_changed.notified()).await;
    }
}
