//! Finds objects by a number, such as the hash of an id.

use crate::Key;
use std::{
    collections::BTreeSet,
    sync::{Arc, LazyLock},
};

/// One tree for all numbers, since a set for each would take ten times the memory.
#[derive(Default)]
pub(super) struct Index(BTreeSet<(u64, Arc<Key>)>);

impl Index {
    /// In the order of their keys.
    pub fn with(&self, number: u64) -> impl Iterator<Item = &Key> + Clone {
        static FIRST: LazyLock<Arc<Key>> = LazyLock::new(|| Key::new("", "", "").into());
        let from_here = self.0.range((number, FIRST.clone())..);
        from_here.take_while(move |(other, _)| *other == number).map(|(_, key)| &**key)
    }

    pub fn update(&mut self, key: &Arc<Key>, before: &[u64], after: &[u64]) {
        if before != after {
            before.iter().for_each(|number| _ = self.0.remove(&(*number, key.clone())));
            self.0.extend(after.iter().map(|number| (*number, key.clone())));
        }
    }
}
