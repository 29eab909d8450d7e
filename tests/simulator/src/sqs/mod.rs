//! SQS. moto serves it where there is one. Otherwise this does, with standard queues only, which is
//! enough for the change feed and fast enough for the benchmark.

mod corrections;
mod messages;

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::arn::last_segment;
use crate::error::{AwsError, Outcome};
use crate::json::{merge, pick, strings, text, versioned, with_defaults, without};
use crate::request::Request;
use crate::world::Resource;
pub use corrections::{Queues, for_moto};
use messages::Messages;

#[derive(Clone, Default)]
pub struct Sqs {
    /// By name.
    queues: BTreeMap<String, Queue>,
}

#[derive(Clone)]
struct Queue {
    url: String,
    attributes: Value,
    tags: Value,
    messages: Messages,
}

impl Sqs {
    /// `host` is the gateway's address.
    pub fn serve(&mut self, request: &Request, host: &str) -> Outcome {
        let name =
            request.optional("QueueName").unwrap_or_else(|| last_segment(request.text("QueueUrl")));
        match request.operation {
            "CreateQueue" if name.ends_with(".fifo") => {
                return Err(AwsError::not_simulated(
                    "only moto has FIFO queues, but Options.moto is not set",
                ));
            }
            "CreateQueue" => return self.create(request, name, host),
            "ListQueues" if !request.has("QueueNamePrefix") => {
                return request.page("QueueUrls", self.queues.iter(), |queue| json!(queue.url));
            }
            _ => {}
        }
        let missing =
            || AwsError::new(400, "QueueDoesNotExist", "The specified queue does not exist.");
        let queue = self.queues.get_mut(name).ok_or_else(missing)?;
        match request.operation {
            "GetQueueUrl" => return Ok(json!({ "QueueUrl": queue.url })),
            "ListQueueTags" => return Ok(json!({ "Tags": queue.tags })),
            "GetQueueAttributes" => {
                let wanted = strings(&request.input["AttributeNames"]);
                let mut all = queue.attributes.clone();
                all["ApproximateNumberOfMessages"] = queue.messages.count().to_string().into();
                return Ok(
                    json!({ "Attributes": if wanted.contains(&"All") { all } else { pick(&all, &wanted) } }),
                );
            }
            "SetQueueAttributes" => set_attributes(&mut queue.attributes, request),
            "TagQueue" | "UntagQueue" => retag(&mut queue.tags, request),
            "DeleteQueue" => drop(self.queues.remove(name)),
            _ => return queue.messages.serve(request),
        }
        Ok(json!({}))
    }

    fn create(&mut self, request: &Request, name: &str, host: &str) -> Outcome {
        let now = jiff::Timestamp::now().as_second().to_string();
        let mut attributes = json!({
            "QueueArn": request.arn(name),
            "CreatedTimestamp": now,
            "LastModifiedTimestamp": now,
            "DelaySeconds": "0",
            "MaximumMessageSize": "1048576",
            "MessageRetentionPeriod": "345600",
            "ReceiveMessageWaitTimeSeconds": "0",
            "SqsManagedSseEnabled": "true",
            "VisibilityTimeout": "30",
        });
        set_attributes(&mut attributes, request);
        let url = format!("http://{host}/{}/{name}", request.options.account);
        let mut new = Queue { url, attributes, tags: Value::Null, messages: Messages::default() };
        retag(&mut new.tags, request);
        let queue = self.queues.entry(name.to_owned()).or_insert(new);
        let mut asked = queue.attributes.clone();
        set_attributes(&mut asked, request);
        if asked != queue.attributes {
            let message = "A queue already exists with the same name and other attributes.";
            return Err(AwsError::new(400, "QueueNameExists", message));
        }
        Ok(json!({ "QueueUrl": queue.url }))
    }

    pub fn inventory(&self) -> Vec<Resource> {
        let resource = |(name, queue): (&String, &Queue)| {
            let tags = with_defaults(&queue.tags, json!({}));
            let state = json!({ "QueueName": name, "Attributes": queue.attributes, "Tags": tags });
            Resource::new("Queue", name, text(&queue.attributes["QueueArn"]), state)
        };
        self.queues.iter().map(resource).collect()
    }
}

fn set_attributes(attributes: &mut Value, request: &Request) {
    for (name, value) in request.input["Attributes"].as_object().into_iter().flatten() {
        match (name.as_str(), text(value)) {
            (_, "") => *attributes = without(attributes.take(), &[name]),
            ("Policy", policy) => attributes[name] = versioned(policy).into(),
            _ => attributes[name] = value.clone(),
        }
    }
}

fn retag(tags: &mut Value, request: &Request) {
    // CreateQueue spells it in lower case.
    merge(tags, request.input.get("tags").unwrap_or(&request.input["Tags"]));
    *tags = without(tags.take(), &strings(&request.input["TagKeys"]));
}
