// Generated from schemas/elbv2.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! The types and the descriptor of each elbv2 kind.

pub mod listener_certificate;
