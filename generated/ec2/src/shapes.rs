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
    types::AttachmentStatus,
    types::AutoProvisionZonesState,
    types::AutoScalingIpsState,
    types::AvailabilityMode,
    types::BlockPublicAccessMode,
    types::ConnectivityType,
    types::DomainType,
    types::FirewallMode,
    types::FirewallOnboardingStatus,
    types::HostnameType,
    types::IpSource,
    types::Ipv6AddressAttribute,
    types::MaxRulesUpdateStatusCode,
    types::NatGatewayAddressStatus,
    types::NatGatewayApplianceModifyState,
    types::NatGatewayApplianceState,
    types::NatGatewayApplianceType,
    types::NatGatewayState,
    types::NetworkFirewallConnectivityType,
    types::NetworkInterfaceStatus,
    types::NetworkInterfaceType,
    types::ResourceType,
    types::RouteOrigin,
    types::RouteState,
    types::RouteTableAssociationStateCode,
    types::ServiceManaged,
    types::SubnetCidrBlockStateCode,
    types::SubnetState,
    types::Tenancy,
    types::VpcAttributeName,
    types::VpcCidrBlockStateCode,
    types::VpcEncryptionControlExclusionState,
    types::VpcEncryptionControlExclusionStateInput,
    types::VpcEncryptionControlMode,
    types::VpcEncryptionControlState,
    types::VpcState,
    types::VpcTenancy,
);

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

impl ToJson<Sdk> for types::BlockPublicAccessStates {
    fn to_json(&self) -> Value {
        Output::default()
            .with("internetGatewayBlockMode", &self.internet_gateway_block_mode)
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

impl ToJson<Sdk> for types::GroupIdentifier {
    fn to_json(&self) -> Value {
        Output::default()
            .with("groupId", &self.group_id)
            .with("groupName", &self.group_name)
            .finish()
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

impl ToJson<Sdk> for types::Ipv6PrefixSpecification {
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

impl ToJson<Sdk> for types::MaxRulesUpdate {
    fn to_json(&self) -> Value {
        Output::default()
            .with("message", &self.message)
            .with("status", &self.status)
            .with("value", &self.value)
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
