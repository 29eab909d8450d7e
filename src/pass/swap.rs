//! Replaces an item where AWS has no room for both: one at a time, and with a way back.
//!
//! The call that puts the old item back is on record before that item goes.

use super::{
    Pass,
    halt::{Flow, Halt, Retry, reason},
    write::Unsent,
};
use crate::{
    aws::{Observation, Session},
    plan::{Plan, Step, request::Known},
    record::{Swap, SwapStage, is_recent},
};
use ferrule_api::{
    descriptor::{Edit, ErrorClass, Update},
    path,
};
use jiff::Timestamp;
use std::time::Duration;

/// For how long the old item may be missing while AWS has yet to notice the room, or what the new one names.
const PATIENCE: Duration = Duration::from_secs(10);

impl Pass<'_> {
    /// Sends one step, and keeps the record of the swap that it is part of.
    pub(super) async fn send_step(
        &mut self,
        session: &Session,
        seen: &Observation,
        step: &Step<'_>,
        key: String,
    ) -> Result<(), Unsent> {
        if let Some(planned) = step.swap.as_ref().filter(|_| self.record.swap.is_none()) {
            self.record.swap = Some(Swap {
                old: step.paths.join(", "),
                new: planned.new.clone(),
                operation: planned.undo.call.operation.clone(),
                request: planned.undo.request.clone(),
                at: Timestamp::now(),
                generation: self.object.generation,
                ..Swap::default()
            });
            let sent = self.send_update(session, seen, step, key).await;
            let is_refused =
                |unsent: &Unsent| unsent.class.is_some() || unsent.halt.retry.needs_person();
            self.record.swap.take_if(|_| sent.as_ref().is_err_and(is_refused));
            return sent;
        }
        let Some(swap) = self.record.swap.clone().filter(|swap| step.paths.contains(&swap.new))
        else {
            return self.send_update(session, seen, step, key).await;
        };
        if swap.stage == SwapStage::Undone {
            return Err(undone(&swap).into());
        }
        let Err(unsent) = self.send_update(session, seen, step, key.clone()).await else {
            self.record.swap = Some(Swap { stage: SwapStage::Added, ..swap });
            return Ok(());
        };
        let is_early = is_recent(swap.at, self.grace().min(PATIENCE), Timestamp::now());
        match unsent.class {
            Some(ErrorClass::Full | ErrorClass::Propagating) if is_early => {
                return Err(self.wait_for_aws(unsent.halt.message).into());
            }
            Some(ErrorClass::Busy | ErrorClass::Throttled) => return Err(unsent),
            None if !unsent.halt.retry.needs_person() => return Err(unsent),
            _ => {}
        }
        let refusal = Some((key, unsent.halt.message));
        self.record.swap = Some(Swap { stage: SwapStage::Undoing, refusal, ..swap });
        self.put_back(session, seen).await?;
        Err(self.unfinished_swap().expect("it is on record").into())
    }

    /// Whether this removal must wait, or has been tried in vain.
    pub(super) fn is_other_swap_open(&self, step: &Step) -> bool {
        let is_other =
            |swap: &Swap| swap.stage == SwapStage::Undone || !step.paths.contains(&swap.old);
        self.record.swap.as_ref().is_some_and(is_other)
    }

    pub(super) fn unfinished_swap(&self) -> Option<Halt> {
        self.record.swap.as_ref().map(|swap| match swap.stage {
            SwapStage::Undone => undone(swap),
            _ => self.wait_for_aws(format!("waiting for AWS to show {}", swap.new)),
        })
    }

    /// Ends a swap that has come through or is no longer wanted, and finishes undoing one.
    pub(super) async fn settle_swap(
        &mut self,
        session: &Session,
        seen: &Observation,
        plan: &Plan<'_>,
    ) -> Flow {
        let Some(swap) = self.record.swap.clone() else {
            return Ok(());
        };
        let is_edited = swap.generation != self.object.generation;
        let is_pending = plan.changes.iter().any(|change| change.path == swap.new);
        let is_tried = |step: &Step| {
            swap.refusal.as_ref().is_some_and(|(key, _)| *key == self.write_key(step))
        };
        let has_additions = plan.steps.iter().any(|step| step.group.is_some() && !step.is_removal);
        match swap.stage {
            SwapStage::Undoing => {}
            SwapStage::Begun if is_edited && !is_pending && has_additions => {}
            SwapStage::Undone if !is_edited && plan.steps.iter().any(is_tried) => return Ok(()),
            SwapStage::Begun | SwapStage::Added if is_pending => return Ok(()),
            _ => {
                self.record.swap = None;
                return Ok(());
            }
        }
        let is_back = plan
            .changes
            .iter()
            .any(|change| change.path == swap.old && change.edit == Edit::Remove);
        match self.put_back(session, seen).await {
            // AWS may refuse an item that it has, as after a reply that was lost.
            Err(_) if is_back && !self.is_within_grace(swap.at) => {
                self.record.swap = Some(Swap { stage: SwapStage::Undone, ..swap.clone() })
            }
            // An edit may be the way out.
            Err(halt) if halt.retry.needs_person() && is_edited => self.record.swap = None,
            outcome => outcome?,
        }
        Err(Retry::Now.because(self.activity(), format!("ended the swap of {}", swap.old)))
    }

    /// A resource that is let go must not be left with neither item.
    pub(super) async fn abandon_swap(&mut self, session: &Session, seen: &Observation) -> Flow {
        let is_open = |swap: &Swap| matches!(swap.stage, SwapStage::Begun | SwapStage::Undoing);
        if self.record.swap.as_ref().is_some_and(is_open)
            && let Err(halt) = self.put_back(session, seen).await
            && !halt.retry.needs_person()
        {
            return Err(halt);
        }
        self.record.swap = None;
        Ok(())
    }

    /// It does not ask whether the item is there, since a stale read would say that it is.
    async fn put_back(&mut self, session: &Session, seen: &Observation) -> Flow {
        let Some(swap) = self.record.swap.clone() else {
            return Ok(());
        };
        let adds = |update: &&Update| {
            update.call.operation == swap.operation
                && update.on.contains(&Edit::Add)
                && update.covers.iter().any(|at| path::is_within(&swap.new, at))
        };
        if let Some(update) = self.kind.updates.iter().find(adds) {
            self.record.swap = Some(Swap { stage: SwapStage::Undoing, ..swap.clone() });
            self.journal().await?;
            let known = Known { observed: &seen.values, ..Known::identity(&seen.identity) };
            let error = session.send(&update.call, swap.request.clone(), known).await.err();
            if let Some(error) = error.filter(|error| error.class != ErrorClass::Unchanged) {
                let halt = self.aws_halt(error);
                let message = format!("cannot put {} back: {}", swap.old, halt.message);
                return Err(Halt { message, ..halt });
            }
        }
        // The removal is no longer to show, and may be sent again after an edit.
        self.record.writes.clear();
        self.record.swap = Some(Swap { stage: SwapStage::Undone, ..swap });
        Ok(())
    }

    /// Plans again with swaps, if AWS had no room for an addition and there is something to remove.
    pub(super) fn learn_limit(&mut self, refused: &Step, steps: &[Step]) -> Flow {
        let Some(list) = refused.update.and_then(|update| update.each.as_ref()) else {
            return Ok(());
        };
        let makes_room = |step: &Step| {
            step.is_removal && step.update.is_some_and(|update| update.each.as_ref() == Some(list))
        };
        if !steps.iter().any(makes_room)
            || self.record.limits.insert(list.clone(), refused.held) == Some(refused.held)
        {
            return Ok(());
        }
        Err(Retry::Now.because(
            self.activity(),
            format!("{list} has no room for the new items beside the old"),
        ))
    }
}

fn undone(swap: &Swap) -> Halt {
    let answer = swap.refusal.as_ref().map_or("", |(_, answer)| answer);
    let message = format!("{answer}. {} was put back. Any edit of the spec tries again", swap.old);
    Retry::Refused.because(reason::AWS_ERROR, message)
}
