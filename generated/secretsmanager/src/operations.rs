// Generated from schemas/secretsmanager.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! One function per operation that the secretsmanager kinds use.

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
            "CreateSecret" => Box::pin(self.create_secret(input)),
            "DeleteResourcePolicy" => Box::pin(self.delete_resource_policy(input)),
            "DeleteSecret" => Box::pin(self.delete_secret(input)),
            "DescribeSecret" => Box::pin(self.describe_secret(input)),
            "GetResourcePolicy" => Box::pin(self.get_resource_policy(input)),
            "GetSecretValue" => Box::pin(self.get_secret_value(input)),
            "ListSecrets" => Box::pin(self.list_secrets(input)),
            "PutResourcePolicy" => Box::pin(self.put_resource_policy(input)),
            "PutSecretValue" => Box::pin(self.put_secret_value(input)),
            "RestoreSecret" => Box::pin(self.restore_secret(input)),
            "TagResource" => Box::pin(self.tag_resource(input)),
            "UntagResource" => Box::pin(self.untag_resource(input)),
            "UpdateSecret" => Box::pin(self.update_secret(input)),
            _ => Box::pin(
                async move { Err(Failure::NotSent(format!("{operation} has no binding"))) },
            ),
        }
    }
}

impl Sdk {
    async fn create_secret(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_secret()
            .set_add_replica_regions(input.get("addReplicaRegions")?)
            .set_client_request_token(input.get("clientRequestToken")?)
            .set_cross_account_primary_arn(input.get("crossAccountPrimaryArn")?)
            .set_description(input.get("description")?)
            .set_force_overwrite_replica_secret(input.get("forceOverwriteReplicaSecret")?)
            .set_kms_key_id(input.get("kmsKeyId")?)
            .set_name(input.get("name")?)
            .set_secret_string(input.get("secretString")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST_TYPE)?)
            .set_type(input.get("type")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("arn", &output.arn)
            .with("name", &output.name)
            .with("replicationStatus", &output.replication_status)
            .with("versionId", &output.version_id)
            .reply(&output)
    }

    async fn delete_resource_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_resource_policy()
            .set_policy_name(input.get("policyName")?)
            .set_secret_id(input.get("secretId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("arn", &output.arn)
            .with("name", &output.name)
            .with("policyName", &output.policy_name)
            .reply(&output)
    }

    async fn delete_secret(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_secret()
            .set_force_delete_without_recovery(input.get("forceDeleteWithoutRecovery")?)
            .set_recovery_window_in_days(input.get("recoveryWindowInDays")?)
            .set_secret_id(input.get("secretId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("arn", &output.arn)
            .with("deletionDate", &output.deletion_date)
            .with("name", &output.name)
            .reply(&output)
    }

    async fn describe_secret(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_secret()
            .set_secret_id(input.get("secretId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("arn", &output.arn)
            .with("createdDate", &output.created_date)
            .with("crossAccountPrimary", &output.cross_account_primary)
            .with("crossAccountReplicas", &output.cross_account_replicas)
            .with("deletedDate", &output.deleted_date)
            .with("description", &output.description)
            .with("externalSecretRotationMetadata", &output.external_secret_rotation_metadata)
            .with("externalSecretRotationRoleArn", &output.external_secret_rotation_role_arn)
            .with("kmsKeyId", &output.kms_key_id)
            .with("lastChangedDate", &output.last_changed_date)
            .with("lastRotatedDate", &output.last_rotated_date)
            .with("name", &output.name)
            .with("nextRotationDate", &output.next_rotation_date)
            .with("owningService", &output.owning_service)
            .with("primaryRegion", &output.primary_region)
            .with("replicationStatus", &output.replication_status)
            .with("rotationEnabled", &output.rotation_enabled)
            .with("rotationLambdaArn", &output.rotation_lambda_arn)
            .with("rotationRules", &output.rotation_rules)
            .decode("tags", &output.tags, &crate::shapes::TAG_LIST_TYPE)
            .with("type", &output.r#type)
            .with("versionIdsToStages", &output.version_ids_to_stages)
            .reply(&output)
    }

    async fn get_resource_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_resource_policy()
            .set_policy_name(input.get("policyName")?)
            .set_secret_id(input.get("secretId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("arn", &output.arn)
            .with("name", &output.name)
            .with("policyName", &output.policy_name)
            .with("resourcePolicy", &output.resource_policy)
            .reply(&output)
    }

    async fn get_secret_value(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_secret_value()
            .set_secret_id(input.get("secretId")?)
            .set_version_id(input.get("versionId")?)
            .set_version_stage(input.get("versionStage")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("arn", &output.arn)
            .with("createdDate", &output.created_date)
            .with("name", &output.name)
            .with("secretString", &output.secret_string)
            .with("versionId", &output.version_id)
            .with("versionStages", &output.version_stages)
            .reply(&output)
    }

    async fn list_secrets(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_secrets()
            .set_filters(input.get("filters")?)
            .set_include_planned_deletion(input.get("includePlannedDeletion")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .set_sort_by(input.get("sortBy")?)
            .set_sort_order(input.get("sortOrder")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextToken", &output.next_token)
            .with("secretList", &output.secret_list)
            .reply(&output)
    }

    async fn put_resource_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_resource_policy()
            .set_block_public_policy(input.get("blockPublicPolicy")?)
            .set_policy_name(input.get("policyName")?)
            .set_resource_policy(input.get("resourcePolicy")?)
            .set_secret_id(input.get("secretId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("arn", &output.arn)
            .with("name", &output.name)
            .with("policyName", &output.policy_name)
            .reply(&output)
    }

    async fn put_secret_value(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_secret_value()
            .set_client_request_token(input.get("clientRequestToken")?)
            .set_rotation_token(input.get("rotationToken")?)
            .set_secret_id(input.get("secretId")?)
            .set_secret_string(input.get("secretString")?)
            .set_version_stages(input.get("versionStages")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("arn", &output.arn)
            .with("name", &output.name)
            .with("versionId", &output.version_id)
            .with("versionStages", &output.version_stages)
            .reply(&output)
    }

    async fn restore_secret(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .restore_secret()
            .set_secret_id(input.get("secretId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("arn", &output.arn).with("name", &output.name).reply(&output)
    }

    async fn tag_resource(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .tag_resource()
            .set_secret_id(input.get("secretId")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST_TYPE)?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn untag_resource(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .untag_resource()
            .set_secret_id(input.get("secretId")?)
            .set_tag_keys(input.get("tagKeys")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn update_secret(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_secret()
            .set_client_request_token(input.get("clientRequestToken")?)
            .set_description(input.get("description")?)
            .set_kms_key_id(input.get("kmsKeyId")?)
            .set_secret_id(input.get("secretId")?)
            .set_secret_string(input.get("secretString")?)
            .set_type(input.get("type")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("arn", &output.arn)
            .with("name", &output.name)
            .with("versionId", &output.version_id)
            .reply(&output)
    }
}
