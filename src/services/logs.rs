//! CloudWatch Logs.

use super::Hooks;
use serde_json::Value;

pub struct LogGroup;

impl Hooks for LogGroup {
    fn arn_resource(&self, group: &Value) -> Option<String> {
        group
            .get("creationTime")
            .and(Some(format!("log-group:{}", group["logGroupName"].as_str()?)))
    }
}
