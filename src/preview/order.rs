//! Previews objects in the order in which they depend on each other.

use super::{Outcome, Purpose};
use crate::{
    reconciler::{Context, Wake},
    registry,
};
use ferrule_core::{
    Key, Object,
    resolve::{self, Dependency},
};
use futures::{StreamExt, stream};
use std::{
    collections::{BTreeSet, HashMap},
    sync::Arc,
};
use tokio::sync::mpsc::UnboundedReceiver;

pub const CONCURRENT_PREVIEWS: usize = 16;

/// Values that depend on themselves never settle.
const MAX_PREVIEWS: usize = 20;

/// Each object's position and outcome. `wakes` is the channel of the cache of `context`, which is
/// left with the objects as their reconciles would leave them.
pub async fn run(
    context: &Context,
    mut wakes: UnboundedReceiver<Wake>,
    objects: &[Arc<Object>],
    purpose: Purpose,
) -> Vec<(usize, Outcome)> {
    let (positions, targets) = (positions(objects), targets(objects));
    let (mut pending, mut previews) =
        (BTreeSet::from_iter(0..objects.len()), vec![0; objects.len()]);
    let (mut outcomes, mut round) = (HashMap::new(), 0);
    while !pending.is_empty() {
        round += 1;
        let due = next(&pending, &targets);
        pending.retain(|index| !due.contains(index));
        let preview = async |index: usize| {
            (index, super::simulate::run(context, objects[index].clone(), purpose).await)
        };
        let done: Vec<_> =
            stream::iter(due).map(preview).buffered(CONCURRENT_PREVIEWS).collect().await;
        while wakes.try_recv().is_ok() {}
        for (index, (outcome, after)) in done {
            // Without a version, it is never taken for an older one.
            context.cache.put(&Object { resource_version: String::new(), ..after });
            outcomes.insert(index, (round, outcome));
            previews[index] += 1;
        }
        let woken = std::iter::from_fn(|| wakes.try_recv().ok())
            .filter_map(|(key, ..)| positions.get(&key).copied());
        pending.extend(woken.filter(|index| previews[*index] < MAX_PREVIEWS));
    }

    let mut outcomes: Vec<_> = outcomes.into_iter().collect();
    outcomes.sort_by_key(|(index, (round, _))| (*round, *index));
    outcomes.into_iter().map(|(index, (_, outcome))| (index, outcome)).collect()
}

fn positions(objects: &[Arc<Object>]) -> HashMap<&Key, usize> {
    objects.iter().enumerate().map(|(index, object)| (&object.key, index)).collect()
}

/// For each object, the others that it names, or may select.
pub fn targets(objects: &[Arc<Object>]) -> Vec<Vec<usize>> {
    let positions = positions(objects);
    // By kind and namespace: all of them, and those with each label.
    let mut groups = HashMap::<_, Vec<usize>>::new();
    for (index, object) in objects.iter().enumerate() {
        for label in resolve::selectable(object).map(Some).chain([None]) {
            groups.entry((object.key.kind, &*object.key.namespace, label)).or_default().push(index);
        }
    }
    let of = |dependency: Dependency| match &dependency {
        Dependency::Selection(kind, namespace, wanted) => {
            let labels = wanted.iter().map(|(key, value)| Some((&**key, &**value))).chain([None]);
            let groups = labels.map(|label| groups.get(&(*kind, &**namespace, label)));
            let rarest = groups.min_by_key(|group| group.map_or(0, Vec::len)).flatten();
            let candidates = rarest.into_iter().flatten().copied();
            Vec::from_iter(candidates.filter(|index| dependency.selects(&objects[*index])))
        }
        _ => Vec::from_iter(dependency.object().and_then(|key| positions.get(key).copied())),
    };
    let mut all = Vec::new();
    for (index, object) in objects.iter().enumerate() {
        let dependencies = resolve::dependencies(object).into_iter().chain(hosts(object));
        all.push(dependencies.flat_map(of).filter(|other| *other != index).collect());
    }
    all
}

/// A bundle needs its cluster's object also where it gives only the cluster's name.
fn hosts(object: &Object) -> Option<Dependency> {
    let kind = &object.registered.kind;
    let at = kind.identity.named.first().filter(|_| kind.bundle)?;
    object.spec.as_ref().ok()?.for_provider.get(at)?;
    let host = registry::find(kind.spec.field(at)?.reference.as_ref()?.default_kind()?).ok()?;
    Some(Dependency::Selection(&host.id, object.key.namespace.clone(), Default::default()))
}

/// Those that wait for no other. Where there is none, the members of a cycle that waits for nothing else.
fn next(pending: &BTreeSet<usize>, targets: &[Vec<usize>]) -> BTreeSet<usize> {
    let awaited =
        |index: usize| targets[index].iter().copied().filter(|target| pending.contains(target));
    let free: BTreeSet<_> =
        pending.iter().copied().filter(|index| awaited(*index).next().is_none()).collect();
    if !free.is_empty() {
        return free;
    }
    let downstream = |start: &usize| {
        let (mut found, mut open) = (BTreeSet::new(), vec![*start]);
        while let Some(index) = open.pop() {
            open.extend(awaited(index).filter(|target| found.insert(*target)));
        }
        found
    };
    pending.iter().map(downstream).min_by_key(BTreeSet::len).unwrap_or_default()
}
