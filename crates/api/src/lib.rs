//! What the generator, the generated crates and the runtime agree on.
//!
//! This crate names no AWS service and depends on no other Ferrule crate.

#[cfg(feature = "sdk")]
pub mod bind;
pub mod crd;
pub mod descriptor;
pub mod envelope;
pub mod grant;
pub mod output;
mod own_kind;
pub mod path;
pub mod provider_config;
pub mod rbac;
pub mod service;
pub mod text;

pub use own_kind::OwnKind;

/// The API version of every Ferrule kind.
pub const VERSION: &str = "v1alpha1";

/// The API group of Ferrule's own kinds. A service's group is `<service>.` plus this.
pub const GROUP: &str = "aws.ferrule.dev";
