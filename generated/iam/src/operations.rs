// Generated from schemas/iam.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! One function per operation that the iam kinds use.

use crate::{Input, Output, Sdk};
use ferrule_api::{
    bind,
    service::{Calling, Client, Failure, Outcome},
};
use serde_json::Value;

impl Client for Sdk {
    fn call<'a>(&'a self, operation: &'a str, input: &'a Value) -> Calling<'a> {
        let input = Input::new(input);
        match operation {
            "AddClientIDToOpenIDConnectProvider" => {
                Box::pin(self.add_client_id_to_open_id_connect_provider(input))
            }
            "AddRoleToInstanceProfile" => Box::pin(self.add_role_to_instance_profile(input)),
            "AttachRolePolicy" => Box::pin(self.attach_role_policy(input)),
            "CreateInstanceProfile" => Box::pin(self.create_instance_profile(input)),
            "CreateOpenIDConnectProvider" => Box::pin(self.create_open_id_connect_provider(input)),
            "CreatePolicy" => Box::pin(self.create_policy(input)),
            "CreatePolicyVersion" => Box::pin(self.create_policy_version(input)),
            "CreateRole" => Box::pin(self.create_role(input)),
            "DeleteInstanceProfile" => Box::pin(self.delete_instance_profile(input)),
            "DeleteOpenIDConnectProvider" => Box::pin(self.delete_open_id_connect_provider(input)),
            "DeletePolicy" => Box::pin(self.delete_policy(input)),
            "DeletePolicyVersion" => Box::pin(self.delete_policy_version(input)),
            "DeleteRole" => Box::pin(self.delete_role(input)),
            "DeleteRolePermissionsBoundary" => {
                Box::pin(self.delete_role_permissions_boundary(input))
            }
            "DeleteRolePolicy" => Box::pin(self.delete_role_policy(input)),
            "DetachRolePolicy" => Box::pin(self.detach_role_policy(input)),
            "GetAccountAuthorizationDetails" => {
                Box::pin(self.get_account_authorization_details(input))
            }
            "GetInstanceProfile" => Box::pin(self.get_instance_profile(input)),
            "GetOpenIDConnectProvider" => Box::pin(self.get_open_id_connect_provider(input)),
            "GetPolicy" => Box::pin(self.get_policy(input)),
            "GetPolicyVersion" => Box::pin(self.get_policy_version(input)),
            "GetRole" => Box::pin(self.get_role(input)),
            "GetRolePolicy" => Box::pin(self.get_role_policy(input)),
            "ListAttachedRolePolicies" => Box::pin(self.list_attached_role_policies(input)),
            "ListEntitiesForPolicy" => Box::pin(self.list_entities_for_policy(input)),
            "ListInstanceProfiles" => Box::pin(self.list_instance_profiles(input)),
            "ListInstanceProfilesForRole" => Box::pin(self.list_instance_profiles_for_role(input)),
            "ListOpenIDConnectProviders" => Box::pin(self.list_open_id_connect_providers(input)),
            "ListPolicies" => Box::pin(self.list_policies(input)),
            "ListPolicyVersions" => Box::pin(self.list_policy_versions(input)),
            "ListRolePolicies" => Box::pin(self.list_role_policies(input)),
            "ListRoles" => Box::pin(self.list_roles(input)),
            "PutRolePermissionsBoundary" => Box::pin(self.put_role_permissions_boundary(input)),
            "PutRolePolicy" => Box::pin(self.put_role_policy(input)),
            "RemoveClientIDFromOpenIDConnectProvider" => {
                Box::pin(self.remove_client_id_from_open_id_connect_provider(input))
            }
            "RemoveRoleFromInstanceProfile" => {
                Box::pin(self.remove_role_from_instance_profile(input))
            }
            "TagInstanceProfile" => Box::pin(self.tag_instance_profile(input)),
            "TagOpenIDConnectProvider" => Box::pin(self.tag_open_id_connect_provider(input)),
            "TagPolicy" => Box::pin(self.tag_policy(input)),
            "TagRole" => Box::pin(self.tag_role(input)),
            "UntagInstanceProfile" => Box::pin(self.untag_instance_profile(input)),
            "UntagOpenIDConnectProvider" => Box::pin(self.untag_open_id_connect_provider(input)),
            "UntagPolicy" => Box::pin(self.untag_policy(input)),
            "UntagRole" => Box::pin(self.untag_role(input)),
            "UpdateAssumeRolePolicy" => Box::pin(self.update_assume_role_policy(input)),
            "UpdateOpenIDConnectProvider" => Box::pin(self.update_open_id_connect_provider(input)),
            "UpdateOpenIDConnectProviderThumbprint" => {
                Box::pin(self.update_open_id_connect_provider_thumbprint(input))
            }
            "UpdateRole" => Box::pin(self.update_role(input)),
            _ => Box::pin(
                async move { Err(Failure::NotSent(format!("{operation} has no binding"))) },
            ),
        }
    }
}

impl Sdk {
    async fn add_client_id_to_open_id_connect_provider(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .add_client_id_to_open_id_connect_provider()
            .set_client_id(input.get("clientId")?)
            .set_open_id_connect_provider_arn(input.get("openIdConnectProviderArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn add_role_to_instance_profile(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .add_role_to_instance_profile()
            .set_instance_profile_name(input.get("instanceProfileName")?)
            .set_role_name(input.get("roleName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn attach_role_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .attach_role_policy()
            .set_policy_arn(input.get("policyArn")?)
            .set_role_name(input.get("roleName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn create_instance_profile(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_instance_profile()
            .set_instance_profile_name(input.get("instanceProfileName")?)
            .set_path(input.get("path")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST_TYPE)?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("instanceProfile", &output.instance_profile).reply(&output)
    }

    async fn create_open_id_connect_provider(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_open_id_connect_provider()
            .set_client_id_list(input.get("clientIdList")?)
            .set_context_provider(input.get("contextProvider")?)
            .set_identity_center_instance_arn(input.get("identityCenterInstanceArn")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST_TYPE)?)
            .set_thumbprint_list(input.get("thumbprintList")?)
            .set_url(input.get("url")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("openIdConnectProviderArn", &output.open_id_connect_provider_arn)
            .decode("tags", &output.tags, &crate::shapes::TAG_LIST_TYPE)
            .reply(&output)
    }

    async fn create_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_policy()
            .set_description(input.get("description")?)
            .set_path(input.get("path")?)
            .set_policy_document(input.get("policyDocument")?)
            .set_policy_name(input.get("policyName")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST_TYPE)?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("policy", &output.policy).reply(&output)
    }

    async fn create_policy_version(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_policy_version()
            .set_policy_arn(input.get("policyArn")?)
            .set_policy_document(input.get("policyDocument")?)
            .set_set_as_default(input.get("setAsDefault")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("policyVersion", &output.policy_version).reply(&output)
    }

    async fn create_role(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_role()
            .set_assume_role_policy_document(input.get("assumeRolePolicyDocument")?)
            .set_description(input.get("description")?)
            .set_max_session_duration(input.get("maxSessionDuration")?)
            .set_max_signin_session_duration(input.get("maxSigninSessionDuration")?)
            .set_path(input.get("path")?)
            .set_permissions_boundary(input.get("permissionsBoundary")?)
            .set_role_name(input.get("roleName")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST_TYPE)?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("role", &output.role).reply(&output)
    }

    async fn delete_instance_profile(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_instance_profile()
            .set_instance_profile_name(input.get("instanceProfileName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_open_id_connect_provider(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_open_id_connect_provider()
            .set_open_id_connect_provider_arn(input.get("openIdConnectProviderArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_policy()
            .set_policy_arn(input.get("policyArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_policy_version(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_policy_version()
            .set_policy_arn(input.get("policyArn")?)
            .set_version_id(input.get("versionId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_role(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_role()
            .set_role_name(input.get("roleName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_role_permissions_boundary(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_role_permissions_boundary()
            .set_role_name(input.get("roleName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_role_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_role_policy()
            .set_policy_name(input.get("policyName")?)
            .set_role_name(input.get("roleName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn detach_role_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .detach_role_policy()
            .set_policy_arn(input.get("policyArn")?)
            .set_role_name(input.get("roleName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn get_account_authorization_details(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_account_authorization_details()
            .set_filter(input.get("filter")?)
            .set_marker(input.get("marker")?)
            .set_max_items(input.get("maxItems")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("isTruncated", &output.is_truncated)
            .with("marker", &output.marker)
            .with("roleDetailList", &output.role_detail_list)
            .reply(&output)
    }

    async fn get_instance_profile(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_instance_profile()
            .set_instance_profile_name(input.get("instanceProfileName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("instanceProfile", &output.instance_profile).reply(&output)
    }

    async fn get_open_id_connect_provider(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_open_id_connect_provider()
            .set_open_id_connect_provider_arn(input.get("openIdConnectProviderArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("clientIdList", &output.client_id_list)
            .with("contextProvider", &output.context_provider)
            .with("createDate", &output.create_date)
            .with("identityCenterInstanceArn", &output.identity_center_instance_arn)
            .with("identityStoreArn", &output.identity_store_arn)
            .decode("tags", &output.tags, &crate::shapes::TAG_LIST_TYPE)
            .with("thumbprintList", &output.thumbprint_list)
            .with("url", &output.url)
            .reply(&output)
    }

    async fn get_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_policy()
            .set_policy_arn(input.get("policyArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("policy", &output.policy).reply(&output)
    }

    async fn get_policy_version(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_policy_version()
            .set_policy_arn(input.get("policyArn")?)
            .set_version_id(input.get("versionId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("policyVersion", &output.policy_version).reply(&output)
    }

    async fn get_role(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_role()
            .set_role_name(input.get("roleName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("role", &output.role).reply(&output)
    }

    async fn get_role_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_role_policy()
            .set_policy_name(input.get("policyName")?)
            .set_role_name(input.get("roleName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .decode("policyDocument", &output.policy_document, &crate::shapes::PERCENT)
            .with("policyName", &output.policy_name)
            .with("roleName", &output.role_name)
            .reply(&output)
    }

    async fn list_attached_role_policies(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_attached_role_policies()
            .set_marker(input.get("marker")?)
            .set_max_items(input.get("maxItems")?)
            .set_path_prefix(input.get("pathPrefix")?)
            .set_role_name(input.get("roleName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("attachedPolicies", &output.attached_policies)
            .with("isTruncated", &output.is_truncated)
            .with("marker", &output.marker)
            .reply(&output)
    }

    async fn list_entities_for_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_entities_for_policy()
            .set_entity_filter(input.get("entityFilter")?)
            .set_marker(input.get("marker")?)
            .set_max_items(input.get("maxItems")?)
            .set_path_prefix(input.get("pathPrefix")?)
            .set_policy_arn(input.get("policyArn")?)
            .set_policy_usage_filter(input.get("policyUsageFilter")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("isTruncated", &output.is_truncated)
            .with("marker", &output.marker)
            .with("policyGroups", &output.policy_groups)
            .with("policyRoles", &output.policy_roles)
            .with("policyUsers", &output.policy_users)
            .reply(&output)
    }

    async fn list_instance_profiles(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_instance_profiles()
            .set_marker(input.get("marker")?)
            .set_max_items(input.get("maxItems")?)
            .set_path_prefix(input.get("pathPrefix")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("instanceProfiles", &output.instance_profiles)
            .with("isTruncated", &output.is_truncated)
            .with("marker", &output.marker)
            .reply(&output)
    }

    async fn list_instance_profiles_for_role(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_instance_profiles_for_role()
            .set_marker(input.get("marker")?)
            .set_max_items(input.get("maxItems")?)
            .set_role_name(input.get("roleName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("instanceProfiles", &output.instance_profiles)
            .with("isTruncated", &output.is_truncated)
            .with("marker", &output.marker)
            .reply(&output)
    }

    async fn list_open_id_connect_providers(&self, _input: Input<'_>) -> Outcome {
        let output = self.0.list_open_id_connect_providers().send().await.map_err(bind::failure)?;
        Output::default()
            .with("openIdConnectProviderList", &output.open_id_connect_provider_list)
            .reply(&output)
    }

    async fn list_policies(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_policies()
            .set_marker(input.get("marker")?)
            .set_max_items(input.get("maxItems")?)
            .set_only_attached(input.get("onlyAttached")?)
            .set_path_prefix(input.get("pathPrefix")?)
            .set_policy_usage_filter(input.get("policyUsageFilter")?)
            .set_scope(input.get("scope")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("isTruncated", &output.is_truncated)
            .with("marker", &output.marker)
            .with("policies", &output.policies)
            .reply(&output)
    }

    async fn list_policy_versions(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_policy_versions()
            .set_marker(input.get("marker")?)
            .set_max_items(input.get("maxItems")?)
            .set_policy_arn(input.get("policyArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("isTruncated", &output.is_truncated)
            .with("marker", &output.marker)
            .with("versions", &output.versions)
            .reply(&output)
    }

    async fn list_role_policies(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_role_policies()
            .set_marker(input.get("marker")?)
            .set_max_items(input.get("maxItems")?)
            .set_role_name(input.get("roleName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("isTruncated", &output.is_truncated)
            .with("marker", &output.marker)
            .with("policyNames", &output.policy_names)
            .reply(&output)
    }

    async fn list_roles(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_roles()
            .set_marker(input.get("marker")?)
            .set_max_items(input.get("maxItems")?)
            .set_path_prefix(input.get("pathPrefix")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("isTruncated", &output.is_truncated)
            .with("marker", &output.marker)
            .with("roles", &output.roles)
            .reply(&output)
    }

    async fn put_role_permissions_boundary(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_role_permissions_boundary()
            .set_permissions_boundary(input.get("permissionsBoundary")?)
            .set_role_name(input.get("roleName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn put_role_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_role_policy()
            .set_policy_document(input.get("policyDocument")?)
            .set_policy_name(input.get("policyName")?)
            .set_role_name(input.get("roleName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn remove_client_id_from_open_id_connect_provider(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .remove_client_id_from_open_id_connect_provider()
            .set_client_id(input.get("clientId")?)
            .set_open_id_connect_provider_arn(input.get("openIdConnectProviderArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn remove_role_from_instance_profile(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .remove_role_from_instance_profile()
            .set_instance_profile_name(input.get("instanceProfileName")?)
            .set_role_name(input.get("roleName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn tag_instance_profile(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .tag_instance_profile()
            .set_instance_profile_name(input.get("instanceProfileName")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST_TYPE)?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn tag_open_id_connect_provider(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .tag_open_id_connect_provider()
            .set_open_id_connect_provider_arn(input.get("openIdConnectProviderArn")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST_TYPE)?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn tag_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .tag_policy()
            .set_policy_arn(input.get("policyArn")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST_TYPE)?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn tag_role(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .tag_role()
            .set_role_name(input.get("roleName")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST_TYPE)?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn untag_instance_profile(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .untag_instance_profile()
            .set_instance_profile_name(input.get("instanceProfileName")?)
            .set_tag_keys(input.get("tagKeys")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn untag_open_id_connect_provider(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .untag_open_id_connect_provider()
            .set_open_id_connect_provider_arn(input.get("openIdConnectProviderArn")?)
            .set_tag_keys(input.get("tagKeys")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn untag_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .untag_policy()
            .set_policy_arn(input.get("policyArn")?)
            .set_tag_keys(input.get("tagKeys")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn untag_role(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .untag_role()
            .set_role_name(input.get("roleName")?)
            .set_tag_keys(input.get("tagKeys")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn update_assume_role_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_assume_role_policy()
            .set_policy_document(input.get("policyDocument")?)
            .set_role_name(input.get("roleName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn update_open_id_connect_provider(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_open_id_connect_provider()
            .set_context_provider(input.get("contextProvider")?)
            .set_identity_center_instance_arn(input.get("identityCenterInstanceArn")?)
            .set_open_id_connect_provider_arn(input.get("openIdConnectProviderArn")?)
            .set_remove_context_provider(input.get("removeContextProvider")?)
            .set_remove_identity_center_instance(input.get("removeIdentityCenterInstance")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn update_open_id_connect_provider_thumbprint(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_open_id_connect_provider_thumbprint()
            .set_open_id_connect_provider_arn(input.get("openIdConnectProviderArn")?)
            .set_thumbprint_list(input.get("thumbprintList")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn update_role(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_role()
            .set_description(input.get("description")?)
            .set_max_session_duration(input.get("maxSessionDuration")?)
            .set_max_signin_session_duration(input.get("maxSigninSessionDuration")?)
            .set_reset_max_signin_session_duration(input.get("resetMaxSigninSessionDuration")?)
            .set_role_name(input.get("roleName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }
}
