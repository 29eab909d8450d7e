//! Accepts what AWS makes of a document, where no rule of comparison foresees it.
//!
//! A write leaves a mark with digests of what it sent and of what AWS showed before. If AWS then shows a
//! third text, that is its spelling, until the spec or AWS's value changes.

use super::{
    compare,
    diff::{Position, Walk},
};
use ferrule_api::descriptor::{Compare, Field};
use serde_json::Value;

const SENT: char = '>';
const ACCEPTED: char = '=';

/// Such a mark must be on record before its write, since the reply may be lost.
pub fn is_for_a_write(mark: &str) -> bool {
    mark.starts_with(SENT)
}

fn is_document(field: &Field) -> bool {
    matches!(field.compare, Compare::Json | Compare::Policy | Compare::Yaml)
}

impl Walk<'_> {
    fn digest_of(&self, field: &Field, at: &Position, value: Option<&Value>) -> String {
        let value = value.map(|value| compare::canonical(field, value));
        self.digester.digest(&at.path, &value.unwrap_or_default())
    }

    /// What AWS showed before `desired` was first sent.
    fn shown_before(&self, at: &Position, desired: &str) -> Option<&str> {
        self.before.get(&at.path)?.strip_prefix(SENT)?.strip_prefix(desired)
    }

    /// The mark to keep, if `observed` is AWS's spelling of `desired`.
    pub(super) fn accepted_spelling(
        &self,
        field: &Field,
        at: &Position,
        desired: &Value,
        observed: Option<&Value>,
    ) -> Option<String> {
        // An empty document is no spelling of another.
        let shown = observed.filter(|shown| !compare::same(field, shown, None))?;
        let marked = self.before.get(&at.path).filter(|_| is_document(field))?;
        let [desired, shown] = [desired, shown].map(|value| self.digest_of(field, at, Some(value)));
        let mark = format!("{ACCEPTED}{desired}{shown}");
        // Long after the write, a new value is more likely another writer's.
        let is_result = self.desired.follows_a_write
            && self.shown_before(at, &desired).is_some_and(|before| before != shown);
        (is_result || *marked == mark).then_some(mark)
    }

    /// The mark for a write of `desired` over `observed`.
    pub(super) fn spelling_to_await(
        &self,
        field: &Field,
        at: &Position,
        desired: &Value,
        observed: Option<&Value>,
    ) -> Option<String> {
        if !is_document(field) || compare::same(field, desired, None) {
            return None;
        }
        let desired = self.digest_of(field, at, Some(desired));
        let before = self.shown_before(at, &desired).map(String::from);
        let before = before.unwrap_or_else(|| self.digest_of(field, at, observed));
        Some(format!("{SENT}{desired}{before}"))
    }
}
