//! Reads one provider config's queue, and wakes the objects that its events name.

use super::{Feed, Health, Source, coverage::Coverage, health::SHARED_BY_TENANTS, notices::Notice};
use crate::{metrics::METRICS, reconciler::Context};
use ferrule_aws::{
    feed::{MAX_WAIT, Queue},
    sign_in_region,
};
use ferrule_core::{
    AwsError, ConfigKey, Priority, ProviderConfig, Trigger,
    cache::{Cached, Listener},
    feed::{Event, service_of},
    hash, lock,
    resolve::Dependency,
    shorten,
};
use std::{collections::HashSet, convert::Infallible, sync::Arc, time::Duration};
use tokio::time::{Instant, sleep, sleep_until, timeout};

/// This many of the latest events are known again, and up to as many before them.
const REMEMBERED: usize = 10_000;
const MAX_RETRY: Duration = Duration::from_secs(30);

/// Runs for as long as it is polled, through changes of the config.
pub async fn read(context: &Context, key: &ConfigKey) -> Infallible {
    let mut changes = context.wakes.configs.subscribe();
    loop {
        let source = source(context, key);
        let has_changed = async {
            while self::source(context, key) == source {
                let _ = timeout(MAX_RETRY, changes.changed()).await;
            }
        };
        context.feeds.forget(key);
        let Some(chosen) = &source else {
            has_changed.await;
            continue;
        };
        let feed = Feed {
            health: chosen.clone().err().unwrap_or(Health::Waiting),
            coverage: Coverage::new(context.feeds.poll_interval, Instant::now()),
            sharing: chosen.as_ref().ok().and_then(|source| source.sharing),
        };
        let health = feed.health.clone();
        lock(&context.feeds.feeds).insert(key.clone(), feed);
        announce(context, key, &health);
        match chosen {
            Ok(source) => {
                let reader = Reader { context, key, url: &source.url, known: Default::default() };
                tokio::select! {
                    biased;
                    () = has_changed => {}
                    never = Box::pin(reader.run()) => return never,
                }
            }
            Err(_) => has_changed.await,
        }
    }
}

fn source(context: &Context, key: &ConfigKey) -> Option<Result<Source, Health>> {
    let (config, shard) = (context.cache.provider_config(key)?, &context.settings.shard);
    let source = Source::of(key, config.spec.as_ref().ok()?, shard)?;
    let source = source.and_then(|source| beside_others(context, key, source));
    let is_used = context.cache.has_dependants(&Dependency::ProviderConfig(key.clone()));
    // A config that only has the feed goes with those whose objects it serves, but never with a tenant's.
    let is_taken_over = match is_used || key.namespace.is_some() {
        true => is_superseded(context, &config),
        false => {
            let all = context.cache.provider_configs();
            all.iter().any(|other| other.key.namespace.is_none() && is_superseded(context, other))
        }
    };
    let standby = Health::Standby("another cluster has taken over");
    let is_concerned = is_used || shard.sees_all_users(key) || shard.name.is_some();
    is_concerned.then_some(if is_taken_over { Err(standby) } else { source })
}

/// A tenant's reader deletes the messages about others' objects too.
fn beside_others(context: &Context, key: &ConfigKey, source: Source) -> Result<Source, Health> {
    if key.namespace.is_none() {
        return Ok(source);
    }
    let reads_it = |other: &Arc<ProviderConfig>| {
        let theirs = other
            .spec
            .as_ref()
            .ok()
            .and_then(|spec| Source::of(&other.key, spec, &context.settings.shard)?.ok());
        other.key != *key && theirs.is_some_and(|theirs| theirs.url == source.url)
    };
    // The cluster-scoped configs come first.
    match context.cache.provider_configs().into_iter().find(reads_it) {
        Some(other) if other.key.namespace.is_none() => {
            Err(Health::Standby("a ClusterProviderConfig reads it for every namespace"))
        }
        Some(_) => Ok(Source { sharing: Some(SHARED_BY_TENANTS), ..source }),
        None => Ok(source),
    }
}

fn is_superseded(context: &Context, config: &ProviderConfig) -> bool {
    let here = config.holder(&context.operator.holder);
    let stands = |object: &Cached| {
        let mark = object.open().record().ok().and_then(|record| record.superseded);
        mark.is_some_and(|mark| mark.stands(&here))
    };
    !context.cache.dependants(&Dependency::Supersession(config.key.clone()), 1, stands).is_empty()
}

fn announce(context: &Context, key: &ConfigKey, health: &Health) {
    let (config, state, detail) = (key.with_namespace(), health.reason(), health.message());
    match health.status() {
        "False" => tracing::warn!(config, state, detail, "The change feed is not working"),
        _ => tracing::info!(config, state, detail, "Change feed"),
    }
    context.cache.configs_changed();
}

struct Reader<'a> {
    context: &'a Context,
    key: &'a ConfigKey,
    url: &'a str,
    /// Hashes of the latest events' bodies, and of those before them.
    known: [HashSet<u64>; 2],
}

impl Reader<'_> {
    async fn run(mut self) -> Infallible {
        let (settings, mut queue) = (&self.context.settings, None);
        let wait = settings.poll_interval.clamp(Duration::from_secs(1), MAX_WAIT);
        let (mut receipts, mut retry, mut tidied) =
            (Vec::new(), settings.retry_delay, Instant::now());
        loop {
            let failure = self.take_batch(&mut queue, &mut receipts, wait).await.err();
            let is_tidying = tidied.elapsed() >= wait;
            if is_tidying {
                tidied = Instant::now();
                lock(&self.context.feeds.notices).tidy(tidied);
            }
            self.judge(failure.clone(), is_tidying);
            retry = match failure {
                Some(_) => {
                    sleep(retry).await;
                    MAX_RETRY.min(retry * 2)
                }
                None => settings.retry_delay,
            };
        }
    }

    /// Deletes the last batch while it waits for the next, and leaves that one's `receipts`.
    async fn take_batch(
        &mut self,
        queue: &mut Option<Queue>,
        receipts: &mut Vec<String>,
        wait: Duration,
    ) -> Result<(), String> {
        let (aws, config) = (&self.context.aws, self.context.cache.provider_config(self.key));
        let config = config.ok_or("the config is gone")?;
        let spec = config.spec.as_ref()?;
        let signed_in = aws.sign_in(&config, spec).await.result;
        let signed_in = signed_in.map_err(|_| "the config cannot sign in")?;
        let queue = match queue.take().filter(|queue| Arc::ptr_eq(&queue.signed_in, &signed_in)) {
            Some(same) => &*queue.insert(same),
            None => {
                let region = spec.region.clone().unwrap_or_else(sign_in_region);
                &*queue.insert(aws.queue(&signed_in, self.url, &region).await)
            }
        };
        let done = std::mem::take(receipts);
        let delete = async { if done.is_empty() { Ok(()) } else { queue.delete(done).await } };
        let receive = async {
            for message in queue.receive(wait).await? {
                let outcome = self.take(&message.body);
                METRICS.feed_messages.get_or_create(&[("outcome", outcome)]).inc();
                receipts.push(message.receipt);
                tokio::task::yield_now().await;
            }
            Ok(())
        };
        let (deleted, received) = tokio::join!(delete, receive);
        // Without the request's id, the same failure is no news.
        let describe = |error| shorten(&AwsError { request_id: None, ..error }.to_string(), 768);
        deleted.and(received).map_err(describe)
    }

    /// Returns what came of the message.
    fn take(&mut self, body: &str) -> &'static str {
        let (context, now) = (self.context, Instant::now());
        let Some(event) = Event::parse(body) else { return "Junk" };
        if self.is_repeat(body) {
            return "Repeated";
        }
        let since =
            |time| jiff::Timestamp::now().duration_since(time).try_into().unwrap_or_default();
        // Without a time, it shows nothing about the trail now.
        let age: Duration = event.time().map_or(Duration::from_hours(365 * 24), since);
        self.with_coverage(|all| {
            event.scopes().into_iter().for_each(|scope| all.hear(scope, age, now))
        });
        if event.is_read() || event.has_failed() {
            return "NoChange";
        }
        // Whoever has a config's keys can pass for it, and so may hide changes to its objects only.
        let callers = event
            .caller()
            .map(|(arn, agent)| context.aws.own_callers(arn, agent))
            .unwrap_or_default();
        let mut objects = context.cache.named_by(&event);
        objects.retain(|object| {
            context.settings.shard.manages(object)
                && (self.key.namespace.is_none() || object.config() == Some(self.key))
                && object.config().is_none_or(|config| !callers.contains(config))
        });
        if objects.is_empty() {
            return if callers.is_empty() { "Unmatched" } else { "Own" };
        }
        let change = event.change();
        for object in &objects {
            self.with_coverage(|coverage| coverage.excuse(&object.key, age, now));
            let is_of_service = change.service.as_deref().is_some_and(|service| {
                service == "cloudcontrolapi" || service == service_of(&object.open())
            });
            let notice = Notice::new(change.clone(), is_of_service, age, now);
            let Some(at) = lock(&context.feeds.notices).add(&object.key, notice) else { continue };
            tracing::debug!(object = %object.key, event = change.event_id, operation = change.operation, "An event names it");
            let (wakes, key) = (context.wakes.clone(), object.key.clone());
            let wake = move || wakes.wake(&key, Priority::Event, Trigger::Change);
            match at <= now {
                true => wake(),
                false => drop(tokio::spawn(async move {
                    sleep_until(at).await;
                    wake()
                })),
            }
        }
        "Matched"
    }

    /// By the whole body, so that a forged event with a real one's id cannot hide that.
    fn is_repeat(&mut self, body: &str) -> bool {
        let (number, [latest, earlier]) = (hash(body), &mut self.known);
        if latest.len() >= REMEMBERED {
            *earlier = std::mem::take(latest);
        }
        earlier.contains(&number) || !latest.insert(number)
    }

    fn with_coverage(&self, change: impl FnOnce(&mut Coverage)) {
        if let Some(feed) = lock(&self.context.feeds.feeds).get_mut(self.key) {
            change(&mut feed.coverage);
        }
    }

    fn judge(&self, failure: Option<String>, is_tidying: bool) {
        let (mut feeds, now) = (lock(&self.context.feeds.feeds), Instant::now());
        let Some(Feed { health, coverage, .. }) = feeds.get_mut(self.key) else { return };
        if is_tidying {
            coverage.tidy(now);
        }
        let found = match failure {
            Some(cause) => Health::Failing(cause),
            None if coverage.has_missed() => Health::MissingEvents,
            None if coverage.is_silent(now) => Health::Silent(coverage.recent()),
            None if coverage.has_events => Health::Receiving,
            None => Health::Waiting,
        };
        if std::mem::replace(health, found.clone()) != found {
            announce(self.context, self.key, &found);
        }
    }
}
