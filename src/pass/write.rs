//! Sends a plan's updates. Each is journalled first, so that none is lost or repeated without end.

use super::{
    Pass,
    events::Severity,
    halt::{Flow, Halt, Retry, reason, shorten},
    memo::{MAX_UPDATES, UPDATE_WINDOW},
};
use crate::{
    aws::{Observation, Session},
    plan::{self, Step, UNKNOWN, request::Known},
    record::{RunningOperation, SwapStage, Write},
};
use ferrule_api::{descriptor::ErrorClass, path};
use jiff::Timestamp;
use std::collections::BTreeMap;

/// How often AWS may accept the same write without effect before Ferrule stops sending it.
const MAX_ACCEPTED: u32 = 2;

/// Why a write did not get through.
pub(super) struct Unsent {
    pub halt: Halt,
    /// Where AWS has refused it for certain.
    pub class: Option<ErrorClass>,
}

impl From<Halt> for Unsent {
    fn from(halt: Halt) -> Self {
        Self { halt, class: None }
    }
}

impl Pass<'_> {
    /// Succeeds only when there is nothing to send and nothing to wait for.
    pub(super) async fn apply(
        &mut self,
        session: &Session,
        seen: &Observation,
        steps: &[Step<'_>],
    ) -> Flow {
        let keys: Vec<_> = steps.iter().map(|step| self.write_key(step)).collect();
        // A write for an earlier spec was never seen to land, so a read that agrees may be stale.
        let mut writes = std::mem::take(&mut self.record.writes);
        writes.retain(|key, write| {
            keys.contains(key)
                || write.generation != self.object.generation && self.is_within_grace(write.at)
        });
        self.record.writes = writes;
        if steps.is_empty() {
            let is_settled = self.record.writes.is_empty();
            return if is_settled {
                Ok(())
            } else {
                Err(self.wait_for_aws("waiting for AWS to show an earlier update"))
            };
        }

        self.confirm_untagged(session).await?;
        let (mut sent, mut refusal) = (Vec::new(), None);
        // The groups in which something did not get in, and whether only for lack of room.
        let mut blocked = BTreeMap::new();
        let mut queue = steps.iter().zip(keys);
        while let Some((step, key)) = queue.next() {
            let is_blocked = step.group.is_some_and(|group| blocked.contains_key(group));
            if step.swap.is_some() && (is_blocked || self.is_other_swap_open(step)) {
                // Its addition has no room then.
                queue.next();
                match self.unfinished_swap() {
                    Some(halt) if !halt.retry.needs_person() && sent.is_empty() => {
                        return Err(halt);
                    }
                    Some(halt) if halt.retry.needs_person() => drop(refusal.get_or_insert(halt)),
                    _ if !is_blocked => break,
                    _ => {}
                }
                blocked.extend(step.group.map(|group| (group, None)));
                continue;
            }
            if step.is_removal && is_blocked {
                continue;
            }
            match self.send_step(session, seen, step, key).await {
                Ok(()) => {
                    sent.push(format!("{} for {}", step.call.operation, step.paths.join(", ")))
                }
                // One change that AWS will not make holds up only the removals that it may replace.
                Err(Unsent { halt, class }) if halt.retry.needs_person() => {
                    refusal.get_or_insert(halt);
                    if step.swap.is_some() {
                        queue.next();
                    }
                    if let Some(group) =
                        step.group.filter(|_| !step.is_removal || step.swap.is_some())
                    {
                        let crowded = Some(step).filter(|_| class == Some(ErrorClass::Full));
                        let cause = blocked.entry(group).or_insert(crowded);
                        *cause = crowded.and(*cause);
                    }
                }
                Err(Unsent { halt, .. }) => return Err(halt),
            }
            // A resource with states needs a fresh look, and a fresh version token, after each call.
            if self.kind.state.is_some() && !sent.is_empty() {
                break;
            }
        }
        if sent.is_empty() {
            blocked.into_values().flatten().try_for_each(|step| self.learn_limit(step, steps))?;
        }
        if let Some(refusal) = refusal {
            if sent.is_empty() {
                return Err(refusal);
            }
            self.event(Severity::Warning, refusal.reason, &refusal.message).await;
        }
        self.go_on_after_filling(steps);
        Err(Retry::Now.because(self.activity(), format!("AWS accepted {}", sent.join("; "))))
    }

    pub(super) fn write_key(&self, step: &Step) -> String {
        self.digester.digest(&step.call.operation, &step.with_literals())
    }

    pub(super) async fn send_update(
        &mut self,
        session: &Session,
        seen: &Observation,
        step: &Step<'_>,
        key: String,
    ) -> Result<(), Unsent> {
        let (operation, generation) = (&step.call.operation, self.object.generation);
        let accepted = self.permit_repeat(step, &key)?;
        if self.memo.is_looping(generation, &step.paths) {
            let (fields, window) =
                (step.paths.join(", "), humantime::format_duration(UPDATE_WINDOW));
            let message = format!(
                "{fields} needed {MAX_UPDATES} updates within {window}: another writer changes it back, or its value depends on itself"
            );
            return Err(Retry::Stalled.because(reason::UPDATE_LOOP, message).into());
        }
        let before = (self.record.applied.clone(), self.record.writes.clone());
        for (at, mark) in &step.marks {
            let early = mark.as_deref().filter(|mark| plan::spelling::is_for_a_write(mark));
            self.record.applied.insert(at.clone(), early.unwrap_or(UNKNOWN).to_owned());
        }
        self.record.writes.retain(|_, write| write.generation == generation);
        self.record
            .writes
            .insert(key.clone(), Write { at: Timestamp::now(), accepted, generation });
        self.journal().await?;

        let known = Known { observed: &seen.values, ..Known::identity(&seen.identity) };
        let reply = match session.send(step.call, step.request.clone(), known).await {
            Ok(reply) => reply,
            Err(error) if error.class == ErrorClass::Unchanged => Default::default(),
            Err(error) => {
                if !error.in_doubt {
                    (self.record.applied, self.record.writes) = before;
                }
                let class = Some(error.class).filter(|_| !error.in_doubt);
                let mut halt = self.aws_halt(error);
                // AWS's words seldom say which item they are about.
                if step.update.is_some_and(|update| update.each.is_some() && update.batch == 1)
                    && !self.is_repeat
                {
                    halt.message += &format!(". It was for {}", step.paths.join(", "));
                }
                return Err(Unsent { halt, class });
            }
        };
        self.record.writes.insert(
            key.clone(),
            Write { at: Timestamp::now(), accepted: accepted + 1, generation },
        );
        self.memo.note_update(generation, &step.paths);
        match step.update.and_then(|update| path::text(&reply, update.operation_id.as_ref()?)) {
            Some(id) => {
                let (id, name, marks) = (id.to_owned(), operation.clone(), step.marks.clone());
                self.record.operation = Some(RunningOperation { id, name, write: key, marks });
            }
            None => {
                plan::mark(&mut self.record.applied, &step.marks);
                if !step.is_visible {
                    self.record.writes.remove(&key);
                }
            }
        }
        Ok(())
    }

    /// Returns how often AWS has accepted this write for this generation.
    fn permit_repeat(&self, step: &Step, key: &str) -> Flow<u32> {
        let Some(earlier) = self.record.writes.get(key) else {
            return Ok(0);
        };
        let operation = &step.call.operation;
        let is_harmless =
            earlier.accepted == 0 && step.update.is_none_or(|update| !update.accumulates);
        if self.is_within_grace(earlier.at) && !is_harmless {
            return Err(
                self.wait_for_aws(format!("waiting for AWS to show the result of {operation}"))
            );
        }
        match earlier.accepted {
            _ if earlier.generation != self.object.generation => Ok(0),
            MAX_ACCEPTED.. => Err(Retry::Stalled.because(
                reason::WITHOUT_EFFECT,
                format!(
                    "AWS accepted {operation} {MAX_ACCEPTED} times and still differs in {}; see status.pendingChanges. Any edit of the spec tries again",
                    step.paths.join(", ")
                ),
            )),
            accepted => Ok(accepted),
        }
    }

    /// Asks after the background operation. Returns its name while it runs.
    pub(super) async fn follow_operation(&mut self, session: &Session) -> Flow<Option<String>> {
        let (Some(running), Some(progress), Some(held)) =
            (self.record.operation.clone(), &self.kind.progress, &self.record.resource)
        else {
            return Ok(None);
        };
        let write = self.record.writes.get(&running.write).cloned().unwrap_or_default();
        let reply = match session
            .call(&progress.call, Known { handle: &running.id, ..Known::identity(&held.identity) })
            .await
        {
            Ok(reply) => reply,
            Err(error) if error.class != ErrorClass::Absent => return Err(self.aws_halt(error)),
            Err(_) if self.is_within_grace(write.at) => return Ok(Some(running.name)),
            Err(_) => {
                self.record.operation = None;
                return Ok(None);
            }
        };
        let text = |at: &str| path::text(&reply, at).unwrap_or("unknown");
        let is_among =
            |states: &[String]| states.iter().any(|state| state == text(&progress.state));
        if !is_among(&progress.done) && !is_among(&progress.failed) {
            return Ok(Some(running.name));
        }

        self.record.operation = None;
        self.record.writes.remove(&running.write);
        let is_current = write.generation == self.object.generation;
        if is_among(&progress.done) {
            plan::mark(&mut self.record.applied, &running.marks);
            self.record.writes.extend(
                is_current.then(|| (running.write, Write { at: Timestamp::now(), ..write })),
            );
            return Ok(None);
        }
        let cause = shorten(&self.redact(text(&progress.message)), 512);
        let message = format!(
            "{} failed: {}: {cause} (operation {})",
            running.name,
            text(&progress.code),
            running.id
        );
        if let Some(swap) = self.record.swap.as_mut().filter(|swap| swap.stage == SwapStage::Added)
        {
            (swap.stage, swap.refusal) = (SwapStage::Undoing, Some((running.write, message)));
            return Ok(None);
        }
        if is_current {
            return Err(Retry::Refused.because(reason::AWS_ERROR, message));
        }
        self.event(Severity::Warning, reason::AWS_ERROR, &message).await;
        Ok(None)
    }
}
