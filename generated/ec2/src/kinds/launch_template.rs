// Generated from schemas/ec2.launch_template.hcl by `cargo xtask codegen`. Do not edit.
//! `spec.forProvider` and `status.atProvider` of ec2.LaunchTemplate.

use ferrule_api::service::{KindEntry, through};

pub const KIND: KindEntry = KindEntry {
    name: "LaunchTemplate",
    plural: "launchtemplates",
    descriptor: include_str!("launch_template.json"),
    for_provider: through::<ForProvider>,
    at_provider: through::<AtProvider>,
};

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ForProvider {
    #[serde(rename = "region", skip_serializing_if = "Option::is_none")]
    pub region: Option<String>,
    #[serde(rename = "blockDeviceMappings", skip_serializing_if = "Option::is_none")]
    pub block_device_mappings: Option<Vec<BlockDeviceMappings>>,
    #[serde(rename = "capacityReservationSpecification", skip_serializing_if = "Option::is_none")]
    pub capacity_reservation_specification: Option<CapacityReservationSpecification>,
    #[serde(rename = "cpuOptions", skip_serializing_if = "Option::is_none")]
    pub cpu_options: Option<CpuOptions>,
    #[serde(rename = "creditSpecification", skip_serializing_if = "Option::is_none")]
    pub credit_specification: Option<CreditSpecification>,
    #[serde(rename = "defaultVersion", skip_serializing_if = "Option::is_none")]
    pub default_version: Option<String>,
    #[serde(rename = "disableApiStop", skip_serializing_if = "Option::is_none")]
    pub disable_api_stop: Option<bool>,
    #[serde(rename = "disableApiTermination", skip_serializing_if = "Option::is_none")]
    pub disable_api_termination: Option<bool>,
    #[serde(rename = "ebsOptimized", skip_serializing_if = "Option::is_none")]
    pub ebs_optimized: Option<bool>,
    #[serde(rename = "enclaveOptions", skip_serializing_if = "Option::is_none")]
    pub enclave_options: Option<EnclaveOptions>,
    #[serde(rename = "hibernationOptions", skip_serializing_if = "Option::is_none")]
    pub hibernation_options: Option<HibernationOptions>,
    #[serde(rename = "iamInstanceProfile", skip_serializing_if = "Option::is_none")]
    pub iam_instance_profile: Option<IamInstanceProfile>,
    #[serde(rename = "imageId", skip_serializing_if = "Option::is_none")]
    pub image_id: Option<String>,
    #[serde(rename = "instanceInitiatedShutdownBehavior", skip_serializing_if = "Option::is_none")]
    pub instance_initiated_shutdown_behavior: Option<String>,
    #[serde(rename = "instanceMarketOptions", skip_serializing_if = "Option::is_none")]
    pub instance_market_options: Option<InstanceMarketOptions>,
    #[serde(rename = "instanceRequirements", skip_serializing_if = "Option::is_none")]
    pub instance_requirements: Option<InstanceRequirements>,
    #[serde(rename = "instanceType", skip_serializing_if = "Option::is_none")]
    pub instance_type: Option<String>,
    #[serde(rename = "kernelId", skip_serializing_if = "Option::is_none")]
    pub kernel_id: Option<String>,
    #[serde(rename = "keyName", skip_serializing_if = "Option::is_none")]
    pub key_name: Option<String>,
    #[serde(rename = "keyNameRef", skip_serializing_if = "Option::is_none")]
    pub key_name_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "keyNameSelector", skip_serializing_if = "Option::is_none")]
    pub key_name_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "launchTemplateName", skip_serializing_if = "Option::is_none")]
    pub launch_template_name: Option<String>,
    #[serde(rename = "licenseSpecifications", skip_serializing_if = "Option::is_none")]
    pub license_specifications: Option<Vec<LicenseSpecifications>>,
    #[serde(rename = "maintenanceOptions", skip_serializing_if = "Option::is_none")]
    pub maintenance_options: Option<MaintenanceOptions>,
    #[serde(rename = "metadataOptions", skip_serializing_if = "Option::is_none")]
    pub metadata_options: Option<MetadataOptions>,
    #[serde(rename = "monitoring", skip_serializing_if = "Option::is_none")]
    pub monitoring: Option<Monitoring>,
    #[serde(rename = "networkInterfaces", skip_serializing_if = "Option::is_none")]
    pub network_interfaces: Option<Vec<NetworkInterfaces>>,
    #[serde(rename = "networkPerformanceOptions", skip_serializing_if = "Option::is_none")]
    pub network_performance_options: Option<NetworkPerformanceOptions>,
    #[serde(rename = "placement", skip_serializing_if = "Option::is_none")]
    pub placement: Option<Placement>,
    #[serde(rename = "privateDnsNameOptions", skip_serializing_if = "Option::is_none")]
    pub private_dns_name_options: Option<PrivateDnsNameOptions>,
    #[serde(rename = "ramDiskId", skip_serializing_if = "Option::is_none")]
    pub ram_disk_id: Option<String>,
    #[serde(rename = "secondaryInterfaces", skip_serializing_if = "Option::is_none")]
    pub secondary_interfaces: Option<Vec<SecondaryInterfaces>>,
    #[serde(rename = "securityGroupIds", skip_serializing_if = "Option::is_none")]
    pub security_group_ids: Option<Vec<String>>,
    #[serde(rename = "securityGroupIdRefs", skip_serializing_if = "Option::is_none")]
    pub security_group_id_refs: Option<Vec<ferrule_api::envelope::ObjectRef>>,
    #[serde(rename = "securityGroupIdSelector", skip_serializing_if = "Option::is_none")]
    pub security_group_id_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "securityGroups", skip_serializing_if = "Option::is_none")]
    pub security_groups: Option<Vec<String>>,
    #[serde(rename = "tagSpecifications", skip_serializing_if = "Option::is_none")]
    pub tag_specifications: Option<Vec<TagSpecifications>>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
    #[serde(rename = "userData", skip_serializing_if = "Option::is_none")]
    pub user_data: Option<String>,
    #[serde(rename = "userDataSecretRef", skip_serializing_if = "Option::is_none")]
    pub user_data_secret_ref: Option<ferrule_api::envelope::CredentialRef>,
    #[serde(rename = "versionDescription", skip_serializing_if = "Option::is_none")]
    pub version_description: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlockDeviceMappings {
    #[serde(rename = "deviceName", skip_serializing_if = "Option::is_none")]
    pub device_name: Option<String>,
    #[serde(rename = "ebs", skip_serializing_if = "Option::is_none")]
    pub ebs: Option<BlockDeviceMappingsEbs>,
    #[serde(rename = "noDevice", skip_serializing_if = "Option::is_none")]
    pub no_device: Option<String>,
    #[serde(rename = "virtualName", skip_serializing_if = "Option::is_none")]
    pub virtual_name: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlockDeviceMappingsEbs {
    #[serde(rename = "deleteOnTermination", skip_serializing_if = "Option::is_none")]
    pub delete_on_termination: Option<bool>,
    #[serde(rename = "ebsCardIndex", skip_serializing_if = "Option::is_none")]
    pub ebs_card_index: Option<i64>,
    #[serde(rename = "encrypted", skip_serializing_if = "Option::is_none")]
    pub encrypted: Option<bool>,
    #[serde(rename = "iops", skip_serializing_if = "Option::is_none")]
    pub iops: Option<i64>,
    #[serde(rename = "kmsKeyId", skip_serializing_if = "Option::is_none")]
    pub kms_key_id: Option<String>,
    #[serde(rename = "kmsKeyIdRef", skip_serializing_if = "Option::is_none")]
    pub kms_key_id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "kmsKeyIdSelector", skip_serializing_if = "Option::is_none")]
    pub kms_key_id_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(
        rename = "multiAvailabilityZoneConfiguration",
        skip_serializing_if = "Option::is_none"
    )]
    pub multi_availability_zone_configuration:
        Option<BlockDeviceMappingsEbsMultiAvailabilityZoneConfiguration>,
    #[serde(rename = "snapshotId", skip_serializing_if = "Option::is_none")]
    pub snapshot_id: Option<String>,
    #[serde(rename = "throughput", skip_serializing_if = "Option::is_none")]
    pub throughput: Option<i64>,
    #[serde(rename = "volumeInitializationRate", skip_serializing_if = "Option::is_none")]
    pub volume_initialization_rate: Option<i64>,
    #[serde(rename = "volumeSize", skip_serializing_if = "Option::is_none")]
    pub volume_size: Option<i64>,
    #[serde(rename = "volumeType", skip_serializing_if = "Option::is_none")]
    pub volume_type: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlockDeviceMappingsEbsMultiAvailabilityZoneConfiguration {
    #[serde(rename = "configurationType", skip_serializing_if = "Option::is_none")]
    pub configuration_type: Option<String>,
    #[serde(rename = "standbyAvailabilityZones", skip_serializing_if = "Option::is_none")]
    pub standby_availability_zones: Option<
        Vec<BlockDeviceMappingsEbsMultiAvailabilityZoneConfigurationStandbyAvailabilityZones>,
    >,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlockDeviceMappingsEbsMultiAvailabilityZoneConfigurationStandbyAvailabilityZones {
    #[serde(rename = "availabilityZone", skip_serializing_if = "Option::is_none")]
    pub availability_zone: Option<String>,
    #[serde(rename = "availabilityZoneId", skip_serializing_if = "Option::is_none")]
    pub availability_zone_id: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CapacityReservationSpecification {
    #[serde(rename = "capacityReservationPreference", skip_serializing_if = "Option::is_none")]
    pub capacity_reservation_preference: Option<String>,
    #[serde(rename = "capacityReservationTarget", skip_serializing_if = "Option::is_none")]
    pub capacity_reservation_target:
        Option<CapacityReservationSpecificationCapacityReservationTarget>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CapacityReservationSpecificationCapacityReservationTarget {
    #[serde(rename = "capacityReservationId", skip_serializing_if = "Option::is_none")]
    pub capacity_reservation_id: Option<String>,
    #[serde(
        rename = "capacityReservationResourceGroupArn",
        skip_serializing_if = "Option::is_none"
    )]
    pub capacity_reservation_resource_group_arn: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CpuOptions {
    #[serde(rename = "amdSevSnp", skip_serializing_if = "Option::is_none")]
    pub amd_sev_snp: Option<String>,
    #[serde(rename = "coreCount", skip_serializing_if = "Option::is_none")]
    pub core_count: Option<i64>,
    #[serde(rename = "nestedVirtualization", skip_serializing_if = "Option::is_none")]
    pub nested_virtualization: Option<String>,
    #[serde(rename = "threadsPerCore", skip_serializing_if = "Option::is_none")]
    pub threads_per_core: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CreditSpecification {
    #[serde(rename = "cpuCredits", skip_serializing_if = "Option::is_none")]
    pub cpu_credits: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnclaveOptions {
    #[serde(rename = "enabled", skip_serializing_if = "Option::is_none")]
    pub enabled: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HibernationOptions {
    #[serde(rename = "configured", skip_serializing_if = "Option::is_none")]
    pub configured: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IamInstanceProfile {
    #[serde(rename = "arn", skip_serializing_if = "Option::is_none")]
    pub arn: Option<String>,
    #[serde(rename = "arnRef", skip_serializing_if = "Option::is_none")]
    pub arn_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "arnSelector", skip_serializing_if = "Option::is_none")]
    pub arn_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InstanceMarketOptions {
    #[serde(rename = "marketType", skip_serializing_if = "Option::is_none")]
    pub market_type: Option<String>,
    #[serde(rename = "spotOptions", skip_serializing_if = "Option::is_none")]
    pub spot_options: Option<InstanceMarketOptionsSpotOptions>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InstanceMarketOptionsSpotOptions {
    #[serde(rename = "blockDurationMinutes", skip_serializing_if = "Option::is_none")]
    pub block_duration_minutes: Option<i64>,
    #[serde(rename = "instanceInterruptionBehavior", skip_serializing_if = "Option::is_none")]
    pub instance_interruption_behavior: Option<String>,
    #[serde(rename = "maxPrice", skip_serializing_if = "Option::is_none")]
    pub max_price: Option<String>,
    #[serde(rename = "spotInstanceType", skip_serializing_if = "Option::is_none")]
    pub spot_instance_type: Option<String>,
    #[serde(rename = "validUntil", skip_serializing_if = "Option::is_none")]
    pub valid_until: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InstanceRequirements {
    #[serde(rename = "acceleratorCount", skip_serializing_if = "Option::is_none")]
    pub accelerator_count: Option<InstanceRequirementsAcceleratorCount>,
    #[serde(rename = "acceleratorManufacturers", skip_serializing_if = "Option::is_none")]
    pub accelerator_manufacturers: Option<Vec<String>>,
    #[serde(rename = "acceleratorNames", skip_serializing_if = "Option::is_none")]
    pub accelerator_names: Option<Vec<String>>,
    #[serde(rename = "acceleratorTotalMemoryMib", skip_serializing_if = "Option::is_none")]
    pub accelerator_total_memory_mib: Option<InstanceRequirementsAcceleratorTotalMemoryMib>,
    #[serde(rename = "acceleratorTypes", skip_serializing_if = "Option::is_none")]
    pub accelerator_types: Option<Vec<String>>,
    #[serde(rename = "allowedInstanceTypes", skip_serializing_if = "Option::is_none")]
    pub allowed_instance_types: Option<Vec<String>>,
    #[serde(rename = "bareMetal", skip_serializing_if = "Option::is_none")]
    pub bare_metal: Option<String>,
    #[serde(rename = "baselineEbsBandwidthMbps", skip_serializing_if = "Option::is_none")]
    pub baseline_ebs_bandwidth_mbps: Option<InstanceRequirementsBaselineEbsBandwidthMbps>,
    #[serde(rename = "baselinePerformanceFactors", skip_serializing_if = "Option::is_none")]
    pub baseline_performance_factors: Option<InstanceRequirementsBaselinePerformanceFactors>,
    #[serde(rename = "burstablePerformance", skip_serializing_if = "Option::is_none")]
    pub burstable_performance: Option<String>,
    #[serde(rename = "cpuManufacturers", skip_serializing_if = "Option::is_none")]
    pub cpu_manufacturers: Option<Vec<String>>,
    #[serde(rename = "excludedInstanceTypes", skip_serializing_if = "Option::is_none")]
    pub excluded_instance_types: Option<Vec<String>>,
    #[serde(rename = "instanceGenerations", skip_serializing_if = "Option::is_none")]
    pub instance_generations: Option<Vec<String>>,
    #[serde(rename = "localStorage", skip_serializing_if = "Option::is_none")]
    pub local_storage: Option<String>,
    #[serde(rename = "localStorageTypes", skip_serializing_if = "Option::is_none")]
    pub local_storage_types: Option<Vec<String>>,
    #[serde(
        rename = "maxSpotPriceAsPercentageOfOptimalOnDemandPrice",
        skip_serializing_if = "Option::is_none"
    )]
    pub max_spot_price_as_percentage_of_optimal_on_demand_price: Option<i64>,
    #[serde(rename = "memoryGibPerVCpu", skip_serializing_if = "Option::is_none")]
    pub memory_gib_per_v_cpu: Option<InstanceRequirementsMemoryGibPerVCpu>,
    #[serde(rename = "memoryMib", skip_serializing_if = "Option::is_none")]
    pub memory_mib: Option<InstanceRequirementsMemoryMib>,
    #[serde(rename = "networkBandwidthGbps", skip_serializing_if = "Option::is_none")]
    pub network_bandwidth_gbps: Option<InstanceRequirementsNetworkBandwidthGbps>,
    #[serde(rename = "networkInterfaceCount", skip_serializing_if = "Option::is_none")]
    pub network_interface_count: Option<InstanceRequirementsNetworkInterfaceCount>,
    #[serde(
        rename = "onDemandMaxPricePercentageOverLowestPrice",
        skip_serializing_if = "Option::is_none"
    )]
    pub on_demand_max_price_percentage_over_lowest_price: Option<i64>,
    #[serde(rename = "requireEncryptionInTransit", skip_serializing_if = "Option::is_none")]
    pub require_encryption_in_transit: Option<bool>,
    #[serde(rename = "requireHibernateSupport", skip_serializing_if = "Option::is_none")]
    pub require_hibernate_support: Option<bool>,
    #[serde(
        rename = "spotMaxPricePercentageOverLowestPrice",
        skip_serializing_if = "Option::is_none"
    )]
    pub spot_max_price_percentage_over_lowest_price: Option<i64>,
    #[serde(rename = "totalLocalStorageGb", skip_serializing_if = "Option::is_none")]
    pub total_local_storage_gb: Option<InstanceRequirementsTotalLocalStorageGb>,
    #[serde(rename = "vCpuCount", skip_serializing_if = "Option::is_none")]
    pub v_cpu_count: Option<InstanceRequirementsVCpuCount>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InstanceRequirementsAcceleratorCount {
    #[serde(rename = "max", skip_serializing_if = "Option::is_none")]
    pub max: Option<i64>,
    #[serde(rename = "min", skip_serializing_if = "Option::is_none")]
    pub min: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InstanceRequirementsAcceleratorTotalMemoryMib {
    #[serde(rename = "max", skip_serializing_if = "Option::is_none")]
    pub max: Option<i64>,
    #[serde(rename = "min", skip_serializing_if = "Option::is_none")]
    pub min: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InstanceRequirementsBaselineEbsBandwidthMbps {
    #[serde(rename = "max", skip_serializing_if = "Option::is_none")]
    pub max: Option<i64>,
    #[serde(rename = "min", skip_serializing_if = "Option::is_none")]
    pub min: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InstanceRequirementsBaselinePerformanceFactors {
    #[serde(rename = "cpu", skip_serializing_if = "Option::is_none")]
    pub cpu: Option<InstanceRequirementsBaselinePerformanceFactorsCpu>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InstanceRequirementsBaselinePerformanceFactorsCpu {
    #[serde(rename = "references", skip_serializing_if = "Option::is_none")]
    pub references: Option<Vec<InstanceRequirementsBaselinePerformanceFactorsCpuReferences>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InstanceRequirementsBaselinePerformanceFactorsCpuReferences {
    #[serde(rename = "instanceFamily", skip_serializing_if = "Option::is_none")]
    pub instance_family: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InstanceRequirementsMemoryGibPerVCpu {
    #[serde(rename = "max", skip_serializing_if = "Option::is_none")]
    pub max: Option<f64>,
    #[serde(rename = "min", skip_serializing_if = "Option::is_none")]
    pub min: Option<f64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InstanceRequirementsMemoryMib {
    #[serde(rename = "max", skip_serializing_if = "Option::is_none")]
    pub max: Option<i64>,
    #[serde(rename = "min", skip_serializing_if = "Option::is_none")]
    pub min: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InstanceRequirementsNetworkBandwidthGbps {
    #[serde(rename = "max", skip_serializing_if = "Option::is_none")]
    pub max: Option<f64>,
    #[serde(rename = "min", skip_serializing_if = "Option::is_none")]
    pub min: Option<f64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InstanceRequirementsNetworkInterfaceCount {
    #[serde(rename = "max", skip_serializing_if = "Option::is_none")]
    pub max: Option<i64>,
    #[serde(rename = "min", skip_serializing_if = "Option::is_none")]
    pub min: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InstanceRequirementsTotalLocalStorageGb {
    #[serde(rename = "max", skip_serializing_if = "Option::is_none")]
    pub max: Option<f64>,
    #[serde(rename = "min", skip_serializing_if = "Option::is_none")]
    pub min: Option<f64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InstanceRequirementsVCpuCount {
    #[serde(rename = "max", skip_serializing_if = "Option::is_none")]
    pub max: Option<i64>,
    #[serde(rename = "min", skip_serializing_if = "Option::is_none")]
    pub min: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LicenseSpecifications {
    #[serde(rename = "licenseConfigurationArn", skip_serializing_if = "Option::is_none")]
    pub license_configuration_arn: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MaintenanceOptions {
    #[serde(rename = "autoRecovery", skip_serializing_if = "Option::is_none")]
    pub auto_recovery: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MetadataOptions {
    #[serde(rename = "httpEndpoint", skip_serializing_if = "Option::is_none")]
    pub http_endpoint: Option<String>,
    #[serde(rename = "httpProtocolIpv6", skip_serializing_if = "Option::is_none")]
    pub http_protocol_ipv6: Option<String>,
    #[serde(rename = "httpPutResponseHopLimit", skip_serializing_if = "Option::is_none")]
    pub http_put_response_hop_limit: Option<i64>,
    #[serde(rename = "httpTokens", skip_serializing_if = "Option::is_none")]
    pub http_tokens: Option<String>,
    #[serde(rename = "instanceMetadataTags", skip_serializing_if = "Option::is_none")]
    pub instance_metadata_tags: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monitoring {
    #[serde(rename = "enabled", skip_serializing_if = "Option::is_none")]
    pub enabled: Option<bool>,
    #[serde(rename = "metricCategoryIds", skip_serializing_if = "Option::is_none")]
    pub metric_category_ids: Option<Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NetworkInterfaces {
    #[serde(rename = "associateCarrierIpAddress", skip_serializing_if = "Option::is_none")]
    pub associate_carrier_ip_address: Option<bool>,
    #[serde(rename = "associatePublicIpAddress", skip_serializing_if = "Option::is_none")]
    pub associate_public_ip_address: Option<bool>,
    #[serde(rename = "connectionTrackingSpecification", skip_serializing_if = "Option::is_none")]
    pub connection_tracking_specification: Option<NetworkInterfacesConnectionTrackingSpecification>,
    #[serde(rename = "deleteOnTermination", skip_serializing_if = "Option::is_none")]
    pub delete_on_termination: Option<bool>,
    #[serde(rename = "description", skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(rename = "deviceIndex", skip_serializing_if = "Option::is_none")]
    pub device_index: Option<i64>,
    #[serde(rename = "enaQueueCount", skip_serializing_if = "Option::is_none")]
    pub ena_queue_count: Option<i64>,
    #[serde(rename = "enaSrdSpecification", skip_serializing_if = "Option::is_none")]
    pub ena_srd_specification: Option<NetworkInterfacesEnaSrdSpecification>,
    #[serde(rename = "groups", skip_serializing_if = "Option::is_none")]
    pub groups: Option<Vec<String>>,
    #[serde(rename = "groupRefs", skip_serializing_if = "Option::is_none")]
    pub group_refs: Option<Vec<ferrule_api::envelope::ObjectRef>>,
    #[serde(rename = "groupSelector", skip_serializing_if = "Option::is_none")]
    pub group_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "interfaceType", skip_serializing_if = "Option::is_none")]
    pub interface_type: Option<String>,
    #[serde(rename = "ipv4PrefixCount", skip_serializing_if = "Option::is_none")]
    pub ipv4_prefix_count: Option<i64>,
    #[serde(rename = "ipv4Prefixes", skip_serializing_if = "Option::is_none")]
    pub ipv4_prefixes: Option<Vec<NetworkInterfacesIpv4Prefixes>>,
    #[serde(rename = "ipv6AddressCount", skip_serializing_if = "Option::is_none")]
    pub ipv6_address_count: Option<i64>,
    #[serde(rename = "ipv6Addresses", skip_serializing_if = "Option::is_none")]
    pub ipv6_addresses: Option<Vec<NetworkInterfacesIpv6Addresses>>,
    #[serde(rename = "ipv6PrefixCount", skip_serializing_if = "Option::is_none")]
    pub ipv6_prefix_count: Option<i64>,
    #[serde(rename = "ipv6Prefixes", skip_serializing_if = "Option::is_none")]
    pub ipv6_prefixes: Option<Vec<NetworkInterfacesIpv6Prefixes>>,
    #[serde(rename = "networkCardIndex", skip_serializing_if = "Option::is_none")]
    pub network_card_index: Option<i64>,
    #[serde(rename = "networkInterfaceId", skip_serializing_if = "Option::is_none")]
    pub network_interface_id: Option<String>,
    #[serde(rename = "primaryIpv6", skip_serializing_if = "Option::is_none")]
    pub primary_ipv6: Option<bool>,
    #[serde(rename = "privateIpAddress", skip_serializing_if = "Option::is_none")]
    pub private_ip_address: Option<String>,
    #[serde(rename = "privateIpAddresses", skip_serializing_if = "Option::is_none")]
    pub private_ip_addresses: Option<Vec<NetworkInterfacesPrivateIpAddresses>>,
    #[serde(rename = "secondaryPrivateIpAddressCount", skip_serializing_if = "Option::is_none")]
    pub secondary_private_ip_address_count: Option<i64>,
    #[serde(rename = "subnetId", skip_serializing_if = "Option::is_none")]
    pub subnet_id: Option<String>,
    #[serde(rename = "subnetIdRef", skip_serializing_if = "Option::is_none")]
    pub subnet_id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "subnetIdSelector", skip_serializing_if = "Option::is_none")]
    pub subnet_id_selector: Option<ferrule_api::envelope::Selector>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NetworkInterfacesConnectionTrackingSpecification {
    #[serde(rename = "tcpEstablishedTimeout", skip_serializing_if = "Option::is_none")]
    pub tcp_established_timeout: Option<i64>,
    #[serde(rename = "udpStreamTimeout", skip_serializing_if = "Option::is_none")]
    pub udp_stream_timeout: Option<i64>,
    #[serde(rename = "udpTimeout", skip_serializing_if = "Option::is_none")]
    pub udp_timeout: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NetworkInterfacesEnaSrdSpecification {
    #[serde(rename = "enaSrdEnabled", skip_serializing_if = "Option::is_none")]
    pub ena_srd_enabled: Option<bool>,
    #[serde(rename = "enaSrdUdpSpecification", skip_serializing_if = "Option::is_none")]
    pub ena_srd_udp_specification:
        Option<NetworkInterfacesEnaSrdSpecificationEnaSrdUdpSpecification>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NetworkInterfacesEnaSrdSpecificationEnaSrdUdpSpecification {
    #[serde(rename = "enaSrdUdpEnabled", skip_serializing_if = "Option::is_none")]
    pub ena_srd_udp_enabled: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NetworkInterfacesIpv4Prefixes {
    #[serde(rename = "ipv4Prefix", skip_serializing_if = "Option::is_none")]
    pub ipv4_prefix: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NetworkInterfacesIpv6Addresses {
    #[serde(rename = "ipv6Address", skip_serializing_if = "Option::is_none")]
    pub ipv6_address: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NetworkInterfacesIpv6Prefixes {
    #[serde(rename = "ipv6Prefix", skip_serializing_if = "Option::is_none")]
    pub ipv6_prefix: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NetworkInterfacesPrivateIpAddresses {
    #[serde(rename = "primary", skip_serializing_if = "Option::is_none")]
    pub primary: Option<bool>,
    #[serde(rename = "privateIpAddress", skip_serializing_if = "Option::is_none")]
    pub private_ip_address: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NetworkPerformanceOptions {
    #[serde(rename = "bandwidthWeighting", skip_serializing_if = "Option::is_none")]
    pub bandwidth_weighting: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placement {
    #[serde(rename = "affinity", skip_serializing_if = "Option::is_none")]
    pub affinity: Option<String>,
    #[serde(rename = "availabilityZone", skip_serializing_if = "Option::is_none")]
    pub availability_zone: Option<String>,
    #[serde(rename = "availabilityZoneId", skip_serializing_if = "Option::is_none")]
    pub availability_zone_id: Option<String>,
    #[serde(rename = "groupId", skip_serializing_if = "Option::is_none")]
    pub group_id: Option<String>,
    #[serde(rename = "groupName", skip_serializing_if = "Option::is_none")]
    pub group_name: Option<String>,
    #[serde(rename = "groupNameRef", skip_serializing_if = "Option::is_none")]
    pub group_name_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "groupNameSelector", skip_serializing_if = "Option::is_none")]
    pub group_name_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "hostId", skip_serializing_if = "Option::is_none")]
    pub host_id: Option<String>,
    #[serde(rename = "hostResourceGroupArn", skip_serializing_if = "Option::is_none")]
    pub host_resource_group_arn: Option<String>,
    #[serde(rename = "partitionNumber", skip_serializing_if = "Option::is_none")]
    pub partition_number: Option<i64>,
    #[serde(rename = "spreadDomain", skip_serializing_if = "Option::is_none")]
    pub spread_domain: Option<String>,
    #[serde(rename = "tenancy", skip_serializing_if = "Option::is_none")]
    pub tenancy: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PrivateDnsNameOptions {
    #[serde(rename = "enableResourceNameDnsAaaaRecord", skip_serializing_if = "Option::is_none")]
    pub enable_resource_name_dns_aaaa_record: Option<bool>,
    #[serde(rename = "enableResourceNameDnsARecord", skip_serializing_if = "Option::is_none")]
    pub enable_resource_name_dns_a_record: Option<bool>,
    #[serde(rename = "hostnameType", skip_serializing_if = "Option::is_none")]
    pub hostname_type: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SecondaryInterfaces {
    #[serde(rename = "deleteOnTermination", skip_serializing_if = "Option::is_none")]
    pub delete_on_termination: Option<bool>,
    #[serde(rename = "deviceIndex", skip_serializing_if = "Option::is_none")]
    pub device_index: Option<i64>,
    #[serde(rename = "enaQueueCount", skip_serializing_if = "Option::is_none")]
    pub ena_queue_count: Option<i64>,
    #[serde(rename = "interfaceType", skip_serializing_if = "Option::is_none")]
    pub interface_type: Option<String>,
    #[serde(rename = "ipv6AddressCount", skip_serializing_if = "Option::is_none")]
    pub ipv6_address_count: Option<i64>,
    #[serde(rename = "ipv6Addresses", skip_serializing_if = "Option::is_none")]
    pub ipv6_addresses: Option<Vec<SecondaryInterfacesIpv6Addresses>>,
    #[serde(rename = "networkCardIndex", skip_serializing_if = "Option::is_none")]
    pub network_card_index: Option<i64>,
    #[serde(rename = "privateIpAddressCount", skip_serializing_if = "Option::is_none")]
    pub private_ip_address_count: Option<i64>,
    #[serde(rename = "privateIpAddresses", skip_serializing_if = "Option::is_none")]
    pub private_ip_addresses: Option<Vec<SecondaryInterfacesPrivateIpAddresses>>,
    #[serde(rename = "secondarySubnetId", skip_serializing_if = "Option::is_none")]
    pub secondary_subnet_id: Option<String>,
    #[serde(rename = "vlanMode", skip_serializing_if = "Option::is_none")]
    pub vlan_mode: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SecondaryInterfacesIpv6Addresses {
    #[serde(rename = "ipv6Address", skip_serializing_if = "Option::is_none")]
    pub ipv6_address: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SecondaryInterfacesPrivateIpAddresses {
    #[serde(rename = "privateIpAddress", skip_serializing_if = "Option::is_none")]
    pub private_ip_address: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TagSpecifications {
    #[serde(rename = "resourceType", skip_serializing_if = "Option::is_none")]
    pub resource_type: Option<String>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct AtProvider {
    #[serde(rename = "blockDeviceMappings", skip_serializing_if = "Option::is_none")]
    pub block_device_mappings: Option<Vec<ObservedBlockDeviceMappings>>,
    #[serde(rename = "capacityReservationSpecification", skip_serializing_if = "Option::is_none")]
    pub capacity_reservation_specification: Option<ObservedCapacityReservationSpecification>,
    #[serde(rename = "cpuOptions", skip_serializing_if = "Option::is_none")]
    pub cpu_options: Option<ObservedCpuOptions>,
    #[serde(rename = "createTime", skip_serializing_if = "Option::is_none")]
    pub create_time: Option<String>,
    #[serde(rename = "createdBy", skip_serializing_if = "Option::is_none")]
    pub created_by: Option<String>,
    #[serde(rename = "creditSpecification", skip_serializing_if = "Option::is_none")]
    pub credit_specification: Option<ObservedCreditSpecification>,
    #[serde(rename = "defaultVersion", skip_serializing_if = "Option::is_none")]
    pub default_version: Option<String>,
    #[serde(rename = "defaultVersionNumber", skip_serializing_if = "Option::is_none")]
    pub default_version_number: Option<i64>,
    #[serde(rename = "disableApiStop", skip_serializing_if = "Option::is_none")]
    pub disable_api_stop: Option<bool>,
    #[serde(rename = "disableApiTermination", skip_serializing_if = "Option::is_none")]
    pub disable_api_termination: Option<bool>,
    #[serde(rename = "ebsOptimized", skip_serializing_if = "Option::is_none")]
    pub ebs_optimized: Option<bool>,
    #[serde(rename = "enclaveOptions", skip_serializing_if = "Option::is_none")]
    pub enclave_options: Option<ObservedEnclaveOptions>,
    #[serde(rename = "hibernationOptions", skip_serializing_if = "Option::is_none")]
    pub hibernation_options: Option<ObservedHibernationOptions>,
    #[serde(rename = "iamInstanceProfile", skip_serializing_if = "Option::is_none")]
    pub iam_instance_profile: Option<ObservedIamInstanceProfile>,
    #[serde(rename = "imageId", skip_serializing_if = "Option::is_none")]
    pub image_id: Option<String>,
    #[serde(rename = "instanceInitiatedShutdownBehavior", skip_serializing_if = "Option::is_none")]
    pub instance_initiated_shutdown_behavior: Option<String>,
    #[serde(rename = "instanceMarketOptions", skip_serializing_if = "Option::is_none")]
    pub instance_market_options: Option<ObservedInstanceMarketOptions>,
    #[serde(rename = "instanceRequirements", skip_serializing_if = "Option::is_none")]
    pub instance_requirements: Option<ObservedInstanceRequirements>,
    #[serde(rename = "instanceType", skip_serializing_if = "Option::is_none")]
    pub instance_type: Option<String>,
    #[serde(rename = "kernelId", skip_serializing_if = "Option::is_none")]
    pub kernel_id: Option<String>,
    #[serde(rename = "keyName", skip_serializing_if = "Option::is_none")]
    pub key_name: Option<String>,
    #[serde(rename = "latestVersion", skip_serializing_if = "Option::is_none")]
    pub latest_version: Option<String>,
    #[serde(rename = "launchTemplateId", skip_serializing_if = "Option::is_none")]
    pub launch_template_id: Option<String>,
    #[serde(rename = "launchTemplateName", skip_serializing_if = "Option::is_none")]
    pub launch_template_name: Option<String>,
    #[serde(rename = "licenseSpecifications", skip_serializing_if = "Option::is_none")]
    pub license_specifications: Option<Vec<ObservedLicenseSpecifications>>,
    #[serde(rename = "maintenanceOptions", skip_serializing_if = "Option::is_none")]
    pub maintenance_options: Option<ObservedMaintenanceOptions>,
    #[serde(rename = "metadataOptions", skip_serializing_if = "Option::is_none")]
    pub metadata_options: Option<ObservedMetadataOptions>,
    #[serde(rename = "monitoring", skip_serializing_if = "Option::is_none")]
    pub monitoring: Option<ObservedMonitoring>,
    #[serde(rename = "networkInterfaces", skip_serializing_if = "Option::is_none")]
    pub network_interfaces: Option<Vec<ObservedNetworkInterfaces>>,
    #[serde(rename = "networkPerformanceOptions", skip_serializing_if = "Option::is_none")]
    pub network_performance_options: Option<ObservedNetworkPerformanceOptions>,
    #[serde(rename = "operator", skip_serializing_if = "Option::is_none")]
    pub operator: Option<ObservedOperator>,
    #[serde(rename = "placement", skip_serializing_if = "Option::is_none")]
    pub placement: Option<ObservedPlacement>,
    #[serde(rename = "privateDnsNameOptions", skip_serializing_if = "Option::is_none")]
    pub private_dns_name_options: Option<ObservedPrivateDnsNameOptions>,
    #[serde(rename = "ramDiskId", skip_serializing_if = "Option::is_none")]
    pub ram_disk_id: Option<String>,
    #[serde(rename = "secondaryInterfaces", skip_serializing_if = "Option::is_none")]
    pub secondary_interfaces: Option<Vec<ObservedSecondaryInterfaces>>,
    #[serde(rename = "securityGroupIds", skip_serializing_if = "Option::is_none")]
    pub security_group_ids: Option<Vec<String>>,
    #[serde(rename = "securityGroups", skip_serializing_if = "Option::is_none")]
    pub security_groups: Option<Vec<String>>,
    #[serde(rename = "tagSpecifications", skip_serializing_if = "Option::is_none")]
    pub tag_specifications: Option<Vec<ObservedTagSpecifications>>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
    #[serde(rename = "versionDescription", skip_serializing_if = "Option::is_none")]
    pub version_description: Option<String>,
    #[serde(rename = "versionNumber", skip_serializing_if = "Option::is_none")]
    pub version_number: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedBlockDeviceMappings {
    #[serde(rename = "deviceName", skip_serializing_if = "Option::is_none")]
    pub device_name: Option<String>,
    #[serde(rename = "ebs", skip_serializing_if = "Option::is_none")]
    pub ebs: Option<ObservedBlockDeviceMappingsEbs>,
    #[serde(rename = "noDevice", skip_serializing_if = "Option::is_none")]
    pub no_device: Option<String>,
    #[serde(rename = "virtualName", skip_serializing_if = "Option::is_none")]
    pub virtual_name: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedBlockDeviceMappingsEbs {
    #[serde(rename = "deleteOnTermination", skip_serializing_if = "Option::is_none")]
    pub delete_on_termination: Option<bool>,
    #[serde(rename = "ebsCardIndex", skip_serializing_if = "Option::is_none")]
    pub ebs_card_index: Option<i64>,
    #[serde(rename = "encrypted", skip_serializing_if = "Option::is_none")]
    pub encrypted: Option<bool>,
    #[serde(rename = "iops", skip_serializing_if = "Option::is_none")]
    pub iops: Option<i64>,
    #[serde(rename = "kmsKeyId", skip_serializing_if = "Option::is_none")]
    pub kms_key_id: Option<String>,
    #[serde(
        rename = "multiAvailabilityZoneConfiguration",
        skip_serializing_if = "Option::is_none"
    )]
    pub multi_availability_zone_configuration:
        Option<ObservedBlockDeviceMappingsEbsMultiAvailabilityZoneConfiguration>,
    #[serde(rename = "snapshotId", skip_serializing_if = "Option::is_none")]
    pub snapshot_id: Option<String>,
    #[serde(rename = "throughput", skip_serializing_if = "Option::is_none")]
    pub throughput: Option<i64>,
    #[serde(rename = "volumeInitializationRate", skip_serializing_if = "Option::is_none")]
    pub volume_initialization_rate: Option<i64>,
    #[serde(rename = "volumeSize", skip_serializing_if = "Option::is_none")]
    pub volume_size: Option<i64>,
    #[serde(rename = "volumeType", skip_serializing_if = "Option::is_none")]
    pub volume_type: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedBlockDeviceMappingsEbsMultiAvailabilityZoneConfiguration {
    #[serde(rename = "configurationType", skip_serializing_if = "Option::is_none")]
    pub configuration_type: Option<String>,
    #[serde(rename = "standbyAvailabilityZones", skip_serializing_if = "Option::is_none")]
    pub standby_availability_zones: Option<Vec<ObservedBlockDeviceMappingsEbsMultiAvailabilityZoneConfigurationStandbyAvailabilityZones>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedBlockDeviceMappingsEbsMultiAvailabilityZoneConfigurationStandbyAvailabilityZones
{
    #[serde(rename = "availabilityZone", skip_serializing_if = "Option::is_none")]
    pub availability_zone: Option<String>,
    #[serde(rename = "availabilityZoneId", skip_serializing_if = "Option::is_none")]
    pub availability_zone_id: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedCapacityReservationSpecification {
    #[serde(rename = "capacityReservationPreference", skip_serializing_if = "Option::is_none")]
    pub capacity_reservation_preference: Option<String>,
    #[serde(rename = "capacityReservationTarget", skip_serializing_if = "Option::is_none")]
    pub capacity_reservation_target:
        Option<ObservedCapacityReservationSpecificationCapacityReservationTarget>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedCapacityReservationSpecificationCapacityReservationTarget {
    #[serde(rename = "capacityReservationId", skip_serializing_if = "Option::is_none")]
    pub capacity_reservation_id: Option<String>,
    #[serde(
        rename = "capacityReservationResourceGroupArn",
        skip_serializing_if = "Option::is_none"
    )]
    pub capacity_reservation_resource_group_arn: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedCpuOptions {
    #[serde(rename = "amdSevSnp", skip_serializing_if = "Option::is_none")]
    pub amd_sev_snp: Option<String>,
    #[serde(rename = "coreCount", skip_serializing_if = "Option::is_none")]
    pub core_count: Option<i64>,
    #[serde(rename = "nestedVirtualization", skip_serializing_if = "Option::is_none")]
    pub nested_virtualization: Option<String>,
    #[serde(rename = "threadsPerCore", skip_serializing_if = "Option::is_none")]
    pub threads_per_core: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedCreditSpecification {
    #[serde(rename = "cpuCredits", skip_serializing_if = "Option::is_none")]
    pub cpu_credits: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedEnclaveOptions {
    #[serde(rename = "enabled", skip_serializing_if = "Option::is_none")]
    pub enabled: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedHibernationOptions {
    #[serde(rename = "configured", skip_serializing_if = "Option::is_none")]
    pub configured: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedIamInstanceProfile {
    #[serde(rename = "arn", skip_serializing_if = "Option::is_none")]
    pub arn: Option<String>,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedInstanceMarketOptions {
    #[serde(rename = "marketType", skip_serializing_if = "Option::is_none")]
    pub market_type: Option<String>,
    #[serde(rename = "spotOptions", skip_serializing_if = "Option::is_none")]
    pub spot_options: Option<ObservedInstanceMarketOptionsSpotOptions>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedInstanceMarketOptionsSpotOptions {
    #[serde(rename = "blockDurationMinutes", skip_serializing_if = "Option::is_none")]
    pub block_duration_minutes: Option<i64>,
    #[serde(rename = "instanceInterruptionBehavior", skip_serializing_if = "Option::is_none")]
    pub instance_interruption_behavior: Option<String>,
    #[serde(rename = "maxPrice", skip_serializing_if = "Option::is_none")]
    pub max_price: Option<String>,
    #[serde(rename = "spotInstanceType", skip_serializing_if = "Option::is_none")]
    pub spot_instance_type: Option<String>,
    #[serde(rename = "validUntil", skip_serializing_if = "Option::is_none")]
    pub valid_until: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedInstanceRequirements {
    #[serde(rename = "acceleratorCount", skip_serializing_if = "Option::is_none")]
    pub accelerator_count: Option<ObservedInstanceRequirementsAcceleratorCount>,
    #[serde(rename = "acceleratorManufacturers", skip_serializing_if = "Option::is_none")]
    pub accelerator_manufacturers: Option<Vec<String>>,
    #[serde(rename = "acceleratorNames", skip_serializing_if = "Option::is_none")]
    pub accelerator_names: Option<Vec<String>>,
    #[serde(rename = "acceleratorTotalMemoryMib", skip_serializing_if = "Option::is_none")]
    pub accelerator_total_memory_mib: Option<ObservedInstanceRequirementsAcceleratorTotalMemoryMib>,
    #[serde(rename = "acceleratorTypes", skip_serializing_if = "Option::is_none")]
    pub accelerator_types: Option<Vec<String>>,
    #[serde(rename = "allowedInstanceTypes", skip_serializing_if = "Option::is_none")]
    pub allowed_instance_types: Option<Vec<String>>,
    #[serde(rename = "bareMetal", skip_serializing_if = "Option::is_none")]
    pub bare_metal: Option<String>,
    #[serde(rename = "baselineEbsBandwidthMbps", skip_serializing_if = "Option::is_none")]
    pub baseline_ebs_bandwidth_mbps: Option<ObservedInstanceRequirementsBaselineEbsBandwidthMbps>,
    #[serde(rename = "baselinePerformanceFactors", skip_serializing_if = "Option::is_none")]
    pub baseline_performance_factors:
        Option<ObservedInstanceRequirementsBaselinePerformanceFactors>,
    #[serde(rename = "burstablePerformance", skip_serializing_if = "Option::is_none")]
    pub burstable_performance: Option<String>,
    #[serde(rename = "cpuManufacturers", skip_serializing_if = "Option::is_none")]
    pub cpu_manufacturers: Option<Vec<String>>,
    #[serde(rename = "excludedInstanceTypes", skip_serializing_if = "Option::is_none")]
    pub excluded_instance_types: Option<Vec<String>>,
    #[serde(rename = "instanceGenerations", skip_serializing_if = "Option::is_none")]
    pub instance_generations: Option<Vec<String>>,
    #[serde(rename = "localStorage", skip_serializing_if = "Option::is_none")]
    pub local_storage: Option<String>,
    #[serde(rename = "localStorageTypes", skip_serializing_if = "Option::is_none")]
    pub local_storage_types: Option<Vec<String>>,
    #[serde(
        rename = "maxSpotPriceAsPercentageOfOptimalOnDemandPrice",
        skip_serializing_if = "Option::is_none"
    )]
    pub max_spot_price_as_percentage_of_optimal_on_demand_price: Option<i64>,
    #[serde(rename = "memoryGibPerVCpu", skip_serializing_if = "Option::is_none")]
    pub memory_gib_per_v_cpu: Option<ObservedInstanceRequirementsMemoryGibPerVCpu>,
    #[serde(rename = "memoryMib", skip_serializing_if = "Option::is_none")]
    pub memory_mib: Option<ObservedInstanceRequirementsMemoryMib>,
    #[serde(rename = "networkBandwidthGbps", skip_serializing_if = "Option::is_none")]
    pub network_bandwidth_gbps: Option<ObservedInstanceRequirementsNetworkBandwidthGbps>,
    #[serde(rename = "networkInterfaceCount", skip_serializing_if = "Option::is_none")]
    pub network_interface_count: Option<ObservedInstanceRequirementsNetworkInterfaceCount>,
    #[serde(
        rename = "onDemandMaxPricePercentageOverLowestPrice",
        skip_serializing_if = "Option::is_none"
    )]
    pub on_demand_max_price_percentage_over_lowest_price: Option<i64>,
    #[serde(rename = "requireEncryptionInTransit", skip_serializing_if = "Option::is_none")]
    pub require_encryption_in_transit: Option<bool>,
    #[serde(rename = "requireHibernateSupport", skip_serializing_if = "Option::is_none")]
    pub require_hibernate_support: Option<bool>,
    #[serde(
        rename = "spotMaxPricePercentageOverLowestPrice",
        skip_serializing_if = "Option::is_none"
    )]
    pub spot_max_price_percentage_over_lowest_price: Option<i64>,
    #[serde(rename = "totalLocalStorageGb", skip_serializing_if = "Option::is_none")]
    pub total_local_storage_gb: Option<ObservedInstanceRequirementsTotalLocalStorageGb>,
    #[serde(rename = "vCpuCount", skip_serializing_if = "Option::is_none")]
    pub v_cpu_count: Option<ObservedInstanceRequirementsVCpuCount>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedInstanceRequirementsAcceleratorCount {
    #[serde(rename = "max", skip_serializing_if = "Option::is_none")]
    pub max: Option<i64>,
    #[serde(rename = "min", skip_serializing_if = "Option::is_none")]
    pub min: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedInstanceRequirementsAcceleratorTotalMemoryMib {
    #[serde(rename = "max", skip_serializing_if = "Option::is_none")]
    pub max: Option<i64>,
    #[serde(rename = "min", skip_serializing_if = "Option::is_none")]
    pub min: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedInstanceRequirementsBaselineEbsBandwidthMbps {
    #[serde(rename = "max", skip_serializing_if = "Option::is_none")]
    pub max: Option<i64>,
    #[serde(rename = "min", skip_serializing_if = "Option::is_none")]
    pub min: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedInstanceRequirementsBaselinePerformanceFactors {
    #[serde(rename = "cpu", skip_serializing_if = "Option::is_none")]
    pub cpu: Option<ObservedInstanceRequirementsBaselinePerformanceFactorsCpu>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedInstanceRequirementsBaselinePerformanceFactorsCpu {
    #[serde(rename = "references", skip_serializing_if = "Option::is_none")]
    pub references:
        Option<Vec<ObservedInstanceRequirementsBaselinePerformanceFactorsCpuReferences>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedInstanceRequirementsBaselinePerformanceFactorsCpuReferences {
    #[serde(rename = "instanceFamily", skip_serializing_if = "Option::is_none")]
    pub instance_family: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedInstanceRequirementsMemoryGibPerVCpu {
    #[serde(rename = "max", skip_serializing_if = "Option::is_none")]
    pub max: Option<f64>,
    #[serde(rename = "min", skip_serializing_if = "Option::is_none")]
    pub min: Option<f64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedInstanceRequirementsMemoryMib {
    #[serde(rename = "max", skip_serializing_if = "Option::is_none")]
    pub max: Option<i64>,
    #[serde(rename = "min", skip_serializing_if = "Option::is_none")]
    pub min: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedInstanceRequirementsNetworkBandwidthGbps {
    #[serde(rename = "max", skip_serializing_if = "Option::is_none")]
    pub max: Option<f64>,
    #[serde(rename = "min", skip_serializing_if = "Option::is_none")]
    pub min: Option<f64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedInstanceRequirementsNetworkInterfaceCount {
    #[serde(rename = "max", skip_serializing_if = "Option::is_none")]
    pub max: Option<i64>,
    #[serde(rename = "min", skip_serializing_if = "Option::is_none")]
    pub min: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedInstanceRequirementsTotalLocalStorageGb {
    #[serde(rename = "max", skip_serializing_if = "Option::is_none")]
    pub max: Option<f64>,
    #[serde(rename = "min", skip_serializing_if = "Option::is_none")]
    pub min: Option<f64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedInstanceRequirementsVCpuCount {
    #[serde(rename = "max", skip_serializing_if = "Option::is_none")]
    pub max: Option<i64>,
    #[serde(rename = "min", skip_serializing_if = "Option::is_none")]
    pub min: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedLicenseSpecifications {
    #[serde(rename = "licenseConfigurationArn", skip_serializing_if = "Option::is_none")]
    pub license_configuration_arn: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedMaintenanceOptions {
    #[serde(rename = "autoRecovery", skip_serializing_if = "Option::is_none")]
    pub auto_recovery: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedMetadataOptions {
    #[serde(rename = "httpEndpoint", skip_serializing_if = "Option::is_none")]
    pub http_endpoint: Option<String>,
    #[serde(rename = "httpProtocolIpv6", skip_serializing_if = "Option::is_none")]
    pub http_protocol_ipv6: Option<String>,
    #[serde(rename = "httpPutResponseHopLimit", skip_serializing_if = "Option::is_none")]
    pub http_put_response_hop_limit: Option<i64>,
    #[serde(rename = "httpTokens", skip_serializing_if = "Option::is_none")]
    pub http_tokens: Option<String>,
    #[serde(rename = "instanceMetadataTags", skip_serializing_if = "Option::is_none")]
    pub instance_metadata_tags: Option<String>,
    #[serde(rename = "state", skip_serializing_if = "Option::is_none")]
    pub state: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedMonitoring {
    #[serde(rename = "enabled", skip_serializing_if = "Option::is_none")]
    pub enabled: Option<bool>,
    #[serde(rename = "metricCategoryIds", skip_serializing_if = "Option::is_none")]
    pub metric_category_ids: Option<Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNetworkInterfaces {
    #[serde(rename = "associateCarrierIpAddress", skip_serializing_if = "Option::is_none")]
    pub associate_carrier_ip_address: Option<bool>,
    #[serde(rename = "associatePublicIpAddress", skip_serializing_if = "Option::is_none")]
    pub associate_public_ip_address: Option<bool>,
    #[serde(rename = "connectionTrackingSpecification", skip_serializing_if = "Option::is_none")]
    pub connection_tracking_specification:
        Option<ObservedNetworkInterfacesConnectionTrackingSpecification>,
    #[serde(rename = "deleteOnTermination", skip_serializing_if = "Option::is_none")]
    pub delete_on_termination: Option<bool>,
    #[serde(rename = "description", skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(rename = "deviceIndex", skip_serializing_if = "Option::is_none")]
    pub device_index: Option<i64>,
    #[serde(rename = "enaQueueCount", skip_serializing_if = "Option::is_none")]
    pub ena_queue_count: Option<i64>,
    #[serde(rename = "enaSrdSpecification", skip_serializing_if = "Option::is_none")]
    pub ena_srd_specification: Option<ObservedNetworkInterfacesEnaSrdSpecification>,
    #[serde(rename = "groups", skip_serializing_if = "Option::is_none")]
    pub groups: Option<Vec<String>>,
    #[serde(rename = "interfaceType", skip_serializing_if = "Option::is_none")]
    pub interface_type: Option<String>,
    #[serde(rename = "ipv4PrefixCount", skip_serializing_if = "Option::is_none")]
    pub ipv4_prefix_count: Option<i64>,
    #[serde(rename = "ipv4Prefixes", skip_serializing_if = "Option::is_none")]
    pub ipv4_prefixes: Option<Vec<ObservedNetworkInterfacesIpv4Prefixes>>,
    #[serde(rename = "ipv6AddressCount", skip_serializing_if = "Option::is_none")]
    pub ipv6_address_count: Option<i64>,
    #[serde(rename = "ipv6Addresses", skip_serializing_if = "Option::is_none")]
    pub ipv6_addresses: Option<Vec<ObservedNetworkInterfacesIpv6Addresses>>,
    #[serde(rename = "ipv6PrefixCount", skip_serializing_if = "Option::is_none")]
    pub ipv6_prefix_count: Option<i64>,
    #[serde(rename = "ipv6Prefixes", skip_serializing_if = "Option::is_none")]
    pub ipv6_prefixes: Option<Vec<ObservedNetworkInterfacesIpv6Prefixes>>,
    #[serde(rename = "networkCardIndex", skip_serializing_if = "Option::is_none")]
    pub network_card_index: Option<i64>,
    #[serde(rename = "networkInterfaceId", skip_serializing_if = "Option::is_none")]
    pub network_interface_id: Option<String>,
    #[serde(rename = "primaryIpv6", skip_serializing_if = "Option::is_none")]
    pub primary_ipv6: Option<bool>,
    #[serde(rename = "privateIpAddress", skip_serializing_if = "Option::is_none")]
    pub private_ip_address: Option<String>,
    #[serde(rename = "privateIpAddresses", skip_serializing_if = "Option::is_none")]
    pub private_ip_addresses: Option<Vec<ObservedNetworkInterfacesPrivateIpAddresses>>,
    #[serde(rename = "secondaryPrivateIpAddressCount", skip_serializing_if = "Option::is_none")]
    pub secondary_private_ip_address_count: Option<i64>,
    #[serde(rename = "subnetId", skip_serializing_if = "Option::is_none")]
    pub subnet_id: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNetworkInterfacesConnectionTrackingSpecification {
    #[serde(rename = "tcpEstablishedTimeout", skip_serializing_if = "Option::is_none")]
    pub tcp_established_timeout: Option<i64>,
    #[serde(rename = "udpStreamTimeout", skip_serializing_if = "Option::is_none")]
    pub udp_stream_timeout: Option<i64>,
    #[serde(rename = "udpTimeout", skip_serializing_if = "Option::is_none")]
    pub udp_timeout: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNetworkInterfacesEnaSrdSpecification {
    #[serde(rename = "enaSrdEnabled", skip_serializing_if = "Option::is_none")]
    pub ena_srd_enabled: Option<bool>,
    #[serde(rename = "enaSrdUdpSpecification", skip_serializing_if = "Option::is_none")]
    pub ena_srd_udp_specification:
        Option<ObservedNetworkInterfacesEnaSrdSpecificationEnaSrdUdpSpecification>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNetworkInterfacesEnaSrdSpecificationEnaSrdUdpSpecification {
    #[serde(rename = "enaSrdUdpEnabled", skip_serializing_if = "Option::is_none")]
    pub ena_srd_udp_enabled: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNetworkInterfacesIpv4Prefixes {
    #[serde(rename = "ipv4Prefix", skip_serializing_if = "Option::is_none")]
    pub ipv4_prefix: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNetworkInterfacesIpv6Addresses {
    #[serde(rename = "ipv6Address", skip_serializing_if = "Option::is_none")]
    pub ipv6_address: Option<String>,
    #[serde(rename = "isPrimaryIpv6", skip_serializing_if = "Option::is_none")]
    pub is_primary_ipv6: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNetworkInterfacesIpv6Prefixes {
    #[serde(rename = "ipv6Prefix", skip_serializing_if = "Option::is_none")]
    pub ipv6_prefix: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNetworkInterfacesPrivateIpAddresses {
    #[serde(rename = "primary", skip_serializing_if = "Option::is_none")]
    pub primary: Option<bool>,
    #[serde(rename = "privateIpAddress", skip_serializing_if = "Option::is_none")]
    pub private_ip_address: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNetworkPerformanceOptions {
    #[serde(rename = "bandwidthWeighting", skip_serializing_if = "Option::is_none")]
    pub bandwidth_weighting: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedOperator {
    #[serde(rename = "hiddenByDefault", skip_serializing_if = "Option::is_none")]
    pub hidden_by_default: Option<bool>,
    #[serde(rename = "managed", skip_serializing_if = "Option::is_none")]
    pub managed: Option<bool>,
    #[serde(rename = "principal", skip_serializing_if = "Option::is_none")]
    pub principal: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedPlacement {
    #[serde(rename = "affinity", skip_serializing_if = "Option::is_none")]
    pub affinity: Option<String>,
    #[serde(rename = "availabilityZone", skip_serializing_if = "Option::is_none")]
    pub availability_zone: Option<String>,
    #[serde(rename = "availabilityZoneId", skip_serializing_if = "Option::is_none")]
    pub availability_zone_id: Option<String>,
    #[serde(rename = "groupId", skip_serializing_if = "Option::is_none")]
    pub group_id: Option<String>,
    #[serde(rename = "groupName", skip_serializing_if = "Option::is_none")]
    pub group_name: Option<String>,
    #[serde(rename = "hostId", skip_serializing_if = "Option::is_none")]
    pub host_id: Option<String>,
    #[serde(rename = "hostResourceGroupArn", skip_serializing_if = "Option::is_none")]
    pub host_resource_group_arn: Option<String>,
    #[serde(rename = "partitionNumber", skip_serializing_if = "Option::is_none")]
    pub partition_number: Option<i64>,
    #[serde(rename = "spreadDomain", skip_serializing_if = "Option::is_none")]
    pub spread_domain: Option<String>,
    #[serde(rename = "tenancy", skip_serializing_if = "Option::is_none")]
    pub tenancy: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedPrivateDnsNameOptions {
    #[serde(rename = "enableResourceNameDnsAaaaRecord", skip_serializing_if = "Option::is_none")]
    pub enable_resource_name_dns_aaaa_record: Option<bool>,
    #[serde(rename = "enableResourceNameDnsARecord", skip_serializing_if = "Option::is_none")]
    pub enable_resource_name_dns_a_record: Option<bool>,
    #[serde(rename = "hostnameType", skip_serializing_if = "Option::is_none")]
    pub hostname_type: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedSecondaryInterfaces {
    #[serde(rename = "deleteOnTermination", skip_serializing_if = "Option::is_none")]
    pub delete_on_termination: Option<bool>,
    #[serde(rename = "deviceIndex", skip_serializing_if = "Option::is_none")]
    pub device_index: Option<i64>,
    #[serde(rename = "enaQueueCount", skip_serializing_if = "Option::is_none")]
    pub ena_queue_count: Option<i64>,
    #[serde(rename = "interfaceType", skip_serializing_if = "Option::is_none")]
    pub interface_type: Option<String>,
    #[serde(rename = "ipv6AddressCount", skip_serializing_if = "Option::is_none")]
    pub ipv6_address_count: Option<i64>,
    #[serde(rename = "ipv6Addresses", skip_serializing_if = "Option::is_none")]
    pub ipv6_addresses: Option<Vec<ObservedSecondaryInterfacesIpv6Addresses>>,
    #[serde(rename = "networkCardIndex", skip_serializing_if = "Option::is_none")]
    pub network_card_index: Option<i64>,
    #[serde(rename = "privateIpAddressCount", skip_serializing_if = "Option::is_none")]
    pub private_ip_address_count: Option<i64>,
    #[serde(rename = "privateIpAddresses", skip_serializing_if = "Option::is_none")]
    pub private_ip_addresses: Option<Vec<ObservedSecondaryInterfacesPrivateIpAddresses>>,
    #[serde(rename = "secondarySubnetId", skip_serializing_if = "Option::is_none")]
    pub secondary_subnet_id: Option<String>,
    #[serde(rename = "vlanMode", skip_serializing_if = "Option::is_none")]
    pub vlan_mode: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedSecondaryInterfacesIpv6Addresses {
    #[serde(rename = "ipv6Address", skip_serializing_if = "Option::is_none")]
    pub ipv6_address: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedSecondaryInterfacesPrivateIpAddresses {
    #[serde(rename = "privateIpAddress", skip_serializing_if = "Option::is_none")]
    pub private_ip_address: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTagSpecifications {
    #[serde(rename = "resourceType", skip_serializing_if = "Option::is_none")]
    pub resource_type: Option<String>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
}
