//! Applies a patch as AWS does: to a read of the resource, which lacks the write-only values.

use serde_json::Value;

use super::schema::{Schema, invalid, remove, select};
use crate::error::AwsError;
use crate::json::{items, text};

fn is_within(pointer: &str, outer: &str) -> bool {
    pointer.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// The model that the handler gets. A write-only value that the patch has not added again is lost.
pub fn apply(schema: &Schema, stored: &Value, document: &str) -> Result<Value, AwsError> {
    let operations: Value =
        document.parse().map_err(|_| invalid("The patch document is not JSON"))?;
    let [read_only, write_only, create_only] =
        ["readOnlyProperties", "writeOnlyProperties", "createOnlyProperties"]
            .map(|list| schema.pointers(list));
    let not_updatable = |at: &str| {
        let message = format!(
            "Invalid patch update: createOnlyProperties [/properties{at}] cannot be updated"
        );
        AwsError::new(400, "NotUpdatableException", message)
    };
    for operation in items(&operations) {
        let path = text(&operation["path"]);
        if let Some(at) = read_only.iter().find(|at| is_within(path, at)) {
            return Err(invalid(format!(
                "Invalid patch update: readOnlyProperties [/properties{at}] cannot be updated"
            )));
        }
        if let Some(at) = create_only.iter().find(|at| is_within(path, at)) {
            return Err(not_updatable(at));
        }
        if write_only.iter().any(|at| is_within(path, at)) && operation["op"] != "add" {
            return Err(invalid(format!(
                "Invalid patch update: writeOnlyProperties [{path}] can only be updated using 'add'"
            )));
        }
    }
    let patch: json_patch::Patch =
        serde_json::from_value(operations).map_err(|error| invalid(error.to_string()))?;
    let (read, mut model) = (schema.shown(stored), schema.shown(stored));
    json_patch::patch(&mut model, &patch)
        .map_err(|error| invalid(format!("Invalid patch update: {error}")))?;
    let sorted = |model: &Value, at| {
        let mut values =
            Vec::from_iter(select(&schema.shown(model), at).into_iter().map(Value::to_string));
        values.sort();
        values
    };
    for at in &create_only {
        let is_hidden = write_only.iter().any(|hidden| is_within(at, hidden));
        if is_hidden && !select(&model, at).is_empty() || sorted(&model, at) != sorted(&read, at) {
            return Err(not_updatable(at));
        }
    }
    // The resource keeps what it was created with.
    for at in &create_only {
        if let Some(value) = stored.pointer(at) {
            *at.split('/').skip(1).fold(&mut model, |object, name| &mut object[name]) =
                value.clone();
        }
    }
    let mut written = model.clone();
    let is_required = |at: &&&str| items(&schema.0["required"]).iter().any(|name| *name == at[1..]);
    read_only.iter().filter(|at| !is_required(at)).for_each(|at| remove(&mut written, at));
    schema.check(&schema.0, &written, "").map(|()| model)
}
