//! Notices access entries that AWS accepts and that cannot work.

use crate::services::{items, text};
use ferrule_api::path;
use ferrule_core::{
    hooks::{Hooks, Obstacle, Related},
    plan::Desired,
};
use jiff::Timestamp;
use serde_json::Value;
use std::collections::BTreeSet;

const NODES_OWN: [&str; 2] = ["kubernetesGroups", "username"];

pub struct AccessEntry;

impl Hooks for AccessEntry {
    fn uses_targets(&self) -> bool {
        true
    }

    fn tidy_desired(&self, entry: &mut Value) -> Vec<String> {
        let mut seen = BTreeSet::new();
        let policies =
            items(&entry["accessPolicies"]).filter_map(|policy| policy["policyArn"].as_str());
        let mistake = |arn| {
            format!(
                "spec.forProvider.accessPolicies has {arn} twice, and AWS keeps one scope for a policy"
            )
        };
        // The old scope is gone by the time that AWS refuses the new one.
        let scopes =
            items(&entry["accessPolicies"]).map(|policy| &policy["accessScope"]).enumerate();
        let unsound = scopes.filter(|(_, scope)| {
            (scope["type"] == "namespace") != items(&scope["namespaces"]).next().is_some()
        });
        let unsound = unsound.map(|(index, _)| format!("spec.forProvider.accessPolicies[{index}].accessScope: the type namespace needs namespaces, and cluster takes none"));
        policies.filter(|arn| !seen.insert(*arn)).map(mistake).chain(unsound).collect()
    }

    /// AWS gives a node's entry both, and refuses a request that has either.
    fn tidy_observed(&self, entry: &mut Value) {
        if is_nodes(entry) {
            NODES_OWN.into_iter().for_each(|member| _ = path::take(entry, member));
        }
    }

    /// AWS binds an entry to the role's hidden id, so a role that is made again is a stranger to it.
    fn adjust_comparison(
        &self,
        desired: &mut Desired,
        entry: &mut Value,
        related: &Related,
    ) -> Result<(), Obstacle> {
        if is_nodes(&desired.values) || is_nodes(entry) {
            let given = NODES_OWN.map(|member| path::take(&mut desired.values, member));
            let remark = "AWS chooses the groups and the username of a node's entry";
            desired.remarks.extend(given.iter().any(Option::is_some).then(|| remark.into()));
        }
        let time = |value: &Value| text(value).parse::<Timestamp>().ok();
        let mut roles =
            related.targets.iter().filter_map(|target| target.status.at_provider.as_ref());
        let role = roles.find(|role| related.exists && role["arn"] == entry["principalArn"]);
        match role.and_then(|role| time(&role["createDate"]).zip(time(&entry["createdAt"]))) {
            Some((role, entry)) if role > entry => Err(Obstacle::Refusal(
                "the role was created again after this entry, which no longer admits it. Delete the entry in AWS, and Ferrule makes a new one".into(),
            )),
            _ => Ok(()),
        }
    }
}

fn is_nodes(entry: &Value) -> bool {
    entry["type"].as_str().is_some_and(|sort| sort != "STANDARD")
}
