//! The planner for the kinds of Cloud Control, which takes a whole model to create and a patch to update.

mod drift;
mod marks;
mod model;
mod operations;
mod tags;
mod walk;

pub use model::decode;
pub use tags::retag;

use super::{Applied, Change, Desired, Marks, Plan, Step, compare};
use crate::Digester;
use ferrule_api::{
    descriptor::{Call, Edit, Kind, TAGS, Update, cloud_control},
    path::{self, FieldPath},
};
use serde_json::{Value, json};

/// A create's request is the resource model. An update's has the `patch`.
pub(super) fn plan<'k>(
    kind: &'k Kind,
    desired: &Desired,
    observed: Option<&Value>,
    applied: &Applied,
    digester: &Digester,
) -> Plan<'k> {
    let (mut plan, mut edits) = walk::walk(kind, desired, observed, applied, digester);
    let Some(observed) = observed else {
        let call = &kind.create.as_ref().expect("Cloud Control creates every kind").call;
        let property = |at: &str| {
            let value = model::encode(kind, at, desired.values.get(at)?, &Value::Null);
            Some((&kind.spec.field(at)?.member, value))
        };
        plan.changes.iter_mut().for_each(|change| change.operation = Some(call.operation.clone()));
        let model = call.spec_paths().filter_map(property).collect();
        plan.steps = vec![step(call, None, model, &plan.changes)];
        return plan;
    };
    if kind.operations_updating(TAGS) == [cloud_control::TAG]
        && let Some(Some(wanted)) = edits.remove(&TAGS.into())
    {
        let retag = tags::by_tagging_api(kind, observed, &wanted, None);
        plan.changes.retain(|change| change.field.as_str() != TAGS);
        plan.changes.extend(retag.changes);
        plan.steps = retag.steps;
    }
    let Some(update) = update(kind, cloud_control::UPDATE).filter(|_| !edits.is_empty()) else {
        return plan;
    };
    let mut sent = Vec::new();
    for change in
        plan.changes.iter_mut().filter(|one| one.refusal.is_none() && one.operation.is_none())
    {
        change.operation = Some(update.call.operation.clone());
        sent.push(change.clone());
    }
    if !operations::resent_fields(kind).iter().any(|at| desired.is_unresolved(at)) {
        let patch = operations::patch(kind, &edits, &desired.values, observed);
        plan.steps.push(step(&update.call, Some(update), json!({"patch": patch}), &sent));
    }
    plan
}

/// The step that changes one field alone. `None` unless it is safe, as for [`retag`].
pub fn set_alone(
    kind: &'static Kind,
    observed: &Value,
    (at, value): (&str, &Value),
    declared: Option<&Value>,
) -> Option<Step<'static>> {
    let is_safe = declared.is_some() || !operations::may_drop_values(kind, observed);
    let update = update(kind, cloud_control::UPDATE).filter(|_| is_safe)?;
    let edits = [(at.into(), Some(value.clone()))].into();
    let patch = operations::patch(kind, &edits, declared.unwrap_or(&Value::Null), observed);
    let changes = [change(&at.into(), Edit::Set, Some(value), path::get(observed, at))];
    Some(step(&update.call, Some(update), json!({"patch": patch}), &changes))
}

/// A write-only field that goes with every patch, and that is at `at`, within it or above it.
pub fn resent_within(kind: &Kind, at: &str) -> Option<FieldPath> {
    let is_hidden = |one: &str| kind.spec.field(one).is_some_and(drift::is_write_only);
    let overlaps = |one: &FieldPath| {
        path::is_within(one, at) || path::is_within(at, one) && (is_hidden(one) || is_hidden(at))
    };
    kind.cloud_control
        .as_ref()
        .and_then(|_| operations::resent_fields(kind).into_iter().find(overlaps))
}

/// Whether `declared` has a value that AWS can show, and AWS shows all of those.
pub fn describes(kind: &Kind, declared: &Value, observed: &Value) -> bool {
    let plan = without_history(kind, declared, observed);
    plan.changes.iter().all(|change| !change.is_visible)
        && plan.applied.keys().any(|at| path::get(observed, at).is_some())
}

/// Whether updates could give the resource the declared values.
pub fn could_become(kind: &Kind, declared: &Value, observed: &Value) -> bool {
    let plan = without_history(kind, declared, observed);
    plan.changes.iter().all(|change| !change.is_visible || change.refusal.is_none())
}

/// Whether AWS's value for this top-level field is the wanted one, in any spelling.
pub fn shows(kind: &Kind, at: &str, wanted: &Value, observed: &Value) -> bool {
    let judge = kind.spec.field(at).map(|field| drift::Judge { spec: &kind.spec, field });
    judge.is_some_and(|judge| judge.agrees(wanted, observed.get(at)))
}

fn without_history<'k>(kind: &'k Kind, declared: &Value, observed: &Value) -> Plan<'k> {
    let desired = Desired { values: declared.clone(), ..Desired::default() };
    walk::walk(kind, &desired, Some(observed), &Applied::new(), &Digester::new(&[])).0
}

fn update<'k>(kind: &'k Kind, operation: &str) -> Option<&'k Update> {
    kind.updates.iter().find(|update| update.call.operation == operation)
}

fn step<'k>(
    call: &'k Call,
    update: Option<&'k Update>,
    request: Value,
    changes: &[Change],
) -> Step<'k> {
    Step {
        update,
        marks: changes.iter().flat_map(|change| change.marks.clone()).collect(),
        is_visible: changes.iter().any(|change| change.is_visible),
        ..Step::new(call, request, changes.iter().map(|change| change.path.clone()).collect())
    }
}

pub(super) fn change(
    at: &FieldPath,
    edit: Edit,
    wanted: Option<&Value>,
    shown: Option<&Value>,
) -> Change {
    Change {
        path: at.to_string(),
        field: at.clone(),
        item: None,
        edit,
        desired: wanted.map(compare::text),
        observed: shown.map(compare::text),
        added: None,
        is_visible: true,
        is_off: false,
        operation: None,
        refusal: None,
        marks: Marks::new(),
    }
}
