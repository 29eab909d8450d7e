//! `ferrule plan`: a preview of every object's reconcile, in the order in which they depend on each other.

mod cluster;
pub mod differences;
pub mod forecast;
mod merge;
mod order;
mod overlay;
mod recall;
mod removed;
mod render;
mod sharing;
mod simulate;
mod trust;

pub use cluster::read_only;
pub use overlay::Surroundings;
pub use render::{Palette, as_json, as_text};

use differences::Difference;
use ferrule_core::{
    Key, Location, Reason,
    plan::{Change, Step},
    resolve::Dependency,
};
use ferrule_files::Source;
use serde::Serialize;
use serde_json::Value;

/// What a preview of an object's reconcile is to find out.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// Without the digest key, nothing says whether AWS has the values that it does not return.
    Apply {
        has_digest_key: bool,
    },
    /// The record that the object would have if it had been applied.
    Recall,
    Remove,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    #[default]
    None,
    Create,
    Adopt,
    Update,
    Refuse,
    Delete,
    Keep,
    Replace,
    Move,
}

/// All of it is safe to show.
#[derive(Default)]
pub struct Outcome {
    pub action: Action,
    /// An adoption or a move may update too, and a create may first delete what has failed.
    pub also: Option<Action>,
    pub external_name: Option<String>,
    pub location: Option<Location>,
    /// What a create starts from.
    pub values: Value,
    pub changes: Vec<Change>,
    /// What changes besides the fields of `forProvider`.
    pub differences: Vec<Difference>,
    pub calls: Vec<Call>,
    pub notes: Vec<String>,
    pub refusal: Option<Refusal>,
    /// The name in AWS that a create or an adoption takes.
    pub claim: Option<Dependency>,
}

impl Outcome {
    fn refused(reason: Reason, message: String) -> Self {
        Self {
            action: Action::Refuse,
            refusal: Some(Refusal { reason, message }),
            ..Self::default()
        }
    }
}

#[derive(Serialize)]
pub struct Call {
    pub operation: String,
    pub paths: Vec<String>,
}

impl Call {
    pub fn of(step: &Step) -> Self {
        Self { operation: step.call.operation.clone(), paths: step.paths.clone() }
    }
}

#[derive(Serialize)]
pub struct Refusal {
    /// The one that the object's conditions would have.
    pub reason: Reason,
    pub message: String,
}

pub struct Planned {
    pub key: Key,
    /// Its place in the files, or in the base if it is removed. `None` for an object that is in neither.
    pub source: Option<Source>,
    pub is_removed: bool,
    pub outcome: Outcome,
}

pub struct Report {
    pub objects: Vec<Planned>,
    /// The name of what the files were compared with.
    pub base: Option<String>,
    /// Why some or all removals could not be seen.
    pub gaps: Vec<String>,
    /// How many objects of other kinds the files have.
    pub skipped: usize,
}
