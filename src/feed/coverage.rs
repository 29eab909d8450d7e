//! Knows for which services and regions a feed can be relied on. A broken trail looks like an empty
//! queue, so only an event that has arrived shows that.

use ferrule_core::{Key, feed::Scope};
use std::{collections::HashMap, time::Duration};
use tokio::time::Instant;

/// For this many poll intervals after its last event, a scope counts as covered.
const RECENT: u32 = 6;

/// What is covered is polled once in this many. After a missed change, nothing in its scope is for as long.
const PERIOD: u32 = 24;

/// Forged events must not fill the memory. A scope that finds no room is only polled as usual.
const MAX_SCOPES: usize = 20_000;

pub(super) struct Coverage {
    poll_interval: Duration,
    /// From when events have arrived without a long gap, and until when the last one counts.
    spans: HashMap<Scope, (Instant, Instant)>,
    /// When a poll found drift that no event had told of. While that was one object, its event may only be late.
    missed: HashMap<Scope, (Instant, Option<Key>)>,
    /// Until when the last event of any scope counts, or else the reader's start.
    quiet_from: Instant,
    pub has_events: bool,
}

impl Coverage {
    pub fn new(poll_interval: Duration, now: Instant) -> Self {
        let (spans, missed) = Default::default();
        let quiet_from = now + poll_interval * RECENT;
        Self { poll_interval, spans, missed, quiet_from, has_events: false }
    }

    pub fn recent(&self) -> Duration {
        self.poll_interval * RECENT
    }

    /// An event that has lain in the queue counts from when it happened.
    pub fn hear(&mut self, scope: Scope, age: Duration, now: Instant) {
        let Some(until) = self.recent().checked_sub(age).map(|left| now + left) else { return };
        (self.quiet_from, self.has_events) = (self.quiet_from.max(until), true);
        if self.spans.len() < MAX_SCOPES || self.spans.contains_key(&scope) {
            let span = self.spans.entry(scope).or_insert((now, until));
            *span = (if now < span.1 { span.0 } else { now }, span.1.max(until));
        }
    }

    /// All of a scope's resources are polled at the start of each period, so that they share their surveys.
    pub fn period_start(&self, scope: Scope, now: Instant) -> Option<Instant> {
        let (since, until) = *self.spans.get(&scope)?;
        let (period, is_trusted) = (self.poll_interval * PERIOD, !self.missed.contains_key(&scope));
        let whole_periods = (now - since).div_duration_f64(period).floor();
        (now < until && is_trusted).then(|| since + period.mul_f64(whole_periods))
    }

    /// The resource was in sync when it was `seen`. Drift from before the events began is no fault of the feed.
    pub fn miss(&mut self, scope: Scope, key: &Key, seen: Instant, now: Instant) {
        if self.spans.get(&scope).is_some_and(|(since, _)| *since <= seen) {
            let only = (!self.missed.contains_key(&scope)).then(|| key.clone());
            self.missed.insert(scope, (now, only));
        }
    }

    /// An event about the object has come after all.
    pub fn excuse(&mut self, key: &Key, age: Duration, now: Instant) {
        let is_late = |found: Instant| age >= now - found;
        self.missed.retain(|_, (found, only)| only.as_ref() != Some(key) || !is_late(*found));
    }

    pub fn has_missed(&self) -> bool {
        !self.missed.is_empty()
    }

    pub fn is_silent(&self, now: Instant) -> bool {
        self.quiet_from <= now
    }

    pub fn tidy(&mut self, now: Instant) {
        let period = self.poll_interval * PERIOD;
        self.spans.retain(|_, (_, until)| now < *until);
        for (scope, _) in self.missed.extract_if(|_, (found, _)| now - *found >= period) {
            self.spans.remove(&scope);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const POLL: Duration = Duration::from_mins(10);
    const FRESH: Duration = Duration::ZERO;

    fn heard() -> (Coverage, Scope, Instant) {
        let (scope, now) = (Scope::new("1", "here", "sqs"), Instant::now());
        let mut coverage = Coverage::new(POLL, now);
        coverage.hear(scope, FRESH, now);
        (coverage, scope, now)
    }

    #[test]
    fn only_a_recent_event_of_the_same_scope_covers_it() {
        let (mut coverage, scope, start) = heard();
        assert_eq!(coverage.period_start(scope, start + POLL * 5), Some(start));
        assert_eq!(coverage.period_start(Scope::new("1", "there", "sqs"), start), None);
        assert_eq!(coverage.period_start(scope, start + POLL * 6), None);

        let later = start + POLL * 7;
        coverage.hear(scope, POLL * 7, later);
        assert!(coverage.period_start(scope, later).is_none() && coverage.is_silent(later));
        coverage.hear(scope, FRESH, later);
        assert_eq!(coverage.period_start(scope, later), Some(later));
    }

    #[test]
    fn what_is_covered_is_still_polled_once_in_each_period() {
        let (mut coverage, scope, start) = heard();
        (0..60).for_each(|polls| coverage.hear(scope, FRESH, start + POLL * polls));
        assert_eq!(coverage.period_start(scope, start + POLL * 59), Some(start + POLL * 48));
    }

    #[test]
    fn a_missed_change_ends_the_cover_unless_its_event_was_only_late() {
        let (mut coverage, scope, start) = heard();
        let (key, found) = (Key::new("k", "", "a"), start + POLL);
        coverage.miss(scope, &key, start, found);
        coverage.hear(scope, FRESH, found + POLL);
        coverage.excuse(&key, FRESH, found + POLL);
        assert_eq!(coverage.period_start(scope, found + POLL), None);
        coverage.excuse(&key, POLL * 2, found + POLL);
        assert_eq!(coverage.period_start(scope, found + POLL), Some(start));
    }
}
