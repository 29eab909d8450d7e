//! What the provider config and the object's own adoption settings allow a pass to do.

use super::{
    Pass,
    halt::{Flow, Halt, Retry, reason},
};
use crate::{
    config::{ConfigKey, ProviderConfig},
    external::External,
    object::EXTERNAL_NAME,
    record::Tenure,
    releases::Release,
};
use ferrule_api::{
    envelope::{AdoptionPolicy, ManagementPolicy, Spec},
    provider_config::{AdoptionLimit, ProviderConfigSpec},
};
use k8s_openapi::api::core::v1::Namespace;
use kube::api::{Api, ObjectMeta};
use serde_json::Value;
use std::{borrow::Cow, collections::BTreeMap, sync::Arc};

/// The default adopts nothing.
#[derive(Default)]
pub(super) struct Terms {
    config: Option<Arc<ProviderConfig>>,
    /// How far this object goes to adopt, if at all.
    pub reach: Option<AdoptionLimit>,
    /// It asks for more than that, which the config does not allow.
    pub is_capped: bool,
    /// The lookup has fallen back to the name, which identifies nothing to adopt.
    pub is_by_name_only: bool,
    pub must_exist: bool,
    pub match_tags: BTreeMap<String, String>,
    pub external: Option<External>,
    /// For a kind without tags: what the spec says, without secrets, and who has released the resource.
    pub declared: Value,
    pub release: Option<Release>,
    /// Something shows that another cluster has had this namespace's manifests before.
    pub has_forerunner: bool,
}

impl Terms {
    pub fn config(&self) -> (&ProviderConfig, &ProviderConfigSpec) {
        let config = self.config.as_ref().expect("the config is taken before AWS is called");
        (config, config.spec.as_ref().expect("a broken config is never taken"))
    }

    pub fn has_config(&self) -> bool {
        self.config.is_some()
    }

    pub fn reaches(&self, level: AdoptionLimit) -> bool {
        self.reach.is_some_and(|reach| reach >= level)
    }
}

impl Pass<'_> {
    /// Returns the spec as the config lets it stand.
    pub(super) async fn take_config<'s>(&mut self, spec: &'s Spec) -> Flow<Cow<'s, Spec>> {
        let key = ConfigKey::of(&spec.provider_config_ref, &self.object.key.namespace);
        let config = self.context.world.provider_config(&key).ok_or_else(|| {
            Retry::Watched
                .because(reason::WAITING_FOR_PROVIDER_CONFIG, format!("{key} does not exist"))
        })?;
        let settings = config.spec.as_ref().map_err(|cause| {
            Retry::Stalled.because(
                reason::WAITING_FOR_PROVIDER_CONFIG,
                format!("{key} cannot be used: {cause}"),
            )
        })?;
        if let Some(selector) = &settings.namespace_selector {
            let name = &self.object.key.namespace;
            if !selector.matches(&self.namespace().await?.labels.unwrap_or_default()) {
                return Err(Retry::Stalled.because(
                    reason::FORBIDDEN,
                    format!("the namespaceSelector of {key} does not match the namespace {name:?}"),
                ));
            }
        }
        self.holder.epoch = settings.adoption.epoch.unwrap_or(self.holder.epoch);
        let mut spec = Cow::Borrowed(spec);
        if settings.observe_only {
            spec.to_mut().management_policies = vec![ManagementPolicy::Observe];
        }
        self.terms.config = Some(config);
        Ok(spec)
    }

    pub(super) async fn namespace(&self) -> Flow<ObjectMeta> {
        let namespaces = Api::<Namespace>::all(self.context.kube.clone());
        let namespace = namespaces.get_metadata(&self.object.key.namespace).await;
        Ok(namespace.map_err(|error| Halt::kubernetes("read the namespace", &error))?.metadata)
    }

    /// Never called for a delete, which therefore adopts nothing.
    pub(super) fn take_adoption(&mut self, spec: &Spec) -> Flow {
        let written = self.object.annotation(EXTERNAL_NAME);
        let external = written.map(|text| External::parse(self.kind, text)).transpose();
        let external = external.map_err(|cause| {
            Retry::Stalled
                .because(reason::INVALID_SPEC, format!("the annotation {EXTERNAL_NAME}: {cause}"))
        })?;
        let (adoption, (config, settings)) =
            (spec.adoption.clone().unwrap_or_default(), self.terms.config());
        let implied =
            if external.is_some() { AdoptionPolicy::Required } else { settings.adoption.policy };
        let (policy, limit) = (adoption.policy.unwrap_or(implied), settings.adoption.limit);
        let asked = match AdoptionLimit::from(policy) {
            AdoptionLimit::IfExists if adoption.force => AdoptionLimit::Force,
            asked => asked,
        };
        // A limit that is lowered later takes nothing away, and an external name alone asks for nothing.
        if asked > limit
            && (adoption.policy.is_some() || adoption.force)
            && !spec.only_observes()
            && self.record.tenure() != Some(Tenure::Held)
        {
            let what = if asked == AdoptionLimit::Force {
                "force".into()
            } else {
                format!("the policy {policy:?}")
            };
            return Err(Retry::Stalled.because(
                reason::FORBIDDEN,
                format!("adoption with {what} is above the limit {limit:?} of {}", config.key),
            ));
        }
        self.terms.reach = Some(if asked > limit { limit } else { asked });
        self.terms.is_capped = asked > limit;
        self.terms.must_exist = policy == AdoptionPolicy::Required;
        (self.terms.match_tags, self.terms.external) = (adoption.match_tags, external);
        Ok(())
    }

    /// Why the object may not do what it would.
    pub(super) fn lacking(&self, action: ManagementPolicy) -> String {
        match self.terms.config() {
            (config, settings) if settings.observe_only => format!("{} is observeOnly", config.key),
            _ => format!("managementPolicies lacks {action:?}"),
        }
    }
}
