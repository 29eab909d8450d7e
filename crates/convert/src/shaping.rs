//! Gives loose values the shape of a spec.

use ferrule_api::{
    descriptor::{Shape, Type},
    path,
};
use serde_json::{Value, json};

/// Tools differ in whether numbers and switches are text. What does not fit is left for validation.
pub fn coerce(ty: &Type, value: Value) -> Value {
    match (&ty.shape, &value) {
        (Shape::String, Value::Bool(on)) => {
            let word = if *on { "ENABLED" } else { "DISABLED" };
            if ty.values.iter().any(|known| known == word) {
                word.into()
            } else {
                on.to_string().into()
            }
        }
        (Shape::String, Value::Number(number)) => number.to_string().into(),
        (Shape::Integer | Shape::Number, Value::String(text)) => {
            text.parse().ok().filter(Value::is_number).unwrap_or(value)
        }
        (Shape::Integer, Value::Number(number)) => number
            .as_f64()
            .filter(|float| number.is_f64() && float.fract() == 0.0)
            .map_or(value, |float| (float as i64).into()),
        (Shape::Boolean, Value::String(text)) => {
            text.to_lowercase().parse::<bool>().map_or(value, Value::from)
        }
        _ => value,
    }
}

/// Objects are joined, lists are appended, and else the new value wins.
pub fn merge(old: &mut Value, new: Value) {
    match (old, new) {
        (_, Value::Null) => {}
        (Value::Object(old), Value::Object(new)) => new
            .into_iter()
            .for_each(|(name, member)| merge(old.entry(name).or_insert(Value::Null), member)),
        (Value::Array(old), Value::Array(new)) => old.extend(new),
        // A collection that is not known whole must not pass for a smaller one.
        (Value::String(_), Value::Array(_) | Value::Object(_)) => {}
        (old, new) => *old = new,
    }
}

/// The object of type `ty` that has just this value. A list on the way gets one item.
pub fn nest(ty: &Type, at: &str, value: Value) -> Value {
    let Some((name, rest)) = at.split_once('.') else {
        return json!({at: value});
    };
    let Some(field) = ty.field(name) else { return Value::Null };
    let inside = nest(&field.ty, rest, value);
    json!({name: if field.ty.is_list() { json!([inside]) } else { inside }})
}

pub fn parsed(source: Value) -> Value {
    source
        .as_str()
        .and_then(|text| text.parse::<Value>().ok())
        .filter(Value::is_object)
        .unwrap_or(source)
}

pub fn enable(written: &mut Value, parent: &str, name: &str) {
    let owner = path::segments(parent).try_fold(written, |value, segment| value.get_mut(segment));
    let owner =
        owner.and_then(|owner| if owner.is_array() { owner.get_mut(0) } else { Some(owner) });
    if let Some(owner) = owner.filter(|owner| owner.get(name).is_some()) {
        owner["enabled"] = true.into();
    }
}

/// A list's items with their paths. Any other value is a list of one.
pub fn positioned(source: Value, from: &[String]) -> Vec<(Vec<String>, Value)> {
    match source {
        Value::Array(items) => items
            .into_iter()
            .enumerate()
            .map(|(index, item)| ([from, &[index.to_string()]].concat(), item))
            .collect(),
        one => vec![(from.to_vec(), one)],
    }
}

/// A map as a list of `item`, where that is a name and a value.
pub fn as_entries(item: &Type, source: &Value) -> Option<Value> {
    let entries = source.as_object().filter(|entries| !entries.contains_key("value"))?;
    let [key, value] = item.fields() else { return None };
    let is_pair =
        value.name == "value" && [key, value].iter().all(|one| one.ty.shape == Shape::String);
    is_pair.then(|| {
        entries.iter().map(|(name, entry)| json!({&key.name: name, "value": entry})).collect()
    })
}
