//! SNS's kinds.

use super::{Around, Health, Hooks, Obstacle, compare_document};
use crate::plan::Desired;
use serde_json::Value;

const DELIVERY: &str = "deliveryPolicy";

pub struct Subscription;
pub struct Topic;

impl Hooks for Topic {
    fn aim(&self, desired: &mut Desired, topic: &mut Value, _: &Around) -> Result<(), Obstacle> {
        compare_document(desired, topic, DELIVERY, drop_defaults);
        Ok(())
    }
}

impl Hooks for Subscription {
    fn aim(
        &self,
        desired: &mut Desired,
        subscription: &mut Value,
        _: &Around,
    ) -> Result<(), Obstacle> {
        compare_document(desired, subscription, DELIVERY, drop_defaults);
        // AWS shows the scope only beside a filter.
        let lacks_filter =
            |values: &Value| values["filterPolicy"].as_str().is_none_or(|filter| filter == "{}");
        if lacks_filter(&desired.values) && lacks_filter(subscription) {
            desired.ignored.push("filterPolicyScope".into());
        }
        Ok(())
    }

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

/// AWS adds the switches that are off to a delivery policy, and adds or drops its nulls.
fn drop_defaults(policy: &mut Value) {
    if let Value::Object(members) = policy {
        members.values_mut().for_each(drop_defaults);
        members.retain(|_, member| !member.is_null() && *member != false);
    }
}
