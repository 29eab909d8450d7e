//! Spells a rule as AWS reads it back, and finds the association that a subnet moves by.

use super::PROTOCOLS;
use crate::services::{items, items_mut, text};
use ferrule_api::path;
use ferrule_core::{
    hooks::{Hooks, Obstacle, Related},
    plan::Step,
};
use serde_json::Value;

/// AWS's own rules, which deny the rest, have higher numbers.
const LAST_NUMBER: i64 = 32766;

pub struct NetworkAcl;

impl Hooks for NetworkAcl {
    fn tidy_desired(&self, acl: &mut Value) -> Vec<String> {
        let mut mistakes = Vec::new();
        for list in ["ingress", "egress"] {
            for (index, rule) in items_mut(acl, list).enumerate() {
                let problem = respell(rule).err();
                mistakes
                    .extend(problem.map(|what| format!("spec.forProvider.{list}[{index}] {what}")));
            }
        }
        mistakes
    }

    fn tidy_observed(&self, acl: &mut Value) {
        let entries = path::take(acl, "entries").unwrap_or_default();
        let own = items(&entries).filter(|rule| rule["ruleNumber"].as_i64() <= Some(LAST_NUMBER));
        let (egress, ingress): (Vec<_>, Vec<_>) =
            own.cloned().partition(|rule| rule["egress"] == true);
        (acl["egress"], acl["ingress"]) = (egress.into(), ingress.into());
        acl["subnetIds"] = items(&acl["associations"]).map(|one| one["subnetId"].clone()).collect();
    }

    fn undeletable_reason(&self, acl: &Value) -> Option<&'static str> {
        (acl["isDefault"] == true).then_some("a default network ACL goes only with its VPC")
    }

    fn goes_with(&self, acl: &Value) -> Option<&'static str> {
        self.undeletable_reason(acl).map(|_| "ec2.Vpc")
    }

    /// AWS would take the subnet from any ACL.
    fn refine(&self, step: &mut Step, acl: &Value, _: &Related) -> Result<(), Obstacle> {
        let Some(subnet) = step.request.get_mut("associationId").filter(|_| !step.is_removal)
        else {
            return Ok(());
        };
        let mut free = items(&acl["defaultAcl"]["associations"]);
        let found =
            free.find(|association| association["subnetId"] == *subnet).ok_or_else(|| {
                Obstacle::Wait(format!(
                    "waiting for {} to be in the VPC's default ACL, from which alone it is taken",
                    text(subnet)
                ))
            })?;
        *subnet = found["networkAclAssociationId"].clone();
        Ok(())
    }
}

fn respell(rule: &mut Value) -> Result<(), &'static str> {
    let Some(written) = rule["protocol"].as_str().map(str::to_lowercase) else { return Ok(()) };
    let named = PROTOCOLS.iter().find(|(name, _)| *name == written);
    let protocol =
        named.map_or(if written == "all" { "-1" } else { &written }, |(_, number)| number);
    rule["protocol"] = protocol.into();
    let (has_ports, is_icmp) = (["6", "17"].contains(&protocol), ["1", "58"].contains(&protocol));
    if !is_icmp {
        path::take(rule, "icmpTypeCode");
    }
    let ports = if has_ports { None } else { path::take(rule, "portRange") };
    match ports.map(|range| ["from", "to"].map(|end| range[end].as_i64())) {
        _ if rule["ruleNumber"]
            .as_i64()
            .is_some_and(|number| !(1..=LAST_NUMBER).contains(&number)) =>
        {
            Err("needs a ruleNumber from 1 to 32766")
        }
        _ if has_ports && rule["portRange"].is_null() => Err("needs a portRange"),
        _ if is_icmp && rule["icmpTypeCode"].is_null() => {
            Err("needs an icmpTypeCode, in which -1 is any")
        }
        None | Some([Some(-1 | 0), Some(-1 | 0 | 65535)]) => Ok(()),
        Some(_) => Err("names ports, but AWS would apply it to all of them for this protocol"),
    }
}
