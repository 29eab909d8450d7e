//! Applies a `type` block to what the rules have made of a type.

use super::{kind::control, references, secrets::Secrecy};
use crate::{
    diagnostics::{Diagnostics, Text},
    resolve::paths,
    syntax::Block,
};
use ferrule_api::descriptor::{Compare, Kind, cloud_control::Part};
use std::collections::BTreeMap;

pub struct Corrections<'a> {
    pub block: &'a Block,
    pub errors: &'a Diagnostics,
}

impl Corrections<'_> {
    /// A property that a manifest gives, or else one that AWS reports.
    pub fn path(kind: &Kind, written: &Text, errors: &Diagnostics) -> Option<String> {
        super::table::field_path(&kind.spec, &written.value)
            .or_else(|| paths::resolve(&kind.observed, written, errors))
    }

    pub fn fields(&self, kind: &Kind, key: &str) -> Vec<String> {
        paths::resolve_all(&kind.spec, &self.block.texts(key), self.errors)
    }

    pub fn connection(&self, kind: &Kind) -> Option<Vec<String>> {
        let written = self.block.get("connection").map(|_| self.block.texts("connection"))?;
        Some(written.iter().filter_map(|at| Self::path(kind, at, self.errors)).collect())
    }

    pub fn secrets(&self, kind: &Kind) -> BTreeMap<String, Secrecy> {
        let stated = |block: &Block| {
            let secrecy = if block.switch("secret")? { Secrecy::Secret } else { Secrecy::Public };
            Some((Self::path(kind, &block.label, self.errors)?, secrecy))
        };
        self.block.blocks("property").filter_map(stated).collect()
    }

    pub fn properties(&self, kind: &mut Kind, offers: &BTreeMap<&str, &references::Offer>) {
        let errors = self.errors;
        for block in self.block.blocks("property") {
            let Some(at) = Self::path(kind, &block.label, errors) else { continue };
            let Some(field) = kind.spec.field_mut(&at) else { continue };
            let rules =
                [("caseless", Compare::Caseless), ("cidr", Compare::Cidr), ("yaml", Compare::Yaml)];
            let compare =
                block.text("compare").and_then(|name| errors.select(&name, "comparison", &rules));
            field.compare = compare.unwrap_or(field.compare);
            field.shared = block.switch("shared").unwrap_or(field.shared);
            if block.get("key").is_some() {
                field.key = paths::resolve_all(&field.ty, &block.texts("key"), errors);
            }
            let Some(node) = block.get("references") else { continue };
            field.reference = None;
            let target = |written: &Text| {
                let (id, member) = written.value.rsplit_once('.').unwrap_or_default();
                let id =
                    errors.choose(&written.part(id), "reference target", offers.keys().copied())?;
                let path = offers[id].path(member);
                if path.is_none() {
                    errors.error(
                        &written.site,
                        format!("{id} reports no text `{member}`"),
                        "name one that `ferrule explain` shows",
                    );
                }
                Some((id.to_owned(), path?))
            };
            let targets = Vec::from_iter(block.texts("references").iter().filter_map(target));
            if !targets.is_empty() && !references::attach(&mut kind.spec, &at, targets) {
                errors.error(
                    &node.site,
                    "this property cannot be a reference",
                    "it must be a string or a list of strings",
                );
            }
        }
    }

    /// After the rule for parents.
    pub fn parent(&self, kind: &mut Kind) {
        for block in self.block.blocks("property").filter(|block| block.is_on("changes_target")) {
            let at = Self::path(kind, &block.label, self.errors);
            match at.and_then(|at| kind.spec.field_mut(&at)?.reference.as_mut()) {
                Some(reference) => reference.changes_target = true,
                None => self.errors.error(
                    &block.label.site,
                    "this property is no reference",
                    "give it `references`",
                ),
            }
        }
        let setting = self.block.text("setting_of");
        if let Some(written) = setting.clone().or(self.block.text("part_of")) {
            kind.part_of = paths::resolve(&kind.spec, &written, self.errors).map(Into::into);
            kind.is_setting = setting.is_some();
            if kind.parent_reference().is_none() {
                self.errors.error(
                    &written.site,
                    "this property is no reference",
                    "give it `references`",
                );
            }
        }
    }

    pub fn part(&self, kind: &Kind, parent: Option<&Kind>) -> Option<Part> {
        let (block, errors) = (self.block.block("shares")?, self.errors);
        let Some(parent) = parent else {
            errors.error(block.site(), "the type has no parent", "give it `setting_of`");
            return None;
        };
        let (field, ty) = paths::find(&parent.spec, &block.label, errors)?;
        let own = |written: &Text| paths::resolve(&kind.spec, written, errors);
        let item = block.entries("item").iter().filter_map(|(member, node)| {
            paths::resolve(ty, member, errors).zip(own(&node.text()?))
        });
        Some(Part {
            field: field.into(),
            item: item.collect(),
            key: block.text("key").and_then(|key| own(&key)),
        })
    }

    pub fn review(&self, kind: &mut Kind) {
        if let Some(example) = self.block.get("example") {
            crate::resolve::example::check_value(example, &kind.spec, self.errors);
            control(kind).reviewed = true;
        }
    }
}
