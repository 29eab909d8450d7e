//! Security groups.

use serde_json::{Value, json};

use super::types::{GROUP, INTERFACE, RULE, VPC};
use super::{ARN, Ec2, PART_OF, refuse_if, rules};
use crate::error::Outcome;
use crate::json::{items, pick, text, without};
use crate::lifecycle::Record;
use crate::request::Request;

impl Ec2 {
    pub(super) fn create_group(&mut self, request: &Request) -> Outcome {
        refuse_if(!request.has("VpcId"), "VPCIdNotSpecified", "No default VPC for this user")?;
        let (vpc, name) =
            (self.named(VPC, request)?.fields["VpcId"].clone(), request.text("GroupName"));
        refuse_if(
            name.starts_with("sg-"),
            "InvalidParameterValue",
            "Group names may not be in the format sg-*.",
        )?;
        let is_taken = self
            .having(GROUP, "VpcId", &vpc)
            .any(|other| text(&other.fields["GroupName"]).eq_ignore_ascii_case(name));
        let message =
            format!("The security group '{name}' already exists for VPC '{}'", text(&vpc));
        refuse_if(is_taken, "InvalidGroup.Duplicate", message)?;
        let mut fields = pick(request.input, &["VpcId", "GroupName", "Description"]);
        fields["OwnerId"] = request.options.account.as_str().into();
        let group = self.create(request, GROUP, Record::steady(fields))?;
        self.allow_all_egress(request, &group["GroupId"], &vpc);
        Ok(pick(&group, &["GroupId", "SecurityGroupArn", "Tags"]))
    }

    pub(super) fn add_default_group(&mut self, request: &Request, vpc: &Value) {
        let fields = json!({
            PART_OF: vpc,
            "VpcId": vpc,
            "GroupName": "default",
            "Description": "default VPC security group",
            "OwnerId": request.options.account,
        });
        let id = self.add(request, GROUP, Record::steady(fields));
        let id = Value::from(id);
        let peer = json!({ "GroupId": id, "UserId": request.options.account });
        let rule = json!({ "IsEgress": false, "IpProtocol": "-1", "FromPort": -1, "ToPort": -1, "ReferencedGroupInfo": peer });
        self.add_rule(request, &id, rule);
        self.allow_all_egress(request, &id, vpc);
    }

    /// The id of a VPC's default group, for another service.
    pub fn default_group(&self, vpc: &Value) -> Option<&str> {
        let is_default = |group: &Value| group["VpcId"] == *vpc && group["GroupName"] == "default";
        self.each(GROUP).find(|(_, group)| is_default(&group.fields)).map(|(id, _)| id.as_str())
    }

    fn allow_all_egress(&mut self, request: &Request, group: &Value, vpc: &Value) {
        let ipv6 = self.ipv6_range(vpc).map(|_| ("CidrIpv6", "::/0"));
        for (member, everywhere) in [("CidrIpv4", "0.0.0.0/0")].into_iter().chain(ipv6) {
            let rule = json!({ "IsEgress": true, "IpProtocol": "-1", "FromPort": -1, "ToPort": -1, member: everywhere });
            self.add_rule(request, group, rule);
        }
    }

    pub(super) fn complete_group(&self, group: &mut Value) {
        let ids = self.rule_ids.get(text(&group["GroupId"]));
        for (is_egress, flat, merged) in
            [(false, "Ingress", "IpPermissions"), (true, "Egress", "IpPermissionsEgress")]
        {
            let rules = ids.into_iter().flatten().filter_map(|id| self.all.get(id));
            let own = rules.filter(|rule| rule.fields["IsEgress"] == is_egress);
            let own: Vec<_> =
                own.map(|rule| without(rule.fields.clone(), &[ARN, PART_OF])).collect();
            (group[merged], group[flat]) = (rules::permissions(&own), own.into());
        }
    }

    pub(super) fn delete_group(&mut self, request: &Request) -> Outcome {
        let group = &self.named(GROUP, request)?.fields;
        let id = &group["GroupId"];
        refuse_if(
            group["GroupName"] == "default",
            "CannotDelete",
            "The default group cannot be deleted by a user",
        )?;
        let is_used = self.each(INTERFACE).any(|(_, interface)| {
            items(&interface.fields["Groups"]).iter().any(|used| used["GroupId"] == *id)
        });
        let is_named = self.each(RULE).any(|(_, rule)| {
            rule.fields["ReferencedGroupInfo"]["GroupId"] == *id && rule.fields["GroupId"] != *id
        });
        refuse_if(
            is_used || is_named,
            "DependencyViolation",
            format!("resource {} has a dependent object", text(id)),
        )?;
        self.remove(GROUP, request)
    }
}
