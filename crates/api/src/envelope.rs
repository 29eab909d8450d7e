//! The parts of spec and status that every kind shares.
//!
//! Doc comments here become CRD descriptions, so they are written for users.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

/// Declares a type that is part of a manifest.
macro_rules! manifest_types {
    ($($item:item)*) => {$(
        #[serde_with::apply(Option => #[serde(default, skip_serializing_if = "Option::is_none")])]
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        $item
    )*};
}
pub(crate) use manifest_types;

manifest_types! {
    /// The desired state. Ferrule never writes to it.
    #[serde(rename_all = "camelCase", deny_unknown_fields)]
    pub struct Spec {
        /// The settings of the AWS resource.
        #[serde(default = "no_settings")]
        pub for_provider: Value,
        /// The provider config that supplies credentials and the default region.
        #[serde(default)]
        pub provider_config_ref: ProviderConfigRef,
        /// Whether deleting this object deletes the AWS resource (Delete) or keeps it (Orphan). Unset here and in the provider config, what holds data, was adopted or is used by a kept resource is kept.
        pub deletion_policy: Option<DeletionPolicy>,
        /// What Ferrule may do in AWS: "*", or Observe with any of Create, Update and Delete.
        #[serde(default = "every_policy")]
        #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 5)))]
        pub management_policies: Vec<ManagementPolicy>,
        /// Whether and how this object takes over a resource that exists already.
        pub adoption: Option<Adoption>,
        /// Paths in forProvider that are sent on create and then left alone, such as tags or targets.input.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub ignore_changes: Vec<String>,
        /// Lists in forProvider that others also write, such as ingress. Only items that this object once declared are removed from them.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub shared_lists: Vec<String>,
        /// Objects that must be Ready before this one is created, and that are deleted after it.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub depends_on: Vec<Dependency>,
        /// Fields of other objects and keys of Secrets, each written as $(name) in any string of forProvider. $$(name) stands for the text $(name).
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        pub values: BTreeMap<String, ValueRef>,
        /// Any text. A new one lets immutable fields change in the same edit, and approves one replacement of the resource.
        #[cfg_attr(feature = "schema", schemars(length(max = 256)))]
        pub replacement: Option<String>,
        /// A Secret in this namespace that Ferrule creates and fills with connection details.
        pub write_connection_secret_to_ref: Option<ConnectionSecretRef>,
    }

    #[serde(default, deny_unknown_fields)]
    pub struct ProviderConfigRef {
        /// The kind of the provider config.
        pub kind: ProviderConfigKind,
        /// The name of the provider config.
        pub name: String,
    }

    #[derive(Copy, Eq, PartialOrd, Ord, Hash)]
    pub enum ProviderConfigKind {
        ClusterProviderConfig,
        ProviderConfig,
    }

    #[derive(Default)]
    #[serde(rename_all = "camelCase", deny_unknown_fields)]
    pub struct Adoption {
        /// Never; IfOwned, for what the same manifest made elsewhere; IfExists, also for what has no owner; or Required, which also never creates. Defaults to Required with an external name, and else to the provider config's.
        pub policy: Option<AdoptionPolicy>,
        /// Tags that the resource must have. They find one that the spec gives no unique name for.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        pub match_tags: BTreeMap<String, String>,
        /// With IfExists or Required, takes the resource from another object. The provider config must allow it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub force: bool,
    }

    #[derive(Copy, Default)]
    pub enum AdoptionPolicy {
        #[default]
        Never,
        IfOwned,
        IfExists,
        Required,
    }

    #[derive(Copy)]
    pub enum DeletionPolicy {
        Delete,
        Orphan,
    }

    #[derive(Copy)]
    pub enum ManagementPolicy {
        #[serde(rename = "*")]
        All,
        Observe,
        Create,
        Update,
        Delete,
    }

    #[serde(deny_unknown_fields)]
    pub struct Dependency {
        /// The object's kind, written as service.Kind.
        pub kind: String,
        /// The object's name.
        pub name: String,
        /// The object's namespace, if not this one. It must have a ReferenceGrant for this one.
        #[cfg_attr(feature = "schema", schemars(length(max = 63), pattern(NAMESPACE_NAME)))]
        pub namespace: Option<String>,
    }

    #[serde(rename_all = "camelCase", deny_unknown_fields)]
    pub struct ValueRef {
        /// The object's kind, written as service.Kind.
        #[serde(default, skip_serializing_if = "String::is_empty")]
        pub kind: String,
        /// The object's name.
        #[serde(default, skip_serializing_if = "String::is_empty")]
        pub name: String,
        /// The object's namespace, if not this one. It must have a ReferenceGrant for this one.
        #[cfg_attr(feature = "schema", schemars(length(max = 63), pattern(NAMESPACE_NAME)))]
        pub namespace: Option<String>,
        /// A dotted path in the object's status.atProvider, such as arn.
        #[serde(default, skip_serializing_if = "String::is_empty")]
        pub path: String,
        /// In place of kind, name and path: a key of a Secret. A field that uses the value is never shown.
        pub secret_key_ref: Option<SecretRef>,
        /// Text to drop from the start of the value.
        pub trim_prefix: Option<String>,
        /// url percent-encodes the value, so that it can stand in any part of a URL.
        pub escape: Option<Escape>,
    }

    #[derive(Copy)]
    #[serde(rename_all = "camelCase")]
    pub enum Escape {
        Url,
    }

    #[serde(deny_unknown_fields)]
    pub struct ConnectionSecretRef {
        /// The Secret's name.
        #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 253), pattern(OBJECT_NAME)))]
        pub name: String,
        /// Accepted only when it is this object's own namespace.
        pub namespace: Option<String>,
    }

    #[serde(deny_unknown_fields)]
    pub struct SecretRef {
        /// The Secret's name.
        #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 253), pattern(OBJECT_NAME)))]
        pub name: String,
        /// The key in the Secret that holds the value.
        #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 253)))]
        pub key: String,
        /// Accepted only when it is this object's own namespace.
        pub namespace: Option<String>,
    }

    #[serde(deny_unknown_fields)]
    pub struct CredentialRef {
        /// The Secret's name.
        #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 253), pattern(OBJECT_NAME)))]
        pub name: String,
        /// The key in the Secret that holds the value.
        #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 253)))]
        pub key: String,
        /// Accepted only when it is this object's own namespace.
        pub namespace: Option<String>,
        /// If the Secret is missing when the resource is created, Ferrule makes it with a random value.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub generate: bool,
    }

    #[serde(deny_unknown_fields)]
    pub struct ObjectRef {
        /// The object's name.
        #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 253)))]
        pub name: String,
        /// The object's kind, written as service.Kind. The default is the first kind that the field lists.
        pub kind: Option<String>,
        /// The object's namespace, if not this one. It must have a ReferenceGrant for this one.
        pub namespace: Option<String>,
    }

    #[serde(rename_all = "camelCase", deny_unknown_fields)]
    pub struct Selector {
        /// Labels that the object must have.
        pub match_labels: Option<BTreeMap<String, String>>,
        /// The object must have the same controller as this one in its ownerReferences.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub match_controller_ref: bool,
        /// The object's kind, written as service.Kind. The default is the first kind that the field lists.
        pub kind: Option<String>,
        /// The object's namespace, if not this one. It must have a ReferenceGrant for this one.
        pub namespace: Option<String>,
    }

    /// What Ferrule last saw and did.
    #[serde(rename_all = "camelCase", default)]
    pub struct Status {
        /// The generation of the spec that this status describes.
        pub observed_generation: i64,
        /// The resource's id or ARN in AWS.
        pub external_name: Option<String>,
        /// What AWS reports, without secrets.
        pub at_provider: Option<Value>,
        /// Differences between the spec and AWS that have not been applied yet.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub pending_changes: Vec<PendingChange>,
        /// The items of spec.sharedLists that others have added, and that are left alone.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub shared_items: Vec<String>,
        /// The last change that was made in AWS behind Ferrule's back, and that Ferrule set out to repair.
        pub last_drift: Option<Drift>,
        /// What deleting this object would do now: delete the resource (Delete) or keep it (Orphan).
        pub deletion_policy: Option<DeletionPolicy>,
        /// Ready: usable now. Synced: AWS matches this generation. Stalled: only a person can fix it. Reconciling: present while Ferrule is working or waiting.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub conditions: Vec<Condition>,
        /// Immutable fields that have matched the live resource, and so can no longer be edited.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        #[cfg_attr(feature = "schema", schemars(length(max = 128), inner(length(max = 256))))]
        pub frozen_fields: Vec<String>,
        /// Ferrule's own record of the resource's identity and of what it applied. Do not edit it.
        pub record: Option<Value>,
    }

    #[serde(rename_all = "camelCase")]
    pub struct Drift {
        /// When Ferrule found it.
        pub time: String,
        /// Who made the change, according to the change feed.
        pub changed_by: Option<String>,
        /// The AWS operation that they called.
        pub operation: Option<String>,
        /// The id of that call's event in CloudTrail.
        pub event_id: Option<String>,
        /// The fields that differed.
        pub changes: Vec<PendingChange>,
    }

    pub struct PendingChange {
        /// The field's path in forProvider.
        pub path: String,
        /// What the spec asks for. Secret values are masked.
        pub desired: Option<String>,
        /// What AWS has. Secret values are masked.
        pub observed: Option<String>,
        /// The AWS operation that applies the change. Absent when none can.
        pub operation: Option<String>,
    }

    #[serde(rename_all = "camelCase")]
    pub struct Condition {
        /// Ready, Synced, Stalled or Reconciling.
        pub r#type: String,
        /// True or False.
        pub status: String,
        /// The cause, as one word.
        pub reason: String,
        /// The cause, for people.
        pub message: String,
        /// The generation of the spec that the condition is about.
        pub observed_generation: i64,
        /// When the status last changed.
        pub last_transition_time: String,
    }
}

/// What Kubernetes accepts as an object's name.
pub const OBJECT_NAME: &str = r"^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$";

/// The same for a namespace's.
pub const NAMESPACE_NAME: &str = "^[a-z0-9]([-a-z0-9]*[a-z0-9])?$";

fn no_settings() -> Value {
    Value::Object(Default::default())
}

fn every_policy() -> Vec<ManagementPolicy> {
    vec![ManagementPolicy::All]
}

impl Spec {
    pub fn allows(&self, action: ManagementPolicy) -> bool {
        let granted =
            |policy: &ManagementPolicy| *policy == action || *policy == ManagementPolicy::All;
        self.management_policies.iter().any(granted)
    }

    /// The text of `replacement`, unless that is empty.
    pub fn replacement_text(&self) -> Option<&str> {
        self.replacement.as_deref().filter(|text| !text.is_empty())
    }

    /// Whether the object only looks at its resource.
    pub fn only_observes(&self) -> bool {
        self.management_policies.iter().all(|policy| *policy == ManagementPolicy::Observe)
    }
}

impl Default for ProviderConfigRef {
    fn default() -> Self {
        Self { kind: ProviderConfigKind::ClusterProviderConfig, name: "default".into() }
    }
}

impl Default for Status {
    fn default() -> Self {
        Self {
            // Below every real generation, so that a new object never looks healthy.
            observed_generation: -1,
            external_name: None,
            at_provider: None,
            pending_changes: Vec::new(),
            shared_items: Vec::new(),
            last_drift: None,
            deletion_policy: None,
            conditions: Vec::new(),
            frozen_fields: Vec::new(),
            record: None,
        }
    }
}

impl Status {
    pub fn condition(&self, name: &str) -> Option<&Condition> {
        self.conditions.iter().find(|condition| condition.r#type == name)
    }

    pub fn is(&self, name: &str) -> bool {
        self.condition(name).is_some_and(|condition| condition.status == "True")
    }
}
