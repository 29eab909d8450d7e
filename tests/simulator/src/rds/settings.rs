//! Settings that creation and modification share.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::engines::{self, Engine};
use super::{bad_mix_if, bad_value_if, credentials, key_arn, storage, windows};
use crate::error::AwsError;
use crate::json::{copy, is_true, number, strings, text};
use crate::kms::Kms;
use crate::request::Request;

const PLAIN: &[&str] = &[
    "AutoMinorVersionUpgrade",
    "CopyTagsToSnapshot",
    "DatabaseInsightsMode",
    "DeletionProtection",
    "EngineLifecycleSupport",
    "MaxAllocatedStorage",
    "PromotionTier",
    "ReplicaMode",
    "MonitoringInterval",
    "MonitoringRoleArn",
    "PromotionTier",
    "PubliclyAccessible",
];

/// Stores the settings that never wait for the maintenance window.
pub(super) fn configure(fields: &mut Value, request: &Request, kms: &Kms) -> Result<(), AwsError> {
    copy(fields, request.input, PLAIN);
    // A ceiling equal to the size turns autoscaling off.
    let size = request.input.get("AllocatedStorage").unwrap_or(&fields["AllocatedStorage"]);
    if request.input["MaxAllocatedStorage"] == *size && request.operation != "CreateDBInstance" {
        fields["MaxAllocatedStorage"] = Value::Null;
    }
    if let Some(name) = request.optional("DBParameterGroupName") {
        let is_new = request.operation == "CreateDBInstance";
        let status = if is_new { "in-sync" } else { "pending-reboot" };
        fields["DBParameterGroups"] = engines::parameter_groups(name, status);
    }
    if let Some(name) = request.optional("OptionGroupName") {
        fields["OptionGroupMemberships"] = engines::option_groups(name);
    }
    windows::configure(fields, request)?;
    credentials::configure(fields, request, kms)?;
    configure_monitoring(fields, request)?;
    configure_insights(fields, request, kms)?;
    configure_logs(fields, request)
}

fn configure_monitoring(fields: &mut Value, request: &Request) -> Result<(), AwsError> {
    let interval = number(&fields["MonitoringInterval"]);
    bad_value_if(
        ![0, 1, 5, 10, 15, 30, 60].contains(&interval),
        "Invalid monitoring interval. Valid values are 0, 1, 5, 10, 15, 30 and 60.",
    )?;
    if interval != 0 {
        return bad_mix_if(
            text(&fields["MonitoringRoleArn"]).is_empty(),
            "A MonitoringRoleARN value is required if you specify a MonitoringInterval value other \
             than 0.",
        );
    }
    fields["MonitoringRoleArn"] = Value::Null;
    bad_mix_if(
        !request.text("MonitoringRoleArn").is_empty(),
        "You must specify a MonitoringInterval value other than 0 when you specify a \
         MonitoringRoleARN value.",
    )
}

fn configure_insights(fields: &mut Value, request: &Request, kms: &Kms) -> Result<(), AwsError> {
    const KEY: &str = "PerformanceInsightsKMSKeyId";
    const DAYS: &str = "PerformanceInsightsRetentionPeriod";
    let was_on = is_true(&fields["PerformanceInsightsEnabled"]);
    let is_on = request.input["EnablePerformanceInsights"].as_bool().unwrap_or(was_on);
    fields["PerformanceInsightsEnabled"] = is_on.into();
    if !is_on {
        (fields[KEY], fields[DAYS]) = (Value::Null, Value::Null);
        return bad_mix_if(
            !was_on && (request.has(KEY) || request.has(DAYS)),
            "To configure Performance Insights, EnablePerformanceInsights must be set to 'true'",
        );
    }
    let days = request.input[DAYS].as_i64().or(fields[DAYS].as_i64()).unwrap_or(7);
    bad_value_if(
        days != 7 && days != 731 && !(1..=23).any(|months| months * 31 == days),
        format!("Invalid Performance Insights retention period: {days}"),
    )?;
    fields[DAYS] = days.into();
    if !was_on || request.has(KEY) {
        let arn = key_arn(request, kms, request.optional(KEY).unwrap_or("alias/aws/rds"))?;
        bad_mix_if(
            was_on && arn != fields[KEY],
            "You can't change your Performance Insights KMS key.",
        )?;
        fields[KEY] = arn;
    }
    Ok(())
}

fn configure_logs(fields: &mut Value, request: &Request) -> Result<(), AwsError> {
    let engine = Engine::of(fields)?;
    let change = &request.input["CloudwatchLogsExportConfiguration"];
    let first = request.input.get("EnableCloudwatchLogsExports");
    let enabled = strings(first.unwrap_or(&change["EnableLogTypes"]));
    let disabled = strings(&change["DisableLogTypes"]);
    for log in enabled.iter().chain(&disabled) {
        bad_mix_if(
            !engine.logs.contains(log),
            format!("You cannot use the log types '{log}' with engine {}.", engine.name),
        )?;
    }
    bad_mix_if(
        enabled.iter().any(|log| disabled.contains(log)),
        "You cannot enable and disable the same log type in one request.",
    )?;
    let current = strings(&fields["EnabledCloudwatchLogsExports"]);
    let logs: BTreeSet<&str> =
        current.into_iter().chain(enabled).filter(|log| !disabled.contains(log)).collect();
    let logs = if logs.is_empty() { Value::Null } else { json!(logs) };
    fields["EnabledCloudwatchLogsExports"] = logs;
    Ok(())
}

/// Checks an instance as it will be once nothing is pending.
pub(super) fn check(fields: &Value, request: &Request) -> Result<(), AwsError> {
    let class = text(&fields["DBInstanceClass"]);
    let parts: Vec<&str> = class.split('.').collect();
    let is_class = matches!(parts[..], ["db", _, size]
        if ["micro", "small", "medium"].contains(&size) || size.ends_with("large"));
    let is_serverless = class == "db.serverless" && text(&fields["Engine"]).starts_with("aurora");
    bad_value_if(!is_class && !is_serverless, format!("Invalid DB Instance class: {class}"))?;
    let days = number(&fields["BackupRetentionPeriod"]);
    bad_value_if(
        !(0..=35).contains(&days),
        format!(
            "Invalid backup retention period: {days}. Retention period must be between 0 and 35."
        ),
    )?;
    bad_value_if(
        !(1_150..=65_535).contains(&number(&fields["Port"])),
        "Invalid port. Valid range is 1150-65535.",
    )?;
    bad_mix_if(
        fields["LicenseModel"] != Engine::of(fields)?.license,
        "Invalid license model for this engine.",
    )?;
    let authority = text(&fields["CACertificateIdentifier"]);
    if !["rds-ca-rsa2048-g1", "rds-ca-rsa4096-g1", "rds-ca-ecc384-g1"].contains(&authority) {
        let message = format!("Certificate not found: {authority}");
        return Err(AwsError::new(404, "CertificateNotFound", message));
    }
    storage::check(fields, request)
}
