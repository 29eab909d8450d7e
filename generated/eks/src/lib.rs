// Generated from schemas/eks.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Ferrule's kinds and SDK bindings for the eks service.

// AWS deprecates members that still work.
#![allow(deprecated)]

pub mod kinds;
mod operations;
mod shapes;

use ferrule_api::service::Service;

pub static SERVICE: Service = Service {
    name: "eks",
    kinds: &[
        kinds::access_entry::KIND,
        kinds::addon::KIND,
        kinds::cluster::KIND,
        kinds::fargate_profile::KIND,
        kinds::manifest::KIND,
        kinds::nodegroup::KIND,
        kinds::pod_identity_association::KIND,
    ],
    connect: |config| Box::new(Sdk(aws_sdk_eks::Client::new(config))),
};

struct Sdk(aws_sdk_eks::Client);

type Input<'a> = ferrule_api::bind::Input<'a, Sdk>;
type Output = ferrule_api::bind::Output<Sdk>;
