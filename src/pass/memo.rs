//! What is kept in memory between an object's passes. Losing it costs at most some early tries.

use super::{backoff::Backoff, glance::Rest};
use crate::redact::Redactor;
use std::time::{Duration, Instant};

/// More updates of the same fields than this in the window are a loop, or a fight with another writer.
pub const MAX_UPDATES: usize = 20;
pub const UPDATE_WINDOW: Duration = Duration::from_mins(10);

#[derive(Default)]
pub struct Memo {
    pub backoff: Backoff,
    pub(super) rest: Option<Rest>,
    /// AWS may quote a value for a while after it was rotated.
    pub(super) recent_secrets: Redactor,
    /// An Event has said that the object is held.
    pub(super) knows_hold: bool,
    /// The UID of the object for which an Event has said that its resource is kept.
    pub(super) announced: String,
    /// When the token in the connection Secret is due.
    pub(super) renewal: Option<jiff::Timestamp>,
    pub(super) bundle: crate::bundle::Settled,
    /// For which generation, and since when, the bundle has had objects to prune.
    pub(super) dropped: Option<(i64, Instant)>,
    /// When, for which generation, and of which fields.
    updates: Vec<(Instant, i64, Vec<String>)>,
}

impl Memo {
    /// Something has changed in Kubernetes, so a glance at AWS will not do.
    pub fn end_rest(&mut self) {
        self.rest = None;
    }

    pub(super) fn note_update(&mut self, generation: i64, paths: &[String]) {
        self.updates.push((Instant::now(), generation, paths.to_vec()));
    }

    pub(super) fn is_looping(&mut self, generation: i64, paths: &[String]) -> bool {
        self.updates.retain(|(at, then, _)| *then == generation && at.elapsed() < UPDATE_WINDOW);
        self.updates.iter().filter(|(_, _, updated)| updated == paths).count() >= MAX_UPDATES
    }
}
