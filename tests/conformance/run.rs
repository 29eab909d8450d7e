//! One kind on its own stage: applying, deleting, and comparing with AWS, in some weather.

use crate::{
    fixture::{Fixture, HandCall},
    truth::{Truth, texts},
    values::{Given, given, is_leaf},
};
use ferrule::registry;
use ferrule_api::{descriptor::Reading, path};
use ferrule_harness::{Aws, Cluster, Managed, Stage, block_on, eventually};
use ferrule_sandbox::Moto;
use ferrule_simulator::{Call, Effect, Fault, Resource, Target};
use serde_json::{Value, json};
use std::{collections::BTreeSet, time::Duration};

#[derive(Clone)]
pub enum Weather {
    Calm,
    /// As calm, on the object store in memory.
    Indoors,
    /// As indoors, with pages so long that a survey pays for one object.
    Surveyed,
    /// The operator is killed at every write.
    Crashes(Effect),
    /// Every call fails once.
    Faults(Effect),
    /// Every call is first answered in this way.
    OddReplies(Effect),
    Lag,
}

pub struct Run<'f> {
    pub fixture: &'f Fixture,
    pub stage: Stage<'static>,
    pub subject: Managed,
    pub weather: Weather,
    /// How many calls met a fault.
    pub hits: usize,
    /// What AWS had before the subject.
    surroundings: Vec<Resource>,
    /// The objects that it needs.
    needed: Vec<Managed>,
    role: Value,
}

impl<'f> Run<'f> {
    pub fn start(fixture: &'f Fixture, weather: Weather) -> Self {
        Self::start_beside(fixture, weather, &[])
    }

    /// With objects of these kinds too.
    pub fn start_beside(fixture: &'f Fixture, weather: Weather, others: &[String]) -> Self {
        let moto = fixture.needs_moto().then(|| Moto::reused().unwrap());
        let is_sweep =
            !matches!(weather, Weather::Calm) && std::env::var_os("FERRULE_REAL_SWEEPS").is_none();
        let cluster = if is_sweep { Cluster::in_memory() } else { Cluster::shared() };
        let mut options = Stage::options();
        options.quirks.routes_per_table = 12;
        if matches!(weather, Weather::Surveyed) {
            options.page_size = 100;
        }
        let kinds = [&fixture.kinds(), others].concat();
        added_kinds(fixture).for_each(|id| cluster.add_kind(&id));
        let mut stage = Stage::for_kinds(cluster, kinds, Aws::start(options, moto));
        stage.configure("{}");
        let manifests = fixture.surroundings();
        let objects =
            manifests.iter().map(|manifest| (stage.put(manifest), manifest["apiVersion"] != "v1"));
        let needed: Vec<_> =
            objects.filter_map(|(object, is_managed)| is_managed.then_some(object)).collect();
        needed.iter().for_each(|object| _ = object.wait_synced());
        if matches!(weather, Weather::Lag) {
            stage.aws.lag_reads(Duration::from_millis(300));
        }
        let (subject, surroundings) =
            (stage.object(&fixture.manifest(&json!({}))), stage.aws.resources());
        Self { fixture, stage, subject, weather, hits: 0, surroundings, needed, role: json!({}) }
    }

    /// The writes from this position in the journal on, without those in which what the subject
    /// needs drops the tag that names a kept user.
    pub fn own_writes(&self, start: usize) -> Vec<String> {
        let id = self.subject.get()["status"]["externalName"].take();
        let is_unmarking = |call: &Call| match call.operation.as_str() {
            "PutBucketTagging" => call.input["Bucket"] != id,
            _ => call.input.to_string().contains("ferrule.dev/used-by"),
        };
        let writes = self.stage.aws.writes_since(start).into_iter();
        writes.filter(|call| !is_unmarking(call)).map(|call| call.operation).collect()
    }

    /// Counts all that AWS has now as not the subject's.
    pub fn take_surroundings(&mut self) {
        self.surroundings = self.stage.aws.resources();
    }

    /// The same subject on a newer cluster, where nothing is applied yet.
    pub fn successor(&self, config: &str) -> Self {
        added_kinds(self.fixture).for_each(|id| Cluster::newer().add_kind(&id));
        let stage = self.stage.successor(config);
        let subject = stage.object(&self.manifest(&json!({})));
        let (surroundings, role) = (self.surroundings.clone(), self.role.clone());
        Self {
            fixture: self.fixture,
            stage,
            subject,
            weather: Weather::Calm,
            hits: 0,
            surroundings,
            needed: Vec::new(),
            role,
        }
    }

    /// Gives the subject other metadata and another envelope from now on.
    pub fn recast(&mut self, role: Value) {
        self.role = role;
        self.subject = self.stage.object(&self.manifest(&json!({})));
    }

    pub fn manifest(&self, fields: &Value) -> Value {
        let mut manifest = self.fixture.manifest(fields);
        for (part, members) in self.role.as_object().unwrap() {
            manifest[part].as_object_mut().unwrap().extend(members.as_object().cloned().unwrap());
        }
        manifest
    }

    /// The subject's resources.
    pub fn resources(&self) -> Vec<Resource> {
        let is_new = |resource: &Resource| {
            self.surroundings
                .iter()
                .all(|old| (&old.kind, &old.arn) != (&resource.kind, &resource.arn))
        };
        let mut parts = self.stage.aws.parts();
        parts.retain(|part| {
            part.kind == self.fixture.kind.name && !part.name.starts_with("ferrule.dev/")
        });
        self.stage.aws.resources().into_iter().filter(is_new).chain(parts).collect()
    }

    /// Applies `fields`, and requires AWS to have them by the time that the object says so.
    pub fn apply(&mut self, fields: &Value, before: Option<&Value>) {
        let (manifest, subject) = (self.manifest(fields), self.subject.clone());
        let mut unsent = Some(&manifest);
        self.endure(Target::Any, |stage| {
            unsent.take().map(|manifest| stage.put(manifest));
            subject.check_synced().map(drop)
        });
        let object = self.subject.get();
        assert_eq!(object["spec"]["forProvider"], *fields, "the spec was changed");
        assert_eq!(
            self.differences(fields, before),
            [""; 0],
            "AWS differs from a spec that is Synced"
        );
        if self.fixture.kind.create.is_some() {
            assert_eq!(self.resources().len(), 1, "{:#?}", self.resources());
        }
    }

    /// What AWS says of the needed objects may have changed with the subject, so they settle too.
    pub fn assert_quiet(&mut self) {
        self.stage.assert_quiet(&self.needed.iter().chain([&self.subject]).collect::<Vec<_>>());
    }

    pub fn delete(&mut self) {
        let (subject, mut is_sent) = (self.subject.clone(), false);
        // What the default would delete is deleted by the default.
        let is_adopted = self.role["spec"]["adoption"].is_object() && !self.fixture.kind.is_setting;
        let is_kept = self.fixture.kind.holds_data || is_adopted;
        assert_eq!(
            subject.get()["status"]["deletionPolicy"],
            if is_kept { "Orphan" } else { "Delete" }
        );
        if is_kept {
            subject.patch(json!({"spec": {"deletionPolicy": "Delete"}}));
        }
        // A list without its items says that nothing is left, which no client could see through.
        let target = if matches!(self.weather, Weather::OddReplies(Effect::OmitOptional)) {
            Target::Writes
        } else {
            Target::Any
        };
        self.endure(target, |_| {
            if !std::mem::replace(&mut is_sent, true) {
                subject.delete();
            }
            subject.check_gone()
        });
        let (left, stays) = (self.resources(), self.fixture.kind.comes_with_parent());
        assert_eq!(left.len(), usize::from(stays), "left in AWS: {left:#?}");
        assert!(
            left.iter().all(|one| !one.state.to_string().contains("ferrule.dev/holder")),
            "{left:#?}"
        );
        assert_eq!(
            self.stage.aws.resources().len(),
            self.surroundings.len(),
            "something else was deleted"
        );
    }

    fn endure(&mut self, target: Target, mut check: impl FnMut(&Stage) -> Result<(), String>) {
        match &self.weather {
            Weather::Crashes(effect) => {
                let fault = Fault::new(Target::Writes, effect.clone()).once_per_request();
                self.hits += self.stage.crash_until(fault, check).hits();
            }
            Weather::Faults(effect) | Weather::OddReplies(effect) => {
                let fault =
                    self.stage.aws.inject(Fault::new(target, effect.clone()).once_per_request());
                eventually("it has come through", || check(&self.stage));
                fault.remove();
                self.hits += fault.hits();
            }
            Weather::Calm | Weather::Indoors | Weather::Lag | Weather::Surveyed => {
                eventually("it is done", || check(&self.stage))
            }
        }
    }

    /// What AWS lacks of `fields`, and what it still has of `before`.
    pub fn differences(&self, fields: &Value, before: Option<&Value>) -> Vec<String> {
        let resources = self.resources();
        let truth = Truth::of(resources.iter().map(|resource| &resource.state));
        let stored_as = |given: &Given| {
            self.fixture.file.stored_as.get(&given.path).unwrap_or(&given.observed).clone()
        };
        let held = |given: &Given| match &given.field.reading {
            Some(Reading::TrueWhen(states)) => truth
                .at(&stored_as(given))
                .iter()
                .map(|state| states.contains(state).to_string())
                .collect(),
            Some(Reading::Pluck(member)) => truth.at(&path::join(&stored_as(given), member)),
            None => truth.at(&stored_as(given)),
        };
        let (wanted, mut differences) = (self.leaves(fields), Vec::new());
        for (given, text) in &wanted {
            let held = held(given);
            let is_implied = held.is_empty()
                && (is_unset(given, text) || given.field.read.is_none() && self.was_sent(text));
            if !held.contains(text) && !is_implied {
                differences.push(format!("{} should be {text}, and is {held:?}", given.path));
            }
        }
        // The values of one list item must be in one item in AWS too.
        for item in wanted.iter().filter_map(|(given, _)| given.item()).collect::<BTreeSet<_>>() {
            let members = wanted
                .iter()
                .filter(|(given, text)| given.item() == Some(item) && held(given).contains(text));
            let members: Vec<_> = members.filter(|(given, text)| !is_unset(given, text)).collect();
            let has_all = |candidate: &Truth| {
                members.iter().all(|(given, text)| candidate.at(&stored_as(given)).contains(text))
            };
            if !truth.items.iter().any(has_all) {
                differences.push(format!("{item} is spread over several items"));
            }
        }
        let note =
            self.subject.condition("Synced")["message"].as_str().unwrap_or_default().to_owned();
        for (old, text) in before.map(|before| self.leaves(before)).unwrap_or_default() {
            let is_wanted =
                wanted.iter().any(|(new, wanted)| new.path == old.path && *wanted == text);
            let is_reported = self
                .fixture
                .file
                .cannot_be_unset
                .iter()
                .any(|at| path::is_within(&old.path, at))
                && {
                    // A list is named as a whole.
                    note.contains(
                        self.fixture.kind.spec.enclosing_collection(&old.path).unwrap_or(&old.path),
                    ) || note.contains(&old.path)
                };
            if held(&old).contains(&text) && !is_wanted && !is_unset(&old, &text) && !is_reported {
                differences.push(format!("{} is still {text}, and Synced says {note:?}", old.path));
            }
        }
        differences
    }

    fn leaves(&self, fields: &Value) -> Vec<(Given<'static>, String)> {
        let leaves = given(&self.fixture.kind.spec, fields)
            .into_iter()
            .filter(|given| is_leaf(given.field) && !given.field.request_only);
        leaves
            .flat_map(|given| {
                texts(&self.resolve(&given)).into_iter().map(move |text| (given.clone(), text))
            })
            .collect()
    }

    /// The value that a Secret or a reference stands for.
    pub fn resolve(&self, given: &Given) -> Value {
        let follow = |pointer: &Value| match &given.field.reference {
            None => self.stage.secret(pointer["name"].as_str().unwrap()).data()
                [pointer["key"].as_str().unwrap()]
            .as_str()
            .into(),
            Some(reference) => {
                let kind =
                    &registry::find(pointer["kind"].as_str().or(reference.default_kind()).unwrap())
                        .unwrap()
                        .kind;
                let target = self.stage.object(&json!({"apiVersion": kind.api_version(), "kind": kind.name, "metadata": pointer}));
                path::get(&target.get()["status"]["atProvider"], reference.path_in(&kind.id()))
                    .unwrap()
                    .clone()
            }
        };
        match &given.written {
            plain if given.key == given.field.name => plain.clone(),
            Value::Array(pointers) => pointers.iter().map(follow).collect(),
            pointer => follow(pointer),
        }
    }

    fn was_sent(&self, text: &str) -> bool {
        let (journal, quoted) = (self.stage.aws.journal(), json!(text).to_string());
        journal.iter().any(|call| {
            call.is_write && call.error.is_none() && call.input.to_string().contains(&quoted)
        })
    }

    /// With `$name` replaced by the external name of that needed object.
    pub fn with_ids(&self, mut value: Value) -> Value {
        fill_in(&mut value, &self.needed_ids(json!({})), &Value::Null);
        value
    }

    fn needed_ids(&self, mut state: Value) -> Value {
        for object in self.needed.iter().map(Managed::get) {
            state[object["metadata"]["name"].as_str().unwrap()] =
                object["status"]["externalName"].clone();
        }
        state
    }

    /// Retries while the resource is busy.
    pub fn by_hand(&self, HandCall(operation, input): &HandCall) {
        let (resource, id) =
            (self.resources().remove(0), self.subject.get()["status"]["externalName"].take());
        let mut input = input.clone();
        fill_in(&mut input, &self.needed_ids(resource.state.clone()), &id);
        eventually("AWS accepts the call", || {
            block_on(self.stage.aws.call(
                &resource.service,
                &resource.region,
                operation,
                input.clone(),
            ))
        });
    }
}

/// Whether AWS means the same by leaving the field out.
fn is_unset(given: &Given, text: &str) -> bool {
    match &given.field.default {
        Some(default) => texts(default) == [text],
        None => ["", "0", "false"].contains(&text),
    }
}

fn fill_in(value: &mut Value, state: &Value, id: &Value) {
    match value {
        Value::Object(members) => members.values_mut().for_each(|inner| fill_in(inner, state, id)),
        Value::Array(items) => items.iter_mut().for_each(|inner| fill_in(inner, state, id)),
        Value::String(text) if text == "$id" => *value = id.clone(),
        Value::String(text) if text.starts_with('$') => {
            *value = path::get(state, &text[1..]).unwrap().clone()
        }
        _ => {}
    }
}

/// Those that it needs beyond the SDK kinds, which every cluster has.
pub fn added_kinds(fixture: &Fixture) -> impl Iterator<Item = String> {
    fixture.kinds().into_iter().filter(|id| !ferrule::registry::find(id).unwrap().is_sdk())
}
