//! Provisioned, on-demand and warm throughput, which tables and global indexes have alike.

use serde_json::{Value, json};

use super::{bad_value_if, refuse_if};
use crate::error::AwsError;
use crate::json::{copy, number};

const UNITS: [&str; 2] = ["ReadCapacityUnits", "WriteCapacityUnits"];
const LIMITS: [&str; 2] = ["MaxReadRequestUnits", "MaxWriteRequestUnits"];
/// Each rate, with the least that on-demand billing gives it.
const WARM: [(&str, i64); 2] = [("ReadUnitsPerSecond", 12_000), ("WriteUnitsPerSecond", 4_000)];

/// Whether a table is given the throughput that its billing mode calls for.
pub(super) fn check_mode(given: &Value, is_on_demand: bool) -> Result<(), AwsError> {
    let has_units = !given["ProvisionedThroughput"].is_null();
    bad_value_if(
        is_on_demand && has_units,
        "Neither ReadCapacityUnits nor WriteCapacityUnits can be specified when BillingMode is \
         PAY_PER_REQUEST",
    )?;
    bad_value_if(
        !is_on_demand && !has_units,
        "ReadCapacityUnits and WriteCapacityUnits must both be specified when BillingMode is \
         PROVISIONED",
    )
}

/// Likewise for an index.
pub(super) fn check_index_mode(
    name: &str,
    given: &Value,
    is_on_demand: bool,
) -> Result<(), AwsError> {
    let has_units = !given["ProvisionedThroughput"].is_null();
    bad_value_if(
        is_on_demand && has_units,
        format!(
            "ProvisionedThroughput should not be specified for index: {name} when BillingMode is \
             PAY_PER_REQUEST"
        ),
    )?;
    bad_value_if(
        !is_on_demand && !has_units,
        format!("ProvisionedThroughput must be specified for index: {name}"),
    )
}

/// `subject` is "table", or "index" and its name.
pub(super) fn refuse_unchanged(
    subject: &str,
    fields: &Value,
    given: &Value,
) -> Result<(), AwsError> {
    let units = |owner: &Value| UNITS.map(|unit| number(&owner["ProvisionedThroughput"][unit]));
    let [read, write] = units(fields);
    refuse_if(
        !given["ProvisionedThroughput"].is_null() && units(given) == [read, write],
        format!(
            "The provisioned throughput for the {subject} will not change. The requested value \
             equals the current value. Current ReadCapacityUnits provisioned for the {subject}: \
             {read}. Requested ReadCapacityUnits: {read}. Current WriteCapacityUnits provisioned \
             for the {subject}: {write}. Requested WriteCapacityUnits: {write}."
        ),
    )
}

/// Stores what is given, and what follows from the billing mode.
pub(super) fn set(fields: &mut Value, given: &Value, is_on_demand: bool) -> Result<(), AwsError> {
    if is_on_demand || fields["ProvisionedThroughput"].is_null() {
        fields["ProvisionedThroughput"] =
            json!({ "NumberOfDecreasesToday": 0, "ReadCapacityUnits": 0, "WriteCapacityUnits": 0 });
    }
    copy(&mut fields["ProvisionedThroughput"], &given["ProvisionedThroughput"], &UNITS);
    set_limits(fields, &given["OnDemandThroughput"], is_on_demand)?;
    set_warm(fields, &given["WarmThroughput"], is_on_demand)
}

fn set_limits(fields: &mut Value, given: &Value, is_on_demand: bool) -> Result<(), AwsError> {
    let mut limits = Value::Null;
    for member in LIMITS {
        let asked = given[member].as_i64();
        bad_value_if(
            asked.is_some() && !is_on_demand,
            format!(
                "{member} for OnDemandThroughput cannot be specified when the table BillingMode \
                 is PROVISIONED"
            ),
        )?;
        bad_value_if(
            asked.is_some_and(|limit| limit < 1 && limit != -1),
            format!("Requested {member} for OnDemandThroughput is outside of valid range"),
        )?;
        // -1 lifts a limit.
        let limit = asked.or(fields["OnDemandThroughput"][member].as_i64());
        if let Some(limit) = limit.filter(|limit| is_on_demand && *limit > 0) {
            limits[member] = limit.into();
        }
    }
    fields["OnDemandThroughput"] = limits;
    Ok(())
}

/// Warm throughput is the most that was ever provided for, so it never falls.
fn set_warm(fields: &mut Value, given: &Value, is_on_demand: bool) -> Result<(), AwsError> {
    for ((member, initial), unit) in WARM.into_iter().zip(UNITS) {
        let provided =
            if is_on_demand { initial } else { number(&fields["ProvisionedThroughput"][unit]) };
        let least = provided.max(number(&fields["WarmThroughput"][member]));
        let asked = given[member].as_i64().unwrap_or(least);
        bad_value_if(
            asked < least,
            format!(
                "Requested {member} for WarmThroughput is lower than {least}, decreasing \
                 WarmThroughput is not supported"
            ),
        )?;
        fields["WarmThroughput"][member] = asked.into();
    }
    fields["WarmThroughput"]["Status"] = "ACTIVE".into();
    Ok(())
}
