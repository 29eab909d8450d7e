//! What an object will report once its plan is applied, as far as that can be known.

use crate::registry;
use ferrule_api::{
    descriptor::{Compare, Field, Kind, TAGS},
    path,
};
use ferrule_core::{Identity, Registered, plan::Plan};
use serde_json::{Value, json};

/// The `atProvider` of a resource that is yet to be created.
pub fn of_new(kind: &Kind, named: &Identity, desired: &Value) -> Value {
    let mut shown = json!({});
    for (at, field) in kind.spec.descendants() {
        let value =
            path::get(desired, &at).cloned().or_else(|| named.get(&at).map(|part| json!(part)));
        if let Some((read, value)) = reads_back(kind, &at, field).zip(value) {
            path::set(&mut shown, read, value);
        }
    }
    shown
}

/// Applies the plan to `shown`. Returns whether it changes more than tags.
pub fn update(registered: &Registered, shown: &mut Value, desired: &Value, plan: &Plan) -> bool {
    let kind = &registered.kind;
    let made: Vec<_> = plan
        .changes
        .iter()
        .filter(|change| change.refusal.is_none() && change.field.as_str() != TAGS)
        .collect();
    for change in &made {
        let Some(read) =
            kind.spec.field(&change.field).and_then(|field| reads_back(kind, &change.field, field))
        else {
            continue;
        };
        match path::get(desired, &change.field) {
            Some(value) => path::set(shown, read, value.clone()),
            None => _ = path::take(shown, read),
        }
    }
    // What others follow, such as a latest revision, moves with any update.
    for other in registry::sdk_kinds().filter(|_| !made.is_empty()) {
        for (at, field) in other.kind.spec.descendants() {
            let Some(follows) = &field.follows else { continue };
            let sibling =
                other.kind.spec.field(&path::join(path::split_last(&at).0, &follows.sibling));
            if sibling
                .and_then(|sibling| sibling.reference.as_ref())
                .is_some_and(|to| to.kinds.contains(&registered.id))
            {
                path::take(shown, &follows.path);
            }
        }
    }
    !made.is_empty()
}

/// Where AWS reports a plain value just as it was given.
fn reads_back<'k>(kind: &Kind, at: &str, field: &'k Field) -> Option<&'k String> {
    let is_plain = field.secret.is_none()
        && field.reading.is_none()
        && field.ty.fields().is_empty()
        && kind.spec.enclosing_collection(at).is_none();
    field.read.as_ref().filter(|_| {
        is_plain && matches!(field.compare, Compare::Exact | Compare::Cidr | Compare::Caseless)
    })
}

/// Whether the values have this field, in any item of the lists on the way.
pub fn is_given(values: &Value, at: &str) -> bool {
    match values {
        _ if at.is_empty() => !values.is_null(),
        Value::Array(items) => items.iter().any(|item| is_given(item, at)),
        _ => {
            let (first, rest) = at.split_once('.').unwrap_or((at, ""));
            is_given(&values[first], rest)
        }
    }
}
