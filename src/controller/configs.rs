//! Looks after each provider config: its status, and a finalizer while objects need its credentials.

use super::{
    feed_status,
    guard::{IN_USE, set_finalizer},
};
use crate::{checks::crds::Definition, feed, reconciler::Context, registry};
use ferrule_api::{OwnKind, provider_config::ProviderConfigStatus};
use ferrule_aws::{SignedIn, Trouble};
use ferrule_core::{ConfigKey, ProviderConfig, Reason, lifecycle::condition, resolve::Dependency};
use kube::api::{Api, DynamicObject, Patch, PatchParams};
use serde_json::json;
use std::{collections::HashMap, sync::Arc, time::Duration};
use tokio::{
    task::{AbortHandle, JoinSet},
    time::timeout,
};

const RECHECK: Duration = Duration::from_secs(30);

/// Each has a task of its own, so that one whose sign-in hangs holds up no other.
pub async fn run(context: Arc<Context>) {
    let mut changes = context.wakes.configs.subscribe();
    let (mut tasks, mut running) = (JoinSet::new(), HashMap::<ConfigKey, AbortHandle>::new());
    loop {
        while tasks.try_join_next().is_some() {}
        running.retain(|_, task| !task.is_finished());
        let is_managed = |config: &Arc<ProviderConfig>| {
            config
                .key
                .namespace
                .as_ref()
                .is_none_or(|name| context.settings.shard.has_namespace(name))
        };
        for config in context.cache.provider_configs().into_iter().filter(is_managed) {
            running
                .entry(config.key.clone())
                .or_insert_with(|| tasks.spawn(look_after(context.clone(), config.key.clone())));
        }
        let _ = timeout(RECHECK, changes.changed()).await;
    }
}

async fn look_after(context: Arc<Context>, key: ConfigKey) {
    tokio::select! {
        () = keep_current(&context, &key) => {}
        never = feed::read(&context, &key) => match never {},
    }
    context.aws.forget(&key);
    context.feeds.forget(&key);
}

/// Returns once the config is gone.
async fn keep_current(context: &Context, key: &ConfigKey) {
    let (mut changes, mut revision) = (context.wakes.configs.subscribe(), 0);
    let users = Dependency::ProviderConfig(key.clone());
    let api = registry::api(
        &context.kube,
        &registry::config_resource(key.kind),
        key.namespace.as_deref(),
    );
    let mut reported = None;
    while let Some(config) = context.cache.provider_config(key) {
        if !matches!(
            context.crds.problem(&Definition::of_own(OwnKind::Config(key.kind))).await,
            Ok(None)
        ) {
            let _ = timeout(RECHECK, changes.changed()).await;
            continue;
        }
        let (is_ours, is_used) =
            (context.settings.shard.sees_all_users(key), context.cache.has_dependants(&users));
        let is_guarded = config.finalizers.iter().any(|name| name == IN_USE);
        let may_change = if is_used {
            !config.is_deleting
        } else {
            context.may_unguard(key.namespace.as_deref(), config.is_deleting)
        };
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
                        context.cache.wake_dependants(&users);
                    }
                    outcome.result.map_err(|trouble| (reason_for(&trouble), trouble.to_string()))
                }
                Err(mistake) => Err((Reason::InvalidSpec, mistake.clone())),
            };
            if result.is_err() {
                wait = wait.min(context.settings.retry_delay * 20);
            }
            // Shards may sign in as different roles, so each writes only what is news to itself.
            let finding = Some(gist(&result));
            let is_news =
                reported != finding || config.status.observed_generation != config.generation;
            if let Err((_, detail)) = &result
                && reported != finding
            {
                tracing::warn!(
                    config = key.with_namespace(),
                    detail,
                    "Cannot sign in. `ferrule doctor` checks the rest"
                );
            }
            if !is_ours || !is_news || report(&api, &config, status(context, &config, result)).await
            {
                reported = finding;
            }
        }
        // A write of the status brings this round again, with the new version.
        if let Some(conditions) = feed_status::conditions(context, &config) {
            report(&api, &config, ProviderConfigStatus { conditions, ..config.status.clone() })
                .await;
        }
        let _ = timeout(wait, changes.changed()).await;
    }
}

fn gist(result: &Result<Arc<SignedIn>, (Reason, String)>) -> Result<String, String> {
    result.as_ref().map(|caller| caller.arn().to_owned()).map_err(|(_, message)| message.clone())
}

fn reason_for(trouble: &Trouble) -> Reason {
    match trouble {
        Trouble::Secret(_) => Reason::WaitingForSecret,
        Trouble::Kubernetes(_) => Reason::KubernetesError,
        Trouble::Aws(_) => Reason::AwsError,
        Trouble::WrongAccount(_) => Reason::InvalidSpec,
    }
}

fn status(
    context: &Context,
    config: &ProviderConfig,
    result: Result<Arc<SignedIn>, (Reason, String)>,
) -> ProviderConfigStatus {
    let signed_in = result.as_ref().ok();
    let (account_id, arn) =
        signed_in.map(|caller| (caller.account().into(), caller.arn().into())).unzip();
    let holds = signed_in.is_some();
    let (reason, message) = result.err().unwrap_or((Reason::Available, String::new()));
    let ready = condition(
        "Ready",
        holds,
        reason.as_str(),
        message,
        config.generation,
        config.status.condition("Ready"),
        jiff::Timestamp::now(),
    );
    let others = config.status.conditions.iter().filter(|other| other.r#type != "Ready");
    ProviderConfigStatus {
        observed_generation: config.generation,
        account_id,
        arn,
        epoch: config.holder(&context.operator.holder).epoch,
        conditions: [ready].into_iter().chain(others.cloned()).collect(),
    }
}

/// Returns whether the config now has this status.
async fn report(
    api: &Api<DynamicObject>,
    config: &ProviderConfig,
    status: ProviderConfigStatus,
) -> bool {
    if status == config.status {
        return true;
    }
    let operations = json!([
        // Each shard writes a condition of its own.
        {"op": "replace", "path": "/metadata/resourceVersion", "value": config.resource_version},
        {"op": "add", "path": "/status", "value": status},
    ]);
    let patch = Patch::<()>::Json(serde_json::from_value(operations).expect("a JSON patch"));
    match api.patch_status(&config.key.name, &PatchParams::default(), &patch).await {
        Ok(_) => return true,
        Err(kube::Error::Api(status)) if status.is_not_found() || status.is_conflict() => {}
        // An operator that is limited to some namespaces may only read a cluster-scoped config.
        Err(kube::Error::Api(refusal))
            if refusal.code == 403
                && status.condition("Ready") == config.status.condition("Ready") => {}
        Err(error) => {
            tracing::warn!(config = %config.key, %error, "Cannot write a provider config's status")
        }
    }
    false
}
