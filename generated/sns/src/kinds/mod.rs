// Generated from schemas/sns.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! The types and the descriptor of each sns kind.

pub mod subscription;
pub mod topic;
