//! Opens the way into the cluster that a bundle names. An object of the bundle's own namespace must
//! hold that cluster, so that naming one grants no access to it.

use crate::{Bundle, Cause, Remote, Trouble};
use ferrule_api::{
    descriptor::{Phase, TAGS},
    envelope::Spec,
    path,
};
use ferrule_core::{
    Blocked, ConfigKey, HOLDER_TAG, Location, OWNER_TAG, Object, Observation, Parts, Reason,
    Result, Retry, ownership,
    reconcile::{Backend, Environment},
};
use serde_json::Value;
use std::sync::Arc;

/// The reasons with which `find_host` says that there is no cluster to work in.
pub const NO_HOST: [Reason; 4] =
    [Reason::NotFound, Reason::Forbidden, Reason::AlreadyExists, Reason::Superseded];

pub struct Host<E: Environment> {
    pub name: String,
    pub object: Arc<Object>,
    pub backend: E::Backend,
    pub cluster: Observation,
    /// Its own deletion waits only for those that refer to it.
    pub is_doomed: bool,
}

impl<E: Environment> Host<E> {
    pub fn arn(&self) -> &str {
        path::text(&self.cluster.values, "arn").unwrap_or_default()
    }
}

impl<E: Environment> Bundle<'_, '_, E> {
    /// The field that names the cluster.
    pub fn host_field(&self) -> &'static str {
        &self.state().kind.identity.named[0]
    }

    /// Fails with `NotFound` if the cluster is gone or going, and with `Forbidden`, `AlreadyExists` or
    /// `Superseded` if it is not this namespace's.
    pub async fn find_host(&mut self, spec: &Spec, name: &str) -> Result<Host<E>> {
        let (object, location) = self.host_object(spec, name)?;
        let mut spec = self.reconcile.take_config(spec).await?.into_owned();
        spec.for_provider["region"] = location.region.into();
        let backend = self.reconcile.connect(&spec, &Value::Null).await?;
        if backend.location().account != location.account {
            let (there, config) = (location.account, &self.state().policy.config().0.key);
            let message = format!(
                "cluster {name:?} is in account {there}, and {config} is for account {}",
                backend.location().account
            );
            return Err(Retry::Stalled.because(Reason::WaitingForProviderConfig, message));
        }
        let identity = [(self.host_field().to_owned(), name.to_owned())].into();
        let seen = backend.observe(&identity, &mut Parts::new()).await;
        let seen = seen.map_err(|error| self.reconcile.state.aws_failure(error))?;
        let into = &self.state().kind.reads[0].into;
        let cluster = seen.map(|mut seen| Observation { values: seen.values[into].take(), ..seen });
        let is_there = |seen: &Observation| {
            !matches!(seen.phase(&object.registered.kind), Some(Phase::Deleting | Phase::Failed))
        };
        let cluster = cluster.filter(is_there).ok_or_else(|| {
            Retry::Busy.because(Reason::NotFound, format!("cluster {name:?} is not there in AWS"))
        })?;
        self.check_holder(&object, &cluster.values[TAGS])?;
        let is_doomed = self.state().is_doomed(&object);
        Ok(Host { name: name.into(), is_doomed, object, backend, cluster })
    }

    fn host_object(&self, spec: &Spec, name: &str) -> Result<(Arc<Object>, Location)> {
        let state = self.state();
        let field = state.kind.spec.field(self.host_field());
        let kind = field.and_then(|field| field.reference.as_ref()?.default_kind());
        let kind = state.object.registered.catalog().find(kind.unwrap_or_default());
        let kind = kind.map_err(|cause| Retry::Stalled.because(Reason::InvalidSpec, cause))?;
        let pinned = state.record.location.as_ref().map(|pinned| &*pinned.region);
        let region = pinned.or(path::text(&spec.for_provider, "region"));
        let holding = |object: Arc<Object>| {
            let record = object.record().ok()?;
            let is_named = kind.kind.identity.external_name(&record.resource?.identity) == name;
            let writes = object.spec.as_ref().is_ok_and(|spec| !spec.only_observes());
            let location = record
                .location
                .filter(|location| region.is_none_or(|region| location.region == region))?;
            (is_named && writes).then_some((object, location))
        };
        let objects = state.cache.list(kind, &state.object.key.namespace);
        let mut found = Vec::from_iter(objects.into_iter().filter_map(holding));
        let targets = state.targets();
        let is_target =
            |(object, _): &(Arc<Object>, _)| targets.iter().any(|target| target.key == object.key);
        if found.iter().any(is_target) {
            found.retain(is_target);
        }
        if found.len() > 1 {
            let message = format!(
                "several objects hold a cluster named {name:?}; refer to one with {}Ref",
                self.host_field()
            );
            return Err(Retry::Stalled.because(Reason::InvalidSpec, message));
        }
        let message =
            format!("no {} object in this namespace holds a cluster named {name:?}", kind.id);
        found.pop().ok_or_else(|| Retry::Busy.because(Reason::Forbidden, message))
    }

    /// The tags decide, since what the object last saw may be a poll interval old.
    fn check_holder(&self, host: &Object, tags: &Value) -> Result {
        let described = host.key.without_namespace();
        let owner = ownership::owner_tag(&self.state().operator.installation, &host.key);
        let is_held = tags[OWNER_TAG] == owner && tags[HOLDER_TAG].is_string();
        // The object's own provider config gives the epoch that counts.
        let key = |spec: &Spec| ConfigKey::of(&spec.provider_config_ref, &host.key.namespace);
        let config =
            host.spec.iter().find_map(|spec| self.state().cache.provider_config(&key(spec)));
        let own = &self.state().operator.holder;
        let here = config.map_or_else(|| own.clone(), |config| config.holder(own));
        match ownership::other_holder(tags, &here) {
            None if is_held => Ok(()),
            None => Err(Retry::Busy.because(Reason::Forbidden, format!("{described} does not hold its cluster"))),
            Some(other) => Err(Retry::Stalled.because(
                if other.epoch > here.epoch { Reason::Superseded } else { Reason::AlreadyExists },
                format!("Kubernetes cluster {} holds the cluster of {described}, and with it this bundle", other.cluster),
            )),
        }
    }

    pub async fn enter(&self, host: &Host<E>) -> Result<Remote> {
        let (kind, values) = (host.object.registered, &host.cluster.values);
        let text = |at| path::text(values, at).unwrap_or_default();
        if text("endpoint").is_empty() {
            let state = host.cluster.describe_state(&kind.kind, false);
            return Err(Retry::Busy.because(
                Reason::WaitingForReference,
                format!("waiting for the cluster. {state}"),
            ));
        }
        let access = self.reconcile.env.access(&host.backend, values);
        let access = access.map_err(|cause| Retry::Failing.because(Reason::AwsError, cause))?;
        let description = format!("cluster {:?} (Kubernetes {})", text("name"), text("version"));
        let owner = self.state().owner();
        let remote = Remote::connect(&access.kubeconfig, description, &owner, self.fence).await;
        remote.map_err(|trouble| self.failure(trouble, host))
    }

    pub fn failure(&self, Trouble(cause, message): Trouble, host: &Host<E>) -> Blocked {
        match cause {
            Cause::NotServed => Retry::Stalled.because(Reason::VersionNotServed, message),
            Cause::Invalid => Retry::Stalled.because(Reason::InvalidSpec, message),
            Cause::Conflict => Retry::Stalled.because(
                Reason::Conflict,
                format!("{message}. To take them over, set force: true"),
            ),
            // An access entry takes some seconds to work, and may be yet to come.
            Cause::Denied => Retry::Failing.because(
                Reason::Forbidden,
                format!("{message}. Ferrule is signed in there as {}", host.backend.caller()),
            ),
            Cause::Unreachable => Retry::Failing.because(Reason::KubernetesError, message),
            Cause::Pending => self.state().wait_for_aws(message),
        }
    }
}
