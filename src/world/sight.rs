//! Knows which watches cannot be relied on, so that nothing is deleted on a partial view.

use super::{State, World};
use crate::lock;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sight {
    Whole,
    /// The watch has ended, and what has happened since is not in yet.
    Behind,
    /// The API server does not know the kind, so objects that are still cached are in doubt.
    NoCrd,
    Failing,
}

impl World {
    pub fn set_sight(&self, kind: &'static str, namespace: &Option<String>, sight: Sight) {
        let (mut state, watch) = (lock(&self.state), (kind, namespace.clone()));
        let _ = match sight {
            Sight::Whole => state.unseen.remove(&watch),
            _ => state.unseen.insert(watch, sight),
        };
        self.configs_changed.send_replace(());
    }

    /// A kind whose objects may be missing here, and with them their references. `None` asks about
    /// every namespace.
    pub fn unseen_kind(&self, namespace: Option<&str>) -> Option<&'static str> {
        lock(&self.state).unseen_kind(namespace)
    }

    /// One for each watch that cannot list.
    pub fn failing_kinds(&self) -> Vec<&'static str> {
        let state = lock(&self.state);
        let failing = state.unseen.iter().filter(|(_, sight)| **sight == Sight::Failing);
        failing.map(|((kind, _), _)| *kind).collect()
    }
}

impl State {
    fn unseen_kind(&self, namespace: Option<&str>) -> Option<&'static str> {
        let matters = |((kind, place), sight): &(&(&'static str, Option<String>), &Sight)| {
            place.as_deref().zip(namespace).is_none_or(|(place, wanted)| place == wanted)
                && (**sight != Sight::NoCrd
                    || self.counts.get(kind).is_some_and(|count| *count > 0))
        };
        self.unseen.iter().find(matters).map(|((kind, _), _)| *kind)
    }
}
