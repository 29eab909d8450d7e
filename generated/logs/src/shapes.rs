// Generated from schemas/logs.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Conversions between JSON and the SDK types that those operations reach.

// Which of these a service needs depends on its shapes.
#![allow(unused_imports)]

use crate::{Input, Output, Sdk};
use aws_sdk_cloudwatchlogs::types;
use ferrule_api::{
    bind::{self, Built, FromJson, ToJson},
    service::Failure,
};
use serde_json::Value;

ferrule_api::bind_enums!(Sdk:
    types::DataProtectionStatus,
    types::InheritedProperty,
    types::LogGroupClass,
);

impl ToJson<Sdk> for types::LogGroup {
    fn to_json(&self) -> Value {
        Output::default()
            .with("arn", &self.arn)
            .with("bearerTokenAuthenticationEnabled", &self.bearer_token_authentication_enabled)
            .with("creationTime", &self.creation_time)
            .with("dataProtectionStatus", &self.data_protection_status)
            .with("deletionProtectionEnabled", &self.deletion_protection_enabled)
            .with("inheritedProperties", &self.inherited_properties)
            .with("kmsKeyId", &self.kms_key_id)
            .with("logGroupArn", &self.log_group_arn)
            .with("logGroupClass", &self.log_group_class)
            .with("logGroupName", &self.log_group_name)
            .with("metricFilterCount", &self.metric_filter_count)
            .with("retentionInDays", &self.retention_in_days)
            .with("retentionPolicyName", &self.retention_policy_name)
            .with("storedBytes", &self.stored_bytes)
            .finish()
    }
}
