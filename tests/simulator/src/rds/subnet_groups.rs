//! DB subnet groups.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Rds, bad_value_if, refuse_if, tags};
use crate::ec2::Ec2;
use crate::error::{AwsError, Outcome};
use crate::json::{items, strings, text, without};
use crate::request::Request;

const NAME: &str = "DBSubnetGroupName";
const DESCRIPTION: &str = "DBSubnetGroupDescription";

impl Rds {
    pub(super) fn create_group(&mut self, request: &Request, ec2: &Ec2) -> Outcome {
        let name = request.text(NAME).to_lowercase();
        let is_valid = (1..=255).contains(&name.len())
            && name != "default"
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "._- ".contains(letter));
        bad_value_if(!is_valid, format!("Invalid subnet group name: {name}"))?;
        refuse_if(
            self.groups.contains_key(&name),
            "DBSubnetGroupAlreadyExists",
            format!("The DB subnet group '{name}' already exists."),
        )?;
        let mut group = json!({
            "DBSubnetGroupName": name,
            "DBSubnetGroupArn": request.arn(&format!("subgrp:{name}")),
            "SubnetGroupStatus": "Complete",
            "TagList": tags::changed(&Value::Null, request)?,
        });
        configure(&mut group, request, ec2)?;
        let reply = json!({ "DBSubnetGroup": view(&group) });
        self.groups.insert(name, group);
        Ok(reply)
    }

    pub(super) fn describe_groups(&self, request: &Request) -> Outcome {
        if let Some(name) = request.optional(NAME) {
            return Ok(json!({ "DBSubnetGroups": [view(self.group(name)?)] }));
        }
        request.page("DBSubnetGroups", self.groups.iter(), view)
    }

    pub(super) fn modify_group(&mut self, request: &Request, ec2: &Ec2) -> Outcome {
        let name = request.text(NAME).to_lowercase();
        let old = self.group(&name)?;
        let mut new = old.clone();
        configure(&mut new, request, ec2)?;
        bad_value_if(
            new["VpcId"] != old["VpcId"],
            "The new Subnets are not in the same Vpc as the existing subnet group",
        )?;
        for instance in self.instances.values().filter(|instance| instance.fields[NAME] == name) {
            let used = text(&instance.fields["SubnetId"]);
            refuse_if(
                items(&new["Subnets"]).iter().all(|subnet| subnet["SubnetIdentifier"] != used),
                "SubnetAlreadyInUse",
                format!("Some of the subnets to be deleted are currently in use: {used}"),
            )?;
        }
        let reply = json!({ "DBSubnetGroup": view(&new) });
        self.groups.insert(name, new);
        Ok(reply)
    }

    pub(super) fn delete_group(&mut self, request: &Request) -> Outcome {
        let name = request.text(NAME).to_lowercase();
        self.group(&name)?;
        for (user, instance) in &self.instances {
            refuse_if(
                instance.fields[NAME] == name || instance.pending()[NAME] == name,
                "InvalidDBSubnetGroupStateFault",
                format!(
                    "Cannot delete the subnet group '{name}' because at least one database \
                     instance: {user} is still using it."
                ),
            )?;
        }
        self.groups.remove(&name);
        Ok(json!({}))
    }

    pub(super) fn group(&self, name: &str) -> Result<&Value, AwsError> {
        self.groups.get(&name.to_lowercase()).ok_or_else(|| not_found(name))
    }
}

fn configure(group: &mut Value, request: &Request, ec2: &Ec2) -> Result<(), AwsError> {
    if let Some(description) = request.optional(DESCRIPTION) {
        bad_value_if(
            description.trim().is_empty(),
            "The parameter DBSubnetGroupDescription must be provided and must not be blank.",
        )?;
        group[DESCRIPTION] = description.into();
    }
    let ids: BTreeSet<&str> = strings(&request.input["SubnetIds"]).into_iter().collect();
    let subnets: Vec<&Value> =
        ids.iter().filter(|id| id.starts_with("subnet-")).filter_map(|id| ec2.find(id)).collect();
    bad_value_if(
        subnets.len() < ids.len(),
        format!("Some input subnets in :[{}] are invalid.", Vec::from_iter(ids).join(", ")),
    )?;
    refuse_if(
        subnets.iter().any(|subnet| subnet["VpcId"] != subnets[0]["VpcId"]),
        "InvalidSubnet",
        "The subnets are not all in the same VPC.",
    )?;
    let zones: BTreeSet<&str> =
        subnets.iter().map(|subnet| text(&subnet["AvailabilityZone"])).collect();
    refuse_if(
        zones.len() < 2,
        "DBSubnetGroupDoesNotCoverEnoughAZs",
        format!(
            "The DB subnet group doesn't meet Availability Zone (AZ) coverage requirement. Current \
             AZ coverage: {}. Add subnets to cover at least 2 AZs.",
            Vec::from_iter(zones).join(", ")
        ),
    )?;
    let has_ipv6 = subnets.iter().all(|subnet| !subnet["Ipv6CidrBlock"].is_null());
    group["SupportedNetworkTypes"] =
        if has_ipv6 { json!(["DUAL", "IPV4"]) } else { json!(["IPV4"]) };
    group["VpcId"] = subnets[0]["VpcId"].clone();
    group["Subnets"] = subnets.into_iter().map(membership).collect();
    Ok(())
}

fn membership(subnet: &Value) -> Value {
    json!({
        "SubnetIdentifier": subnet["SubnetId"],
        "SubnetAvailabilityZone": { "Name": subnet["AvailabilityZone"] },
        "SubnetOutpost": {},
        "SubnetStatus": "Active",
    })
}

fn view(group: &Value) -> Value {
    without(group.clone(), &["TagList"])
}

pub(super) fn not_found(name: &str) -> AwsError {
    AwsError::new(404, "DBSubnetGroupNotFoundFault", format!("DBSubnetGroup '{name}' not found."))
}
