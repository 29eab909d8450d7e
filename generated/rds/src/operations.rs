// Generated from schemas/rds.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! One function per operation that the rds kinds use.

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
            "AddTagsToResource" => Box::pin(self.add_tags_to_resource(input)),
            "CreateDBInstance" => Box::pin(self.create_db_instance(input)),
            "CreateDBInstanceReadReplica" => Box::pin(self.create_db_instance_read_replica(input)),
            "CreateDBSubnetGroup" => Box::pin(self.create_db_subnet_group(input)),
            "DeleteDBInstance" => Box::pin(self.delete_db_instance(input)),
            "DeleteDBSubnetGroup" => Box::pin(self.delete_db_subnet_group(input)),
            "DescribeDBInstances" => Box::pin(self.describe_db_instances(input)),
            "DescribeDBSubnetGroups" => Box::pin(self.describe_db_subnet_groups(input)),
            "ListTagsForResource" => Box::pin(self.list_tags_for_resource(input)),
            "ModifyDBInstance" => Box::pin(self.modify_db_instance(input)),
            "ModifyDBSubnetGroup" => Box::pin(self.modify_db_subnet_group(input)),
            "RemoveTagsFromResource" => Box::pin(self.remove_tags_from_resource(input)),
            _ => Box::pin(
                async move { Err(Failure::NotSent(format!("{operation} has no binding"))) },
            ),
        }
    }
}

impl Sdk {
    async fn add_tags_to_resource(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .add_tags_to_resource()
            .set_resource_name(input.get("resourceName")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn create_db_instance(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_db_instance()
            .set_additional_storage_volumes(input.get("additionalStorageVolumes")?)
            .set_allocated_storage(input.get("allocatedStorage")?)
            .set_auto_minor_version_upgrade(input.get("autoMinorVersionUpgrade")?)
            .set_availability_zone(input.get("availabilityZone")?)
            .set_backup_retention_period(input.get("backupRetentionPeriod")?)
            .set_backup_target(input.get("backupTarget")?)
            .set_ca_certificate_identifier(input.get("caCertificateIdentifier")?)
            .set_character_set_name(input.get("characterSetName")?)
            .set_copy_tags_to_snapshot(input.get("copyTagsToSnapshot")?)
            .set_custom_iam_instance_profile(input.get("customIamInstanceProfile")?)
            .set_db_capacity_reservation_identifier(input.get("dbCapacityReservationIdentifier")?)
            .set_db_cluster_identifier(input.get("dbClusterIdentifier")?)
            .set_db_instance_class(input.get("dbInstanceClass")?)
            .set_db_instance_identifier(input.get("dbInstanceIdentifier")?)
            .set_db_name(input.get("dbName")?)
            .set_db_parameter_group_name(input.get("dbParameterGroupName")?)
            .set_db_security_groups(input.get("dbSecurityGroups")?)
            .set_db_subnet_group_name(input.get("dbSubnetGroupName")?)
            .set_db_system_id(input.get("dbSystemId")?)
            .set_database_insights_mode(input.get("databaseInsightsMode")?)
            .set_dedicated_log_volume(input.get("dedicatedLogVolume")?)
            .set_deletion_protection(input.get("deletionProtection")?)
            .set_domain(input.get("domain")?)
            .set_domain_auth_secret_arn(input.get("domainAuthSecretArn")?)
            .set_domain_dns_ips(input.get("domainDnsIps")?)
            .set_domain_fqdn(input.get("domainFqdn")?)
            .set_domain_iam_role_name(input.get("domainIamRoleName")?)
            .set_domain_ou(input.get("domainOu")?)
            .set_enable_cloudwatch_logs_exports(input.get("enableCloudwatchLogsExports")?)
            .set_enable_customer_owned_ip(input.get("enableCustomerOwnedIp")?)
            .set_enable_iam_database_authentication(input.get("enableIamDatabaseAuthentication")?)
            .set_enable_performance_insights(input.get("enablePerformanceInsights")?)
            .set_engine(input.get("engine")?)
            .set_engine_lifecycle_support(input.get("engineLifecycleSupport")?)
            .set_engine_version(input.get("engineVersion")?)
            .set_iops(input.get("iops")?)
            .set_kms_key_id(input.get("kmsKeyId")?)
            .set_license_model(input.get("licenseModel")?)
            .set_manage_master_user_password(input.get("manageMasterUserPassword")?)
            .set_master_user_authentication_type(input.get("masterUserAuthenticationType")?)
            .set_master_user_password(input.get("masterUserPassword")?)
            .set_master_user_secret_kms_key_id(input.get("masterUserSecretKmsKeyId")?)
            .set_master_username(input.get("masterUsername")?)
            .set_max_allocated_storage(input.get("maxAllocatedStorage")?)
            .set_monitoring_interval(input.get("monitoringInterval")?)
            .set_monitoring_role_arn(input.get("monitoringRoleArn")?)
            .set_multi_az(input.get("multiAz")?)
            .set_multi_tenant(input.get("multiTenant")?)
            .set_nchar_character_set_name(input.get("ncharCharacterSetName")?)
            .set_network_type(input.get("networkType")?)
            .set_option_group_name(input.get("optionGroupName")?)
            .set_performance_insights_kms_key_id(input.get("performanceInsightsKmsKeyId")?)
            .set_performance_insights_retention_period(
                input.get("performanceInsightsRetentionPeriod")?,
            )
            .set_port(input.get("port")?)
            .set_preferred_backup_window(input.get("preferredBackupWindow")?)
            .set_preferred_maintenance_window(input.get("preferredMaintenanceWindow")?)
            .set_processor_features(input.get("processorFeatures")?)
            .set_promotion_tier(input.get("promotionTier")?)
            .set_publicly_accessible(input.get("publiclyAccessible")?)
            .set_storage_encrypted(input.get("storageEncrypted")?)
            .set_storage_throughput(input.get("storageThroughput")?)
            .set_storage_type(input.get("storageType")?)
            .set_tag_specifications(input.get("tagSpecifications")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
            .set_tde_credential_arn(input.get("tdeCredentialArn")?)
            .set_tde_credential_password(input.get("tdeCredentialPassword")?)
            .set_timezone(input.get("timezone")?)
            .set_vpc_security_group_ids(input.get("vpcSecurityGroupIds")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("dbInstance", &output.db_instance).reply(&output)
    }

    async fn create_db_instance_read_replica(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_db_instance_read_replica()
            .set_additional_storage_volumes(input.get("additionalStorageVolumes")?)
            .set_allocated_storage(input.get("allocatedStorage")?)
            .set_auto_minor_version_upgrade(input.get("autoMinorVersionUpgrade")?)
            .set_availability_zone(input.get("availabilityZone")?)
            .set_backup_target(input.get("backupTarget")?)
            .set_ca_certificate_identifier(input.get("caCertificateIdentifier")?)
            .set_copy_tags_to_snapshot(input.get("copyTagsToSnapshot")?)
            .set_custom_iam_instance_profile(input.get("customIamInstanceProfile")?)
            .set_db_capacity_reservation_identifier(input.get("dbCapacityReservationIdentifier")?)
            .set_db_instance_class(input.get("dbInstanceClass")?)
            .set_db_instance_identifier(input.get("dbInstanceIdentifier")?)
            .set_db_parameter_group_name(input.get("dbParameterGroupName")?)
            .set_db_subnet_group_name(input.get("dbSubnetGroupName")?)
            .set_database_insights_mode(input.get("databaseInsightsMode")?)
            .set_dedicated_log_volume(input.get("dedicatedLogVolume")?)
            .set_deletion_protection(input.get("deletionProtection")?)
            .set_domain(input.get("domain")?)
            .set_domain_auth_secret_arn(input.get("domainAuthSecretArn")?)
            .set_domain_dns_ips(input.get("domainDnsIps")?)
            .set_domain_fqdn(input.get("domainFqdn")?)
            .set_domain_iam_role_name(input.get("domainIamRoleName")?)
            .set_domain_ou(input.get("domainOu")?)
            .set_enable_cloudwatch_logs_exports(input.get("enableCloudwatchLogsExports")?)
            .set_enable_customer_owned_ip(input.get("enableCustomerOwnedIp")?)
            .set_enable_iam_database_authentication(input.get("enableIamDatabaseAuthentication")?)
            .set_enable_performance_insights(input.get("enablePerformanceInsights")?)
            .set_iops(input.get("iops")?)
            .set_kms_key_id(input.get("kmsKeyId")?)
            .set_max_allocated_storage(input.get("maxAllocatedStorage")?)
            .set_monitoring_interval(input.get("monitoringInterval")?)
            .set_monitoring_role_arn(input.get("monitoringRoleArn")?)
            .set_multi_az(input.get("multiAz")?)
            .set_network_type(input.get("networkType")?)
            .set_option_group_name(input.get("optionGroupName")?)
            .set_performance_insights_kms_key_id(input.get("performanceInsightsKmsKeyId")?)
            .set_performance_insights_retention_period(
                input.get("performanceInsightsRetentionPeriod")?,
            )
            .set_port(input.get("port")?)
            .set_pre_signed_url(input.get("preSignedUrl")?)
            .set_processor_features(input.get("processorFeatures")?)
            .set_publicly_accessible(input.get("publiclyAccessible")?)
            .set_replica_mode(input.get("replicaMode")?)
            .set_source_db_cluster_identifier(input.get("sourceDbClusterIdentifier")?)
            .set_source_db_instance_identifier(input.get("sourceDbInstanceIdentifier")?)
            .set_storage_throughput(input.get("storageThroughput")?)
            .set_storage_type(input.get("storageType")?)
            .set_tag_specifications(input.get("tagSpecifications")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
            .set_upgrade_storage_config(input.get("upgradeStorageConfig")?)
            .set_use_default_processor_features(input.get("useDefaultProcessorFeatures")?)
            .set_vpc_security_group_ids(input.get("vpcSecurityGroupIds")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("dbInstance", &output.db_instance).reply(&output)
    }

    async fn create_db_subnet_group(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_db_subnet_group()
            .set_db_subnet_group_description(input.get("dbSubnetGroupDescription")?)
            .set_db_subnet_group_name(input.get("dbSubnetGroupName")?)
            .set_subnet_ids(input.get("subnetIds")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("dbSubnetGroup", &output.db_subnet_group).reply(&output)
    }

    async fn delete_db_instance(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_db_instance()
            .set_db_instance_identifier(input.get("dbInstanceIdentifier")?)
            .set_delete_automated_backups(input.get("deleteAutomatedBackups")?)
            .set_final_db_snapshot_identifier(input.get("finalDbSnapshotIdentifier")?)
            .set_skip_final_snapshot(input.get("skipFinalSnapshot")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("dbInstance", &output.db_instance).reply(&output)
    }

    async fn delete_db_subnet_group(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_db_subnet_group()
            .set_db_subnet_group_name(input.get("dbSubnetGroupName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn describe_db_instances(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_db_instances()
            .set_db_instance_identifier(input.get("dbInstanceIdentifier")?)
            .set_filters(input.get("filters")?)
            .set_marker(input.get("marker")?)
            .set_max_records(input.get("maxRecords")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("dbInstances", &output.db_instances)
            .with("marker", &output.marker)
            .reply(&output)
    }

    async fn describe_db_subnet_groups(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_db_subnet_groups()
            .set_db_subnet_group_name(input.get("dbSubnetGroupName")?)
            .set_filters(input.get("filters")?)
            .set_marker(input.get("marker")?)
            .set_max_records(input.get("maxRecords")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("dbSubnetGroups", &output.db_subnet_groups)
            .with("marker", &output.marker)
            .reply(&output)
    }

    async fn list_tags_for_resource(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_tags_for_resource()
            .set_filters(input.get("filters")?)
            .set_resource_name(input.get("resourceName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .decode("tagList", &output.tag_list, &crate::shapes::TAG_LIST)
            .reply(&output)
    }

    async fn modify_db_instance(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .modify_db_instance()
            .set_additional_storage_volumes(input.get("additionalStorageVolumes")?)
            .set_allocated_storage(input.get("allocatedStorage")?)
            .set_allow_major_version_upgrade(input.get("allowMajorVersionUpgrade")?)
            .set_apply_immediately(input.get("applyImmediately")?)
            .set_auto_minor_version_upgrade(input.get("autoMinorVersionUpgrade")?)
            .set_automation_mode(input.get("automationMode")?)
            .set_aws_backup_recovery_point_arn(input.get("awsBackupRecoveryPointArn")?)
            .set_backup_retention_period(input.get("backupRetentionPeriod")?)
            .set_ca_certificate_identifier(input.get("caCertificateIdentifier")?)
            .set_certificate_rotation_restart(input.get("certificateRotationRestart")?)
            .set_cloudwatch_logs_export_configuration(
                input.get("cloudwatchLogsExportConfiguration")?,
            )
            .set_copy_tags_to_snapshot(input.get("copyTagsToSnapshot")?)
            .set_db_capacity_reservation_identifier(input.get("dbCapacityReservationIdentifier")?)
            .set_db_instance_class(input.get("dbInstanceClass")?)
            .set_db_instance_identifier(input.get("dbInstanceIdentifier")?)
            .set_db_parameter_group_name(input.get("dbParameterGroupName")?)
            .set_db_port_number(input.get("dbPortNumber")?)
            .set_db_security_groups(input.get("dbSecurityGroups")?)
            .set_db_subnet_group_name(input.get("dbSubnetGroupName")?)
            .set_database_insights_mode(input.get("databaseInsightsMode")?)
            .set_dedicated_log_volume(input.get("dedicatedLogVolume")?)
            .set_deletion_protection(input.get("deletionProtection")?)
            .set_disable_domain(input.get("disableDomain")?)
            .set_domain(input.get("domain")?)
            .set_domain_auth_secret_arn(input.get("domainAuthSecretArn")?)
            .set_domain_dns_ips(input.get("domainDnsIps")?)
            .set_domain_fqdn(input.get("domainFqdn")?)
            .set_domain_iam_role_name(input.get("domainIamRoleName")?)
            .set_domain_ou(input.get("domainOu")?)
            .set_enable_customer_owned_ip(input.get("enableCustomerOwnedIp")?)
            .set_enable_iam_database_authentication(input.get("enableIamDatabaseAuthentication")?)
            .set_enable_performance_insights(input.get("enablePerformanceInsights")?)
            .set_engine(input.get("engine")?)
            .set_engine_lifecycle_support(input.get("engineLifecycleSupport")?)
            .set_engine_version(input.get("engineVersion")?)
            .set_iops(input.get("iops")?)
            .set_license_model(input.get("licenseModel")?)
            .set_manage_master_user_password(input.get("manageMasterUserPassword")?)
            .set_master_user_authentication_type(input.get("masterUserAuthenticationType")?)
            .set_master_user_password(input.get("masterUserPassword")?)
            .set_master_user_secret_kms_key_id(input.get("masterUserSecretKmsKeyId")?)
            .set_max_allocated_storage(input.get("maxAllocatedStorage")?)
            .set_monitoring_interval(input.get("monitoringInterval")?)
            .set_monitoring_role_arn(input.get("monitoringRoleArn")?)
            .set_multi_az(input.get("multiAz")?)
            .set_multi_tenant(input.get("multiTenant")?)
            .set_network_type(input.get("networkType")?)
            .set_new_db_instance_identifier(input.get("newDbInstanceIdentifier")?)
            .set_option_group_name(input.get("optionGroupName")?)
            .set_performance_insights_kms_key_id(input.get("performanceInsightsKmsKeyId")?)
            .set_performance_insights_retention_period(
                input.get("performanceInsightsRetentionPeriod")?,
            )
            .set_preferred_backup_window(input.get("preferredBackupWindow")?)
            .set_preferred_maintenance_window(input.get("preferredMaintenanceWindow")?)
            .set_processor_features(input.get("processorFeatures")?)
            .set_promotion_tier(input.get("promotionTier")?)
            .set_publicly_accessible(input.get("publiclyAccessible")?)
            .set_replica_mode(input.get("replicaMode")?)
            .set_resume_full_automation_mode_minutes(input.get("resumeFullAutomationModeMinutes")?)
            .set_rotate_master_user_password(input.get("rotateMasterUserPassword")?)
            .set_storage_throughput(input.get("storageThroughput")?)
            .set_storage_type(input.get("storageType")?)
            .set_tag_specifications(input.get("tagSpecifications")?)
            .set_tde_credential_arn(input.get("tdeCredentialArn")?)
            .set_tde_credential_password(input.get("tdeCredentialPassword")?)
            .set_use_default_processor_features(input.get("useDefaultProcessorFeatures")?)
            .set_vpc_security_group_ids(input.get("vpcSecurityGroupIds")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("dbInstance", &output.db_instance).reply(&output)
    }

    async fn modify_db_subnet_group(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .modify_db_subnet_group()
            .set_db_subnet_group_description(input.get("dbSubnetGroupDescription")?)
            .set_db_subnet_group_name(input.get("dbSubnetGroupName")?)
            .set_subnet_ids(input.get("subnetIds")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("dbSubnetGroup", &output.db_subnet_group).reply(&output)
    }

    async fn remove_tags_from_resource(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .remove_tags_from_resource()
            .set_resource_name(input.get("resourceName")?)
            .set_tag_keys(input.get("tagKeys")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }
}
