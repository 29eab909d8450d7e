//! Network ACLs. Every subnet is associated with exactly one.

use serde_json::{Value, json};

use super::types::{ACL, ACL_ASSOCIATION, VPC};
use super::{ARN, Ec2, PART_OF, range, refuse_dependants, refuse_if};
use crate::error::Outcome;
use crate::json::{items, number, pick, text, without};
use crate::lifecycle::Record;
use crate::request::Request;

/// In each direction, without the rule that denies the rest.
const MAX_RULES: usize = 20;
const LAST_RULE: i64 = 32767;

impl Ec2 {
    pub(super) fn create_acl(&mut self, request: &Request) -> Outcome {
        let acl = new_acl(request, &self.named(VPC, request)?.fields["VpcId"], false);
        Ok(
            json!({ "NetworkAcl": self.create(request, ACL, acl)?, "ClientToken": request.input["ClientToken"] }),
        )
    }

    pub(super) fn add_default_acl(&mut self, request: &Request, vpc: &Value) {
        let mut acl = new_acl(request, vpc, true);
        acl.fields[PART_OF] = vpc.clone();
        self.add(request, ACL, acl);
    }

    pub(super) fn put_in_default_acl(&mut self, request: &Request, subnet: &Value) {
        let default = self.having(ACL, PART_OF, &subnet["VpcId"]).next();
        let acl = default.map(|acl| acl.fields[ACL.id].clone()).unwrap_or_default();
        self.associate_acl(request, &acl, &subnet["SubnetId"]);
    }

    fn associate_acl(&mut self, request: &Request, acl: &Value, subnet: &Value) -> String {
        let fields = json!({ PART_OF: subnet, "SubnetId": subnet, ACL.id: acl });
        self.add(request, ACL_ASSOCIATION, Record::steady(fields))
    }

    pub(super) fn complete_acl(&self, acl: &mut Value) {
        let id = acl[ACL.id].clone();
        let associations = self.having(ACL_ASSOCIATION, ACL.id, &id);
        acl["Associations"] =
            associations.map(|one| without(one.fields.clone(), &[ARN, PART_OF])).collect();
        for (list, is_egress) in [("Ingress", false), ("Egress", true)] {
            let own =
                |rule: &&Value| rule["Egress"] == is_egress && rule["RuleNumber"] != LAST_RULE;
            acl[list] = items(&acl["Entries"]).iter().filter(own).cloned().collect();
        }
    }

    pub(super) fn delete_acl(&mut self, request: &Request) -> Outcome {
        let acl = &self.named(ACL, request)?.fields;
        refuse_if(
            acl["IsDefault"] == true,
            "InvalidParameterValue",
            "cannot delete default network ACL",
        )?;
        let has_subnets = self.having(ACL_ASSOCIATION, ACL.id, &acl[ACL.id]).next().is_some();
        refuse_dependants(has_subnets, "networkAcl", &acl[ACL.id])?;
        self.remove(ACL, request)
    }

    /// The association gets a new id.
    pub(super) fn move_subnet(&mut self, request: &Request) -> Outcome {
        let (acl, old) = (self.named(ACL, request)?.fields.clone(), request.text("AssociationId"));
        let subnet = self.get(ACL_ASSOCIATION, old)?.fields["SubnetId"].clone();
        let is_elsewhere = self.find(text(&subnet)).is_none_or(|own| own["VpcId"] != acl["VpcId"]);
        refuse_if(
            is_elsewhere,
            "InvalidParameterValue",
            "The network ACL and the subnet belong to different networks",
        )?;
        self.all.remove(old);
        Ok(json!({ "NewAssociationId": self.associate_acl(request, &acl[ACL.id], &subnet) }))
    }

    pub(super) fn change_entry(&mut self, request: &Request) -> Outcome {
        let entries = &mut self.named_mut(ACL, request)?.fields["Entries"];
        let (wanted, is_egress) = (number(&request.input["RuleNumber"]), &request.input["Egress"]);
        refuse_if(
            !(1..LAST_RULE).contains(&wanted),
            "InvalidParameterValue",
            "Invalid rule number.",
        )?;
        let (old, mut kept): (Vec<_>, Vec<_>) = items(entries)
            .iter()
            .cloned()
            .partition(|rule| rule["RuleNumber"] == wanted && rule["Egress"] == *is_egress);
        match request.operation {
            "CreateNetworkAclEntry" => refuse_if(
                !old.is_empty(),
                "NetworkAclEntryAlreadyExists",
                format!("The network acl entry identified by {wanted} already exists."),
            )?,
            _ => refuse_if(
                old.is_empty(),
                "InvalidNetworkAclEntry.NotFound",
                format!("no entry with number {wanted}"),
            )?,
        }
        if request.operation != "DeleteNetworkAclEntry" {
            let is_full =
                kept.iter().filter(|rule| rule["Egress"] == *is_egress).count() > MAX_RULES;
            refuse_if(
                is_full,
                "NetworkAclEntryLimitExceeded",
                "The maximum number of network acl entries has been reached.",
            )?;
            kept.push(entry(request)?);
        }
        kept.sort_by_key(|rule| number(&rule["RuleNumber"]));
        *entries = kept.into();
        Ok(json!({}))
    }
}

/// AWS drops the ports and types that the protocol does not have.
fn entry(request: &Request) -> Outcome {
    let protocol = request.text("Protocol");
    refuse_if(
        protocol.parse::<i16>().is_err(),
        "InvalidParameterValue",
        "The protocol must be a number.",
    )?;
    let mut rule = pick(request.input, &["RuleNumber", "Egress", "Protocol", "RuleAction"]);
    let detail = match protocol {
        "6" | "17" => Some("PortRange"),
        "1" | "58" => Some("IcmpTypeCode"),
        _ => None,
    };
    if let Some(member) = detail {
        refuse_if(
            !request.has(member),
            "MissingParameter",
            format!("This protocol needs {member}."),
        )?;
        rule[member] = request.input[member].clone();
    }
    let is_ipv6 = request.has("Ipv6CidrBlock");
    refuse_if(
        is_ipv6 == request.has("CidrBlock"),
        "InvalidParameterCombination",
        "Give one range.",
    )?;
    let member = if is_ipv6 { "Ipv6CidrBlock" } else { "CidrBlock" };
    rule[member] = range(request.text(member))?.to_string().into();
    Ok(rule)
}

/// A default one allows everything, and any other nothing.
fn new_acl(request: &Request, vpc: &Value, is_default: bool) -> Record {
    let rules = is_default.then_some((100, "allow")).into_iter().chain([(LAST_RULE, "deny")]);
    let entries = rules.flat_map(|(number, action)| {
        [true, false].map(|is_egress| {
            json!({ "RuleNumber": number, "RuleAction": action, "Egress": is_egress, "Protocol": "-1", "CidrBlock": "0.0.0.0/0" })
        })
    });
    let (owner, entries) = (&request.options.account, Vec::from_iter(entries));
    Record::steady(
        json!({ "VpcId": vpc, "OwnerId": owner, "IsDefault": is_default, "Entries": entries }),
    )
}
