//! A strict loopback stand-in for AWS.
//!
//! One [`Gateway`] validates each request against AWS's API model, journals it, applies injected
//! faults, and then either simulates the service or forwards to moto. It shares no code or table
//! with the operator, so that it can disagree with it.

mod acm;
mod arn;
mod backend;
pub mod cloudcontrol;
mod cloudformation;
mod dynamodb;
mod ec2;
mod ecr;
mod ecs;
mod eks;
mod elbv2;
mod error;
mod events;
mod faults;
mod gateway;
mod iam;
mod journal;
mod json;
mod kafka;
mod kms;
mod lifecycle;
mod logs;
mod model;
mod moto;
mod options;
mod query;
mod random;
mod rds;
mod reply;
mod request;
mod reshape;
mod rest;
mod rest_xml;
mod route53;
mod s3;
mod scheduler;
mod secretsmanager;
mod server;
mod signature;
mod sns;
mod sqs;
mod ssm;
mod sts;
mod tag_set;
mod tagging;
#[cfg(test)]
mod tests;
mod trail;
mod validate;
mod wire;
mod world;
mod xml;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use eks::{ApiServer, Hosting};
pub use error::AwsError;
pub use faults::{Effect, Fault, FaultHandle, Target};
pub use gateway::Gateway;
pub use journal::Call;
pub use model::{API_VERSIONS, Models};
pub use options::{Options, Quirks};
pub use request::is_write;
pub use world::Resource;

/// Ignores poisoning, so that one panic is not buried under those of every later request.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
