//! SNS's kinds.

use super::{Health, Hooks};
use serde_json::Value;

pub struct Subscription;

impl Hooks for Subscription {
    fn health(&self, subscription: &Value) -> Option<Health> {
        is_pending(subscription).then(|| {
            Health::Recovering("waiting for the endpoint to confirm the subscription".into())
        })
    }

    fn bond(&self, subscription: &Value) -> Option<&'static str> {
        is_pending(subscription)
            .then_some("an unconfirmed subscription cannot be deleted, and lapses by itself")
    }
}

fn is_pending(subscription: &Value) -> bool {
    subscription["pendingConfirmation"] == true
}
