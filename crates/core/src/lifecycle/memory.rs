//! What is kept in memory between an object's reconciles. Losing it costs at most some early tries or a longer wait.

use crate::{backoff::Backoff, record::is_recent, redact::Redactor};
use jiff::Timestamp;
use std::time::Duration;

/// More updates of the same fields than this in the window are a loop, or a fight with another writer.
pub const MAX_UPDATES: usize = 20;
pub const UPDATE_WINDOW: Duration = Duration::from_mins(10);

#[derive(Default)]
pub struct ObjectState {
    pub backoff: Backoff,
    /// AWS may quote a value for a while after it was rotated.
    pub recent_secrets: Redactor,
    /// The UID of the object for which an Event has said that its resource is kept.
    pub announced: String,
    /// Since when a deleted object has waited for another to take its resource over.
    pub awaits_heir_since: Option<Timestamp>,
    /// When, for which generation, and of which fields.
    updates: Vec<(Timestamp, i64, Vec<String>)>,
}

impl ObjectState {
    pub fn note_update(&mut self, generation: i64, paths: &[String], now: Timestamp) {
        self.updates.push((now, generation, paths.to_vec()));
    }

    /// One that has failed is no sign of another writer.
    pub fn forget_last_update(&mut self) {
        self.updates.pop();
    }

    pub fn is_looping(&mut self, generation: i64, paths: &[String], now: Timestamp) -> bool {
        self.updates
            .retain(|(at, then, _)| *then == generation && is_recent(*at, UPDATE_WINDOW, now));
        self.updates.iter().filter(|(_, _, updated)| updated == paths).count() >= MAX_UPDATES
    }
}

/// An [`ObjectState`] between reconciles. For most objects, that is one number.
#[derive(Default)]
pub struct PackedState {
    inputs: u64,
    whole: Option<Box<ObjectState>>,
}

impl PackedState {
    pub fn open(&mut self) -> &mut ObjectState {
        self.whole.get_or_insert_with(|| {
            let mut state = Box::<ObjectState>::default();
            state.backoff.take_inputs(self.inputs);
            state
        })
    }

    pub fn pack(&mut self, now: Timestamp) {
        let Some(state) = &mut self.whole else { return };
        state.updates.retain(|(at, ..)| is_recent(*at, UPDATE_WINDOW, now));
        state.updates.shrink_to_fit();
        let is_empty = state.updates.is_empty()
            && state.announced.is_empty()
            && state.awaits_heir_since.is_none()
            && state.recent_secrets.is_empty();
        if let Some(inputs) = state.backoff.only_inputs().filter(|_| is_empty) {
            *self = Self { inputs, whole: None };
        }
    }
}
