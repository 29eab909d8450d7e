//! Keeps a node group behind its cluster, and out of an autoscaler's way.

use super::{is_behind, next_version, require_active_cluster};
use crate::services::{ec2::routes_of, items, text};
use ferrule_api::path;
use ferrule_core::{
    hooks::{Hooks, Obstacle, Related},
    plan::{Desired, Step},
};
use serde_json::Value;

const DESIRED_SIZE: &str = "scalingConfig.desiredSize";

pub struct Nodegroup;

impl Hooks for Nodegroup {
    fn tidy_desired(&self, group: &mut Value) -> Vec<String> {
        let version = path::text(group, "launchTemplate.version")
            .filter(|version| version.parse::<u64>().is_err());
        Vec::from_iter(version.map(|version| {
        format!("spec.forProvider.launchTemplate.version must be a number. AWS reads {version:?} back as one, so the nodes would be replaced again and again")
    }))
    }

    fn needs(&self, group: &Value) -> Vec<String> {
        items(&group["subnets"]).map(routes_of).collect()
    }

    /// Refuses what would replace the nodes and still miss the spec.
    fn adjust_comparison(
        &self,
        desired: &mut Desired,
        group: &mut Value,
        related: &Related,
    ) -> Result<(), Obstacle> {
        let spec = &desired.values;
        let image = text(if related.exists { &group["amiType"] } else { &spec["amiType"] });
        let (version, release) = (text(&spec["version"]), text(&spec["releaseVersion"]));
        let is_of_version =
            release.strip_prefix(version).is_some_and(|rest| rest.starts_with(['.', '-']));
        let problem = if image == "CUSTOM" && is_behind(&group["version"], &spec["version"]) {
            "version: the launch template's image decides it. Remove the field, and raise launchTemplate.version".into()
        } else if version.is_empty()
            || release.is_empty()
            || is_of_version
            || image.starts_with("BOTTLEROCKET")
        {
            // Bottlerocket numbers its releases by itself.
            return Ok(());
        } else {
            format!("releaseVersion: {release} is no release of Kubernetes {version}")
        };
        desired.ignored.extend(["version", "releaseVersion"].map(Into::into));
        Err(Obstacle::Refusal(format!("spec.forProvider.{problem}")))
    }

    fn refine(&self, step: &mut Step, group: &Value, related: &Related) -> Result<(), Obstacle> {
        let request = &mut step.request;
        leave_out_replaced_limits(request, related.desired);
        match &*step.call.operation {
            "CreateNodegroup" => {
                require_cluster_at(&request["version"], group)?;
                // AWS takes no other, and may have upgraded the cluster since the spec was written.
                if is_behind(&request["version"], &group["cluster"]["version"])
                    && request["releaseVersion"].is_null()
                {
                    request["version"] = group["cluster"]["version"].clone();
                }
                if let Some(least) = path::get(request, "scalingConfig.minSize").cloned()
                    && path::get(request, DESIRED_SIZE).is_none()
                {
                    path::set(request, DESIRED_SIZE, least);
                }
            }
            "UpdateNodegroupVersion" => choose_release(request, group)?,
            _ if !step.paths.iter().any(|at| at == DESIRED_SIZE) => leave_size(request),
            _ => {}
        }
        Ok(())
    }
}

/// Each limit is a count or a percentage, so the one that AWS has must not go back beside the other.
fn leave_out_replaced_limits(request: &mut Value, desired: &Value) {
    for limit in ["maxUnhealthyNodeThreshold", "maxParallelNodesRepaired"] {
        let [count, percentage] =
            ["Count", "Percentage"].map(|unit| format!("nodeRepairConfig.{limit}{unit}"));
        for (declared, other) in [(&count, &percentage), (&percentage, &count)] {
            if path::get(desired, declared).is_some() && path::get(desired, other).is_none() {
                path::take(request, other);
            }
        }
    }
}

fn require_cluster_at(version: &Value, group: &Value) -> Result<(), Obstacle> {
    require_active_cluster(group)?;
    let reached = &group["cluster"]["version"];
    if is_behind(reached, version) {
        return Err(Obstacle::Wait(format!(
            "waiting for the cluster, which is at {}, to reach {}",
            text(reached),
            text(version)
        )));
    }
    Ok(())
}

/// The request has the group's present version and release where the spec has none.
fn choose_release(request: &mut Value, group: &Value) -> Result<(), Obstacle> {
    let next = next_version(&group["version"], &request["version"]);
    require_cluster_at(&next, group)?;
    // A release belongs to one version.
    let is_left_behind =
        next != group["version"] && request["releaseVersion"] == group["releaseVersion"];
    if is_left_behind || next != request["version"] {
        path::take(request, "releaseVersion");
    }
    request["version"] = next;
    // The launch template's own image decides both.
    if group["amiType"] == "CUSTOM" {
        ["version", "releaseVersion"].iter().for_each(|member| _ = path::take(request, member));
    }
    Ok(())
}

/// An autoscaler may have moved the size since it was read, so it is sent only to fit new bounds.
fn leave_size(request: &mut Value) {
    let Some(size) = path::take(request, DESIRED_SIZE).and_then(|size| size.as_i64()) else {
        return;
    };
    let bound = |name: &str| request["scalingConfig"][name].as_i64().unwrap_or(size);
    let fitted = size.max(bound("minSize")).min(bound("maxSize"));
    if fitted != size {
        path::set(request, DESIRED_SIZE, fitted.into());
    }
}
