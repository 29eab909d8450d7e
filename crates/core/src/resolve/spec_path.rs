//! Where in a spec a value stands.

use ferrule_api::path;

#[derive(Clone, Default)]
pub(super) struct SpecPath {
    /// As in the manifest, with positions: `targets[0].arn`.
    shown: String,
    /// With keys where items have them, so that it survives reordering: `targets[a].arn`.
    pub keyed: String,
    /// What cannot be applied while this is unknown: the field, or the outermost list around it.
    pub unit: String,
    /// Without items: `targets.arn`.
    pub field: String,
    in_collection: bool,
}

impl SpecPath {
    pub fn member(&self, name: &str) -> Self {
        Self {
            shown: path::join(&self.shown, name),
            keyed: path::join(&self.keyed, name),
            unit: path::join(&self.unit, if self.in_collection { "" } else { name }),
            field: path::join(&self.field, name),
            in_collection: self.in_collection,
        }
    }

    pub fn item(&self, key: impl std::fmt::Display) -> Self {
        Self {
            shown: format!("{}[{key}]", self.shown),
            keyed: format!("{}[{key}]", self.keyed),
            unit: self.unit.clone(),
            field: self.field.clone(),
            in_collection: true,
        }
    }

    /// The same item of `list`, known by its key.
    pub fn with_key(&self, list: &Self, key: &str) -> Self {
        Self { keyed: list.item(key).keyed, ..self.clone() }
    }

    /// The same field under another of its keys.
    pub fn spelled(&self, key: &str) -> Self {
        let respell = |at: &str| path::join(path::split_last(at).0, key);
        Self { shown: respell(&self.shown), keyed: respell(&self.keyed), ..self.clone() }
    }

    pub fn label(&self) -> String {
        format!("spec.forProvider.{}", self.shown)
    }
}
