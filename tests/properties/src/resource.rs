//! A resource that behaves as its descriptor says, and learns only from the requests that it gets.

use super::specs::identity;
use ferrule_api::{
    descriptor::{Binding, Edit, Field, Kind, Mutability, Reading, Source, Type},
    path,
};
use ferrule_core::plan::Step;
use serde_json::{Value, json};

#[derive(Clone)]
pub struct Resource {
    kind: &'static Kind,
    /// In the shape of the spec.
    values: Value,
}

impl Resource {
    pub fn new(kind: &'static Kind) -> Self {
        Self { kind, values: json!({}) }
    }

    pub fn get(&self, at: &str) -> Option<&Value> {
        path::get(&self.values, at)
    }

    pub fn map(&self, change: impl Fn(&Value) -> Value) -> Self {
        Self { kind: self.kind, values: change(&self.values) }
    }

    /// A replica has its source's values wherever no call can set them. The spec is taken to repeat those.
    pub fn inherit(&mut self, spec: &Value) {
        let fixed = self
            .kind
            .spec
            .fields()
            .iter()
            .filter(|field| field.mutability != Mutability::Updatable);
        for field in fixed.filter(|field| !spec[&field.name].is_null()) {
            self.values[&field.name] = spec[&field.name].clone();
        }
    }

    pub fn receive(&mut self, step: &Step) {
        let mut sent = json!({});
        for binding in &step.call.input {
            if let (Source::Spec(from), Some(value)) =
                (&binding.from, path::get(&step.request, &binding.to))
            {
                path::set(&mut sent, from, value.clone());
            }
        }
        let Some(update) = step.update else {
            let mut sweeps = self.kind.updates.iter().flat_map(|update| &update.first);
            let swept = sweeps.find(|sweep| sweep.call == *step.call).map(|sweep| &sweep.items);
            let is_swept = |field: &&Field| {
                field
                    .read
                    .as_ref()
                    .zip(swept)
                    .is_some_and(|(read, swept)| path::is_within(read, swept))
            };
            match self.kind.spec.fields().iter().find(is_swept) {
                Some(field) => _ = path::take(&mut self.values, &field.name),
                None => self.values = sent,
            }
            return;
        };
        update.when.iter().for_each(|(at, value)| path::set(&mut sent, at, value.clone()));
        if let Some(each) = &update.each {
            return single_entries(step).iter().for_each(|step| self.receive_items(each, step));
        }
        for at in &update.along {
            match path::get(&sent, at) {
                Some(value) => path::set(&mut self.values, at, value.clone()),
                // A setting goes with what it is a setting of.
                None if update.on == [Edit::Clear] => drop(path::take(&mut self.values, at)),
                None => {}
            }
        }
        for at in
            update.covers.iter().filter(|at| self.kind.spec.enclosing_collection(at).is_none())
        {
            let parent = path::split_last(at).0;
            let is_cleared = !parent.is_empty() && path::get(&sent, parent) == Some(&json!({}));
            match path::get(&sent, at) {
                Some(value) => path::set(&mut self.values, at, value.clone()),
                None if !update.keeps_omitted || is_cleared => {
                    drop(path::take(&mut self.values, at))
                }
                None => {}
            }
        }
    }

    fn receive_items(&mut self, each: &str, step: &Step) {
        let field = self.kind.spec.field(each).unwrap();
        let is_removal = step.update.unwrap().on == [Edit::Remove];
        let mut held = entries(field, self.get(each).unwrap_or(&Value::Null));
        let member = |source: Source| {
            let binding = step.call.input.iter().find(|binding| binding.from == source)?;
            path::get(&step.request, &binding.to).cloned()
        };
        let (mut whole, mut named) = (member(Source::Item(String::new())), Vec::new());
        let mut key = member(Source::Key);
        for Binding { to, from } in &step.call.input {
            match (from, path::get(&step.request, to)) {
                (Source::Found(_), id) => key = id.cloned(),
                // The one item of a fixed list is changed in parts.
                (Source::Item(at), sent)
                    if !at.is_empty() && field.mutability == Mutability::Updatable =>
                {
                    let item = whole.get_or_insert(json!({}));
                    sent.inspect(|value| path::set(item, at, (*value).clone()));
                    named.push((at, sent));
                }
                _ => {}
            }
        }
        let key = key.map(|key| identity(&[], &key));
        if let Some(key) = key.or(whole.as_ref().map(|item| identity(&field.key, item))) {
            let is_named = |item: &Value| {
                !named.is_empty() && named.iter().all(|(at, sent)| path::get(item, at) == *sent)
            };
            held.retain(|(other, item)| *other != key && !is_named(item));
            held.extend(whole.filter(|_| !is_removal).map(|item| (key, item)));
        }
        for binding in &step.call.input {
            let sent = path::get(&step.request, &binding.to);
            match (&binding.from, sent) {
                (Source::Item(at), _) if at.is_empty() || !named.is_empty() => {}
                (Source::Keys, Some(keys)) => {
                    held.retain(|(key, _)| !keys.as_array().unwrap().contains(&json!(key)))
                }
                (Source::Items, Some(items)) => {
                    for (key, item) in entries(field, items) {
                        held.retain(|(other, _)| *other != key);
                        held.extend((!is_removal).then_some((key, item)));
                    }
                }
                (Source::Item(at), _)
                    if field.ty.field(at).unwrap().read.is_none()
                        && !field.ty.field(at).unwrap().ty.is_object() => {}
                (Source::Item(at), Some(value)) => path::set(&mut held[0].1, at, value.clone()),
                (Source::Item(at), None) => drop(path::take(&mut held[0].1, at)),
                _ => {}
            }
        }
        let held = held.into_iter();
        let collection =
            if field.ty.is_list() { held.map(|(_, item)| item).collect() } else { held.collect() };
        path::set(&mut self.values, each, collection);
    }

    /// What a read shows: no secrets, and each value under the path that AWS has for it.
    pub fn observe(&self) -> Value {
        let named = self.kind.identity.named.iter();
        let mut observed = named.map(|part| (part, super::NAME)).collect();
        show(&self.kind.spec, &self.values, &mut observed);
        // Where AWS gives each item an id, its key serves.
        for update in &self.kind.updates {
            for binding in &update.call.input {
                let (Source::Found(id), Some(each)) = (&binding.from, &update.each) else {
                    continue;
                };
                let field = self.kind.spec.field(each).unwrap();
                for (index, (key, _)) in
                    entries(field, self.get(each).unwrap_or(&Value::Null)).into_iter().enumerate()
                {
                    observed[field.read.as_ref().unwrap()][index][id] = key.into();
                }
            }
        }
        observed
    }
}

fn entries(field: &Field, collection: &Value) -> Vec<(String, Value)> {
    match collection {
        Value::Array(items) => {
            items.iter().map(|item| (identity(&field.key, item), item.clone())).collect()
        }
        Value::Object(entries) => entries.clone().into_iter().collect(),
        _ => Vec::new(),
    }
}

fn show(object: &Type, values: &Value, observed: &mut Value) {
    for field in object.fields() {
        let is_hidden = field.secret.as_ref().is_some_and(|secret| {
            secret.flag.as_ref().map_or(!secret.plain, |flag| values[flag] == true)
        });
        match (values.get(&field.name), &field.read) {
            (Some(value), _) if field.ty.is_object() => show(&field.ty, value, observed),
            (Some(Value::Array(items)), Some(at)) if !field.ty.fields().is_empty() => {
                let shown = items.iter().map(|item| {
                    let mut shown = json!({});
                    show(&field.ty, item, &mut shown);
                    shown
                });
                path::set(observed, at, shown.collect());
            }
            (Some(value), Some(at)) if !is_hidden => {
                let shown = match &field.reading {
                    Some(Reading::TrueWhen(states)) => {
                        json!(if value == true { &states[0] } else { "off" })
                    }
                    Some(Reading::Pluck(member)) => {
                        value.as_array().unwrap().iter().map(|item| json!({member: item})).collect()
                    }
                    None => value.clone(),
                };
                path::set(observed, at, shown);
            }
            _ => {}
        }
    }
}

/// A batch with an entry for each item, as if each had come alone.
fn single_entries<'k>(step: &Step<'k>) -> Vec<Step<'k>> {
    let list = step.call.input.iter().find_map(|binding| Some(binding.to.split_once(".0")?.0));
    let Some(list) = list.filter(|_| step.has_entries) else { return vec![step.clone()] };
    let alone = |entry: &Value| {
        let mut step = step.clone();
        path::set(&mut step.request, list, json!([entry]));
        step
    };
    path::get(&step.request, list).unwrap().as_array().unwrap().iter().map(alone).collect()
}
