//! What a reconcile needs from outside.

// The operator spawns concrete types, whose futures the compiler knows to be `Send`.
#![allow(async_fn_in_trait)]

use crate::{
    AwsError, Identity, Key, Location, Object, Observation, Parts, Registered, Release, Result,
    cache::Cached,
    deletion::Cause,
    hooks::Access,
    lifecycle::{Event, Goal, State},
    plan::{Step, request::Known},
    resolve::Secrets,
};
use ferrule_api::envelope::Spec;
use jiff::Timestamp;
use serde_json::Value;
use std::{collections::BTreeMap, sync::Arc};

/// Makes the calls of one kind, in one account and region. It makes each write once, and never retries it.
pub trait Backend {
    fn location(&self) -> &Location;

    fn partition(&self) -> &str;

    /// The ARN of whoever makes the calls.
    fn caller(&self) -> &str;

    /// From now on, an observation goes without the later reads that AWS can never answer.
    fn skip_invalid_reads(&mut self);

    /// Every resource that has these parts. It may leave out those that lack `tags`.
    async fn find(
        &self,
        parts: &Identity,
        tags: &BTreeMap<String, String>,
    ) -> Result<Vec<Observation>, AwsError>;

    /// The same before a first create. It may miss a resource for which AWS will refuse that, and
    /// may pass over those that it has lately seen with another owner.
    async fn find_quickly(
        &self,
        parts: &Identity,
        tags: &BTreeMap<String, String>,
    ) -> Result<Vec<Observation>, AwsError> {
        self.find(parts, tags).await
    }

    /// `None` only if the resource is known to be absent. It need not make the reads that `parts` has, and may add the others'.
    async fn observe(
        &self,
        identity: &Identity,
        parts: &mut Parts,
    ) -> Result<Option<Observation>, AwsError>;

    /// Adds to `values` what the kind's reads at these positions yield.
    async fn read_details(
        &self,
        identity: &Identity,
        values: &mut Value,
        reads: &[usize],
    ) -> Result<(), AwsError>;

    /// Null for a kind without a parent, or when that is gone.
    async fn parent_tags(&self, identity: &Identity) -> Result<Value, AwsError>;

    /// A step has both a whole request and the paths that differ, and `known` the values that it was planned against.
    async fn execute(&self, step: &Step<'_>, known: Known<'_>) -> Result<Accepted, AwsError>;

    /// Asks after an operation that `execute` has named. Also returns the id that a create has assigned by now.
    async fn poll(
        &self,
        identity: &Identity,
        operation: &str,
    ) -> Result<(Operation, Option<String>), AwsError>;
}

/// What the reply to a write says.
#[derive(Default)]
pub struct Accepted {
    /// What a create has assigned.
    pub id: Option<String>,
    /// The write goes on in the background, under this id. A create whose reply is lost must show within the
    /// kind's grace period.
    pub operation: Option<String>,
}

pub enum Operation {
    Running,
    Done,
    Failed(AwsError),
    /// AWS does not know it yet, or no longer.
    Unknown,
}

pub struct Namespace {
    pub labels: BTreeMap<String, String>,
    pub is_terminating: bool,
}

/// The Kubernetes cluster and the AWS account around one object.
pub trait Environment {
    type Backend: Backend;

    fn now(&self) -> Timestamp;

    /// An idempotency token that was never used.
    fn new_token(&mut self) -> String;

    /// Whether this operator reconciles the other object.
    fn manages(&self, other: &Cached) -> bool;

    /// The version of the object that the reconcile's own writes have led to.
    fn stored(&self) -> &Arc<Object>;

    /// Stores the record. The first call fails if the object has changed since it was read, so a stale
    /// cache or a second operator cannot act on an old spec.
    async fn journal(&mut self, state: &State<'_>) -> Result;

    /// Makes the next `journal` a first one.
    fn begin_anew(&mut self);

    async fn remove_finalizer(&mut self) -> Result;

    async fn announce(&mut self, event: Event);

    /// Says that the resource stays, also where the object's namespace takes no Events.
    async fn announce_kept(&mut self, cause: &Cause, message: String);

    async fn namespace(&self) -> Result<Namespace>;

    /// Whether the object is being deleted because its CRD is.
    async fn goes_with_crd(&self) -> Result<bool>;

    /// The Secrets that the object names, as far as they exist.
    async fn read_secrets(&mut self) -> Result<Secrets>;

    /// Does nothing if the Secret exists. It has no owner, so that it outlasts the object as the resource may.
    async fn create_secret(&mut self, name: &str, data: BTreeMap<String, String>) -> Result;

    /// Whether the object had its connection Secret at `read_secrets`, or asks for none.
    fn has_connection_details(&self, spec: &Spec) -> bool;

    async fn publish_connection_details(
        &mut self,
        state: &mut State<'_>,
        backend: &Self::Backend,
        goal: &Goal<'_>,
        resource: &Observation,
    ) -> Result;

    /// Deletes the connection Secret, or if the resource `is_kept`, lets it outlast the object.
    async fn end_connection_details(&mut self, state: &State<'_>, is_kept: bool) -> Result;

    /// What is remembered of the same resource.
    async fn find_release(&self, resource: &Release) -> Result<Option<Release>>;

    async fn put_release(&mut self, release: &Release) -> Result;

    async fn remove_release(&mut self, release: &Release) -> Result;

    /// For the credentials of the state's provider config. The number rises when those are worth another try of anything.
    async fn connect(
        &self,
        state: &State<'_>,
        region: Option<&str>,
    ) -> Result<(Self::Backend, u64)>;

    /// For another kind or region, with the credentials of `own`. `object` only names the calls in the log.
    async fn connect_beside(
        &self,
        own: &Self::Backend,
        kind: &'static Registered,
        object: &Key,
        region: &str,
    ) -> Self::Backend;

    /// Every resource of a kind. `None` unless all could be read.
    async fn list(
        &self,
        own: &Self::Backend,
        kind: &'static Registered,
        region: &str,
    ) -> Option<Vec<Arc<Observation>>>;

    /// Whether any resource of the region has a tag of this key, and tags that are wanted.
    async fn has_tagged(
        &self,
        own: &Self::Backend,
        key: &str,
        is_wanted: impl Fn(&Value) -> bool + Send + Sync,
    ) -> Result<bool, AwsError>;

    /// The way into a resource that is a Kubernetes cluster.
    fn access(&self, own: &Self::Backend, cluster: &Value) -> Result<Access, String>;
}
