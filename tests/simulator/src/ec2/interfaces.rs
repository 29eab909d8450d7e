//! Network interfaces, which keep subnets, groups and internet gateways from going.

use serde_json::{Value, json};

use super::types::{GROUP, INTERFACE, SUBNET};
use super::{Ec2, PART_OF, refuse_if};
use crate::error::Outcome;
use crate::json::{copy, strings, text};
use crate::lifecycle::Record;
use crate::random;
use crate::request::Request;

/// Another service's resource that has a network interface in each of its subnets.
#[derive(Clone)]
pub struct Tenant {
    pub arn: String,
    subnets: Value,
    groups: Value,
    /// The members of a security group that is made for it.
    pub own_group: Option<Value>,
    /// Whether it gets a public address where the subnet hands them out.
    pub is_instance: bool,
    /// Whether it gets a public address in any subnet.
    pub is_public: bool,
}

impl Tenant {
    pub fn new(arn: &str, subnets: &Value, groups: &Value) -> Self {
        let (subnets, groups) = (subnets.clone(), groups.clone());
        Self {
            arn: arn.to_owned(),
            subnets,
            groups,
            own_group: None,
            is_instance: false,
            is_public: false,
        }
    }
}

impl Ec2 {
    pub(super) fn create_interface(&mut self, request: &Request) -> Outcome {
        let subnet = &self.named(SUBNET, request)?.fields;
        strings(&request.input["Groups"])
            .into_iter()
            .try_for_each(|id| self.get(GROUP, id).map(drop))?;
        let mut fields = interface(subnet, &request.input["Groups"]);
        (fields["Status"], fields["Description"]) =
            ("available".into(), request.input["Description"].clone());
        copy(&mut fields, request.input, &["PrivateIpAddress"]);
        let id = self.add(request, INTERFACE, Record::steady(fields));
        Ok(json!({ "NetworkInterface": self.view(INTERFACE, &self.all[&id]) }))
    }

    pub(super) fn delete_interface(&mut self, request: &Request) -> Outcome {
        let is_used = self.named(INTERFACE, request)?.fields["Status"] == "in-use";
        refuse_if(
            is_used,
            "InvalidNetworkInterface.InUse",
            "The network interface is currently in use.",
        )?;
        self.remove(INTERFACE, request)
    }

    /// Subnets that are not simulated get nothing.
    pub(super) fn house(&mut self, tenants: &[Tenant]) {
        for tenant in tenants {
            if let Some(mut group) = tenant.own_group.clone() {
                group[PART_OF] = tenant.arn.as_str().into();
                self.all.entry(text(&group["GroupId"]).to_owned()).or_insert(Record::steady(group));
            }
            let mut lacking = strings(&tenant.subnets);
            self.all.retain(|id, record| {
                if !INTERFACE.has(id) || record.fields[PART_OF] != tenant.arn {
                    return true;
                }
                record.fields["Groups"] = groups(&tenant.groups);
                let place = lacking.iter().position(|subnet| record.fields["SubnetId"] == *subnet);
                place.map(|place| lacking.remove(place)).is_some()
            });
            for subnet in lacking {
                let Some(subnet) = self.find(subnet) else { continue };
                let id = format!("{}0{}", INTERFACE.prefix, random::hex(16));
                let mut fields = interface(subnet, &tenant.groups);
                (fields[INTERFACE.id], fields[PART_OF]) =
                    (id.as_str().into(), tenant.arn.as_str().into());
                (fields["Status"], fields["RequesterManaged"]) = ("in-use".into(), true.into());
                if tenant.is_public || (tenant.is_instance && subnet["MapPublicIpOnLaunch"] == true)
                {
                    fields["Association"] = json!({ "PublicIp": "198.51.100.1" });
                }
                self.all.insert(id, Record::steady(fields));
            }
        }
    }
}

fn interface(subnet: &Value, group_ids: &Value) -> Value {
    json!({ "SubnetId": subnet["SubnetId"], "VpcId": subnet["VpcId"], "Groups": groups(group_ids) })
}

fn groups(ids: &Value) -> Value {
    strings(ids).into_iter().map(|id| json!({ "GroupId": id })).collect()
}
