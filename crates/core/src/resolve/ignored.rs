//! Checks `ignoreChanges`, and decides which of its paths apply yet.

use crate::{catalog, plan};
use ferrule_api::{descriptor::Kind, path::FieldPath};

/// A field that only a later call can set is ignored once the resource has been complete.
pub fn paths(
    kind: &Kind,
    written: &[String],
    was_complete: bool,
) -> Result<Vec<FieldPath>, String> {
    let mut ignored = Vec::new();
    for (index, path) in written.iter().enumerate() {
        let path = (catalog::field_path(&kind.spec, path))
            .and_then(|path| if path.is_empty() { Err("it is empty".into()) } else { Ok(path) })
            .map_err(|cause| format!("spec.ignoreChanges[{index}]: {cause}"))?;
        if let Some(resent) = plan::patch::resent_within(kind, &path) {
            return Err(format!(
                "spec.ignoreChanges[{index}]: {resent} cannot be ignored. AWS does not show it, so every update has to send it again, which would undo another writer's change"
            ));
        }
        if was_complete || plan::is_created(kind, &path) {
            ignored.push(path.into());
        }
    }
    Ok(ignored)
}
