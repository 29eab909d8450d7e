//! Lists what an object points at, without following it. This drives wake-ups and deletion order.

use super::parse;
use crate::{
    Catalog, ConfigKey, Identity, Key, Location, Object, Registered,
    plan::compare,
    record::{Record, Selected, Tenure},
};
use ferrule_api::{
    descriptor::{Shape, Type},
    envelope::{ObjectRef, SecretRef, Selector, Spec},
};
use serde_json::{Map, Value};
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Dependency {
    Object(Key),
    /// Any object of a kind in a namespace, since any may come to match a selector.
    Selection(&'static str, String),
    /// By namespace and name.
    Secret(String, String),
    ProviderConfig(ConfigKey),
    /// Its own tags have shown an object of this config to be superseded.
    Supersession(ConfigKey),
    /// An object of this config has found a resource that its manifest had before.
    Inheritance(ConfigKey),
    /// The name in AWS that a record holds, or is creating, with its place.
    Name(&'static str, Box<str>),
}

impl Dependency {
    pub fn is_secret(&self) -> bool {
        matches!(self, Self::Secret(..))
    }

    pub fn name(registered: &'static Registered, location: &Location, identity: &Identity) -> Self {
        let (kind, mut parts) = (&registered.kind, registered.kind.identity.named_parts(identity));
        for (part, value) in &mut parts {
            if let Some(field) = kind.spec.field(part) {
                *value = compare::text(&compare::canonical(field, &value.as_str().into()));
            }
        }
        Self::exact_name(&registered.id, &location.scope_of(kind), &parts)
    }

    /// As one text, since every object has one, and a map would take ten times the memory.
    pub fn exact_name(kind: &'static str, scope: &Location, parts: &Identity) -> Self {
        let text = serde_json::to_string(&(&scope.account, &scope.region, parts));
        Self::Name(kind, text.expect("texts can be written").into())
    }

    pub fn object(&self) -> Option<&Key> {
        match self {
            Self::Object(key) => Some(key),
            _ => None,
        }
    }
}

pub fn dependencies(object: &Object) -> BTreeSet<Dependency> {
    scan(object, &object.record().unwrap_or_default())
}

/// The objects that the spec names or selects, as `kind/name`.
pub fn named_objects(object: &Object, selected: &Selected) -> BTreeSet<String> {
    let found = scan(object, &Record { selected: selected.clone(), ..Record::default() });
    found
        .iter()
        .filter_map(Dependency::object)
        .map(|key| format!("{}/{}", key.kind, key.name))
        .collect()
}

/// The Secrets and keys that the fields of the spec name.
pub fn secret_keys(object: &Object) -> BTreeSet<(String, String)> {
    let mut scan = Scan::of(object);
    object.spec.iter().for_each(|spec| scan.spec(&object.registered.kind.spec, spec));
    scan.secret_keys
}

/// [`dependencies`], for one who has read the record.
pub fn scan(object: &Object, record: &Record) -> BTreeSet<Dependency> {
    let mut scan = Scan::of(object);
    let Ok(spec) = &object.spec else {
        return scan.found;
    };
    scan.spec(&object.registered.kind.spec, spec);
    spec.depends_on.iter().for_each(|target| scan.add_object(&target.kind, &target.name));
    let remembered = record.selected.values().flatten().chain(&record.uses);
    for (kind, name) in remembered.filter_map(|used| used.split_once('/')) {
        scan.add_object(kind, name);
    }
    // Anyone who can write the object can write the record's copy, so that claims nothing.
    let (config, is_own) = (
        ConfigKey::of(&spec.provider_config_ref, &object.key.namespace),
        object.status.record.is_some(),
    );
    if is_own
        && record.config == config.stored_name()
        && record.superseded.as_ref().is_some_and(|mark| mark.through.is_none())
    {
        scan.found.insert(Dependency::Supersession(config.clone()));
    }
    if is_own && record.resource.as_ref().is_some_and(|held| held.inherited) {
        scan.found.insert(Dependency::Inheritance(config.clone()));
    }
    if let Some(location) = record.location.as_ref().filter(|_| is_own) {
        let claimed = record
            .resource
            .iter()
            .filter(|held| matches!(held.tenure, Tenure::Held | Tenure::Claiming))
            .map(|held| &held.identity)
            .chain(record.intent.iter().map(|intent| &intent.identity));
        scan.found.extend(
            claimed.map(|identity| Dependency::name(object.registered, location, identity)),
        );
    }
    spec.write_connection_secret_to_ref.iter().for_each(|target| scan.add_secret(&target.name));
    scan.found.insert(Dependency::ProviderConfig(config));
    scan.found
}

struct Scan<'a> {
    catalog: &'static Catalog,
    secret_keys: BTreeSet<(String, String)>,
    namespace: &'a str,
    found: BTreeSet<Dependency>,
}

impl<'a> Scan<'a> {
    fn of(object: &'a Object) -> Self {
        let (catalog, namespace) = (object.registered.catalog(), &object.key.namespace);
        Self { catalog, namespace, secret_keys: BTreeSet::new(), found: BTreeSet::new() }
    }

    fn spec(&mut self, ty: &Type, spec: &Spec) {
        self.object(ty, &spec.for_provider);
        for source in spec.values.values() {
            match &source.secret_key_ref {
                Some(pointer) => self.add_secret_key(pointer.clone()),
                None => self.add_object(&source.kind, &source.name),
            }
        }
    }

    fn add_secret_key(&mut self, pointer: SecretRef) {
        self.add_secret(&pointer.name);
        self.secret_keys.insert((pointer.name, pointer.key));
    }

    fn object(&mut self, ty: &Type, given: &Value) {
        if given.as_object().is_none_or(Map::is_empty) {
            return;
        }
        for field in ty.fields() {
            let under = |key: &str| elements(&field.ty, &given[key]);
            under(&field.name).into_iter().for_each(|value| self.object(&field.ty, value));
            let secrets = field.secret.iter().flat_map(|secret| under(&secret.key));
            let joined = field
                .secret
                .iter()
                .filter_map(|secret| given[secret.json_key.as_ref()?].as_object())
                .flat_map(Map::values);
            for pointer in secrets.chain(joined).filter_map(parse::<SecretRef>) {
                self.add_secret_key(pointer);
            }
            let Some(reference) = &field.reference else {
                continue;
            };
            let kind = |written: Option<String>| {
                written.or(reference.default_kind().map(Into::into)).unwrap_or_default()
            };
            for pointer in under(&reference.key).into_iter().filter_map(parse::<ObjectRef>) {
                self.add_object(&kind(pointer.kind), &pointer.name);
            }
            if let Some(selector) = parse::<Selector>(&given[&reference.selector_key])
                && let Some(registered) = self.catalog.get(&kind(selector.kind))
            {
                self.found.insert(Dependency::Selection(&registered.id, self.namespace.to_owned()));
            }
        }
    }

    fn add_object(&mut self, kind: &str, name: &str) {
        if let Some(registered) = self.catalog.get(kind) {
            let key = Key {
                kind: &registered.id,
                namespace: self.namespace.to_owned(),
                name: name.to_owned(),
            };
            self.found.insert(Dependency::Object(key));
        }
    }

    fn add_secret(&mut self, name: &str) {
        self.found.insert(Dependency::Secret(self.namespace.to_owned(), name.to_owned()));
    }
}

/// The value itself, or the innermost items of a collection.
fn elements<'v>(ty: &Type, value: &'v Value) -> Vec<&'v Value> {
    match (&ty.shape, value) {
        (_, Value::Null) => Vec::new(),
        (Shape::List(item), Value::Array(items)) => {
            items.iter().flat_map(|value| elements(item, value)).collect()
        }
        (Shape::Map(item), Value::Object(entries)) => {
            entries.values().flat_map(|value| elements(item, value)).collect()
        }
        _ => vec![value],
    }
}
