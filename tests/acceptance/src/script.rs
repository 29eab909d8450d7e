//! What runs for a kind: its conformance stories, as far as `account.yaml` lets them run in an account.

use crate::made_up::{Pruner, texts};
use anyhow::{Context, Result};
use ferrule::registry;
use ferrule_api::{descriptor::Kind, path};
use ferrule_core::Registered;
use ferrule_harness::fixture::{Edit, Fixture, Need, change};
use serde::Deserialize;
use serde_json::Value;
use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

const FILE: &str = "tests/acceptance/account.yaml";

/// Their services create log groups that are named after the resource, and outlive it.
const LOGGING_KINDS: [&str; 2] = ["eks.Cluster", "rds.DbInstance"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scripts {
    costly: Vec<String>,
    pub texts: BTreeMap<String, String>,
    substitutes: Vec<Substitute>,
    kinds: BTreeMap<String, Changes>,
    #[serde(skip)]
    timeout: Option<Duration>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Substitute {
    ids: Vec<String>,
    need: Need,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
struct Changes {
    lacks: Option<String>,
    edits: Vec<Edit>,
    stories: Option<Vec<usize>>,
    keeps_name: bool,
    skip: Vec<String>,
    needs: Vec<Need>,
    instead: Edit,
    always: Edit,
}

#[derive(Default)]
pub struct Script {
    pub id: &'static str,
    /// The manifests of what the subject needs, each after those that it names by id.
    pub surroundings: Vec<Value>,
    /// Made-up ids, each with the position there of the object that takes its place.
    pub substitutes: BTreeMap<String, usize>,
    /// The versions of the subject's manifest.
    pub stories: Vec<Vec<Value>>,
    pub left_out: BTreeSet<String>,
    /// The kind of each resource that it creates.
    pub creates: Vec<&'static str>,
    pub is_costly: bool,
    lacks: Option<String>,
}

/// `None` for a Secret of Kubernetes.
pub fn kind_of(manifest: &Value) -> Option<&'static Registered> {
    let (service, _) = manifest["apiVersion"].as_str()?.split_once('.')?;
    registry::catalog().get(&format!("{service}.{}", manifest["kind"].as_str()?))
}

fn find(id: &str) -> &'static Kind {
    &registry::find(id).expect("the stories name only kinds that exist").kind
}

impl Scripts {
    pub fn load(timeout: Option<Duration>) -> Result<Self> {
        let read =
            || Ok::<Self, anyhow::Error>(serde_saphyr::from_str(&std::fs::read_to_string(FILE)?)?);
        Ok(Self { timeout, ..read().context(FILE)? })
    }

    pub fn of(&self, registered: &'static Registered) -> Script {
        let (id, unchanged) = (&*registered.id, Changes::default());
        let changes = self.kinds.get(id).unwrap_or(&unchanged);
        let fixture = match &changes.edits[..] {
            _ if registered.is_sdk() => Fixture::load(id, find),
            [] => {
                return Script { id, lacks: Some(format!("edits in {FILE}")), ..Script::default() };
            }
            edits => Fixture::of_example(id, edits, find),
        };
        let (mut stories, mut left_out) = (Vec::new(), BTreeSet::new());
        for (position, mut story) in fixture.stories().into_iter().enumerate() {
            let mut lost = BTreeSet::new();
            story.retain(|fields| {
                let bar = changes.skip.iter().find(|at| path::get(fields, at).is_some());
                lost.extend(bar.cloned());
                bar.is_none()
            });
            let can_run = !story.is_empty()
                && changes.stories.as_ref().is_none_or(|only| only.contains(&position))
                && story
                    .iter_mut()
                    .all(|fields| self.fit(fixture.kind, changes, fields, &mut lost));
            if can_run {
                story.dedup();
                stories.push(story.iter().map(|fields| fixture.manifest(fields)).collect());
                left_out.extend(lost);
            } else {
                left_out.insert(format!("story {}", position + 1));
            }
        }
        let lacks = changes.lacks.clone();
        let mut script = Script { id, stories, left_out, lacks, ..Script::default() };
        let mut needed = fixture.surroundings();
        for manifest in changes.needs.iter().flat_map(|need| need.manifests(find)) {
            let is_same =
                |old: &&mut Value| ["kind", "metadata"].iter().all(|at| old[at] == manifest[at]);
            match needed.iter_mut().find(is_same) {
                Some(old) => *old = manifest,
                None => needed.push(manifest),
            }
        }
        needed.into_iter().for_each(|manifest| self.surround(&mut script, manifest));
        for manifest in script.stories.concat() {
            self.add_substitutes(&mut script, &manifest);
        }
        let needed = script.surroundings.iter().filter_map(kind_of).map(|one| &*one.id);
        script.creates = needed.chain(script.stories.iter().map(|_| id)).collect();
        script.is_costly = script.creates.iter().any(|kind| self.is_costly(kind));
        script
    }

    /// Returns whether this version can run.
    fn fit(
        &self,
        kind: &Kind,
        changes: &Changes,
        fields: &mut Value,
        left_out: &mut BTreeSet<String>,
    ) -> bool {
        for (at, value) in &changes.instead {
            if path::get(fields, at).is_some() {
                change(fields, at, value);
                left_out.extend(value.is_null().then(|| at.clone()));
            }
        }
        let has_substitute = &|id: &str| self.substitute(id).is_some();
        Pruner { has_substitute, left_out }.prune(&kind.spec, "", fields)
    }

    fn substitute(&self, id: &str) -> Option<&Substitute> {
        self.substitutes.iter().find(|substitute| substitute.ids.iter().any(|own| own == id))
    }

    fn surround(&self, script: &mut Script, manifest: Value) {
        self.add_substitutes(script, &manifest);
        script.surroundings.push(manifest);
    }

    fn add_substitutes(&self, script: &mut Script, manifest: &Value) {
        for Substitute { ids, need } in
            texts(manifest).into_iter().filter_map(|id| self.substitute(id))
        {
            if !script.substitutes.contains_key(&ids[0]) {
                need.manifests(find).into_iter().for_each(|needed| self.surround(script, needed));
                let position = script.surroundings.len() - 1;
                script.substitutes.extend(ids.iter().map(|id| (id.clone(), position)));
            }
        }
    }

    pub fn keeps_name(&self, kind: &str) -> bool {
        self.kinds.get(kind).is_some_and(|changes| changes.keeps_name)
    }

    fn is_costly(&self, kind: &str) -> bool {
        self.costly.iter().any(|costly| costly == kind)
    }

    /// How long one step of a kind may take.
    pub fn patience(&self, kind: &str) -> Duration {
        let service = kind.split('.').next();
        let is_slow = self.costly.iter().any(|costly| costly.split('.').next() == service);
        let usual = if is_slow && service != Some("ec2") { 4 * 60 } else { 20 };
        self.timeout.unwrap_or(Duration::from_mins(usual))
    }

    /// Adds the fields that make a delete leave nothing.
    pub fn leave_nothing(&self, kind: &str, fields: &mut Value) {
        let always = self.kinds.get(kind).into_iter().flat_map(|changes| &changes.always);
        always.for_each(|(at, value)| change(fields, at, value));
    }

    /// Every kind, before those that its stories need.
    pub fn deletion_order(&self) -> Vec<&'static Registered> {
        let can_run = |one: &&Registered| match one.is_sdk() {
            true => !one.kind.bundle,
            false => self.kinds.contains_key(&*one.id),
        };
        let mut kinds = Vec::from_iter(registry::kinds().iter().filter(can_run));
        let needs = BTreeMap::from_iter(kinds.iter().map(|one| (&*one.id, self.of(one).creates)));
        kinds.sort_by_key(|one| std::cmp::Reverse(depth(&one.id, &needs)));
        kinds
    }
}

fn depth(kind: &str, needs: &BTreeMap<&str, Vec<&str>>) -> usize {
    let others = needs.get(kind).into_iter().flatten().filter(|other| **other != kind);
    others.map(|other| 1 + depth(other, needs)).max().unwrap_or(0)
}

impl Script {
    pub fn reason_to_skip(&self, is_named: bool) -> Option<String> {
        let lack = self.lacks.as_ref().map(|what| format!("it needs {what}"));
        lack.or((self.is_costly && !is_named).then(|| "it is costly, and was not named".into()))
    }

    /// Whether a resource of this kind may be left when it fails.
    pub fn may_leave(&self, kind: &str) -> bool {
        self.creates.contains(&kind)
            || kind == "logs.LogGroup"
                && LOGGING_KINDS.iter().any(|kind| self.creates.contains(kind))
    }
}
