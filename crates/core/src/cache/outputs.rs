//! Keeps the Outputs. They follow other objects, and hold up no deletion.

use super::{Cache, State};
use crate::{Key, Priority, Trigger, lock, output::Output, resolve::Dependency};
use std::sync::Arc;

impl Cache {
    pub fn output(&self, key: &Key) -> Option<Arc<Output>> {
        lock(&self.state).outputs.get(key).cloned()
    }

    pub fn outputs(&self) -> Vec<Arc<Output>> {
        lock(&self.state).outputs.values().cloned().collect()
    }

    pub fn set_output(&self, key: &Key, output: Option<Output>) {
        let (mut state, new) = (lock(&self.state), output.map(Arc::new));
        let old = state.outputs.remove(key);
        for dependency in old.iter().flat_map(|old| &old.dependencies) {
            if state
                .output_followers
                .get_mut(dependency)
                .is_some_and(|keys| keys.remove(key) && keys.is_empty())
            {
                state.output_followers.remove(dependency);
            }
        }
        for dependency in new.iter().flat_map(|new| &new.dependencies) {
            state.output_followers.entry(dependency.clone()).or_default().insert(key.clone());
        }
        if old.as_ref().zip(new.as_ref()).is_none_or(|(old, new)| new.needs_reconcile_after(old)) {
            self.listener.wake(key, Priority::Edit, Trigger::Change);
        }
        state.outputs.extend(new.map(|output| (key.clone(), output)));
    }
}

impl State {
    /// The objects and the Outputs with this dependency.
    pub(super) fn followers_of<'a>(
        &'a self,
        dependency: &Dependency,
    ) -> impl Iterator<Item = &'a Key> + use<'a> {
        self.dependants_of(dependency)
            .chain(self.output_followers.get(dependency).into_iter().flatten())
    }
}
