// Generated from schemas/ by `cargo xtask codegen`. Do not edit.
//! The services and CRDs of this build. Each service is a Cargo feature.

use ferrule_api::service::{Crd, Service};

#[cfg(feature = "ec2")]
pub use ferrule_ec2 as ec2;
#[cfg(feature = "eks")]
pub use ferrule_eks as eks;
#[cfg(feature = "events")]
pub use ferrule_events as events;
#[cfg(feature = "iam")]
pub use ferrule_iam as iam;
#[cfg(feature = "kafka")]
pub use ferrule_kafka as kafka;
#[cfg(feature = "sqs")]
pub use ferrule_sqs as sqs;

/// The release of AWS's API models that this was generated from.
pub const MODELS: &str = "botocore 1.45.8";

pub static SERVICES: &[&Service] = &[
    #[cfg(feature = "ec2")]
    &ec2::SERVICE,
    #[cfg(feature = "eks")]
    &eks::SERVICE,
    #[cfg(feature = "events")]
    &events::SERVICE,
    #[cfg(feature = "iam")]
    &iam::SERVICE,
    #[cfg(feature = "kafka")]
    &kafka::SERVICE,
    #[cfg(feature = "sqs")]
    &sqs::SERVICE,
];

pub static CRDS: &[Crd] = &[
    Crd {
        service: None,
        yaml: include_str!("../crds/clusterproviderconfigs.aws.ferrule.dev.yaml"),
    },
    Crd { service: None, yaml: include_str!("../crds/providerconfigs.aws.ferrule.dev.yaml") },
    #[cfg(feature = "ec2")]
    Crd { service: Some("ec2"), yaml: include_str!("../crds/elasticips.ec2.aws.ferrule.dev.yaml") },
    #[cfg(feature = "ec2")]
    Crd {
        service: Some("ec2"),
        yaml: include_str!("../crds/internetgateways.ec2.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "ec2")]
    Crd {
        service: Some("ec2"),
        yaml: include_str!("../crds/natgateways.ec2.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "ec2")]
    Crd {
        service: Some("ec2"),
        yaml: include_str!("../crds/routetables.ec2.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "ec2")]
    Crd {
        service: Some("ec2"),
        yaml: include_str!("../crds/securitygroups.ec2.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "ec2")]
    Crd { service: Some("ec2"), yaml: include_str!("../crds/subnets.ec2.aws.ferrule.dev.yaml") },
    #[cfg(feature = "ec2")]
    Crd { service: Some("ec2"), yaml: include_str!("../crds/vpcs.ec2.aws.ferrule.dev.yaml") },
    #[cfg(feature = "eks")]
    Crd {
        service: Some("eks"),
        yaml: include_str!("../crds/accessentries.eks.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "eks")]
    Crd { service: Some("eks"), yaml: include_str!("../crds/addons.eks.aws.ferrule.dev.yaml") },
    #[cfg(feature = "eks")]
    Crd { service: Some("eks"), yaml: include_str!("../crds/clusters.eks.aws.ferrule.dev.yaml") },
    #[cfg(feature = "eks")]
    Crd {
        service: Some("eks"),
        yaml: include_str!("../crds/fargateprofiles.eks.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "eks")]
    Crd { service: Some("eks"), yaml: include_str!("../crds/manifests.eks.aws.ferrule.dev.yaml") },
    #[cfg(feature = "eks")]
    Crd { service: Some("eks"), yaml: include_str!("../crds/nodegroups.eks.aws.ferrule.dev.yaml") },
    #[cfg(feature = "eks")]
    Crd {
        service: Some("eks"),
        yaml: include_str!("../crds/podidentityassociations.eks.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "events")]
    Crd {
        service: Some("events"),
        yaml: include_str!("../crds/apidestinations.events.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "events")]
    Crd {
        service: Some("events"),
        yaml: include_str!("../crds/archives.events.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "events")]
    Crd {
        service: Some("events"),
        yaml: include_str!("../crds/connections.events.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "events")]
    Crd {
        service: Some("events"),
        yaml: include_str!("../crds/endpoints.events.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "events")]
    Crd {
        service: Some("events"),
        yaml: include_str!("../crds/eventbuses.events.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "events")]
    Crd {
        service: Some("events"),
        yaml: include_str!("../crds/rules.events.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "iam")]
    Crd {
        service: Some("iam"),
        yaml: include_str!("../crds/instanceprofiles.iam.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "iam")]
    Crd {
        service: Some("iam"),
        yaml: include_str!("../crds/openidconnectproviders.iam.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "iam")]
    Crd { service: Some("iam"), yaml: include_str!("../crds/policies.iam.aws.ferrule.dev.yaml") },
    #[cfg(feature = "iam")]
    Crd { service: Some("iam"), yaml: include_str!("../crds/roles.iam.aws.ferrule.dev.yaml") },
    #[cfg(feature = "kafka")]
    Crd {
        service: Some("kafka"),
        yaml: include_str!("../crds/clusters.kafka.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "kafka")]
    Crd {
        service: Some("kafka"),
        yaml: include_str!("../crds/clusterpolicies.kafka.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "kafka")]
    Crd {
        service: Some("kafka"),
        yaml: include_str!("../crds/configurations.kafka.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "kafka")]
    Crd {
        service: Some("kafka"),
        yaml: include_str!("../crds/replicators.kafka.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "kafka")]
    Crd {
        service: Some("kafka"),
        yaml: include_str!("../crds/scramsecretassociations.kafka.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "kafka")]
    Crd {
        service: Some("kafka"),
        yaml: include_str!("../crds/serverlessclusters.kafka.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "kafka")]
    Crd { service: Some("kafka"), yaml: include_str!("../crds/topics.kafka.aws.ferrule.dev.yaml") },
    #[cfg(feature = "kafka")]
    Crd {
        service: Some("kafka"),
        yaml: include_str!("../crds/vpcconnections.kafka.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "sqs")]
    Crd { service: Some("sqs"), yaml: include_str!("../crds/queues.sqs.aws.ferrule.dev.yaml") },
];
