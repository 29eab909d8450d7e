//! Asks before a first create, where an earlier cluster may have made a resource that no search can recognise.

use super::State;
use crate::{Blocked, EXTERNAL_NAME, Observation, RECREATE, Reason, Retry, cache::Cached, plan};
use ferrule_api::provider_config::AdoptionLimit;

/// How many resources the question names.
const MAX_NAMED: usize = 5;

impl State<'_> {
    /// Whether the object is about to create a resource whose id AWS assigns, and nothing rules out an earlier one.
    pub fn is_first_create_open(&self) -> bool {
        let is_new = |parent: &Cached| {
            let held = parent.open().record().unwrap_or_default().resource;
            held.is_some_and(|held| held.created && !held.restored)
        };
        self.kind.cloud_control.is_some()
            && self.kind.identity.assigned.is_some()
            && !self.record.may_hold_resource()
            && !self.object.is_deleting
            && !self.holder.is_unknown()
            && self.object.annotation(RECREATE) != Some(&self.holder.epoch.to_string())
            && !self.cache.parents_of(&self.object.key).iter().any(|parent| is_new(parent))
    }

    /// Whether a resource without tags could be the manifest's, after drift or an edit.
    pub fn may_have_drifted(&self, seen: &Observation) -> bool {
        !self.kind.tagged
            && plan::patch::could_become(self.kind, &self.policy.declared, &seen.values)
            && self.obstructing_rival(seen).is_none()
    }

    /// Whether the object expects an earlier cluster, of which no tag in its namespace could tell.
    pub fn lacks_evidence(&self) -> bool {
        let can_tell = |other: &Cached| {
            other.is_ownership_probe && other.key.namespace == self.object.key.namespace
        };
        self.policy.reaches(AdoptionLimit::IfOwned) && self.neighbours(1, can_tell).is_empty()
    }

    /// `candidates` are the external names of what may be the resource. A type that cannot be searched for has none.
    pub fn ask_before_create(&self, candidates: &[String]) -> Blocked {
        let doubt = match &candidates[..candidates.len().min(MAX_NAMED)] {
            [] => format!("a {} cannot be searched for. If it exists", self.kind.id()),
            named => format!(
                "it takes no tags. These differ from the spec only in what can change: {}. If it is among them",
                named.join(", ")
            ),
        };
        let message = format!(
            "an earlier cluster may have made this resource, and {doubt}, name it in the annotation {EXTERNAL_NAME}. If not, annotate this object with {RECREATE}={}",
            self.holder.epoch
        );
        Retry::Stalled.because(Reason::NotFound, message)
    }
}
