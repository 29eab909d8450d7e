//! Customer managed policies and their versions.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::documents::{checked, encoded};
use super::{Iam, conflict, limit, new_entity, no_such};
use crate::arn::last_segment;
use crate::error::{AwsError, Outcome};
use crate::json::{is_true, pick, text};
use crate::request::{Request, timestamp};

const MAX_VERSIONS: usize = 5;
const MAX_SIZE: usize = 6144;

#[derive(Clone)]
pub struct Policy {
    pub fields: Value,
    /// Documents and their creation times, by id.
    versions: BTreeMap<String, (String, String)>,
    issued: u32,
    /// Users and groups are not simulated, so any name will do. Each is with its member's name.
    attached_to: BTreeSet<(&'static str, String)>,
}

impl Policy {
    pub fn state(&self) -> Value {
        let mut state = self.fields.clone();
        state["PolicyDocument"] =
            self.versions[text(&self.fields["DefaultVersionId"])].0.as_str().into();
        state["VersionIds"] = self.versions.keys().map(String::as_str).collect();
        state
    }

    fn add_version(&mut self, request: &Request, is_default: bool) -> Outcome {
        let document = checked(request.text("PolicyDocument"), "PolicySize", MAX_SIZE)?;
        limit(self.versions.len() == MAX_VERSIONS, "VersionsPerPolicy: 5")?;
        self.issued += 1;
        let id = format!("v{}", self.issued);
        self.versions.insert(id.clone(), (document, timestamp()));
        self.fields["UpdateDate"] = timestamp().into();
        if is_default {
            self.fields["DefaultVersionId"] = id.as_str().into();
        }
        self.version(&id)
    }

    fn version(&self, id: &str) -> Outcome {
        let (_, created) = self
            .versions
            .get(id)
            .ok_or_else(|| no_such(format!("Policy version {id} does not exist.")))?;
        Ok(
            json!({ "VersionId": id, "IsDefaultVersion": self.fields["DefaultVersionId"] == id, "CreateDate": created }),
        )
    }

    fn names(&self, member: &str) -> Vec<Value> {
        self.attached_to
            .iter()
            .filter(|(of, _)| *of == member)
            .map(|(_, name)| json!({ member: name }))
            .collect()
    }
}

impl Iam {
    pub(super) fn policy(&mut self, arn: &str) -> Result<&mut Policy, AwsError> {
        let named = self.policies.get_mut(&last_segment(arn).to_lowercase());
        let policy = named.filter(|policy| policy.fields["Arn"] == arn);
        policy.ok_or_else(|| no_such(format!("Policy {arn} does not exist or is not attachable.")))
    }

    /// AWS's own policies are all taken to exist.
    pub(super) fn check_attachable(&mut self, arn: &str) -> Result<(), AwsError> {
        if arn.starts_with("arn:aws:iam::aws:policy/") {
            Ok(())
        } else {
            self.policy(arn).map(drop)
        }
    }

    pub(super) fn serve_policies(&mut self, request: &Request) -> Outcome {
        match request.operation {
            "CreatePolicy" => self.create_policy(request),
            "ListPolicies" => request.page("Policies", self.policies.iter(), |policy| {
                pick(&policy.fields, &["PolicyName", "PolicyId", "Arn", "Path", "DefaultVersionId"])
            }),
            _ if request.has("PolicyArn") => self.serve_policy(request),
            _ => Err(request.unsupported()),
        }
    }

    fn create_policy(&mut self, request: &Request) -> Outcome {
        let (key, mut fields) = new_entity(request, &self.policies, ["Policy", "policy", "ANPA"])?;
        fields["IsAttachable"] = true.into();
        let mut policy =
            Policy { fields, versions: BTreeMap::new(), issued: 0, attached_to: BTreeSet::new() };
        policy.add_version(request, true)?;
        Ok(json!({ "Policy": self.policies.entry(key).or_insert(policy).fields }))
    }

    fn serve_policy(&mut self, request: &Request) -> Outcome {
        let (arn, id) = (request.text("PolicyArn"), request.text("VersionId"));
        let wants = |usage: &str| request.admits("PolicyUsageFilter", usage);
        let users = self.roles.iter().filter(|(_, role)| {
            let is_boundary = role.fields["PermissionsBoundary"]["PermissionsBoundaryArn"] == arn;
            (wants("PermissionsPolicy") && role.attached.contains(arn))
                || (wants("PermissionsBoundary") && is_boundary)
        });
        let roles: Vec<_> = users
            .map(|(key, role)| (key.clone(), pick(&role.fields, &["RoleName", "RoleId"])))
            .collect();
        let member = if request.has("UserName") { "UserName" } else { "GroupName" };
        let (entity, policy) = ((member, request.text(member).to_owned()), self.policy(arn)?);
        match request.operation {
            "GetPolicy" => return Ok(json!({ "Policy": policy.fields })),
            "GetPolicyVersion" => {
                let mut version = policy.version(id)?;
                version["Document"] = encoded(&policy.versions[id].0);
                return Ok(json!({ "PolicyVersion": version }));
            }
            "ListPolicyVersions" => {
                return request.page("Versions", policy.versions.keys().map(|id| (id, id)), |id| {
                    policy.version(id).unwrap_or_default()
                });
            }
            "ListEntitiesForPolicy" => {
                let mut page = request.page("PolicyRoles", roles.into_iter(), |role| role)?;
                (page["PolicyUsers"], page["PolicyGroups"]) = (json!([]), json!([]));
                if !request.has("Marker") && wants("PermissionsPolicy") {
                    (page["PolicyUsers"], page["PolicyGroups"]) =
                        (policy.names("UserName").into(), policy.names("GroupName").into());
                }
                return Ok(page);
            }
            "CreatePolicyVersion" => {
                return Ok(
                    json!({ "PolicyVersion": policy.add_version(request, is_true(&request.input["SetAsDefault"]))? }),
                );
            }
            "SetDefaultPolicyVersion" => {
                policy.fields["DefaultVersionId"] = policy.version(id)?["VersionId"].take()
            }
            "DeletePolicyVersion" => {
                conflict(
                    is_true(&policy.version(id)?["IsDefaultVersion"]),
                    "Cannot delete the default version of a policy.",
                )?;
                policy.versions.remove(id);
            }
            "AttachUserPolicy" | "AttachGroupPolicy" => _ = policy.attached_to.insert(entity),
            "DetachUserPolicy" | "DetachGroupPolicy" => {
                _ = policy
                    .attached_to
                    .take(&entity)
                    .ok_or_else(|| no_such(format!("Policy {arn} was not found.")))?
            }
            "DeletePolicy" => {
                conflict(
                    !roles.is_empty() || !policy.attached_to.is_empty(),
                    "Cannot delete a policy attached to entities.",
                )?;
                conflict(policy.versions.len() > 1, "This policy has more than one version.")?;
                self.policies.remove(&last_segment(arn).to_lowercase());
            }
            _ => return Err(request.unsupported()),
        }
        Ok(json!({}))
    }
}
