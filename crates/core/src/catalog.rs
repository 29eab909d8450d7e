//! The kinds of a build. A kind's descriptor is parsed when it is first used.

use crate::{
    hooks::{Hooks, NoHooks},
    plan::view,
    resolve::check_keys,
};
use ferrule_api::{
    descriptor::{Field, Kind, Shape, Type},
    path,
    service::KindEntry,
};
use serde_json::Value;
use std::{
    collections::{BTreeSet, HashMap},
    sync::{LazyLock, OnceLock},
};

const MAX_SUGGESTED: usize = 6;

pub struct Registered {
    /// Such as `events.Rule`.
    pub id: String,
    pub service: &'static str,
    pub name: &'static str,
    pub plural: &'static str,
    /// Boxed, since most are never parsed.
    pub kind: LazyLock<Box<Kind>, Box<dyn FnOnce() -> Box<Kind> + Send>>,
    pub hooks: &'static dyn Hooks,
    /// Only an SDK kind has Rust types.
    entry: Option<&'static KindEntry>,
    /// For a kind of Cloud Control: its CloudFormation type and its Terraform types, so that finding it parses no descriptor.
    types: [&'static str; 2],
    /// Has the kinds that this one's references may name.
    catalog: fn() -> &'static Catalog,
}

impl Registered {
    pub fn new(
        service: &'static str,
        entry: &'static KindEntry,
        hooks: impl FnOnce(&str) -> &'static dyn Hooks,
        catalog: fn() -> &'static Catalog,
    ) -> Self {
        let parse = || serde_json::from_str(entry.descriptor).expect("a generated descriptor");
        let plain = Self::untyped([service, entry.name, entry.plural], parse, catalog);
        Self { hooks: hooks(&plain.id), entry: Some(entry), ..plain }
    }

    /// A kind of Cloud Control.
    pub fn untyped(
        [service, name, plural]: [&'static str; 3],
        parse: impl FnOnce() -> Box<Kind> + Send + 'static,
        catalog: fn() -> &'static Catalog,
    ) -> Self {
        let (id, kind) = (format!("{service}.{name}"), LazyLock::new(Box::new(parse) as Box<_>));
        Self {
            id,
            service,
            name,
            plural,
            kind,
            hooks: &NoHooks,
            entry: None,
            types: [""; 2],
            catalog,
        }
    }

    /// `terraform` has spaces between its types.
    pub fn known_as(self, cloudformation: &'static str, terraform: &'static str) -> Self {
        Self { types: [cloudformation, terraform], ..self }
    }

    /// What CloudFormation and Terraform call its resources, and their parts.
    pub fn foreign_types(&self) -> BTreeSet<&str> {
        if !self.is_sdk() {
            return self.types.iter().flat_map(|types| types.split_whitespace()).collect();
        }
        let terraform = self.kind.conversions.iter().map(|conversion| &conversion.resource_type);
        let all = terraform.chain(&self.kind.cloudformation_types);
        all.map(String::as_str).filter(|name| !name.is_empty()).collect()
    }

    /// Otherwise it is managed through Cloud Control, and installed only on request.
    pub fn is_sdk(&self) -> bool {
        self.entry.is_some()
    }

    /// Refuses a `forProvider` with a field that the kind lacks.
    pub fn for_provider(&self, written: &Value) -> Result<Value, String> {
        let Some(entry) = self.entry else {
            let mut fields = written.clone();
            path::take(&mut fields, "region");
            return check_keys(&self.kind.spec, &fields).map(|()| fields);
        };
        (entry.for_provider)(written).map_err(|error| error.to_string())
    }

    /// What status may show of an observation.
    pub fn at_provider(&self, observed: &Value) -> Result<Value, serde_json::Error> {
        match self.entry {
            Some(entry) => (entry.at_provider)(observed),
            None => Ok(view::without_secrets(&self.kind.observed, observed)),
        }
    }

    pub fn catalog(&self) -> &'static Catalog {
        (self.catalog)()
    }

    pub fn group(&self) -> String {
        format!("{}.{}", self.service, ferrule_api::GROUP)
    }

    pub fn crd_name(&self) -> String {
        format!("{}.{}", self.plural, self.group())
    }
}

pub struct Catalog {
    kinds: Vec<Registered>,
    /// Positions in lower case, by id and for SDK kinds by bare name, so that no other makes a short name ambiguous.
    by_name: HashMap<String, Vec<usize>>,
    by_foreign_type: OnceLock<HashMap<String, Vec<usize>>>,
}

impl Catalog {
    pub fn new(kinds: Vec<Registered>) -> Self {
        let mut by_name = HashMap::<_, Vec<_>>::new();
        for (position, registered) in kinds.iter().enumerate() {
            for name in [&*registered.id].into_iter().chain(registered.entry.map(|one| one.name)) {
                by_name.entry(name.to_ascii_lowercase()).or_default().push(position);
            }
        }
        Self { kinds, by_name, by_foreign_type: OnceLock::new() }
    }

    /// The kinds that manage a CloudFormation type or a Terraform type.
    pub fn managing(&self, foreign_type: &str) -> impl Iterator<Item = &Registered> + use<'_> {
        let index = self.by_foreign_type.get_or_init(|| {
            let mut index = HashMap::<_, Vec<_>>::new();
            for (position, registered) in self.kinds.iter().enumerate() {
                for name in registered.foreign_types() {
                    index.entry(name.to_owned()).or_default().push(position);
                }
            }
            index
        });
        index.get(foreign_type).into_iter().flatten().map(|position| &self.kinds[*position])
    }

    pub fn kinds(&self) -> &[Registered] {
        &self.kinds
    }

    pub fn sdk_kinds(&self) -> impl Iterator<Item = &Registered> + Clone {
        self.kinds.iter().filter(|registered| registered.is_sdk())
    }

    /// Says that there is no kind of this name, and what may have been meant.
    fn suggest(&self, name: &str) -> String {
        let (service, bare) = name.split_once('.').unwrap_or(("", name));
        let namesakes = self.kinds.iter().filter(|one| one.name.eq_ignore_ascii_case(bare));
        let namesakes = Vec::from_iter(namesakes.map(|one| &*one.id));
        if service.is_empty() && !namesakes.is_empty() {
            let (shown, more) = namesakes.split_at(namesakes.len().min(MAX_SUGGESTED));
            let rest =
                if more.is_empty() { String::new() } else { format!(" or {} more", more.len()) };
            return format!("{name:?} needs its service: {}{rest}", shown.join(" or "));
        }
        let score = |one: &&Registered| {
            let by_service = if service.is_empty() { 0.0 } else { likeness(service, one.service) };
            // The kinds that every installation has win a near tie.
            likeness(bare, one.name) + by_service + if one.is_sdk() { 0.05 } else { 0.0 }
        };
        let scored = self.kinds.iter().map(|one| (score(&one), &*one.id));
        let nearest = scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id);
        unknown_name("kind", name, nearest)
    }

    /// [`Self::find`] without the cost of a suggestion.
    pub fn get(&self, name: &str) -> Option<&Registered> {
        match self.by_name.get(&name.to_ascii_lowercase())?[..] {
            [only] => Some(&self.kinds[only]),
            _ => None,
        }
    }

    /// The kind written `events.Rule`, or `Rule` where that is unambiguous, in any letter case.
    pub fn find(&self, name: &str) -> Result<&Registered, String> {
        match self.by_name.get(&name.to_ascii_lowercase()).map_or(&[][..], Vec::as_slice) {
            [only] => Ok(&self.kinds[*only]),
            [] => Err(self.suggest(name)),
            several => {
                let ids = Vec::from_iter(several.iter().map(|position| &*self.kinds[*position].id));
                Err(format!("{name:?} could be {}", ids.join(" or ")))
            }
        }
    }
}

/// Checks a path that a user wrote, and gives it in field names: `passwordSecretRef` is
/// `password`. What follows a map is a key, and stays as it is.
pub fn field_path(root: &Type, written: &str) -> Result<String, String> {
    let (mut resolved, mut ty, mut rest) = (String::new(), root, written);
    while !rest.is_empty() && !matches!(ty.shape, Shape::Map(_) | Shape::Json | Shape::Like(_)) {
        let (key, below) = rest.split_once('.').unwrap_or((rest, ""));
        let is_named = |field: &&Field| field.name == key || field.spellings().contains(&key);
        let known = || ty.fields().iter().flat_map(Field::spellings);
        let field =
            ty.fields().iter().find(is_named).ok_or_else(|| unknown_name("field", key, known()))?;
        (resolved, ty, rest) = (path::join(&resolved, &field.name), &field.ty, below);
    }
    Ok(path::join(&resolved, rest))
}

/// Says that `name` is not one of `known`, and which comes nearest.
pub fn unknown_name<'a>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> String {
    let scored = known.into_iter().map(|other| (likeness(name, other), other));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((_, nearest)) => format!("unknown {what} {name:?}; the nearest is {nearest}"),
        None => format!("unknown {what} {name:?}"),
    }
}

fn likeness(wanted: &str, other: &str) -> f64 {
    let wanted: String = wanted.chars().take(128).collect();
    strsim::normalized_damerau_levenshtein(&wanted.to_lowercase(), &other.to_lowercase())
}
