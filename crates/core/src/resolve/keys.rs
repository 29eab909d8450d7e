//! Checks what a CRD cannot: which keys exclude each other in a list, and the keys of a recursive type.

use crate::unknown_name;
use ferrule_api::{
    descriptor::{Shape, Type},
    path,
};
use serde_json::Value;

pub fn check_keys(spec: &Type, for_provider: &Value) -> Result<(), String> {
    check(spec, spec, for_provider, "", false)
}

/// Where a type repeats, only plain values are taken, and no references.
fn check(root: &Type, ty: &Type, value: &Value, at: &str, is_plain: bool) -> Result<(), String> {
    let is_plain = is_plain || matches!(ty.shape, Shape::Like(_));
    let place = |problem: String| if at.is_empty() { problem } else { format!("{at}: {problem}") };
    match (&root.unfolded(ty).shape, value) {
        (Shape::List(item), Value::Array(items)) => {
            items.iter().try_for_each(|value| check(root, item, value, at, is_plain))
        }
        (Shape::Map(item), Value::Object(entries)) => {
            entries.values().try_for_each(|value| check(root, item, value, at, is_plain))
        }
        (Shape::Object(fields), Value::Object(members)) => {
            let mut known = Vec::new();
            for field in fields {
                let mut keys = field.spellings();
                keys.retain(|key| !is_plain || *key == field.name);
                if keys.iter().filter(|key| members.contains_key(**key)).count() > 1 {
                    return Err(place(format!("set at most one of {}", keys.join(", "))));
                }
                known.extend(keys);
                if let Some(member) = members.get(&field.name) {
                    check(root, &field.ty, member, &path::join(at, &field.name), is_plain)?;
                }
            }
            let unknown = members.keys().find(|key| !known.contains(&key.as_str()));
            unknown.map_or(Ok(()), |key| Err(place(unknown_name("field", key, known))))
        }
        _ => Ok(()),
    }
}
