//! Decides on a create. Its intent is stored first, so that no outcome can be lost.

use super::{Decision, Goal, Readiness, Seen, State, claim::add_tag_if_room};
use crate::{
    AwsError, Blocked, Identity, ORIGIN_TAG, Observation, RECREATE, REPLACEMENT_TAG, Reason,
    Result, Retry,
    deletion::Facts,
    hooks::Obstacle,
    plan::{self, Plan, UNKNOWN},
    record::{Intent, Origin, Tenure, is_recent},
    resolve::Resolution,
    unknown,
};
use ferrule_api::{
    descriptor::{BeforeCreate, Create, ErrorClass, Source, TAGS},
    envelope::{ManagementPolicy, Spec},
};
use serde_json::json;

/// For how many grace periods a create that AWS has dropped is not repeated without an edit.
const DROPPED_WAIT: u32 = 60;

impl State<'_> {
    pub(super) fn decide_create(&mut self, goal: &Goal, seen: &Seen) -> Result<Decision> {
        let resolution = &goal.inputs.resolution;
        // In a plan, the name may be made of what AWS has yet to assign.
        let is_known = !self.looks_ahead() || goal.named.is_none_or(unknown::is_known);
        let is_part_of_new = self.kind.create.is_none() && !is_known;
        if !is_part_of_new {
            self.permit_create(goal.spec).map_err(|blocked| self.disown(blocked))?;
        }
        self.forget_observation(Readiness::No(
            Reason::Creating,
            "the resource does not exist yet".into(),
        ));
        self.check_creatable(resolution)?;
        self.wait_for_late_delete()?;
        let named = self.require_name(resolution, goal.named)?;
        if !is_part_of_new {
            self.check_name_is_free(named)?;
        }
        if !self.may_repeat_create(Some(named)) {
            self.check_lost_create().map_err(|blocked| self.offer_another_create(blocked))?;
        }
        if let Some(reads) =
            seen.lacks(self.kind, |read| is_known && read.before_create != BeforeCreate::No)
        {
            return Ok(Decision::Read(reads));
        }
        let mut desired = resolution.desired.clone();
        if self.kind.tagged
            && Facts::of(self.object, &self.record).may_adopt(Some(self.policy.config().1))
        {
            add_tag_if_room(&mut desired.values[TAGS], ORIGIN_TAG, json!(Origin::Created));
        }
        if self.record.approval.is_some() && self.kind.tagged {
            self.add_replacement_tag(&mut desired.values[TAGS]);
        }
        let (mut plan, obstacles) = match is_part_of_new {
            true => self.plan_with_hooks(&desired, &json!(named), true),
            false => self.plan_with_hooks(&desired, &seen.details, false),
        };
        // They are no part of the spec, so no later plan must take them for removed.
        for tag in [ORIGIN_TAG, REPLACEMENT_TAG] {
            plan.applied.remove(&format!("{TAGS}[{tag}]"));
        }
        let refusal = match obstacles.first() {
            Some(Obstacle::Wait(cause)) if !self.looks_ahead() => {
                Err(Retry::Busy.because(Reason::WaitingForReference, cause))
            }
            _ => self.heed(obstacles, Vec::new(), Reason::InvalidSpec),
        };
        Ok(Decision::Create { plan, refusal })
    }

    /// A delete of the old resource that arrived late would take the new one of the same name.
    fn wait_for_late_delete(&self) -> Result {
        let sent = self.record.resource.as_ref().and_then(|held| held.unanswered_delete);
        let shares_id = self.kind.identity.assigned.is_none() || self.kind.cloud_control.is_some();
        match shares_id
            && sent.is_some_and(|then| self.is_within_grace(then))
            && !self.looks_ahead()
        {
            true => {
                Err(self.wait_for_aws("waiting until an unanswered delete can no longer arrive"))
            }
            false => Ok(()),
        }
    }

    pub(super) fn decide_restore(
        &mut self,
        spec: &Spec,
        resource: &Observation,
    ) -> Result<Decision> {
        self.readiness = Readiness::No(Reason::Deleting, resource.describe_state(self.kind, false));
        let step = plan::restoration(self.kind, &resource.values)
            .filter(|_| spec.allows(ManagementPolicy::Create));
        step.map(Decision::Restore).ok_or_else(|| {
            let (name, why) =
                (resource.external_name(self.kind), self.lacking(ManagementPolicy::Create));
            Retry::Stalled
                .because(Reason::NotFound, format!("{name} is scheduled for deletion, and {why}"))
        })
    }

    pub fn check_name_is_free(&self, named: &Identity) -> Result {
        match self.rivals(named).first().filter(|_| !self.names_repeat()) {
            Some(rival) => Err(Retry::Stalled.because(
                Reason::AlreadyExists,
                format!("{} manages the resource of this name", self.rival_name(rival)),
            )),
            None => Ok(()),
        }
    }

    /// The intent to store before the plan's first step is sent, and the earlier attempt that may still turn up.
    pub fn intend(
        &self,
        goal: &Goal,
        plan: &Plan,
        token: String,
    ) -> Result<(Intent, Option<Intent>)> {
        let (create, step) = self
            .kind
            .create
            .as_ref()
            .zip(plan.steps.first())
            .expect("a plan from absent starts with the create");
        let is_tagged_at_once = self.kind.tagged && plan::is_created(self.kind, TAGS);
        let sent = || goal.inputs.resolution.desired.public(self.kind);
        let mut intent = Intent {
            identity: goal.named.expect("a create has a name").clone(),
            at: self.now,
            token,
            request: self.digester.digest(&create.call.operation, &step.request),
            generation: self.object.generation,
            applied: plan.applied.clone(),
            sent: Vec::from_iter((!is_tagged_at_once).then(sent)),
            ..Intent::default()
        };
        plan::mark(&mut intent.applied, &step.marks);
        let doubted = self.carry_doubt(create, &mut intent)?;
        Ok((intent, doubted))
    }

    /// Whether the object has never had a resource, and creates one now unless it finds its own.
    pub fn is_about_to_create(&self, spec: &Spec, resolution: &Resolution) -> bool {
        let (policy, synced) = (&self.policy, self.object.status.condition("Synced"));
        // A lookup by the exact name misses another spelling, and AWS may refuse for another cause first.
        let may_have_missed = |reason: &String| {
            *reason == Reason::AlreadyExists
                || *reason == Reason::AwsError && self.has_exact_lookup()
        };
        !self.record.may_hold_resource()
            && self.permit_create(spec).is_ok()
            && self.check_creatable(resolution).is_ok()
            && policy.external.is_none()
            && policy.match_tags.is_empty()
            && policy.moved_from.is_none()
            && synced.is_none_or(|synced| !may_have_missed(&synced.reason))
    }

    pub fn has_exact_lookup(&self) -> bool {
        self.kind.lookup.iter().any(|one| one.exact.is_some())
    }

    /// A reference that only a later call needs does not hold up the create.
    pub fn check_creatable(&self, resolution: &Resolution) -> Result {
        let mut awaited = resolution.unready.clone();
        if self
            .kind
            .create
            .iter()
            .flat_map(Create::calls)
            .any(|call| resolution.desired.blocks(call))
        {
            awaited.extend(resolution.awaited.iter().cloned());
        }
        Retry::Watched.unless_empty(Reason::WaitingForReference, &awaited)
    }

    pub fn require_name<'n>(
        &self,
        resolution: &Resolution,
        named: Option<&'n Identity>,
    ) -> Result<&'n Identity> {
        if let Some(named) = named {
            return Ok(named);
        }
        Retry::Watched.unless_empty(Reason::WaitingForReference, &resolution.awaited)?;
        let fields = self.kind.identity.named.join(" and ");
        Err(Retry::Stalled.because(
            Reason::InvalidSpec,
            format!("spec.forProvider needs {fields} to find the resource, unless it has an external name"),
        ))
    }

    pub fn permit_create(&self, spec: &Spec) -> Result<&'static Create> {
        let not_found = |message: String| Retry::Stalled.because(Reason::NotFound, message);
        let Some(create) = &self.kind.create else {
            return Err(not_found(format!(
                "the resource that {} names does not exist in AWS",
                self.kind.identity.named.join(" and ")
            )));
        };
        let sought = match &self.policy.external {
            Some(external) => &external.text,
            None if self.policy.match_tags.is_empty() => "the resource",
            None => "a resource that matches adoption.matchTags",
        };
        if !spec.allows(ManagementPolicy::Create) {
            let why = self.lacking(ManagementPolicy::Create);
            return Err(not_found(format!("{sought} does not exist in AWS, and {why}")));
        }
        if self.policy.must_exist {
            return Err(not_found(format!(
                "{sought} does not exist in AWS, and the adoption policy is Required. IfExists would create it"
            )));
        }
        let lost = self.record.resource.as_ref().filter(|held| {
            self.kind.holds_data && !held.was_deleted() && held.tenure != Tenure::Lost
        });
        // AWS may accept a create and drop it, as it does a parameter that names no image.
        if let Some(dropped) = lost.filter(|held| held.created && held.untried_generation.is_some())
        {
            if self.kind.state.is_none()
                && dropped.untried_generation == Some(self.object.generation)
                && is_recent(dropped.since, self.grace() * DROPPED_WAIT, self.now)
            {
                return Err(not_found(format!(
                    "AWS accepted {}, and the resource was gone before it could be used. Check the values of the spec. An edit tries again at once",
                    create.call.operation
                )));
            }
        } else if let Some(lost) = lost {
            // The value is new for each loss, so an annotation left in Git approves only one.
            let approval = lost.since.as_millisecond().to_string();
            if self.object.annotation(RECREATE) != Some(&approval) {
                return Err(not_found(format!(
                    "{} is gone from AWS, and its data with it. To create an empty one, annotate this object with {RECREATE}={approval}",
                    self.kind.identity.external_name(&lost.identity)
                )));
            }
        }
        Ok(create)
    }

    /// Makes `intent` cover an earlier attempt that may still turn up, and returns that one.
    fn carry_doubt(&self, create: &Create, intent: &mut Intent) -> Result<Option<Intent>> {
        let Some(earlier) = self.record.intent.clone() else {
            return Ok(None);
        };
        if self.may_repeat_create(Some(&intent.identity)) {
            // The token's life runs from its first use, and AWS takes only one of the requests that have it.
            (intent.token, intent.at) = (earlier.token.clone(), earlier.at);
            (intent.repeated, intent.overlaps) = (earlier.repeated, earlier.overlaps);
            intent.cover(&earlier);
            return Ok(Some(earlier));
        }
        intent.repeated = self.names_repeat();
        let is_same = earlier.request == intent.request;
        if is_same && self.kind.cloud_control.is_none() {
            intent.token = earlier.token.clone();
        }
        if !self.is_within_grace(earlier.at) {
            return Ok(None);
        }
        intent.overlaps = true;
        let is_idempotent =
            is_same && create.call.input.iter().any(|binding| binding.from == Source::Token);
        if earlier.identity != intent.identity || self.names_repeat() && !is_idempotent {
            return Err(self.wait_for_aws(format!(
                "waiting to see whether an unanswered {} took effect",
                create.call.operation
            )));
        }
        intent.cover(&earlier);
        Ok(Some(earlier))
    }

    /// The resource of the intent, with the id that AWS has assigned.
    pub fn intended_identity(&self) -> Option<Identity> {
        let intent = self.record.intent.as_ref()?;
        let assigned = self.kind.identity.assigned.clone().zip(intent.assigned.clone());
        Some(intent.identity.clone().into_iter().chain(assigned).collect())
    }

    pub fn create_succeeded(&mut self) {
        let identity = self.intended_identity().expect("every create has an intent");
        self.status.external_name = Some(self.kind.identity.external_name(&identity).to_owned());
        self.record.hold(identity, self.now);
        let external = self.policy.external.as_ref().map(|external| external.text.clone());
        self.record.edit_resource(|held| held.external = external);
    }

    /// It may have left a resource, so the intent stays, and the next attempt gets a new token.
    pub fn create_failed_late(&mut self, mut error: AwsError) -> Blocked {
        if let Some(intent) = &mut self.record.intent {
            (intent.at, intent.operation, intent.request) = (self.now, None, String::new());
            let digests =
                intent.applied.values_mut().filter(|mark| self.digester.can_compare(mark));
            digests.for_each(|mark| *mark = UNKNOWN.into());
            // Only the tags of the create can tell a resource that was in the way from one that it has made.
            let was_in_the_way = matches!(error.class, ErrorClass::Duplicate | ErrorClass::Busy);
            let can_tell = self.kind.tagged && plan::is_created(self.kind, TAGS);
            error.in_doubt = !was_in_the_way || can_tell || intent.overlaps;
        }
        self.create_failed(error, None)
    }

    pub fn create_failed(&mut self, error: AwsError, doubted: Option<Intent>) -> Blocked {
        // AWS checks a request before it looks at the token, so it has refused the same one before.
        let is_refused_again = |earlier: &Intent| {
            let request = self.record.intent.as_ref().map(|intent| &intent.request);
            self.kind.cloud_control.is_some()
                && error.is_invalid
                && request == Some(&earlier.request)
        };
        let doubted = doubted.filter(|earlier| !is_refused_again(earlier));
        let (is_duplicate, is_first) = (error.class == ErrorClass::Duplicate, doubted.is_none());
        match doubted {
            _ if error.in_doubt => {}
            // The earlier attempt is the likely cause, so it gets a new grace period to show.
            Some(earlier) if is_duplicate => {
                self.record.intent = Some(Intent { at: self.now, ..earlier })
            }
            Some(earlier) => self.record.intent = Some(earlier),
            None => self.close_intent(),
        }
        let blocked = self.aws_failure(error);
        match (is_duplicate, is_first) {
            (true, true) => Blocked { reason: Reason::AlreadyExists, ..blocked },
            (true, false) => self.wait_for_aws(blocked.message),
            (false, _) => blocked,
        }
    }
}
