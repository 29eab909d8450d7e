//! What names an object, and what names its resource.

use ferrule_api::descriptor::Kind;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fmt};

/// The parts that address a resource, by member name.
pub type Identity = BTreeMap<String, String>;

/// Pinned from the first create attempt on.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Location {
    pub account: String,
    pub region: String,
}

impl Location {
    /// Where the names of a kind's resources are unique.
    pub fn scope_of(&self, kind: &Kind) -> Self {
        Self {
            region: if kind.global { String::new() } else { self.region.clone() },
            ..self.clone()
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    pub kind: &'static str,
    pub namespace: String,
    pub name: String,
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}/{}", self.kind, self.namespace, self.name)
    }
}

impl Key {
    pub fn new(kind: &'static str, namespace: &str, name: &str) -> Self {
        Self { kind, namespace: namespace.to_owned(), name: name.to_owned() }
    }

    /// For a reader who knows the namespace.
    pub fn without_namespace(&self) -> String {
        format!("{} {:?}", self.kind, self.name)
    }

    /// For a reader in that namespace.
    pub fn seen_from(&self, namespace: &str) -> String {
        format!("{} {:?}", self.kind, self.name_from(namespace))
    }

    /// As the record of an object in that namespace has it: `kind/[namespace/]name`.
    pub fn recorded_in(&self, namespace: &str) -> String {
        format!("{}/{}", self.kind, self.name_from(namespace))
    }

    fn name_from(&self, namespace: &str) -> String {
        match self.namespace == namespace {
            true => self.name.clone(),
            false => format!("{}/{}", self.namespace, self.name),
        }
    }

    /// Stored digests are keyed with this, so its form must never change.
    pub fn digest_scope(&self) -> String {
        [self.kind, " ", &self.namespace, "/", &self.name].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digests_are_keyed_as_in_format_1() {
        let key = Key { kind: "events.Rule", namespace: "shop".into(), name: "orders".into() };
        assert_eq!(key.digest_scope(), "events.Rule shop/orders");
    }
}
