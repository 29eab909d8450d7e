//! Fails a kind whose stories leave a field out.

use crate::{
    fixture::Fixture,
    values::{given, is_leaf},
};
use ferrule_api::descriptor::{Field, Mutability};
use std::collections::BTreeSet;

pub fn check(fixture: &Fixture) {
    let spec = &fixture.kind.spec;
    let [mut created, mut changed, mut removed] = [(); 3].map(|()| BTreeSet::new());
    for story in fixture.stories() {
        created.extend(given(spec, &story[0]).into_iter().map(|given| given.path));
        for pair in story.windows(2) {
            let (before, after) = (given(spec, &pair[0]), given(spec, &pair[1]));
            let is_new = |path: &str, written| {
                !before.iter().any(|old| old.path == path && old.written == written)
            };
            changed.extend(
                after
                    .iter()
                    .filter(|new| is_new(&new.path, new.written.clone()))
                    .map(|new| new.path.clone()),
            );
            removed.extend(
                before
                    .iter()
                    .filter(|old| after.iter().all(|new| new.path != old.path))
                    .map(|old| old.path.clone()),
            );
        }
    }

    let is_updatable = |field: &Field| field.mutability == Mutability::Updatable;
    let is_fixed = |field: &Field| {
        !is_updatable(field) && !field.ty.descendants().iter().any(|(_, below)| is_updatable(below))
    };
    let mut gaps = Vec::new();
    for (path, field) in spec.descendants().into_iter().filter(|(_, field)| !field.request_only) {
        // Admission freezes such a list as a whole, so its members need no story each.
        let is_in_fixed_list = spec
            .enclosing_collection(&path)
            .and_then(|list| spec.field(list))
            .is_some_and(is_fixed);
        if is_fixed(field) && !is_in_fixed_list && !created.contains(&path) {
            gaps.push(format!("no story starts with {path}"));
        }
        if is_updatable(field) && is_leaf(field) && !changed.contains(&path) {
            gaps.push(format!("no edit sets {path}"));
        }
        if is_updatable(field) && is_leaf(field) && !field.required && !removed.contains(&path) {
            gaps.push(format!("no edit removes {path}"));
        }
    }
    assert!(gaps.is_empty(), "{}", gaps.join("\n"));
}
