//! The provider config: whose credentials objects use, and what they may do with them.

use crate::envelope::{
    AdoptionPolicy, Condition, DeletionPolicy, ProviderConfigKind, SecretRef, manifest_types,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Of the cluster-scoped kind.
pub const KIND: &str = "ClusterProviderConfig";
pub const PLURAL: &str = "clusterproviderconfigs";

/// What a region's name looks like, in every partition.
pub const REGION: &str = "^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$";
pub const ROLE_ARN: &str = r"^arn:[a-z-]+:iam::[0-9]{12}:role/[!-~]+$";
pub const HTTP_URL: &str = "^https?://[!-~]+$";

impl ProviderConfigKind {
    pub const ALL: [Self; 2] = [Self::ClusterProviderConfig, Self::ProviderConfig];

    pub fn name(self) -> &'static str {
        if self.is_namespaced() { "ProviderConfig" } else { KIND }
    }

    pub fn plural(self) -> &'static str {
        if self.is_namespaced() { "providerconfigs" } else { PLURAL }
    }

    pub fn is_namespaced(self) -> bool {
        self == Self::ProviderConfig
    }
}

manifest_types! {
    /// How Ferrule reaches AWS.
    #[serde(rename_all = "camelCase", deny_unknown_fields)]
    pub struct ProviderConfigSpec {
        /// The region of objects that name none. Ferrule also signs in there.
        #[cfg_attr(feature = "schema", schemars(length(max = 32), pattern(REGION)))]
        pub region: Option<String>,
        /// Where the credentials come from.
        pub credentials: Credentials,
        /// Roles to assume in order, starting with those credentials.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[cfg_attr(feature = "schema", schemars(length(max = 8)))]
        pub assume_role_chain: Vec<AssumedRole>,
        /// The account that the credentials must be for.
        #[cfg_attr(feature = "schema", schemars(pattern("^[0-9]{12}$")))]
        pub account_id: Option<String>,
        /// Tags for every resource that takes tags. An object's own win.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        pub default_tags: BTreeMap<String, String>,
        /// Only objects in the namespaces that match may use this config.
        pub namespace_selector: Option<LabelSelector>,
        /// What objects adopt by default and at most, and this cluster's epoch.
        #[serde(default)]
        pub adoption: AdoptionRules,
        /// The deletionPolicy of objects that give none.
        pub deletion_policy: Option<DeletionPolicy>,
        /// Every object only observes, as on a standby cluster.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub observe_only: bool,
        /// A URL that takes the place of AWS's for every service.
        #[cfg_attr(feature = "schema", schemars(length(max = 2048), pattern(HTTP_URL)))]
        pub endpoint: Option<String>,
        /// A queue of CloudTrail's events, by which drift is repaired in seconds.
        pub change_feed: Option<ChangeFeed>,
    }

    #[serde(rename_all = "camelCase", deny_unknown_fields)]
    pub struct ChangeFeed {
        /// The URL of an SQS queue. Ferrule deletes every message that it reads there.
        #[cfg_attr(feature = "schema", schemars(length(max = 2048), pattern(HTTP_URL)))]
        pub queue_url: Option<String>,
        /// A queue for each shard, by the shard's name, since a message reaches only one reader.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        pub shard_queue_urls: BTreeMap<String, String>,
    }

    #[serde(rename_all = "camelCase", deny_unknown_fields)]
    pub struct Credentials {
        /// Default is the AWS SDK's chain: IRSA, Pod Identity or the operator's environment. Secret needs secretRef, and WebIdentity needs webIdentity.
        pub source: CredentialSource,
        /// A Secret with access keys or a credentials file.
        pub secret_ref: Option<CredentialsSecretRef>,
        /// A role to assume with an OpenID Connect token.
        pub web_identity: Option<WebIdentity>,
    }

    #[derive(Copy)]
    pub enum CredentialSource {
        Default,
        Secret,
        WebIdentity,
    }

    #[serde(deny_unknown_fields)]
    pub struct CredentialsSecretRef {
        /// The Secret's name.
        #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 253), pattern(crate::envelope::OBJECT_NAME)))]
        pub name: String,
        /// Required in a ClusterProviderConfig. A ProviderConfig can use only its own.
        pub namespace: Option<String>,
        /// The key that holds a credentials file. Without it, the Secret has AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and perhaps AWS_SESSION_TOKEN, or a file under credentials.
        pub key: Option<String>,
        /// The profile in that file, if not default.
        pub profile: Option<String>,
    }

    #[serde(rename_all = "camelCase", deny_unknown_fields)]
    pub struct WebIdentity {
        /// The role's ARN.
        #[cfg_attr(feature = "schema", schemars(length(max = 2048), pattern(ROLE_ARN)))]
        pub role_arn: String,
        /// The token's path in the operator's pod. Only for a ClusterProviderConfig.
        pub token_file: Option<String>,
        /// The Secret that holds the token.
        pub token_secret_ref: Option<SecretRef>,
        /// The session's name in CloudTrail, if not ferrule.
        pub session_name: Option<String>,
    }

    #[serde(rename_all = "camelCase", deny_unknown_fields)]
    pub struct AssumedRole {
        /// The role's ARN.
        #[cfg_attr(feature = "schema", schemars(length(max = 2048), pattern(ROLE_ARN)))]
        pub role_arn: String,
        /// The external id that the role's trust policy asks for.
        pub external_id: Option<String>,
        /// The session's name in CloudTrail, if not ferrule.
        pub session_name: Option<String>,
    }

    #[derive(Default)]
    #[serde(default, deny_unknown_fields)]
    pub struct AdoptionRules {
        /// The policy of objects that give none.
        pub policy: AdoptionPolicy,
        /// The most that an object may ask for. Required counts as IfExists.
        pub limit: AdoptionLimit,
        /// A resource passes only to a cluster with a higher epoch. Defaults to when kube-system was created, in Unix seconds.
        #[cfg_attr(feature = "schema", schemars(range(min = 0)))]
        pub epoch: Option<i64>,
    }

    #[derive(Copy, Default, PartialOrd)]
    pub enum AdoptionLimit {
        Never,
        IfOwned,
        #[default]
        IfExists,
        Force,
    }

    #[serde(rename_all = "camelCase", deny_unknown_fields)]
    pub struct LabelSelector {
        /// Labels that the namespace must have.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        pub match_labels: BTreeMap<String, String>,
        /// Conditions that its labels must meet.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub match_expressions: Vec<LabelExpression>,
    }

    #[serde(deny_unknown_fields)]
    pub struct LabelExpression {
        /// The label's key.
        pub key: String,
        /// How the label relates to the values.
        pub operator: LabelOperator,
        /// For In and NotIn.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub values: Vec<String>,
    }

    #[derive(Copy)]
    pub enum LabelOperator {
        In,
        NotIn,
        Exists,
        DoesNotExist,
    }

    /// Whom the credentials turned out to be.
    #[derive(Default)]
    #[serde(rename_all = "camelCase", default)]
    pub struct ProviderConfigStatus {
        /// The generation of the spec that this status describes.
        pub observed_generation: i64,
        /// The AWS account.
        pub account_id: Option<String>,
        /// The user or the assumed role.
        pub arn: Option<String>,
        /// This cluster's epoch for the objects that use the config.
        pub epoch: i64,
        /// Ready: the credentials work. ChangeFeed: events arrive. A shard adds a dash and its name to that.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub conditions: Vec<Condition>,
    }
}

impl From<AdoptionPolicy> for AdoptionLimit {
    /// The least limit that allows the policy.
    fn from(policy: AdoptionPolicy) -> Self {
        match policy {
            AdoptionPolicy::Never => Self::Never,
            AdoptionPolicy::IfOwned => Self::IfOwned,
            AdoptionPolicy::IfExists | AdoptionPolicy::Required => Self::IfExists,
        }
    }
}

impl LabelSelector {
    pub fn matches(&self, labels: &BTreeMap<String, String>) -> bool {
        let holds = |expression: &LabelExpression| {
            let value = labels.get(&expression.key);
            let is_listed = value.is_some_and(|value| expression.values.contains(value));
            match expression.operator {
                LabelOperator::In => is_listed,
                LabelOperator::NotIn => !is_listed,
                LabelOperator::Exists => value.is_some(),
                LabelOperator::DoesNotExist => value.is_none(),
            }
        };
        self.match_labels.iter().all(|(key, value)| labels.get(key) == Some(value))
            && self.match_expressions.iter().all(holds)
    }
}

impl ProviderConfigStatus {
    pub fn condition(&self, name: &str) -> Option<&Condition> {
        self.conditions.iter().find(|condition| condition.r#type == name)
    }
}
