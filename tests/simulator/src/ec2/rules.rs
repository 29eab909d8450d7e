//! Security group rules. Each is kept with one peer, however it was sent.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::types::{GROUP, RULE};
use super::{Ec2, PART_OF, range, refusal, refuse_if};
use crate::error::{AwsError, Outcome};
use crate::json::{copy, items, pick, replace, strings, text};
use crate::lifecycle::Record;
use crate::request::Request;

const MAX_RULES: usize = 60;

/// For each kind of peer: its list in a permission, its member in that list, and its member in a rule.
const PEERS: [[&str; 3]; 4] = [
    ["IpRanges", "CidrIp", "CidrIpv4"],
    ["Ipv6Ranges", "CidrIpv6", "CidrIpv6"],
    ["PrefixListIds", "PrefixListId", "PrefixListId"],
    ["UserIdGroupPairs", "GroupId", "ReferencedGroupId"],
];

/// Two rules of a group with these alike are one rule.
const IDENTITY: &[&str] = &[
    "IsEgress",
    "IpProtocol",
    "FromPort",
    "ToPort",
    "CidrIpv4",
    "CidrIpv6",
    "PrefixListId",
    "ReferencedGroupInfo",
];

impl Ec2 {
    pub(super) fn authorize(&mut self, request: &Request) -> Outcome {
        let group = self.named(GROUP, request)?.fields["GroupId"].clone();
        let added = self.requested_rules(request)?;
        refuse_if(
            added.is_empty(),
            "MissingParameter",
            "The request has no permission with a peer.",
        )?;
        let existing = self.having(RULE, "GroupId", &group).map(|rule| &rule.fields);
        let alike: Vec<&Value> = existing
            .filter(|rule| rule["IsEgress"] == added[0]["IsEgress"])
            .chain(&added)
            .collect();
        // Each address family has a quota of its own. A group or a prefix list counts in both.
        let is_over = ["CidrIpv4", "CidrIpv6"].into_iter().any(|other_family| {
            alike.iter().filter(|rule| rule[other_family].is_null()).count() > MAX_RULES
        });
        refuse_if(
            is_over,
            "RulesPerSecurityGroupLimitExceeded",
            "The maximum number of rules per security group has been reached.",
        )?;
        for (index, rule) in added.iter().enumerate() {
            let is_repeated =
                added[..index].iter().any(|other| pick(other, IDENTITY) == pick(rule, IDENTITY));
            let message = "the specified rule already exists";
            refuse_if(
                is_repeated || self.twin(&group, rule).is_some(),
                "InvalidPermission.Duplicate",
                message,
            )?;
        }
        let ids: Vec<_> =
            added.into_iter().map(|rule| self.add_rule(request, &group, rule)).collect();
        let views: Vec<_> = ids.iter().map(|id| self.view(RULE, &self.all[id])).collect();
        Ok(json!({ "Return": true, "SecurityGroupRules": views }))
    }

    pub(super) fn add_rule(&mut self, request: &Request, group: &Value, mut rule: Value) -> String {
        (rule[PART_OF], rule["GroupId"]) = (group.clone(), group.clone());
        rule["GroupOwnerId"] = request.options.account.as_str().into();
        let id = self.add(request, RULE, Record::steady(rule));
        self.rule_ids.entry(text(group).to_owned()).or_default().insert(id.clone());
        id
    }

    pub(super) fn revoke(&mut self, request: &Request) -> Outcome {
        let group = &self.named(GROUP, request)?.fields["GroupId"];
        let mut ids = Vec::new();
        for id in strings(&request.input["SecurityGroupRuleIds"]) {
            let rule = &self.get(RULE, id)?.fields;
            if rule["GroupId"] != *group
                || rule["IsEgress"] != request.operation.ends_with("Egress")
            {
                return Err(RULE.not_found(id));
            }
            ids.push(id.to_owned());
        }
        for rule in self.requested_rules(request)? {
            let missing = || {
                refusal(
                    "InvalidPermission.NotFound",
                    "The specified rule does not exist in this security group.",
                )
            };
            ids.push(self.twin(group, &rule).ok_or_else(missing)?.to_owned());
        }
        refuse_if(
            ids.is_empty(),
            "MissingParameter",
            "Either 'ipPermissions' or 'securityGroupRuleIds' should be provided.",
        )?;
        self.all.retain(|id, _| !ids.contains(id));
        Ok(json!({ "Return": true }))
    }

    pub(super) fn modify_rules(&mut self, request: &Request) -> Outcome {
        let group = self.named(GROUP, request)?.fields["GroupId"].clone();
        for update in items(&request.input["SecurityGroupRules"]) {
            let id = text(&update["SecurityGroupRuleId"]);
            let mut record = self.get(RULE, id)?.clone();
            let rule = self.normalised(
                request,
                &update["SecurityGroupRule"],
                record.fields["IsEgress"] == true,
            )?;
            let is_duplicate = self.twin(&group, &rule).is_some_and(|twin| twin != id);
            refuse_if(
                is_duplicate,
                "InvalidPermission.Duplicate",
                "the specified rule already exists",
            )?;
            replace(&mut record.fields, &rule, &[IDENTITY, &["Description"]].concat());
            self.all.insert(id.to_owned(), record);
        }
        Ok(json!({ "Return": true }))
    }

    /// The id of the group's rule that is the same as this one.
    fn twin(&self, group: &Value, rule: &Value) -> Option<&str> {
        let is_same = |other: &Record| {
            other.fields["GroupId"] == *group
                && pick(&other.fields, IDENTITY) == pick(rule, IDENTITY)
        };
        self.each(RULE).find(|(_, other)| is_same(other)).map(|(id, _)| id.as_str())
    }

    fn requested_rules(&self, request: &Request) -> Result<Vec<Value>, AwsError> {
        let mut rules = Vec::new();
        for permission in items(&request.input["IpPermissions"]) {
            for [list, member, flat] in PEERS {
                for peer in items(&permission[list]) {
                    let mut rule = pick(permission, &["IpProtocol", "FromPort", "ToPort"]);
                    copy(&mut rule, peer, &["Description"]);
                    rule[flat] = peer[member].clone();
                    rules.push(self.normalised(
                        request,
                        &rule,
                        request.operation.ends_with("Egress"),
                    )?);
                }
            }
        }
        Ok(rules)
    }

    fn normalised(&self, request: &Request, given: &Value, is_egress: bool) -> Outcome {
        let written = text(&given["IpProtocol"]).to_lowercase();
        let names = [("1", "icmp"), ("6", "tcp"), ("17", "udp"), ("58", "icmpv6")];
        let name = names
            .into_iter()
            .find(|(number, name)| [*number, *name].contains(&&*written))
            .map(|(_, name)| name);
        let is_valid = name.is_some()
            || written.parse::<i16>().is_ok_and(|number| (-1..256).contains(&number));
        refuse_if(
            !is_valid,
            "InvalidParameterValue",
            format!("Invalid value '{written}' for IP protocol."),
        )?;
        let [from, to] = match (name, ["FromPort", "ToPort"].map(|port| given[port].as_i64())) {
            (Some("tcp" | "udp"), [Some(from), Some(to)])
                if 0 <= from && from <= to && to <= 65535 =>
            {
                [from, to]
            }
            (Some("icmp" | "icmpv6"), [Some(from), Some(to)]) => [from, to],
            (Some("icmpv6") | None, _) => [-1, -1],
            _ => {
                return Err(refusal(
                    "InvalidParameterValue",
                    "Invalid value for portRange. Must specify both from and to ports.",
                ));
            }
        };
        let peers = PEERS.iter().filter(|[.., flat]| given[flat].is_string()).count();
        refuse_if(peers != 1, "InvalidParameterCombination", "A rule must have exactly one peer.")?;

        let mut rule = json!({ "IsEgress": is_egress, "IpProtocol": name.unwrap_or(&written), "FromPort": from, "ToPort": to });
        copy(&mut rule, given, &["Description", "PrefixListId"]);
        for member in
            ["CidrIpv4", "CidrIpv6"].into_iter().filter(|member| given[member].is_string())
        {
            rule[member] = range(text(&given[member]))?.to_string().into();
        }
        if let Some(peer) = given["ReferencedGroupId"].as_str() {
            self.get(GROUP, peer)?;
            rule["ReferencedGroupInfo"] =
                json!({ "GroupId": peer, "UserId": request.options.account });
        }
        Ok(rule)
    }
}

/// As DescribeSecurityGroups shows rules: merged by protocol and ports.
pub(super) fn permissions(rules: &[Value]) -> Value {
    let mut merged = BTreeMap::new();
    for rule in rules {
        let has_ports = text(&rule["IpProtocol"]).parse::<i16>().is_err();
        let shared = pick(
            rule,
            if has_ports { &["IpProtocol", "FromPort", "ToPort"] } else { &["IpProtocol"] },
        );
        let permission = merged.entry(shared.to_string()).or_insert(shared);
        let plain = PEERS.into_iter().find(|[.., flat]| rule[flat].is_string());
        let (list, mut peer) = plain.map_or_else(
            || ("UserIdGroupPairs", rule["ReferencedGroupInfo"].clone()),
            |[list, member, flat]| (list, json!({ member: rule[flat] })),
        );
        copy(&mut peer, rule, &["Description"]);
        permission[list] = [items(&permission[list]), &[peer]].concat().into();
    }
    merged.into_values().collect()
}
