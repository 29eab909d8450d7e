// Generated from schemas/s3.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Ferrule's kinds and SDK bindings for the s3 service.

// AWS deprecates members that still work.
#![allow(deprecated)]

pub mod kinds;
mod operations;
mod shapes;

use ferrule_api::service::Service;

pub static SERVICE: Service = Service {
    name: "s3",
    kinds: &[kinds::bucket::KIND],
    connect: |config| {
        let own = aws_sdk_s3::config::Builder::from(config)
            .force_path_style(config.endpoint_url().is_some());
        Box::new(Sdk(aws_sdk_s3::Client::from_conf(own.build())))
    },
};

struct Sdk(aws_sdk_s3::Client);

type Input<'a> = ferrule_api::bind::Input<'a, Sdk>;
type Output = ferrule_api::bind::Output<Sdk>;
