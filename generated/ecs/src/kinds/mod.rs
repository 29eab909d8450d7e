// Generated from schemas/ecs.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! The types and the descriptor of each ecs kind.

pub mod task_definition;
