//! Lists what an object points at, without following it. This drives wake-ups and deletion order.

use super::parse;
use crate::{
    Catalog, ConfigKey, Identity, Key, Location, Object, Registered,
    cache::Labels,
    plan::compare,
    record::{Record, Selected, Tenure},
};
use ferrule_api::{
    descriptor::{Shape, Type},
    envelope::{CredentialRef, ObjectRef, Selector, Spec},
};
use ring::digest::{SHA256, digest};
use serde_json::{Map, Value};
use std::collections::BTreeSet;

/// No label has this key.
pub const CONTROLLER: &str = "";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Dependency {
    Object(Key),
    /// The objects of a kind in a namespace that have these labels, among which a controller has the key [`CONTROLLER`].
    Selection(&'static str, String, Labels),
    /// By namespace and name.
    Secret(String, String),
    /// The same, for what an Output writes.
    ConfigMap(String, String),
    /// The ReferenceGrants of another namespace.
    Grants(String),
    /// An object of another namespace, whose values the resource has had under a grant.
    Reached(Key),
    MovedFrom(Key),
    ProviderConfig(ConfigKey),
    /// Its own tags have shown an object of this config to be superseded.
    Supersession(ConfigKey),
    /// An object of this config has found a resource that its manifest had before.
    Inheritance(ConfigKey),
    /// A digest of the name in AWS that a record holds, or is creating, with its place.
    Name(&'static str, [u8; 32]),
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

    pub fn exact_name(kind: &'static str, scope: &Location, parts: &Identity) -> Self {
        let text = serde_json::to_vec(&(&scope.account, &scope.region, parts));
        let digest = digest(&SHA256, &text.expect("texts can be written"));
        Self::Name(kind, digest.as_ref().try_into().expect("a digest has 32 bytes"))
    }

    /// Whether it is a selection that has the object.
    pub fn selects(&self, object: &Object) -> bool {
        let Self::Selection(kind, namespace, wanted) = self else { return false };
        let has = |(key, value): (&String, &String)| {
            selectable(object).any(|label| label == (key.as_str(), value.as_str()))
        };
        (*kind, namespace) == (object.key.kind, &object.key.namespace) && wanted.iter().all(has)
    }

    pub fn object(&self) -> Option<&Key> {
        match self {
            Self::Object(key) => Some(key),
            _ => None,
        }
    }
}

/// What selectors match in an object: its labels, and its controller.
pub fn selectable(object: &Object) -> impl Iterator<Item = (&str, &str)> {
    let labels = object.labels.iter().map(|(key, value)| (key.as_str(), value.as_str()));
    object.controller.as_deref().map(|uid| (CONTROLLER, uid)).into_iter().chain(labels)
}

/// What a selector of this object asks of those. `None` if nothing can match.
pub(super) fn selected_by(selector: &Selector, object: &Object) -> Option<Labels> {
    let mut wanted = selector.match_labels.clone().unwrap_or_default();
    if selector.match_controller_ref {
        wanted.insert(CONTROLLER.into(), object.controller.clone()?);
    }
    Some(wanted)
}

pub fn dependencies(object: &Object) -> BTreeSet<Dependency> {
    scan(object, &object.record().unwrap_or_default())
}

/// The objects that the spec names or selects, as a record has them.
pub fn named_objects(object: &Object, selected: &Selected) -> BTreeSet<String> {
    let found = scan(object, &Record { selected: selected.clone(), ..Record::default() });
    found
        .iter()
        .filter_map(Dependency::object)
        .map(|key| key.recorded_in(&object.key.namespace))
        .collect()
}

/// The Secrets and keys that the fields of the spec name.
pub fn secret_keys(object: &Object) -> BTreeSet<(String, String)> {
    let mut scan = Scan::of(object);
    object.spec.iter().for_each(|spec| scan.spec(&object.registered.kind.spec, spec));
    scan.secret_keys
}

/// The Secrets that the spec has Ferrule generate.
pub fn generated_secrets(object: &Object) -> BTreeSet<String> {
    let mut scan = Scan::of(object);
    object.spec.iter().for_each(|spec| scan.spec(&object.registered.kind.spec, spec));
    scan.generated
}

/// [`dependencies`], for one who has read the record.
pub fn scan(object: &Object, record: &Record) -> BTreeSet<Dependency> {
    let mut scan = Scan::of(object);
    let Ok(spec) = &object.spec else {
        return scan.found;
    };
    scan.spec(&object.registered.kind.spec, spec);
    for target in &spec.depends_on {
        scan.add_object(&target.kind, target.namespace.as_deref(), &target.name);
    }
    let earlier = record.replaced.iter().map(|old| &old.record);
    for record in earlier.chain([record]) {
        record
            .selected
            .values()
            .flatten()
            .chain(&record.uses)
            .for_each(|used| _ = scan.add_recorded(used));
        if object.status.record.is_some() && (record.holds_resource() || record.intent.is_some()) {
            let reached = Vec::from_iter(
                record.granted_uses.iter().filter_map(|used| scan.add_recorded(used)),
            );
            scan.found.extend(reached.into_iter().map(Dependency::Reached));
        }
    }
    if let Ok(Some(former)) = object.moved_from() {
        scan.add_grants(&former.namespace);
        scan.found.insert(Dependency::MovedFrom(former));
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
    object: &'a Object,
    catalog: &'static Catalog,
    secret_keys: BTreeSet<(String, String)>,
    generated: BTreeSet<String>,
    namespace: &'a str,
    found: BTreeSet<Dependency>,
}

impl<'a> Scan<'a> {
    fn of(object: &'a Object) -> Self {
        let (catalog, namespace) = (object.registered.catalog(), &object.key.namespace);
        let (secret_keys, generated, found) = Default::default();
        Self { object, catalog, namespace, secret_keys, generated, found }
    }

    fn spec(&mut self, ty: &Type, spec: &Spec) {
        self.object(ty, &spec.for_provider);
        for source in spec.values.values() {
            match &source.secret_key_ref {
                Some(pointer) => self.add_secret_key(&pointer.name, &pointer.key),
                None => {
                    _ = self.add_object(&source.kind, source.namespace.as_deref(), &source.name)
                }
            }
        }
    }

    fn add_secret_key(&mut self, name: &str, key: &str) {
        self.add_secret(name);
        self.secret_keys.insert((name.to_owned(), key.to_owned()));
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
            for pointer in secrets.chain(joined).filter_map(parse::<CredentialRef>) {
                self.add_secret_key(&pointer.name, &pointer.key);
                self.generated.extend(pointer.generate.then_some(pointer.name));
            }
            let Some(reference) = &field.reference else {
                continue;
            };
            let kind = |written: Option<String>| {
                written.or(reference.default_kind().map(Into::into)).unwrap_or_default()
            };
            for pointer in under(&reference.key).into_iter().filter_map(parse::<ObjectRef>) {
                self.add_object(&kind(pointer.kind), pointer.namespace.as_deref(), &pointer.name);
            }
            if let Some(selector) = parse::<Selector>(&given[&reference.selector_key])
                && let Some(registered) = self.catalog.get(&kind(selector.kind.clone()))
            {
                let namespace = selector.namespace.as_deref().unwrap_or(self.namespace);
                self.add_grants(namespace);
                let selection =
                    |labels| Dependency::Selection(&registered.id, namespace.into(), labels);
                self.found.extend(selected_by(&selector, self.object).map(selection));
            }
        }
    }

    fn add_object(&mut self, kind: &str, namespace: Option<&str>, name: &str) -> Option<Key> {
        let key = Key::new(&self.catalog.get(kind)?.id, namespace.unwrap_or(self.namespace), name);
        self.add_grants(&key.namespace);
        self.found.insert(Dependency::Object(key.clone()));
        Some(key)
    }

    fn add_recorded(&mut self, used: &str) -> Option<Key> {
        let (kind, name) = used.split_once('/')?;
        let (namespace, name) = name.split_once('/').unwrap_or((self.namespace, name));
        self.add_object(kind, Some(namespace), name)
    }

    fn add_grants(&mut self, namespace: &str) {
        if namespace != self.namespace {
            self.found.insert(Dependency::Grants(namespace.to_owned()));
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
