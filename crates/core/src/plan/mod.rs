//! The planner: a pure function from desired state, observation and record to the remaining steps.
//!
//! It has no client and no clock. Creating is a plan from "absent", and a half-built resource
//! yields only the steps that are missing.

pub mod cidr;
pub mod compare;
mod diff;
pub mod dns;
mod items;
mod leaves;
pub mod order;
pub mod patch;
pub mod policy;
pub mod request;
mod rotation;
pub mod spelling;
mod steps;
pub mod sweeps;
pub mod view;

pub use items::item_key;
pub use order::{MAX_TAGS, hold_removals};
pub use steps::{from_spec, is_created};

use crate::{Digester, redact::MASK};
use ferrule_api::{
    descriptor::{Call, Edit, Kind, Read, Source, Update},
    path::{self, FieldPath},
};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

/// Every field that the spec has declared, by a path that names items: `targets[a].input`.
///
/// The value is empty, except for a field that AWS does not return, where it is a digest of what
/// was sent, for a one-way field, where it is the highest value reached, for a shared list, and for a
/// document that AWS may respell.
pub type Applied = BTreeMap<String, String>;

/// Changes to [`Applied`] that hold once a write has succeeded. `None` removes the entry.
pub type Marks = BTreeMap<String, Option<String>>;

/// In place of a digest: AWS may hold any value.
pub const UNKNOWN: &str = "?";

/// The same, where that is another holder's doing, and no write of this object is open.
pub const FORGOTTEN: &str = "-";

const MAX_SHOWN: usize = 200;

const IMMUTABLE: &str = "it is immutable";

/// A resolved `forProvider`. Has no `Debug`: it holds secret values.
#[derive(Clone, Default)]
pub struct Desired {
    pub values: Value,
    /// Paths that are left as they are in an existing resource.
    pub ignored: Vec<FieldPath>,
    /// Paths whose values are not known yet. No call that carries one is planned.
    pub unresolved: Vec<FieldPath>,
    /// Lists from which only items that were once declared are removed.
    pub shared: Vec<FieldPath>,
    /// The keys of each collection's items that other objects manage, and that stay.
    pub spared: BTreeMap<FieldPath, BTreeSet<String>>,
    /// Fields that have, or have had, a value from a Secret written into them.
    pub secret: BTreeSet<FieldPath>,
    /// How many items a collection held when AWS refused one more.
    pub limits: BTreeMap<String, usize>,
    /// AWS has refused a batch of entries, so each goes alone and holds up no other.
    pub is_unbatched: bool,
    /// The path of an item for which another has made room.
    pub swapped_in: Option<String>,
    /// The resource was written to so lately that what AWS shows may be that write's result.
    pub follows_a_write: bool,
    /// The resource was found, and has not been in sync since. A field that resolves only now is no edit.
    pub is_taking_over: bool,
    /// Fields for which AWS shows a value from elsewhere. Each is written once for each change.
    pub overridden: Vec<FieldPath>,
    /// Sentences for status, about what a kind's hooks keep out of the comparison.
    pub remarks: Vec<String>,
}

impl Desired {
    /// Whether the call would carry a value that is not known yet.
    pub fn blocks(&self, call: &Call) -> bool {
        call.spec_paths().any(|sent| self.is_unresolved(sent))
    }

    /// Whether the read fetches a secret that is to be kept in step.
    pub fn compares_secret(&self, read: &Read) -> bool {
        read.for_secret.as_ref().is_some_and(|at| {
            path::get(&self.values, at).is_some() && !self.ignored.contains(&at.as_str().into())
        })
    }

    /// Whether the read fetches a field that is declared, or was and may have to be cleared.
    pub fn compares_field(&self, read: &Read, applied: &Applied) -> bool {
        read.for_fields.iter().any(|at| {
            path::get(&self.values, at).is_some()
                || applied.keys().any(|declared| path::is_within(declared, at))
        })
    }

    /// The values without any that is a secret.
    pub fn public(&self, kind: &Kind) -> Value {
        let mut values = view::without_secrets(&kind.spec, &self.values);
        self.secret.iter().for_each(|at| _ = path::take(&mut values, at));
        values
    }

    /// The values with a mask for each secret.
    pub fn masked(&self, kind: &Kind) -> Value {
        let mut values = view::masked(&kind.spec, &self.values);
        for at in &self.secret {
            if path::take(&mut values, at).is_some() {
                path::set(&mut values, at, MASK.into());
            }
        }
        values
    }

    pub fn is_unresolved(&self, at: &str) -> bool {
        self.unresolved.iter().any(|open| path::is_within(open, at) || path::is_within(at, open))
    }
}

#[derive(Default)]
pub struct Plan<'k> {
    pub steps: Vec<Step<'k>>,
    /// Every difference, including those that no step can apply.
    pub changes: Vec<Change>,
    /// Fields that left the spec and that AWS cannot unset.
    pub kept: Vec<String>,
    /// Fields that left the spec and that the plan clears.
    pub dropped: Vec<String>,
    /// The items of shared lists that others have added.
    pub others_items: Vec<String>,
    /// Documents that AWS shows otherwise than they were sent.
    pub respelled: Vec<String>,
    /// AWS rotates a declared secret, so that is not compared.
    pub is_rotated: bool,
    /// Immutable fields that match the resource.
    pub matched: Vec<String>,
    pub remarks: Vec<String>,
    /// What the record should say before any step runs.
    pub applied: Applied,
}

impl Plan<'_> {
    /// What stays in AWS though the spec does not say so, for people.
    pub fn notes(&self) -> Vec<String> {
        let kept = format!(
            "AWS cannot unset what left the spec, and keeps its last value: {}",
            self.kept.join(", ")
        );
        let others = format!(
            "Items that others added to the shared lists stay: {}",
            abridged(&self.others_items.join(", "))
        );
        let rotated =
            "AWS rotates the value, so it is sent only when its Secret changes".to_owned();
        let respelled = format!(
            "AWS stored these in a form of its own, which status.atProvider shows: {}",
            abridged(&self.respelled.join(", "))
        );
        let notes = [
            (!self.respelled.is_empty(), respelled),
            (!self.kept.is_empty(), kept),
            (!self.others_items.is_empty(), others),
            (self.is_rotated, rotated),
        ];
        let notes = notes.into_iter().filter_map(|(applies, note)| applies.then_some(note));
        notes.chain(self.remarks.iter().cloned()).collect()
    }
}

/// One AWS call. Has no `Debug`: the request may hold secret values.
#[derive(Clone)]
pub struct Step<'k> {
    pub call: &'k Call,
    /// `None` for the create and for sweeps.
    pub update: Option<&'k Update>,
    /// The members that come from the spec. [`request::complete`] adds the rest.
    pub request: Value,
    /// The paths of the changes that it applies.
    pub paths: Vec<String>,
    pub marks: Marks,
    /// Whether a read can show that it took effect.
    pub is_visible: bool,
    /// The collection that it changes, or the first of several that can do each other's job.
    pub group: Option<&'k str>,
    /// It only takes something out of that.
    pub is_removal: bool,
    /// How many items its collection holds now.
    pub held: usize,
    /// It has entries for several items, and AWS refuses all of them for any one.
    pub has_entries: bool,
    /// Set on a removal that must go before the addition which follows it.
    pub swap: Option<Box<Swap<'k>>>,
}

#[derive(Clone)]
pub struct Swap<'k> {
    /// The path of what takes the removed item's place.
    pub new: String,
    /// Puts the removed item back. Its request holds no secret.
    pub undo: Step<'k>,
}

impl<'k> Step<'k> {
    pub fn new(call: &'k Call, request: Value, paths: Vec<String>) -> Self {
        Self {
            call,
            update: None,
            request,
            paths,
            marks: Marks::new(),
            is_visible: true,
            group: None,
            is_removal: false,
            held: 0,
            has_entries: false,
            swap: None,
        }
    }

    /// The request with its fixed members, which may be all that tells two steps apart.
    pub fn with_literals(&self) -> Value {
        let mut request = self.request.clone();
        for binding in &self.call.input {
            if let Source::Literal(value) = &binding.from {
                path::set(&mut request, &binding.to, value.clone());
            }
        }
        request
    }
}

/// One difference between the spec and AWS. Its texts are safe to show.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// With items: `targets[a].input`.
    pub path: String,
    /// Without them: `targets.input`.
    pub field: FieldPath,
    /// The key of the outermost item that it lies in.
    item: Option<String>,
    pub edit: Edit,
    pub desired: Option<String>,
    pub observed: Option<String>,
    /// A new item of a list, with its secrets masked.
    pub added: Option<Value>,
    /// Found in the observation, rather than by a digest.
    pub is_visible: bool,
    /// It leads to the field's default, or to nothing.
    is_off: bool,
    pub operation: Option<String>,
    /// Why it cannot be applied.
    pub refusal: Option<String>,
    marks: Marks,
}

impl Change {
    pub fn of_region(from: &str, to: &str) -> Self {
        patch::change(&"region".into(), Edit::Set, Some(&to.into()), Some(&from.into()))
    }

    /// Whether only another resource could have the value.
    pub fn needs_replacement(&self) -> bool {
        self.refusal.as_ref().is_some_and(|refusal| refusal.starts_with(IMMUTABLE))
    }
}

pub fn plan<'k>(
    kind: &'k Kind,
    desired: &Desired,
    observed: Option<&Value>,
    applied: &Applied,
    digester: &Digester,
) -> Plan<'k> {
    let nothing = Applied::new();
    let applied = if observed.is_some() { applied } else { &nothing };
    let planner = if kind.cloud_control.is_some() { patch::plan } else { plan_calls };
    let mut plan = planner(kind, desired, observed, applied, digester);
    let is_secret = |at: &str| {
        desired
            .secret
            .iter()
            .any(|secret| path::is_within(at, secret) || path::is_within(secret, at))
    };
    for change in plan.changes.iter_mut().filter(|change| is_secret(&change.field)) {
        let texts = [&mut change.desired, &mut change.observed];
        texts.into_iter().flatten().for_each(|text| *text = MASK.into());
        change.added = None;
        change.refusal = change.refusal.take().map(|_| "AWS cannot make this change".into());
    }
    // What puts an item back is kept in the record.
    for step in plan.steps.iter_mut().filter(|step| step.paths.iter().any(|at| is_secret(at))) {
        step.swap = None;
    }
    plan
}

/// For an SDK kind, whose descriptor assigns each field to a call.
fn plan_calls<'k>(
    kind: &'k Kind,
    desired: &Desired,
    observed: Option<&Value>,
    applied: &Applied,
    digester: &Digester,
) -> Plan<'k> {
    let mut view = observed.map(|observed| view::project(&kind.spec, observed));
    let is_set = |at: &String| {
        observed
            .and_then(|observed| path::get(observed, at))
            .is_some_and(|on| !compare::is_zero(on))
    };
    let rotated = view.take_if(|_| kind.rotated.iter().any(is_set));
    let view = view.or_else(|| Some(view::without_secrets(&kind.spec, rotated.as_ref()?)));
    let (mut plan, sendable) =
        diff::diff(kind, desired, view.as_ref(), applied, digester, rotated.as_ref());
    plan.steps =
        steps::assign(kind, desired, [view.as_ref(), observed], &sendable, &mut plan.changes);
    hold_removals(kind, desired, &mut plan);
    plan
}

/// A change's value as status and Events have room for it.
pub fn abridged(text: &str) -> String {
    match text.floor_char_boundary(MAX_SHOWN) {
        end if end < text.len() => format!("{}...", &text[..end]),
        _ => text.to_owned(),
    }
}

pub fn mark(applied: &mut Applied, marks: &Marks) {
    for (path, mark) in marks {
        match mark {
            Some(mark) => applied.insert(path.clone(), mark.clone()),
            None => applied.remove(path),
        };
    }
}

/// The plan that empties these collections. Of one that `nothing` shares, only the items in `applied` go.
pub fn removal<'k>(
    kind: &'k Kind,
    collections: &[FieldPath],
    nothing: &Desired,
    observed: &Value,
    applied: &Applied,
) -> Plan<'k> {
    let mut declared = applied.clone();
    declared.retain(|at, _| collections.iter().any(|collection| path::is_within(at, collection)));
    for collection in collections {
        declared.entry(collection.to_string()).or_default();
    }
    let mut plan = plan(kind, nothing, Some(observed), &declared, &Digester::new(&[]));
    plan.applied = applied.clone();
    plan
}

/// The step that brings back a resource which AWS is keeping after its deletion.
pub fn restoration<'k>(kind: &'k Kind, observed: &Value) -> Option<Step<'k>> {
    let restore =
        kind.restore.as_ref().filter(|restore| path::get(observed, &restore.marker).is_some())?;
    Some(Step::new(&restore.call, Value::Object(Default::default()), vec![restore.marker.clone()]))
}

/// Whether AWS shows another value for anything in `sent`, which has the shape of a spec.
pub fn contradicts(kind: &Kind, sent: &Value, observed: &Value) -> bool {
    let desired = Desired { values: sent.clone(), ..Desired::default() };
    let changes =
        plan(kind, &desired, Some(observed), &Applied::new(), &Digester::new(&[])).changes;
    changes.iter().any(|change| change.is_visible && change.observed.is_some())
}

/// Why a change that no call applies is refused.
fn refusal_of_immutable(change: &Change) -> String {
    match (&change.observed, &change.desired) {
        (Some(from), Some(to)) => format!(
            "{IMMUTABLE}, and AWS has {} where the spec has {}",
            abridged(from),
            abridged(to)
        ),
        _ => format!("{IMMUTABLE}, and differs from what the resource was created with"),
    }
}
