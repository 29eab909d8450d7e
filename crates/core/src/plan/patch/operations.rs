//! Builds the JSON patch that Cloud Control applies to a fresh read of the resource.
//!
//! That read lacks the write-only values, so every patch adds them again. One that is also create-only
//! is refused even unchanged, and so is a parent that would carry it along.

use super::{drift::is_write_only, model};
use ferrule_api::{
    descriptor::{Field, Kind, Mutability, Shape, Type},
    path::{self, FieldPath},
};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// The new value of each field. `None` removes it.
pub(super) type Edits = BTreeMap<FieldPath, Option<Value>>;

/// `declared` has the write-only values. `observed` is the read.
pub(super) fn patch(kind: &Kind, edits: &Edits, declared: &Value, observed: &Value) -> Value {
    let resent = resent_fields(kind).into_iter().filter_map(|at| {
        let value = path::get(declared, &at)?;
        let field = kind.spec.field(&at)?;
        let has_any = is_write_only(field) || has_write_only(&field.ty, value);
        has_any.then(|| (at, Some(value.clone())))
    });
    let mut all = Edits::from_iter(resent);
    all.extend(edits.clone());
    let (mut additions, mut removals) = (BTreeMap::new(), Vec::new());
    for (at, value) in all {
        let Some(value) = value else {
            removals.push(json!({"op": "remove", "path": pointer(kind, &at)}));
            continue;
        };
        // A member can only be added to an object that is there.
        let mut parents = at.match_indices('.').map(|(end, _)| &at[..end]);
        match parents.find(|parent| !path::get(observed, parent).is_some_and(Value::is_object)) {
            Some(parent) => {
                let whole = path::get(declared, parent).cloned().unwrap_or_default();
                let whole = additions.entry(parent.to_owned()).or_insert(whole);
                path::set(whole, &at[parent.len() + 1..], value);
            }
            None => _ = additions.insert(at.to_string(), value),
        }
    }
    let add = |(at, value): (String, Value)| {
        let ty = &kind.spec.field(&at).expect("an edit is of a field").ty;
        let value = model::encode(kind, &at, &sendable(ty, value, false), observed);
        json!({"op": "add", "path": pointer(kind, &at), "value": value})
    };
    removals.into_iter().chain(additions.into_iter().map(add)).collect()
}

/// The write-only fields that can be updated, and the collections that have such a member.
pub(super) fn resent_fields(kind: &Kind) -> Vec<FieldPath> {
    fn collect(object: &Type, at: &FieldPath, found: &mut Vec<FieldPath>) {
        for field in object.fields() {
            match field.ty.is_object() {
                true => collect(&field.ty, &at.member(&field.name), found),
                false => found.extend(is_resent(field).then(|| at.member(&field.name))),
            }
        }
    }
    let mut found = Vec::new();
    collect(&kind.spec, &FieldPath::default(), &mut found);
    found
}

fn is_resent(field: &Field) -> bool {
    field.mutability == Mutability::Updatable
        && (is_write_only(field) || field.ty.fields().iter().any(is_resent))
}

/// Whether the value, or an item of it, gives a write-only member that can be updated.
pub(super) fn has_write_only(ty: &Type, value: &Value) -> bool {
    match (&ty.shape, value) {
        (Shape::Object(fields), _) => fields.iter().filter(|field| is_resent(field)).any(|field| {
            let given = value.get(&field.name);
            given.is_some_and(|given| is_write_only(field) || has_write_only(&field.ty, given))
        }),
        (Shape::List(item), Value::Array(items)) => {
            items.iter().any(|one| has_write_only(item, one))
        }
        (Shape::Map(item), Value::Object(all)) => all.values().any(|one| has_write_only(item, one)),
        _ => false,
    }
}

/// Whether a patch without the spec's values could drop one that the read lacks.
pub(super) fn may_drop_values(kind: &Kind, observed: &Value) -> bool {
    resent_fields(kind).iter().any(|at| {
        let is_hidden = kind.spec.field(at).is_some_and(is_write_only);
        let around = if is_hidden { path::split_last(at).0 } else { at };
        // An object that has nothing else is not shown either.
        kind.spec.field(around).is_none_or(is_write_only) || path::get(observed, around).is_some()
    })
}

/// Without what is create-only. An item goes whole, so it keeps those members that AWS shows.
fn sendable(ty: &Type, mut value: Value, is_item: bool) -> Value {
    match (&ty.shape, &mut value) {
        (Shape::Object(fields), Value::Object(members)) => {
            for field in fields {
                let is_barred =
                    field.mutability != Mutability::Updatable && (!is_item || is_write_only(field));
                if let Some(member) = members.remove(&field.name).filter(|_| !is_barred) {
                    members.insert(field.name.clone(), sendable(&field.ty, member, is_item));
                }
            }
        }
        (Shape::List(item), Value::Array(items)) => {
            items.iter_mut().for_each(|one| *one = sendable(item, one.take(), true))
        }
        (Shape::Map(item), Value::Object(entries)) => {
            entries.values_mut().for_each(|one| *one = sendable(item, one.take(), true))
        }
        _ => {}
    }
    value
}

fn pointer(kind: &Kind, at: &str) -> String {
    let ends = at.match_indices('.').map(|(end, _)| end).chain([at.len()]);
    let members = ends.filter_map(|end| kind.spec.field(&at[..end]));
    members
        .map(|field| format!("/{}", field.member.replace('~', "~0").replace('/', "~1")))
        .collect()
}
