// Generated from schemas/ecr.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Conversions between JSON and the SDK types that those operations reach.

// Which of these a service needs depends on its shapes.
#![allow(unused_imports)]

use crate::{Input, Output, Sdk};
use aws_sdk_ecr::types;
use ferrule_api::{
    bind::{self, Built, FromJson, ToJson},
    service::Failure,
};
use serde_json::Value;

pub const TAG_LIST: bind::Codec = bind::Codec::Pairs { key: "key", value: "value" };

ferrule_api::bind_enums!(Sdk:
    types::EncryptionType,
    types::ImageTagMutability,
    types::ImageTagMutabilityExclusionFilterType,
);

impl FromJson<Sdk> for types::EncryptionConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_encryption_type(input.get("encryptionType")?)
            .set_kms_key(input.get("kmsKey")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ImageScanningConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_scan_on_push(input.get("scanOnPush")?).build().built()
    }
}

impl FromJson<Sdk> for types::ImageTagMutabilityExclusionFilter {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_filter(input.get("filter")?)
            .set_filter_type(input.get("filterType")?)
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

impl ToJson<Sdk> for types::EncryptionConfiguration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("encryptionType", &self.encryption_type)
            .with("kmsKey", &self.kms_key)
            .finish()
    }
}

impl ToJson<Sdk> for types::ImageScanningConfiguration {
    fn to_json(&self) -> Value {
        Output::default().with("scanOnPush", &self.scan_on_push).finish()
    }
}

impl ToJson<Sdk> for types::ImageTagMutabilityExclusionFilter {
    fn to_json(&self) -> Value {
        Output::default()
            .with("filter", &self.filter)
            .with("filterType", &self.filter_type)
            .finish()
    }
}

impl ToJson<Sdk> for types::Repository {
    fn to_json(&self) -> Value {
        Output::default()
            .with("createdAt", &self.created_at)
            .with("encryptionConfiguration", &self.encryption_configuration)
            .with("imageScanningConfiguration", &self.image_scanning_configuration)
            .with("imageTagMutability", &self.image_tag_mutability)
            .with(
                "imageTagMutabilityExclusionFilters",
                &self.image_tag_mutability_exclusion_filters,
            )
            .with("registryId", &self.registry_id)
            .with("repositoryArn", &self.repository_arn)
            .with("repositoryName", &self.repository_name)
            .with("repositoryUri", &self.repository_uri)
            .finish()
    }
}

impl ToJson<Sdk> for types::Tag {
    fn to_json(&self) -> Value {
        Output::default().with("key", &self.key).with("value", &self.value).finish()
    }
}
