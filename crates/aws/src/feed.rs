//! Reads the change feed's queue.

use crate::{Aws, AwsError, SignedIn, classify, metrics::METRICS};
use aws_sdk_sqs::types::DeleteMessageBatchRequestEntry;
use ferrule_api::{bind, service::Failure};
use ferrule_core::{ConfigKey, lock};
use std::{
    collections::HashMap,
    sync::{Arc, atomic::Ordering},
    time::{Duration, Instant},
};

const RECEIVE: &str = "ReceiveMessage";
const DELETE: &str = "DeleteMessageBatch";

/// What IAM must allow on the queue.
pub const ACTIONS: [&str; 2] = ["sqs:DeleteMessage", "sqs:ReceiveMessage"];

/// SQS's limits. The wait is within the timeout of a call.
const MAX_MESSAGES: i32 = 10;
pub const MAX_WAIT: Duration = Duration::from_secs(20);

/// No session lasts longer, so credentials that are in use have signed in since.
const CALLER_LIFETIME: Duration = Duration::from_hours(36);

/// Its calls do not pass the rate gate, where a flood of messages would take the turns of reconciles.
pub struct Queue {
    client: aws_sdk_sqs::Client,
    url: String,
    pub signed_in: Arc<SignedIn>,
}

/// Has no `Debug`: a body may hold secrets.
pub struct Message {
    pub body: String,
    pub receipt: String,
}

impl Aws {
    /// The calls go to SQS's own endpoint, whatever host the URL has. `region` is for a URL that names none.
    pub async fn queue(&self, signed_in: &Arc<SignedIn>, url: &str, region: &str) -> Queue {
        let (endpoint, credentials) =
            (signed_in.endpoint.as_deref(), &signed_in.caller.credentials);
        let config = self.sdk_config(region_in(url).unwrap_or(region), endpoint, Some(credentials));
        let client = aws_sdk_sqs::Client::new(&config.await);
        Queue { client, url: url.to_owned(), signed_in: signed_in.clone() }
    }

    /// The provider configs that may have made a call, if it is this operator's. Others can have either
    /// mark: a shard has the same role, and anybody can choose a user agent.
    pub fn own_callers(&self, arn: &str, user_agent: &str) -> Vec<ConfigKey> {
        let mut words = user_agent.split([' ', '[', ']']);
        if !words.any(|word| word.strip_prefix("app/") == Some(&self.settings.app_id)) {
            return Vec::new();
        }
        lock(&self.callers).get(arn).into_iter().flat_map(HashMap::keys).cloned().collect()
    }

    pub(super) fn note_caller(&self, arn: &str, config: &ConfigKey) {
        let mut callers = lock(&self.callers);
        callers.retain(|_, configs| {
            configs.retain(|_, since| since.elapsed() < CALLER_LIFETIME);
            !configs.is_empty()
        });
        callers.entry(arn.to_owned()).or_default().insert(config.clone(), Instant::now());
    }
}

impl Queue {
    pub async fn receive(&self, wait: Duration) -> Result<Vec<Message>, AwsError> {
        let call = self.client.receive_message().queue_url(&self.url);
        let call =
            call.max_number_of_messages(MAX_MESSAGES).wait_time_seconds(wait.as_secs() as i32);
        let reply = self.judge(RECEIVE, call.send().await.map_err(bind::failure))?;
        let messages = reply.messages.into_iter().flatten().filter_map(|message| {
            Some(Message {
                receipt: message.receipt_handle?,
                body: message.body.unwrap_or_default(),
            })
        });
        Ok(messages.collect())
    }

    /// Shows that the queue can be read, and hides no message from the operator.
    pub async fn probe(&self) -> Result<(), AwsError> {
        let call = self.client.receive_message().queue_url(&self.url);
        let reply = call.visibility_timeout(0).wait_time_seconds(0).send().await;
        self.judge(RECEIVE, reply.map_err(bind::failure)).map(drop)
    }

    /// A message that stays only comes again.
    pub async fn delete(&self, receipts: Vec<String>) -> Result<(), AwsError> {
        let entries = receipts.into_iter().enumerate().filter_map(|(id, receipt)| {
            let entry = DeleteMessageBatchRequestEntry::builder().id(id.to_string());
            entry.receipt_handle(receipt).build().ok()
        });
        let call = self.client.delete_message_batch().queue_url(&self.url);
        let reply = call.set_entries(Some(entries.collect())).send().await;
        self.judge(DELETE, reply.map_err(bind::failure)).map(drop)
    }

    fn judge<T>(&self, operation: &'static str, reply: Result<T, Failure>) -> Result<T, AwsError> {
        let outcome = reply.map_err(|failure| {
            let error = classify(&[], operation, failure);
            self.signed_in.is_rejected.fetch_or(error.rejects_credentials(), Ordering::Relaxed);
            let message = self.signed_in.caller.redactor.redact(&error.message);
            AwsError { message, in_doubt: false, ..error }
        });
        let result = outcome.as_ref().map_or_else(AwsError::label, |_| "success");
        let labels = [("service", "sqs"), ("operation", operation), ("result", result)];
        METRICS.aws_calls.get_or_create(&labels).inc();
        outcome
    }
}

/// In `sqs.REGION.amazonaws.com`, also behind a VPC endpoint, or in the older `REGION.queue.amazonaws.com`.
fn region_in(url: &str) -> Option<&str> {
    let labels = Vec::from_iter(url.split('/').nth(2)?.split('.'));
    labels.windows(2).find_map(|pair| match *pair {
        ["sqs" | "sqs-fips", region] | [region, "queue"] if region.contains('-') => Some(region),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_queue_is_read_in_the_region_of_its_url() {
        for (host, region) in [
            ("sqs.eu-west-1.amazonaws.com", Some("eu-west-1")),
            ("vpce-1a.sqs.cn-north-1.vpce.amazonaws.com.cn", Some("cn-north-1")),
            ("us-west-2.queue.amazonaws.com", Some("us-west-2")),
            ("127.0.0.1:4566", None),
        ] {
            assert_eq!(region_in(&format!("https://{host}/123456789012/sqs.a-b")), region);
        }
    }
}
