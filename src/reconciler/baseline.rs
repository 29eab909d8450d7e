//! What a reconcile saw that found nothing to do, in memory and in the record.

use super::Reconciler;
use base64::prelude::*;
use ferrule_api::descriptor::Read;
use ferrule_aws::{CONFIRMED, fingerprint};
use ferrule_core::{
    lifecycle::State,
    random_bytes,
    record::{Record, Tenure},
};
use serde_json::Value;
use tokio::time::Instant;

/// After at least this many poll intervals and at most thrice as many, a poll is a whole reconcile again,
/// which also shows what no survey has.
const MIN_INTERVALS: u8 = 32;

/// Stored fingerprints start with this. Another release may find a difference where this one finds none.
const RELEASE: &str = concat!(env!("CARGO_PKG_VERSION"), " ");

pub(super) struct Baseline {
    /// One for each of [`compared`].
    pub prints: Box<[u64]>,
    /// When the reads that no survey answers were last made. They keep the object's own rhythm, or all would come at once.
    pub read_at: Option<Instant>,
    pub expires: Instant,
}

/// The reads that a check has to answer, each with its position.
pub(super) fn compared<'s>(
    state: &'s State,
) -> impl Iterator<Item = (usize, &'static Read)> + use<'s> {
    let fields = state.object.spec.as_ref().map_or(&Value::Null, |spec| &spec.for_provider);
    state.kind.reads.iter().enumerate().filter(move |(_, read)| {
        let is_declared = |list: &String| !fields[list].is_null();
        read.is_routine() && !read.implied && read.starts_empty.as_ref().is_none_or(is_declared)
    })
}

/// Whether nothing but a comparison is left for later polls.
pub(super) fn is_at_rest(Reconciler { state, env, .. }: &Reconciler) -> bool {
    let record = &state.record;
    record.resource.as_ref().is_some_and(|held| !held.may_have_duplicate)
        && (record.intent.is_none() && record.operation.is_none() && record.replaced.is_none())
        && record.writes.is_empty()
        && record.kept_users.is_empty()
        && env.renewal.is_none()
        && !state.object.is_deleting
        && state.policy.has_config()
}

fn can_have_baseline(reconciler: &Reconciler) -> bool {
    let state = &reconciler.state;
    is_at_rest(reconciler)
        && state.record.tenure() == Some(Tenure::Held)
        && state.kind.surveys().next().is_some()
        && state.object.spec.as_ref().is_ok_and(|spec| !spec.only_observes())
        && !state.policy.config().1.observe_only
}

impl Baseline {
    /// For a reconcile that has ended in sync.
    pub fn of(reconciler: &Reconciler) -> Option<Self> {
        let (state, parts) = (&reconciler.state, &reconciler.seen_parts);
        if !can_have_baseline(reconciler) || parts.is_empty() {
            return None;
        }
        let prints = compared(state).map(|(index, read)| match parts.get(&index) {
            _ if read.confirms => CONFIRMED,
            part => part.map_or(0, |part| fingerprint(&state.operator.digester, read, part)),
        });
        let intervals = MIN_INTERVALS + random_bytes::<1>()[0] % (2 * MIN_INTERVALS);
        Some(Self::lasting(reconciler, prints.collect(), intervals))
    }

    /// What an earlier operator saw. It may be of any age, so some of them expire soon.
    pub fn stored(reconciler: &Reconciler) -> Option<Self> {
        let state = &reconciler.state;
        let text = state.record.fingerprints.strip_prefix(RELEASE);
        let bytes =
            BASE64_STANDARD_NO_PAD.decode(text.filter(|_| can_have_baseline(reconciler))?).ok()?;
        let stored = bytes.as_chunks().0.iter().map(|chunk| u64::from_be_bytes(*chunk));
        let prints: Box<_> = masked(state, stored).collect();
        let intervals = 2 + random_bytes::<1>()[0] % (3 * MIN_INTERVALS - 2);
        (prints.len() == compared(state).count())
            .then(|| Self::lasting(reconciler, prints, intervals))
    }

    fn lasting(reconciler: &Reconciler, prints: Box<[u64]>, intervals: u8) -> Self {
        let lifetime = reconciler.env.context.settings.poll_interval * intervals.into();
        Self { prints, read_at: None, expires: Instant::now() + lifetime }
    }

    /// For the record.
    pub fn text(&self, state: &State) -> String {
        let bytes = masked(state, self.prints.iter().copied()).flat_map(u64::to_be_bytes);
        RELEASE.to_owned() + &BASE64_STANDARD_NO_PAD.encode(Vec::from_iter(bytes))
    }
}

pub(super) fn has_current_fingerprints(record: &Record) -> bool {
    record.fingerprints.starts_with(RELEASE)
}

/// Two objects' records must not show that their resources have the same values. Masking twice gives the first back.
fn masked(state: &State, prints: impl Iterator<Item = u64>) -> impl Iterator<Item = u64> {
    prints.enumerate().map(|(position, print)| print ^ state.digester.fingerprint(&position))
}
