//! The Describe calls, which all select by id and by filter.

use regex::Regex;
use serde_json::{Value, json};

use super::types::{
    ACL, ADDRESS, GROUP, NAT_GATEWAY, ROUTE_TABLE, RULE, SUBNET, TEMPLATE, TYPES, Type, VPC,
};
use super::{ARN, Ec2, PART_OF, refusal, routes, templates, vpcs};
use crate::error::{AwsError, Outcome};
use crate::json::{items, strings, text, without};
use crate::lifecycle::Record;
use crate::request::Request;

/// Each filter, and the paths that it looks at.
const FILTERS: &[(&str, &[&str])] = &[
    ("association.main", &["Associations.Main"]),
    ("association.route-table-association-id", &["Associations.RouteTableAssociationId"]),
    ("association.subnet-id", &["Associations.SubnetId"]),
    ("attachment.vpc-id", &["Attachments.VpcId"]),
    ("cidr-block", &["CidrBlock"]),
    ("cidr-block-association.association-id", &["CidrBlockAssociationSet.AssociationId"]),
    ("default", &["IsDefault"]),
    ("description", &["Description"]),
    ("entry.egress", &["Entries.Egress"]),
    ("entry.rule-number", &["Entries.RuleNumber"]),
    ("group-id", &["GroupId", "Groups.GroupId"]),
    ("group-name", &["GroupName"]),
    ("key", &["Key"]),
    ("launch-template-name", &["LaunchTemplateName"]),
    ("network-acl-id", &["NetworkAclId"]),
    ("resource-id", &["ResourceId"]),
    ("state", &["State"]),
    ("subnet-id", &["SubnetId"]),
    ("tag-key", &["Tags.Key"]),
    ("vpc-id", &["VpcId"]),
];

impl Ec2 {
    pub(super) fn describe(&self, request: &Request) -> Outcome {
        let listed = request.operation.strip_prefix("Describe");
        let kind = TYPES
            .into_iter()
            .find(|kind| listed == Some(kind.list))
            .ok_or_else(|| request.unsupported())?;
        let ids = strings(&request.input[format!("{}s", kind.id)]);
        ids.iter().try_for_each(|id| self.get(kind, id).map(drop))?;
        let filters = [items(&request.input["Filters"]), items(&request.input["Filter"])].concat();
        let mut found = Vec::new();
        let is_candidate = |(id, record): &(&String, &Record)| {
            (ids.is_empty() || ids.contains(&id.as_str())) && may_pass(&record.fields, &filters)
        };
        passes_all(&Value::Null, &filters)?;
        if filters.is_empty() && ids.is_empty() && kind != ADDRESS {
            return request.page(kind.list, self.each(kind), |record| self.view(kind, record));
        }
        for (id, record) in self.each(kind).filter(is_candidate) {
            let view = self.view(kind, record);
            if passes_all(&view, &filters)? {
                found.push((id, view));
            }
        }
        if kind == ADDRESS || !ids.is_empty() {
            return Ok(
                json!({ kind.list: Vec::from_iter(found.into_iter().map(|(_, view)| view)) }),
            );
        }
        request.page(kind.list, found.into_iter(), |view| view)
    }

    /// All that is known of it, with the parts that have ids of their own.
    pub(super) fn truth(&self, kind: &Type, record: &Record) -> Value {
        let mut truth = if record.life.state().is_empty() {
            record.fields.clone()
        } else {
            record.view("State")
        };
        match () {
            () if kind == VPC => self.complete_vpc(&mut truth),
            () if kind == ADDRESS => self.complete_address(&mut truth),
            () if kind == NAT_GATEWAY => self.complete_nat_gateway(&mut truth),
            () if kind == ROUTE_TABLE => self.complete_route_table(&mut truth),
            () if kind == GROUP => self.complete_group(&mut truth),
            () if kind == ACL => self.complete_acl(&mut truth),
            () if kind == TEMPLATE => templates::complete(&mut truth),
            () => {}
        }
        truth
    }

    /// What a Describe shows of it.
    pub(super) fn view(&self, kind: &Type, record: &Record) -> Value {
        let mut view = self.truth(kind, record);
        let hidden: &[&str] = match () {
            () if kind == VPC => &vpcs::HIDDEN,
            () if kind == SUBNET => {
                view["SubnetArn"] = view[ARN].clone();
                &["Ipv6CidrBlock"]
            }
            () if kind == ADDRESS => &["IpamPoolId"],
            () if kind == NAT_GATEWAY => &["AllocationId", "PrivateIpAddress", "StateReason"],
            () if kind == ROUTE_TABLE => {
                routes::disguise_endpoints(&mut view);
                &[]
            }
            () if kind == GROUP => {
                view["SecurityGroupArn"] = view[ARN].clone();
                &["Ingress", "Egress"]
            }
            () if kind == RULE => {
                view["SecurityGroupRuleArn"] = view[ARN].clone();
                &[]
            }
            () if kind == ACL => &["Ingress", "Egress"],
            () if kind == TEMPLATE => {
                view = templates::summary(&view);
                &[]
            }
            () => &[],
        };
        if items(&view["Tags"]).is_empty() {
            view["Tags"] = Value::Null;
        }
        without(without(view, hidden), &[ARN, PART_OF])
    }
}

/// Rules out by what is stored, since a view of each of thousands would take long.
fn may_pass(fields: &Value, filters: &[Value]) -> bool {
    filters.iter().all(|filter| {
        let paths = FILTERS.iter().find(|(known, _)| filter["Name"] == *known);
        let stored = paths.and_then(|(_, paths)| fields[paths[0]].as_str());
        let patterns = items(&filter["Values"]);
        stored.is_none_or(|value| patterns.iter().any(|pattern| fits(text(pattern), value)))
    })
}

pub(super) fn passes_all(view: &Value, filters: &[Value]) -> Result<bool, AwsError> {
    filters.iter().try_fold(true, |all, filter| Ok(passes(view, filter)? && all))
}

fn passes(view: &Value, filter: &Value) -> Result<bool, AwsError> {
    let name = text(&filter["Name"]);
    let shown: Vec<String> =
        match (name.strip_prefix("tag:"), FILTERS.iter().find(|(known, _)| *known == name)) {
            (Some(key), _) => {
                let tags = items(&view["Tags"]).iter().filter(|tag| tag["Key"] == key);
                tags.map(|tag| text(&tag["Value"]).to_owned()).collect()
            }
            (_, Some((_, paths))) => paths.iter().flat_map(|path| texts_at(view, path)).collect(),
            _ => {
                return Err(refusal(
                    "InvalidParameterValue",
                    format!("The filter '{name}' is invalid"),
                ));
            }
        };
    Ok(strings(&filter["Values"])
        .into_iter()
        .any(|pattern| shown.iter().any(|value| fits(pattern, value))))
}

fn texts_at(value: &Value, path: &str) -> Vec<String> {
    let (member, rest) = path.split_once('.').unwrap_or((path, ""));
    match &value[member] {
        Value::Null => Vec::new(),
        Value::Array(list) => list.iter().flat_map(|item| texts_at(item, rest)).collect(),
        Value::String(text) => vec![text.clone()],
        other => vec![other.to_string()],
    }
}

/// `*` and `?` are wildcards, unless a backslash stands before them.
fn fits(pattern: &str, value: &str) -> bool {
    if !pattern.contains(['*', '?', '\\']) {
        return pattern == value;
    }
    let (mut letters, mut expression) = (pattern.chars(), String::new());
    while let Some(letter) = letters.next() {
        expression += &match letter {
            '*' => ".*".to_owned(),
            '?' => ".?".to_owned(),
            '\\' => regex::escape(&letters.next().unwrap_or(letter).to_string()),
            _ => regex::escape(&letter.to_string()),
        };
    }
    Regex::new(&format!("^{expression}$")).is_ok_and(|regex| regex.is_match(value))
}
