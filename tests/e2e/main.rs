//! The built operator against a real API server and the AWS stand-in.
//!
//! One binary, because each would link every SDK again. The tests share a control plane, and each
//! has its own namespace, AWS account and operator.

mod adoption;
mod agreement;
mod availability;
mod bundles;
mod chart;
mod cli;
mod convert;
mod create;
mod credentials;
mod databases;
mod deletion;
mod docs;
mod eks;
mod examples;
mod failover;
mod failures;
mod generated;
mod gitops;
mod grants;
mod iam;
mod import;
mod keeping;
mod messaging;
mod monitoring;
mod moves;
mod network;
mod outputs;
mod ownership;
mod plan;
mod platform;
mod policies;
mod references;
mod replacement;
mod scale;
mod secrets;
mod shards;
mod skew;
mod specs;
mod startup;
mod status;
mod storage;
mod swaps;
mod tenants;
mod terraform;
mod terraform_adoption;
mod terraform_data;
mod terraform_secrets;
mod topics;
mod updates;
mod upgrade;
mod validate;
mod vault;
mod watches;
