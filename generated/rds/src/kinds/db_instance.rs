// Generated from schemas/rds.db_instance.hcl by `cargo xtask codegen`. Do not edit.
//! `spec.forProvider` and `status.atProvider` of rds.DbInstance.

use ferrule_api::service::{KindEntry, through};

pub const KIND: KindEntry = KindEntry {
    name: "DbInstance",
    plural: "dbinstances",
    descriptor: include_str!("db_instance.json"),
    for_provider: through::<ForProvider>,
    at_provider: through::<AtProvider>,
};

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ForProvider {
    #[serde(rename = "region", skip_serializing_if = "Option::is_none")]
    pub region: Option<String>,
    #[serde(rename = "allocatedStorage", skip_serializing_if = "Option::is_none")]
    pub allocated_storage: Option<i64>,
    #[serde(rename = "allowMajorVersionUpgrade", skip_serializing_if = "Option::is_none")]
    pub allow_major_version_upgrade: Option<bool>,
    #[serde(rename = "applyImmediately", skip_serializing_if = "Option::is_none")]
    pub apply_immediately: Option<bool>,
    #[serde(rename = "autoMinorVersionUpgrade", skip_serializing_if = "Option::is_none")]
    pub auto_minor_version_upgrade: Option<bool>,
    #[serde(rename = "availabilityZone", skip_serializing_if = "Option::is_none")]
    pub availability_zone: Option<String>,
    #[serde(rename = "backupRetentionPeriod", skip_serializing_if = "Option::is_none")]
    pub backup_retention_period: Option<i64>,
    #[serde(rename = "caCertificateIdentifier", skip_serializing_if = "Option::is_none")]
    pub ca_certificate_identifier: Option<String>,
    #[serde(rename = "characterSetName", skip_serializing_if = "Option::is_none")]
    pub character_set_name: Option<String>,
    #[serde(rename = "copyTagsToSnapshot", skip_serializing_if = "Option::is_none")]
    pub copy_tags_to_snapshot: Option<bool>,
    #[serde(rename = "databaseInsightsMode", skip_serializing_if = "Option::is_none")]
    pub database_insights_mode: Option<String>,
    #[serde(rename = "dbClusterIdentifier", skip_serializing_if = "Option::is_none")]
    pub db_cluster_identifier: Option<String>,
    #[serde(rename = "dbClusterIdentifierRef", skip_serializing_if = "Option::is_none")]
    pub db_cluster_identifier_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "dbClusterIdentifierSelector", skip_serializing_if = "Option::is_none")]
    pub db_cluster_identifier_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "dbInstanceClass", skip_serializing_if = "Option::is_none")]
    pub db_instance_class: Option<String>,
    #[serde(rename = "dbInstanceIdentifier", skip_serializing_if = "Option::is_none")]
    pub db_instance_identifier: Option<String>,
    #[serde(rename = "dbName", skip_serializing_if = "Option::is_none")]
    pub db_name: Option<String>,
    #[serde(rename = "dbParameterGroupName", skip_serializing_if = "Option::is_none")]
    pub db_parameter_group_name: Option<String>,
    #[serde(rename = "dbParameterGroupNameRef", skip_serializing_if = "Option::is_none")]
    pub db_parameter_group_name_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "dbParameterGroupNameSelector", skip_serializing_if = "Option::is_none")]
    pub db_parameter_group_name_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "dbSubnetGroupName", skip_serializing_if = "Option::is_none")]
    pub db_subnet_group_name: Option<String>,
    #[serde(rename = "dbSubnetGroupNameRef", skip_serializing_if = "Option::is_none")]
    pub db_subnet_group_name_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "dbSubnetGroupNameSelector", skip_serializing_if = "Option::is_none")]
    pub db_subnet_group_name_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "deleteAutomatedBackups", skip_serializing_if = "Option::is_none")]
    pub delete_automated_backups: Option<bool>,
    #[serde(rename = "deletionProtection", skip_serializing_if = "Option::is_none")]
    pub deletion_protection: Option<bool>,
    #[serde(rename = "enableCloudwatchLogsExports", skip_serializing_if = "Option::is_none")]
    pub enable_cloudwatch_logs_exports: Option<Vec<String>>,
    #[serde(rename = "enableIamDatabaseAuthentication", skip_serializing_if = "Option::is_none")]
    pub enable_iam_database_authentication: Option<bool>,
    #[serde(rename = "enablePerformanceInsights", skip_serializing_if = "Option::is_none")]
    pub enable_performance_insights: Option<bool>,
    #[serde(rename = "engine", skip_serializing_if = "Option::is_none")]
    pub engine: Option<String>,
    #[serde(rename = "engineLifecycleSupport", skip_serializing_if = "Option::is_none")]
    pub engine_lifecycle_support: Option<String>,
    #[serde(rename = "engineVersion", skip_serializing_if = "Option::is_none")]
    pub engine_version: Option<String>,
    #[serde(rename = "finalDbSnapshotIdentifier", skip_serializing_if = "Option::is_none")]
    pub final_db_snapshot_identifier: Option<String>,
    #[serde(rename = "iops", skip_serializing_if = "Option::is_none")]
    pub iops: Option<i64>,
    #[serde(rename = "kmsKeyId", skip_serializing_if = "Option::is_none")]
    pub kms_key_id: Option<String>,
    #[serde(rename = "kmsKeyIdRef", skip_serializing_if = "Option::is_none")]
    pub kms_key_id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "kmsKeyIdSelector", skip_serializing_if = "Option::is_none")]
    pub kms_key_id_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "licenseModel", skip_serializing_if = "Option::is_none")]
    pub license_model: Option<String>,
    #[serde(rename = "manageMasterUserPassword", skip_serializing_if = "Option::is_none")]
    pub manage_master_user_password: Option<bool>,
    #[serde(rename = "masterUserPasswordSecretRef", skip_serializing_if = "Option::is_none")]
    pub master_user_password_secret_ref: Option<ferrule_api::envelope::CredentialRef>,
    #[serde(rename = "masterUserSecretKmsKeyId", skip_serializing_if = "Option::is_none")]
    pub master_user_secret_kms_key_id: Option<String>,
    #[serde(rename = "masterUserSecretKmsKeyIdRef", skip_serializing_if = "Option::is_none")]
    pub master_user_secret_kms_key_id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "masterUserSecretKmsKeyIdSelector", skip_serializing_if = "Option::is_none")]
    pub master_user_secret_kms_key_id_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "masterUsername", skip_serializing_if = "Option::is_none")]
    pub master_username: Option<String>,
    #[serde(rename = "maxAllocatedStorage", skip_serializing_if = "Option::is_none")]
    pub max_allocated_storage: Option<i64>,
    #[serde(rename = "monitoringInterval", skip_serializing_if = "Option::is_none")]
    pub monitoring_interval: Option<i64>,
    #[serde(rename = "monitoringRoleArn", skip_serializing_if = "Option::is_none")]
    pub monitoring_role_arn: Option<String>,
    #[serde(rename = "monitoringRoleArnRef", skip_serializing_if = "Option::is_none")]
    pub monitoring_role_arn_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "monitoringRoleArnSelector", skip_serializing_if = "Option::is_none")]
    pub monitoring_role_arn_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "multiAz", skip_serializing_if = "Option::is_none")]
    pub multi_az: Option<bool>,
    #[serde(rename = "ncharCharacterSetName", skip_serializing_if = "Option::is_none")]
    pub nchar_character_set_name: Option<String>,
    #[serde(rename = "networkType", skip_serializing_if = "Option::is_none")]
    pub network_type: Option<String>,
    #[serde(rename = "optionGroupName", skip_serializing_if = "Option::is_none")]
    pub option_group_name: Option<String>,
    #[serde(rename = "optionGroupNameRef", skip_serializing_if = "Option::is_none")]
    pub option_group_name_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "optionGroupNameSelector", skip_serializing_if = "Option::is_none")]
    pub option_group_name_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "performanceInsightsKmsKeyId", skip_serializing_if = "Option::is_none")]
    pub performance_insights_kms_key_id: Option<String>,
    #[serde(rename = "performanceInsightsKmsKeyIdRef", skip_serializing_if = "Option::is_none")]
    pub performance_insights_kms_key_id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(
        rename = "performanceInsightsKmsKeyIdSelector",
        skip_serializing_if = "Option::is_none"
    )]
    pub performance_insights_kms_key_id_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(
        rename = "performanceInsightsRetentionPeriod",
        skip_serializing_if = "Option::is_none"
    )]
    pub performance_insights_retention_period: Option<i64>,
    #[serde(rename = "port", skip_serializing_if = "Option::is_none")]
    pub port: Option<i64>,
    #[serde(rename = "preferredBackupWindow", skip_serializing_if = "Option::is_none")]
    pub preferred_backup_window: Option<String>,
    #[serde(rename = "preferredMaintenanceWindow", skip_serializing_if = "Option::is_none")]
    pub preferred_maintenance_window: Option<String>,
    #[serde(rename = "promotionTier", skip_serializing_if = "Option::is_none")]
    pub promotion_tier: Option<i64>,
    #[serde(rename = "publiclyAccessible", skip_serializing_if = "Option::is_none")]
    pub publicly_accessible: Option<bool>,
    #[serde(rename = "replicaMode", skip_serializing_if = "Option::is_none")]
    pub replica_mode: Option<String>,
    #[serde(rename = "skipFinalSnapshot", skip_serializing_if = "Option::is_none")]
    pub skip_final_snapshot: Option<bool>,
    #[serde(rename = "sourceDbInstanceIdentifier", skip_serializing_if = "Option::is_none")]
    pub source_db_instance_identifier: Option<String>,
    #[serde(rename = "sourceDbInstanceIdentifierRef", skip_serializing_if = "Option::is_none")]
    pub source_db_instance_identifier_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(
        rename = "sourceDbInstanceIdentifierSelector",
        skip_serializing_if = "Option::is_none"
    )]
    pub source_db_instance_identifier_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "storageEncrypted", skip_serializing_if = "Option::is_none")]
    pub storage_encrypted: Option<bool>,
    #[serde(rename = "storageThroughput", skip_serializing_if = "Option::is_none")]
    pub storage_throughput: Option<i64>,
    #[serde(rename = "storageType", skip_serializing_if = "Option::is_none")]
    pub storage_type: Option<String>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
    #[serde(rename = "timezone", skip_serializing_if = "Option::is_none")]
    pub timezone: Option<String>,
    #[serde(rename = "vpcSecurityGroupIds", skip_serializing_if = "Option::is_none")]
    pub vpc_security_group_ids: Option<Vec<String>>,
    #[serde(rename = "vpcSecurityGroupIdRefs", skip_serializing_if = "Option::is_none")]
    pub vpc_security_group_id_refs: Option<Vec<ferrule_api::envelope::ObjectRef>>,
    #[serde(rename = "vpcSecurityGroupIdSelector", skip_serializing_if = "Option::is_none")]
    pub vpc_security_group_id_selector: Option<ferrule_api::envelope::Selector>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct AtProvider {
    #[serde(
        rename = "activityStreamEngineNativeAuditFieldsIncluded",
        skip_serializing_if = "Option::is_none"
    )]
    pub activity_stream_engine_native_audit_fields_included: Option<bool>,
    #[serde(rename = "activityStreamKinesisStreamName", skip_serializing_if = "Option::is_none")]
    pub activity_stream_kinesis_stream_name: Option<String>,
    #[serde(rename = "activityStreamKmsKeyId", skip_serializing_if = "Option::is_none")]
    pub activity_stream_kms_key_id: Option<String>,
    #[serde(rename = "activityStreamMode", skip_serializing_if = "Option::is_none")]
    pub activity_stream_mode: Option<String>,
    #[serde(rename = "activityStreamPolicyStatus", skip_serializing_if = "Option::is_none")]
    pub activity_stream_policy_status: Option<String>,
    #[serde(rename = "activityStreamStatus", skip_serializing_if = "Option::is_none")]
    pub activity_stream_status: Option<String>,
    #[serde(rename = "additionalStorageVolumes", skip_serializing_if = "Option::is_none")]
    pub additional_storage_volumes: Option<Vec<ObservedAdditionalStorageVolumes>>,
    #[serde(rename = "allocatedStorage", skip_serializing_if = "Option::is_none")]
    pub allocated_storage: Option<i64>,
    #[serde(rename = "arn", skip_serializing_if = "Option::is_none")]
    pub arn: Option<String>,
    #[serde(rename = "associatedRoles", skip_serializing_if = "Option::is_none")]
    pub associated_roles: Option<Vec<ObservedAssociatedRoles>>,
    #[serde(rename = "autoMinorVersionUpgrade", skip_serializing_if = "Option::is_none")]
    pub auto_minor_version_upgrade: Option<bool>,
    #[serde(rename = "automaticRestartTime", skip_serializing_if = "Option::is_none")]
    pub automatic_restart_time: Option<String>,
    #[serde(rename = "automationMode", skip_serializing_if = "Option::is_none")]
    pub automation_mode: Option<String>,
    #[serde(rename = "availabilityZone", skip_serializing_if = "Option::is_none")]
    pub availability_zone: Option<String>,
    #[serde(rename = "awsBackupRecoveryPointArn", skip_serializing_if = "Option::is_none")]
    pub aws_backup_recovery_point_arn: Option<String>,
    #[serde(rename = "backupRetentionPeriod", skip_serializing_if = "Option::is_none")]
    pub backup_retention_period: Option<i64>,
    #[serde(rename = "backupTarget", skip_serializing_if = "Option::is_none")]
    pub backup_target: Option<String>,
    #[serde(rename = "caCertificateIdentifier", skip_serializing_if = "Option::is_none")]
    pub ca_certificate_identifier: Option<String>,
    #[serde(rename = "certificateDetails", skip_serializing_if = "Option::is_none")]
    pub certificate_details: Option<ObservedCertificateDetails>,
    #[serde(rename = "characterSetName", skip_serializing_if = "Option::is_none")]
    pub character_set_name: Option<String>,
    #[serde(rename = "copyTagsToSnapshot", skip_serializing_if = "Option::is_none")]
    pub copy_tags_to_snapshot: Option<bool>,
    #[serde(rename = "customIamInstanceProfile", skip_serializing_if = "Option::is_none")]
    pub custom_iam_instance_profile: Option<String>,
    #[serde(rename = "customerOwnedIpEnabled", skip_serializing_if = "Option::is_none")]
    pub customer_owned_ip_enabled: Option<bool>,
    #[serde(rename = "databaseInsightsMode", skip_serializing_if = "Option::is_none")]
    pub database_insights_mode: Option<String>,
    #[serde(rename = "dbCapacityReservationIdentifier", skip_serializing_if = "Option::is_none")]
    pub db_capacity_reservation_identifier: Option<String>,
    #[serde(rename = "dbClusterIdentifier", skip_serializing_if = "Option::is_none")]
    pub db_cluster_identifier: Option<String>,
    #[serde(rename = "dbInstanceArn", skip_serializing_if = "Option::is_none")]
    pub db_instance_arn: Option<String>,
    #[serde(
        rename = "dbInstanceAutomatedBackupsReplications",
        skip_serializing_if = "Option::is_none"
    )]
    pub db_instance_automated_backups_replications:
        Option<Vec<ObservedDbInstanceAutomatedBackupsReplications>>,
    #[serde(rename = "dbInstanceClass", skip_serializing_if = "Option::is_none")]
    pub db_instance_class: Option<String>,
    #[serde(rename = "dbInstanceIdentifier", skip_serializing_if = "Option::is_none")]
    pub db_instance_identifier: Option<String>,
    #[serde(rename = "dbInstancePort", skip_serializing_if = "Option::is_none")]
    pub db_instance_port: Option<i64>,
    #[serde(rename = "dbInstanceStatus", skip_serializing_if = "Option::is_none")]
    pub db_instance_status: Option<String>,
    #[serde(rename = "dbName", skip_serializing_if = "Option::is_none")]
    pub db_name: Option<String>,
    #[serde(rename = "dbParameterGroups", skip_serializing_if = "Option::is_none")]
    pub db_parameter_groups: Option<Vec<ObservedDbParameterGroups>>,
    #[serde(rename = "dbSecurityGroups", skip_serializing_if = "Option::is_none")]
    pub db_security_groups: Option<Vec<ObservedDbSecurityGroups>>,
    #[serde(rename = "dbSubnetGroup", skip_serializing_if = "Option::is_none")]
    pub db_subnet_group: Option<ObservedDbSubnetGroup>,
    #[serde(rename = "dbSystemId", skip_serializing_if = "Option::is_none")]
    pub db_system_id: Option<String>,
    #[serde(rename = "dbiResourceId", skip_serializing_if = "Option::is_none")]
    pub dbi_resource_id: Option<String>,
    #[serde(rename = "dedicatedLogVolume", skip_serializing_if = "Option::is_none")]
    pub dedicated_log_volume: Option<bool>,
    #[serde(rename = "deletionProtection", skip_serializing_if = "Option::is_none")]
    pub deletion_protection: Option<bool>,
    #[serde(rename = "domainMemberships", skip_serializing_if = "Option::is_none")]
    pub domain_memberships: Option<Vec<ObservedDomainMemberships>>,
    #[serde(rename = "enabledCloudwatchLogsExports", skip_serializing_if = "Option::is_none")]
    pub enabled_cloudwatch_logs_exports: Option<Vec<String>>,
    #[serde(rename = "endpoint", skip_serializing_if = "Option::is_none")]
    pub endpoint: Option<ObservedEndpoint>,
    #[serde(rename = "engine", skip_serializing_if = "Option::is_none")]
    pub engine: Option<String>,
    #[serde(rename = "engineLifecycleSupport", skip_serializing_if = "Option::is_none")]
    pub engine_lifecycle_support: Option<String>,
    #[serde(rename = "engineVersion", skip_serializing_if = "Option::is_none")]
    pub engine_version: Option<String>,
    #[serde(rename = "enhancedMonitoringResourceArn", skip_serializing_if = "Option::is_none")]
    pub enhanced_monitoring_resource_arn: Option<String>,
    #[serde(rename = "iamDatabaseAuthenticationEnabled", skip_serializing_if = "Option::is_none")]
    pub iam_database_authentication_enabled: Option<bool>,
    #[serde(rename = "instanceCreateTime", skip_serializing_if = "Option::is_none")]
    pub instance_create_time: Option<String>,
    #[serde(rename = "iops", skip_serializing_if = "Option::is_none")]
    pub iops: Option<i64>,
    #[serde(rename = "isStorageConfigUpgradeAvailable", skip_serializing_if = "Option::is_none")]
    pub is_storage_config_upgrade_available: Option<bool>,
    #[serde(rename = "kmsKeyId", skip_serializing_if = "Option::is_none")]
    pub kms_key_id: Option<String>,
    #[serde(rename = "licenseModel", skip_serializing_if = "Option::is_none")]
    pub license_model: Option<String>,
    #[serde(rename = "listenerEndpoint", skip_serializing_if = "Option::is_none")]
    pub listener_endpoint: Option<ObservedListenerEndpoint>,
    #[serde(rename = "masterUserSecret", skip_serializing_if = "Option::is_none")]
    pub master_user_secret: Option<ObservedMasterUserSecret>,
    #[serde(rename = "masterUsername", skip_serializing_if = "Option::is_none")]
    pub master_username: Option<String>,
    #[serde(rename = "maxAllocatedStorage", skip_serializing_if = "Option::is_none")]
    pub max_allocated_storage: Option<i64>,
    #[serde(rename = "monitoringInterval", skip_serializing_if = "Option::is_none")]
    pub monitoring_interval: Option<i64>,
    #[serde(rename = "monitoringRoleArn", skip_serializing_if = "Option::is_none")]
    pub monitoring_role_arn: Option<String>,
    #[serde(rename = "multiAz", skip_serializing_if = "Option::is_none")]
    pub multi_az: Option<bool>,
    #[serde(rename = "multiAzCluster", skip_serializing_if = "Option::is_none")]
    pub multi_az_cluster: Option<String>,
    #[serde(rename = "multiTenant", skip_serializing_if = "Option::is_none")]
    pub multi_tenant: Option<bool>,
    #[serde(rename = "ncharCharacterSetName", skip_serializing_if = "Option::is_none")]
    pub nchar_character_set_name: Option<String>,
    #[serde(rename = "networkType", skip_serializing_if = "Option::is_none")]
    pub network_type: Option<String>,
    #[serde(rename = "optionGroupMemberships", skip_serializing_if = "Option::is_none")]
    pub option_group_memberships: Option<Vec<ObservedOptionGroupMemberships>>,
    #[serde(rename = "pendingModifiedValues", skip_serializing_if = "Option::is_none")]
    pub pending_modified_values: Option<ObservedPendingModifiedValues>,
    #[serde(rename = "performanceInsightsEnabled", skip_serializing_if = "Option::is_none")]
    pub performance_insights_enabled: Option<bool>,
    #[serde(rename = "performanceInsightsKmsKeyId", skip_serializing_if = "Option::is_none")]
    pub performance_insights_kms_key_id: Option<String>,
    #[serde(
        rename = "performanceInsightsRetentionPeriod",
        skip_serializing_if = "Option::is_none"
    )]
    pub performance_insights_retention_period: Option<i64>,
    #[serde(rename = "preferredBackupWindow", skip_serializing_if = "Option::is_none")]
    pub preferred_backup_window: Option<String>,
    #[serde(rename = "preferredMaintenanceWindow", skip_serializing_if = "Option::is_none")]
    pub preferred_maintenance_window: Option<String>,
    #[serde(rename = "processorFeatures", skip_serializing_if = "Option::is_none")]
    pub processor_features: Option<Vec<ObservedProcessorFeatures>>,
    #[serde(rename = "promotionTier", skip_serializing_if = "Option::is_none")]
    pub promotion_tier: Option<i64>,
    #[serde(rename = "publiclyAccessible", skip_serializing_if = "Option::is_none")]
    pub publicly_accessible: Option<bool>,
    #[serde(rename = "readReplicaDbClusterIdentifiers", skip_serializing_if = "Option::is_none")]
    pub read_replica_db_cluster_identifiers: Option<Vec<String>>,
    #[serde(rename = "readReplicaDbInstanceIdentifiers", skip_serializing_if = "Option::is_none")]
    pub read_replica_db_instance_identifiers: Option<Vec<String>>,
    #[serde(
        rename = "readReplicaSourceDbClusterIdentifier",
        skip_serializing_if = "Option::is_none"
    )]
    pub read_replica_source_db_cluster_identifier: Option<String>,
    #[serde(
        rename = "readReplicaSourceDbInstanceIdentifier",
        skip_serializing_if = "Option::is_none"
    )]
    pub read_replica_source_db_instance_identifier: Option<String>,
    #[serde(rename = "replicaMode", skip_serializing_if = "Option::is_none")]
    pub replica_mode: Option<String>,
    #[serde(rename = "resumeFullAutomationModeTime", skip_serializing_if = "Option::is_none")]
    pub resume_full_automation_mode_time: Option<String>,
    #[serde(rename = "secondaryAvailabilityZone", skip_serializing_if = "Option::is_none")]
    pub secondary_availability_zone: Option<String>,
    #[serde(rename = "statusInfos", skip_serializing_if = "Option::is_none")]
    pub status_infos: Option<Vec<ObservedStatusInfos>>,
    #[serde(rename = "storageEncrypted", skip_serializing_if = "Option::is_none")]
    pub storage_encrypted: Option<bool>,
    #[serde(rename = "storageEncryptionType", skip_serializing_if = "Option::is_none")]
    pub storage_encryption_type: Option<String>,
    #[serde(rename = "storageOperationStatus", skip_serializing_if = "Option::is_none")]
    pub storage_operation_status: Option<String>,
    #[serde(rename = "storageThroughput", skip_serializing_if = "Option::is_none")]
    pub storage_throughput: Option<i64>,
    #[serde(rename = "storageType", skip_serializing_if = "Option::is_none")]
    pub storage_type: Option<String>,
    #[serde(rename = "storageVolumeStatus", skip_serializing_if = "Option::is_none")]
    pub storage_volume_status: Option<String>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
    #[serde(rename = "tdeCredentialArn", skip_serializing_if = "Option::is_none")]
    pub tde_credential_arn: Option<String>,
    #[serde(rename = "timezone", skip_serializing_if = "Option::is_none")]
    pub timezone: Option<String>,
    #[serde(rename = "upgradeRolloutOrder", skip_serializing_if = "Option::is_none")]
    pub upgrade_rollout_order: Option<String>,
    #[serde(rename = "vpcSecurityGroups", skip_serializing_if = "Option::is_none")]
    pub vpc_security_groups: Option<Vec<ObservedVpcSecurityGroups>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedAdditionalStorageVolumes {
    #[serde(rename = "allocatedStorage", skip_serializing_if = "Option::is_none")]
    pub allocated_storage: Option<i64>,
    #[serde(rename = "iops", skip_serializing_if = "Option::is_none")]
    pub iops: Option<i64>,
    #[serde(rename = "maxAllocatedStorage", skip_serializing_if = "Option::is_none")]
    pub max_allocated_storage: Option<i64>,
    #[serde(rename = "storageOperationStatus", skip_serializing_if = "Option::is_none")]
    pub storage_operation_status: Option<String>,
    #[serde(rename = "storageThroughput", skip_serializing_if = "Option::is_none")]
    pub storage_throughput: Option<i64>,
    #[serde(rename = "storageType", skip_serializing_if = "Option::is_none")]
    pub storage_type: Option<String>,
    #[serde(rename = "storageVolumeStatus", skip_serializing_if = "Option::is_none")]
    pub storage_volume_status: Option<String>,
    #[serde(rename = "volumeName", skip_serializing_if = "Option::is_none")]
    pub volume_name: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedAssociatedRoles {
    #[serde(rename = "featureName", skip_serializing_if = "Option::is_none")]
    pub feature_name: Option<String>,
    #[serde(rename = "roleArn", skip_serializing_if = "Option::is_none")]
    pub role_arn: Option<String>,
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedCertificateDetails {
    #[serde(rename = "caIdentifier", skip_serializing_if = "Option::is_none")]
    pub ca_identifier: Option<String>,
    #[serde(rename = "validTill", skip_serializing_if = "Option::is_none")]
    pub valid_till: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedDbInstanceAutomatedBackupsReplications {
    #[serde(rename = "dbInstanceAutomatedBackupsArn", skip_serializing_if = "Option::is_none")]
    pub db_instance_automated_backups_arn: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedDbParameterGroups {
    #[serde(rename = "dbParameterGroupName", skip_serializing_if = "Option::is_none")]
    pub db_parameter_group_name: Option<String>,
    #[serde(rename = "parameterApplyStatus", skip_serializing_if = "Option::is_none")]
    pub parameter_apply_status: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedDbSecurityGroups {
    #[serde(rename = "dbSecurityGroupName", skip_serializing_if = "Option::is_none")]
    pub db_security_group_name: Option<String>,
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedDbSubnetGroup {
    #[serde(rename = "dbSubnetGroupArn", skip_serializing_if = "Option::is_none")]
    pub db_subnet_group_arn: Option<String>,
    #[serde(rename = "dbSubnetGroupDescription", skip_serializing_if = "Option::is_none")]
    pub db_subnet_group_description: Option<String>,
    #[serde(rename = "dbSubnetGroupName", skip_serializing_if = "Option::is_none")]
    pub db_subnet_group_name: Option<String>,
    #[serde(rename = "subnetGroupStatus", skip_serializing_if = "Option::is_none")]
    pub subnet_group_status: Option<String>,
    #[serde(rename = "subnets", skip_serializing_if = "Option::is_none")]
    pub subnets: Option<Vec<ObservedDbSubnetGroupSubnets>>,
    #[serde(rename = "supportedNetworkTypes", skip_serializing_if = "Option::is_none")]
    pub supported_network_types: Option<Vec<String>>,
    #[serde(rename = "vpcId", skip_serializing_if = "Option::is_none")]
    pub vpc_id: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedDbSubnetGroupSubnets {
    #[serde(rename = "subnetAvailabilityZone", skip_serializing_if = "Option::is_none")]
    pub subnet_availability_zone: Option<ObservedDbSubnetGroupSubnetsSubnetAvailabilityZone>,
    #[serde(rename = "subnetIdentifier", skip_serializing_if = "Option::is_none")]
    pub subnet_identifier: Option<String>,
    #[serde(rename = "subnetOutpost", skip_serializing_if = "Option::is_none")]
    pub subnet_outpost: Option<ObservedDbSubnetGroupSubnetsSubnetOutpost>,
    #[serde(rename = "subnetStatus", skip_serializing_if = "Option::is_none")]
    pub subnet_status: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedDbSubnetGroupSubnetsSubnetAvailabilityZone {
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedDbSubnetGroupSubnetsSubnetOutpost {
    #[serde(rename = "arn", skip_serializing_if = "Option::is_none")]
    pub arn: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedDomainMemberships {
    #[serde(rename = "authSecretArn", skip_serializing_if = "Option::is_none")]
    pub auth_secret_arn: Option<String>,
    #[serde(rename = "dnsIps", skip_serializing_if = "Option::is_none")]
    pub dns_ips: Option<Vec<String>>,
    #[serde(rename = "domain", skip_serializing_if = "Option::is_none")]
    pub domain: Option<String>,
    #[serde(rename = "fqdn", skip_serializing_if = "Option::is_none")]
    pub fqdn: Option<String>,
    #[serde(rename = "iamRoleName", skip_serializing_if = "Option::is_none")]
    pub iam_role_name: Option<String>,
    #[serde(rename = "ou", skip_serializing_if = "Option::is_none")]
    pub ou: Option<String>,
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedEndpoint {
    #[serde(rename = "address", skip_serializing_if = "Option::is_none")]
    pub address: Option<String>,
    #[serde(rename = "hostedZoneId", skip_serializing_if = "Option::is_none")]
    pub hosted_zone_id: Option<String>,
    #[serde(rename = "port", skip_serializing_if = "Option::is_none")]
    pub port: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedListenerEndpoint {
    #[serde(rename = "address", skip_serializing_if = "Option::is_none")]
    pub address: Option<String>,
    #[serde(rename = "hostedZoneId", skip_serializing_if = "Option::is_none")]
    pub hosted_zone_id: Option<String>,
    #[serde(rename = "port", skip_serializing_if = "Option::is_none")]
    pub port: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedMasterUserSecret {
    #[serde(rename = "kmsKeyId", skip_serializing_if = "Option::is_none")]
    pub kms_key_id: Option<String>,
    #[serde(rename = "secretArn", skip_serializing_if = "Option::is_none")]
    pub secret_arn: Option<String>,
    #[serde(rename = "secretStatus", skip_serializing_if = "Option::is_none")]
    pub secret_status: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedOptionGroupMemberships {
    #[serde(rename = "optionGroupName", skip_serializing_if = "Option::is_none")]
    pub option_group_name: Option<String>,
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedPendingModifiedValues {
    #[serde(rename = "additionalStorageVolumes", skip_serializing_if = "Option::is_none")]
    pub additional_storage_volumes:
        Option<Vec<ObservedPendingModifiedValuesAdditionalStorageVolumes>>,
    #[serde(rename = "allocatedStorage", skip_serializing_if = "Option::is_none")]
    pub allocated_storage: Option<i64>,
    #[serde(rename = "automationMode", skip_serializing_if = "Option::is_none")]
    pub automation_mode: Option<String>,
    #[serde(rename = "backupRetentionPeriod", skip_serializing_if = "Option::is_none")]
    pub backup_retention_period: Option<i64>,
    #[serde(rename = "caCertificateIdentifier", skip_serializing_if = "Option::is_none")]
    pub ca_certificate_identifier: Option<String>,
    #[serde(rename = "dbCapacityReservationIdentifier", skip_serializing_if = "Option::is_none")]
    pub db_capacity_reservation_identifier: Option<String>,
    #[serde(rename = "dbInstanceClass", skip_serializing_if = "Option::is_none")]
    pub db_instance_class: Option<String>,
    #[serde(rename = "dbInstanceIdentifier", skip_serializing_if = "Option::is_none")]
    pub db_instance_identifier: Option<String>,
    #[serde(rename = "dbSubnetGroupName", skip_serializing_if = "Option::is_none")]
    pub db_subnet_group_name: Option<String>,
    #[serde(rename = "dedicatedLogVolume", skip_serializing_if = "Option::is_none")]
    pub dedicated_log_volume: Option<bool>,
    #[serde(rename = "engine", skip_serializing_if = "Option::is_none")]
    pub engine: Option<String>,
    #[serde(rename = "engineVersion", skip_serializing_if = "Option::is_none")]
    pub engine_version: Option<String>,
    #[serde(rename = "iamDatabaseAuthenticationEnabled", skip_serializing_if = "Option::is_none")]
    pub iam_database_authentication_enabled: Option<bool>,
    #[serde(rename = "iops", skip_serializing_if = "Option::is_none")]
    pub iops: Option<i64>,
    #[serde(rename = "licenseModel", skip_serializing_if = "Option::is_none")]
    pub license_model: Option<String>,
    #[serde(rename = "multiAz", skip_serializing_if = "Option::is_none")]
    pub multi_az: Option<bool>,
    #[serde(rename = "multiTenant", skip_serializing_if = "Option::is_none")]
    pub multi_tenant: Option<bool>,
    #[serde(rename = "pendingCloudwatchLogsExports", skip_serializing_if = "Option::is_none")]
    pub pending_cloudwatch_logs_exports:
        Option<ObservedPendingModifiedValuesPendingCloudwatchLogsExports>,
    #[serde(rename = "port", skip_serializing_if = "Option::is_none")]
    pub port: Option<i64>,
    #[serde(rename = "processorFeatures", skip_serializing_if = "Option::is_none")]
    pub processor_features: Option<Vec<ObservedPendingModifiedValuesProcessorFeatures>>,
    #[serde(rename = "resumeFullAutomationModeTime", skip_serializing_if = "Option::is_none")]
    pub resume_full_automation_mode_time: Option<String>,
    #[serde(rename = "storageThroughput", skip_serializing_if = "Option::is_none")]
    pub storage_throughput: Option<i64>,
    #[serde(rename = "storageType", skip_serializing_if = "Option::is_none")]
    pub storage_type: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedPendingModifiedValuesAdditionalStorageVolumes {
    #[serde(rename = "allocatedStorage", skip_serializing_if = "Option::is_none")]
    pub allocated_storage: Option<i64>,
    #[serde(rename = "iops", skip_serializing_if = "Option::is_none")]
    pub iops: Option<i64>,
    #[serde(rename = "maxAllocatedStorage", skip_serializing_if = "Option::is_none")]
    pub max_allocated_storage: Option<i64>,
    #[serde(rename = "storageThroughput", skip_serializing_if = "Option::is_none")]
    pub storage_throughput: Option<i64>,
    #[serde(rename = "storageType", skip_serializing_if = "Option::is_none")]
    pub storage_type: Option<String>,
    #[serde(rename = "volumeName", skip_serializing_if = "Option::is_none")]
    pub volume_name: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedPendingModifiedValuesPendingCloudwatchLogsExports {
    #[serde(rename = "logTypesToDisable", skip_serializing_if = "Option::is_none")]
    pub log_types_to_disable: Option<Vec<String>>,
    #[serde(rename = "logTypesToEnable", skip_serializing_if = "Option::is_none")]
    pub log_types_to_enable: Option<Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedPendingModifiedValuesProcessorFeatures {
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedProcessorFeatures {
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedStatusInfos {
    #[serde(rename = "message", skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    #[serde(rename = "normal", skip_serializing_if = "Option::is_none")]
    pub normal: Option<bool>,
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
    #[serde(rename = "statusType", skip_serializing_if = "Option::is_none")]
    pub status_type: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedVpcSecurityGroups {
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
    #[serde(rename = "vpcSecurityGroupId", skip_serializing_if = "Option::is_none")]
    pub vpc_security_group_id: Option<String>,
}
