//! Works out what each unhealthy object waits for. Its message says which of its dependencies that is.

use super::entry::{Entry, NOT_SEEN};
use ferrule_core::{Key, Reason, resolve::Dependency};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap},
};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    /// The entry at this position.
    Entry(usize),
    /// Something that is not among the entries, such as a Secret, and what is wrong with it.
    Other(Key, String),
}

pub struct Root {
    pub cause: Cause,
    /// The entries that it holds up, directly or not, depth first and each with its depth.
    pub waiting: Vec<(usize, usize)>,
}

pub struct Causes {
    /// Those that need a person come first, and then those that hold up the most.
    pub roots: Vec<Root>,
    /// For each entry.
    pub awaited: Vec<Vec<Cause>>,
}

pub fn causes(entries: &[Entry]) -> Causes {
    let index = Index::of(entries);
    let (mut awaited, mut waiters) =
        (vec![Vec::new(); entries.len()], BTreeMap::<Cause, Vec<usize>>::new());
    let mut starts = BTreeSet::new();
    for &position in index.unhealthy.values() {
        let (causes, has_own) = index.causes_of(position);
        starts.extend(has_own.then_some(Cause::Entry(position)));
        starts.extend(causes.iter().filter(|cause| matches!(cause, Cause::Other(..))).cloned());
        causes.iter().for_each(|cause| waiters.entry(cause.clone()).or_default().push(position));
        awaited[position] = Vec::from_iter(causes);
    }
    let mut roots = Vec::from_iter(starts.into_iter().map(|cause| root(cause, &waiters)));
    let mut shown: BTreeSet<_> = roots.iter().flat_map(members).collect();
    // What is left waits in a circle, or for one.
    for &position in index.unhealthy.values() {
        if !shown.contains(&position) {
            let (mut member, mut passed) = (position, BTreeSet::new());
            while let (true, [Cause::Entry(next), ..]) =
                (passed.insert(member), &awaited[member][..])
            {
                member = *next;
            }
            roots.push(root(Cause::Entry(member), &waiters));
            shown.extend(roots.last().into_iter().flat_map(members));
        }
    }
    let needs_person = |root: &Root| match root.cause {
        Cause::Entry(position) => entries[position].is_stalled,
        Cause::Other(..) => true,
    };
    roots.sort_by_key(|root| Reverse((needs_person(root), root.waiting.len())));
    Causes { roots, awaited }
}

fn members(root: &Root) -> impl Iterator<Item = usize> {
    let own = match root.cause {
        Cause::Entry(position) => Some(position),
        Cause::Other(..) => None,
    };
    own.into_iter().chain(root.waiting.iter().map(|(position, _)| *position))
}

fn root(cause: Cause, waiters: &BTreeMap<Cause, Vec<usize>>) -> Root {
    let (mut open, mut seen, mut waiting) =
        (vec![(cause.clone(), 0)], BTreeSet::from([cause.clone()]), Vec::new());
    while let Some((cause, depth)) = open.pop() {
        if let (Cause::Entry(position), 1..) = (&cause, depth) {
            waiting.push((*position, depth));
        }
        let next =
            waiters.get(&cause).into_iter().flatten().rev().map(|position| Cause::Entry(*position));
        open.extend(next.filter(|next| seen.insert(next.clone())).map(|next| (next, depth + 1)));
    }
    Root { cause, waiting }
}

struct Index<'e> {
    entries: &'e [Entry],
    healthy: BTreeSet<&'e Key>,
    /// These have only the positions of unhealthy entries.
    unhealthy: BTreeMap<&'e Key, usize>,
    writers: HashMap<(&'e str, &'e str), usize>,
    users: HashMap<&'e Key, Vec<usize>>,
}

impl<'e> Index<'e> {
    fn of(entries: &'e [Entry]) -> Self {
        let (healthy, unhealthy, writers, users) = Default::default();
        let mut index = Self { entries, healthy, unhealthy, writers, users };
        for (position, entry) in entries.iter().enumerate() {
            if entry.is_healthy() {
                index.healthy.insert(&entry.key);
                continue;
            }
            index.unhealthy.insert(&entry.key, position);
            index.writers.extend(
                entry.secrets.iter().map(|name| ((&*entry.key.namespace, &**name), position)),
            );
            for target in entry.dependencies.iter().filter_map(Dependency::object) {
                index.users.entry(target).or_default().push(position);
            }
        }
        index
    }

    /// Also whether its message says something that they do not explain.
    fn causes_of(&self, position: usize) -> (BTreeSet<Cause>, bool) {
        let entry = &self.entries[position];
        let clauses = entry.message.split("; ");
        let found: Vec<_> = match &entry.reason {
            reason if reason == NOT_SEEN => {
                let text = "has not seen the current spec of these. Is it running, and does it manage them?";
                vec![Some(Cause::Other(Key::new("The operator", "", ""), text.into()))]
            }
            reason if *reason == Reason::WaitingForReference => {
                clauses.map(|clause| self.target(entry, clause)).collect()
            }
            reason if *reason == Reason::WaitingForSecret => {
                clauses.map(|clause| self.secret(position, clause)).collect()
            }
            reason if *reason == Reason::InUse => self.leaving_users(entry),
            _ => vec![config(entry)],
        };
        let has_own = found.is_empty() || found.contains(&None);
        (found.into_iter().flatten().collect(), has_own)
    }

    fn target(&self, entry: &Entry, clause: &str) -> Option<Cause> {
        let own = &entry.key.namespace;
        let mut targets = entry.dependencies.iter().filter_map(Dependency::object);
        let (key, rest) =
            targets.find_map(|key| Some((key, clause.split_once(&key.seen_from(own))?.1)))?;
        let problem = match self.unhealthy.get(key) {
            _ if rest.starts_with(" to exist and") => {
                format!("does not exist, or is not granted to {own}")
            }
            Some(position) => return Some(Cause::Entry(*position)),
            None if self.healthy.contains(key) => return None,
            None if rest.starts_with(" to exist") => "does not exist".into(),
            None => format!("has yet{rest}"),
        };
        Some(Cause::Other(key.clone(), problem))
    }

    fn secret(&self, position: usize, clause: &str) -> Option<Cause> {
        let entry = &self.entries[position];
        let (namespace, name, rest) =
            entry.dependencies.iter().find_map(|dependency| match dependency {
                Dependency::Secret(namespace, name) => {
                    Some((namespace, name, clause.strip_prefix(&format!("Secret {name:?} "))?))
                }
                _ => None,
            })?;
        match self.writers.get(&(&**namespace, &**name)) {
            // Its own message says how to get a generated Secret back.
            _ if entry.secrets.contains(name) => None,
            Some(writer) => Some(Cause::Entry(*writer)),
            None => Some(Cause::Other(
                Key::new("Secret", namespace, name),
                rest.split(", ").next()?.into(),
            )),
        }
    }

    fn leaving_users(&self, entry: &Entry) -> Vec<Option<Cause>> {
        let users = self.users.get(&entry.key).into_iter().flatten().copied();
        let is_named = |user: &usize| {
            entry.message.contains(&self.entries[*user].key.seen_from(&entry.key.namespace))
        };
        users.filter(is_named).map(|user| Some(Cause::Entry(user))).collect()
    }
}

fn config(entry: &Entry) -> Option<Cause> {
    entry.dependencies.iter().find_map(|dependency| match dependency {
        Dependency::ProviderConfig(config) => {
            let rest =
                entry.message.strip_prefix(&config.to_string())?.split(" (request id ").next()?;
            let problem = rest
                .strip_prefix(':')
                .map_or(rest.trim_start().into(), |cause| format!("cannot sign in:{cause}"));
            Some(Cause::Other(
                Key::new(
                    config.kind.name(),
                    config.namespace.as_deref().unwrap_or_default(),
                    &config.name,
                ),
                problem,
            ))
        }
        _ => None,
    })
}
