//! The Kubernetes cluster and the AWS account, as one object's reconcile sees them.

use super::{Context, events::Subject};
use crate::{checks::crds, metrics::METRICS, releases::Releases};
use ferrule_api::{descriptor::ErrorClass, envelope::Spec};
use ferrule_aws::{Findings, Inventory, Session, SignedIn, Trouble, sign_in_region};
use ferrule_core::{
    AwsError, Key, Object, Observation, Reason, Registered, Release, Result, Retry,
    cache::Cached,
    deletion::Cause,
    hooks::Access,
    lifecycle::{Event, Goal, Severity, State},
    random_bytes,
    reconcile::{Environment, Namespace},
    resolve::{self, Dependency, Secrets},
};
use ferrule_kube::failure;
use jiff::Timestamp;
use k8s_openapi::{
    ByteString,
    api::core::v1::{self, Secret},
};
use kube::api::{Api, ObjectMeta, PostParams};
use serde_json::Value;
use std::{collections::BTreeMap, sync::Arc};

/// On a Secret of generated credentials: the object that it was made for.
const GENERATED_FOR: &str = "ferrule.dev/generated-for";

pub struct Cluster<'a> {
    pub(super) context: &'a Context,
    /// The version that the reconcile acts on.
    pub(super) object: &'a Object,
    /// The version that the reconcile's own writes have led to.
    pub(super) stored: Arc<Object>,
    /// A stored record that cannot be read must not be overwritten.
    pub(super) can_store_record: bool,
    /// From the first AWS write on, the record is stored whatever else has changed in the object.
    pub(super) has_written: bool,
    /// The finalizer is gone, and the object with it.
    pub(super) is_released: bool,
    /// The Secret that `writeConnectionSecretToRef` names, if it exists.
    pub(super) connection_secret: Option<Secret>,
    /// When the token in that Secret is due.
    pub(super) renewal: Option<Timestamp>,
    /// What the record keeps of a reconcile that has ended in sync.
    pub(super) fingerprints: Option<String>,
    /// A check has found the resource other than it was.
    pub(super) has_changed: bool,
    /// A survey or a whole poll will confirm that the resource exists.
    pub(super) is_polled_later: bool,
    pub(super) has_found_drift: bool,
}

impl<'a> Cluster<'a> {
    pub(super) fn new(context: &'a Context, object: &'a Arc<Object>) -> Self {
        Self {
            context,
            object,
            stored: object.clone(),
            can_store_record: false,
            has_written: false,
            is_released: false,
            connection_secret: None,
            renewal: None,
            fingerprints: None,
            has_changed: false,
            is_polled_later: false,
            has_found_drift: false,
        }
    }

    /// Whether to make the reads that only confirm that the resource exists, which may list all its siblings.
    pub(super) fn confirms(&self, state: &State<'_>) -> bool {
        let Some(held) = state.record.resource.as_ref().filter(|held| !held.was_deleted()) else {
            return true;
        };
        let is_new =
            held.created && !self.object.status.is("Ready") && state.is_within_grace(held.since);
        self.has_changed
            || self.object.is_deleting
            || state.record.replaced.is_some()
            || !(is_new || self.is_polled_later && self.object.status.is("Ready"))
    }

    pub(super) fn subject(&self) -> Subject<'a> {
        let Object { key, uid, registered, .. } = self.object;
        Subject { context: self.context, key, uid, resource: crate::registry::resource(registered) }
    }

    /// The credentials, and a number that rises when they are worth another try of anything.
    pub(super) async fn sign_in(&self, state: &State<'_>) -> Result<(Arc<SignedIn>, u64)> {
        let (config, settings) = state.policy.config();
        let outcome = self.context.aws.sign_in(config, settings).await;
        let signed_in = outcome.result.map_err(|trouble| {
            let (retry, reason) = match &trouble {
                Trouble::Secret(_) => (Retry::Watched, Reason::WaitingForProviderConfig),
                Trouble::WrongAccount(_) => (Retry::Stalled, Reason::WaitingForProviderConfig),
                Trouble::Kubernetes(_) => (Retry::Failing, Reason::KubernetesError),
                Trouble::Aws(error) if error.class == ErrorClass::NeedsUser => {
                    (Retry::Stalled, Reason::AwsError)
                }
                Trouble::Aws(_) => (Retry::Failing, Reason::AwsError),
            };
            retry.because(reason, format!("{}: {trouble}", config.key))
        })?;
        Ok((signed_in, outcome.revision))
    }

    pub(super) async fn namespace_metadata(&self) -> Result<ObjectMeta> {
        let namespaces = Api::<v1::Namespace>::all(self.context.kube.clone());
        let namespace = namespaces.get_metadata(&self.object.key.namespace).await;
        Ok(namespace.map_err(|error| failure("read the namespace", &error))?.metadata)
    }

    pub(super) fn secrets(&self) -> Api<Secret> {
        Api::namespaced(self.context.kube.clone(), &self.object.key.namespace)
    }

    pub(super) async fn read_secret(&self, name: &str) -> Result<Option<Secret>> {
        self.secrets()
            .get_opt(name)
            .await
            .map_err(|error| failure(&format!("read Secret {name:?}"), &error))
    }

    fn releases(&self) -> Releases {
        Releases::new(self.context.kube.clone(), &self.context.home)
    }
}

impl Environment for Cluster<'_> {
    type Backend = Session;

    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    /// In the form of a UUID, as the SDKs send. Services take from 33 to 64 characters.
    fn new_token(&mut self) -> String {
        let digits = hex::encode(random_bytes::<16>());
        [0..8, 8..12, 12..16, 16..20, 20..32].map(|group| &digits[group]).join("-")
    }

    fn manages(&self, other: &Cached) -> bool {
        self.context.settings.shard.manages(other)
    }

    fn stored(&self) -> &Arc<Object> {
        &self.stored
    }

    async fn journal(&mut self, state: &State<'_>) -> Result {
        self.store_record(state).await
    }

    fn begin_anew(&mut self) {
        self.has_written = false;
    }

    async fn remove_finalizer(&mut self) -> Result {
        self.release_object().await
    }

    async fn announce(&mut self, event: Event) {
        let is_drift = (event.severity, event.reason) == (Severity::Warning, Reason::Drifted);
        self.has_found_drift |= is_drift || event.reason == Reason::NotFound;
        if is_drift && !self.object.registered.kind.bundle {
            METRICS.drift.get_or_create(&[("kind", self.object.key.kind)]).inc();
        }
        self.subject().event(event.severity, event.reason, &event.message).await;
    }

    async fn announce_kept(&mut self, cause: &Cause, message: String) {
        self.subject().lasting_event(Severity::Warning, Reason::Kept, &message).await;
        METRICS
            .kept
            .get_or_create(&[("kind", self.object.key.kind), ("cause", cause.label())])
            .inc();
    }

    async fn namespace(&self) -> Result<Namespace> {
        let ObjectMeta { labels, deletion_timestamp, .. } = self.namespace_metadata().await?;
        Ok(Namespace {
            labels: labels.unwrap_or_default(),
            is_terminating: deletion_timestamp.is_some(),
        })
    }

    async fn goes_with_crd(&self) -> Result<bool> {
        let (name, deleted) =
            (self.object.registered.crd_name(), self.object.deleted.unwrap_or_default());
        let answer = crds::takes_its_objects(&self.context.kube, &name, deleted).await;
        answer.map_err(|error| failure("tell whether its CRD is being deleted", &error))
    }

    /// Secrets are read when needed and never cached, so memory does not grow with the cluster's.
    async fn read_secrets(&mut self) -> Result<Secrets> {
        let target = self
            .object
            .spec
            .as_ref()
            .ok()
            .and_then(|spec| spec.write_connection_secret_to_ref.as_ref());
        let mut secrets = Secrets::new();
        self.connection_secret = None;
        for dependency in resolve::dependencies(self.object) {
            if let Dependency::Secret(_, name) = dependency
                && let Some(secret) = self.read_secret(&name).await?
            {
                if target.is_some_and(|target| target.name == name) {
                    self.connection_secret = Some(secret.clone());
                }
                let data = secret.data.into_iter().flatten();
                secrets.insert(name, data.map(|(key, value)| (key, value.0.into())).collect());
            }
        }
        Ok(secrets)
    }

    async fn create_secret(&mut self, name: &str, data: BTreeMap<String, String>) -> Result {
        let key = &self.object.key;
        let metadata = ObjectMeta {
            name: Some(name.into()),
            annotations: Some([(GENERATED_FOR.into(), key.recorded_in(&key.namespace))].into()),
            ..ObjectMeta::default()
        };
        let data =
            Some(data.into_iter().map(|(key, text)| (key, ByteString(text.into()))).collect());
        match self
            .secrets()
            .create(&PostParams::default(), &Secret { metadata, data, ..Secret::default() })
            .await
        {
            Err(kube::Error::Api(status)) if status.is_already_exists() => Ok(()),
            created => created
                .map(drop)
                .map_err(|error| failure(&format!("create Secret {name:?}"), &error)),
        }
    }

    fn has_connection_details(&self, spec: &Spec) -> bool {
        spec.write_connection_secret_to_ref.is_none()
            || self.connection_secret.as_ref().is_some_and(|secret| self.owns(secret))
    }

    async fn publish_connection_details(
        &mut self,
        state: &mut State<'_>,
        session: &Session,
        goal: &Goal<'_>,
        resource: &Observation,
    ) -> Result {
        self.publish(state, session, goal, resource).await
    }

    async fn end_connection_details(&mut self, state: &State<'_>, is_kept: bool) -> Result {
        match &state.record.connection_secret {
            Some(name) if is_kept => self.release_secret(name).await,
            // Kubernetes would not collect a Secret that was meant to be kept until a moment ago.
            Some(name) => self.withdraw(state, name).await,
            None => Ok(()),
        }
    }

    async fn find_release(&self, resource: &Release) -> Result<Option<Release>> {
        match self.releases().find(resource).await {
            Err(kube::Error::Api(status)) if status.code == 403 => Ok(None),
            found => found.map_err(|error| failure("read who released the resource", &error)),
        }
    }

    async fn put_release(&mut self, release: &Release) -> Result {
        match self.releases().put(release).await {
            // Also while the operator's own namespace is being deleted, which must end too.
            Err(kube::Error::Api(status)) if status.code == 403 => {
                let message = format!(
                    "cannot remember its owner, so taking it back needs adoption.policy IfExists: {}",
                    status.message
                );
                self.subject().event(Severity::Warning, Reason::Kept, &message).await;
                Ok(())
            }
            put => put.map_err(|error| failure("remember the resource's owner", &error)),
        }
    }

    async fn remove_release(&mut self, release: &Release) -> Result {
        self.releases()
            .remove(release)
            .await
            .map_err(|error| failure("forget who released the resource", &error))
    }

    async fn connect(&self, state: &State<'_>, region: Option<&str>) -> Result<(Session, u64)> {
        let (signed_in, revision) = self.sign_in(state).await?;
        let region = region.map_or_else(sign_in_region, String::from);
        let mut session = self.context.aws.session(&signed_in, self.object, &region).await;
        session.skips_confirmation = !self.confirms(state);
        Ok((session, revision))
    }

    async fn connect_beside(
        &self,
        own: &Session,
        kind: &'static Registered,
        object: &Key,
        region: &str,
    ) -> Session {
        self.context.aws.session_as(&own.signed_in, kind, object.clone(), region).await
    }

    async fn list(
        &self,
        own: &Session,
        kind: &'static Registered,
        region: &str,
    ) -> Option<Vec<Arc<Observation>>> {
        let (aws, signed_in, mut findings) =
            (&self.context.aws, own.signed_in.clone(), Findings::default());
        let all =
            Inventory { aws, signed_in, region, progress: &drop }.all(kind, &mut findings).await;
        findings.failures.is_empty().then_some(all)
    }

    async fn has_tagged(
        &self,
        own: &Session,
        key: &str,
        is_wanted: impl Fn(&Value) -> bool + Send + Sync,
    ) -> Result<bool, AwsError> {
        self.context.aws.has_tagged(own, self.object.registered, key, is_wanted).await
    }

    fn access(&self, own: &Session, cluster: &Value) -> Result<Access, String> {
        ferrule_aws::access(cluster, &own.signed_in, &own.location.region)
    }
}
