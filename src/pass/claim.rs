//! Takes hold of a resource: in the record, and in its tags.

use super::{
    Pass,
    halt::{Flow, Retry, reason},
};
use crate::{
    aws::{Observation, Session},
    ownership::{HOLDER_TAG, OWNER_TAG},
    plan::{self, Applied, Desired, UNKNOWN},
    record::Tenure,
};
use ferrule_api::descriptor::TAGS;
use jiff::Timestamp;
use serde_json::json;
use std::collections::BTreeMap;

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
        let tags = self.ownership_tags();
        if !self.kind.tagged || tags.iter().all(|(key, value)| seen.values[TAGS][key] == *value) {
            return Ok(());
        }
        let desired = Desired { values: json!({TAGS: tags}), ..Desired::default() };
        let plan =
            plan::plan(self.kind, &desired, Some(&seen.values), &Applied::new(), &self.digester);
        if plan.steps.is_empty() { Ok(()) } else { self.apply(session, seen, &plan.steps).await }
    }

    pub(super) fn take_hold(&mut self, session: &Session, seen: &Observation, tenure: Tenure) {
        if !self.is_recorded(seen) {
            self.is_new_hold = self.record.intent.is_none();
            if tenure == Tenure::Claiming {
                self.record.intent = None;
            }
            self.record.hold(seen.identity.clone(), Timestamp::now());
        } else if self.record.superseded.is_some()
            || matches!(self.record.tenure(), Some(Tenure::Hint | Tenure::Lost))
        {
            self.forget_other_holders_time();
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
            *mark = UNKNOWN.into();
        }
        self.record.operation = None;
    }
}
