// Generated from schemas/kafka.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Ferrule's kinds and SDK bindings for the kafka service.

// AWS deprecates members that still work.
#![allow(deprecated)]

pub mod kinds;
mod operations;
mod shapes;

use ferrule_api::service::Service;

pub static SERVICE: Service = Service {
    name: "kafka",
    kinds: &[
        kinds::cluster::KIND,
        kinds::cluster_policy::KIND,
        kinds::configuration::KIND,
        kinds::replicator::KIND,
        kinds::scram_secret_association::KIND,
        kinds::serverless_cluster::KIND,
        kinds::topic::KIND,
        kinds::vpc_connection::KIND,
    ],
    connect: |config| Box::new(Sdk(aws_sdk_kafka::Client::new(config))),
};

struct Sdk(aws_sdk_kafka::Client);

type Input<'a> = ferrule_api::bind::Input<'a, Sdk>;
type Output = ferrule_api::bind::Output<Sdk>;
