//! One pass over one object: resolve, observe, plan, act, report.
//!
//! A pass never sleeps on AWS. It makes the steps that are possible now, and says when to come back.

mod access;
mod backoff;
mod bundle;
mod claim;
mod connection;
mod converge;
mod create;
mod delete;
mod events;
mod glance;
mod halt;
mod hold;
mod host;
mod inputs;
mod keeping;
mod kept_users;
mod locate;
mod manage;
mod memo;
mod occupants;
mod planning;
mod preview;
mod release;
mod renewal;
mod report;
mod sequel;
mod sharing;
mod siblings;
mod store;
mod succession;
mod swap;
mod terms;
mod verdict;
mod write;

pub use halt::reason;
pub use inputs::has_new_inputs;
pub use memo::Memo;
pub use preview::preview;
pub use report::condition;

use crate::{
    aws::{Aws, Parts},
    config::ConfigKey,
    digest::Digester,
    fence::Fence,
    holds::Holds,
    metrics::METRICS,
    object::{Object, PAUSED},
    ownership::Holder,
    priority::Priority,
    record::Record,
    settings::Settings,
    world::World,
};
use ferrule_api::{descriptor::Kind, envelope::Status};
use halt::{Flow, Halt, Retry};
use report::Readiness;
use std::{
    sync::Arc,
    time::{Duration, Instant},
};
use terms::Terms;

/// What all passes share.
pub struct Context {
    pub settings: Settings,
    pub kube: kube::Client,
    pub fence: Fence,
    pub aws: Aws,
    pub holds: Holds,
    /// The operator's own namespace.
    pub home: String,
    pub world: World,
    pub holder: Holder,
    pub digester: Digester,
}

impl Context {
    /// Whether the finalizer may come off a config or a Secret that no object here uses. A shard
    /// that reads only some services would fight another over it, so it waits for the deletion.
    pub fn may_unguard(&self, namespace: Option<&str>, is_deleting: bool) -> bool {
        self.world.unseen_kind(namespace).is_none()
            && (is_deleting || self.settings.shard.reads_every_service())
    }

    /// Under `--namespace`, a cluster-scoped config may have users that this operator cannot see.
    pub fn sees_all_users(&self, config: &ConfigKey) -> bool {
        self.settings.shard.is_whole_cluster() || config.namespace.is_some()
    }
}

struct Pass<'a> {
    context: &'a Context,
    memo: &'a mut Memo,
    kind: &'static Kind,
    /// The version that the pass acts on.
    object: &'a Object,
    /// The version that the pass's own writes have led to.
    stored: Arc<Object>,
    /// A stored record that cannot be read must not be overwritten.
    can_store_record: bool,
    record: Record,
    status: Status,
    terms: Terms,
    /// This cluster, with the epoch that the provider config gives it.
    holder: Holder,
    /// Tags that were read in this pass show no successor.
    is_confirmed: bool,
    /// The pass has found a resource that it had no record of.
    is_new_hold: bool,
    readiness: Readiness,
    /// Additions to the message of a Synced object.
    notes: Vec<String>,
    digester: Digester,
    /// From the first AWS write on, the record is stored whatever else has changed in the object.
    has_written: bool,
    /// The pass only repeats what AWS answered to an earlier one.
    is_repeat: bool,
    /// The finalizer is gone, and the object with it.
    is_released: bool,
    /// What the next look at the recorded resource need not read.
    known_parts: Parts,
    /// What the last one yielded.
    seen_parts: Parts,
    /// Set when the pass may go on by itself, with these as its known parts.
    sequel: Option<Parts>,
    /// How often it has.
    sequels: u8,
}

/// When an object gets its next pass, unless it is woken.
#[derive(Clone, Copy)]
pub struct Next {
    pub wait: Duration,
    pub priority: Priority,
}

pub async fn run(context: &Context, object: Arc<Object>, memo: &mut Memo) -> Next {
    let start = Instant::now();
    if memo.rest.is_some() {
        let mut pass = Pass::new(context, &object, memo);
        let unchanged = tokio::select! {
            biased;
            unchanged = pass.glance() => unchanged,
            // It has been woken, and so runs again at once.
            () = Priority::Routine.is_exceeded() => Some(Duration::ZERO),
        };
        if let Some(wait) = unchanged {
            account_for(&object, start, "Unchanged", None, wait);
            return Next { wait, priority: Priority::Routine };
        }
    }
    let mut pass = Pass::new(context, &object, memo);
    let halt = match pass.check_hold().await {
        Ok(()) => {
            let halt = pass.reconcile().await.err();
            pass.renew_details().await;
            pass.report(halt.as_ref()).await.err().or(halt)
        }
        Err(hold) => Some(hold),
    };
    let look_again =
        pass.record.resource.as_ref().filter(|held| held.may_have_twin).map(|_| pass.grace());
    let renewal = pass.time_to_renewal();
    memo.rest = pass.rest().filter(|_| halt.is_none());
    let backoff = memo.backoff.wait_after(halt.as_ref(), &context.settings);
    let wait = backoff.min(renewal);
    let ending = match &halt {
        Some(halt) if halt.retry == Retry::Outdated => "Outdated",
        Some(halt) => halt.reason,
        None if object.is_deleting => "Deleted",
        None => reason::AVAILABLE,
    };
    account_for(&object, start, ending, halt.as_ref(), wait);
    let priority = match halt.map(|halt| halt.retry) {
        _ if renewal < backoff => Priority::Work,
        retry => backoff::priority_after(retry, backoff, &context.settings),
    };
    let wait = look_again.map_or(wait, |grace| wait.min(grace.max(context.settings.retry_delay)));
    Next { wait, priority }
}

fn account_for(
    object: &Object,
    start: Instant,
    ending: &'static str,
    halt: Option<&Halt>,
    wait: Duration,
) {
    let (reason, detail) = (ending, halt.map(|halt| &halt.message));
    let kind = ("kind", object.key.kind);
    METRICS.reconciles.get_or_create(&[kind, ("reason", ending)]).inc();
    METRICS.reconcile_seconds.get_or_create(&[kind]).observe(start.elapsed().as_secs_f64());
    tracing::debug!(object = %object.key, reason, detail, ?wait, "Pass ended");
}

impl<'a> Pass<'a> {
    fn new(context: &'a Context, object: &'a Arc<Object>, memo: &'a mut Memo) -> Self {
        Self {
            context,
            memo,
            kind: &object.registered.kind,
            object,
            stored: object.clone(),
            can_store_record: false,
            record: Record::default(),
            status: object.status.clone(),
            terms: Terms::default(),
            holder: context.holder.clone(),
            is_confirmed: false,
            is_new_hold: false,
            readiness: Readiness::AsBefore,
            notes: Vec::new(),
            digester: context.digester.scoped(&object.key.to_string()),
            has_written: false,
            is_repeat: false,
            is_released: false,
            known_parts: Parts::new(),
            seen_parts: Parts::new(),
            sequel: None,
            sequels: 0,
        }
    }

    async fn reconcile(&mut self) -> Flow {
        let object = self.object;
        if object.is_deleting && !object.has_finalizer() {
            self.is_released = true;
            return Ok(());
        }
        let invalid = |message: String| Retry::Stalled.because(reason::INVALID_SPEC, message);
        self.record =
            self.load_record().map_err(|cause| invalid(format!("cannot read {cause}")))?;
        self.can_store_record = true;
        self.record_kept_users();
        if object.is_paused() {
            // Whoever lifts the pause expects a new try, not an old refusal.
            self.memo.backoff = Default::default();
            return Err(
                Retry::Watched.because(reason::PAUSED, format!("the annotation {PAUSED} is set"))
            );
        }
        let spec = object.spec.as_ref().map_err(|cause| invalid(format!("spec: {cause}")))?;
        match (self.kind.bundle, object.is_deleting) {
            (false, false) => self.manage_with_sequels(spec).await,
            (false, true) => self.delete(spec).await,
            (true, false) => self.keep_bundle(spec).await,
            (true, true) => self.delete_bundle(spec).await,
        }
    }

    fn redact(&self, text: &str) -> String {
        self.memo.recent_secrets.redact(text)
    }

    fn grace(&self) -> Duration {
        self.context.settings.grace(self.kind)
    }

    /// Whether AWS may still deny a write that was made then.
    fn is_within_grace(&self, then: jiff::Timestamp) -> bool {
        crate::record::is_recent(then, self.grace(), jiff::Timestamp::now())
    }
}
