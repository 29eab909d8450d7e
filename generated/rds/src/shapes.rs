// Generated from schemas/rds.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Conversions between JSON and the SDK types that those operations reach.

// Which of these a service needs depends on its shapes.
#![allow(unused_imports)]

use crate::{Input, Output, Sdk};
use aws_sdk_rds::types;
use ferrule_api::{
    bind::{self, Built, FromJson, ToJson},
    service::Failure,
};
use serde_json::Value;

pub const TAG_LIST: bind::Codec = bind::Codec::Pairs { key: "key", value: "value" };

ferrule_api::bind_enums!(Sdk:
    types::ActivityStreamMode,
    types::ActivityStreamPolicyStatus,
    types::ActivityStreamStatus,
    types::AutomationMode,
    types::DatabaseInsightsMode,
    types::MasterUserAuthenticationType,
    types::ReplicaMode,
    types::StorageEncryptionType,
    types::UpgradeRolloutOrder,
);

impl FromJson<Sdk> for types::AdditionalStorageVolume {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_allocated_storage(input.get("allocatedStorage")?)
            .set_iops(input.get("iops")?)
            .set_max_allocated_storage(input.get("maxAllocatedStorage")?)
            .set_storage_throughput(input.get("storageThroughput")?)
            .set_storage_type(input.get("storageType")?)
            .set_volume_name(input.get("volumeName")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::CloudwatchLogsExportConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_disable_log_types(input.get("disableLogTypes")?)
            .set_enable_log_types(input.get("enableLogTypes")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Filter {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_name(input.get("name")?)
            .set_values(input.get("values")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ModifyAdditionalStorageVolume {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_allocated_storage(input.get("allocatedStorage")?)
            .set_iops(input.get("iops")?)
            .set_max_allocated_storage(input.get("maxAllocatedStorage")?)
            .set_set_for_delete(input.get("setForDelete")?)
            .set_storage_throughput(input.get("storageThroughput")?)
            .set_storage_type(input.get("storageType")?)
            .set_volume_name(input.get("volumeName")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ProcessorFeature {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_name(input.get("name")?).set_value(input.get("value")?).build().built()
    }
}

impl FromJson<Sdk> for types::Tag {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_key(input.get("key")?).set_value(input.get("value")?).build().built()
    }
}

impl FromJson<Sdk> for types::TagSpecification {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_resource_type(input.get("resourceType")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
            .build()
            .built()
    }
}

impl ToJson<Sdk> for types::AdditionalStorageVolume {
    fn to_json(&self) -> Value {
        Output::default()
            .with("allocatedStorage", &self.allocated_storage)
            .with("iops", &self.iops)
            .with("maxAllocatedStorage", &self.max_allocated_storage)
            .with("storageThroughput", &self.storage_throughput)
            .with("storageType", &self.storage_type)
            .with("volumeName", &self.volume_name)
            .finish()
    }
}

impl ToJson<Sdk> for types::AdditionalStorageVolumeOutput {
    fn to_json(&self) -> Value {
        Output::default()
            .with("allocatedStorage", &self.allocated_storage)
            .with("iops", &self.iops)
            .with("maxAllocatedStorage", &self.max_allocated_storage)
            .with("storageOperationStatus", &self.storage_operation_status)
            .with("storageThroughput", &self.storage_throughput)
            .with("storageType", &self.storage_type)
            .with("storageVolumeStatus", &self.storage_volume_status)
            .with("volumeName", &self.volume_name)
            .finish()
    }
}

impl ToJson<Sdk> for types::AvailabilityZone {
    fn to_json(&self) -> Value {
        Output::default().with("name", &self.name).finish()
    }
}

impl ToJson<Sdk> for types::CertificateDetails {
    fn to_json(&self) -> Value {
        Output::default()
            .with("caIdentifier", &self.ca_identifier)
            .with("validTill", &self.valid_till)
            .finish()
    }
}

impl ToJson<Sdk> for types::DbInstance {
    fn to_json(&self) -> Value {
        Output::default()
            .with(
                "activityStreamEngineNativeAuditFieldsIncluded",
                &self.activity_stream_engine_native_audit_fields_included,
            )
            .with("activityStreamKinesisStreamName", &self.activity_stream_kinesis_stream_name)
            .with("activityStreamKmsKeyId", &self.activity_stream_kms_key_id)
            .with("activityStreamMode", &self.activity_stream_mode)
            .with("activityStreamPolicyStatus", &self.activity_stream_policy_status)
            .with("activityStreamStatus", &self.activity_stream_status)
            .with("additionalStorageVolumes", &self.additional_storage_volumes)
            .with("allocatedStorage", &self.allocated_storage)
            .with("associatedRoles", &self.associated_roles)
            .with("autoMinorVersionUpgrade", &self.auto_minor_version_upgrade)
            .with("automaticRestartTime", &self.automatic_restart_time)
            .with("automationMode", &self.automation_mode)
            .with("availabilityZone", &self.availability_zone)
            .with("awsBackupRecoveryPointArn", &self.aws_backup_recovery_point_arn)
            .with("backupRetentionPeriod", &self.backup_retention_period)
            .with("backupTarget", &self.backup_target)
            .with("caCertificateIdentifier", &self.ca_certificate_identifier)
            .with("certificateDetails", &self.certificate_details)
            .with("characterSetName", &self.character_set_name)
            .with("copyTagsToSnapshot", &self.copy_tags_to_snapshot)
            .with("customIamInstanceProfile", &self.custom_iam_instance_profile)
            .with("customerOwnedIpEnabled", &self.customer_owned_ip_enabled)
            .with("dbCapacityReservationIdentifier", &self.db_capacity_reservation_identifier)
            .with("dbClusterIdentifier", &self.db_cluster_identifier)
            .with("dbInstanceArn", &self.db_instance_arn)
            .with(
                "dbInstanceAutomatedBackupsReplications",
                &self.db_instance_automated_backups_replications,
            )
            .with("dbInstanceClass", &self.db_instance_class)
            .with("dbInstanceIdentifier", &self.db_instance_identifier)
            .with("dbInstanceStatus", &self.db_instance_status)
            .with("dbName", &self.db_name)
            .with("dbParameterGroups", &self.db_parameter_groups)
            .with("dbSecurityGroups", &self.db_security_groups)
            .with("dbSubnetGroup", &self.db_subnet_group)
            .with("dbSystemId", &self.db_system_id)
            .with("databaseInsightsMode", &self.database_insights_mode)
            .with("dbInstancePort", &self.db_instance_port)
            .with("dbiResourceId", &self.dbi_resource_id)
            .with("dedicatedLogVolume", &self.dedicated_log_volume)
            .with("deletionProtection", &self.deletion_protection)
            .with("domainMemberships", &self.domain_memberships)
            .with("enabledCloudwatchLogsExports", &self.enabled_cloudwatch_logs_exports)
            .with("endpoint", &self.endpoint)
            .with("engine", &self.engine)
            .with("engineLifecycleSupport", &self.engine_lifecycle_support)
            .with("engineVersion", &self.engine_version)
            .with("enhancedMonitoringResourceArn", &self.enhanced_monitoring_resource_arn)
            .with("iamDatabaseAuthenticationEnabled", &self.iam_database_authentication_enabled)
            .with("instanceCreateTime", &self.instance_create_time)
            .with("iops", &self.iops)
            .with("isStorageConfigUpgradeAvailable", &self.is_storage_config_upgrade_available)
            .with("kmsKeyId", &self.kms_key_id)
            .with("licenseModel", &self.license_model)
            .with("listenerEndpoint", &self.listener_endpoint)
            .with("masterUserSecret", &self.master_user_secret)
            .with("masterUsername", &self.master_username)
            .with("maxAllocatedStorage", &self.max_allocated_storage)
            .with("monitoringInterval", &self.monitoring_interval)
            .with("monitoringRoleArn", &self.monitoring_role_arn)
            .with("multiAz", &self.multi_az)
            .with("multiTenant", &self.multi_tenant)
            .with("ncharCharacterSetName", &self.nchar_character_set_name)
            .with("networkType", &self.network_type)
            .with("optionGroupMemberships", &self.option_group_memberships)
            .with("pendingModifiedValues", &self.pending_modified_values)
            .with("performanceInsightsEnabled", &self.performance_insights_enabled)
            .with("performanceInsightsKmsKeyId", &self.performance_insights_kms_key_id)
            .with("performanceInsightsRetentionPeriod", &self.performance_insights_retention_period)
            .with("preferredBackupWindow", &self.preferred_backup_window)
            .with("preferredMaintenanceWindow", &self.preferred_maintenance_window)
            .with("processorFeatures", &self.processor_features)
            .with("promotionTier", &self.promotion_tier)
            .with("publiclyAccessible", &self.publicly_accessible)
            .with("readReplicaDbClusterIdentifiers", &self.read_replica_db_cluster_identifiers)
            .with("readReplicaDbInstanceIdentifiers", &self.read_replica_db_instance_identifiers)
            .with(
                "readReplicaSourceDbClusterIdentifier",
                &self.read_replica_source_db_cluster_identifier,
            )
            .with(
                "readReplicaSourceDbInstanceIdentifier",
                &self.read_replica_source_db_instance_identifier,
            )
            .with("replicaMode", &self.replica_mode)
            .with("resumeFullAutomationModeTime", &self.resume_full_automation_mode_time)
            .with("secondaryAvailabilityZone", &self.secondary_availability_zone)
            .with("statusInfos", &self.status_infos)
            .with("storageEncrypted", &self.storage_encrypted)
            .with("storageEncryptionType", &self.storage_encryption_type)
            .with("storageOperationStatus", &self.storage_operation_status)
            .with("storageThroughput", &self.storage_throughput)
            .with("storageType", &self.storage_type)
            .with("storageVolumeStatus", &self.storage_volume_status)
            .decode("tagList", &self.tag_list, &crate::shapes::TAG_LIST)
            .with("tdeCredentialArn", &self.tde_credential_arn)
            .with("timezone", &self.timezone)
            .with("upgradeRolloutOrder", &self.upgrade_rollout_order)
            .with("vpcSecurityGroups", &self.vpc_security_groups)
            .finish()
    }
}

impl ToJson<Sdk> for types::DbInstanceAutomatedBackupsReplication {
    fn to_json(&self) -> Value {
        Output::default()
            .with("dbInstanceAutomatedBackupsArn", &self.db_instance_automated_backups_arn)
            .finish()
    }
}

impl ToJson<Sdk> for types::DbInstanceRole {
    fn to_json(&self) -> Value {
        Output::default()
            .with("featureName", &self.feature_name)
            .with("roleArn", &self.role_arn)
            .with("status", &self.status)
            .finish()
    }
}

impl ToJson<Sdk> for types::DbInstanceStatusInfo {
    fn to_json(&self) -> Value {
        Output::default()
            .with("message", &self.message)
            .with("normal", &self.normal)
            .with("status", &self.status)
            .with("statusType", &self.status_type)
            .finish()
    }
}

impl ToJson<Sdk> for types::DbParameterGroupStatus {
    fn to_json(&self) -> Value {
        Output::default()
            .with("dbParameterGroupName", &self.db_parameter_group_name)
            .with("parameterApplyStatus", &self.parameter_apply_status)
            .finish()
    }
}

impl ToJson<Sdk> for types::DbSecurityGroupMembership {
    fn to_json(&self) -> Value {
        Output::default()
            .with("dbSecurityGroupName", &self.db_security_group_name)
            .with("status", &self.status)
            .finish()
    }
}

impl ToJson<Sdk> for types::DbSubnetGroup {
    fn to_json(&self) -> Value {
        Output::default()
            .with("dbSubnetGroupArn", &self.db_subnet_group_arn)
            .with("dbSubnetGroupDescription", &self.db_subnet_group_description)
            .with("dbSubnetGroupName", &self.db_subnet_group_name)
            .with("subnetGroupStatus", &self.subnet_group_status)
            .with("subnets", &self.subnets)
            .with("supportedNetworkTypes", &self.supported_network_types)
            .with("vpcId", &self.vpc_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::DomainMembership {
    fn to_json(&self) -> Value {
        Output::default()
            .with("authSecretArn", &self.auth_secret_arn)
            .with("dnsIps", &self.dns_ips)
            .with("domain", &self.domain)
            .with("fqdn", &self.fqdn)
            .with("iamRoleName", &self.iam_role_name)
            .with("ou", &self.ou)
            .with("status", &self.status)
            .finish()
    }
}

impl ToJson<Sdk> for types::Endpoint {
    fn to_json(&self) -> Value {
        Output::default()
            .with("address", &self.address)
            .with("hostedZoneId", &self.hosted_zone_id)
            .with("port", &self.port)
            .finish()
    }
}

impl ToJson<Sdk> for types::MasterUserSecret {
    fn to_json(&self) -> Value {
        Output::default()
            .with("kmsKeyId", &self.kms_key_id)
            .with("secretArn", &self.secret_arn)
            .with("secretStatus", &self.secret_status)
            .finish()
    }
}

impl ToJson<Sdk> for types::OptionGroupMembership {
    fn to_json(&self) -> Value {
        Output::default()
            .with("optionGroupName", &self.option_group_name)
            .with("status", &self.status)
            .finish()
    }
}

impl ToJson<Sdk> for types::Outpost {
    fn to_json(&self) -> Value {
        Output::default().with("arn", &self.arn).finish()
    }
}

impl ToJson<Sdk> for types::PendingCloudwatchLogsExports {
    fn to_json(&self) -> Value {
        Output::default()
            .with("logTypesToDisable", &self.log_types_to_disable)
            .with("logTypesToEnable", &self.log_types_to_enable)
            .finish()
    }
}

impl ToJson<Sdk> for types::PendingModifiedValues {
    fn to_json(&self) -> Value {
        Output::default()
            .with("additionalStorageVolumes", &self.additional_storage_volumes)
            .with("allocatedStorage", &self.allocated_storage)
            .with("automationMode", &self.automation_mode)
            .with("backupRetentionPeriod", &self.backup_retention_period)
            .with("caCertificateIdentifier", &self.ca_certificate_identifier)
            .with("dbCapacityReservationIdentifier", &self.db_capacity_reservation_identifier)
            .with("dbInstanceClass", &self.db_instance_class)
            .with("dbInstanceIdentifier", &self.db_instance_identifier)
            .with("dbSubnetGroupName", &self.db_subnet_group_name)
            .with("dedicatedLogVolume", &self.dedicated_log_volume)
            .with("engine", &self.engine)
            .with("engineVersion", &self.engine_version)
            .with("iamDatabaseAuthenticationEnabled", &self.iam_database_authentication_enabled)
            .with("iops", &self.iops)
            .with("licenseModel", &self.license_model)
            .with("masterUserPassword", &self.master_user_password)
            .with("multiAz", &self.multi_az)
            .with("multiTenant", &self.multi_tenant)
            .with("pendingCloudwatchLogsExports", &self.pending_cloudwatch_logs_exports)
            .with("port", &self.port)
            .with("processorFeatures", &self.processor_features)
            .with("resumeFullAutomationModeTime", &self.resume_full_automation_mode_time)
            .with("storageThroughput", &self.storage_throughput)
            .with("storageType", &self.storage_type)
            .finish()
    }
}

impl ToJson<Sdk> for types::ProcessorFeature {
    fn to_json(&self) -> Value {
        Output::default().with("name", &self.name).with("value", &self.value).finish()
    }
}

impl ToJson<Sdk> for types::Subnet {
    fn to_json(&self) -> Value {
        Output::default()
            .with("subnetAvailabilityZone", &self.subnet_availability_zone)
            .with("subnetIdentifier", &self.subnet_identifier)
            .with("subnetOutpost", &self.subnet_outpost)
            .with("subnetStatus", &self.subnet_status)
            .finish()
    }
}

impl ToJson<Sdk> for types::Tag {
    fn to_json(&self) -> Value {
        Output::default().with("key", &self.key).with("value", &self.value).finish()
    }
}

impl ToJson<Sdk> for types::VpcSecurityGroupMembership {
    fn to_json(&self) -> Value {
        Output::default()
            .with("status", &self.status)
            .with("vpcSecurityGroupId", &self.vpc_security_group_id)
            .finish()
    }
}
