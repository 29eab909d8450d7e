//! Takes hold of a resource: in the record, and in its tags.

use super::State;
use crate::{
    HOLDER_TAG, ORIGIN_TAG, OWNER_TAG, Observation, USED_BY_TAG, ownership,
    plan::{Applied, Desired, FORGOTTEN, MAX_TAGS, Plan, patch},
    record::{KeptUser, Origin, Tenure},
};
use ferrule_api::{descriptor::TAGS, provider_config::AdoptionLimit};
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// For a tag that the record can stand in for, and that must not have AWS refuse the call.
pub fn add_tag_if_room(tags: &mut Value, key: &str, value: Value) {
    if !tags[key].is_null() || crate::count_tags(tags) < MAX_TAGS {
        tags[key] = value;
    }
}

impl State<'_> {
    pub fn ownership_tags(&self) -> BTreeMap<&'static str, String> {
        [(OWNER_TAG, self.owner()), (HOLDER_TAG, self.holder.tag())].into()
    }

    /// Brings Ferrule's own tags in line with the record, and leaves all others.
    pub fn plan_own_tags(&self, seen: &Observation, is_holding: bool) -> Plan<'static> {
        if !self.kind.tagged || seen.hides_tags {
            return Plan::default();
        }
        let (tags, unwanted) = self.with_own_tags(seen, is_holding);
        if tags == seen.values[TAGS] {
            return Plan::default();
        }
        if self.kind.cloud_control.is_some() {
            // What a deleted object's spec says now may never have been meant for AWS.
            let declared = self.resolved.as_ref().filter(|_| is_holding);
            return patch::retag(self.kind, &seen.values, &tags, declared);
        }
        let desired = Desired { values: json!({TAGS: tags}), ..Desired::default() };
        self.plan(&desired, Some(&seen.values), &unwanted)
    }

    /// The tags that the resource has after that, and the paths of those that go.
    pub fn with_own_tags(&self, seen: &Observation, is_holding: bool) -> (Value, Applied) {
        let mut tags = seen.values[TAGS].clone();
        if is_holding {
            let is_presumed = self.holder.is_unknown() && !tags[HOLDER_TAG].is_null();
            let own = self.ownership_tags().into_iter();
            own.filter(|(key, _)| *key != HOLDER_TAG || !is_presumed)
                .for_each(|(key, value)| tags[key] = value.into());
        }
        if self.set_aside.is_some() {
            tags[OWNER_TAG] = self.owner().into();
        }
        // Some kinds take their tags only after the create.
        if self.record.is_half_built()
            && self.record.approval.as_ref().is_some_and(|one| one.is_spent)
        {
            self.add_replacement_tag(&mut tags);
        }
        let users = self.record.kept_users.iter().filter(|(_, user)| !user.is_parent);
        let here = self.record.location.as_ref().map_or("", |place| &place.region);
        let used_by =
            ownership::used_by_tag(users.map(|(name, user)| (&**name, user.stand_in(name, here))));
        let mut unwanted = Applied::new();
        for (key, goes) in [(HOLDER_TAG, !is_holding), (USED_BY_TAG, used_by.is_empty())] {
            if goes && tags.as_object_mut().and_then(|tags| tags.remove(key)).is_some() {
                unwanted.insert(format!("{TAGS}[{key}]"), String::new());
            }
        }
        // What comes with its parent is always adopted, and needs no tag to say so.
        let origin = self.record.resource.as_ref().and_then(|held| held.origin);
        if let Some(origin) = origin.filter(|_| !self.kind.comes_with_parent()) {
            add_tag_if_room(&mut tags, ORIGIN_TAG, json!(origin));
        }
        if !used_by.is_empty() {
            add_tag_if_room(&mut tags, USED_BY_TAG, used_by.into());
        }
        (tags, unwanted)
    }

    /// Takes in what the resource's earlier holders have left for this one.
    fn take_history(&mut self, seen: &Observation, was_found: bool, is_move: bool) {
        let (tags, owner) = (&seen.values[TAGS], self.owner());
        let (former, marked, users) = match &self.policy.release {
            Some(release) => (Some(&*release.owner), release.origin, release.kept_users.clone()),
            None => {
                let users = tags[USED_BY_TAG].as_str().unwrap_or_default().split_whitespace();
                let users = users.map(|name| (name.to_owned(), KeptUser::default())).collect();
                (tags[OWNER_TAG].as_str(), Origin::deserialize(&tags[ORIGIN_TAG]).ok(), users)
            }
        };
        let is_own = former == Some(&owner);
        // Without tags, only what a cluster takes over from its forerunner is no adoption.
        let is_adoption = was_found
            && !is_own
            && !is_move
            && (self.kind.tagged || self.policy.reaches(AdoptionLimit::IfExists));
        if let Some(held) = &mut self.record.resource {
            held.origin = if is_adoption { Some(Origin::Adopted) } else { marked.or(held.origin) };
            held.inherited |= was_found && is_own && self.kind.tagged;
        }
        for (name, user) in users {
            self.record.kept_users.entry(name).or_insert(user);
        }
        // Only on the same manifest's resource does a tag tell whether the text has been used.
        if was_found && !(is_own && self.kind.tagged) {
            self.spend_approval();
        }
        if is_move {
            self.inherit_record(seen);
        }
    }

    pub fn take_hold(&mut self, seen: &Observation, tenure: Tenure) {
        let is_move = self.is_moving_in(seen);
        if !self.is_recorded(seen) {
            self.is_new_hold = self.record.intent.is_none();
            if tenure == Tenure::Claiming {
                self.record.intent = None;
            }
            self.record.hold(seen.identity.clone(), self.now);
            self.take_history(seen, self.is_new_hold || tenure == Tenure::Claiming, is_move);
        } else if self.record.superseded.is_some()
            || matches!(self.record.tenure(), Some(Tenure::Hint | Tenure::Lost))
        {
            self.forget_other_holders_time();
            let is_created = self.record.resource.as_ref().is_some_and(|held| held.created);
            self.take_history(seen, !is_created, is_move);
        }
        if tenure == Tenure::Held {
            self.record.superseded = None;
        }
        self.pin();
        if self.record.intent.as_ref().is_some_and(|intent| !self.is_within_grace(intent.at)) {
            self.record.intent = None;
        }
        if let Some(held) = &mut self.record.resource {
            held.incarnation = seen.incarnation(self.kind).or(held.incarnation.take());
            (held.tenure, held.restored) = (tenure, false);
            if !self.object.is_deleting {
                held.external = self.policy.external.as_ref().map(|external| external.text.clone());
            }
        }
    }

    pub fn pin(&mut self) {
        self.record.location = Some(self.location.clone());
        self.record.config = self.policy.config().0.key.stored_name();
    }

    /// The create did not happen, so nothing is pinned by it.
    pub fn close_intent(&mut self) {
        self.record.intent = None;
        if self.record.resource.is_none() && self.record.superseded.is_none() {
            (self.record.location, self.record.config) = (None, String::new());
        }
    }

    /// Whoever had the resource meanwhile may have sent other secrets.
    fn forget_other_holders_time(&mut self) {
        for mark in self.record.applied.values_mut().filter(|mark| self.digester.can_compare(mark))
        {
            *mark = FORGOTTEN.into();
        }
        self.record.operation = None;
    }
}
