// Generated from schemas/scheduler.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! One function per operation that the scheduler kinds use.

use crate::{Input, Output, Sdk};
use ferrule_api::{
    bind,
    service::{Calling, Client, Failure, Outcome},
};
use serde_json::Value;

impl Client for Sdk {
    fn call<'a>(&'a self, operation: &'a str, input: &'a Value) -> Calling<'a> {
        let input = Input::new(input);
        match operation {
            "CreateSchedule" => Box::pin(self.create_schedule(input)),
            "DeleteSchedule" => Box::pin(self.delete_schedule(input)),
            "GetSchedule" => Box::pin(self.get_schedule(input)),
            "ListSchedules" => Box::pin(self.list_schedules(input)),
            "UpdateSchedule" => Box::pin(self.update_schedule(input)),
            _ => Box::pin(
                async move { Err(Failure::NotSent(format!("{operation} has no binding"))) },
            ),
        }
    }
}

impl Sdk {
    async fn create_schedule(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_schedule()
            .set_action_after_completion(input.get("actionAfterCompletion")?)
            .set_client_token(input.get("clientToken")?)
            .set_description(input.get("description")?)
            .set_end_date(input.get("endDate")?)
            .set_flexible_time_window(input.get("flexibleTimeWindow")?)
            .set_group_name(input.get("groupName")?)
            .set_kms_key_arn(input.get("kmsKeyArn")?)
            .set_name(input.get("name")?)
            .set_schedule_expression(input.get("scheduleExpression")?)
            .set_schedule_expression_timezone(input.get("scheduleExpressionTimezone")?)
            .set_start_date(input.get("startDate")?)
            .set_state(input.get("state")?)
            .set_target(input.get("target")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("scheduleArn", &output.schedule_arn).reply(&output)
    }

    async fn delete_schedule(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_schedule()
            .set_client_token(input.get("clientToken")?)
            .set_group_name(input.get("groupName")?)
            .set_name(input.get("name")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn get_schedule(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_schedule()
            .set_group_name(input.get("groupName")?)
            .set_name(input.get("name")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("actionAfterCompletion", &output.action_after_completion)
            .with("arn", &output.arn)
            .with("creationDate", &output.creation_date)
            .with("description", &output.description)
            .with("endDate", &output.end_date)
            .with("flexibleTimeWindow", &output.flexible_time_window)
            .with("groupName", &output.group_name)
            .with("kmsKeyArn", &output.kms_key_arn)
            .with("lastModificationDate", &output.last_modification_date)
            .with("name", &output.name)
            .with("scheduleExpression", &output.schedule_expression)
            .with("scheduleExpressionTimezone", &output.schedule_expression_timezone)
            .with("startDate", &output.start_date)
            .with("state", &output.state)
            .with("target", &output.target)
            .reply(&output)
    }

    async fn list_schedules(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_schedules()
            .set_group_name(input.get("groupName")?)
            .set_max_results(input.get("maxResults")?)
            .set_name_prefix(input.get("namePrefix")?)
            .set_next_token(input.get("nextToken")?)
            .set_state(input.get("state")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextToken", &output.next_token)
            .with("schedules", &output.schedules)
            .reply(&output)
    }

    async fn update_schedule(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_schedule()
            .set_action_after_completion(input.get("actionAfterCompletion")?)
            .set_client_token(input.get("clientToken")?)
            .set_description(input.get("description")?)
            .set_end_date(input.get("endDate")?)
            .set_flexible_time_window(input.get("flexibleTimeWindow")?)
            .set_group_name(input.get("groupName")?)
            .set_kms_key_arn(input.get("kmsKeyArn")?)
            .set_name(input.get("name")?)
            .set_schedule_expression(input.get("scheduleExpression")?)
            .set_schedule_expression_timezone(input.get("scheduleExpressionTimezone")?)
            .set_start_date(input.get("startDate")?)
            .set_state(input.get("state")?)
            .set_target(input.get("target")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("scheduleArn", &output.schedule_arn).reply(&output)
    }
}
