// Generated from schemas/s3.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Conversions between JSON and the SDK types that those operations reach.

// Which of these a service needs depends on its shapes.
#![allow(unused_imports)]

use crate::{Input, Output, Sdk};
use aws_sdk_s3::types;
use ferrule_api::{
    bind::{self, Built, FromJson, ToJson},
    service::Failure,
};
use serde_json::Value;

pub const PRESENCE: bind::Codec = bind::Codec::Presence;

pub const TAG_SET: bind::Codec = bind::Codec::Pairs { key: "key", value: "value" };

ferrule_api::bind_enums!(Sdk:
    types::AnalyticsS3ExportFileFormat,
    types::BucketAccelerateStatus,
    types::BucketCannedAcl,
    types::BucketLocationConstraint,
    types::BucketNamespace,
    types::BucketType,
    types::BucketVersioningStatus,
    types::ChecksumAlgorithm,
    types::DataRedundancy,
    types::DeleteMarkerReplicationStatus,
    types::EncryptionType,
    types::Event,
    types::ExistingObjectReplicationStatus,
    types::ExpirationStatus,
    types::FilterRuleName,
    types::IntelligentTieringAccessTier,
    types::IntelligentTieringStatus,
    types::InventoryFormat,
    types::InventoryFrequency,
    types::InventoryIncludedObjectVersions,
    types::InventoryOptionalField,
    types::LocationType,
    types::MetricsStatus,
    types::ObjectLockEnabled,
    types::ObjectLockRetentionMode,
    types::ObjectOwnership,
    types::OwnerOverride,
    types::PartitionDateSource,
    types::Payer,
    types::Permission,
    types::Protocol,
    types::ReplicaModificationsStatus,
    types::ReplicationRuleStatus,
    types::ReplicationTimeStatus,
    types::RequestCharged,
    types::RequestPayer,
    types::ServerSideEncryption,
    types::SseKmsEncryptedObjectsStatus,
    types::StorageClass,
    types::StorageClassAnalysisSchemaVersion,
    types::TransitionDefaultMinimumObjectSize,
    types::TransitionStorageClass,
    types::Type,
    types::UseSourceMultiRegionKeyStatus,
);

impl FromJson<Sdk> for types::AbortIncompleteMultipartUpload {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_days_after_initiation(input.get("daysAfterInitiation")?).build().built()
    }
}

impl FromJson<Sdk> for types::AccelerateConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_status(input.get("status")?).build().built()
    }
}

impl FromJson<Sdk> for types::AccessControlPolicy {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_grants(input.get("grants")?)
            .set_owner(input.get("owner")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::AccessControlTranslation {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_owner(input.get("owner")?).build().built()
    }
}

impl FromJson<Sdk> for types::AnalyticsAndOperator {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_prefix(input.get("prefix")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_SET)?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::AnalyticsConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_filter(input.get("filter")?)
            .set_id(input.get("id")?)
            .set_storage_class_analysis(input.get("storageClassAnalysis")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::AnalyticsExportDestination {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_s3_bucket_destination(input.get("s3BucketDestination")?).build().built()
    }
}

impl FromJson<Sdk> for types::AnalyticsFilter {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        if let Some(given) = input.get("and")? {
            return Ok(Self::And(given));
        }
        if let Some(given) = input.get("prefix")? {
            return Ok(Self::Prefix(given));
        }
        if let Some(given) = input.get("tag")? {
            return Ok(Self::Tag(given));
        }
        Err(Failure::NotSent("it needs one member".into()))
    }
}

impl FromJson<Sdk> for types::AnalyticsS3BucketDestination {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_bucket(input.get("bucket")?)
            .set_bucket_account_id(input.get("bucketAccountId")?)
            .set_format(input.get("format")?)
            .set_prefix(input.get("prefix")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::BlockedEncryptionTypes {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_encryption_type(input.get("encryptionType")?).build().built()
    }
}

impl FromJson<Sdk> for types::BucketInfo {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_data_redundancy(input.get("dataRedundancy")?)
            .set_type(input.get("type")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::BucketLifecycleConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_rules(input.get("rules")?).build().built()
    }
}

impl FromJson<Sdk> for types::BucketLoggingStatus {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_logging_enabled(input.get("loggingEnabled")?).build().built()
    }
}

impl FromJson<Sdk> for types::CorsConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_cors_rules(input.get("corsRules")?).build().built()
    }
}

impl FromJson<Sdk> for types::CorsRule {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_allowed_headers(input.get("allowedHeaders")?)
            .set_allowed_methods(input.get("allowedMethods")?)
            .set_allowed_origins(input.get("allowedOrigins")?)
            .set_expose_headers(input.get("exposeHeaders")?)
            .set_id(input.get("id")?)
            .set_max_age_seconds(input.get("maxAgeSeconds")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Condition {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_http_error_code_returned_equals(input.get("httpErrorCodeReturnedEquals")?)
            .set_key_prefix_equals(input.get("keyPrefixEquals")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::CreateBucketConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_bucket(input.get("bucket")?)
            .set_location(input.get("location")?)
            .set_location_constraint(input.get("locationConstraint")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_SET)?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::DefaultRetention {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_days(input.get("days")?)
            .set_default_event_hold(input.get("defaultEventHold")?)
            .set_mode(input.get("mode")?)
            .set_years(input.get("years")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::DeleteMarkerReplication {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_status(input.get("status")?).build().built()
    }
}

impl FromJson<Sdk> for types::Destination {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_access_control_translation(input.get("accessControlTranslation")?)
            .set_account(input.get("account")?)
            .set_bucket(input.get("bucket")?)
            .set_encryption_configuration(input.get("encryptionConfiguration")?)
            .set_metrics(input.get("metrics")?)
            .set_replication_time(input.get("replicationTime")?)
            .set_storage_class(input.get("storageClass")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::EncryptionConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_replica_kms_key_id(input.get("replicaKmsKeyId")?)
            .set_use_source_multi_region_key(input.get("useSourceMultiRegionKey")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ErrorDocument {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_key(input.get("key")?).build().built()
    }
}

impl FromJson<Sdk> for types::EventBridgeConfiguration {
    fn from_json(_value: &Value) -> Result<Self, Failure> {
        Self::builder().build().built()
    }
}

impl FromJson<Sdk> for types::EventHoldDuration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_days(input.get("days")?).set_years(input.get("years")?).build().built()
    }
}

impl FromJson<Sdk> for types::ExistingObjectReplication {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_status(input.get("status")?).build().built()
    }
}

impl FromJson<Sdk> for types::FilterRule {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_name(input.get("name")?).set_value(input.get("value")?).build().built()
    }
}

impl FromJson<Sdk> for types::Grant {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_grantee(input.get("grantee")?)
            .set_permission(input.get("permission")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Grantee {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_display_name(input.get("displayName")?)
            .set_email_address(input.get("emailAddress")?)
            .set_id(input.get("id")?)
            .set_type(input.get("type")?)
            .set_uri(input.get("uri")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::IndexDocument {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_suffix(input.get("suffix")?).build().built()
    }
}

impl FromJson<Sdk> for types::IntelligentTieringAndOperator {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_prefix(input.get("prefix")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_SET)?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::IntelligentTieringConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_filter(input.get("filter")?)
            .set_id(input.get("id")?)
            .set_status(input.get("status")?)
            .set_tierings(input.get("tierings")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::IntelligentTieringFilter {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_and(input.get("and")?)
            .set_prefix(input.get("prefix")?)
            .set_tag(input.get("tag")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::InventoryConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_destination(input.get("destination")?)
            .set_filter(input.get("filter")?)
            .set_id(input.get("id")?)
            .set_included_object_versions(input.get("includedObjectVersions")?)
            .set_is_enabled(input.get("isEnabled")?)
            .set_optional_fields(input.get("optionalFields")?)
            .set_schedule(input.get("schedule")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::InventoryDestination {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_s3_bucket_destination(input.get("s3BucketDestination")?).build().built()
    }
}

impl FromJson<Sdk> for types::InventoryEncryption {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_ssekms(input.get("ssekms")?)
            .set_sses3(input.encode("sses3", &crate::shapes::PRESENCE)?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::InventoryFilter {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_prefix(input.get("prefix")?).build().built()
    }
}

impl FromJson<Sdk> for types::InventoryS3BucketDestination {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_account_id(input.get("accountId")?)
            .set_bucket(input.get("bucket")?)
            .set_encryption(input.get("encryption")?)
            .set_format(input.get("format")?)
            .set_prefix(input.get("prefix")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::InventorySchedule {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_frequency(input.get("frequency")?).build().built()
    }
}

impl FromJson<Sdk> for types::LambdaFunctionConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_events(input.get("events")?)
            .set_filter(input.get("filter")?)
            .set_id(input.get("id")?)
            .set_lambda_function_arn(input.get("lambdaFunctionArn")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LifecycleExpiration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_date(input.get("date")?)
            .set_days(input.get("days")?)
            .set_expired_object_delete_marker(input.get("expiredObjectDeleteMarker")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LifecycleRule {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_abort_incomplete_multipart_upload(input.get("abortIncompleteMultipartUpload")?)
            .set_expiration(input.get("expiration")?)
            .set_filter(input.get("filter")?)
            .set_id(input.get("id")?)
            .set_noncurrent_version_expiration(input.get("noncurrentVersionExpiration")?)
            .set_noncurrent_version_transitions(input.get("noncurrentVersionTransitions")?)
            .set_prefix(input.get("prefix")?)
            .set_status(input.get("status")?)
            .set_transitions(input.get("transitions")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LifecycleRuleAndOperator {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_object_size_greater_than(input.get("objectSizeGreaterThan")?)
            .set_object_size_less_than(input.get("objectSizeLessThan")?)
            .set_prefix(input.get("prefix")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_SET)?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LifecycleRuleFilter {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_and(input.get("and")?)
            .set_object_size_greater_than(input.get("objectSizeGreaterThan")?)
            .set_object_size_less_than(input.get("objectSizeLessThan")?)
            .set_prefix(input.get("prefix")?)
            .set_tag(input.get("tag")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LocationInfo {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_name(input.get("name")?).set_type(input.get("type")?).build().built()
    }
}

impl FromJson<Sdk> for types::LoggingEnabled {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_target_bucket(input.get("targetBucket")?)
            .set_target_object_key_format(input.get("targetObjectKeyFormat")?)
            .set_target_prefix(input.get("targetPrefix")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Metrics {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_event_threshold(input.get("eventThreshold")?)
            .set_status(input.get("status")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::MetricsAndOperator {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_access_point_arn(input.get("accessPointArn")?)
            .set_prefix(input.get("prefix")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_SET)?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::MetricsConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_filter(input.get("filter")?).set_id(input.get("id")?).build().built()
    }
}

impl FromJson<Sdk> for types::MetricsFilter {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        if let Some(given) = input.get("accessPointArn")? {
            return Ok(Self::AccessPointArn(given));
        }
        if let Some(given) = input.get("and")? {
            return Ok(Self::And(given));
        }
        if let Some(given) = input.get("prefix")? {
            return Ok(Self::Prefix(given));
        }
        if let Some(given) = input.get("tag")? {
            return Ok(Self::Tag(given));
        }
        Err(Failure::NotSent("it needs one member".into()))
    }
}

impl FromJson<Sdk> for types::NoncurrentVersionExpiration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_newer_noncurrent_versions(input.get("newerNoncurrentVersions")?)
            .set_noncurrent_days(input.get("noncurrentDays")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::NoncurrentVersionTransition {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_newer_noncurrent_versions(input.get("newerNoncurrentVersions")?)
            .set_noncurrent_days(input.get("noncurrentDays")?)
            .set_storage_class(input.get("storageClass")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::NotificationConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_event_bridge_configuration(
                input.encode("eventBridgeConfiguration", &crate::shapes::PRESENCE)?,
            )
            .set_lambda_function_configurations(input.get("lambdaFunctionConfigurations")?)
            .set_queue_configurations(input.get("queueConfigurations")?)
            .set_topic_configurations(input.get("topicConfigurations")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::NotificationConfigurationFilter {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_key(input.get("key")?).build().built()
    }
}

impl FromJson<Sdk> for types::ObjectLockConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_object_lock_enabled(input.get("objectLockEnabled")?)
            .set_rule(input.get("rule")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ObjectLockRule {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_default_retention(input.get("defaultRetention")?).build().built()
    }
}

impl FromJson<Sdk> for types::Owner {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_display_name(input.get("displayName")?)
            .set_id(input.get("id")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::OwnershipControls {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_rules(input.get("rules")?).build().built()
    }
}

impl FromJson<Sdk> for types::OwnershipControlsRule {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_object_ownership(input.get("objectOwnership")?).build().built()
    }
}

impl FromJson<Sdk> for types::PartitionedPrefix {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_partition_date_source(input.get("partitionDateSource")?).build().built()
    }
}

impl FromJson<Sdk> for types::PublicAccessBlockConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_block_public_acls(input.get("blockPublicAcls")?)
            .set_block_public_policy(input.get("blockPublicPolicy")?)
            .set_ignore_public_acls(input.get("ignorePublicAcls")?)
            .set_restrict_public_buckets(input.get("restrictPublicBuckets")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::QueueConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_events(input.get("events")?)
            .set_filter(input.get("filter")?)
            .set_id(input.get("id")?)
            .set_queue_arn(input.get("queueArn")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Redirect {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_host_name(input.get("hostName")?)
            .set_http_redirect_code(input.get("httpRedirectCode")?)
            .set_protocol(input.get("protocol")?)
            .set_replace_key_prefix_with(input.get("replaceKeyPrefixWith")?)
            .set_replace_key_with(input.get("replaceKeyWith")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::RedirectAllRequestsTo {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_host_name(input.get("hostName")?)
            .set_protocol(input.get("protocol")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ReplicaModifications {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_status(input.get("status")?).build().built()
    }
}

impl FromJson<Sdk> for types::ReplicationConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_role(input.get("role")?).set_rules(input.get("rules")?).build().built()
    }
}

impl FromJson<Sdk> for types::ReplicationRule {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_delete_marker_replication(input.get("deleteMarkerReplication")?)
            .set_destination(input.get("destination")?)
            .set_existing_object_replication(input.get("existingObjectReplication")?)
            .set_filter(input.get("filter")?)
            .set_id(input.get("id")?)
            .set_prefix(input.get("prefix")?)
            .set_priority(input.get("priority")?)
            .set_source_selection_criteria(input.get("sourceSelectionCriteria")?)
            .set_status(input.get("status")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ReplicationRuleAndOperator {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_not(input.get("not")?)
            .set_prefix(input.get("prefix")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_SET)?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ReplicationRuleFilter {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_and(input.get("and")?)
            .set_not(input.get("not")?)
            .set_prefix(input.get("prefix")?)
            .set_tag(input.get("tag")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ReplicationRuleNotOperator {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_or(input.get("or")?)
            .set_prefix(input.get("prefix")?)
            .set_tag(input.get("tag")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ReplicationRuleOrOperator {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_prefixes(input.get("prefixes")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_SET)?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ReplicationTime {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_status(input.get("status")?)
            .set_time(input.get("time")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ReplicationTimeValue {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_minutes(input.get("minutes")?).build().built()
    }
}

impl FromJson<Sdk> for types::RequestPaymentConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_payer(input.get("payer")?).build().built()
    }
}

impl FromJson<Sdk> for types::RoutingRule {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_condition(input.get("condition")?)
            .set_redirect(input.get("redirect")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::S3KeyFilter {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_filter_rules(input.get("filterRules")?).build().built()
    }
}

impl FromJson<Sdk> for types::Ssekms {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_key_id(input.get("keyId")?).build().built()
    }
}

impl FromJson<Sdk> for types::Sses3 {
    fn from_json(_value: &Value) -> Result<Self, Failure> {
        Self::builder().build().built()
    }
}

impl FromJson<Sdk> for types::ServerSideEncryptionByDefault {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_kms_master_key_id(input.get("kmsMasterKeyId")?)
            .set_sse_algorithm(input.get("sseAlgorithm")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ServerSideEncryptionConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_rules(input.get("rules")?).build().built()
    }
}

impl FromJson<Sdk> for types::ServerSideEncryptionRule {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_apply_server_side_encryption_by_default(
                input.get("applyServerSideEncryptionByDefault")?,
            )
            .set_blocked_encryption_types(input.get("blockedEncryptionTypes")?)
            .set_bucket_key_enabled(input.get("bucketKeyEnabled")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::SimplePrefix {
    fn from_json(_value: &Value) -> Result<Self, Failure> {
        Self::builder().build().built()
    }
}

impl FromJson<Sdk> for types::SourceSelectionCriteria {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_replica_modifications(input.get("replicaModifications")?)
            .set_sse_kms_encrypted_objects(input.get("sseKmsEncryptedObjects")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::SseKmsEncryptedObjects {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_status(input.get("status")?).build().built()
    }
}

impl FromJson<Sdk> for types::StorageClassAnalysis {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_data_export(input.get("dataExport")?).build().built()
    }
}

impl FromJson<Sdk> for types::StorageClassAnalysisDataExport {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_destination(input.get("destination")?)
            .set_output_schema_version(input.get("outputSchemaVersion")?)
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

impl FromJson<Sdk> for types::Tagging {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_tag_set(input.encode("tagSet", &crate::shapes::TAG_SET)?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::TargetObjectKeyFormat {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_partitioned_prefix(input.get("partitionedPrefix")?)
            .set_simple_prefix(input.encode("simplePrefix", &crate::shapes::PRESENCE)?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Tiering {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_access_tier(input.get("accessTier")?)
            .set_days(input.get("days")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::TopicConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_events(input.get("events")?)
            .set_filter(input.get("filter")?)
            .set_id(input.get("id")?)
            .set_topic_arn(input.get("topicArn")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Transition {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_date(input.get("date")?)
            .set_days(input.get("days")?)
            .set_storage_class(input.get("storageClass")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::UseSourceMultiRegionKey {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_status(input.get("status")?).build().built()
    }
}

impl FromJson<Sdk> for types::VersioningConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_status(input.get("status")?).build().built()
    }
}

impl FromJson<Sdk> for types::WebsiteConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_error_document(input.get("errorDocument")?)
            .set_index_document(input.get("indexDocument")?)
            .set_redirect_all_requests_to(input.get("redirectAllRequestsTo")?)
            .set_routing_rules(input.get("routingRules")?)
            .build()
            .built()
    }
}

impl ToJson<Sdk> for types::AbortIncompleteMultipartUpload {
    fn to_json(&self) -> Value {
        Output::default().with("daysAfterInitiation", &self.days_after_initiation).finish()
    }
}

impl ToJson<Sdk> for types::AccessControlTranslation {
    fn to_json(&self) -> Value {
        Output::default().with("owner", &self.owner).finish()
    }
}

impl ToJson<Sdk> for types::AnalyticsAndOperator {
    fn to_json(&self) -> Value {
        Output::default()
            .with("prefix", &self.prefix)
            .decode("tags", &self.tags, &crate::shapes::TAG_SET)
            .finish()
    }
}

impl ToJson<Sdk> for types::AnalyticsConfiguration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("filter", &self.filter)
            .with("id", &self.id)
            .with("storageClassAnalysis", &self.storage_class_analysis)
            .finish()
    }
}

impl ToJson<Sdk> for types::AnalyticsExportDestination {
    fn to_json(&self) -> Value {
        Output::default().with("s3BucketDestination", &self.s3_bucket_destination).finish()
    }
}

impl ToJson<Sdk> for types::AnalyticsFilter {
    fn to_json(&self) -> Value {
        match self {
            Self::And(shown) => Output::default().with("and", shown),
            Self::Prefix(shown) => Output::default().with("prefix", shown),
            Self::Tag(shown) => Output::default().with("tag", shown),
            _ => Output::default(),
        }
        .finish()
    }
}

impl ToJson<Sdk> for types::AnalyticsS3BucketDestination {
    fn to_json(&self) -> Value {
        Output::default()
            .with("bucket", &self.bucket)
            .with("bucketAccountId", &self.bucket_account_id)
            .with("format", &self.format)
            .with("prefix", &self.prefix)
            .finish()
    }
}

impl ToJson<Sdk> for types::BlockedEncryptionTypes {
    fn to_json(&self) -> Value {
        Output::default().with("encryptionType", &self.encryption_type).finish()
    }
}

impl ToJson<Sdk> for types::Bucket {
    fn to_json(&self) -> Value {
        Output::default()
            .with("bucketArn", &self.bucket_arn)
            .with("bucketRegion", &self.bucket_region)
            .with("creationDate", &self.creation_date)
            .with("name", &self.name)
            .finish()
    }
}

impl ToJson<Sdk> for types::CorsRule {
    fn to_json(&self) -> Value {
        Output::default()
            .with("allowedHeaders", &self.allowed_headers)
            .with("allowedMethods", &self.allowed_methods)
            .with("allowedOrigins", &self.allowed_origins)
            .with("exposeHeaders", &self.expose_headers)
            .with("id", &self.id)
            .with("maxAgeSeconds", &self.max_age_seconds)
            .finish()
    }
}

impl ToJson<Sdk> for types::Condition {
    fn to_json(&self) -> Value {
        Output::default()
            .with("httpErrorCodeReturnedEquals", &self.http_error_code_returned_equals)
            .with("keyPrefixEquals", &self.key_prefix_equals)
            .finish()
    }
}

impl ToJson<Sdk> for types::DefaultRetention {
    fn to_json(&self) -> Value {
        Output::default()
            .with("days", &self.days)
            .with("defaultEventHold", &self.default_event_hold)
            .with("mode", &self.mode)
            .with("years", &self.years)
            .finish()
    }
}

impl ToJson<Sdk> for types::DeleteMarkerReplication {
    fn to_json(&self) -> Value {
        Output::default().with("status", &self.status).finish()
    }
}

impl ToJson<Sdk> for types::Destination {
    fn to_json(&self) -> Value {
        Output::default()
            .with("accessControlTranslation", &self.access_control_translation)
            .with("account", &self.account)
            .with("bucket", &self.bucket)
            .with("encryptionConfiguration", &self.encryption_configuration)
            .with("metrics", &self.metrics)
            .with("replicationTime", &self.replication_time)
            .with("storageClass", &self.storage_class)
            .finish()
    }
}

impl ToJson<Sdk> for types::EncryptionConfiguration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("replicaKmsKeyId", &self.replica_kms_key_id)
            .with("useSourceMultiRegionKey", &self.use_source_multi_region_key)
            .finish()
    }
}

impl ToJson<Sdk> for types::ErrorDocument {
    fn to_json(&self) -> Value {
        Output::default().with("key", &self.key).finish()
    }
}

impl ToJson<Sdk> for types::EventBridgeConfiguration {
    fn to_json(&self) -> Value {
        Output::default().finish()
    }
}

impl ToJson<Sdk> for types::EventHoldDuration {
    fn to_json(&self) -> Value {
        Output::default().with("days", &self.days).with("years", &self.years).finish()
    }
}

impl ToJson<Sdk> for types::ExistingObjectReplication {
    fn to_json(&self) -> Value {
        Output::default().with("status", &self.status).finish()
    }
}

impl ToJson<Sdk> for types::FilterRule {
    fn to_json(&self) -> Value {
        Output::default().with("name", &self.name).with("value", &self.value).finish()
    }
}

impl ToJson<Sdk> for types::Grant {
    fn to_json(&self) -> Value {
        Output::default()
            .with("grantee", &self.grantee)
            .with("permission", &self.permission)
            .finish()
    }
}

impl ToJson<Sdk> for types::Grantee {
    fn to_json(&self) -> Value {
        Output::default()
            .with("displayName", &self.display_name)
            .with("emailAddress", &self.email_address)
            .with("id", &self.id)
            .with("type", &self.r#type)
            .with("uri", &self.uri)
            .finish()
    }
}

impl ToJson<Sdk> for types::IndexDocument {
    fn to_json(&self) -> Value {
        Output::default().with("suffix", &self.suffix).finish()
    }
}

impl ToJson<Sdk> for types::IntelligentTieringAndOperator {
    fn to_json(&self) -> Value {
        Output::default()
            .with("prefix", &self.prefix)
            .decode("tags", &self.tags, &crate::shapes::TAG_SET)
            .finish()
    }
}

impl ToJson<Sdk> for types::IntelligentTieringConfiguration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("filter", &self.filter)
            .with("id", &self.id)
            .with("status", &self.status)
            .with("tierings", &self.tierings)
            .finish()
    }
}

impl ToJson<Sdk> for types::IntelligentTieringFilter {
    fn to_json(&self) -> Value {
        Output::default()
            .with("and", &self.and)
            .with("prefix", &self.prefix)
            .with("tag", &self.tag)
            .finish()
    }
}

impl ToJson<Sdk> for types::InventoryConfiguration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("destination", &self.destination)
            .with("filter", &self.filter)
            .with("id", &self.id)
            .with("includedObjectVersions", &self.included_object_versions)
            .with("isEnabled", &self.is_enabled)
            .with("optionalFields", &self.optional_fields)
            .with("schedule", &self.schedule)
            .finish()
    }
}

impl ToJson<Sdk> for types::InventoryDestination {
    fn to_json(&self) -> Value {
        Output::default().with("s3BucketDestination", &self.s3_bucket_destination).finish()
    }
}

impl ToJson<Sdk> for types::InventoryEncryption {
    fn to_json(&self) -> Value {
        Output::default()
            .with("ssekms", &self.ssekms)
            .decode("sses3", &self.sses3, &crate::shapes::PRESENCE)
            .finish()
    }
}

impl ToJson<Sdk> for types::InventoryFilter {
    fn to_json(&self) -> Value {
        Output::default().with("prefix", &self.prefix).finish()
    }
}

impl ToJson<Sdk> for types::InventoryS3BucketDestination {
    fn to_json(&self) -> Value {
        Output::default()
            .with("accountId", &self.account_id)
            .with("bucket", &self.bucket)
            .with("encryption", &self.encryption)
            .with("format", &self.format)
            .with("prefix", &self.prefix)
            .finish()
    }
}

impl ToJson<Sdk> for types::InventorySchedule {
    fn to_json(&self) -> Value {
        Output::default().with("frequency", &self.frequency).finish()
    }
}

impl ToJson<Sdk> for types::LambdaFunctionConfiguration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("events", &self.events)
            .with("filter", &self.filter)
            .with("id", &self.id)
            .with("lambdaFunctionArn", &self.lambda_function_arn)
            .finish()
    }
}

impl ToJson<Sdk> for types::LifecycleExpiration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("date", &self.date)
            .with("days", &self.days)
            .with("expiredObjectDeleteMarker", &self.expired_object_delete_marker)
            .finish()
    }
}

impl ToJson<Sdk> for types::LifecycleRule {
    fn to_json(&self) -> Value {
        Output::default()
            .with("abortIncompleteMultipartUpload", &self.abort_incomplete_multipart_upload)
            .with("expiration", &self.expiration)
            .with("filter", &self.filter)
            .with("id", &self.id)
            .with("noncurrentVersionExpiration", &self.noncurrent_version_expiration)
            .with("noncurrentVersionTransitions", &self.noncurrent_version_transitions)
            .with("prefix", &self.prefix)
            .with("status", &self.status)
            .with("transitions", &self.transitions)
            .finish()
    }
}

impl ToJson<Sdk> for types::LifecycleRuleAndOperator {
    fn to_json(&self) -> Value {
        Output::default()
            .with("objectSizeGreaterThan", &self.object_size_greater_than)
            .with("objectSizeLessThan", &self.object_size_less_than)
            .with("prefix", &self.prefix)
            .decode("tags", &self.tags, &crate::shapes::TAG_SET)
            .finish()
    }
}

impl ToJson<Sdk> for types::LifecycleRuleFilter {
    fn to_json(&self) -> Value {
        Output::default()
            .with("and", &self.and)
            .with("objectSizeGreaterThan", &self.object_size_greater_than)
            .with("objectSizeLessThan", &self.object_size_less_than)
            .with("prefix", &self.prefix)
            .with("tag", &self.tag)
            .finish()
    }
}

impl ToJson<Sdk> for types::LoggingEnabled {
    fn to_json(&self) -> Value {
        Output::default()
            .with("targetBucket", &self.target_bucket)
            .with("targetObjectKeyFormat", &self.target_object_key_format)
            .with("targetPrefix", &self.target_prefix)
            .finish()
    }
}

impl ToJson<Sdk> for types::Metrics {
    fn to_json(&self) -> Value {
        Output::default()
            .with("eventThreshold", &self.event_threshold)
            .with("status", &self.status)
            .finish()
    }
}

impl ToJson<Sdk> for types::MetricsAndOperator {
    fn to_json(&self) -> Value {
        Output::default()
            .with("accessPointArn", &self.access_point_arn)
            .with("prefix", &self.prefix)
            .decode("tags", &self.tags, &crate::shapes::TAG_SET)
            .finish()
    }
}

impl ToJson<Sdk> for types::MetricsConfiguration {
    fn to_json(&self) -> Value {
        Output::default().with("filter", &self.filter).with("id", &self.id).finish()
    }
}

impl ToJson<Sdk> for types::MetricsFilter {
    fn to_json(&self) -> Value {
        match self {
            Self::AccessPointArn(shown) => Output::default().with("accessPointArn", shown),
            Self::And(shown) => Output::default().with("and", shown),
            Self::Prefix(shown) => Output::default().with("prefix", shown),
            Self::Tag(shown) => Output::default().with("tag", shown),
            _ => Output::default(),
        }
        .finish()
    }
}

impl ToJson<Sdk> for types::NoncurrentVersionExpiration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("newerNoncurrentVersions", &self.newer_noncurrent_versions)
            .with("noncurrentDays", &self.noncurrent_days)
            .finish()
    }
}

impl ToJson<Sdk> for types::NoncurrentVersionTransition {
    fn to_json(&self) -> Value {
        Output::default()
            .with("newerNoncurrentVersions", &self.newer_noncurrent_versions)
            .with("noncurrentDays", &self.noncurrent_days)
            .with("storageClass", &self.storage_class)
            .finish()
    }
}

impl ToJson<Sdk> for types::NotificationConfigurationFilter {
    fn to_json(&self) -> Value {
        Output::default().with("key", &self.key).finish()
    }
}

impl ToJson<Sdk> for types::ObjectLockConfiguration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("objectLockEnabled", &self.object_lock_enabled)
            .with("rule", &self.rule)
            .finish()
    }
}

impl ToJson<Sdk> for types::ObjectLockRule {
    fn to_json(&self) -> Value {
        Output::default().with("defaultRetention", &self.default_retention).finish()
    }
}

impl ToJson<Sdk> for types::Owner {
    fn to_json(&self) -> Value {
        Output::default().with("displayName", &self.display_name).with("id", &self.id).finish()
    }
}

impl ToJson<Sdk> for types::OwnershipControls {
    fn to_json(&self) -> Value {
        Output::default().with("rules", &self.rules).finish()
    }
}

impl ToJson<Sdk> for types::OwnershipControlsRule {
    fn to_json(&self) -> Value {
        Output::default().with("objectOwnership", &self.object_ownership).finish()
    }
}

impl ToJson<Sdk> for types::PartitionedPrefix {
    fn to_json(&self) -> Value {
        Output::default().with("partitionDateSource", &self.partition_date_source).finish()
    }
}

impl ToJson<Sdk> for types::PublicAccessBlockConfiguration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("blockPublicAcls", &self.block_public_acls)
            .with("blockPublicPolicy", &self.block_public_policy)
            .with("ignorePublicAcls", &self.ignore_public_acls)
            .with("restrictPublicBuckets", &self.restrict_public_buckets)
            .finish()
    }
}

impl ToJson<Sdk> for types::QueueConfiguration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("events", &self.events)
            .with("filter", &self.filter)
            .with("id", &self.id)
            .with("queueArn", &self.queue_arn)
            .finish()
    }
}

impl ToJson<Sdk> for types::Redirect {
    fn to_json(&self) -> Value {
        Output::default()
            .with("hostName", &self.host_name)
            .with("httpRedirectCode", &self.http_redirect_code)
            .with("protocol", &self.protocol)
            .with("replaceKeyPrefixWith", &self.replace_key_prefix_with)
            .with("replaceKeyWith", &self.replace_key_with)
            .finish()
    }
}

impl ToJson<Sdk> for types::RedirectAllRequestsTo {
    fn to_json(&self) -> Value {
        Output::default()
            .with("hostName", &self.host_name)
            .with("protocol", &self.protocol)
            .finish()
    }
}

impl ToJson<Sdk> for types::ReplicaModifications {
    fn to_json(&self) -> Value {
        Output::default().with("status", &self.status).finish()
    }
}

impl ToJson<Sdk> for types::ReplicationConfiguration {
    fn to_json(&self) -> Value {
        Output::default().with("role", &self.role).with("rules", &self.rules).finish()
    }
}

impl ToJson<Sdk> for types::ReplicationRule {
    fn to_json(&self) -> Value {
        Output::default()
            .with("deleteMarkerReplication", &self.delete_marker_replication)
            .with("destination", &self.destination)
            .with("existingObjectReplication", &self.existing_object_replication)
            .with("filter", &self.filter)
            .with("id", &self.id)
            .with("prefix", &self.prefix)
            .with("priority", &self.priority)
            .with("sourceSelectionCriteria", &self.source_selection_criteria)
            .with("status", &self.status)
            .finish()
    }
}

impl ToJson<Sdk> for types::ReplicationRuleAndOperator {
    fn to_json(&self) -> Value {
        Output::default()
            .with("not", &self.not)
            .with("prefix", &self.prefix)
            .decode("tags", &self.tags, &crate::shapes::TAG_SET)
            .finish()
    }
}

impl ToJson<Sdk> for types::ReplicationRuleFilter {
    fn to_json(&self) -> Value {
        Output::default()
            .with("and", &self.and)
            .with("not", &self.not)
            .with("prefix", &self.prefix)
            .with("tag", &self.tag)
            .finish()
    }
}

impl ToJson<Sdk> for types::ReplicationRuleNotOperator {
    fn to_json(&self) -> Value {
        Output::default()
            .with("or", &self.or)
            .with("prefix", &self.prefix)
            .with("tag", &self.tag)
            .finish()
    }
}

impl ToJson<Sdk> for types::ReplicationRuleOrOperator {
    fn to_json(&self) -> Value {
        Output::default()
            .with("prefixes", &self.prefixes)
            .decode("tags", &self.tags, &crate::shapes::TAG_SET)
            .finish()
    }
}

impl ToJson<Sdk> for types::ReplicationTime {
    fn to_json(&self) -> Value {
        Output::default().with("status", &self.status).with("time", &self.time).finish()
    }
}

impl ToJson<Sdk> for types::ReplicationTimeValue {
    fn to_json(&self) -> Value {
        Output::default().with("minutes", &self.minutes).finish()
    }
}

impl ToJson<Sdk> for types::RoutingRule {
    fn to_json(&self) -> Value {
        Output::default()
            .with("condition", &self.condition)
            .with("redirect", &self.redirect)
            .finish()
    }
}

impl ToJson<Sdk> for types::S3KeyFilter {
    fn to_json(&self) -> Value {
        Output::default().with("filterRules", &self.filter_rules).finish()
    }
}

impl ToJson<Sdk> for types::Ssekms {
    fn to_json(&self) -> Value {
        Output::default().with("keyId", &self.key_id).finish()
    }
}

impl ToJson<Sdk> for types::Sses3 {
    fn to_json(&self) -> Value {
        Output::default().finish()
    }
}

impl ToJson<Sdk> for types::ServerSideEncryptionByDefault {
    fn to_json(&self) -> Value {
        Output::default()
            .with("kmsMasterKeyId", &self.kms_master_key_id)
            .with("sseAlgorithm", &self.sse_algorithm)
            .finish()
    }
}

impl ToJson<Sdk> for types::ServerSideEncryptionConfiguration {
    fn to_json(&self) -> Value {
        Output::default().with("rules", &self.rules).finish()
    }
}

impl ToJson<Sdk> for types::ServerSideEncryptionRule {
    fn to_json(&self) -> Value {
        Output::default()
            .with(
                "applyServerSideEncryptionByDefault",
                &self.apply_server_side_encryption_by_default,
            )
            .with("blockedEncryptionTypes", &self.blocked_encryption_types)
            .with("bucketKeyEnabled", &self.bucket_key_enabled)
            .finish()
    }
}

impl ToJson<Sdk> for types::SimplePrefix {
    fn to_json(&self) -> Value {
        Output::default().finish()
    }
}

impl ToJson<Sdk> for types::SourceSelectionCriteria {
    fn to_json(&self) -> Value {
        Output::default()
            .with("replicaModifications", &self.replica_modifications)
            .with("sseKmsEncryptedObjects", &self.sse_kms_encrypted_objects)
            .finish()
    }
}

impl ToJson<Sdk> for types::SseKmsEncryptedObjects {
    fn to_json(&self) -> Value {
        Output::default().with("status", &self.status).finish()
    }
}

impl ToJson<Sdk> for types::StorageClassAnalysis {
    fn to_json(&self) -> Value {
        Output::default().with("dataExport", &self.data_export).finish()
    }
}

impl ToJson<Sdk> for types::StorageClassAnalysisDataExport {
    fn to_json(&self) -> Value {
        Output::default()
            .with("destination", &self.destination)
            .with("outputSchemaVersion", &self.output_schema_version)
            .finish()
    }
}

impl ToJson<Sdk> for types::Tag {
    fn to_json(&self) -> Value {
        Output::default().with("key", &self.key).with("value", &self.value).finish()
    }
}

impl ToJson<Sdk> for types::TargetObjectKeyFormat {
    fn to_json(&self) -> Value {
        Output::default()
            .with("partitionedPrefix", &self.partitioned_prefix)
            .decode("simplePrefix", &self.simple_prefix, &crate::shapes::PRESENCE)
            .finish()
    }
}

impl ToJson<Sdk> for types::Tiering {
    fn to_json(&self) -> Value {
        Output::default().with("accessTier", &self.access_tier).with("days", &self.days).finish()
    }
}

impl ToJson<Sdk> for types::TopicConfiguration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("events", &self.events)
            .with("filter", &self.filter)
            .with("id", &self.id)
            .with("topicArn", &self.topic_arn)
            .finish()
    }
}

impl ToJson<Sdk> for types::Transition {
    fn to_json(&self) -> Value {
        Output::default()
            .with("date", &self.date)
            .with("days", &self.days)
            .with("storageClass", &self.storage_class)
            .finish()
    }
}

impl ToJson<Sdk> for types::UseSourceMultiRegionKey {
    fn to_json(&self) -> Value {
        Output::default().with("status", &self.status).finish()
    }
}
