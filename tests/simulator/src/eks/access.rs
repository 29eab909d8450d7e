//! Access entries, their policies, and what they make of a caller in Kubernetes.

use serde_json::{Value, json};

use super::clusters::Cluster;
use super::{ENTRY, Surroundings, bad_request_if, in_use_if, not_found, refuse_if};
use crate::arn::{Arn, last_segment};
use crate::error::{AwsError, Outcome};
use crate::json::{copy, items, pick, strings, text, with_defaults};
use crate::lifecycle::Record;
use crate::random;
use crate::request::{Request, timestamp};

const POLICIES: &str = "arn:aws:eks::aws:cluster-access-policy/";
const ADMIN: &str = "arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy";
const RESERVED: [&str; 5] = ["system:", "eks:", "aws:", "amazon:", "iam:"];

impl Cluster {
    pub(super) fn check_access_entries(&self) -> Result<(), AwsError> {
        let message = "The cluster's authentication mode must be set to one of [API, API_AND_CONFIG_MAP] to perform this operation.";
        bad_request_if(
            self.own.fields["accessConfig"]["authenticationMode"] == "CONFIG_MAP",
            message,
        )
    }

    pub(super) fn admit_creator(&mut self, request: &Request) {
        let policy =
            json!({ "policyArn": ADMIN, "accessScope": { "type": "cluster", "namespaces": [] } });
        self.add_entry(request, json!({ "principalArn": principal(request.caller), "accessPolicies": [policy], "isAutomatic": true }));
    }

    pub(super) fn create_entry(&mut self, request: &Request, around: &Surroundings) -> Outcome {
        in_use_if(
            self.part(ENTRY, request).is_ok(),
            "The specified access entry resource is already in use on this cluster.",
        )?;
        let arn = request.text("principalArn");
        let is_user = Arn::parse(arn)
            .is_some_and(|arn| arn.service == "iam" && arn.resource.starts_with("user/"));
        refuse_if(
            !is_user && around.iam.trust_of(arn).is_none(),
            "The specified principalArn is invalid: invalid principal.",
        )?;
        check_identity(request, request.optional("type").unwrap_or("STANDARD"))?;
        Ok(self.add_entry(
            request,
            pick(request.input, &["principalArn", "type", "username", "kubernetesGroups", "tags"]),
        ))
    }

    fn add_entry(&mut self, request: &Request, given: Value) -> Value {
        let [account, kind, name] = parts(text(&given["principalArn"]));
        let username = match (given["type"].as_str(), kind) {
            (None | Some("STANDARD"), "role") => {
                format!("arn:aws:sts::{account}:assumed-role/{name}/{{{{SessionName}}}}")
            }
            (None | Some("STANDARD"), _) => text(&given["principalArn"]).to_owned(),
            _ => "system:node:{{EC2PrivateDNSName}}".to_owned(),
        };
        let path = format!("{kind}/{account}/{name}/{}", random::uuid());
        let groups = Vec::from_iter((given["type"] == "EC2_LINUX").then_some("system:nodes"));
        let defaults =
            json!({ "type": "STANDARD", "username": username, "kubernetesGroups": groups });
        self.add(request, ENTRY, &path, Record::steady(with_defaults(&given, defaults)))
    }

    pub(super) fn update_entry(&mut self, request: &Request) -> Outcome {
        let entry = &mut self.part_mut(ENTRY, request)?.fields;
        check_identity(request, text(&entry["type"]))?;
        request.update_or_reset(entry, &["kubernetesGroups"]);
        copy(entry, request.input, &["username"]);
        entry["modifiedAt"] = timestamp().into();
        self.describe(ENTRY, request)
    }

    pub(super) fn change_policy(&mut self, request: &Request) -> Outcome {
        let (entry, arn) = (&mut self.part_mut(ENTRY, request)?.fields, request.text("policyArn"));
        check_standard(text(&entry["type"]))?;
        let (same, mut policies): (Vec<_>, Vec<_>) = items(&entry["accessPolicies"])
            .iter()
            .cloned()
            .partition(|policy| policy["policyArn"] == arn);
        let mut reply = json!({});
        if request.operation == "AssociateAccessPolicy" {
            refuse_if(!arn.starts_with(POLICIES), "The specified policyArn could not be found.")?;
            let (scope, namespaces) = (
                &request.input["accessScope"]["type"],
                items(&request.input["accessScope"]["namespaces"]),
            );
            refuse_if(
                (scope == "namespace") == namespaces.is_empty(),
                "Namespaces go with the scope namespace, and only with it.",
            )?;
            let scope =
                json!({ "type": scope, "namespaces": Vec::from_iter(namespaces.iter().rev()) });
            let policy = json!({ "policyArn": arn, "accessScope": scope, "associatedAt": timestamp(), "modifiedAt": timestamp() });
            reply = pick(entry, &["clusterName", "principalArn"]);
            reply["associatedAccessPolicy"] = policy.clone();
            policies.push(policy);
        } else if same.is_empty() {
            return Err(not_found(format!(
                "The policy {arn} is not associated with the access entry."
            )));
        }
        entry["accessPolicies"] = policies.into();
        Ok(reply)
    }

    pub(super) fn list_policies(&self, request: &Request) -> Outcome {
        let entry = &self.part(ENTRY, request)?.fields;
        let mut reply = request.page_in_order(
            "associatedAccessPolicies",
            items(&entry["accessPolicies"]).iter(),
            Value::clone,
        )?;
        copy(&mut reply, entry, &["clusterName", "principalArn"]);
        Ok(reply)
    }

    /// The caller's Kubernetes groups, or none for a stranger. Of the policies, only the administrator's has an effect.
    pub(super) fn groups_of(&self, caller: &str) -> Option<Vec<&str>> {
        let principal = principal(caller);
        let (_, entry) = self.each(ENTRY).find(|(arn, _)| parts(arn) == parts(&principal))?;
        let is_admin = |policy: &Value| {
            policy["policyArn"] == ADMIN && policy["accessScope"]["type"] == "cluster"
        };
        let masters =
            items(&entry.fields["accessPolicies"]).iter().any(is_admin).then_some("system:masters");
        Some(strings(&entry.fields["kubernetesGroups"]).into_iter().chain(masters).collect())
    }
}

/// The user, or the role of a session without its path.
fn principal(caller: &str) -> String {
    let session = Arn::parse(caller).and_then(|arn| {
        Some((arn.account, arn.resource.strip_prefix("assumed-role/")?.split_once('/')?.0))
    });
    session.map_or_else(
        || caller.to_owned(),
        |(account, role)| format!("arn:aws:iam::{account}:role/{role}"),
    )
}

/// A principal's account, type and name.
fn parts(principal: &str) -> [&str; 3] {
    let parts = Arn::parse(principal).map(|arn| {
        [arn.account, arn.resource.split('/').next().unwrap_or_default(), last_segment(principal)]
    });
    parts.unwrap_or_default()
}

fn check_identity(request: &Request, kind: &str) -> Result<(), AwsError> {
    if request.has("username") || !items(&request.input["kubernetesGroups"]).is_empty() {
        check_standard(kind)?;
    }
    refuse_if(
        RESERVED.iter().any(|prefix| request.text("username").starts_with(prefix)),
        "The username has a reserved prefix.",
    )
}

fn check_standard(kind: &str) -> Result<(), AwsError> {
    refuse_if(
        kind != "STANDARD",
        "This operation can only be performed on Access Entries with a type of \"STANDARD\".",
    )
}
