//! Random resolved specs. Values come from small sets, so that two specs often agree in part.

use ferrule_api::{
    descriptor::{Compare, Edit, Field, Kind, OneWay, Reading, Shape, Type, Update},
    path,
};
use proptest::{collection, option, prelude::*, sample::select};
use serde_json::{Map, Value, json};
use std::collections::BTreeSet;

/// Part of every secret value.
pub const SECRET: &str = "hush";

pub fn values(object: &Type) -> BoxedStrategy<Value> {
    let member = |field: &Field| {
        let (name, value) = (field.name.clone(), value(field, &field.ty));
        let value = if field.required {
            value.prop_map(Some).boxed()
        } else {
            option::weighted(0.7, value).boxed()
        };
        value.prop_map(move |value| Some((name.clone(), value?)))
    };
    let members: Vec<_> = object.fields().iter().map(member).collect();
    let object = object.clone();
    (members, any::<usize>())
        .prop_map(move |(members, pick)| {
            let mut members: Map<_, _> = members.into_iter().flatten().collect();
            for choice in &object.choices {
                let chosen = &choice.fields[pick % choice.fields.len()];
                members.retain(|name, _| name == chosen || !choice.fields.contains(name));
            }
            // Resolving a spec sets these.
            for flag in
                object.fields().iter().filter_map(|field| field.secret.as_ref()?.flag.as_ref())
            {
                members.entry(flag).or_insert(true.into());
            }
            members.into()
        })
        .boxed()
}

/// Drops each setting of something that is off or absent, such as a rotation period without rotation.
pub fn without_contradictions(kind: &Kind, mut spec: Value) -> Value {
    for at in kind.updates.iter().flat_map(|update| &update.covers) {
        let is_open = |update: &Update| {
            update.covers.contains(at)
                && update.when.iter().all(|(switch, value)| {
                    switch == at.as_str() || path::get(&spec, switch) == Some(value)
                })
        };
        if !kind.updates.iter().any(is_open) {
            path::take(&mut spec, at);
        }
    }
    for update in kind.updates.iter().filter(|update| update.on == [Edit::Clear]) {
        if update.covers.iter().all(|at| path::get(&spec, at).is_none()) {
            update.along.iter().for_each(|at| _ = path::take(&mut spec, at));
        }
    }
    // A switch and another field may be the same setting.
    let fields = kind.spec.descendants();
    for switch in kind.spec.fields() {
        let Some(Reading::TrueWhen(states)) = &switch.reading else { continue };
        let is_twin = |one: &Field| one.read == switch.read && one.reading.is_none();
        for (at, _) in fields
            .iter()
            .filter(|(at, one)| is_twin(one) && kind.spec.enclosing_collection(at).is_none())
        {
            match spec[&switch.name] == true {
                true => path::set(&mut spec, at, states[0].as_str().into()),
                false => drop(path::take(&mut spec, &switch.name)),
            }
        }
    }
    spec
}

fn value(field: &Field, ty: &Type) -> BoxedStrategy<Value> {
    let one_of = |values: Vec<Value>| select(values).boxed();
    let numbered = |make: fn(u8) -> Value| one_of((1..=3).map(make).collect());
    match (&ty.shape, &field.one_way) {
        (Shape::Object(_), _) => values(ty),
        (Shape::List(item), _) => {
            let (mut key, most) = (field.key.clone(), ty.max.unwrap_or(3).min(3) as usize);
            // AWS may know an item by this alone, as it does an access policy.
            if key.first().and_then(|first| item.field(first)).is_some_and(|first| first.required) {
                key.truncate(1);
            }
            let unique = move |mut items: Vec<Value>| {
                let mut seen = BTreeSet::new();
                items.retain(|item| seen.insert(identity(&key, item)));
                items.into()
            };
            collection::vec(value(field, item), 1..=most).prop_map(unique).boxed()
        }
        (Shape::Map(item), _) => collection::btree_map("[a-c]", value(field, item), 0..3)
            .prop_map(|entries| json!(entries))
            .boxed(),
        (Shape::Boolean, _) => one_of(vec![true.into(), false.into()]),
        (Shape::Integer | Shape::Number, _) => one_of((0..3).map(Value::from).collect()),
        _ if field.secret.is_some() => numbered(|n| format!("{SECRET}-{n}").into()),
        (_, Some(OneWay::Through(values))) => {
            one_of(values.iter().map(|value| json!(value)).collect())
        }
        (_, Some(_)) => numbered(|n| format!("3.{n}.0").into()),
        _ if !ty.values.is_empty() => one_of(ty.values.iter().map(|value| json!(value)).collect()),
        _ if matches!(field.compare, Compare::Json | Compare::Policy) => numbered(|n| {
            let statements =
                json!([{"Action": ["a", "b"], "Resource": format!("r{n}")}, {"Action": "c"}]);
            json!({"Statement": statements}).to_string().into()
        }),
        _ if field.compare == Compare::Cidr && field.member.contains("Ipv6") => {
            numbered(|n| format!("2001:db8:{n}::/48").into())
        }
        _ if field.compare == Compare::Cidr => numbered(|n| format!("10.{n}.0.0/16").into()),
        _ if field.compare == Compare::Yaml => numbered(|n| json!({"size": n}).to_string().into()),
        // Each field has values of its own, as ids of different types do.
        _ => one_of((1..=3).map(|n| format!("{}{n}", field.name).into()).collect()),
    }
}

/// What tells a list's items apart.
pub fn identity(key: &[String], item: &Value) -> String {
    let text = |value: &Value| match value {
        Value::Array(items) => {
            json!(BTreeSet::from_iter(items.iter().map(Value::to_string))).to_string()
        }
        Value::Object(entries) if entries.is_empty() => String::new(),
        other => other.as_str().map_or(other.to_string(), Into::into),
    };
    match key {
        [] => text(item),
        key => {
            key.iter().filter_map(|at| path::get(item, at)).map(text).collect::<Vec<_>>().join(",")
        }
    }
}

/// The same meaning in another order and format.
pub fn respelled(object: &Type, values: &Value) -> Value {
    let member =
        |field: &Field| Some((field.name.clone(), respell(field, values.get(&field.name)?)));
    object.fields().iter().filter_map(member).collect()
}

fn respell(field: &Field, value: &Value) -> Value {
    match (value, field.compare) {
        (Value::Array(items), compare) => {
            let mut items: Vec<_> = items.iter().map(|item| respell(field, item)).collect();
            if matches!(compare, Compare::Set | Compare::Cidr) || !field.key.is_empty() {
                items.reverse();
            }
            items.into()
        }
        (Value::Object(_), _) if !field.ty.fields().is_empty() => respelled(&field.ty, value),
        (Value::Object(entries), _) => {
            entries.iter().map(|(key, item)| (key, respell(field, item))).collect()
        }
        (Value::String(text), Compare::Yaml) if text != "{}" => {
            text.replace(['{', '}', '"'], "").replace(':', ": ").into()
        }
        (Value::String(text), Compare::Cidr) if field.ty.item().is_none() => {
            text.replace(".0/16", ".9/16").into()
        }
        (Value::String(text), Compare::Caseless) => text.to_uppercase().into(),
        (Value::String(text), Compare::Json | Compare::Policy) if !text.is_empty() => {
            let mut document: Value = serde_json::from_str(text).unwrap();
            if field.compare == Compare::Policy {
                let resource = document["Statement"][0]["Resource"].take();
                document["Statement"] =
                    json!([{"Action": ["c"]}, {"Action": ["b", "a"], "Resource": [resource]}]);
            }
            format!("{document:#}\n").into()
        }
        _ => value.clone(),
    }
}
