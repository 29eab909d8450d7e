//! The values that a schema may hold: literals and paths, and nothing that computes.

use super::Reader;
use crate::diagnostics::{Diagnostics, Site, Text};
use hcl::edit::{
    Span,
    expr::{Expression, ObjectKey, TraversalOperator},
};
use serde_json::Value;
use std::collections::BTreeMap;

#[derive(Clone)]
pub struct Node {
    pub expr: Expr,
    pub site: Site,
}

#[derive(Clone)]
pub enum Expr {
    Scalar(Value),
    /// Such as `spec.A.B`: the root, then the dotted rest.
    Path(String, String),
    List(Vec<Node>),
    Object(Vec<(Text, Node)>),
}

impl Node {
    pub fn text(&self) -> Option<Text> {
        match &self.expr {
            Expr::Scalar(Value::String(value)) => {
                Some(Text { value: value.clone(), site: self.site.clone() })
            }
            _ => None,
        }
    }

    pub fn texts(&self) -> Vec<Text> {
        match &self.expr {
            Expr::List(items) => items.iter().filter_map(Node::text).collect(),
            _ => self.text().into_iter().collect(),
        }
    }

    pub fn entries(&self) -> &[(Text, Node)] {
        match &self.expr {
            Expr::Object(entries) => entries,
            _ => &[],
        }
    }

    /// The strings of an object that must have exactly these keys.
    pub fn text_entries<const N: usize>(
        &self,
        keys: [&str; N],
        errors: &Diagnostics,
    ) -> Option<[Text; N]> {
        let known =
            |(key, node): &(Text, Node)| Some((errors.choose(key, "key", keys)?, node.text()?));
        let given: BTreeMap<_, _> = self.entries().iter().filter_map(known).collect();
        let texts: Option<Vec<_>> = keys.iter().map(|key| given.get(key).cloned()).collect();
        if texts.is_none() {
            let help = format!("give a string for each of: {}", keys.join(", "));
            errors.error(&self.site, "this object is incomplete", help);
        }
        texts?.try_into().ok()
    }

    /// The value as JSON, unless it holds a path.
    pub fn literal(&self) -> Option<Value> {
        match &self.expr {
            Expr::Scalar(value) => Some(value.clone()),
            Expr::Path(..) => None,
            Expr::List(items) => items.iter().map(Node::literal).collect(),
            Expr::Object(entries) => {
                entries.iter().map(|(key, node)| Some((&key.value, node.literal()?))).collect()
            }
        }
    }
}

impl Reader<'_> {
    pub(super) fn node(&self, expression: &Expression) -> Option<Node> {
        let site = self.site(expression.span());
        let refuse = || {
            let help = "schemas hold only literals and paths; write `$${` for a literal `${`";
            self.errors.error(&site, "unsupported expression", help);
            None
        };
        let expr = match expression {
            Expression::Null(_) => Expr::Scalar(Value::Null),
            Expression::Bool(value) => Expr::Scalar((*value.value()).into()),
            Expression::String(value) => Expr::Scalar(value.value().as_str().into()),
            Expression::Number(number) => Expr::Scalar(match number.value().as_i64() {
                Some(integer) => integer.into(),
                None => number.value().as_f64().into(),
            }),
            Expression::Variable(root) => Expr::Path(root.as_str().to_owned(), String::new()),
            Expression::Traversal(traversal) => {
                let rest = traversal.operators.iter().map(|operator| match operator.value() {
                    TraversalOperator::GetAttr(name) => Some(name.as_str().to_owned()),
                    TraversalOperator::Index(Expression::Number(index)) => {
                        index.as_u64().map(|index| index.to_string())
                    }
                    _ => None,
                });
                match (&traversal.expr, rest.collect::<Option<Vec<_>>>()) {
                    (Expression::Variable(root), Some(rest)) => {
                        Expr::Path(root.as_str().to_owned(), rest.join("."))
                    }
                    _ => return refuse(),
                }
            }
            Expression::HeredocTemplate(heredoc) => {
                let parts =
                    heredoc.template.iter().map(|part| part.as_literal().map(|text| text.as_str()));
                match parts.collect::<Option<String>>() {
                    Some(text) => Expr::Scalar(text.into()),
                    None => return refuse(),
                }
            }
            Expression::Array(items) => {
                Expr::List(items.iter().filter_map(|item| self.node(item)).collect())
            }
            Expression::Object(object) => {
                let entries = object.iter().filter_map(|(key, value)| {
                    let key = match key {
                        ObjectKey::Ident(name) => self.text(name.as_str(), name.span()),
                        ObjectKey::Expression(key) => self.key(key)?,
                    };
                    Some((key, self.node(value.expr())?))
                });
                Expr::Object(entries.collect())
            }
            _ => return refuse(),
        };
        Some(Node { expr, site })
    }

    fn key(&self, expression: &Expression) -> Option<Text> {
        let node = self.node(expression)?;
        if node.text().is_none() {
            self.errors.error(&node.site, "a key must be a name or a string", "put it in quotes");
        }
        node.text()
    }
}
