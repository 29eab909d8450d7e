//! Takes hold of a resource: in the record, and in its tags.

use super::{
    Pass,
    halt::{Flow, Retry, reason},
};
use crate::{
    aws::{Observation, Session},
    ownership::{self, HOLDER_TAG, ORIGIN_TAG, OWNER_TAG, USED_BY_TAG},
    plan::{self, Applied, Desired, FORGOTTEN, MAX_TAGS, Plan},
    record::{KeptUser, Origin, Tenure},
};
use ferrule_api::{descriptor::TAGS, provider_config::AdoptionLimit};
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// For a tag that the record can stand in for, and that must not have AWS refuse the call.
pub(super) fn add_tag_if_room(tags: &mut Value, key: &str, value: Value) {
    let keys = tags.as_object().into_iter().flatten().map(|(key, _)| key);
    if !tags[key].is_null() || keys.filter(|key| !key.starts_with("aws:")).count() < MAX_TAGS {
        tags[key] = value;
    }
}

impl Pass<'_> {
    pub(super) fn ownership_tags(&self) -> BTreeMap<&'static str, String> {
        [(OWNER_TAG, self.owner()), (HOLDER_TAG, self.holder.tag())].into()
    }

    /// Writes nothing but the tags. They have no compare-and-swap, so the next pass reads them again
    /// before anything relies on them.
    pub(super) async fn adopt_found(&mut self, session: &Session, seen: &Observation) -> Flow {
        let world = &self.context.world;
        let turn = world.reserve(&self.name_claim(session, &seen.identity));
        if turn.is_none() || self.obstructing_rival(session, seen).is_some() {
            return Err(
                Retry::Busy.because(reason::ADOPTING, "another object is claiming the resource")
            );
        }
        self.confirm_untagged(session).await?;
        self.take_hold(
            session,
            seen,
            if self.kind.tagged { Tenure::Claiming } else { Tenure::Held },
        );
        self.journal().await?;
        self.forget_owner().await?;
        self.write_ownership_tags(session, seen).await?;
        Err(Retry::Now
            .because(reason::ADOPTING, format!("took over {}", seen.external_name(self.kind))))
    }

    /// Succeeds when they are right already.
    pub(super) async fn write_ownership_tags(
        &mut self,
        session: &Session,
        seen: &Observation,
    ) -> Flow {
        let plan = self.plan_own_tags(seen, true);
        if plan.steps.is_empty() { Ok(()) } else { self.apply(session, seen, &plan.steps).await }
    }

    /// Brings Ferrule's own tags in line with the record, and leaves all others.
    pub(super) fn plan_own_tags(&self, seen: &Observation, is_holding: bool) -> Plan<'static> {
        let mut tags = seen.values[TAGS].clone();
        if !self.kind.tagged || seen.hides_tags {
            return Plan::default();
        }
        if is_holding {
            let is_presumed = self.holder.is_unknown() && !tags[HOLDER_TAG].is_null();
            let own = self.ownership_tags().into_iter();
            own.filter(|(key, _)| *key != HOLDER_TAG || !is_presumed)
                .for_each(|(key, value)| tags[key] = value.into());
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
        if let Some(origin) = self.record.resource.as_ref().and_then(|held| held.origin) {
            add_tag_if_room(&mut tags, ORIGIN_TAG, json!(origin));
        }
        if !used_by.is_empty() {
            add_tag_if_room(&mut tags, USED_BY_TAG, used_by.into());
        }
        if tags == seen.values[TAGS] {
            return Plan::default();
        }
        let desired = Desired { values: json!({TAGS: tags}), ..Desired::default() };
        plan::plan(self.kind, &desired, Some(&seen.values), &unwanted, &self.digester)
    }

    /// Takes in what the resource's earlier holders have left for this one.
    fn take_history(&mut self, seen: &Observation, was_found: bool) {
        let (tags, owner) = (&seen.values[TAGS], self.owner());
        let (former, marked, users) = match &self.terms.release {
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
            && (self.kind.tagged || self.terms.reaches(AdoptionLimit::IfExists));
        if let Some(held) = &mut self.record.resource {
            held.origin = if is_adoption { Some(Origin::Adopted) } else { marked.or(held.origin) };
            held.inherited |= was_found && is_own && self.kind.tagged;
        }
        for (name, user) in users {
            self.record.kept_users.entry(name).or_insert(user);
        }
    }

    pub(super) fn take_hold(&mut self, session: &Session, seen: &Observation, tenure: Tenure) {
        if !self.is_recorded(seen) {
            self.is_new_hold = self.record.intent.is_none();
            if tenure == Tenure::Claiming {
                self.record.intent = None;
            }
            self.record.hold(seen.identity.clone(), Timestamp::now());
            self.take_history(seen, self.is_new_hold || tenure == Tenure::Claiming);
        } else if self.record.superseded.is_some()
            || matches!(self.record.tenure(), Some(Tenure::Hint | Tenure::Lost))
        {
            self.forget_other_holders_time();
            let is_created = self.record.resource.as_ref().is_some_and(|held| held.created);
            self.take_history(seen, !is_created);
        }
        if tenure == Tenure::Held {
            self.record.superseded = None;
        }
        self.pin(session);
        if self.record.intent.as_ref().is_some_and(|intent| !self.is_within_grace(intent.at)) {
            self.record.intent = None;
        }
        if let Some(held) = &mut self.record.resource {
            held.incarnation = seen.incarnation(self.kind).or(held.incarnation.take());
            (held.tenure, held.restored) = (tenure, false);
            if !self.object.is_deleting {
                held.external = self.terms.external.as_ref().map(|external| external.text.clone());
            }
        }
    }

    pub(super) fn pin(&mut self, session: &Session) {
        self.record.location = Some(session.location.clone());
        self.record.config = self.terms.config().0.key.to_string();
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
