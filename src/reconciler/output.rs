//! One reconcile of an Output: it writes the ConfigMap and the Secret, once every value of both is there.

use super::{Context, Memory, Next, account_for, connection::is_owner, events::Subject};
use crate::{checks::crds::Definition, registry, trimmed::Trimmed};
use ferrule_api::{
    OwnKind,
    output::{Destination, OutputStatus},
};
use ferrule_core::{
    Blocked, Priority, Progress, Reason, Result, Retry, lifecycle::Severity, output::Output,
    resolve::Secrets,
};
use ferrule_kube::failure;
use jiff::Timestamp;
use k8s_openapi::{
    ByteString, NamespaceResourceScope,
    api::core::v1::{ConfigMap, Secret},
};
use kube::{
    Resource, ResourceExt,
    api::{Api, DeleteParams, ListParams, Patch, PatchParams, PostParams, Preconditions},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::json;
use std::{collections::BTreeMap, fmt::Debug, time::Instant};

/// The Output's name, by which it knows its own again after a restore has dropped the owner.
const NAME: &str = "ferrule.dev/output";

/// A label, by which it finds what it has written under an earlier name.
const UID: &str = "ferrule.dev/output-uid";

pub async fn run(context: &Context, output: &Output, memory: &mut Memory) -> Next {
    let (start, resource) = (Instant::now(), registry::own_resource(OwnKind::Output));
    let writer = Writer {
        output,
        subject: Subject { context, key: &output.key, uid: &output.uid, resource },
    };
    let outcome = writer.reconcile().await.map(|()| Progress::Done);
    let wait = memory.wait_after(&outcome, context.settings.delays());
    let blocked = outcome.as_ref().err();
    let reason = blocked.map_or(Reason::Available, |blocked| blocked.reason);
    account_for(&output.key, start, reason.as_str(), blocked.map(|blocked| &blocked.message), wait);
    Next { wait, priority: if wait.is_zero() { Priority::Edit } else { Priority::Routine } }
}

trait Target:
    Resource<DynamicType = (), Scope = NamespaceResourceScope>
    + Clone
    + Debug
    + Default
    + PartialEq
    + Serialize
    + DeserializeOwned
{
    /// The member of the spec that asks for one.
    const FIELD: &str;
    const CONFLICT: Reason;

    fn fill(&mut self, data: BTreeMap<String, String>);
}

impl Target for ConfigMap {
    const FIELD: &str = "configMap";
    const CONFLICT: Reason = Reason::Conflict;

    fn fill(&mut self, data: BTreeMap<String, String>) {
        (self.data, self.binary_data) = (Some(data).filter(|data| !data.is_empty()), None);
    }
}

impl Target for Secret {
    const FIELD: &str = "secret";
    const CONFLICT: Reason = Reason::SecretConflict;

    fn fill(&mut self, data: BTreeMap<String, String>) {
        let bytes = data.into_iter().map(|(key, text)| (key, ByteString(text.into())));
        self.data = Some(BTreeMap::from_iter(bytes)).filter(|data| !data.is_empty());
    }
}

struct Writer<'a> {
    output: &'a Output,
    subject: Subject<'a>,
}

impl Writer<'_> {
    async fn reconcile(&self) -> Result {
        let (context, output) = (self.subject.context, self.output);
        if output.is_deleting {
            return Ok(());
        }
        match context.crds.problem(&Definition::of_own(OwnKind::Output)).await {
            Ok(Some(problem)) => {
                return Err(Retry::Watched.because(Reason::CrdMismatch, problem.to_string()));
            }
            Err(Some(error)) => return Err(failure("read the CRD", &error)),
            Ok(None) | Err(None) => {}
        }
        // What cannot be read may well be there.
        let mut is_written = true;
        let outcome = self.publish(&mut is_written).await;
        if outcome.as_ref().is_err_and(|blocked| blocked.retry == Retry::Outdated) {
            return outcome;
        }
        self.report(output.report(&outcome, is_written, Timestamp::now()), &outcome)
            .await
            .and(outcome)
    }

    async fn publish(&self, is_written: &mut bool) -> Result {
        let (output, mut secrets) = (self.output, Secrets::new());
        for (name, _) in output.secret_keys() {
            if !secrets.contains_key(name)
                && let Some(secret) = self.read::<Secret>(name).await?
            {
                let data = secret.data.into_iter().flatten();
                secrets
                    .insert(name.clone(), data.map(|(key, value)| (key, value.0.into())).collect());
            }
        }
        let rendering = output.render(&self.subject.context.cache, &secrets);
        let (map, secret) = (rendering.config_map.as_ref(), rendering.secret.as_ref());
        let stored = (self.stored::<ConfigMap>(map).await?, self.stored::<Secret>(secret).await?);
        *is_written = self.has(map, &stored.0) && self.has(secret, &stored.1);
        rendering.check()?;
        let changed = (self.changed(map, stored.0)?, self.changed(secret, stored.1)?);
        // The ConfigMap is tried first, so that its refusal does not leave a new Secret beside old values.
        if let (Some(map), Some(_)) = &changed {
            self.write(map, true).await?;
        }
        if let Some(secret) = &changed.1 {
            self.write(secret, false).await?;
        }
        if let Some(map) = &changed.0 {
            self.write(map, false).await?;
        }
        let is_current = |one: &ferrule_api::envelope::Condition| {
            one.r#type == "Synced"
                && one.status == "True"
                && one.observed_generation == output.generation
        };
        if output.generation > 1 && !output.status.conditions.iter().any(is_current) {
            self.remove_others::<ConfigMap>(map).await?;
            self.remove_others::<Secret>(secret).await?;
        }
        Ok(())
    }

    fn api<T: Target>(&self) -> Api<T> {
        Api::namespaced(self.subject.context.kube.clone(), &self.output.key.namespace)
    }

    async fn read<T: Target>(&self, name: &str) -> Result<Option<T>> {
        let read = self.api().get_opt(name).await;
        read.map_err(|error| failure(&format!("read {} {name:?}", T::kind(&())), &error))
    }

    async fn stored<T: Target>(&self, wanted: Option<&Destination>) -> Result<Option<T>> {
        match wanted {
            Some(wanted) => self.read(&wanted.name).await,
            None => Ok(None),
        }
    }

    fn has<T: Target>(&self, wanted: Option<&Destination>, stored: &Option<T>) -> bool {
        wanted.is_none() || stored.as_ref().is_some_and(|stored| is_owner(&self.output.uid, stored))
    }

    /// What to write, unless it is there already.
    fn changed<T: Target>(
        &self,
        wanted: Option<&Destination>,
        stored: Option<T>,
    ) -> Result<Option<T>> {
        let Some(Destination { name, data }) = wanted else { return Ok(None) };
        let (own, mut object) = (self.output, stored.clone().unwrap_or_default());
        if !is_owner(&own.uid, &object) {
            let is_left = object.owner_references().is_empty()
                && object.annotations().get(NAME) == Some(&own.key.name);
            if stored.is_some() && !is_left {
                let message = format!(
                    "spec.{}: {} {name:?} exists and is not this Output's",
                    T::FIELD,
                    T::kind(&())
                );
                return Err(Retry::Stalled.because(T::CONFLICT, message));
            }
            object.owner_references_mut().push(self.subject.as_owner());
        }
        object.meta_mut().name = Some(name.clone());
        object.annotations_mut().insert(NAME.into(), own.key.name.clone());
        object.labels_mut().insert(UID.into(), own.uid.clone());
        object.fill(data.clone());
        Ok(Some(object).filter(|object| Some(object) != stored.as_ref()))
    }

    async fn write<T: Target>(&self, object: &T, dry_run: bool) -> Result {
        let (name, params) = (
            object.name_any(),
            PostParams { dry_run, field_manager: Some(ferrule_core::NAME.into()) },
        );
        let written = match object.resource_version() {
            Some(_) => self.api().replace(&name, &params, object).await,
            None => self.api().create(&params, object).await,
        };
        written
            .map(drop)
            .map_err(|error| refusal(&format!("write {} {name:?}", T::kind(&())), &error))
    }

    /// Deletes what it has written under another name.
    async fn remove_others<T: Target>(&self, wanted: Option<&Destination>) -> Result {
        let (api, uid, action) =
            (self.api::<T>(), &self.output.uid, format!("delete its earlier {}", T::kind(&())));
        let own = api.list_metadata(&ListParams::default().labels(&format!("{UID}={uid}"))).await;
        for object in own.map_err(|error| failure(&action, &error))? {
            if is_owner(uid, &object)
                && wanted.is_none_or(|wanted| wanted.name != object.name_any())
            {
                let only_this = Preconditions { uid: object.uid(), resource_version: None };
                let deleted = api
                    .delete(&object.name_any(), &DeleteParams::default().preconditions(only_this))
                    .await;
                deleted.map_err(|error| refusal(&action, &error))?;
            }
        }
        Ok(())
    }

    async fn report(&self, status: OutputStatus, outcome: &Result) -> Result {
        let (Subject { context, key, resource, .. }, output) = (&self.subject, self.output);
        if status == output.status {
            return Ok(());
        }
        let operations = json!([
            {"op": "replace", "path": "/metadata/resourceVersion", "value": output.resource_version},
            {"op": "add", "path": "/status", "value": status},
        ]);
        let patch = Patch::<()>::Json(serde_json::from_value(operations).expect("a JSON patch"));
        let params = PatchParams {
            field_manager: Some(ferrule_core::NAME.into()),
            ..PatchParams::default()
        };
        let api = registry::api::<Trimmed>(&context.kube, resource, Some(&key.namespace));
        api.patch_status(&key.name, &params, &patch)
            .await
            .map_err(|error| refusal("update the object", &error))?;
        match outcome {
            Ok(()) => {
                self.subject
                    .event(Severity::Normal, Reason::Available, "it has the current values")
                    .await
            }
            Err(Blocked { reason, message, retry }) => {
                let severity =
                    if *retry == Retry::Watched { Severity::Normal } else { Severity::Warning };
                self.subject.event(severity, *reason, message).await
            }
        }
        Ok(())
    }
}

/// What has changed meanwhile is only read again.
fn refusal(action: &str, error: &kube::Error) -> Blocked {
    match error {
        kube::Error::Api(status) if [404, 409].contains(&status.code) => Blocked::outdated(),
        // The Output is about to go too.
        kube::Error::Api(status) if status.message.ends_with("it is being terminated") => {
            Retry::Watched.because(Reason::Deleting, "its namespace is being deleted")
        }
        _ => failure(action, error),
    }
}
