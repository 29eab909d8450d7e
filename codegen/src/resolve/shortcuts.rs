//! Resolves what spares a read: surveys, and lists that start empty.

use super::{Resolver, paths};
use crate::syntax::Block;
use ferrule_api::{
    descriptor::{Read, Survey, Type},
    path,
};

impl Resolver<'_, '_> {
    pub(super) fn resolve_shortcuts(&mut self) {
        let yields = std::mem::take(&mut self.yields);
        // A read that failed to resolve has been reported.
        if yields.len() != self.kind.reads.len() {
            return;
        }
        for (index, (block, yielded)) in yields.iter().enumerate() {
            if block.is_on("starts_empty") {
                self.kind.reads[index].starts_empty = self.sole_list(index, block, yielded);
            }
            let surveys = block.blocks("survey").map(|block| self.survey(block, yielded));
            let surveys = surveys.collect::<Option<Vec<_>>>().unwrap_or_default();
            if let Some(first) = block.blocks("survey").next().filter(|_| !surveys.is_empty()) {
                self.check_coverage(first, &surveys, yielded);
            }
            let read = &mut self.kind.reads[index];
            (read.implied, read.confirms) = (block.is_on("implied"), block.is_on("confirms"));
            if read.confirms && (index == 0 || surveys.is_empty()) {
                let help = "`confirms` is for a later read with a `survey`";
                self.errors.error(block.site(), "nothing would stand in for this read", help);
            }
            read.surveys = surveys;
        }
        self.resolve_tagging_type();
        self.check_surveyable();
    }

    fn sole_list(&self, index: usize, block: &Block, yielded: &Type) -> Option<String> {
        let name = match (&*self.kind.reads[index].into, yielded.fields()) {
            ("", [only]) if only.ty.is_list() => &only.name,
            (into, _) if yielded.is_list() => into,
            _ => "",
        };
        if index == 0 || self.kind.spec.field(name).is_none_or(|field| !field.ty.is_list()) {
            let help = "`starts_empty` is for a later read that yields one list of the spec";
            self.errors.error(block.site(), "this read cannot start empty", help);
            return None;
        }
        Some(name.to_owned())
    }

    fn survey(&mut self, block: &Block, yielded: &Type) -> Option<Survey> {
        let (listing, item) = self.listing(block)?;
        let listing = Box::new(listing);
        if let Some(from) = block.text("from") {
            let (from, entries) = paths::find(&item, &from, self.errors)?;
            let member = |key| paths::resolve(entries, &block.text(key)?, self.errors);
            let Some(pluck) = member("pluck") else {
                self.errors.error(block.site(), "this keeps no member of an entry", "add `pluck`");
                return None;
            };
            return Some(Survey::Within { listing, from, pluck, key: member("key") });
        }
        let lacks = paths::resolve_all(&item, &block.texts("lacks"), self.errors);
        let names = yielded.element().fields().iter().map(|field| field.name.clone());
        let members = names.filter(|name| item.field(name).is_some() && !lacks.contains(name));
        Some(Survey::List { listing, members: members.collect() })
    }

    fn check_coverage(&self, block: &Block, surveys: &[Survey], yielded: &Type) {
        let compared = self.kind.spec.descendants();
        let is_compared = |member: &str| {
            let mut sources = compared.iter().filter_map(|(_, field)| field.read.as_ref());
            sources.any(|source| path::is_within(source, member))
        };
        for field in yielded.element().fields().iter().filter(|field| is_compared(&field.name)) {
            let lacks_it = |survey: &Survey| matches!(survey, Survey::List { members, .. } if !members.contains(&field.name));
            if surveys.iter().all(lacks_it) {
                let (operation, member) = (&block.label.value, &field.member);
                let message = format!("without {member}, {operation} would hide drift");
                self.errors.error(block.site(), message, "remove the survey");
            }
        }
    }

    fn resolve_tagging_type(&mut self) {
        let Some(name) = self.block.text("tagging_type") else {
            return;
        };
        let has_one_read = self.tag_blocks("read").len() == 1 && self.kind.identity.arn.is_some();
        match self.kind.reads.last_mut().filter(|_| has_one_read) {
            Some(read) => read.surveys = vec![Survey::Tags(name.value)],
            None => self.errors.error(
                &name.site,
                "there is no read for this to survey",
                "it needs one read in `tags`, and an `arn` in `identity`",
            ),
        }
    }

    /// A survey stands for a whole poll only if that is the same plain reads every time.
    fn check_surveyable(&self) {
        let kind = &self.kind;
        let is_plain = |read: &Read| {
            read.implied
                || read.when.is_empty() && read.for_secret.is_none() && read.for_fields.is_empty()
        };
        let is_fit = kind.reads.iter().all(is_plain) && kind.connection.call.is_none();
        if !is_fit && kind.surveys().next().is_some() {
            let help = "the kind must have no connection `call`, and no read with `when`, `for_secret` or `for_fields` that is not `implied`";
            self.errors.error(self.block.site(), format!("{} cannot be surveyed", kind.name), help);
        }
    }
}
