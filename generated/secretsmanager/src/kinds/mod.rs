// Generated from schemas/secretsmanager.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! The types and the descriptor of each secretsmanager kind.

pub mod secret;
