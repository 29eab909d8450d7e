// Generated from schemas/ by `cargo xtask codegen`. Do not edit.
//! The services and CRDs of this build. Each service is a Cargo feature.

use ferrule_api::service::{Crd, Pack, Service};

#[cfg(feature = "acm")]
pub use ferrule_acm as acm;
#[cfg(feature = "dynamodb")]
pub use ferrule_dynamodb as dynamodb;
#[cfg(feature = "ec2")]
pub use ferrule_ec2 as ec2;
#[cfg(feature = "ecr")]
pub use ferrule_ecr as ecr;
#[cfg(feature = "ecs")]
pub use ferrule_ecs as ecs;
#[cfg(feature = "eks")]
pub use ferrule_eks as eks;
#[cfg(feature = "elbv2")]
pub use ferrule_elbv2 as elbv2;
#[cfg(feature = "events")]
pub use ferrule_events as events;
#[cfg(feature = "iam")]
pub use ferrule_iam as iam;
#[cfg(feature = "kafka")]
pub use ferrule_kafka as kafka;
#[cfg(feature = "kms")]
pub use ferrule_kms as kms;
#[cfg(feature = "logs")]
pub use ferrule_logs as logs;
#[cfg(feature = "rds")]
pub use ferrule_rds as rds;
#[cfg(feature = "route53")]
pub use ferrule_route53 as route53;
#[cfg(feature = "s3")]
pub use ferrule_s3 as s3;
#[cfg(feature = "scheduler")]
pub use ferrule_scheduler as scheduler;
#[cfg(feature = "secretsmanager")]
pub use ferrule_secretsmanager as secretsmanager;
#[cfg(feature = "sns")]
pub use ferrule_sns as sns;
#[cfg(feature = "sqs")]
pub use ferrule_sqs as sqs;
#[cfg(feature = "ssm")]
pub use ferrule_ssm as ssm;

/// The release of AWS's API models that this was generated from.
pub const MODELS: &str = "botocore 1.45.8";

pub static SERVICES: &[&Service] = &[
    #[cfg(feature = "acm")]
    &acm::SERVICE,
    #[cfg(feature = "dynamodb")]
    &dynamodb::SERVICE,
    #[cfg(feature = "ec2")]
    &ec2::SERVICE,
    #[cfg(feature = "ecr")]
    &ecr::SERVICE,
    #[cfg(feature = "ecs")]
    &ecs::SERVICE,
    #[cfg(feature = "eks")]
    &eks::SERVICE,
    #[cfg(feature = "elbv2")]
    &elbv2::SERVICE,
    #[cfg(feature = "events")]
    &events::SERVICE,
    #[cfg(feature = "iam")]
    &iam::SERVICE,
    #[cfg(feature = "kafka")]
    &kafka::SERVICE,
    #[cfg(feature = "kms")]
    &kms::SERVICE,
    #[cfg(feature = "logs")]
    &logs::SERVICE,
    #[cfg(feature = "rds")]
    &rds::SERVICE,
    #[cfg(feature = "route53")]
    &route53::SERVICE,
    #[cfg(feature = "s3")]
    &s3::SERVICE,
    #[cfg(feature = "scheduler")]
    &scheduler::SERVICE,
    #[cfg(feature = "secretsmanager")]
    &secretsmanager::SERVICE,
    #[cfg(feature = "sns")]
    &sns::SERVICE,
    #[cfg(feature = "sqs")]
    &sqs::SERVICE,
    #[cfg(feature = "ssm")]
    &ssm::SERVICE,
];

pub static CLOUD_CONTROL: Pack = Pack {
    index: include_str!("../cloudcontrol/index.tsv"),
    members: include_bytes!("../cloudcontrol/kinds.jsonl.gz"),
    shared_crd: include_str!("../cloudcontrol/shared-crd.json"),
};

pub static CRDS: &[Crd] = &[
    Crd {
        service: None,
        yaml: include_str!("../crds/clusterproviderconfigs.aws.ferrule.dev.yaml"),
    },
    Crd { service: None, yaml: include_str!("../crds/providerconfigs.aws.ferrule.dev.yaml") },
    Crd { service: None, yaml: include_str!("../crds/outputs.aws.ferrule.dev.yaml") },
    Crd { service: None, yaml: include_str!("../crds/referencegrants.aws.ferrule.dev.yaml") },
    #[cfg(feature = "acm")]
    Crd {
        service: Some("acm"),
        yaml: include_str!("../crds/certificates.acm.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "dynamodb")]
    Crd {
        service: Some("dynamodb"),
        yaml: include_str!("../crds/tables.dynamodb.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "ec2")]
    Crd {
        service: Some("ec2"),
        yaml: include_str!("../crds/defaultnetworkacls.ec2.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "ec2")]
    Crd {
        service: Some("ec2"),
        yaml: include_str!("../crds/defaultroutetables.ec2.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "ec2")]
    Crd {
        service: Some("ec2"),
        yaml: include_str!("../crds/defaultsecuritygroups.ec2.aws.ferrule.dev.yaml"),
    },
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
        yaml: include_str!("../crds/launchtemplates.ec2.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "ec2")]
    Crd {
        service: Some("ec2"),
        yaml: include_str!("../crds/natgateways.ec2.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "ec2")]
    Crd {
        service: Some("ec2"),
        yaml: include_str!("../crds/networkacls.ec2.aws.ferrule.dev.yaml"),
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
    Crd { service: Some("ec2"), yaml: include_str!("../crds/tags.ec2.aws.ferrule.dev.yaml") },
    #[cfg(feature = "ec2")]
    Crd { service: Some("ec2"), yaml: include_str!("../crds/vpcs.ec2.aws.ferrule.dev.yaml") },
    #[cfg(feature = "ecr")]
    Crd {
        service: Some("ecr"),
        yaml: include_str!("../crds/repositories.ecr.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "ecs")]
    Crd {
        service: Some("ecs"),
        yaml: include_str!("../crds/taskdefinitions.ecs.aws.ferrule.dev.yaml"),
    },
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
    #[cfg(feature = "elbv2")]
    Crd {
        service: Some("elbv2"),
        yaml: include_str!("../crds/listenercertificates.elbv2.aws.ferrule.dev.yaml"),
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
    #[cfg(feature = "kms")]
    Crd { service: Some("kms"), yaml: include_str!("../crds/aliases.kms.aws.ferrule.dev.yaml") },
    #[cfg(feature = "kms")]
    Crd { service: Some("kms"), yaml: include_str!("../crds/keys.kms.aws.ferrule.dev.yaml") },
    #[cfg(feature = "logs")]
    Crd {
        service: Some("logs"),
        yaml: include_str!("../crds/loggroups.logs.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "rds")]
    Crd {
        service: Some("rds"),
        yaml: include_str!("../crds/dbinstances.rds.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "rds")]
    Crd {
        service: Some("rds"),
        yaml: include_str!("../crds/dbsubnetgroups.rds.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "route53")]
    Crd {
        service: Some("route53"),
        yaml: include_str!("../crds/recordsets.route53.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "s3")]
    Crd { service: Some("s3"), yaml: include_str!("../crds/buckets.s3.aws.ferrule.dev.yaml") },
    #[cfg(feature = "scheduler")]
    Crd {
        service: Some("scheduler"),
        yaml: include_str!("../crds/schedules.scheduler.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "secretsmanager")]
    Crd {
        service: Some("secretsmanager"),
        yaml: include_str!("../crds/secrets.secretsmanager.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "sns")]
    Crd {
        service: Some("sns"),
        yaml: include_str!("../crds/subscriptions.sns.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "sns")]
    Crd { service: Some("sns"), yaml: include_str!("../crds/topics.sns.aws.ferrule.dev.yaml") },
    #[cfg(feature = "sqs")]
    Crd { service: Some("sqs"), yaml: include_str!("../crds/queues.sqs.aws.ferrule.dev.yaml") },
    #[cfg(feature = "ssm")]
    Crd { service: Some("ssm"), yaml: include_str!("../crds/parameters.ssm.aws.ferrule.dev.yaml") },
];
