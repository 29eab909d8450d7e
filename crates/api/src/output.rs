//! The Output, which hands values of other objects to an application.

use crate::envelope::{Condition, ValueRef, manifest_types};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

manifest_types! {
    /// What to write, and from what.
    #[serde(rename_all = "camelCase", deny_unknown_fields)]
    pub struct OutputSpec {
        /// Fields of other objects and keys of Secrets, each written as $(name) in the data. $$(name) stands for the text $(name).
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        pub values: BTreeMap<String, ValueRef>,
        /// A ConfigMap in this namespace that Ferrule creates. It cannot take a value from a Secret.
        pub config_map: Option<Destination>,
        /// A Secret in this namespace that Ferrule creates.
        pub secret: Option<Destination>,
    }

    #[serde(deny_unknown_fields)]
    pub struct Destination {
        /// Its name.
        #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 253), pattern(crate::envelope::OBJECT_NAME)))]
        pub name: String,
        /// Its keys and their texts.
        pub data: BTreeMap<String, String>,
    }

    /// What Ferrule last did.
    #[serde(rename_all = "camelCase", default)]
    pub struct OutputStatus {
        /// The generation of the spec that this status describes.
        pub observed_generation: i64,
        /// Ready: the data is there. Synced: it has the current values. Stalled: only a person can fix it. Reconciling: present while Ferrule is waiting.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub conditions: Vec<Condition>,
    }
}

impl Default for OutputStatus {
    fn default() -> Self {
        // Below every real generation, so that a new object never looks healthy.
        Self { observed_generation: -1, conditions: Vec::new() }
    }
}
