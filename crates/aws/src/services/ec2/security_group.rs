//! Spells a rule as AWS reads it back.

use crate::services::{items, items_mut, text};
use ferrule_api::path;
use ferrule_core::{
    hooks::{Hooks, Obstacle, Related},
    plan::Step,
};
use serde_json::{Value, json};

const PORTS: [&str; 2] = ["fromPort", "toPort"];

pub struct SecurityGroup;

impl Hooks for SecurityGroup {
    fn uses_targets(&self) -> bool {
        true
    }

    fn arn_resource(&self, group: &Value) -> Option<String> {
        group.get("groupName").and(Some(format!("security-group/{}", group["groupId"].as_str()?)))
    }

    fn tidy_desired(&self, group: &mut Value) -> Vec<String> {
        let mut mistakes = Vec::new();
        for list in ["ingress", "egress"] {
            for (index, rule) in items_mut(group, list).enumerate() {
                let ports = PORTS.map(|port| rule[port].as_i64());
                respell(rule);
                let problem = match (text(&rule["ipProtocol"]), ports) {
                    ("tcp" | "udp", [Some(_), Some(_)]) | ("icmp" | "icmpv6" | "", _) => continue,
                    ("tcp" | "udp", _) => "needs fromPort and toPort",
                    (_, [None | Some(-1 | 0), None | Some(-1 | 0 | 65535)]) => continue,
                    _ => "names ports, but AWS would open all of them for this protocol",
                };
                mistakes.push(format!("spec.forProvider.{list}[{index}] {problem}"));
            }
        }
        mistakes
    }

    fn tidy_observed(&self, group: &mut Value) {
        items_mut(group, "ingress").for_each(respell);
        let (egress, ingress): (Vec<_>, Vec<_>) =
            items(&group["ingress"]).cloned().partition(|rule| rule["isEgress"] == true);
        (group["egress"], group["ingress"]) = (egress.into(), ingress.into());
    }

    fn initial_state(&self, related: &Related) -> Option<Value> {
        let mut vpcs =
            related.targets.iter().filter_map(|target| target.status.at_provider.as_ref());
        let has_ipv6 = vpcs.any(|vpc| vpc["amazonProvidedIpv6CidrBlock"] == true);
        let everywhere =
            [("cidrIpv4", "0.0.0.0/0")].into_iter().chain(has_ipv6.then_some(("cidrIpv6", "::/0")));
        Some(
            json!({"egress": Vec::from_iter(everywhere.map(|(peer, range)| json!({"ipProtocol": "-1", peer: range})))}),
        )
    }

    fn undeletable_reason(&self, group: &Value) -> Option<&'static str> {
        match text(&group["groupName"]) {
            "default" => Some("a default group goes only with its VPC"),
            _ if group["tags"]["aws:eks:cluster-name"].is_string() => {
                Some("a cluster's own group goes with that cluster")
            }
            _ => None,
        }
    }

    fn goes_with(&self, group: &Value) -> Option<&'static str> {
        self.undeletable_reason(group)
            .map(|_| if group["groupName"] == "default" { "ec2.Vpc" } else { "eks.Cluster" })
    }

    fn refine(&self, step: &mut Step, _: &Value, _: &Related) -> Result<(), Obstacle> {
        for permission in items_mut(&mut step.request, "ipPermissions") {
            let peers = ["ipRanges", "ipv6Ranges", "prefixListIds"];
            if let Some(peer) = peers.into_iter().find(|peer| permission.get(peer).is_some())
                && let Some(mut groups) = path::take(permission, "userIdGroupPairs")
            {
                permission[peer][0]["description"] = groups[0]["description"].take();
            }
        }
        Ok(())
    }
}

fn respell(rule: &mut Value) {
    let Some(written) = rule["ipProtocol"].as_str().map(str::to_lowercase) else {
        return;
    };
    let named = super::PROTOCOLS.iter().find(|(_, number)| *number == written);
    let protocol = named.map_or(if written == "all" { "-1" } else { &written }, |(name, _)| name);
    for port in PORTS {
        match protocol {
            "tcp" | "udp" => {}
            "icmp" | "icmpv6" => rule[port] = rule[port].as_i64().unwrap_or(-1).into(),
            _ => _ = path::take(rule, port),
        }
    }
    rule["ipProtocol"] = protocol.into();
}
