//! Lets a reconcile go on from a create to Ready without storing each step.
//!
//! That is done only while a crash would lose nothing: the intent is on record, and the resource
//! can be found by its name and recognised by its tags.

use super::{Environment, Reconcile};
use crate::{
    Outcome, Progress,
    lifecycle::Event,
    plan::{self, Step},
};
use ferrule_api::{
    descriptor::{Read, TAGS},
    envelope::Spec,
};

impl<E: Environment> Reconcile<'_, E> {
    /// The reconcile of an object that is not being deleted.
    pub async fn manage(&mut self, spec: &Spec) -> Outcome {
        loop {
            match (self.manage_once(spec).await, self.continuation.take()) {
                (Ok(Progress::Step(reason, message)), Some(parts)) => {
                    self.env.announce(Event::normal(reason, message)).await;
                    self.env.begin_anew();
                    self.state.notes.clear();
                    (self.known_parts, self.is_confirmed) = (parts, false);
                    self.continuations += 1;
                }
                (outcome, _) => return outcome,
            }
        }
    }

    /// After a create that had no earlier attempt.
    pub(super) fn go_on_after_create(&mut self) {
        let kind = self.state.kind;
        if kind.identity.assigned.is_none() && kind.tagged && plan::is_created(kind, TAGS) {
            let empty = |(index, read): (usize, &Read)| Some((index, read.empty_part()?));
            self.continuation = Some(kind.reads.iter().enumerate().filter_map(empty).collect());
        }
    }

    /// When the steps only fill lists that start empty, only those are read again.
    pub(super) fn go_on_after_filling(&mut self, steps: &[Step<'_>]) {
        let read_of = |step: &Step| {
            let list = step.update?.each.as_deref()?;
            self.state.kind.reads.iter().position(|read| read.starts_empty.as_deref() == Some(list))
        };
        let filled: Option<Vec<_>> = steps.iter().map(read_of).collect();
        if let Some(filled) = filled.filter(|_| self.continuations == 1) {
            let mut parts = std::mem::take(&mut self.seen_parts);
            parts.retain(|index, _| !filled.contains(index));
            self.continuation = Some(parts);
        }
    }
}
