//! Compares what a configuration declares against its state, which says what AWS has. Adopting would send what differs.

use super::{
    ADVICE,
    drafts::Drafts,
    foreign::{Foreign, Mapping},
    ignored,
    mapping::{Mapper, Origins},
    report::Report,
    shaping::coerce,
    symbols::Symbols,
};
use ferrule_api::{
    descriptor::{Field, Mutability, OneWay, Type, conversion::Target},
    path,
};
use ferrule_core::plan::{compare, item_key};
use serde_json::Value;
use std::{
    cmp::Ordering,
    collections::{BTreeSet, HashMap},
};

impl Drafts<'_> {
    /// The fields of a configuration's resource, as its state alone gives them.
    pub(super) fn recorded_fields(&self, foreign: &Foreign, mapping: Mapping) -> Option<Value> {
        let (foreign, report) = (foreign.reading.as_deref()?, &Report::default());
        let origins = &mut Origins::new();
        Some(Mapper { foreign, mapping, symbols: self.symbols, report, origins }.run())
    }

    /// `fields` are those that the resource's own arguments give.
    pub(super) fn check_applied(&self, foreign: &Foreign, mapping: Mapping, fields: &Value) {
        let Some(recorded) = self.recorded_fields(foreign, mapping) else { return };
        let (registered, conversion) = mapping;
        let kind = &registered.kind;
        let in_state = foreign.arguments.keys().filter(|name| foreign.state.get(*name).is_some());
        let covered = in_state.filter(|_| conversion.into.is_none()).filter_map(|name| {
            match conversion.target(kind, name, &kind.spec) {
                Target::Field(at) if !at.is_empty() => Some(at),
                _ => None,
            }
        });
        let tidy = |fields: &Value| {
            let mut settled = self.symbols.settle(fields);
            registered.hooks.tidy_desired(&mut settled);
            settled
        };
        let mut skipped = ignored::paths(foreign, mapping, self.symbols, &Report::default());
        // Another name is another resource, which the reader has reported.
        skipped.extend(kind.identity.named.iter().cloned());
        let comparison = Comparison { symbols: self.symbols, skipped, covered: covered.collect() };
        for at in comparison.members(&kind.spec, "", &tidy(fields), &tidy(&recorded)) {
            self.report.lose(
                &foreign.place,
                &foreign.subject,
                format!("{at} is not the state's, so adopting would change it; {ADVICE}"),
            );
        }
    }
}

/// What the configuration leaves out, or either side does not know, is no difference.
struct Comparison<'a> {
    symbols: &'a Symbols,
    /// Paths of fields and of maps' entries.
    skipped: BTreeSet<String>,
    /// The fields whose arguments the state has. Mapping drops the zeros by which it says "not set".
    covered: Vec<&'a str>,
}

impl Comparison<'_> {
    /// The paths that differ.
    fn members(&self, ty: &Type, at: &str, own: &Value, theirs: &Value) -> Vec<String> {
        let mut found = Vec::new();
        for field in ty.fields() {
            let at = path::join(at, &field.name);
            let (own, theirs) = (&own[&field.name], &theirs[&field.name]);
            let is_readable =
                field.secret.is_none() && (field.read.is_some() || field.ty.is_object());
            let is_unset = is_readable && self.covered.iter().any(|top| path::is_within(&at, top));
            if own.is_null()
                || theirs.is_null() && !is_unset
                || field.request_only
                || field.mutability == Mutability::CreateOnly
                || self.skipped.contains(&at)
            {
                continue;
            }
            if field.ty.is_object() {
                found.extend(self.members(&field.ty, &at, own, theirs));
            } else if !self.is_kept(field, &at, own, theirs) || self.loses(field, &at, own, theirs)
            {
                found.push(at);
            }
        }
        found
    }

    /// Whether the state has more items. The lists that can be shared are settled with their satellites.
    fn loses(&self, field: &Field, at: &str, own: &Value, theirs: &Value) -> bool {
        let is_settled_later =
            !at.contains('.') && (!field.key.is_empty() || field.ty.fields().is_empty());
        let Some((own, theirs)) = own.as_array().zip(theirs.as_array()) else { return false };
        let distinct = BTreeSet::from_iter(theirs.iter().map(Value::to_string)).len();
        !is_settled_later && !field.shared && distinct > own.len()
    }

    /// Whether the state has the value, or each of its items.
    fn is_kept(&self, field: &Field, at: &str, own: &Value, theirs: &Value) -> bool {
        let is_same_item =
            |item: &Value, other: &Value| self.members(&field.ty, at, item, other).is_empty();
        match (own, theirs) {
            (Value::Array(items), Value::Array(others)) if !field.key.is_empty() => {
                let by_key: HashMap<_, _> =
                    others.iter().map(|other| (item_key(field, other), other)).collect();
                let has_open_key = by_key.keys().any(|key| self.symbols.are_in(key));
                items.iter().all(|item| {
                    let key = item_key(field, item);
                    match by_key.get(&key) {
                        Some(other) => is_same_item(item, other),
                        None => has_open_key || key.is_empty() || self.symbols.are_in(&key),
                    }
                })
            }
            (Value::Array(items), Value::Array(others)) => items.iter().all(|item| {
                others.iter().any(|other| {
                    if item.is_object() {
                        is_same_item(item, other)
                    } else {
                        self.is_same(field, item, other)
                    }
                })
            }),
            (Value::Object(entries), Value::Object(others)) => {
                entries.iter().all(|(key, entry)| {
                    self.symbols.are_in(key)
                        || self.skipped.contains(&path::join(at, key))
                        || others.get(key).is_some_and(|other| self.is_same(field, entry, other))
                })
            }
            (_, Value::Null) => {
                self.symbols.holds_unknown(own)
                    || compare::same(field, &coerce(field.ty.element(), own.clone()), None)
            }
            _ => self.is_same(field, own, theirs),
        }
    }

    fn is_same(&self, field: &Field, own: &Value, theirs: &Value) -> bool {
        let is_open = |value: &Value| value.as_str().is_some_and(|text| self.symbols.are_in(text));
        let [own, theirs] = [own, theirs].map(|value| coerce(field.ty.element(), value.clone()));
        is_open(&own)
            || is_open(&theirs)
            || compare::same(field, &own, Some(&theirs))
            || field.one_way == Some(OneWay::AtLeast)
                && compare::order(&OneWay::AtLeast, &own, &theirs) == Some(Ordering::Less)
    }
}
