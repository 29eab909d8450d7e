//! ModifyDBInstance. A later call with `ApplyImmediately` stands in for the maintenance window.

use serde_json::{Map, Value, json};

use super::credentials::PASSWORD;
use super::engines::Engine;
use super::instances::{Instance, UNSIMULATED};
use super::{Rds, bad_mix_if, network, refuse_if, refuse_unsimulated, settings, storage};
use crate::ec2::Ec2;
use crate::error::Outcome;
use crate::json::{copy, is_true, number, pick, text, with_defaults, without};
use crate::kms::Kms;
use crate::lifecycle::Lifecycle;
use crate::request::Request;

const GROUP: &str = "DBSubnetGroupName";
const RETENTION: &str = "BackupRetentionPeriod";

/// Members that say how to modify, and not what.
const MANNER: &[&str] = &[
    "AllowMajorVersionUpgrade",
    "ApplyImmediately",
    "CertificateRotationRestart",
    "DBInstanceIdentifier",
];

/// Members that can wait, and that are pending just as they were asked for.
const DEFERRED: &[&str] = &[
    RETENTION,
    "CACertificateIdentifier",
    "DBInstanceClass",
    "DedicatedLogVolume",
    "LicenseModel",
    "MultiAZ",
    "StorageType",
];

/// Members that change at once, and still keep the instance busy for a step.
const BUSY: &[&str] = &[
    "DBParameterGroups",
    "EnabledCloudwatchLogsExports",
    "MasterUserSecret",
    "MonitoringInterval",
    "NetworkType",
    "OptionGroupMemberships",
    "PerformanceInsightsEnabled",
    "PubliclyAccessible",
    "VpcSecurityGroups",
];

impl Rds {
    pub(super) fn modify_instance(&mut self, request: &Request, ec2: &Ec2, kms: &Kms) -> Outcome {
        refuse_unsimulated(request, UNSIMULATED)?;
        let (name, old) = self.named(request)?;
        refuse_if(
            !old.life.is_in(&["available"]),
            "InvalidDBInstanceState",
            "Database instance is not in available state.",
        )?;
        let is_immediate = is_true(&request.input["ApplyImmediately"]);
        let flushes = is_immediate && !is_empty(&old.deferred);
        bad_mix_if(
            !flushes && is_empty(&without(request.input.clone(), MANNER)),
            "No modifications were requested",
        )?;

        // A refusal must leave nothing changed.
        let mut fields = old.fields.clone();
        settings::configure(&mut fields, request, kms)?;
        let mut deferred = deferred_after(old, request)?;
        let group = self.group(deferred[GROUP].as_str().unwrap_or(text(&fields[GROUP])))?;
        if deferred[GROUP] != old.deferred[GROUP] {
            refuse_if(
                !deferred[GROUP].is_null()
                    && group["VpcId"] == self.group(text(&fields[GROUP]))?["VpcId"],
                "InvalidVPCNetworkStateFault",
                format!(
                    "You cannot move DB instance {name} to subnet group {}. The specified DB \
                     subnet group and DB instance are in the same VPC.",
                    request.text(GROUP)
                ),
            )?;
            // Security groups belong to one VPC.
            fields["VpcSecurityGroups"] = Value::Null;
            network::place(&mut fields, group, None)?;
        }
        network::configure(&mut fields, request, group, ec2)?;

        let mut changes = pick(request.input, &[PASSWORD]);
        if request.has("DBPortNumber") && request.input["DBPortNumber"] != fields["Port"] {
            changes["Port"] = request.input["DBPortNumber"].clone();
        }
        let outcome = with_defaults(&changes, with_defaults(&deferred, fields.clone()));
        settings::check(&outcome, request)?;
        // Only turning backups on or off has to wait.
        if number(&deferred[RETENTION]) != 0 && number(&fields[RETENTION]) != 0 {
            copy(&mut fields, &deferred, &[RETENTION]);
            deferred = without(deferred, &[RETENTION]);
        }
        if is_immediate {
            changes = with_defaults(&changes, deferred);
            deferred = json!({});
        }

        let is_busy = BUSY.iter().any(|member| fields[*member] != old.fields[*member]);
        let mut new = Instance { fields, life: old.life.clone(), deferred, applying: None };
        if is_busy || !is_empty(&changes) {
            let only_password =
                request.has(PASSWORD) && is_empty(&without(changes.clone(), &[PASSWORD]));
            let state = if only_password { "resetting-master-credentials" } else { "modifying" };
            new.life = Lifecycle::passing(request, state, "available");
            new.applying = Some((request.step_end(), changes));
        }
        Ok(self.store(name, new))
    }
}

/// What waits once this request is added. Asking for a current value cancels its change.
fn deferred_after(instance: &Instance, request: &Request) -> Outcome {
    let (fields, input) = (&instance.fields, request.input);
    let mut asked = instance.deferred.clone();
    copy(&mut asked, input, DEFERRED);
    for speed in ["Iops", "StorageThroughput"] {
        if number(&input[speed]) != 0 {
            asked[speed] = input[speed].clone();
        }
    }
    if request.has("AllocatedStorage") {
        asked["AllocatedStorage"] = storage::grown(fields, request)?.into();
    }
    if let Some(version) = request.optional("EngineVersion") {
        let (from, allows_major) =
            (text(&fields["EngineVersion"]), is_true(&input["AllowMajorVersionUpgrade"]));
        asked["EngineVersion"] = Engine::of(fields)?.upgrade(from, version, allows_major)?.into();
    }
    if let Some(is_on) = input["EnableIAMDatabaseAuthentication"].as_bool() {
        asked["IAMDatabaseAuthenticationEnabled"] = is_on.into();
    }
    if let Some(name) = request.optional(GROUP) {
        asked[GROUP] = name.to_lowercase().into();
    }
    if let Some(members) = asked.as_object_mut() {
        members.retain(|member, value| *value != fields[member.as_str()]);
    }
    Ok(asked)
}

fn is_empty(object: &Value) -> bool {
    object.as_object().is_none_or(Map::is_empty)
}
