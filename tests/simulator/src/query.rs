//! The query protocol of IAM and STS, and EC2's dialect of it: a form in, and XML out.

use serde_json::{Map, Value, json};

use crate::model::{Kind, Member, Service, Shape};
use crate::rest;

/// Nests `Tags.member.1.Key=a` and gives each value its type. What does not fit the model is kept,
/// so that validation refuses it.
pub fn decode(model: &Service, operation: &str, form: &[(String, String)]) -> Value {
    let mut tree = json!({});
    for (name, text) in form.iter().filter(|(name, _)| name != "Action" && name != "Version") {
        let mut place = &mut tree;
        for segment in name.split('.') {
            if !place.is_object() {
                *place = json!({});
            }
            place = &mut place[segment];
        }
        *place = text.as_str().into();
    }
    typed(model, model.input(operation), tree)
}

fn typed(model: &Service, shape: &Shape, value: Value) -> Value {
    match (shape.kind, value) {
        (Kind::Structure, Value::Object(members)) => {
            let member = |(key, value): (String, Value)| {
                let name = if model.is_ec2() { ec2_member(shape, &key) } else { key };
                let value = typed(model, model.shape(shape.members.get(&name)), value);
                (name, value)
            };
            members.into_iter().map(member).collect()
        }
        (Kind::List, Value::String(text)) if text.is_empty() => json!([]),
        (Kind::List, list) if numbered(model, &list).get("1").is_some() => {
            let list = numbered(model, &list);
            let items = (1..).map_while(|number: usize| list.get(number.to_string()));
            items
                .map(|item| typed(model, model.shape(shape.member.as_ref()), item.clone()))
                .collect()
        }
        (Kind::Integer | Kind::Boolean, Value::String(text)) => text.parse().unwrap_or(text.into()),
        (_, other) => other,
    }
}

fn numbered<'a>(model: &Service, list: &'a Value) -> &'a Value {
    if model.is_ec2() { list } else { &list["member"] }
}

/// An unknown key gets a `?`, in case it is a member's name in the model.
fn ec2_member(shape: &Shape, key: &str) -> String {
    let known = shape.members.iter().find(|(name, member)| member.form_name(name) == key);
    known.map_or_else(|| format!("{key}?"), |(name, _)| name.clone())
}

/// A request whose members are all plain values.
pub fn ec2_form(model: &Service, operation: &str, input: &Value) -> String {
    let members = model.input(operation).members.iter();
    let pairs = members.filter_map(|(name, member)| {
        Some(format!("&{}={}", member.form_name(name), rest::escape(input.get(name)?)))
    });
    format!("Action={operation}{}", pairs.collect::<String>())
}

pub fn encode_ec2(model: &Service, operation: &str, output: &Value) -> String {
    let content = ec2_content(model, model.output(operation), output);
    format!("<{operation}Response>{content}</{operation}Response>")
}

fn ec2_content(model: &Service, shape: &Shape, value: &Value) -> String {
    let element = |member: Option<&Member>, name: &str, value: &Value| {
        let name = member.map_or(name, |member| member.wire_name(name));
        format!("<{name}>{}</{name}>", ec2_content(model, model.shape(member), value))
    };
    match value {
        Value::Object(members) => members
            .iter()
            .map(|(name, inner)| element(shape.members.get(name), name, inner))
            .collect(),
        Value::Array(items) => {
            items.iter().map(|item| element(shape.member.as_ref(), "member", item)).collect()
        }
        Value::String(text) => escape(text),
        other => other.to_string(),
    }
}

pub fn encode(operation: &str, output: &Value) -> String {
    let result = Map::from_iter([(format!("{operation}Result"), output.clone())]);
    element(&format!("{operation}Response"), &result.into())
}

fn element(name: &str, value: &Value) -> String {
    let content = match value {
        Value::Object(members) => {
            members.iter().map(|(name, member)| element(name, member)).collect()
        }
        Value::Array(items) => items.iter().map(|item| element("member", item)).collect(),
        Value::String(text) => escape(text),
        other => other.to_string(),
    };
    format!("<{name}>{content}</{name}>")
}

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
