// Generated from schemas/dynamodb.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Conversions between JSON and the SDK types that those operations reach.

// Which of these a service needs depends on its shapes.
#![allow(unused_imports)]

use crate::{Input, Output, Sdk};
use aws_sdk_dynamodb::types;
use ferrule_api::{
    bind::{self, Built, FromJson, ToJson},
    service::Failure,
};
use serde_json::Value;

pub const TAG_LIST: bind::Codec = bind::Codec::Pairs { key: "key", value: "value" };

ferrule_api::bind_enums!(Sdk:
    types::BillingMode,
    types::ContinuousBackupsStatus,
    types::IndexStatus,
    types::KeyType,
    types::MultiRegionConsistency,
    types::PointInTimeRecoveryStatus,
    types::ProjectionType,
    types::ReplicaStatus,
    types::ScalarAttributeType,
    types::SseStatus,
    types::SseType,
    types::StreamViewType,
    types::TableClass,
    types::TableStatus,
    types::TimeToLiveStatus,
    types::WitnessStatus,
);

impl FromJson<Sdk> for types::AttributeDefinition {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_attribute_name(input.get("attributeName")?)
            .set_attribute_type(input.get("attributeType")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::CreateGlobalSecondaryIndexAction {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_index_name(input.get("indexName")?)
            .set_key_schema(input.get("keySchema")?)
            .set_on_demand_throughput(input.get("onDemandThroughput")?)
            .set_projection(input.get("projection")?)
            .set_provisioned_throughput(input.get("provisionedThroughput")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::DeleteGlobalSecondaryIndexAction {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_index_name(input.get("indexName")?).build().built()
    }
}

impl FromJson<Sdk> for types::GlobalSecondaryIndex {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_index_name(input.get("indexName")?)
            .set_key_schema(input.get("keySchema")?)
            .set_on_demand_throughput(input.get("onDemandThroughput")?)
            .set_projection(input.get("projection")?)
            .set_provisioned_throughput(input.get("provisionedThroughput")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::GlobalSecondaryIndexUpdate {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_create(input.get("create")?)
            .set_delete(input.get("delete")?)
            .set_update(input.get("update")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::KeySchemaElement {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_attribute_name(input.get("attributeName")?)
            .set_key_type(input.get("keyType")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LocalSecondaryIndex {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_index_name(input.get("indexName")?)
            .set_key_schema(input.get("keySchema")?)
            .set_projection(input.get("projection")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::OnDemandThroughput {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_max_read_request_units(input.get("maxReadRequestUnits")?)
            .set_max_write_request_units(input.get("maxWriteRequestUnits")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::PointInTimeRecoverySpecification {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_point_in_time_recovery_enabled(input.get("pointInTimeRecoveryEnabled")?)
            .set_recovery_period_in_days(input.get("recoveryPeriodInDays")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Projection {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_non_key_attributes(input.get("nonKeyAttributes")?)
            .set_projection_type(input.get("projectionType")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ProvisionedThroughput {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_read_capacity_units(input.get("readCapacityUnits")?)
            .set_write_capacity_units(input.get("writeCapacityUnits")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::SseSpecification {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_enabled(input.get("enabled")?)
            .set_kms_master_key_id(input.get("kmsMasterKeyId")?)
            .set_sse_type(input.get("sseType")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::StreamSpecification {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_stream_enabled(input.get("streamEnabled")?)
            .set_stream_view_type(input.get("streamViewType")?)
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

impl FromJson<Sdk> for types::TimeToLiveSpecification {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_attribute_name(input.get("attributeName")?)
            .set_enabled(input.get("enabled")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::UpdateGlobalSecondaryIndexAction {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_index_name(input.get("indexName")?)
            .set_on_demand_throughput(input.get("onDemandThroughput")?)
            .set_provisioned_throughput(input.get("provisionedThroughput")?)
            .build()
            .built()
    }
}

impl ToJson<Sdk> for types::ArchivalSummary {
    fn to_json(&self) -> Value {
        Output::default()
            .with("archivalBackupArn", &self.archival_backup_arn)
            .with("archivalDateTime", &self.archival_date_time)
            .with("archivalReason", &self.archival_reason)
            .finish()
    }
}

impl ToJson<Sdk> for types::AttributeDefinition {
    fn to_json(&self) -> Value {
        Output::default()
            .with("attributeName", &self.attribute_name)
            .with("attributeType", &self.attribute_type)
            .finish()
    }
}

impl ToJson<Sdk> for types::BillingModeSummary {
    fn to_json(&self) -> Value {
        Output::default()
            .with("billingMode", &self.billing_mode)
            .with(
                "lastUpdateToPayPerRequestDateTime",
                &self.last_update_to_pay_per_request_date_time,
            )
            .finish()
    }
}

impl ToJson<Sdk> for types::ContinuousBackupsDescription {
    fn to_json(&self) -> Value {
        Output::default()
            .with("continuousBackupsStatus", &self.continuous_backups_status)
            .with("pointInTimeRecoveryDescription", &self.point_in_time_recovery_description)
            .finish()
    }
}

impl ToJson<Sdk> for types::GlobalSecondaryIndexDescription {
    fn to_json(&self) -> Value {
        Output::default()
            .with("backfilling", &self.backfilling)
            .with("indexArn", &self.index_arn)
            .with("indexName", &self.index_name)
            .with("indexStatus", &self.index_status)
            .with("keySchema", &self.key_schema)
            .with("onDemandThroughput", &self.on_demand_throughput)
            .with("projection", &self.projection)
            .with("provisionedThroughput", &self.provisioned_throughput)
            .finish()
    }
}

impl ToJson<Sdk> for types::GlobalTableWitnessDescription {
    fn to_json(&self) -> Value {
        Output::default()
            .with("regionName", &self.region_name)
            .with("witnessStatus", &self.witness_status)
            .finish()
    }
}

impl ToJson<Sdk> for types::KeySchemaElement {
    fn to_json(&self) -> Value {
        Output::default()
            .with("attributeName", &self.attribute_name)
            .with("keyType", &self.key_type)
            .finish()
    }
}

impl ToJson<Sdk> for types::LocalSecondaryIndexDescription {
    fn to_json(&self) -> Value {
        Output::default()
            .with("indexArn", &self.index_arn)
            .with("indexName", &self.index_name)
            .with("keySchema", &self.key_schema)
            .with("projection", &self.projection)
            .finish()
    }
}

impl ToJson<Sdk> for types::OnDemandThroughput {
    fn to_json(&self) -> Value {
        Output::default()
            .with("maxReadRequestUnits", &self.max_read_request_units)
            .with("maxWriteRequestUnits", &self.max_write_request_units)
            .finish()
    }
}

impl ToJson<Sdk> for types::OnDemandThroughputOverride {
    fn to_json(&self) -> Value {
        Output::default().with("maxReadRequestUnits", &self.max_read_request_units).finish()
    }
}

impl ToJson<Sdk> for types::PointInTimeRecoveryDescription {
    fn to_json(&self) -> Value {
        Output::default()
            .with("pointInTimeRecoveryStatus", &self.point_in_time_recovery_status)
            .with("recoveryPeriodInDays", &self.recovery_period_in_days)
            .finish()
    }
}

impl ToJson<Sdk> for types::Projection {
    fn to_json(&self) -> Value {
        Output::default()
            .with("nonKeyAttributes", &self.non_key_attributes)
            .with("projectionType", &self.projection_type)
            .finish()
    }
}

impl ToJson<Sdk> for types::ProvisionedThroughputDescription {
    fn to_json(&self) -> Value {
        Output::default()
            .with("lastDecreaseDateTime", &self.last_decrease_date_time)
            .with("lastIncreaseDateTime", &self.last_increase_date_time)
            .with("readCapacityUnits", &self.read_capacity_units)
            .with("writeCapacityUnits", &self.write_capacity_units)
            .finish()
    }
}

impl ToJson<Sdk> for types::ProvisionedThroughputOverride {
    fn to_json(&self) -> Value {
        Output::default().with("readCapacityUnits", &self.read_capacity_units).finish()
    }
}

impl ToJson<Sdk> for types::ReplicaDescription {
    fn to_json(&self) -> Value {
        Output::default()
            .with("globalSecondaryIndexes", &self.global_secondary_indexes)
            .with("kmsMasterKeyId", &self.kms_master_key_id)
            .with("onDemandThroughputOverride", &self.on_demand_throughput_override)
            .with("provisionedThroughputOverride", &self.provisioned_throughput_override)
            .with("regionName", &self.region_name)
            .with("replicaArn", &self.replica_arn)
            .with("replicaInaccessibleDateTime", &self.replica_inaccessible_date_time)
            .with("replicaStatus", &self.replica_status)
            .with("replicaStatusDescription", &self.replica_status_description)
            .with("replicaStatusPercentProgress", &self.replica_status_percent_progress)
            .with("replicaTableClassSummary", &self.replica_table_class_summary)
            .finish()
    }
}

impl ToJson<Sdk> for types::ReplicaGlobalSecondaryIndexDescription {
    fn to_json(&self) -> Value {
        Output::default()
            .with("indexName", &self.index_name)
            .with("onDemandThroughputOverride", &self.on_demand_throughput_override)
            .with("provisionedThroughputOverride", &self.provisioned_throughput_override)
            .finish()
    }
}

impl ToJson<Sdk> for types::RestoreSummary {
    fn to_json(&self) -> Value {
        Output::default()
            .with("restoreDateTime", &self.restore_date_time)
            .with("restoreInProgress", &self.restore_in_progress)
            .with("sourceBackupArn", &self.source_backup_arn)
            .with("sourceTableArn", &self.source_table_arn)
            .finish()
    }
}

impl ToJson<Sdk> for types::SseDescription {
    fn to_json(&self) -> Value {
        Output::default()
            .with("inaccessibleEncryptionDateTime", &self.inaccessible_encryption_date_time)
            .with("kmsMasterKeyArn", &self.kms_master_key_arn)
            .with("sseType", &self.sse_type)
            .with("status", &self.status)
            .finish()
    }
}

impl ToJson<Sdk> for types::StreamSpecification {
    fn to_json(&self) -> Value {
        Output::default()
            .with("streamEnabled", &self.stream_enabled)
            .with("streamViewType", &self.stream_view_type)
            .finish()
    }
}

impl ToJson<Sdk> for types::TableClassSummary {
    fn to_json(&self) -> Value {
        Output::default()
            .with("lastUpdateDateTime", &self.last_update_date_time)
            .with("tableClass", &self.table_class)
            .finish()
    }
}

impl ToJson<Sdk> for types::TableDescription {
    fn to_json(&self) -> Value {
        Output::default()
            .with("archivalSummary", &self.archival_summary)
            .with("attributeDefinitions", &self.attribute_definitions)
            .with("billingModeSummary", &self.billing_mode_summary)
            .with("creationDateTime", &self.creation_date_time)
            .with("deletionProtectionEnabled", &self.deletion_protection_enabled)
            .with("disassociationProtectionEnabled", &self.disassociation_protection_enabled)
            .with("globalSecondaryIndexes", &self.global_secondary_indexes)
            .with("globalTableVersion", &self.global_table_version)
            .with("globalTableWitnesses", &self.global_table_witnesses)
            .with("keySchema", &self.key_schema)
            .with("latestStreamArn", &self.latest_stream_arn)
            .with("latestStreamLabel", &self.latest_stream_label)
            .with("localSecondaryIndexes", &self.local_secondary_indexes)
            .with("multiRegionConsistency", &self.multi_region_consistency)
            .with("onDemandThroughput", &self.on_demand_throughput)
            .with("provisionedThroughput", &self.provisioned_throughput)
            .with("replicas", &self.replicas)
            .with("restoreSummary", &self.restore_summary)
            .with("sseDescription", &self.sse_description)
            .with("streamSpecification", &self.stream_specification)
            .with("tableArn", &self.table_arn)
            .with("tableClassSummary", &self.table_class_summary)
            .with("tableId", &self.table_id)
            .with("tableName", &self.table_name)
            .with("tableStatus", &self.table_status)
            .finish()
    }
}

impl ToJson<Sdk> for types::Tag {
    fn to_json(&self) -> Value {
        Output::default().with("key", &self.key).with("value", &self.value).finish()
    }
}

impl ToJson<Sdk> for types::TimeToLiveDescription {
    fn to_json(&self) -> Value {
        Output::default()
            .with("attributeName", &self.attribute_name)
            .with("timeToLiveStatus", &self.time_to_live_status)
            .finish()
    }
}

impl ToJson<Sdk> for types::TimeToLiveSpecification {
    fn to_json(&self) -> Value {
        Output::default()
            .with("attributeName", &self.attribute_name)
            .with("enabled", &self.enabled)
            .finish()
    }
}
