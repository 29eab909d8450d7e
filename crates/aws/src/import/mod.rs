//! `ferrule import`: finds what exists in AWS, and writes manifests that adopt it.

mod details;
mod listed;
mod manifests;
pub mod stack;

pub use listed::{Reading, read};
pub use manifests::write;

use crate::{Findings, Inventory};
use ferrule_api::descriptor::{Kind, Phase, TAGS};
use ferrule_core::{
    HOLDER_TAG, OWNER_TAG, Observation, Registered,
    manifest::passwords,
    plan::{compare, view},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// Empty parts select everything.
pub struct Selection {
    /// Any of them: a name, an id, an ARN or the tag `Name`.
    pub names: Vec<String>,
    /// All of them.
    pub tags: BTreeMap<String, String>,
}

pub struct Resource {
    pub registered: &'static Registered,
    pub seen: Arc<Observation>,
    pub region: String,
    /// Those that others are known to write too.
    pub shared_lists: Vec<&'static str>,
}

/// The selected resources, and why they may not be all.
pub async fn find(
    inventory: &Inventory<'_>,
    kinds: &[&'static Registered],
    selection: &Selection,
) -> (Vec<Resource>, Vec<String>) {
    let mut resources = Vec::new();
    let (mut findings, mut unmatched) =
        (Findings::default(), BTreeSet::from_iter(&selection.names));
    let is_asked = |one: &&&Registered| !one.kind.imported_on_request || kinds.len() == 1;
    for registered in kinds.iter().filter(is_asked) {
        let before = resources.len();
        for seen in inventory.all(registered, &mut findings).await {
            let aliases = aliases(registered, &seen);
            let is_named = selection.names.is_empty()
                || selection.names.iter().any(|name| aliases.contains(&&**name));
            if !is_named
                || selection.tags.iter().any(|(key, value)| seen.values[TAGS][key] != *value)
            {
                continue;
            }
            unmatched.retain(|name| !aliases.contains(&name.as_str()));
            match reason_to_skip(registered, &seen) {
                Some(why) => (inventory.progress)(format!(
                    "{} {}: skipped, since {why}",
                    registered.id,
                    seen.external_name(&registered.kind)
                )),
                None if is_vacant(registered, &seen) => {}
                None => resources.push(Resource {
                    registered,
                    seen,
                    region: inventory.region.into(),
                    shared_lists: Vec::new(),
                }),
            }
        }
        let found = resources.len() - before;
        let caveat = match registered.kind.tagged {
            false if !selection.tags.is_empty() => ", since it takes no tags",
            false if found > 0 => "; it takes no tags, so an object may manage them already",
            _ => "",
        };
        (inventory.progress)(format!("{}: {found} found{caveat}", registered.id));
    }
    findings.failures.extend(unmatched.iter().map(|name| {
        format!("nothing of these kinds and tags is named {name:?} in {}", inventory.region)
    }));
    findings.failures.extend(details::add(inventory, &mut resources).await);
    (resources, findings.failures)
}

/// What people may call it, the best name for an object first.
fn aliases<'a>(registered: &Registered, seen: &'a Observation) -> Vec<&'a str> {
    let name = registered
        .kind
        .identity
        .name
        .as_ref()
        .and_then(|part| seen.identity.get(part))
        .map(String::as_str);
    [
        name,
        seen.values[TAGS]["Name"].as_str(),
        Some(seen.external_name(&registered.kind)),
        seen.values["arn"].as_str(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

pub fn reason_to_skip(
    Registered { kind, hooks, .. }: &Registered,
    seen: &Observation,
) -> Option<String> {
    let tags = &seen.values[TAGS];
    match tags[OWNER_TAG].as_str().filter(|_| tags[HOLDER_TAG].is_string()) {
        Some(owner) => Some(format!("{owner} manages it")),
        None if seen.is_managed_by_aws(kind) => Some("an AWS service manages it".into()),
        None if matches!(seen.phase(kind), Some(Phase::Deleting | Phase::Failed)) => {
            Some(seen.describe_state(kind, false))
        }
        None if needs_password(kind, seen) => Some("its manifest would show a password".into()),
        None if kind.comes_with_parent() => None,
        None => hooks.undeletable_reason(&seen.values).map(String::from),
    }
}

/// Any other field with a password in a URL can be left out.
fn needs_password(kind: &Kind, seen: &Observation) -> bool {
    let fields = view::project(&kind.spec, &seen.values);
    kind.spec.fields().iter().any(|field| {
        (field.required && field.secret.is_none() || kind.identity.named.contains(&field.name))
            && passwords::are_in(&fields[&field.name].to_string())
    })
}

/// A kind that only adds items to its parent has nothing to import while there are none.
fn is_vacant(Registered { kind, .. }: &Registered, seen: &Observation) -> bool {
    let fields = view::project(&kind.spec, &seen.values);
    let mut own = fields
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(name, _)| !kind.identity.named.contains(name));
    kind.create.is_none() && !kind.tagged && own.all(|(_, value)| compare::is_zero(value))
}
