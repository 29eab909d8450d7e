//! Finds objects by their labels, and by what an event of the change feed names.

use super::{Cache, Cached, Labels};
use crate::{Key, Registered, feed::Event, hash, lock};
use std::{
    collections::{BTreeMap, HashSet},
    sync::Arc,
};

/// What the index has an object under for one of its labels.
pub(super) fn label_number(kind: &str, namespace: &str, label: (&str, &str)) -> u64 {
    hash((kind, namespace, label))
}

impl Cache {
    /// The first `limit` objects that a selector of `asker` may choose, in the order of their names.
    pub fn matching(
        &self,
        asker: &Key,
        kind: &'static Registered,
        namespace: &str,
        wanted: &Labels,
        limit: usize,
    ) -> Vec<Key> {
        let state = lock(&self.state);
        let is_eligible = |object: &&Arc<Cached>| {
            (object.key.kind, &*object.key.namespace) == (&kind.id, namespace)
                && object.has_labels(wanted)
                && *object.key != *asker
                && !object.is_deleting
                && state.is_granted(&asker.namespace, object)
        };
        let key = |object: &Arc<Cached>| (*object.key).clone();
        let with = |(key, value): (&String, &String)| {
            (state.labelled.with(label_number(&kind.id, namespace, (key, value))), Vec::new())
        };
        let mut lists = Vec::from_iter(wanted.iter().map(with));
        if lists.is_empty() {
            let all = state.of_kind(&kind.id, namespace);
            return all.filter(is_eligible).take(limit).map(key).collect();
        }
        // Each label's list has them all. They are read in turn, so that the rarest label sets the cost.
        loop {
            for (rest, found) in &mut lists {
                match rest.next().filter(|_| found.len() < limit) {
                    Some(next) => {
                        found.extend(state.objects.get(next).filter(is_eligible).map(key))
                    }
                    None => return std::mem::take(found),
                }
            }
        }
    }

    /// The objects whose resources the event may be about.
    pub fn named_by(&self, event: &Event) -> Vec<Arc<Cached>> {
        let (mentioned, mut found): (HashSet<_>, _) = (event.mentions(), BTreeMap::new());
        // The lock is taken for each text, so that a large event holds up no watch.
        for number in &mentioned {
            let state = lock(&self.state);
            let candidates = state.named.with(*number).filter_map(|key| state.objects.get(key));
            let named = candidates.filter(|object| object.names.are_among(&mentioned));
            found.extend(named.map(|object| (object.key.clone(), object.clone())));
        }
        found.into_values().collect()
    }
}
