//! The simulator's Cloud Control behind the operator's own back end, without a network or a real clock.

use ferrule_api::{descriptor::Kind, service::Failure};
use ferrule_aws::{
    classify,
    cloud_control::{Resources, Transport},
};
use ferrule_core::{
    AwsError, Identity, Location, Observation, Parts, Registered,
    plan::{Step, request::Known},
    reconcile::{Accepted, Backend, Operation},
};
use ferrule_properties::{chance::Chance, cluster::Cloud};
use ferrule_simulator::{
    Options,
    cloudcontrol::{Call, CloudControl},
    is_write,
};
use jiff::Timestamp;
use serde_json::Value;
use std::{
    cell::RefCell,
    collections::BTreeMap,
    time::{Duration, Instant},
};

pub struct Account {
    pub chance: Chance,
    pub service: RefCell<CloudControl>,
    /// The operation and the input of each write that has arrived.
    pub writes: RefCell<Vec<(String, Value)>>,
    /// The operation whose replies are all lost.
    pub unanswered: RefCell<Option<&'static str>>,
    location: Location,
    options: Options,
    start: (Instant, Timestamp),
}

impl Account {
    pub fn new(seed: u64) -> Self {
        let (chance, options) =
            (Chance::new(seed), Options { step: Duration::from_secs(1), ..Options::default() });
        let location = Location { account: options.account.clone(), region: "eu-west-1".into() };
        let (service, writes, unanswered) = Default::default();
        let start = (Instant::now(), chance.now.get());
        Self { chance, service, writes, unanswered, location, options, start }
    }

    pub fn of(&self, registered: &'static Registered) -> Typed<'_> {
        Typed { account: self, kind: &registered.kind }
    }

    /// Each resource with its write-only values, once every request has ended.
    pub fn models(&self) -> Vec<Value> {
        self.chance.wait(self.options.step);
        _ = self.serve("GetResourceRequestStatus", &Value::Null);
        self.service.borrow().inventory().into_iter().map(|resource| resource.state).collect()
    }

    fn serve(&self, operation: &str, input: &Value) -> Result<Value, Failure> {
        let now = self.start.0 + self.chance.now.get().duration_since(self.start.1).unsigned_abs();
        let call =
            Call { operation, input, region: &self.location.region, options: &self.options, now };
        let reply = self.service.borrow_mut().serve(&call, None);
        let reply = reply.map_err(|error| refusal(error.status, &error.code, &error.message))?;
        match reply["FailedResourcesMap"].as_object().and_then(|all| all.values().next()) {
            Some(failed) => Err(refusal(400, failed["ErrorCode"].as_str().unwrap(), "Refused")),
            None => Ok(reply),
        }
    }
}

fn refusal(status: u16, code: &str, message: &str) -> Failure {
    Failure::Refused { status, code: code.into(), message: message.into(), request_id: None }
}

/// The account as one kind's back end.
#[derive(Clone, Copy)]
pub struct Typed<'a> {
    account: &'a Account,
    kind: &'static Kind,
}

impl Typed<'_> {
    /// `None` for an SDK kind, of which this account has no resource.
    fn resources(&self) -> Option<Resources<'_, Self>> {
        Resources::new(self.kind, "aws", &self.account.location, self)
    }
}

impl Transport for Typed<'_> {
    async fn call(&self, operation: &str, request: &Value) -> Result<Value, AwsError> {
        let (account, failed) =
            (self.account, |failure| classify(&self.kind.errors, operation, failure));
        if account.chance.strikes(20) {
            return Err(failed(refusal(400, "ThrottlingException", "Rate exceeded")));
        }
        if !is_write(operation) {
            return account.serve(operation, request).map_err(failed);
        }
        account.chance.may_crash().await;
        account.writes.borrow_mut().push((operation.into(), request.clone()));
        let reply = account.serve(operation, request);
        account.chance.may_crash().await;
        if account.chance.strikes(3) || *account.unanswered.borrow() == Some(operation) {
            return Err(failed(Failure::NoReply("The connection was reset".into())));
        }
        reply.map_err(failed)
    }
}

impl Cloud for Typed<'_> {
    fn chance(&self) -> &Chance {
        &self.account.chance
    }

    fn beside(self, registered: &'static Registered) -> Self {
        self.account.of(registered)
    }
}

impl Backend for Typed<'_> {
    fn location(&self) -> &Location {
        &self.account.location
    }

    fn partition(&self) -> &str {
        "aws"
    }

    fn caller(&self) -> &str {
        "arn:aws:iam::123456789012:role/operator"
    }

    fn skip_invalid_reads(&mut self) {}

    async fn find(
        &self,
        parts: &Identity,
        _: &BTreeMap<String, String>,
    ) -> Result<Vec<Observation>, AwsError> {
        let Some(resources) = self.resources() else { return Ok(Vec::new()) };
        resources.find(parts).await
    }

    async fn observe(
        &self,
        identity: &Identity,
        _: &mut Parts,
    ) -> Result<Option<Observation>, AwsError> {
        let Some(resources) = self.resources() else { return Ok(None) };
        resources.observe(identity).await
    }

    async fn read_details(&self, _: &Identity, _: &mut Value, _: &[usize]) -> Result<(), AwsError> {
        Ok(())
    }

    async fn parent_tags(&self, _: &Identity) -> Result<Value, AwsError> {
        Ok(Value::Null)
    }

    async fn execute(&self, step: &Step<'_>, known: Known<'_>) -> Result<Accepted, AwsError> {
        self.resources().unwrap().execute(step, known).await
    }

    async fn poll(
        &self,
        _: &Identity,
        operation: &str,
    ) -> Result<(Operation, Option<String>), AwsError> {
        self.resources().unwrap().poll(operation).await
    }
}
