//! Where an instance sits in its VPC, and which security groups guard it.

use serde_json::{Value, json};

use super::instances::Instance;
use super::{bad_mix_if, bad_value_if, refuse_if};
use crate::ec2::{Ec2, Tenant};
use crate::error::AwsError;
use crate::json::{items, strings, text};
use crate::request::Request;

/// Picks the instance's subnet, in `zone` if that is given.
pub(super) fn place(fields: &mut Value, group: &Value, zone: Option<&str>) -> Result<(), AwsError> {
    let mut subnets = items(&group["Subnets"]).iter();
    let found = subnets
        .find(|subnet| zone.is_none_or(|zone| subnet["SubnetAvailabilityZone"]["Name"] == zone));
    let subnet = found.ok_or_else(|| {
        let message = format!("The subnet group has no subnet in {}.", zone.unwrap_or_default());
        AwsError::new(400, "InvalidVPCNetworkStateFault", message)
    })?;
    fields["SubnetId"] = subnet["SubnetIdentifier"].clone();
    fields["AvailabilityZone"] = subnet["SubnetAvailabilityZone"]["Name"].clone();
    Ok(())
}

/// `group` is the subnet group that the instance is in, or is moving to.
pub(super) fn configure(
    fields: &mut Value,
    request: &Request,
    group: &Value,
    ec2: &Ec2,
) -> Result<(), AwsError> {
    if let Some(kind) = request.optional("NetworkType") {
        refuse_if(
            !strings(&group["SupportedNetworkTypes"]).contains(&kind),
            "NetworkTypeNotSupported",
            format!("The subnet group does not support the network type {kind}."),
        )?;
        fields["NetworkType"] = kind.into();
    }

    let vpc = &group["VpcId"];
    let mut ids = strings(&request.input["VpcSecurityGroupIds"]);
    for &id in &ids {
        let found = ec2.find(id).filter(|_| id.starts_with("sg-"));
        bad_value_if(
            found.is_none(),
            format!("Invalid security group , groupId= {id}, groupName=."),
        )?;
        bad_mix_if(
            found.is_some_and(|found| found["VpcId"] != *vpc),
            format!(
                "The DB instance and EC2 security group are in different VPCs. The DB instance is \
                 in {} and the EC2 security group {id} is not.",
                text(vpc)
            ),
        )?;
    }
    if ids.is_empty() {
        if !fields["VpcSecurityGroups"].is_null() {
            return Ok(());
        }
        ids.extend(ec2.default_group(vpc));
    }
    fields["VpcSecurityGroups"] =
        ids.into_iter().map(|id| json!({ "VpcSecurityGroupId": id, "Status": "active" })).collect();
    Ok(())
}

pub(super) fn public_tenant(instance: &Instance) -> Tenant {
    let memberships = items(&instance.fields["VpcSecurityGroups"]).iter();
    let groups: Value = memberships.map(|group| group["VpcSecurityGroupId"].clone()).collect();
    let mut tenant = Tenant::new(instance.arn(), &json!([instance.fields["SubnetId"]]), &groups);
    tenant.is_public = true;
    tenant
}
