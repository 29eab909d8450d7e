//! Turns a spec into desired values: Secrets read, references followed, `$(values)` written in.
//!
//! It runs on every reconcile and writes nothing back to the spec.

mod ignored;
mod keys;
mod pointers;
mod references;
pub mod shared;
pub mod sources;
mod spec_path;
mod text;

pub use keys::check_keys;
pub use pointers::{
    Dependency, dependencies, generated_secrets, named_objects, scan, secret_keys, selectable,
};
pub use text::{compact, escape, escape_all, fill_in, trim_escapes};
pub(crate) use text::{fill_exactly, names_in};

use crate::{
    EXTERNAL_NAME, Identity, Object, Reason, Retry, TAG_PREFIX,
    cache::Cache,
    credential,
    plan::{Desired, compare, item_key},
    record::{Record, Selected},
    redact::Redactor,
    unknown,
};
use ferrule_api::{
    descriptor::{Field, Kind, Shape, TAGS, Type},
    envelope::{CredentialRef, Spec},
    path,
};
use secrecy::SecretSlice;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use spec_path::SpecPath;
use std::collections::{BTreeMap, BTreeSet};

/// The data of the Secrets that exist, by name and key.
pub type Secrets = BTreeMap<String, BTreeMap<String, SecretSlice<u8>>>;

/// A key that is to get a random value.
pub struct Generated {
    /// The field that takes it.
    pub field: String,
    pub ty: Type,
}

#[derive(Default)]
pub struct Resolution {
    pub desired: Desired,
    pub redactor: Redactor,
    pub selected: Selected,
    /// What each `$(name)` in the spec stands for.
    pub values: BTreeMap<String, String>,
    /// What only an edit can fix. Each of these messages names its field.
    pub mistakes: Vec<String>,
    /// References into another namespace that no grant can allow.
    pub forbidden: Vec<String>,
    pub missing_secrets: Vec<String>,
    /// The missing Secrets that Ferrule may make, by name and key. `desired` has a stand-in for each value.
    pub to_generate: BTreeMap<String, BTreeMap<String, Generated>>,
    /// References and values that have no answer yet.
    pub awaited: Vec<String>,
    /// Objects of `dependsOn` that are not Ready.
    pub unready: Vec<String>,
    /// Among those waits is one for another namespace's grant, so nothing may be written.
    pub is_barred: bool,
    /// The objects of other namespaces that have given a value, as a record has them.
    pub granted: BTreeSet<String>,
    /// Only in a plan: the fields that refer to a namespace which it cannot read.
    pub presumed: BTreeSet<String>,
}

impl Resolution {
    /// Whether every value of the spec is known.
    pub fn is_complete(&self) -> bool {
        self.check().is_ok() && self.awaited.is_empty() && self.to_generate.is_empty()
    }

    /// Fails with what stops every write.
    pub fn check(&self) -> crate::Result {
        Retry::Stalled.unless_empty(Reason::InvalidSpec, &self.mistakes)?;
        Retry::Stalled.unless_empty(Reason::Forbidden, &self.forbidden)?;
        Retry::Watched.unless_empty(Reason::WaitingForSecret, &self.missing_secrets)?;
        match self.is_barred {
            true => Retry::Watched.unless_empty(
                Reason::WaitingForReference,
                &[&self.awaited[..], &self.unready].concat(),
            ),
            false => Ok(()),
        }
    }

    /// Those named parts of the identity that are known.
    pub fn known_parts(&self, kind: &Kind) -> Identity {
        let part = |name: &String| {
            let default = || kind.spec.field(name)?.default.as_ref()?.as_str();
            let value = path::text(&self.desired.values, name).or_else(default)?;
            (!self.desired.is_unresolved(name)).then(|| (name.clone(), value.to_owned()))
        };
        kind.identity.named.iter().filter_map(part).collect()
    }

    /// The named parts of the identity, once all are known.
    pub fn named(&self, kind: &Kind) -> Option<Identity> {
        Some(self.known_parts(kind)).filter(|parts| parts.len() == kind.identity.named.len())
    }
}

/// `external` has the fields that an external name gives.
pub fn resolve(
    object: &Object,
    spec: &Spec,
    record: &Record,
    external: &Identity,
    secrets: &Secrets,
    cache: &Cache,
) -> Resolution {
    let kind = &object.registered.kind;
    let mut resolver = Resolver {
        object,
        spec,
        record,
        secrets,
        cache,
        found: Resolution::default(),
        missing: Vec::new(),
    };
    match object.registered.for_provider(&spec.for_provider) {
        Ok(parsed) => {
            resolver.found.desired.values =
                resolver.object(&kind.spec, &SpecPath::default(), &parsed)
        }
        Err(error) => resolver.found.mistakes.push(format!("spec.forProvider: {error}")),
    }
    resolver.check_dependencies();
    let sources = spec.values.iter();
    resolver
        .found
        .mistakes
        .extend(sources.filter_map(|(name, source)| sources::check(name, source).err()));
    resolver.found.mistakes.extend(replacement_mistake(object, spec));
    resolver.found.mistakes.extend(object.moved_from().err());
    if let Some(target) = &spec.write_connection_secret_to_ref {
        resolver.is_own_namespace("spec.writeConnectionSecretToRef", target.namespace.as_deref());
    }

    let Resolver { mut found, missing, .. } = resolver;
    for (name, key, message) in missing {
        let is_coming = found.to_generate.get(&name).is_some_and(|keys| keys.contains_key(&key));
        found.missing_secrets.extend((!is_coming).then_some(message));
    }
    found.desired.secret.extend(record.secret_fields.iter().cloned());
    let values = &mut found.desired.values;
    for (field, value) in
        external.iter().filter_map(|(part, value)| Some((kind.spec.field(part)?, value)))
    {
        match values.get(&field.name) {
            Some(given) if compare::same(field, given, Some(&value.as_str().into())) => {}
            Some(Value::String(given)) if unknown::is_in(given) => {}
            Some(given) => found.mistakes.push(format!(
                "spec.forProvider.{} is {given}, and the external name has {value:?}",
                field.name
            )),
            None if found.desired.unresolved.contains(&field.name.as_str().into()) => {}
            None => values[&field.name] = value.as_str().into(),
        }
    }
    if let Some(name) = kind.identity.name.as_ref().filter(|name| values.get(name).is_none()) {
        values[name] = kind.default_name(&object.key.name).into();
    }
    let tags = values.get(TAGS).and_then(Value::as_object).into_iter().flat_map(Map::keys);
    for key in tags.filter(|key| key.starts_with(TAG_PREFIX)) {
        found.mistakes.push(format!("spec.forProvider.tags: {key:?} is reserved for Ferrule"));
    }
    if kind.cloud_control.is_some() {
        let others = values
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(at, one)| *at != TAGS || !one.is_object());
        for (at, _) in others.filter(|(at, value)| has_own_tag(value, names_tags(at))) {
            found.mistakes.push(format!(
                "spec.forProvider.{at}: tags that start with {TAG_PREFIX} are reserved for Ferrule"
            ));
        }
    }
    if found.mistakes.is_empty() {
        object.registered.hooks.tidy_ignored(values, &spec.ignore_changes);
        found.mistakes = object.registered.hooks.tidy_desired(values);
        found.mistakes.retain(|mistake| !unknown::is_in(mistake));
    }
    found.mistakes.extend(repeated_keys(kind, &found.desired));
    let was_complete = record.was_ready()
        || kind.comes_with_parent()
        || kind.create.is_some() && !record.is_half_built();
    match ignored::paths(kind, &spec.ignore_changes, was_complete || spec.only_observes()) {
        Ok(ignored) => found.desired.ignored = ignored,
        Err(mistake) => found.mistakes.push(mistake),
    }
    match shared::paths(kind, &spec.shared_lists) {
        Ok(mut shared) => {
            // What AWS gives a new resource, such as a rule that allows all egress, is no other writer's.
            shared.retain(|list| was_complete || !kind.usual.contains_key(list.as_str()));
            found.desired.shared = shared
        }
        Err(mistake) => found.mistakes.push(mistake),
    }
    if !found.desired.secret.is_empty() {
        found.mistakes.iter_mut().for_each(|mistake| *mistake = found.redactor.redact(mistake));
    }
    found
}

fn replacement_mistake(object: &Object, spec: &Spec) -> Option<String> {
    let kind = &object.registered.kind;
    match spec.replacement_text().and(Some(object.annotation(EXTERNAL_NAME)))? {
        _ if kind.create.is_none() => {
            Some(format!("spec.replacement: a {} has no resource of its own to replace", kind.id()))
        }
        Some(_) => Some(format!(
            "spec.replacement cannot go with the annotation {EXTERNAL_NAME}, which names the resource that the object must have"
        )),
        None => None,
    }
}

/// Some types take tags for other resources, such as the instances that they launch.
fn has_own_tag(value: &Value, is_in_tags: bool) -> bool {
    match value {
        Value::String(text) => is_in_tags && text.starts_with(TAG_PREFIX),
        Value::Array(items) => items.iter().any(|item| has_own_tag(item, is_in_tags)),
        Value::Object(members) => members.iter().any(|(key, member)| {
            is_in_tags && key.starts_with(TAG_PREFIX)
                || has_own_tag(member, is_in_tags || names_tags(key))
        }),
        _ => false,
    }
}

fn names_tags(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    key.ends_with("tags") || key.starts_with("tagspecification")
}

/// Items that calls address one by one need keys of their own.
fn repeated_keys(kind: &Kind, desired: &Desired) -> BTreeSet<String> {
    let mut mistakes = BTreeSet::new();
    for at in kind.updates.iter().filter_map(|update| update.each.as_ref()) {
        let Some(field) = kind.spec.field(at).filter(|field| !field.key.is_empty()) else {
            continue;
        };
        let noun = match field.key.as_slice() {
            [key] => key,
            // A part of the key may be what is not known yet.
            _ if desired.is_unresolved(at) => continue,
            _ => "item",
        };
        let items = path::get(&desired.values, at).and_then(Value::as_array).into_iter().flatten();
        let mut seen = BTreeSet::new();
        let repeated = items
            .map(|item| item_key(field, item))
            .filter(|key| !key.is_empty() && !seen.insert(key.clone()));
        mistakes.extend(
            repeated.map(|key| format!("spec.forProvider.{at} has the {noun} {key:?} twice")),
        );
    }
    mistakes
}

struct Resolver<'a> {
    object: &'a Object,
    spec: &'a Spec,
    record: &'a Record,
    secrets: &'a Secrets,
    cache: &'a Cache,
    found: Resolution,
    /// The Secrets and keys that have no value, each with a message.
    missing: Vec<(String, String, String)>,
}

impl Resolver<'_> {
    fn object(&mut self, ty: &Type, at: &SpecPath, given: &Value) -> Value {
        let mut values = Map::new();
        for field in ty.fields() {
            let value = self.field(ty, field, at, given);
            if let Some((secret, flag)) =
                field.secret.as_ref().and_then(|secret| Some((secret, secret.flag.as_ref()?)))
            {
                values.entry(flag).or_insert(given.get(&secret.key).is_some().into());
            }
            values.extend(value.map(|value| (field.name.clone(), value)));
        }
        values.into()
    }

    fn field(
        &mut self,
        parent: &Type,
        field: &Field,
        parent_at: &SpecPath,
        given: &Value,
    ) -> Option<Value> {
        let at = parent_at.member(&field.name);
        if let Some(value) = given.get(&field.name) {
            let list = &at;
            return self.each_element(&field.ty, &at, value, &mut |resolver, ty, at, value| {
                let key = field
                    .key
                    .first()
                    .filter(|_| field.key.len() == 1)
                    .and_then(|key| path::text(value, key));
                match value {
                    _ if matches!(ty.shape, Shape::Json | Shape::Like(_)) => {
                        resolver.document(field, at, value)
                    }
                    Value::Object(_) => Some(resolver.object(
                        ty,
                        &key.map_or(at.clone(), |key| at.with_key(list, key)),
                        value,
                    )),
                    Value::String(written) => resolver.text(field, at, written).map(Value::from),
                    other => Some(other.clone()),
                }
            });
        }
        if let Some((key, pointers)) =
            field.secret.as_ref().and_then(|secret| Some((&secret.key, given.get(&secret.key)?)))
        {
            return self.each_element(
                &field.ty,
                &at.spelled(key),
                pointers,
                &mut |resolver, ty, at, pointer| {
                    let text = resolver.secret(at, ty, &parse(pointer)?)?;
                    let document = text.as_str().filter(|_| ty.shape == Shape::Json);
                    let document = document.and_then(|text| text.parse().ok());
                    Some(document.unwrap_or(text))
                },
            );
        }
        if let Some((key, pointers)) = field
            .secret
            .as_ref()
            .and_then(|secret| secret.json_key.as_ref())
            .and_then(|key| Some((key, given.get(key)?)))
        {
            let members = self.each_element(
                &Shape::Map(Box::default()).into(),
                &at.spelled(key),
                pointers,
                &mut |resolver, ty, at, pointer| resolver.secret(at, ty, &parse(pointer)?),
            )?;
            return Some(members.to_string().into());
        }
        if let Some(follows) = &field.follows {
            let sibling = parent.field(&follows.sibling)?;
            return self.referenced(
                sibling,
                &parent_at.member(&sibling.name),
                given,
                &follows.path,
                &at,
            );
        }
        self.referenced(field, &at, given, &field.reference.as_ref()?.path, &at)
    }

    /// Resolves a value, or each innermost item of a collection. Unknown if any item is.
    fn each_element(
        &mut self,
        ty: &Type,
        at: &SpecPath,
        value: &Value,
        resolve: &mut dyn FnMut(&mut Self, &Type, &SpecPath, &Value) -> Option<Value>,
    ) -> Option<Value> {
        match (&ty.shape, value) {
            (Shape::List(item), Value::Array(items)) => {
                let items = items.iter().enumerate();
                let resolved: Vec<_> = items
                    .map(|(index, value)| self.each_element(item, &at.item(index), value, resolve))
                    .collect();
                resolved.into_iter().collect()
            }
            (Shape::Map(item), Value::Object(entries)) => {
                let entries = entries.iter();
                let resolved: Vec<_> = entries
                    .map(|(key, value)| {
                        Some((key, self.each_element(item, &at.item(key), value, resolve)?))
                    })
                    .collect();
                resolved.into_iter().collect()
            }
            _ => resolve(self, ty, at, value),
        }
    }

    fn secret(&mut self, at: &SpecPath, ty: &Type, pointer: &CredentialRef) -> Option<Value> {
        let (CredentialRef { name, key, namespace, generate }, field) = (pointer, at.label());
        if !self.is_own_namespace(&field, namespace.as_deref()) {
            return None;
        }
        if *generate && (ty.shape != Shape::String || credential::generate(ty).is_none()) {
            self.found
                .mistakes
                .push(format!("{field} cannot be generated, since it takes no random text"));
            return None;
        }
        if *generate && !self.secrets.contains_key(name) {
            let generated = Generated { field: at.field.clone(), ty: ty.clone() };
            self.found.to_generate.entry(name.clone()).or_default().insert(key.clone(), generated);
            return Some(unknown::UNREAD_SECRET.into());
        }
        let value = sources::secret(self.secrets, name, key, &field);
        let value = value
            .map_err(|problem| self.missing.push((name.clone(), key.clone(), problem)))
            .ok()?;
        self.found.redactor.add(value);
        Some(value.into())
    }

    fn is_own_namespace(&mut self, field: &str, namespace: Option<&str>) -> bool {
        let checked = sources::check_own_namespace(field, namespace, &self.object.key.namespace);
        checked.map_err(|mistake| self.found.mistakes.push(mistake)).is_ok()
    }

    fn wait<T>(&mut self, at: &SpecPath, message: String) -> Option<T> {
        self.found.desired.unresolved.push(at.unit.as_str().into());
        if !self.found.awaited.contains(&message) {
            self.found.awaited.push(message);
        }
        None
    }
}

/// `ForProvider` has checked the shape already.
fn parse<T: DeserializeOwned>(value: &Value) -> Option<T> {
    Deserialize::deserialize(value).ok()
}
