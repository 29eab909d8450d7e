//! Follows references, selectors and `dependsOn` to other objects.

use super::{
    Resolver, SpecPath, parse,
    pointers::selected_by,
    sources::{self, Lack, Need},
};
use crate::{Key, Registered, cache::Sighting};
use ferrule_api::{
    descriptor::{Field, Reference},
    envelope::{ObjectRef, Selector},
};
use serde_json::Value;

/// How many of the objects that a selector for one value matches are named.
const MAX_NAMED: usize = 8;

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
        let take = |resolver: &mut Self, at: &SpecPath, key: &Key| {
            let path = if need == Need::Settled { observed } else { reference.path_in(key.kind) };
            resolver.observed_value(key, path, need, needed_at, &at.label())
        };
        if let Some(pointers) = given.get(&reference.key) {
            return self.each_element(
                &field.ty,
                &at.spelled(&reference.key),
                pointers,
                &mut |resolver, _, at, pointer| {
                    let ObjectRef { name, kind, namespace } = parse(pointer)?;
                    let kind = resolver.target_kind(reference, at, kind.as_deref())?;
                    let namespace = resolver.target_namespace(reference, at, namespace)?;
                    take(resolver, at, &Key::new(&kind.id, &namespace, &name))
                },
            );
        }

        let selector: Selector = parse(given.get(&reference.selector_key)?)?;
        let at = at.spelled(&reference.selector_key);
        let kind = self.target_kind(reference, &at, selector.kind.as_deref())?;
        let namespace = self.target_namespace(reference, &at, selector.namespace.clone())?;
        if selector.match_labels.is_none() && !selector.match_controller_ref {
            self.found
                .mistakes
                .push(format!("{} needs matchLabels or matchControllerRef", at.label()));
            return None;
        }
        let keys = match self.select(&at, kind, &namespace, &selector, field.ty.is_list()) {
            Ok(keys) => keys,
            Err(lack) => {
                let value =
                    self.lack(lack, needed_at, |cause| format!("{} {cause}", at.label()))?;
                return Some(if field.ty.is_list() { vec![value].into() } else { value });
            }
        };
        let values: Vec<_> = keys.iter().map(|key| take(self, &at, key)).collect();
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

    /// A grant shares ids, and never the right to write to the target.
    fn target_namespace(
        &mut self,
        reference: &Reference,
        at: &SpecPath,
        written: Option<String>,
    ) -> Option<String> {
        let own = &self.object.key.namespace;
        let namespace = written.unwrap_or_else(|| own.clone());
        if namespace != *own && self.object.registered.kind.changes_target(&at.field, reference) {
            let message = format!(
                "{} cannot name another namespace, since this resource would change or enter its target",
                at.label()
            );
            self.found.forbidden.push(message);
            return None;
        }
        Some(namespace)
    }

    /// A selector for one value sticks to its choice while that matches, and never picks among several.
    fn select(
        &mut self,
        at: &SpecPath,
        kind: &'static Registered,
        namespace: &str,
        selector: &Selector,
        takes_all: bool,
    ) -> Result<Vec<Key>, Lack> {
        let (own, cache) = (&self.object.key, self.cache);
        let wanted = selected_by(selector, self.object);
        let recorded = |key: &Key| key.recorded_in(&own.namespace);
        let before = self.record.selected.get(&at.keyed).cloned().unwrap_or_default();
        let chosen_before = before.iter().filter_map(|one| {
            let key = Key::new(&kind.id, namespace, one.rsplit('/').next()?);
            cache.cached(&key).filter(|object| {
                recorded(&key) == *one
                    && wanted.as_ref().is_some_and(|wanted| object.has_labels(wanted))
                    // A list lets go of an object that is being deleted, since that waits for it to.
                    && !(takes_all && object.is_deleting)
            })
        });
        let (granted, others): (Vec<_>, Vec<_>) =
            chosen_before.partition(|one| cache.is_granted(&own.namespace, one));
        let mut keys = match (granted.first().filter(|_| !takes_all), &wanted) {
            (Some(chosen), _) => vec![(*chosen.key).clone()],
            (None, Some(wanted)) => {
                let most = if takes_all { usize::MAX } else { MAX_NAMED + 1 };
                cache.matching(own, kind, namespace, wanted, most)
            }
            (None, None) => Vec::new(),
        };
        // The loss of a grant must not take an item out of the resource.
        let revoked =
            others.iter().find(|one| self.record.granted_uses.contains(&recorded(&one.key)));
        let outcome = match (keys.len(), revoked) {
            (_, Some(one)) => Err(Lack::Barred(format!(
                "waits for {} to exist and to be granted",
                one.key.seen_from(&own.namespace)
            ))),
            (0, _) => Err(self.no_match(kind, namespace)),
            (2.., _) if !takes_all => {
                let more = if keys.len() > MAX_NAMED { " and more" } else { "" };
                keys.truncate(MAX_NAMED);
                let names = Vec::from_iter(keys.iter().map(|key| &*key.name));
                Err(Lack::Pending(format!(
                    "must match one {}, and matches {}{more}",
                    kind.id,
                    names.join(", ")
                )))
            }
            _ => Ok(keys),
        };
        // Until there is a new choice, the resource still uses the old one.
        let chosen =
            outcome.as_ref().map_or(before.clone(), |keys| keys.iter().map(recorded).collect());
        if !chosen.is_empty() {
            self.found.selected.insert(at.keyed.clone(), chosen);
        }
        outcome
    }

    fn no_match(&self, kind: &Registered, namespace: &str) -> Lack {
        let own = &self.object.key.namespace;
        match self.cache.absence(own, namespace) {
            _ if namespace == own => Lack::Pending(format!("matches no {}", kind.id)),
            Sighting::Unseen => Lack::Barred(format!("waits for {}", sources::unseen(namespace))),
            Sighting::Presumed => Lack::Presumed(
                crate::unknown::value(&format!("a {} of {namespace}", kind.id)).into(),
            ),
            _ => Lack::Barred(format!(
                "matches no {} that the namespace {namespace:?} grants",
                kind.id
            )),
        }
    }

    /// `needed_at` is the field that takes the value, and `label` what a message calls the pointer.
    pub(super) fn observed_value(
        &mut self,
        key: &Key,
        at: &str,
        need: Need,
        needed_at: &SpecPath,
        label: &str,
    ) -> Option<Value> {
        match self.read(key, at, need) {
            Ok(value) => Some(value),
            Err(lack) => self.lack(lack, needed_at, |cause| format!("{label} waits for {cause}")),
        }
    }

    fn read(&mut self, key: &Key, at: &str, need: Need) -> Result<Value, Lack> {
        let own = &self.object.key.namespace;
        let value = sources::observed(self.cache, own, key, at, need)?;
        self.found.granted.extend((key.namespace != *own).then(|| key.recorded_in(own)));
        Ok(value)
    }

    fn lack(
        &mut self,
        lack: Lack,
        at: &SpecPath,
        describe: impl Fn(&str) -> String,
    ) -> Option<Value> {
        match lack {
            Lack::Pending(cause) => self.wait(at, describe(&cause)),
            Lack::Barred(cause) => {
                self.found.is_barred = true;
                self.wait(at, describe(&cause))
            }
            Lack::Presumed(value) => {
                self.found.presumed.insert(at.unit.clone());
                Some(value)
            }
        }
    }

    pub(super) fn check_dependencies(&mut self) {
        for (index, dependency) in self.spec.depends_on.iter().enumerate() {
            let field = format!("spec.dependsOn[{index}]");
            let namespace = dependency.namespace.as_ref().unwrap_or(&self.object.key.namespace);
            let kind = self.object.registered.catalog().find(&dependency.kind);
            match kind.map(|kind| {
                self.read(&Key::new(&kind.id, namespace, &dependency.name), "", Need::Ready)
            }) {
                Ok(Ok(_) | Err(Lack::Presumed(_))) => {}
                Ok(Err(Lack::Pending(cause))) => {
                    self.found.unready.push(format!("{field} waits for {cause}"))
                }
                Ok(Err(Lack::Barred(cause))) => {
                    self.found.is_barred = true;
                    self.found.unready.push(format!("{field} waits for {cause}"))
                }
                Err(mistake) => self.found.mistakes.push(format!("{field}: {mistake}")),
            }
        }
    }
}
