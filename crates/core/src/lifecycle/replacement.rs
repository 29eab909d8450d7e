//! Decides whether a change of an immutable field replaces the resource, and when the old one may go.

use super::{Decision, Goal, Readiness, State, claim::add_tag_if_room};
use crate::{
    Observation, REPLACEMENT_TAG, Reason, Result, Retry,
    cache::{Cached, Sighting},
    deletion::{Cause, Rule},
    plan::{Change, Desired, Plan},
    record::{Approval, Record, Replaced, is_recent},
    resolve::Dependency,
};
use ferrule_api::{
    descriptor::{Phase, TAGS},
    envelope::{ManagementPolicy, Spec},
    path,
};
use jiff::Timestamp;
use ring::digest::{SHA256, digest};
use serde_json::Value;
use std::{collections::BTreeMap, time::Duration};

/// For how long a text that changed nothing at first still counts. A target that the same commit replaces
/// changes this object's field only later. Data never rests on that.
const APPROVAL_LIFE: Duration = Duration::from_hours(1);

const RENAME: &str = "Give the new one another name, together with a new spec.replacement";

impl State<'_> {
    pub(super) fn take_approval(&mut self, spec: &Spec) {
        let digest = spec
            .replacement_text()
            .map(|text| hex::encode(&digest(&SHA256, text.as_bytes()).as_ref()[..12]));
        if self.record.approval.as_ref().map(|approval| &approval.digest) != digest.as_ref() {
            let (generation, at) = (self.object.generation, self.now);
            self.record.approval =
                digest.map(|digest| Approval { digest, generation, at, is_spent: false });
        }
    }

    pub fn has_approval(&self) -> bool {
        self.record.approval.as_ref().is_some_and(|approval| {
            let is_young = approval.generation == self.object.generation
                && !self.kind.holds_data
                && is_recent(approval.at, APPROVAL_LIFE, self.now);
            !approval.is_spent && (is_young || self.record.synced_generation < approval.generation)
        })
    }

    pub fn spend_approval(&mut self) {
        self.record.approval.iter_mut().for_each(|approval| approval.is_spent = true);
    }

    /// For a resource that this object creates. A rebuilt cluster then knows that the text has been used.
    pub(super) fn add_replacement_tag(&self, tags: &mut Value) {
        if let Some(approval) = self.record.approval.as_ref().filter(|_| self.kind.tagged) {
            add_tag_if_room(tags, REPLACEMENT_TAG, approval.digest.as_str().into());
        }
    }

    /// `None` unless the spec asks for a replacement, and needs one.
    pub(super) fn decide_replacement(
        &mut self,
        goal: &Goal,
        resource: &Observation,
        plan: &Plan,
        is_busy: bool,
    ) -> Result<Option<Decision>> {
        let mut changes =
            Vec::from_iter(plan.changes.iter().filter(|one| one.needs_replacement()).cloned());
        let region = path::text(&goal.spec.for_provider, "region")
            .filter(|region| *region != self.location.region && !self.kind.global);
        changes.extend(region.map(|region| Change::of_region(&self.location.region, region)));
        let phase = resource.phase(self.kind);
        // One that was never usable is made again without any approval.
        let is_over = matches!(phase, Some(Phase::Deleting | Phase::Gone))
            || phase == Some(Phase::Failed) && self.record.is_untried();
        if changes.is_empty() || !self.has_approval() || is_over || goal.spec.only_observes() {
            return Ok(None);
        }
        self.show_plan(goal.spec, plan);
        if self
            .record
            .approval
            .as_ref()
            .is_some_and(|one| resource.values[TAGS][REPLACEMENT_TAG] == one.digest)
        {
            self.spend_approval();
            return if region.is_some() { Err(self.refuse_region(goal.spec)) } else { Ok(None) };
        }
        if region.is_some() {
            self.status.frozen_fields.retain(|field| field != "region");
        }
        self.permit_replacement(goal)?;
        self.wait_for_former(resource)?;
        if (is_busy || phase == Some(Phase::Busy)) && !self.looks_ahead() {
            return Err(self.wait_for_aws(resource.describe_state(self.kind, false)));
        }
        let named = self.require_name(&goal.inputs.resolution, goal.named)?;
        let keeps_identifier = self.kind.cloud_control.as_ref().is_some_and(|control| {
            let is_changed =
                |at: &String| changes.iter().any(|change| path::is_within(at, &change.field));
            let is_given =
                |at: &String| path::get(&goal.inputs.resolution.desired.values, at).is_some();
            control.identifier.iter().all(|at| is_given(at) && !is_changed(at))
        });
        // A bucket's name is taken in every region.
        let is_elsewhere = region.is_some() && !self.kind.bare_arns;
        let is_new_first = self.names_repeat() && !keeps_identifier
            || is_elsewhere
            || self.name_claim(named) != self.name_claim(&resource.identity);
        match is_new_first {
            true => self
                .check_name_is_free(named)
                .or_else(|taken| if is_elsewhere { Ok(()) } else { Err(taken) })?,
            false => self.permit_deleting_first()?,
        }
        Ok(Some(Decision::Replace { changes, is_new_first }))
    }

    /// The refusal of a spec whose region is not the resource's.
    pub fn refuse_region(&self, spec: &Spec) -> crate::Blocked {
        let pinned = self.record.location.as_ref().map_or("", |place| &place.region);
        let written = path::text(&spec.for_provider, "region").unwrap_or_default();
        let message = format!(
            "spec.forProvider.region: the resource is in {pinned}, and cannot move to {written}"
        );
        Retry::Stalled.because(Reason::ChangeRefused, message)
    }

    /// Nothing begins that the create could not follow at once.
    fn permit_replacement(&self, goal: &Goal) -> Result {
        let refuse = |why: String| {
            Err(Retry::Stalled.because(
                Reason::ChangeRefused,
                format!("the resource cannot be replaced, since {why}"),
            ))
        };
        if let Some(action) = [ManagementPolicy::Create, ManagementPolicy::Update]
            .into_iter()
            .find(|one| !goal.spec.allows(*one))
        {
            return refuse(self.lacking(action));
        }
        if self.policy.must_exist {
            return refuse("the adoption policy is Required".into());
        }
        if let Some(old) = &self.record.replaced {
            return refuse(format!(
                "{} is still there from the last replacement. Revert the edit until that has gone",
                old.kept_name.replacen('=', " ", 1)
            ));
        }
        let resolution = &goal.inputs.resolution;
        Retry::Watched.unless_empty(
            Reason::WaitingForReference,
            &[&resolution.awaited[..], &resolution.unready].concat(),
        )
    }

    fn permit_deleting_first(&self) -> Result {
        let start = "the new resource would have the same name, so the old one must go first";
        let refuse = |why: String| {
            Err(Retry::Stalled.because(Reason::ChangeRefused, format!("{start}, and {why}")))
        };
        if let Some(cause) = self.foreseen_cause(false) {
            let consent =
                if cause.overrides_policy() { "" } else { ", or set deletionPolicy: Delete" };
            return refuse(format!("that is kept, since {cause}. {RENAME}{consent}"));
        }
        if self.kind.restore.is_some() {
            return refuse(format!("AWS holds on to the name after that. {RENAME}"));
        }
        self.heed_kept_users(&Rule::Delete)?;
        self.require_sight(self.cache.unseen_user(self.object))?;
        self.require_grantees_in_sight()?;
        // Where the name is all of the identity, what refers to the old one finds the new one there, unless it holds up the delete.
        let is_bound = self.kind.identity.assigned.is_some() || !self.kind.occupants.is_empty();
        let users = self.cache.users_of(&self.object.key, &[]).into_iter();
        let users = users.filter(|user| user.holds_resource && is_bound);
        match self.names_of(users) {
            names if names.is_empty() => Ok(()),
            names => refuse(format!("these use that: {names}. {RENAME}")),
        }
    }

    fn names_of(&self, objects: impl Iterator<Item = std::sync::Arc<Cached>>) -> String {
        Vec::from_iter(objects.map(|object| object.key.seen_from(&self.object.key.namespace)))
            .join(", ")
    }

    /// Gives the resource the owner tag of one that is replaced.
    pub fn plan_marking(&mut self, resource: &Observation) -> Plan<'static> {
        // The new spec's write-only values are not for the old resource.
        (self.resolved, self.set_aside) = (None, Some(Record::default()));
        let marking = self.plan_own_tags(resource, true);
        self.set_aside = None;
        marking
    }

    /// For a replaced resource whose tags cannot be changed. Only another name can tell it from the new one.
    pub fn permit_keeping_unmarked(&self, cause: &str) -> Result {
        let message = format!(
            "the old resource would be kept, and cannot be marked as replaced: {cause}. To have it deleted, set deletionPolicy: Delete"
        );
        if self.names_repeat() {
            Err(Retry::Stalled.because(Reason::ChangeRefused, message))
        } else {
            Ok(())
        }
    }

    /// Puts the record of the resource aside, so that the next reconcile creates another.
    pub fn begin_replacement(&mut self, resource: &Observation) {
        let name = resource.external_name(self.kind).to_owned();
        let kept_name = self.object.kept_name_by(&self.status).unwrap_or_default();
        let ids = path::text(&resource.values, "arn")
            .map(String::from)
            .into_iter()
            .chain([name.clone()])
            .collect();
        self.spend_approval();
        let old = &mut self.record;
        let fresh = Record {
            cluster: old.cluster.clone(),
            approval: old.approval.take(),
            selected: old.selected.clone(),
            connection_secret: old.connection_secret.take(),
            digest_scope: old.digest_scope.clone(),
            ..Record::new(old.object.clone())
        };
        let record = std::mem::replace(old, fresh);
        self.record.replaced = Some(Replaced { record, ids, kept_name }.into());
        self.forget_observation(Readiness::No(
            Reason::Replacing,
            format!("{name} is being replaced"),
        ));
    }

    /// Makes the replaced resource's record the current one, until [`Self::turn_back`].
    pub fn turn_to_replaced(&mut self) {
        let old = self.record.replaced.as_mut().map(|old| std::mem::take(&mut old.record));
        self.set_aside = Some(std::mem::replace(&mut self.record, old.unwrap_or_default()));
    }

    pub fn turn_back(&mut self) {
        let own = self.set_aside.take().expect("it has turned to the replaced resource");
        let record = std::mem::replace(&mut self.record, own);
        if let Some(old) = &mut self.record.replaced {
            old.record = record;
        }
    }

    /// No search may take the replaced resource for the new one, whatever its tags still show.
    pub fn is_replaced(&self, seen: &Observation) -> bool {
        let old = self
            .record
            .replaced
            .iter()
            .map(|old| &old.record)
            .filter(|old| old.location.as_ref() == Some(&self.location));
        old.flat_map(|old| &old.resource).any(|held| held.identity == seen.identity)
    }

    /// Fails while a search for the result of an unanswered create could still show the replaced resource unmarked.
    /// Once the record of that is gone, it would be taken for the new one, which would leak.
    pub fn wait_for_successor(&self) -> Result {
        self.wait_for_create(self.record.resource.is_none() && self.has_recent_intent())
    }

    /// The record of the replaced resource, while no new one has come of it and it could be taken back.
    pub fn revertible(&self) -> Option<&Record> {
        let record = &self.record;
        let is_open = record
            .intent
            .as_ref()
            .is_some_and(|intent| !intent.request.is_empty() || self.is_within_grace(intent.at));
        let has_new =
            is_open || record.resource.as_ref().is_some_and(|held| held.delete_accepted.is_none());
        Some(&record.replaced.as_ref()?.record)
            .filter(|old| !has_new && old.location.as_ref() == Some(&self.location))
    }

    /// Takes the replaced resource back if the spec fits it again. Returns whether it has.
    pub fn revert_replacement(
        &mut self,
        spec: &Spec,
        desired: &Desired,
        old: &Observation,
    ) -> bool {
        self.turn_to_replaced();
        let (plan, _) =
            self.plan_with_hooks(&self.with_own_name(spec, desired, old), &old.values, true);
        self.turn_back();
        let Some(old) =
            self.record.replaced.take_if(|_| !plan.changes.iter().any(Change::needs_replacement))
        else {
            return false;
        };
        let (approval, connection_secret) =
            (self.record.approval.take(), self.record.connection_secret.take());
        self.record = Record { approval, connection_secret, ..old.record };
        true
    }

    /// For each target that is being replaced and whose new resource is ready, when that was created.
    pub(super) fn replacing_targets(&self) -> BTreeMap<String, Timestamp> {
        let (own, cached) = (&self.object.key.namespace, self.cache.cached(&self.object.key));
        let targets = cached.iter().flat_map(|cached| cached.targets());
        let created = |key| match self.cache.sight(own, key) {
            Sighting::Found(target) if target.is_replacing => {
                let held = target.open().record().ok()?.resource.filter(|held| held.was_ready)?;
                Some((key.recorded_in(own), held.since))
            }
            _ => None,
        };
        targets.filter_map(created).collect()
    }

    /// Fails while another object's resource may still use the replaced one.
    pub fn wait_for_referrers(&self) -> Result {
        let (Some(old), Some(new)) = (&self.record.replaced, &self.record.resource) else {
            return Ok(());
        };
        if old.record.resource.as_ref().is_none_or(|held| held.delete_accepted.is_some()) {
            return Ok(());
        }
        self.require_sight(self.cache.unseen_user(self.object))?;
        let (key, arn) = (
            &self.object.key,
            self.status.at_provider.as_ref().and_then(|shown| shown["arn"].as_str()),
        );
        let new_ids = [arn, self.status.external_name.as_deref()];
        let ids = Vec::from_iter(old.ids.iter().filter(|id| !new_ids.contains(&Some(id))));
        let stays = |user: &Cached| {
            let has_followed = || {
                let followed = user.open().record().unwrap_or_default().followed;
                followed.get(&key.recorded_in(&user.key.namespace)) == Some(&new.since)
            };
            let refers = user.depends_on(&Dependency::Object(key.clone()));
            // Two that refer to each other, and are both replaced, must not wait for each other.
            let is_mutual = self
                .cache
                .cached(key)
                .is_some_and(|own| own.depends_on(&Dependency::Object((*user.key).clone())));
            refers && user.is_replacing && !is_mutual
                || user.holds_resource
                    && (refers && !has_followed()
                        || ids.iter().any(|id| user.uses_id(key.kind, id)))
        };
        match self.names_of(self.cache.users_of(key, &ids).into_iter().filter(|user| stays(user))) {
            names if names.is_empty() => Ok(()),
            names => {
                let message = format!(
                    "the new resource is ready, and {} stays until these have moved to it: {names}",
                    old.ids.last().map_or("the old one", |id| id)
                );
                Err(Retry::Watched.because(Reason::InUse, message))
            }
        }
    }

    /// For the record of the replaced resource, or in a plan for that which is to be replaced. `None` if it may be deleted.
    pub fn cause_to_keep_replaced(&self) -> Result<Option<Cause>> {
        let (rule, held) = (self.deletion_rule(), self.record.resource.as_ref());
        match rule {
            _ if held.is_some_and(|held| held.delete_accepted.is_some()) => Ok(None),
            Rule::Keep(cause) => Ok(Some(cause)),
            // Without tags, a record's copy cannot show that it is this object's.
            _ if !self.kind.tagged && held.is_some_and(|held| held.restored) => {
                Ok(Some(Cause::MayNotDelete))
            }
            _ if let Some(cause) = self.cause_from_other_namespaces() => Ok(Some(cause)),
            _ => self.require_grantees_in_sight().and_then(|()| self.heed_kept_users(&rule)),
        }
    }
}
