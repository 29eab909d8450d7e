//! Members whose form on the wire is not the form that users should write.
//!
//! A codec runs inside the binding, so the runtime only ever sees the typed form.

use base64::{Engine, prelude::BASE64_STANDARD};
use percent_encoding::percent_decode_str;
use serde_json::{Map, Value, json};

pub enum Codec {
    /// A map that AWS takes as a list of key and value objects.
    Pairs { key: &'static str, value: &'static str },
    /// An object that AWS takes as a map of strings: field name, AWS's key and type.
    Attributes(&'static [(&'static str, &'static str, Attribute)]),
    /// A map of strings that AWS takes as base64 of a JSON object.
    Base64Json,
    /// A text that AWS returns percent-encoded.
    Percent,
    /// A switch that AWS takes as an object without members.
    Presence,
}

pub enum Attribute {
    String,
    /// Only inside an object.
    Strings,
    Integer,
    Boolean,
    /// A JSON object in a string. The empty object is the empty string, which unsets it.
    Object(&'static [(&'static str, &'static str, Attribute)]),
}

impl Codec {
    pub(super) fn encode(&self, typed: &Value) -> Value {
        let Some(entries) = typed.as_object() else {
            return match self {
                // A list has the pairs already, where their keys come from the identity.
                Self::Percent | Self::Pairs { .. } => typed.clone(),
                Self::Presence if typed == true => json!({}),
                _ => Value::Null,
            };
        };
        match self {
            Self::Pairs { key, value } => {
                entries.iter().map(|(name, text)| json!({*key: name, *value: text})).collect()
            }
            Self::Attributes(members) => {
                let wire = encode_members(members, typed).into_iter();
                wire.map(|(key, value)| (key, as_text(&value))).collect()
            }
            Self::Base64Json => BASE64_STANDARD.encode(typed.to_string()).into(),
            Self::Percent | Self::Presence => Value::Null,
        }
    }

    /// Whatever does not parse is absent.
    pub(super) fn decode(&self, wire: &Value) -> Value {
        let decoded = || -> Option<Value> {
            Some(match self {
                Self::Pairs { key, value } => {
                    let pairs = wire.as_array()?.iter();
                    let text = |pair: &Value| pair[value].as_str().unwrap_or_default().to_owned();
                    pairs.filter_map(|pair| Some((pair[key].as_str()?, text(pair)))).collect()
                }
                Self::Attributes(members) => decode_members(members, wire.as_object()?),
                Self::Presence => wire.as_object().map(|_| true)?.into(),
                Self::Percent => percent_decode_str(wire.as_str()?).decode_utf8().ok()?.into(),
                Self::Base64Json => {
                    let bytes = BASE64_STANDARD.decode(wire.as_str()?).ok()?;
                    let entries: Map<String, Value> = serde_json::from_slice(&bytes).ok()?;
                    let set = entries.into_iter().filter(|(_, value)| !value.is_null());
                    set.map(|(key, value)| (key, as_text(&value))).collect()
                }
            })
        };
        decoded().unwrap_or_default()
    }
}

type Members = [(&'static str, &'static str, Attribute)];

fn encode_members(members: &Members, typed: &Value) -> Map<String, Value> {
    let encode = |(name, key, attribute): &(&str, &str, Attribute)| {
        let value = typed.get(name).filter(|value| !value.is_null())?;
        let value = match attribute {
            Attribute::Object(inner) => match encode_members(inner, value) {
                empty if empty.is_empty() => "".into(),
                entries => entries.into(),
            },
            _ => value.clone(),
        };
        Some(((*key).to_owned(), value))
    };
    members.iter().filter_map(encode).collect()
}

fn decode_members(members: &Members, wire: &Map<String, Value>) -> Value {
    let decode = |(name, key, attribute): &(&'static str, &str, Attribute)| {
        let value = wire.get(*key)?;
        let text = as_text(value);
        let typed = match attribute {
            Attribute::String => value.clone(),
            Attribute::Strings => value.as_array()?.clone().into(),
            Attribute::Integer => text.parse::<i64>().ok()?.into(),
            Attribute::Boolean => text.to_lowercase().parse::<bool>().ok()?.into(),
            Attribute::Object(inner) => decode_members(inner, &serde_json::from_str(&text).ok()?),
        };
        Some((*name, typed))
    };
    members.iter().filter_map(decode).collect()
}

pub(super) fn as_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    const QUEUE: Codec = Codec::Attributes(&[
        ("delay", "Delay", Attribute::Integer),
        ("fifo", "Fifo", Attribute::Boolean),
        ("redrive", "Redrive", Attribute::Object(&[("count", "count", Attribute::Integer)])),
    ]);

    #[test]
    fn typed_values_survive_the_wire() {
        let pairs = Codec::Pairs { key: "key", value: "value" };
        let cases = [
            (&pairs, json!({"a": "1"}), json!([{"key": "a", "value": "1"}])),
            (&Codec::Presence, json!(true), json!({})),
            (&Codec::Base64Json, json!({"a": "1"}), json!("eyJhIjoiMSJ9")),
            (
                &QUEUE,
                json!({"delay": 0, "fifo": true, "redrive": {"count": 3}}),
                json!({"Delay": "0", "Fifo": "true", "Redrive": r#"{"count":3}"#}),
            ),
        ];
        for (codec, typed, wire) in cases {
            assert_eq!(codec.encode(&typed), wire);
            assert_eq!(codec.decode(&wire), typed);
        }
    }

    #[test]
    fn an_empty_object_attribute_is_the_empty_string() {
        assert_eq!(QUEUE.encode(&json!({"redrive": {}})), json!({"Redrive": ""}));
        assert_eq!(QUEUE.decode(&json!({"Redrive": "", "Other": "x"})), json!({}));
    }

    #[test]
    fn a_quoted_number_in_an_object_attribute_is_a_number() {
        let wire = json!({"Redrive": r#"{"count":"3"}"#});
        assert_eq!(QUEUE.decode(&wire), json!({"redrive": {"count": 3}}));
    }
}
