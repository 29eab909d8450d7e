//! Lists what AWS has and no kind manages.

use super::{lock::Lock, members_below, plain_model, with_services};
use crate::{
    model::Model,
    names,
    resolve::{ResolvedKind, Service},
};
use anyhow::{Result, ensure};
use ferrule_api::path;
use std::{collections::BTreeSet, path::Path};

const WRITING_VERBS: [&str; 12] = [
    "Add",
    "Associate",
    "Attach",
    "Detach",
    "Disable",
    "Disassociate",
    "Enable",
    "Modify",
    "Put",
    "Remove",
    "Set",
    "Update",
];

/// Of these services, or of all.
pub fn coverage(root: &Path, wanted: &[String]) -> Result<String> {
    let lock = Lock::read(root)?;
    for name in wanted {
        ensure!(
            lock.services.contains_key(name),
            "there is no schema for {name:?}, only for {}",
            Vec::from_iter(lock.services.keys().cloned()).join(", ")
        );
    }
    with_services(root, |services| {
        let chosen = services
            .iter()
            .filter(|service| wanted.is_empty() || wanted.contains(&service.schema.name));
        let describe = |service: &Service| {
            let name = &service.schema.name;
            Ok(of_service(
                service,
                &plain_model(&lock.botocore, name, &lock.services[name].api_version)?,
            ))
        };
        Ok(chosen.map(describe).collect::<Result<Vec<_>>>()?.join("\n"))
    })
}

fn of_service(service: &Service, model: &Model) -> String {
    let used: BTreeSet<_> = service.kinds.iter().flat_map(|kind| &kind.operations).collect();
    let unused = || model.operations.keys().filter(|name| !used.contains(name));
    let others: Vec<_> = unused().filter_map(|name| name.strip_prefix("Create")).collect();
    let mut text =
        format!("{}\n{}", service.schema.name, line("resources without a kind", &others));
    for kind in &service.kinds {
        let noun = kind
            .descriptor
            .create
            .as_ref()
            .and_then(|create| create.call.operation.strip_prefix("Create"))
            .unwrap_or(&kind.descriptor.name);
        // `UpdateClusterConfig` is about a cluster, and `ModifyVpcEndpoint` about an endpoint.
        let is_about_it = |name: &&String| {
            let mut subjects = WRITING_VERBS.iter().filter_map(|verb| name.strip_prefix(verb));
            subjects.any(|subject| {
                subject.starts_with(noun)
                    && !others
                        .iter()
                        .any(|other| other.len() > noun.len() && subject.starts_with(other))
            })
        };
        text += &line(
            &format!("{}, members never sent", kind.descriptor.name),
            &unsent(kind, &service.schema.model, model),
        );
        text += &line(
            &format!("{}, operations never called", kind.descriptor.name),
            &Vec::from_iter(unused().filter(is_about_it)),
        );
    }
    text
}

fn unsent(kind: &ResolvedKind, corrected: &Model, model: &Model) -> Vec<String> {
    let calls: Vec<_> = kind.descriptor.writing_calls().collect();
    let mut unsent = BTreeSet::new();
    for call in &calls {
        let Some(request) = &model.operations[&call.operation].input else { continue };
        let bindings = || {
            calls
                .iter()
                .filter(|other| other.operation == call.operation)
                .flat_map(|other| &other.input)
        };
        let is_sent = |member: &str| {
            bindings().any(|binding| path::is_within(&binding.to, &names::field(member)))
        };
        let (sent, others): (Vec<_>, Vec<_>) =
            model.shape(request).members.iter().partition(|(name, _)| is_sent(name));
        unsent.extend(others.iter().map(|(name, _)| format!("{}.{name}", call.operation)));
        let is_skipped = |name: &str| {
            name.split_once('.').is_some_and(|(shape, member)| {
                !corrected.shapes[shape].members.contains_key(member)
            })
        };
        unsent.extend(
            members_below(model, sent.into_iter().map(|(_, member)| member), &is_skipped)
                .into_keys()
                .filter(|name| is_skipped(name)),
        );
    }
    unsent.into_iter().filter(|name| !name.ends_with(".DryRun")).collect()
}

fn line(title: &str, names: &[impl AsRef<str>]) -> String {
    let list = Vec::from_iter(names.iter().map(AsRef::as_ref)).join(", ");
    if names.is_empty() { String::new() } else { format!("  {title} ({}): {list}\n", names.len()) }
}
