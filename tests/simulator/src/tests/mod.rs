//! Tests of the simulator through its public API.
//!
//! They do not race the clock: a step is either `INSTANT` or `NEVER` over.

mod ec2;
mod eks;
mod events;
mod http;
mod iam;
mod kafka;
mod quotas;
mod rds;
mod secrets;
mod xml;

use std::sync::OnceLock;
use std::time::Duration;

use serde_json::{Value, json};

use crate::{Gateway, Models, Options};

const REGION: &str = "eu-west-1";
const INSTANT: Duration = Duration::ZERO;
const NEVER: Duration = Duration::from_secs(3600);

fn models() -> Models {
    static MODELS: OnceLock<Models> = OnceLock::new();
    let load = || Models::load_all(ferrule_toolcache::model_file).unwrap();
    MODELS.get_or_init(load).clone()
}

/// Calls one service of a gateway of its own.
struct Console {
    gateway: Gateway,
    service: &'static str,
}

impl Console {
    async fn start(service: &'static str, step: Duration) -> Self {
        let gateway =
            Gateway::start(models(), Options { step, ..Options::default() }).await.unwrap();
        Self { gateway, service }
    }

    /// The same gateway.
    fn turn_to(self, service: &'static str) -> Self {
        Self { service, ..self }
    }

    async fn ok(&self, operation: &str, input: Value) -> Value {
        match self.gateway.call(self.service, REGION, operation, input).await {
            Ok(output) => output,
            Err(error) => panic!("{operation} failed: {error}"),
        }
    }

    /// Expects an error whose code, status or message contains `fragment`.
    async fn refused(&self, operation: &str, input: Value, fragment: &str) {
        match self.gateway.call(self.service, REGION, operation, input).await {
            Ok(output) => {
                panic!("{operation} succeeded with {output}, but should fail with {fragment}")
            }
            Err(error) => assert!(
                error.to_string().contains(fragment),
                "{operation}: {error} lacks {fragment}"
            ),
        }
    }

    /// The state of the only resource of this kind.
    async fn stored(&self, kind: &str) -> Value {
        let mut found = self.gateway.inventory().await;
        found.retain(|resource| resource.kind == kind);
        assert_eq!(found.len(), 1, "{found:?}");
        found.remove(0).state
    }
}

fn basic_connection() -> Value {
    json!({
        "Name": "hook",
        "AuthorizationType": "BASIC",
        "AuthParameters": {
            "BasicAuthParameters": { "Username": "ada", "Password": "hunter2" },
            "InvocationHttpParameters": { "HeaderParameters": [
                { "Key": "X-Token", "Value": "hidden", "IsValueSecret": true },
                { "Key": "X-Team", "Value": "shown" },
            ] },
        },
    })
}

fn cluster(name: &str) -> Value {
    json!({
        "ClusterName": name,
        "KafkaVersion": "3.6.0",
        "NumberOfBrokerNodes": 2,
        "ClientAuthentication": { "Sasl": { "Iam": { "Enabled": true }, "Scram": { "Enabled": true } } },
        "BrokerNodeGroupInfo": {
            "InstanceType": "kafka.m5.large",
            "ClientSubnets": ["subnet-a", "subnet-b"],
            "StorageInfo": { "EbsStorageInfo": { "VolumeSize": 20 } },
        },
    })
}
