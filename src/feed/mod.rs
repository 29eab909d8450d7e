//! The change feed: what its readers have learnt, for reconciles to go by.

mod coverage;
mod health;
mod notices;
mod reader;

pub use health::{CONDITION, Health, Source, condition_name};
pub use notices::Notice;
pub use reader::read;

use coverage::Coverage;
use ferrule_core::{ConfigKey, Key, Object, feed::Scope, lock, record::Record};
use notices::Notices;
use std::{collections::BTreeMap, sync::Mutex, time::Duration};
use tokio::time::Instant;

pub struct Feeds {
    poll_interval: Duration,
    /// The cluster-scoped configs come first.
    feeds: Mutex<BTreeMap<ConfigKey, Feed>>,
    notices: Mutex<Notices>,
}

struct Feed {
    health: Health,
    coverage: Coverage,
    /// As [`Source`] has it.
    sharing: Option<&'static str>,
}

impl Feeds {
    pub fn new(poll_interval: Duration) -> Self {
        Self { poll_interval, feeds: Mutex::default(), notices: Mutex::default() }
    }

    pub fn health(&self, config: &ConfigKey) -> Option<(Health, Option<&'static str>)> {
        lock(&self.feeds).get(config).map(|feed| (feed.health.clone(), feed.sharing))
    }

    pub fn states(&self) -> Vec<&'static str> {
        lock(&self.feeds).values().map(|feed| feed.health.reason()).collect()
    }

    pub fn forget(&self, config: &ConfigKey) {
        lock(&self.feeds).remove(config);
    }

    /// A poll that has seen the resource since then need not be repeated, since an event would have told of a change.
    pub fn covered_since(&self, object: &Object, record: &Record) -> Option<Instant> {
        let mut earliest = None;
        self.each_of(object, record, |feed, scope| {
            let is_trusted = feed.sharing.is_none() && !matches!(feed.health, Health::Failing(_));
            let since = feed.coverage.period_start(scope, Instant::now()).filter(|_| is_trusted);
            earliest = earliest.into_iter().chain(since).min();
        });
        earliest
    }

    /// What an event has said of the object's resource, and no reconcile has dealt with.
    pub fn notice(&self, key: &Key) -> Option<Notice> {
        lock(&self.notices).get(key)
    }

    /// `seen` is when the resource was last known to be in sync.
    pub fn found_drift(&self, object: &Object, record: &Record, seen: Option<Instant>) {
        let was_told = lock(&self.notices).take(&object.key);
        if let Some(seen) = seen.filter(|_| !was_told) {
            self.each_of(object, record, |feed, scope| {
                feed.coverage.miss(scope, &object.key, seen, Instant::now())
            });
        }
    }

    /// Returns when to look once more, if reads that began at `start` may have lagged behind the event.
    pub fn found_nothing(
        &self,
        key: &Key,
        notice: &Notice,
        start: Instant,
        lag: Duration,
    ) -> Option<Duration> {
        let until = notice.hidden_until(lag).filter(|until| start < *until);
        if until.is_none() {
            lock(&self.notices).settle(key, notice);
        }
        until.map(|until| until.saturating_duration_since(Instant::now()))
    }

    /// A tenant's feed speaks only for its own objects.
    fn each_of(&self, object: &Object, record: &Record, mut visit: impl FnMut(&mut Feed, Scope)) {
        let mut feeds = lock(&self.feeds);
        if feeds.is_empty() || object.registered.kind.changes_by_itself() {
            return;
        }
        let (Some(scope), Ok(spec)) = (Scope::of(object, record), &object.spec) else { return };
        let shared = feeds.iter_mut().take_while(|(key, _)| key.namespace.is_none());
        shared.for_each(|(_, feed)| visit(feed, scope));
        let own = ConfigKey::of(&spec.provider_config_ref, &object.key.namespace);
        if let Some(feed) = feeds.get_mut(&own).filter(|_| own.namespace.is_some()) {
            visit(feed, scope);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_read_that_began_too_early_is_repeated_however_late_it_ends() {
        let (feeds, key) = (Feeds::new(Duration::from_mins(10)), Key::new("k", "", "a"));
        let (lag, received) = (Duration::from_secs(2), Instant::now() - Duration::from_secs(3));
        let notice = Notice::new(Default::default(), true, Duration::ZERO, received);
        assert_eq!(feeds.found_nothing(&key, &notice, received, lag), Some(Duration::ZERO));
        assert_eq!(feeds.found_nothing(&key, &notice, received + lag, lag), None);
    }
}
