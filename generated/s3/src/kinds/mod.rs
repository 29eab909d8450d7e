// Generated from schemas/s3.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! The types and the descriptor of each s3 kind.

pub mod bucket;
