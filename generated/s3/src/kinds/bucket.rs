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
    #[serde(rename = "accelerateConfiguration", skip_serializing_if = "Option::is_none")]
    pub accelerate_configuration: Option<AccelerateConfiguration>,
    #[serde(rename = "acl", skip_serializing_if = "Option::is_none")]
    pub acl: Option<String>,
    #[serde(rename = "analyticsConfigurations", skip_serializing_if = "Option::is_none")]
    pub analytics_configurations: Option<Vec<AnalyticsConfigurations>>,
    #[serde(rename = "bucket", skip_serializing_if = "Option::is_none")]
    pub bucket: Option<String>,
    #[serde(rename = "corsConfiguration", skip_serializing_if = "Option::is_none")]
    pub cors_configuration: Option<CorsConfiguration>,
    #[serde(rename = "grants", skip_serializing_if = "Option::is_none")]
    pub grants: Option<Vec<Grants>>,
    #[serde(rename = "intelligentTieringConfigurations", skip_serializing_if = "Option::is_none")]
    pub intelligent_tiering_configurations: Option<Vec<IntelligentTieringConfigurations>>,
    #[serde(rename = "inventoryConfigurations", skip_serializing_if = "Option::is_none")]
    pub inventory_configurations: Option<Vec<InventoryConfigurations>>,
    #[serde(rename = "lifecycleConfiguration", skip_serializing_if = "Option::is_none")]
    pub lifecycle_configuration: Option<LifecycleConfiguration>,
    #[serde(rename = "loggingEnabled", skip_serializing_if = "Option::is_none")]
    pub logging_enabled: Option<LoggingEnabled>,
    #[serde(rename = "metricsConfigurations", skip_serializing_if = "Option::is_none")]
    pub metrics_configurations: Option<Vec<MetricsConfigurations>>,
    #[serde(rename = "notificationConfiguration", skip_serializing_if = "Option::is_none")]
    pub notification_configuration: Option<NotificationConfiguration>,
    #[serde(rename = "objectLockConfiguration", skip_serializing_if = "Option::is_none")]
    pub object_lock_configuration: Option<ObjectLockConfiguration>,
    #[serde(rename = "objectLockEnabledForBucket", skip_serializing_if = "Option::is_none")]
    pub object_lock_enabled_for_bucket: Option<bool>,
    #[serde(rename = "ownershipControls", skip_serializing_if = "Option::is_none")]
    pub ownership_controls: Option<OwnershipControls>,
    #[serde(rename = "policy", skip_serializing_if = "Option::is_none")]
    pub policy: Option<String>,
    #[serde(rename = "publicAccessBlockConfiguration", skip_serializing_if = "Option::is_none")]
    pub public_access_block_configuration: Option<PublicAccessBlockConfiguration>,
    #[serde(rename = "replicationConfiguration", skip_serializing_if = "Option::is_none")]
    pub replication_configuration: Option<ReplicationConfiguration>,
    #[serde(rename = "requestPaymentConfiguration", skip_serializing_if = "Option::is_none")]
    pub request_payment_configuration: Option<RequestPaymentConfiguration>,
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
    #[serde(rename = "websiteConfiguration", skip_serializing_if = "Option::is_none")]
    pub website_configuration: Option<WebsiteConfiguration>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AccelerateConfiguration {
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AnalyticsConfigurations {
    #[serde(rename = "filter", skip_serializing_if = "Option::is_none")]
    pub filter: Option<AnalyticsConfigurationsFilter>,
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(rename = "storageClassAnalysis", skip_serializing_if = "Option::is_none")]
    pub storage_class_analysis: Option<AnalyticsConfigurationsStorageClassAnalysis>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AnalyticsConfigurationsFilter {
    #[serde(rename = "and", skip_serializing_if = "Option::is_none")]
    pub and: Option<AnalyticsConfigurationsFilterAnd>,
    #[serde(rename = "prefix", skip_serializing_if = "Option::is_none")]
    pub prefix: Option<String>,
    #[serde(rename = "tag", skip_serializing_if = "Option::is_none")]
    pub tag: Option<AnalyticsConfigurationsFilterTag>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AnalyticsConfigurationsFilterAnd {
    #[serde(rename = "prefix", skip_serializing_if = "Option::is_none")]
    pub prefix: Option<String>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AnalyticsConfigurationsFilterTag {
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AnalyticsConfigurationsStorageClassAnalysis {
    #[serde(rename = "dataExport", skip_serializing_if = "Option::is_none")]
    pub data_export: Option<AnalyticsConfigurationsStorageClassAnalysisDataExport>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AnalyticsConfigurationsStorageClassAnalysisDataExport {
    #[serde(rename = "destination", skip_serializing_if = "Option::is_none")]
    pub destination: Option<AnalyticsConfigurationsStorageClassAnalysisDataExportDestination>,
    #[serde(rename = "outputSchemaVersion", skip_serializing_if = "Option::is_none")]
    pub output_schema_version: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AnalyticsConfigurationsStorageClassAnalysisDataExportDestination {
    #[serde(rename = "s3BucketDestination", skip_serializing_if = "Option::is_none")]
    pub s3_bucket_destination:
        Option<AnalyticsConfigurationsStorageClassAnalysisDataExportDestinationS3BucketDestination>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AnalyticsConfigurationsStorageClassAnalysisDataExportDestinationS3BucketDestination {
    #[serde(rename = "bucket", skip_serializing_if = "Option::is_none")]
    pub bucket: Option<String>,
    #[serde(rename = "bucketRef", skip_serializing_if = "Option::is_none")]
    pub bucket_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "bucketSelector", skip_serializing_if = "Option::is_none")]
    pub bucket_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "bucketAccountId", skip_serializing_if = "Option::is_none")]
    pub bucket_account_id: Option<String>,
    #[serde(rename = "format", skip_serializing_if = "Option::is_none")]
    pub format: Option<String>,
    #[serde(rename = "prefix", skip_serializing_if = "Option::is_none")]
    pub prefix: Option<String>,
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
pub struct Grants {
    #[serde(rename = "grantee", skip_serializing_if = "Option::is_none")]
    pub grantee: Option<GrantsGrantee>,
    #[serde(rename = "permission", skip_serializing_if = "Option::is_none")]
    pub permission: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GrantsGrantee {
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub r#type: Option<String>,
    #[serde(rename = "uri", skip_serializing_if = "Option::is_none")]
    pub uri: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IntelligentTieringConfigurations {
    #[serde(rename = "filter", skip_serializing_if = "Option::is_none")]
    pub filter: Option<IntelligentTieringConfigurationsFilter>,
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
    #[serde(rename = "tierings", skip_serializing_if = "Option::is_none")]
    pub tierings: Option<Vec<IntelligentTieringConfigurationsTierings>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IntelligentTieringConfigurationsFilter {
    #[serde(rename = "and", skip_serializing_if = "Option::is_none")]
    pub and: Option<IntelligentTieringConfigurationsFilterAnd>,
    #[serde(rename = "prefix", skip_serializing_if = "Option::is_none")]
    pub prefix: Option<String>,
    #[serde(rename = "tag", skip_serializing_if = "Option::is_none")]
    pub tag: Option<IntelligentTieringConfigurationsFilterTag>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IntelligentTieringConfigurationsFilterAnd {
    #[serde(rename = "prefix", skip_serializing_if = "Option::is_none")]
    pub prefix: Option<String>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IntelligentTieringConfigurationsFilterTag {
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IntelligentTieringConfigurationsTierings {
    #[serde(rename = "accessTier", skip_serializing_if = "Option::is_none")]
    pub access_tier: Option<String>,
    #[serde(rename = "days", skip_serializing_if = "Option::is_none")]
    pub days: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InventoryConfigurations {
    #[serde(rename = "destination", skip_serializing_if = "Option::is_none")]
    pub destination: Option<InventoryConfigurationsDestination>,
    #[serde(rename = "filter", skip_serializing_if = "Option::is_none")]
    pub filter: Option<InventoryConfigurationsFilter>,
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(rename = "includedObjectVersions", skip_serializing_if = "Option::is_none")]
    pub included_object_versions: Option<String>,
    #[serde(rename = "isEnabled", skip_serializing_if = "Option::is_none")]
    pub is_enabled: Option<bool>,
    #[serde(rename = "optionalFields", skip_serializing_if = "Option::is_none")]
    pub optional_fields: Option<Vec<String>>,
    #[serde(rename = "schedule", skip_serializing_if = "Option::is_none")]
    pub schedule: Option<InventoryConfigurationsSchedule>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InventoryConfigurationsDestination {
    #[serde(rename = "s3BucketDestination", skip_serializing_if = "Option::is_none")]
    pub s3_bucket_destination: Option<InventoryConfigurationsDestinationS3BucketDestination>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InventoryConfigurationsDestinationS3BucketDestination {
    #[serde(rename = "accountId", skip_serializing_if = "Option::is_none")]
    pub account_id: Option<String>,
    #[serde(rename = "bucket", skip_serializing_if = "Option::is_none")]
    pub bucket: Option<String>,
    #[serde(rename = "bucketRef", skip_serializing_if = "Option::is_none")]
    pub bucket_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "bucketSelector", skip_serializing_if = "Option::is_none")]
    pub bucket_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "encryption", skip_serializing_if = "Option::is_none")]
    pub encryption: Option<InventoryConfigurationsDestinationS3BucketDestinationEncryption>,
    #[serde(rename = "format", skip_serializing_if = "Option::is_none")]
    pub format: Option<String>,
    #[serde(rename = "prefix", skip_serializing_if = "Option::is_none")]
    pub prefix: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InventoryConfigurationsDestinationS3BucketDestinationEncryption {
    #[serde(rename = "ssekms", skip_serializing_if = "Option::is_none")]
    pub ssekms: Option<InventoryConfigurationsDestinationS3BucketDestinationEncryptionSsekms>,
    #[serde(rename = "sses3", skip_serializing_if = "Option::is_none")]
    pub sses3: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InventoryConfigurationsDestinationS3BucketDestinationEncryptionSsekms {
    #[serde(rename = "keyId", skip_serializing_if = "Option::is_none")]
    pub key_id: Option<String>,
    #[serde(rename = "keyIdRef", skip_serializing_if = "Option::is_none")]
    pub key_id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "keyIdSelector", skip_serializing_if = "Option::is_none")]
    pub key_id_selector: Option<ferrule_api::envelope::Selector>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InventoryConfigurationsFilter {
    #[serde(rename = "prefix", skip_serializing_if = "Option::is_none")]
    pub prefix: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InventoryConfigurationsSchedule {
    #[serde(rename = "frequency", skip_serializing_if = "Option::is_none")]
    pub frequency: Option<String>,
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
pub struct MetricsConfigurations {
    #[serde(rename = "filter", skip_serializing_if = "Option::is_none")]
    pub filter: Option<MetricsConfigurationsFilter>,
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MetricsConfigurationsFilter {
    #[serde(rename = "accessPointArn", skip_serializing_if = "Option::is_none")]
    pub access_point_arn: Option<String>,
    #[serde(rename = "and", skip_serializing_if = "Option::is_none")]
    pub and: Option<MetricsConfigurationsFilterAnd>,
    #[serde(rename = "prefix", skip_serializing_if = "Option::is_none")]
    pub prefix: Option<String>,
    #[serde(rename = "tag", skip_serializing_if = "Option::is_none")]
    pub tag: Option<MetricsConfigurationsFilterTag>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MetricsConfigurationsFilterAnd {
    #[serde(rename = "accessPointArn", skip_serializing_if = "Option::is_none")]
    pub access_point_arn: Option<String>,
    #[serde(rename = "prefix", skip_serializing_if = "Option::is_none")]
    pub prefix: Option<String>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MetricsConfigurationsFilterTag {
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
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
pub struct ObjectLockConfiguration {
    #[serde(rename = "objectLockEnabled", skip_serializing_if = "Option::is_none")]
    pub object_lock_enabled: Option<String>,
    #[serde(rename = "rule", skip_serializing_if = "Option::is_none")]
    pub rule: Option<ObjectLockConfigurationRule>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ObjectLockConfigurationRule {
    #[serde(rename = "defaultRetention", skip_serializing_if = "Option::is_none")]
    pub default_retention: Option<ObjectLockConfigurationRuleDefaultRetention>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ObjectLockConfigurationRuleDefaultRetention {
    #[serde(rename = "days", skip_serializing_if = "Option::is_none")]
    pub days: Option<i64>,
    #[serde(rename = "defaultEventHold", skip_serializing_if = "Option::is_none")]
    pub default_event_hold: Option<ObjectLockConfigurationRuleDefaultRetentionDefaultEventHold>,
    #[serde(rename = "mode", skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    #[serde(rename = "years", skip_serializing_if = "Option::is_none")]
    pub years: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ObjectLockConfigurationRuleDefaultRetentionDefaultEventHold {
    #[serde(rename = "days", skip_serializing_if = "Option::is_none")]
    pub days: Option<i64>,
    #[serde(rename = "years", skip_serializing_if = "Option::is_none")]
    pub years: Option<i64>,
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
pub struct ReplicationConfiguration {
    #[serde(rename = "role", skip_serializing_if = "Option::is_none")]
    pub role: Option<String>,
    #[serde(rename = "roleRef", skip_serializing_if = "Option::is_none")]
    pub role_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "roleSelector", skip_serializing_if = "Option::is_none")]
    pub role_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "rules", skip_serializing_if = "Option::is_none")]
    pub rules: Option<Vec<ReplicationConfigurationRules>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRules {
    #[serde(rename = "deleteMarkerReplication", skip_serializing_if = "Option::is_none")]
    pub delete_marker_replication: Option<ReplicationConfigurationRulesDeleteMarkerReplication>,
    #[serde(rename = "destination", skip_serializing_if = "Option::is_none")]
    pub destination: Option<ReplicationConfigurationRulesDestination>,
    #[serde(rename = "existingObjectReplication", skip_serializing_if = "Option::is_none")]
    pub existing_object_replication: Option<ReplicationConfigurationRulesExistingObjectReplication>,
    #[serde(rename = "filter", skip_serializing_if = "Option::is_none")]
    pub filter: Option<ReplicationConfigurationRulesFilter>,
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(rename = "prefix", skip_serializing_if = "Option::is_none")]
    pub prefix: Option<String>,
    #[serde(rename = "priority", skip_serializing_if = "Option::is_none")]
    pub priority: Option<i64>,
    #[serde(rename = "sourceSelectionCriteria", skip_serializing_if = "Option::is_none")]
    pub source_selection_criteria: Option<ReplicationConfigurationRulesSourceSelectionCriteria>,
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRulesDeleteMarkerReplication {
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRulesDestination {
    #[serde(rename = "accessControlTranslation", skip_serializing_if = "Option::is_none")]
    pub access_control_translation:
        Option<ReplicationConfigurationRulesDestinationAccessControlTranslation>,
    #[serde(rename = "account", skip_serializing_if = "Option::is_none")]
    pub account: Option<String>,
    #[serde(rename = "bucket", skip_serializing_if = "Option::is_none")]
    pub bucket: Option<String>,
    #[serde(rename = "bucketRef", skip_serializing_if = "Option::is_none")]
    pub bucket_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "bucketSelector", skip_serializing_if = "Option::is_none")]
    pub bucket_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "encryptionConfiguration", skip_serializing_if = "Option::is_none")]
    pub encryption_configuration:
        Option<ReplicationConfigurationRulesDestinationEncryptionConfiguration>,
    #[serde(rename = "metrics", skip_serializing_if = "Option::is_none")]
    pub metrics: Option<ReplicationConfigurationRulesDestinationMetrics>,
    #[serde(rename = "replicationTime", skip_serializing_if = "Option::is_none")]
    pub replication_time: Option<ReplicationConfigurationRulesDestinationReplicationTime>,
    #[serde(rename = "storageClass", skip_serializing_if = "Option::is_none")]
    pub storage_class: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRulesDestinationAccessControlTranslation {
    #[serde(rename = "owner", skip_serializing_if = "Option::is_none")]
    pub owner: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRulesDestinationEncryptionConfiguration {
    #[serde(rename = "replicaKmsKeyId", skip_serializing_if = "Option::is_none")]
    pub replica_kms_key_id: Option<String>,
    #[serde(rename = "replicaKmsKeyIdRef", skip_serializing_if = "Option::is_none")]
    pub replica_kms_key_id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "replicaKmsKeyIdSelector", skip_serializing_if = "Option::is_none")]
    pub replica_kms_key_id_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "useSourceMultiRegionKey", skip_serializing_if = "Option::is_none")]
    pub use_source_multi_region_key: Option<
        ReplicationConfigurationRulesDestinationEncryptionConfigurationUseSourceMultiRegionKey,
    >,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRulesDestinationEncryptionConfigurationUseSourceMultiRegionKey {
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRulesDestinationMetrics {
    #[serde(rename = "eventThreshold", skip_serializing_if = "Option::is_none")]
    pub event_threshold: Option<ReplicationConfigurationRulesDestinationMetricsEventThreshold>,
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRulesDestinationMetricsEventThreshold {
    #[serde(rename = "minutes", skip_serializing_if = "Option::is_none")]
    pub minutes: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRulesDestinationReplicationTime {
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
    #[serde(rename = "time", skip_serializing_if = "Option::is_none")]
    pub time: Option<ReplicationConfigurationRulesDestinationReplicationTimeTime>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRulesDestinationReplicationTimeTime {
    #[serde(rename = "minutes", skip_serializing_if = "Option::is_none")]
    pub minutes: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRulesExistingObjectReplication {
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRulesFilter {
    #[serde(rename = "and", skip_serializing_if = "Option::is_none")]
    pub and: Option<ReplicationConfigurationRulesFilterAnd>,
    #[serde(rename = "not", skip_serializing_if = "Option::is_none")]
    pub not: Option<ReplicationConfigurationRulesFilterNot>,
    #[serde(rename = "prefix", skip_serializing_if = "Option::is_none")]
    pub prefix: Option<String>,
    #[serde(rename = "tag", skip_serializing_if = "Option::is_none")]
    pub tag: Option<ReplicationConfigurationRulesFilterTag>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRulesFilterAnd {
    #[serde(rename = "not", skip_serializing_if = "Option::is_none")]
    pub not: Option<ReplicationConfigurationRulesFilterAndNot>,
    #[serde(rename = "prefix", skip_serializing_if = "Option::is_none")]
    pub prefix: Option<String>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRulesFilterAndNot {
    #[serde(rename = "or", skip_serializing_if = "Option::is_none")]
    pub or: Option<ReplicationConfigurationRulesFilterAndNotOr>,
    #[serde(rename = "prefix", skip_serializing_if = "Option::is_none")]
    pub prefix: Option<String>,
    #[serde(rename = "tag", skip_serializing_if = "Option::is_none")]
    pub tag: Option<ReplicationConfigurationRulesFilterAndNotTag>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRulesFilterAndNotOr {
    #[serde(rename = "prefixes", skip_serializing_if = "Option::is_none")]
    pub prefixes: Option<Vec<String>>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRulesFilterAndNotTag {
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRulesFilterNot {
    #[serde(rename = "or", skip_serializing_if = "Option::is_none")]
    pub or: Option<ReplicationConfigurationRulesFilterNotOr>,
    #[serde(rename = "prefix", skip_serializing_if = "Option::is_none")]
    pub prefix: Option<String>,
    #[serde(rename = "tag", skip_serializing_if = "Option::is_none")]
    pub tag: Option<ReplicationConfigurationRulesFilterNotTag>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRulesFilterNotOr {
    #[serde(rename = "prefixes", skip_serializing_if = "Option::is_none")]
    pub prefixes: Option<Vec<String>>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRulesFilterNotTag {
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRulesFilterTag {
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRulesSourceSelectionCriteria {
    #[serde(rename = "replicaModifications", skip_serializing_if = "Option::is_none")]
    pub replica_modifications:
        Option<ReplicationConfigurationRulesSourceSelectionCriteriaReplicaModifications>,
    #[serde(rename = "sseKmsEncryptedObjects", skip_serializing_if = "Option::is_none")]
    pub sse_kms_encrypted_objects:
        Option<ReplicationConfigurationRulesSourceSelectionCriteriaSseKmsEncryptedObjects>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRulesSourceSelectionCriteriaReplicaModifications {
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicationConfigurationRulesSourceSelectionCriteriaSseKmsEncryptedObjects {
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RequestPaymentConfiguration {
    #[serde(rename = "payer", skip_serializing_if = "Option::is_none")]
    pub payer: Option<String>,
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
#[serde(deny_unknown_fields)]
pub struct WebsiteConfiguration {
    #[serde(rename = "errorDocument", skip_serializing_if = "Option::is_none")]
    pub error_document: Option<WebsiteConfigurationErrorDocument>,
    #[serde(rename = "indexDocument", skip_serializing_if = "Option::is_none")]
    pub index_document: Option<WebsiteConfigurationIndexDocument>,
    #[serde(rename = "redirectAllRequestsTo", skip_serializing_if = "Option::is_none")]
    pub redirect_all_requests_to: Option<WebsiteConfigurationRedirectAllRequestsTo>,
    #[serde(rename = "routingRules", skip_serializing_if = "Option::is_none")]
    pub routing_rules: Option<Vec<WebsiteConfigurationRoutingRules>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WebsiteConfigurationErrorDocument {
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WebsiteConfigurationIndexDocument {
    #[serde(rename = "suffix", skip_serializing_if = "Option::is_none")]
    pub suffix: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WebsiteConfigurationRedirectAllRequestsTo {
    #[serde(rename = "hostName", skip_serializing_if = "Option::is_none")]
    pub host_name: Option<String>,
    #[serde(rename = "protocol", skip_serializing_if = "Option::is_none")]
    pub protocol: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WebsiteConfigurationRoutingRules {
    #[serde(rename = "condition", skip_serializing_if = "Option::is_none")]
    pub condition: Option<WebsiteConfigurationRoutingRulesCondition>,
    #[serde(rename = "redirect", skip_serializing_if = "Option::is_none")]
    pub redirect: Option<WebsiteConfigurationRoutingRulesRedirect>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WebsiteConfigurationRoutingRulesCondition {
    #[serde(rename = "httpErrorCodeReturnedEquals", skip_serializing_if = "Option::is_none")]
    pub http_error_code_returned_equals: Option<String>,
    #[serde(rename = "keyPrefixEquals", skip_serializing_if = "Option::is_none")]
    pub key_prefix_equals: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WebsiteConfigurationRoutingRulesRedirect {
    #[serde(rename = "hostName", skip_serializing_if = "Option::is_none")]
    pub host_name: Option<String>,
    #[serde(rename = "httpRedirectCode", skip_serializing_if = "Option::is_none")]
    pub http_redirect_code: Option<String>,
    #[serde(rename = "protocol", skip_serializing_if = "Option::is_none")]
    pub protocol: Option<String>,
    #[serde(rename = "replaceKeyPrefixWith", skip_serializing_if = "Option::is_none")]
    pub replace_key_prefix_with: Option<String>,
    #[serde(rename = "replaceKeyWith", skip_serializing_if = "Option::is_none")]
    pub replace_key_with: Option<String>,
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
