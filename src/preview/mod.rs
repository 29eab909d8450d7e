//! `ferrule plan`: a preview of every object's pass, in the order in which they depend on each other.

mod cluster;
pub mod forecast;
mod merge;
mod render;

pub use cluster::{Surroundings, read_only};
pub use render::{Palette, as_json, as_text};

use crate::{
    files::Source,
    object::{Key, Object},
    pass::{self, Context, reason},
    plan::{Change, Step},
    record::Location,
    resolve::{self, Dependency},
};
use futures::{StreamExt, stream};
use serde::Serialize;
use serde_json::Value;
use std::{
    collections::{BTreeSet, HashMap},
    sync::Arc,
};
use tokio::sync::mpsc::UnboundedReceiver;

const CONCURRENT_PASSES: usize = 16;

/// Values that depend on themselves never settle.
const MAX_PASSES: usize = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    #[default]
    None,
    Create,
    Adopt,
    Update,
    Refuse,
}

/// All of it is safe to show.
#[derive(Default)]
pub struct Outcome {
    pub action: Action,
    pub external_name: Option<String>,
    pub location: Option<Location>,
    /// What a create starts from.
    pub values: Value,
    pub changes: Vec<Change>,
    pub calls: Vec<Call>,
    pub notes: Vec<String>,
    pub refusal: Option<Refusal>,
    /// The name in AWS that a create or an adoption takes.
    pub claim: Option<Dependency>,
}

#[derive(Serialize)]
pub struct Call {
    pub operation: String,
    pub paths: Vec<String>,
}

impl Call {
    pub fn of(step: &Step) -> Self {
        Self { operation: step.call.operation.clone(), paths: step.paths.clone() }
    }
}

#[derive(Serialize)]
pub struct Refusal {
    /// The one that the object's conditions would have.
    pub reason: &'static str,
    pub message: String,
}

pub struct Planned {
    pub key: Key,
    /// `None` for an object of the cluster that uses what is in the files.
    pub source: Option<Source>,
    pub outcome: Outcome,
}

/// The world of `context` has the cluster's objects, and `wakes` is its channel.
async fn run(
    context: &Context,
    mut wakes: UnboundedReceiver<crate::world::Wake>,
    objects: Vec<(Option<Source>, Arc<Object>)>,
    has_digest_key: bool,
) -> Vec<Planned> {
    let positions: HashMap<_, _> = objects
        .iter()
        .enumerate()
        .map(|(index, (_, object))| (object.key.clone(), index))
        .collect();
    let targets: Vec<_> = objects.iter().map(|(_, object)| targets(object, &positions)).collect();
    let (mut pending, mut passes) = (BTreeSet::from_iter(0..objects.len()), vec![0; objects.len()]);
    let (mut outcomes, mut round) = (HashMap::new(), 0);
    while !pending.is_empty() {
        round += 1;
        let due = next(&pending, &targets);
        pending.retain(|index| !due.contains(index));
        let preview = async |index: usize| {
            (index, pass::preview(context, objects[index].1.clone(), has_digest_key).await)
        };
        let done: Vec<_> =
            stream::iter(due).map(preview).buffered(CONCURRENT_PASSES).collect().await;
        while wakes.try_recv().is_ok() {}
        for (index, (outcome, after)) in done {
            // Without a version, it is never taken for an older one.
            context.world.put(&Object { resource_version: String::new(), ..after });
            outcomes.insert(index, (round, outcome));
            passes[index] += 1;
        }
        let woken = std::iter::from_fn(|| wakes.try_recv().ok())
            .filter_map(|(key, _)| positions.get(&key).copied());
        pending.extend(woken.filter(|index| passes[*index] < MAX_PASSES));
    }

    let mut outcomes: Vec<_> = outcomes.into_iter().collect();
    outcomes.sort_by_key(|(index, (round, _))| (*round, *index));
    let mut claims = HashMap::new();
    let plan = |(index, (_, mut outcome)): (usize, (usize, Outcome))| {
        let (source, object) = &objects[index];
        if let Some(first) = outcome
            .claim
            .take()
            .map(|claim| *claims.entry(claim).or_insert(&object.key))
            .filter(|first| **first != object.key)
        {
            let refusal = Refusal {
                reason: reason::ALREADY_EXISTS,
                message: format!("{first} takes the same resource"),
            };
            outcome =
                Outcome { action: Action::Refuse, refusal: Some(refusal), ..Outcome::default() };
        }
        // What is wrong with another object already is not the files' doing.
        let was_synced =
            object.status.condition("Synced").is_some_and(|synced| synced.status == "True");
        let is_affected = was_synced && outcome.action != Action::None;
        (source.is_some() || is_affected).then(|| Planned {
            key: object.key.clone(),
            source: source.clone(),
            outcome,
        })
    };
    outcomes.into_iter().filter_map(plan).collect()
}

/// The other objects of the files that it names, or may select.
fn targets(object: &Object, positions: &HashMap<Key, usize>) -> Vec<usize> {
    let of = |dependency| match dependency {
        Dependency::Object(key) => Vec::from_iter(positions.get(&key).copied()),
        Dependency::Selection(kind, namespace) => positions
            .iter()
            .filter(|(key, _)| key.kind == kind && key.namespace == namespace)
            .map(|(_, index)| *index)
            .collect(),
        _ => Vec::new(),
    };
    resolve::dependencies(object)
        .into_iter()
        .flat_map(of)
        .filter(|index| *index != positions[&object.key])
        .collect()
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
