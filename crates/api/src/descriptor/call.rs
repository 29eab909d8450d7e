//! The AWS calls of a kind, and where each member of a request comes from.

use super::is_default;
use crate::path::FieldPath;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::BTreeMap;

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Call {
    pub operation: String,
    pub input: Vec<Binding>,
    pub paging: Option<Paging>,
    pub failures: Option<ItemFailures>,
}

impl Call {
    /// The spec paths that the request is built from.
    pub fn spec_paths(&self) -> impl Iterator<Item = &str> {
        self.input.iter().filter_map(|binding| match &binding.from {
            Source::Spec(path) => Some(path.as_str()),
            _ => None,
        })
    }
}

/// One member of a request. It is left out when its source has no value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Binding {
    pub to: String,
    pub from: Source,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Source {
    Spec(FieldPath),
    Identity(String),
    Observed(String),
    /// The same, and left out when AWS does not report it.
    IfObserved(String),
    /// A path in the one collection item that the call is about.
    Item(String),
    /// A path in that item as AWS reports it, such as an id that the spec does not have.
    Found(String),
    /// What follows the last slash of an item that is an ARN.
    ItemId,
    /// The key of that one item.
    Key,
    /// The batch of collection items, as a list or a map.
    Items,
    /// The keys of that batch.
    Keys,
    /// The idempotency token of a create.
    Token,
    /// The id of the running operation.
    Operation,
    Account,
    Region,
    /// The same, and left out in us-east-1.
    Location,
    Literal(Value),
}

/// The members that carry the page token.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paging {
    pub request: String,
    pub reply: String,
    /// Further pairs of them, where the next page starts at a key of several members.
    #[serde(default, skip_serializing_if = "is_default")]
    pub more: Vec<(String, String)>,
}

impl Paging {
    pub fn by(request: &str, reply: &str) -> Self {
        Self { request: request.into(), reply: reply.into(), more: Vec::new() }
    }
}

/// Where a successful reply lists the items that failed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ItemFailures {
    pub list: String,
    pub item: String,
    pub code: String,
    pub message: String,
}

/// Finds assigned ids from the named parts of the identity.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lookup {
    pub call: Call,
    /// The list of candidates. `None` when the reply itself is the only one.
    pub items: Option<String>,
    /// Paths in a candidate, and what each must equal.
    pub matches: Vec<Binding>,
    /// The assigned id's path in a candidate.
    pub id: String,
    /// The request's list of filters, where AWS can search by tag.
    pub tag_filters: Option<String>,
    /// The tags of each candidate are read first, and one that denies this is passed over.
    pub screens: bool,
    /// A narrower call that may miss a resource. It will do before a create that AWS would then refuse.
    pub exact: Option<Call>,
}

impl Lookup {
    /// Whether a search leaves out what lacks the wanted tags.
    pub fn goes_by_tags(&self) -> bool {
        self.tag_filters.is_some() || self.screens
    }
}

/// Brings back a resource that AWS keeps for a while after its deletion.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Restore {
    pub call: Call,
    /// The observed path that is set meanwhile.
    pub marker: String,
    /// The field that asks for a deletion without that while.
    pub unless: Option<String>,
}

/// Names every resource, for a kind whose lookup cannot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub call: Call,
    pub items: String,
    /// Where an item has the part that people know the resource by. Empty if it is that part.
    pub id: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Create {
    pub call: Call,
    /// The assigned id's path in the reply.
    pub id: Option<String>,
    pub repeated: Repeated,
    /// Fields, each with the call that is made instead while it is set.
    #[serde(default, skip_serializing_if = "is_default")]
    pub variants: Vec<(FieldPath, Call)>,
}

impl Create {
    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        [&self.call].into_iter().chain(self.variants.iter().map(|(_, call)| call))
    }

    pub fn call_for(&self, values: &Value) -> &Call {
        let mut variants = self.variants.iter();
        let chosen = variants.find(|(at, _)| crate::path::get(values, at).is_some());
        chosen.map_or(&self.call, |(_, call)| call)
    }
}

/// What AWS does when the same create arrives twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Repeated {
    Refused,
    /// Succeeds on the existing resource.
    Overwrites,
    /// Makes a second resource.
    Duplicates,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Read {
    pub call: Call,
    /// The part of the reply to keep. When that is an item of a list that lacks it, it is absent.
    pub from: String,
    /// Where that goes in the observation.
    pub into: String,
    /// Members whose own members are lifted into their place.
    pub flatten: Vec<String>,
    /// "Not found" means that this part is not set, not that the resource is gone.
    pub optional: bool,
    /// An observed list of names. The call is made for each, and yields a map by them.
    pub each: Option<String>,
    /// The one member to keep of each item of a list.
    pub pluck: Option<String>,
    /// Made only before a delete, for its sweeps.
    pub on_delete: bool,
    pub before_create: BeforeCreate,
    /// Made only while this update is due, for the kind's hooks.
    pub before_update: Option<String>,
    /// Made only while this secret field is kept in step, or for `before_update`.
    pub for_secret: Option<String>,
    /// Made only while one of these fields is declared or being cleared, and for an import.
    pub for_fields: Vec<FieldPath>,
    /// Made only while each of these observed paths has one of its values.
    pub when: BTreeMap<String, Vec<String>>,
    /// `from` is a list, and this picks the item: paths in it, and what each must equal.
    pub matches: Vec<Binding>,
    /// The one list that it yields. A new resource has none of it, and the calls that set it
    /// change nothing else.
    pub starts_empty: Option<String>,
    /// Together they stand in for the read.
    pub surveys: Vec<Survey>,
    /// Whatever changes its reply changes that of an earlier read too.
    pub implied: bool,
    /// It only shows that the resource exists, which the first read may go on saying after a delete.
    pub confirms: bool,
}

/// Yields what a read does, for every resource at once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Survey {
    List {
        listing: Box<Listing>,
        /// Those that an item has in common with what the read yields.
        members: Vec<String>,
    },
    /// Each item has a list, of whose entries the read yields one member.
    Within {
        listing: Box<Listing>,
        from: String,
        pluck: String,
        /// The member by which the read yields them as a map.
        key: Option<String>,
    },
    /// By the Resource Groups Tagging API, which knows the kind as this type.
    Tags(String),
}

impl Survey {
    pub fn listing(&self) -> Option<&Listing> {
        match self {
            Self::List { listing, .. } | Self::Within { listing, .. } => Some(listing),
            Self::Tags(_) => None,
        }
    }
}

impl Read {
    /// What it yields while its `starts_empty` list is empty.
    pub fn empty_part(&self) -> Option<Value> {
        let list = self.starts_empty.as_ref()?;
        Some(if self.into.is_empty() { json!({list: []}) } else { json!([]) })
    }

    /// Whether it is part of every observation.
    pub fn is_routine(&self) -> bool {
        !self.on_delete
            && self.before_create != BeforeCreate::Only
            && self.before_update.is_none()
            && self.for_secret.is_none()
            && self.for_fields.is_empty()
    }
}

/// Whether a read is made before a create, to tell the kind's hooks about the surroundings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum BeforeCreate {
    #[default]
    No,
    Too,
    Only,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Update {
    pub call: Call,
    /// The fields whose changes this call applies. Paths skip list items: `targets.arn`.
    pub covers: Vec<FieldPath>,
    pub on: Vec<Edit>,
    /// Fields that are sent only when they change as well, and never cause the call.
    pub along: Vec<FieldPath>,
    /// The collection whose items the call works on.
    pub each: Option<FieldPath>,
    /// How many items fit in one call. Members from single items then go to their places in the first list of the request.
    pub batch: usize,
    /// AWS keeps what the request omits. Otherwise undeclared fields are sent back as observed.
    pub keeps_omitted: bool,
    /// The request has only the fields that differ, and those that are `request_only`.
    pub only_changed: bool,
    /// It sends a shared collection whole, and so removes what it leaves out.
    pub replaces: bool,
    /// It applies only while these fields are to have these values.
    pub when: BTreeMap<String, Value>,
    /// Each call adds something, such as a revision, so one in doubt is not repeated at once.
    pub accumulates: bool,
    /// The running operation's id in the reply.
    pub operation_id: Option<String>,
    pub first: Vec<Sweep>,
}

impl Update {
    /// Whether a batch has an entry for each item, so that AWS refuses all of it for any one.
    pub fn has_entries(&self) -> bool {
        let is_of_item =
            |binding: &Binding| matches!(binding.from, Source::Item(_) | Source::Found(_));
        self.call.input.iter().any(is_of_item)
    }
}

/// Removes the items of an observed list that stand in another call's way, one call for each.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Sweep {
    pub call: Call,
    pub items: String,
    /// A flag that exempts an item.
    pub unless: Option<String>,
}

/// The sorts of difference between a spec and AWS.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    /// A field needs another value.
    Set,
    /// A field left the spec.
    Clear,
    /// A `Set` or `Clear` that switches something off, for a call that must go before others.
    Off,
    /// A collection lacks an item.
    Add,
    /// A collection has an item too many.
    Remove,
}

/// Follows an update that AWS runs in the background.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub call: Call,
    pub state: String,
    pub done: Vec<String>,
    pub failed: Vec<String>,
    pub code: String,
    pub message: String,
}
