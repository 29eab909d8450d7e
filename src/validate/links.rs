//! Resolves each object against the others, as if they were all Ready.

use super::{Declared, secret_url};
use crate::registry;
use base64::prelude::*;
use ferrule_core::{
    EXTERNAL_NAME, External, Key, Object, POLL_INTERVAL,
    cache::{Cache, View},
    output::{Output, Rendering},
    record::Record,
    resolve::{self, Secrets},
    unknown::UNREAD_SECRET,
};
use ferrule_files::{Problem, Source};
use std::collections::HashMap;

/// For this many missing targets, the nearest name is looked for. Each is compared with every other.
const MAX_SUGGESTIONS: usize = 20;

/// What the operator would stall on. With `is_whole`, also what it would wait for without end.
pub fn check(declared: &Declared, is_whole: bool) -> Vec<Problem> {
    let cache = Cache::new(());
    cache.set_view(|view| {
        *view =
            View { namespaces: Some(declared.namespaces()), has_all_labels: false, presumes: true }
    });
    for (namespace, labels) in declared.namespace_labels() {
        cache.set_namespace_labels(namespace, Some(labels));
    }
    for (_, grant) in &declared.grants {
        cache.set_grant(&grant.key, Some(grant.clone()));
    }
    for (_, object) in &declared.objects {
        // Each is taken to be Ready, with nothing known about it.
        let mut applied = Object { is_forecast: true, ..object.clone() };
        applied.set_ready(true);
        cache.put(&applied);
    }
    let (mut problems, mut causes) = (Vec::new(), HashMap::new());
    for (source, object) in &declared.objects {
        let Ok(spec) = &object.spec else { continue };
        let mut report =
            |at: Vec<String>, message| problems.push(problem(source, &object.key, &at, message));
        let external = object
            .annotation(EXTERNAL_NAME)
            .map(|text| External::parse(&object.registered.kind, text))
            .transpose();
        let external = external.unwrap_or_else(|cause| {
            let at = ["metadata", "annotations", EXTERNAL_NAME].map(String::from);
            report(at.into(), format!("the annotation {EXTERNAL_NAME}: {cause}"));
            None
        });
        if let Err(message) = object.poll_interval() {
            report(["metadata", "annotations", POLL_INTERVAL].map(String::from).into(), message);
        }
        let fields = external.map(|external| external.fields).unwrap_or_default();
        let secrets = secrets(declared, &object.key.namespace, resolve::secret_keys(object));
        let found = resolve::resolve(object, spec, &Record::default(), &fields, &secrets, &cache);
        let waits = found.awaited.iter().chain(&found.unready).filter(|_| is_whole);
        let dangling =
            waits.filter_map(|wait| reword(wait, declared, &object.key, &cache, &mut causes));
        let content =
            object.registered.kind.bundle.then(|| ferrule_bundle::declared(&found).err()).flatten();
        for message in found
            .mistakes
            .iter()
            .chain(&found.forbidden)
            .chain(&found.missing_secrets)
            .cloned()
            .chain(dangling)
            .chain(content)
        {
            report(place(&message), message);
        }
    }
    for (source, output) in &declared.outputs {
        let Rendering { mistakes, missing_secrets, awaited, .. } =
            check_output(declared, output, &cache);
        let dangling = awaited
            .iter()
            .filter(|_| is_whole)
            .filter_map(|wait| reword(wait, declared, &output.key, &cache, &mut causes));
        let messages = mistakes.into_iter().chain(missing_secrets).chain(dangling);
        problems.extend(
            messages.map(|message| problem(source, &output.key, &place(&message), message)),
        );
    }
    for (source, grant) in &declared.grants {
        for (index, target) in grant.spec.to.iter().enumerate() {
            let message = registry::find(&target.kind)
                .err()
                .map(|cause| format!("spec.to[{index}].kind: {cause}"));
            problems.extend(
                message.map(|message| problem(source, &grant.key, &place(&message), message)),
            );
        }
    }
    problems
}

/// What an Output of the files comes to, among these objects.
pub fn check_output(declared: &Declared, output: &Output, cache: &Cache) -> Rendering {
    let keys = output.secret_keys().map(|(name, key)| (name.clone(), key.clone()));
    output.render(cache, &secrets(declared, &output.key.namespace, keys))
}

/// The namespaces that are referred to, and of which the files have nothing.
pub fn unchecked_namespaces(declared: &Declared) -> Vec<String> {
    declared.referenced_namespaces().difference(&declared.namespaces()).cloned().collect()
}

fn problem(source: &Source, key: &Key, at: &[String], message: String) -> Problem {
    Problem {
        is_admitted: true,
        object: Some(key.without_namespace()),
        ..source.problem(at, message)
    }
}

/// Secrets are seldom kept beside manifests, so one that is not here is taken to have every key.
fn secrets(
    declared: &Declared,
    namespace: &str,
    keys: impl IntoIterator<Item = (String, String)>,
) -> Secrets {
    let mut secrets = Secrets::new();
    for (name, key) in keys {
        let bytes = match declared.context.get(&secret_url(namespace, &name)) {
            Some(secret) => {
                secret["data"][&key].as_str().and_then(|text| BASE64_STANDARD.decode(text).ok())
            }
            None => Some(UNREAD_SECRET.into()),
        };
        secrets.entry(name).or_default().extend(bytes.map(|bytes| (key, bytes.into())));
    }
    secrets
}

/// `None` if the target is there, with mistakes of its own. `causes` has what was said of each missing one.
fn reword(
    wait: &str,
    declared: &Declared,
    own: &Key,
    cache: &Cache,
    causes: &mut HashMap<Key, String>,
) -> Option<String> {
    let start = wait.trim_end_matches(" and to be granted").strip_suffix("\" to exist");
    let Some((field, target)) = start.and_then(|start| start.split_once(" waits for ")) else {
        return Some(format!("{wait} in these files"));
    };
    let (kind, name) = target.split_once(" \"")?;
    let (namespace, name) = name.split_once('/').unwrap_or((&own.namespace, name));
    let registered = registry::find(kind).ok()?;
    if declared.places.contains_key(&[kind, namespace, name].map(String::from)) {
        let target = cache.cached(&Key::new(&registered.id, namespace, name))?;
        return Some(format!(
            "{field} names {}, which no ReferenceGrant in these files grants to the namespace {:?}",
            target.key.seen_from(&own.namespace),
            own.namespace
        ));
    }
    let has_room = causes.len() < MAX_SUGGESTIONS;
    let cause = causes.entry(Key::new(&registered.id, namespace, name)).or_insert_with(|| {
        let others = if has_room { cache.of_kind(registered, namespace) } else { Vec::new() };
        ferrule_core::unknown_name(kind, name, others.iter().map(|other| &*other.key.name))
    });
    Some(format!("{field} names an {cause}"))
}

/// The first path in a message.
fn place(message: &str) -> Vec<String> {
    let named = message
        .strip_prefix("$(")
        .and_then(|rest| Some(format!("spec.values.{}", rest.split_once(')')?.0)));
    let written = named
        .as_deref()
        .or(message.find("spec.").map(|start| &message[start..]))
        .unwrap_or_default();
    let written = written.split([' ', ':']).next().unwrap_or_default();
    written.split(['.', '[', ']']).filter(|step| !step.is_empty()).map(String::from).collect()
}
