//! The ReferenceGrant, by which a namespace lets others refer to its objects.

use crate::{envelope::manifest_types, provider_config::LabelSelector};
use serde::{Deserialize, Serialize};

manifest_types! {
    /// Who may refer to what.
    #[serde(deny_unknown_fields)]
    pub struct GrantSpec {
        /// The namespaces whose objects may refer to this one's.
        pub from: GrantSource,
        /// The objects of this namespace that they may refer to.
        #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 100)))]
        pub to: Vec<GrantTarget>,
    }

    #[serde(rename_all = "camelCase", deny_unknown_fields)]
    pub struct GrantSource {
        /// Matches namespaces by their labels. Each has its name in the label kubernetes.io/metadata.name.
        pub namespace_selector: LabelSelector,
    }

    #[serde(rename_all = "camelCase", deny_unknown_fields)]
    pub struct GrantTarget {
        /// The objects' kind, written as service.Kind. Without a name or a selector, all of that kind are granted.
        #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 253)))]
        pub kind: String,
        /// Only the object of this name.
        #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 253)))]
        pub name: Option<String>,
        /// Only the objects whose labels match.
        pub selector: Option<LabelSelector>,
        /// The other namespace may also take the resource over, once it is released or moved.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub allow_move: bool,
    }
}
