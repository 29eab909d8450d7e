//! Managed node groups. Launch templates are taken to exist.

use serde_json::{Value, json};

use super::catalog::minor;
use super::clusters::Cluster;
use super::{NODEGROUP, Surroundings, in_use_if, refuse_if};
use crate::error::{AwsError, Outcome};
use crate::json::{copy, items, merge, number, pick, strings, text, with_defaults, without};
use crate::lifecycle::{Lifecycle, Record};
use crate::random;
use crate::request::{Request, timestamp};

const MAX_TAINTS: usize = 50;

impl Cluster {
    pub(super) fn create_nodegroup(&mut self, request: &Request, around: &Surroundings) -> Outcome {
        let (name, version) = (request.text("nodegroupName"), &self.own.fields["version"]);
        let message =
            format!("NodeGroup already exists with name {name} and cluster name {}", self.name());
        in_use_if(self.part(NODEGROUP, request).is_ok(), &message)?;
        self.check_active()?;
        refuse_if(
            !around.trusts(&request.input["nodeRole"], "ec2"),
            "The role does not exist, or does not trust ec2.amazonaws.com.",
        )?;
        around.network(&request.input["subnets"], self.vpc())?;
        refuse_if(
            !request.admits("version", text(version)),
            "The nodegroup's version must be that of the cluster.",
        )?;
        let has_template = request.has("launchTemplate");
        let message = "A disk size and remote access must be given in the launch template.";
        refuse_if(
            has_template && (request.has("diskSize") || request.has("remoteAccess")),
            message,
        )?;

        let defaults = json!({
            "version": version,
            "releaseVersion": release(request, version)?,
            "amiType": "AL2023_x86_64_STANDARD",
            "capacityType": "ON_DEMAND",
            "instanceTypes": ["t3.medium"],
            "diskSize": (!has_template).then_some(20),
            "scalingConfig": { "minSize": 1, "maxSize": 2, "desiredSize": 2 },
            "labels": {},
            "resources": { "autoScalingGroups": [{ "name": format!("eks-{name}-{}", random::uuid()) }] },
        });
        let mut fields =
            with_defaults(&without(request.input.clone(), &["clientRequestToken"]), defaults);
        fields["launchTemplate"] = template(&request.input["launchTemplate"])?;
        fields["updateConfig"] = update_config(&request.input["updateConfig"])?;
        check_scaling(&fields["scalingConfig"])?;
        check_taints(&fields["taints"])?;
        let life = Lifecycle::passing(request, "CREATING", "ACTIVE");
        Ok(self.add(
            request,
            NODEGROUP,
            &format!("{name}/{}", random::uuid()),
            Record { fields, life },
        ))
    }

    pub(super) fn update_nodegroup_config(
        &mut self,
        request: &Request,
        around: Surroundings,
    ) -> Outcome {
        let (group, input) = (self.idle_nodegroup(request)?, request.input);
        let mut changes = pick(group, &["scalingConfig", "labels"]);
        merge(&mut changes["scalingConfig"], &input["scalingConfig"]);
        check_scaling(&changes["scalingConfig"])?;
        copy(&mut changes, input, &["nodeRepairConfig", "warmPoolConfig"]);
        if request.has("updateConfig") {
            changes["updateConfig"] = update_config(&input["updateConfig"])?;
        }

        changes["labels"] =
            without(changes["labels"].take(), &strings(&input["labels"]["removeLabels"]));
        merge(&mut changes["labels"], &input["labels"]["addOrUpdateLabels"]);
        let (added, removed) =
            (items(&input["taints"]["addOrUpdateTaints"]), items(&input["taints"]["removeTaints"]));
        let identity = |taint: &Value| pick(taint, &["key", "effect"]);
        let stays = |taint: &&Value| {
            added.iter().chain(removed).all(|other| identity(other) != identity(taint))
        };
        changes["taints"] =
            items(&group["taints"]).iter().filter(stays).chain(added).cloned().collect();
        check_taints(&changes["taints"])?;
        changes["modifiedAt"] = timestamp().into();
        self.start_update(request, around, "ConfigUpdate", changes)
    }

    pub(super) fn update_nodegroup_version(
        &mut self,
        request: &Request,
        around: Surroundings,
    ) -> Outcome {
        let group = self.idle_nodegroup(request)?;
        // Without a version the model contradicts itself. This is the reading that does more.
        let version = request.input.get("version").unwrap_or(&self.own.fields["version"]);
        refuse_if(
            minor(version)? > minor(&self.own.fields["version"])?,
            "The nodegroup's version cannot exceed the cluster's.",
        )?;
        refuse_if(
            minor(version)? < minor(&group["version"])?,
            "The nodegroup cannot be downgraded.",
        )?;
        let mut changes = json!({ "version": version, "releaseVersion": release(request, version)?, "modifiedAt": timestamp() });
        if request.has("launchTemplate") {
            changes["launchTemplate"] = template(&request.input["launchTemplate"])?;
            refuse_if(
                changes["launchTemplate"]["id"] != group["launchTemplate"]["id"],
                "The launch template cannot be replaced.",
            )?;
        }
        self.start_update(request, around, "VersionUpdate", changes)
    }

    fn idle_nodegroup(&self, request: &Request) -> Result<&Value, AwsError> {
        let group = self.part(NODEGROUP, request)?;
        let is_updating = self.running(Some((NODEGROUP, request.text(NODEGROUP.key)))).is_some();
        let message = "Nodegroup cannot be updated as it is currently not in Active State";
        in_use_if(is_updating || !group.life.is_in(&["ACTIVE", "DEGRADED"]), message)?;
        Ok(&group.fields)
    }
}

/// The one asked for, or else the newest.
fn release(request: &Request, version: &Value) -> Result<String, AwsError> {
    let release = request
        .optional("releaseVersion")
        .map_or_else(|| format!("{}.1-20260901", text(version)), String::from);
    let message = format!(
        "Requested release version {release} is not valid for Kubernetes version {version}."
    );
    refuse_if(!release.starts_with(&format!("{}.", text(version))), &message).map(|()| release)
}

/// With both its id and its name, each made from the other.
fn template(given: &Value) -> Outcome {
    if given.is_null() {
        return Ok(Value::Null);
    }
    let (id, name) = (given["id"].as_str(), given["name"].as_str());
    refuse_if(
        id.is_some() == name.is_some(),
        "Either provide launch template ID or launch template name in the request.",
    )?;
    let name = name.or(id.map(|id| id.trim_start_matches("lt-"))).unwrap_or_default();
    let version =
        given["version"].as_str().filter(|version| !version.starts_with('$')).unwrap_or("1");
    Ok(json!({ "id": format!("lt-{name}"), "name": name, "version": version }))
}

fn update_config(given: &Value) -> Outcome {
    let has_percentage = !given["maxUnavailablePercentage"].is_null();
    refuse_if(
        has_percentage && !given["maxUnavailable"].is_null(),
        "Give maxUnavailable or maxUnavailablePercentage, not both.",
    )?;
    Ok(with_defaults(given, json!({ "maxUnavailable": (!has_percentage).then_some(1) })))
}

fn check_scaling(scaling: &Value) -> Result<(), AwsError> {
    let [least, size, most] =
        ["minSize", "desiredSize", "maxSize"].map(|member| number(&scaling[member]));
    refuse_if(
        least > size,
        &format!("Minimum capacity {least} can't be greater than desired size {size}"),
    )?;
    refuse_if(
        size > most,
        &format!("Desired capacity {size} can't be greater than max size {most}"),
    )
}

fn check_taints(taints: &Value) -> Result<(), AwsError> {
    refuse_if(items(taints).len() > MAX_TAINTS, "A nodegroup can have at most 50 taints.")
}
