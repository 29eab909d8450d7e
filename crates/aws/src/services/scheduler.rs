//! EventBridge Scheduler's kinds.

use super::{Hooks, Obstacle, Related, text};
use ferrule_api::path;
use ferrule_core::plan::{Desired, Step};
use jiff::Timestamp;
use serde_json::Value;

const START: &str = "startDate";

pub struct Schedule;

impl Hooks for Schedule {
    fn tidy_desired(&self, schedule: &mut Value) -> Vec<String> {
        let mistake = "spec.forProvider.actionAfterCompletion: a schedule that deletes itself would be created and run again";
        Vec::from_iter((schedule["actionAfterCompletion"] == "DELETE").then(|| mistake.into()))
    }

    /// A schedule without a start has started too.
    fn adjust_comparison(
        &self,
        desired: &mut Desired,
        schedule: &mut Value,
        _: &Related,
    ) -> Result<(), Obstacle> {
        if has_started(&desired.values) && (schedule[START].is_null() || has_started(schedule)) {
            schedule[START] = desired.values[START].clone();
        }
        Ok(())
    }

    /// AWS refuses a start in the past, and every update sends the whole schedule.
    fn refine(&self, step: &mut Step, _: &Value, _: &Related) -> Result<(), Obstacle> {
        if has_started(&step.request) {
            path::take(&mut step.request, START);
        }
        Ok(())
    }
}

fn has_started(schedule: &Value) -> bool {
    text(&schedule[START]).parse().is_ok_and(|start: Timestamp| start < Timestamp::now())
}
