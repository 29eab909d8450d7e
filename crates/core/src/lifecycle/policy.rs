//! What the provider config and the object's own adoption settings allow a reconcile to do.

use super::{Move, State};
use crate::{
    ConfigKey, EXTERNAL_NAME, External, ProviderConfig, Reason, Release, Result, Retry,
    record::Tenure,
};
use ferrule_api::{
    envelope::{AdoptionPolicy, ManagementPolicy, Spec},
    provider_config::{AdoptionLimit, ProviderConfigSpec},
};
use serde_json::Value;
use std::{borrow::Cow, collections::BTreeMap, sync::Arc};

/// The default adopts nothing.
#[derive(Default)]
pub struct EffectivePolicy {
    config: Option<Arc<ProviderConfig>>,
    /// How far this object goes to adopt, if at all.
    pub reach: Option<AdoptionLimit>,
    /// It asks for more than that, which the config does not allow.
    pub is_capped: bool,
    /// The lookup has fallen back to the name, which identifies nothing to adopt.
    pub is_by_name_only: bool,
    pub must_exist: bool,
    /// AWS has made the resource with its parent, so an object takes it unless somebody holds it.
    pub takes_unheld: bool,
    pub match_tags: BTreeMap<String, String>,
    pub external: Option<External>,
    /// For a kind without tags: what the spec says, without secrets, and who has released the resource.
    pub declared: Value,
    pub release: Option<Release>,
    /// Something shows that another cluster has had this namespace's manifests before.
    pub has_predecessor: bool,
    pub moved_from: Option<Move>,
}

impl EffectivePolicy {
    pub fn config(&self) -> (&ProviderConfig, &ProviderConfigSpec) {
        let config = self.config.as_ref().expect("the config is taken before AWS is called");
        (config, config.spec.as_ref().expect("a broken config is never taken"))
    }

    pub fn has_config(&self) -> bool {
        self.config.is_some()
    }

    pub fn reaches(&self, level: AdoptionLimit) -> bool {
        self.reach.is_some_and(|reach| reach >= level)
            || self.takes_unheld && level == AdoptionLimit::IfExists
    }
}

impl State<'_> {
    /// The object's provider config, if it can be used.
    pub fn find_config(&self, spec: &Spec) -> Result<Arc<ProviderConfig>> {
        let key = ConfigKey::of(&spec.provider_config_ref, &self.object.key.namespace);
        let config = self.cache.provider_config(&key).ok_or_else(|| {
            Retry::Watched
                .because(Reason::WaitingForProviderConfig, format!("{key} does not exist"))
        })?;
        match &config.spec {
            Ok(_) => Ok(config),
            Err(cause) => Err(Retry::Stalled.because(
                Reason::WaitingForProviderConfig,
                format!("{key} cannot be used: {cause}"),
            )),
        }
    }

    /// Returns the spec as the config lets it stand. `labels` are the namespace's, if the config selects by them.
    pub fn take_config<'s>(
        &mut self,
        config: Arc<ProviderConfig>,
        labels: &BTreeMap<String, String>,
        spec: &'s Spec,
    ) -> Result<Cow<'s, Spec>> {
        let (key, settings) =
            (&config.key, config.spec.as_ref().expect("a broken config is never found"));
        if settings.namespace_selector.as_ref().is_some_and(|selector| !selector.matches(labels)) {
            let name = &self.object.key.namespace;
            let message =
                format!("the namespaceSelector of {key} does not match the namespace {name:?}");
            return Err(Retry::Stalled.because(Reason::Forbidden, message));
        }
        self.holder = config.holder(&self.holder);
        let mut spec = Cow::Borrowed(spec);
        if settings.observe_only {
            spec.to_mut().management_policies = vec![ManagementPolicy::Observe];
        }
        self.policy.config = Some(config);
        Ok(spec)
    }

    /// Never called for a delete, which therefore adopts nothing.
    pub fn take_adoption(&mut self, spec: &Spec) -> Result {
        let written = self.object.annotation(EXTERNAL_NAME);
        let external = written.map(|text| External::parse(self.kind, text)).transpose();
        let external = external.map_err(|cause| {
            Retry::Stalled
                .because(Reason::InvalidSpec, format!("the annotation {EXTERNAL_NAME}: {cause}"))
        })?;
        let (adoption, (config, settings)) =
            (spec.adoption.clone().unwrap_or_default(), self.policy.config());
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
                Reason::Forbidden,
                format!("adoption with {what} is above the limit {limit:?} of {}", config.key),
            ));
        }
        if external.as_ref().is_some_and(|external| external.is_alias(self.kind))
            && !self.object.spec.as_ref().is_ok_and(Spec::only_observes)
        {
            let message = format!(
                "the annotation {EXTERNAL_NAME} has an alias, which may come to name another resource. That needs managementPolicies: [Observe]"
            );
            return Err(Retry::Stalled.because(Reason::InvalidSpec, message));
        }
        self.policy.reach = Some(if asked > limit { limit } else { asked });
        self.policy.is_capped = asked > limit;
        self.policy.takes_unheld = self.kind.comes_with_parent()
            && adoption.policy.is_none()
            && limit >= AdoptionLimit::IfExists;
        self.policy.must_exist = policy == AdoptionPolicy::Required;
        (self.policy.match_tags, self.policy.external) = (adoption.match_tags, external);
        self.policy.moved_from = self.former();
        self.take_approval(spec);
        Ok(())
    }

    /// Why the object may not do what it would.
    pub fn lacking(&self, action: ManagementPolicy) -> String {
        match self.policy.config() {
            (config, settings) if settings.observe_only => format!("{} is observeOnly", config.key),
            _ => format!("managementPolicies lacks {action:?}"),
        }
    }
}
