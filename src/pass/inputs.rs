//! Gathers what a pass takes from Kubernetes: Secrets, other objects and this cluster's tags.

use super::{
    Context, Memo, Pass,
    halt::{Flow, Halt},
};
use crate::{
    object::Object,
    ownership::owner_tag,
    plan::{MAX_TAGS, view},
    resolve::{self, Dependency, Resolution, Secrets},
};
use ferrule_api::{descriptor::TAGS, envelope::Spec};
use k8s_openapi::api::core::v1::Secret;
use kube::Api;
use serde_json::json;
use std::sync::Arc;

pub(super) struct Inputs {
    pub resolution: Resolution,
    /// The Secret that `writeConnectionSecretToRef` names, if it exists.
    pub connection_secret: Option<Secret>,
    /// Of all that the spec resolves to.
    pub digest: String,
}

/// Whether an object that was in sync would now resolve to something else.
pub async fn has_new_inputs(context: &Context, object: Arc<Object>) -> bool {
    let mut memo = Memo::default();
    let mut pass = Pass::new(context, &object, &mut memo);
    pass.is_as_synced().await != Some(true)
}

impl Pass<'_> {
    async fn is_as_synced(&mut self) -> Option<bool> {
        self.record = self.load_record().ok()?;
        let spec = self.take_config(self.object.spec.as_ref().ok()?).await.ok()?;
        if !self.digester.can_compare(&self.record.synced_inputs) {
            return Some(resolve::secret_keys(self.object).is_empty());
        }
        self.take_adoption(&spec).ok()?;
        let inputs = self.gather(&spec).await.ok()?;
        Some(
            inputs.digest == self.record.synced_inputs
                && (spec.only_observes() || self.has_connection_details(&spec, &inputs))
                && self.status.deletion_policy == Some(self.foreseen_policy()),
        )
    }

    /// Secrets are read when needed and never cached, so memory does not grow with the cluster's.
    pub(super) async fn gather(&mut self, spec: &Spec) -> Flow<Inputs> {
        let (mut secrets, mut connection_secret) = (Secrets::new(), None);
        for dependency in resolve::dependencies(self.object) {
            if let Dependency::Secret(_, name) = dependency
                && let Some(secret) = self.read_secret(&name).await?
            {
                if spec
                    .write_connection_secret_to_ref
                    .as_ref()
                    .is_some_and(|target| target.name == name)
                {
                    connection_secret = Some(secret.clone());
                }
                let data = secret.data.into_iter().flatten();
                secrets.insert(name, data.map(|(key, value)| (key, value.0.into())).collect());
            }
        }
        let neighbours = self.context.world.namespace(&self.object.key.namespace);
        let external = self
            .terms
            .external
            .as_ref()
            .map(|external| external.fields.clone())
            .unwrap_or_default();
        let mut resolution =
            resolve::resolve(self.object, spec, &self.record, &external, &secrets, &neighbours);
        self.memo.recent_secrets.renew(std::mem::take(&mut resolution.redactor));
        if self.kind.tagged && !spec.only_observes() {
            let tags = &mut resolution.desired.values[TAGS];
            for (key, value) in &self.terms.config().1.default_tags {
                let is_taken = |own: &String| {
                    own == key || self.kind.caseless_tags && own.eq_ignore_ascii_case(key)
                };
                if !tags.as_object().is_some_and(|tags| tags.keys().any(is_taken)) {
                    tags[key] = value.as_str().into();
                }
            }
            for (key, value) in self.ownership_tags() {
                tags[key] = value.into();
            }
            let keys = tags.as_object().into_iter().flatten();
            let count = keys.filter(|(key, _)| !key.starts_with("aws:")).count();
            if count > MAX_TAGS {
                resolution.mistakes.push(format!(
                    "spec.forProvider.tags: AWS takes {MAX_TAGS}, and with the provider config's defaultTags and Ferrule's own two there are {count}"
                ));
            }
        }
        if !self.kind.tagged {
            self.terms.declared =
                view::without_secrets(&self.kind.spec, &resolution.desired.values);
        }
        let digest = self
            .digester
            .digest("resolved", &json!([resolution.desired.values, resolution.values]));
        Ok(Inputs { resolution, connection_secret, digest })
    }

    pub(super) fn owner(&self) -> String {
        owner_tag(&self.context.settings.installation, &self.object.key)
    }

    pub(super) fn secrets(&self) -> Api<Secret> {
        Api::namespaced(self.context.kube.clone(), &self.object.key.namespace)
    }

    pub(super) async fn read_secret(&self, name: &str) -> Flow<Option<Secret>> {
        self.secrets()
            .get_opt(name)
            .await
            .map_err(|error| Halt::kubernetes(&format!("read Secret {name:?}"), &error))
    }
}
