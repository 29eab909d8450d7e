//! The field table: each field's type, and how it is resolved, compared and changed.

use super::is_default;
use crate::path;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Type {
    pub shape: Shape,
    /// A number's value, a string's length or a collection's size.
    pub min: Option<i64>,
    pub max: Option<i64>,
    /// In RE2 syntax.
    pub pattern: Option<String>,
    /// The known values of an enum.
    pub values: Vec<String>,
    /// Other values than the known ones are accepted.
    pub open: bool,
    /// Groups of an object's fields that exclude each other.
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    #[default]
    String,
    Integer,
    Number,
    Boolean,
    /// RFC 3339 text.
    Timestamp,
    Object(Vec<Field>),
    List(Box<Type>),
    Map(Box<Type>),
    /// Any value, such as a policy. Its keys are the user's or AWS's, and keep their spelling.
    Json,
    /// An object with the fields of the one at this path, as in a recursive type.
    Like(String),
}

impl From<Shape> for Type {
    fn from(shape: Shape) -> Self {
        Self { shape, ..Self::default() }
    }
}

impl Type {
    /// The type of a list's or a map's items.
    pub fn item(&self) -> Option<&Type> {
        match &self.shape {
            Shape::List(item) | Shape::Map(item) => Some(item),
            _ => None,
        }
    }

    /// This type, or for a collection its innermost item type.
    pub fn element(&self) -> &Type {
        self.item().map_or(self, Type::element)
    }

    pub fn element_mut(&mut self) -> &mut Type {
        if self.item().is_none() {
            return self;
        }
        match &mut self.shape {
            Shape::List(item) | Shape::Map(item) => item.element_mut(),
            _ => unreachable!("only lists and maps have items"),
        }
    }

    pub fn is_object(&self) -> bool {
        matches!(self.shape, Shape::Object(_))
    }

    pub fn is_list(&self) -> bool {
        matches!(self.shape, Shape::List(_))
    }

    /// The fields of an object, or of the objects in a collection.
    pub fn fields(&self) -> &[Field] {
        match &self.element().shape {
            Shape::Object(fields) => fields,
            _ => &[],
        }
    }

    pub fn fields_mut(&mut self) -> &mut [Field] {
        match &mut self.element_mut().shape {
            Shape::Object(fields) => fields,
            _ => &mut [],
        }
    }

    /// The field at a path that skips collection items, such as `targets.arn`.
    pub fn field(&self, at: &str) -> Option<&Field> {
        let (first, rest) = at.split_once('.').unwrap_or((at, ""));
        let field = self.fields().iter().find(|field| field.name == first)?;
        if rest.is_empty() { Some(field) } else { field.ty.field(rest) }
    }

    pub fn field_mut(&mut self, at: &str) -> Option<&mut Field> {
        let (first, rest) = at.split_once('.').unwrap_or((at, ""));
        let field = self.fields_mut().iter_mut().find(|field| field.name == first)?;
        if rest.is_empty() { Some(field) } else { field.ty.field_mut(rest) }
    }

    /// Every field at any depth with its path, parents first.
    pub fn descendants(&self) -> Vec<(String, &Field)> {
        let mut all = Vec::new();
        for field in self.fields() {
            all.push((field.name.clone(), field));
            let below = field.ty.descendants().into_iter();
            all.extend(below.map(|(at, child)| (path::join(&field.name, &at), child)));
        }
        all
    }

    /// The outermost list or map on the way to `at`, not counting `at` itself.
    pub fn enclosing_collection<'a>(&self, at: &'a str) -> Option<&'a str> {
        at.match_indices('.')
            .map(|(end, _)| &at[..end])
            .find(|parent| self.field(parent).is_some_and(|field| field.ty.item().is_some()))
    }

    /// The type that `ty` stands for, where this is the root of its table.
    pub fn unfolded<'a>(&'a self, ty: &'a Type) -> &'a Type {
        match &ty.shape {
            Shape::Like(at) => self.field(at).map_or(ty, |field| field.ty.element()),
            _ => ty,
        }
    }

    pub fn holds_secret(&self) -> bool {
        self.fields().iter().any(Field::holds_secret)
    }

    /// The type as `kubectl explain` spells it.
    pub fn label(&self) -> String {
        match &self.shape {
            Shape::String | Shape::Timestamp => "string".into(),
            Shape::Integer => "integer".into(),
            Shape::Number => "number".into(),
            Shape::Boolean => "boolean".into(),
            Shape::Object(_) | Shape::Like(_) => "object".into(),
            Shape::Json => "any".into(),
            Shape::List(item) => format!("[]{}", item.label()),
            Shape::Map(item) => format!("map[string]{}", item.label()),
        }
    }
}

/// At most one of these sibling fields may be set, or exactly one when `required`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub fields: Vec<String>,
    pub required: bool,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Field {
    pub name: String,
    /// AWS's name for it.
    pub member: String,
    pub description: String,
    pub required: bool,
    pub mutability: Mutability,
    /// It says how a call is made, so it goes with every call that takes it, and causes none.
    pub request_only: bool,
    /// Where the observation, or the enclosing item of it, has the value. `None` is write-only.
    /// Objects have none: their fields do.
    pub read: Option<String>,
    pub reading: Option<Reading>,
    pub secret: Option<Secret>,
    pub reference: Option<Reference>,
    pub follows: Option<Follows>,
    pub compare: Compare,
    /// The item fields that tell a list's objects apart. Without them, the position does.
    pub key: Vec<String>,
    /// An item field of which AWS keeps one item for each value, whatever the rest of the key.
    pub one_per: Option<String>,
    /// Other writers add items too, and theirs stay.
    pub shared: bool,
    /// What AWS uses when the field is not set.
    pub default: Option<Value>,
    /// A value that leaves the choice to AWS, and so matches any.
    pub wildcard: Option<Value>,
    /// Requests state the default instead of relying on it.
    pub send_default: bool,
    /// The create call refuses the default, so it is left out.
    pub omit_default: bool,
    pub clear: Option<Clear>,
    pub one_way: Option<OneWay>,
    #[serde(rename = "type")]
    pub ty: Type,
}

impl Field {
    pub fn holds_secret(&self) -> bool {
        self.secret.is_some() || self.ty.holds_secret()
    }

    pub fn holds_reference(&self) -> bool {
        self.reference.is_some() || self.ty.fields().iter().any(Self::holds_reference)
    }

    /// Whether a manifest may give the value itself.
    pub fn has_plain_form(&self) -> bool {
        self.secret.as_ref().is_none_or(|secret| secret.plain)
    }

    /// The keys under which a manifest can give this field.
    pub fn spellings(&self) -> Vec<&str> {
        let plain = self.has_plain_form().then_some(self.name.as_str());
        let secret = self
            .secret
            .iter()
            .flat_map(|secret| [&secret.key].into_iter().chain(&secret.json_key))
            .map(String::as_str);
        let reference = self.reference.iter().flat_map(|to| [&*to.key, &*to.selector_key]);
        plain.into_iter().chain(secret).chain(reference).collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Mutability {
    /// An update covers it.
    #[default]
    Updatable,
    Immutable,
    /// Sent on create and never compared.
    CreateOnly,
}

/// How a field's value follows from what AWS reports in another shape.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Reading {
    /// A switch that is on in these states.
    TrueWhen(Vec<String>),
    /// This member of each item of a list.
    Pluck(String),
}

/// The value comes from a Kubernetes Secret.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Secret {
    /// The manifest key, such as `valueSecretRef`.
    pub key: String,
    /// The manifest may give the value itself instead.
    pub plain: bool,
    /// A sibling boolean that defaults to whether the Secret is used.
    pub flag: Option<String>,
    /// The manifest key of a map of references, whose values are joined into a JSON object.
    #[serde(skip_serializing_if = "is_default")]
    pub json_key: Option<String>,
}

/// The value may come from another object.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Reference {
    /// The manifest keys, such as `arnRef` and `arnSelector`.
    pub key: String,
    pub selector_key: String,
    /// The kinds that fit. Empty means any kind with an ARN.
    pub kinds: Vec<String>,
    /// The value's path in the target's `atProvider`.
    pub path: String,
    /// The kinds that have it elsewhere, each with that path.
    #[serde(skip_serializing_if = "is_default")]
    pub other_paths: BTreeMap<String, String>,
    /// The target need not be Ready.
    pub id_is_enough: bool,
    /// The resource changes the target or enters it, so both must be in one namespace.
    #[serde(skip_serializing_if = "is_default")]
    pub changes_target: bool,
}

impl Reference {
    /// The value's path in the `atProvider` of this kind.
    pub fn path_in(&self, kind: &str) -> &str {
        self.other_paths.get(kind).unwrap_or(&self.path)
    }

    /// The kinds that fit, for people.
    pub fn targets(&self) -> String {
        if self.kinds.is_empty() { "any kind with an ARN".into() } else { self.kinds.join(" or ") }
    }

    /// The kind that a manifest need not name.
    pub fn default_kind(&self) -> Option<&str> {
        self.kinds.first().map(String::as_str)
    }
}

/// When not set, the value comes from the object that a sibling field references.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Follows {
    pub sibling: String,
    /// The value's path in that object's `atProvider`.
    pub path: String,
}

/// When two values mean the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Compare {
    #[default]
    Exact,
    /// A list in any order.
    Set,
    /// A JSON document in any formatting.
    Json,
    /// An IAM policy in any equivalent spelling.
    Policy,
    /// A domain name in any letter case, with or without escapes and the last dot.
    DnsName,
    /// A name or id, or the ARN that ends in it.
    NameOrArn,
    /// A text, or a list in any order, in any letter case.
    Caseless,
    /// A URL with or without its `https://`.
    Url,
    /// An address range in any spelling, or a list of them in any order.
    Cidr,
    /// A YAML or JSON document in any formatting.
    Yaml,
    /// A dotted version, or any that starts with it.
    Version,
}

/// How an update unsets a field that left the spec.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Clear {
    Omit,
    Send(Value),
}

/// AWS moves the field in one direction only.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum OneWay {
    /// A number or a dotted version that cannot go down.
    Up,
    /// The same, and AWS raises it by itself, so more than declared is in sync.
    AtLeast,
    /// Values in the only order that they can be reached in.
    Through(Vec<String>),
}
