//! The query protocol of IAM and STS: a form in, and XML out.

use serde_json::{Map, Value, json};

use crate::model::{Kind, Service, Shape};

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
            let member = |(name, value): (String, Value)| {
                let value = typed(model, model.shape(shape.members.get(&name)), value);
                (name, value)
            };
            members.into_iter().map(member).collect()
        }
        (Kind::List, Value::String(text)) if text.is_empty() => json!([]),
        (Kind::List, list) if list["member"].is_object() => {
            let items = (1..).map_while(|number: usize| list["member"].get(number.to_string()));
            items
                .map(|item| typed(model, model.shape(shape.member.as_ref()), item.clone()))
                .collect()
        }
        (Kind::Integer | Kind::Boolean, Value::String(text)) => text.parse().unwrap_or(text.into()),
        (_, other) => other,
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
