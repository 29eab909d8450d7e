// Generated from schemas/ by `cargo xtask codegen`. Do not edit.
//! The services and CRDs of this build. Each service is a Cargo feature.

use ferrule_api::service::{Crd, Service};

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
