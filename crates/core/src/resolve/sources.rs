//! Reads one value from another object or from a Secret, for a spec or an Output.

use super::Secrets;
use crate::{
    Catalog, Key,
    cache::{Cache, Sighting},
    catalog,
    redact::RFC_3986,
    unknown,
};
use ferrule_api::{
    envelope::{Escape, ValueRef},
    path,
};
use percent_encoding::utf8_percent_encode;
use secrecy::ExposeSecret;
use serde_json::Value;

/// How far an object must have come before a value is taken from it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Need {
    Observed,
    Ready,
    /// For a value that is followed, since drift that is about to be repaired must not spread.
    Settled,
}

/// Why there is no value. The texts follow "waits for".
pub enum Lack {
    Pending(String),
    /// The object is of another namespace, and may not be known to exist.
    Barred(String),
    /// It is taken to exist, and this stands in for the value.
    Presumed(Value),
}

/// What is said of a namespace that the operator does not watch.
pub fn unseen(namespace: &str) -> String {
    format!(
        "the operator to read the namespace {namespace:?}, which its --namespace and --read-namespaces leave out"
    )
}

/// The value at `at` in the object's `atProvider`, for a reader in the namespace `from`.
pub fn observed(cache: &Cache, from: &str, key: &Key, at: &str, need: Need) -> Result<Value, Lack> {
    let shown = key.seen_from(from);
    let unknown = || Value::from(unknown::value(&format!("{}.{at}", key.recorded_in(from))));
    let target = match cache.sight(from, key) {
        Sighting::Found(target) => target.open(),
        Sighting::Missing if key.namespace == from => {
            return Err(Lack::Pending(format!("{shown} to exist")));
        }
        Sighting::Missing => {
            return Err(Lack::Barred(format!("{shown} to exist and to be granted")));
        }
        Sighting::Unseen => return Err(Lack::Barred(unseen(&key.namespace))),
        Sighting::Presumed => return Err(Lack::Presumed(unknown())),
    };
    let is_early = target.registered.kind.early.iter().any(|early| path::is_within(at, early));
    if need >= Need::Ready && !target.status.is("Ready") && !is_early {
        return Err(Lack::Pending(format!("{shown} to be Ready")));
    }
    if need == Need::Settled && !target.status.pending_changes.is_empty() {
        return Err(Lack::Pending(format!("{shown} to match its spec")));
    }
    let value = target.status.at_provider.as_ref().and_then(|observed| path::get(observed, at));
    let value = value.cloned().or_else(|| target.is_forecast.then(unknown));
    value.ok_or_else(|| Lack::Pending(format!("{shown} to report atProvider.{at}")))
}

/// Each has one source, whether or not it is used.
pub fn check(name: &str, source: &ValueRef) -> Result<(), String> {
    let given = [&source.kind, &source.name, &source.path].map(|part| !part.is_empty());
    match source.secret_key_ref.is_some() {
        is_secret if given != [!is_secret; 3] => {
            Err(format!("spec.values.{name} needs either kind, name and path, or secretKeyRef"))
        }
        true if source.namespace.is_some() => {
            Err(format!("spec.values.{name} has a namespace, and a Secret can only be of its own"))
        }
        _ => Ok(()),
    }
}

/// The object that a value is taken from. Fails if its kind has no such path.
pub fn object_of(catalog: &'static Catalog, from: &str, source: &ValueRef) -> Result<Key, String> {
    let kind = catalog.find(&source.kind)?;
    let members =
        Vec::from_iter(path::segments(&source.path).filter(|step| step.parse::<usize>().is_err()));
    catalog::field_path(&kind.kind.observed, &members.join("."))?;
    Ok(Key::new(&kind.id, source.namespace.as_deref().unwrap_or(from), &source.name))
}

/// The text as the source asks for it.
pub fn shape(source: &ValueRef, text: &str) -> String {
    let text =
        source.trim_prefix.as_ref().and_then(|prefix| text.strip_prefix(prefix)).unwrap_or(text);
    // A plan must still know its stand-ins.
    let is_stand_in = unknown::is_in(text) || text == unknown::UNREAD_SECRET;
    match source.escape.filter(|_| !is_stand_in) {
        Some(Escape::Url) => utf8_percent_encode(text, RFC_3986).to_string(),
        None => text.to_owned(),
    }
}

/// `field` is what needs the key, for the message.
pub fn secret<'s>(
    secrets: &'s Secrets,
    name: &str,
    key: &str,
    field: &str,
) -> Result<&'s str, String> {
    let data = secrets.get(name).ok_or_else(|| {
        format!("Secret {name:?} does not exist, and {field} needs its key {key:?}")
    })?;
    let bytes = data
        .get(key)
        .ok_or_else(|| format!("Secret {name:?} has no key {key:?}, which {field} needs"))?;
    str::from_utf8(bytes.expose_secret()).map_err(|_| {
        format!("the key {key:?} of Secret {name:?} is not UTF-8 text, which {field} needs")
    })
}

pub fn check_own_namespace(field: &str, given: Option<&str>, own: &str) -> Result<(), String> {
    match given.filter(|namespace| *namespace != own) {
        Some(other) => {
            Err(format!("{field} names the namespace {other:?}, and can only use its own, {own:?}"))
        }
        None => Ok(()),
    }
}
