// Generated from schemas/kafka.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! The types and the descriptor of each kafka kind.

pub mod cluster;
pub mod cluster_policy;
pub mod configuration;
pub mod replicator;
pub mod scram_secret_association;
pub mod serverless_cluster;
pub mod topic;
pub mod vpc_connection;
