//! Finds the members that a model has and an SDK crate lacks, since the two are released apart.

use super::{members_below, sides};
use crate::{model::Model, names};
use anyhow::Result;
use std::{collections::BTreeSet, fs, path::PathBuf};

pub struct Sdk {
    pub version: String,
    /// The unpacked crate.
    pub folder: PathBuf,
}

/// Fetches a crate by name, in this version or else the newest.
pub type SdkSource<'a> = &'a dyn Fn(&str, Option<&str>) -> Result<Sdk>;

impl Sdk {
    pub(super) fn lacks(&self, model: &Model, operations: &BTreeSet<String>) -> BTreeSet<String> {
        let is_lacking = |name: &str| {
            let Some((shape, member)) = name.split_once('.') else { return false };
            let of_operation = operations
                .iter()
                .filter_map(|name| Some((names::snake(name), model.operations.get(name)?)))
                .find_map(|(name, operation)| {
                    let (_, side) = [(&operation.input, "input"), (&operation.output, "output")]
                        .into_iter()
                        .find(|(side, _)| side.as_ref().is_some_and(|side| side.shape == shape))?;
                    Some(format!("src/operation/{name}/_{name}_{side}.rs"))
                });
            let file =
                of_operation.unwrap_or_else(|| format!("src/types/_{}.rs", names::snake(shape)));
            let field = format!("pub {}:", names::identifier(&names::sdk_member(member)));
            !model.shapes[shape].union
                && fs::read_to_string(self.folder.join(file))
                    .is_ok_and(|source| !source.contains(&field))
        };
        members_below(model, sides(model, operations), &is_lacking)
            .into_keys()
            .filter(|name| is_lacking(name))
            .collect()
    }
}
