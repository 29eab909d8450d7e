//! Opens the way into the cluster that a bundle names. An object of the bundle's own namespace must
//! hold that cluster, so that naming one grants no access to it.

use super::{
    Pass,
    halt::{Flow, Halt, Retry, reason},
};
use crate::{
    aws::{Observation, Session},
    bundle::{Cause, Remote, Trouble},
    object::Object,
    ownership::{self, HOLDER_TAG, OWNER_TAG},
    record::Location,
    registry,
    resolve::Neighbours,
};
use ferrule_api::{
    descriptor::{Phase, TAGS},
    envelope::Spec,
    path,
};
use serde_json::Value;
use std::sync::Arc;

pub(super) struct Host {
    pub object: Arc<Object>,
    pub session: Session,
    pub cluster: Observation,
    /// Its own deletion waits only for those that refer to it.
    pub is_doomed: bool,
}

impl Host {
    pub fn arn(&self) -> &str {
        path::text(&self.cluster.values, "arn").unwrap_or_default()
    }
}

impl Pass<'_> {
    /// The field that names the cluster.
    pub(super) fn host_field(&self) -> &'static str {
        &self.kind.identity.named[0]
    }

    /// Fails with `NotFound` if the cluster is gone or going, and with `Forbidden`, `AlreadyExists` or
    /// `Superseded` if it is not this namespace's.
    pub(super) async fn find_host(&mut self, spec: &Spec, name: &str) -> Flow<Host> {
        let (object, location) = self.host_object(spec, name)?;
        let mut spec = self.take_config(spec).await?.into_owned();
        spec.for_provider["region"] = location.region.into();
        let session = self.connect(&spec, &Value::Null).await?;
        if session.location.account != location.account {
            let (there, config) = (location.account, &self.terms.config().0.key);
            let message = format!(
                "cluster {name:?} is in account {there}, and {config} is for account {}",
                session.location.account
            );
            return Err(Retry::Stalled.because(reason::WAITING_FOR_PROVIDER_CONFIG, message));
        }
        let identity = [(self.host_field().to_owned(), name.to_owned())].into();
        let seen = session.observe(&identity).await.map_err(|error| self.aws_halt(error))?;
        let cluster = seen.map(|mut seen| Observation {
            values: seen.values[&self.kind.reads[0].into].take(),
            ..seen
        });
        let is_there = |seen: &Observation| {
            !matches!(seen.phase(&object.registered.kind), Some(Phase::Deleting | Phase::Failed))
        };
        let cluster = cluster.filter(is_there).ok_or_else(|| {
            Retry::Busy.because(reason::NOT_FOUND, format!("cluster {name:?} is not there in AWS"))
        })?;
        self.check_holder(&object, &cluster.values[TAGS])?;
        Ok(Host { is_doomed: self.is_doomed(&object), object, session, cluster })
    }

    fn host_object(&self, spec: &Spec, name: &str) -> Flow<(Arc<Object>, Location)> {
        let reference =
            self.kind.spec.field(self.host_field()).and_then(|field| field.reference.as_ref());
        let kind = reference.and_then(|reference| reference.default_kind()).unwrap_or_default();
        let kind = registry::find(kind)
            .map_err(|cause| Retry::Stalled.because(reason::INVALID_SPEC, cause))?;
        let region = self
            .record
            .location
            .as_ref()
            .map(|pinned| &*pinned.region)
            .or(path::text(&spec.for_provider, "region"));
        let holding = |object: Arc<Object>| {
            let record = object.record().ok()?;
            let is_named = kind.kind.identity.external_name(&record.resource?.identity) == name;
            let writes = object.spec.as_ref().is_ok_and(|spec| !spec.only_observes());
            let location = record
                .location
                .filter(|location| region.is_none_or(|region| location.region == region))?;
            (is_named && writes).then_some((object, location))
        };
        let mut found: Vec<_> = self
            .context
            .world
            .namespace(&self.object.key.namespace)
            .list(kind)
            .into_iter()
            .filter_map(holding)
            .collect();
        let targets = self.targets();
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
            return Err(Retry::Stalled.because(reason::INVALID_SPEC, message));
        }
        let message =
            format!("no {} object in this namespace holds a cluster named {name:?}", kind.id);
        found.pop().ok_or_else(|| Retry::Busy.because(reason::FORBIDDEN, message))
    }

    /// The tags decide, since what the object last saw may be a poll interval old.
    fn check_holder(&self, host: &Object, tags: &Value) -> Flow {
        let described = format!("{} {:?}", host.key.kind, host.key.name);
        let owner = ownership::owner_tag(&self.context.settings.installation, &host.key);
        let is_held = tags[OWNER_TAG] == owner && tags[HOLDER_TAG].is_string();
        // The object's own provider config gives the epoch that counts.
        let config = host.spec.as_ref().ok().and_then(|spec| {
            self.context.world.provider_config(&crate::config::ConfigKey::of(
                &spec.provider_config_ref,
                &host.key.namespace,
            ))
        });
        let mut here = self.context.holder.clone();
        here.epoch = config
            .and_then(|config| config.spec.as_ref().ok()?.adoption.epoch)
            .unwrap_or(here.epoch);
        match ownership::other_holder(tags, &here) {
            None if is_held => Ok(()),
            None => Err(Retry::Busy.because(reason::FORBIDDEN, format!("{described} does not hold its cluster"))),
            Some(other) => Err(Retry::Stalled.because(
                if other.epoch > here.epoch { reason::SUPERSEDED } else { reason::ALREADY_EXISTS },
                format!("Kubernetes cluster {} holds the cluster of {described}, and with it this bundle", other.cluster),
            )),
        }
    }

    pub(super) async fn enter(&self, host: &Host) -> Flow<Remote> {
        let (kind, values) = (host.object.registered, &host.cluster.values);
        let text = |at| path::text(values, at).unwrap_or_default();
        if text("endpoint").is_empty() {
            let state = host.cluster.describe_state(&kind.kind, false);
            return Err(Retry::Busy.because(
                reason::WAITING_FOR_REFERENCE,
                format!("waiting for the cluster. {state}"),
            ));
        }
        let access = kind.hooks.and_then(|hooks| {
            hooks.access(values, &host.session.signed_in, &host.session.location.region)
        });
        let access =
            access.unwrap_or_else(|| Err(format!("a {} is no Kubernetes cluster", kind.id)));
        let access = access.map_err(|cause| Retry::Failing.because(reason::AWS_ERROR, cause))?;
        let description = format!("cluster {:?} (Kubernetes {})", text("name"), text("version"));
        let remote =
            Remote::connect(&access.kubeconfig, description, &self.owner(), &self.context.fence)
                .await;
        remote.map_err(|trouble| self.bundle_halt(trouble, host))
    }

    pub(super) fn bundle_halt(&self, Trouble(cause, message): Trouble, host: &Host) -> Halt {
        match cause {
            Cause::NotServed => Retry::Stalled.because(reason::NOT_SERVED, message),
            Cause::Invalid => Retry::Stalled.because(reason::INVALID_SPEC, message),
            Cause::Conflict => Retry::Stalled.because(
                reason::CONFLICT,
                format!("{message}. To take them over, set force: true"),
            ),
            // An access entry takes some seconds to work, and may be yet to come.
            Cause::Denied => Retry::Failing.because(
                reason::FORBIDDEN,
                format!(
                    "{message}. Ferrule is signed in there as {}",
                    host.session.signed_in.arn()
                ),
            ),
            Cause::Unreachable => Retry::Failing.because(reason::KUBERNETES_ERROR, message),
            Cause::Pending => self.wait_for_aws(message),
        }
    }
}
