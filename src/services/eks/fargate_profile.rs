//! What Fargate's pods need of the network.

use crate::services::{Hooks, ec2::routes_of, items};
use serde_json::Value;

pub struct FargateProfile;

impl Hooks for FargateProfile {
    fn needs(&self, profile: &Value) -> Vec<String> {
        items(&profile["subnets"]).map(routes_of).collect()
    }
}
