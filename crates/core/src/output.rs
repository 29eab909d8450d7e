//! Works out what an Output writes, and what its status says.

use crate::{
    Blocked, Catalog, Key, Metadata, Reason, Result, Retry,
    cache::{Cache, Labels},
    lifecycle::condition,
    plan::compare,
    resolve::{
        self, Dependency, Secrets,
        sources::{self, Lack, Need},
    },
    shorten,
};
use ferrule_api::{
    OwnKind,
    output::{Destination, OutputSpec, OutputStatus},
};
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

/// What Kubernetes allows a ConfigMap or a Secret.
const MAX_BYTES: usize = 1 << 20;
const MAX_MESSAGE: usize = 4096;

#[derive(Clone)]
pub struct Output {
    pub key: Key,
    pub uid: String,
    pub resource_version: String,
    pub generation: i64,
    pub labels: Labels,
    pub is_deleting: bool,
    /// The value with which a person has last asked for a reconcile.
    request: Option<String>,
    pub spec: Result<OutputSpec, String>,
    pub status: OutputStatus,
    pub dependencies: BTreeSet<Dependency>,
    catalog: &'static Catalog,
}

/// What an Output comes to. Has no `Debug`: it holds secret values.
#[derive(Default)]
pub struct Rendering {
    pub config_map: Option<Destination>,
    pub secret: Option<Destination>,
    /// Each of these messages names its field.
    pub mistakes: Vec<String>,
    pub missing_secrets: Vec<String>,
    pub awaited: Vec<String>,
}

impl Rendering {
    /// Fails unless every value is there.
    pub fn check(&self) -> Result {
        Retry::Stalled.unless_empty(Reason::InvalidSpec, &self.mistakes)?;
        Retry::Watched.unless_empty(Reason::WaitingForSecret, &self.missing_secrets)?;
        Retry::Watched.unless_empty(Reason::WaitingForReference, &self.awaited)
    }
}

impl Output {
    pub fn new(
        catalog: &'static Catalog,
        metadata: Metadata,
        spec: &Value,
        status: &Value,
    ) -> Self {
        let key = Key::new(OwnKind::Output.name(), &metadata.namespace, &metadata.name);
        let spec = OutputSpec::deserialize(spec).map_err(|error| format!("spec: {error}"));
        Self {
            dependencies: spec
                .iter()
                .flat_map(|spec| dependencies(catalog, &key.namespace, spec))
                .collect(),
            key,
            uid: metadata.uid,
            resource_version: metadata.resource_version,
            generation: metadata.generation,
            request: metadata.annotations.get(crate::RECONCILE).cloned(),
            labels: metadata.labels,
            is_deleting: metadata.deleted.is_some(),
            spec,
            status: OutputStatus::deserialize(status).unwrap_or_default(),
            catalog,
        }
    }

    /// Ferrule's own writes do not count.
    pub fn needs_reconcile_after(&self, old: &Self) -> bool {
        (&self.uid, self.generation, &self.labels) != (&old.uid, old.generation, &old.labels)
            || self.request != old.request
    }

    /// The objects that it takes values from.
    pub fn sources(&self) -> impl Iterator<Item = &Key> {
        self.dependencies.iter().filter_map(Dependency::object)
    }

    /// The Secrets and keys that it reads.
    pub fn secret_keys(&self) -> impl Iterator<Item = (&String, &String)> {
        let sources = self.spec.iter().flat_map(|spec| spec.values.values());
        sources.filter_map(|source| source.secret_key_ref.as_ref()).map(|one| (&one.name, &one.key))
    }

    pub fn render(&self, cache: &Cache, secrets: &Secrets) -> Rendering {
        let mut rendering = Rendering::default();
        let spec = match &self.spec {
            Ok(spec) => spec,
            Err(cause) => return Rendering { mistakes: vec![cause.clone()], ..rendering },
        };
        let values = self.values(spec, cache, secrets, &mut rendering);
        let mut fill = |field: &str, destination: &Option<Destination>| {
            let Destination { name, data } = destination.as_ref()?;
            let (mut filled, mut size) = (BTreeMap::new(), 0);
            for (key, written) in data {
                rendering.mistakes.extend(mistakes_in(spec, field, key, written));
                let added = resolve::names_in(written).filter_map(|name| values.get(name));
                size += written.len() + added.map(String::len).sum::<usize>();
                if size > MAX_BYTES {
                    rendering
                        .mistakes
                        .push(format!("spec.{field}.data comes to more than {MAX_BYTES} bytes"));
                    break;
                }
                filled.insert(key.clone(), resolve::fill_exactly(written, &values));
            }
            Some(Destination { name: name.clone(), data: filled })
        };
        (rendering.config_map, rendering.secret) =
            (fill("configMap", &spec.config_map), fill("secret", &spec.secret));
        rendering
    }

    fn values<'s>(
        &self,
        spec: &'s OutputSpec,
        cache: &Cache,
        secrets: &Secrets,
        rendering: &mut Rendering,
    ) -> BTreeMap<&'s str, String> {
        let (own, mut values) = (&self.key.namespace, BTreeMap::new());
        for (name, source) in &spec.values {
            let field = format!("spec.values.{name}");
            let read = sources::check(name, source).and_then(|()| match &source.secret_key_ref {
                Some(pointer)
                    if spec.secret.as_ref().is_some_and(|own| own.name == pointer.name) =>
                {
                    Err(format!("{field} reads the Secret that this Output writes"))
                }
                Some(pointer) => {
                    sources::check_own_namespace(&field, pointer.namespace.as_deref(), own)?;
                    let text = sources::secret(secrets, &pointer.name, &pointer.key, &field);
                    Ok(text
                        .map_err(|problem| rendering.missing_secrets.push(problem))
                        .ok()
                        .map(String::from))
                }
                None => {
                    let key = sources::object_of(self.catalog, own, source)
                        .map_err(|cause| format!("{field}: {cause}"))?;
                    Ok(match sources::observed(cache, own, &key, &source.path, Need::Ready) {
                        Ok(value) | Err(Lack::Presumed(value)) => Some(compare::text(&value)),
                        Err(Lack::Pending(cause) | Lack::Barred(cause)) => {
                            rendering.awaited.push(format!("{field} waits for {cause}"));
                            None
                        }
                    })
                }
            });
            match read {
                Ok(text) => {
                    values.extend(text.map(|text| (&**name, sources::shape(source, &text))))
                }
                Err(mistake) => rendering.mistakes.push(mistake),
            }
        }
        values
    }

    /// It `is_written` while what it last wrote is there, whatever the outcome.
    pub fn report(&self, outcome: &Result, is_written: bool, now: Timestamp) -> OutputStatus {
        let (reason, message, is_stalled) = match outcome {
            Ok(()) => (Reason::Available, "it has the current values".to_owned(), false),
            Err(Blocked { reason, message, retry }) => {
                (*reason, shorten(message, MAX_MESSAGE), retry.needs_person())
            }
        };
        let before = |name: &str| self.status.conditions.iter().find(|one| one.r#type == name);
        let state = |name: &str, holds: bool, reason: Reason, message: &str| {
            condition(
                name,
                holds,
                reason.as_str(),
                message.into(),
                self.generation,
                before(name),
                now,
            )
        };
        let ready = match before("Ready").filter(|ready| ready.status == "True" && is_written) {
            _ if outcome.is_ok() => state("Ready", true, reason, ""),
            // It keeps the generation that was written, so that `kubectl wait` is never early.
            Some(ready) => ready.clone(),
            None => state("Ready", false, reason, &message),
        };
        let mut conditions = vec![
            ready,
            state("Synced", outcome.is_ok(), reason, &message),
            state("Stalled", is_stalled, reason, if is_stalled { &message } else { "" }),
        ];
        conditions.extend(
            (outcome.is_err() && !is_stalled).then(|| state("Reconciling", true, reason, "")),
        );
        OutputStatus { observed_generation: self.generation, conditions }
    }
}

fn mistakes_in(spec: &OutputSpec, field: &str, key: &str, written: &str) -> Vec<String> {
    let at = format!("spec.{field}.data.{key}");
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_.".contains(letter);
    if !(1..=253).contains(&key.len())
        || !key.chars().all(is_allowed)
        || key == "."
        || key.starts_with("..")
    {
        return vec![format!("spec.{field}.data: {key:?} is no valid key, such as DATABASE_URL")];
    }
    let mistake = |name: &str| match spec.values.get(name) {
        None => Some(format!(
            "{at} has $({name}), which spec.values does not declare. To write that very text, write $$({name})"
        )),
        Some(source) if source.secret_key_ref.is_some() && field == "configMap" => Some(format!(
            "{at} cannot take $({name}) from a Secret, since a ConfigMap is not secret. Move the key to spec.secret"
        )),
        Some(_) => None,
    };
    BTreeSet::from_iter(resolve::names_in(written)).into_iter().filter_map(mistake).collect()
}

fn dependencies(catalog: &'static Catalog, own: &str, spec: &OutputSpec) -> Vec<Dependency> {
    let secret = |name: &String| Dependency::Secret(own.to_owned(), name.clone());
    let mut all = Vec::from_iter(spec.secret.iter().map(|target| secret(&target.name)));
    all.extend(
        spec.config_map
            .iter()
            .map(|target| Dependency::ConfigMap(own.to_owned(), target.name.clone())),
    );
    for source in spec.values.values() {
        let namespace = source.namespace.as_deref().unwrap_or(own);
        all.extend(source.secret_key_ref.iter().map(|pointer| secret(&pointer.name)));
        all.extend(
            catalog
                .get(&source.kind)
                .map(|kind| Dependency::Object(Key::new(&kind.id, namespace, &source.name))),
        );
        all.extend((namespace != own).then(|| Dependency::Grants(namespace.to_owned())));
    }
    all
}
