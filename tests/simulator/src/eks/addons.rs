//! Add-ons. They do not follow the cluster's version by themselves.

use serde_json::{Value, json};

use super::catalog::{minor, offers};
use super::clusters::Cluster;
use super::hosting::spawn;
use super::{ADDON, ASSOCIATION, NODEGROUP, PROFILE, Surroundings, in_use_if, invalid, refuse_if};
use crate::error::{AwsError, Outcome};
use crate::json::{copy, items, pick, replace, text};
use crate::lifecycle::{Lifecycle, Record};
use crate::random;
use crate::request::{Request, timestamp};

/// A cluster starts with copies of these that EKS does not manage.
const PREINSTALLED: [&str; 3] = ["coredns", "kube-proxy", "vpc-cni"];
const CONFLICT: &str =
    "Conflicts found when trying to apply. Will not continue due to resolve conflicts mode.";

impl Cluster {
    pub(super) fn create_addon(&mut self, request: &Request, around: &Surroundings) -> Outcome {
        let name = request.text(ADDON.key);
        in_use_if(self.part(ADDON, request).is_ok(), "Addon already exists.")?;
        self.check_active()?;
        let mut fields = json!({ "addonVersion": self.addon_version(request)?, "namespaceConfig": { "namespace": "kube-system" } });
        copy(
            &mut fields,
            request.input,
            &[
                "addonName",
                "tags",
                "serviceAccountRoleArn",
                "configurationValues",
                "namespaceConfig",
            ],
        );
        check_roles(request, around)?;

        let takes_over =
            PREINSTALLED.contains(&name) && self.own.fields["bootstrapSelfManagedAddons"] == true;
        let life = if takes_over
            && request.has("configurationValues")
            && request.text("resolveConflicts") != "OVERWRITE"
        {
            Lifecycle::failing(
                request,
                "CREATING",
                "CREATE_FAILED",
                &format!("ConfigurationConflict: {CONFLICT}"),
            )
        } else {
            Lifecycle::passing(request, "CREATING", "ACTIVE")
        };
        if let Some(Ok(server)) = self.server.as_ref().and_then(|job| job.get()).cloned() {
            let addon = name.to_owned();
            self.installations.insert(name.to_owned(), spawn(move || server.install(&addon)));
        }
        self.add(request, ADDON, &format!("{name}/{}", random::uuid()), Record { fields, life });
        self.set_pod_identities(request)?;
        self.describe(ADDON, request)
    }

    pub(super) fn update_addon(&mut self, request: &Request, around: Surroundings) -> Outcome {
        let addon = self.part(ADDON, request)?;
        let is_updating = self.running(Some((ADDON, request.text(ADDON.key)))).is_some();
        let state = if is_updating { "UPDATING" } else { addon.life.state() };
        let message = format!("Addon cannot be updated as it is currently in {state} state");
        in_use_if(["CREATING", "UPDATING", "DELETING"].contains(&state), &message)?;
        check_roles(request, &around)?;

        let mut changes = json!({ "modifiedAt": timestamp() });
        if request.has("addonVersion") {
            changes["addonVersion"] = self.addon_version(request)?.into();
        }
        // Without its role, it falls back to the node's.
        replace(&mut changes, request.input, &["serviceAccountRoleArn"]);
        copy(&mut changes, request.input, &["configurationValues"]);
        let is_contested = addon.life.reason().is_some_and(|reason| reason.ends_with(CONFLICT));
        if is_contested && request.text("resolveConflicts") != "OVERWRITE" {
            *around.failure =
                Some(json!({ "ErrorCode": "ConfigurationConflict", "ErrorString": CONFLICT }));
        }
        if around.failure.is_none() {
            self.set_pod_identities(request)?;
        }
        self.start_update(request, around, "AddonUpdate", changes)
    }

    /// The one asked for, or else the default.
    fn addon_version(&self, request: &Request) -> Result<String, AwsError> {
        let offers = offers(request.text(ADDON.key), minor(&self.own.fields["version"])?);
        refuse_if(
            offers.is_empty(),
            "Addon specified is not supported in the cluster's Kubernetes version",
        )?;
        let is_meant = |(version, is_default): &(String, bool)| {
            request.optional("addonVersion").map_or(*is_default, |asked| asked == version)
        };
        let found = offers.into_iter().find(is_meant).map(|(version, _)| version);
        found.ok_or_else(|| invalid("Addon version specified is not supported"))
    }

    /// A request without the list keeps them.
    fn set_pod_identities(&mut self, request: &Request) -> Result<(), AwsError> {
        let Some(wanted) = request.input.get("podIdentityAssociations") else { return Ok(()) };
        let addon = &self.part(ADDON, request)?.fields;
        let (owner, namespace) =
            (addon["addonArn"].clone(), addon["namespaceConfig"]["namespace"].clone());
        self.parts.retain(|_, record| record.fields["ownerArn"] != owner);
        for identity in items(wanted) {
            let mut fields =
                json!({ "ownerArn": owner, "namespace": namespace, "isAutomatic": true });
            copy(&mut fields, identity, &["serviceAccount", "roleArn"]);
            self.add_association(request, fields)?;
        }
        Ok(())
    }

    pub(super) fn drop_orphaned_associations(&mut self) {
        let owners: Vec<_> =
            self.each(ADDON).map(|(_, addon)| addon.fields["addonArn"].clone()).collect();
        self.parts.retain(|_, record| {
            record.fields["ownerArn"].is_null() || owners.contains(&record.fields["ownerArn"])
        });
    }

    pub(super) fn complete_addon(&self, addon: &mut Value) {
        let own = self.each(ASSOCIATION).map(|(_, record)| &record.fields);
        let own: Vec<_> =
            own.filter(|association| association["ownerArn"] == addon["addonArn"]).collect();
        addon["podIdentityAssociations"] =
            own.iter().map(|association| association["associationArn"].clone()).collect();
        addon["podIdentities"] = own
            .iter()
            .map(|association| pick(association, &["serviceAccount", "roleArn"]))
            .collect();
        let has_nodes = self
            .each(NODEGROUP)
            .chain(self.each(PROFILE))
            .any(|(_, nodes)| nodes.life.is_in(&["ACTIVE"]));
        if addon["addonName"] == "coredns" && addon["status"] == "ACTIVE" && !has_nodes {
            let message =
                "The add-on is unhealthy because it does not have the desired number of replicas.";
            addon["status"] = "DEGRADED".into();
            addon["health"]["issues"] =
                json!([{ "code": "InsufficientNumberOfReplicas", "message": message }]);
        }
    }
}

fn check_roles(request: &Request, around: &Surroundings) -> Result<(), AwsError> {
    let role = &request.input["serviceAccountRoleArn"];
    refuse_if(
        role.is_string() && around.iam.trust_of(text(role)).is_none(),
        &format!("The role {role} does not exist"),
    )?;
    items(&request.input["podIdentityAssociations"])
        .iter()
        .try_for_each(|identity| around.check_pod_role(&identity["roleArn"]))
}
