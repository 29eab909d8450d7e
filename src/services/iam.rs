//! IAM's kinds.

use super::{Hooks, items, text};
use crate::plan::policy;
use serde_json::Value;

pub struct OpenIdConnectProvider;

impl Hooks for OpenIdConnectProvider {
    /// AWS deletes a provider whatever trusts it, and nobody can then assume those roles.
    fn occupants(&self, provider: &Value) -> Vec<String> {
        let trusts_it = |role: &&Value| {
            let trusted = policy::identity_providers(text(&role["assumeRolePolicyDocument"]));
            trusted.iter().any(|arn| *arn == provider["arn"])
        };
        let roles = items(&provider["roles"]).filter(trusts_it);
        roles.map(|role| format!("the role {}", text(&role["roleName"]))).collect()
    }
}
