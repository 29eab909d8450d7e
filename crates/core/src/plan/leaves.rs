//! Compares a field that has no parts: with what AWS shows, or else with a digest of what was sent.

use super::{
    UNKNOWN, compare,
    diff::{Position, Sendable, Walk},
};
use ferrule_api::{
    descriptor::{Edit, Field, Mutability, OneWay},
    path,
};
use serde_json::Value;
use std::cmp::Ordering;

impl Walk<'_> {
    pub(super) fn readable(
        &mut self,
        field: &Field,
        at: &Position,
        desired: &Value,
        observed: Option<&Value>,
    ) -> Sendable {
        if compare::same(field, desired, observed) {
            self.remember(
                at,
                &field.one_way.as_ref().map(|_| compare::text(desired)).unwrap_or_default(),
            );
            return Sendable::both(desired);
        }
        if let Some(mark) = self.accepted_spelling(field, at, desired, observed) {
            self.remember(at, &mark);
            self.found.respelled.push(at.path.clone());
            return Sendable::both(desired);
        }
        let reached = self.before.get(&at.path).cloned().unwrap_or_default();
        self.remember(at, &reached);
        let is_below = |other: &Value| {
            field
                .one_way
                .as_ref()
                .is_some_and(|way| compare::order(way, desired, other) == Some(Ordering::Less))
        };
        let Some(ahead) = observed.filter(|observed| is_below(observed)) else {
            let mark =
                self.spelling_to_await(field, at, desired, observed).filter(|_| !at.clearing);
            let edit = if at.clearing { Edit::Clear } else { Edit::Set };
            let change = self.change(field, at, edit, Some(desired), observed);
            change.marks.extend(mark.map(|mark| (at.path.clone(), Some(mark))));
            return Sendable::both(desired);
        };
        if field.one_way == Some(OneWay::AtLeast) && !is_below(&reached.into()) {
            self.remember(at, &compare::text(desired));
        } else {
            let refusal = format!(
                "AWS cannot take it back from {} to {}",
                compare::text(ahead),
                compare::text(desired)
            );
            self.change(field, at, Edit::Set, Some(desired), observed).refusal = Some(refusal);
        }
        Sendable::both(ahead)
    }

    /// A value that AWS returns never, or only sometimes.
    pub(super) fn write_only(
        &mut self,
        field: &Field,
        at: &Position,
        desired: &Value,
        observed: Option<&Value>,
    ) -> Sendable {
        let digest = self.digester.digest(&at.path, &compare::canonical(field, desired));
        let sent = self
            .before
            .get(&at.path)
            .map(String::as_str)
            .filter(|sent| self.digester.can_compare(sent));
        let is_rotated = self.rotated.is_some() && field.secret.is_some();
        self.found.is_rotated |= is_rotated;
        // A value that an edit has added, or whose write is in doubt, is still to be sent.
        let is_open =
            self.before.get(&at.path).map_or(!self.before.is_empty(), |mark| mark == UNKNOWN);
        let is_applied = match (observed, sent) {
            (Some(_), _) => compare::same(field, desired, observed),
            // Nothing could send it again, so it is taken on trust.
            (None, None) if self.exists && field.mutability == Mutability::Immutable => true,
            // Until its Secret changes, AWS's value is the newer one.
            (None, None) if is_rotated => !is_open,
            (None, sent) => sent == Some(&digest),
        };
        let may_be_rotated = field.secret.is_some() && !self.kind.rotated.is_empty();
        if is_applied {
            self.remember(at, &digest);
            if may_be_rotated {
                self.remember_members(at, desired);
            }
            return Sendable::both(desired);
        }
        let current = self.rotated.and_then(|view| path::get(view, &at.field));
        let amendment = may_be_rotated.then(|| self.amend(at, desired, current));
        if may_be_rotated {
            self.remember_as_before(at);
        }
        self.remember(at, sent.unwrap_or(UNKNOWN));
        let mark = (!at.clearing).then_some(digest);
        let change = self.change(field, at, Edit::Set, Some(desired), observed);
        change.is_visible = observed.is_some();
        change.marks.insert(at.path.clone(), mark);
        match amendment {
            Some(Ok(amendment)) => {
                change.marks.extend(amendment.marks);
                return Sendable::both(&amendment.text);
            }
            Some(Err(refusal)) => change.refusal = Some(refusal),
            None => {}
        }
        Sendable::both(desired)
    }
}
