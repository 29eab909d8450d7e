//! Walks the field table with the desired and the observed values side by side.
//!
//! One walk finds the differences, works out what a request should say for each field, and notes
//! what the record must remember.

use super::{Applied, Change, Desired, Marks, Plan, compare, items};
use crate::{Digester, redact::MASK};
use ferrule_api::{
    descriptor::{Choice, Clear, Edit, Field, Kind, Mutability, Type},
    path::{self, FieldPath},
};
use serde_json::{Map, Value, json};

/// The record's mark on a list of `sharedLists`, which must stay shared as both leave the spec.
const SHARED: &str = "shared";

/// What a request says for a field. Null leaves it out.
#[derive(Clone, Default)]
pub(super) struct Sendable {
    /// For a call that keeps what it omits.
    pub declared: Value,
    /// For a call that resets what it omits: undeclared fields carry their observed values.
    pub filled: Value,
}

impl Sendable {
    pub fn both(value: &Value) -> Self {
        Self { declared: value.clone(), filled: value.clone() }
    }
}

#[derive(Clone, Default)]
pub(super) struct Position {
    pub path: String,
    pub field: FieldPath,
    pub item: Option<String>,
    /// Observed values must not be sent back here.
    unfilled: bool,
    /// The desired value is the one that clears a field, not one that the user wrote.
    pub clearing: bool,
    /// It is in an item that AWS lacks, which therefore has no value to leave alone.
    pub is_new: bool,
}

impl Position {
    fn member(&self, name: &str) -> Self {
        Self { path: path::join(&self.path, name), field: self.field.member(name), ..self.clone() }
    }

    pub fn entry(&self, key: &str) -> Self {
        let item = self.item.clone().or_else(|| Some(key.to_owned()));
        Self { path: format!("{}[{key}]", self.path), item, ..self.clone() }
    }
}

pub(super) struct Walk<'a> {
    pub kind: &'a Kind,
    pub desired: &'a Desired,
    pub exists: bool,
    /// Where AWS rotates the secrets: the observation with them, which is not compared.
    pub rotated: Option<&'a Value>,
    /// Lists that others have put secrets into, and that AWS may replace with their block.
    withheld: Vec<FieldPath>,
    pub before: &'a Applied,
    pub digester: &'a Digester,
    pub found: Plan<'static>,
}

/// The plan without its steps, and what their requests may say.
pub(super) fn diff<'k>(
    kind: &Kind,
    desired: &Desired,
    observed: Option<&Value>,
    before: &Applied,
    digester: &Digester,
    rotated: Option<&Value>,
) -> (Plan<'k>, Sendable) {
    let mut walk = Walk {
        kind,
        desired,
        exists: observed.is_some(),
        rotated,
        withheld: Vec::new(),
        before,
        digester,
        found: Plan { remarks: desired.remarks.clone(), ..Plan::default() },
    };
    let sendable = walk.object(&kind.spec, &Position::default(), Some(&desired.values), observed);
    for list in &walk.withheld {
        let block = path::segments(list).next().unwrap_or_default();
        // A change to a field that is sent along with the block sends the block too.
        let groups = kind.updates.iter().map(|update| &update.along);
        let along = groups.filter(|along| along.iter().any(|at| **at == *block)).flatten();
        let senders: Vec<_> = along.map(FieldPath::as_str).chain([block]).collect();
        let sends = |one: &&mut Change| senders.iter().any(|at| path::is_within(&one.field, at));
        for change in walk.found.changes.iter_mut().filter(sends) {
            change.refusal = Some(format!(
                "the change could drop the secret values that were added to {list} by other means, since AWS does not return them. Declare that list"
            ));
        }
    }
    (walk.found, sendable)
}

impl Walk<'_> {
    pub fn object(
        &mut self,
        ty: &Type,
        at: &Position,
        desired: Option<&Value>,
        observed: Option<&Value>,
    ) -> Sendable {
        let (mut declared, mut filled) = (Map::new(), Map::new());
        let is_declared = desired.is_some() && !at.clearing;
        let is_given = |name: &String| desired.is_some_and(|object| object.get(name).is_some());
        for field in ty.fields() {
            // The alternative that takes its place unsets it.
            let is_replaced = |choice: &Choice| {
                choice.fields.contains(&field.name) && choice.fields.iter().any(is_given)
            };
            if !field.ty.is_object() && !is_given(&field.name) && ty.choices.iter().any(is_replaced)
            {
                continue;
            }
            let [desired, observed] =
                [desired, observed].map(|object| path::get(object?, &field.name));
            let mut sendable = self.field(field, at.member(&field.name), desired, observed);
            // AWS may replace a block of credentials whole, so its undeclared lists go back with it.
            if is_declared
                && desired.is_none()
                && sendable.filled.is_null()
                && field.ty.is_list()
                && field.ty.holds_secret()
                && !self.was_declared(&at.member(&field.name))
            {
                match observed.map(|list| items::completed(field, list, None)) {
                    Some(None) => self.withheld.push(at.member(&field.name).field),
                    list => sendable.filled = list.flatten().unwrap_or_default(),
                }
            }
            for (object, value) in
                [(&mut declared, sendable.declared), (&mut filled, sendable.filled)]
            {
                if !value.is_null() {
                    object.insert(field.name.clone(), value);
                }
            }
        }
        for choice in &ty.choices {
            if choice.fields.iter().any(|name| declared.contains_key(name)) {
                filled
                    .retain(|name, _| declared.contains_key(name) || !choice.fields.contains(name));
            }
        }
        let or_null = |members: Map<_, _>| {
            if members.is_empty() && desired.is_none() { Value::Null } else { members.into() }
        };
        Sendable { declared: or_null(declared), filled: or_null(filled) }
    }

    fn field(
        &mut self,
        field: &Field,
        mut at: Position,
        desired: Option<&Value>,
        observed: Option<&Value>,
    ) -> Sendable {
        if field.read.is_some() && self.desired.overridden.contains(&at.field) {
            return self.field(&Field { read: None, ..field.clone() }, at, desired, None);
        }
        // AWS returns credentials in part, and a part must not be sent back.
        at.unfilled |= field.ty.is_object() && field.holds_secret();
        let is_unresolved =
            self.desired.unresolved.iter().any(|open| path::is_within(&at.field, open));
        // The entries of a shared collection are ignored one by one.
        let is_ignored = self.is_ignored(&at.field) && !field.shared && !at.is_new;
        let is_spent = self.exists && field.mutability == Mutability::CreateOnly;
        if !field.ty.is_object() && (is_unresolved || is_ignored || is_spent) {
            self.remember_as_before(&at);
            let value = match observed {
                _ if field.read.is_none() || field.request_only => desired.cloned(),
                Some(observed) if field.ty.holds_secret() => {
                    items::completed(field, observed, desired).or(desired.cloned())
                }
                None if field.secret.is_some() => desired.cloned(),
                observed => observed.cloned(),
            };
            return value.as_ref().map(Sendable::both).unwrap_or_default();
        }
        match desired {
            Some(desired) => self.declared(field, &at, desired, observed),
            None if self.was_declared(&at) && !is_unresolved && !is_ignored => {
                self.removed(field, &at, observed)
            }
            None => self.undeclared(field, &at, observed),
        }
    }

    fn declared(
        &mut self,
        field: &Field,
        at: &Position,
        desired: &Value,
        observed: Option<&Value>,
    ) -> Sendable {
        let changes_before = self.found.changes.len();
        let sendable = if field.ty.is_object() {
            return self.object(&field.ty, at, Some(desired), observed);
        } else if self.has_keyed_items(field, at) {
            self.remember(at, if self.is_listed_as_shared(at) { SHARED } else { "" });
            self.collection(field, at, desired, observed)
        } else if field.read.is_none() || field.secret.is_some() {
            self.write_only(field, at, desired, observed)
        } else {
            self.readable(field, at, desired, observed)
        };
        if !self.exists && field.omit_default && compare::same(field, desired, None) {
            return Sendable::default();
        }
        let matches = self.exists && self.found.changes.len() == changes_before;
        if matches && field.mutability == Mutability::Immutable && at.item.is_none() {
            self.found.matched.push(at.path.clone());
        }
        sendable
    }

    fn undeclared(&mut self, field: &Field, at: &Position, observed: Option<&Value>) -> Sendable {
        if field.ty.is_object() {
            return self.object(&field.ty, at, None, observed);
        }
        match observed.filter(|_| !at.unfilled) {
            observed if field.send_default => {
                observed.or(field.default.as_ref()).map(Sendable::both).unwrap_or_default()
            }
            observed => {
                Sendable { declared: Value::Null, filled: observed.cloned().unwrap_or_default() }
            }
        }
    }

    /// A field that was in the spec and no longer is.
    fn removed(&mut self, field: &Field, at: &Position, observed: Option<&Value>) -> Sendable {
        let is_set = observed.is_some_and(|value| {
            field.default.as_ref().map_or(!compare::is_zero(value), |default| {
                !compare::same(field, default, observed)
            })
        });
        let clear = match (&field.clear, &field.default) {
            _ if field.mutability != Mutability::Updatable && !field.ty.is_object() => {
                // What it names is still in use.
                if is_set && field.holds_reference() {
                    self.keep(at);
                }
                return self.undeclared(field, at, observed);
            }
            // AWS has no way back to the default.
            _ if is_set && field.one_way.is_some() => {
                self.keep(at);
                return self.undeclared(field, at, observed);
            }
            _ if self.has_others_items(field, at, observed) => {
                Clear::Send(if field.ty.is_list() { json!([]) } else { json!({}) })
            }
            (Some(clear), _) => clear.clone(),
            _ if loses_required(&field.ty, at) && !self.spares_below(at) => Clear::Omit,
            _ if field.ty.is_object() => return self.object(&field.ty, at, None, observed),
            (None, Some(default)) => Clear::Send(default.clone()),
            _ if self.loses_items(at) => {
                Clear::Send(if field.ty.is_list() { json!([]) } else { json!({}) })
            }
            // An item is always written whole.
            _ if at.item.is_some() => Clear::Omit,
            _ => {
                // No read shows that a secret has gone.
                if is_set || field.secret.is_some() && at.path == field.name {
                    self.keep(at);
                }
                return self.undeclared(field, at, observed);
            }
        };

        let changes_before = self.found.changes.len();
        let sendable = match &clear {
            Clear::Send(value)
                if !(field.ty.is_object() && *value == json!({})) && field.secret.is_none() =>
            {
                self.declared(
                    field,
                    &Position { clearing: true, unfilled: true, ..at.clone() },
                    value,
                    observed,
                )
            }
            _ => {
                let may_be_hidden =
                    !field.ty.is_object() && (field.read.is_none() || field.secret.is_some());
                if is_set || may_be_hidden && observed.is_none() {
                    let change = self.change(field, at, Edit::Clear, None, observed);
                    change.is_visible = is_set;
                    change.marks.extend(may_be_hidden.then(|| (at.path.clone(), None)));
                }
                if let Clear::Send(value) = &clear {
                    Sendable::both(value)
                } else {
                    Sendable::default()
                }
            }
        };
        // It stays on record until AWS shows it cleared.
        if self.found.changes.len() > changes_before {
            self.found.dropped.push(at.path.clone());
            self.remember_as_before(at);
        }
        sendable
    }

    pub fn change(
        &mut self,
        field: &Field,
        at: &Position,
        edit: Edit,
        desired: Option<&Value>,
        observed: Option<&Value>,
    ) -> &mut Change {
        let show = |value: Option<&Value>| {
            let text = compare::text(value?);
            let is_secret =
                field.secret.is_some() || field.ty.holds_secret() && !value?.is_string();
            Some(if is_secret { MASK.to_owned() } else { text })
        };
        self.found.changes.push_mut(Change {
            path: at.path.clone(),
            field: at.field.clone(),
            item: at.item.clone(),
            edit,
            desired: show(desired),
            observed: show(observed),
            added: None,
            is_visible: true,
            is_off: desired.is_none_or(|desired| compare::same(field, desired, None)),
            operation: None,
            refusal: None,
            marks: Marks::new(),
        })
    }

    pub fn is_ignored(&self, field: &str) -> bool {
        self.exists && self.desired.ignored.iter().any(|ignored| path::is_within(field, ignored))
    }

    pub fn is_listed_as_shared(&self, at: &Position) -> bool {
        self.desired.shared.contains(&at.field) || at.clearing && self.was_shared(at)
    }

    fn was_shared(&self, at: &Position) -> bool {
        self.before.get(&at.path).is_some_and(|mark| mark == SHARED)
    }

    /// Whether something inside the object is shared or ignored, and so must not go with it.
    fn spares_below(&self, at: &Position) -> bool {
        let mut spared = self.desired.shared.iter().chain(&self.desired.ignored);
        spared.any(|inner| path::is_within(inner, &at.field))
            || self.recorded_below(at).any(|(_, mark)| mark == SHARED)
    }

    /// Whether clearing a shared list would take items that were never declared.
    fn has_others_items(&self, field: &Field, at: &Position, observed: Option<&Value>) -> bool {
        let mut held = observed.into_iter().flat_map(|items| items::keyed(field, items));
        (self.is_listed_as_shared(at) || self.was_shared(at))
            && held.any(|(key, _)| !self.was_declared(&at.entry(&key)))
    }

    pub fn is_changed_by_item(&self, at: &Position) -> bool {
        self.kind.updates.iter().any(|update| update.each.as_ref() == Some(&at.field))
    }

    /// Whether some call can take items out of the collection.
    pub fn loses_items(&self, at: &Position) -> bool {
        self.is_changed_by_item(at)
            || self
                .kind
                .updates
                .iter()
                .any(|update| update.replaces && update.covers.contains(&at.field))
    }

    fn recorded_below(&self, at: &Position) -> impl Iterator<Item = (&String, &String)> {
        let from_here = self.before.range(at.path.clone()..);
        let near = from_here.take_while(|(path, _)| path.starts_with(&at.path));
        near.filter(|(path, _)| path::is_within(path, &at.path))
    }

    pub fn was_declared(&self, at: &Position) -> bool {
        // Only the items of a collection that is being cleared are still of interest.
        let is_item = at.path.ends_with(']');
        (!at.clearing || is_item) && self.recorded_below(at).next().is_some()
    }

    pub fn remember(&mut self, at: &Position, mark: &str) {
        if !at.clearing {
            self.found.applied.insert(at.path.clone(), mark.to_owned());
        }
    }

    pub fn remember_as_before(&mut self, at: &Position) {
        let entries: Vec<_> =
            self.recorded_below(at).map(|(path, mark)| (path.clone(), mark.clone())).collect();
        self.found.applied.extend(entries);
    }

    /// Notes a field that left the spec and that AWS cannot unset.
    pub fn keep(&mut self, at: &Position) {
        self.remember_as_before(at);
        self.found.kept.push(at.path.clone());
    }
}

/// Whether clearing each of the object's members would leave out one that it needs.
fn loses_required(object: &Type, at: &Position) -> bool {
    let is_omitted = |member: &Field| match &member.clear {
        _ if member.one_way.is_some() => false,
        None => at.item.is_some() && member.default.is_none(),
        Some(clear) => *clear == Clear::Omit,
    };
    object.is_object() && object.fields().iter().any(|member| member.required && is_omitted(member))
}
