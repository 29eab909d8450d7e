//! Small objects that many tests start from. `fields` and `envelope` are YAML flow entries.

use ferrule_harness::{Managed, Stage, documents};
use serde_json::{Value, json};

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

pub fn vpc(stage: &Stage) -> Managed {
    stage.declare("ec2.Vpc/main", "forProvider: {cidrBlock: 10.0.0.0/16}")
}

/// In the VPC `main`, and named after its zone: `a`, `b` or `c`.
pub fn subnet(stage: &Stage, zone: char) -> Managed {
    let range = format!("10.0.{}.0/24", u32::from(zone));
    let fields =
        format!("vpcIdRef: {{name: main}}, cidrBlock: {range}, availabilityZone: eu-west-1{zone}");
    stage.declare(&format!("ec2.Subnet/{zone}"), &format!("forProvider: {{{fields}}}"))
}

/// In the VPC `main`.
pub fn group(stage: &Stage, name: &str, fields: &str, envelope: &str) -> Managed {
    let spec = format!(
        "{{forProvider: {{vpcIdRef: {{name: main}}, description: test, {fields}}}, {envelope}}}"
    );
    stage.declare(&format!("ec2.SecurityGroup/{name}"), &spec)
}

/// The EKS cluster `main`, in the subnets `a` and `b`, with the role `eks` that serves for anything.
pub fn eks_cluster(stage: &Stage, fields: &str, envelope: &str) -> Managed {
    let services =
        ["eks", "ec2", "eks-fargate-pods", "pods.eks"].map(|name| format!("{name}.amazonaws.com"));
    let trust = json!({"Statement": {"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": services}}});
    stage.declare("iam.Role/eks", &format!("forProvider: {{assumeRolePolicyDocument: '{trust}'}}"));
    _ = (vpc(stage), subnet(stage, 'a'), subnet(stage, 'b'));
    let required =
        "roleArnRef: {name: eks}, resourcesVpcConfig: {subnetIdRefs: [{name: a}, {name: b}]}";
    stage.declare(
        "eks.Cluster/main",
        &format!("{{forProvider: {{{required}, {fields}}}, {envelope}}}"),
    )
}

/// An object, written `Addon/coredns`, in the EKS cluster `main`.
pub fn in_eks(stage: &Stage, object: &str, fields: &str, envelope: &str) -> Managed {
    let spec = format!("{{forProvider: {{clusterNameRef: {{name: main}}, {fields}}}, {envelope}}}");
    stage.declare(&format!("eks.{object}"), &spec)
}

pub fn nodegroup(stage: &Stage, fields: &str, envelope: &str) -> Managed {
    in_eks(
        stage,
        "Nodegroup/nodes",
        &format!("nodeRoleRef: {{name: eks}}, subnetRefs: [{{name: a}}], {fields}"),
        envelope,
    )
}

/// One of Ferrule's own kinds, written `Output/shop`, with this YAML as its spec.
pub fn own(object: &str, spec: &str) -> Value {
    let (kind, name) = object.split_once('/').unwrap();
    json!({"apiVersion": "aws.ferrule.dev/v1alpha1", "kind": kind, "metadata": {"name": name}, "spec": documents(spec)[0]})
}

/// Grants these entries to the namespace of this name.
pub fn grant(namespace: &str, to: &str) -> Value {
    let from = format!(
        "{{namespaceSelector: {{matchLabels: {{kubernetes.io/metadata.name: {namespace}}}}}}}"
    );
    own("ReferenceGrant/shared", &format!("{{from: {from}, to: [{to}]}}"))
}

/// The Secret `login`.
pub fn login(password: &str) -> Value {
    json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "login"}, "stringData": {"password": password}})
}

pub fn placed(mut manifest: Value, namespace: &str) -> Value {
    manifest["metadata"]["namespace"] = namespace.into();
    manifest
}

pub fn moved(mut manifest: Value, name: &str, from: &str) -> Value {
    manifest["metadata"] = json!({"name": name, "annotations": {"ferrule.dev/moved-from": from}});
    manifest
}
