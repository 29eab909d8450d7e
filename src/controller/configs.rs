//! Looks after each provider config: its status, and a finalizer while objects need its credentials.

use super::guard::{IN_USE, set_finalizer};
use crate::{
    aws::{SignedIn, Trouble},
    config::{ConfigKey, ProviderConfig},
    pass::{Context, condition, reason},
    registry,
    resolve::Dependency,
};
use ferrule_api::provider_config::ProviderConfigStatus;
use kube::api::{Api, DynamicObject, Patch, PatchParams};
use serde_json::json;
use std::{collections::HashMap, sync::Arc, time::Duration};
use tokio::{task::JoinHandle, time::timeout};

const RECHECK: Duration = Duration::from_secs(30);

/// Each has a task of its own, so that one whose sign-in hangs holds up no other.
pub async fn run(context: Arc<Context>) {
    let mut changes = context.world.configs_changed.subscribe();
    let mut tasks = HashMap::<ConfigKey, JoinHandle<()>>::new();
    loop {
        tasks.retain(|_, task| !task.is_finished());
        for config in context.world.provider_configs() {
            tasks
                .entry(config.key.clone())
                .or_insert_with(|| tokio::spawn(look_after(context.clone(), config.key.clone())));
        }
        let _ = timeout(RECHECK, changes.changed()).await;
    }
}

async fn look_after(context: Arc<Context>, key: ConfigKey) {
    let (mut changes, mut revision) = (context.world.configs_changed.subscribe(), 0);
    let users = Dependency::ProviderConfig(key.clone());
    let resource = registry::config_resource(key.kind);
    let api = match &key.namespace {
        Some(namespace) => Api::namespaced_with(context.kube.clone(), namespace, &resource),
        None => Api::all_with(context.kube.clone(), &resource),
    };
    while let Some(config) = context.world.provider_config(&key) {
        let (is_ours, is_used) =
            (context.sees_all_users(&key), context.world.has_dependants(&users));
        let is_guarded = config.finalizers.iter().any(|name| name == IN_USE);
        let may_change =
            if is_used { !config.is_deleting } else { context.world.unseen_kind().is_none() };
        if is_ours && is_used != is_guarded && may_change {
            set_finalizer(&api, &key.name, &config.resource_version, &config.finalizers, is_used)
                .await;
        }
        let mut wait = RECHECK;
        if is_ours || is_used && config.secret().is_some() {
            let result = match &config.spec {
                Ok(spec) => {
                    let outcome = context.aws.sign_in(&config, spec).await;
                    if std::mem::replace(&mut revision, outcome.revision) != outcome.revision {
                        context.world.wake_dependants(&users);
                    }
                    outcome.result.map_err(|trouble| (reason_for(&trouble), trouble.to_string()))
                }
                Err(mistake) => Err((reason::INVALID_SPEC, mistake.clone())),
            };
            if result.is_err() {
                wait = wait.min(context.settings.retry_delay * 20);
            }
            if is_ours {
                report(&api, &config, status(&context, &config, result)).await;
            }
        }
        let _ = timeout(wait, changes.changed()).await;
    }
    context.aws.forget(&key);
}

fn reason_for(trouble: &Trouble) -> &'static str {
    match trouble {
        Trouble::Secret(_) => reason::WAITING_FOR_SECRET,
        Trouble::Kubernetes(_) => reason::KUBERNETES_ERROR,
        Trouble::Aws(_) => reason::AWS_ERROR,
        Trouble::WrongAccount(_) => reason::INVALID_SPEC,
    }
}

fn status(
    context: &Context,
    config: &ProviderConfig,
    result: Result<Arc<SignedIn>, (&str, String)>,
) -> ProviderConfigStatus {
    let signed_in = result.as_ref().ok();
    let (account_id, arn) =
        signed_in.map(|caller| (caller.account().into(), caller.arn().into())).unzip();
    let holds = signed_in.is_some();
    let (reason, message) = result.err().unwrap_or((reason::AVAILABLE, String::new()));
    let ready = condition(
        "Ready",
        holds,
        reason,
        message,
        config.generation,
        config.status.conditions.first(),
    );
    let epoch = config
        .spec
        .as_ref()
        .ok()
        .and_then(|spec| spec.adoption.epoch)
        .unwrap_or(context.holder.epoch);
    ProviderConfigStatus {
        observed_generation: config.generation,
        account_id,
        arn,
        epoch,
        conditions: vec![ready],
    }
}

async fn report(api: &Api<DynamicObject>, config: &ProviderConfig, status: ProviderConfigStatus) {
    if status == config.status {
        return;
    }
    let operations = json!([{"op": "add", "path": "/status", "value": status}]);
    let patch = Patch::<()>::Json(serde_json::from_value(operations).expect("a JSON patch"));
    match api.patch_status(&config.key.name, &PatchParams::default(), &patch).await {
        Err(kube::Error::Api(status)) if status.is_not_found() => {}
        Err(error) => {
            tracing::warn!(config = %config.key, %error, "Cannot write a provider config's status")
        }
        Ok(_) => {}
    }
}
