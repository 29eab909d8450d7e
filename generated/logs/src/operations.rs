// Generated from schemas/logs.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! One function per operation that the logs kinds use.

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
            "AssociateKmsKey" => Box::pin(self.associate_kms_key(input)),
            "CreateLogGroup" => Box::pin(self.create_log_group(input)),
            "DeleteLogGroup" => Box::pin(self.delete_log_group(input)),
            "DeleteRetentionPolicy" => Box::pin(self.delete_retention_policy(input)),
            "DescribeLogGroups" => Box::pin(self.describe_log_groups(input)),
            "DisassociateKmsKey" => Box::pin(self.disassociate_kms_key(input)),
            "ListTagsForResource" => Box::pin(self.list_tags_for_resource(input)),
            "PutLogGroupDeletionProtection" => {
                Box::pin(self.put_log_group_deletion_protection(input))
            }
            "PutRetentionPolicy" => Box::pin(self.put_retention_policy(input)),
            "TagResource" => Box::pin(self.tag_resource(input)),
            "UntagResource" => Box::pin(self.untag_resource(input)),
            _ => Box::pin(
                async move { Err(Failure::NotSent(format!("{operation} has no binding"))) },
            ),
        }
    }
}

impl Sdk {
    async fn associate_kms_key(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .associate_kms_key()
            .set_kms_key_id(input.get("kmsKeyId")?)
            .set_log_group_name(input.get("logGroupName")?)
            .set_resource_identifier(input.get("resourceIdentifier")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn create_log_group(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_log_group()
            .set_deletion_protection_enabled(input.get("deletionProtectionEnabled")?)
            .set_kms_key_id(input.get("kmsKeyId")?)
            .set_log_group_class(input.get("logGroupClass")?)
            .set_log_group_name(input.get("logGroupName")?)
            .set_tags(input.get("tags")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_log_group(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_log_group()
            .set_log_group_name(input.get("logGroupName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_retention_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_retention_policy()
            .set_log_group_name(input.get("logGroupName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn describe_log_groups(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_log_groups()
            .set_account_identifiers(input.get("accountIdentifiers")?)
            .set_include_linked_accounts(input.get("includeLinkedAccounts")?)
            .set_limit(input.get("limit")?)
            .set_log_group_class(input.get("logGroupClass")?)
            .set_log_group_identifiers(input.get("logGroupIdentifiers")?)
            .set_log_group_name_pattern(input.get("logGroupNamePattern")?)
            .set_log_group_name_prefix(input.get("logGroupNamePrefix")?)
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("logGroups", &output.log_groups)
            .with("nextToken", &output.next_token)
            .reply(&output)
    }

    async fn disassociate_kms_key(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .disassociate_kms_key()
            .set_log_group_name(input.get("logGroupName")?)
            .set_resource_identifier(input.get("resourceIdentifier")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn list_tags_for_resource(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_tags_for_resource()
            .set_resource_arn(input.get("resourceArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("tags", &output.tags).reply(&output)
    }

    async fn put_log_group_deletion_protection(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_log_group_deletion_protection()
            .set_deletion_protection_enabled(input.get("deletionProtectionEnabled")?)
            .set_log_group_identifier(input.get("logGroupIdentifier")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn put_retention_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_retention_policy()
            .set_log_group_name(input.get("logGroupName")?)
            .set_retention_in_days(input.get("retentionInDays")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn tag_resource(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .tag_resource()
            .set_resource_arn(input.get("resourceArn")?)
            .set_tags(input.get("tags")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn untag_resource(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .untag_resource()
            .set_resource_arn(input.get("resourceArn")?)
            .set_tag_keys(input.get("tagKeys")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }
}
