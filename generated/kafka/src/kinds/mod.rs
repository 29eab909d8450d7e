// Generated from schemas/kafka.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! The types and the descriptor of each kafka kind.

pub mod cluster;
pub mod configuration;
