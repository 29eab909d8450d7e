// Generated from schemas/ec2.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! The types and the descriptor of each ec2 kind.

pub mod default_network_acl;
pub mod default_route_table;
pub mod default_security_group;
pub mod elastic_ip;
pub mod internet_gateway;
pub mod launch_template;
pub mod nat_gateway;
pub mod network_acl;
pub mod route_table;
pub mod security_group;
pub mod subnet;
pub mod tag;
pub mod vpc;
