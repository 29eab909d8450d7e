//! Spaces calls out, so that one object's retries cannot use up an account's quota.

use std::{num::NonZeroU32, sync::Mutex, time::Duration};
use tokio::time::Instant;

/// One second's worth of calls may go at once.
const BURST: Duration = Duration::from_secs(1);

pub struct Gate {
    interval: Duration,
    /// When the calls admitted so far will have been paid for.
    paid_until: Mutex<Instant>,
}

impl Gate {
    pub fn new(per_second: NonZeroU32) -> Self {
        Self {
            interval: Duration::from_secs(1) / per_second.get(),
            paid_until: Mutex::new(Instant::now()),
        }
    }

    /// Returns how long it waited.
    pub async fn admit(&self) -> Duration {
        let wait = self.reserve(Instant::now());
        if !wait.is_zero() {
            tokio::time::sleep(wait).await;
        }
        wait
    }

    /// After AWS throttles, the burst is forfeit, and the next calls wait their turn.
    pub fn slow_down(&self) {
        let mut paid_until = crate::lock(&self.paid_until);
        *paid_until = (*paid_until).max(Instant::now() + BURST) + self.interval;
    }

    fn reserve(&self, now: Instant) -> Duration {
        let mut paid_until = crate::lock(&self.paid_until);
        *paid_until = (*paid_until).max(now) + self.interval;
        paid_until.saturating_duration_since(now + BURST)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calls_past_the_burst_are_spaced_evenly() {
        let gate = Gate::new(NonZeroU32::new(2).unwrap());
        let now = Instant::now();
        let waits = [(); 4].map(|()| gate.reserve(now).as_millis());
        assert_eq!(waits, [0, 0, 500, 1000]);
        assert_eq!(gate.reserve(now + Duration::from_secs(60)), Duration::ZERO);
    }
}
