// Generated from schemas/ by `cargo xtask codegen`. Do not edit.
//! The services and CRDs of this build. Each service is a Cargo feature.

use ferrule_api::service::{Crd, Service};

#[cfg(feature = "events")]
pub use ferrule_events as events;
#[cfg(feature = "kafka")]
pub use ferrule_kafka as kafka;

pub static SERVICES: &[&Service] = &[
    #[cfg(feature = "events")]
    &events::SERVICE,
    #[cfg(feature = "kafka")]
    &kafka::SERVICE,
];

pub static CRDS: &[Crd] = &[
    Crd {
        service: None,
        yaml: include_str!("../crds/clusterproviderconfigs.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "events")]
    Crd {
        service: Some("events"),
        yaml: include_str!("../crds/connections.events.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "kafka")]
    Crd {
        service: Some("kafka"),
        yaml: include_str!("../crds/clusters.kafka.aws.ferrule.dev.yaml"),
    },
    #[cfg(feature = "kafka")]
    Crd {
        service: Some("kafka"),
        yaml: include_str!("../crds/configurations.kafka.aws.ferrule.dev.yaml"),
    },
];
