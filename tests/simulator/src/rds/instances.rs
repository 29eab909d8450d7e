//! DB instances: their creation, their description and their end.

use std::time::Instant;

use serde_json::{Value, json};

use super::credentials::{self, PASSWORD};
use super::engines::{self, Engine};
use super::{
    Filters, Rds, bad_mix_if, bad_value_if, check_filters, identifier, key_arn, network,
    passes_filters, refuse_if, refuse_unsimulated, settings, storage, tags,
};
use crate::ec2::Ec2;
use crate::error::{AwsError, Outcome};
use crate::json::{copy, is_true, items, merge, number, text, with_defaults, without};
use crate::kms::Kms;
use crate::lifecycle::Lifecycle;
use crate::random;
use crate::request::{Request, timestamp};

/// Members that are kept and that a description does not show under these names.
const HIDDEN: &[&str] = &["DBSubnetGroupName", PASSWORD, "Port", "SubnetId"];

/// Members that are stored as they are given.
const GIVEN: &[&str] = &[
    "AllocatedStorage",
    "BackupRetentionPeriod",
    "BackupTarget",
    "CACertificateIdentifier",
    "DBInstanceClass",
    "DBName",
    "DedicatedLogVolume",
    "Iops",
    "LicenseModel",
    PASSWORD,
    "MasterUsername",
    "MultiAZ",
    "Port",
    "StorageEncrypted",
    "StorageThroughput",
    "StorageType",
];

pub(super) const UNSIMULATED: &[&str] = &[
    "AdditionalStorageVolumes",
    "CustomIamInstanceProfile",
    "DBCapacityReservationIdentifier",
    "DBClusterIdentifier",
    "DBSecurityGroups",
    "Domain",
    "DomainFqdn",
    "NewDBInstanceIdentifier",
    "ProcessorFeatures",
    "TagSpecifications",
    "TdeCredentialArn",
];

const FILTERS: Filters<'static> = &[
    ("db-cluster-id", &["DBClusterIdentifier"]),
    ("db-instance-id", &["DBInstanceIdentifier", "DBInstanceArn"]),
    ("dbi-resource-id", &["DbiResourceId"]),
    ("domain", &[]),
    ("engine", &["Engine"]),
];

#[derive(Clone)]
pub(super) struct Instance {
    pub fields: Value,
    pub life: Lifecycle,
    /// Changes that wait for the maintenance window, which never comes by itself.
    pub deferred: Value,
    /// Changes under way, and when they take effect.
    pub applying: Option<(Instant, Value)>,
}

impl Instance {
    pub fn arn(&self) -> &str {
        text(&self.fields["DBInstanceArn"])
    }

    /// Returns whether the instance still exists.
    pub fn settle(&mut self, now: Instant) -> bool {
        if let Some((_, changes)) = self.applying.take_if(|(at, _)| *at <= now) {
            merge(&mut self.fields, &changes);
            storage::fill_speeds(&mut self.fields);
            engines::fill_default_groups(&mut self.fields);
        }
        self.life.settle(now)
    }

    pub fn pending(&self) -> Value {
        let mut pending = self.deferred.clone();
        if let Some((_, changes)) = &self.applying {
            merge(&mut pending, changes);
        }
        if !pending[PASSWORD].is_null() {
            pending[PASSWORD] = "****".into();
        }
        pending
    }
}

impl Rds {
    pub(super) fn create_instance(&mut self, request: &Request, ec2: &Ec2, kms: &Kms) -> Outcome {
        refuse_unsimulated(request, UNSIMULATED)?;
        let name = identifier(request, "DBInstanceIdentifier")?;
        let engine = Engine::of(request.input)?;
        let is_taken = self.instances.contains_key(&name);
        refuse_if(is_taken, "DBInstanceAlreadyExists", "DB instance already exists")?;
        credentials::check_username(request.text("MasterUsername"), engine)?;
        bad_value_if(
            !request.text("DBName").is_empty() && !credentials::is_word(request.text("DBName")),
            "DBName must begin with a letter and contain only alphanumeric characters.",
        )?;

        let mut fields = defaults(request, engine);
        copy(&mut fields, request.input, GIVEN);
        engine.take_peculiar(&mut fields, request.input)?;
        if fields["DBName"] == "" {
            fields["DBName"] = Value::Null;
        }
        let own = json!({
            "DBInstanceIdentifier": name,
            "DBInstanceArn": request.arn(&format!("db:{name}")),
            "DbiResourceId": format!("db-{}", random::hex(26).to_uppercase()),
            "InstanceCreateTime": timestamp(),
            "Engine": engine.name,
            "EngineVersion": engine.version(request.optional("EngineVersion"))?,
            "IAMDatabaseAuthenticationEnabled": is_true(&request.input["EnableIAMDatabaseAuthentication"]),
            "TagList": tags::changed(&Value::Null, request)?,
        });
        merge(&mut fields, &own);
        let key = request.optional("KmsKeyId");
        if is_true(&fields["StorageEncrypted"]) {
            fields["KmsKeyId"] = key_arn(request, kms, key.unwrap_or("alias/aws/rds"))?;
        } else {
            bad_mix_if(key.is_some(), "You can't specify a KMS key unless storage is encrypted.")?;
        }
        settings::configure(&mut fields, request, kms)?;
        settings::check(&fields, request)?;
        storage::fill_speeds(&mut fields);
        engines::fill_default_groups(&mut fields);

        refuse_if(
            !request.has("DBSubnetGroupName"),
            "InvalidVPCNetworkStateFault",
            "There is no default VPC. Specify a DB subnet group.",
        )?;
        let group = self.group(request.text("DBSubnetGroupName"))?;
        let zone = request.optional("AvailabilityZone");
        bad_mix_if(
            zone.is_some() && is_true(&fields["MultiAZ"]),
            "Requesting a specific availability zone is not valid for Multi-AZ instances.",
        )?;
        copy(&mut fields, group, &["DBSubnetGroupName"]);
        network::place(&mut fields, group, zone)?;
        network::configure(&mut fields, request, group, ec2)?;

        let life = Lifecycle::passing(request, "creating", "available");
        let instance = Instance { fields, life, deferred: json!({}), applying: None };
        Ok(self.store(name, instance))
    }

    pub(super) fn describe_instances(&self, request: &Request) -> Outcome {
        check_filters(request, FILTERS)?;
        let only = if request.text("DBInstanceIdentifier").is_empty() {
            None
        } else {
            Some(self.named(request)?.0)
        };
        let found = self.instances.iter().filter(|(name, instance)| {
            only.as_ref().is_none_or(|only| only == *name)
                && passes_filters(request, FILTERS, &instance.fields)
        });
        request.page("DBInstances", found, |instance| self.view(instance))
    }

    pub(super) fn delete_instance(&mut self, request: &Request) -> Outcome {
        let (name, instance) = self.named(request)?;
        let mut instance = instance.clone();
        refuse_if(
            instance.life.is_vanishing(),
            "InvalidDBInstanceState",
            format!("Instance {name} is already being deleted."),
        )?;
        bad_mix_if(
            is_true(&instance.fields["DeletionProtection"]),
            "Cannot delete protected DB Instance, please disable deletion protection and try again.",
        )?;
        let has_own_data = ["DBClusterIdentifier", "ReadReplicaSourceDBInstanceIdentifier"]
            .iter()
            .all(|member| instance.fields[member].is_null());
        let message = "FinalDBSnapshotIdentifier can not be specified when deleting a replica or a cluster instance";
        bad_mix_if(!has_own_data && request.has("FinalDBSnapshotIdentifier"), message)?;
        if instance.fields["DBClusterIdentifier"].is_null() {
            self.take_final_snapshot(request, &instance)?;
        }
        instance.life.vanish(request, "deleting");
        Ok(self.store(name, instance))
    }

    /// The instance that the request names or gives the ARN of, with its name.
    pub(super) fn named(&self, request: &Request) -> Result<(String, &Instance), AwsError> {
        let given = request.text("DBInstanceIdentifier");
        let name = match given.strip_prefix(request.arn("db:").as_str()) {
            Some(name) => name.to_lowercase(),
            None => identifier(request, "DBInstanceIdentifier")?,
        };
        let instance = self.instances.get(&name).ok_or_else(|| not_found(&name))?;
        Ok((name, instance))
    }

    /// Returns the reply to a write.
    pub(super) fn store(&mut self, name: String, instance: Instance) -> Value {
        let reply = json!({ "DBInstance": self.view(&instance) });
        self.instances.insert(name, instance);
        reply
    }

    pub(super) fn truth(&self, instance: &Instance) -> Value {
        let fields = &instance.fields;
        let group = self.group(text(&fields["DBSubnetGroupName"])).cloned().unwrap_or_default();
        let mut zones =
            items(&group["Subnets"]).iter().map(|subnet| &subnet["SubnetAvailabilityZone"]["Name"]);
        let standby =
            zones.find(|zone| is_true(&fields["MultiAZ"]) && **zone != fields["AvailabilityZone"]);
        let derived = json!({
            "DBInstanceStatus": instance.life.state(),
            "PendingModifiedValues": instance.pending(),
            "SecondaryAvailabilityZone": standby,
            "DBSubnetGroup": without(group.clone(), &["DBSubnetGroupArn", "TagList"]),
            "CertificateDetails": { "CAIdentifier": fields["CACertificateIdentifier"] },
        });
        let mut truth = with_defaults(&derived, fields.clone());
        if instance.life.is_in(&["creating"]) {
            truth["InstanceCreateTime"] = Value::Null;
        } else {
            truth["Endpoint"] = endpoint(instance);
        }
        truth
    }

    fn view(&self, instance: &Instance) -> Value {
        without(self.truth(instance), HIDDEN)
    }
}

fn endpoint(instance: &Instance) -> Value {
    let name = text(&instance.fields["DBInstanceIdentifier"]);
    let region = instance.arn().split(':').nth(3).unwrap_or_default();
    json!({
        "Address": format!("{name}.c0simulated0.{region}.rds.amazonaws.com"),
        "Port": instance.fields["Port"],
        "HostedZoneId": "Z0SIMULATEDRDS",
    })
}

fn defaults(request: &Request, engine: &Engine) -> Value {
    let storage_type = if number(&request.input["Iops"]) == 0 { "gp3" } else { "io1" };
    json!({
        "AssociatedRoles": [],
        "AutoMinorVersionUpgrade": true,
        "BackupRetentionPeriod": 1,
        "BackupTarget": "region",
        "CACertificateIdentifier": "rds-ca-rsa2048-g1",
        "CopyTagsToSnapshot": false,
        "CustomerOwnedIpEnabled": false,
        "DBSecurityGroups": [],
        "DatabaseInsightsMode": "standard",
        // Not the port that it listens on, which only the endpoint shows.
        "DbInstancePort": 0,
        "DedicatedLogVolume": false,
        "DeletionProtection": false,
        "DomainMemberships": [],
        "EngineLifecycleSupport": "open-source-rds-extended-support",
        "LicenseModel": engine.license,
        "MonitoringInterval": 0,
        "MultiAZ": false,
        "NetworkType": "IPV4",
        "Port": engine.port,
        "PubliclyAccessible": false,
        "ReadReplicaDBInstanceIdentifiers": [],
        "StorageEncrypted": false,
        "StorageType": storage_type,
    })
}

pub(super) fn not_found(name: &str) -> AwsError {
    AwsError::new(404, "DBInstanceNotFound", format!("DBInstance {name} not found."))
}
