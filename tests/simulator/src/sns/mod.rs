//! SNS: topics and their subscriptions. Nothing is ever published.

mod attributes;
mod subscriptions;
mod topics;

use std::collections::BTreeMap;

use serde_json::Value;

use crate::error::{AwsError, Outcome};
use crate::json::text;
use crate::request::Request;
use crate::world::Resource;

/// Both by ARN.
#[derive(Clone, Default)]
pub struct Sns {
    topics: BTreeMap<String, topics::Topic>,
    subscriptions: BTreeMap<String, subscriptions::Subscription>,
}

impl Sns {
    pub fn serve(&mut self, request: &Request) -> Outcome {
        if request.operation.to_lowercase().contains("subscri") {
            self.serve_subscriptions(request)
        } else {
            self.serve_topics(request)
        }
    }

    pub fn inventory(&self) -> Vec<Resource> {
        let topics = self
            .topics
            .iter()
            .map(|(arn, topic)| Resource::new("Topic", &topic.name, arn, topic.state()));
        let subscriptions = self.subscriptions.iter().map(|(arn, subscription)| {
            let endpoint = text(&subscription.attributes["Endpoint"]);
            Resource::new("Subscription", endpoint, arn, subscription.state())
        });
        topics.chain(subscriptions).collect()
    }
}

/// The attributes that a topic or a subscription is to be made with.
fn given_attributes<'a>(request: &Request<'a>) -> Vec<(&'a str, &'a str)> {
    let input: &'a Value = request.input;
    let given = input["Attributes"].as_object().into_iter().flatten();
    given.map(|(name, value)| (name.as_str(), text(value))).collect()
}

fn invalid(reason: &str) -> AwsError {
    AwsError::invalid("sns", format!("Invalid parameter: {reason}"))
}

fn require(holds: bool, reason: &str) -> Result<(), AwsError> {
    if holds { Ok(()) } else { Err(invalid(reason)) }
}

fn not_found(noun: &str) -> AwsError {
    AwsError::new(404, "NotFound", format!("{noun} does not exist"))
}
