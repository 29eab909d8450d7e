//! Roles, with their attached and inline policies.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::documents::{checked, encoded};
use super::{Iam, conflict, limit, new_entity, no_such, set_or_unset};
use crate::arn::last_segment;
use crate::error::{AwsError, Outcome};
use crate::json::{copy, items, text, without};
use crate::request::Request;

const MAX_ATTACHED: usize = 10;
const MAX_INLINE_SIZE: usize = 10_240;
const ONE_HOUR: u32 = 3600;

#[derive(Clone)]
pub struct Role {
    pub fields: Value,
    pub attached: BTreeSet<String>,
    inline: BTreeMap<String, String>,
}

impl Role {
    pub fn state(&self) -> Value {
        let mut state = self.fields.clone();
        (state["ManagedPolicyArns"], state["InlinePolicies"]) =
            (json!(self.attached), json!(self.inline));
        state
    }

    pub fn describe(&self) -> Value {
        let mut view = self.fields.clone();
        view["AssumeRolePolicyDocument"] = encoded(text(&self.fields["AssumeRolePolicyDocument"]));
        view
    }

    /// What lists show of it.
    pub fn summary(&self) -> Value {
        without(self.describe(), &["PermissionsBoundary", "Tags"])
    }

    /// What GetAccountAuthorizationDetails shows of it.
    pub fn details(&self) -> Value {
        let mut view = without(
            self.describe(),
            &["Description", "MaxSessionDuration", "MaxSigninSessionDuration"],
        );
        let attached = |arn: &String| json!({ "PolicyArn": arn, "PolicyName": last_segment(arn) });
        let inline = |(name, document): (&String, &String)| json!({ "PolicyName": name, "PolicyDocument": encoded(document) });
        view["AttachedManagedPolicies"] = self.attached.iter().map(attached).collect();
        view["RolePolicyList"] = self.inline.iter().map(inline).collect();
        view["Tags"] = items(&self.fields["Tags"]).into();
        view
    }
}

fn boundary(request: &Request) -> Value {
    let arn = request.optional("PermissionsBoundary");
    json!(
        arn.map(
            |arn| json!({ "PermissionsBoundaryType": "Policy", "PermissionsBoundaryArn": arn })
        )
    )
}

impl Iam {
    pub(super) fn role(&mut self, request: &Request) -> Result<&mut Role, AwsError> {
        let name = request.text("RoleName");
        let role = self.roles.get_mut(&name.to_lowercase());
        role.ok_or_else(|| no_such(format!("The role with name {name} cannot be found.")))
    }

    pub(super) fn serve_roles(&mut self, request: &Request) -> Outcome {
        if let Some(arn) = request.optional("PermissionsBoundary") {
            self.check_attachable(arn)?;
        }
        if request.operation == "CreateRole" {
            return self.create_role(request);
        }
        let role = self.role(request)?;
        let (name, policy_name) = (request.text("RoleName"), request.text("PolicyName"));
        let no_inline =
            || no_such(format!("The role policy with name {policy_name} cannot be found."));
        match request.operation {
            "GetRole" => Ok(json!({ "Role": role.describe() })),
            "ListAttachedRolePolicies" => request.page(
                "AttachedPolicies",
                role.attached.iter().map(|arn| (arn, arn)),
                |arn| json!({ "PolicyArn": arn, "PolicyName": last_segment(arn) }),
            ),
            "ListRolePolicies" => {
                request.page("PolicyNames", role.inline.keys().map(|name| (name, name)), |name| {
                    json!(name)
                })
            }
            "GetRolePolicy" => {
                let document = encoded(role.inline.get(policy_name).ok_or_else(no_inline)?);
                Ok(
                    json!({ "RoleName": name, "PolicyName": policy_name, "PolicyDocument": document }),
                )
            }
            _ if text(&role.fields["Path"]).starts_with("/aws-service-role/") => {
                Err(AwsError::new(400, "UnmodifiableEntity", "Only AWS can change this role."))
            }
            "UpdateRoleDescription" => {
                copy(&mut role.fields, request.input, &["Description"]);
                Ok(json!({ "Role": role.describe() }))
            }
            "DeleteRolePolicy" => {
                role.inline.remove(policy_name).map(|_| json!({})).ok_or_else(no_inline)
            }
            _ => self.change_role(request).map(|()| json!({})),
        }
    }

    fn create_role(&mut self, request: &Request) -> Outcome {
        let (key, mut fields) = new_entity(request, &self.roles, ["Role", "role", "AROA"])?;
        let trust = request.text("AssumeRolePolicyDocument");
        fields["AssumeRolePolicyDocument"] =
            self.trust_policy(trust, &request.options.account)?.into();
        (fields["MaxSessionDuration"], fields["PermissionsBoundary"]) =
            (ONE_HOUR.into(), boundary(request));
        copy(&mut fields, request.input, &["MaxSessionDuration", "MaxSigninSessionDuration"]);
        let role = Role { fields, attached: BTreeSet::new(), inline: BTreeMap::new() };
        Ok(json!({ "Role": self.roles.entry(key).or_insert(role).describe() }))
    }

    fn change_role(&mut self, request: &Request) -> Result<(), AwsError> {
        let (key, arn) = (request.text("RoleName").to_lowercase(), request.text("PolicyArn"));
        let mut role = self.role(request)?.clone();
        match request.operation {
            "UpdateRole" => {
                copy(&mut role.fields, request.input, &["Description", "MaxSessionDuration"]);
                set_or_unset(
                    &mut role.fields,
                    request,
                    "MaxSigninSessionDuration",
                    "ResetMaxSigninSessionDuration",
                )?;
            }
            "UpdateAssumeRolePolicy" => {
                let trust =
                    self.trust_policy(request.text("PolicyDocument"), &request.options.account)?;
                role.fields["AssumeRolePolicyDocument"] = trust.into();
            }
            "PutRolePermissionsBoundary" | "DeleteRolePermissionsBoundary" => {
                role.fields["PermissionsBoundary"] = boundary(request)
            }
            "AttachRolePolicy" => {
                self.check_attachable(arn)?;
                role.attached.insert(arn.to_owned());
                limit(role.attached.len() > MAX_ATTACHED, "PoliciesPerRole: 10")?;
            }
            "DetachRolePolicy" if role.attached.remove(arn) => {}
            "DetachRolePolicy" => return Err(no_such(format!("Policy {arn} was not found."))),
            "PutRolePolicy" => {
                // The quota is on all of a role's documents together.
                let document = checked(request.text("PolicyDocument"), "PolicySize", usize::MAX)?;
                role.inline.insert(request.text("PolicyName").to_owned(), document);
                if role.inline.values().map(String::len).sum::<usize>() > MAX_INLINE_SIZE {
                    let message = format!(
                        "Maximum policy size of {MAX_INLINE_SIZE} bytes exceeded for role {}",
                        request.text("RoleName")
                    );
                    return Err(AwsError::new(409, "LimitExceeded", message));
                }
            }
            "DeleteRole" => return self.delete_role(&key, &role),
            _ => return Err(request.unsupported()),
        }
        self.roles.insert(key, role);
        Ok(())
    }

    fn delete_role(&mut self, key: &str, role: &Role) -> Result<(), AwsError> {
        let is_in_profile =
            self.profiles.values().any(|profile| profile.role.as_deref() == Some(key));
        conflict(
            is_in_profile,
            "Cannot delete entity, must remove roles from instance profile first.",
        )?;
        conflict(
            !role.attached.is_empty(),
            "Cannot delete entity, must detach all policies first.",
        )?;
        conflict(!role.inline.is_empty(), "Cannot delete entity, must delete policies first.")?;
        self.roles.remove(key);
        // A principal is stored by its unique id, which is all that is left of it.
        let (arn, id) = (role.fields["Arn"].to_string(), role.fields["RoleId"].to_string());
        for other in self.roles.values_mut() {
            let trust = &mut other.fields["AssumeRolePolicyDocument"];
            *trust = text(trust).replace(&arn, &id).into();
        }
        Ok(())
    }
}
