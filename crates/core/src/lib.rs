//! What Ferrule decides, without a clock, a runtime or a client, and without naming an AWS service.
//!
//! [`lifecycle::decide`] says what should happen next to an object's resource. [`reconcile`] gathers what
//! that needs and carries the decision out, through traits that the operator and the tests implement.

mod arn;
pub mod backoff;
pub mod cache;
mod catalog;
mod config;
mod credential;
pub mod deletion;
mod digest;
mod error;
mod external;
pub mod feed;
pub mod hooks;
mod identity;
pub mod lifecycle;
pub mod manifest;
mod object;
mod observation;
mod outcome;
pub mod output;
pub mod ownership;
pub mod plan;
mod priority;
pub mod reconcile;
pub mod record;
pub mod redact;
mod release;
pub mod resolve;
mod tags;
pub mod unknown;
pub mod yaml;

pub use arn::Arn;
pub use catalog::{Catalog, Registered, field_path, unknown_name};
pub use config::{ConfigKey, ProviderConfig, SecretKey, uses_own_identity};
pub use digest::{Digester, hash, random_bytes};
pub use error::{AwsError, TAGS_NOT_WRITABLE};
pub use external::External;
pub use identity::{Identity, Key, Location};
pub use object::{
    EXTERNAL_NAME, FINALIZER, MOVED_FROM, Metadata, Object, PAUSED, POLL_INTERVAL, RECONCILE,
    RECORD, RECREATE, RESET_CREDENTIALS,
};
pub use observation::{Health, Observation, Parts, phase_of};
pub use outcome::{Blocked, Outcome, Progress, Reason, Result, Retry, shorten};
pub use priority::{Priority, Trigger};
pub use release::Release;
pub use tags::{
    HOLDER_TAG, ORIGIN_TAG, OWNER_TAG, REPLACEMENT_TAG, TAG_PREFIX, USED_BY_TAG, count_tags,
};

use std::sync::{Mutex, MutexGuard, PoisonError};

/// The name of the command, the field manager and the source of Events.
pub const NAME: &str = "ferrule";

/// Locks despite poison: one object's panic must not stop the others.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
