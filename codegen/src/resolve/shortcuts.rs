//! Resolves what spares a read: surveys, and lists that start empty.

use super::Resolver;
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
            if let Some(block) = block.block("survey") {
                self.kind.reads[index].survey = self.survey(block, yielded);
            }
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
        let yielded = yielded.element();
        let compared = self.kind.spec.descendants();
        let is_compared = |member: &str| {
            let mut sources = compared.iter().filter_map(|(_, field)| field.read.as_ref());
            sources.any(|source| path::is_within(source, member))
        };
        let mut members = Vec::new();
        for field in yielded.fields() {
            let (operation, member) = (&listing.call.operation, &field.member);
            if item.field(&field.name).is_some() {
                members.push(field.name.clone());
            } else if is_compared(&field.name) {
                let message = format!("without {member}, {operation} would hide drift");
                self.errors.error(block.site(), message, "remove the survey");
            }
        }
        Some(Survey::List { listing: Box::new(listing), members })
    }

    fn resolve_tagging_type(&mut self) {
        let Some(name) = self.block.text("tagging_type") else {
            return;
        };
        let has_one_read = self.tag_blocks("read").len() == 1 && self.kind.identity.arn.is_some();
        match self.kind.reads.last_mut().filter(|_| has_one_read) {
            Some(read) => read.survey = Some(Survey::Tags(name.value)),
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
            read.each.is_none()
                && read.when.is_empty()
                && read.for_secret.is_none()
                && read.for_fields.is_empty()
        };
        let is_fit = kind.reads.iter().all(is_plain) && kind.connection.call.is_none();
        if !is_fit && kind.reads.iter().any(|read| read.survey.is_some()) {
            let help = "the kind must have no connection `call`, and no read with `each`, `when`, `for_secret` or `for_fields`";
            self.errors.error(self.block.site(), format!("{} cannot be surveyed", kind.name), help);
        }
    }
}
