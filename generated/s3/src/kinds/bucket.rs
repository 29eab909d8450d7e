// Generated from schemas/s3.bucket.hcl by `cargo xtask codegen`. Do not edit.
//! `spec.forProvider` and `status.atProvider` of s3.Bucket.

use ferrule_api::service::{KindEntry, through};

pub const KIND: KindEntry = KindEntry {
    name: "Bucket",
    plural: "buckets",
    descriptor: include_str!("bucket.json"),
    for_provider: through::<ForProvider>,
    at_provider: through::<AtProvider>,
};

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ForProvider {
    #[serde(rename = "region", skip_serializing_if = "Option::is_none")]
    pub region: Option<String>,
    #[serde(rename = "bucket", skip_serializing_if = "Option::is_none")]
    pub bucket: Option<String>,
    #[serde(rename = "corsConfiguration", skip_serializing_if = "Option::is_none")]
    pub cors_configuration: Option<CorsConfiguration>,
    #[serde(rename = "lifecycleConfiguration", skip_serializing_if = "Option::is_none")]
    pub lifecycle_configuration: Option<LifecycleConfiguration>,
    #[serde(rename = "loggingEnabled", skip_serializing_if = "Option::is_none")]
    pub logging_enabled: Option<LoggingEnabled>,
    #[serde(rename = "notificationConfiguration", skip_serializing_if = "Option::is_none")]
    pub notification_configuration: Option<NotificationConfiguration>,
    #[serde(rename = "objectLockEnabledForBucket", skip_serializing_if = "Option::is_none")]
    pub object_lock_enabled_for_bucket: Option<bool>,
    #[serde(rename = "ownershipControls", skip_serializing_if = "Option::is_none")]
    pub ownership_controls: Option<OwnershipControls>,
    #[serde(rename = "policy", skip_serializing_if = "Option::is_none")]
    pub policy: Option<String>,
    #[serde(rename = "publicAccessBlockConfiguration", skip_serializing_if = "Option::is_none")]
    pub public_access_block_configuration: Option<PublicAccessBlockConfiguration>,
    #[serde(rename = "serverSideEncryptionConfiguration", skip_serializing_if = "Option::is_none")]
    pub server_side_encryption_configuration: Option<ServerSideEncryptionConfiguration>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
    #[serde(
        rename = "transitionDefaultMinimumObjectSize",
        skip_serializing_if = "Option::is_none"
    )]
    pub transition_default_minimum_object_size: Option<String>,
    #[serde(rename = "versioningConfiguration", skip_serializing_if = "Option::is_none")]
    pub versioning_configuration: Option<VersioningConfiguration>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CorsConfiguration {
    #[serde(rename = "corsRules", skip_serializing_if = "Option::is_none")]
    pub cors_rules: Option<Vec<CorsConfigurationCorsRules>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CorsConfigurationCorsRules {
    #[serde(rename = "allowedHeaders", skip_serializing_if = "Option::is_none")]
    pub allowed_headers: Option<Vec<String>>,
    #[serde(rename = "allowedMethods", skip_serializing_if = "Option::is_none")]
    pub allowed_methods: Option<Vec<String>>,
    #[serde(rename = "allowedOrigins", skip_serializing_if = "Option::is_none")]
    pub allowed_origins: Option<Vec<String>>,
    #[serde(rename = "exposeHeaders", skip_serializing_if = "Option::is_none")]
    pub expose_headers: Option<Vec<String>>,
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(rename = "maxAgeSeconds", skip_serializing_if = "Option::is_none")]
    pub max_age_seconds: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LifecycleConfiguration {
    #[serde(rename = "rules", skip_serializing_if = "Option::is_none")]
    pub rules: Option<Vec<LifecycleConfigurationRules>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LifecycleConfigurationRules {
    #[serde(rename = "abortIncompleteMultipartUpload", skip_serializing_if = "Option::is_none")]
    pub abort_incomplete_multipart_upload:
        Option<LifecycleConfigurationRulesAbortIncompleteMultipartUpload>,
    #[serde(rename = "expiration", skip_serializing_if = "Option::is_none")]
    pub expiration: Option<LifecycleConfigurationRulesExpiration>,
    #[serde(rename = "filter", skip_serializing_if = "Option::is_none")]
    pub filter: Option<LifecycleConfigurationRulesFilter>,
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(rename = "noncurrentVersionExpiration", skip_serializing_if = "Option::is_none")]
    pub noncurrent_version_expiration:
        Option<LifecycleConfigurationRulesNoncurrentVersionExpiration>,
    #[serde(rename = "noncurrentVersionTransitions", skip_serializing_if = "Option::is_none")]
    pub noncurrent_version_transitions:
        Option<Vec<LifecycleConfigurationRulesNoncurrentVersionTransitions>>,
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
    #[serde(rename = "transitions", skip_serializing_if = "Option::is_none")]
    pub transitions: Option<Vec<LifecycleConfigurationRulesTransitions>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LifecycleConfigurationRulesAbortIncompleteMultipartUpload {
    #[serde(rename = "daysAfterInitiation", skip_serializing_if = "Option::is_none")]
    pub days_after_initiation: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LifecycleConfigurationRulesExpiration {
    #[serde(rename = "date", skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    #[serde(rename = "days", skip_serializing_if = "Option::is_none")]
    pub days: Option<i64>,
    #[serde(rename = "expiredObjectDeleteMarker", skip_serializing_if = "Option::is_none")]
    pub expired_object_delete_marker: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LifecycleConfigurationRulesFilter {
    #[serde(rename = "and", skip_serializing_if = "Option::is_none")]
    pub and: Option<LifecycleConfigurationRulesFilterAnd>,
    #[serde(rename = "objectSizeGreaterThan", skip_serializing_if = "Option::is_none")]
    pub object_size_greater_than: Option<i64>,
    #[serde(rename = "objectSizeLessThan", skip_serializing_if = "Option::is_none")]
    pub object_size_less_than: Option<i64>,
    #[serde(rename = "prefix", skip_serializing_if = "Option::is_none")]
    pub prefix: Option<String>,
    #[serde(rename = "tag", skip_serializing_if = "Option::is_none")]
    pub tag: Option<LifecycleConfigurationRulesFilterTag>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LifecycleConfigurationRulesFilterAnd {
    #[serde(rename = "objectSizeGreaterThan", skip_serializing_if = "Option::is_none")]
    pub object_size_greater_than: Option<i64>,
    #[serde(rename = "objectSizeLessThan", skip_serializing_if = "Option::is_none")]
    pub object_size_less_than: Option<i64>,
    #[serde(rename = "prefix", skip_serializing_if = "Option::is_none")]
    pub prefix: Option<String>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LifecycleConfigurationRulesFilterTag {
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LifecycleConfigurationRulesNoncurrentVersionExpiration {
    #[serde(rename = "newerNoncurrentVersions", skip_serializing_if = "Option::is_none")]
    pub newer_noncurrent_versions: Option<i64>,
    #[serde(rename = "noncurrentDays", skip_serializing_if = "Option::is_none")]
    pub noncurrent_days: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LifecycleConfigurationRulesNoncurrentVersionTransitions {
    #[serde(rename = "newerNoncurrentVersions", skip_serializing_if = "Option::is_none")]
    pub newer_noncurrent_versions: Option<i64>,
    #[serde(rename = "noncurrentDays", skip_serializing_if = "Option::is_none")]
    pub noncurrent_days: Option<i64>,
    #[serde(rename = "storageClass", skip_serializing_if = "Option::is_none")]
    pub storage_class: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LifecycleConfigurationRulesTransitions {
    #[serde(rename = "date", skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    #[serde(rename = "days", skip_serializing_if = "Option::is_none")]
    pub days: Option<i64>,
    #[serde(rename = "storageClass", skip_serializing_if = "Option::is_none")]
    pub storage_class: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LoggingEnabled {
    #[serde(rename = "targetBucket", skip_serializing_if = "Option::is_none")]
    pub target_bucket: Option<String>,
    #[serde(rename = "targetBucketRef", skip_serializing_if = "Option::is_none")]
    pub target_bucket_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "targetBucketSelector", skip_serializing_if = "Option::is_none")]
    pub target_bucket_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "targetObjectKeyFormat", skip_serializing_if = "Option::is_none")]
    pub target_object_key_format: Option<LoggingEnabledTargetObjectKeyFormat>,
    #[serde(rename = "targetPrefix", skip_serializing_if = "Option::is_none")]
    pub target_prefix: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LoggingEnabledTargetObjectKeyFormat {
    #[serde(rename = "partitionedPrefix", skip_serializing_if = "Option::is_none")]
    pub partitioned_prefix: Option<LoggingEnabledTargetObjectKeyFormatPartitionedPrefix>,
    #[serde(rename = "simplePrefix", skip_serializing_if = "Option::is_none")]
    pub simple_prefix: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LoggingEnabledTargetObjectKeyFormatPartitionedPrefix {
    #[serde(rename = "partitionDateSource", skip_serializing_if = "Option::is_none")]
    pub partition_date_source: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NotificationConfiguration {
    #[serde(rename = "eventBridgeConfiguration", skip_serializing_if = "Option::is_none")]
    pub event_bridge_configuration: Option<bool>,
    #[serde(rename = "lambdaFunctionConfigurations", skip_serializing_if = "Option::is_none")]
    pub lambda_function_configurations:
        Option<Vec<NotificationConfigurationLambdaFunctionConfigurations>>,
    #[serde(rename = "queueConfigurations", skip_serializing_if = "Option::is_none")]
    pub queue_configurations: Option<Vec<NotificationConfigurationQueueConfigurations>>,
    #[serde(rename = "topicConfigurations", skip_serializing_if = "Option::is_none")]
    pub topic_configurations: Option<Vec<NotificationConfigurationTopicConfigurations>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NotificationConfigurationLambdaFunctionConfigurations {
    #[serde(rename = "events", skip_serializing_if = "Option::is_none")]
    pub events: Option<Vec<String>>,
    #[serde(rename = "filter", skip_serializing_if = "Option::is_none")]
    pub filter: Option<NotificationConfigurationLambdaFunctionConfigurationsFilter>,
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(rename = "lambdaFunctionArn", skip_serializing_if = "Option::is_none")]
    pub lambda_function_arn: Option<String>,
    #[serde(rename = "lambdaFunctionArnRef", skip_serializing_if = "Option::is_none")]
    pub lambda_function_arn_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "lambdaFunctionArnSelector", skip_serializing_if = "Option::is_none")]
    pub lambda_function_arn_selector: Option<ferrule_api::envelope::Selector>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NotificationConfigurationLambdaFunctionConfigurationsFilter {
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<NotificationConfigurationLambdaFunctionConfigurationsFilterKey>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NotificationConfigurationLambdaFunctionConfigurationsFilterKey {
    #[serde(rename = "filterRules", skip_serializing_if = "Option::is_none")]
    pub filter_rules:
        Option<Vec<NotificationConfigurationLambdaFunctionConfigurationsFilterKeyFilterRules>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NotificationConfigurationLambdaFunctionConfigurationsFilterKeyFilterRules {
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NotificationConfigurationQueueConfigurations {
    #[serde(rename = "events", skip_serializing_if = "Option::is_none")]
    pub events: Option<Vec<String>>,
    #[serde(rename = "filter", skip_serializing_if = "Option::is_none")]
    pub filter: Option<NotificationConfigurationQueueConfigurationsFilter>,
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(rename = "queueArn", skip_serializing_if = "Option::is_none")]
    pub queue_arn: Option<String>,
    #[serde(rename = "queueArnRef", skip_serializing_if = "Option::is_none")]
    pub queue_arn_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "queueArnSelector", skip_serializing_if = "Option::is_none")]
    pub queue_arn_selector: Option<ferrule_api::envelope::Selector>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NotificationConfigurationQueueConfigurationsFilter {
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<NotificationConfigurationQueueConfigurationsFilterKey>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NotificationConfigurationQueueConfigurationsFilterKey {
    #[serde(rename = "filterRules", skip_serializing_if = "Option::is_none")]
    pub filter_rules: Option<Vec<NotificationConfigurationQueueConfigurationsFilterKeyFilterRules>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NotificationConfigurationQueueConfigurationsFilterKeyFilterRules {
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NotificationConfigurationTopicConfigurations {
    #[serde(rename = "events", skip_serializing_if = "Option::is_none")]
    pub events: Option<Vec<String>>,
    #[serde(rename = "filter", skip_serializing_if = "Option::is_none")]
    pub filter: Option<NotificationConfigurationTopicConfigurationsFilter>,
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(rename = "topicArn", skip_serializing_if = "Option::is_none")]
    pub topic_arn: Option<String>,
    #[serde(rename = "topicArnRef", skip_serializing_if = "Option::is_none")]
    pub topic_arn_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "topicArnSelector", skip_serializing_if = "Option::is_none")]
    pub topic_arn_selector: Option<ferrule_api::envelope::Selector>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NotificationConfigurationTopicConfigurationsFilter {
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<NotificationConfigurationTopicConfigurationsFilterKey>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NotificationConfigurationTopicConfigurationsFilterKey {
    #[serde(rename = "filterRules", skip_serializing_if = "Option::is_none")]
    pub filter_rules: Option<Vec<NotificationConfigurationTopicConfigurationsFilterKeyFilterRules>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NotificationConfigurationTopicConfigurationsFilterKeyFilterRules {
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnershipControls {
    #[serde(rename = "rules", skip_serializing_if = "Option::is_none")]
    pub rules: Option<Vec<OwnershipControlsRules>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnershipControlsRules {
    #[serde(rename = "objectOwnership", skip_serializing_if = "Option::is_none")]
    pub object_ownership: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PublicAccessBlockConfiguration {
    #[serde(rename = "blockPublicAcls", skip_serializing_if = "Option::is_none")]
    pub block_public_acls: Option<bool>,
    #[serde(rename = "blockPublicPolicy", skip_serializing_if = "Option::is_none")]
    pub block_public_policy: Option<bool>,
    #[serde(rename = "ignorePublicAcls", skip_serializing_if = "Option::is_none")]
    pub ignore_public_acls: Option<bool>,
    #[serde(rename = "restrictPublicBuckets", skip_serializing_if = "Option::is_none")]
    pub restrict_public_buckets: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ServerSideEncryptionConfiguration {
    #[serde(rename = "rules", skip_serializing_if = "Option::is_none")]
    pub rules: Option<Vec<ServerSideEncryptionConfigurationRules>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ServerSideEncryptionConfigurationRules {
    #[serde(
        rename = "applyServerSideEncryptionByDefault",
        skip_serializing_if = "Option::is_none"
    )]
    pub apply_server_side_encryption_by_default:
        Option<ServerSideEncryptionConfigurationRulesApplyServerSideEncryptionByDefault>,
    #[serde(rename = "blockedEncryptionTypes", skip_serializing_if = "Option::is_none")]
    pub blocked_encryption_types:
        Option<ServerSideEncryptionConfigurationRulesBlockedEncryptionTypes>,
    #[serde(rename = "bucketKeyEnabled", skip_serializing_if = "Option::is_none")]
    pub bucket_key_enabled: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ServerSideEncryptionConfigurationRulesApplyServerSideEncryptionByDefault {
    #[serde(rename = "kmsMasterKeyId", skip_serializing_if = "Option::is_none")]
    pub kms_master_key_id: Option<String>,
    #[serde(rename = "kmsMasterKeyIdRef", skip_serializing_if = "Option::is_none")]
    pub kms_master_key_id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "kmsMasterKeyIdSelector", skip_serializing_if = "Option::is_none")]
    pub kms_master_key_id_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "sseAlgorithm", skip_serializing_if = "Option::is_none")]
    pub sse_algorithm: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ServerSideEncryptionConfigurationRulesBlockedEncryptionTypes {
    #[serde(rename = "encryptionType", skip_serializing_if = "Option::is_none")]
    pub encryption_type: Option<Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VersioningConfiguration {
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct AtProvider {
    #[serde(rename = "arn", skip_serializing_if = "Option::is_none")]
    pub arn: Option<String>,
    #[serde(rename = "bucket", skip_serializing_if = "Option::is_none")]
    pub bucket: Option<String>,
    #[serde(rename = "bucketRegion", skip_serializing_if = "Option::is_none")]
    pub bucket_region: Option<String>,
    #[serde(rename = "corsConfiguration", skip_serializing_if = "Option::is_none")]
    pub cors_configuration: Option<ObservedCorsConfiguration>,
    #[serde(rename = "lifecycleConfiguration", skip_serializing_if = "Option::is_none")]
    pub lifecycle_configuration: Option<ObservedLifecycleConfiguration>,
    #[serde(rename = "loggingEnabled", skip_serializing_if = "Option::is_none")]
    pub logging_enabled: Option<ObservedLoggingEnabled>,
    #[serde(rename = "notificationConfiguration", skip_serializing_if = "Option::is_none")]
    pub notification_configuration: Option<ObservedNotificationConfiguration>,
    #[serde(rename = "objectLockConfiguration", skip_serializing_if = "Option::is_none")]
    pub object_lock_configuration: Option<ObservedObjectLockConfiguration>,
    #[serde(rename = "ownershipControls", skip_serializing_if = "Option::is_none")]
    pub ownership_controls: Option<ObservedOwnershipControls>,
    #[serde(rename = "policy", skip_serializing_if = "Option::is_none")]
    pub policy: Option<String>,
    #[serde(rename = "publicAccessBlockConfiguration", skip_serializing_if = "Option::is_none")]
    pub public_access_block_configuration: Option<ObservedPublicAccessBlockConfiguration>,
    #[serde(rename = "serverSideEncryptionConfiguration", skip_serializing_if = "Option::is_none")]
    pub server_side_encryption_configuration: Option<ObservedServerSideEncryptionConfiguration>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
    #[serde(rename = "versioningConfiguration", skip_serializing_if = "Option::is_none")]
    pub versioning_configuration: Option<ObservedVersioningConfiguration>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedCorsConfiguration {
    #[serde(rename = "corsRules", skip_serializing_if = "Option::is_none")]
    pub cors_rules: Option<Vec<ObservedCorsConfigurationCorsRules>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedCorsConfigurationCorsRules {
    #[serde(rename = "allowedHeaders", skip_serializing_if = "Option::is_none")]
    pub allowed_headers: Option<Vec<String>>,
    #[serde(rename = "allowedMethods", skip_serializing_if = "Option::is_none")]
    pub allowed_methods: Option<Vec<String>>,
    #[serde(rename = "allowedOrigins", skip_serializing_if = "Option::is_none")]
    pub allowed_origins: Option<Vec<String>>,
    #[serde(rename = "exposeHeaders", skip_serializing_if = "Option::is_none")]
    pub expose_headers: Option<Vec<String>>,
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(rename = "maxAgeSeconds", skip_serializing_if = "Option::is_none")]
    pub max_age_seconds: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedLifecycleConfiguration {
    #[serde(rename = "rules", skip_serializing_if = "Option::is_none")]
    pub rules: Option<Vec<ObservedLifecycleConfigurationRules>>,
    #[serde(
        rename = "transitionDefaultMinimumObjectSize",
        skip_serializing_if = "Option::is_none"
    )]
    pub transition_default_minimum_object_size: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedLifecycleConfigurationRules {
    #[serde(rename = "abortIncompleteMultipartUpload", skip_serializing_if = "Option::is_none")]
    pub abort_incomplete_multipart_upload:
        Option<ObservedLifecycleConfigurationRulesAbortIncompleteMultipartUpload>,
    #[serde(rename = "expiration", skip_serializing_if = "Option::is_none")]
    pub expiration: Option<ObservedLifecycleConfigurationRulesExpiration>,
    #[serde(rename = "filter", skip_serializing_if = "Option::is_none")]
    pub filter: Option<ObservedLifecycleConfigurationRulesFilter>,
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(rename = "noncurrentVersionExpiration", skip_serializing_if = "Option::is_none")]
    pub noncurrent_version_expiration:
        Option<ObservedLifecycleConfigurationRulesNoncurrentVersionExpiration>,
    #[serde(rename = "noncurrentVersionTransitions", skip_serializing_if = "Option::is_none")]
    pub noncurrent_version_transitions:
        Option<Vec<ObservedLifecycleConfigurationRulesNoncurrentVersionTransitions>>,
    #[serde(rename = "prefix", skip_serializing_if = "Option::is_none")]
    pub prefix: Option<String>,
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
    #[serde(rename = "transitions", skip_serializing_if = "Option::is_none")]
    pub transitions: Option<Vec<ObservedLifecycleConfigurationRulesTransitions>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedLifecycleConfigurationRulesAbortIncompleteMultipartUpload {
    #[serde(rename = "daysAfterInitiation", skip_serializing_if = "Option::is_none")]
    pub days_after_initiation: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedLifecycleConfigurationRulesExpiration {
    #[serde(rename = "date", skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    #[serde(rename = "days", skip_serializing_if = "Option::is_none")]
    pub days: Option<i64>,
    #[serde(rename = "expiredObjectDeleteMarker", skip_serializing_if = "Option::is_none")]
    pub expired_object_delete_marker: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedLifecycleConfigurationRulesFilter {
    #[serde(rename = "and", skip_serializing_if = "Option::is_none")]
    pub and: Option<ObservedLifecycleConfigurationRulesFilterAnd>,
    #[serde(rename = "objectSizeGreaterThan", skip_serializing_if = "Option::is_none")]
    pub object_size_greater_than: Option<i64>,
    #[serde(rename = "objectSizeLessThan", skip_serializing_if = "Option::is_none")]
    pub object_size_less_than: Option<i64>,
    #[serde(rename = "prefix", skip_serializing_if = "Option::is_none")]
    pub prefix: Option<String>,
    #[serde(rename = "tag", skip_serializing_if = "Option::is_none")]
    pub tag: Option<ObservedLifecycleConfigurationRulesFilterTag>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedLifecycleConfigurationRulesFilterAnd {
    #[serde(rename = "objectSizeGreaterThan", skip_serializing_if = "Option::is_none")]
    pub object_size_greater_than: Option<i64>,
    #[serde(rename = "objectSizeLessThan", skip_serializing_if = "Option::is_none")]
    pub object_size_less_than: Option<i64>,
    #[serde(rename = "prefix", skip_serializing_if = "Option::is_none")]
    pub prefix: Option<String>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedLifecycleConfigurationRulesFilterTag {
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedLifecycleConfigurationRulesNoncurrentVersionExpiration {
    #[serde(rename = "newerNoncurrentVersions", skip_serializing_if = "Option::is_none")]
    pub newer_noncurrent_versions: Option<i64>,
    #[serde(rename = "noncurrentDays", skip_serializing_if = "Option::is_none")]
    pub noncurrent_days: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedLifecycleConfigurationRulesNoncurrentVersionTransitions {
    #[serde(rename = "newerNoncurrentVersions", skip_serializing_if = "Option::is_none")]
    pub newer_noncurrent_versions: Option<i64>,
    #[serde(rename = "noncurrentDays", skip_serializing_if = "Option::is_none")]
    pub noncurrent_days: Option<i64>,
    #[serde(rename = "storageClass", skip_serializing_if = "Option::is_none")]
    pub storage_class: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedLifecycleConfigurationRulesTransitions {
    #[serde(rename = "date", skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    #[serde(rename = "days", skip_serializing_if = "Option::is_none")]
    pub days: Option<i64>,
    #[serde(rename = "storageClass", skip_serializing_if = "Option::is_none")]
    pub storage_class: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedLoggingEnabled {
    #[serde(rename = "targetBucket", skip_serializing_if = "Option::is_none")]
    pub target_bucket: Option<String>,
    #[serde(rename = "targetObjectKeyFormat", skip_serializing_if = "Option::is_none")]
    pub target_object_key_format: Option<ObservedLoggingEnabledTargetObjectKeyFormat>,
    #[serde(rename = "targetPrefix", skip_serializing_if = "Option::is_none")]
    pub target_prefix: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedLoggingEnabledTargetObjectKeyFormat {
    #[serde(rename = "partitionedPrefix", skip_serializing_if = "Option::is_none")]
    pub partitioned_prefix: Option<ObservedLoggingEnabledTargetObjectKeyFormatPartitionedPrefix>,
    #[serde(rename = "simplePrefix", skip_serializing_if = "Option::is_none")]
    pub simple_prefix: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedLoggingEnabledTargetObjectKeyFormatPartitionedPrefix {
    #[serde(rename = "partitionDateSource", skip_serializing_if = "Option::is_none")]
    pub partition_date_source: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNotificationConfiguration {
    #[serde(rename = "eventBridgeConfiguration", skip_serializing_if = "Option::is_none")]
    pub event_bridge_configuration: Option<bool>,
    #[serde(rename = "lambdaFunctionConfigurations", skip_serializing_if = "Option::is_none")]
    pub lambda_function_configurations:
        Option<Vec<ObservedNotificationConfigurationLambdaFunctionConfigurations>>,
    #[serde(rename = "queueConfigurations", skip_serializing_if = "Option::is_none")]
    pub queue_configurations: Option<Vec<ObservedNotificationConfigurationQueueConfigurations>>,
    #[serde(rename = "topicConfigurations", skip_serializing_if = "Option::is_none")]
    pub topic_configurations: Option<Vec<ObservedNotificationConfigurationTopicConfigurations>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNotificationConfigurationLambdaFunctionConfigurations {
    #[serde(rename = "events", skip_serializing_if = "Option::is_none")]
    pub events: Option<Vec<String>>,
    #[serde(rename = "filter", skip_serializing_if = "Option::is_none")]
    pub filter: Option<ObservedNotificationConfigurationLambdaFunctionConfigurationsFilter>,
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(rename = "lambdaFunctionArn", skip_serializing_if = "Option::is_none")]
    pub lambda_function_arn: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNotificationConfigurationLambdaFunctionConfigurationsFilter {
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<ObservedNotificationConfigurationLambdaFunctionConfigurationsFilterKey>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNotificationConfigurationLambdaFunctionConfigurationsFilterKey {
    #[serde(rename = "filterRules", skip_serializing_if = "Option::is_none")]
    pub filter_rules: Option<
        Vec<ObservedNotificationConfigurationLambdaFunctionConfigurationsFilterKeyFilterRules>,
    >,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNotificationConfigurationLambdaFunctionConfigurationsFilterKeyFilterRules {
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNotificationConfigurationQueueConfigurations {
    #[serde(rename = "events", skip_serializing_if = "Option::is_none")]
    pub events: Option<Vec<String>>,
    #[serde(rename = "filter", skip_serializing_if = "Option::is_none")]
    pub filter: Option<ObservedNotificationConfigurationQueueConfigurationsFilter>,
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(rename = "queueArn", skip_serializing_if = "Option::is_none")]
    pub queue_arn: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNotificationConfigurationQueueConfigurationsFilter {
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<ObservedNotificationConfigurationQueueConfigurationsFilterKey>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNotificationConfigurationQueueConfigurationsFilterKey {
    #[serde(rename = "filterRules", skip_serializing_if = "Option::is_none")]
    pub filter_rules:
        Option<Vec<ObservedNotificationConfigurationQueueConfigurationsFilterKeyFilterRules>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNotificationConfigurationQueueConfigurationsFilterKeyFilterRules {
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNotificationConfigurationTopicConfigurations {
    #[serde(rename = "events", skip_serializing_if = "Option::is_none")]
    pub events: Option<Vec<String>>,
    #[serde(rename = "filter", skip_serializing_if = "Option::is_none")]
    pub filter: Option<ObservedNotificationConfigurationTopicConfigurationsFilter>,
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(rename = "topicArn", skip_serializing_if = "Option::is_none")]
    pub topic_arn: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNotificationConfigurationTopicConfigurationsFilter {
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<ObservedNotificationConfigurationTopicConfigurationsFilterKey>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNotificationConfigurationTopicConfigurationsFilterKey {
    #[serde(rename = "filterRules", skip_serializing_if = "Option::is_none")]
    pub filter_rules:
        Option<Vec<ObservedNotificationConfigurationTopicConfigurationsFilterKeyFilterRules>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNotificationConfigurationTopicConfigurationsFilterKeyFilterRules {
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedObjectLockConfiguration {
    #[serde(rename = "objectLockEnabled", skip_serializing_if = "Option::is_none")]
    pub object_lock_enabled: Option<String>,
    #[serde(rename = "rule", skip_serializing_if = "Option::is_none")]
    pub rule: Option<ObservedObjectLockConfigurationRule>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedObjectLockConfigurationRule {
    #[serde(rename = "defaultRetention", skip_serializing_if = "Option::is_none")]
    pub default_retention: Option<ObservedObjectLockConfigurationRuleDefaultRetention>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedObjectLockConfigurationRuleDefaultRetention {
    #[serde(rename = "days", skip_serializing_if = "Option::is_none")]
    pub days: Option<i64>,
    #[serde(rename = "defaultEventHold", skip_serializing_if = "Option::is_none")]
    pub default_event_hold:
        Option<ObservedObjectLockConfigurationRuleDefaultRetentionDefaultEventHold>,
    #[serde(rename = "mode", skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    #[serde(rename = "years", skip_serializing_if = "Option::is_none")]
    pub years: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedObjectLockConfigurationRuleDefaultRetentionDefaultEventHold {
    #[serde(rename = "days", skip_serializing_if = "Option::is_none")]
    pub days: Option<i64>,
    #[serde(rename = "years", skip_serializing_if = "Option::is_none")]
    pub years: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedOwnershipControls {
    #[serde(rename = "rules", skip_serializing_if = "Option::is_none")]
    pub rules: Option<Vec<ObservedOwnershipControlsRules>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedOwnershipControlsRules {
    #[serde(rename = "objectOwnership", skip_serializing_if = "Option::is_none")]
    pub object_ownership: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedPublicAccessBlockConfiguration {
    #[serde(rename = "blockPublicAcls", skip_serializing_if = "Option::is_none")]
    pub block_public_acls: Option<bool>,
    #[serde(rename = "blockPublicPolicy", skip_serializing_if = "Option::is_none")]
    pub block_public_policy: Option<bool>,
    #[serde(rename = "ignorePublicAcls", skip_serializing_if = "Option::is_none")]
    pub ignore_public_acls: Option<bool>,
    #[serde(rename = "restrictPublicBuckets", skip_serializing_if = "Option::is_none")]
    pub restrict_public_buckets: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedServerSideEncryptionConfiguration {
    #[serde(rename = "rules", skip_serializing_if = "Option::is_none")]
    pub rules: Option<Vec<ObservedServerSideEncryptionConfigurationRules>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedServerSideEncryptionConfigurationRules {
    #[serde(
        rename = "applyServerSideEncryptionByDefault",
        skip_serializing_if = "Option::is_none"
    )]
    pub apply_server_side_encryption_by_default:
        Option<ObservedServerSideEncryptionConfigurationRulesApplyServerSideEncryptionByDefault>,
    #[serde(rename = "blockedEncryptionTypes", skip_serializing_if = "Option::is_none")]
    pub blocked_encryption_types:
        Option<ObservedServerSideEncryptionConfigurationRulesBlockedEncryptionTypes>,
    #[serde(rename = "bucketKeyEnabled", skip_serializing_if = "Option::is_none")]
    pub bucket_key_enabled: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedServerSideEncryptionConfigurationRulesApplyServerSideEncryptionByDefault {
    #[serde(rename = "kmsMasterKeyId", skip_serializing_if = "Option::is_none")]
    pub kms_master_key_id: Option<String>,
    #[serde(rename = "sseAlgorithm", skip_serializing_if = "Option::is_none")]
    pub sse_algorithm: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedServerSideEncryptionConfigurationRulesBlockedEncryptionTypes {
    #[serde(rename = "encryptionType", skip_serializing_if = "Option::is_none")]
    pub encryption_type: Option<Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedVersioningConfiguration {
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
}
