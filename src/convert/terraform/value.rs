//! The values of Terraform's language. Collections are shared, since large ones are read once per instance.

use super::number;
use serde_json::Value as Json;
use std::{collections::BTreeMap, rc::Rc};

#[derive(Clone, Debug, Default, PartialEq, PartialOrd)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Number(f64),
    /// A number of which Terraform has more digits. It may be compared or rounded, but is never written.
    Rounded(f64),
    /// A number or a switch that Terraform may have turned into text, beside a value that is not known.
    Untyped(Rc<Value>),
    /// It may hold symbols.
    Text(Rc<str>),
    List(Rc<Vec<Value>>),
    /// Sorted, without repeats.
    Set(Rc<Vec<Value>>),
    Map(Rc<BTreeMap<String, Value>>),
    /// Positions in the evaluator's tables. Their parts are evaluated on demand.
    Resource(usize),
    Module(usize),
}

impl Value {
    pub fn list(items: impl IntoIterator<Item = Value>) -> Self {
        Self::List(Rc::new(items.into_iter().collect()))
    }

    pub fn set(items: impl IntoIterator<Item = Value>) -> Self {
        let mut items = Vec::from_iter(items);
        items.sort_by(|a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal));
        items.dedup();
        Self::Set(Rc::new(items))
    }

    pub fn map(entries: impl IntoIterator<Item = (String, Value)>) -> Self {
        Self::Map(Rc::new(entries.into_iter().collect()))
    }

    pub fn items(&self) -> Option<&[Value]> {
        match self {
            Self::List(items) | Self::Set(items) => Some(items),
            _ => None,
        }
    }

    /// As a template would show it.
    pub fn text(&self) -> Option<String> {
        match self {
            Self::Text(text) => Some(text.to_string()),
            Self::Bool(_) | Self::Number(_) | Self::Untyped(_) => Some(self.to_json().to_string()),
            _ => None,
        }
    }

    /// What `for` and `for_each` go through. A set's items are their own keys.
    pub fn entries(&self) -> Option<Vec<(Value, Value)>> {
        match self {
            Self::List(items) => Some(
                items
                    .iter()
                    .enumerate()
                    .map(|(index, item)| (index.into(), item.clone()))
                    .collect(),
            ),
            Self::Set(items) => {
                Some(items.iter().map(|item| (item.clone(), item.clone())).collect())
            }
            Self::Map(members) => Some(
                members.iter().map(|(key, member)| (key.as_str().into(), member.clone())).collect(),
            ),
            _ => None,
        }
    }

    /// Takes about its size in bytes from `room`. False if that, or `depth`, is not enough.
    pub fn fits(&self, room: &mut usize, depth: usize) -> bool {
        let take = |room: &mut usize, size: usize| {
            room.checked_sub(size).map(|left| *room = left).is_some()
        };
        take(room, 8)
            && match self {
                Self::Text(text) => take(room, text.len()),
                Self::List(items) | Self::Set(items) => {
                    depth > 0 && items.iter().all(|item| item.fits(room, depth - 1))
                }
                Self::Map(members) => {
                    depth > 0
                        && members.iter().all(|(key, member)| {
                            take(room, key.len()) && member.fits(room, depth - 1)
                        })
                }
                _ => true,
            }
    }

    /// Whether it is free of whole resources and modules, which JSON cannot hold.
    pub fn is_data(&self) -> bool {
        !self.holds(|part| matches!(part, Self::Resource(_) | Self::Module(_)))
    }

    /// Whether it is such, or has such an item at any depth.
    pub fn holds(&self, is_such: fn(&Self) -> bool) -> bool {
        match self {
            Self::List(items) | Self::Set(items) => items.iter().any(|item| item.holds(is_such)),
            Self::Map(members) => members.values().any(|member| member.holds(is_such)),
            other => is_such(other),
        }
    }

    pub fn to_json(&self) -> Json {
        match self {
            Self::Null | Self::Resource(_) | Self::Module(_) => Json::Null,
            Self::Bool(on) => (*on).into(),
            Self::Number(number) if number.fract() == 0.0 && number.abs() < 9e18 => {
                (*number as i64).into()
            }
            Self::Number(number) | Self::Rounded(number) => (*number).into(),
            Self::Untyped(value) => value.to_json(),
            Self::Text(text) => (**text).into(),
            Self::List(items) | Self::Set(items) => items.iter().map(Self::to_json).collect(),
            Self::Map(members) => {
                members.iter().map(|(key, member)| (key, member.to_json())).collect()
            }
        }
    }
}

impl From<&Json> for Value {
    fn from(json: &Json) -> Self {
        match json {
            Json::Null => Self::Null,
            Json::Bool(on) => Self::Bool(*on),
            Json::Number(given) => number::of(given.as_f64().unwrap_or_default()),
            Json::String(text) => text.as_str().into(),
            Json::Array(items) => Self::list(items.iter().map(Self::from)),
            Json::Object(members) => {
                Self::map(members.iter().map(|(key, member)| (key.clone(), member.into())))
            }
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Number(count as f64)
    }
}
