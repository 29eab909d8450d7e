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
    types::BucketCannedAcl,
    types::BucketLocationConstraint,
    types::BucketNamespace,
    types::BucketType,
    types::BucketVersioningStatus,
    types::ChecksumAlgorithm,
    types::DataRedundancy,
    types::EncryptionType,
    types::Event,
    types::ExpirationStatus,
    types::FilterRuleName,
    types::LocationType,
    types::ObjectLockEnabled,
    types::ObjectLockRetentionMode,
    types::ObjectOwnership,
    types::PartitionDateSource,
    types::ServerSideEncryption,
    types::TransitionDefaultMinimumObjectSize,
    types::TransitionStorageClass,
);

impl FromJson<Sdk> for types::AbortIncompleteMultipartUpload {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_days_after_initiation(input.get("daysAfterInitiation")?).build().built()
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

impl FromJson<Sdk> for types::EventBridgeConfiguration {
    fn from_json(_value: &Value) -> Result<Self, Failure> {
        Self::builder().build().built()
    }
}

impl FromJson<Sdk> for types::FilterRule {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_name(input.get("name")?).set_value(input.get("value")?).build().built()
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

impl FromJson<Sdk> for types::S3KeyFilter {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_filter_rules(input.get("filterRules")?).build().built()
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

impl FromJson<Sdk> for types::VersioningConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_status(input.get("status")?).build().built()
    }
}

impl ToJson<Sdk> for types::AbortIncompleteMultipartUpload {
    fn to_json(&self) -> Value {
        Output::default().with("daysAfterInitiation", &self.days_after_initiation).finish()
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

impl ToJson<Sdk> for types::FilterRule {
    fn to_json(&self) -> Value {
        Output::default().with("name", &self.name).with("value", &self.value).finish()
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

impl ToJson<Sdk> for types::S3KeyFilter {
    fn to_json(&self) -> Value {
        Output::default().with("filterRules", &self.filter_rules).finish()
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
