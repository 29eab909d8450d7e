//! Settles a Cloud Control create whose reply was lost: by sending its token again, while AWS remembers that.

use super::State;
use crate::{
    Blocked, EXTERNAL_NAME, Identity, RECREATE, Reason, Result, Retry, plan,
    record::{Intent, is_recent},
};
use ferrule_api::descriptor::TAGS;
use std::time::Duration;

/// AWS remembers a token for 36 hours. The rest allows for clocks that differ.
const TOKEN_LIFE: Duration = Duration::from_hours(35);

impl State<'_> {
    /// The create that was sent, and whose request AWS has not named.
    fn unanswered_create(&self) -> Option<&Intent> {
        let intent = self.record.intent.as_ref().filter(|_| self.kind.cloud_control.is_some());
        intent.filter(|intent| intent.operation.is_none() && !intent.request.is_empty())
    }

    /// Whether a create of this name would be answered with the first one's request, if AWS has that.
    pub fn may_repeat_create(&self, named: Option<&Identity>) -> bool {
        self.unanswered_create().is_some_and(|intent| {
            Some(&intent.identity) == named && is_recent(intent.at, TOKEN_LIFE, self.now)
        })
    }

    /// Fails where a search that finds nothing does not show that the create has made nothing.
    pub(super) fn check_lost_create(&self) -> Result {
        let kind = self.kind;
        let can_be_found = kind.identity.assigned.is_none()
            || kind.tagged && plan::is_created(kind, TAGS) && kind.lookup.is_some();
        let is_lost = |intent: &&Intent| {
            intent.assigned.is_none() && self.object.annotation(RECREATE) != Some(&approval(intent))
        };
        let Some(intent) = self.unanswered_create().filter(|_| !can_be_found).filter(is_lost)
        else {
            return Ok(());
        };
        let message = format!(
            "AWS did not answer the create at {:.0}, and a {} cannot be found by a name or a tag. Look in AWS for one that it made",
            intent.at,
            kind.id()
        );
        Err(Retry::Stalled.because(Reason::NotFound, message))
    }

    pub(super) fn offer_another_create(&self, blocked: Blocked) -> Blocked {
        let value = self.unanswered_create().map(approval).unwrap_or_default();
        let message = format!(
            "{}, and name it in the annotation {EXTERNAL_NAME}. If there is none, annotate this object with {RECREATE}={value}",
            blocked.message
        );
        Blocked { message, ..blocked }
    }
}

/// The value is new for each create, so an annotation left in Git approves only one.
fn approval(intent: &Intent) -> String {
    intent.at.as_millisecond().to_string()
}
