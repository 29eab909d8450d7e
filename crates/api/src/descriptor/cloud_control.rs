//! What a kind needs besides its field table to be managed through the Cloud Control API.

use super::is_default;
use crate::path::FieldPath;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The part of an identity that holds Cloud Control's whole identifier, where AWS assigns any of that.
pub const IDENTIFIER: &str = "primaryIdentifier";

/// Joins the parts of a compound identifier.
pub const SEPARATOR: char = '|';

pub const CREATE: &str = "CreateResource";
pub const READ: &str = "GetResource";
pub const LIST: &str = "ListResources";
pub const UPDATE: &str = "UpdateResource";
pub const DELETE: &str = "DeleteResource";
pub const POLL: &str = "GetResourceRequestStatus";

/// These two are the Resource Groups Tagging API's.
pub const TAG: &str = "TagResources";
pub const UNTAG: &str = "UntagResources";

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct CloudControl {
    /// Such as `AWS::Lambda::Function`.
    pub type_name: String,
    /// The observed paths that make up the identifier, in its order.
    pub identifier: Vec<String>,
    /// The fields that a list call takes.
    pub list_input: Vec<String>,
    /// Those of them without which it fails.
    pub list_needs: Vec<String>,
    /// The form of the ARN, with `{partition}`, `{region}`, `{account}` and `{path*}` for observed paths.
    pub arn: Option<String>,
    pub tags: Option<TagProperty>,
    pub part: Option<Part>,
    /// A file in `schemas/` has been checked against its properties, and has an example.
    pub reviewed: bool,
}

/// How AWS takes the field `tags`.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TagProperty {
    /// The members for the key and the value, where it is a list.
    pub pair: Option<(String, String)>,
    /// Switches that each item must have. They are on for users' tags, and off for Ferrule's.
    pub switches: Vec<String>,
    /// Otherwise only the tagging API changes them.
    pub patchable: bool,
}

/// What a kind manages that its parent has a field for too.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Part {
    /// The parent's.
    pub field: FieldPath,
    /// Where that is a list: members of the item, each with the part's field that gives it.
    pub item: BTreeMap<String, String>,
    /// Where it is a map: the part's field that gives the key.
    pub key: Option<String>,
}

impl Part {
    pub fn is_whole_value(&self) -> bool {
        self.item.is_empty() && self.key.is_none()
    }
}
