//! What a generated service crate offers to the runtime.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::pin::Pin;

#[cfg(feature = "sdk")]
pub use aws_types::SdkConfig;

#[cfg(feature = "sdk")]
pub struct Service {
    pub name: &'static str,
    pub kinds: &'static [KindEntry],
    pub connect: fn(&SdkConfig) -> Box<dyn Client>,
}

pub struct KindEntry {
    /// As in the descriptor, so that a kind can be found and watched without parsing that.
    pub name: &'static str,
    pub plural: &'static str,
    /// A [`crate::descriptor::Kind`] as JSON.
    pub descriptor: &'static str,
    /// Passes `spec.forProvider` through the kind's `ForProvider`, which refuses unknown fields.
    pub for_provider: Filter,
    /// Passes an observation through the kind's `AtProvider`, which has no secret fields.
    pub at_provider: Filter,
}

pub type Filter = fn(&Value) -> Result<Value, serde_json::Error>;

/// Keeps of `value` what `T` can hold.
pub fn through<T: DeserializeOwned + Serialize>(value: &Value) -> Result<Value, serde_json::Error> {
    serde_json::to_value(T::deserialize(value)?)
}

/// A CRD as YAML.
pub struct Crd {
    /// `None` for a provider config.
    pub service: Option<&'static str>,
    pub yaml: &'static str,
}

/// The kinds of Cloud Control, which are data and have no Rust of their own.
pub struct Pack {
    /// A line for each kind, with tabs between: its id, its plural, its CloudFormation type, what deleting its object
    /// does, whether it is reviewed, its CRD's field count, the lengths of its two members of `members`, and its
    /// Terraform types with spaces between.
    pub index: &'static str,
    /// Gzip members in the order of the index: each kind's descriptor, and then its CRD, both as JSON.
    pub members: &'static [u8],
    /// What all their CRDs have in common. Each CRD in `members` is a merge patch to this, with its one version in
    /// place of the list of versions.
    pub shared_crd: &'static str,
}

/// An SDK client that speaks JSON, with member names as manifests spell them.
pub trait Client: Send + Sync {
    /// Makes one attempt at an operation that a descriptor of this service names.
    fn call<'a>(&'a self, operation: &'a str, input: &'a Value) -> Calling<'a>;
}

pub type Outcome = Result<Reply, Failure>;
pub type Calling<'a> = Pin<Box<dyn Future<Output = Outcome> + Send + 'a>>;

/// Has no `Debug`: the body may hold secrets.
pub struct Reply {
    pub body: Value,
    pub request_id: Option<String>,
}

/// The texts may quote secrets.
#[derive(Debug)]
pub enum Failure {
    /// The request could not be built, so nothing was sent.
    NotSent(String),
    /// No connection was made, so nothing was sent.
    NotConnected(String),
    /// No usable reply arrived. The call may or may not have taken effect.
    NoReply(String),
    Refused {
        status: u16,
        code: String,
        message: String,
        request_id: Option<String>,
    },
}
