//! Chooses an add-on's version by the cluster's.

use super::{is_behind, require_active_cluster};
use crate::services::{Health, items, text};
use ferrule_api::path;
use ferrule_core::{
    hooks::{Hooks, Obstacle, Related},
    plan::{Desired, Step},
};
use serde_json::{Value, json};
use std::cmp::Reverse;

const VERSION: &str = "addonVersion";

pub struct Addon;

impl Hooks for Addon {
    fn uses_targets(&self) -> bool {
        true
    }

    fn tidy_observed(&self, addon: &mut Value) {
        addon["clusterVersion"] = addon["cluster"]["version"].clone();
        addon["fitsCluster"] =
            offers(addon).iter().any(|offer| *offer.version == addon[VERSION]).into();
        let associations =
            addon["associations"].as_object().into_iter().flat_map(|all| all.values());
        addon["podIdentities"] = associations
            .map(|one| json!({"serviceAccount": one["serviceAccount"], "roleArn": one["roleArn"]}))
            .collect();
    }

    fn health(&self, addon: &Value) -> Option<Health> {
        let issues: Vec<_> = items(&addon["health"]["issues"]).collect();
        let lacks_nodes =
            issues.iter().all(|issue| issue["code"] == "InsufficientNumberOfReplicas");
        let issue = issues.first().filter(|_| lacks_nodes && addon["status"] == "DEGRADED")?;
        Some(Health::Recovering(format!(
            "AWS reports DEGRADED until its pods have nodes to run on: {}",
            text(&issue["message"])
        )))
    }

    fn adjust_comparison(
        &self,
        desired: &mut Desired,
        addon: &mut Value,
        related: &Related,
    ) -> Result<(), Obstacle> {
        if !related.exists {
            require_active_cluster(addon)?;
        }
        let installed = addon[VERSION].clone();
        // With no version to compare, a failed add-on gets the update that repairs it.
        if ["CREATE_FAILED", "UPDATE_FAILED"].contains(&text(&addon["status"])) {
            path::take(addon, VERSION);
        }
        let is_ignored = related.exists && desired.ignored.iter().any(|at| at.as_str() == VERSION);
        if is_ignored || desired.is_unresolved(VERSION) {
            return Ok(());
        }
        let chosen = choose(&desired.values, &installed, addon, related);
        desired.values[VERSION] = chosen.as_ref().unwrap_or(&installed).clone();
        chosen.map(drop)
    }

    fn refine(&self, step: &mut Step, addon: &Value, _: &Related) -> Result<(), Obstacle> {
        require_active_cluster(addon)?;
        // Only an update without the list is known to work for an add-on that has no Pod Identity.
        if step.request["podIdentityAssociations"] == json!([])
            && addon["podIdentities"] == json!([])
        {
            path::take(&mut step.request, "podIdentityAssociations");
        }
        // The CNI must not skip a minor version of its own.
        if addon["addonName"] == "vpc-cni"
            && let [major, minor, ..] = numbers(&addon[VERSION])[..]
            && numbers(&step.request[VERSION]) >= vec![major, minor + 2]
            && let Some(next) = offers(addon)
                .into_iter()
                .find(|offer| numbers(offer.version).starts_with(&[major, minor + 1]))
        {
            step.request[VERSION] = next.version.clone();
        }
        Ok(())
    }
}

struct Offer<'v> {
    version: &'v Value,
    is_default: bool,
}

/// The versions that fit the cluster's, the newest first.
fn offers(addon: &Value) -> Vec<Offer<'_>> {
    let versions = items(&addon["offers"]).flat_map(|info| items(&info["addonVersions"]));
    let mut offers: Vec<_> = versions
        .filter_map(|info| {
            let fit = items(&info["compatibilities"])
                .find(|fit| fit["clusterVersion"] == addon["cluster"]["version"])?;
            Some(Offer { version: &info[VERSION], is_default: fit["defaultVersion"] == true })
        })
        .collect();
    offers.sort_by_cached_key(|offer| Reverse(numbers(offer.version)));
    offers
}

/// Those of `v1.19.0-eksbuild.1`.
fn numbers(version: &Value) -> Vec<u64> {
    text(version)
        .split(|letter: char| !letter.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect()
}

fn choose(
    spec: &Value,
    installed: &Value,
    addon: &Value,
    related: &Related,
) -> Result<Value, Obstacle> {
    let (offers, cluster) = (offers(addon), &addon["cluster"]["version"]);
    let fits = |version: &Value| offers.iter().any(|offer| offer.version == version);
    let (pinned, name, at) = (&spec[VERSION], text(&spec["addonName"]), text(cluster));
    let default = offers.iter().find(|offer| offer.is_default).map(|offer| offer.version);
    let problem = match default {
        _ if fits(pinned) => return Ok(pinned.clone()),
        // A catalogue that has dropped an add-on is no reason to stop managing it.
        _ if offers.is_empty()
            && installed.is_string()
            && (pinned.is_null() || pinned == installed) =>
        {
            return Ok(installed.clone());
        }
        _ if offers.is_empty() => {
            format!("addonName: EKS has no add-on {name:?} for Kubernetes {at}")
        }
        _ if !pinned.is_null() => {
            format!("{VERSION}: {} does not fit Kubernetes {at}", text(pinned))
        }
        // Going back is never implied.
        _ if fits(installed)
            && default.is_none_or(|default| numbers(installed) > numbers(default)) =>
        {
            return Ok(installed.clone());
        }
        Some(default) => return Ok(default.clone()),
        None => format!("{VERSION}: {name} has no default for Kubernetes {at}"),
    };
    let mut clusters = related.targets.iter().filter(|target| target.key.kind == "eks.Cluster");
    let may_fit_later = !offers.is_empty() && pinned != installed;
    if may_fit_later
        && clusters.any(|target| {
            target.spec.is_some_and(|spec| is_behind(cluster, &spec.for_provider["version"]))
        })
    {
        return Err(Obstacle::Wait(format!(
            "spec.forProvider.{problem}, and waits for the cluster's upgrade"
        )));
    }
    let fitting: Vec<_> = offers.iter().map(|offer| text(offer.version)).collect();
    let advice = if fitting.is_empty() {
        String::new()
    } else {
        format!(". These fit: {}", fitting.join(", "))
    };
    Err(Obstacle::Refusal(format!("spec.forProvider.{problem}{advice}")))
}
