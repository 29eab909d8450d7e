//! Amazon RDS in one region: instances of the open-source engines, and their subnet groups.

mod credentials;
mod derived;
mod engines;
mod instances;
mod modifications;
mod network;
mod settings;
mod snapshots;
mod storage;
mod subnet_groups;
mod tags;
mod windows;

use std::collections::BTreeMap;
use std::time::Instant;

use serde_json::Value;

use crate::ec2::{Ec2, Tenant};
use crate::error::{AwsError, Outcome};
use crate::json::{items, strings, text};
use crate::kms::Kms;
use crate::lifecycle::{Lifecycle, Record};
use crate::request::Request;
use crate::world::Resource;
use instances::Instance;

/// Everything is kept by its name in lower case, with its tags under `TagList`.
#[derive(Clone, Default)]
pub struct Rds {
    groups: BTreeMap<String, Value>,
    instances: BTreeMap<String, Instance>,
    snapshots: BTreeMap<String, Record>,
}

impl Rds {
    pub fn serve(&mut self, request: &Request, ec2: &Ec2, kms: &Kms) -> Outcome {
        bad_value_if(
            request.input["MaxRecords"].as_i64().is_some_and(|most| !(20..=100).contains(&most)),
            "Invalid value for MaxRecords. Must be between 20 and 100",
        )?;
        match request.operation {
            "CreateDBSubnetGroup" => self.create_group(request, ec2),
            "DescribeDBSubnetGroups" => self.describe_groups(request),
            "ModifyDBSubnetGroup" => self.modify_group(request, ec2),
            "DeleteDBSubnetGroup" => self.delete_group(request),

            "CreateDBInstance" if request.has("DBClusterIdentifier") => {
                self.create_member(request, ec2, kms)
            }
            "CreateDBInstanceReadReplica" => self.create_replica(request, ec2, kms),
            "CreateDBInstance" => self.create_instance(request, ec2, kms),
            "DescribeDBInstances" => self.describe_instances(request),
            "ModifyDBInstance" => self.modify_instance(request, ec2, kms),
            "DeleteDBInstance" => self.delete_instance(request),
            "DescribeDBSnapshots" => self.describe_snapshots(request),

            "AddTagsToResource" | "RemoveTagsFromResource" | "ListTagsForResource" => {
                self.serve_tags(request)
            }
            _ => Err(request.unsupported()),
        }
    }

    pub fn settle(&mut self, now: Instant) {
        self.instances.retain(|_, instance| instance.settle(now));
        self.snapshots.retain(|_, snapshot| snapshot.life.settle(now));
    }

    /// Only publicly accessible instances have a network interface here.
    pub fn tenants(&self) -> Vec<Tenant> {
        let public = self
            .instances
            .values()
            .filter(|instance| instance.fields["PubliclyAccessible"] == true);
        public.map(network::public_tenant).collect()
    }

    pub fn life(&mut self, arn: &str) -> Option<&mut Lifecycle> {
        let mut instances = self.instances.values_mut();
        instances.find(|instance| instance.arn() == arn).map(|instance| &mut instance.life)
    }

    pub fn inventory(&self) -> Vec<Resource> {
        let groups = self.groups.iter().map(|(name, group)| {
            let arn = text(&group["DBSubnetGroupArn"]);
            Resource::new("DbSubnetGroup", name, arn, tags::for_inventory(group.clone()))
        });
        let instances = self.instances.iter().map(|(name, instance)| {
            let state = tags::for_inventory(self.truth(instance));
            Resource::new("DbInstance", name, instance.arn(), state)
        });
        groups.chain(instances).collect()
    }
}

/// The name of an instance or a snapshot, as it is stored.
fn identifier(request: &Request, member: &str) -> Result<String, AwsError> {
    let name = request.text(member);
    let longest = if member == "DBInstanceIdentifier" { 63 } else { 255 };
    let is_valid = name.len() <= longest
        && name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
        && !name.ends_with('-')
        && !name.contains("--");
    bad_value_if(
        !is_valid,
        format!(
            "The parameter {member} is not a valid identifier. Identifiers must begin with a \
             letter; must contain only ASCII letters, digits, and hyphens; and must not end with \
             a hyphen or contain two consecutive hyphens."
        ),
    )?;
    Ok(name.to_lowercase())
}

/// Each filter that a Describe call knows, with the members that it may match.
type Filters<'a> = &'a [(&'a str, &'a [&'a str])];

fn check_filters(request: &Request, known: Filters) -> Result<(), AwsError> {
    items(&request.input["Filters"]).iter().try_for_each(|filter| {
        let name = text(&filter["Name"]);
        let is_known = known.iter().any(|(each, _)| *each == name);
        bad_value_if(!is_known, format!("Unrecognized filter name: {name}"))
    })
}

fn passes_filters(request: &Request, known: Filters, fields: &Value) -> bool {
    items(&request.input["Filters"]).iter().all(|filter| {
        let (name, values) = (text(&filter["Name"]), strings(&filter["Values"]));
        let matches = |member: &str| {
            values.iter().any(|value| value.eq_ignore_ascii_case(text(&fields[member])))
        };
        known.iter().any(|(each, members)| *each == name && members.iter().copied().any(matches))
    })
}

/// Refuses members whose effect would otherwise be lost without a word.
fn refuse_unsimulated(request: &Request, members: &[&str]) -> Result<(), AwsError> {
    match members.iter().find(|member| request.has(member)) {
        Some(member) => {
            Err(AwsError::not_simulated(format!("the simulator does not implement {member}")))
        }
        None => Ok(()),
    }
}

fn key_arn(request: &Request, kms: &Kms, key: &str) -> Outcome {
    kms.key_arn(request, key).map(Value::from).ok_or_else(|| {
        let message = format!(
            "The specified KMS key [{key}] does not exist, is not enabled or you do not have \
             permissions to access it."
        );
        AwsError::new(400, "KMSKeyNotAccessibleFault", message)
    })
}

fn refuse_if(broken: bool, code: &str, message: impl Into<String>) -> Result<(), AwsError> {
    if broken { Err(AwsError::new(400, code, message)) } else { Ok(()) }
}

fn bad_value_if(broken: bool, message: impl Into<String>) -> Result<(), AwsError> {
    refuse_if(broken, "InvalidParameterValue", message)
}

fn bad_mix(message: impl Into<String>) -> AwsError {
    AwsError::new(400, "InvalidParameterCombination", message)
}

fn bad_mix_if(broken: bool, message: impl Into<String>) -> Result<(), AwsError> {
    if broken { Err(bad_mix(message)) } else { Ok(()) }
}
