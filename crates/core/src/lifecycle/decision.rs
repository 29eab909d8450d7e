//! What the lifecycle is given, and what it answers.

use super::Inputs;
use crate::{
    AwsError, Blocked, Identity, Observation, Reason, Result,
    plan::{Change, Plan, Step},
};
use ferrule_api::{
    descriptor::{Kind, Read},
    envelope::Spec,
};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// What the object asks for.
pub struct Goal<'a> {
    /// As its provider config lets it stand.
    pub spec: &'a Spec,
    pub inputs: &'a Inputs,
    /// The name that a create would use.
    pub named: Option<&'a Identity>,
    /// It has its connection Secret, or asks for none.
    pub has_connection_details: bool,
}

pub enum Found {
    Nothing,
    /// This object's, or one that it only observes.
    Ours(Observation),
    Adoptable(Observation),
    Foreign(Blocked),
}

/// What AWS has shown.
pub struct Seen {
    pub found: Found,
    /// The background operation that AWS is still working on.
    pub running: Option<String>,
    /// A repeated create may have made a second resource that AWS does not show yet.
    pub may_hide_duplicate: bool,
    /// The resource's values, with what the reads that a decision asked for have yielded.
    pub details: Value,
    /// The positions of those reads among the kind's.
    pub read: BTreeSet<usize>,
    /// Why a secret's value could not be read.
    pub unread_secret: Option<AwsError>,
}

impl Seen {
    pub fn new(found: Found) -> Self {
        let (running, read, unread_secret) = Default::default();
        let mut seen = Self {
            found,
            running,
            may_hide_duplicate: false,
            details: json!({}),
            read,
            unread_secret,
        };
        if let Some(resource) = seen.resource() {
            seen.details = resource.values.clone();
        }
        seen
    }

    pub fn resource(&self) -> Option<&Observation> {
        match &self.found {
            Found::Ours(resource) | Found::Adoptable(resource) => Some(resource),
            Found::Nothing | Found::Foreign(_) => None,
        }
    }

    /// The positions of the wanted reads that have not been made, if there are any.
    pub fn lacks(&self, kind: &Kind, is_wanted: impl Fn(&Read) -> bool) -> Option<Vec<usize>> {
        let reads = kind.reads.iter().enumerate();
        let open =
            reads.filter(|(position, read)| is_wanted(read) && !self.read.contains(position));
        Some(Vec::from_iter(open.map(|(position, _)| position))).filter(|open| !open.is_empty())
    }
}

pub enum Decision {
    /// Make the reads at these positions, and ask again.
    Read(Vec<usize>),
    /// Store the intent, and then send the plan's first step, unless `refusal` stands in the way.
    Create { plan: Plan<'static>, refusal: Result },
    /// Stands in for the create, which AWS refuses while it keeps a deleted resource of the name.
    Restore(Step<'static>),
    /// Take the resource over, in the record and then in its tags.
    Claim,
    /// Bring Ferrule's own tags in line. They go first and alone.
    Retag(Plan<'static>),
    /// Send the steps. `remaining` is what would then still keep the object from being in sync.
    Update { plan: Plan<'static>, remaining: Result },
    /// Put back the item that made room for one which AWS has refused. It `is_back` if AWS shows it.
    UndoSwap { is_back: bool },
    /// Delete a resource that has failed and was never usable, so that it can be created again.
    Recreate,
    /// Make another resource for these changes: beside this one, or where their names would clash, after it.
    Replace { changes: Vec<Change>, is_new_first: bool },
    /// Store that fields left the spec without an edit, since after the next edit it would look like a removal.
    ForgetFields(String),
    /// What the reconcile has learnt calls for another, from the start.
    Again(Reason, String),
    /// There is nothing to send. The object is in sync unless something is `remaining`.
    Settle { plan: Plan<'static>, remaining: Result },
}

pub enum Removal {
    /// Make the reads at these positions, and ask again.
    Read(Vec<usize>),
    /// Switch off the resource's protection from deletion.
    Unprotect(Vec<Step<'static>>),
    /// Send the steps that empty the resource, or if there are none, the delete.
    Delete(Vec<Step<'static>>),
    /// Send the steps that let go of a resource which stays. It is done when there are none.
    Release(Vec<Step<'static>>),
    /// The same for a resource that AWS would never delete, for this reason.
    Retract(Vec<Step<'static>>, &'static str),
    /// It is somebody else's.
    LeaveAlone(Blocked),
    /// AWS will delete it by itself.
    Scheduled,
    Gone,
}
