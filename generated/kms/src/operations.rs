// Generated from schemas/kms.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! One function per operation that the kms kinds use.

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
            "CreateAlias" => Box::pin(self.create_alias(input)),
            "CreateKey" => Box::pin(self.create_key(input)),
            "DeleteAlias" => Box::pin(self.delete_alias(input)),
            "DescribeKey" => Box::pin(self.describe_key(input)),
            "DisableKey" => Box::pin(self.disable_key(input)),
            "DisableKeyRotation" => Box::pin(self.disable_key_rotation(input)),
            "EnableKey" => Box::pin(self.enable_key(input)),
            "EnableKeyRotation" => Box::pin(self.enable_key_rotation(input)),
            "GetKeyPolicy" => Box::pin(self.get_key_policy(input)),
            "GetKeyRotationStatus" => Box::pin(self.get_key_rotation_status(input)),
            "ListAliases" => Box::pin(self.list_aliases(input)),
            "ListKeys" => Box::pin(self.list_keys(input)),
            "ListResourceTags" => Box::pin(self.list_resource_tags(input)),
            "PutKeyPolicy" => Box::pin(self.put_key_policy(input)),
            "ScheduleKeyDeletion" => Box::pin(self.schedule_key_deletion(input)),
            "TagResource" => Box::pin(self.tag_resource(input)),
            "UntagResource" => Box::pin(self.untag_resource(input)),
            "UpdateAlias" => Box::pin(self.update_alias(input)),
            "UpdateKeyDescription" => Box::pin(self.update_key_description(input)),
            _ => Box::pin(
                async move { Err(Failure::NotSent(format!("{operation} has no binding"))) },
            ),
        }
    }
}

impl Sdk {
    async fn create_alias(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_alias()
            .set_alias_name(input.get("aliasName")?)
            .set_target_key_id(input.get("targetKeyId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn create_key(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_key()
            .set_bypass_policy_lockout_safety_check(input.get("bypassPolicyLockoutSafetyCheck")?)
            .set_custom_key_store_id(input.get("customKeyStoreId")?)
            .set_description(input.get("description")?)
            .set_key_spec(input.get("keySpec")?)
            .set_key_usage(input.get("keyUsage")?)
            .set_multi_region(input.get("multiRegion")?)
            .set_origin(input.get("origin")?)
            .set_policy(input.get("policy")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
            .set_xks_key_id(input.get("xksKeyId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("keyMetadata", &output.key_metadata).reply(&output)
    }

    async fn delete_alias(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_alias()
            .set_alias_name(input.get("aliasName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn describe_key(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_key()
            .set_grant_tokens(input.get("grantTokens")?)
            .set_key_id(input.get("keyId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("keyMetadata", &output.key_metadata).reply(&output)
    }

    async fn disable_key(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .disable_key()
            .set_key_id(input.get("keyId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn disable_key_rotation(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .disable_key_rotation()
            .set_key_id(input.get("keyId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn enable_key(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .enable_key()
            .set_key_id(input.get("keyId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn enable_key_rotation(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .enable_key_rotation()
            .set_key_id(input.get("keyId")?)
            .set_rotation_period_in_days(input.get("rotationPeriodInDays")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn get_key_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_key_policy()
            .set_key_id(input.get("keyId")?)
            .set_policy_name(input.get("policyName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("policy", &output.policy)
            .with("policyName", &output.policy_name)
            .reply(&output)
    }

    async fn get_key_rotation_status(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_key_rotation_status()
            .set_key_id(input.get("keyId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("keyId", &output.key_id)
            .with("keyRotationEnabled", &output.key_rotation_enabled)
            .with("nextRotationDate", &output.next_rotation_date)
            .with("onDemandRotationStartDate", &output.on_demand_rotation_start_date)
            .with("rotationPeriodInDays", &output.rotation_period_in_days)
            .reply(&output)
    }

    async fn list_aliases(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_aliases()
            .set_key_id(input.get("keyId")?)
            .set_limit(input.get("limit")?)
            .set_marker(input.get("marker")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("aliases", &output.aliases)
            .with("nextMarker", &output.next_marker)
            .with("truncated", &output.truncated)
            .reply(&output)
    }

    async fn list_keys(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_keys()
            .set_limit(input.get("limit")?)
            .set_marker(input.get("marker")?)
            .set_resource_owners(input.get("resourceOwners")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("keys", &output.keys)
            .with("nextMarker", &output.next_marker)
            .with("truncated", &output.truncated)
            .reply(&output)
    }

    async fn list_resource_tags(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_resource_tags()
            .set_key_id(input.get("keyId")?)
            .set_limit(input.get("limit")?)
            .set_marker(input.get("marker")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextMarker", &output.next_marker)
            .decode("tags", &output.tags, &crate::shapes::TAG_LIST)
            .with("truncated", &output.truncated)
            .reply(&output)
    }

    async fn put_key_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_key_policy()
            .set_bypass_policy_lockout_safety_check(input.get("bypassPolicyLockoutSafetyCheck")?)
            .set_key_id(input.get("keyId")?)
            .set_policy(input.get("policy")?)
            .set_policy_name(input.get("policyName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn schedule_key_deletion(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .schedule_key_deletion()
            .set_key_id(input.get("keyId")?)
            .set_pending_window_in_days(input.get("pendingWindowInDays")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("deletionDate", &output.deletion_date)
            .with("keyId", &output.key_id)
            .with("keyState", &output.key_state)
            .with("pendingWindowInDays", &output.pending_window_in_days)
            .reply(&output)
    }

    async fn tag_resource(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .tag_resource()
            .set_key_id(input.get("keyId")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn untag_resource(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .untag_resource()
            .set_key_id(input.get("keyId")?)
            .set_tag_keys(input.get("tagKeys")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn update_alias(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_alias()
            .set_alias_name(input.get("aliasName")?)
            .set_target_key_id(input.get("targetKeyId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn update_key_description(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_key_description()
            .set_description(input.get("description")?)
            .set_key_id(input.get("keyId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }
}
