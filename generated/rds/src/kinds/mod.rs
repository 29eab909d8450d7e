// Generated from schemas/rds.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! The types and the descriptor of each rds kind.

pub mod db_instance;
pub mod db_subnet_group;
