//! VPCs, with their attributes and address ranges.

use ipnet::IpNet;
use serde_json::{Value, json};

use super::types::{ACL, GROUP, RANGE, ROUTE_TABLE, SUBNET, VPC};
use super::{Ec2, PART_OF, overlaps, range, refusal, refuse_dependants, refuse_if, required};
use crate::error::{AwsError, Outcome};
use crate::json::{copy, items, text};
use crate::lifecycle::{Lifecycle, Record};
use crate::request::Request;

const ATTRIBUTES: [&str; 3] =
    ["EnableDnsSupport", "EnableDnsHostnames", "EnableNetworkAddressUsageMetrics"];

/// What DescribeVpcs leaves out.
pub(super) const HIDDEN: [&str; 7] = [
    ATTRIBUTES[0],
    ATTRIBUTES[1],
    ATTRIBUTES[2],
    "AmazonProvidedIpv6CidrBlock",
    "Ipv4IpamPoolId",
    "Ipv4NetmaskLength",
    "SecondaryCidrBlocks",
];

/// The primary range is one of them.
const MAX_RANGES: usize = 5;

/// Every VPC gets the same one, so that a test can know it.
const IPV6_RANGE: &str = "2001:db8:0:ff00::/56";

impl Ec2 {
    pub(super) fn create_vpc(&mut self, request: &Request) -> Outcome {
        let primary = match request.input["Ipv4NetmaskLength"]
            .as_u64()
            .filter(|_| request.has("Ipv4IpamPoolId"))
        {
            Some(length) => sized(&format!("10.128.0.0/{length}"), "InvalidVpc.Range")?,
            None => sized(required(request, "CidrBlock")?, "InvalidVpc.Range")?,
        };
        let mut fields = json!({
            "CidrBlock": primary.to_string(),
            "OwnerId": request.options.account,
            "InstanceTenancy": "default",
            "IsDefault": false,
            "DhcpOptionsId": "dopt-0123456789abcdef0",
            "EnableDnsSupport": true,
            "EnableDnsHostnames": false,
            "EnableNetworkAddressUsageMetrics": false,
        });
        let given = [
            "InstanceTenancy",
            "AmazonProvidedIpv6CidrBlock",
            "Ipv4IpamPoolId",
            "Ipv4NetmaskLength",
        ];
        copy(&mut fields, request.input, &given);
        if request.input["AmazonProvidedIpv6CidrBlock"] == true {
            fields["Ipv6CidrBlockAssociationSet"] = json!([{
                "AssociationId": "vpc-cidr-assoc-0123456789abcdef6",
                "Ipv6CidrBlock": IPV6_RANGE,
                "Ipv6CidrBlockState": { "State": "associated" },
                "Ipv6Pool": "Amazon",
                "NetworkBorderGroup": request.region,
            }]);
        }
        let life = Lifecycle::passing(request, "pending", "available");
        let id = self.create(request, VPC, Record { fields, life })?["VpcId"].take();

        let fields = json!({ PART_OF: id, "CidrBlock": primary.to_string() });
        self.add(request, RANGE, Record { fields, life: Lifecycle::steady("associated", None) });
        self.add_default_acl(request, &id);
        self.add_main_route_table(request, &id);
        self.add_default_group(request, &id);
        Ok(json!({ "Vpc": self.view(VPC, &self.all[text(&id)]) }))
    }

    pub(super) fn complete_vpc(&self, vpc: &mut Value) {
        let ranges = self.each(RANGE).filter(|(_, record)| record.fields[PART_OF] == vpc["VpcId"]);
        vpc["CidrBlockAssociationSet"] = ranges.map(|(_, record)| association(record)).collect();
        let secondary = self.ranges(&vpc["VpcId"]).filter(|range| **range != vpc["CidrBlock"]);
        vpc["SecondaryCidrBlocks"] = secondary.cloned().collect();
    }

    /// The IPv4 ranges that are in force.
    pub(super) fn ranges<'a>(&'a self, vpc: &'a Value) -> impl Iterator<Item = &'a Value> {
        let associated =
            self.having(RANGE, PART_OF, vpc).filter(|record| record.life.is_in(&["associated"]));
        associated.map(|record| &record.fields["CidrBlock"])
    }

    pub(super) fn ipv6_range(&self, vpc: &Value) -> Option<&Value> {
        let associations = items(&self.find(text(vpc))?["Ipv6CidrBlockAssociationSet"]);
        associations.first().map(|association| &association["Ipv6CidrBlock"])
    }

    pub(super) fn delete_vpc(&mut self, request: &Request) -> Outcome {
        let id = &self.named(VPC, request)?.fields["VpcId"];
        let inside = [SUBNET, ROUTE_TABLE, GROUP, ACL]
            .into_iter()
            .flat_map(|kind| self.having(kind, "VpcId", id));
        let has_contents = inside.filter(|record| record.fields[PART_OF] != *id).count() > 0;
        refuse_dependants(has_contents || self.way_out(id).is_some(), "vpc", id)?;
        self.remove(VPC, request)
    }

    pub(super) fn describe_vpc_attribute(&self, request: &Request) -> Outcome {
        let vpc = &self.named(VPC, request)?.fields;
        let asked = ATTRIBUTES
            .into_iter()
            .find(|name| name.eq_ignore_ascii_case(request.text("Attribute")));
        let name = asked.ok_or_else(|| request.unsupported())?;
        Ok(json!({ "VpcId": vpc["VpcId"], name: { "Value": vpc[name] } }))
    }

    pub(super) fn modify_vpc_attribute(&mut self, request: &Request) -> Outcome {
        let vpc = &mut self.named_mut(VPC, request)?.fields;
        let mut changed = vpc.clone();
        let name = only_attribute(request, &ATTRIBUTES)?;
        changed[name] = request.input[name]["Value"].clone();
        refuse_if(
            changed["EnableDnsHostnames"] == true && changed["EnableDnsSupport"] != true,
            "InvalidParameterValue",
            "DNS hostnames need DNS support.",
        )?;
        *vpc = changed;
        Ok(json!({}))
    }

    pub(super) fn modify_tenancy(&mut self, request: &Request) -> Outcome {
        copy(&mut self.named_mut(VPC, request)?.fields, request.input, &["InstanceTenancy"]);
        Ok(json!({ "ReturnValue": true }))
    }

    pub(super) fn associate_range(&mut self, request: &Request) -> Outcome {
        let vpc = self.named(VPC, request)?.fields["VpcId"].clone();
        let added = sized(required(request, "CidrBlock")?, "InvalidVpc.Range")?;
        let is_taken = self
            .having(RANGE, PART_OF, &vpc)
            .any(|other| overlaps(added, &other.fields["CidrBlock"]));
        refuse_if(
            is_taken,
            "CidrConflict",
            format!("The CIDR '{added}' conflicts with another of the VPC."),
        )?;
        refuse_if(
            self.having(RANGE, PART_OF, &vpc).count() >= MAX_RANGES,
            "CidrLimitExceeded",
            format!(
                "This network '{}' has met its maximum number of allowed CIDRs: {MAX_RANGES}",
                text(&vpc)
            ),
        )?;
        let fields = json!({ PART_OF: vpc, "CidrBlock": added.to_string() });
        let life = Lifecycle::passing(request, "associating", "associated");
        let id = self.add(request, RANGE, Record { fields, life });
        Ok(json!({ "VpcId": vpc, "CidrBlockAssociation": association(&self.all[&id]) }))
    }

    pub(super) fn disassociate_range(&mut self, request: &Request) -> Outcome {
        let record = self.named(RANGE, request)?;
        if !record.life.is_in(&["associated"]) {
            return Err(RANGE.not_found(request.text(RANGE.id)));
        }
        let (vpc, block) = (record.fields[PART_OF].clone(), &record.fields["CidrBlock"]);
        let is_primary = self.get(VPC, text(&vpc))?.fields["CidrBlock"] == *block;
        refuse_if(
            is_primary,
            "OperationNotPermitted",
            "The primary CIDR block cannot be disassociated.",
        )?;
        let block = range(text(block))?;
        let is_used = self
            .having(SUBNET, "VpcId", &vpc)
            .any(|subnet| overlaps(block, &subnet.fields["CidrBlock"]));
        refuse_if(
            is_used,
            "InvalidCidrBlock.InUse",
            format!("The CIDR block {block} has subnets in it."),
        )?;
        let record = self.named_mut(RANGE, request)?;
        record.life = Lifecycle::passing(request, "disassociating", "disassociated");
        Ok(json!({ "VpcId": vpc, "CidrBlockAssociation": association(record) }))
    }
}

fn association(record: &Record) -> Value {
    json!({
        "AssociationId": record.fields["AssociationId"],
        "CidrBlock": record.fields["CidrBlock"],
        "CidrBlockState": { "State": record.life.state() },
    })
}

/// An IPv4 range from /16 to /28.
pub(super) fn sized(given: &str, code: &str) -> Result<IpNet, AwsError> {
    let parsed = range(given)?;
    let fits = matches!(parsed, IpNet::V4(_)) && (16..=28).contains(&parsed.prefix_len());
    refuse_if(!fits, code, format!("The CIDR '{given}' is invalid.")).map(|()| parsed)
}

pub(super) fn only_attribute<'a>(
    request: &Request,
    attributes: &[&'a str],
) -> Result<&'a str, AwsError> {
    match attributes.iter().filter(|name| request.has(name)).collect::<Vec<_>>()[..] {
        [only] => Ok(only),
        _ => Err(refusal(
            "InvalidParameterCombination",
            "Exactly one attribute can be modified at a time.",
        )),
    }
}
