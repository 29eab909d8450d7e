//! Subnets. Each region has the zones `a` to `c`.

use serde_json::{Value, json};

use super::types::{ASSOCIATION, INTERFACE, SUBNET, VPC};
use super::vpcs::{only_attribute, sized};
use super::{Ec2, overlaps, range, refusal, refuse_dependants, refuse_if, required};
use crate::error::{AwsError, Outcome};
use crate::json::text;
use crate::lifecycle::{Lifecycle, Record};
use crate::request::Request;

/// Each attribute's name in ModifySubnetAttribute, and where it is kept.
const ATTRIBUTES: [(&str, &str); 6] = [
    ("MapPublicIpOnLaunch", "/MapPublicIpOnLaunch"),
    ("AssignIpv6AddressOnCreation", "/AssignIpv6AddressOnCreation"),
    ("EnableDns64", "/EnableDns64"),
    ("PrivateDnsHostnameTypeOnLaunch", "/PrivateDnsNameOptionsOnLaunch/HostnameType"),
    (
        "EnableResourceNameDnsARecordOnLaunch",
        "/PrivateDnsNameOptionsOnLaunch/EnableResourceNameDnsARecord",
    ),
    (
        "EnableResourceNameDnsAAAARecordOnLaunch",
        "/PrivateDnsNameOptionsOnLaunch/EnableResourceNameDnsAAAARecord",
    ),
];

impl Ec2 {
    pub(super) fn create_subnet(&mut self, request: &Request) -> Outcome {
        let vpc = &self.named(VPC, request)?.fields["VpcId"];
        let block = sized(required(request, "CidrBlock")?, "InvalidSubnet.Range")?;
        let is_inside = self
            .ranges(vpc)
            .any(|outer| range(text(outer)).is_ok_and(|outer| outer.contains(&block)));
        refuse_if(!is_inside, "InvalidSubnet.Range", format!("The CIDR '{block}' is invalid."))?;
        let is_taken = self
            .having(SUBNET, "VpcId", vpc)
            .any(|other| overlaps(block, &other.fields["CidrBlock"]));
        refuse_if(
            is_taken,
            "InvalidSubnet.Conflict",
            format!("The CIDR '{block}' conflicts with another subnet"),
        )?;

        let (zone, zone_id) = zone(request)?;
        let mut fields = json!({
            "VpcId": vpc,
            "CidrBlock": block.to_string(),
            "OwnerId": request.options.account,
            "AvailabilityZone": zone,
            "AvailabilityZoneId": zone_id,
            "AvailableIpAddressCount": (1 << (32 - block.prefix_len())) - 5,
            "DefaultForAz": false,
            "Ipv6Native": false,
            "MapPublicIpOnLaunch": false,
            "AssignIpv6AddressOnCreation": false,
            "EnableDns64": false,
            "PrivateDnsNameOptionsOnLaunch": {
                "HostnameType": "ip-name",
                "EnableResourceNameDnsARecord": false,
                "EnableResourceNameDnsAAAARecord": false,
            },
        });
        if let Some(block) = request.optional("Ipv6CidrBlock").map(range).transpose()? {
            let is_inside = self.ipv6_range(vpc).is_some_and(|outer| overlaps(block, outer));
            refuse_if(
                !is_inside,
                "InvalidSubnet.Range",
                format!("The IPv6 CIDR '{block}' is invalid."),
            )?;
            fields["Ipv6CidrBlock"] = block.to_string().into();
            fields["Ipv6CidrBlockAssociationSet"] = json!([{
                "AssociationId": "subnet-cidr-assoc-0123456789abcdef6",
                "Ipv6CidrBlock": block.to_string(),
                "Ipv6CidrBlockState": { "State": "associated" },
            }]);
        }
        let life = Lifecycle::passing(request, "pending", "available");
        let subnet = self.create(request, SUBNET, Record { fields, life })?;
        self.put_in_default_acl(request, &subnet);
        Ok(json!({ "Subnet": subnet }))
    }

    pub(super) fn modify_subnet(&mut self, request: &Request) -> Outcome {
        let subnet = &mut self.named_mut(SUBNET, request)?.fields;
        let name = only_attribute(request, &ATTRIBUTES.map(|(name, _)| name))?;
        let value = request.input[name].get("Value").unwrap_or(&request.input[name]);
        let needs_ipv6 = *value == true && (name.contains("Ipv6") || name.contains("AAAA"));
        let message = format!("{name} needs an IPv6 CIDR block.");
        refuse_if(
            needs_ipv6 && subnet["Ipv6CidrBlock"].is_null(),
            "InvalidParameterValue",
            message,
        )?;
        let place = ATTRIBUTES
            .iter()
            .find(|(known, _)| *known == name)
            .and_then(|(_, at)| subnet.pointer_mut(at));
        *place.ok_or_else(|| request.unsupported())? = value.clone();
        Ok(json!({}))
    }

    pub(super) fn delete_subnet(&mut self, request: &Request) -> Outcome {
        let id = self.named(SUBNET, request)?.fields["SubnetId"].clone();
        refuse_dependants(self.having(INTERFACE, "SubnetId", &id).next().is_some(), "subnet", &id)?;
        self.all.retain(|other, record| !ASSOCIATION.has(other) || record.fields["SubnetId"] != id);
        self.remove(SUBNET, request)
    }
}

pub(super) fn describe_zones(request: &Request) -> Value {
    let zone = |(name, id)| json!({ "ZoneName": name, "ZoneId": id, "GroupName": request.region, "State": "available", "ZoneType": "availability-zone" });
    json!({ "AvailabilityZones": Vec::from_iter(zones(request.region).map(zone)) })
}

/// The name and id of each, such as `eu-west-1a` and `euw1-az1`.
fn zones(region: &str) -> impl Iterator<Item = (String, String)> {
    let (area, rest) = region.split_once('-').unwrap_or_default();
    let initials: String = rest.split('-').filter_map(|word| word.chars().next()).collect();
    let zone = move |(number, letter)| {
        (format!("{region}{letter}"), format!("{area}{initials}-az{number}"))
    };
    (1..).zip('a'..='c').map(zone)
}

fn zone(request: &Request) -> Result<(String, String), AwsError> {
    refuse_if(
        request.has("AvailabilityZone") && request.has("AvailabilityZoneId"),
        "InvalidParameterCombination",
        "Give an availability zone or its id, not both.",
    )?;
    zones(request.region)
        .find(|(name, id)| {
            request.admits("AvailabilityZone", name) && request.admits("AvailabilityZoneId", id)
        })
        .ok_or_else(|| {
            refusal(
                "InvalidParameterValue",
                format!("{} has no such availability zone.", request.region),
            )
        })
}
