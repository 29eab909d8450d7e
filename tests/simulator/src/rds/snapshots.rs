//! Final snapshots, which outlive their instances.

use serde_json::{Value, json};

use super::instances::Instance;
use super::{Filters, Rds, bad_mix_if, check_filters, identifier, passes_filters, refuse_if};
use crate::error::{AwsError, Outcome};
use crate::json::{copy, is_true, text};
use crate::lifecycle::{Lifecycle, Record};
use crate::request::{Request, timestamp};

const FINAL: &str = "FinalDBSnapshotIdentifier";

const INHERITED: &[&str] = &[
    "AllocatedStorage",
    "AvailabilityZone",
    "DBInstanceIdentifier",
    "DbiResourceId",
    "Engine",
    "EngineVersion",
    "IAMDatabaseAuthenticationEnabled",
    "InstanceCreateTime",
    "Iops",
    "KmsKeyId",
    "LicenseModel",
    "MasterUsername",
    "Port",
    "StorageThroughput",
    "StorageType",
];

const FILTERS: Filters<'static> = &[
    ("db-instance-id", &["DBInstanceIdentifier"]),
    ("db-snapshot-id", &["DBSnapshotIdentifier", "DBSnapshotArn"]),
    ("dbi-resource-id", &["DbiResourceId"]),
    ("engine", &["Engine"]),
    ("snapshot-type", &["SnapshotType"]),
];

impl Rds {
    /// Unless the request skips it.
    pub(super) fn take_final_snapshot(
        &mut self,
        request: &Request,
        instance: &Instance,
    ) -> Result<(), AwsError> {
        if is_true(&request.input["SkipFinalSnapshot"]) {
            return bad_mix_if(
                request.has(FINAL),
                "FinalDBSnapshotIdentifier cannot be specified when SkipFinalSnapshot is true.",
            );
        }
        bad_mix_if(
            !request.has(FINAL),
            "FinalDBSnapshotIdentifier is required unless SkipFinalSnapshot is specified.",
        )?;
        let name = identifier(request, FINAL)?;
        let source = &instance.fields;
        refuse_if(
            !instance.life.is_in(&["available", "storage-optimization"]),
            "InvalidDBInstanceState",
            format!(
                "Cannot create a snapshot because the database instance {} is not currently in the \
                 available state.",
                text(&source["DBInstanceIdentifier"])
            ),
        )?;
        refuse_if(
            self.snapshots.contains_key(&name),
            "DBSnapshotAlreadyExists",
            format!(
                "Cannot create the snapshot because a snapshot with the identifier {name} already exists."
            ),
        )?;
        let mut fields = json!({
            "DBSnapshotIdentifier": name,
            "DBSnapshotArn": request.arn(&format!("snapshot:{name}")),
            "SnapshotCreateTime": timestamp(),
            "SnapshotType": "manual",
            "Encrypted": source["StorageEncrypted"],
            "TagList": [],
        });
        copy(&mut fields, source, INHERITED);
        if is_true(&source["CopyTagsToSnapshot"]) {
            copy(&mut fields, source, &["TagList"]);
        }
        let life = Lifecycle::passing(request, "creating", "available");
        self.snapshots.insert(name, Record { fields, life });
        Ok(())
    }

    pub(super) fn describe_snapshots(&self, request: &Request) -> Outcome {
        check_filters(request, FILTERS)?;
        if let Some(name) = request.optional("DBSnapshotIdentifier")
            && !self.snapshots.contains_key(&name.to_lowercase())
        {
            return Err(not_found(name));
        }
        let found =
            self.snapshots.iter().filter(|(_, snapshot)| is_wanted(request, &snapshot.fields));
        request.page("DBSnapshots", found, |snapshot| snapshot.view("Status"))
    }
}

fn is_wanted(request: &Request, fields: &Value) -> bool {
    let members = ["DBInstanceIdentifier", "DBSnapshotIdentifier", "DbiResourceId", "SnapshotType"];
    let fits = |member: &str| {
        request
            .optional(member)
            .is_none_or(|wanted| wanted.eq_ignore_ascii_case(text(&fields[member])))
    };
    members.into_iter().all(fits) && passes_filters(request, FILTERS, fields)
}

pub(super) fn not_found(name: &str) -> AwsError {
    AwsError::new(404, "DBSnapshotNotFound", format!("DBSnapshot {name} not found."))
}
