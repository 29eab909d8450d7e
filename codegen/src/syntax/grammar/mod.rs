//! Every block and key of the schema language. The manual's reference is rendered from this.

mod cloud_control;
mod conversion;
mod kind;
mod service;

pub use cloud_control::CLOUD_CONTROL_FILE;
pub use kind::KIND_FILE;
pub use service::{LOCK_FILE, SERVICE_FILE};

use super::{Expr, Node};
use Ty::*;
use serde::Serialize;

#[derive(Serialize)]
pub struct Rule {
    pub name: &'static str,
    pub label: Option<&'static str>,
    pub repeats: bool,
    pub doc: &'static str,
    pub keys: &'static [Key],
    pub blocks: &'static [&'static Rule],
}

#[derive(Serialize)]
pub struct Key {
    pub name: &'static str,
    pub ty: Ty,
    pub required: bool,
    pub doc: &'static str,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ty {
    String,
    Strings,
    Bool,
    Count,
    Literal,
    Object,
}

impl Ty {
    pub fn accepts(self, node: &Node) -> bool {
        let literal = node.literal();
        match (self, &node.expr) {
            (Strings, Expr::List(items)) => items.iter().all(|item| item.text().is_some()),
            (String | Strings, _) => node.text().is_some(),
            (Bool, _) => literal.is_some_and(|value| value.is_boolean()),
            (Count, _) => literal.and_then(|value| value.as_u64()).is_some_and(|count| count > 0),
            (Literal, _) => literal.is_some(),
            (Object, expr) => matches!(expr, Expr::Object(_)),
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            String => "a string in quotes",
            Strings => "a string or a list of strings",
            Bool => "true or false",
            Count => "a whole number above zero",
            Literal => "a literal value",
            Object => "an object in braces",
        }
    }
}

const fn key(name: &'static str, ty: Ty, doc: &'static str) -> Key {
    Key { name, ty, required: false, doc }
}

const fn required(name: &'static str, ty: Ty, doc: &'static str) -> Key {
    Key { name, ty, required: true, doc }
}

const BLOCK: Rule = Rule { name: "", label: None, repeats: false, doc: "", keys: &[], blocks: &[] };
