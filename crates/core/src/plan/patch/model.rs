//! Translates between manifests' field names and the resource model that Cloud Control takes and shows.

use crate::{TAG_PREFIX, plan::compare};
use ferrule_api::descriptor::{Field, Kind, Shape, TAGS, Type, cloud_control::TagProperty};
use serde_json::{Value, json};

/// Where an observation keeps a list of tags as AWS has it, since its items may have more than a key and a value.
const TAG_ITEMS: &str = "$tagItems";

fn tag_property(kind: &Kind) -> Option<&TagProperty> {
    kind.cloud_control.as_ref()?.tags.as_ref()
}

/// A resource model in the names of `table`, which is the kind's spec or what it observes. It drops what that lacks.
pub fn decode(kind: &Kind, table: &Type, model: &Value) -> Value {
    let mut values = translate(table, table, model, |field| (&field.member, &field.name));
    if let Some((key, value)) = tag_property(kind).and_then(|tags| tags.pair.as_ref())
        && let Some(items) = values[TAGS].as_array().cloned()
    {
        let text = |item: &Value| item.get(value).map(compare::text).unwrap_or_default();
        values[TAGS] =
            items.iter().filter_map(|item| Some((item[key].as_str()?, text(item)))).collect();
        if tag_property(kind).is_some_and(|tags| !tags.switches.is_empty()) {
            values[TAG_ITEMS] = items.into();
        }
    }
    values
}

/// The value of the spec's field at `at`, as AWS takes it.
pub(super) fn encode(kind: &Kind, at: &str, value: &Value, observed: &Value) -> Value {
    match (kind.spec.field(at), tag_property(kind)) {
        (_, Some(property)) if at == TAGS => encode_tags(property, value, &observed[TAG_ITEMS]),
        (Some(field), _) => {
            translate(&kind.spec, &field.ty, value, |field| (&field.name, &field.member))
        }
        (None, _) => Value::Null,
    }
}

/// Only AWS sets its own tags, and refuses a model that has them.
fn encode_tags(property: &TagProperty, tags: &Value, shown: &Value) -> Value {
    let tags = tags.as_object().into_iter().flatten().filter(|(key, _)| !key.starts_with("aws:"));
    let Some((key_member, value_member)) = &property.pair else {
        return tags.map(|(key, value)| (key, value.clone())).collect();
    };
    let item = |(key, value): (&String, &Value)| {
        let before = shown.as_array().into_iter().flatten().find(|item| item[key_member] == *key);
        let mut item = json!({key_member: key, value_member: value});
        for switch in &property.switches {
            let kept = before.and_then(|item| item.get(switch)).cloned();
            item[switch] = kept.unwrap_or((!key.starts_with(TAG_PREFIX)).into());
        }
        item
    };
    tags.map(item).collect()
}

/// `names` gives a field's key in `value`, and then its key in the result.
fn translate(
    root: &Type,
    ty: &Type,
    value: &Value,
    names: fn(&Field) -> (&String, &String),
) -> Value {
    match (&root.unfolded(ty).shape, value) {
        (Shape::Object(fields), Value::Object(members)) => {
            let member = |field: &Field| {
                let (from, to) = names(field);
                let value = members.get(from).filter(|value| !value.is_null())?;
                Some((to.clone(), translate(root, &field.ty, value, names)))
            };
            fields.iter().filter_map(member).collect()
        }
        (Shape::List(item), Value::Array(items)) => {
            items.iter().map(|value| translate(root, item, value, names)).collect()
        }
        (Shape::Map(item), Value::Object(entries)) => {
            entries.iter().map(|(key, value)| (key, translate(root, item, value, names))).collect()
        }
        _ => value.clone(),
    }
}
