//! Orders the steps so that what works is not removed until what replaces it is in.
//!
//! Additions go before removals. Only where an old item is in a new one's way does it go first, and
//! then its step carries the call that puts it back.

use super::{Change, Desired, Plan, Step, Swap, items, view};
use ferrule_api::{
    descriptor::{Edit, Field, Kind, TAGS},
    path::{self, FieldPath},
};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

/// On any resource. AWS's own tags do not count.
pub const MAX_TAGS: usize = 50;

/// An item that must go to make room, and the path of the one that takes it.
pub(super) struct Pair {
    pub old: Change,
    new: String,
}

/// See [`Step::group`].
pub fn group<'k>(kind: &'k Kind, field: &str) -> Option<&'k str> {
    if kind.interchangeable.iter().any(|at| path::is_within(field, at)) {
        return kind.interchangeable.first().map(FieldPath::as_str);
    }
    let mut lists = kind.updates.iter().filter_map(|update| update.each.as_deref());
    lists.find(|at| path::is_within(field, at))
}

pub fn is_removal(change: &Change) -> bool {
    change.edit == Edit::Remove || change.edit == Edit::Clear && change.item.is_none()
}

/// The items that count towards a collection's limit.
pub(super) fn count(field: &Field, collection: &Value) -> usize {
    items::keyed(field, collection)
        .iter()
        .filter(|(key, _)| !items::is_reserved(field, key))
        .count()
}

/// `observed` is in the shape of the spec.
pub(super) fn pairs(
    kind: &Kind,
    desired: &Desired,
    observed: &Value,
    changes: &[Change],
) -> Vec<Pair> {
    let removals = changes.iter().filter(|change| change.edit == Edit::Remove);
    let lists: BTreeSet<_> = removals.map(|change| &change.field).collect();
    let in_list = |at: &FieldPath| {
        let is_by_item = kind.updates.iter().any(|update| update.each.as_ref() == Some(at));
        let field = kind.spec.field(at).filter(|_| is_by_item)?;
        Some(pairs_in(field, at, desired, path::get(observed, at)?, changes))
    };
    lists.into_iter().filter_map(in_list).flatten().collect()
}

fn pairs_in(
    field: &Field,
    at: &str,
    desired: &Desired,
    observed: &Value,
    changes: &[Change],
) -> Vec<Pair> {
    let with = |edit| {
        let mut found: Vec<_> =
            changes.iter().filter(|change| *change.field == *at && change.edit == edit).collect();
        found.sort_by_key(|change| &change.item);
        found
    };
    let (mut new, mut old) = (with(Edit::Add), with(Edit::Remove));
    let held: BTreeMap<_, _> = items::keyed(field, observed).into_iter().collect();
    let item = |change: &Change| held.get(change.item.as_ref()?).copied();
    let (before, mut pairs) = (count(field, observed), Vec::new());
    let after = (before + new.len()).saturating_sub(old.len());
    // What puts an item back is kept in the record, which must hold no secret.
    old.retain(|change| {
        item(change).is_some_and(|item| {
            !item.is_object() || view::without_secrets(field.ty.element(), item) == *item
        })
    });

    if let Some(member) = &field.one_per {
        new.retain(|added| {
            let slot = added.added.as_ref().map(|item| &item[member]);
            let rival = old.iter().position(|other| item(other).map(|item| &item[member]) == slot);
            let pair = |index| Pair { old: old.remove(index).clone(), new: added.path.clone() };
            pairs.extend(rival.map(pair));
            rival.is_none()
        });
    }

    let stated = if at == TAGS { Some(MAX_TAGS) } else { field.ty.max.map(|max| max as usize) };
    let learnt = desired.limits.get(at).copied();
    // What would not fit in the end is not refused because of the old items. A map's quota may be one of size.
    let fits =
        |limit: &usize| after <= *limit || learnt.is_some() && !field.ty.is_list() && at != TAGS;
    let Some(limit) = learnt.or(stated).filter(fits) else {
        return pairs;
    };
    for added in new.into_iter().skip(limit.saturating_sub(before)) {
        // AWS counts some sorts of item apart, such as IPv4 and IPv6 routes.
        let sort = |item: Option<&Value>| {
            Vec::from_iter(
                field.key.iter().map(|at| item.and_then(|item| path::get(item, at)).is_some()),
            )
        };
        let nearest = (0..old.len()).rev().max_by_key(|index| {
            let other = old[*index];
            (sort(item(other)) == sort(added.added.as_ref()), likeness(&other.path, &added.path))
        });
        let pair = |index| Pair { old: old.remove(index).clone(), new: added.path.clone() };
        pairs.extend(nearest.map(pair));
    }
    pairs
}

/// An edited item keeps most of its key, so this finds the one that it replaces.
fn likeness(a: &str, b: &str) -> usize {
    let is_same = |(a, b): &(u8, u8)| a == b;
    a.bytes().zip(b.bytes()).take_while(is_same).count()
        + a.bytes().rev().zip(b.bytes().rev()).take_while(is_same).count()
}

/// Keeps the order of the steps, except that removals move behind their group's additions, or just
/// before the one that they make room for.
pub(super) fn arrange<'k>(
    steps: Vec<Step<'k>>,
    pairs: &[Pair],
    undo: impl Fn(&Change) -> Option<Step<'k>>,
) -> Vec<Step<'k>> {
    let (mut last_additions, mut positions) = (BTreeMap::new(), BTreeMap::new());
    for (position, step) in steps.iter().enumerate().filter(|(_, step)| !step.is_removal) {
        last_additions.extend(step.group.map(|group| (group, position)));
        positions.extend(step.paths.first().map(|at| (at.clone(), position)));
    }
    let pairs: BTreeMap<_, _> = pairs.iter().map(|pair| (&pair.old.path, pair)).collect();
    let rank = |(position, mut step): (usize, Step<'k>)| {
        let pair = step.paths.first().and_then(|at| pairs.get(at));
        let swap = pair.and_then(|pair| Some((*positions.get(&pair.new)?, pair, undo(&pair.old)?)));
        let last =
            step.group.and_then(|group| last_additions.get(group)).filter(|_| step.is_removal);
        let rank = match (swap, last) {
            (Some((addition, pair, undo)), _) => {
                step.swap = Some(Box::new(Swap { new: pair.new.clone(), undo }));
                (addition, -1)
            }
            (None, Some(&last)) if last > position => (last, 1),
            _ => (position, 0),
        };
        (rank, step)
    };
    let mut ranked: Vec<_> = steps.into_iter().enumerate().map(rank).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, step)| step).collect()
}

/// Drops the removals of each group that has an addition for which the plan has no step.
pub fn hold_removals(kind: &Kind, desired: &Desired, plan: &mut Plan) {
    let planned: BTreeSet<_> = plan.steps.iter().flat_map(|step| &step.paths).collect();
    let open = plan.changes.iter().filter(|one| !is_removal(one) && !planned.contains(&one.path));
    let fields = open.map(|change| &change.field).chain(&desired.unresolved);
    let held: BTreeSet<_> = fields.filter_map(|field| group(kind, field)).collect();
    plan.steps
        .retain(|step| !step.is_removal || step.group.is_none_or(|group| !held.contains(group)));
}
