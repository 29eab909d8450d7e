//! Gathers what a pass takes from Kubernetes: Secrets, other objects and this cluster's tags.

use super::{
    Pass,
    halt::{Flow, Halt},
};
use crate::{
    ownership::owner_tag,
    resolve::{self, Dependency, Resolution, Secrets},
};
use ferrule_api::{descriptor::TAGS, envelope::Spec};
use k8s_openapi::api::core::v1::Secret;
use kube::Api;

pub(super) struct Inputs {
    pub resolution: Resolution,
    /// The Secret that `writeConnectionSecretToRef` names, if it exists.
    pub connection_secret: Option<Secret>,
}

impl Pass<'_> {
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
                if tags[key].is_null() {
                    tags[key] = value.as_str().into();
                }
            }
            for (key, value) in self.ownership_tags() {
                tags[key] = value.into();
            }
        }
        Ok(Inputs { resolution, connection_secret })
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
