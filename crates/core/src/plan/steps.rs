//! Assigns each difference to the call that applies it, and builds the requests.

use super::{Change, Desired, Step, Swap, compare, diff::Sendable, items, order, sweeps};
use ferrule_api::{
    descriptor::{Call, Edit, Field, Kind, Source, Update},
    path::{self, FieldPath},
};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// `observed` is in the shape of the spec, and `whole` as AWS reports it.
pub(super) fn assign<'k>(
    kind: &'k Kind,
    desired: &Desired,
    [observed, whole]: [Option<&Value>; 2],
    sendable: &Sendable,
    changes: &mut [Change],
) -> Vec<Step<'k>> {
    let pairs = observed.map(|view| order::pairs(kind, desired, view, changes)).unwrap_or_default();
    let mut steps = Vec::new();
    if let (None, Some(create)) = (observed, &kind.create) {
        let call = create.call_for(&desired.values);
        // What a variant does not carry, it takes from its source, or an update sets afterwards.
        let is_updated = |change: &Change| {
            !carries(call, &change.field) && kind.updates.iter().any(|one| handles(one, change))
        };
        let created = claim(changes, call, |change| {
            carries(call, &change.field) || is_created(kind, &change.field) && !is_updated(change)
        });
        steps.push(step(kind, call, None, from_spec(call, &sendable.declared, |_| true), &created));
    }
    for update in kind.updates.iter().filter(|update| unmet(kind, update, sendable).is_none()) {
        let mut claimed = claim(changes, &update.call, |change| handles(update, change));
        if claimed.is_empty() || desired.blocks(&update.call) {
            continue;
        }
        let mut first = whole.map(|whole| sweeps::steps(&update.first, whole)).unwrap_or_default();
        // Unless each call adds something, what goes first is the value that the update replaces.
        if let ([sweep], Some(view), false) = (&mut first[..], observed, update.accumulates) {
            let request = from_spec(&update.call, view, |_| true);
            let undo = step(kind, &update.call, Some(update), request, &claimed);
            sweep.swap = Some(Box::new(Swap { new: claimed[0].path.clone(), undo }));
        }
        steps.extend(first);
        let values = if update.keeps_omitted { &sendable.declared } else { &sendable.filled };
        if let Some((each, field)) =
            update.each.as_ref().and_then(|at| Some((at, kind.spec.field(at)?)))
        {
            let collection = |values: Option<&Value>| path::get(values?, each).cloned();
            let reported =
                whole.zip(field.read.as_ref()).and_then(|(whole, at)| path::get(whole, at));
            let sources = [collection(Some(values)), collection(observed), reported.cloned()]
                .map(Option::unwrap_or_default);
            // An item that takes another's place goes alone, so that a refusal is about it.
            let is_swapped = desired.limits.contains_key(each.as_str())
                || desired.swapped_in.as_ref().is_some_and(|new| path::is_within(new, each))
                || pairs.iter().any(|pair| pair.old.field == *each);
            let is_alone = is_swapped || desired.is_unbatched && update.has_entries();
            let batch = if is_alone { 1 } else { update.batch.max(1) };
            steps.extend(item_steps(
                kind,
                (update, batch),
                field,
                &sources,
                &sendable.declared,
                &claimed,
            ));
            continue;
        }
        let is_along = |at: &str| update.along.iter().any(|along| path::is_within(at, along));
        let riders = claim(changes, &update.call, |change| is_along(&change.field));
        let only_off = (update.on == [Edit::Off])
            .then(|| without_open_changes(kind, values, observed, changes));
        let values = only_off.as_ref().unwrap_or(values);
        let is_due = |at: &str| {
            !update.only_changed
                || kind.spec.field(at).is_some_and(|field| field.request_only)
                || claimed.iter().any(|change| path::is_within(&change.field, at))
        };
        let request = from_spec(&update.call, values, |at| {
            if is_along(at) { !riders.is_empty() } else { is_due(at) }
        });
        claimed.extend(riders);
        steps.push(step(kind, &update.call, Some(update), request, &claimed));
    }
    let undo = |old: &Change| restoring(kind, observed?, old);
    let steps = order::arrange(steps, &pairs, undo);
    for change in changes.iter_mut().filter(|change| change.operation.is_none()) {
        let mut able = kind.updates.iter().filter(|update| handles(update, change));
        if let Some((at, value)) = able.find_map(|update| unmet(kind, update, sendable)) {
            change
                .refusal
                .get_or_insert_with(|| format!("AWS takes it only while {at} is {value}"));
        }
        change.refusal =
            change.refusal.take().or_else(|| Some(super::refusal_of_immutable(change)));
    }
    steps
}

/// The step that adds an item again as it is now.
fn restoring<'k>(kind: &'k Kind, observed: &Value, old: &Change) -> Option<Step<'k>> {
    let adds = |update: &&Update| {
        update.each.as_ref() == Some(&old.field) && update.on.contains(&Edit::Add)
    };
    let (update, field) = (kind.updates.iter().find(adds)?, kind.spec.field(&old.field)?);
    let sources = [path::get(observed, &old.field)?.clone(), Value::Null, Value::Null];
    item_steps(kind, (update, 1), field, &sources, observed, std::slice::from_ref(old)).pop()
}

/// The first of the update's conditions that the spec, or else AWS, does not meet.
fn unmet<'k>(
    kind: &Kind,
    update: &'k Update,
    sendable: &Sendable,
) -> Option<(&'k String, &'k Value)> {
    update.when.iter().find(|(at, value)| {
        kind.spec
            .field(at)
            .is_none_or(|field| !compare::same(field, value, path::get(&sendable.filled, at)))
    })
}

/// A call that goes early to switch things off must not yet switch others on.
fn without_open_changes(
    kind: &Kind,
    values: &Value,
    observed: Option<&Value>,
    changes: &[Change],
) -> Value {
    let mut values = values.clone();
    for change in
        changes.iter().filter(|change| change.operation.is_none() && change.item.is_none())
    {
        let default = || kind.spec.field(&change.field)?.default.as_ref();
        match observed.and_then(|observed| path::get(observed, &change.field)).or_else(default) {
            Some(current) => path::set(&mut values, &change.field, current.clone()),
            None => drop(path::take(&mut values, &change.field)),
        }
    }
    values
}

/// Whether the create call sets the field at `at`, or a part of it.
pub fn is_created(kind: &Kind, at: &str) -> bool {
    kind.create.iter().any(|create| carries(&create.call, at))
        || kind.identity.named.iter().any(|part| overlap(at, part))
}

fn carries(call: &Call, at: &str) -> bool {
    call.spec_paths().any(|sent| overlap(at, sent))
}

fn overlap(one: &str, other: &str) -> bool {
    path::is_within(one, other) || path::is_within(other, one)
}

fn handles(update: &Update, change: &Change) -> bool {
    // Clearing an object clears the fields in it.
    let covers = |covered: &FieldPath| {
        *covered == change.field
            || change.edit == Edit::Clear && path::is_within(covered, &change.field)
    };
    (update.on.contains(&change.edit) || change.is_off && update.on.contains(&Edit::Off))
        && update.covers.iter().any(covers)
}

/// Gives `call` the changes that it wants and that no earlier call took.
fn claim(changes: &mut [Change], call: &Call, wants: impl Fn(&Change) -> bool) -> Vec<Change> {
    let open =
        changes.iter_mut().filter(|change| change.operation.is_none() && change.refusal.is_none());
    let take = |change: &mut Change| {
        change.operation = Some(call.operation.clone());
        change.clone()
    };
    open.filter(|change| wants(change)).map(take).collect()
}

fn step<'k, 'c>(
    kind: &'k Kind,
    call: &'k Call,
    update: Option<&'k Update>,
    request: Value,
    changes: impl IntoIterator<Item = &'c Change>,
) -> Step<'k> {
    let mut step = Step { update, is_visible: false, ..Step::new(call, request, Vec::new()) };
    for change in changes {
        step.paths.push(change.path.clone());
        step.marks.extend(change.marks.clone());
        step.is_visible |= change.is_visible;
        if let Some(group) = update.and_then(|_| order::group(kind, &change.field)) {
            (step.group, step.is_removal) = (Some(group), order::is_removal(change));
        }
    }
    step
}

pub fn from_spec(call: &Call, values: &Value, is_wanted: impl Fn(&str) -> bool) -> Value {
    let mut request = json!({});
    for binding in &call.input {
        if let Source::Spec(from) = &binding.from
            && let Some(value) = path::get(values, from).filter(|_| is_wanted(from))
        {
            path::set(&mut request, &binding.to, value.clone());
        }
    }
    request
}

/// One step per batch of changed items. `observed` is `reported` in the shape of the spec.
fn item_steps<'k>(
    kind: &'k Kind,
    (update, batch): (&'k Update, usize),
    field: &Field,
    [desired, observed, reported]: &[Value; 3],
    declared: &Value,
    changes: &[Change],
) -> Vec<Step<'k>> {
    let mut by_item = BTreeMap::<_, Vec<_>>::new();
    for (position, change) in changes.iter().enumerate() {
        by_item.entry(change.item.as_deref()).or_default().push(position);
    }
    let (held, mut changed) = (items::keyed(field, observed), BTreeMap::new());
    for (key, item) in items::keyed(field, desired).into_iter().chain(held.iter().cloned()) {
        if by_item.contains_key(&Some(&*key)) {
            changed.entry(key).or_insert(item);
        }
    }
    // Of two with one key, the first counts.
    let positions = held.iter().enumerate().rev().map(|(position, (key, _))| (key, position));
    let positions = BTreeMap::from_iter(positions);
    let held = order::count(field, observed);
    let batch_step = |batch: &[(String, &Value)]| {
        let mut request = from_spec(&update.call, declared, |_| true);
        for binding in &update.call.input {
            for (entry, (key, item)) in batch.iter().enumerate() {
                let value = match &binding.from {
                    Source::Item(member) => path::get(item, member).cloned(),
                    Source::Found(member) => {
                        let found = positions.get(key).and_then(|position| reported.get(position));
                        found.and_then(|item| path::get(item, member)).cloned()
                    }
                    _ if entry > 0 => break,
                    Source::Items => Some(items::collect(
                        field,
                        batch.iter().map(|(key, item)| (key.clone(), (*item).clone())),
                    )),
                    Source::Key => Some(key.as_str().into()),
                    Source::Keys => Some(batch.iter().map(|(key, _)| key.as_str()).collect()),
                    _ => None,
                };
                if let Some(value) = value {
                    path::set(&mut request, &in_entry(&binding.to, entry), value);
                }
            }
        }
        let own = BTreeSet::from_iter(batch.iter().flat_map(|(key, _)| &by_item[&Some(&**key)]));
        let changes = own.into_iter().map(|position| &changes[*position]);
        let has_entries = batch.len() > 1 && update.has_entries();
        Step { held, has_entries, ..step(kind, &update.call, Some(update), request, changes) }
    };
    Vec::from_iter(changed).chunks(batch).map(batch_step).collect()
}

/// The same path in another entry of the first list on its way.
fn in_entry(at: &str, entry: usize) -> String {
    let (entry, mut segments) = (entry.to_string(), Vec::from_iter(at.split('.')));
    if let Some(first) = segments.iter_mut().find(|segment| **segment == "0") {
        *first = &entry;
    }
    segments.join(".")
}
