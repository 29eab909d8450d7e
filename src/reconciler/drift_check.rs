//! A poll that only asks whether anything has changed since the last reconcile, by surveys where it can.

use super::{
    Reconciler,
    baseline::{Baseline, compared},
};
use ferrule_api::path;
use ferrule_aws::{Asker, fingerprint};
use ferrule_core::{hash, ownership, plan::request::Known};
use std::time::Duration;
use tokio::time::Instant;

pub(super) enum Finding<T> {
    Unchanged(T),
    Changed,
}

/// Whether the object's kind has enough objects for surveys.
pub(super) fn is_surveyed(reconciler: &Reconciler) -> bool {
    let (context, object) = (reconciler.env.context, reconciler.env.object);
    (1..=context.cache.count(object.key.kind)).contains(&context.settings.survey_from)
}

/// It writes nothing anywhere. Reads that were made after `covered_since` need not be made again.
///
/// Gives the wait until the next poll and since when all is known, or `None` where only a whole reconcile can tell.
pub(super) async fn run(
    reconciler: &Reconciler<'_>,
    baseline: &mut Baseline,
    covered_since: Option<Instant>,
) -> Option<Finding<(Duration, Instant)>> {
    let (context, state) = (reconciler.env.context, &reconciler.state);
    let (object, interval) = (state.object, context.settings.poll_interval);
    let (observed, location) =
        (object.status.at_provider.as_ref()?, state.record.location.as_ref()?);
    let (signed_in, _) = reconciler.env.sign_in(state).await.ok()?;
    let session = context.aws.session(&signed_in, object, &location.region).await;
    let asker = Asker {
        session: Some(&session).filter(|session| session.location == *location)?,
        registered: object.registered,
        config: &state.policy.config().0.key,
        identity: &state.record.resource.as_ref()?.identity,
        arn: path::text(observed, "arn").unwrap_or_default(),
        digester: &context.operator.digester,
        peers: context.cache.count(object.key.kind),
    };

    // The surveys go first, since a change that they show makes the reads a waste.
    let (mut known_since, mut unsurveyed) = (Vec::new(), Vec::new());
    for ((index, read), &before) in
        Vec::from_iter(compared(state)).into_iter().zip(&baseline.prints)
    {
        match context.aws.surveyed(&asker, index).await {
            Some((now, taken)) if now == before => known_since.push(taken),
            Some(_) => return Some(Finding::Changed),
            None => unsurveyed.push((read, before)),
        }
    }
    // Counted from the survey, so that drift is found as soon as without one.
    let mut due = known_since.iter().min().map(|taken| *taken + interval);
    if !unsurveyed.is_empty() {
        let spacing = ferrule_core::backoff::jittered(interval, hash(&object.key) as u8);
        let is_recent = |then: &Instant| {
            then.elapsed() < spacing || covered_since.is_some_and(|since| since <= *then)
        };
        if baseline.read_at.is_none_or(|then| !is_recent(&then)) {
            let start = Instant::now();
            for (read, before) in unsurveyed {
                let known = Known { observed, ..Known::identity(asker.identity) };
                let part = Box::pin(session.read(read, known)).await.ok()?;
                if part.map_or(0, |part| fingerprint(asker.digester, read, &part)) != before {
                    return Some(Finding::Changed);
                }
            }
            let parent_tags = context.aws.surveyed_parent(&asker).await.ok()?;
            if ownership::other_holder(&parent_tags, &state.holder).is_some() {
                return Some(Finding::Changed);
            }
            baseline.read_at = Some(start);
        }
        known_since.extend(baseline.read_at);
        let next =
            baseline.read_at.map(|then| then + spacing).filter(|next| *next > Instant::now());
        due = due.into_iter().chain(next).min();
    }
    let wait = due.map_or(Duration::ZERO, |due| due.saturating_duration_since(Instant::now()));
    Some(Finding::Unchanged((wait, known_since.into_iter().min()?)))
}
