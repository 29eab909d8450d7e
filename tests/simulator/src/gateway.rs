//! What a test holds: the running server, and ways to observe and disturb it.

use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, ensure};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::task::JoinHandle;

use crate::arn::last_segment;
use crate::backend::Backend;
use crate::error::AwsError;
use crate::faults::{Fault, FaultHandle, Faults};
use crate::journal::Call;
use crate::json::{strings, text, with_defaults};
use crate::model::Models;
use crate::moto::Moto;
use crate::options::Options;
use crate::sts::Caller;
use crate::trail::Trail;
use crate::world::{Resource, World};
use crate::{lock, server};

/// One AWS account behind a loopback port. It stops serving when dropped.
pub struct Gateway {
    pub(crate) backend: Arc<Backend>,
    server: JoinHandle<()>,
}

impl Gateway {
    /// Starts serving on a free port, in the current Tokio runtime.
    pub async fn start(models: Models, options: Options) -> anyhow::Result<Gateway> {
        ensure!(options.page_size > 0, "Options.page_size must be at least 1");
        let moto = Moto::new(options.moto.as_deref())?;
        let listener =
            TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.context("binding a loopback port")?;
        let host = listener.local_addr()?.to_string();
        let backend = Arc::new(Backend {
            models,
            options,
            host: host.clone(),
            moto,
            faults: Faults::default(),
            sts: Mutex::default(),
            world: Mutex::new(World::behind(host)),
            journal: Mutex::default(),
            fixed_answer: Mutex::default(),
            trail: Mutex::default(),
            message_sent: Default::default(),
        });
        let server = tokio::spawn(server::accept(listener, Arc::clone(&backend)));
        Ok(Gateway { backend, server })
    }

    /// Answers every call from now on with this output or error, such as one that was recorded.
    pub fn answer_with(&self, answer: Result<Value, AwsError>) {
        *crate::lock(&self.backend.fixed_answer) = Some(answer);
    }

    /// The value for `AWS_ENDPOINT_URL`.
    pub fn endpoint(&self) -> String {
        format!("http://{}", self.backend.host)
    }

    /// Every HTTP call so far, in order of arrival.
    pub fn journal(&self) -> Vec<Call> {
        self.journal_since(0)
    }

    /// The journal from this position on.
    pub fn journal_since(&self, start: usize) -> Vec<Call> {
        lock(&self.backend.journal)[start..].to_vec()
    }

    /// The position that the next call will have.
    pub fn call_count(&self) -> usize {
        lock(&self.backend.journal).len()
    }

    /// Adds a fault. If several are due for a call, it meets the oldest.
    pub fn inject(&self, fault: Fault) -> FaultHandle {
        self.backend.faults.inject(fault)
    }

    pub fn clear_faults(&self) {
        self.backend.faults.clear();
    }

    /// Calls as a person in the console would: validated, but not journalled, and free of faults
    /// and read lag. Members have the model's names, and blobs are base64.
    pub async fn call(
        &self,
        service: &str,
        region: &str,
        operation: &str,
        input: Value,
    ) -> Result<Value, AwsError> {
        self.backend.call(service, region, operation, input).await
    }

    /// Everything that exists in any region, even if it is being deleted, except what AWS makes
    /// and removes by itself, such as the default bus.
    ///
    /// # Panics
    ///
    /// If moto has served SQS calls and now fails to, because a shorter list would hide leaks.
    pub async fn inventory(&self) -> Vec<Resource> {
        let mut resources = lock(&self.backend.world).inventory();
        for region in self.backend.moto.queue_regions() {
            match self.queues(&region).await {
                Ok(queues) => resources.extend(queues),
                Err(error) => panic!("cannot list the queues of {region}: {error}"),
            }
        }
        resources
    }

    /// What the inventory leaves out of EC2: the defaults of each VPC, and each tag by itself.
    pub fn parts(&self) -> Vec<Resource> {
        lock(&self.backend.world).parts()
    }

    /// Makes reads of simulated services answer from the state as it was this long ago. Writes see
    /// the truth. Changes made before the lag was turned on are visible, and zero turns it off.
    pub fn lag_reads(&self, lag: Duration) {
        lock(&self.backend.world).lag_reads(lag);
        self.backend.moto.lag_reads(lag);
    }

    /// From now on, each write to a simulated service sends its event to this queue, which must not be moto's.
    pub fn start_trail(&self, region: &str, queue_url: &str) {
        *lock(&self.backend.trail) =
            Some(Trail { region: region.into(), queue_url: queue_url.into() });
    }

    pub fn stop_trail(&self) {
        *lock(&self.backend.trail) = None;
    }

    /// Makes this access key id that of a user in `account`, named after it.
    pub fn add_user(&self, key: &str, account: &str) {
        lock(&self.backend.sts).callers.insert(key.to_owned(), Caller::user(account, key));
    }

    /// Refuses every later call with this access key id.
    pub fn revoke(&self, key: &str) {
        let revoked =
            Caller { is_revoked: true, ..Caller::user(&self.backend.options.account, key) };
        lock(&self.backend.sts).callers.insert(key.to_owned(), revoked);
    }

    /// Makes the next MSK cluster operation or EKS update fail and change nothing.
    pub fn fail_next_operation(&self, code: &str, message: &str) {
        lock(&self.backend.world)
            .fail_next_operation(json!({ "ErrorCode": code, "ErrorString": message }));
    }

    /// Makes the next Cloud Control request fail. A create does so after it has made its resource, if it `leaves_one`.
    pub fn fail_next_request(&self, code: &str, message: &str, leaves_one: bool) {
        lock(&self.backend.world).cloud_control.fail_next(code, message, leaves_one);
    }

    /// Forces the state of a cluster, a connection, or a resource of DynamoDB, EC2, EKS or RDS,
    /// cancelling any state that was to follow. Returns false if the ARN is unknown.
    pub fn set_state(&self, arn: &str, state: &str, reason: Option<&str>) -> bool {
        lock(&self.backend.world).set_state(arn, state, reason)
    }

    /// Each resource is a logical id, a type and a physical id. None of them is created.
    pub fn add_stack(&self, name: &str, resources: &[[&str; 3]]) {
        lock(&self.backend.world).stacks.add(name, resources);
    }

    async fn queues(&self, region: &str) -> Result<Vec<Resource>, AwsError> {
        let listed = self.call("sqs", region, "ListQueues", json!({})).await?;
        let mut urls = strings(&listed["QueueUrls"]);
        urls.sort_unstable();
        let mut queues = Vec::new();
        for url in urls {
            match self.queue(region, url).await {
                Ok(queue) => queues.push(queue),
                // Deleted since it was listed.
                Err(error)
                    if error.code.ends_with("DoesNotExist")
                        || error.code.ends_with("NonExistentQueue") => {}
                Err(error) => return Err(error),
            }
        }
        Ok(queues)
    }

    async fn queue(&self, region: &str, url: &str) -> Result<Resource, AwsError> {
        let everything = json!({ "QueueUrl": url, "AttributeNames": ["All"] });
        let mut state = self.call("sqs", region, "GetQueueAttributes", everything).await?;
        let tags = self.call("sqs", region, "ListQueueTags", json!({ "QueueUrl": url })).await?;
        state["Tags"] = with_defaults(&tags["Tags"], json!({}));
        state["QueueName"] = last_segment(url).into();
        if let Some(attributes) = state["Attributes"].as_object_mut() {
            attributes.retain(|name, _| !name.starts_with("Approximate"));
        }
        let arn = text(&state["Attributes"]["QueueArn"]).to_owned();
        Ok(Resource::new("Queue", last_segment(url), &arn, state).located("sqs", region))
    }
}

impl Drop for Gateway {
    fn drop(&mut self) {
        self.server.abort();
    }
}
