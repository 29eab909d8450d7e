//! Keeps the connection Secret: owned by its object, and unchanged between polls.

use super::Cluster;
use ferrule_api::{envelope::Spec, path};
use ferrule_aws::{Session, SignedIn};
use ferrule_core::{
    Observation, Reason, Result, Retry,
    lifecycle::{Goal, State},
    plan::{compare, request::Known},
    record::{Record, Tenure},
};
use ferrule_kube::failure;
use k8s_openapi::{
    ByteString, api::core::v1::Secret, apimachinery::pkg::apis::meta::v1::OwnerReference,
};
use kube::{
    ResourceExt,
    api::{DeleteParams, PostParams, Preconditions},
};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// A digest of the data and of what they depend on. While it holds, sampled values are kept.
const SEAL: &str = "ferrule.dev/seal";

/// On a Secret that is to outlast its object: the resource that it is for.
const RESOURCE: &str = "ferrule.dev/resource";

const NAMESPACE: &str = "Namespace";

pub(super) type Data = BTreeMap<String, ByteString>;

fn bytes(value: &Value) -> ByteString {
    ByteString(compare::text(value).into_bytes())
}

fn hosts(list: &ByteString) -> BTreeSet<&[u8]> {
    list.0.split(|byte| *byte == b',').collect()
}

pub(super) fn is_owner(uid: &str, object: &impl ResourceExt) -> bool {
    object.owner_references().iter().any(|owner| owner.uid == uid)
}

impl Cluster<'_> {
    pub(super) async fn publish(
        &mut self,
        state: &mut State<'_>,
        session: &Session,
        goal: &Goal<'_>,
        seen: &Observation,
    ) -> Result {
        let name = goal.spec.write_connection_secret_to_ref.as_ref().map(|target| &target.name);
        let old = state.record.connection_secret.clone().filter(|old| Some(old) != name);
        if let Some(name) = name {
            self.publish_as(state, name, session, goal, seen).await?;
        }
        // Under a new name, the old Secret serves until the new one is there.
        if let Some(old) = old {
            state.record.connection_secret = Some(old.clone());
            self.withdraw(state, &old).await?;
            state.record.connection_secret = name.cloned();
        }
        Ok(())
    }

    async fn publish_as(
        &mut self,
        state: &mut State<'_>,
        name: &str,
        session: &Session,
        goal: &Goal<'_>,
        seen: &Observation,
    ) -> Result {
        if state.record.tenure() != Some(Tenure::Held) || goal.spec.only_observes() {
            state.notes.push("an object that only observes gets no connection Secret".into());
            return Ok(());
        }
        let existing = self.connection_secret.clone();
        let existing = existing.as_ref();
        if existing.is_some_and(|secret| !self.owns(secret) && !self.may_inherit(state, secret)) {
            let message = format!(
                "spec.writeConnectionSecretToRef: Secret {name:?} exists and is not this object's"
            );
            return Err(Retry::Stalled.because(Reason::SecretConflict, message));
        }

        let mut data = self.called_details(state, session, seen, existing).await?;
        for at in &self.object.registered.kind.connection.secrets {
            let Some(value) = path::get(&goal.inputs.resolution.desired.values, at) else {
                continue;
            };
            // Until AWS has a new value, the old one is what works.
            let is_sent = state.record.applied.get(at) == Some(&state.digester.digest(at, value));
            let earlier = || existing?.data.as_ref()?.get(at).cloned();
            data.extend(
                is_sent.then(|| bytes(value)).or_else(earlier).map(|value| (at.clone(), value)),
            );
        }
        let signer = (&*session.signed_in, &*session.location.region);
        self.write_details(state, name, existing, &seen.values, data, signer).await
    }

    /// Adds the observed and the derived keys to `data`, and stores it unless that changes nothing.
    pub(super) async fn write_details(
        &mut self,
        state: &mut State<'_>,
        name: &str,
        existing: Option<&Secret>,
        observed: &Value,
        mut data: Data,
        signer: (&SignedIn, &str),
    ) -> Result {
        let shown = self.object.registered.kind.connection.observed.iter();
        data.extend(
            shown.filter_map(|(key, at)| Some((key.clone(), bytes(path::get(observed, at)?)))),
        );
        let mut secret = existing.cloned().unwrap_or_default();
        if !self.owns(&secret) {
            self.take_secret(&mut secret, name);
        }
        self.shelter(state, &mut secret, state.foreseen_cause(false).is_some()).await?;
        let renewal = self.add_derived(state, &mut secret, &mut data, observed, signer)?;
        secret.annotations_mut().insert(SEAL.into(), self.seal(state, observed, &data));
        secret.data = Some(data).filter(|data| !data.is_empty());
        let written = match existing {
            Some(existing) if *existing == secret => Ok(secret),
            Some(_) => self.secrets().replace(name, &PostParams::default(), &secret).await,
            None => self.secrets().create(&PostParams::default(), &secret).await,
        };
        written.map_err(|error| failure(&format!("write Secret {name:?}"), &error))?;
        (state.record.connection_secret, self.renewal) = (Some(name.to_owned()), renewal);
        Ok(())
    }

    async fn called_details(
        &mut self,
        state: &mut State<'_>,
        session: &Session,
        seen: &Observation,
        existing: Option<&Secret>,
    ) -> Result<Data> {
        let mut data = Data::new();
        let Some(source) = &self.object.registered.kind.connection.call else {
            return Ok(data);
        };
        let known = Known { observed: &seen.values, ..Known::identity(&seen.identity) };
        let reply =
            session.call(&source.call, known).await.map_err(|error| state.aws_failure(error))?;
        let kept = existing
            .filter(|_| !source.stable_while.is_empty())
            .and_then(|secret| self.sealed_data(state, secret, &seen.values));
        for key in &source.keys {
            if let Some(fresh) = path::get(&reply, key).filter(|value| *value != "") {
                let fresh = bytes(fresh);
                // AWS shuffles a list of hosts, and a Secret that another object left has no valid seal.
                let stored = existing.and_then(|secret| secret.data.as_ref()?.get(key));
                let reordered = stored.filter(|stored| hosts(stored) == hosts(&fresh));
                let earlier = kept.and_then(|kept| kept.get(key)).or(reordered).cloned();
                data.insert(key.clone(), earlier.unwrap_or(fresh));
            }
        }
        Ok(data)
    }

    /// Whether the object has its connection Secret as Ferrule wrote it, or asks for none.
    pub(super) fn has_whole_details(&self, state: &State<'_>, spec: &Spec) -> bool {
        let observed = state.status.at_provider.as_ref().unwrap_or(&Value::Null);
        let is_whole = |secret| self.owns(secret) && self.is_sealed(state, secret, observed);
        spec.write_connection_secret_to_ref.is_none()
            || self.connection_secret.as_ref().is_some_and(is_whole)
    }

    /// The Secret's data, unless somebody has changed them, or what they depend on has changed.
    pub(super) fn sealed_data<'s>(
        &self,
        state: &State<'_>,
        secret: &'s Secret,
        observed: &Value,
    ) -> Option<&'s Data> {
        secret.data.as_ref().filter(|_| self.is_sealed(state, secret, observed))
    }

    fn is_sealed(&self, state: &State<'_>, secret: &Secret, observed: &Value) -> bool {
        let seal = self.seal(state, observed, secret.data.as_ref().unwrap_or(&Data::new()));
        secret.annotations().get(SEAL) == Some(&seal)
    }

    fn seal(&self, state: &State<'_>, observed: &Value, data: &Data) -> String {
        let paths = self
            .object
            .registered
            .kind
            .connection
            .call
            .iter()
            .flat_map(|source| &source.stable_while);
        let basis: Vec<_> = paths.map(|at| path::get(observed, at)).collect();
        state.digester.digest(SEAL, &json!([basis, data]))
    }

    /// Applications go on using a resource that is kept, so its Secret must not go with the object.
    pub(super) async fn release_secret(&self, name: &str) -> Result {
        let Some(resource) = self.object.kept_name() else {
            return Ok(());
        };
        let Some(mut secret) = self.read_secret(name).await?.filter(|secret| self.owns(secret))
        else {
            return Ok(());
        };
        secret.owner_references_mut().retain(|owner| owner.uid != self.object.uid);
        secret.annotations_mut().insert(RESOURCE.into(), resource);
        match self.secrets().replace(name, &PostParams::default(), &secret).await {
            Err(kube::Error::Api(status)) if status.is_not_found() => Ok(()),
            written => written
                .map(drop)
                .map_err(|error| failure(&format!("write Secret {name:?}"), &error)),
        }
    }

    /// Under foreground deletion, Kubernetes collects what an object owns before the object goes. A
    /// second owner that stays prevents that.
    async fn shelter(&self, state: &State<'_>, secret: &mut Secret, is_kept: bool) -> Result {
        let is_namespace = |owner: &OwnerReference| owner.kind == NAMESPACE;
        let Some(resource) = self.object.kept_name_by(&state.status).filter(|_| is_kept) else {
            secret.owner_references_mut().retain(|owner| !is_namespace(owner));
            secret.annotations_mut().remove(RESOURCE);
            return Ok(());
        };
        secret.annotations_mut().insert(RESOURCE.into(), resource);
        if !secret.owner_references().iter().any(is_namespace) {
            let namespace = self.namespace_metadata().await?;
            secret.owner_references_mut().push(OwnerReference {
                api_version: "v1".into(),
                kind: NAMESPACE.into(),
                name: self.object.key.namespace.clone(),
                uid: namespace.uid.unwrap_or_default(),
                ..OwnerReference::default()
            });
        }
        Ok(())
    }

    /// Whether an earlier object has left the Secret for the next holder of this resource, or has had that moved here.
    fn may_inherit(&self, state: &State<'_>, secret: &Secret) -> bool {
        let identity = |record: &Record| record.resource.as_ref().map(|held| held.identity.clone());
        let former = state.policy.moved_from.as_ref().filter(|from| {
            from.record.as_ref().is_some_and(|theirs| identity(theirs) == identity(&state.record))
        });
        if former
            .and_then(|from| state.cache.get(&from.key))
            .is_some_and(|former| is_owner(&former.uid, secret))
        {
            return true;
        }
        let resource = self.object.kept_name_by(&state.status);
        resource.is_some()
            && secret.annotations().get(RESOURCE) == resource.as_ref()
            && secret.owner_references().iter().all(|owner| owner.kind == NAMESPACE)
    }

    fn take_secret(&self, secret: &mut Secret, name: &str) {
        secret.metadata.name = Some(name.to_owned());
        secret.owner_references_mut().retain(|owner| owner.controller != Some(true));
        secret.owner_references_mut().insert(0, self.subject().as_owner());
    }

    pub(super) fn owns(&self, secret: &Secret) -> bool {
        is_owner(&self.object.uid, secret)
    }

    pub(super) async fn withdraw(&self, state: &State<'_>, name: &str) -> Result {
        let is_own = |secret: &Secret| self.owns(secret) || self.may_inherit(state, secret);
        let Some(secret) = self.read_secret(name).await?.filter(is_own) else {
            return Ok(());
        };
        let only_this = DeleteParams::default()
            .preconditions(Preconditions { uid: secret.uid(), resource_version: None });
        match self.secrets().delete(name, &only_this).await {
            Err(kube::Error::Api(status)) if status.is_not_found() => Ok(()),
            deleted => deleted
                .map(drop)
                .map_err(|error| failure(&format!("delete Secret {name:?}"), &error)),
        }
    }
}
