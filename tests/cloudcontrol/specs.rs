//! A spec for any kind, from its field table alone.

use ferrule_api::descriptor::{Compare, Field, Mutability, Shape, Type};
use ferrule_core::{Metadata, Object, Registered};
use serde_json::{Map, Value, json};

/// Below this depth, only what is required is set.
const FULL_DEPTH: usize = 3;

pub fn object(registered: &'static Registered, fields: Value) -> Object {
    let metadata = Metadata {
        namespace: "shop".into(),
        name: "orders".into(),
        generation: 1,
        ..Metadata::default()
    };
    let spec = json!({"deletionPolicy": "Delete", "forProvider": fields});
    Object::new(registered, metadata, spec, json!({}))
}

/// Sets every field. Two versions differ in each one that can be updated.
pub fn full(registered: &Registered, version: usize) -> Value {
    let root = &registered.kind.spec;
    members(root, root, version, 0)
}

fn members(root: &Type, object: &Type, version: usize, depth: usize) -> Value {
    let mut all = Map::new();
    for field in object.fields() {
        let choice = object.choices.iter().find(|choice| choice.fields.contains(&field.name));
        let is_chosen = choice.map(|choice| choice.fields[0] == field.name);
        if !field.required && !is_chosen.unwrap_or(depth < FULL_DEPTH) {
            continue;
        }
        let version = if field.mutability == Mutability::Updatable { version } else { 0 };
        match field.secret.as_ref().filter(|secret| !secret.plain) {
            Some(secret) => all.insert(secret.key.clone(), pointers(&field.ty)),
            None => all.insert(field.name.clone(), value(root, field, &field.ty, version, depth)),
        };
    }
    all.into()
}

fn pointers(ty: &Type) -> Value {
    match &ty.shape {
        Shape::List(item) => json!([pointers(item)]),
        Shape::Map(item) => json!({"team": pointers(item)}),
        _ => json!({"name": "login", "key": "word"}),
    }
}

fn value(root: &Type, field: &Field, ty: &Type, version: usize, depth: usize) -> Value {
    let ty = root.unfolded(ty);
    let inner = |item| value(root, field, item, version, depth);
    match &ty.shape {
        Shape::Object(_) | Shape::Like(_) => members(root, ty, version, depth + 1),
        Shape::List(item) => json!([inner(item)]),
        Shape::Map(item) => json!({"team": inner(item)}),
        // It takes a string or a list, and every other such field takes an object too.
        Shape::Json if field.member == "TopicARN" => format!("topic-{version}").into(),
        Shape::Json => json!({"Version": version.to_string()}),
        // AWS would refuse the delete.
        Shape::Boolean => (version == 1 && !field.name.contains("eletionProtection")).into(),
        Shape::Integer | Shape::Number => (version + 1).into(),
        _ if !ty.values.is_empty() => json!(ty.values[version % ty.values.len()]),
        _ if matches!(field.compare, Compare::Json | Compare::Policy) => {
            json!({"Id": version.to_string()}).to_string().into()
        }
        _ if field.compare == Compare::Cidr => format!("10.{version}.0.0/16").into(),
        _ => format!("{}-{version}", field.name.to_lowercase()).into(),
    }
}
