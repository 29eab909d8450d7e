//! Knows which watches cannot be relied on, so that nothing is deleted on a partial view.

use super::{Cache, State};
use crate::{Object, lock, resolve::Dependency};
use ferrule_api::descriptor::Field;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sight {
    Whole,
    /// The watch has ended, and what has happened since is not in yet.
    Behind,
    /// The API server does not know the kind, so objects that are still cached are in doubt.
    NoCrd,
    Failing,
}

impl Cache {
    pub fn set_sight(&self, kind: &'static str, namespace: &Option<String>, sight: Sight) {
        let (mut state, watch) = (lock(&self.state), (kind, namespace.clone()));
        let _ = match sight {
            Sight::Whole => state.unseen.remove(&watch),
            _ => state.unseen.insert(watch, sight),
        };
        self.configs_changed();
    }

    /// A kind whose objects may be missing here, and with them their references. `None` asks about
    /// every namespace.
    pub fn unseen_kind(&self, namespace: Option<&str>) -> Option<&'static str> {
        lock(&self.state).unseen_kinds(namespace).next().map(|(kind, _)| kind)
    }

    /// Such a kind, if its objects may refer to this one, or be the parent that decides whether it is kept.
    pub fn unseen_user(&self, object: &Object) -> Option<&'static str> {
        let state = lock(&self.state);
        let place = Some(&*object.key.namespace).filter(|_| !state.has_grant(&object.key));
        let mut unseen = state.unseen_kinds(place);
        let parent = object.registered.kind.parent_reference();
        let is_parent =
            |kind: &str| parent.is_some_and(|to| to.kinds.iter().any(|one| one == kind));
        unseen
            .find(|(kind, sight)| state.may_use(kind, *sight, object) || is_parent(kind))
            .map(|(kind, _)| kind)
    }

    /// Such a kind, if it may have a part of this object, or something that this object uses.
    pub fn unseen_needed(&self, object: &Object) -> Option<&'static str> {
        let (state, used) = (lock(&self.state), crate::resolve::dependencies(object));
        let is_needed = |&(kind, sight): &(&str, Sight)| {
            state.may_use(kind, sight, object)
                || can_name(object, object.key.kind, kind)
                || used.iter().filter_map(Dependency::object).any(|key| key.kind == kind)
        };
        let is_confined = !used.iter().any(|one| matches!(one, Dependency::Grants(_)));
        state
            .unseen_kinds(is_confined.then_some(&object.key.namespace))
            .find(is_needed)
            .map(|(kind, _)| kind)
    }

    /// One for each watch that cannot list.
    pub fn failing_kinds(&self) -> Vec<&'static str> {
        let state = lock(&self.state);
        let failing = state.unseen.iter().filter(|(_, sight)| **sight == Sight::Failing);
        failing.map(|((kind, _), _)| *kind).collect()
    }
}

impl State {
    fn unseen_kinds(&self, namespace: Option<&str>) -> impl Iterator<Item = (&'static str, Sight)> {
        let matters = move |((kind, place), sight): &(&(&'static str, Option<String>), &Sight)| {
            place.as_deref().zip(namespace).is_none_or(|(place, wanted)| place == wanted)
                && (**sight != Sight::NoCrd
                    || self.counts.get(kind).is_some_and(|count| *count > 0))
        };
        self.unseen.iter().filter(matters).map(|((kind, _), sight)| (*kind, *sight))
    }

    /// Any object can name another in `dependsOn`, so a watch that will catch up in a moment is always
    /// waited for. One that keeps failing counts only by its typed references and its last known objects.
    fn may_use(&self, kind: &str, sight: Sight, object: &Object) -> bool {
        let target = Dependency::Object(object.key.clone());
        sight == Sight::Behind
            || can_name(object, kind, object.key.kind)
            || self.dependants_of(&target).any(|user| user.kind == kind)
    }
}

/// Whether a field of the kind `user` takes a reference to the kind `target`. Both are of the object's catalog.
fn can_name(object: &Object, user: &str, target: &str) -> bool {
    let names_it = |(_, field): &(String, &Field)| {
        let kinds = field.reference.as_ref().map(|reference| &reference.kinds);
        kinds.is_some_and(|kinds| kinds.is_empty() || kinds.iter().any(|kind| kind == target))
    };
    // Provider configs and grants are no kind of the catalog, and every deletion depends on one.
    let user = object.registered.catalog().get(user);
    user.is_none_or(|user| user.kind.spec.descendants().iter().any(names_it))
}
