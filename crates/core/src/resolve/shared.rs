//! Checks `sharedLists`.

use crate::catalog;
use ferrule_api::{
    descriptor::{Kind, Mutability},
    path::FieldPath,
};

/// The lists' paths in field names.
pub fn paths(kind: &Kind, written: &[String]) -> Result<Vec<FieldPath>, String> {
    let check = |(index, written): (usize, &String)| {
        catalog::field_path(&kind.spec, written)
            .and_then(|at| match obstacle(kind, &at) {
                Some(why) => Err(format!("{written:?} {why}")),
                None => Ok(at.into()),
            })
            .map_err(|cause| format!("spec.sharedLists[{index}]: {cause}"))
    };
    written.iter().enumerate().map(check).collect()
}

fn obstacle(kind: &Kind, at: &str) -> Option<&'static str> {
    let Some((field, item)) = kind.spec.field(at).and_then(|field| Some((field, field.ty.item()?)))
    else {
        return Some("is no list or map");
    };
    let is_by_item = kind.updates.iter().any(|update| update.each.as_deref() == Some(at));
    if kind.spec.enclosing_collection(at).is_some() {
        Some("is inside an item, which is always written whole")
    } else if field.mutability != Mutability::Updatable {
        Some("cannot be changed, so nobody else writes it")
    } else if item.is_object() && field.ty.is_list() && field.key.is_empty() {
        Some("has items without a key, so others' cannot be told from the declared ones")
    } else if field.read.is_none() || field.holds_secret() && !is_by_item {
        Some("is written whole, and AWS does not return all that others put there")
    } else {
        None
    }
}
