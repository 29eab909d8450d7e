// Generated from schemas/s3.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! One function per operation that the s3 kinds use.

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
            "CreateBucket" => Box::pin(self.create_bucket(input)),
            "DeleteBucket" => Box::pin(self.delete_bucket(input)),
            "DeleteBucketAnalyticsConfiguration" => {
                Box::pin(self.delete_bucket_analytics_configuration(input))
            }
            "DeleteBucketCors" => Box::pin(self.delete_bucket_cors(input)),
            "DeleteBucketIntelligentTieringConfiguration" => {
                Box::pin(self.delete_bucket_intelligent_tiering_configuration(input))
            }
            "DeleteBucketInventoryConfiguration" => {
                Box::pin(self.delete_bucket_inventory_configuration(input))
            }
            "DeleteBucketLifecycle" => Box::pin(self.delete_bucket_lifecycle(input)),
            "DeleteBucketMetricsConfiguration" => {
                Box::pin(self.delete_bucket_metrics_configuration(input))
            }
            "DeleteBucketPolicy" => Box::pin(self.delete_bucket_policy(input)),
            "DeleteBucketReplication" => Box::pin(self.delete_bucket_replication(input)),
            "DeleteBucketWebsite" => Box::pin(self.delete_bucket_website(input)),
            "GetBucketAccelerateConfiguration" => {
                Box::pin(self.get_bucket_accelerate_configuration(input))
            }
            "GetBucketAcl" => Box::pin(self.get_bucket_acl(input)),
            "GetBucketCors" => Box::pin(self.get_bucket_cors(input)),
            "GetBucketEncryption" => Box::pin(self.get_bucket_encryption(input)),
            "GetBucketLifecycleConfiguration" => {
                Box::pin(self.get_bucket_lifecycle_configuration(input))
            }
            "GetBucketLogging" => Box::pin(self.get_bucket_logging(input)),
            "GetBucketNotificationConfiguration" => {
                Box::pin(self.get_bucket_notification_configuration(input))
            }
            "GetBucketOwnershipControls" => Box::pin(self.get_bucket_ownership_controls(input)),
            "GetBucketPolicy" => Box::pin(self.get_bucket_policy(input)),
            "GetBucketReplication" => Box::pin(self.get_bucket_replication(input)),
            "GetBucketRequestPayment" => Box::pin(self.get_bucket_request_payment(input)),
            "GetBucketTagging" => Box::pin(self.get_bucket_tagging(input)),
            "GetBucketVersioning" => Box::pin(self.get_bucket_versioning(input)),
            "GetBucketWebsite" => Box::pin(self.get_bucket_website(input)),
            "GetObjectLockConfiguration" => Box::pin(self.get_object_lock_configuration(input)),
            "GetPublicAccessBlock" => Box::pin(self.get_public_access_block(input)),
            "HeadBucket" => Box::pin(self.head_bucket(input)),
            "ListBucketAnalyticsConfigurations" => {
                Box::pin(self.list_bucket_analytics_configurations(input))
            }
            "ListBucketIntelligentTieringConfigurations" => {
                Box::pin(self.list_bucket_intelligent_tiering_configurations(input))
            }
            "ListBucketInventoryConfigurations" => {
                Box::pin(self.list_bucket_inventory_configurations(input))
            }
            "ListBucketMetricsConfigurations" => {
                Box::pin(self.list_bucket_metrics_configurations(input))
            }
            "ListBuckets" => Box::pin(self.list_buckets(input)),
            "PutBucketAccelerateConfiguration" => {
                Box::pin(self.put_bucket_accelerate_configuration(input))
            }
            "PutBucketAcl" => Box::pin(self.put_bucket_acl(input)),
            "PutBucketAnalyticsConfiguration" => {
                Box::pin(self.put_bucket_analytics_configuration(input))
            }
            "PutBucketCors" => Box::pin(self.put_bucket_cors(input)),
            "PutBucketEncryption" => Box::pin(self.put_bucket_encryption(input)),
            "PutBucketIntelligentTieringConfiguration" => {
                Box::pin(self.put_bucket_intelligent_tiering_configuration(input))
            }
            "PutBucketInventoryConfiguration" => {
                Box::pin(self.put_bucket_inventory_configuration(input))
            }
            "PutBucketLifecycleConfiguration" => {
                Box::pin(self.put_bucket_lifecycle_configuration(input))
            }
            "PutBucketLogging" => Box::pin(self.put_bucket_logging(input)),
            "PutBucketMetricsConfiguration" => {
                Box::pin(self.put_bucket_metrics_configuration(input))
            }
            "PutBucketNotificationConfiguration" => {
                Box::pin(self.put_bucket_notification_configuration(input))
            }
            "PutBucketOwnershipControls" => Box::pin(self.put_bucket_ownership_controls(input)),
            "PutBucketPolicy" => Box::pin(self.put_bucket_policy(input)),
            "PutBucketReplication" => Box::pin(self.put_bucket_replication(input)),
            "PutBucketRequestPayment" => Box::pin(self.put_bucket_request_payment(input)),
            "PutBucketTagging" => Box::pin(self.put_bucket_tagging(input)),
            "PutBucketVersioning" => Box::pin(self.put_bucket_versioning(input)),
            "PutBucketWebsite" => Box::pin(self.put_bucket_website(input)),
            "PutObjectLockConfiguration" => Box::pin(self.put_object_lock_configuration(input)),
            "PutPublicAccessBlock" => Box::pin(self.put_public_access_block(input)),
            _ => Box::pin(
                async move { Err(Failure::NotSent(format!("{operation} has no binding"))) },
            ),
        }
    }
}

impl Sdk {
    async fn create_bucket(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_bucket()
            .set_acl(input.get("acl")?)
            .set_bucket(input.get("bucket")?)
            .set_bucket_namespace(input.get("bucketNamespace")?)
            .set_create_bucket_configuration(input.get("createBucketConfiguration")?)
            .set_grant_full_control(input.get("grantFullControl")?)
            .set_grant_read(input.get("grantRead")?)
            .set_grant_read_acp(input.get("grantReadAcp")?)
            .set_grant_write(input.get("grantWrite")?)
            .set_grant_write_acp(input.get("grantWriteAcp")?)
            .set_object_lock_enabled_for_bucket(input.get("objectLockEnabledForBucket")?)
            .set_object_ownership(input.get("objectOwnership")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("bucketArn", &output.bucket_arn)
            .with("location", &output.location)
            .reply(&output)
    }

    async fn delete_bucket(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_bucket()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_bucket_analytics_configuration(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_bucket_analytics_configuration()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .set_id(input.get("id")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_bucket_cors(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_bucket_cors()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_bucket_intelligent_tiering_configuration(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_bucket_intelligent_tiering_configuration()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .set_id(input.get("id")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_bucket_inventory_configuration(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_bucket_inventory_configuration()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .set_id(input.get("id")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_bucket_lifecycle(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_bucket_lifecycle()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_bucket_metrics_configuration(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_bucket_metrics_configuration()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .set_id(input.get("id")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_bucket_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_bucket_policy()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_bucket_replication(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_bucket_replication()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_bucket_website(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_bucket_website()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn get_bucket_accelerate_configuration(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_bucket_accelerate_configuration()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .set_request_payer(input.get("requestPayer")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("requestCharged", &output.request_charged)
            .with("status", &output.status)
            .reply(&output)
    }

    async fn get_bucket_acl(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_bucket_acl()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("grants", &output.grants).with("owner", &output.owner).reply(&output)
    }

    async fn get_bucket_cors(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_bucket_cors()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("corsRules", &output.cors_rules).reply(&output)
    }

    async fn get_bucket_encryption(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_bucket_encryption()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("serverSideEncryptionConfiguration", &output.server_side_encryption_configuration)
            .reply(&output)
    }

    async fn get_bucket_lifecycle_configuration(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_bucket_lifecycle_configuration()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("rules", &output.rules)
            .with(
                "transitionDefaultMinimumObjectSize",
                &output.transition_default_minimum_object_size,
            )
            .reply(&output)
    }

    async fn get_bucket_logging(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_bucket_logging()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("loggingEnabled", &output.logging_enabled).reply(&output)
    }

    async fn get_bucket_notification_configuration(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_bucket_notification_configuration()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .decode(
                "eventBridgeConfiguration",
                &output.event_bridge_configuration,
                &crate::shapes::PRESENCE,
            )
            .with("lambdaFunctionConfigurations", &output.lambda_function_configurations)
            .with("queueConfigurations", &output.queue_configurations)
            .with("topicConfigurations", &output.topic_configurations)
            .reply(&output)
    }

    async fn get_bucket_ownership_controls(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_bucket_ownership_controls()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("ownershipControls", &output.ownership_controls).reply(&output)
    }

    async fn get_bucket_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_bucket_policy()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("policy", &output.policy).reply(&output)
    }

    async fn get_bucket_replication(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_bucket_replication()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("replicationConfiguration", &output.replication_configuration)
            .reply(&output)
    }

    async fn get_bucket_request_payment(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_bucket_request_payment()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("payer", &output.payer).reply(&output)
    }

    async fn get_bucket_tagging(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_bucket_tagging()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().decode("tagSet", &output.tag_set, &crate::shapes::TAG_SET).reply(&output)
    }

    async fn get_bucket_versioning(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_bucket_versioning()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("status", &output.status).reply(&output)
    }

    async fn get_bucket_website(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_bucket_website()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("errorDocument", &output.error_document)
            .with("indexDocument", &output.index_document)
            .with("redirectAllRequestsTo", &output.redirect_all_requests_to)
            .with("routingRules", &output.routing_rules)
            .reply(&output)
    }

    async fn get_object_lock_configuration(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_object_lock_configuration()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("objectLockConfiguration", &output.object_lock_configuration)
            .reply(&output)
    }

    async fn get_public_access_block(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_public_access_block()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("publicAccessBlockConfiguration", &output.public_access_block_configuration)
            .reply(&output)
    }

    async fn head_bucket(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .head_bucket()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("accessPointAlias", &output.access_point_alias)
            .with("bucketArn", &output.bucket_arn)
            .with("bucketLocationName", &output.bucket_location_name)
            .with("bucketLocationType", &output.bucket_location_type)
            .with("bucketRegion", &output.bucket_region)
            .reply(&output)
    }

    async fn list_bucket_analytics_configurations(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_bucket_analytics_configurations()
            .set_bucket(input.get("bucket")?)
            .set_continuation_token(input.get("continuationToken")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("analyticsConfigurationList", &output.analytics_configuration_list)
            .with("continuationToken", &output.continuation_token)
            .with("isTruncated", &output.is_truncated)
            .with("nextContinuationToken", &output.next_continuation_token)
            .reply(&output)
    }

    async fn list_bucket_intelligent_tiering_configurations(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_bucket_intelligent_tiering_configurations()
            .set_bucket(input.get("bucket")?)
            .set_continuation_token(input.get("continuationToken")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("continuationToken", &output.continuation_token)
            .with(
                "intelligentTieringConfigurationList",
                &output.intelligent_tiering_configuration_list,
            )
            .with("isTruncated", &output.is_truncated)
            .with("nextContinuationToken", &output.next_continuation_token)
            .reply(&output)
    }

    async fn list_bucket_inventory_configurations(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_bucket_inventory_configurations()
            .set_bucket(input.get("bucket")?)
            .set_continuation_token(input.get("continuationToken")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("continuationToken", &output.continuation_token)
            .with("inventoryConfigurationList", &output.inventory_configuration_list)
            .with("isTruncated", &output.is_truncated)
            .with("nextContinuationToken", &output.next_continuation_token)
            .reply(&output)
    }

    async fn list_bucket_metrics_configurations(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_bucket_metrics_configurations()
            .set_bucket(input.get("bucket")?)
            .set_continuation_token(input.get("continuationToken")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("continuationToken", &output.continuation_token)
            .with("isTruncated", &output.is_truncated)
            .with("metricsConfigurationList", &output.metrics_configuration_list)
            .with("nextContinuationToken", &output.next_continuation_token)
            .reply(&output)
    }

    async fn list_buckets(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_buckets()
            .set_bucket_region(input.get("bucketRegion")?)
            .set_continuation_token(input.get("continuationToken")?)
            .set_max_buckets(input.get("maxBuckets")?)
            .set_prefix(input.get("prefix")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("buckets", &output.buckets)
            .with("continuationToken", &output.continuation_token)
            .with("owner", &output.owner)
            .with("prefix", &output.prefix)
            .reply(&output)
    }

    async fn put_bucket_accelerate_configuration(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_bucket_accelerate_configuration()
            .set_accelerate_configuration(input.get("accelerateConfiguration")?)
            .set_bucket(input.get("bucket")?)
            .set_checksum_algorithm(input.get("checksumAlgorithm")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn put_bucket_acl(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_bucket_acl()
            .set_acl(input.get("acl")?)
            .set_access_control_policy(input.get("accessControlPolicy")?)
            .set_bucket(input.get("bucket")?)
            .set_checksum_algorithm(input.get("checksumAlgorithm")?)
            .set_content_md5(input.get("contentMd5")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .set_grant_full_control(input.get("grantFullControl")?)
            .set_grant_read(input.get("grantRead")?)
            .set_grant_read_acp(input.get("grantReadAcp")?)
            .set_grant_write(input.get("grantWrite")?)
            .set_grant_write_acp(input.get("grantWriteAcp")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn put_bucket_analytics_configuration(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_bucket_analytics_configuration()
            .set_analytics_configuration(input.get("analyticsConfiguration")?)
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .set_id(input.get("id")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn put_bucket_cors(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_bucket_cors()
            .set_bucket(input.get("bucket")?)
            .set_cors_configuration(input.get("corsConfiguration")?)
            .set_checksum_algorithm(input.get("checksumAlgorithm")?)
            .set_content_md5(input.get("contentMd5")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn put_bucket_encryption(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_bucket_encryption()
            .set_bucket(input.get("bucket")?)
            .set_checksum_algorithm(input.get("checksumAlgorithm")?)
            .set_content_md5(input.get("contentMd5")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .set_server_side_encryption_configuration(
                input.get("serverSideEncryptionConfiguration")?,
            )
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn put_bucket_intelligent_tiering_configuration(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_bucket_intelligent_tiering_configuration()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .set_id(input.get("id")?)
            .set_intelligent_tiering_configuration(input.get("intelligentTieringConfiguration")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn put_bucket_inventory_configuration(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_bucket_inventory_configuration()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .set_id(input.get("id")?)
            .set_inventory_configuration(input.get("inventoryConfiguration")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn put_bucket_lifecycle_configuration(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_bucket_lifecycle_configuration()
            .set_bucket(input.get("bucket")?)
            .set_checksum_algorithm(input.get("checksumAlgorithm")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .set_lifecycle_configuration(input.get("lifecycleConfiguration")?)
            .set_transition_default_minimum_object_size(
                input.get("transitionDefaultMinimumObjectSize")?,
            )
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with(
                "transitionDefaultMinimumObjectSize",
                &output.transition_default_minimum_object_size,
            )
            .reply(&output)
    }

    async fn put_bucket_logging(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_bucket_logging()
            .set_bucket(input.get("bucket")?)
            .set_bucket_logging_status(input.get("bucketLoggingStatus")?)
            .set_checksum_algorithm(input.get("checksumAlgorithm")?)
            .set_content_md5(input.get("contentMd5")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn put_bucket_metrics_configuration(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_bucket_metrics_configuration()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .set_id(input.get("id")?)
            .set_metrics_configuration(input.get("metricsConfiguration")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn put_bucket_notification_configuration(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_bucket_notification_configuration()
            .set_bucket(input.get("bucket")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .set_notification_configuration(input.get("notificationConfiguration")?)
            .set_skip_destination_validation(input.get("skipDestinationValidation")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn put_bucket_ownership_controls(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_bucket_ownership_controls()
            .set_bucket(input.get("bucket")?)
            .set_checksum_algorithm(input.get("checksumAlgorithm")?)
            .set_content_md5(input.get("contentMd5")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .set_ownership_controls(input.get("ownershipControls")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn put_bucket_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_bucket_policy()
            .set_bucket(input.get("bucket")?)
            .set_checksum_algorithm(input.get("checksumAlgorithm")?)
            .set_confirm_remove_self_bucket_access(input.get("confirmRemoveSelfBucketAccess")?)
            .set_content_md5(input.get("contentMd5")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .set_policy(input.get("policy")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn put_bucket_replication(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_bucket_replication()
            .set_bucket(input.get("bucket")?)
            .set_checksum_algorithm(input.get("checksumAlgorithm")?)
            .set_content_md5(input.get("contentMd5")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .set_replication_configuration(input.get("replicationConfiguration")?)
            .set_token(input.get("token")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn put_bucket_request_payment(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_bucket_request_payment()
            .set_bucket(input.get("bucket")?)
            .set_checksum_algorithm(input.get("checksumAlgorithm")?)
            .set_content_md5(input.get("contentMd5")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .set_request_payment_configuration(input.get("requestPaymentConfiguration")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn put_bucket_tagging(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_bucket_tagging()
            .set_bucket(input.get("bucket")?)
            .set_checksum_algorithm(input.get("checksumAlgorithm")?)
            .set_content_md5(input.get("contentMd5")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .set_tagging(input.get("tagging")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn put_bucket_versioning(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_bucket_versioning()
            .set_bucket(input.get("bucket")?)
            .set_checksum_algorithm(input.get("checksumAlgorithm")?)
            .set_content_md5(input.get("contentMd5")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .set_mfa(input.get("mfa")?)
            .set_versioning_configuration(input.get("versioningConfiguration")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn put_bucket_website(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_bucket_website()
            .set_bucket(input.get("bucket")?)
            .set_checksum_algorithm(input.get("checksumAlgorithm")?)
            .set_content_md5(input.get("contentMd5")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .set_website_configuration(input.get("websiteConfiguration")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn put_object_lock_configuration(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_object_lock_configuration()
            .set_bucket(input.get("bucket")?)
            .set_checksum_algorithm(input.get("checksumAlgorithm")?)
            .set_content_md5(input.get("contentMd5")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .set_object_lock_configuration(input.get("objectLockConfiguration")?)
            .set_request_payer(input.get("requestPayer")?)
            .set_token(input.get("token")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("requestCharged", &output.request_charged).reply(&output)
    }

    async fn put_public_access_block(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_public_access_block()
            .set_bucket(input.get("bucket")?)
            .set_checksum_algorithm(input.get("checksumAlgorithm")?)
            .set_content_md5(input.get("contentMd5")?)
            .set_expected_bucket_owner(input.get("expectedBucketOwner")?)
            .set_public_access_block_configuration(input.get("publicAccessBlockConfiguration")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }
}
