//! The kinds of this build.

use crate::services::{self, Hooks};
use ferrule_api::{
    descriptor::{Field, Kind, Shape, Type},
    envelope::ProviderConfigKind,
    path,
    service::{KindEntry, Service},
};
use kube::{
    Resource,
    api::{Api, ApiResource, DynamicObject},
    core::DynamicResourceScope,
};
use serde_json::Value;
use std::sync::LazyLock;

pub struct Registered {
    /// Such as `events.Rule`.
    pub id: String,
    pub kind: Kind,
    pub entry: &'static KindEntry,
    pub service: &'static Service,
    pub resource: ApiResource,
    pub(crate) hooks: Option<&'static dyn Hooks>,
}

static KINDS: LazyLock<Vec<Registered>> = LazyLock::new(|| {
    let register = |service: &'static Service, entry: &'static KindEntry| {
        let kind: Kind = serde_json::from_str(entry.descriptor).expect("a generated descriptor");
        let resource = api_resource(&kind.group(), &kind.name, &kind.plural);
        let hooks = services::hooks(&kind.id());
        Registered { id: kind.id(), kind, entry, service, resource, hooks }
    };
    let services = ferrule_generated::SERVICES.iter();
    services
        .flat_map(|service| service.kinds.iter().map(|entry| register(service, entry)))
        .collect()
});

fn api_resource(group: &str, kind: &str, plural: &str) -> ApiResource {
    ApiResource {
        group: group.to_owned(),
        version: ferrule_api::VERSION.to_owned(),
        api_version: format!("{group}/{}", ferrule_api::VERSION),
        kind: kind.to_owned(),
        plural: plural.to_owned(),
    }
}

pub fn config_resource(kind: ProviderConfigKind) -> ApiResource {
    api_resource(ferrule_api::GROUP, kind.name(), kind.plural())
}

/// For the objects of one namespace, or else of the cluster.
pub(crate) fn api(
    kube: &kube::Client,
    resource: &ApiResource,
    namespace: Option<&str>,
) -> Api<DynamicObject> {
    api_of(kube, resource, namespace)
}

pub(crate) fn api_of<K: Resource<DynamicType = ApiResource, Scope = DynamicResourceScope>>(
    kube: &kube::Client,
    resource: &ApiResource,
    namespace: Option<&str>,
) -> Api<K> {
    match namespace {
        Some(namespace) => Api::namespaced_with(kube.clone(), namespace, resource),
        None => Api::all_with(kube.clone(), resource),
    }
}

/// The CRD of this name.
pub(crate) fn crd(name: &str) -> Option<Value> {
    let is_named =
        |yaml: &&str| yaml.lines().find_map(|line| line.strip_prefix("  name: ")) == Some(name);
    serde_saphyr::from_str(ferrule_generated::CRDS.iter().map(|crd| crd.yaml).find(is_named)?).ok()
}

/// The service of this name, in any letter case.
pub(crate) fn service(name: &str) -> Result<&'static str, String> {
    let known = || ferrule_generated::SERVICES.iter().map(|service| service.name);
    known().find(|known| known.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let all = known().collect::<Vec<_>>().join(", ");
        format!("{}. This build has: {all}", unknown("service", name, known()))
    })
}

pub fn kinds() -> &'static [Registered] {
    &KINDS
}

/// The kind written `events.Rule`, or `Rule` where that is unambiguous, in any letter case.
pub fn find(name: &str) -> Result<&'static Registered, String> {
    let is_named = |registered: &&Registered| {
        [&registered.id, &registered.kind.name].iter().any(|known| known.eq_ignore_ascii_case(name))
    };
    match kinds().iter().filter(is_named).collect::<Vec<_>>().as_slice() {
        [only] => Ok(only),
        [] => Err(unknown("kind", name, kinds().iter().map(|registered| &*registered.id))),
        several if let Some(first) = several.iter().find(|one| one.kind.keeps_short_name) => {
            Ok(first)
        }
        several => {
            let ids: Vec<_> = several.iter().map(|registered| &*registered.id).collect();
            Err(format!("{name:?} could be {}", ids.join(" or ")))
        }
    }
}

/// Checks a path that a user wrote, and gives it in field names: `passwordSecretRef` is
/// `password`. What follows a map is a key, and stays as it is.
pub fn field_path(root: &Type, written: &str) -> Result<String, String> {
    let (mut resolved, mut ty, mut rest) = (String::new(), root, written);
    while !rest.is_empty() && !matches!(ty.shape, Shape::Map(_)) {
        let (key, below) = rest.split_once('.').unwrap_or((rest, ""));
        let is_named = |field: &&Field| field.name == key || field.spellings().contains(&key);
        let known = || ty.fields().iter().flat_map(Field::spellings);
        let field =
            ty.fields().iter().find(is_named).ok_or_else(|| unknown("field", key, known()))?;
        (resolved, ty, rest) = (path::join(&resolved, &field.name), &field.ty, below);
    }
    Ok(path::join(&resolved, rest))
}

/// Says that `name` is not one of `known`, and which comes nearest.
pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let wanted: String = name.to_lowercase().chars().take(128).collect();
    let likeness =
        |other: &str| strsim::normalized_damerau_levenshtein(&wanted, &other.to_lowercase());
    match known.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) => format!("unknown {what} {name:?}; the nearest is {nearest}"),
        None => format!("unknown {what} {name:?}"),
    }
}
