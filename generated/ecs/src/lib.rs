// Generated from schemas/ecs.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Ferrule's kinds and SDK bindings for the ecs service.

// AWS deprecates members that still work.
#![allow(deprecated)]

pub mod kinds;
mod operations;
mod shapes;

use ferrule_api::service::Service;

pub static SERVICE: Service = Service {
    name: "ecs",
    kinds: &[kinds::task_definition::KIND],
    connect: |config| Box::new(Sdk(aws_sdk_ecs::Client::new(config))),
};

struct Sdk(aws_sdk_ecs::Client);

type Input<'a> = ferrule_api::bind::Input<'a, Sdk>;
type Output = ferrule_api::bind::Output<Sdk>;
