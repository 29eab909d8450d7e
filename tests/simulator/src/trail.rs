//! CloudTrail's record of a write, as EventBridge sends it to a queue.

use serde_json::{Value, json};

use crate::error::Outcome;
use crate::random;
use crate::request::{Request, is_write};

/// The queue to which the events of every region go.
#[derive(Clone)]
pub struct Trail {
    pub region: String,
    pub queue_url: String,
}

/// `None` for a call that a trail of write management events leaves out.
pub fn event(request: &Request, user_agent: &str, outcome: &Outcome) -> Option<Value> {
    let is_data = request.service == "sqs" && request.operation.contains("Message");
    if is_data || !is_write(request.operation) {
        return None;
    }
    let (account, time) = (&request.options.account, format!("{:.0}", jiff::Timestamp::now()));
    let region =
        if ["iam", "route53"].contains(&request.service) { "us-east-1" } else { request.region };
    let mut record = json!({
        "eventID": random::uuid(),
        "eventTime": time,
        "eventSource": format!("{}.amazonaws.com", request.service),
        "eventName": request.operation,
        "awsRegion": region,
        "recipientAccountId": account,
        "userIdentity": { "arn": request.caller, "accountId": account },
        "userAgent": user_agent,
        "readOnly": false,
        "requestParameters": request.input,
        "responseElements": outcome.as_ref().ok(),
    });
    if let Err(error) = outcome {
        record["errorCode"] = error.code.as_str().into();
    }
    Some(json!({
        "version": "0",
        "id": random::uuid(),
        "detail-type": "AWS API Call via CloudTrail",
        "source": format!("aws.{}", request.service),
        "account": account,
        "time": time,
        "region": region,
        "resources": [],
        "detail": record,
    }))
}
