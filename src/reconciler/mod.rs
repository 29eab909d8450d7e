//! One reconcile of one object, against the real cluster and AWS. `ferrule_core` makes the decisions.

mod baseline;
mod connection;
mod context;
mod crd_check;
mod drift_check;
mod environment;
mod events;
mod inputs;
pub mod output;
mod poll;
mod renewal;
mod store;

pub use context::{Context, Wake};
pub use environment::Cluster;
pub use inputs::has_new_inputs;

use crate::{feed::Notice, metrics::METRICS};
use baseline::Baseline;
use drift_check::Finding;
use ferrule_aws::urgency;
use ferrule_bundle::Bundle;
use ferrule_core::{
    Blocked, Key, Object, Outcome, PAUSED, POLL_INTERVAL, Priority, Progress, Reason, Retry,
    Trigger,
    backoff::{self, Delays},
    cache::Cached,
    lifecycle::{ObjectState, PackedState, State},
    random_bytes,
    reconcile::Reconcile,
};
use jiff::Timestamp;
use std::{sync::Arc, time::Duration};
use tokio::time::Instant;

pub type Reconciler<'a> = Reconcile<'a, Cluster<'a>>;

/// What is kept between an object's reconciles. Losing it costs at most some early tries.
#[derive(Default)]
pub struct Memory {
    lifecycle: PackedState,
    bundle: Option<Box<ferrule_bundle::Memory>>,
    baseline: Option<Baseline>,
    /// For an object at rest: since when it is known to be in sync.
    seen_at: Option<Instant>,
    /// When its next reconcile is due, unless it is woken.
    pub timer: Option<(Instant, Priority)>,
    /// An earlier operator has left it in sync, and this one has not looked yet.
    is_resumed: bool,
    /// An Event has said that its CRD does not fit.
    knows_mismatch: bool,
    /// When the token in the connection Secret is due.
    renewal: Option<Box<Timestamp>>,
}

impl Memory {
    pub fn resumed(first_poll: Instant) -> Self {
        Self { is_resumed: true, timer: Some((first_poll, Priority::Routine)), ..Self::default() }
    }

    pub fn next_after_panic(&mut self, context: &Context) -> Next {
        let wait = self.wait_after(
            &Err(Retry::Failing.because(Reason::Unavailable, "")),
            context.settings.delays(),
        );
        (self.baseline, self.seen_at) = (None, None);
        Next { wait, priority: Priority::Routine }
    }

    fn wait_after(&mut self, outcome: &Outcome, delays: Delays) -> Duration {
        let [random] = random_bytes();
        self.lifecycle.open().backoff.wait_after(outcome, delays, Timestamp::now(), random)
    }
}

/// When an object is reconciled next, unless it is woken.
#[derive(Clone, Copy)]
pub struct Next {
    pub wait: Duration,
    pub priority: Priority,
}

pub fn begin<'a>(
    context: &'a Context,
    object: &'a Arc<Object>,
    memory: &'a mut ObjectState,
) -> Reconciler<'a> {
    let state = State::new(&context.operator, &context.cache, object, memory, Timestamp::now());
    Reconcile::new(state, Cluster::new(context, object))
}

pub async fn run(
    context: &Context,
    cached: &Cached,
    memory: &mut Memory,
    trigger: Trigger,
) -> Next {
    let object = Arc::new(cached.open());
    let finding = match trigger {
        Trigger::Timer => poll::after_timer(context, &object, memory).await,
        Trigger::Inputs => {
            poll::after_hint(context, cached, &object, memory).await.map(Finding::Unchanged)
        }
        Trigger::Change => None,
    };
    let next = match finding {
        Some(Finding::Unchanged(next)) => next,
        // Most polls never come this far, and need not carry its state.
        Some(Finding::Changed) | None => {
            Box::pin(run_whole(context, &object, memory, finding.is_some())).await
        }
    };
    memory.lifecycle.pack(Timestamp::now());
    next
}

/// `has_changed` says that a check has found the resource other than it was.
async fn run_whole(
    context: &Context,
    object: &Arc<Object>,
    memory: &mut Memory,
    has_changed: bool,
) -> Next {
    let (start, seen_before) = (Instant::now(), memory.seen_at.take());
    (memory.baseline, memory.is_resumed) = (None, false);
    let notice = context.feeds.notice(&object.key);
    let mut reconciler = begin(context, object, memory.lifecycle.open());
    reconciler.state.change = notice.as_ref().and_then(|notice| notice.change.clone());
    reconciler.env.renewal = memory.renewal.as_deref().copied();
    reconciler.env.is_polled_later = !has_changed
        && !notice.as_ref().is_some_and(|notice| notice.is_of_service)
        && (matches!(urgency::current(), Priority::Edit | Priority::Event)
            || drift_check::is_surveyed(&reconciler) && matches!(object.poll_interval(), Ok(None)));
    reconciler.env.has_changed = has_changed;
    let (poll, remark) = poll_interval(context, object);
    let mut baseline = None;
    let outcome = match crd_check::run(&reconciler.env, &mut memory.knows_mismatch).await {
        Ok(()) => {
            let outcome = reconcile(&mut reconciler, &mut memory.bundle).await;
            reconciler.env.renew_details(&mut reconciler.state).await;
            // A version may show before the value that it stands for, so that is read once more.
            let may_lag =
                has_changed && reconciler.state.kind.reads.iter().any(|read| read.implied);
            baseline = Baseline::of(&reconciler)
                .filter(|_| matches!(outcome, Ok(Progress::Done)) && !may_lag);
            reconciler.env.fingerprints = baseline.as_ref().map(|one| one.text(&reconciler.state));
            reconciler.state.notes.extend(remark);
            reconciler.env.report(&reconciler.state, &outcome).await.and(outcome)
        }
        Err(blocked) => Err(blocked),
    };
    let Reconcile { state, env, .. } = &reconciler;
    let is_done = matches!(outcome, Ok(Progress::Done));
    let look_again = tell_feed(&reconciler, &outcome, notice, start, seen_before);
    if is_done && look_again.is_none() {
        let has_seen_all =
            env.confirms(state) || state.kind.reads.iter().all(|read| !read.confirms);
        memory.seen_at = (baseline::is_at_rest(&reconciler) && has_seen_all).then_some(start);
        memory.baseline = baseline.map(|baseline| Baseline { read_at: Some(start), ..baseline });
    }
    let may_have_duplicate =
        state.record.resource.as_ref().is_some_and(|held| held.may_have_duplicate);
    let look_again = look_again.or(may_have_duplicate.then(|| state.grace()));
    let renewal = env.time_to_renewal();
    memory.renewal = env.renewal.map(Box::new);
    let backoff = memory.wait_after(&outcome, Delays { poll, ..context.settings.delays() });
    let wait = backoff.min(renewal);
    let (ending, detail) = ending(object, &outcome);
    account_for(&object.key, start.into_std(), ending, detail, wait);
    let priority = match renewal < backoff {
        true => Priority::Work,
        false => backoff::priority_after(
            &outcome,
            backoff,
            context.settings.delays(),
            urgency::current(),
        ),
    };
    let wait = look_again.map_or(wait, |grace| wait.min(grace.max(context.settings.retry_delay)));
    Next { wait, priority }
}

/// Returns when to look once more, if the read may have lagged behind an event.
fn tell_feed(
    Reconcile { state, env, .. }: &Reconciler,
    outcome: &Outcome,
    notice: Option<Notice>,
    start: Instant,
    seen_before: Option<Instant>,
) -> Option<Duration> {
    let (feeds, object) = (&env.context.feeds, state.object);
    let is_gone = outcome.as_ref().is_err_and(|blocked| blocked.reason == Reason::NotFound);
    if env.has_found_drift || is_gone {
        feeds.found_drift(object, &state.record, seen_before);
        return None;
    }
    let notice = notice.filter(|_| matches!(outcome, Ok(Progress::Done)))?;
    feeds.found_nothing(&object.key, &notice, start, state.grace())
}

/// The reason for metrics and the log, and its detail.
fn ending<'o>(object: &Object, outcome: &'o Outcome) -> (&'static str, Option<&'o String>) {
    match outcome {
        Err(Blocked { retry: Retry::Outdated, message, .. }) => ("Outdated", Some(message)),
        Ok(Progress::Step(reason, message)) | Err(Blocked { reason, message, .. }) => {
            (reason.as_str(), Some(message))
        }
        Ok(Progress::Done) if object.is_deleting => ("Deleted", None),
        Ok(Progress::Done) => (Reason::Available.as_str(), None),
    }
}

async fn reconcile(
    reconciler: &mut Reconciler<'_>,
    memory: &mut Option<Box<ferrule_bundle::Memory>>,
) -> Outcome {
    let (object, fence) = (reconciler.state.object, &reconciler.env.context.fence);
    if object.is_deleting && !object.has_finalizer() {
        reconciler.env.is_released = true;
        return Ok(Progress::Done);
    }
    reconciler.state.load_record()?;
    reconciler.env.can_store_record = true;
    reconciler.state.record_kept_users();
    if object.is_paused() {
        // Whoever lifts the pause expects a new try, not an old refusal.
        reconciler.state.memory.backoff = Default::default();
        return Err(
            Retry::Watched.because(Reason::Paused, format!("the annotation {PAUSED} is set"))
        );
    }
    let spec = object.valid_spec()?;
    match (reconciler.state.kind.bundle, object.is_deleting) {
        (false, false) => reconciler.manage(spec).await,
        (false, true) => reconciler.delete(spec).await,
        (true, is_deleting) => {
            let memory = memory.get_or_insert_default();
            let mut bundle = Bundle { reconcile: reconciler, memory, fence };
            if is_deleting { bundle.delete(spec).await } else { bundle.manage(spec).await }
        }
    }
}

/// The object's own or else the operator's, and what its status says if its annotation is not followed.
fn poll_interval(context: &Context, object: &Object) -> (Duration, Option<String>) {
    let (usual, floor) = (context.settings.poll_interval, context.settings.poll_floor());
    let every = |interval| format!("It is polled every {}", humantime::format_duration(interval));
    match object.poll_interval() {
        Ok(Some(own)) if own < floor => (
            floor,
            Some(format!(
                "{}, the least that the annotation {POLL_INTERVAL} can ask for",
                every(floor)
            )),
        ),
        Ok(own) => (own.unwrap_or(usual), None),
        Err(mistake) => (usual, Some(format!("{}, since {mistake}", every(usual)))),
    }
}

fn account_for(
    key: &Key,
    start: std::time::Instant,
    reason: &'static str,
    detail: Option<&String>,
    wait: Duration,
) {
    let kind = ("kind", key.kind);
    METRICS.reconciles.get_or_create(&[kind, ("reason", reason)]).inc();
    METRICS.reconcile_seconds.get_or_create(&[kind]).observe(start.elapsed().as_secs_f64());
    tracing::debug!(object = %key, reason, detail, ?wait, "Reconcile ended");
}
