// Generated from schemas/iam.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! The types and the descriptor of each iam kind.

pub mod instance_profile;
pub mod open_id_connect_provider;
pub mod policy;
pub mod role;
