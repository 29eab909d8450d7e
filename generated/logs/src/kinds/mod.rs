// Generated from schemas/logs.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! The types and the descriptor of each logs kind.

pub mod log_group;
