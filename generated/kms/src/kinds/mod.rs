// Generated from schemas/kms.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! The types and the descriptor of each kms kind.

pub mod alias;
pub mod key;
