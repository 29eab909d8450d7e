// Generated from schemas/kms.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Conversions between JSON and the SDK types that those operations reach.

// Which of these a service needs depends on its shapes.
#![allow(unused_imports)]

use crate::{Input, Output, Sdk};
use aws_sdk_kms::types;
use ferrule_api::{
    bind::{self, Built, FromJson, ToJson},
    service::Failure,
};
use serde_json::Value;

pub const TAG_LIST: bind::Codec = bind::Codec::Pairs { key: "tagKey", value: "tagValue" };

ferrule_api::bind_enums!(Sdk:
    types::EncapsulationAlgorithmSpec,
    types::EncryptionAlgorithmSpec,
    types::ExpirationModelType,
    types::KeyAgreementAlgorithmSpec,
    types::KeyManagerType,
    types::KeySpec,
    types::KeyState,
    types::KeyUsageType,
    types::MacAlgorithmSpec,
    types::MultiRegionKeyType,
    types::OriginType,
    types::ResourceOwnerType,
    types::SigningAlgorithmSpec,
);

impl FromJson<Sdk> for types::Tag {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_tag_key(input.get("tagKey")?)
            .set_tag_value(input.get("tagValue")?)
            .build()
            .built()
    }
}

impl ToJson<Sdk> for types::AliasListEntry {
    fn to_json(&self) -> Value {
        Output::default()
            .with("aliasArn", &self.alias_arn)
            .with("aliasName", &self.alias_name)
            .with("creationDate", &self.creation_date)
            .with("lastUpdatedDate", &self.last_updated_date)
            .with("targetKeyId", &self.target_key_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::KeyListEntry {
    fn to_json(&self) -> Value {
        Output::default().with("keyArn", &self.key_arn).with("keyId", &self.key_id).finish()
    }
}

impl ToJson<Sdk> for types::KeyMetadata {
    fn to_json(&self) -> Value {
        Output::default()
            .with("awsAccountId", &self.aws_account_id)
            .with("arn", &self.arn)
            .with("cloudHsmClusterId", &self.cloud_hsm_cluster_id)
            .with("creationDate", &self.creation_date)
            .with("currentKeyMaterialId", &self.current_key_material_id)
            .with("customKeyStoreId", &self.custom_key_store_id)
            .with("deletionDate", &self.deletion_date)
            .with("description", &self.description)
            .with("enabled", &self.enabled)
            .with("encapsulationAlgorithms", &self.encapsulation_algorithms)
            .with("encryptionAlgorithms", &self.encryption_algorithms)
            .with("expirationModel", &self.expiration_model)
            .with("keyAgreementAlgorithms", &self.key_agreement_algorithms)
            .with("keyId", &self.key_id)
            .with("keyManager", &self.key_manager)
            .with("keySpec", &self.key_spec)
            .with("keyState", &self.key_state)
            .with("keyUsage", &self.key_usage)
            .with("macAlgorithms", &self.mac_algorithms)
            .with("multiRegion", &self.multi_region)
            .with("multiRegionConfiguration", &self.multi_region_configuration)
            .with("origin", &self.origin)
            .with("pendingDeletionWindowInDays", &self.pending_deletion_window_in_days)
            .with("signingAlgorithms", &self.signing_algorithms)
            .with("validTo", &self.valid_to)
            .with("xksKeyConfiguration", &self.xks_key_configuration)
            .finish()
    }
}

impl ToJson<Sdk> for types::MultiRegionConfiguration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("multiRegionKeyType", &self.multi_region_key_type)
            .with("primaryKey", &self.primary_key)
            .with("replicaKeys", &self.replica_keys)
            .finish()
    }
}

impl ToJson<Sdk> for types::MultiRegionKey {
    fn to_json(&self) -> Value {
        Output::default().with("arn", &self.arn).with("region", &self.region).finish()
    }
}

impl ToJson<Sdk> for types::Tag {
    fn to_json(&self) -> Value {
        Output::default().with("tagKey", &self.tag_key).with("tagValue", &self.tag_value).finish()
    }
}

impl ToJson<Sdk> for types::XksKeyConfigurationType {
    fn to_json(&self) -> Value {
        Output::default().with("id", &self.id).finish()
    }
}
