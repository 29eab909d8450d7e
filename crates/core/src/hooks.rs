//! What a kind's descriptor cannot say, as pure functions that a back end supplies.

use crate::{
    Health, Key,
    plan::{Desired, Step},
};
use ferrule_api::{
    descriptor::Kind,
    envelope::{Spec, Status},
};
use serde_json::Value;

/// In the order that a reconcile calls them.
pub trait Hooks: Sync {
    /// Whether AWS refuses two tag keys that differ only in letter case.
    fn has_caseless_tags(&self) -> bool {
        false
    }

    /// Whether a resource that failed before it was usable is replaced without an edit.
    fn retries_failed_create(&self) -> bool {
        false
    }

    /// Whether the hooks read [`Related::users`], which take time to gather.
    fn uses_users(&self) -> bool {
        false
    }

    /// The same for [`Related::targets`].
    fn uses_targets(&self) -> bool {
        false
    }

    /// Drops from a resolved spec what is there only to be ignored, and would be a mistake.
    fn tidy_ignored(&self, _desired: &mut Value, _ignore_changes: &[String]) {}

    /// Gives a resolved spec the form that AWS reads back, and returns its mistakes. A value that is
    /// still awaited is missing.
    fn tidy_desired(&self, _desired: &mut Value) -> Vec<String> {
        Vec::new()
    }

    /// What follows the account in the ARN, where AWS added that to its reply late and may leave it out.
    /// `None` unless the reply is otherwise whole.
    fn arn_resource(&self, _observed: &Value) -> Option<String> {
        None
    }

    /// Fills the schema's `derived` members, and drops what is not the object's to manage.
    fn tidy_observed(&self, _observed: &mut Value) {}

    /// The same for what the reads outside an observation have added. It is called after each batch of them.
    fn tidy_details(&self, _observed: &mut Value) {}

    /// Gives a resource that is being changed the values that an imported manifest should have.
    fn tidy_imported(&self, _kind: &Kind, _observed: &mut Value) {}

    fn health(&self, _observed: &Value) -> Option<Health> {
        None
    }

    /// Changes what this one plan compares.
    fn adjust_comparison(
        &self,
        _desired: &mut Desired,
        _observed: &mut Value,
        _around: &Related,
    ) -> Result<(), Obstacle> {
        Ok(())
    }

    /// Changes a step's request, or holds the step back.
    fn refine(
        &self,
        _step: &mut Step,
        _observed: &Value,
        _around: &Related,
    ) -> Result<(), Obstacle> {
        Ok(())
    }

    /// What depends on the resource and holds up its delete, where no list names just those.
    fn occupants(&self, _observed: &Value) -> Vec<String> {
        Vec::new()
    }

    /// Changes the delete request, or says why it would lose more than the spec allows. `may_have_data`
    /// is false only for a resource that was never usable.
    fn refine_delete(
        &self,
        _request: &mut Value,
        _observed: &Value,
        _may_have_data: bool,
    ) -> Result<(), String> {
        Ok(())
    }

    /// What the resource needs and no field names, in words that another kind `provides`.
    fn needs(&self, _observed: &Value) -> Vec<String> {
        Vec::new()
    }

    fn provides(&self, _observed: &Value) -> Vec<String> {
        Vec::new()
    }

    /// What a new resource has without being asked, where later calls may take it away. For plans only.
    fn initial_state(&self, _around: &Related) -> Option<Value> {
        None
    }

    /// Why AWS would never delete this resource by itself. Its object then only lets go of it.
    fn undeletable_reason(&self, _observed: &Value) -> Option<&'static str> {
        None
    }

    /// For such a resource: the kind with whose resource AWS deletes it.
    fn goes_with(&self, _observed: &Value) -> Option<&'static str> {
        None
    }
}

/// For a kind whose descriptor says it all.
pub struct NoHooks;

impl Hooks for NoHooks {}

/// Why a step cannot be made, for people.
pub enum Obstacle {
    Wait(String),
    Refusal(String),
}

/// Another object, as hooks see it.
pub struct Neighbour<'a> {
    pub key: &'a Key,
    pub spec: Option<&'a Spec>,
    pub status: &'a Status,
    pub is_paused: bool,
    pub is_deleting: bool,
}

pub struct Related<'a> {
    pub kind: &'static Kind,
    /// If not, the observation has only what was read `before_create`.
    pub exists: bool,
    /// The resolved spec.
    pub desired: &'a Value,
    /// The objects that refer to this one.
    pub users: &'a [Neighbour<'a>],
    /// Those that it refers to.
    pub targets: &'a [Neighbour<'a>],
}

/// Has no `Debug`: it holds a token.
pub struct Access {
    pub kubeconfig: String,
    /// The other keys of the connection Secret, which hold none.
    pub lasting: Vec<(&'static str, String)>,
}
