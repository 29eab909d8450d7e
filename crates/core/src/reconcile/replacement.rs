//! Carries out a replacement: the old resource is marked and put aside, and goes once nothing needs it.

use super::{Backend, Environment, Reconcile};
use crate::{
    Blocked, Outcome, Progress, Reason, Result, Retry,
    deletion::Cause,
    lifecycle::{Goal, Readiness, Seen, Wanted},
};
use ferrule_api::envelope::Spec;
use std::mem::{replace, take};

impl<E: Environment> Reconcile<'_, E> {
    pub(super) async fn replace(
        &mut self,
        backend: &E::Backend,
        spec: &Spec,
        seen: &mut Seen,
        is_new_first: bool,
    ) -> Outcome {
        let resource = seen.resource().expect("only a resource is replaced").clone();
        let name = resource.external_name(self.state.kind);
        if !is_new_first {
            return match self.remove(backend, spec, None, seen).await?.0 {
                Progress::Step(_, message) => Ok(Progress::Step(Reason::Replacing, message)),
                Progress::Done => Err(Retry::Stalled.because(
                    Reason::ChangeRefused,
                    format!("{name} cannot be replaced, since AWS does not delete it"),
                )),
            };
        }
        let marking = self.state.plan_marking(&resource);
        if !marking.steps.is_empty()
            && let Err(blocked) = self.send(backend, &resource, &marking.steps).await
        {
            // Some types take no change of their tags. The record tells the two apart until the old one is deleted.
            if blocked.reason != Reason::ChangeRefused {
                return Err(blocked);
            }
            if self.state.cause_to_keep_replaced()?.is_some() {
                self.state.permit_keeping_unmarked(&blocked.message)?;
            }
        }
        self.state.begin_replacement(&resource);
        self.journal().await?;
        Ok(Progress::Step(
            Reason::Replacing,
            format!("{name} stays until its replacement is ready"),
        ))
    }

    /// Takes the replaced resource back, if the edit was reverted before a new one came of it.
    pub(super) async fn revert_replacement(
        &mut self,
        backend: &E::Backend,
        goal: &Goal<'_>,
    ) -> Outcome {
        let old = self.state.revertible().and_then(|old| old.resource.clone());
        let Some(held) = old.filter(|_| goal.inputs.resolution.is_complete()) else {
            return Ok(Progress::Done);
        };
        let seen = backend.observe(&held.identity, &mut Default::default()).await;
        let seen = seen.map_err(|error| self.state.aws_failure(error))?;
        Ok(
            match seen.filter(|old| {
                self.state.revert_replacement(goal.spec, &goal.inputs.resolution.desired, old)
            }) {
                Some(old) => Progress::Step(
                    Reason::Replacing,
                    format!(
                        "took {} back, since the spec fits it again",
                        old.external_name(self.state.kind)
                    ),
                ),
                None => Progress::Done,
            },
        )
    }

    /// Deletes or releases the replaced resource, as deleting its object would. It never ends as done.
    pub(super) async fn remove_replaced(&mut self, own: &E::Backend, spec: &Spec) -> Outcome {
        let state = &mut self.state;
        let old = state.record.replaced.as_mut().expect("there is one");
        let (name, place) = (
            old.ids.last().cloned().unwrap_or_default(),
            old.record.location.clone().unwrap_or_default(),
        );
        // Those that have come since may use either.
        old.record.kept_users.extend(state.record.kept_users.clone());
        if place.account != own.location().account {
            let message = format!(
                "the replaced {name} is in account {}, and the credentials are for another",
                place.account
            );
            return Err(Retry::Stalled.because(Reason::ChangeRefused, message));
        }
        let backend = self
            .env
            .connect_beside(own, state.object.registered, &state.object.key, &place.region)
            .await;
        let aside = (
            state.status.clone(),
            replace(&mut state.readiness, Readiness::AsBefore),
            replace(&mut state.location, place),
        );
        let policy =
            (state.policy.reach.take(), state.policy.moved_from.take(), take(&mut state.notes));
        state.turn_to_replaced();
        let removed = self.remove_current(&backend, spec).await;
        let state = &mut self.state;
        state.turn_back();
        (
            (state.status, state.readiness, state.location),
            (state.policy.reach, state.policy.moved_from, state.notes),
        ) = (aside, policy);
        let about = |message| format!("the replaced {name}: {message}");
        let removed = removed.map_err(|blocked| Blocked {
            reason: if blocked.retry == Retry::Busy && blocked.reason != Reason::InUse {
                Reason::Replacing
            } else {
                blocked.reason
            },
            message: about(blocked.message),
            ..blocked
        });
        let message = match removed? {
            (Progress::Step(_, message), _) => {
                return Ok(Progress::Step(Reason::Replacing, about(message)));
            }
            (Progress::Done, None) => format!("the replaced {name} is gone"),
            (Progress::Done, Some(cause)) => {
                let message = format!(
                    "the replaced {name} stays in AWS, since {cause}. `ferrule orphans` lists it"
                );
                self.env.announce_kept(&cause, message.clone()).await;
                message
            }
        };
        self.state.record.replaced = None;
        Ok(Progress::Step(Reason::Replacing, message))
    }

    async fn remove_current(
        &mut self,
        backend: &E::Backend,
        spec: &Spec,
    ) -> Result<(Progress, Option<Cause>)> {
        self.follow_removal(backend).await?;
        self.forget_vanished_users(backend).await?;
        let mut kept = self.state.cause_to_keep_replaced()?;
        if self.state.object.is_deleting && kept.is_none() && self.env.goes_with_crd().await? {
            kept = Some(Cause::CrdDeleted);
        }
        let mut seen = Seen::new(self.locate(backend, spec, &Wanted::default()).await?);
        if kept.is_some() && seen.resource().is_some() {
            self.state.hand_on_replaced()?;
        }
        let removed = self.remove(backend, spec, kept, &mut seen).await?;
        if removed.1.is_some() && !self.state.kind.tagged {
            self.remember_owner().await?;
        }
        Ok(removed)
    }
}
