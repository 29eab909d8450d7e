//! EC2's networking and launch templates in one region. Everything has an id whose prefix says what it is.

mod acls;
mod addresses;
mod describe;
mod gateways;
mod groups;
mod interfaces;
mod routes;
mod rules;
mod subnets;
mod tags;
mod templates;
mod types;
mod vpcs;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use ipnet::IpNet;
use serde_json::{Value, json};

use crate::arn::last_segment;
use crate::error::{AwsError, Outcome};
use crate::json::text;
use crate::lifecycle::{Lifecycle, Record};
use crate::random;
use crate::request::Request;
use crate::world::Resource;
pub use interfaces::Tenant;
use types::{Type, VPC};

/// A member that no reply shows: the id or ARN of what AWS made this for. It goes when that goes.
const PART_OF: &str = "PartOf";
/// Likewise hidden. Most types have no ARN in their replies.
const ARN: &str = "Arn";

#[derive(Clone, Default)]
pub struct Ec2 {
    /// By id.
    all: BTreeMap<String, Record>,
    /// By group: the ids of the rules that it has had.
    rule_ids: BTreeMap<String, BTreeSet<String>>,
    /// The input and the reply of each call that had a `ClientToken`.
    tokens: BTreeMap<String, (Value, Value)>,
    /// How many records and tombstones there were when orphans were last looked for, unless there were tenants.
    counted: Option<(usize, usize)>,
}

impl Ec2 {
    pub fn serve(&mut self, request: &Request) -> Outcome {
        let Some(token) = request.optional("ClientToken") else { return self.dispatch(request) };
        refuse_if(token.len() > 64, "InvalidParameterValue", "The client token is too long.")?;
        if let Some((input, reply)) = self.tokens.get(token) {
            let message = "The client token was used with other parameters.";
            refuse_if(input != request.input, "IdempotentParameterMismatch", message)?;
            return Ok(reply.clone());
        }
        let reply = self.dispatch(request)?;
        self.tokens.insert(token.to_owned(), (request.input.clone(), reply.clone()));
        Ok(reply)
    }

    fn dispatch(&mut self, request: &Request) -> Outcome {
        match request.operation {
            "CreateVpc" => self.create_vpc(request),
            "DeleteVpc" => self.delete_vpc(request),
            "DescribeVpcAttribute" => self.describe_vpc_attribute(request),
            "ModifyVpcAttribute" => self.modify_vpc_attribute(request),
            "ModifyVpcTenancy" => self.modify_tenancy(request),
            "AssociateDhcpOptions" => {
                let vpc = &mut self.named_mut(VPC, request)?.fields;
                vpc["DhcpOptionsId"] = request.input["DhcpOptionsId"].clone();
                Ok(json!({}))
            }
            "AssociateVpcCidrBlock" => self.associate_range(request),
            "DisassociateVpcCidrBlock" => self.disassociate_range(request),

            "CreateSubnet" => self.create_subnet(request),
            "ModifySubnetAttribute" => self.modify_subnet(request),
            "DeleteSubnet" => self.delete_subnet(request),

            "CreateInternetGateway" => self.create_internet_gateway(request),
            "AttachInternetGateway" => self.attach_internet_gateway(request),
            "DetachInternetGateway" => self.detach_internet_gateway(request),
            "DeleteInternetGateway" => self.delete_internet_gateway(request),
            "CreateNatGateway" => self.create_nat_gateway(request),
            "DeleteNatGateway" => self.delete_nat_gateway(request),

            "AllocateAddress" => self.allocate_address(request),
            "DescribeAddressesAttribute" => Ok(json!({ "Addresses": [] })),
            "AssociateAddress" => self.associate_address(request),
            "DisassociateAddress" => self.disassociate_address(request),
            "ReleaseAddress" => self.release_address(request),

            "CreateRouteTable" => self.create_route_table(request),
            "DeleteRouteTable" => self.delete_route_table(request),
            "CreateRoute" | "ReplaceRoute" | "DeleteRoute" => self.change_route(request),
            "AssociateRouteTable" => self.associate_route_table(request),
            "DisassociateRouteTable" => self.disassociate_route_table(request),
            "EnableVgwRoutePropagation" | "DisableVgwRoutePropagation" => {
                self.change_propagation(request)
            }

            "CreateNetworkAcl" => self.create_acl(request),
            "DeleteNetworkAcl" => self.delete_acl(request),
            "CreateNetworkAclEntry" | "ReplaceNetworkAclEntry" | "DeleteNetworkAclEntry" => {
                self.change_entry(request)
            }
            "ReplaceNetworkAclAssociation" => self.move_subnet(request),

            "CreateLaunchTemplate" => self.create_template(request),
            "CreateLaunchTemplateVersion" => self.add_version(request),
            "DescribeLaunchTemplateVersions" => self.describe_versions(request),
            "ModifyLaunchTemplate" => self.modify_template(request),
            "DeleteLaunchTemplate" => self.delete_template(request),

            "CreateSecurityGroup" => self.create_group(request),
            "DeleteSecurityGroup" => self.delete_group(request),
            "AuthorizeSecurityGroupIngress" | "AuthorizeSecurityGroupEgress" => {
                self.authorize(request)
            }
            "RevokeSecurityGroupIngress" | "RevokeSecurityGroupEgress" => self.revoke(request),
            "ModifySecurityGroupRules" => self.modify_rules(request),

            "CreateNetworkInterface" => self.create_interface(request),
            "DeleteNetworkInterface" => self.delete_interface(request),

            "CreateTags" | "DeleteTags" => self.change_tags(request),
            "DescribeTags" => self.describe_tags(request),
            "DescribeAvailabilityZones" => Ok(subnets::describe_zones(request)),
            _ => self.describe(request),
        }
    }

    /// `tenants` are all that other services have in the region's subnets.
    pub fn settle(&mut self, now: Instant, tenants: &[Tenant]) {
        let (before, mut ended) = (self.all.len(), 0);
        self.all.retain(|_, record| {
            let stays = record.life.settle(now);
            ended += usize::from(has_ended(record));
            stays
        });
        self.house(tenants);
        let has_only_grown = self.counted.is_some_and(|(all, tombstones)| {
            all <= before && before == self.all.len() && tombstones == ended
        });
        self.counted = tenants.is_empty().then_some((self.all.len(), ended));
        if has_only_grown && tenants.is_empty() {
            return;
        }
        let is_orphan = |all: &BTreeMap<String, Record>, record: &Record| {
            record.fields[PART_OF].as_str().is_some_and(|whole| {
                all.get(whole).is_none_or(has_ended)
                    && tenants.iter().all(|tenant| tenant.arn != whole)
            })
        };
        while let Some((id, _)) = self.all.iter().find(|(_, record)| is_orphan(&self.all, record)) {
            self.all.remove(&id.clone());
        }
    }

    pub fn life(&mut self, arn: &str) -> Option<&mut Lifecycle> {
        self.all.get_mut(last_segment(arn)).map(|record| &mut record.life)
    }

    pub fn inventory(&self) -> Vec<Resource> {
        let own = self
            .all
            .iter()
            .filter(|(_, record)| record.fields[PART_OF].is_null() && !has_ended(record));
        own.filter_map(|(id, record)| {
            let kind = Type::of(id)?;
            Some(Resource::new(kind.name, id, text(&record.fields[ARN]), self.truth(kind, record)))
        })
        .collect()
    }

    /// The defaults of each VPC, and each tag.
    pub fn parts(&self) -> Vec<Resource> {
        let defaults = self.all.iter().filter_map(|(id, record)| {
            let (kind, fields) = (Type::of(id)?, &record.fields);
            let name = format!("Default{}", kind.name);
            (fields[PART_OF].is_string() && fields[PART_OF] == fields["VpcId"])
                .then(|| Resource::new(&name, id, text(&fields[ARN]), self.truth(kind, record)))
        });
        let tags = self
            .tags()
            .map(|(key, tag)| Resource::new("Tag", text(&tag["Key"]), &key, tag.clone()));
        defaults.chain(tags).collect()
    }

    /// The members of a subnet or a security group, for another service.
    pub fn find(&self, id: &str) -> Option<&Value> {
        self.all.get(id).map(|record| &record.fields)
    }

    fn get(&self, kind: &Type, id: &str) -> Result<&Record, AwsError> {
        self.all.get(id).filter(|_| kind.has(id)).ok_or_else(|| kind.not_found(id))
    }

    /// The one that the request names by the type's own member.
    fn named(&self, kind: &Type, request: &Request) -> Result<&Record, AwsError> {
        self.get(kind, required(request, kind.id)?)
    }

    fn named_mut(&mut self, kind: &Type, request: &Request) -> Result<&mut Record, AwsError> {
        let id = required(request, kind.id)?;
        self.all.get_mut(id).filter(|_| kind.has(id)).ok_or_else(|| kind.not_found(id))
    }

    /// Every one of a type, tombstones included.
    fn each<'a>(&'a self, kind: &'a Type) -> impl Iterator<Item = (&'a String, &'a Record)> {
        let from = self.all.range(kind.prefix.to_owned()..);
        from.take_while(|(id, _)| id.starts_with(kind.prefix)).filter(|(id, _)| kind.has(id))
    }

    /// Those of a type that have this value, without tombstones.
    fn having<'a>(
        &'a self,
        kind: &'a Type,
        member: &'a str,
        value: &'a Value,
    ) -> impl Iterator<Item = &'a Record> {
        let records = self.each(kind).map(|(_, record)| record);
        records.filter(move |record| record.fields[member] == *value && !has_ended(record))
    }

    /// Gives it an id and the request's tags for its type, and returns it as a Describe would.
    fn create(&mut self, request: &Request, kind: &Type, mut record: Record) -> Outcome {
        record.fields["Tags"] = tags::specified(request, kind)?;
        let id = self.add(request, kind, record);
        Ok(self.view(kind, &self.all[&id]))
    }

    fn add(&mut self, request: &Request, kind: &Type, mut record: Record) -> String {
        let id = format!("{}0{}", kind.prefix, random::hex(16));
        record.fields[kind.id] = id.as_str().into();
        record.fields[ARN] = request.arn(&format!("{}/{id}", kind.tag_type)).into();
        self.all.insert(id.clone(), record);
        id
    }

    fn remove(&mut self, kind: &Type, request: &Request) -> Outcome {
        self.named(kind, request)?;
        self.all.remove(request.text(kind.id));
        Ok(json!({}))
    }
}

/// A tombstone is still described, and holds on to nothing.
fn has_ended(record: &Record) -> bool {
    record.life.is_in(&["deleted", "disassociated"])
}

/// The model marks few members as required.
fn required<'a>(request: &Request<'a>, member: &str) -> Result<&'a str, AwsError> {
    let missing =
        || refusal("MissingParameter", format!("The request must contain the parameter {member}"));
    request.optional(member).ok_or_else(missing)
}

/// A range in its canonical form.
fn range(given: &str) -> Result<IpNet, AwsError> {
    let invalid =
        |_| refusal("InvalidParameterValue", format!("Value ({given}) is not a valid CIDR block."));
    given.parse::<IpNet>().map(|range| range.trunc()).map_err(invalid)
}

fn overlaps(one: IpNet, other: &Value) -> bool {
    range(text(other)).is_ok_and(|other| one.contains(&other) || other.contains(&one))
}

fn refusal(code: &str, message: impl Into<String>) -> AwsError {
    AwsError::new(400, code, message)
}

fn refuse_if(broken: bool, code: &str, message: impl Into<String>) -> Result<(), AwsError> {
    if broken { Err(refusal(code, message)) } else { Ok(()) }
}

fn refuse_dependants(has_any: bool, noun: &str, id: &Value) -> Result<(), AwsError> {
    let message = format!("The {noun} '{}' has dependencies and cannot be deleted.", text(id));
    refuse_if(has_any, "DependencyViolation", message)
}
