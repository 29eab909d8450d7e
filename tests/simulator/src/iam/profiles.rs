//! Instance profiles, each with room for one role.

use serde_json::{Value, json};

use super::{Iam, conflict, limit, new_entity, no_such};
use crate::error::{AwsError, Outcome};
use crate::json::without;
use crate::request::Request;

#[derive(Clone)]
pub struct Profile {
    pub fields: Value,
    /// Its key among the roles.
    pub role: Option<String>,
}

impl Iam {
    pub(super) fn profile(&mut self, request: &Request) -> Result<&mut Profile, AwsError> {
        let name = request.text("InstanceProfileName");
        let profile = self.profiles.get_mut(&name.to_lowercase());
        profile.ok_or_else(|| no_such(format!("Instance Profile {name} cannot be found.")))
    }

    pub(super) fn describe_profile(&self, profile: &Profile) -> Value {
        let mut view = profile.fields.clone();
        view["Roles"] = profile.role.iter().map(|key| self.roles[key].summary()).collect();
        view
    }

    pub(super) fn serve_profiles(&mut self, request: &Request) -> Outcome {
        let role = request.optional("RoleName").map(str::to_lowercase);
        if role.is_some() {
            self.role(request)?;
        }
        match request.operation {
            "CreateInstanceProfile" => {
                let (key, fields) = new_entity(
                    request,
                    &self.profiles,
                    ["InstanceProfile", "instance-profile", "AIPA"],
                )?;
                self.profiles.insert(key, Profile { fields, role: None });
                return self.get_profile(request);
            }
            "GetInstanceProfile" => return self.get_profile(request),
            "ListInstanceProfiles" => {
                return request.page("InstanceProfiles", self.profiles.iter(), |profile| {
                    without(self.describe_profile(profile), &["Tags"])
                });
            }
            "ListInstanceProfilesForRole" => {
                let holding = self.profiles.iter().filter(|(_, profile)| profile.role == role);
                return request
                    .page("InstanceProfiles", holding, |profile| self.describe_profile(profile));
            }
            "AddRoleToInstanceProfile" => {
                let profile = self.profile(request)?;
                limit(profile.role.is_some(), "InstanceSessionsPerInstanceProfile: 1")?;
                profile.role = role;
            }
            "RemoveRoleFromInstanceProfile" => {
                let removed =
                    self.profile(request)?.role.take_if(|held| Some(&*held) == role.as_ref());
                removed
                    .ok_or_else(|| no_such("The role is not in the instance profile.".into()))?;
            }
            "DeleteInstanceProfile" => {
                conflict(
                    self.profile(request)?.role.is_some(),
                    "Cannot delete entity, must remove roles from instance profile first.",
                )?;
                self.profiles.remove(&request.text("InstanceProfileName").to_lowercase());
            }
            _ => return Err(request.unsupported()),
        }
        Ok(json!({}))
    }

    fn get_profile(&mut self, request: &Request) -> Outcome {
        let profile = self.profile(request)?.clone();
        Ok(json!({ "InstanceProfile": self.describe_profile(&profile) }))
    }
}
