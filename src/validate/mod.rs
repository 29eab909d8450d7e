//! Checks manifests as the API server and the operator would, without either.

mod earlier;
mod links;
mod metadata;
mod rules;
mod schema;

pub use links::{check as check_links, check_output, unchecked_namespaces};

use crate::registry;
use ferrule_api::{GROUP, OwnKind, VERSION, crd, path};
use ferrule_core::{
    Key, Object, ProviderConfig, RECORD, Registered,
    cache::{Grant, Labels},
    output::Output,
    resolve::{self, Dependency},
};
use ferrule_files::{Files, Problem, Source};
use schema::{Checker, Violation};
use serde_json::Value;
use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    path::PathBuf,
};

pub const NAMESPACE_URL: &str = "/api/v1/namespaces/";

/// What the files declare. An object that the API server would refuse is only among the problems.
#[derive(Default)]
pub struct Declared {
    pub objects: Vec<(Source, Object)>,
    pub configs: Vec<ProviderConfig>,
    pub grants: Vec<(Source, Grant)>,
    pub outputs: Vec<(Source, Output)>,
    /// Secrets and Namespaces, by the path of their URL.
    pub context: BTreeMap<String, Value>,
    /// The same paths for the Secrets that SOPS has encrypted, whose values are not the Secret's.
    pub encrypted: BTreeSet<String>,
    /// Each object's spec as it is written, without defaults and without `forProvider`.
    pub envelopes: HashMap<Key, Value>,
    /// How many of Ferrule's objects there are, and how many others.
    pub checked: usize,
    pub skipped: usize,
    pub problems: Vec<Problem>,
    /// Where each object of Ferrule's is, valid or not, by kind, namespace and name.
    places: HashMap<[String; 3], Source>,
}

#[derive(Clone, Copy)]
enum Kind {
    Managed(&'static Registered),
    Own(OwnKind),
}

/// `namespace` is for the objects that name none.
pub fn admit(files: Files, namespace: &str) -> Declared {
    read(files, namespace, false)
}

/// For a base, whose objects count even where they are invalid. Only what hides one is a problem.
pub fn admit_earlier(files: Files, namespace: &str) -> Declared {
    read(files, namespace, true)
}

fn read(files: Files, namespace: &str, is_earlier: bool) -> Declared {
    let mut declared = Declared { problems: files.problems, ..Declared::default() };
    let (mut checker, mut schemas) = (Checker::default(), HashMap::new());
    for (source, mut object) in files.objects {
        ferrule_core::yaml::drop_server_fields(&mut object);
        let kind = match kind_of(&object) {
            Ok(Some(kind)) => kind,
            Ok(None) => {
                declared.skip(object, namespace);
                continue;
            }
            Err(Violation { at, message }) => {
                declared.problems.push(source.problem(&at, message));
                continue;
            }
        };
        let (id, crd_name, is_namespaced) = match kind {
            Kind::Managed(registered) => (&*registered.id, registered.kind.crd_name(), true),
            Kind::Own(kind) => (kind.name(), kind.crd_name(), kind.is_namespaced()),
        };
        let schema = schemas.entry(id).or_insert_with(|| {
            crd::version(&registry::crd(&crd_name).expect("each kind has a CRD"))["schema"]["openAPIV3Schema"].clone()
        });
        let misread = source.misread_keys(&object).into_iter().map(|at| Violation {
            message: format!(
                "kubectl reads the key {} as true or false; put it in quotes",
                at.last().map_or("", String::as_str)
            ),
            at,
        });
        let mut violations = Vec::from_iter(misread);
        let written = object["spec"].as_object().into_iter().flatten();
        let written = written.filter(|(name, _)| *name != "forProvider");
        let envelope: Value = written.map(|(name, value)| (name.clone(), value.clone())).collect();
        violations.extend(checker.check(schema, &mut object));
        violations.extend(checker.check_metadata(&mut object, is_namespaced.then_some(namespace)));
        // A provider config says where calls go, so an invalid one is never used.
        if is_earlier && matches!(kind, Kind::Managed(_)) {
            earlier::drop_unusable(&mut object, &violations);
            let naming: [&[&str]; 3] =
                [&["metadata"], &["metadata", "name"], &["metadata", "namespace"]];
            violations.retain(|violation| naming.iter().any(|at| violation.at == *at));
        }

        let [namespace, name] = ["namespace", "name"]
            .map(|part| object["metadata"][part].as_str().unwrap_or_default().to_owned());
        if let Some(first) = declared
            .places
            .insert([id.into(), namespace, name.clone()], source.clone())
            .filter(|_| !name.is_empty())
        {
            violations.push(Violation {
                at: Vec::new(),
                message: format!("it is also declared at {}:{}", first.file, first.line(&[])),
            });
        }
        if violations.is_empty() {
            violations.extend(
                declared
                    .add(kind, &source, object, envelope)
                    .err()
                    .map(|message| Violation { at: vec!["spec".into()], message }),
            );
        }
        declared.checked += 1;
        let describe = |Violation { at, message }| Problem {
            object: Some(format!("{id} {name:?}")),
            ..source.problem(&at, message)
        };
        declared.problems.extend(violations.into_iter().map(describe));
    }
    declared
}

impl Declared {
    /// Those of its objects, valid or not, in the order of their ids.
    pub fn kinds(&self) -> impl Iterator<Item = &'static Registered> {
        let ids = BTreeSet::from_iter(self.places.keys().map(|[id, ..]| id));
        ids.into_iter().filter_map(|id| registry::catalog().get(id))
    }

    /// Those that have a resource's object or a grant in the files, or an Output.
    pub fn namespaces(&self) -> BTreeSet<String> {
        let is_config = |id: &str| id.ends_with("ProviderConfig") && !id.contains('.');
        let places = self.places.keys().filter(|[id, ..]| !is_config(id));
        places.map(|[_, namespace, _]| namespace.clone()).collect()
    }

    /// Those that its objects refer to from another.
    pub fn referenced_namespaces(&self) -> BTreeSet<String> {
        let of_objects = self.objects.iter().flat_map(|(_, object)| resolve::dependencies(object));
        let of_outputs =
            self.outputs.iter().flat_map(|(_, output)| output.dependencies.iter().cloned());
        let granting = |dependency| match dependency {
            Dependency::Grants(namespace) => Some(namespace),
            _ => None,
        };
        of_objects.chain(of_outputs).filter_map(granting).collect()
    }

    /// Those of its Namespaces.
    pub fn namespace_labels(&self) -> impl Iterator<Item = (&str, Labels)> {
        self.context.iter().filter_map(|(url, object)| {
            let name = url.strip_prefix(NAMESPACE_URL).filter(|name| !name.contains('/'))?;
            Some((
                name,
                serde_json::from_value(object["metadata"]["labels"].clone()).unwrap_or_default(),
            ))
        })
    }

    fn add(
        &mut self,
        kind: Kind,
        source: &Source,
        object: Value,
        envelope: Value,
    ) -> Result<(), String> {
        let object: kube::api::DynamicObject =
            serde_json::from_value(object).map_err(|error| error.to_string())?;
        match kind {
            Kind::Managed(registered) => {
                let mut object = crate::trimmed::object(registered, object);
                object.spec.as_ref().map_err(|cause| format!("spec: {cause}"))?;
                object.annotations.remove(RECORD);
                self.envelopes.insert(object.key.clone(), envelope);
                self.objects.push((source.clone(), object));
            }
            Kind::Own(OwnKind::Grant) => self
                .grants
                .extend(crate::trimmed::grant(object).1.map(|grant| (source.clone(), grant))),
            Kind::Own(OwnKind::Output) => {
                self.outputs.push((source.clone(), crate::trimmed::output(object)))
            }
            Kind::Own(OwnKind::Config(kind)) => {
                let config = crate::trimmed::config(kind, object);
                config.spec.as_ref().map_err(Clone::clone)?;
                self.configs.push(config);
            }
        }
        Ok(())
    }

    fn skip(&mut self, mut object: Value, namespace: &str) {
        self.skipped += 1;
        let text = |at| path::text(&object, at).unwrap_or_default().to_owned();
        let (own, name) = (text("metadata.namespace"), text("metadata.name"));
        let url = secret_url(if own.is_empty() { namespace } else { &own }, &name);
        match (&*text("apiVersion"), &*text("kind")) {
            ("v1", "Namespace") => {
                _ = self.context.insert(format!("{NAMESPACE_URL}{name}"), object)
            }
            ("v1", "Secret") if !object["sops"].is_null() => _ = self.encrypted.insert(url),
            ("v1", "Secret") if ferrule_bundle::encode_string_data(&mut object).is_ok() => {
                self.context.insert(url, object);
            }
            _ => {}
        }
    }
}

pub fn secret_url(namespace: &str, name: &str) -> String {
    format!("{NAMESPACE_URL}{namespace}/secrets/{name}")
}

/// Reads the files. Of an object that is only skipped, it keeps next to nothing.
pub fn read_files(paths: &[PathBuf]) -> Files {
    ferrule_files::read_only(paths, |object| {
        let is_context = ["Namespace", "Secret"].iter().any(|kind| object["kind"] == *kind);
        is_context || seems_ours(object)
    })
}

fn seems_ours(object: &Value) -> bool {
    path::text(object, "apiVersion").map_or(object["spec"]["forProvider"].is_object(), |version| {
        let is_nearly_ours =
            |label: &str| label.len() < 10 && strsim::damerau_levenshtein(label, "ferrule") == 1;
        let version = version.to_lowercase();
        version.contains("ferrule") || version.split('.').any(is_nearly_ours)
    })
}

/// `None` for what is not Ferrule's. What is nearly Ferrule's is a mistake, and must not be skipped.
fn kind_of(object: &Value) -> Result<Option<Kind>, Violation> {
    let refuse = |at: &str, message: String| Err(Violation { at: vec![at.into()], message });
    let (version, name) = (path::text(object, "apiVersion"), path::text(object, "kind"));
    if !seems_ours(object) {
        return Ok(None);
    }
    let (Some(version), Some(name)) = (version, name) else {
        return refuse("", "an object needs apiVersion and kind".into());
    };
    let service = version.strip_suffix(&format!(".{GROUP}/{VERSION}"));
    let exact = service.and_then(|service| registry::catalog().get(&format!("{service}.{name}")));
    if let Some(registered) = exact.filter(|one| Some(one.service) == service && one.name == name) {
        return Ok(Some(Kind::Managed(registered)));
    }
    let managed = registry::kinds().iter().map(|registered| {
        (format!("{}/{VERSION}", registered.group()), registered.name, Kind::Managed(registered))
    });
    let own = OwnKind::ALL.map(|kind| (format!("{GROUP}/{VERSION}"), kind.name(), Kind::Own(kind)));
    let known: Vec<_> = managed.chain(own).collect();
    let of_version = || known.iter().filter(|(known, ..)| known == version);
    if let Some((.., kind)) = of_version().find(|(_, known, _)| *known == name) {
        return Ok(Some(*kind));
    }
    // Many services have a `Rule`, and one that every installation has is the likeliest.
    let is_on_request = |kind: &Kind| matches!(kind, Kind::Managed(one) if !one.is_sdk());
    let namesakes = || known.iter().filter(|(_, known, _)| *known == name);
    let has_usual =
        of_version().next().is_some() && namesakes().any(|(.., kind)| !is_on_request(kind));
    let homes = namesakes().filter(|(.., kind)| !has_usual || !is_on_request(kind));
    let homes = Vec::from_iter(homes.map(|(version, ..)| &**version));
    match (of_version().next(), &homes[..]) {
        (Some(_), []) => refuse(
            "kind",
            ferrule_core::unknown_name("kind", name, of_version().map(|(_, name, _)| *name)),
        ),
        (Some(_), homes) => refuse("apiVersion", format!("a {name} is in {}", homes.join(" or "))),
        (None, []) => refuse(
            "apiVersion",
            ferrule_core::unknown_name(
                "apiVersion",
                version,
                known.iter().map(|(version, ..)| &**version),
            ),
        ),
        (None, homes) => refuse(
            "apiVersion",
            ferrule_core::unknown_name("apiVersion", version, homes.iter().copied()),
        ),
    }
}
