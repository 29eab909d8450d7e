// Generated from schemas/eks.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! The types and the descriptor of each eks kind.

pub mod access_entry;
pub mod addon;
pub mod cluster;
pub mod fargate_profile;
pub mod manifest;
pub mod nodegroup;
pub mod pod_identity_association;
