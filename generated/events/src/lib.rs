// Generated from schemas/events.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Ferrule's kinds and SDK bindings for the events service.

// AWS deprecates members that still work.
#![allow(deprecated)]

pub mod kinds;
mod operations;
mod shapes;

use ferrule_api::service::Service;

pub static SERVICE: Service = Service {
    name: "events",
    kinds: &[
        kinds::api_destination::KIND,
        kinds::archive::KIND,
        kinds::connection::KIND,
        kinds::endpoint::KIND,
        kinds::event_bus::KIND,
        kinds::rule::KIND,
    ],
    connect: |config| Box::new(Sdk(aws_sdk_eventbridge::Client::new(config))),
};

struct Sdk(aws_sdk_eventbridge::Client);

type Input<'a> = ferrule_api::bind::Input<'a, Sdk>;
type Output = ferrule_api::bind::Output<Sdk>;
