//! An instance's volume: its size, type and speed.

use serde_json::Value;

use super::{bad_mix_if, bad_value_if};
use crate::error::AwsError;
use crate::json::{number, text};
use crate::request::Request;

/// In GiB. A smaller gp3 volume has a fixed speed.
const STRIPED_FROM: i64 = 400;

/// Checks the volume that `fields` describes. A speed of 0 counts as none.
pub(super) fn check(fields: &Value, request: &Request) -> Result<(), AwsError> {
    let (engine, kind) = (text(&fields["Engine"]), text(&fields["StorageType"]));
    let size = number(&fields["AllocatedStorage"]);
    let (iops, throughput) =
        (number(&request.input["Iops"]), number(&request.input["StorageThroughput"]));
    bad_value_if(
        !["standard", "gp2", "gp3", "io1", "io2"].contains(&kind),
        format!("Invalid storage type: {kind}"),
    )?;
    let is_provisioned = kind.starts_with("io");
    let sizes = match kind {
        "standard" => 5..=3_072,
        "gp2" => 5..=65_536,
        "gp3" => 20..=65_536,
        _ => 100..=65_536,
    };
    bad_mix_if(
        !sizes.contains(&size),
        format!("Invalid storage size for engine name {engine} and storage type {kind}: {size}"),
    )?;
    bad_mix_if(
        is_provisioned && number(&fields["Iops"]) < 1_000,
        format!("The storage type {kind} requires at least 1000 IOPS to be specified."),
    )?;
    bad_mix_if(
        iops != 0 && !is_provisioned && kind != "gp3",
        format!("You can't specify IOPS for storage type {kind}."),
    )?;
    bad_mix_if(
        throughput != 0 && kind != "gp3",
        format!("You can't specify storage throughput for storage type {kind}."),
    )?;
    if kind == "gp3" {
        bad_mix_if(
            size < STRIPED_FROM && (iops != 0 || throughput != 0),
            format!(
                "You can't specify IOPS or storage throughput for engine {engine} and a storage \
                 size less than {STRIPED_FROM}."
            ),
        )?;
        bad_mix_if(
            (iops != 0 && iops < 12_000) || (throughput != 0 && throughput < 500),
            format!("Invalid IOPS or storage throughput for engine {engine} and storage type gp3."),
        )?;
    }
    bad_mix_if(
        fields["MaxAllocatedStorage"].as_i64().is_some_and(|most| most <= size),
        "Max storage size must be greater than storage size",
    )
}

/// The size after a change. RDS rounds a small step up to a tenth.
pub(super) fn grown(fields: &Value, request: &Request) -> Result<i64, AwsError> {
    let current = number(&fields["AllocatedStorage"]);
    let asked = number(&request.input["AllocatedStorage"]);
    if asked == current {
        return Ok(current);
    }
    bad_mix_if(
        asked < current,
        format!("Invalid storage size: {asked}. The current size of {current} cannot be reduced."),
    )?;
    let kind = request.optional("StorageType").unwrap_or(text(&fields["StorageType"]));
    let has_chosen_speed = kind.starts_with("io") || (kind == "gp3" && current >= STRIPED_FROM);
    bad_mix_if(
        has_chosen_speed && number(&request.input["Iops"]) == 0,
        "You must specify both the storage size and iops when modifying the storage size or iops \
         on a DB instance that has iops.",
    )?;
    Ok(asked.max((current * 11 + 9) / 10))
}

/// Sets the speeds that follow from the type and the size.
pub(super) fn fill_speeds(fields: &mut Value) {
    let (iops, throughput) = (number(&fields["Iops"]), number(&fields["StorageThroughput"]));
    let (iops, throughput): (Option<i64>, i64) = match text(&fields["StorageType"]) {
        "gp3" if number(&fields["AllocatedStorage"]) < STRIPED_FROM => (Some(3_000), 125),
        "gp3" => (Some(iops.max(12_000)), throughput.max(500)),
        "io1" | "io2" => (Some(iops), 0),
        _ => (None, 0),
    };
    fields["Iops"] = iops.into();
    fields["StorageThroughput"] = throughput.into();
}
