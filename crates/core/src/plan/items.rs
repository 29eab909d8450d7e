//! Compares lists and maps item by item.

use super::{
    compare,
    diff::{Position, Sendable, Walk},
    view,
};
use crate::TAG_PREFIX;
use ferrule_api::{
    descriptor::{Compare, Edit, Field, TAGS},
    path,
};
use serde_json::Value;
use std::collections::BTreeMap;

/// The key members that an item of `list` has, each in its one spelling.
pub fn item_key(list: &Field, item: &Value) -> String {
    let part = |member: &String| match compare::canonical(
        list.ty.field(member)?,
        path::get(item, member)?,
    ) {
        Value::Array(items) if items.is_empty() => None,
        Value::Object(entries) if entries.is_empty() => None,
        Value::Array(items) => Some(items.iter().map(compare::text).collect::<Vec<_>>().join(" ")),
        other => Some(compare::text(&other)),
    };
    list.key.iter().filter_map(part).collect::<Vec<_>>().join(",")
}

/// A collection's items in order, each with the key that identifies it.
pub(super) fn keyed<'v>(field: &Field, collection: &'v Value) -> Vec<(String, &'v Value)> {
    let items = match collection {
        Value::Object(entries) => {
            return entries.iter().map(|(key, item)| (key.clone(), item)).collect();
        }
        Value::Array(items) => items,
        _ => return Vec::new(),
    };
    let mut seen = BTreeMap::<String, usize>::new();
    let key = |(index, item): (usize, &'v Value)| {
        let key = match field.key.as_slice() {
            [] if item.is_object() => index.to_string(),
            [] if field.compare == Compare::Caseless => compare::text(item).to_lowercase(),
            [] => compare::text(item),
            _ => item_key(field, item),
        };
        // A key may repeat, as that of a query parameter does.
        match *seen.entry(key.clone()).and_modify(|count| *count += 1).or_insert(1) {
            1 => (key, item),
            count => (format!("{key}#{count}"), item),
        }
    };
    items.iter().enumerate().map(key).collect()
}

/// Only AWS sets and removes such a tag, and it does not count towards the limit.
pub fn is_reserved(field: &Field, key: &str) -> bool {
    field.name == TAGS && key.starts_with("aws:")
}

/// The list or the map with these items.
pub(super) fn collect(field: &Field, items: impl Iterator<Item = (String, Value)>) -> Value {
    if field.ty.is_list() { items.map(|(_, item)| item).collect() } else { items.collect() }
}

/// An observed collection, with the secrets that AWS withholds taken from the declared items.
/// `None` if one is missing there too.
pub(super) fn completed(field: &Field, observed: &Value, desired: Option<&Value>) -> Option<Value> {
    let declared: BTreeMap<_, _> =
        desired.into_iter().flat_map(|items| keyed(field, items)).collect();
    let members = field.ty.descendants();
    let complete = |(key, item): (String, &Value)| {
        let mut item = item.clone();
        for (at, secret) in
            members.iter().filter_map(|(at, member)| Some((at, member.secret.as_ref()?)))
        {
            // A value that AWS returns unless it is flagged is simply not set.
            if path::get(&item, at).is_none() && (!secret.plain || secret.flag.is_some()) {
                path::set(&mut item, at, path::get(declared.get(&key)?, at)?.clone());
            }
        }
        Some((key, item))
    };
    let items: Option<Vec<_>> = keyed(field, observed).into_iter().map(complete).collect();
    Some(collect(field, items?.into_iter()))
}

impl Walk<'_> {
    /// Other collections compare as one value.
    pub(super) fn has_keyed_items(&self, field: &Field, at: &Position) -> bool {
        let holds_objects = field.ty.item().is_some_and(|item| item.is_object());
        let is_shared = field.shared || self.is_listed_as_shared(at);
        field.read.is_some() && (holds_objects || is_shared || self.is_changed_by_item(at))
    }

    pub(super) fn collection(
        &mut self,
        field: &Field,
        at: &Position,
        desired: &Value,
        observed: Option<&Value>,
    ) -> Sendable {
        let mut surplus: BTreeMap<_, _> =
            observed.into_iter().flat_map(|items| keyed(field, items)).collect();
        let mut sendable = Vec::new();
        for (key, item) in keyed(field, desired) {
            let observed = surplus.remove(&key);
            if self.is_entry_ignored(field, at, &key) {
                self.remember_as_before(&at.entry(&key));
                sendable.extend(observed.map(|item| (key, Sendable::both(item))));
            } else {
                let item = self.item(field, at, &key, item, observed);
                sendable.push((key, item));
            }
        }
        surplus.retain(|key, _| self.stays(field, at, key));
        let (declared, filled): (Vec<_>, Vec<_>) = sendable
            .into_iter()
            .map(|(key, item)| ((key.clone(), item.declared), (key, item.filled)))
            .unzip();
        // Other writers' entries go back with a call that replaces the collection.
        let is_listed = self.is_listed_as_shared(at);
        let is_replaced = (field.shared || is_listed) && !self.is_changed_by_item(at);
        let theirs = || {
            surplus.iter().filter(|_| is_replaced).map(|(key, item)| (key.clone(), (*item).clone()))
        };
        Sendable {
            declared: collect(field, declared.into_iter().chain(theirs().filter(|_| is_listed))),
            filled: collect(field, filled.into_iter().chain(theirs())),
        }
    }

    fn item(
        &mut self,
        field: &Field,
        collection: &Position,
        key: &str,
        desired: &Value,
        observed: Option<&Value>,
    ) -> Sendable {
        let mut at = collection.entry(key);
        at.is_new |= observed.is_none();
        self.remember(&at, "");
        let changes_before = self.found.changes.len();
        let sendable = match field.ty.item().filter(|item| item.is_object()) {
            Some(object) => self.object(object, &at, Some(desired), observed),
            None => {
                if observed.is_some() && !compare::same(field, desired, observed) {
                    self.change(field, &at, Edit::Set, Some(desired), observed);
                }
                Sendable::both(desired)
            }
        };
        // They cannot leave the item without making it another, and a long list's record must stay small.
        for member in field.key.iter().map(|member| path::join(&at.path, member)) {
            if self.found.applied.get(&member).is_some_and(String::is_empty) {
                self.found.applied.remove(&member);
            }
        }
        if observed.is_none() {
            // A missing item is one change, not one for each of its fields.
            let marks = self
                .found
                .changes
                .drain(changes_before..)
                .flat_map(|change| change.marks)
                .collect();
            let shown = if desired.is_object() { &"present".into() } else { desired };
            let change = self.change(field, &at, edit(collection, Edit::Add), Some(shown), None);
            change.marks = marks;
            change.added = desired.is_object().then(|| view::masked(field.ty.element(), desired));
        }
        sendable
    }

    /// Deals with an item that the spec lacks.
    fn stays(&mut self, field: &Field, collection: &Position, key: &str) -> bool {
        let at = collection.entry(key);
        let (is_listed, was_declared) =
            (self.is_listed_as_shared(collection), self.was_declared(&at));
        let goes = match field.shared {
            true => was_declared && self.loses_items(collection),
            false => was_declared || !is_listed,
        };
        if self.is_entry_ignored(field, collection, key) {
            self.remember_as_before(&at);
        } else if is_reserved(field, key)
            || self.desired.spared.get(&collection.field).is_some_and(|keys| keys.contains(key))
        {
            return true;
        } else if goes {
            self.remember_as_before(&at);
            self.change(field, &at, edit(collection, Edit::Remove), None, Some(&"present".into()));
            return false;
        } else if was_declared {
            self.keep(&at);
        } else if is_listed && !key.starts_with(TAG_PREFIX) {
            self.found.others_items.push(at.path);
        }
        true
    }

    /// What follows a map in a path is one whole key, dots and all. The owner tags are never ignored.
    fn is_entry_ignored(&self, field: &Field, collection: &Position, key: &str) -> bool {
        let entry = collection.field.member(key);
        let is_named = !field.ty.is_list() && self.desired.ignored.contains(&entry);
        !key.starts_with(TAG_PREFIX)
            && !collection.is_new
            && self.is_ignored(if is_named { &entry } else { &collection.field })
    }
}

/// A collection inside an item changes by rewriting that item.
fn edit(collection: &Position, outermost: Edit) -> Edit {
    if collection.item.is_some() { Edit::Set } else { outermost }
}
