// Generated from schemas/ssm.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Conversions between JSON and the SDK types that those operations reach.

// Which of these a service needs depends on its shapes.
#![allow(unused_imports)]

use crate::{Input, Output, Sdk};
use aws_sdk_ssm::types;
use ferrule_api::{
    bind::{self, Built, FromJson, ToJson},
    service::Failure,
};
use serde_json::Value;

pub const TAG_LIST: bind::Codec = bind::Codec::Pairs { key: "key", value: "value" };

ferrule_api::bind_enums!(Sdk:
    types::ParameterTier,
    types::ParameterType,
    types::ParametersFilterKey,
    types::ResourceTypeForTagging,
);

impl FromJson<Sdk> for types::ParameterStringFilter {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_key(input.get("key")?)
            .set_option(input.get("option")?)
            .set_values(input.get("values")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ParametersFilter {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_key(input.get("key")?).set_values(input.get("values")?).build().built()
    }
}

impl FromJson<Sdk> for types::Tag {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_key(input.get("key")?).set_value(input.get("value")?).build().built()
    }
}

impl ToJson<Sdk> for types::Parameter {
    fn to_json(&self) -> Value {
        Output::default()
            .with("arn", &self.arn)
            .with("dataType", &self.data_type)
            .with("lastModifiedDate", &self.last_modified_date)
            .with("name", &self.name)
            .with("selector", &self.selector)
            .with("sourceResult", &self.source_result)
            .with("type", &self.r#type)
            .with("value", &self.value)
            .with("version", &self.version)
            .finish()
    }
}

impl ToJson<Sdk> for types::ParameterInlinePolicy {
    fn to_json(&self) -> Value {
        Output::default()
            .with("policyStatus", &self.policy_status)
            .with("policyText", &self.policy_text)
            .with("policyType", &self.policy_type)
            .finish()
    }
}

impl ToJson<Sdk> for types::ParameterMetadata {
    fn to_json(&self) -> Value {
        Output::default()
            .with("arn", &self.arn)
            .with("allowedPattern", &self.allowed_pattern)
            .with("dataType", &self.data_type)
            .with("description", &self.description)
            .with("keyId", &self.key_id)
            .with("lastModifiedDate", &self.last_modified_date)
            .with("lastModifiedUser", &self.last_modified_user)
            .with("name", &self.name)
            .with("policies", &self.policies)
            .with("tier", &self.tier)
            .with("type", &self.r#type)
            .with("version", &self.version)
            .finish()
    }
}

impl ToJson<Sdk> for types::Tag {
    fn to_json(&self) -> Value {
        Output::default().with("key", &self.key).with("value", &self.value).finish()
    }
}
