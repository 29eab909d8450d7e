//! EventBridge Scheduler's schedules in one region. Their groups, roles and targets are taken to exist.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::error::{AwsError, Outcome};
use crate::json::{pick, text, with_defaults, without};
use crate::request::{Request, timestamp};
use crate::world::Resource;

#[derive(Clone, Default)]
pub struct Scheduler {
    /// By ARN.
    schedules: BTreeMap<String, Value>,
}

impl Scheduler {
    pub fn serve(&mut self, request: &Request) -> Outcome {
        let (group, name) =
            (request.optional("GroupName").unwrap_or("default"), request.text("Name"));
        let arn = request.arn(&format!("schedule/{group}/{name}"));
        match (request.operation, self.schedules.get(&arn)) {
            ("ListSchedules", _) => {
                let listed = self.schedules.iter();
                let listed =
                    listed.filter(|(_, one)| request.admits("GroupName", text(&one["GroupName"])));
                request.page("Schedules", listed, |one| {
                    pick(one, &["Arn", "Name", "GroupName", "State"])
                })
            }
            ("CreateSchedule", Some(_)) => Err(AwsError::new(
                409,
                "ConflictException",
                format!("Schedule {name} already exists."),
            )),
            ("CreateSchedule", None) | ("UpdateSchedule", Some(_)) => {
                let schedule = completed(request, &arn, self.schedules.get(&arn))?;
                self.schedules.insert(arn.clone(), schedule);
                Ok(json!({ "ScheduleArn": arn }))
            }
            ("GetSchedule", Some(schedule)) => Ok(schedule.clone()),
            ("DeleteSchedule", Some(_)) => {
                self.schedules.remove(&arn);
                Ok(json!({}))
            }
            ("GetSchedule" | "UpdateSchedule" | "DeleteSchedule", None) => Err(AwsError::new(
                404,
                "ResourceNotFoundException",
                format!("Schedule {name} does not exist."),
            )),
            _ => Err(request.unsupported()),
        }
    }

    pub fn inventory(&self) -> Vec<Resource> {
        let resource = |(arn, one): (&String, &Value)| {
            let mut state = one.clone();
            for date in ["StartDate", "EndDate"] {
                let time = one[date]
                    .as_f64()
                    .and_then(|seconds| Timestamp::from_second(seconds as i64).ok());
                state[date] = time.map(|time| time.to_string()).into();
            }
            Resource::new("Schedule", text(&one["Name"]), arn, state)
        };
        self.schedules.iter().map(resource).collect()
    }
}

/// An update replaces all of it.
fn completed(request: &Request, arn: &str, before: Option<&Value>) -> Outcome {
    let window = &request.input["FlexibleTimeWindow"];
    if (window["Mode"] == "OFF") != window["MaximumWindowInMinutes"].is_null() {
        let message = "MaximumWindowInMinutes must be given if and only if the mode is FLEXIBLE.";
        return Err(AwsError::invalid(request.service, message));
    }
    let earliest = (Timestamp::now().as_second() - 300) as f64;
    if request.input["StartDate"].as_f64().is_some_and(|start| start < earliest) {
        let message = "The StartDate you specify cannot be earlier than 5 minutes ago.";
        return Err(AwsError::invalid(request.service, message));
    }
    let defaults = json!({
        "Arn": arn,
        "GroupName": "default",
        "State": "ENABLED",
        "ScheduleExpressionTimezone": "UTC",
        "ActionAfterCompletion": "NONE",
        "CreationDate": before.map_or_else(|| timestamp().into(), |old| old["CreationDate"].clone()),
        "Target": { "RetryPolicy": { "MaximumEventAgeInSeconds": 86400, "MaximumRetryAttempts": 185 } },
    });
    Ok(with_defaults(&without(request.input.clone(), &["ClientToken"]), defaults))
}
