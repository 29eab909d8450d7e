//! The lifecycle: what should happen next to an object's resource.
//!
//! [`decide`] and [`decide_removal`] are pure. They take the time and what AWS has shown as values, update
//! the record and status in [`State`], and return a [`Decision`]. The operator carries that out, and
//! `ferrule plan` prints it and applies it to a copy.

mod claim;
mod create;
mod credentials;
mod decision;
mod delete;
mod first_create;
mod foresight;
mod grants;
mod inputs;
mod keeping;
mod memory;
mod moving;
mod occupants;
mod parts;
mod planning;
mod policy;
mod replacement;
mod report;
mod room;
mod sharing;
mod state;
mod succession;
mod token;
mod update;
mod verdict;
mod writes;

pub use decision::{Decision, Found, Goal, Removal, Seen};
pub use delete::WAY_OUT;
pub use inputs::{Inputs, Wanted};
pub use memory::{ObjectState, PackedState};
pub use moving::Move;
pub use policy::EffectivePolicy;
pub use report::{MAX_PENDING, Readiness, condition};
pub use state::{Event, Horizon, Operator, Severity, State};
pub use succession::through_neighbour;
pub use verdict::Verdict;

use crate::Result;
use ferrule_api::envelope::Spec;

/// For an object that is not being deleted. An error says what it must wait for, or why it stalls.
pub fn decide(state: &mut State, goal: &Goal, seen: &Seen) -> Result<Decision> {
    match &seen.found {
        Found::Ours(resource) | Found::Adoptable(resource)
            if resource.is_restorable(state.kind) =>
        {
            state.decide_restore(goal.spec, resource)
        }
        Found::Ours(resource) => state.decide_update(goal, resource, seen),
        Found::Adoptable(_) => Ok(Decision::Claim),
        Found::Nothing => state.decide_create(goal, seen),
        Found::Foreign(blocked) => Err(state.disown(blocked.clone())),
    }
}

/// For an object that is being deleted. It needs the record and credentials, and nothing that the spec refers to.
pub fn decide_removal(
    state: &mut State,
    spec: &Spec,
    is_kept: bool,
    seen: &Seen,
) -> Result<Removal> {
    match &seen.found {
        Found::Ours(resource) if resource.is_restorable(state.kind) => {
            Ok(state.decide_on_scheduled(spec, is_kept))
        }
        Found::Ours(resource) if is_kept => state.decide_release(resource),
        Found::Ours(resource) => state.decide_delete(spec, resource, seen),
        Found::Foreign(blocked) => Ok(Removal::LeaveAlone(blocked.clone())),
        Found::Nothing | Found::Adoptable(_) => state.decide_on_absence(seen, is_kept),
    }
}
