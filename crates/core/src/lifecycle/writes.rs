//! Keeps the record of updates, so that none is lost or repeated without end.

use super::{
    Decision, State,
    memory::{MAX_UPDATES, UPDATE_WINDOW},
};
use crate::{
    AwsError, Blocked, Reason, Result, Retry,
    plan::{self, Plan, Step, UNKNOWN},
    record::{RunningOperation, Swap, SwapStage, Write},
    shorten,
};
use ferrule_api::{
    descriptor::{Edit, ErrorClass},
    path::FieldPath,
};

/// How often AWS may accept the same write without effect before Ferrule stops sending it.
const MAX_ACCEPTED: u32 = 2;

impl State<'_> {
    /// Forgets the writes that AWS has shown, which are those not among `open`. One for an earlier spec was
    /// never seen to land, so a read that agrees may be stale.
    pub fn forget_shown_writes(&mut self, open: &[String]) {
        let mut writes = std::mem::take(&mut self.record.writes);
        writes.retain(|key, write| {
            open.contains(key)
                || write.generation != self.object.generation && self.is_within_grace(write.at)
        });
        self.record.writes = writes;
    }

    /// For when there is nothing to send.
    pub(super) fn wait_for_earlier_writes(&mut self) -> Result {
        self.forget_shown_writes(&[]);
        match self.record.writes.is_empty() || self.looks_ahead() {
            true => Ok(()),
            false => Err(self.wait_for_aws("waiting for AWS to show an earlier update")),
        }
    }

    /// Puts a write on record as in doubt. Returns how often AWS has accepted it before.
    pub fn begin_write(&mut self, step: &Step, key: &str) -> Result<u32> {
        let (accepted, generation) = (self.permit_repeat(step, key)?, self.object.generation);
        if self.memory.is_looping(generation, &step.paths, self.now) {
            let (fields, window) =
                (step.paths.join(", "), humantime::format_duration(UPDATE_WINDOW));
            let message = format!(
                "{fields} needed {MAX_UPDATES} updates within {window}: another writer changes it back, or its value depends on itself"
            );
            return Err(Retry::Stalled.because(Reason::UpdateLoop, message));
        }
        for (at, mark) in &step.marks {
            let early = mark.as_deref().filter(|mark| plan::spelling::is_for_a_write(mark));
            self.record.applied.insert(at.clone(), early.unwrap_or(UNKNOWN).to_owned());
        }
        self.record.writes.retain(|_, write| write.generation == generation);
        self.record.writes.insert(key.into(), Write { at: self.now, accepted, generation });
        Ok(accepted)
    }

    /// AWS has now accepted it this often. `operation` is the id under which it goes on in the background.
    pub fn end_write(
        &mut self,
        step: &Step,
        key: String,
        accepted: u32,
        operation: Option<String>,
    ) {
        let generation = self.object.generation;
        self.record.writes.insert(key.clone(), Write { at: self.now, accepted, generation });
        self.memory.note_update(generation, &step.paths, self.now);
        if let Some(id) = operation {
            let (name, marks) = (step.call.operation.clone(), step.marks.clone());
            self.record.operation = Some(RunningOperation { id, name, write: key, marks });
            return;
        }
        plan::mark(&mut self.record.applied, &step.marks);
        if !step.is_visible {
            self.record.writes.remove(&key);
        }
    }

    /// Takes in the end of a background operation, with AWS's error if it has failed.
    pub fn end_operation(
        &mut self,
        running: RunningOperation,
        failure: Option<AwsError>,
    ) -> Result {
        self.record.operation = None;
        let write = self.record.writes.remove(&running.write).unwrap_or_default();
        let is_current = write.generation == self.object.generation;
        let Some(error) = failure else {
            plan::mark(&mut self.record.applied, &running.marks);
            self.record
                .writes
                .extend(is_current.then_some((running.write, Write { at: self.now, ..write })));
            return Ok(());
        };
        let (code, cause) =
            (error.code.unwrap_or_default(), shorten(&self.redact(&error.message), 512));
        self.memory.forget_last_update();
        let grace = self.grace();
        let retry = match error.class {
            ErrorClass::Busy | ErrorClass::Throttled | ErrorClass::Transient => Retry::Failing,
            ErrorClass::Propagating if self.memory.backoff.may_be_propagating(grace, self.now) => {
                Retry::Failing
            }
            _ => Retry::Refused,
        };
        let message =
            format!("{} failed: {code}: {cause} (operation {})", running.name, running.id);
        match self.record.swap.as_mut().filter(|swap| swap.stage == SwapStage::Added) {
            Some(swap) => {
                (swap.stage, swap.refusal) = (SwapStage::Undoing, Some((running.write, message)))
            }
            None if is_current => return Err(retry.because(Reason::AwsError, message)),
            None => self.events.push(super::Event::warning(Reason::AwsError, message)),
        }
        Ok(())
    }

    /// Ends a swap that has come through or is no longer wanted, or decides to undo it.
    pub(super) fn settle_swap(&mut self, plan: &Plan) -> Option<Decision> {
        let swap = self.record.swap.as_ref()?;
        let is_edited = swap.generation != self.object.generation;
        let is_pending = plan.changes.iter().any(|change| change.path == swap.new);
        let is_tried = |step: &Step| {
            swap.refusal.as_ref().is_some_and(|(key, _)| *key == self.write_key(step))
        };
        let has_additions = plan.steps.iter().any(|step| step.group.is_some() && !step.is_removal);
        match swap.stage {
            SwapStage::Undoing => {}
            SwapStage::Begun if is_edited && !is_pending && has_additions => {}
            SwapStage::Undone if !is_edited && plan.steps.iter().any(is_tried) => return None,
            SwapStage::Begun | SwapStage::Added if is_pending => return None,
            _ => {
                self.record.swap = None;
                return None;
            }
        }
        let is_back = plan
            .changes
            .iter()
            .any(|change| change.path == swap.old && change.edit == Edit::Remove);
        Some(Decision::UndoSwap { is_back })
    }

    /// Notes a list's limit, if AWS had no room for an addition and there is something to remove.
    /// Returns the list if that is news, and so calls for a plan with swaps.
    pub fn learn_limit<'s>(&mut self, refused: &'s Step, steps: &[Step]) -> Option<&'s FieldPath> {
        let list = refused.update?.each.as_ref()?;
        let makes_room = |step: &Step| {
            step.is_removal && step.update.is_some_and(|update| update.each.as_ref() == Some(list))
        };
        let is_news = steps.iter().any(makes_room)
            && self.record.limits.insert(list.to_string(), refused.held) != Some(refused.held);
        is_news.then_some(list)
    }

    pub fn write_key(&self, step: &Step) -> String {
        self.digester.digest(&step.call.operation, &step.with_literals())
    }

    /// Returns how often AWS has accepted this write for this generation.
    fn permit_repeat(&self, step: &Step, key: &str) -> Result<u32> {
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
                Reason::UpdateWithoutEffect,
                format!(
                    "AWS accepted {operation} {MAX_ACCEPTED} times and still differs in {}; see status.pendingChanges. Any edit of the spec tries again",
                    step.paths.join(", ")
                ),
            )),
            accepted => Ok(accepted),
        }
    }

    /// Whether this removal must wait, or has been tried in vain.
    pub fn is_other_swap_open(&self, step: &Step) -> bool {
        let is_other =
            |swap: &Swap| swap.stage == SwapStage::Undone || !step.paths.contains(&swap.old);
        self.record.swap.as_ref().is_some_and(is_other)
    }

    pub fn unfinished_swap(&self) -> Option<Blocked> {
        self.record.swap.as_ref().map(|swap| match swap.stage {
            SwapStage::Undone => undone(swap),
            _ => self.wait_for_aws(format!("waiting for AWS to show {}", swap.new)),
        })
    }
}

fn undone(swap: &Swap) -> Blocked {
    let answer = swap.refusal.as_ref().map_or("", |(_, answer)| answer);
    let message = format!("{answer}. {} was put back. Any edit of the spec tries again", swap.old);
    Retry::Refused.because(Reason::AwsError, message)
}
