//! Reads one message of the feed: a CloudTrail record or a service's own event, bare or from EventBridge.

use super::{Scope, names};
use ferrule_api::descriptor::cloud_control::SEPARATOR;
use jiff::Timestamp;
use percent_encoding::percent_decode_str;
use serde_json::Value;
use std::collections::HashSet;

/// EventBridge sends no event above 256 KB.
const MAX_BYTES: usize = 512 << 10;

/// The members of a record that can name a resource. Its caller is not among them.
const SEARCHED: [&str; 5] = [
    "requestParameters",
    "responseElements",
    "additionalEventData",
    "serviceEventDetails",
    "resources",
];

/// The events of services that belong to the whole account arise here.
const HOME_REGION: &str = "us-east-1";

/// What an event says of its call. Anyone who can write to the queue can choose it, so it is short and plain.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Change {
    pub caller: Option<String>,
    pub operation: Option<String>,
    pub event_id: Option<String>,
    pub service: Option<String>,
}

impl Change {
    /// What follows a sentence about the change.
    pub fn describe(&self) -> String {
        match (&self.caller, &self.operation) {
            (Some(caller), Some(operation)) => {
                format!(". The change feed shows {operation} by {caller}")
            }
            (None, Some(operation)) => format!(". The change feed shows {operation}"),
            (_, None) => String::new(),
        }
    }
}

/// Has no `Debug`: a body may hold secrets.
pub struct Event {
    envelope: Value,
    record: Value,
}

impl Event {
    /// `None` for what is no event.
    pub fn parse(body: &str) -> Option<Self> {
        let body = Some(body).filter(|body| body.len() <= MAX_BYTES)?;
        let mut envelope: Value = serde_json::from_str(body).ok()?;
        let event = match envelope.get_mut("detail").map(Value::take) {
            Some(record) => Self { envelope, record },
            None => Self { envelope: Value::Null, record: envelope },
        };
        (event.record.is_object() && event.place().is_some()).then_some(event)
    }

    fn text(&self, in_record: &str, in_envelope: &str) -> Option<&str> {
        self.record[in_record].as_str().or(self.envelope[in_envelope].as_str())
    }

    /// The account and the region.
    fn place(&self) -> Option<(&str, &str)> {
        let account = self.text("recipientAccountId", "account");
        let account = account.or(self.record["userIdentity"]["accountId"].as_str());
        account.zip(self.text("awsRegion", "region"))
    }

    /// Only a trail's records have one.
    fn service(&self) -> Option<&str> {
        let name = self.record["eventSource"].as_str()?.split('.').next()?;
        // CloudWatch's events and ARNs differ in this.
        Some(if name == "monitoring" { "cloudwatch" } else { name })
    }

    pub fn id(&self) -> Option<&str> {
        self.text("eventID", "id")
    }

    pub fn time(&self) -> Option<Timestamp> {
        self.text("eventTime", "time")?.parse().ok()
    }

    pub fn is_read(&self) -> bool {
        self.record["readOnly"] == true
    }

    pub fn has_failed(&self) -> bool {
        !self.record["errorCode"].is_null()
    }

    /// The caller's ARN and user agent.
    pub fn caller(&self) -> Option<(&str, &str)> {
        self.record["userIdentity"]["arn"].as_str().zip(self.record["userAgent"].as_str())
    }

    /// Those for which it shows that a trail is delivering writes.
    pub fn scopes(&self) -> Vec<Scope> {
        let from_trail = self.place().zip(self.service()).filter(|_| !self.is_read());
        let Some(((account, region), service)) = from_trail else { return Vec::new() };
        let regions = [region].into_iter().chain((region == HOME_REGION).then_some(""));
        regions.map(|region| Scope::new(account, region, service)).collect()
    }

    pub fn change(&self) -> Change {
        let plain = |text: Option<&str>, limit: usize| {
            let is_plain = |text: &&str| {
                (1..=limit).contains(&text.len())
                    && text.bytes().all(|byte| byte.is_ascii_graphic())
            };
            text.filter(is_plain).map(String::from)
        };
        let who = &self.record["userIdentity"];
        Change {
            caller: plain(who["arn"].as_str().or(who["invokedBy"].as_str()), 512),
            operation: plain(self.record["eventName"].as_str(), 128),
            event_id: plain(self.id(), 64),
            service: plain(self.service(), 64),
        }
    }

    /// Every name in it, as [`names::Names`] has them.
    pub fn mentions(&self) -> HashSet<u64> {
        let Some((account, region)) = self.place() else { return HashSet::new() };
        let mut open = match self.service() {
            Some(_) => Vec::from(SEARCHED.map(|member| &self.record[member])),
            None => vec![&self.record],
        };
        open.push(&self.envelope["resources"]);
        let mut mentioned = HashSet::new();
        while let Some(value) = open.pop() {
            match value {
                Value::Array(items) => open.extend(items),
                Value::Object(members) => open.extend(members.values()),
                Value::String(text) => {
                    let decoded = percent_decode_str(text).decode_utf8_lossy();
                    for name in forms(&decoded).chain([text.as_str()]) {
                        mentioned.extend(
                            [region, ""].map(|region| names::number(account, region, name)),
                        );
                    }
                }
                _ => {}
            }
        }
        mentioned
    }
}

/// The text, the parts of a compound identifier, and the name at the end of a URL or an ARN.
fn forms(text: &str) -> impl Iterator<Item = &str> {
    let ends = ['/', ':'].into_iter().filter_map(|mark| Some(text.rsplit_once(mark)?.1));
    [text]
        .into_iter()
        .chain(text.split(SEPARATOR).filter(|part| part.len() < text.len()))
        .chain(ends)
}
