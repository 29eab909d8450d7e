//! The provider config: whose credentials objects use, and in which region by default.

use crate::envelope::manifest_types;
use serde::{Deserialize, Serialize};

pub const KIND: &str = "ClusterProviderConfig";
pub const PLURAL: &str = "clusterproviderconfigs";

/// What a region's name looks like, in every partition.
pub const REGION: &str = "^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$";

manifest_types! {
    /// How Ferrule reaches AWS.
    #[serde(deny_unknown_fields)]
    pub struct ProviderConfigSpec {
        /// The region of objects that name none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schema", schemars(length(max = 32), pattern(REGION)))]
        pub region: Option<String>,
        /// Where the credentials come from.
        pub credentials: Credentials,
    }

    #[serde(deny_unknown_fields)]
    pub struct Credentials {
        /// Default is the AWS SDK's chain: IRSA, Pod Identity or the operator's environment.
        pub source: CredentialSource,
    }

    pub enum CredentialSource {
        Default,
    }
}
