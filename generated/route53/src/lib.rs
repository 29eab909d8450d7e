// Generated from schemas/route53.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Ferrule's kinds and SDK bindings for the route53 service.

// AWS deprecates members that still work.
#![allow(deprecated)]

pub mod kinds;
mod operations;
mod shapes;

use ferrule_api::service::Service;

pub static SERVICE: Service = Service {
    name: "route53",
    kinds: &[kinds::record_set::KIND],
    connect: |config| Box::new(Sdk(aws_sdk_route53::Client::new(config))),
};

struct Sdk(aws_sdk_route53::Client);

type Input<'a> = ferrule_api::bind::Input<'a, Sdk>;
type Output = ferrule_api::bind::Output<Sdk>;
