//! Plans with the kind's hooks, and fetches what those need to know.

use super::{
    Pass,
    halt::{Flow, Retry, reason},
};
use crate::{
    aws::{Observation, Session},
    plan::{self, Desired, Plan},
    record::Identity,
    resolve::Dependency,
    services::{self, Around, Obstacle},
};
use ferrule_api::descriptor::{BeforeCreate, Read};
use serde_json::{Value, json};

impl Pass<'_> {
    /// Fails while something stands in the way of the create.
    pub(super) async fn plan_create(
        &mut self,
        session: &Session,
        desired: &Desired,
        named: &Identity,
    ) -> Flow<Plan<'static>> {
        let mut surroundings = json!({});
        let is_wanted = |read: &Read| read.before_create != BeforeCreate::No;
        session
            .look_around(named, &mut surroundings, is_wanted)
            .await
            .map_err(|error| self.aws_halt(error))?;
        let (plan, obstacles) = self.plan_with_hooks(desired, &surroundings, false);
        match obstacles.into_iter().next() {
            Some(Obstacle::Wait(cause)) => {
                Err(Retry::Busy.because(reason::WAITING_FOR_REFERENCE, cause))
            }
            Some(Obstacle::Refusal(cause)) => {
                Err(Retry::Stalled.because(reason::INVALID_SPEC, cause))
            }
            None => Ok(plan),
        }
    }

    /// The obstacles hold back some steps, which the plan then lacks.
    pub(super) async fn plan_update(
        &mut self,
        session: &Session,
        desired: &Desired,
        seen: &Observation,
        may_update: bool,
    ) -> Flow<(Plan<'static>, Vec<Obstacle>)> {
        let plain = plan::plan(
            self.kind,
            desired,
            Some(&seen.values),
            &self.record.applied,
            &self.digester,
        );
        if !may_update || self.object.registered.hooks.is_none() {
            return Ok((plain, Vec::new()));
        }
        let is_due = |read: &Read| {
            plain.steps.iter().any(|step| Some(&step.call.operation) == read.before_update.as_ref())
        };
        let mut observed = seen.values.clone();
        session
            .look_around(&seen.identity, &mut observed, is_due)
            .await
            .map_err(|error| self.aws_halt(error))?;
        Ok(self.plan_with_hooks(desired, &observed, true))
    }

    fn plan_with_hooks(
        &self,
        desired: &Desired,
        observed: &Value,
        exists: bool,
    ) -> (Plan<'static>, Vec<Obstacle>) {
        let this = Dependency::Object(self.object.key.clone());
        let users = self.context.world.dependants(&this, usize::MAX, |_| true);
        let around = Around { exists, users: &users, targets: &self.targets() };
        services::plan(
            self.object.registered,
            desired,
            observed,
            &around,
            &self.record.applied,
            &self.digester,
        )
    }
}
