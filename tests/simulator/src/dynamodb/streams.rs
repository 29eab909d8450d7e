//! A table's stream. Its view type changes only by turning it off and on again.

use serde_json::Value;

use super::tables::Table;
use super::{bad_value_if, refuse_if};
use crate::error::AwsError;
use crate::json::is_true;
use crate::request::timestamp;

impl Table {
    pub(super) fn change_stream(&mut self, given: &Value) -> Result<(), AwsError> {
        let is_on = !self.fields["StreamSpecification"].is_null();
        let has_type = !given["StreamViewType"].is_null();
        let name = self.name();
        if !is_true(&given["StreamEnabled"]) {
            bad_value_if(
                has_type,
                "StreamViewType cannot be specified when StreamEnabled is false",
            )?;
            refuse_if(!is_on, format!("Table has no stream to disable: TableName: {name}"))?;
            // The last stream's ARN and label stay in the description.
            self.fields["StreamSpecification"] = Value::Null;
            return Ok(());
        }
        bad_value_if(!has_type, "StreamViewType is required when StreamEnabled is true")?;
        refuse_if(is_on, format!("Table already has an enabled stream: TableName: {name}"))?;
        let label = timestamp().replace('Z', "");
        self.fields["LatestStreamArn"] = format!("{}/stream/{label}", self.arn()).into();
        self.fields["LatestStreamLabel"] = label.into();
        self.fields["StreamSpecification"] = given.clone();
        Ok(())
    }
}
