//! Lists all of a kind's resources once per poll interval, for the polls of its objects to share.
//!
//! Only a fingerprint of each is kept. That can show that nothing has changed since a direct read,
//! and can never be the ground for a write.

use super::{Aws, AwsError, Session, fingerprint::of_item, session::midway, tagging};
use ferrule_api::{
    descriptor::{Call, Source, Survey},
    path,
};
use ferrule_core::{
    ConfigKey, Digester, HOLDER_TAG, Identity, Registered, hash, lock, plan::request::Known,
};
use serde_json::{Value, json};
use std::{collections::HashMap, ops::ControlFlow, sync::Arc, time::Duration};
use tokio::time::Instant;

/// The share of the poll interval for which a survey is used. It is the shortest wait between polls.
const LIFETIME: f64 = 0.9;

/// The most periods that are left out after failures.
const MAX_PAUSE: u32 = 31;

/// A short poll interval must not let one slow sweep undo what failures have taught.
const MIN_RETENTION: Duration = Duration::from_mins(10);

/// Fingerprints, by a hash of the read's position and the resource's id.
type Rows = HashMap<u64, u64>;

#[derive(Default)]
pub(super) struct Surveys {
    /// By a hash of the provider config, the place, the kind, the operation, and the parent that is listed.
    slots: HashMap<u64, Arc<tokio::sync::Mutex<Slot>>>,
    tidied: Option<Instant>,
}

#[derive(Default)]
struct Slot {
    /// When the period began.
    taken: Option<Instant>,
    rows: Option<Rows>,
    /// In place of rows, for the tags of a parent: its holder tag.
    holder: Value,
    /// What the last survey cost. In an account that is mostly other people's, that is more than it spares.
    pages: usize,
    /// The reads that this period's survey has spared, or would have.
    asked: usize,
    /// In a row.
    failures: u32,
    /// How many periods go without a try. One that times out holds up every poll that waits for it.
    pause: u32,
}

/// The resource that a poll is about.
pub struct Asker<'a> {
    pub session: &'a Session,
    pub registered: &'static Registered,
    pub config: &'a ConfigKey,
    pub identity: &'a Identity,
    pub arn: &'a str,
    pub digester: &'a Digester,
    /// How many objects its kind has. A survey is given up once it has taken more calls.
    pub peers: usize,
}

fn call_of(survey: &Survey) -> &Call {
    survey.listing().map_or(&tagging::CALL, |listing| &listing.call)
}

fn warn_of(error: &AwsError, asker: &Asker<'_>) {
    let (what, remedy) = match error.is_denial() {
        true => ("is denied", "`ferrule iam-policy` prints what to allow"),
        false => ("has failed", "It is tried again later"),
    };
    tracing::warn!(
        config = asker.config.with_namespace(),
        result = error.label(),
        "{} {what}, so each {} is polled by itself. {remedy}",
        error.operation,
        asker.registered.id
    );
}

impl Aws {
    /// The fingerprint of what this read of the kind would yield, and since when that is known.
    /// `None` when it takes the read itself to tell.
    pub async fn surveyed(&self, asker: &Asker<'_>, index: usize) -> Option<(u64, Instant)> {
        let (kind, mut print, mut oldest) = (&asker.registered.kind, 0_u64, None);
        for survey in &kind.reads[index].surveys {
            let (id, within) = match survey {
                Survey::Tags(_) => (asker.arn, None),
                _ => (
                    kind.identity.external_name(asker.identity),
                    kind.listed_within.as_ref().and_then(|part| asker.identity.get(part)),
                ),
            };
            let slot = self.slot(asker, call_of(survey), hash(within));
            let mut slot = slot.lock().await;
            if self.has_expired(&slot) {
                // Few polls come this far, and the others need not carry its state.
                Box::pin(self.renew_survey(&mut slot, asker, survey)).await;
            }
            slot.asked += 1;
            let row = slot.rows.as_ref()?.get(&hash((index, id)));
            print = print.wrapping_add(row.copied().unwrap_or(0));
            oldest = oldest.into_iter().chain(slot.taken).min();
        }
        Some((print, oldest?))
    }

    /// The holder tag of the resource's parent, which the polls of all its parts share.
    pub async fn surveyed_parent(&self, asker: &Asker<'_>) -> Result<Value, AwsError> {
        let Some(call) = &asker.registered.kind.parent else { return Ok(Value::Null) };
        let parts = call.input.iter().filter_map(|binding| match &binding.from {
            Source::Identity(part) => asker.identity.get(part),
            _ => None,
        });
        let slot = self.slot(asker, call, hash(Vec::from_iter(parts)));
        let mut slot = slot.lock().await;
        if self.has_expired(&slot) {
            let tags = Box::pin(asker.session.parent_tags(asker.identity)).await?;
            (slot.holder, slot.taken) = (tags[HOLDER_TAG].clone(), Some(Instant::now()));
        }
        Ok(json!({HOLDER_TAG: slot.holder}))
    }

    fn slot(&self, asker: &Asker<'_>, call: &Call, parent: u64) -> Arc<tokio::sync::Mutex<Slot>> {
        let (registered, interval) = (asker.registered, self.settings.poll_interval);
        let place = asker.session.location.scope_of(&registered.kind);
        let mut surveys = lock(&self.surveys);
        if surveys.tidied.is_none_or(|then| then.elapsed() > interval) {
            let retention = MIN_RETENTION.max(interval * 3);
            let is_unused = |slot: &Slot| slot.taken.is_some_and(|then| then.elapsed() > retention);
            surveys.slots.retain(|_, slot| !slot.try_lock().is_ok_and(|slot| is_unused(&slot)));
            surveys.tidied = Some(Instant::now());
        }
        let scope = hash((asker.config, place, &registered.id, &call.operation, parent));
        surveys.slots.entry(scope).or_default().clone()
    }

    fn has_expired(&self, slot: &Slot) -> bool {
        let lifetime = self.settings.poll_interval.mul_f64(LIFETIME);
        slot.taken.is_none_or(|taken| taken.elapsed() >= lifetime)
    }

    async fn renew_survey(&self, slot: &mut Slot, asker: &Asker<'_>, survey: &Survey) {
        slot.rows = None;
        if let Some(shorter) = slot.pause.checked_sub(1) {
            slot.pause = shorter;
        } else if slot.pages <= slot.asked {
            match midway(|| self.survey(asker, survey)).await {
                Ok((rows, pages)) => (slot.rows, slot.pages, slot.failures) = (rows, pages, 0),
                Err(error) => {
                    if slot.failures == 0 {
                        warn_of(&error, asker);
                    }
                    slot.pause = (2_u32.saturating_pow(slot.failures) - 1).min(MAX_PAUSE);
                    slot.failures += 1;
                }
            }
        }
        // From its end, since one that took longer than its lifetime would be of use to nobody.
        (slot.taken, slot.asked) = (Some(Instant::now()), 0);
    }

    /// For every read of the kind that has a survey by the same call. Also how many pages it took.
    async fn survey(
        &self,
        asker: &Asker<'_>,
        survey: &Survey,
    ) -> Result<(Option<Rows>, usize), AwsError> {
        let (own, call) = (asker.session, call_of(survey));
        let (session, request) = match survey {
            Survey::Tags(name) => {
                let (object, region) = (own.object.clone(), &own.location.region);
                let session = self.session_with(
                    &tagging::SERVICE,
                    &own.signed_in,
                    asker.registered,
                    object,
                    region,
                );
                (session.await, json!({"type": name}))
            }
            _ => (own.clone(), json!({})),
        };
        let (items, id) =
            survey.listing().map_or(("resources", "arn"), |one| (&one.items, &one.id));
        let reads = asker.registered.kind.reads.iter().enumerate();
        let all =
            reads.flat_map(|(index, read)| read.surveys.iter().map(move |one| (index, read, one)));
        let served =
            Vec::from_iter(all.filter(|(.., one)| call_of(one).operation == call.operation));
        let (mut rows, mut pages) = (Rows::new(), 0);
        let take = |page: Value| {
            for item in path::get(&page, items).and_then(Value::as_array).into_iter().flatten() {
                let id = path::text(item, id).unwrap_or_default();
                for &(index, read, survey) in &served {
                    let sum = rows.entry(hash((index, id))).or_default();
                    *sum = sum.wrapping_add(of_item(asker.digester, read, survey, item));
                }
            }
            pages += 1;
            if pages > asker.peers { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        session
            .each_page(call, request, Known::identity(asker.identity), Some(items), take)
            .await?;
        Ok(((pages <= asker.peers).then_some(rows), pages))
    }
}
