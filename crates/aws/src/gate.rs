//! Spaces calls out: within `--rate-limit`, slower while AWS throttles or is down, and urgent ones first.

use crate::Settings;
use ferrule_api::descriptor::ErrorClass;
use ferrule_core::{Priority, lock};
use std::{sync::Mutex, time::Duration};
use tokio::{
    sync::Notify,
    time::{Instant, timeout, timeout_at},
};

/// How far ahead of the rate each priority may spend. The less urgent leave a reserve to the others.
const BURST: [Duration; LINES] = [
    Duration::from_millis(1000),
    Duration::from_millis(600),
    Duration::from_millis(600),
    Duration::from_millis(300),
];

const LINES: usize = Priority::ALL.len();

/// After this long at the head of its line, a call may draw on that reserve.
const PATIENCE: Duration = Duration::from_secs(1);

/// After this long a write goes on credit, well within the grace period that began with its intent.
const WRITE_PATIENCE: Duration = Duration::from_secs(10);

/// What is left of the rate after AWS throttles.
const CUT: f64 = 0.7;

/// What is left of the limit at the least while AWS throttles only one operation.
const FLOOR_FOR_ONE: f64 = 0.25;

/// This many failures in a row are an outage.
const OUTAGE: u32 = 8;

pub struct Gate {
    lines: [tokio::sync::Mutex<()>; LINES],
    budget: Mutex<Budget>,
    outage_ended: Notify,
    write_patience: Duration,
}

impl Gate {
    pub fn new(settings: &Settings) -> Self {
        let budget = Budget::new(settings.rate_limit.get(), settings.retry_delay, Instant::now());
        let write_patience =
            settings.grace_period.map_or(WRITE_PATIENCE, |grace| WRITE_PATIENCE.min(grace / 6));
        Self {
            lines: Default::default(),
            budget: Mutex::new(budget),
            outage_ended: Notify::new(),
            write_patience,
        }
    }

    /// A write goes first: its intent is on record, and its grace period is running.
    pub async fn admit(&self, is_write: bool) {
        if is_write {
            if timeout(self.write_patience, self.wait_in_line(Priority::Edit)).await.is_err() {
                lock(&self.budget).borrow(Instant::now());
            }
            return;
        }
        loop {
            let priority = crate::urgency::current();
            tokio::select! {
                biased;
                () = self.wait_in_line(priority) => return,
                () = crate::urgency::exceeds(priority) => {}
            }
        }
    }

    async fn wait_in_line(&self, priority: Priority) {
        let _head = self.lines[priority as usize].lock().await;
        let since = Instant::now();
        loop {
            let ended = self.outage_ended.notified();
            let Err(again) = lock(&self.budget).spend(priority, since, Instant::now()) else {
                return;
            };
            let _ = timeout_at(again, ended).await;
        }
    }

    /// Learns from how a call ended that was sent then.
    pub fn note(&self, operation: &str, sent: Instant, error: Option<ErrorClass>) {
        if lock(&self.budget).note(operation, sent, error, Instant::now()) {
            self.outage_ended.notify_waiters();
        }
    }
}

struct Budget {
    limit: f64,
    /// The longest time between calls, which is also that between probes in an outage.
    slowest: Duration,
    /// How long a rate that was cut takes to double.
    doubling: Duration,
    /// When the rate was last cut, and to what.
    cut: Option<(Instant, f64)>,
    last_throttled: String,
    /// When the calls admitted so far will have been paid for.
    paid_until: Instant,
    failures: u32,
    next_probe: [Instant; LINES],
}

impl Budget {
    fn new(limit: u32, retry_delay: Duration, now: Instant) -> Self {
        let slowest = retry_delay.saturating_mul(4).min(Duration::from_secs(1));
        let doubling = slowest * 15;
        let (paid_until, next_probe) = (now, [now; LINES]);
        Self {
            limit: limit.into(),
            slowest,
            doubling,
            cut: None,
            last_throttled: String::new(),
            paid_until,
            failures: 0,
            next_probe,
        }
    }

    fn rate(&self, now: Instant) -> f64 {
        self.cut.map_or(self.limit, |(then, rate)| {
            (rate * (now - then).div_duration_f64(self.doubling).exp2()).min(self.limit)
        })
    }

    /// Pays for a call that has waited `since`, or says when to ask again.
    fn spend(&mut self, priority: Priority, since: Instant, now: Instant) -> Result<(), Instant> {
        let (line, is_down) = (priority as usize, self.failures >= OUTAGE);
        if is_down && now < self.next_probe[line] {
            return Err(self.next_probe[line]);
        }
        let interval = Duration::from_secs_f64(1.0 / self.rate(now));
        let paid_until = self.paid_until.max(now) + interval;
        let allowed_at = |burst: Duration| paid_until - burst.max(interval);
        let turn = allowed_at(BURST[line]).min(allowed_at(BURST[0]).max(since + PATIENCE));
        if now < turn {
            return Err(turn);
        }
        self.paid_until = paid_until;
        if is_down {
            self.next_probe[line] = now + self.slowest;
        }
        Ok(())
    }

    /// Later calls pay for this one.
    fn borrow(&mut self, now: Instant) {
        self.paid_until = self.paid_until.max(now) + Duration::from_secs_f64(1.0 / self.rate(now));
    }

    /// Returns whether that ends an outage.
    fn note(
        &mut self,
        operation: &str,
        sent: Instant,
        error: Option<ErrorClass>,
        now: Instant,
    ) -> bool {
        if error == Some(ErrorClass::Transient) {
            self.failures = self.failures.saturating_add(1);
            return false;
        }
        // Calls that were on their way at the last cut say nothing about the new rate.
        if error == Some(ErrorClass::Throttled) && self.cut.is_none_or(|(then, _)| then <= sent) {
            let is_alone =
                std::mem::replace(&mut self.last_throttled, operation.into()) == operation;
            let floor = if is_alone { self.limit * FLOOR_FOR_ONE } else { 0.0 };
            let (rate, floor) = (self.rate(now), floor.max(1.0 / self.slowest.as_secs_f64()));
            self.cut = Some((now, (rate * CUT).max(floor).min(rate)));
            self.paid_until = self.paid_until.max(now + BURST[Priority::Work as usize]);
        }
        std::mem::take(&mut self.failures) >= OUTAGE
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Priority::{Edit, Routine, Work};

    const SECOND: Duration = Duration::from_secs(1);

    fn budget() -> (Budget, Instant) {
        let now = Instant::now();
        (Budget::new(20, Duration::from_millis(250), now), now)
    }

    fn spend_all(budget: &mut Budget, priority: Priority, now: Instant) -> usize {
        (0..1000).take_while(|_| budget.spend(priority, now, now).is_ok()).count()
    }

    #[test]
    fn the_less_urgent_leave_a_reserve_until_they_have_waited() {
        let (mut budget, now) = budget();
        let spent = [Routine, Work, Edit].map(|priority| spend_all(&mut budget, priority, now));
        assert_eq!(spent, [6, 6, 8]);
        assert_eq!(budget.spend(Edit, now, now), Err(now + SECOND / 20));

        let later = now + PATIENCE;
        assert_eq!(spend_all(&mut budget, Work, later), 12);
        assert!(budget.spend(Routine, later, later).is_err());
        assert_eq!(budget.spend(Routine, now, later), Ok(()));
    }

    #[test]
    fn the_rate_settles_near_a_quota_and_comes_back() {
        let (mut budget, start) = budget();
        let (mut tokens, mut served, mut throttled) = (10.0_f64, 0, 0);
        for tick in 0..12_000 {
            let now = start + Duration::from_millis(10 * tick);
            tokens = (tokens + 0.1).min(10.0);
            while budget.spend(Work, now, now).is_ok() {
                let is_served = tokens >= 1.0;
                tokens -= f64::from(is_served);
                *if is_served { &mut served } else { &mut throttled } += 1;
                budget.note("Put", now, (!is_served).then_some(ErrorClass::Throttled), now);
            }
        }
        assert!(served > 1100 && throttled < 30, "of 1200 allowed: {served}, and {throttled}");
        assert_eq!(budget.rate(start + SECOND * 200), 20.0);
    }

    #[test]
    fn one_throttled_operation_leaves_the_others_a_quarter() {
        for (operations, floor) in [(["Put", "Put"], 5.0), (["Put", "Describe"], 1.0)] {
            let (mut budget, now) = budget();
            for operation in operations.repeat(20) {
                budget.note(operation, now, Some(ErrorClass::Throttled), now);
            }
            assert_eq!(budget.rate(now), floor);
        }
    }

    #[tokio::test]
    async fn a_write_that_has_waited_goes_on_credit() {
        let (mut budget, now) = budget();
        let later = now + SECOND * 3600;
        budget.paid_until = later;
        let (lines, outage_ended) = Default::default();
        let gate =
            Gate { lines, budget: Mutex::new(budget), outage_ended, write_patience: SECOND / 100 };
        timeout(SECOND * 60, gate.admit(true)).await.unwrap();
        assert_eq!(lock(&gate.budget).paid_until, later + SECOND / 20);
    }

    #[test]
    fn an_outage_is_only_probed_until_one_call_is_answered() {
        let (mut budget, now) = budget();
        (0..OUTAGE).for_each(|_| _ = budget.note("Put", now, Some(ErrorClass::Transient), now));
        for now in [now, now + SECOND] {
            assert_eq!(
                Priority::ALL.map(|priority| spend_all(&mut budget, priority, now)),
                [1; LINES]
            );
        }
        assert!(budget.note("Put", now, Some(ErrorClass::Absent), now + SECOND));
        assert_eq!(spend_all(&mut budget, Edit, now + SECOND), 16);
    }
}
