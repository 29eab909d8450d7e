//! The query protocol of IAM, RDS, SNS and STS, and EC2's dialect of it: a form in, and XML out.

use serde_json::{Value, json};

use crate::model::{Kind, Service, Shape};
use crate::{rest, xml};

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
        (Kind::List, list) if numbered(model, shape, &list).get("1").is_some() => {
            let list = numbered(model, shape, &list);
            let items = (1..).map_while(|number: usize| list.get(number.to_string()));
            items
                .map(|item| typed(model, model.shape(shape.member.as_ref()), item.clone()))
                .collect()
        }
        (Kind::Map, Value::String(text)) if text.is_empty() => json!({}),
        (Kind::Map, map) if map["entry"].get("1").is_some() => {
            let (key, value) = shape.entry_names();
            let inner = model.shape(shape.value.as_ref());
            let entries = (1..).map_while(|number: usize| map["entry"].get(number.to_string()));
            entries
                .map(|entry| {
                    let name = entry[key].as_str().unwrap_or_default();
                    (name.to_owned(), typed(model, inner, entry[value].clone()))
                })
                .collect()
        }
        (Kind::Integer | Kind::Double | Kind::Boolean, Value::String(text)) => {
            text.parse().unwrap_or(text.into())
        }
        (_, other) => other,
    }
}

fn numbered<'a>(model: &Service, shape: &Shape, list: &'a Value) -> &'a Value {
    if model.is_ec2() { list } else { &list[shape.item_name()] }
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

pub fn encode(model: &Service, operation: &str, output: &Value) -> String {
    let mut content = xml::content(model, model.output(operation), output);
    if !model.is_ec2() {
        content = xml::element(&format!("{operation}Result"), &content);
    }
    xml::element(&format!("{operation}Response"), &content)
}
