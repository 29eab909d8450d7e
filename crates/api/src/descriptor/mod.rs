//! Everything the runtime knows about a kind, as data.
//!
//! The generator checks every name here against the AWS model. Paths are dotted and use the
//! lowerCamelCase names of manifests, in requests and replies too: the bindings translate.

mod call;
pub mod cloud_control;
pub mod conversion;
mod field;

pub use call::*;
pub use field::*;

use crate::path::FieldPath;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

/// The spec field and the observed member that hold a resource's tags.
pub const TAGS: &str = "tags";

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Kind {
    pub service: String,
    pub name: String,
    pub plural: String,
    pub description: String,
    /// Losing the resource loses data, so it is neither deleted nor created again unasked.
    pub holds_data: bool,
    /// The field that names the resource with which this one is kept.
    pub part_of: Option<FieldPath>,
    /// Nothing else keeps it by default, since removing access must work.
    pub is_setting: bool,
    /// It writes only if its parent's tags show no holder in another namespace.
    pub checks_parent: bool,
    /// Observed paths that others may take while it is not Ready, since that is how it gets there.
    pub early: Vec<String>,
    /// Fields that can do each other's job, so that an item of one may replace that of another.
    pub interchangeable: Vec<FieldPath>,
    /// Observed paths, of which any that is set shows that AWS rotates the secret fields.
    pub rotated: Vec<String>,
    /// The resource carries tags, and so the owner tags.
    pub tagged: bool,
    /// The resource belongs to the whole account, not to a region.
    pub global: bool,
    /// Its ARNs name neither a region nor an account.
    pub bare_arns: bool,
    /// It has no AWS resource, and keeps Kubernetes objects in the cluster that it references.
    pub bundle: bool,
    /// `None` for a kind that is managed through its service's own SDK.
    pub cloud_control: Option<cloud_control::CloudControl>,
    /// For a kind without tags: reads those of the resource whose holder it follows.
    pub parent: Option<Call>,
    /// Observed paths, and how a value there starts when an AWS service manages the resource.
    pub managed: BTreeMap<String, String>,
    /// How long AWS may deny a write that it has accepted.
    pub grace_seconds: u64,
    pub identity: Identity,
    pub lookup: Option<Lookup>,
    /// `None` for a kind that only adds items to another resource.
    pub create: Option<Create>,
    /// In order. Their replies are merged into one observation.
    pub reads: Vec<Read>,
    /// In the order that AWS needs them.
    pub updates: Vec<Update>,
    pub progress: Option<Progress>,
    /// Collections that are emptied before the delete call.
    pub drain: Vec<FieldPath>,
    pub before_delete: Vec<Sweep>,
    /// Observed paths that name what depends on the resource. Nothing is deleted while one does.
    pub occupants: Vec<String>,
    /// The switch under which AWS refuses the delete.
    pub protection: Option<FieldPath>,
    pub listing: Option<Listing>,
    /// The part of the identity that names a parent, for each of which resources are listed.
    pub listed_within: Option<String>,
    /// An import of several kinds passes it over.
    pub imported_on_request: bool,
    /// Fields that AWS fills in, and that an imported manifest is better without.
    pub not_imported: Vec<FieldPath>,
    /// What AWS chooses for fields that are not set, where the planner must not rely on it.
    pub usual: BTreeMap<String, serde_json::Value>,
    pub delete: Option<Call>,
    pub restore: Option<Restore>,
    pub state: Option<State>,
    /// The first rule that matches wins.
    pub errors: Vec<ErrorRule>,
    /// Error codes, and what to tell people where AWS does not say enough.
    pub advice: BTreeMap<String, String>,
    pub connection: Connection,
    /// What comes before the colon in the IAM action of each operation.
    pub action_prefix: String,
    /// The operations whose IAM action has another name, with that name. It may have a prefix of its own.
    pub actions: BTreeMap<String, String>,
    pub permissions: Vec<Permission>,
    /// How other tools' resources become this kind.
    pub conversions: Vec<conversion::Conversion>,
    /// For an SDK kind: the CloudFormation types whose resources it manages.
    pub cloudformation_types: Vec<String>,
    /// What those tools call the service in their API groups, besides its own name.
    pub other_groups: Vec<String>,
    /// `spec.forProvider`, without `region`.
    pub spec: Type,
    /// `status.atProvider`.
    pub observed: Type,
}

impl Kind {
    /// The name that users write, such as `events.Rule`.
    pub fn id(&self) -> String {
        format!("{}.{}", self.service, self.name)
    }

    pub fn group(&self) -> String {
        format!("{}.{}", self.service, crate::GROUP)
    }

    pub fn api_version(&self) -> String {
        format!("{}/{}", self.group(), crate::VERSION)
    }

    /// Whether the field at `at` is read as a secret, for a resource with these values.
    pub fn reads_as_secret(&self, at: &str, values: &Value) -> bool {
        let is_met = |(at, wanted): (&String, &Vec<String>)| {
            wanted.iter().any(|wanted| values[at] == *wanted)
        };
        self.reads
            .iter()
            .any(|read| read.for_secret.as_deref() == Some(at) && read.when.iter().all(is_met))
    }

    pub fn crd_name(&self) -> String {
        format!("{}.{}", self.plural, self.group())
    }

    /// The calls that change nothing in AWS.
    pub fn reading_calls(&self) -> impl Iterator<Item = &Call> {
        (self.parent.iter())
            .chain(self.lookup.iter().map(|lookup| &lookup.call))
            .chain(self.lookup.iter().flat_map(|lookup| &lookup.exact))
            .chain(self.listing.iter().map(|listing| &listing.call))
            .chain(self.reads.iter().map(|read| &read.call))
            .chain(self.surveys().filter_map(|survey| Some(&survey.listing()?.call)))
            .chain(self.progress.iter().map(|progress| &progress.call))
            .chain(self.connection.call.iter().map(|source| &source.call))
    }

    pub fn surveys(&self) -> impl Iterator<Item = &Survey> {
        self.reads.iter().flat_map(|read| &read.surveys)
    }

    pub fn writing_calls(&self) -> impl Iterator<Item = &Call> {
        let sweeps =
            self.updates.iter().flat_map(|update| &update.first).chain(&self.before_delete);
        (self.create.iter().flat_map(Create::calls))
            .chain(self.updates.iter().map(|update| &update.call))
            .chain(sweeps.map(|sweep| &sweep.call))
            .chain(&self.delete)
            .chain(self.restore.iter().map(|restore| &restore.call))
    }

    /// The IAM action that allows an operation.
    pub fn action(&self, operation: &str) -> String {
        match self.actions.get(operation).map_or(operation, |name| name) {
            whole if whole.contains(':') => whole.into(),
            name => format!("{}:{name}", self.action_prefix),
        }
    }

    /// Whether AWS makes and deletes the resource with its parent, so that an object can only take it over.
    pub fn comes_with_parent(&self) -> bool {
        self.tagged && self.create.is_none()
    }

    /// What deleting its object does by default, in a word.
    pub fn on_delete(&self) -> &'static str {
        match (self.is_setting, self.holds_data) {
            (true, _) => "with-parent",
            (_, true) => "kept",
            _ => "deleted",
        }
    }

    /// The ARN in these values, if the resource can be found again by it.
    pub fn usable_arn<'v>(&self, observed: &'v Value) -> Option<&'v str> {
        observed["arn"].as_str().filter(|_| self.cloud_control.is_none())
    }

    /// The reference in the field that names the resource's parent.
    pub fn parent_reference(&self) -> Option<&Reference> {
        self.spec.field(self.part_of.as_ref()?)?.reference.as_ref()
    }

    /// Whether it can break or grow with no call that a trail would show, as a database or a cluster can.
    pub fn changes_by_itself(&self) -> bool {
        let is_broken = |phase: &Phase| matches!(phase, Phase::Degraded | Phase::Failed);
        let moves = |state: &State| self.holds_data || state.phases.values().any(is_broken);
        self.bundle || self.state.as_ref().is_some_and(moves)
    }

    /// The kinds whose tags it reads before it writes. An id of Cloud Control does not tell several apart.
    pub fn checked_parents(&self) -> impl Iterator<Item = &str> {
        let kinds = self.parent_reference().into_iter().flat_map(|reference| &reference.kinds);
        let is_checked = |(position, id): &(usize, &String)| {
            let is_near = id.split('.').next() == Some(&self.service);
            self.checks_parent && (*position == 0 || is_near && self.cloud_control.is_none())
        };
        kinds.enumerate().filter(is_checked).map(|(_, id)| id.as_str())
    }

    /// Whether the reference at `at` gives the resource a say over its target.
    pub fn changes_target(&self, at: &str, reference: &Reference) -> bool {
        // Cloud Control's rule for parents also takes in what merely lies within one.
        let is_part =
            self.is_setting || self.cloud_control.as_ref().is_none_or(|one| one.part.is_some());
        reference.changes_target || is_part && self.part_of.as_deref() == Some(at)
    }

    /// The name in AWS of an object that declares none.
    pub fn default_name(&self, object_name: &str) -> String {
        format!("{}{object_name}", self.identity.prefix)
    }

    /// The forms of an external name, for people.
    pub fn external_forms(&self) -> Vec<String> {
        if let Some(control) = &self.cloud_control {
            let parts = Vec::from_iter(control.identifier.iter().map(|at| format!("{{{at}}}")));
            return vec![parts.join("|")];
        }
        let forms = self.identity.external_forms(&self.service, self.global || self.bare_arns);
        let account = if self.bare_arns { "" } else { "{account}" };
        forms.iter().map(|form| form.replace(":{account}:", &format!(":{account}:"))).collect()
    }

    /// The operations whose requests have the field at `at`.
    pub fn operations_carrying(&self, at: &str) -> Vec<&str> {
        let carrying = self.writing_calls().filter(|call| call.spec_paths().any(|sent| sent == at));
        let mut operations: Vec<_> = carrying.map(|call| call.operation.as_str()).collect();
        operations.dedup();
        operations
    }

    /// The operations that change the field at `at`, or one below it.
    pub fn operations_updating(&self, at: &str) -> Vec<&str> {
        let mut operations = Vec::new();
        if let Some(control) = &self.cloud_control {
            let by_api = at == TAGS && control.tags.as_ref().is_some_and(|tags| !tags.patchable);
            let name = if by_api { cloud_control::TAG } else { cloud_control::UPDATE };
            let field = self.spec.field(at).filter(|one| one.mutability == Mutability::Updatable);
            return Vec::from_iter(field.map(|_| name));
        }
        for update in &self.updates {
            let name = update.call.operation.as_str();
            let covers = update.covers.iter().any(|covered| crate::path::is_within(covered, at));
            if covers && !operations.contains(&name) {
                operations.push(name);
            }
        }
        operations
    }
}

/// How a resource is addressed. Each part is one string, keyed by its member name.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Identity {
    /// How another name starts that the first read takes in place of the assigned id.
    pub alias_prefix: Option<String>,
    /// Top-level spec fields, known before the resource exists.
    pub named: Vec<String>,
    /// The one of `named` that defaults to `metadata.name`.
    pub name: Option<String>,
    /// What goes before `metadata.name` there.
    pub prefix: String,
    /// The part that AWS chooses.
    pub assigned: Option<String>,
    /// An observed path whose value differs when the resource is deleted and made again.
    pub incarnation: Option<String>,
    /// The observed path that is published as `atProvider.arn`.
    pub arn: Option<String>,
    /// The ARN ends in the name, so it is known without asking AWS.
    pub arn_from_name: bool,
    /// The forms of an external name. `arn:` stands for an ARN up to its resource, `{part}` for
    /// text without a slash, and `{part*}` for any text.
    pub external: Vec<String>,
    /// Parts and fields that are put together from the pieces of an ARN, in the same notation.
    pub composed: BTreeMap<String, String>,
}

impl Identity {
    /// Whether `parts` has an alias in place of the assigned id.
    pub fn is_alias(&self, parts: &BTreeMap<String, String>) -> bool {
        let id = self.assigned.as_ref().and_then(|part| parts.get(part));
        id.zip(self.alias_prefix.as_ref()).is_some_and(|(id, prefix)| id.starts_with(prefix))
    }

    /// Those of a resource's `parts` that its spec gives.
    pub fn named_parts(&self, parts: &BTreeMap<String, String>) -> BTreeMap<String, String> {
        let named = parts.iter().filter(|(name, _)| self.named.contains(name));
        named.map(|(name, value)| (name.clone(), value.clone())).collect()
    }

    /// The forms of an external name, for people.
    pub fn external_forms(&self, service: &str, is_global: bool) -> Vec<String> {
        let start =
            format!("arn:aws:{service}:{}:{{account}}:", if is_global { "" } else { "{region}" });
        self.external
            .iter()
            .map(|form| form.replacen("arn:", &start, 1).replace("*}", "}"))
            .collect()
    }

    /// The one of a resource's `parts` that people know it by.
    pub fn external_name<'a>(&self, parts: &'a BTreeMap<String, String>) -> &'a str {
        let mut preferred = self.assigned.iter().chain(&self.name).chain(&self.named);
        preferred.find_map(|name| parts.get(name)).map_or("", String::as_str)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    pub path: String,
    /// Where AWS explains a bad state.
    pub reason: Option<String>,
    pub phases: BTreeMap<String, Phase>,
}

/// What a resource's state allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    /// Usable, and accepts updates.
    Ready,
    /// Refuses writes until it settles by itself. As usable as it was before.
    Busy,
    /// Not usable, but an update may repair it.
    Degraded,
    /// Can only be deleted.
    Failed,
    Deleting,
    /// A tombstone that AWS still describes.
    Gone,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ErrorRule {
    pub code: String,
    /// A fragment of the message.
    #[serde(default, skip_serializing_if = "is_default")]
    pub message: Option<String>,
    /// Empty means every operation.
    #[serde(default, skip_serializing_if = "is_default")]
    pub operations: Vec<String>,
    pub class: ErrorClass,
}

/// What a failed call means, which decides the retry and the condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ErrorClass {
    /// The resource does not exist.
    Absent,
    /// A resource of that name exists.
    Duplicate,
    /// Refused for now because of the resource's state, or a stale version token.
    Busy,
    /// Something that the call names may not be visible yet. Retried for a bounded time.
    Propagating,
    /// A collection has no room for an item, or has one that is in its way.
    Full,
    /// AWS already has what the call asks for.
    Unchanged,
    Throttled,
    /// No usable answer, so a write may or may not have happened.
    Transient,
    NeedsUser,
}

/// IAM actions that AWS wants of whoever calls some operations, besides the operation's own.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Permission {
    pub operations: Vec<String>,
    pub actions: Vec<String>,
    /// Empty means any.
    pub resources: Vec<String>,
    /// Condition keys, and the patterns of which each must match one.
    pub condition: BTreeMap<String, Vec<String>>,
}

/// The contents of the connection Secret.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Connection {
    /// Secret key to observed path.
    pub observed: BTreeMap<String, String>,
    pub call: Option<ConnectionCall>,
    /// The keys that the kind's hooks fill. They hold a token, and are renewed.
    pub derived: Vec<String>,
    /// Secret fields of the spec, each published once AWS has been sent its value.
    pub secrets: Vec<String>,
}

impl Connection {
    pub fn keys(&self) -> impl Iterator<Item = &String> {
        let called = self.call.iter().flat_map(|call| &call.keys);
        self.observed.keys().chain(called).chain(&self.secrets).chain(&self.derived)
    }
}

/// A call whose reply members become Secret keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct ConnectionCall {
    pub call: Call,
    pub keys: Vec<String>,
    /// When set, replies are random samples, and a published value is kept until one of these
    /// observed paths changes.
    pub stable_while: Vec<String>,
}
