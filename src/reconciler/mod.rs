//! One reconcile of one object, against the real cluster and AWS. `ferrule_core` makes the decisions.

mod connection;
mod context;
mod crd_check;
mod drift_check;
mod environment;
mod events;
pub mod output;
mod renewal;
mod store;

pub use context::{Context, Wake};
pub use environment::Cluster;

use crate::metrics::METRICS;
use drift_check::Baseline;
use ferrule_aws::urgency;
use ferrule_bundle::Bundle;
use ferrule_core::{
    Blocked, Key, Object, Outcome, PAUSED, Priority, Progress, Reason, Result, Retry, backoff,
    lifecycle::{ObjectState, State},
    random_bytes,
    reconcile::{Environment, Reconcile},
    resolve,
};
use jiff::Timestamp;
use std::{
    sync::Arc,
    time::{Duration, Instant},
};

pub type Reconciler<'a> = Reconcile<'a, Cluster<'a>>;

/// What is kept between an object's reconciles. Losing it costs at most some early tries.
#[derive(Default)]
pub struct Memory {
    lifecycle: ObjectState,
    pub bundle: ferrule_bundle::Memory,
    baseline: Option<Baseline>,
    /// An Event has said that its CRD does not fit.
    knows_mismatch: bool,
    /// When the token in the connection Secret is due.
    renewal: Option<Timestamp>,
}

impl Memory {
    /// Something has changed in Kubernetes, so a check for drift will not do.
    pub fn forget_baseline(&mut self) {
        self.baseline = None;
    }

    pub fn next_after_panic(&mut self, context: &Context) -> Next {
        let wait = self.wait_after(&Err(Retry::Failing.because(Reason::Unavailable, "")), context);
        Next { wait, priority: Priority::Routine }
    }

    fn wait_after(&mut self, outcome: &Outcome, context: &Context) -> Duration {
        let [random] = random_bytes();
        self.lifecycle.backoff.wait_after(
            outcome,
            context.settings.delays(),
            Timestamp::now(),
            random,
        )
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

pub async fn run(context: &Context, object: Arc<Object>, memory: &mut Memory) -> Next {
    let start = Instant::now();
    if let Some(baseline) = memory.baseline.take() {
        let mut reconciler = begin(context, &object, &mut memory.lifecycle);
        let unchanged = tokio::select! {
            biased;
            unchanged = drift_check::run(&mut reconciler, baseline) => unchanged.map(|(wait, kept)| (wait, Some(kept))),
            // It has been woken, and so runs again at once.
            () = urgency::exceeds(Priority::Routine) => Some((Duration::ZERO, None)),
        };
        if let Some((wait, baseline)) = unchanged {
            memory.baseline = baseline;
            account_for(&object.key, start, "Unchanged", None, wait);
            return Next { wait, priority: Priority::Routine };
        }
    }
    let mut reconciler = begin(context, &object, &mut memory.lifecycle);
    reconciler.env.renewal = memory.renewal;
    let outcome = match crd_check::run(&reconciler.env, &mut memory.knows_mismatch).await {
        Ok(()) => {
            let outcome = reconcile(&mut reconciler, &mut memory.bundle).await;
            reconciler.env.renew_details(&mut reconciler.state).await;
            reconciler.env.report(&reconciler.state, &outcome).await.and(outcome)
        }
        Err(blocked) => Err(blocked),
    };
    let Reconcile { state, env, .. } = &reconciler;
    let look_again = state
        .record
        .resource
        .as_ref()
        .filter(|held| held.may_have_duplicate)
        .map(|_| state.grace());
    let renewal = env.time_to_renewal();
    memory.renewal = env.renewal;
    memory.baseline = Baseline::of(&reconciler).filter(|_| matches!(outcome, Ok(Progress::Done)));
    let backoff = memory.wait_after(&outcome, context);
    let wait = backoff.min(renewal);
    let (ending, detail) = match &outcome {
        Err(Blocked { retry: Retry::Outdated, message, .. }) => ("Outdated", Some(message)),
        Ok(Progress::Step(reason, message)) | Err(Blocked { reason, message, .. }) => {
            (reason.as_str(), Some(message))
        }
        Ok(Progress::Done) if object.is_deleting => ("Deleted", None),
        Ok(Progress::Done) => (Reason::Available.as_str(), None),
    };
    account_for(&object.key, start, ending, detail, wait);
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

async fn reconcile(
    reconciler: &mut Reconciler<'_>,
    memory: &mut ferrule_bundle::Memory,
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
        (true, false) => Bundle { reconcile: reconciler, memory, fence }.manage(spec).await,
        (true, true) => Bundle { reconcile: reconciler, memory, fence }.delete(spec).await,
    }
}

/// Whether an object that was in sync would now resolve to something else.
pub async fn has_new_inputs(context: &Context, object: Arc<Object>) -> bool {
    let mut memory = ObjectState::default();
    let mut reconciler = begin(context, &object, &mut memory);
    let is_as_synced = async {
        reconciler.state.load_record()?;
        let spec = reconciler.take_config(object.valid_spec()?).await?;
        if !reconciler.state.digester.can_compare(&reconciler.state.record.synced_inputs) {
            return Ok(resolve::secret_keys(&object).is_empty());
        }
        reconciler.state.take_adoption(&spec)?;
        let (inputs, state) = (reconciler.gather(&spec).await?, &reconciler.state);
        Result::<_>::Ok(
            inputs.digest == state.record.synced_inputs
                && !inputs.resolution.is_barred
                && inputs
                    .followed
                    .iter()
                    .all(|(target, since)| state.record.followed.get(target) == Some(since))
                && state.heir().is_none()
                && (spec.only_observes() || reconciler.env.has_connection_details(&spec))
                && state.status.deletion_policy == Some(state.foreseen_policy()),
        )
    };
    !is_as_synced.await.unwrap_or(false)
}

fn account_for(
    key: &Key,
    start: Instant,
    reason: &'static str,
    detail: Option<&String>,
    wait: Duration,
) {
    let kind = ("kind", key.kind);
    METRICS.reconciles.get_or_create(&[kind, ("reason", reason)]).inc();
    METRICS.reconcile_seconds.get_or_create(&[kind]).observe(start.elapsed().as_secs_f64());
    tracing::debug!(object = %key, reason, detail, ?wait, "Reconcile ended");
}
