//! Time to live and point-in-time recovery, which DescribeTable does not show.

use serde_json::{Value, json};

use super::tables::Table;
use super::{refusal, refuse_if};
use crate::error::Outcome;
use crate::json::{is_true, text};
use crate::request::{Request, timestamp};

const DEFAULT_DAYS: i64 = 35;

impl Table {
    pub(super) fn time_to_live(&self) -> Value {
        let attribute = &self.expiry_attribute;
        json!({ "TimeToLiveStatus": status(attribute.is_some()), "AttributeName": attribute })
    }

    pub(super) fn describe_time_to_live(&self) -> Outcome {
        let state = self.life.state();
        refuse_if(
            self.is_coming_or_going(),
            format!(
                "Cannot describe time to live while table is in {state} state: Current table \
                 state is {state}"
            ),
        )?;
        Ok(json!({ "TimeToLiveDescription": self.time_to_live() }))
    }

    pub(super) fn update_time_to_live(&mut self, request: &Request) -> Outcome {
        if self.is_coming_or_going() {
            self.require_active()?;
        }
        let given = &request.input["TimeToLiveSpecification"];
        let (enables, attribute) = (is_true(&given["Enabled"]), text(&given["AttributeName"]));
        match &self.expiry_attribute {
            Some(current) => {
                refuse_if(
                    current != attribute,
                    format!(
                        "TimeToLive is active on a different AttributeName: current AttributeName \
                         is {current}"
                    ),
                )?;
                refuse_if(enables, "TimeToLive is already enabled")?;
            }
            None => refuse_if(!enables, "TimeToLive is already disabled")?,
        }
        self.expiry_attribute = enables.then(|| attribute.to_owned());
        Ok(json!({ "TimeToLiveSpecification": given }))
    }

    pub(super) fn recovery(&self) -> Value {
        json!({
            "PointInTimeRecoveryStatus": status(self.recovery_days.is_some()),
            "RecoveryPeriodInDays": self.recovery_days,
        })
    }

    pub(super) fn describe_backups(&self) -> Value {
        let mut recovery = self.recovery();
        if self.recovery_days.is_some() {
            recovery["EarliestRestorableDateTime"] = self.fields["CreationDateTime"].clone();
            recovery["LatestRestorableDateTime"] = timestamp().into();
        }
        json!({ "ContinuousBackupsDescription": {
            "ContinuousBackupsStatus": status(!self.life.is_in(&["CREATING"])),
            "PointInTimeRecoveryDescription": recovery,
        } })
    }

    pub(super) fn update_backups(&mut self, request: &Request) -> Outcome {
        let name = self.name();
        if self.life.is_in(&["CREATING"]) {
            let message =
                format!("Backups are being enabled for the table: {name}. Please retry later");
            return Err(refusal("ContinuousBackupsUnavailableException", message));
        }
        if self.life.is_vanishing() {
            return Err(refusal("TableNotFoundException", format!("Table not found: {name}")));
        }
        let given = &request.input["PointInTimeRecoverySpecification"];
        let enables = is_true(&given["PointInTimeRecoveryEnabled"]);
        let days = given["RecoveryPeriodInDays"].as_i64();
        refuse_if(
            days.is_some() && !enables,
            "Invalid Request: Cannot specify RecoveryPeriodInDays when disabling point-in-time \
             recovery",
        )?;
        self.recovery_days = enables.then_some(days.unwrap_or(DEFAULT_DAYS));
        Ok(self.describe_backups())
    }

    pub(super) fn is_coming_or_going(&self) -> bool {
        self.life.is_in(&["CREATING", "DELETING"])
    }
}

fn status(is_on: bool) -> &'static str {
    if is_on { "ENABLED" } else { "DISABLED" }
}
