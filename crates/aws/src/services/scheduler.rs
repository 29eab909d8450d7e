//! EventBridge Scheduler's kinds.

use super::Hooks;
use serde_json::Value;

pub struct Schedule;

impl Hooks for Schedule {
    fn tidy_desired(&self, schedule: &mut Value) -> Vec<String> {
        let mistake = "spec.forProvider.actionAfterCompletion: a schedule that deletes itself would be created and run again";
        Vec::from_iter((schedule["actionAfterCompletion"] == "DELETE").then(|| mistake.into()))
    }
}
