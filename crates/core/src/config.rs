//! A provider config as the runtime keeps it.

use crate::{Metadata, TAG_PREFIX, ownership::Holder};
use ferrule_api::{
    envelope::{ProviderConfigKind, ProviderConfigRef},
    provider_config::{AdoptionLimit, CredentialSource, ProviderConfigSpec, ProviderConfigStatus},
};
use serde::Deserialize;
use serde_json::{Value, json};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConfigKey {
    pub kind: ProviderConfigKind,
    /// `None` for the cluster-scoped kind.
    pub namespace: Option<String>,
    pub name: String,
}

impl ConfigKey {
    /// The config that an object in `namespace` refers to.
    pub fn of(pointer: &ProviderConfigRef, namespace: &str) -> Self {
        let namespace = pointer.kind.is_namespaced().then(|| namespace.to_owned());
        Self { kind: pointer.kind, namespace, name: pointer.name.clone() }
    }

    /// Records have this, so its form must never change.
    pub fn stored_name(&self) -> String {
        [self.kind.name(), " \"", &self.name, "\""].concat()
    }

    /// For a reader who does not know the namespace.
    pub fn with_namespace(&self) -> String {
        self.namespace
            .as_ref()
            .map_or(self.to_string(), |namespace| format!("{self} in {namespace}"))
    }
}

impl fmt::Display for ConfigKey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {:?}", self.kind.name(), self.name)
    }
}

/// A namespace and a name.
pub type SecretKey = (String, String);

#[derive(Clone)]
pub struct ProviderConfig {
    pub key: ConfigKey,
    pub generation: i64,
    pub resource_version: String,
    pub finalizers: Vec<String>,
    pub is_deleting: bool,
    /// One that is broken or asks for too much is never used.
    pub spec: Result<ProviderConfigSpec, String>,
    pub status: ProviderConfigStatus,
}

impl ProviderConfig {
    pub fn new(kind: ProviderConfigKind, metadata: Metadata, spec: &Value, status: &Value) -> Self {
        let namespace = Some(metadata.namespace).filter(|namespace| !namespace.is_empty());
        let key = ConfigKey { kind, namespace, name: metadata.name };
        let spec = ProviderConfigSpec::deserialize(spec).map_err(|error| error.to_string());
        Self {
            spec: spec.and_then(|spec| check(&key, &spec).map(|()| spec)),
            status: ProviderConfigStatus::deserialize(status).unwrap_or_default(),
            key,
            generation: metadata.generation,
            resource_version: metadata.resource_version,
            finalizers: metadata.finalizers,
            is_deleting: metadata.deleted.is_some(),
        }
    }

    /// Stands in for the default config where there is no cluster. It has the caller's own credentials.
    pub fn of_environment(region: Option<&str>) -> Self {
        let ProviderConfigRef { kind, name } = ProviderConfigRef::default();
        let spec = json!({"region": region, "credentials": {"source": "Default"}});
        Self::new(kind, Metadata { name, ..Metadata::default() }, &spec, &Value::Null)
    }

    /// The cluster as the holder of this config's resources, with the epoch that the config gives it.
    pub fn holder(&self, cluster: &Holder) -> Holder {
        let epoch = self.spec.as_ref().ok().and_then(|spec| spec.adoption.epoch);
        Holder { epoch: epoch.unwrap_or(cluster.epoch), ..cluster.clone() }
    }

    /// The Secret that its credentials come from.
    pub fn secret(&self) -> Option<SecretKey> {
        let (namespace, name) = secret_pointer(self.spec.as_ref().ok()?)?;
        Some((namespace.or(self.key.namespace.as_ref())?.clone(), name.clone()))
    }
}

fn secret_pointer(spec: &ProviderConfigSpec) -> Option<(Option<&String>, &String)> {
    let keys = spec.credentials.secret_ref.as_ref();
    let token =
        spec.credentials.web_identity.as_ref().and_then(|web| web.token_secret_ref.as_ref());
    let keys = keys.map(|pointer| (pointer.namespace.as_ref(), &pointer.name));
    keys.or(token.map(|pointer| (pointer.namespace.as_ref(), &pointer.name)))
}

/// Whether the credentials come from the operator's pod.
pub fn uses_own_identity(spec: &ProviderConfigSpec) -> bool {
    spec.credentials.source == CredentialSource::Default
        || spec.credentials.web_identity.as_ref().is_some_and(|web| web.token_file.is_some())
}

/// Admission refuses most of this too, but a tenant's limits must not depend on that.
fn check(key: &ConfigKey, spec: &ProviderConfigSpec) -> Result<(), String> {
    let (credentials, is_tenants) = (&spec.credentials, key.namespace.is_some());
    let web = credentials.web_identity.as_ref();
    let namespace = secret_pointer(spec).map(|(namespace, _)| namespace);
    let mistakes = [
        (
            credentials.secret_ref.is_some() != (credentials.source == CredentialSource::Secret),
            "credentials.secretRef goes with the source Secret",
        ),
        (
            web.is_some() != (credentials.source == CredentialSource::WebIdentity),
            "credentials.webIdentity goes with the source WebIdentity",
        ),
        (
            web.is_some_and(|web| web.token_file.is_some() == web.token_secret_ref.is_some()),
            "credentials.webIdentity needs exactly one of tokenFile and tokenSecretRef",
        ),
        (is_tenants && uses_own_identity(spec), "it cannot use the operator's own identity"),
        (is_tenants && spec.endpoint.is_some(), "it cannot have an endpoint of its own"),
        (
            is_tenants
                && namespace.flatten().is_some_and(|other| Some(other) != key.namespace.as_ref()),
            "its Secret must be in its own namespace",
        ),
        (!is_tenants && namespace == Some(None), "the reference to its Secret needs a namespace"),
        (
            spec.default_tags
                .keys()
                .any(|tag| tag.starts_with(TAG_PREFIX) || tag.to_lowercase().starts_with("aws:")),
            "defaultTags has a key that is reserved for Ferrule or AWS",
        ),
        (
            AdoptionLimit::from(spec.adoption.policy) > spec.adoption.limit,
            "adoption.policy is above adoption.limit",
        ),
    ];
    mistakes
        .into_iter()
        .find(|(is_made, _)| *is_made)
        .map_or(Ok(()), |(_, mistake)| Err(mistake.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tenants(spec: Value) -> Result<ProviderConfigSpec, String> {
        let metadata =
            Metadata { name: "own".into(), namespace: "sales".into(), ..Metadata::default() };
        ProviderConfig::new(ProviderConfigKind::ProviderConfig, metadata, &spec, &Value::Null).spec
    }

    #[test]
    fn records_name_a_config_as_in_format_1() {
        assert_eq!(
            ProviderConfig::of_environment(None).key.stored_name(),
            r#"ClusterProviderConfig "default""#
        );
    }

    #[test]
    fn a_tenants_limits_hold_without_admission() {
        let secret = |namespace| json!({"source": "Secret", "secretRef": {"name": "a", "namespace": namespace}});
        let file = json!({"source": "WebIdentity", "webIdentity": {"roleArn": "r", "tokenFile": "/token"}});
        assert!(tenants(json!({"credentials": secret("sales")})).is_ok());
        for (spec, refusal) in [
            (json!({"credentials": {"source": "Default"}}), "own identity"),
            (json!({"credentials": file}), "own identity"),
            (json!({"credentials": secret("other")}), "own namespace"),
            (json!({"credentials": secret("sales"), "endpoint": "http://a"}), "endpoint"),
        ] {
            assert!(tenants(spec).unwrap_err().contains(refusal));
        }
    }
}
