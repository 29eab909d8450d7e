//! Where moto's SQS is more lenient or more forgetful than AWS.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::Instant;

use serde_json::{Map, Value, json};

use crate::arn::last_segment;
use crate::error::AwsError;
use crate::json::{strings, text, versioned};
use crate::request::Request;
use crate::wire::HttpReply;
use crate::world::Resource;

/// moto never returns the first, and drops the second whenever another attribute is set.
const KEPT_HERE: [&str; 2] = ["RedriveAllowPolicy", "Policy"];

const OWN_ENCRYPTION: &str = "SqsManagedSseEnabled";

/// A region and a name.
type Key = (String, String);

#[derive(Default)]
pub struct Queues {
    /// Those in which moto has served an SQS call.
    pub regions: BTreeSet<String>,
    /// When the name of a deleted queue is free again.
    blocked_names: HashMap<Key, Instant>,
    documents: HashMap<Key, Map<String, Value>>,
    /// By ARN, for the tagging API.
    tags: BTreeMap<String, Value>,
}

impl Queues {
    pub fn check(&self, request: &Request) -> Result<(), AwsError> {
        let attributes = &request.input["Attributes"];
        if has_kms_key(attributes) && attributes["SqsManagedSseEnabled"] == "true" {
            return Err(AwsError::new(
                400,
                "InvalidAttributeName",
                "A queue can use only one type of server-side encryption.",
            ));
        }
        self.check_redrive(request)?;
        if request.operation != "CreateQueue" {
            return Ok(());
        }
        if request.text("QueueName").ends_with(".fifo") && attributes["FifoQueue"] != "true" {
            return Err(AwsError::new(
                400,
                "InvalidParameterValue",
                "Only the name of a FIFO queue can end in .fifo.",
            ));
        }
        let mut fifo_only =
            ["FifoQueue", "ContentBasedDeduplication", "DeduplicationScope", "FifoThroughputLimit"]
                .into_iter();
        if let Some(name) =
            fifo_only.find(|name| attributes["FifoQueue"] != "true" && attributes[name].is_string())
        {
            return Err(AwsError::new(
                400,
                "InvalidAttributeName",
                format!("Unknown Attribute {name}."),
            ));
        }
        if self.blocked_names.get(&key(request)).is_some_and(|free| request.now < *free) {
            let message = "You must wait 60 seconds after deleting a queue before you can create another with the same name.";
            return Err(AwsError::new(400, "QueueDeletedRecently", message));
        }
        Ok(())
    }

    /// A dead-letter queue decides which queues may use it.
    fn check_redrive(&self, request: &Request) -> Result<(), AwsError> {
        let document = |text: &Value| text.as_str()?.parse::<Value>().ok();
        let redrive = document(&request.input["Attributes"]["RedrivePolicy"]).unwrap_or_default();
        let target = text(&redrive["deadLetterTargetArn"]).rsplit(':').next().unwrap_or_default();
        let kept = self.documents.get(&(request.region.to_owned(), target.to_owned()));
        let allowed = kept.and_then(|kept| document(kept.get("RedriveAllowPolicy")?));
        let source = request.arn(&key(request).1);
        if allowed.is_some_and(|allowed| {
            allowed["redrivePermission"] != "allowAll"
                && !strings(&allowed["sourceQueueArns"]).contains(&&*source)
        }) {
            let message =
                "The RedriveAllowPolicy attribute prevents you from completing this request.";
            return Err(AwsError::new(400, "InvalidParameterValue", message));
        }
        Ok(())
    }

    /// Takes note of a call that moto has accepted, and corrects its reply.
    pub fn follow(&mut self, request: &Request, reply: &mut HttpReply) {
        self.regions.insert(request.region.to_owned());
        let arn = request.arn(&key(request).1);
        match request.operation {
            "DeleteQueue" => drop(self.tags.remove(&arn)),
            _ => super::retag(self.tags.entry(arn).or_default(), request),
        }
        match request.operation {
            "CreateQueue" | "SetQueueAttributes" => {
                let kept = self.documents.entry(key(request)).or_default();
                // A key switches SQS's own encryption off for good.
                let attributes = &request.input["Attributes"];
                let own = attributes[OWN_ENCRYPTION]
                    .as_str()
                    .or(has_kms_key(attributes).then_some("false"));
                kept.extend(own.map(|is_on| (OWN_ENCRYPTION.to_owned(), is_on.into())));
                for name in KEPT_HERE {
                    match request.input["Attributes"][name].as_str() {
                        Some("") => drop(kept.remove(name)),
                        Some(text) if name == "Policy" => {
                            drop(kept.insert(name.to_owned(), versioned(text).into()))
                        }
                        Some(text) => drop(kept.insert(name.to_owned(), text.into())),
                        None => {}
                    }
                }
            }
            "GetQueueAttributes" => self.correct_attributes(request, reply),
            "DeleteQueue" => {
                self.documents.remove(&key(request));
                self.blocked_names.insert(key(request), request.now + request.options.step * 3);
            }
            _ => {}
        }
    }

    /// With nothing but their tags.
    pub fn tagged(&self, region: &str) -> Vec<Resource> {
        let here = self.tags.iter().filter(|(arn, _)| arn.split(':').nth(3) == Some(region));
        here.map(|(arn, tags)| Resource::new("Queue", "", arn, json!({ "Tags": tags }))).collect()
    }

    fn correct_attributes(&self, request: &Request, reply: &mut HttpReply) {
        let Ok(mut body) = serde_json::from_slice::<Value>(reply.body()) else {
            return;
        };
        let wanted = strings(&request.input["AttributeNames"]);
        for (name, text) in self.documents.get(&key(request)).into_iter().flatten() {
            body["Attributes"][name] = text.clone();
        }
        // moto puts spaces in it, which Terraform would take for a change.
        let redrive = body["Attributes"]["RedrivePolicy"]
            .as_str()
            .and_then(|text| text.parse::<Value>().ok());
        redrive.inspect(|policy| body["Attributes"]["RedrivePolicy"] = policy.to_string().into());
        let has_key = has_kms_key(&body["Attributes"]);
        if let Some(shown) = body["Attributes"].as_object_mut() {
            shown.retain(|name, _| {
                (wanted.contains(&"All") || wanted.contains(&name.as_str()))
                    && (has_key || name != "KmsDataKeyReusePeriodSeconds")
            });
        }
        *reply.body_mut() = body.to_string().into();
        reply.headers_mut().remove("x-amz-crc32");
    }
}

/// moto refuses to be asked for `RedriveAllowPolicy`, so it is asked for everything.
pub fn for_moto(request: &Request) -> Option<Value> {
    let wanted = strings(&request.input["AttributeNames"]);
    (request.operation == "GetQueueAttributes" && wanted.contains(&"RedriveAllowPolicy"))
        .then(|| json!({ "QueueUrl": request.input["QueueUrl"], "AttributeNames": ["All"] }))
}

fn has_kms_key(attributes: &Value) -> bool {
    attributes["KmsMasterKeyId"].as_str().is_some_and(|key| !key.is_empty())
}

fn key(request: &Request) -> Key {
    let name = request.input["QueueName"]
        .as_str()
        .unwrap_or_else(|| last_segment(request.text("QueueUrl")));
    (request.region.to_owned(), name.to_owned())
}
