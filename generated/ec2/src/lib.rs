// Generated from schemas/ec2.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Ferrule's kinds and SDK bindings for the ec2 service.

// AWS deprecates members that still work.
#![allow(deprecated)]

pub mod kinds;
mod operations;
mod shapes;

use ferrule_api::service::Service;

pub static SERVICE: Service = Service {
    name: "ec2",
    kinds: &[
        kinds::default_network_acl::KIND,
        kinds::default_route_table::KIND,
        kinds::default_security_group::KIND,
        kinds::elastic_ip::KIND,
        kinds::internet_gateway::KIND,
        kinds::launch_template::KIND,
        kinds::nat_gateway::KIND,
        kinds::network_acl::KIND,
        kinds::route_table::KIND,
        kinds::security_group::KIND,
        kinds::subnet::KIND,
        kinds::tag::KIND,
        kinds::vpc::KIND,
    ],
    connect: |config| Box::new(Sdk(aws_sdk_ec2::Client::new(config))),
};

struct Sdk(aws_sdk_ec2::Client);

type Input<'a> = ferrule_api::bind::Input<'a, Sdk>;
type Output = ferrule_api::bind::Output<Sdk>;
