//! What would happen to the resource of an object that is applied.

use super::Simulation;
use crate::preview::{Action, Purpose, forecast};
use ferrule_api::{
    descriptor::{Mutability, Phase, Read, TAGS},
    envelope::{ManagementPolicy, Spec},
    path::{self, FieldPath},
    provider_config::AdoptionLimit,
};
use ferrule_aws::Session;
use ferrule_core::{
    HOLDER_TAG, OWNER_TAG, Result,
    lifecycle::{Decision, Found, Goal, Inputs, Seen, Wanted},
    plan::{Desired, Plan},
    record::Tenure,
    resolve::{Dependency, Resolution},
    unknown,
};
use serde_json::Value;

impl Simulation<'_> {
    /// Also returns whether what may be adopted is only presumed to be the object's own.
    pub(super) async fn find(
        &mut self,
        spec: &Spec,
        resolution: &Resolution,
        wanted: &Wanted,
    ) -> Result<(Session, Found, bool)> {
        let known = |identity: &Option<_>| identity.clone().filter(unknown::is_known);
        let wanted = Wanted { named: known(&wanted.named), instead: known(&wanted.instead) };
        let session = self.reconciler.connect(spec, &resolution.desired.values).await?;
        let state = &mut self.reconciler.state;
        self.outcome.location = Some(session.location.scope_of(state.kind));
        // Only its record could tell that a resource without tags is this object's.
        let is_presumed = state.holder.is_unknown()
            && !state.kind.tagged
            && !state.policy.reaches(AdoptionLimit::IfOwned);
        if is_presumed {
            state.policy.reach = Some(AdoptionLimit::IfOwned);
        }
        let found = self.reconciler.locate(&session, spec, &wanted).await?;
        self.reconciler.state.notes.clear();
        Ok((session, found, is_presumed))
    }

    pub(super) async fn resource(&mut self, spec: &Spec, first: &Inputs) -> Result {
        let wanted = self.reconciler.state.check_inputs(spec, &first.resolution)?;
        let (session, found, is_presumed) = self.find(spec, &first.resolution, &wanted).await?;
        let state = &mut self.reconciler.state;
        state.permit_generating(spec, &first.resolution, &found)?;
        let is_reset = !first.resolution.to_generate.is_empty() && !matches!(found, Found::Nothing);
        let former = match &found {
            Found::Adoptable(seen) if state.is_moving_in(seen) => state.policy.moved_from.as_ref(),
            _ => None,
        };
        let former = former.map(|from| from.key.seen_from(&state.object.key.namespace));
        self.note_inputs(&first.resolution, &wanted);
        self.act(&session, spec, first, &wanted, found, is_presumed && former.is_none()).await?;
        if let Some(former) = former.filter(|_| self.outcome.action == Action::Adopt) {
            self.outcome.action = Action::Move;
            self.note(format!("it takes the resource of {former}. Apply it no later than that is pruned, as Flux and Argo CD do within one application"));
        }
        if is_reset && self.outcome.action == Action::None {
            self.outcome.action = Action::Update;
        }
        Ok(())
    }

    fn note_inputs(&mut self, resolution: &Resolution, wanted: &Wanted) {
        for name in resolution.to_generate.keys() {
            self.note(format!("Secret {name:?} is generated, and AWS gets its random values"));
        }
        let record = &self.reconciler.state.record;
        let is_unfindable = !record.may_hold_resource()
            && wanted.named.as_ref().is_some_and(|named| !unknown::is_known(named));
        if let Some(old) = &record.replaced {
            self.note(format!(
                "the replaced {} has yet to go",
                old.kept_name.replacen('=', " ", 1)
            ));
        }
        if !resolution.presumed.is_empty() {
            let fields = Vec::from_iter(resolution.presumed.iter().map(String::as_str)).join(", ");
            let doubt = if is_unfindable {
                ". So the resource was not looked for, and may exist"
            } else {
                ""
            };
            self.note(format!("not checked, since they refer to a namespace that this plan does not read: {fields}{doubt}"));
        }
    }

    /// Follows the lifecycle's decisions from what was found.
    pub(super) async fn act(
        &mut self,
        session: &Session,
        spec: &Spec,
        first: &Inputs,
        wanted: &Wanted,
        found: Found,
        is_presumed: bool,
    ) -> Result {
        let (mut seen, mut later, mut is_adoption) = (Seen::new(found), None, false);
        let kind = self.reconciler.state.kind;
        loop {
            let is_ours = matches!(&seen.found, Found::Ours(resource) if !matches!(resource.phase(kind), Some(Phase::Failed | Phase::Deleting)));
            if is_ours && later.is_none() {
                later = Some(self.prepare_update(session, spec, &mut seen, is_adoption).await?);
            }
            self.reconciler.state.is_new_hold = false;
            let inputs = later.as_ref().unwrap_or(first);
            let goal =
                Goal { spec, inputs, named: wanted.named.as_ref(), has_connection_details: true };
            let decision = self.reconciler.decide_with_reads(session, &goal, &mut seen).await;
            self.take_notes();
            match decision? {
                Decision::Read(_) | Decision::Again(..) | Decision::UndoSwap { .. } => {
                    unreachable!("a plan looks past these")
                }
                Decision::ForgetFields(message) => self.note(message),
                Decision::Claim => {
                    is_adoption = !is_presumed;
                    seen = self.claim(seen, is_presumed);
                }
                Decision::Retag(plan) => is_adoption |= self.retag(&mut seen, plan),
                Decision::Replace { changes, is_new_first } => {
                    return self.replace(session, spec, seen, changes, is_new_first).await;
                }
                Decision::Recreate => {
                    self.list_delete(&seen)?;
                    self.note("it has failed and was never usable, so it is deleted first");
                    (self.outcome.also, self.reconciler.state.record.resource) =
                        (Some(Action::Delete), None);
                    seen = Seen::new(Found::Nothing);
                }
                Decision::Restore(step) => {
                    self.list_calls(&[step]);
                    self.reconciler
                        .state
                        .show_observation(seen.resource().expect("it is scheduled"), false);
                    self.outcome.action = Action::Update;
                    self.note(
                        "it is scheduled for deletion; what else differs shows once it is restored",
                    );
                    return Ok(());
                }
                Decision::Create { plan, refusal } => {
                    self.create(&goal, &plan);
                    return refusal;
                }
                Decision::Update { plan, remaining } | Decision::Settle { plan, remaining } => {
                    self.update(&goal, &plan, is_adoption);
                    return remaining;
                }
            }
        }
    }

    fn claim(&mut self, seen: Seen, is_presumed: bool) -> Seen {
        let Found::Adoptable(resource) = seen.found else { unreachable!("only that is claimed") };
        let state = &mut self.reconciler.state;
        state.take_hold(&resource, Tenure::Held);
        let scope = state.location.scope_of(state.kind);
        self.outcome.claim = state
            .kind
            .create
            .is_some()
            .then(|| Dependency::exact_name(state.object.key.kind, &scope, &resource.identity));
        if is_presumed {
            self.note("it has no tags, and without a cluster is taken to be this object's");
        }
        Seen::new(Found::Ours(resource))
    }

    /// Returns whether the resource changes hands.
    fn retag(&mut self, seen: &mut Seen, plan: Plan) -> bool {
        let Found::Ours(resource) = &mut seen.found else { unreachable!("only that is tagged") };
        let (tags, _) = self.reconciler.state.with_own_tags(resource, true);
        (resource.values[TAGS], seen.details[TAGS]) = (tags.clone(), tags);
        let is_changed =
            |key: &&str| plan.changes.iter().any(|change| change.path == format!("{TAGS}[{key}]"));
        let changes_hands = [OWNER_TAG, HOLDER_TAG].iter().any(is_changed);
        self.list_calls(&plan.steps);
        self.outcome.changes.extend(plan.changes);
        changes_hands
    }

    fn create(&mut self, goal: &Goal, plan: &Plan) {
        let (named, desired) =
            (goal.named.expect("a create has a name"), &goal.inputs.resolution.desired);
        if self.reconciler.state.record.resource.take().is_some() {
            self.note("the resource is gone from AWS, and is created again");
        }
        let state = &mut self.reconciler.state;
        self.outcome.claim =
            (state.kind.create.is_some() && !state.names_repeat()).then(|| state.name_claim(named));
        state.status.at_provider =
            Some(forecast::of_new(state.kind, named, &desired.public(state.kind)));
        (self.is_forecast, self.outcome.action) = (true, Action::Create);
        self.outcome.values = desired.masked(state.kind);
        self.list_calls(&plan.steps);
    }

    fn update(&mut self, goal: &Goal, plan: &Plan, is_adoption: bool) {
        self.list_calls(&plan.steps);
        let state = &mut self.reconciler.state;
        if state.may_update(goal.spec) {
            self.outcome.changes.extend(plan.changes.iter().cloned());
            self.outcome.also = (is_adoption && !plan.steps.is_empty()).then_some(Action::Update);
            if let Some(shown) = &mut state.status.at_provider {
                let values = &goal.inputs.resolution.desired.public(state.kind);
                self.is_forecast = forecast::update(state.object.registered, shown, values, plan);
            }
        } else {
            let visible = plan.changes.iter().filter(|change| change.is_visible);
            let (paths, why) = (
                Vec::from_iter(visible.map(|change| &*change.path)),
                state.lacking(ManagementPolicy::Update),
            );
            self.outcome.notes.extend(
                (!paths.is_empty())
                    .then(|| format!("AWS differs in {}, and {why}", paths.join(", "))),
            );
        }
        self.outcome.notes.extend(plan.notes());
        self.outcome.action = match self.outcome.calls.is_empty() {
            _ if is_adoption => Action::Adopt,
            true => Action::None,
            false => Action::Update,
        };
    }

    /// The inputs of the operator's next reconcile, which knows that the resource exists, without what a plan cannot know.
    async fn prepare_update(
        &mut self,
        session: &Session,
        spec: &Spec,
        seen: &mut Seen,
        is_adoption: bool,
    ) -> Result<Inputs> {
        let mut inputs = self.gather(spec).await?;
        let Resolution { desired, presumed, .. } = &mut inputs.resolution;
        desired.ignored.extend(presumed.iter().map(|at| at.as_str().into()));
        let state = &mut self.reconciler.state;
        state.check_inputs(spec, &inputs.resolution)?;
        let (kind, holder) = (state.kind, &seen.details[TAGS][HOLDER_TAG]);
        if state.holder.is_unknown() && !holder.is_null() && !spec.only_observes() {
            inputs.resolution.desired.values[TAGS][HOLDER_TAG] = holder.clone();
        }
        let is_secret =
            |read: &Read| state.may_update(spec) && inputs.resolution.desired.compares_secret(read);
        if let Some(reads) = seen.lacks(kind, is_secret) {
            let goal = Goal { spec, inputs: &inputs, named: None, has_connection_details: true };
            self.reconciler.read_details(session, Some(&goal), seen, reads).await?;
        }
        if !is_adoption {
            self.leave_unknowable(&mut inputs.resolution.desired, &seen.details);
        }
        let outdated = self.show_planned_parents(&mut seen.details);
        self.reconciler.read_details(session, None, seen, outdated).await?;
        Ok(inputs)
    }

    /// Values that AWS does not return would otherwise be planned every time.
    fn leave_unknowable(&mut self, desired: &mut Desired, observed: &Value) {
        let has_digest_key = matches!(self.purpose, Purpose::Apply { has_digest_key: true });
        if has_digest_key && !desired.values.to_string().contains(unknown::UNREAD_SECRET) {
            return;
        }
        let fields = self.reconciler.state.kind.spec.descendants().into_iter();
        let hidden = fields.filter(|(at, field)| {
            let is_comparable = path::text(&desired.values, at)
                .is_some_and(|value| !value.contains(unknown::UNREAD_SECRET))
                && field.read.as_ref().is_some_and(|read| path::get(observed, read).is_some());
            field.mutability == Mutability::Updatable
                && !is_comparable
                && (field.secret.is_some() || field.read.is_none() && !field.ty.is_object())
        });
        let is_unread = |at: &&FieldPath| {
            path::get(&desired.values, at)
                .is_some_and(|one| one.to_string().contains(unknown::UNREAD_SECRET))
        };
        let hidden = hidden
            .map(|(at, _)| at)
            .chain(desired.secret.iter().filter(is_unread).map(FieldPath::to_string));
        let hidden = Vec::from_iter(hidden.filter(|at| forecast::is_given(&desired.values, at)));
        if !hidden.is_empty() {
            self.outcome.notes.push(format!(
                "not compared, since AWS does not return them: {}",
                hidden.join(", ")
            ));
        }
        desired.ignored.extend(hidden.into_iter().map(Into::into));
    }

    /// Lets the reads of a parent show what is planned for it. Returns the reads that must be made again then.
    fn show_planned_parents(&self, observed: &mut Value) -> Vec<usize> {
        let (reads, mut first) = (&self.reconciler.state.kind.reads, usize::MAX);
        for target in self.reconciler.state.targets().iter().filter(|target| target.is_forecast) {
            let operation = &target.registered.kind.reads[0].call.operation;
            let of_target =
                |read: &Read| !read.into.is_empty() && read.call.operation == *operation;
            let Some(position) = reads
                .iter()
                .position(of_target)
                .filter(|at| observed[&reads[*at].into].is_object())
            else {
                continue;
            };
            for (name, value) in
                target.status.at_provider.iter().filter_map(Value::as_object).flatten()
            {
                observed[&reads[position].into][name] = value.clone();
            }
            first = first.min(position + 1);
        }
        let outdated = Vec::from_iter((first..reads.len()).filter(|at| reads[*at].is_routine()));
        outdated.iter().for_each(|at| _ = path::take(observed, &reads[*at].into));
        outdated
    }
}
