//! Seeded properties of the planner, for random specs of every kind.

mod external_names;

use ferrule_api::{
    descriptor::{Kind, Mutability, Update},
    path,
};
use ferrule_core::{
    Digester,
    plan::{Applied, Change, Desired, Plan, mark, order, plan},
};
use ferrule_properties::{NAME, kinds, resource::Resource, specs};
use proptest::{
    strategy::Strategy,
    test_runner::{Config, RngSeed, TestError, TestRunner},
};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// Runs `property` on two random specs of each kind.
fn for_every_kind(property: impl Fn(&'static Kind, Value, Value)) {
    let mut failures = Vec::new();
    for registered in kinds() {
        let config = Config {
            cases: 64,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        };
        let named = |mut spec: Value| {
            registered.kind.identity.named.iter().for_each(|part| spec[part] = NAME.into());
            specs::without_contradictions(&registered.kind, spec)
        };
        let spec = specs::values(&registered.kind.spec).prop_map(named);
        let outcome = TestRunner::new(config).run(&(spec.clone(), spec), |(first, second)| {
            property(&registered.kind, first, second);
            Ok(())
        });
        match outcome {
            Err(TestError::Fail(cause, (first, second))) => {
                failures.push(format!("{} fails with {first} and {second}: {cause}", registered.id))
            }
            other => other.unwrap(),
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// A resource, and the record that its object keeps.
#[derive(Clone)]
struct Managed {
    kind: &'static Kind,
    resource: Option<Resource>,
    applied: Applied,
}

impl Managed {
    fn created(kind: &'static Kind, spec: &Value) -> Self {
        let resource = kind.create.is_none().then(|| Resource::new(kind));
        let mut managed = Self { kind, resource, applied: Applied::new() };
        managed.apply(spec, usize::MAX);
        if kind.create.as_ref().is_some_and(|create| *create.call_for(spec) != create.call) {
            managed.resource.as_mut().unwrap().inherit(spec);
        }
        managed
    }

    fn plan(&self, spec: &Value) -> Plan<'static> {
        self.plan_against(spec, self.resource.as_ref().map(Resource::observe))
    }

    fn plan_against(&self, spec: &Value, observed: Option<Value>) -> Plan<'static> {
        let desired = Desired { values: spec.clone(), ..Desired::default() };
        plan(self.kind, &desired, observed.as_ref(), &self.applied, &Digester::new(b"key"))
    }

    /// Plans once, and makes the first `count` steps. Returns how many the plan had.
    fn apply(&mut self, spec: &Value, count: usize) -> usize {
        let plan = self.plan(spec);
        self.applied = plan.applied;
        for step in plan.steps.iter().take(count) {
            self.resource.get_or_insert_with(|| Resource::new(self.kind)).receive(step);
            mark(&mut self.applied, &step.marks);
        }
        plan.steps.len()
    }
}

fn calls(plan: &Plan) -> Vec<(String, BTreeSet<String>)> {
    let steps = plan.steps.iter();
    steps
        .map(|step| {
            (step.call.operation.clone(), step.paths.iter().map(|at| at.to_lowercase()).collect())
        })
        .collect()
}

#[test]
fn a_plan_applied_leaves_an_empty_plan() {
    for_every_kind(|kind, first, second| {
        let mut managed = Managed::created(kind, &first);
        assert_eq!(managed.plan(&first).changes, []);
        managed.apply(&second, usize::MAX);
        let left = managed.plan(&second);
        assert_eq!(calls(&left), []);
        // A removal waits for as long as another change to its list is refused.
        let list = |change: &Change| order::group(kind, &change.field);
        let refused = left.changes.iter().filter(|change| change.refusal.is_some());
        let held: BTreeSet<_> = refused.filter_map(list).collect();
        for change in left.changes.iter().filter(|change| change.refusal.is_none()) {
            let is_held = list(change).is_some_and(|list| held.contains(list));
            assert!(is_held && order::is_removal(change), "{change:?}");
        }
    });
}

#[test]
fn a_plan_cut_off_after_any_step_leaves_only_fewer_steps() {
    for_every_kind(|kind, first, second| {
        let mut managed = Managed::created(kind, &first);
        let mut remaining = managed.apply(&second, 1);
        while remaining > 0 {
            let next = managed.apply(&second, 1);
            assert!(next < remaining, "{:?}", calls(&managed.plan(&second)));
            remaining = next;
        }
    });
}

/// Judged without the planner's comparisons.
#[test]
fn declared_values_arrive_and_those_never_declared_stay() {
    for_every_kind(|kind, theirs, ours| {
        let mut managed = Managed { applied: Applied::new(), ..Managed::created(kind, &theirs) };
        let before = managed.resource.clone().unwrap();
        let could_drop_secrets = |change: &Change| {
            change.refusal.as_ref().is_some_and(|why| why.contains("could drop the secret values"))
        };
        let refused = managed.plan(&ours).changes.into_iter().filter(could_drop_secrets);
        let refused: BTreeSet<_> = refused.map(|change| change.field.to_string()).collect();
        managed.apply(&ours, usize::MAX);
        let after = managed.resource.unwrap();
        for (at, field) in kind.spec.descendants() {
            let is_scalar = !field.ty.is_object() && field.ty.item().is_none();
            if !is_scalar || kind.spec.enclosing_collection(&at).is_some() {
                continue;
            }
            let meaning = |value: Option<&Value>| {
                value
                    .or(field.default.as_ref())
                    .filter(|value| **value != json!(false) && **value != json!(0))
                    .cloned()
            };
            let is_open = |update: &Update| {
                update.covers.contains(&at.as_str().into())
                    && update.when.iter().all(|(at, value)| {
                        after.get(at).or(kind.spec.field(at).unwrap().default.as_ref())
                            == Some(value)
                    })
            };
            let is_settable = field.mutability == Mutability::Updatable
                && field.one_way.is_none()
                && kind.updates.iter().any(is_open);
            let top = kind.spec.field(path::segments(&at).next().unwrap()).unwrap();
            let has_rival = |at: &str| {
                let (parent, name) = path::split_last(at);
                let choices =
                    kind.spec.field(parent).map_or(&kind.spec.choices, |parent| &parent.ty.choices);
                let own =
                    choices.iter().filter(|choice| choice.fields.iter().any(|own| own == name));
                own.flat_map(|choice| &choice.fields).any(|other| {
                    other != name && path::get(&ours, &path::join(parent, other)).is_some()
                })
            };
            let ends = at.match_indices('.').map(|(end, _)| end).chain([at.len()]);
            let is_replaced = ends.map(|end| &at[..end]).any(has_rival);
            let expected = match path::get(&ours, &at) {
                _ if refused.iter().any(|field| path::is_within(&at, field)) => before.get(&at),
                Some(declared) if is_settable => Some(declared),
                None if is_replaced => continue,
                // A block of credentials is replaced whole.
                None if !top.holds_secret() => before.get(&at),
                _ => continue,
            };
            assert_eq!(meaning(after.get(&at)), meaning(expected), "{at}");
        }
    });
}

#[test]
fn order_and_formatting_make_no_difference() {
    for_every_kind(|kind, first, second| {
        let managed = Managed::created(kind, &first);
        let respell = |values: &Value| specs::respelled(&kind.spec, values);
        assert_eq!(managed.plan(&respell(&first)).changes, []);

        let expected = calls(&managed.plan(&second));
        assert_eq!(calls(&managed.plan(&respell(&second))), expected);
        let reworded = managed.resource.as_ref().map(|resource| resource.map(respell).observe());
        assert_eq!(calls(&managed.plan_against(&second, reworded)), expected);
    });
}

#[test]
fn no_plan_shows_or_records_a_secret() {
    for_every_kind(|kind, first, second| {
        let plan = Managed::created(kind, &first).plan(&second);
        let visible = format!("{:?} {:?}", plan.changes, plan.applied);
        assert!(!visible.contains(specs::SECRET), "{visible}");
    });
}
