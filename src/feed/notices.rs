//! Keeps what events have said of each object until a reconcile has looked, and spaces their wakes.

use ferrule_core::{Key, feed::Change};
use std::{collections::HashMap, sync::Arc, time::Duration};
use tokio::time::Instant;

/// Events that keep showing nothing wake their object ever less often.
const FIRST_SPACING: Duration = Duration::from_millis(250);
const MAX_SPACING: Duration = Duration::from_secs(30);

/// An older event is not blamed for drift.
const LIFETIME: Duration = Duration::from_mins(15);

#[derive(Clone)]
pub struct Notice {
    pub change: Option<Change>,
    /// The event is of the resource's own service, and so the likelier cause.
    pub is_of_service: bool,
    received: Instant,
    age: Duration,
}

impl Notice {
    pub fn new(change: Change, is_of_service: bool, age: Duration, now: Instant) -> Self {
        Self { change: Some(change), is_of_service, received: now, age }
    }

    /// Until when AWS may hide the change, if it can for `lag` after one.
    pub fn hidden_until(&self, lag: Duration) -> Option<Instant> {
        lag.checked_sub(self.age).filter(|_| self.is_of_service).map(|left| self.received + left)
    }
}

struct Entry {
    notice: Notice,
    /// When the object was last woken, or will be.
    woken: Instant,
    spacing: Duration,
}

#[derive(Default)]
pub(super) struct Notices(HashMap<Arc<Key>, Entry>);

impl Notices {
    /// Returns when to wake the object, unless a wake is to come anyway.
    pub fn add(&mut self, key: &Arc<Key>, notice: Notice) -> Option<Instant> {
        let now = notice.received;
        let Some(entry) = self.0.get_mut(key) else {
            self.0.insert(key.clone(), Entry { notice, woken: now, spacing: FIRST_SPACING });
            return Some(now);
        };
        let keeps_blame =
            entry.notice.change.is_some() && entry.notice.is_of_service && !notice.is_of_service;
        entry.notice = match keeps_blame {
            true => Notice {
                received: now,
                age: entry.notice.age + (now - entry.notice.received),
                ..entry.notice.clone()
            },
            false => notice,
        };
        if now < entry.woken {
            return None;
        }
        let is_quiet = now - entry.woken > entry.spacing * 2;
        entry.woken = now.max(entry.woken + entry.spacing);
        entry.spacing = if is_quiet { FIRST_SPACING } else { MAX_SPACING.min(entry.spacing * 2) };
        Some(entry.woken)
    }

    pub fn get(&self, key: &Key) -> Option<Notice> {
        self.0.get(key).map(|entry| entry.notice.clone()).filter(|notice| notice.change.is_some())
    }

    /// Returns whether there was one.
    pub fn take(&mut self, key: &Key) -> bool {
        self.0.remove(key).is_some_and(|entry| entry.notice.change.is_some())
    }

    /// Unless another event has come since.
    pub fn settle(&mut self, key: &Key, notice: &Notice) {
        let entry = self.0.get_mut(key).filter(|entry| entry.notice.received == notice.received);
        entry.into_iter().for_each(|entry| entry.notice.change = None);
    }

    pub fn tidy(&mut self, now: Instant) {
        self.0.retain(|_, entry| now - entry.notice.received < LIFETIME);
        self.0.shrink_to_fit();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_about_one_object_wakes_it_twice_a_minute_and_real_drift_ends_that() {
        let (mut notices, key, start) =
            (Notices::default(), Key::new("k", "", "a").into(), Instant::now());
        let add = |notices: &mut Notices, millis| {
            let now = start + Duration::from_millis(millis);
            notices.add(&key, Notice::new(Change::default(), true, Duration::ZERO, now))
        };
        let wakes = Vec::from_iter((0..60_000).filter_map(|tick| add(&mut notices, tick * 10)));
        assert_eq!((wakes[0], wakes.len()), (start, 27));
        assert!(notices.take(&key));
        assert_eq!(add(&mut notices, 600_000), Some(start + Duration::from_mins(10)));
    }
}
