// Generated from schemas/secretsmanager.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Conversions between JSON and the SDK types that those operations reach.

// Which of these a service needs depends on its shapes.
#![allow(unused_imports)]

use crate::{Input, Output, Sdk};
use aws_sdk_secretsmanager::types;
use ferrule_api::{
    bind::{self, Built, FromJson, ToJson},
    service::Failure,
};
use serde_json::Value;

pub const TAG_LIST_TYPE: bind::Codec = bind::Codec::Pairs { key: "key", value: "value" };

ferrule_api::bind_enums!(Sdk:
    types::FilterNameStringType,
    types::SortByType,
    types::SortOrderType,
    types::StatusType,
);

impl FromJson<Sdk> for types::Filter {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_key(input.get("key")?).set_values(input.get("values")?).build().built()
    }
}

impl FromJson<Sdk> for types::ReplicaRegionType {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_kms_key_id(input.get("kmsKeyId")?)
            .set_region(input.get("region")?)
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

impl ToJson<Sdk> for types::CrossAccountPrimaryType {
    fn to_json(&self) -> Value {
        Output::default()
            .with("primarySecretArn", &self.primary_secret_arn)
            .with("replicationStatus", &self.replication_status)
            .with("statusMessage", &self.status_message)
            .finish()
    }
}

impl ToJson<Sdk> for types::CrossAccountReplicaEntry {
    fn to_json(&self) -> Value {
        Output::default()
            .with("replicaSecretArn", &self.replica_secret_arn)
            .with("replicationRoleArn", &self.replication_role_arn)
            .with("replicationStatus", &self.replication_status)
            .with("statusMessage", &self.status_message)
            .finish()
    }
}

impl ToJson<Sdk> for types::ExternalSecretRotationMetadataItem {
    fn to_json(&self) -> Value {
        Output::default().with("key", &self.key).with("value", &self.value).finish()
    }
}

impl ToJson<Sdk> for types::ReplicationStatusType {
    fn to_json(&self) -> Value {
        Output::default()
            .with("kmsKeyId", &self.kms_key_id)
            .with("region", &self.region)
            .with("status", &self.status)
            .with("statusMessage", &self.status_message)
            .finish()
    }
}

impl ToJson<Sdk> for types::RotationRulesType {
    fn to_json(&self) -> Value {
        Output::default()
            .with("automaticallyAfterDays", &self.automatically_after_days)
            .with("duration", &self.duration)
            .with("scheduleExpression", &self.schedule_expression)
            .finish()
    }
}

impl ToJson<Sdk> for types::SecretListEntry {
    fn to_json(&self) -> Value {
        Output::default()
            .with("arn", &self.arn)
            .with("createdDate", &self.created_date)
            .with("deletedDate", &self.deleted_date)
            .with("description", &self.description)
            .with("externalSecretRotationMetadata", &self.external_secret_rotation_metadata)
            .with("externalSecretRotationRoleArn", &self.external_secret_rotation_role_arn)
            .with("kmsKeyId", &self.kms_key_id)
            .with("lastChangedDate", &self.last_changed_date)
            .with("lastRotatedDate", &self.last_rotated_date)
            .with("name", &self.name)
            .with("nextRotationDate", &self.next_rotation_date)
            .with("owningService", &self.owning_service)
            .with("primaryRegion", &self.primary_region)
            .with("rotationEnabled", &self.rotation_enabled)
            .with("rotationLambdaArn", &self.rotation_lambda_arn)
            .with("rotationRules", &self.rotation_rules)
            .with("secretVersionsToStages", &self.secret_versions_to_stages)
            .decode("tags", &self.tags, &crate::shapes::TAG_LIST_TYPE)
            .with("type", &self.r#type)
            .finish()
    }
}

impl ToJson<Sdk> for types::Tag {
    fn to_json(&self) -> Value {
        Output::default().with("key", &self.key).with("value", &self.value).finish()
    }
}
