//! How long an object waits between passes.

use super::halt::{Halt, Retry};
use crate::{priority::Priority, settings::Settings};
use std::time::{Duration, Instant};

const MAX_BUSY: Duration = Duration::from_secs(30);
const MAX_FAILING: Duration = Duration::from_mins(5);
const MAX_STALLED: Duration = Duration::from_mins(10);

/// After this many passes in a row without a wait, they are slowed down.
const MAX_IMMEDIATE: i32 = 25;

#[derive(Default)]
pub struct Backoff {
    /// A digest of everything that the last pass took from Kubernetes.
    inputs: String,
    /// A digest of what AWS reported for the objects that it refers to.
    targets: String,
    /// The inputs have changed since the resource was last in sync.
    pub has_new_inputs: bool,
    /// How many differences the last plan had.
    remaining: usize,
    immediate: i32,
    busy: i32,
    failing: i32,
    stalled: i32,
    refusal: Option<(Instant, Halt)>,
    propagating_since: Option<Instant>,
}

impl Backoff {
    /// New inputs deserve a try at once.
    pub fn take_inputs(&mut self, inputs: String) {
        if inputs != self.inputs {
            *self = Self { has_new_inputs: !self.inputs.is_empty(), inputs, ..Self::default() };
        }
    }

    /// AWS may accept the same call once something that it names has changed.
    pub fn take_targets(&mut self, targets: String) {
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
    pub fn standing_refusal(&self) -> Option<&Halt> {
        self.refusal.as_ref().filter(|(until, _)| Instant::now() < *until).map(|(_, halt)| halt)
    }

    /// Whether something that a call names may still be on its way through AWS.
    pub fn may_be_propagating(&mut self, patience: Duration) -> bool {
        self.propagating_since.get_or_insert_with(Instant::now).elapsed() < patience
    }

    /// How long to wait after a pass that ended so.
    pub fn wait_after(&mut self, halt: Option<&Halt>, settings: &Settings) -> Duration {
        let Some(halt) = halt else {
            *self = Self { inputs: std::mem::take(&mut self.inputs), ..Self::default() };
            return jittered(settings.poll_interval);
        };
        let grow = |count: &mut i32, first: Duration, factor: f64, limit: Duration| {
            let seconds = first.as_secs_f64() * factor.powi(*count);
            *count = count.saturating_add(1);
            Duration::from_secs_f64(seconds.min(limit.max(first).as_secs_f64()))
        };
        match halt.retry {
            Retry::Now | Retry::Outdated if self.immediate < MAX_IMMEDIATE => {
                (self.immediate, self.busy, self.failing) = (self.immediate + 1, 0, 0);
                Duration::ZERO
            }
            Retry::Now | Retry::Outdated | Retry::Busy => {
                grow(&mut self.busy, settings.retry_delay, 1.5, MAX_BUSY)
            }
            Retry::Failing => {
                jittered(grow(&mut self.failing, settings.retry_delay, 2.0, MAX_FAILING))
            }
            Retry::Watched => jittered(settings.poll_interval),
            Retry::Stalled => {
                grow(&mut self.stalled, settings.stalled_retry_delay, 4.0, MAX_STALLED)
                    .min(settings.poll_interval)
            }
            Retry::Refused => {
                let now = Instant::now();
                let until = match self.refusal.take() {
                    Some((until, _)) if now < until => until,
                    _ => {
                        now + grow(
                            &mut self.stalled,
                            settings.stalled_retry_delay,
                            4.0,
                            MAX_STALLED,
                        )
                    }
                };
                self.refusal = Some((until, halt.clone()));
                until - now
            }
        }
    }

    /// The wait after a pass that panicked.
    pub fn wait_after_panic(&mut self, settings: &Settings) -> Duration {
        self.wait_after(Some(&Retry::Failing.because("", "")), settings)
    }
}

/// A pass keeps its urgency through its steps and its first few retries.
pub(super) fn priority_after(
    retry: Option<Retry>,
    wait: Duration,
    settings: &Settings,
) -> Priority {
    match retry {
        None | Some(Retry::Watched | Retry::Stalled | Retry::Refused) => Priority::Routine,
        Some(Retry::Failing) if wait > settings.retry_delay * 16 => Priority::Routine,
        Some(Retry::Failing) => Priority::current(),
        Some(_) if wait > settings.retry_delay * 16 => Priority::Work,
        Some(_) => Priority::current().min(Priority::Work),
    }
}

/// Up to a tenth less, so that objects applied together drift apart.
pub(super) fn jittered(wait: Duration) -> Duration {
    let [random] = crate::digest::random_bytes();
    wait.mul_f64(1.0 - f64::from(random) / 2550.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::{Args, Command, FromArgMatches};

    fn defaults() -> Settings {
        Settings::from_arg_matches(
            &Settings::augment_args(Command::new("run")).get_matches_from(["run"]),
        )
        .unwrap()
    }

    #[test]
    fn refusals_back_off_to_ten_minutes_until_the_inputs_change() {
        let (mut backoff, refusal) = (Backoff::default(), Retry::Refused.because("AwsError", "no"));
        let waits = [(); 5].map(|()| {
            backoff.refusal = None;
            backoff.wait_after(Some(&refusal), &defaults()).as_secs()
        });
        assert_eq!(waits, [30, 120, 480, 600, 600]);

        backoff.take_inputs(String::new());
        assert!(backoff.standing_refusal().is_some());
        backoff.take_inputs("edited".into());
        assert!(backoff.standing_refusal().is_none());
    }

    #[test]
    fn endless_progress_is_slowed_down() {
        let (mut backoff, step) = (Backoff::default(), Retry::Now.because("Updating", ""));
        let waits = [(); 2000].map(|()| backoff.wait_after(Some(&step), &defaults()));
        assert_eq!((waits[0], waits[1999]), (Duration::ZERO, MAX_BUSY));
    }
}
