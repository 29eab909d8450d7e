// Generated from schemas/route53.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! The types and the descriptor of each route53 kind.

pub mod record_set;
