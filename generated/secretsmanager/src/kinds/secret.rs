// Generated from schemas/secretsmanager.secret.hcl by `cargo xtask codegen`. Do not edit.
//! `spec.forProvider` and `status.atProvider` of secretsmanager.Secret.

use ferrule_api::service::{KindEntry, through};

pub const KIND: KindEntry = KindEntry {
    name: "Secret",
    plural: "secrets",
    descriptor: include_str!("secret.json"),
    for_provider: through::<ForProvider>,
    at_provider: through::<AtProvider>,
};

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ForProvider {
    #[serde(rename = "region", skip_serializing_if = "Option::is_none")]
    pub region: Option<String>,
    #[serde(rename = "blockPublicPolicy", skip_serializing_if = "Option::is_none")]
    pub block_public_policy: Option<bool>,
    #[serde(rename = "description", skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(rename = "forceDeleteWithoutRecovery", skip_serializing_if = "Option::is_none")]
    pub force_delete_without_recovery: Option<bool>,
    #[serde(rename = "kmsKeyId", skip_serializing_if = "Option::is_none")]
    pub kms_key_id: Option<String>,
    #[serde(rename = "kmsKeyIdRef", skip_serializing_if = "Option::is_none")]
    pub kms_key_id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "kmsKeyIdSelector", skip_serializing_if = "Option::is_none")]
    pub kms_key_id_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "recoveryWindowInDays", skip_serializing_if = "Option::is_none")]
    pub recovery_window_in_days: Option<i64>,
    #[serde(rename = "resourcePolicy", skip_serializing_if = "Option::is_none")]
    pub resource_policy: Option<String>,
    #[serde(rename = "secretStringSecretRef", skip_serializing_if = "Option::is_none")]
    pub secret_string_secret_ref: Option<ferrule_api::envelope::CredentialRef>,
    #[serde(rename = "secretStringJsonSecretRefs", skip_serializing_if = "Option::is_none")]
    pub secret_string_json_secret_refs:
        Option<std::collections::BTreeMap<String, ferrule_api::envelope::CredentialRef>>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct AtProvider {
    #[serde(rename = "arn", skip_serializing_if = "Option::is_none")]
    pub arn: Option<String>,
    #[serde(rename = "createdDate", skip_serializing_if = "Option::is_none")]
    pub created_date: Option<String>,
    #[serde(rename = "crossAccountPrimary", skip_serializing_if = "Option::is_none")]
    pub cross_account_primary: Option<ObservedCrossAccountPrimary>,
    #[serde(rename = "crossAccountReplicas", skip_serializing_if = "Option::is_none")]
    pub cross_account_replicas: Option<Vec<ObservedCrossAccountReplicas>>,
    #[serde(rename = "deletedDate", skip_serializing_if = "Option::is_none")]
    pub deleted_date: Option<String>,
    #[serde(rename = "description", skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(rename = "externalSecretRotationMetadata", skip_serializing_if = "Option::is_none")]
    pub external_secret_rotation_metadata: Option<Vec<ObservedExternalSecretRotationMetadata>>,
    #[serde(rename = "externalSecretRotationRoleArn", skip_serializing_if = "Option::is_none")]
    pub external_secret_rotation_role_arn: Option<String>,
    #[serde(rename = "kmsKeyId", skip_serializing_if = "Option::is_none")]
    pub kms_key_id: Option<String>,
    #[serde(rename = "lastChangedDate", skip_serializing_if = "Option::is_none")]
    pub last_changed_date: Option<String>,
    #[serde(rename = "lastRotatedDate", skip_serializing_if = "Option::is_none")]
    pub last_rotated_date: Option<String>,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "nextRotationDate", skip_serializing_if = "Option::is_none")]
    pub next_rotation_date: Option<String>,
    #[serde(rename = "owningService", skip_serializing_if = "Option::is_none")]
    pub owning_service: Option<String>,
    #[serde(rename = "primaryRegion", skip_serializing_if = "Option::is_none")]
    pub primary_region: Option<String>,
    #[serde(rename = "replicationStatus", skip_serializing_if = "Option::is_none")]
    pub replication_status: Option<Vec<ObservedReplicationStatus>>,
    #[serde(rename = "resourcePolicy", skip_serializing_if = "Option::is_none")]
    pub resource_policy: Option<String>,
    #[serde(rename = "rotationEnabled", skip_serializing_if = "Option::is_none")]
    pub rotation_enabled: Option<bool>,
    #[serde(rename = "rotationLambdaArn", skip_serializing_if = "Option::is_none")]
    pub rotation_lambda_arn: Option<String>,
    #[serde(rename = "rotationRules", skip_serializing_if = "Option::is_none")]
    pub rotation_rules: Option<ObservedRotationRules>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub r#type: Option<String>,
    #[serde(rename = "versionIdsToStages", skip_serializing_if = "Option::is_none")]
    pub version_ids_to_stages: Option<std::collections::BTreeMap<String, Vec<String>>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedCrossAccountPrimary {
    #[serde(rename = "primarySecretArn", skip_serializing_if = "Option::is_none")]
    pub primary_secret_arn: Option<String>,
    #[serde(rename = "replicationStatus", skip_serializing_if = "Option::is_none")]
    pub replication_status: Option<String>,
    #[serde(rename = "statusMessage", skip_serializing_if = "Option::is_none")]
    pub status_message: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedCrossAccountReplicas {
    #[serde(rename = "replicaSecretArn", skip_serializing_if = "Option::is_none")]
    pub replica_secret_arn: Option<String>,
    #[serde(rename = "replicationRoleArn", skip_serializing_if = "Option::is_none")]
    pub replication_role_arn: Option<String>,
    #[serde(rename = "replicationStatus", skip_serializing_if = "Option::is_none")]
    pub replication_status: Option<String>,
    #[serde(rename = "statusMessage", skip_serializing_if = "Option::is_none")]
    pub status_message: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedExternalSecretRotationMetadata {
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedReplicationStatus {
    #[serde(rename = "kmsKeyId", skip_serializing_if = "Option::is_none")]
    pub kms_key_id: Option<String>,
    #[serde(rename = "region", skip_serializing_if = "Option::is_none")]
    pub region: Option<String>,
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
    #[serde(rename = "statusMessage", skip_serializing_if = "Option::is_none")]
    pub status_message: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedRotationRules {
    #[serde(rename = "automaticallyAfterDays", skip_serializing_if = "Option::is_none")]
    pub automatically_after_days: Option<i64>,
    #[serde(rename = "duration", skip_serializing_if = "Option::is_none")]
    pub duration: Option<String>,
    #[serde(rename = "scheduleExpression", skip_serializing_if = "Option::is_none")]
    pub schedule_expression: Option<String>,
}
