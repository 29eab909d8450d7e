//! Decides how the resource of an object that is being deleted goes, or is let go.

use super::{Readiness, Removal, Seen, State};
use crate::{
    Blocked, Object, Observation, Reason, Result, Retry,
    plan::{self, Applied, Desired, Plan, Step, compare},
    resolve::shared,
};
use ferrule_api::{
    descriptor::{Call, Field, Phase},
    envelope::{ManagementPolicy, Spec},
    path::FieldPath,
};
use serde_json::{Value, json};
use std::sync::Arc;

pub const WAY_OUT: &str = "To leave it in AWS instead, set deletionPolicy: Orphan";

impl State<'_> {
    pub(super) fn decide_delete(
        &mut self,
        spec: &Spec,
        resource: &Observation,
        seen: &Seen,
    ) -> Result<Removal> {
        let reason = self.object.registered.hooks.undeletable_reason(&resource.values);
        let of_kind = self.kind.comes_with_parent().then_some("it goes only with its parent");
        if let Some(why) = reason.or(of_kind) {
            return Ok(Removal::Retract(self.plan_retraction(spec, resource)?, why));
        }
        let lifting = self.plan_unprotecting(spec, resource)?;
        if !lifting.is_empty() {
            return Ok(Removal::Unprotect(lifting));
        }
        if let Some(reads) = seen.lacks(self.kind, |read| read.on_delete) {
            return Ok(Removal::Read(reads));
        }
        let resource = &Observation { values: seen.details.clone(), ..resource.clone() };
        let phase = resource.phase(self.kind);
        let is_working =
            matches!(phase, Some(Phase::Busy | Phase::Deleting)) && !self.looks_ahead();
        match self.wait_for_occupants(spec, resource) {
            // The same change may take these away.
            Err(blocked) if self.looks_ahead() => self.notes.push(blocked.message),
            Err(blocked) if !is_working => return Err(blocked),
            _ => {}
        }
        // From here on, a new reference no longer stops it.
        if phase != Some(Phase::Busy) {
            self.readiness =
                Readiness::No(Reason::Deleting, "the resource is being deleted".into());
        }
        if is_working {
            return Err(self.wait_for_aws(resource.describe_state(self.kind, false)));
        }
        self.forget_earlier_writes();
        let plan = self.plan_emptying(resource);
        self.memory.backoff.take_remaining(plan.changes.len() + plan.steps.len());
        Ok(Removal::Delete(self.unless_settling(plan.steps)?))
    }

    /// The owner tag stays, so that the same manifest finds the resource again.
    pub(super) fn decide_release(&mut self, resource: &Observation) -> Result<Removal> {
        self.record_coming_users();
        self.plan_release(resource).map(Removal::Release)
    }

    /// For a resource that AWS is keeping after its deletion. The spec may ask for it to go at once.
    pub(super) fn decide_on_scheduled(&self, spec: &Spec, is_kept: bool) -> Removal {
        let mut unless = self.kind.restore.iter().flat_map(|restore| &restore.unless);
        let is_final = !is_kept && unless.any(|at| spec.for_provider[at] == true);
        if is_final { Removal::Delete(Vec::new()) } else { Removal::Scheduled }
    }

    pub(super) fn decide_on_absence(&self, seen: &Seen, is_kept: bool) -> Result<Removal> {
        self.check_lost_create()
            .map_err(|blocked| Blocked {
                message: format!(
                    "{}. If there is none, set deletionPolicy: Orphan",
                    blocked.message
                ),
                ..blocked
            })
            .or_else(|blocked| if is_kept { Ok(()) } else { Err(blocked) })?;
        self.wait_for_create(seen.may_hide_duplicate || self.has_recent_intent())
            .map(|()| Removal::Gone)
    }

    pub(super) fn has_recent_intent(&self) -> bool {
        self.record.intent.as_ref().is_some_and(|intent| self.is_within_grace(intent.at))
    }

    pub(super) fn wait_for_create(&self, is_in_doubt: bool) -> Result {
        match is_in_doubt && !self.looks_ahead() {
            true => {
                Err(self.wait_for_aws("waiting to see whether an unanswered create took effect"))
            }
            false => Ok(()),
        }
    }

    /// For a delete that may take effect unseen. It counts only where it makes room for a new resource.
    pub fn note_unanswered_delete(&mut self) {
        let makes_room = !self.object.is_deleting && self.set_aside.is_none();
        let now = makes_room.then_some(self.now);
        self.record.edit_resource(|held| held.unanswered_delete = now);
    }

    /// Has the deletion wait for a create that may still arrive, as it would for any open one.
    pub fn expect_late_create(&mut self) {
        // With Cloud Control, an earlier attempt has ended before the next is made.
        if self.kind.cloud_control.is_some() {
            return;
        }
        let late = self.record.resource.as_mut().and_then(|held| held.late_create.take());
        if let Some(intent) = late.filter(|intent| self.is_within_grace(intent.at)) {
            self.record.intent.get_or_insert(*intent);
        }
    }

    /// The delete itself. `None` for a kind that has no such call.
    pub fn delete_step(&self, resource: &Observation) -> Result<Option<Step<'static>>> {
        let Some(call) = &self.kind.delete else {
            return Ok(None);
        };
        let accepted = self.record.resource.as_ref().and_then(|held| held.delete_accepted);
        if accepted.is_some_and(|then| self.is_within_grace(then)) && !self.looks_ahead() {
            let message = format!("waiting for AWS to show the result of {}", call.operation);
            return Err(Retry::Busy.because(Reason::Deleting, message));
        }
        let request = self.delete_request(call, resource, !self.record.is_untried())?;
        Ok(Some(Step::new(call, request, Vec::new())))
    }

    /// No steps mean that all is done, which holds only once earlier writes have shown.
    fn unless_settling(&mut self, steps: Vec<Step<'static>>) -> Result<Vec<Step<'static>>> {
        if steps.is_empty() {
            self.wait_for_earlier_writes()?;
        }
        Ok(steps)
    }

    fn plan_release(&mut self, resource: &Observation) -> Result<Vec<Step<'static>>> {
        // The holder tag can be taken off only once AWS shows it.
        if resource.hides_tags
            && resource.phase(self.kind) == Some(Phase::Busy)
            && !self.looks_ahead()
        {
            return Err(self.wait_for_aws(resource.describe_state(self.kind, false)));
        }
        self.forget_earlier_writes();
        self.unless_settling(self.plan_own_tags(resource, false).steps)
    }

    /// Releases a resource that cannot be deleted, without the items that the spec gave it.
    fn plan_retraction(
        &mut self,
        spec: &Spec,
        resource: &Observation,
    ) -> Result<Vec<Step<'static>>> {
        self.forget_earlier_writes();
        let applied = &self.record.applied;
        let declared: Vec<_> = self
            .kind
            .drain
            .iter()
            .filter(|list| applied.contains_key(list.as_str()))
            .cloned()
            .collect();
        let nothing =
            self.nothing(shared::paths(self.kind, &spec.shared_lists).unwrap_or_default());
        let mut steps = self.unless_settling(
            plan::removal(self.kind, &declared, &nothing, &resource.values, applied).steps,
        )?;
        if steps.is_empty() || self.looks_ahead() {
            steps.extend(self.plan_release(resource)?);
        }
        Ok(steps)
    }

    /// The one edit that still counts once the object is being deleted.
    fn plan_unprotecting(
        &mut self,
        spec: &Spec,
        resource: &Observation,
    ) -> Result<Vec<Step<'static>>> {
        let Some((field, off)) = self.protection(resource) else {
            return Ok(Vec::new());
        };
        let at = &field.name;
        if !self.may_lift_protection(spec, field) {
            let message = match self.looks_ahead() {
                true => format!(
                    "it has left the files, and AWS protects it from deletion. First apply spec.forProvider.{at}: {off}, or deletionPolicy: Orphan"
                ),
                false => format!(
                    "AWS protects it from deletion. To delete it, set spec.forProvider.{at}: {off}. {WAY_OUT}"
                ),
            };
            return Err(Retry::Stalled.because(Reason::InUse, message));
        }
        if self.kind.cloud_control.is_some() {
            let step = plan::patch::set_alone(
                self.kind,
                &resource.values,
                (at, off),
                self.resolved.as_ref(),
            );
            return step.map(|step| vec![step]).ok_or_else(|| {
                let message = format!(
                    "switching off {at} sends the spec's write-only values again, and a Secret or a reference that they need is gone. {WAY_OUT}"
                );
                Retry::Stalled.because(Reason::InUse, message)
            });
        }
        let desired = Desired { values: json!({at: off}), ..Desired::default() };
        let mut plan = self.plan(&desired, Some(&resource.values), &Applied::new());
        plan.steps.retain(|step| step.paths.contains(at));
        self.unless_settling(plan.steps)
    }

    /// `unseen` is a kind that cannot be listed, and that has a say in this deletion.
    pub fn require_sight(&self, unseen: Option<&str>) -> Result {
        unseen.map_or(Ok(()), |kind| {
            Err(Retry::Failing.because(
                Reason::KubernetesError,
                format!("cannot list {kind}, which may refer to it"),
            ))
        })
    }

    /// Once the deletion has begun, a new reference no longer stops it.
    pub fn wait_for_users(&self) -> Result {
        if self.object.is_being_removed() {
            return Ok(());
        }
        self.require_sight(self.cache.unseen_user(self.object))?;
        let users = self.cache.users_to_wait_for(&self.object.key);
        let users: Vec<_> =
            users.iter().map(|user| user.seen_from(&self.object.key.namespace)).collect();
        if users.is_empty() {
            return Ok(());
        }
        Err(Retry::Watched.because(
            Reason::InUse,
            format!("deletion waits while these refer to it: {}", users.join(", ")),
        ))
    }

    /// The field under which AWS refuses the delete now, and the value that ends this.
    pub fn protection(&self, seen: &Observation) -> Option<(&'static Field, &'static Value)> {
        let field = self.kind.spec.field(self.kind.protection.as_ref()?)?;
        let off = field.default.as_ref()?;
        (!compare::same(field, off, seen.values.get(&field.name))).then_some((field, off))
    }

    pub fn may_lift_protection(&self, spec: &Spec, field: &Field) -> bool {
        let was_declared = self.record.applied.contains_key(&field.name);
        let wanted = spec.for_provider.get(&field.name);
        wanted.map_or(was_declared, |wanted| compare::same(field, wanted, None))
            && spec.allows(ManagementPolicy::Update)
    }

    /// The calls that go before the delete. What is in a resource goes with it, also where a list is shared.
    pub fn plan_emptying(&mut self, seen: &Observation) -> Plan<'static> {
        self.leave_shared_items(seen);
        let mut applied = self.record.applied.clone();
        applied.retain(|at, _| !self.kind.drain.contains(&at.as_str().into()));
        let nothing = self.nothing(Vec::new());
        let mut plan = plan::removal(self.kind, &self.kind.drain, &nothing, &seen.values, &applied);
        plan.steps.splice(..0, plan::sweeps::steps(&self.kind.before_delete, &seen.values));
        plan
    }

    /// What a deleted object desires of its lists.
    fn nothing(&self, shared: Vec<FieldPath>) -> Desired {
        Desired { shared, is_unbatched: self.memory.backoff.is_unbatched, ..Desired::default() }
    }

    /// Whether this object only adds items to a resource that waits to be deleted itself.
    pub fn goes_with_parent(&self, seen: &Observation) -> bool {
        let is_doomed_parent = |target: &Arc<Object>| {
            self.is_doomed(target)
                && target.status.external_name.as_deref() == Some(seen.external_name(self.kind))
        };
        self.kind.create.is_none() && self.targets().iter().any(is_doomed_parent)
    }

    /// From the spec as it is written, since what it refers to may be gone.
    pub fn delete_request(
        &self,
        call: &Call,
        seen: &Observation,
        may_have_data: bool,
    ) -> Result<Value> {
        let fields = self.object.spec.as_ref().map_or(&Value::Null, |spec| &spec.for_provider);
        let mut request = plan::from_spec(call, fields, |_| true);
        let refined =
            self.object.registered.hooks.refine_delete(&mut request, &seen.values, may_have_data);
        refined.map_err(|cause| {
            Retry::Stalled.because(Reason::ChangeRefused, format!("{cause}. {WAY_OUT}"))
        })?;
        Ok(request)
    }

    /// An update that lands late cannot outlive the resource, unless that is another's.
    pub fn forget_earlier_writes(&mut self) {
        if self.kind.delete.is_some() {
            self.record.writes.retain(|_, write| write.generation == self.object.generation);
        }
    }
}
