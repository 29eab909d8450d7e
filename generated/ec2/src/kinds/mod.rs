// Generated from schemas/ec2.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! The types and the descriptor of each ec2 kind.

pub mod elastic_ip;
pub mod internet_gateway;
pub mod nat_gateway;
pub mod route_table;
pub mod security_group;
pub mod subnet;
pub mod vpc;
