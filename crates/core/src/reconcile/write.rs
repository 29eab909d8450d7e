//! Sends a plan's updates, each after it is on record.

use super::{Accepted, Backend, Environment, Reconcile};
use crate::{
    AwsError, Blocked, Observation, Outcome, Progress, Result,
    lifecycle::Event,
    plan::{Step, request::Known},
};
use ferrule_api::descriptor::{ErrorClass, Update};
use std::collections::BTreeMap;

/// Why a write did not get through.
pub(super) struct Unsent {
    pub blocked: Blocked,
    /// Where AWS has refused it for certain.
    pub class: Option<ErrorClass>,
}

impl From<Blocked> for Unsent {
    fn from(blocked: Blocked) -> Self {
        Self { blocked, class: None }
    }
}

impl<E: Environment> Reconcile<'_, E> {
    /// Sends as many of the steps as can go now. There must be at least one.
    pub(super) async fn send(
        &mut self,
        backend: &E::Backend,
        resource: &Observation,
        steps: &[Step<'_>],
    ) -> Outcome {
        let keys: Vec<_> = steps.iter().map(|step| self.state.write_key(step)).collect();
        self.state.forget_shown_writes(&keys);
        self.confirm_untagged(backend).await?;
        let (mut sent, mut refusal) = (Vec::new(), None);
        // The groups in which something did not get in, with the step if it only lacked room.
        let mut held_up = BTreeMap::new();
        let mut queue = steps.iter().zip(keys);
        while let Some((step, key)) = queue.next() {
            let is_held_up = step.group.is_some_and(|group| held_up.contains_key(group));
            if step.swap.is_some() && (is_held_up || self.state.is_other_swap_open(step)) {
                // Its addition has no room then.
                queue.next();
                match self.state.unfinished_swap() {
                    Some(blocked) if blocked.retry.needs_person() => {
                        _ = refusal.get_or_insert(blocked)
                    }
                    Some(blocked) if sent.is_empty() => return Err(blocked),
                    _ if !is_held_up => break,
                    _ => {}
                }
                held_up.extend(step.group.map(|group| (group, None)));
                continue;
            }
            if step.is_removal && is_held_up {
                continue;
            }
            match self.send_step(backend, resource, step, key).await {
                Ok(()) => {
                    sent.push(format!("{} for {}", step.call.operation, step.paths.join(", ")))
                }
                Err(Unsent { class: Some(class), .. })
                    if step.has_entries
                        && ![ErrorClass::Busy, ErrorClass::Throttled, ErrorClass::Transient]
                            .contains(&class) =>
                {
                    self.state.memory.backoff.is_unbatched = true;
                    let message = format!(
                        "AWS refused {} for several items, which now go one by one",
                        step.call.operation
                    );
                    return Ok(Progress::Step(self.state.activity(), message));
                }
                // One change that AWS will not make holds up only the removals that it may replace.
                Err(Unsent { blocked, class }) if blocked.retry.needs_person() => {
                    refusal.get_or_insert(blocked);
                    if step.swap.is_some() {
                        queue.next();
                    }
                    if let Some(group) =
                        step.group.filter(|_| !step.is_removal || step.swap.is_some())
                    {
                        let crowded = Some(step).filter(|_| class == Some(ErrorClass::Full));
                        let cause = held_up.entry(group).or_insert(crowded);
                        *cause = crowded.and(*cause);
                    }
                }
                Err(Unsent { blocked, .. }) => return Err(blocked),
            }
            // A resource with states needs a fresh look, and a fresh version token, after each call.
            let is_running = self.state.record.operation.is_some();
            if (self.state.kind.state.is_some() || is_running) && !sent.is_empty() {
                break;
            }
        }
        if sent.is_empty() {
            let mut crowded = held_up.into_values().flatten();
            if let Some(list) = crowded.find_map(|step| self.state.learn_limit(step, steps)) {
                let message = format!("{list} has no room for the new items beside the old");
                return Ok(Progress::Step(self.state.activity(), message));
            }
        }
        match refusal {
            Some(refusal) if sent.is_empty() => return Err(refusal),
            Some(refusal) => {
                self.env.announce(Event::warning(refusal.reason, refusal.message)).await
            }
            None => {}
        }
        self.go_on_after_filling(steps);
        Ok(Progress::Step(self.state.activity(), format!("AWS accepted {}", sent.join("; "))))
    }

    pub(super) async fn send_update(
        &mut self,
        backend: &E::Backend,
        resource: &Observation,
        step: &Step<'_>,
        key: String,
    ) -> Result<(), Unsent> {
        let before = (self.state.record.applied.clone(), self.state.record.writes.clone());
        self.tick();
        let times = self.state.begin_write(step, &key)?;
        self.journal().await?;
        let accepted = match self.execute(backend, resource, step).await {
            Ok(accepted) => accepted,
            // Of a batch, that may be true for only one entry.
            Err(error) if error.class == ErrorClass::Unchanged && !step.has_entries => {
                Accepted::default()
            }
            Err(error) => {
                if !error.in_doubt {
                    (self.state.record.applied, self.state.record.writes) = before;
                }
                let class = Some(error.class).filter(|_| !error.in_doubt);
                let mut blocked = self.state.aws_failure(error);
                // AWS's words seldom say which item they are about.
                let is_for_one = |update: &Update| {
                    update.each.is_some() && (update.batch == 1 || update.has_entries())
                };
                if step.update.is_some_and(is_for_one) && !step.has_entries {
                    blocked.message += &format!(". It was for {}", step.paths.join(", "));
                }
                return Err(Unsent { blocked, class });
            }
        };
        self.state.end_write(step, key, times + 1, accepted.operation);
        Ok(())
    }

    pub(super) async fn execute(
        &mut self,
        backend: &E::Backend,
        resource: &Observation,
        step: &Step<'_>,
    ) -> Result<Accepted, AwsError> {
        let known = Known { observed: &resource.values, ..Known::identity(&resource.identity) };
        let sent = backend.execute(step, known).await;
        self.tick();
        sent
    }
}
