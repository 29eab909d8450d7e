//! Ferrule's runtime: one reconciler for every generated kind, and the command line.
//!
//! Only `services` names an AWS service. Each pass over an object is resolve, observe, plan, act and
//! report, and only `plan` decides what to write.

pub mod aws;
mod bundle;
mod checks;
pub mod cli;
mod config;
mod controller;
mod convert;
mod deletion;
pub mod digest;
pub mod external;
mod fence;
pub mod files;
mod holds;
pub mod import;
mod metrics;
pub mod object;
mod ownership;
mod pass;
pub mod plan;
mod preview;
mod priority;
pub mod record;
mod redact;
pub mod registry;
mod releases;
pub mod resolve;
pub mod services;
mod settings;
mod shard;
mod trimmed;
pub mod validate;
mod world;
mod yaml;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// The name of the command, the field manager and the source of Events.
const NAME: &str = "ferrule";
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Locks despite poison: one object's panic must not stop the others.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Other errors than the API server's own can quote the body of a reply, which may be a Secret.
fn kubernetes_cause(error: &kube::Error) -> String {
    match error {
        kube::Error::Api(status) => status.message.clone(),
        kube::Error::SerdeError(_) => "the reply could not be read".into(),
        other => other.to_string(),
    }
}

/// Users' text must not move a terminal's cursor, or forge a line.
fn printable(text: &str) -> String {
    let escape = |letter: char| {
        if letter.is_control() { letter.escape_default().to_string() } else { letter.to_string() }
    };
    text.chars().map(escape).collect()
}
