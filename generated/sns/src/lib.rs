// Generated from schemas/sns.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Ferrule's kinds and SDK bindings for the sns service.

// AWS deprecates members that still work.
#![allow(deprecated)]

pub mod kinds;
mod operations;
mod shapes;

use ferrule_api::service::Service;

pub static SERVICE: Service = Service {
    name: "sns",
    kinds: &[kinds::subscription::KIND, kinds::topic::KIND],
    connect: |config| Box::new(Sdk(aws_sdk_sns::Client::new(config))),
};

struct Sdk(aws_sdk_sns::Client);

type Input<'a> = ferrule_api::bind::Input<'a, Sdk>;
type Output = ferrule_api::bind::Output<Sdk>;
