//! Moves a cluster in the steps that EKS allows.

use super::{is_behind, next_version};
use crate::services::{ec2, items, text, trust_alias};
use ferrule_api::{envelope::ManagementPolicy, path};
use ferrule_core::{
    hooks::{Hooks, Neighbour, Obstacle, Related},
    plan::{Desired, Step},
};
use serde_json::{Value, json};

const LOG_TYPES: [&str; 5] = ["api", "audit", "authenticator", "controllerManager", "scheduler"];

/// AWS wants them on or off together, and all in one request.
const AUTO_MODE: [&str; 3] = [
    "computeConfig.enabled",
    "storageConfig.blockStorage.enabled",
    "kubernetesNetworkConfig.elasticLoadBalancing.enabled",
];

pub struct Cluster;

impl Hooks for Cluster {
    fn uses_users(&self) -> bool {
        true
    }

    fn tidy_desired(&self, cluster: &mut Value) -> Vec<String> {
        complete_logging(cluster);
        let switches: Vec<_> =
            AUTO_MODE.iter().filter_map(|at| path::get(cluster, at)).cloned().collect();
        if switches.windows(2).any(|pair| pair[0] != pair[1]) {
            return vec![format!(
                "spec.forProvider: {} must be all true or all false",
                AUTO_MODE.join(", ")
            )];
        }
        if let Some(on) = switches.first() {
            AUTO_MODE.iter().for_each(|at| path::set(cluster, at, on.clone()));
        }
        Vec::new()
    }

    /// Auto Mode's nodes need a way out, and any cluster its clients' way in.
    fn needs(&self, cluster: &Value) -> Vec<String> {
        let has_nodes = cluster["computeConfig"]["enabled"] == true;
        let subnets = items(&cluster["resourcesVpcConfig"]["subnetIds"]);
        subnets.map(if has_nodes { ec2::routes_of } else { ec2::links_of }).collect()
    }

    fn tidy_observed(&self, cluster: &mut Value) {
        complete_logging(cluster);
    }

    fn adjust_comparison(
        &self,
        desired: &mut Desired,
        cluster: &mut Value,
        related: &Related,
    ) -> Result<(), Obstacle> {
        const KEY: &str = "encryptionConfig.0.provider.keyArn";
        const ROLE: &str = "computeConfig.nodeRoleArn";
        const PUBLIC: &str = "resourcesVpcConfig.endpointPublicAccess";
        if trust_alias(desired, cluster, KEY) {
            path::set(cluster, KEY, path::text(&desired.values, KEY).into());
        }
        // AWS keeps the list of a closed endpoint as it is, and refuses to change it.
        let is_public = path::get(&desired.values, PUBLIC).or(path::get(cluster, PUBLIC));
        if related.exists
            && is_public == Some(&false.into())
            && path::get(cluster, PUBLIC) == is_public
        {
            let declared = path::get(&desired.values, PUBLIC).is_some();
            desired.ignored.extend(declared.then(|| "resourcesVpcConfig.publicAccessCidrs".into()));
        }
        if let Some(compute) = desired.values.get("computeConfig").filter(|_| related.exists) {
            let is_off = compute["enabled"] == false;
            if is_off {
                desired.ignored.push("computeConfig.nodePools".into());
            }
            let held = &cluster["computeConfig"];
            let pools = compute.get("nodePools").unwrap_or(&held["nodePools"]);
            let roles = compute["nodeRoleArn"].as_str().zip(held["nodeRoleArn"].as_str());
            if is_off || items(pools).next().is_none() {
                desired.ignored.push(ROLE.into());
            } else if held["enabled"] == true
                && roles.is_some_and(|(wanted, role)| wanted != role)
                && !desired.ignored.iter().any(|at| path::is_within(ROLE, at))
            {
                desired.ignored.push(ROLE.into());
                return Err(Obstacle::Refusal(format!(
                    "spec.forProvider.{ROLE}: AWS cannot change it while Auto Mode is on"
                )));
            }
        }
        Ok(())
    }

    fn refine(&self, step: &mut Step, cluster: &Value, related: &Related) -> Result<(), Obstacle> {
        const MODE: &str = "accessConfig.authenticationMode";
        let request = &mut step.request;
        if let Some(compute) = request.get_mut("computeConfig") {
            // AWS refuses pools while Auto Mode is off, and a role without pools.
            if compute["enabled"] == false {
                path::take(compute, "nodePools");
            }
            if items(&compute["nodePools"]).next().is_none() {
                path::take(compute, "nodeRoleArn");
            }
        }
        match &*step.call.operation {
            "UpdateClusterVersion" => {
                request["version"] = upgrade(cluster, &request["version"], related)?
            }
            "AssociateEncryptionConfig" if items(&cluster["encryptionConfig"]).next().is_some() => {
                return Err(Obstacle::Refusal(
                    "spec.forProvider.encryptionConfig: AWS cannot change it once it is set".into(),
                ));
            }
            "UpdateClusterConfig"
                if path::get(request, MODE).is_some()
                    && path::text(cluster, MODE) == Some("CONFIG_MAP") =>
            {
                path::set(request, MODE, "API_AND_CONFIG_MAP".into());
            }
            _ => {}
        }
        Ok(())
    }
}

/// One entry for the enabled types and one for all others, however they were grouped.
fn complete_logging(cluster: &mut Value) {
    let Some(setups) = cluster.pointer_mut("/logging/clusterLogging") else {
        return;
    };
    let enabled = items(setups).filter(|setup| setup["enabled"] == true);
    let mut on: Vec<_> = enabled.flat_map(|setup| items(&setup["types"])).map(text).collect();
    on.sort_unstable();
    on.dedup();
    let off: Vec<_> = LOG_TYPES.into_iter().filter(|kind| !on.contains(kind)).collect();
    let entries = [(true, on), (false, off)].into_iter().filter(|(_, types)| !types.is_empty());
    *setups = entries.map(|(enabled, types)| json!({"enabled": enabled, "types": types})).collect();
}

fn upgrade(cluster: &Value, goal: &Value, related: &Related) -> Result<Value, Obstacle> {
    if !items(&cluster["offeredVersions"]).any(|offered| offered == goal) {
        let offered: Vec<_> = items(&cluster["offeredVersions"]).map(text).collect();
        return Err(Obstacle::Refusal(format!(
            "spec.forProvider.version: EKS does not offer {goal}, only {}",
            offered.join(", ")
        )));
    }
    let (current, next) = (text(&cluster["version"]), next_version(&cluster["version"], goal));
    let behind = related.users.iter().filter(|user| is_catching_up(user, cluster));
    let behind: Vec<_> = behind.map(|user| user.key.without_namespace()).collect();
    if behind.is_empty() {
        return Ok(next);
    }
    Err(Obstacle::Wait(format!(
        "the upgrade to {} waits for these to follow to {current}: {}",
        text(&next),
        behind.join(", ")
    )))
}

/// Whether a node group or an add-on has to follow the cluster to its version, and has not yet.
fn is_catching_up(user: &Neighbour, cluster: &Value) -> bool {
    let (Some(spec), Some(shown)) = (user.spec, &user.status.at_provider) else {
        return false;
    };
    let may_change = |field: &str| {
        spec.allows(ManagementPolicy::Update)
            && !spec.ignore_changes.iter().any(|ignored| ignored == field)
            && !user.is_paused
            && !user.is_deleting
            && shown["clusterName"] == cluster["name"]
    };
    match user.key.kind {
        "eks.Nodegroup" => {
            let goal = &spec.for_provider["version"];
            let wants_more = is_behind(&shown["version"], goal) || text(goal).contains("$(");
            may_change("version") && wants_more && is_behind(&shown["version"], &cluster["version"])
        }
        "eks.Addon" => {
            let is_moving =
                user.status.pending_changes.iter().any(|change| change.path == "addonVersion");
            let has_looked = shown["clusterVersion"] == cluster["version"];
            may_change("addonVersion")
                && match spec.for_provider.get("addonVersion") {
                    None => !user.status.is("Stalled") && (is_moving || !has_looked),
                    // A pin that is left behind needs a person before the gap grows.
                    Some(pinned) => {
                        *pinned == shown["addonVersion"]
                            && (!has_looked || shown["fitsCluster"] == false)
                    }
                }
        }
        _ => false,
    }
}
