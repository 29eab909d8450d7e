//! How another tool's resource becomes an object, or part of one.
//!
//! An argument is a dotted path without list positions. Letter case and underscores do not count, so
//! one name serves Terraform and its camelCase offspring. A declared argument may be just the end of a path.

use super::{Kind, Type, is_default};
use crate::path;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Tool {
    /// And Crossplane's providers that are made from it.
    #[default]
    Terraform,
    ProviderAws,
    Ack,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Conversion {
    pub tool: Tool,
    /// The Terraform type. Empty for the other tools.
    pub resource_type: String,
    /// The kind in the tool's manifests.
    pub kind: String,
    /// In Upjet, an object without the name argument gets a name that is made up, and not its own.
    pub name_is_argument: bool,
    /// The external name, with `{attribute}` for what a state has. For a satellite, what its `id` is.
    pub id: Option<String>,
    /// Nothing but names has matched its arguments to fields.
    pub is_by_rule: bool,
    /// The tool never creates the resource either.
    pub only_adopts: bool,
    /// It applies only where these arguments have these values.
    pub when: BTreeMap<String, String>,
    /// It takes just this argument, and the resource's `id`, from a resource that becomes another kind.
    pub only: Option<String>,
    /// For a satellite: the arguments that name its parent, each with the parent's observed path.
    pub parent: Vec<(String, String)>,
    /// The collection of which it is an item.
    pub into: Option<String>,
    /// Arguments, and their paths from where the enclosing block goes.
    pub fields: BTreeMap<String, String>,
    /// Lists, and the field that their first item goes to instead.
    pub first: BTreeMap<String, String>,
    pub via: BTreeMap<String, Strategy>,
    /// Top-level arguments, each with the attribute that is taken instead where a state has it.
    pub stated: BTreeMap<String, String>,
    /// Top-level arguments that a state fills in from other resources, which are converted by themselves.
    pub mirrored: Vec<String>,
    /// Arguments that each make an item of a list: that item, with `$` for the value.
    pub wraps: BTreeMap<String, Value>,
    /// Arguments, each with its values and what the field calls them.
    pub values: BTreeMap<String, Value>,
    /// Arguments, each with the top-level fields that it also sets.
    pub sets: BTreeMap<String, Value>,
    /// Top-level fields that no argument gives.
    pub always: BTreeMap<String, Value>,
    /// Arguments of a list's item, each value of which makes an item of its own.
    pub spread: Vec<String>,
    /// The key and the value of an item that is a map's entry, if not `key` and `value`.
    pub entry: Vec<String>,
    /// What the tool sets where AWS would choose otherwise.
    pub defaults: BTreeMap<String, Value>,
    /// The values that say that an argument is not set.
    pub unset: BTreeMap<String, Value>,
    /// Arguments that the tool does not send while another has one of some values: that one, with a list of them.
    pub unsent: BTreeMap<String, Value>,
    /// For a satellite: lists, each with the item that it has only while the satellite is in force.
    pub current: BTreeMap<String, String>,
    /// Arguments, and the field that their zero switches on instead.
    pub zero: BTreeMap<String, String>,
    /// Attributes that expressions read, and their observed paths.
    pub attributes: BTreeMap<String, String>,
    /// Arguments that no field can say, and why.
    pub unsupported: BTreeMap<String, String>,
    /// Arguments that lose nothing by being left out, and why.
    pub ignored: BTreeMap<String, String>,
    /// Attributes that only the provider sets.
    pub outputs: Vec<String>,
    /// Arguments that the provider fills in when they are not set.
    pub computed: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Strategy {
    Base64,
    /// A list of a text's lines.
    Lines,
    /// `true` stands for the id of the object's own resource.
    OwnId,
    /// Setting it switches on the field `enabled` beside it.
    Enables,
    /// `true` says that the tool leaves the field alone.
    Omits,
    /// Zero stands for unset.
    Positive,
    /// A block without arguments stands for `true`.
    Present,
    /// The empty text is a value.
    KeepsEmpty,
    /// The resource was made from other data, so a create would make an empty one.
    Restores,
    /// An id of another account is written `ACCOUNT/ID`.
    WithoutAccount,
    /// An attribute of another resource stands for the id of that resource.
    Owner,
}

#[derive(Debug, PartialEq)]
pub enum Target<'a> {
    /// From where the enclosing block goes. Empty is that place itself.
    Field(&'a str),
    Ignored(&'a str),
    Unsupported(&'a str),
    Output,
    Unknown,
}

impl Conversion {
    /// Where an argument goes, whose enclosing block goes to `within`.
    pub fn target<'a>(&'a self, kind: &'a Kind, argument: &str, within: &'a Type) -> Target<'a> {
        if self.outputs.iter().any(|output| same_name(output, argument)) {
            return Target::Output;
        }
        if let Some(reason) = declared(&self.ignored, argument) {
            return Target::Ignored(reason);
        }
        if let Some(reason) = declared(&self.unsupported, argument) {
            return Target::Unsupported(reason);
        }
        let name = path::split_last(argument).1;
        let renamed =
            || self.fields.iter().filter(|(_, to)| to.is_empty() || within.field(to).is_some());
        let own = || within.fields().iter().map(|field| &field.name);
        let alike: Vec<_> = own().filter(|field| stem(field) == stem(name)).collect();
        (renamed().find(|(from, _)| ends_with(argument, from)).map(|(_, to)| to))
            .or_else(|| own().find(|field| same_name(field, name)))
            .or_else(|| {
                kind.identity.name.as_ref().filter(|_| argument == "name" && self.parent.is_empty())
            })
            .or_else(|| renamed().find(|(from, _)| stem(from) == stem(name)).map(|(_, to)| to))
            .or_else(|| alike.first().copied().filter(|_| alike.len() == 1))
            .map_or(Target::Unknown, |to| Target::Field(to))
    }

    /// Fills in [`Self::id`]. `None` unless every attribute is known.
    pub fn external_name(&self, attribute: impl Fn(&str) -> Option<String>) -> Option<String> {
        let mut sections = self.id.as_ref()?.split('{');
        let start = sections.next()?.to_owned();
        sections.try_fold(start, |text, section| {
            let (name, rest) = section.split_once('}')?;
            Some(text + &attribute(name)? + rest)
        })
    }

    /// Whether a top-level argument only says where the others go.
    pub fn is_routing(&self, argument: &str) -> bool {
        let mut routing = self.parent.iter().map(|(name, _)| name).chain(self.when.keys());
        routing.any(|name| stem(name) == stem(argument))
    }
}

/// What `table` says of an argument.
pub fn declared<'a, T>(table: &'a BTreeMap<String, T>, argument: &str) -> Option<&'a T> {
    table.iter().find(|(end, _)| ends_with(argument, end)).map(|(_, value)| value)
}

pub fn ends_with(argument: &str, end: &str) -> bool {
    let mut segments = argument.rsplit('.');
    end.rsplit('.').all(|wanted| segments.next().is_some_and(|segment| same_name(segment, wanted)))
}

pub fn same_name(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}

/// What is left without plural, `List`, `Id`, `Arn` and `Name`: the same for `subnets` and `subnet_ids`.
pub fn stem(name: &str) -> String {
    let mut stem: String = letters(name).collect();
    for (ending, instead) in
        [("list", ""), ("ies", "y"), ("s", ""), ("id", ""), ("arn", ""), ("name", ""), ("s", "")]
    {
        if let Some(start) = stem.strip_suffix(ending).filter(|start| !start.is_empty()) {
            stem = start.to_owned() + instead;
        }
    }
    stem
}

/// In lower case, without what separates words.
pub fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|letter| !"_:".contains(*letter)).map(|letter| letter.to_ascii_lowercase())
}
