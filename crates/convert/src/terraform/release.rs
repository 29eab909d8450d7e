//! Writes the blocks that make Terraform let go of what has moved.
//!
//! Terraform forgets a block with all its instances, and only once the configuration lacks it. A module that
//! is not the user's own can therefore only be forgotten whole, after which the rest of it is imported again.

use super::source::{is_name, quoted};
use ferrule_core::manifest::names;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Blocks {
    /// The instances of each resource block. `None` is what could not be counted or read.
    pub instances: BTreeMap<String, Vec<Option<String>>>,
    /// The calls of modules whose files the user can edit.
    pub local_modules: BTreeSet<String>,
    /// By the address of an instance.
    pub imports: BTreeMap<String, Import>,
}

/// What Terraform needs to take a resource back.
pub struct Import {
    pub resource_type: String,
    pub id: String,
    /// That of its provider, or empty.
    pub alias: String,
    pub name: String,
}

impl Blocks {
    /// `has_moved` takes a block and one of its instances.
    pub fn release(&self, has_moved: impl Fn(&str, &str) -> bool) -> String {
        let is_whole = |block: &str, instances: &[Option<String>]| {
            instances
                .iter()
                .all(|one| one.as_ref().is_some_and(|address| has_moved(block, address)))
        };
        let staying =
            self.instances.iter().filter(|(block, instances)| !is_whole(block, instances));
        let partial = BTreeSet::from_iter(staying.flat_map(|(block, _)| calls(block)));
        let mut units = BTreeMap::<&str, Vec<_>>::new();
        for (block, instances) in &self.instances {
            let is_indivisible =
                |call: &&str| !partial.contains(call) || !self.local_modules.contains(*call);
            let unit = calls(block).into_iter().find(is_indivisible).unwrap_or(block);
            units.entry(unit).or_default().push((instances, is_whole(block, instances)));
        }
        let (mut sections, mut taken) = (Vec::new(), BTreeSet::new());
        // An address from a state is any text.
        for (unit, blocks) in units.into_iter().filter(|(unit, _)| unit.split('.').all(is_name)) {
            if !blocks.iter().any(|(_, is_whole)| *is_whole) {
                continue;
            }
            let rest = blocks.iter().filter(|(_, is_whole)| !is_whole).flat_map(|(all, _)| *all);
            let imports =
                rest.map(|address| self.imports.get(address.as_ref()?)).collect::<Option<Vec<_>>>();
            let Some(imports) = imports else {
                sections.push(format!("# {unit} has moved in part. It can be released once a state gives the ids of the rest.\n"));
                continue;
            };
            sections.push(format!(
                "removed {{\n  from = {unit}\n  lifecycle {{\n    destroy = false\n  }}\n}}\n"
            ));
            if !imports.is_empty() {
                sections.push(format!("# The rest of {unit} stays in Terraform. `plan -generate-config-out=rest.tf` writes its blocks.\n"));
            }
            sections.extend(imports.into_iter().map(|import| import.block(&mut taken)));
        }
        sections.join("\n")
    }
}

impl Import {
    fn block(&self, taken: &mut BTreeSet<String>) -> String {
        let name =
            names::unique(&format!("kept-{}", self.name), |name| taken.insert(name.to_owned()));
        let provider = if is_name(&self.alias) {
            format!("  provider = aws.{}\n", self.alias)
        } else {
            String::new()
        };
        let (to, id) =
            (format!("{}.{}", self.resource_type, name.replace('-', "_")), quoted(&self.id));
        format!("import {{\n  to = {to}\n  id = {id}\n{provider}}}\n")
    }
}

/// The module calls that a block is in, or is, the outermost first.
fn calls(block: &str) -> Vec<&str> {
    let (mut calls, mut rest) = (Vec::new(), block);
    while let Some(named) = rest.strip_prefix("module.") {
        rest = named.split_once('.').map_or("", |(_, rest)| rest);
        calls.push(block[..block.len() - rest.len()].trim_end_matches('.'));
    }
    calls
}
