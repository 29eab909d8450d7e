//! Conversions between JSON and the SDK's scalars and collections.

use crate::service::Failure;
use aws_smithy_types::{Blob, DateTime, date_time::Format};
use serde_json::Value;
use std::{collections::HashMap, hash::Hash};

pub trait FromJson<S>: Sized {
    /// The error never quotes the value.
    fn from_json(value: &Value) -> Result<Self, Failure>;
}

pub trait ToJson<S> {
    fn to_json(&self) -> Value;
}

fn expected(what: &str) -> Failure {
    Failure::NotSent(format!("expected {what}"))
}

macro_rules! scalars {
    ($($ty:ty => $what:literal),*) => {$(
        impl<S> FromJson<S> for $ty {
            fn from_json(value: &Value) -> Result<Self, Failure> {
                // botocore's model has a text for some members that the SDK types as numbers.
                let parsed = || value.as_str()?.parse().ok();
                let typed = serde::Deserialize::deserialize(value).ok();
                typed.or_else(parsed).ok_or_else(|| expected($what))
            }
        }

        impl<S> ToJson<S> for $ty {
            fn to_json(&self) -> Value {
                Value::from(self.to_owned())
            }
        }
    )*};
}

scalars!(

    bool => "a boolean",
    i32 => "a 32-bit integer",
    i64 => "a 64-bit integer",
    f32 => "a number",
    f64 => "a number"
);

/// A call that sets one attribute takes its value as text, whatever its type.
impl<S> FromJson<S> for String {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        Ok(super::codec::as_text(value))
    }
}

impl<S> ToJson<S> for String {
    fn to_json(&self) -> Value {
        self.as_str().into()
    }
}

/// Blobs are text in manifests.
impl<S> FromJson<S> for Blob {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        value.as_str().map(Blob::new).ok_or_else(|| expected("a string"))
    }
}

impl<S> ToJson<S> for Blob {
    fn to_json(&self) -> Value {
        String::from_utf8_lossy(self.as_ref()).into()
    }
}

impl<S> FromJson<S> for DateTime {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let parse = |text| DateTime::from_str(text, Format::DateTimeWithOffset).ok();
        value.as_str().and_then(parse).ok_or_else(|| expected("an RFC 3339 timestamp"))
    }
}

impl<S> ToJson<S> for DateTime {
    fn to_json(&self) -> Value {
        self.fmt(Format::DateTime).map_or(Value::Null, Value::from)
    }
}

impl<S, T: ToJson<S>> ToJson<S> for Option<T> {
    fn to_json(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::to_json)
    }
}

impl<S, T: FromJson<S>> FromJson<S> for Vec<T> {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let items = value.as_array().ok_or_else(|| expected("a list"))?;
        // A request that is built by position has a gap for each item without a value.
        items.iter().filter(|item| !item.is_null()).map(T::from_json).collect()
    }
}

impl<S, T: ToJson<S>> ToJson<S> for Vec<T> {
    fn to_json(&self) -> Value {
        self.iter().map(T::to_json).collect()
    }
}

impl<S, K, V> FromJson<S> for HashMap<K, V>
where
    K: for<'a> From<&'a str> + Eq + Hash,
    V: FromJson<S>,
{
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let entries = value.as_object().ok_or_else(|| expected("a map"))?.iter();
        entries.map(|(key, value)| Ok((K::from(key), V::from_json(value)?))).collect()
    }
}

impl<S, K: AsRef<str>, V: ToJson<S>> ToJson<S> for HashMap<K, V> {
    fn to_json(&self) -> Value {
        self.iter().map(|(key, value)| (key.as_ref(), value.to_json())).collect()
    }
}

/// Converts SDK enums through their strings, so that values newer than the SDK pass through.
#[macro_export]
macro_rules! bind_enums {
    ($service:ty: $($ty:ty),* $(,)?) => {$(
        impl $crate::bind::FromJson<$service> for $ty {
            fn from_json(value: &serde_json::Value) -> Result<Self, $crate::service::Failure> {
                let text = <String as $crate::bind::FromJson<$service>>::from_json(value)?;
                Ok(Self::from(text.as_str()))
            }
        }

        impl $crate::bind::ToJson<$service> for $ty {
            fn to_json(&self) -> serde_json::Value {
                self.as_str().into()
            }
        }
    )*};
}
