//! Knows who depends on what. Each dependency is stored once, however many objects have it.

use super::{Cached, Labels, index::Index};
use crate::{Key, resolve::Dependency};
use std::{
    collections::{BTreeMap, HashSet},
    sync::Arc,
};

#[derive(Default)]
pub(super) struct Dependants {
    known: HashSet<Arc<Dependency>>,
    /// By the address of what is in `known`.
    index: Index,
    /// How many of the known selections of a kind go by these label keys.
    label_keys: BTreeMap<(&'static str, Vec<String>), usize>,
}

impl Dependants {
    /// For a version of an object that goes to [`Self::update`] next.
    pub fn share(&mut self, dependency: Dependency) -> Arc<Dependency> {
        if let Some(known) = self.known.get(&dependency) {
            return known.clone();
        }
        if let Some(keys) = label_keys(&dependency) {
            *self.label_keys.entry(keys).or_default() += 1;
        }
        let shared = Arc::new(dependency);
        self.known.insert(shared.clone());
        shared
    }

    pub fn of<'d>(&'d self, dependency: &Dependency) -> impl Iterator<Item = &'d Key> + use<'d> {
        self.known.get(dependency).into_iter().flat_map(|known| self.index.with(address(known)))
    }

    pub fn has_any(&self, dependency: &Dependency) -> bool {
        self.of(dependency).next().is_some()
    }

    pub fn of_secrets(&self) -> impl Iterator<Item = &Key> {
        let secrets = self.known.iter().filter(|known| known.is_secret());
        secrets.flat_map(|known| self.index.with(address(known)))
    }

    /// Those with a selector that matches the object.
    pub fn selecting<'d>(&'d self, object: &'d Cached) -> impl Iterator<Item = &'d Key> {
        let Key { kind, namespace, .. } = &*object.key;
        let firsts = object.labels().map(|(key, _)| vec![key.to_owned()]).chain([Vec::new()]);
        let candidates = firsts.flat_map(move |first| {
            let from_here = self.label_keys.range((*kind, first.clone())..).map(|(keys, _)| keys);
            from_here
                .take_while(move |(other, keys)| other == kind && keys.first() == first.first())
        });
        let selections = candidates.filter_map(move |(_, keys)| {
            let label = |key: &String| Some((key.clone(), object.label(key)?.to_owned()));
            let labels = keys.iter().map(label).collect::<Option<Labels>>()?;
            Some(Dependency::Selection(kind, namespace.clone(), labels))
        });
        selections.flat_map(|selection| self.of(&selection))
    }

    /// Returns the dependencies that have gained their first object, or lost their last.
    pub fn update<'d>(
        &mut self,
        key: &Arc<Key>,
        before: &'d [Arc<Dependency>],
        after: &'d [Arc<Dependency>],
    ) -> Vec<&'d Dependency> {
        let is_unused = |index: &Index, one| index.with(address(one)).next().is_none();
        let gained = after.iter().filter(|one| is_unused(&self.index, *one));
        let mut turned = Vec::from_iter(gained.map(|one| &**one));
        let [old, new] = [before, after].map(|all| Vec::from_iter(all.iter().map(address)));
        self.index.update(key, &old, &new);
        for dropped in before.iter().filter(|one| is_unused(&self.index, *one)) {
            self.known.remove(dropped);
            if let Some(keys) = label_keys(dropped)
                && let Some(count @ 2..) = self.label_keys.remove(&keys)
            {
                self.label_keys.insert(keys, count - 1);
            }
            turned.push(dropped);
        }
        turned
    }
}

fn address(dependency: &Arc<Dependency>) -> u64 {
    Arc::as_ptr(dependency).addr() as u64
}

fn label_keys(dependency: &Dependency) -> Option<(&'static str, Vec<String>)> {
    match dependency {
        Dependency::Selection(kind, _, labels) => Some((kind, labels.keys().cloned().collect())),
        _ => None,
    }
}
