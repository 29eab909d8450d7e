//! IAM: roles, managed policies, instance profiles and OpenID Connect providers.

mod documents;
mod policies;
mod profiles;
mod providers;
mod roles;

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::error::{AwsError, Outcome};
use crate::json::{items, pick, strings, text};
use crate::random;
use crate::request::{Request, timestamp};
use crate::world::Resource;

const MAX_TAGS: usize = 50;

/// By name in lower case, since names are unique in any letter case.
type Named<T> = BTreeMap<String, T>;

#[derive(Clone, Default)]
pub struct Iam {
    roles: Named<roles::Role>,
    policies: Named<policies::Policy>,
    profiles: Named<profiles::Profile>,
    /// By ARN.
    providers: BTreeMap<String, Value>,
}

impl Iam {
    pub fn serve(&mut self, request: &Request) -> Outcome {
        match request.operation {
            name if name.starts_with("Tag")
                || name.starts_with("Untag")
                || name.ends_with("Tags") =>
            {
                self.serve_tags(request)
            }
            "ListRoles" => request.page("Roles", self.roles.iter(), roles::Role::summary),
            "GetAccountAuthorizationDetails" if request.input["Filter"] == json!(["Role"]) => {
                request.page("RoleDetailList", self.roles.iter(), roles::Role::details)
            }
            name if name.contains("OpenIDConnectProvider") => self.serve_providers(request),
            name if name.contains("InstanceProfile") => self.serve_profiles(request),
            name if name.contains("Role") => self.serve_roles(request),
            _ => self.serve_policies(request),
        }
    }

    /// The trust policy, or none if there is no such role.
    pub fn trust_of(&self, arn: &str) -> Option<&str> {
        let role = self.roles.values().find(|role| role.fields["Arn"] == arn)?;
        role.fields["AssumeRolePolicyDocument"].as_str()
    }

    pub fn inventory(&self) -> Vec<Resource> {
        let resource = |kind: &str, name: &str, state: Value| {
            Resource::new(kind, text(&state[name]), text(&state["Arn"]), state.clone())
        };
        let roles = self.roles.values().map(|role| resource("Role", "RoleName", role.state()));
        let policies =
            self.policies.values().map(|policy| resource("Policy", "PolicyName", policy.state()));
        let profiles = self.profiles.values().map(|profile| {
            resource("InstanceProfile", "InstanceProfileName", self.describe_profile(profile))
        });
        let providers = self.providers.iter().map(|(arn, fields)| {
            let mut state = fields.clone();
            (state["Arn"], state["Url"]) =
                (json!(arn), json!(format!("https://{}", text(&fields["Url"]))));
            resource("OpenIdConnectProvider", "Url", state)
        });
        roles.chain(policies).chain(profiles).chain(providers).collect()
    }

    fn serve_tags(&mut self, request: &Request) -> Outcome {
        let is_role = request.has("RoleName");
        let fields = match () {
            () if is_role => &mut self.role(request)?.fields,
            () if request.has("PolicyArn") => &mut self.policy(request.text("PolicyArn"))?.fields,
            () if request.has("InstanceProfileName") => &mut self.profile(request)?.fields,
            () if request.has("OpenIDConnectProviderArn") => self.provider(request)?,
            () => return Err(request.unsupported()),
        };
        if request.operation.starts_with("List") {
            return Ok(json!({ "Tags": items(&fields["Tags"]) }));
        }
        fields["Tags"] = retagged(&fields["Tags"], request, is_role)?;
        Ok(json!({}))
    }
}

/// No tags are no member at all.
fn retagged(current: &Value, request: &Request, ignores_case: bool) -> Outcome {
    let added = items(&request.input["Tags"]);
    let mut replaced = strings(&request.input["TagKeys"]);
    replaced.extend(added.iter().map(|tag| text(&tag["Key"])));
    if replaced.iter().any(|key| key.to_lowercase().starts_with("aws:")) {
        return Err(AwsError::new(400, "InvalidInput", "Tag keys must not start with aws:."));
    }
    let stays = |tag: &&Value| {
        let key = text(&tag["Key"]);
        !replaced
            .iter()
            .any(|other| *other == key || ignores_case && other.eq_ignore_ascii_case(key))
    };
    let tags: Vec<_> = items(current).iter().filter(stays).chain(added).cloned().collect();
    limit(tags.len() > MAX_TAGS, "TagsPerEntity: 50")?;
    Ok(if tags.is_empty() { Value::Null } else { tags.into() })
}

/// The members that every named entity has. `noun` is `Role`, `Policy` or `InstanceProfile`.
fn new_entity<T>(
    request: &Request,
    known: &Named<T>,
    [noun, arn_type, id_prefix]: [&str; 3],
) -> Result<(String, Value), AwsError> {
    let (name_member, path) = (format!("{noun}Name"), request.optional("Path").unwrap_or("/"));
    let name = request.text(&name_member);
    if known.contains_key(&name.to_lowercase()) {
        return Err(already_exists(format!("{noun} with name {name} already exists.")));
    }
    let mut fields = pick(request.input, &[&name_member, "Description"]);
    fields["Path"] = path.into();
    fields["Arn"] = arn(request, &format!("{arn_type}{path}{name}")).into();
    fields[format!("{noun}Id")] = format!("{id_prefix}{}", random::hex(16).to_uppercase()).into();
    fields["CreateDate"] = timestamp().into();
    fields["Tags"] = retagged(&Value::Null, request, noun == "Role")?;
    Ok((name.to_lowercase(), fields))
}

/// A member that stays as it is, unless the request gives it or sets its flag.
fn set_or_unset(
    fields: &mut Value,
    request: &Request,
    member: &str,
    flag: &str,
) -> Result<(), AwsError> {
    match (request.has(member), request.input[flag] == true) {
        (true, true) => {
            return Err(AwsError::new(
                400,
                "InvalidInput",
                format!("Give {member} or {flag}, not both."),
            ));
        }
        (false, false) => {}
        _ => fields[member] = request.input[member].clone(),
    }
    Ok(())
}

fn arn(request: &Request, resource: &str) -> String {
    format!("arn:aws:iam::{}:{resource}", request.options.account)
}

fn no_such(message: String) -> AwsError {
    AwsError::new(404, "NoSuchEntity", message)
}

fn already_exists(message: String) -> AwsError {
    AwsError::new(409, "EntityAlreadyExists", message)
}

fn conflict(is_blocked: bool, message: &str) -> Result<(), AwsError> {
    if is_blocked { Err(AwsError::new(409, "DeleteConflict", message)) } else { Ok(()) }
}

fn limit(is_exceeded: bool, quota: &str) -> Result<(), AwsError> {
    if is_exceeded {
        return Err(AwsError::new(
            409,
            "LimitExceeded",
            format!("Cannot exceed quota for {quota}"),
        ));
    }
    Ok(())
}
