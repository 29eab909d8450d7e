//! Answers a timer or a hint with less than a whole reconcile, where that will do.

use super::{
    Context, Memory, Next, account_for,
    baseline::Baseline,
    begin,
    drift_check::{self, Finding},
    has_new_inputs,
};
use crate::metrics::METRICS;
use ferrule_aws::urgency;
use ferrule_core::{
    Object, Priority,
    backoff::jittered,
    cache::{Cached, Standing},
    random_bytes,
};
use std::{sync::Arc, time::Duration};
use tokio::time::Instant;

/// The object's timer as it was, unless it has something new to send.
pub(super) async fn after_hint(
    context: &Context,
    cached: &Cached,
    object: &Arc<Object>,
    memory: &Memory,
) -> Option<Next> {
    let is_settled = cached.standing == Standing::Settled && !object.registered.kind.bundle;
    let (due, priority) = memory.timer.filter(|_| is_settled)?;
    if has_new_inputs(context, object).await? {
        return None;
    }
    count(object, "SameInputs");
    Some(Next { wait: due.saturating_duration_since(Instant::now()), priority })
}

/// `None` where only a whole reconcile can tell.
pub(super) async fn after_timer(
    context: &Context,
    object: &Arc<Object>,
    memory: &mut Memory,
) -> Option<Finding<Next>> {
    let (start, interval) = (std::time::Instant::now(), context.settings.poll_interval);
    let is_resumed = std::mem::take(&mut memory.is_resumed);
    if !matches!(object.poll_interval(), Ok(None))
        || context.cache.may_miss_secret(&object.key)
        || !is_resumed && memory.baseline.is_none() && memory.seen_at.is_none()
    {
        return None;
    }
    let mut reconciler = begin(context, object, memory.lifecycle.open());
    reconciler.state.load_record().ok()?;
    let covered_since = context.feeds.covered_since(object, &reconciler.state.record);
    if covered_since.zip(memory.seen_at).is_some_and(|(since, seen)| since <= seen) {
        let wait = jittered(interval, random_bytes::<1>()[0]);
        memory.baseline.iter_mut().for_each(|baseline| baseline.expires += wait);
        count(object, "Covered");
        return Some(Finding::Unchanged(Next { wait, priority: Priority::Routine }));
    }
    if !drift_check::is_surveyed(&reconciler) || !is_resumed && memory.baseline.is_none() {
        return None;
    }
    let spec = object.valid_spec().ok()?;
    reconciler.take_config(spec).await.ok()?;
    if is_resumed {
        memory.baseline = Baseline::stored(&reconciler);
    }
    let baseline = memory.baseline.as_mut().filter(|baseline| Instant::now() < baseline.expires)?;
    let wait = tokio::select! {
        biased;
        finding = drift_check::run(&reconciler, baseline, covered_since) => {
            let Finding::Unchanged((wait, since)) = finding? else {
                return Some(Finding::Changed);
            };
            memory.seen_at = Some(since);
            wait
        }
        // It has been woken, and so runs again at once.
        () = urgency::exceeds(Priority::Routine) => Duration::ZERO,
    };
    account_for(&object.key, start, "Unchanged", None, wait);
    Some(Finding::Unchanged(Next { wait, priority: Priority::Routine }))
}

/// For what has made no AWS call.
fn count(object: &Object, reason: &'static str) {
    METRICS.reconciles.get_or_create(&[("kind", object.key.kind), ("reason", reason)]).inc();
}
