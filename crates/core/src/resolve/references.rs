//! Follows references, selectors and `dependsOn` to other objects of the namespace.

use super::{Resolver, SpecPath, parse, unknown};
use crate::{Object, Registered};
use ferrule_api::{
    descriptor::{Field, Reference},
    envelope::{ObjectRef, Selector},
    path,
};
use serde_json::Value;

/// How far an object must have come before a value is taken from it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Need {
    Observed,
    Ready,
    /// For a value that is followed, since drift that is about to be repaired must not spread.
    Settled,
}

impl Resolver<'_> {
    /// The value at `observed` in what `field` refers to. `needed_at` is the field that takes it.
    pub(super) fn referenced(
        &mut self,
        field: &Field,
        at: &SpecPath,
        given: &Value,
        observed: &str,
        needed_at: &SpecPath,
    ) -> Option<Value> {
        let reference = field.reference.as_ref()?;
        let need = match reference.id_is_enough {
            _ if observed != reference.path => Need::Settled,
            true => Need::Observed,
            false => Need::Ready,
        };
        let take = |resolver: &mut Self, at: &SpecPath, kind: &'static Registered, name: &str| {
            let path = if need == Need::Settled { observed } else { reference.path_in(&kind.id) };
            match resolver.observed_value(kind, name, path, need) {
                Ok(value) => Some(value),
                Err(cause) => resolver.wait(needed_at, format!("{} waits for {cause}", at.label())),
            }
        };
        if let Some(pointers) = given.get(&reference.key) {
            return self.each_element(
                &field.ty,
                &at.spelled(&reference.key),
                pointers,
                &mut |resolver, _, at, pointer| {
                    let ObjectRef { name, kind, namespace } = parse(pointer)?;
                    let kind = resolver.target_kind(reference, at, kind.as_deref())?;
                    resolver
                        .is_own_namespace(&at.label(), namespace.as_deref())
                        .then(|| take(resolver, at, kind, &name))?
                },
            );
        }

        let selector: Selector = parse(given.get(&reference.selector_key)?)?;
        let at = at.spelled(&reference.selector_key);
        let kind = self.target_kind(reference, &at, selector.kind.as_deref())?;
        let names = match self.select(&at, kind, &selector, field.ty.is_list()) {
            Ok(names) => names,
            Err(cause) => return self.wait(needed_at, format!("{} {cause}", at.label())),
        };
        let values: Vec<_> = names.iter().map(|name| take(self, &at, kind, name)).collect();
        let mut values: Vec<_> = values.into_iter().collect::<Option<_>>()?;
        if field.ty.is_list() { Some(values.into()) } else { values.pop() }
    }

    fn target_kind(
        &mut self,
        reference: &Reference,
        at: &SpecPath,
        written: Option<&str>,
    ) -> Option<&'static Registered> {
        let kind = written
            .or(reference.default_kind())
            .ok_or("it needs a kind".to_owned())
            .and_then(|name| self.object.registered.catalog().find(name));
        let fitting = kind.and_then(|kind| {
            let fits = match reference.kinds.as_slice() {
                [] => kind.kind.observed.field(&reference.path).is_some(),
                kinds => kinds.contains(&kind.id),
            };
            fits.then_some(kind)
                .ok_or_else(|| format!("it takes {}, not {}", reference.targets(), kind.id))
        });
        fitting.map_err(|cause| self.found.mistakes.push(format!("{}: {cause}", at.label()))).ok()
    }

    /// A selector for one value sticks to its choice while that matches, and never picks among several.
    fn select(
        &mut self,
        at: &SpecPath,
        kind: &'static Registered,
        selector: &Selector,
        takes_all: bool,
    ) -> Result<Vec<String>, String> {
        let qualified = |name: &String| format!("{}/{name}", kind.id);
        let before = self.record.selected.get(&at.keyed).cloned().unwrap_or_default();
        // A list lets go of an object that is being deleted, since that waits for it to.
        let is_eligible = |object: &Object| {
            object.key != self.object.key
                && (!object.is_deleting
                    || !takes_all && before.contains(&qualified(&object.key.name)))
        };
        let objects = self
            .neighbours
            .labelled(kind, &selector.match_labels)
            .into_iter()
            .filter(|object| is_eligible(object));
        let mut names: Vec<_> = objects.map(|object| object.key.name.clone()).collect();
        if let Some(chosen) =
            names.iter().find(|name| !takes_all && before.contains(&qualified(name)))
        {
            names = vec![chosen.clone()];
        }
        let outcome = match names.len() {
            0 => Err(format!("matches no {}", kind.id)),
            2.. if !takes_all => {
                Err(format!("must match one {}, and matches {}", kind.id, names.join(", ")))
            }
            _ => Ok(names),
        };
        // Until there is a new choice, the resource still uses the old one.
        let chosen = outcome.as_ref().map_or(before, |names| names.iter().map(qualified).collect());
        if !chosen.is_empty() {
            self.found.selected.insert(at.keyed.clone(), chosen);
        }
        outcome
    }

    /// Fails with what is being waited for.
    pub(super) fn observed_value(
        &self,
        kind: &'static Registered,
        name: &str,
        at: &str,
        need: Need,
    ) -> Result<Value, String> {
        let target = self
            .neighbours
            .get(kind, name)
            .ok_or_else(|| format!("{} {name:?} to exist", kind.id))?;
        if need >= Need::Ready && !target.status.is("Ready") {
            return Err(format!("{} {name:?} to be Ready", kind.id));
        }
        if need == Need::Settled && !target.status.pending_changes.is_empty() {
            return Err(format!("{} {name:?} to match its spec", kind.id));
        }
        let value = target.status.at_provider.as_ref().and_then(|observed| path::get(observed, at));
        let unknown = || {
            target.is_forecast.then(|| unknown::value(&format!("{}/{name}.{at}", kind.id)).into())
        };
        value
            .cloned()
            .or_else(unknown)
            .ok_or_else(|| format!("{} {name:?} to report atProvider.{at}", kind.id))
    }

    pub(super) fn check_dependencies(&mut self) {
        for (index, dependency) in self.spec.depends_on.iter().enumerate() {
            let field = format!("spec.dependsOn[{index}]");
            match self
                .object
                .registered
                .catalog()
                .find(&dependency.kind)
                .map(|kind| self.observed_value(kind, &dependency.name, "", Need::Ready))
            {
                Ok(Ok(_)) => {}
                Ok(Err(cause)) => self.found.unready.push(format!("{field} waits for {cause}")),
                Err(mistake) => self.found.mistakes.push(format!("{field}: {mistake}")),
            }
        }
    }
}
