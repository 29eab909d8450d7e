// Generated from schemas/acm.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Ferrule's kinds and SDK bindings for the acm service.

// AWS deprecates members that still work.
#![allow(deprecated)]

pub mod kinds;
mod operations;
mod shapes;

use ferrule_api::service::Service;

pub static SERVICE: Service = Service {
    name: "acm",
    kinds: &[kinds::certificate::KIND],
    connect: |config| Box::new(Sdk(aws_sdk_acm::Client::new(config))),
};

struct Sdk(aws_sdk_acm::Client);

type Input<'a> = ferrule_api::bind::Input<'a, Sdk>;
type Output = ferrule_api::bind::Output<Sdk>;
