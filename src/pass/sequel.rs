//! Lets a pass go on from a create to Ready without storing each step.
//!
//! That is done only while a crash would lose nothing: the intent is on record, and the resource
//! can be found by its name and recognised by its tags.

use super::{
    Pass,
    events::Severity,
    halt::{Flow, Retry},
};
use crate::plan::{self, Step};
use ferrule_api::{
    descriptor::{Read, TAGS},
    envelope::Spec,
};

impl Pass<'_> {
    pub(super) async fn manage_with_sequels(&mut self, spec: &Spec) -> Flow {
        loop {
            match (self.manage(spec).await, self.sequel.take()) {
                (Err(halt), Some(parts)) if halt.retry == Retry::Now => {
                    self.event(Severity::Normal, halt.reason, &halt.message).await;
                    // Its first write must fail if the object has changed, as that of a new pass would.
                    (self.has_written, self.is_confirmed) = (false, false);
                    self.notes.clear();
                    self.known_parts = parts;
                    self.sequels += 1;
                }
                (outcome, _) => return outcome,
            }
        }
    }

    /// After a create that had no earlier attempt.
    pub(super) fn go_on_after_create(&mut self) {
        let kind = self.kind;
        if kind.identity.assigned.is_none() && kind.tagged && plan::is_created(kind, TAGS) {
            let empty = |(index, read): (usize, &Read)| Some((index, read.empty_part()?));
            self.sequel = Some(kind.reads.iter().enumerate().filter_map(empty).collect());
        }
    }

    /// When the steps only fill lists that start empty, only those are read again.
    pub(super) fn go_on_after_filling(&mut self, steps: &[Step<'_>]) {
        let read_of = |step: &Step| {
            let list = step.update?.each.as_ref()?;
            self.kind.reads.iter().position(|read| read.starts_empty.as_ref() == Some(list))
        };
        let filled: Option<Vec<_>> = steps.iter().map(read_of).collect();
        if let Some(filled) = filled.filter(|_| self.sequels == 1) {
            let mut parts = std::mem::take(&mut self.seen_parts);
            parts.retain(|index, _| !filled.contains(index));
            self.sequel = Some(parts);
        }
    }
}
