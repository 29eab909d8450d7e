//! How long an object waits between reconciles.

use crate::{Blocked, Outcome, Priority, Progress, Retry, record::is_recent};
use jiff::Timestamp;
use std::time::Duration;

const MAX_BUSY: Duration = Duration::from_secs(30);
const MAX_FAILING: Duration = Duration::from_mins(5);
const MAX_STALLED: Duration = Duration::from_mins(10);

/// After this many reconciles in a row without a wait, they are slowed down.
const MAX_IMMEDIATE: i32 = 25;

/// The operator's first waits.
#[derive(Clone, Copy)]
pub struct Delays {
    pub poll: Duration,
    pub retry: Duration,
    pub stalled_retry: Duration,
}

#[derive(Default, PartialEq)]
pub struct Backoff {
    /// A hash of everything that the last reconcile took from Kubernetes, or zero.
    inputs: u64,
    /// A hash of what AWS reported for the objects that it refers to.
    targets: u64,
    /// AWS has refused a batch, so its items go one by one.
    pub is_unbatched: bool,
    /// The inputs have changed since the resource was last in sync.
    pub has_new_inputs: bool,
    /// How many differences the last plan had.
    remaining: usize,
    immediate: i32,
    busy: i32,
    failing: i32,
    stalled: i32,
    refusal: Option<Box<(Timestamp, Blocked)>>,
    propagating_since: Option<Timestamp>,
}

impl Backoff {
    /// New inputs deserve a try at once.
    pub fn take_inputs(&mut self, inputs: u64) {
        if inputs != self.inputs {
            *self = Self { has_new_inputs: self.inputs != 0, inputs, ..Self::default() };
        }
    }

    /// Its inputs, if that is all that it knows.
    pub fn only_inputs(&self) -> Option<u64> {
        (*self == Self { inputs: self.inputs, ..Self::default() }).then_some(self.inputs)
    }

    /// AWS may accept the same call once something that it names has changed.
    pub fn take_targets(&mut self, targets: u64) {
        if std::mem::replace(&mut self.targets, targets) != self.targets {
            self.refusal = None;
        }
    }

    /// Fewer differences are progress, even if every reply on the way was lost.
    pub fn take_remaining(&mut self, differences: usize) {
        if differences < std::mem::replace(&mut self.remaining, differences) {
            (self.busy, self.failing) = (0, 0);
        }
    }

    /// AWS's answer to these inputs, while it is too early to ask again.
    pub fn standing_refusal(&self, now: Timestamp) -> Option<&Blocked> {
        self.refusal.as_deref().filter(|(until, _)| now < *until).map(|(_, blocked)| blocked)
    }

    /// Whether something that a call names may still be on its way through AWS.
    pub fn may_be_propagating(&mut self, patience: Duration, now: Timestamp) -> bool {
        is_recent(*self.propagating_since.get_or_insert(now), patience, now)
    }

    /// How long to wait after a reconcile that ended so. `random` spreads the waits of many objects.
    pub fn wait_after(
        &mut self,
        outcome: &Outcome,
        delays: Delays,
        now: Timestamp,
        random: u8,
    ) -> Duration {
        let blocked = match outcome {
            Ok(Progress::Done) => {
                *self = Self { inputs: self.inputs, ..Self::default() };
                return jittered(delays.poll, random);
            }
            Ok(Progress::Step(..)) => return self.at_once(delays),
            Err(blocked) => blocked,
        };
        match blocked.retry {
            Retry::Outdated => self.at_once(delays),
            Retry::Busy => grow(&mut self.busy, delays.retry, 1.5, MAX_BUSY),
            Retry::Failing => {
                jittered(grow(&mut self.failing, delays.retry, 2.0, MAX_FAILING), random)
            }
            Retry::Watched => jittered(delays.poll, random),
            Retry::Stalled => {
                grow(&mut self.stalled, delays.stalled_retry, 4.0, MAX_STALLED).min(delays.poll)
            }
            Retry::Refused => {
                let until = match self.refusal.as_deref() {
                    Some(&(until, _)) if now < until => until,
                    _ => now + grow(&mut self.stalled, delays.stalled_retry, 4.0, MAX_STALLED),
                };
                self.refusal = Some(Box::new((until, blocked.clone())));
                until.duration_since(now).unsigned_abs()
            }
        }
    }

    fn at_once(&mut self, delays: Delays) -> Duration {
        if self.immediate >= MAX_IMMEDIATE {
            return grow(&mut self.busy, delays.retry, 1.5, MAX_BUSY);
        }
        (self.immediate, self.busy, self.failing) = (self.immediate + 1, 0, 0);
        Duration::ZERO
    }
}

fn grow(count: &mut i32, first: Duration, factor: f64, limit: Duration) -> Duration {
    let seconds = first.as_secs_f64() * factor.powi(*count);
    *count = count.saturating_add(1);
    Duration::from_secs_f64(seconds.min(limit.max(first).as_secs_f64()))
}

/// An object keeps its urgency through its steps and its first few retries.
pub fn priority_after(
    outcome: &Outcome,
    wait: Duration,
    delays: Delays,
    current: Priority,
) -> Priority {
    let is_late = wait > delays.retry * 16;
    match outcome.as_ref().map_err(|blocked| blocked.retry) {
        Ok(Progress::Done) | Err(Retry::Watched | Retry::Stalled | Retry::Refused) => {
            Priority::Routine
        }
        Err(Retry::Failing) if is_late => Priority::Routine,
        Err(Retry::Failing) => current,
        _ if is_late => Priority::Work,
        _ if current == Priority::Event => current,
        _ => current.min(Priority::Work),
    }
}

/// Up to a tenth less, so that objects applied together drift apart.
pub fn jittered(wait: Duration, random: u8) -> Duration {
    wait.mul_f64(1.0 - f64::from(random) / 2550.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Reason;

    const NOW: Timestamp = Timestamp::UNIX_EPOCH;
    const DELAYS: Delays = Delays {
        poll: Duration::from_mins(10),
        retry: Duration::from_millis(250),
        stalled_retry: Duration::from_secs(30),
    };

    #[test]
    fn refusals_back_off_to_ten_minutes_until_the_inputs_change() {
        let (mut backoff, refusal) =
            (Backoff::default(), Err(Retry::Refused.because(Reason::AwsError, "no")));
        let waits = [(); 5].map(|()| {
            backoff.refusal = None;
            backoff.wait_after(&refusal, DELAYS, NOW, 0).as_secs()
        });
        assert_eq!(waits, [30, 120, 480, 600, 600]);

        backoff.take_inputs(0);
        assert!(backoff.standing_refusal(NOW).is_some());
        backoff.take_inputs(1);
        assert!(backoff.standing_refusal(NOW).is_none());
    }

    #[test]
    fn endless_progress_is_slowed_down() {
        let (mut backoff, step) =
            (Backoff::default(), Ok(Progress::Step(Reason::Updating, String::new())));
        let waits = [(); 2000].map(|()| backoff.wait_after(&step, DELAYS, NOW, 0));
        assert_eq!((waits[0], waits[1999]), (Duration::ZERO, MAX_BUSY));
    }
}
