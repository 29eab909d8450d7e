// Generated from schemas/ec2.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Conversions between JSON and the SDK types that those operations reach.

// Which of these a service needs depends on its shapes.
#![allow(unused_imports)]

use crate::{Input, Output, Sdk};
use aws_sdk_ec2::types;
use ferrule_api::{
    bind::{self, Built, FromJson, ToJson},
    service::Failure,
};
use serde_json::Value;

pub const TAG_LIST: bind::Codec = bind::Codec::Pairs { key: "key", value: "value" };

ferrule_api::bind_enums!(Sdk:
    types::AcceleratorManufacturer,
    types::AcceleratorName,
    types::AcceleratorType,
    types::AmdSevSnpSpecification,
    types::AttachmentStatus,
    types::AutoProvisionZonesState,
    types::AutoScalingIpsState,
    types::AvailabilityMode,
    types::BareMetal,
    types::BlockPublicAccessMode,
    types::BurstablePerformance,
    types::CapacityReservationPreference,
    types::ConnectivityType,
    types::CpuManufacturer,
    types::DomainType,
    types::FirewallMode,
    types::FirewallOnboardingStatus,
    types::HostnameType,
    types::InstanceBandwidthWeighting,
    types::InstanceGeneration,
    types::InstanceInterruptionBehavior,
    types::InstanceType,
    types::IpSource,
    types::Ipv6AddressAttribute,
    types::LaunchTemplateAutoRecoveryState,
    types::LaunchTemplateHttpTokensState,
    types::LaunchTemplateInstanceMetadataEndpointState,
    types::LaunchTemplateInstanceMetadataOptionsState,
    types::LaunchTemplateInstanceMetadataProtocolIpv6,
    types::LaunchTemplateInstanceMetadataTagsState,
    types::LocalStorage,
    types::LocalStorageType,
    types::MarketType,
    types::MaxRulesUpdateStatusCode,
    types::MultiAzConfigurationType,
    types::NatGatewayAddressStatus,
    types::NatGatewayApplianceModifyState,
    types::NatGatewayApplianceState,
    types::NatGatewayApplianceType,
    types::NatGatewayState,
    types::NestedVirtualizationSpecification,
    types::NetworkFirewallConnectivityType,
    types::NetworkInterfaceStatus,
    types::NetworkInterfaceType,
    types::ResourceType,
    types::RouteOrigin,
    types::RouteState,
    types::RouteTableAssociationStateCode,
    types::RuleAction,
    types::SecondaryInterfaceType,
    types::SecondaryInterfaceVlanMode,
    types::ServiceManaged,
    types::ShutdownBehavior,
    types::SpotInstanceType,
    types::SubnetCidrBlockStateCode,
    types::SubnetState,
    types::Tenancy,
    types::VolumeType,
    types::VpcAttributeName,
    types::VpcCidrBlockStateCode,
    types::VpcEncryptionControlExclusionState,
    types::VpcEncryptionControlExclusionStateInput,
    types::VpcEncryptionControlMode,
    types::VpcEncryptionControlState,
    types::VpcState,
    types::VpcTenancy,
);

impl FromJson<Sdk> for types::AcceleratorCountRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_max(input.get("max")?).set_min(input.get("min")?).build().built()
    }
}

impl FromJson<Sdk> for types::AcceleratorTotalMemoryMiBRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_max(input.get("max")?).set_min(input.get("min")?).build().built()
    }
}

impl FromJson<Sdk> for types::AttributeBooleanValue {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_value(input.get("value")?).build().built()
    }
}

impl FromJson<Sdk> for types::AvailabilityZoneAddress {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_allocation_ids(input.get("allocationIds")?)
            .set_availability_zone(input.get("availabilityZone")?)
            .set_availability_zone_id(input.get("availabilityZoneId")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::BaselineEbsBandwidthMbpsRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_max(input.get("max")?).set_min(input.get("min")?).build().built()
    }
}

impl FromJson<Sdk> for types::BaselinePerformanceFactorsRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_cpu(input.get("cpu")?).build().built()
    }
}

impl FromJson<Sdk> for types::CapacityReservationTarget {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_capacity_reservation_id(input.get("capacityReservationId")?)
            .set_capacity_reservation_resource_group_arn(
                input.get("capacityReservationResourceGroupArn")?,
            )
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ConnectionTrackingSpecificationRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_tcp_established_timeout(input.get("tcpEstablishedTimeout")?)
            .set_udp_stream_timeout(input.get("udpStreamTimeout")?)
            .set_udp_timeout(input.get("udpTimeout")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::CpuPerformanceFactorRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_references(input.get("references")?).build().built()
    }
}

impl FromJson<Sdk> for types::CreditSpecificationRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_cpu_credits(input.get("cpuCredits")?).build().built()
    }
}

impl FromJson<Sdk> for types::EnaSrdSpecificationRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_ena_srd_enabled(input.get("enaSrdEnabled")?)
            .set_ena_srd_udp_specification(input.get("enaSrdUdpSpecification")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::EnaSrdUdpSpecificationRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_ena_srd_udp_enabled(input.get("enaSrdUdpEnabled")?).build().built()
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

impl FromJson<Sdk> for types::IcmpTypeCode {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_code(input.get("code")?).set_type(input.get("type")?).build().built()
    }
}

impl FromJson<Sdk> for types::InstanceIpv6AddressRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_ipv6_address(input.get("ipv6Address")?).build().built()
    }
}

impl FromJson<Sdk> for types::InstanceRequirementsRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_accelerator_count(input.get("acceleratorCount")?)
            .set_accelerator_manufacturers(input.get("acceleratorManufacturers")?)
            .set_accelerator_names(input.get("acceleratorNames")?)
            .set_accelerator_total_memory_mib(input.get("acceleratorTotalMemoryMib")?)
            .set_accelerator_types(input.get("acceleratorTypes")?)
            .set_allowed_instance_types(input.get("allowedInstanceTypes")?)
            .set_bare_metal(input.get("bareMetal")?)
            .set_baseline_ebs_bandwidth_mbps(input.get("baselineEbsBandwidthMbps")?)
            .set_baseline_performance_factors(input.get("baselinePerformanceFactors")?)
            .set_burstable_performance(input.get("burstablePerformance")?)
            .set_cpu_manufacturers(input.get("cpuManufacturers")?)
            .set_excluded_instance_types(input.get("excludedInstanceTypes")?)
            .set_instance_generations(input.get("instanceGenerations")?)
            .set_local_storage(input.get("localStorage")?)
            .set_local_storage_types(input.get("localStorageTypes")?)
            .set_max_spot_price_as_percentage_of_optimal_on_demand_price(
                input.get("maxSpotPriceAsPercentageOfOptimalOnDemandPrice")?,
            )
            .set_memory_gib_per_v_cpu(input.get("memoryGibPerVCpu")?)
            .set_memory_mib(input.get("memoryMib")?)
            .set_network_bandwidth_gbps(input.get("networkBandwidthGbps")?)
            .set_network_interface_count(input.get("networkInterfaceCount")?)
            .set_on_demand_max_price_percentage_over_lowest_price(
                input.get("onDemandMaxPricePercentageOverLowestPrice")?,
            )
            .set_require_encryption_in_transit(input.get("requireEncryptionInTransit")?)
            .set_require_hibernate_support(input.get("requireHibernateSupport")?)
            .set_spot_max_price_percentage_over_lowest_price(
                input.get("spotMaxPricePercentageOverLowestPrice")?,
            )
            .set_total_local_storage_gb(input.get("totalLocalStorageGb")?)
            .set_v_cpu_count(input.get("vCpuCount")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::IpPermission {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_from_port(input.get("fromPort")?)
            .set_ip_protocol(input.get("ipProtocol")?)
            .set_ip_ranges(input.get("ipRanges")?)
            .set_ipv6_ranges(input.get("ipv6Ranges")?)
            .set_prefix_list_ids(input.get("prefixListIds")?)
            .set_to_port(input.get("toPort")?)
            .set_user_id_group_pairs(input.get("userIdGroupPairs")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::IpRange {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_cidr_ip(input.get("cidrIp")?)
            .set_description(input.get("description")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Ipv4PrefixSpecificationRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_ipv4_prefix(input.get("ipv4Prefix")?).build().built()
    }
}

impl FromJson<Sdk> for types::Ipv6PrefixSpecificationRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_ipv6_prefix(input.get("ipv6Prefix")?).build().built()
    }
}

impl FromJson<Sdk> for types::Ipv6Range {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_cidr_ipv6(input.get("cidrIpv6")?)
            .set_description(input.get("description")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LaunchTemplateBlockDeviceMappingRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_device_name(input.get("deviceName")?)
            .set_ebs(input.get("ebs")?)
            .set_no_device(input.get("noDevice")?)
            .set_virtual_name(input.get("virtualName")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LaunchTemplateCapacityReservationSpecificationRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_capacity_reservation_preference(input.get("capacityReservationPreference")?)
            .set_capacity_reservation_target(input.get("capacityReservationTarget")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LaunchTemplateCpuOptionsRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_amd_sev_snp(input.get("amdSevSnp")?)
            .set_core_count(input.get("coreCount")?)
            .set_nested_virtualization(input.get("nestedVirtualization")?)
            .set_threads_per_core(input.get("threadsPerCore")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LaunchTemplateEbsBlockDeviceRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_delete_on_termination(input.get("deleteOnTermination")?)
            .set_ebs_card_index(input.get("ebsCardIndex")?)
            .set_encrypted(input.get("encrypted")?)
            .set_iops(input.get("iops")?)
            .set_kms_key_id(input.get("kmsKeyId")?)
            .set_multi_availability_zone_configuration(
                input.get("multiAvailabilityZoneConfiguration")?,
            )
            .set_snapshot_id(input.get("snapshotId")?)
            .set_throughput(input.get("throughput")?)
            .set_volume_initialization_rate(input.get("volumeInitializationRate")?)
            .set_volume_size(input.get("volumeSize")?)
            .set_volume_type(input.get("volumeType")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LaunchTemplateEnclaveOptionsRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_enabled(input.get("enabled")?).build().built()
    }
}

impl FromJson<Sdk> for types::LaunchTemplateHibernationOptionsRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_configured(input.get("configured")?).build().built()
    }
}

impl FromJson<Sdk> for types::LaunchTemplateIamInstanceProfileSpecificationRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_arn(input.get("arn")?).set_name(input.get("name")?).build().built()
    }
}

impl FromJson<Sdk> for types::LaunchTemplateInstanceMaintenanceOptionsRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_auto_recovery(input.get("autoRecovery")?).build().built()
    }
}

impl FromJson<Sdk> for types::LaunchTemplateInstanceMarketOptionsRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_market_type(input.get("marketType")?)
            .set_spot_options(input.get("spotOptions")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LaunchTemplateInstanceMetadataOptionsRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_http_endpoint(input.get("httpEndpoint")?)
            .set_http_protocol_ipv6(input.get("httpProtocolIpv6")?)
            .set_http_put_response_hop_limit(input.get("httpPutResponseHopLimit")?)
            .set_http_tokens(input.get("httpTokens")?)
            .set_instance_metadata_tags(input.get("instanceMetadataTags")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LaunchTemplateInstanceNetworkInterfaceSpecificationRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_associate_carrier_ip_address(input.get("associateCarrierIpAddress")?)
            .set_associate_public_ip_address(input.get("associatePublicIpAddress")?)
            .set_connection_tracking_specification(input.get("connectionTrackingSpecification")?)
            .set_delete_on_termination(input.get("deleteOnTermination")?)
            .set_description(input.get("description")?)
            .set_device_index(input.get("deviceIndex")?)
            .set_ena_queue_count(input.get("enaQueueCount")?)
            .set_ena_srd_specification(input.get("enaSrdSpecification")?)
            .set_groups(input.get("groups")?)
            .set_interface_type(input.get("interfaceType")?)
            .set_ipv4_prefix_count(input.get("ipv4PrefixCount")?)
            .set_ipv4_prefixes(input.get("ipv4Prefixes")?)
            .set_ipv6_address_count(input.get("ipv6AddressCount")?)
            .set_ipv6_addresses(input.get("ipv6Addresses")?)
            .set_ipv6_prefix_count(input.get("ipv6PrefixCount")?)
            .set_ipv6_prefixes(input.get("ipv6Prefixes")?)
            .set_network_card_index(input.get("networkCardIndex")?)
            .set_network_interface_id(input.get("networkInterfaceId")?)
            .set_primary_ipv6(input.get("primaryIpv6")?)
            .set_private_ip_address(input.get("privateIpAddress")?)
            .set_private_ip_addresses(input.get("privateIpAddresses")?)
            .set_secondary_private_ip_address_count(input.get("secondaryPrivateIpAddressCount")?)
            .set_subnet_id(input.get("subnetId")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LaunchTemplateInstanceSecondaryInterfaceSpecificationRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_delete_on_termination(input.get("deleteOnTermination")?)
            .set_device_index(input.get("deviceIndex")?)
            .set_ena_queue_count(input.get("enaQueueCount")?)
            .set_interface_type(input.get("interfaceType")?)
            .set_ipv6_address_count(input.get("ipv6AddressCount")?)
            .set_ipv6_addresses(input.get("ipv6Addresses")?)
            .set_network_card_index(input.get("networkCardIndex")?)
            .set_private_ip_address_count(input.get("privateIpAddressCount")?)
            .set_private_ip_addresses(input.get("privateIpAddresses")?)
            .set_secondary_subnet_id(input.get("secondarySubnetId")?)
            .set_vlan_mode(input.get("vlanMode")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LaunchTemplateLicenseConfigurationRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_license_configuration_arn(input.get("licenseConfigurationArn")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LaunchTemplateNetworkPerformanceOptionsRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_bandwidth_weighting(input.get("bandwidthWeighting")?).build().built()
    }
}

impl FromJson<Sdk> for types::LaunchTemplatePlacementRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_affinity(input.get("affinity")?)
            .set_availability_zone(input.get("availabilityZone")?)
            .set_availability_zone_id(input.get("availabilityZoneId")?)
            .set_group_id(input.get("groupId")?)
            .set_group_name(input.get("groupName")?)
            .set_host_id(input.get("hostId")?)
            .set_host_resource_group_arn(input.get("hostResourceGroupArn")?)
            .set_partition_number(input.get("partitionNumber")?)
            .set_spread_domain(input.get("spreadDomain")?)
            .set_tenancy(input.get("tenancy")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LaunchTemplatePrivateDnsNameOptionsRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_enable_resource_name_dns_aaaa_record(input.get("enableResourceNameDnsAaaaRecord")?)
            .set_enable_resource_name_dns_a_record(input.get("enableResourceNameDnsARecord")?)
            .set_hostname_type(input.get("hostnameType")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LaunchTemplateSecondaryInterfaceIpv6AddressRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_ipv6_address(input.get("ipv6Address")?).build().built()
    }
}

impl FromJson<Sdk> for types::LaunchTemplateSpotMarketOptionsRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_block_duration_minutes(input.get("blockDurationMinutes")?)
            .set_instance_interruption_behavior(input.get("instanceInterruptionBehavior")?)
            .set_max_price(input.get("maxPrice")?)
            .set_spot_instance_type(input.get("spotInstanceType")?)
            .set_valid_until(input.get("validUntil")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LaunchTemplateTagSpecificationRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_resource_type(input.get("resourceType")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LaunchTemplatesMonitoringRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_enabled(input.get("enabled")?)
            .set_metric_category_ids(input.get("metricCategoryIds")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::MemoryGiBPerVCpuRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_max(input.get("max")?).set_min(input.get("min")?).build().built()
    }
}

impl FromJson<Sdk> for types::MemoryMiBRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_max(input.get("max")?).set_min(input.get("min")?).build().built()
    }
}

impl FromJson<Sdk> for types::MultiAvailabilityZoneVolumeConfigurationRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_configuration_type(input.get("configurationType")?)
            .set_standby_availability_zones(input.get("standbyAvailabilityZones")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::NetworkBandwidthGbpsRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_max(input.get("max")?).set_min(input.get("min")?).build().built()
    }
}

impl FromJson<Sdk> for types::NetworkInterfaceCountRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_max(input.get("max")?).set_min(input.get("min")?).build().built()
    }
}

impl FromJson<Sdk> for types::OperatorRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_principal(input.get("principal")?).build().built()
    }
}

impl FromJson<Sdk> for types::PerformanceFactorReferenceRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_instance_family(input.get("instanceFamily")?).build().built()
    }
}

impl FromJson<Sdk> for types::PortRange {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_from(input.get("from")?).set_to(input.get("to")?).build().built()
    }
}

impl FromJson<Sdk> for types::PrefixListId {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_description(input.get("description")?)
            .set_prefix_list_id(input.get("prefixListId")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::PrivateIpAddressSpecification {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_primary(input.get("primary")?)
            .set_private_ip_address(input.get("privateIpAddress")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::RequestLaunchTemplateData {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_block_device_mappings(input.get("blockDeviceMappings")?)
            .set_capacity_reservation_specification(input.get("capacityReservationSpecification")?)
            .set_cpu_options(input.get("cpuOptions")?)
            .set_credit_specification(input.get("creditSpecification")?)
            .set_disable_api_stop(input.get("disableApiStop")?)
            .set_disable_api_termination(input.get("disableApiTermination")?)
            .set_ebs_optimized(input.get("ebsOptimized")?)
            .set_enclave_options(input.get("enclaveOptions")?)
            .set_hibernation_options(input.get("hibernationOptions")?)
            .set_iam_instance_profile(input.get("iamInstanceProfile")?)
            .set_image_id(input.get("imageId")?)
            .set_instance_initiated_shutdown_behavior(
                input.get("instanceInitiatedShutdownBehavior")?,
            )
            .set_instance_market_options(input.get("instanceMarketOptions")?)
            .set_instance_requirements(input.get("instanceRequirements")?)
            .set_instance_type(input.get("instanceType")?)
            .set_kernel_id(input.get("kernelId")?)
            .set_key_name(input.get("keyName")?)
            .set_license_specifications(input.get("licenseSpecifications")?)
            .set_maintenance_options(input.get("maintenanceOptions")?)
            .set_metadata_options(input.get("metadataOptions")?)
            .set_monitoring(input.get("monitoring")?)
            .set_network_interfaces(input.get("networkInterfaces")?)
            .set_network_performance_options(input.get("networkPerformanceOptions")?)
            .set_operator(input.get("operator")?)
            .set_placement(input.get("placement")?)
            .set_private_dns_name_options(input.get("privateDnsNameOptions")?)
            .set_ram_disk_id(input.get("ramDiskId")?)
            .set_secondary_interfaces(input.get("secondaryInterfaces")?)
            .set_security_group_ids(input.get("securityGroupIds")?)
            .set_security_groups(input.get("securityGroups")?)
            .set_tag_specifications(input.get("tagSpecifications")?)
            .set_user_data(input.get("userData")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::SecondaryInterfacePrivateIpAddressSpecificationRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_private_ip_address(input.get("privateIpAddress")?).build().built()
    }
}

impl FromJson<Sdk> for types::SecurityGroupRuleRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_cidr_ipv4(input.get("cidrIpv4")?)
            .set_cidr_ipv6(input.get("cidrIpv6")?)
            .set_description(input.get("description")?)
            .set_from_port(input.get("fromPort")?)
            .set_ip_protocol(input.get("ipProtocol")?)
            .set_prefix_list_id(input.get("prefixListId")?)
            .set_referenced_group_id(input.get("referencedGroupId")?)
            .set_to_port(input.get("toPort")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::SecurityGroupRuleUpdate {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_security_group_rule(input.get("securityGroupRule")?)
            .set_security_group_rule_id(input.get("securityGroupRuleId")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::StandbyVolumeAvailabilityZoneRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_availability_zone(input.get("availabilityZone")?)
            .set_availability_zone_id(input.get("availabilityZoneId")?)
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

impl FromJson<Sdk> for types::TotalLocalStorageGbRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_max(input.get("max")?).set_min(input.get("min")?).build().built()
    }
}

impl FromJson<Sdk> for types::UserIdGroupPair {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_description(input.get("description")?)
            .set_group_id(input.get("groupId")?)
            .set_group_name(input.get("groupName")?)
            .set_peering_status(input.get("peeringStatus")?)
            .set_user_id(input.get("userId")?)
            .set_vpc_id(input.get("vpcId")?)
            .set_vpc_peering_connection_id(input.get("vpcPeeringConnectionId")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::VCpuCountRangeRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_max(input.get("max")?).set_min(input.get("min")?).build().built()
    }
}

impl FromJson<Sdk> for types::VpcEncryptionControlConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_api_gateway_v2_exclusion(input.get("apiGatewayV2Exclusion")?)
            .set_egress_only_internet_gateway_exclusion(
                input.get("egressOnlyInternetGatewayExclusion")?,
            )
            .set_elastic_file_system_exclusion(input.get("elasticFileSystemExclusion")?)
            .set_global_accelerator_exclusion(input.get("globalAcceleratorExclusion")?)
            .set_internet_gateway_exclusion(input.get("internetGatewayExclusion")?)
            .set_lambda_exclusion(input.get("lambdaExclusion")?)
            .set_mode(input.get("mode")?)
            .set_nat_gateway_exclusion(input.get("natGatewayExclusion")?)
            .set_virtual_private_gateway_exclusion(input.get("virtualPrivateGatewayExclusion")?)
            .set_vpc_lattice_exclusion(input.get("vpcLatticeExclusion")?)
            .set_vpc_peering_exclusion(input.get("vpcPeeringExclusion")?)
            .build()
            .built()
    }
}

impl ToJson<Sdk> for types::AcceleratorCount {
    fn to_json(&self) -> Value {
        Output::default().with("max", &self.max).with("min", &self.min).finish()
    }
}

impl ToJson<Sdk> for types::AcceleratorTotalMemoryMiB {
    fn to_json(&self) -> Value {
        Output::default().with("max", &self.max).with("min", &self.min).finish()
    }
}

impl ToJson<Sdk> for types::Address {
    fn to_json(&self) -> Value {
        Output::default()
            .with("allocationId", &self.allocation_id)
            .with("associationId", &self.association_id)
            .with("carrierIp", &self.carrier_ip)
            .with("customerOwnedIp", &self.customer_owned_ip)
            .with("customerOwnedIpv4Pool", &self.customer_owned_ipv4_pool)
            .with("domain", &self.domain)
            .with("instanceId", &self.instance_id)
            .with("networkBorderGroup", &self.network_border_group)
            .with("networkInterfaceId", &self.network_interface_id)
            .with("networkInterfaceOwnerId", &self.network_interface_owner_id)
            .with("privateIpAddress", &self.private_ip_address)
            .with("publicIp", &self.public_ip)
            .with("publicIpv4Pool", &self.public_ipv4_pool)
            .with("serviceManaged", &self.service_managed)
            .with("subnetId", &self.subnet_id)
            .decode("tags", &self.tags, &crate::shapes::TAG_LIST)
            .finish()
    }
}

impl ToJson<Sdk> for types::AttachmentEnaSrdSpecification {
    fn to_json(&self) -> Value {
        Output::default()
            .with("enaSrdEnabled", &self.ena_srd_enabled)
            .with("enaSrdUdpSpecification", &self.ena_srd_udp_specification)
            .finish()
    }
}

impl ToJson<Sdk> for types::AttachmentEnaSrdUdpSpecification {
    fn to_json(&self) -> Value {
        Output::default().with("enaSrdUdpEnabled", &self.ena_srd_udp_enabled).finish()
    }
}

impl ToJson<Sdk> for types::AttributeBooleanValue {
    fn to_json(&self) -> Value {
        Output::default().with("value", &self.value).finish()
    }
}

impl ToJson<Sdk> for types::BaselineEbsBandwidthMbps {
    fn to_json(&self) -> Value {
        Output::default().with("max", &self.max).with("min", &self.min).finish()
    }
}

impl ToJson<Sdk> for types::BaselinePerformanceFactors {
    fn to_json(&self) -> Value {
        Output::default().with("cpu", &self.cpu).finish()
    }
}

impl ToJson<Sdk> for types::BlockPublicAccessStates {
    fn to_json(&self) -> Value {
        Output::default()
            .with("internetGatewayBlockMode", &self.internet_gateway_block_mode)
            .finish()
    }
}

impl ToJson<Sdk> for types::CapacityReservationTargetResponse {
    fn to_json(&self) -> Value {
        Output::default()
            .with("capacityReservationId", &self.capacity_reservation_id)
            .with(
                "capacityReservationResourceGroupArn",
                &self.capacity_reservation_resource_group_arn,
            )
            .finish()
    }
}

impl ToJson<Sdk> for types::ConnectionTrackingConfiguration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("tcpEstablishedTimeout", &self.tcp_established_timeout)
            .with("udpStreamTimeout", &self.udp_stream_timeout)
            .with("udpTimeout", &self.udp_timeout)
            .finish()
    }
}

impl ToJson<Sdk> for types::ConnectionTrackingSpecification {
    fn to_json(&self) -> Value {
        Output::default()
            .with("tcpEstablishedTimeout", &self.tcp_established_timeout)
            .with("udpStreamTimeout", &self.udp_stream_timeout)
            .with("udpTimeout", &self.udp_timeout)
            .finish()
    }
}

impl ToJson<Sdk> for types::CpuPerformanceFactor {
    fn to_json(&self) -> Value {
        Output::default().with("references", &self.references).finish()
    }
}

impl ToJson<Sdk> for types::CreditSpecification {
    fn to_json(&self) -> Value {
        Output::default().with("cpuCredits", &self.cpu_credits).finish()
    }
}

impl ToJson<Sdk> for types::GroupIdentifier {
    fn to_json(&self) -> Value {
        Output::default()
            .with("groupId", &self.group_id)
            .with("groupName", &self.group_name)
            .finish()
    }
}

impl ToJson<Sdk> for types::IcmpTypeCode {
    fn to_json(&self) -> Value {
        Output::default().with("code", &self.code).with("type", &self.r#type).finish()
    }
}

impl ToJson<Sdk> for types::IgwFirewall {
    fn to_json(&self) -> Value {
        Output::default()
            .with("firewallArn", &self.firewall_arn)
            .with("status", &self.status)
            .finish()
    }
}

impl ToJson<Sdk> for types::InstanceIpv6Address {
    fn to_json(&self) -> Value {
        Output::default()
            .with("ipv6Address", &self.ipv6_address)
            .with("isPrimaryIpv6", &self.is_primary_ipv6)
            .finish()
    }
}

impl ToJson<Sdk> for types::InstanceRequirements {
    fn to_json(&self) -> Value {
        Output::default()
            .with("acceleratorCount", &self.accelerator_count)
            .with("acceleratorManufacturers", &self.accelerator_manufacturers)
            .with("acceleratorNames", &self.accelerator_names)
            .with("acceleratorTotalMemoryMib", &self.accelerator_total_memory_mib)
            .with("acceleratorTypes", &self.accelerator_types)
            .with("allowedInstanceTypes", &self.allowed_instance_types)
            .with("bareMetal", &self.bare_metal)
            .with("baselineEbsBandwidthMbps", &self.baseline_ebs_bandwidth_mbps)
            .with("baselinePerformanceFactors", &self.baseline_performance_factors)
            .with("burstablePerformance", &self.burstable_performance)
            .with("cpuManufacturers", &self.cpu_manufacturers)
            .with("excludedInstanceTypes", &self.excluded_instance_types)
            .with("instanceGenerations", &self.instance_generations)
            .with("localStorage", &self.local_storage)
            .with("localStorageTypes", &self.local_storage_types)
            .with(
                "maxSpotPriceAsPercentageOfOptimalOnDemandPrice",
                &self.max_spot_price_as_percentage_of_optimal_on_demand_price,
            )
            .with("memoryGibPerVCpu", &self.memory_gib_per_v_cpu)
            .with("memoryMib", &self.memory_mib)
            .with("networkBandwidthGbps", &self.network_bandwidth_gbps)
            .with("networkInterfaceCount", &self.network_interface_count)
            .with(
                "onDemandMaxPricePercentageOverLowestPrice",
                &self.on_demand_max_price_percentage_over_lowest_price,
            )
            .with("requireEncryptionInTransit", &self.require_encryption_in_transit)
            .with("requireHibernateSupport", &self.require_hibernate_support)
            .with(
                "spotMaxPricePercentageOverLowestPrice",
                &self.spot_max_price_percentage_over_lowest_price,
            )
            .with("totalLocalStorageGb", &self.total_local_storage_gb)
            .with("vCpuCount", &self.v_cpu_count)
            .finish()
    }
}

impl ToJson<Sdk> for types::InternetGateway {
    fn to_json(&self) -> Value {
        Output::default()
            .with("attachments", &self.attachments)
            .with("internetGatewayId", &self.internet_gateway_id)
            .with("ownerId", &self.owner_id)
            .decode("tags", &self.tags, &crate::shapes::TAG_LIST)
            .finish()
    }
}

impl ToJson<Sdk> for types::InternetGatewayAttachment {
    fn to_json(&self) -> Value {
        Output::default().with("state", &self.state).with("vpcId", &self.vpc_id).finish()
    }
}

impl ToJson<Sdk> for types::IpPermission {
    fn to_json(&self) -> Value {
        Output::default()
            .with("fromPort", &self.from_port)
            .with("ipProtocol", &self.ip_protocol)
            .with("ipRanges", &self.ip_ranges)
            .with("ipv6Ranges", &self.ipv6_ranges)
            .with("prefixListIds", &self.prefix_list_ids)
            .with("toPort", &self.to_port)
            .with("userIdGroupPairs", &self.user_id_group_pairs)
            .finish()
    }
}

impl ToJson<Sdk> for types::IpRange {
    fn to_json(&self) -> Value {
        Output::default()
            .with("cidrIp", &self.cidr_ip)
            .with("description", &self.description)
            .finish()
    }
}

impl ToJson<Sdk> for types::Ipv4PrefixSpecification {
    fn to_json(&self) -> Value {
        Output::default().with("ipv4Prefix", &self.ipv4_prefix).finish()
    }
}

impl ToJson<Sdk> for types::Ipv4PrefixSpecificationResponse {
    fn to_json(&self) -> Value {
        Output::default().with("ipv4Prefix", &self.ipv4_prefix).finish()
    }
}

impl ToJson<Sdk> for types::Ipv6PrefixSpecification {
    fn to_json(&self) -> Value {
        Output::default().with("ipv6Prefix", &self.ipv6_prefix).finish()
    }
}

impl ToJson<Sdk> for types::Ipv6PrefixSpecificationResponse {
    fn to_json(&self) -> Value {
        Output::default().with("ipv6Prefix", &self.ipv6_prefix).finish()
    }
}

impl ToJson<Sdk> for types::Ipv6Range {
    fn to_json(&self) -> Value {
        Output::default()
            .with("cidrIpv6", &self.cidr_ipv6)
            .with("description", &self.description)
            .finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplate {
    fn to_json(&self) -> Value {
        Output::default()
            .with("createTime", &self.create_time)
            .with("createdBy", &self.created_by)
            .with("defaultVersionNumber", &self.default_version_number)
            .with("latestVersionNumber", &self.latest_version_number)
            .with("launchTemplateId", &self.launch_template_id)
            .with("launchTemplateName", &self.launch_template_name)
            .with("operator", &self.operator)
            .decode("tags", &self.tags, &crate::shapes::TAG_LIST)
            .finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplateBlockDeviceMapping {
    fn to_json(&self) -> Value {
        Output::default()
            .with("deviceName", &self.device_name)
            .with("ebs", &self.ebs)
            .with("noDevice", &self.no_device)
            .with("virtualName", &self.virtual_name)
            .finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplateCapacityReservationSpecificationResponse {
    fn to_json(&self) -> Value {
        Output::default()
            .with("capacityReservationPreference", &self.capacity_reservation_preference)
            .with("capacityReservationTarget", &self.capacity_reservation_target)
            .finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplateCpuOptions {
    fn to_json(&self) -> Value {
        Output::default()
            .with("amdSevSnp", &self.amd_sev_snp)
            .with("coreCount", &self.core_count)
            .with("nestedVirtualization", &self.nested_virtualization)
            .with("threadsPerCore", &self.threads_per_core)
            .finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplateEbsBlockDevice {
    fn to_json(&self) -> Value {
        Output::default()
            .with("deleteOnTermination", &self.delete_on_termination)
            .with("ebsCardIndex", &self.ebs_card_index)
            .with("encrypted", &self.encrypted)
            .with("iops", &self.iops)
            .with("kmsKeyId", &self.kms_key_id)
            .with("multiAvailabilityZoneConfiguration", &self.multi_availability_zone_configuration)
            .with("snapshotId", &self.snapshot_id)
            .with("throughput", &self.throughput)
            .with("volumeInitializationRate", &self.volume_initialization_rate)
            .with("volumeSize", &self.volume_size)
            .with("volumeType", &self.volume_type)
            .finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplateEnaSrdSpecification {
    fn to_json(&self) -> Value {
        Output::default()
            .with("enaSrdEnabled", &self.ena_srd_enabled)
            .with("enaSrdUdpSpecification", &self.ena_srd_udp_specification)
            .finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplateEnaSrdUdpSpecification {
    fn to_json(&self) -> Value {
        Output::default().with("enaSrdUdpEnabled", &self.ena_srd_udp_enabled).finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplateEnclaveOptions {
    fn to_json(&self) -> Value {
        Output::default().with("enabled", &self.enabled).finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplateHibernationOptions {
    fn to_json(&self) -> Value {
        Output::default().with("configured", &self.configured).finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplateIamInstanceProfileSpecification {
    fn to_json(&self) -> Value {
        Output::default().with("arn", &self.arn).with("name", &self.name).finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplateInstanceMaintenanceOptions {
    fn to_json(&self) -> Value {
        Output::default().with("autoRecovery", &self.auto_recovery).finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplateInstanceMarketOptions {
    fn to_json(&self) -> Value {
        Output::default()
            .with("marketType", &self.market_type)
            .with("spotOptions", &self.spot_options)
            .finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplateInstanceMetadataOptions {
    fn to_json(&self) -> Value {
        Output::default()
            .with("httpEndpoint", &self.http_endpoint)
            .with("httpProtocolIpv6", &self.http_protocol_ipv6)
            .with("httpPutResponseHopLimit", &self.http_put_response_hop_limit)
            .with("httpTokens", &self.http_tokens)
            .with("instanceMetadataTags", &self.instance_metadata_tags)
            .with("state", &self.state)
            .finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplateInstanceNetworkInterfaceSpecification {
    fn to_json(&self) -> Value {
        Output::default()
            .with("associateCarrierIpAddress", &self.associate_carrier_ip_address)
            .with("associatePublicIpAddress", &self.associate_public_ip_address)
            .with("connectionTrackingSpecification", &self.connection_tracking_specification)
            .with("deleteOnTermination", &self.delete_on_termination)
            .with("description", &self.description)
            .with("deviceIndex", &self.device_index)
            .with("enaQueueCount", &self.ena_queue_count)
            .with("enaSrdSpecification", &self.ena_srd_specification)
            .with("groups", &self.groups)
            .with("interfaceType", &self.interface_type)
            .with("ipv4PrefixCount", &self.ipv4_prefix_count)
            .with("ipv4Prefixes", &self.ipv4_prefixes)
            .with("ipv6AddressCount", &self.ipv6_address_count)
            .with("ipv6Addresses", &self.ipv6_addresses)
            .with("ipv6PrefixCount", &self.ipv6_prefix_count)
            .with("ipv6Prefixes", &self.ipv6_prefixes)
            .with("networkCardIndex", &self.network_card_index)
            .with("networkInterfaceId", &self.network_interface_id)
            .with("primaryIpv6", &self.primary_ipv6)
            .with("privateIpAddress", &self.private_ip_address)
            .with("privateIpAddresses", &self.private_ip_addresses)
            .with("secondaryPrivateIpAddressCount", &self.secondary_private_ip_address_count)
            .with("subnetId", &self.subnet_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplateInstanceSecondaryInterfaceSpecification {
    fn to_json(&self) -> Value {
        Output::default()
            .with("deleteOnTermination", &self.delete_on_termination)
            .with("deviceIndex", &self.device_index)
            .with("enaQueueCount", &self.ena_queue_count)
            .with("interfaceType", &self.interface_type)
            .with("ipv6AddressCount", &self.ipv6_address_count)
            .with("ipv6Addresses", &self.ipv6_addresses)
            .with("networkCardIndex", &self.network_card_index)
            .with("privateIpAddressCount", &self.private_ip_address_count)
            .with("privateIpAddresses", &self.private_ip_addresses)
            .with("secondarySubnetId", &self.secondary_subnet_id)
            .with("vlanMode", &self.vlan_mode)
            .finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplateLicenseConfiguration {
    fn to_json(&self) -> Value {
        Output::default().with("licenseConfigurationArn", &self.license_configuration_arn).finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplateNetworkPerformanceOptions {
    fn to_json(&self) -> Value {
        Output::default().with("bandwidthWeighting", &self.bandwidth_weighting).finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplatePlacement {
    fn to_json(&self) -> Value {
        Output::default()
            .with("affinity", &self.affinity)
            .with("availabilityZone", &self.availability_zone)
            .with("availabilityZoneId", &self.availability_zone_id)
            .with("groupId", &self.group_id)
            .with("groupName", &self.group_name)
            .with("hostId", &self.host_id)
            .with("hostResourceGroupArn", &self.host_resource_group_arn)
            .with("partitionNumber", &self.partition_number)
            .with("spreadDomain", &self.spread_domain)
            .with("tenancy", &self.tenancy)
            .finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplatePrivateDnsNameOptions {
    fn to_json(&self) -> Value {
        Output::default()
            .with("enableResourceNameDnsAaaaRecord", &self.enable_resource_name_dns_aaaa_record)
            .with("enableResourceNameDnsARecord", &self.enable_resource_name_dns_a_record)
            .with("hostnameType", &self.hostname_type)
            .finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplateSecondaryInterfaceIpv6Address {
    fn to_json(&self) -> Value {
        Output::default().with("ipv6Address", &self.ipv6_address).finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplateSpotMarketOptions {
    fn to_json(&self) -> Value {
        Output::default()
            .with("blockDurationMinutes", &self.block_duration_minutes)
            .with("instanceInterruptionBehavior", &self.instance_interruption_behavior)
            .with("maxPrice", &self.max_price)
            .with("spotInstanceType", &self.spot_instance_type)
            .with("validUntil", &self.valid_until)
            .finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplateTagSpecification {
    fn to_json(&self) -> Value {
        Output::default()
            .with("resourceType", &self.resource_type)
            .decode("tags", &self.tags, &crate::shapes::TAG_LIST)
            .finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplateVersion {
    fn to_json(&self) -> Value {
        Output::default()
            .with("createTime", &self.create_time)
            .with("createdBy", &self.created_by)
            .with("defaultVersion", &self.default_version)
            .with("launchTemplateData", &self.launch_template_data)
            .with("launchTemplateId", &self.launch_template_id)
            .with("launchTemplateName", &self.launch_template_name)
            .with("operator", &self.operator)
            .with("versionDescription", &self.version_description)
            .with("versionNumber", &self.version_number)
            .finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplatesMonitoring {
    fn to_json(&self) -> Value {
        Output::default()
            .with("enabled", &self.enabled)
            .with("metricCategoryIds", &self.metric_category_ids)
            .finish()
    }
}

impl ToJson<Sdk> for types::MaxRulesUpdate {
    fn to_json(&self) -> Value {
        Output::default()
            .with("message", &self.message)
            .with("status", &self.status)
            .with("value", &self.value)
            .finish()
    }
}

impl ToJson<Sdk> for types::MemoryGiBPerVCpu {
    fn to_json(&self) -> Value {
        Output::default().with("max", &self.max).with("min", &self.min).finish()
    }
}

impl ToJson<Sdk> for types::MemoryMiB {
    fn to_json(&self) -> Value {
        Output::default().with("max", &self.max).with("min", &self.min).finish()
    }
}

impl ToJson<Sdk> for types::MultiAvailabilityZoneVolumeConfiguration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("configurationType", &self.configuration_type)
            .with("standbyAvailabilityZones", &self.standby_availability_zones)
            .finish()
    }
}

impl ToJson<Sdk> for types::NatGateway {
    fn to_json(&self) -> Value {
        Output::default()
            .with("attachedAppliances", &self.attached_appliances)
            .with("autoProvisionZones", &self.auto_provision_zones)
            .with("autoScalingIps", &self.auto_scaling_ips)
            .with("availabilityMode", &self.availability_mode)
            .with("connectivityType", &self.connectivity_type)
            .with("createTime", &self.create_time)
            .with("deleteTime", &self.delete_time)
            .with("failureCode", &self.failure_code)
            .with("failureMessage", &self.failure_message)
            .with("natGatewayAddresses", &self.nat_gateway_addresses)
            .with("natGatewayId", &self.nat_gateway_id)
            .with("provisionedBandwidth", &self.provisioned_bandwidth)
            .with("routeTableId", &self.route_table_id)
            .with("state", &self.state)
            .with("subnetId", &self.subnet_id)
            .decode("tags", &self.tags, &crate::shapes::TAG_LIST)
            .with("vpcId", &self.vpc_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::NatGatewayAddress {
    fn to_json(&self) -> Value {
        Output::default()
            .with("allocationId", &self.allocation_id)
            .with("associationId", &self.association_id)
            .with("availabilityZone", &self.availability_zone)
            .with("availabilityZoneId", &self.availability_zone_id)
            .with("failureMessage", &self.failure_message)
            .with("isPrimary", &self.is_primary)
            .with("networkInterfaceId", &self.network_interface_id)
            .with("privateIp", &self.private_ip)
            .with("publicIp", &self.public_ip)
            .with("status", &self.status)
            .finish()
    }
}

impl ToJson<Sdk> for types::NatGatewayAttachedAppliance {
    fn to_json(&self) -> Value {
        Output::default()
            .with("applianceArn", &self.appliance_arn)
            .with("attachmentState", &self.attachment_state)
            .with("failureCode", &self.failure_code)
            .with("failureMessage", &self.failure_message)
            .with("modificationState", &self.modification_state)
            .with("type", &self.r#type)
            .with("vpcEndpointId", &self.vpc_endpoint_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::NetworkAcl {
    fn to_json(&self) -> Value {
        Output::default()
            .with("associations", &self.associations)
            .with("entries", &self.entries)
            .with("isDefault", &self.is_default)
            .with("networkAclId", &self.network_acl_id)
            .with("ownerId", &self.owner_id)
            .decode("tags", &self.tags, &crate::shapes::TAG_LIST)
            .with("vpcId", &self.vpc_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::NetworkAclAssociation {
    fn to_json(&self) -> Value {
        Output::default()
            .with("networkAclAssociationId", &self.network_acl_association_id)
            .with("networkAclId", &self.network_acl_id)
            .with("subnetId", &self.subnet_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::NetworkAclEntry {
    fn to_json(&self) -> Value {
        Output::default()
            .with("cidrBlock", &self.cidr_block)
            .with("egress", &self.egress)
            .with("icmpTypeCode", &self.icmp_type_code)
            .with("ipv6CidrBlock", &self.ipv6_cidr_block)
            .with("portRange", &self.port_range)
            .with("protocol", &self.protocol)
            .with("ruleAction", &self.rule_action)
            .with("ruleNumber", &self.rule_number)
            .finish()
    }
}

impl ToJson<Sdk> for types::NetworkBandwidthGbps {
    fn to_json(&self) -> Value {
        Output::default().with("max", &self.max).with("min", &self.min).finish()
    }
}

impl ToJson<Sdk> for types::NetworkFirewallAssociation {
    fn to_json(&self) -> Value {
        Output::default()
            .with("firewallArn", &self.firewall_arn)
            .with("firewallMode", &self.firewall_mode)
            .with("firewallOnboardingStatus", &self.firewall_onboarding_status)
            .finish()
    }
}

impl ToJson<Sdk> for types::NetworkInterface {
    fn to_json(&self) -> Value {
        Output::default()
            .with("associatedSubnets", &self.associated_subnets)
            .with("association", &self.association)
            .with("attachment", &self.attachment)
            .with("availabilityZone", &self.availability_zone)
            .with("availabilityZoneId", &self.availability_zone_id)
            .with("connectionTrackingConfiguration", &self.connection_tracking_configuration)
            .with("denyAllIgwTraffic", &self.deny_all_igw_traffic)
            .with("description", &self.description)
            .with("groups", &self.groups)
            .with("interfaceType", &self.interface_type)
            .with("ipv4Prefixes", &self.ipv4_prefixes)
            .with("ipv6Address", &self.ipv6_address)
            .with("ipv6Addresses", &self.ipv6_addresses)
            .with("ipv6Native", &self.ipv6_native)
            .with("ipv6Prefixes", &self.ipv6_prefixes)
            .with("macAddress", &self.mac_address)
            .with("networkInterfaceId", &self.network_interface_id)
            .with("operator", &self.operator)
            .with("outpostArn", &self.outpost_arn)
            .with("ownerId", &self.owner_id)
            .with("privateDnsName", &self.private_dns_name)
            .with("privateIpAddress", &self.private_ip_address)
            .with("privateIpAddresses", &self.private_ip_addresses)
            .with("publicDnsName", &self.public_dns_name)
            .with("publicIpDnsNameOptions", &self.public_ip_dns_name_options)
            .with("requesterId", &self.requester_id)
            .with("requesterManaged", &self.requester_managed)
            .with("sourceDestCheck", &self.source_dest_check)
            .with("status", &self.status)
            .with("subnetId", &self.subnet_id)
            .decode("tagSet", &self.tag_set, &crate::shapes::TAG_LIST)
            .with("vpcId", &self.vpc_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::NetworkInterfaceAssociation {
    fn to_json(&self) -> Value {
        Output::default()
            .with("allocationId", &self.allocation_id)
            .with("associationId", &self.association_id)
            .with("carrierIp", &self.carrier_ip)
            .with("customerOwnedIp", &self.customer_owned_ip)
            .with("ipOwnerId", &self.ip_owner_id)
            .with("publicDnsName", &self.public_dns_name)
            .with("publicIp", &self.public_ip)
            .finish()
    }
}

impl ToJson<Sdk> for types::NetworkInterfaceAttachment {
    fn to_json(&self) -> Value {
        Output::default()
            .with("attachTime", &self.attach_time)
            .with("attachmentId", &self.attachment_id)
            .with("deleteOnTermination", &self.delete_on_termination)
            .with("deviceIndex", &self.device_index)
            .with("enaQueueCount", &self.ena_queue_count)
            .with("enaSrdSpecification", &self.ena_srd_specification)
            .with("instanceId", &self.instance_id)
            .with("instanceOwnerId", &self.instance_owner_id)
            .with("networkCardIndex", &self.network_card_index)
            .with("status", &self.status)
            .finish()
    }
}

impl ToJson<Sdk> for types::NetworkInterfaceCount {
    fn to_json(&self) -> Value {
        Output::default().with("max", &self.max).with("min", &self.min).finish()
    }
}

impl ToJson<Sdk> for types::NetworkInterfaceIpv6Address {
    fn to_json(&self) -> Value {
        Output::default()
            .with("ipv6Address", &self.ipv6_address)
            .with("isPrimaryIpv6", &self.is_primary_ipv6)
            .with("publicIpv6DnsName", &self.public_ipv6_dns_name)
            .finish()
    }
}

impl ToJson<Sdk> for types::NetworkInterfacePrivateIpAddress {
    fn to_json(&self) -> Value {
        Output::default()
            .with("association", &self.association)
            .with("primary", &self.primary)
            .with("privateDnsName", &self.private_dns_name)
            .with("privateIpAddress", &self.private_ip_address)
            .finish()
    }
}

impl ToJson<Sdk> for types::OperatorResponse {
    fn to_json(&self) -> Value {
        Output::default()
            .with("hiddenByDefault", &self.hidden_by_default)
            .with("managed", &self.managed)
            .with("principal", &self.principal)
            .finish()
    }
}

impl ToJson<Sdk> for types::PerformanceFactorReference {
    fn to_json(&self) -> Value {
        Output::default().with("instanceFamily", &self.instance_family).finish()
    }
}

impl ToJson<Sdk> for types::PortRange {
    fn to_json(&self) -> Value {
        Output::default().with("from", &self.from).with("to", &self.to).finish()
    }
}

impl ToJson<Sdk> for types::PrefixListId {
    fn to_json(&self) -> Value {
        Output::default()
            .with("description", &self.description)
            .with("prefixListId", &self.prefix_list_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::PrivateDnsNameOptionsOnLaunch {
    fn to_json(&self) -> Value {
        Output::default()
            .with("enableResourceNameDnsAaaaRecord", &self.enable_resource_name_dns_aaaa_record)
            .with("enableResourceNameDnsARecord", &self.enable_resource_name_dns_a_record)
            .with("hostnameType", &self.hostname_type)
            .finish()
    }
}

impl ToJson<Sdk> for types::PrivateIpAddressSpecification {
    fn to_json(&self) -> Value {
        Output::default()
            .with("primary", &self.primary)
            .with("privateIpAddress", &self.private_ip_address)
            .finish()
    }
}

impl ToJson<Sdk> for types::PropagatingVgw {
    fn to_json(&self) -> Value {
        Output::default().with("gatewayId", &self.gateway_id).finish()
    }
}

impl ToJson<Sdk> for types::ProvisionedBandwidth {
    fn to_json(&self) -> Value {
        Output::default()
            .with("provisionTime", &self.provision_time)
            .with("provisioned", &self.provisioned)
            .with("requestTime", &self.request_time)
            .with("requested", &self.requested)
            .with("status", &self.status)
            .finish()
    }
}

impl ToJson<Sdk> for types::PublicIpDnsNameOptions {
    fn to_json(&self) -> Value {
        Output::default()
            .with("dnsHostnameType", &self.dns_hostname_type)
            .with("publicDualStackDnsName", &self.public_dual_stack_dns_name)
            .with("publicIpv4DnsName", &self.public_ipv4_dns_name)
            .with("publicIpv6DnsName", &self.public_ipv6_dns_name)
            .finish()
    }
}

impl ToJson<Sdk> for types::ReferencedSecurityGroup {
    fn to_json(&self) -> Value {
        Output::default()
            .with("groupId", &self.group_id)
            .with("peeringStatus", &self.peering_status)
            .with("userId", &self.user_id)
            .with("vpcId", &self.vpc_id)
            .with("vpcPeeringConnectionId", &self.vpc_peering_connection_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::ResponseLaunchTemplateData {
    fn to_json(&self) -> Value {
        Output::default()
            .with("blockDeviceMappings", &self.block_device_mappings)
            .with("capacityReservationSpecification", &self.capacity_reservation_specification)
            .with("cpuOptions", &self.cpu_options)
            .with("creditSpecification", &self.credit_specification)
            .with("disableApiStop", &self.disable_api_stop)
            .with("disableApiTermination", &self.disable_api_termination)
            .with("ebsOptimized", &self.ebs_optimized)
            .with("enclaveOptions", &self.enclave_options)
            .with("hibernationOptions", &self.hibernation_options)
            .with("iamInstanceProfile", &self.iam_instance_profile)
            .with("imageId", &self.image_id)
            .with("instanceInitiatedShutdownBehavior", &self.instance_initiated_shutdown_behavior)
            .with("instanceMarketOptions", &self.instance_market_options)
            .with("instanceRequirements", &self.instance_requirements)
            .with("instanceType", &self.instance_type)
            .with("kernelId", &self.kernel_id)
            .with("keyName", &self.key_name)
            .with("licenseSpecifications", &self.license_specifications)
            .with("maintenanceOptions", &self.maintenance_options)
            .with("metadataOptions", &self.metadata_options)
            .with("monitoring", &self.monitoring)
            .with("networkInterfaces", &self.network_interfaces)
            .with("networkPerformanceOptions", &self.network_performance_options)
            .with("operator", &self.operator)
            .with("placement", &self.placement)
            .with("privateDnsNameOptions", &self.private_dns_name_options)
            .with("ramDiskId", &self.ram_disk_id)
            .with("secondaryInterfaces", &self.secondary_interfaces)
            .with("securityGroupIds", &self.security_group_ids)
            .with("securityGroups", &self.security_groups)
            .with("tagSpecifications", &self.tag_specifications)
            .with("userData", &self.user_data)
            .finish()
    }
}

impl ToJson<Sdk> for types::RevokedSecurityGroupRule {
    fn to_json(&self) -> Value {
        Output::default()
            .with("cidrIpv4", &self.cidr_ipv4)
            .with("cidrIpv6", &self.cidr_ipv6)
            .with("description", &self.description)
            .with("fromPort", &self.from_port)
            .with("groupId", &self.group_id)
            .with("ipProtocol", &self.ip_protocol)
            .with("isEgress", &self.is_egress)
            .with("prefixListId", &self.prefix_list_id)
            .with("referencedGroupId", &self.referenced_group_id)
            .with("securityGroupRuleId", &self.security_group_rule_id)
            .with("toPort", &self.to_port)
            .finish()
    }
}

impl ToJson<Sdk> for types::Route {
    fn to_json(&self) -> Value {
        Output::default()
            .with("carrierGatewayId", &self.carrier_gateway_id)
            .with("coreNetworkArn", &self.core_network_arn)
            .with("destinationCidrBlock", &self.destination_cidr_block)
            .with("destinationIpv6CidrBlock", &self.destination_ipv6_cidr_block)
            .with("destinationPrefixListId", &self.destination_prefix_list_id)
            .with("egressOnlyInternetGatewayId", &self.egress_only_internet_gateway_id)
            .with("gatewayId", &self.gateway_id)
            .with("igwFirewall", &self.igw_firewall)
            .with("instanceId", &self.instance_id)
            .with("instanceOwnerId", &self.instance_owner_id)
            .with("ipAddress", &self.ip_address)
            .with("localGatewayId", &self.local_gateway_id)
            .with("natGatewayId", &self.nat_gateway_id)
            .with("networkInterfaceId", &self.network_interface_id)
            .with("odbNetworkArn", &self.odb_network_arn)
            .with("origin", &self.origin)
            .with("state", &self.state)
            .with("transitGatewayId", &self.transit_gateway_id)
            .with("vpcPeeringConnectionId", &self.vpc_peering_connection_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::RouteTable {
    fn to_json(&self) -> Value {
        Output::default()
            .with("associations", &self.associations)
            .with("ownerId", &self.owner_id)
            .with("propagatingVgws", &self.propagating_vgws)
            .with("routeTableId", &self.route_table_id)
            .with("routes", &self.routes)
            .decode("tags", &self.tags, &crate::shapes::TAG_LIST)
            .with("vpcId", &self.vpc_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::RouteTableAssociation {
    fn to_json(&self) -> Value {
        Output::default()
            .with("associationState", &self.association_state)
            .with("gatewayId", &self.gateway_id)
            .with("main", &self.main)
            .with("publicIpv4Pool", &self.public_ipv4_pool)
            .with("routeTableAssociationId", &self.route_table_association_id)
            .with("routeTableId", &self.route_table_id)
            .with("subnetId", &self.subnet_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::RouteTableAssociationState {
    fn to_json(&self) -> Value {
        Output::default()
            .with("state", &self.state)
            .with("statusMessage", &self.status_message)
            .finish()
    }
}

impl ToJson<Sdk> for types::SecondaryInterfacePrivateIpAddressSpecification {
    fn to_json(&self) -> Value {
        Output::default().with("privateIpAddress", &self.private_ip_address).finish()
    }
}

impl ToJson<Sdk> for types::SecurityGroup {
    fn to_json(&self) -> Value {
        Output::default()
            .with("description", &self.description)
            .with("groupId", &self.group_id)
            .with("groupName", &self.group_name)
            .with("ipPermissions", &self.ip_permissions)
            .with("ipPermissionsEgress", &self.ip_permissions_egress)
            .with("maxRules", &self.max_rules)
            .with("maxRulesUpdate", &self.max_rules_update)
            .with("ownerId", &self.owner_id)
            .with("securityGroupArn", &self.security_group_arn)
            .decode("tags", &self.tags, &crate::shapes::TAG_LIST)
            .with("vpcId", &self.vpc_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::SecurityGroupRule {
    fn to_json(&self) -> Value {
        Output::default()
            .with("cidrIpv4", &self.cidr_ipv4)
            .with("cidrIpv6", &self.cidr_ipv6)
            .with("description", &self.description)
            .with("fromPort", &self.from_port)
            .with("groupId", &self.group_id)
            .with("groupOwnerId", &self.group_owner_id)
            .with("ipProtocol", &self.ip_protocol)
            .with("isEgress", &self.is_egress)
            .with("prefixListId", &self.prefix_list_id)
            .with("referencedGroupInfo", &self.referenced_group_info)
            .with("securityGroupRuleArn", &self.security_group_rule_arn)
            .with("securityGroupRuleId", &self.security_group_rule_id)
            .decode("tags", &self.tags, &crate::shapes::TAG_LIST)
            .with("toPort", &self.to_port)
            .finish()
    }
}

impl ToJson<Sdk> for types::StandbyVolumeAvailabilityZone {
    fn to_json(&self) -> Value {
        Output::default()
            .with("availabilityZone", &self.availability_zone)
            .with("availabilityZoneId", &self.availability_zone_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::Subnet {
    fn to_json(&self) -> Value {
        Output::default()
            .with("assignIpv6AddressOnCreation", &self.assign_ipv6_address_on_creation)
            .with("availabilityZone", &self.availability_zone)
            .with("availabilityZoneId", &self.availability_zone_id)
            .with("availableIpAddressCount", &self.available_ip_address_count)
            .with("blockPublicAccessStates", &self.block_public_access_states)
            .with("cidrBlock", &self.cidr_block)
            .with("customerOwnedIpv4Pool", &self.customer_owned_ipv4_pool)
            .with("defaultForAz", &self.default_for_az)
            .with("enableDns64", &self.enable_dns64)
            .with("enableLniAtDeviceIndex", &self.enable_lni_at_device_index)
            .with("ipv6CidrBlockAssociationSet", &self.ipv6_cidr_block_association_set)
            .with("ipv6Native", &self.ipv6_native)
            .with("mapCustomerOwnedIpOnLaunch", &self.map_customer_owned_ip_on_launch)
            .with("mapPublicIpOnLaunch", &self.map_public_ip_on_launch)
            .with("networkFirewallConnectivityType", &self.network_firewall_connectivity_type)
            .with("outpostArn", &self.outpost_arn)
            .with("ownerId", &self.owner_id)
            .with("privateDnsNameOptionsOnLaunch", &self.private_dns_name_options_on_launch)
            .with("state", &self.state)
            .with("subnetArn", &self.subnet_arn)
            .with("subnetId", &self.subnet_id)
            .decode("tags", &self.tags, &crate::shapes::TAG_LIST)
            .with("type", &self.r#type)
            .with("vpcId", &self.vpc_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::SubnetCidrBlockState {
    fn to_json(&self) -> Value {
        Output::default()
            .with("state", &self.state)
            .with("statusMessage", &self.status_message)
            .finish()
    }
}

impl ToJson<Sdk> for types::SubnetIpv6CidrBlockAssociation {
    fn to_json(&self) -> Value {
        Output::default()
            .with("associationId", &self.association_id)
            .with("ipSource", &self.ip_source)
            .with("ipv6AddressAttribute", &self.ipv6_address_attribute)
            .with("ipv6CidrBlock", &self.ipv6_cidr_block)
            .with("ipv6CidrBlockState", &self.ipv6_cidr_block_state)
            .finish()
    }
}

impl ToJson<Sdk> for types::Tag {
    fn to_json(&self) -> Value {
        Output::default().with("key", &self.key).with("value", &self.value).finish()
    }
}

impl ToJson<Sdk> for types::TagDescription {
    fn to_json(&self) -> Value {
        Output::default()
            .with("key", &self.key)
            .with("resourceId", &self.resource_id)
            .with("resourceType", &self.resource_type)
            .with("value", &self.value)
            .finish()
    }
}

impl ToJson<Sdk> for types::TotalLocalStorageGb {
    fn to_json(&self) -> Value {
        Output::default().with("max", &self.max).with("min", &self.min).finish()
    }
}

impl ToJson<Sdk> for types::UserIdGroupPair {
    fn to_json(&self) -> Value {
        Output::default()
            .with("description", &self.description)
            .with("groupId", &self.group_id)
            .with("groupName", &self.group_name)
            .with("peeringStatus", &self.peering_status)
            .with("userId", &self.user_id)
            .with("vpcId", &self.vpc_id)
            .with("vpcPeeringConnectionId", &self.vpc_peering_connection_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::VCpuCountRange {
    fn to_json(&self) -> Value {
        Output::default().with("max", &self.max).with("min", &self.min).finish()
    }
}

impl ToJson<Sdk> for types::ValidationError {
    fn to_json(&self) -> Value {
        Output::default().with("code", &self.code).with("message", &self.message).finish()
    }
}

impl ToJson<Sdk> for types::ValidationWarning {
    fn to_json(&self) -> Value {
        Output::default().with("errors", &self.errors).finish()
    }
}

impl ToJson<Sdk> for types::Vpc {
    fn to_json(&self) -> Value {
        Output::default()
            .with("blockPublicAccessStates", &self.block_public_access_states)
            .with("cidrBlock", &self.cidr_block)
            .with("cidrBlockAssociationSet", &self.cidr_block_association_set)
            .with("dhcpOptionsId", &self.dhcp_options_id)
            .with("encryptionControl", &self.encryption_control)
            .with("instanceTenancy", &self.instance_tenancy)
            .with("ipv6CidrBlockAssociationSet", &self.ipv6_cidr_block_association_set)
            .with("isDefault", &self.is_default)
            .with("networkFirewallAssociations", &self.network_firewall_associations)
            .with("ownerId", &self.owner_id)
            .with("state", &self.state)
            .decode("tags", &self.tags, &crate::shapes::TAG_LIST)
            .with("vpcId", &self.vpc_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::VpcCidrBlockAssociation {
    fn to_json(&self) -> Value {
        Output::default()
            .with("associationId", &self.association_id)
            .with("cidrBlock", &self.cidr_block)
            .with("cidrBlockState", &self.cidr_block_state)
            .finish()
    }
}

impl ToJson<Sdk> for types::VpcCidrBlockState {
    fn to_json(&self) -> Value {
        Output::default()
            .with("state", &self.state)
            .with("statusMessage", &self.status_message)
            .finish()
    }
}

impl ToJson<Sdk> for types::VpcEncryptionControl {
    fn to_json(&self) -> Value {
        Output::default()
            .with("mode", &self.mode)
            .with("resourceExclusions", &self.resource_exclusions)
            .with("state", &self.state)
            .with("stateMessage", &self.state_message)
            .decode("tags", &self.tags, &crate::shapes::TAG_LIST)
            .with("vpcEncryptionControlId", &self.vpc_encryption_control_id)
            .with("vpcId", &self.vpc_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::VpcEncryptionControlExclusion {
    fn to_json(&self) -> Value {
        Output::default()
            .with("state", &self.state)
            .with("stateMessage", &self.state_message)
            .finish()
    }
}

impl ToJson<Sdk> for types::VpcEncryptionControlExclusions {
    fn to_json(&self) -> Value {
        Output::default()
            .with("apiGatewayV2", &self.api_gateway_v2)
            .with("egressOnlyInternetGateway", &self.egress_only_internet_gateway)
            .with("elasticFileSystem", &self.elastic_file_system)
            .with("globalAccelerator", &self.global_accelerator)
            .with("internetGateway", &self.internet_gateway)
            .with("lambda", &self.lambda)
            .with("natGateway", &self.nat_gateway)
            .with("virtualPrivateGateway", &self.virtual_private_gateway)
            .with("vpcLattice", &self.vpc_lattice)
            .with("vpcPeering", &self.vpc_peering)
            .finish()
    }
}

impl ToJson<Sdk> for types::VpcIpv6CidrBlockAssociation {
    fn to_json(&self) -> Value {
        Output::default()
            .with("associationId", &self.association_id)
            .with("ipSource", &self.ip_source)
            .with("ipv6AddressAttribute", &self.ipv6_address_attribute)
            .with("ipv6CidrBlock", &self.ipv6_cidr_block)
            .with("ipv6CidrBlockState", &self.ipv6_cidr_block_state)
            .with("ipv6Pool", &self.ipv6_pool)
            .with("networkBorderGroup", &self.network_border_group)
            .finish()
    }
}
