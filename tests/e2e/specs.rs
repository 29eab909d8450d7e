//! Small objects that many tests start from. `fields` and `envelope` are YAML flow entries.

use ferrule_harness::{Managed, Stage};
use serde_json::json;

pub const PATTERN: &str = r#"{"source":["shop"]}"#;

pub fn rule(stage: &Stage, name: &str, fields: &str, envelope: &str) -> Managed {
    let spec = format!("{{forProvider: {{eventPattern: '{PATTERN}', {fields}}}, {envelope}}}");
    stage.declare(&format!("events.Rule/{name}"), &spec)
}

pub fn bus(stage: &Stage, name: &str) -> Managed {
    stage.declare(&format!("events.EventBus/{name}"), "forProvider: {}")
}

/// The cluster `main`, with two brokers of 20 GiB.
pub fn cluster(stage: &Stage, fields: &str, envelope: &str) -> Managed {
    let brokers = "{instanceType: kafka.m5.large, clientSubnets: [subnet-0a, subnet-0b], storageInfo: {ebsStorageInfo: {volumeSize: 20}}}";
    let required =
        format!("kafkaVersion: 3.6.0, numberOfBrokerNodes: 2, brokerNodeGroupInfo: {brokers}");
    stage.declare(
        "kafka.Cluster/main",
        &format!("{{forProvider: {{{required}, {fields}}}, {envelope}}}"),
    )
}

/// The cluster `main`, once it takes VPC connections.
pub fn private_cluster(stage: &Stage) {
    let iam = json!({"sasl": {"iam": {"enabled": true}}});
    let cluster = cluster(stage, &format!("clientAuthentication: {iam}"), "");
    let connectivity = json!({"vpcConnectivity": {"clientAuthentication": iam}});
    cluster.edit(json!({"brokerNodeGroupInfo": {"connectivityInfo": connectivity}})).wait_synced();
}

pub fn vpc_connection(stage: &Stage) -> Managed {
    let fields = "targetClusterArnRef: {name: main}, authentication: SASL_IAM, vpcId: vpc-0a, clientSubnets: [subnet-0c, subnet-0d], securityGroups: [sg-0a]";
    stage.declare("kafka.VpcConnection/private", &format!("forProvider: {{{fields}}}"))
}

/// A target that needs no role.
pub fn target(id: &str) -> String {
    format!("{{id: {id}, arn: 'arn:aws:sqs:eu-west-1:123456789012:{id}'}}")
}

pub fn scram_secret(user: &str) -> String {
    format!("arn:aws:secretsmanager:eu-west-1:123456789012:secret:AmazonMSK_{user}")
}

/// An association of the cluster `main` with these users.
pub fn scram_users(stage: &Stage, name: &str, users: &[&str]) -> Managed {
    let secrets: Vec<_> = users.iter().map(|user| scram_secret(user)).collect();
    let spec =
        format!("forProvider: {{clusterArnRef: {{name: main}}, secretArnList: {secrets:?}}}");
    stage.declare(&format!("kafka.ScramSecretAssociation/{name}"), &spec)
}

pub const WITH_SCRAM: &str = "clientAuthentication: {sasl: {scram: {enabled: true}}}";
