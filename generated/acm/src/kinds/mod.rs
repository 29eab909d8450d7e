// Generated from schemas/acm.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! The types and the descriptor of each acm kind.

pub mod certificate;
