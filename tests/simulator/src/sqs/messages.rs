//! The messages of one queue. The backend makes a long poll of several receives.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::error::Outcome;
use crate::json::{items, pick, text};
use crate::request::Request;

#[derive(Clone, Default)]
pub struct Messages {
    /// By number: the body, and from when it can be received.
    held: BTreeMap<u64, (String, Instant)>,
    sent: u64,
}

impl Messages {
    pub fn count(&self) -> usize {
        self.held.len()
    }

    pub fn serve(&mut self, request: &Request) -> Outcome {
        let number = |member: &str, usual| request.input[member].as_u64().unwrap_or(usual);
        match request.operation {
            "SendMessage" => {
                self.sent += 1;
                self.held.insert(self.sent, (request.text("MessageBody").to_owned(), request.now));
                Ok(json!({ "MessageId": self.sent.to_string() }))
            }
            "ReceiveMessage" => {
                let visible = self.held.iter_mut().filter(|(_, (_, from))| *from <= request.now);
                let received = visible.take(number("MaxNumberOfMessages", 1) as usize).map(|(id, (body, from))| {
                    *from = request.now + Duration::from_secs(number("VisibilityTimeout", 30));
                    json!({ "MessageId": id.to_string(), "ReceiptHandle": id.to_string(), "Body": body })
                });
                Ok(json!({ "Messages": Vec::from_iter(received) }))
            }
            "DeleteMessageBatch" => {
                let entries = items(&request.input["Entries"]);
                for entry in entries {
                    self.held.remove(&text(&entry["ReceiptHandle"]).parse().unwrap_or(0));
                }
                let deleted = Vec::from_iter(entries.iter().map(|entry| pick(entry, &["Id"])));
                Ok(json!({ "Successful": deleted, "Failed": [] }))
            }
            _ => Err(request.unsupported()),
        }
    }
}
