// Generated from schemas/iam.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Conversions between JSON and the SDK types that those operations reach.

// Which of these a service needs depends on its shapes.
#![allow(unused_imports)]

use crate::{Input, Output, Sdk};
use aws_sdk_iam::types;
use ferrule_api::{
    bind::{self, Built, FromJson, ToJson},
    service::Failure,
};
use serde_json::Value;

pub const PERCENT: bind::Codec = bind::Codec::Percent;

pub const TAG_LIST_TYPE: bind::Codec = bind::Codec::Pairs { key: "key", value: "value" };

ferrule_api::bind_enums!(Sdk:
    types::EntityType,
    types::PermissionsBoundaryAttachmentType,
    types::PolicyScopeType,
    types::PolicyUsageType,
);

impl FromJson<Sdk> for types::ContextProvider {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_key_definition_list(input.get("keyDefinitionList")?)
            .set_subject_source_key(input.get("subjectSourceKey")?)
            .set_subject_type_source_key(input.get("subjectTypeSourceKey")?)
            .set_subject_type_value(input.get("subjectTypeValue")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ContextProviderKeyDefinition {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_source_key(input.get("sourceKey")?)
            .set_target_key(input.get("targetKey")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Tag {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_key(input.get("key")?).set_value(input.get("value")?).build().built()
    }
}

impl ToJson<Sdk> for types::AttachedPermissionsBoundary {
    fn to_json(&self) -> Value {
        Output::default()
            .with("permissionsBoundaryArn", &self.permissions_boundary_arn)
            .with("permissionsBoundaryType", &self.permissions_boundary_type)
            .finish()
    }
}

impl ToJson<Sdk> for types::AttachedPolicy {
    fn to_json(&self) -> Value {
        Output::default()
            .with("policyArn", &self.policy_arn)
            .with("policyName", &self.policy_name)
            .finish()
    }
}

impl ToJson<Sdk> for types::ContextProvider {
    fn to_json(&self) -> Value {
        Output::default()
            .with("keyDefinitionList", &self.key_definition_list)
            .with("subjectSourceKey", &self.subject_source_key)
            .with("subjectTypeSourceKey", &self.subject_type_source_key)
            .with("subjectTypeValue", &self.subject_type_value)
            .finish()
    }
}

impl ToJson<Sdk> for types::ContextProviderKeyDefinition {
    fn to_json(&self) -> Value {
        Output::default()
            .with("sourceKey", &self.source_key)
            .with("targetKey", &self.target_key)
            .finish()
    }
}

impl ToJson<Sdk> for types::InstanceProfile {
    fn to_json(&self) -> Value {
        Output::default()
            .with("arn", &self.arn)
            .with("createDate", &self.create_date)
            .with("instanceProfileId", &self.instance_profile_id)
            .with("instanceProfileName", &self.instance_profile_name)
            .with("path", &self.path)
            .with("roles", &self.roles)
            .decode("tags", &self.tags, &crate::shapes::TAG_LIST_TYPE)
            .finish()
    }
}

impl ToJson<Sdk> for types::OpenIdConnectProviderListEntry {
    fn to_json(&self) -> Value {
        Output::default()
            .with("arn", &self.arn)
            .with(
                "isTrustedIdentityPropagationEnabled",
                &self.is_trusted_identity_propagation_enabled,
            )
            .finish()
    }
}

impl ToJson<Sdk> for types::Policy {
    fn to_json(&self) -> Value {
        Output::default()
            .with("arn", &self.arn)
            .with("attachmentCount", &self.attachment_count)
            .with("createDate", &self.create_date)
            .with("defaultVersionId", &self.default_version_id)
            .with("description", &self.description)
            .with("isAttachable", &self.is_attachable)
            .with("path", &self.path)
            .with("permissionsBoundaryUsageCount", &self.permissions_boundary_usage_count)
            .with("policyId", &self.policy_id)
            .with("policyName", &self.policy_name)
            .decode("tags", &self.tags, &crate::shapes::TAG_LIST_TYPE)
            .with("updateDate", &self.update_date)
            .finish()
    }
}

impl ToJson<Sdk> for types::PolicyDetail {
    fn to_json(&self) -> Value {
        Output::default()
            .decode("policyDocument", &self.policy_document, &crate::shapes::PERCENT)
            .with("policyName", &self.policy_name)
            .finish()
    }
}

impl ToJson<Sdk> for types::PolicyGroup {
    fn to_json(&self) -> Value {
        Output::default()
            .with("groupId", &self.group_id)
            .with("groupName", &self.group_name)
            .finish()
    }
}

impl ToJson<Sdk> for types::PolicyRole {
    fn to_json(&self) -> Value {
        Output::default().with("roleId", &self.role_id).with("roleName", &self.role_name).finish()
    }
}

impl ToJson<Sdk> for types::PolicyUser {
    fn to_json(&self) -> Value {
        Output::default().with("userId", &self.user_id).with("userName", &self.user_name).finish()
    }
}

impl ToJson<Sdk> for types::PolicyVersion {
    fn to_json(&self) -> Value {
        Output::default()
            .with("createDate", &self.create_date)
            .decode("document", &self.document, &crate::shapes::PERCENT)
            .with("isDefaultVersion", &self.is_default_version)
            .with("versionId", &self.version_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::Role {
    fn to_json(&self) -> Value {
        Output::default()
            .with("arn", &self.arn)
            .decode(
                "assumeRolePolicyDocument",
                &self.assume_role_policy_document,
                &crate::shapes::PERCENT,
            )
            .with("createDate", &self.create_date)
            .with("description", &self.description)
            .with("maxSessionDuration", &self.max_session_duration)
            .with("maxSigninSessionDuration", &self.max_signin_session_duration)
            .with("path", &self.path)
            .with("permissionsBoundary", &self.permissions_boundary)
            .with("roleId", &self.role_id)
            .with("roleName", &self.role_name)
            .with("sourceRoleTemplate", &self.source_role_template)
            .decode("tags", &self.tags, &crate::shapes::TAG_LIST_TYPE)
            .finish()
    }
}

impl ToJson<Sdk> for types::RoleDetail {
    fn to_json(&self) -> Value {
        Output::default()
            .with("arn", &self.arn)
            .decode(
                "assumeRolePolicyDocument",
                &self.assume_role_policy_document,
                &crate::shapes::PERCENT,
            )
            .with("attachedManagedPolicies", &self.attached_managed_policies)
            .with("createDate", &self.create_date)
            .with("path", &self.path)
            .with("permissionsBoundary", &self.permissions_boundary)
            .with("roleId", &self.role_id)
            .with("roleLastUsed", &self.role_last_used)
            .with("roleName", &self.role_name)
            .with("rolePolicyList", &self.role_policy_list)
            .decode("tags", &self.tags, &crate::shapes::TAG_LIST_TYPE)
            .finish()
    }
}

impl ToJson<Sdk> for types::RoleLastUsed {
    fn to_json(&self) -> Value {
        Output::default()
            .with("lastUsedDate", &self.last_used_date)
            .with("region", &self.region)
            .finish()
    }
}

impl ToJson<Sdk> for types::SourceRoleTemplate {
    fn to_json(&self) -> Value {
        Output::default()
            .with("templateArn", &self.template_arn)
            .with("templateMinorVersion", &self.template_minor_version)
            .finish()
    }
}

impl ToJson<Sdk> for types::Tag {
    fn to_json(&self) -> Value {
        Output::default().with("key", &self.key).with("value", &self.value).finish()
    }
}
