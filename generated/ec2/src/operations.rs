// Generated from schemas/ec2.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! One function per operation that the ec2 kinds use.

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
            "AllocateAddress" => Box::pin(self.allocate_address(input)),
            "AssociateRouteTable" => Box::pin(self.associate_route_table(input)),
            "AssociateVpcCidrBlock" => Box::pin(self.associate_vpc_cidr_block(input)),
            "AttachInternetGateway" => Box::pin(self.attach_internet_gateway(input)),
            "AuthorizeSecurityGroupEgress" => Box::pin(self.authorize_security_group_egress(input)),
            "AuthorizeSecurityGroupIngress" => {
                Box::pin(self.authorize_security_group_ingress(input))
            }
            "CreateInternetGateway" => Box::pin(self.create_internet_gateway(input)),
            "CreateLaunchTemplate" => Box::pin(self.create_launch_template(input)),
            "CreateLaunchTemplateVersion" => Box::pin(self.create_launch_template_version(input)),
            "CreateNatGateway" => Box::pin(self.create_nat_gateway(input)),
            "CreateNetworkAcl" => Box::pin(self.create_network_acl(input)),
            "CreateNetworkAclEntry" => Box::pin(self.create_network_acl_entry(input)),
            "CreateRoute" => Box::pin(self.create_route(input)),
            "CreateRouteTable" => Box::pin(self.create_route_table(input)),
            "CreateSecurityGroup" => Box::pin(self.create_security_group(input)),
            "CreateSubnet" => Box::pin(self.create_subnet(input)),
            "CreateTags" => Box::pin(self.create_tags(input)),
            "CreateVpc" => Box::pin(self.create_vpc(input)),
            "DeleteInternetGateway" => Box::pin(self.delete_internet_gateway(input)),
            "DeleteLaunchTemplate" => Box::pin(self.delete_launch_template(input)),
            "DeleteNatGateway" => Box::pin(self.delete_nat_gateway(input)),
            "DeleteNetworkAcl" => Box::pin(self.delete_network_acl(input)),
            "DeleteNetworkAclEntry" => Box::pin(self.delete_network_acl_entry(input)),
            "DeleteRoute" => Box::pin(self.delete_route(input)),
            "DeleteRouteTable" => Box::pin(self.delete_route_table(input)),
            "DeleteSecurityGroup" => Box::pin(self.delete_security_group(input)),
            "DeleteSubnet" => Box::pin(self.delete_subnet(input)),
            "DeleteTags" => Box::pin(self.delete_tags(input)),
            "DeleteVpc" => Box::pin(self.delete_vpc(input)),
            "DescribeAddresses" => Box::pin(self.describe_addresses(input)),
            "DescribeInternetGateways" => Box::pin(self.describe_internet_gateways(input)),
            "DescribeLaunchTemplateVersions" => {
                Box::pin(self.describe_launch_template_versions(input))
            }
            "DescribeLaunchTemplates" => Box::pin(self.describe_launch_templates(input)),
            "DescribeNatGateways" => Box::pin(self.describe_nat_gateways(input)),
            "DescribeNetworkAcls" => Box::pin(self.describe_network_acls(input)),
            "DescribeNetworkInterfaces" => Box::pin(self.describe_network_interfaces(input)),
            "DescribeRouteTables" => Box::pin(self.describe_route_tables(input)),
            "DescribeSecurityGroupRules" => Box::pin(self.describe_security_group_rules(input)),
            "DescribeSecurityGroups" => Box::pin(self.describe_security_groups(input)),
            "DescribeSubnets" => Box::pin(self.describe_subnets(input)),
            "DescribeTags" => Box::pin(self.describe_tags(input)),
            "DescribeVpcAttribute" => Box::pin(self.describe_vpc_attribute(input)),
            "DescribeVpcs" => Box::pin(self.describe_vpcs(input)),
            "DetachInternetGateway" => Box::pin(self.detach_internet_gateway(input)),
            "DisableVgwRoutePropagation" => Box::pin(self.disable_vgw_route_propagation(input)),
            "DisassociateRouteTable" => Box::pin(self.disassociate_route_table(input)),
            "DisassociateVpcCidrBlock" => Box::pin(self.disassociate_vpc_cidr_block(input)),
            "EnableVgwRoutePropagation" => Box::pin(self.enable_vgw_route_propagation(input)),
            "ModifyLaunchTemplate" => Box::pin(self.modify_launch_template(input)),
            "ModifySecurityGroupRules" => Box::pin(self.modify_security_group_rules(input)),
            "ModifySubnetAttribute" => Box::pin(self.modify_subnet_attribute(input)),
            "ModifyVpcAttribute" => Box::pin(self.modify_vpc_attribute(input)),
            "ModifyVpcTenancy" => Box::pin(self.modify_vpc_tenancy(input)),
            "ReleaseAddress" => Box::pin(self.release_address(input)),
            "ReplaceNetworkAclAssociation" => Box::pin(self.replace_network_acl_association(input)),
            "ReplaceNetworkAclEntry" => Box::pin(self.replace_network_acl_entry(input)),
            "ReplaceRoute" => Box::pin(self.replace_route(input)),
            "RevokeSecurityGroupEgress" => Box::pin(self.revoke_security_group_egress(input)),
            "RevokeSecurityGroupIngress" => Box::pin(self.revoke_security_group_ingress(input)),
            _ => Box::pin(
                async move { Err(Failure::NotSent(format!("{operation} has no binding"))) },
            ),
        }
    }
}

impl Sdk {
    async fn allocate_address(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .allocate_address()
            .set_address(input.get("address")?)
            .set_customer_owned_ipv4_pool(input.get("customerOwnedIpv4Pool")?)
            .set_domain(input.get("domain")?)
            .set_ipam_pool_id(input.get("ipamPoolId")?)
            .set_network_border_group(input.get("networkBorderGroup")?)
            .set_public_ipv4_pool(input.get("publicIpv4Pool")?)
            .set_tag_specifications(input.get("tagSpecifications")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("allocationId", &output.allocation_id)
            .with("carrierIp", &output.carrier_ip)
            .with("customerOwnedIp", &output.customer_owned_ip)
            .with("customerOwnedIpv4Pool", &output.customer_owned_ipv4_pool)
            .with("domain", &output.domain)
            .with("networkBorderGroup", &output.network_border_group)
            .with("publicIp", &output.public_ip)
            .with("publicIpv4Pool", &output.public_ipv4_pool)
            .reply(&output)
    }

    async fn associate_route_table(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .associate_route_table()
            .set_gateway_id(input.get("gatewayId")?)
            .set_public_ipv4_pool(input.get("publicIpv4Pool")?)
            .set_route_table_id(input.get("routeTableId")?)
            .set_subnet_id(input.get("subnetId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("associationId", &output.association_id)
            .with("associationState", &output.association_state)
            .reply(&output)
    }

    async fn associate_vpc_cidr_block(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .associate_vpc_cidr_block()
            .set_amazon_provided_ipv6_cidr_block(input.get("amazonProvidedIpv6CidrBlock")?)
            .set_cidr_block(input.get("cidrBlock")?)
            .set_ipv4_ipam_pool_id(input.get("ipv4IpamPoolId")?)
            .set_ipv4_netmask_length(input.get("ipv4NetmaskLength")?)
            .set_ipv6_cidr_block(input.get("ipv6CidrBlock")?)
            .set_ipv6_cidr_block_network_border_group(input.get("ipv6CidrBlockNetworkBorderGroup")?)
            .set_ipv6_ipam_pool_id(input.get("ipv6IpamPoolId")?)
            .set_ipv6_netmask_length(input.get("ipv6NetmaskLength")?)
            .set_ipv6_pool(input.get("ipv6Pool")?)
            .set_vpc_id(input.get("vpcId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("cidrBlockAssociation", &output.cidr_block_association)
            .with("ipv6CidrBlockAssociation", &output.ipv6_cidr_block_association)
            .with("vpcId", &output.vpc_id)
            .reply(&output)
    }

    async fn attach_internet_gateway(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .attach_internet_gateway()
            .set_internet_gateway_id(input.get("internetGatewayId")?)
            .set_vpc_id(input.get("vpcId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn authorize_security_group_egress(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .authorize_security_group_egress()
            .set_cidr_ip(input.get("cidrIp")?)
            .set_from_port(input.get("fromPort")?)
            .set_group_id(input.get("groupId")?)
            .set_ip_permissions(input.get("ipPermissions")?)
            .set_ip_protocol(input.get("ipProtocol")?)
            .set_source_security_group_name(input.get("sourceSecurityGroupName")?)
            .set_source_security_group_owner_id(input.get("sourceSecurityGroupOwnerId")?)
            .set_tag_specifications(input.get("tagSpecifications")?)
            .set_to_port(input.get("toPort")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("return", &output.r#return)
            .with("securityGroupRules", &output.security_group_rules)
            .reply(&output)
    }

    async fn authorize_security_group_ingress(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .authorize_security_group_ingress()
            .set_cidr_ip(input.get("cidrIp")?)
            .set_from_port(input.get("fromPort")?)
            .set_group_id(input.get("groupId")?)
            .set_group_name(input.get("groupName")?)
            .set_ip_permissions(input.get("ipPermissions")?)
            .set_ip_protocol(input.get("ipProtocol")?)
            .set_source_security_group_name(input.get("sourceSecurityGroupName")?)
            .set_source_security_group_owner_id(input.get("sourceSecurityGroupOwnerId")?)
            .set_tag_specifications(input.get("tagSpecifications")?)
            .set_to_port(input.get("toPort")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("return", &output.r#return)
            .with("securityGroupRules", &output.security_group_rules)
            .reply(&output)
    }

    async fn create_internet_gateway(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_internet_gateway()
            .set_tag_specifications(input.get("tagSpecifications")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("internetGateway", &output.internet_gateway).reply(&output)
    }

    async fn create_launch_template(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_launch_template()
            .set_client_token(input.get("clientToken")?)
            .set_launch_template_data(input.get("launchTemplateData")?)
            .set_launch_template_name(input.get("launchTemplateName")?)
            .set_operator(input.get("operator")?)
            .set_tag_specifications(input.get("tagSpecifications")?)
            .set_version_description(input.get("versionDescription")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("launchTemplate", &output.launch_template)
            .with("warning", &output.warning)
            .reply(&output)
    }

    async fn create_launch_template_version(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_launch_template_version()
            .set_client_token(input.get("clientToken")?)
            .set_launch_template_data(input.get("launchTemplateData")?)
            .set_launch_template_id(input.get("launchTemplateId")?)
            .set_launch_template_name(input.get("launchTemplateName")?)
            .set_resolve_alias(input.get("resolveAlias")?)
            .set_source_version(input.get("sourceVersion")?)
            .set_version_description(input.get("versionDescription")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("launchTemplateVersion", &output.launch_template_version)
            .with("warning", &output.warning)
            .reply(&output)
    }

    async fn create_nat_gateway(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_nat_gateway()
            .set_allocation_id(input.get("allocationId")?)
            .set_availability_mode(input.get("availabilityMode")?)
            .set_availability_zone_addresses(input.get("availabilityZoneAddresses")?)
            .set_client_token(input.get("clientToken")?)
            .set_connectivity_type(input.get("connectivityType")?)
            .set_private_ip_address(input.get("privateIpAddress")?)
            .set_secondary_allocation_ids(input.get("secondaryAllocationIds")?)
            .set_secondary_private_ip_address_count(input.get("secondaryPrivateIpAddressCount")?)
            .set_secondary_private_ip_addresses(input.get("secondaryPrivateIpAddresses")?)
            .set_subnet_id(input.get("subnetId")?)
            .set_tag_specifications(input.get("tagSpecifications")?)
            .set_vpc_id(input.get("vpcId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("clientToken", &output.client_token)
            .with("natGateway", &output.nat_gateway)
            .reply(&output)
    }

    async fn create_network_acl(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_network_acl()
            .set_client_token(input.get("clientToken")?)
            .set_tag_specifications(input.get("tagSpecifications")?)
            .set_vpc_id(input.get("vpcId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("clientToken", &output.client_token)
            .with("networkAcl", &output.network_acl)
            .reply(&output)
    }

    async fn create_network_acl_entry(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_network_acl_entry()
            .set_cidr_block(input.get("cidrBlock")?)
            .set_egress(input.get("egress")?)
            .set_icmp_type_code(input.get("icmpTypeCode")?)
            .set_ipv6_cidr_block(input.get("ipv6CidrBlock")?)
            .set_network_acl_id(input.get("networkAclId")?)
            .set_port_range(input.get("portRange")?)
            .set_protocol(input.get("protocol")?)
            .set_rule_action(input.get("ruleAction")?)
            .set_rule_number(input.get("ruleNumber")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn create_route(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_route()
            .set_carrier_gateway_id(input.get("carrierGatewayId")?)
            .set_core_network_arn(input.get("coreNetworkArn")?)
            .set_destination_cidr_block(input.get("destinationCidrBlock")?)
            .set_destination_ipv6_cidr_block(input.get("destinationIpv6CidrBlock")?)
            .set_destination_prefix_list_id(input.get("destinationPrefixListId")?)
            .set_egress_only_internet_gateway_id(input.get("egressOnlyInternetGatewayId")?)
            .set_gateway_id(input.get("gatewayId")?)
            .set_instance_id(input.get("instanceId")?)
            .set_local_gateway_id(input.get("localGatewayId")?)
            .set_nat_gateway_id(input.get("natGatewayId")?)
            .set_network_interface_id(input.get("networkInterfaceId")?)
            .set_odb_network_arn(input.get("odbNetworkArn")?)
            .set_route_table_id(input.get("routeTableId")?)
            .set_transit_gateway_id(input.get("transitGatewayId")?)
            .set_vpc_endpoint_id(input.get("vpcEndpointId")?)
            .set_vpc_peering_connection_id(input.get("vpcPeeringConnectionId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("return", &output.r#return).reply(&output)
    }

    async fn create_route_table(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_route_table()
            .set_client_token(input.get("clientToken")?)
            .set_tag_specifications(input.get("tagSpecifications")?)
            .set_vpc_id(input.get("vpcId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("clientToken", &output.client_token)
            .with("routeTable", &output.route_table)
            .reply(&output)
    }

    async fn create_security_group(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_security_group()
            .set_description(input.get("description")?)
            .set_group_name(input.get("groupName")?)
            .set_max_rules(input.get("maxRules")?)
            .set_tag_specifications(input.get("tagSpecifications")?)
            .set_vpc_id(input.get("vpcId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("groupId", &output.group_id)
            .with("maxRules", &output.max_rules)
            .with("securityGroupArn", &output.security_group_arn)
            .decode("tags", &output.tags, &crate::shapes::TAG_LIST)
            .reply(&output)
    }

    async fn create_subnet(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_subnet()
            .set_availability_zone(input.get("availabilityZone")?)
            .set_availability_zone_id(input.get("availabilityZoneId")?)
            .set_cidr_block(input.get("cidrBlock")?)
            .set_ipv4_ipam_pool_id(input.get("ipv4IpamPoolId")?)
            .set_ipv4_netmask_length(input.get("ipv4NetmaskLength")?)
            .set_ipv6_cidr_block(input.get("ipv6CidrBlock")?)
            .set_ipv6_ipam_pool_id(input.get("ipv6IpamPoolId")?)
            .set_ipv6_native(input.get("ipv6Native")?)
            .set_ipv6_netmask_length(input.get("ipv6NetmaskLength")?)
            .set_outpost_arn(input.get("outpostArn")?)
            .set_tag_specifications(input.get("tagSpecifications")?)
            .set_vpc_id(input.get("vpcId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("subnet", &output.subnet).reply(&output)
    }

    async fn create_tags(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_tags()
            .set_resources(input.get("resources")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn create_vpc(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_vpc()
            .set_amazon_provided_ipv6_cidr_block(input.get("amazonProvidedIpv6CidrBlock")?)
            .set_cidr_block(input.get("cidrBlock")?)
            .set_instance_tenancy(input.get("instanceTenancy")?)
            .set_ipv4_ipam_pool_id(input.get("ipv4IpamPoolId")?)
            .set_ipv4_netmask_length(input.get("ipv4NetmaskLength")?)
            .set_ipv6_cidr_block(input.get("ipv6CidrBlock")?)
            .set_ipv6_cidr_block_network_border_group(input.get("ipv6CidrBlockNetworkBorderGroup")?)
            .set_ipv6_ipam_pool_id(input.get("ipv6IpamPoolId")?)
            .set_ipv6_netmask_length(input.get("ipv6NetmaskLength")?)
            .set_ipv6_pool(input.get("ipv6Pool")?)
            .set_tag_specifications(input.get("tagSpecifications")?)
            .set_vpc_encryption_control(input.get("vpcEncryptionControl")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("vpc", &output.vpc).reply(&output)
    }

    async fn delete_internet_gateway(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_internet_gateway()
            .set_internet_gateway_id(input.get("internetGatewayId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_launch_template(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_launch_template()
            .set_launch_template_id(input.get("launchTemplateId")?)
            .set_launch_template_name(input.get("launchTemplateName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("launchTemplate", &output.launch_template).reply(&output)
    }

    async fn delete_nat_gateway(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_nat_gateway()
            .set_nat_gateway_id(input.get("natGatewayId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("natGatewayId", &output.nat_gateway_id).reply(&output)
    }

    async fn delete_network_acl(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_network_acl()
            .set_network_acl_id(input.get("networkAclId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_network_acl_entry(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_network_acl_entry()
            .set_egress(input.get("egress")?)
            .set_network_acl_id(input.get("networkAclId")?)
            .set_rule_number(input.get("ruleNumber")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_route(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_route()
            .set_destination_cidr_block(input.get("destinationCidrBlock")?)
            .set_destination_ipv6_cidr_block(input.get("destinationIpv6CidrBlock")?)
            .set_destination_prefix_list_id(input.get("destinationPrefixListId")?)
            .set_route_table_id(input.get("routeTableId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_route_table(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_route_table()
            .set_route_table_id(input.get("routeTableId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_security_group(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_security_group()
            .set_group_id(input.get("groupId")?)
            .set_group_name(input.get("groupName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("groupId", &output.group_id)
            .with("return", &output.r#return)
            .reply(&output)
    }

    async fn delete_subnet(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_subnet()
            .set_subnet_id(input.get("subnetId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_tags(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_tags()
            .set_resources(input.get("resources")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_vpc(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_vpc()
            .set_vpc_id(input.get("vpcId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn describe_addresses(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_addresses()
            .set_allocation_ids(input.get("allocationIds")?)
            .set_filters(input.get("filters")?)
            .set_public_ips(input.get("publicIps")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("addresses", &output.addresses).reply(&output)
    }

    async fn describe_internet_gateways(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_internet_gateways()
            .set_filters(input.get("filters")?)
            .set_internet_gateway_ids(input.get("internetGatewayIds")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("internetGateways", &output.internet_gateways)
            .with("nextToken", &output.next_token)
            .reply(&output)
    }

    async fn describe_launch_template_versions(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_launch_template_versions()
            .set_filters(input.get("filters")?)
            .set_include_managed_resources(input.get("includeManagedResources")?)
            .set_launch_template_id(input.get("launchTemplateId")?)
            .set_max_results(input.get("maxResults")?)
            .set_max_version(input.get("maxVersion")?)
            .set_min_version(input.get("minVersion")?)
            .set_next_token(input.get("nextToken")?)
            .set_resolve_alias(input.get("resolveAlias")?)
            .set_versions(input.get("versions")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("launchTemplateVersions", &output.launch_template_versions)
            .with("nextToken", &output.next_token)
            .reply(&output)
    }

    async fn describe_launch_templates(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_launch_templates()
            .set_filters(input.get("filters")?)
            .set_include_managed_resources(input.get("includeManagedResources")?)
            .set_launch_template_ids(input.get("launchTemplateIds")?)
            .set_launch_template_names(input.get("launchTemplateNames")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("launchTemplates", &output.launch_templates)
            .with("nextToken", &output.next_token)
            .reply(&output)
    }

    async fn describe_nat_gateways(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_nat_gateways()
            .set_filter(input.get("filter")?)
            .set_max_results(input.get("maxResults")?)
            .set_nat_gateway_ids(input.get("natGatewayIds")?)
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("natGateways", &output.nat_gateways)
            .with("nextToken", &output.next_token)
            .reply(&output)
    }

    async fn describe_network_acls(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_network_acls()
            .set_filters(input.get("filters")?)
            .set_max_results(input.get("maxResults")?)
            .set_network_acl_ids(input.get("networkAclIds")?)
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("networkAcls", &output.network_acls)
            .with("nextToken", &output.next_token)
            .reply(&output)
    }

    async fn describe_network_interfaces(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_network_interfaces()
            .set_filters(input.get("filters")?)
            .set_include_managed_resources(input.get("includeManagedResources")?)
            .set_max_results(input.get("maxResults")?)
            .set_network_interface_ids(input.get("networkInterfaceIds")?)
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("networkInterfaces", &output.network_interfaces)
            .with("nextToken", &output.next_token)
            .reply(&output)
    }

    async fn describe_route_tables(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_route_tables()
            .set_filters(input.get("filters")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .set_route_table_ids(input.get("routeTableIds")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextToken", &output.next_token)
            .with("routeTables", &output.route_tables)
            .reply(&output)
    }

    async fn describe_security_group_rules(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_security_group_rules()
            .set_filters(input.get("filters")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .set_security_group_rule_ids(input.get("securityGroupRuleIds")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextToken", &output.next_token)
            .with("securityGroupRules", &output.security_group_rules)
            .reply(&output)
    }

    async fn describe_security_groups(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_security_groups()
            .set_filters(input.get("filters")?)
            .set_group_ids(input.get("groupIds")?)
            .set_group_names(input.get("groupNames")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextToken", &output.next_token)
            .with("securityGroups", &output.security_groups)
            .reply(&output)
    }

    async fn describe_subnets(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_subnets()
            .set_filters(input.get("filters")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .set_subnet_ids(input.get("subnetIds")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextToken", &output.next_token)
            .with("subnets", &output.subnets)
            .reply(&output)
    }

    async fn describe_tags(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_tags()
            .set_filters(input.get("filters")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextToken", &output.next_token)
            .with("tags", &output.tags)
            .reply(&output)
    }

    async fn describe_vpc_attribute(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_vpc_attribute()
            .set_attribute(input.get("attribute")?)
            .set_vpc_id(input.get("vpcId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("enableDnsHostnames", &output.enable_dns_hostnames)
            .with("enableDnsSupport", &output.enable_dns_support)
            .with("enableNetworkAddressUsageMetrics", &output.enable_network_address_usage_metrics)
            .with("vpcId", &output.vpc_id)
            .reply(&output)
    }

    async fn describe_vpcs(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_vpcs()
            .set_filters(input.get("filters")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .set_vpc_ids(input.get("vpcIds")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextToken", &output.next_token)
            .with("vpcs", &output.vpcs)
            .reply(&output)
    }

    async fn detach_internet_gateway(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .detach_internet_gateway()
            .set_internet_gateway_id(input.get("internetGatewayId")?)
            .set_vpc_id(input.get("vpcId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn disable_vgw_route_propagation(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .disable_vgw_route_propagation()
            .set_gateway_id(input.get("gatewayId")?)
            .set_route_table_id(input.get("routeTableId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn disassociate_route_table(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .disassociate_route_table()
            .set_association_id(input.get("associationId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn disassociate_vpc_cidr_block(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .disassociate_vpc_cidr_block()
            .set_association_id(input.get("associationId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("cidrBlockAssociation", &output.cidr_block_association)
            .with("ipv6CidrBlockAssociation", &output.ipv6_cidr_block_association)
            .with("vpcId", &output.vpc_id)
            .reply(&output)
    }

    async fn enable_vgw_route_propagation(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .enable_vgw_route_propagation()
            .set_gateway_id(input.get("gatewayId")?)
            .set_route_table_id(input.get("routeTableId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn modify_launch_template(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .modify_launch_template()
            .set_client_token(input.get("clientToken")?)
            .set_default_version(input.get("defaultVersion")?)
            .set_launch_template_id(input.get("launchTemplateId")?)
            .set_launch_template_name(input.get("launchTemplateName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("launchTemplate", &output.launch_template).reply(&output)
    }

    async fn modify_security_group_rules(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .modify_security_group_rules()
            .set_group_id(input.get("groupId")?)
            .set_security_group_rules(input.get("securityGroupRules")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("return", &output.r#return).reply(&output)
    }

    async fn modify_subnet_attribute(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .modify_subnet_attribute()
            .set_assign_ipv6_address_on_creation(input.get("assignIpv6AddressOnCreation")?)
            .set_customer_owned_ipv4_pool(input.get("customerOwnedIpv4Pool")?)
            .set_disable_lni_at_device_index(input.get("disableLniAtDeviceIndex")?)
            .set_enable_dns64(input.get("enableDns64")?)
            .set_enable_lni_at_device_index(input.get("enableLniAtDeviceIndex")?)
            .set_enable_resource_name_dns_aaaa_record_on_launch(
                input.get("enableResourceNameDnsAaaaRecordOnLaunch")?,
            )
            .set_enable_resource_name_dns_a_record_on_launch(
                input.get("enableResourceNameDnsARecordOnLaunch")?,
            )
            .set_map_customer_owned_ip_on_launch(input.get("mapCustomerOwnedIpOnLaunch")?)
            .set_map_public_ip_on_launch(input.get("mapPublicIpOnLaunch")?)
            .set_private_dns_hostname_type_on_launch(input.get("privateDnsHostnameTypeOnLaunch")?)
            .set_subnet_id(input.get("subnetId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn modify_vpc_attribute(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .modify_vpc_attribute()
            .set_enable_dns_hostnames(input.get("enableDnsHostnames")?)
            .set_enable_dns_support(input.get("enableDnsSupport")?)
            .set_enable_network_address_usage_metrics(
                input.get("enableNetworkAddressUsageMetrics")?,
            )
            .set_vpc_id(input.get("vpcId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn modify_vpc_tenancy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .modify_vpc_tenancy()
            .set_instance_tenancy(input.get("instanceTenancy")?)
            .set_vpc_id(input.get("vpcId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("returnValue", &output.return_value).reply(&output)
    }

    async fn release_address(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .release_address()
            .set_allocation_id(input.get("allocationId")?)
            .set_network_border_group(input.get("networkBorderGroup")?)
            .set_public_ip(input.get("publicIp")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn replace_network_acl_association(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .replace_network_acl_association()
            .set_association_id(input.get("associationId")?)
            .set_network_acl_id(input.get("networkAclId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("newAssociationId", &output.new_association_id).reply(&output)
    }

    async fn replace_network_acl_entry(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .replace_network_acl_entry()
            .set_cidr_block(input.get("cidrBlock")?)
            .set_egress(input.get("egress")?)
            .set_icmp_type_code(input.get("icmpTypeCode")?)
            .set_ipv6_cidr_block(input.get("ipv6CidrBlock")?)
            .set_network_acl_id(input.get("networkAclId")?)
            .set_port_range(input.get("portRange")?)
            .set_protocol(input.get("protocol")?)
            .set_rule_action(input.get("ruleAction")?)
            .set_rule_number(input.get("ruleNumber")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn replace_route(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .replace_route()
            .set_carrier_gateway_id(input.get("carrierGatewayId")?)
            .set_core_network_arn(input.get("coreNetworkArn")?)
            .set_destination_cidr_block(input.get("destinationCidrBlock")?)
            .set_destination_ipv6_cidr_block(input.get("destinationIpv6CidrBlock")?)
            .set_destination_prefix_list_id(input.get("destinationPrefixListId")?)
            .set_egress_only_internet_gateway_id(input.get("egressOnlyInternetGatewayId")?)
            .set_gateway_id(input.get("gatewayId")?)
            .set_instance_id(input.get("instanceId")?)
            .set_local_gateway_id(input.get("localGatewayId")?)
            .set_local_target(input.get("localTarget")?)
            .set_nat_gateway_id(input.get("natGatewayId")?)
            .set_network_interface_id(input.get("networkInterfaceId")?)
            .set_odb_network_arn(input.get("odbNetworkArn")?)
            .set_route_table_id(input.get("routeTableId")?)
            .set_transit_gateway_id(input.get("transitGatewayId")?)
            .set_vpc_endpoint_id(input.get("vpcEndpointId")?)
            .set_vpc_peering_connection_id(input.get("vpcPeeringConnectionId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn revoke_security_group_egress(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .revoke_security_group_egress()
            .set_cidr_ip(input.get("cidrIp")?)
            .set_from_port(input.get("fromPort")?)
            .set_group_id(input.get("groupId")?)
            .set_ip_permissions(input.get("ipPermissions")?)
            .set_ip_protocol(input.get("ipProtocol")?)
            .set_security_group_rule_ids(input.get("securityGroupRuleIds")?)
            .set_source_security_group_name(input.get("sourceSecurityGroupName")?)
            .set_source_security_group_owner_id(input.get("sourceSecurityGroupOwnerId")?)
            .set_to_port(input.get("toPort")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("return", &output.r#return)
            .with("revokedSecurityGroupRules", &output.revoked_security_group_rules)
            .with("unknownIpPermissions", &output.unknown_ip_permissions)
            .reply(&output)
    }

    async fn revoke_security_group_ingress(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .revoke_security_group_ingress()
            .set_cidr_ip(input.get("cidrIp")?)
            .set_from_port(input.get("fromPort")?)
            .set_group_id(input.get("groupId")?)
            .set_group_name(input.get("groupName")?)
            .set_ip_permissions(input.get("ipPermissions")?)
            .set_ip_protocol(input.get("ipProtocol")?)
            .set_security_group_rule_ids(input.get("securityGroupRuleIds")?)
            .set_source_security_group_name(input.get("sourceSecurityGroupName")?)
            .set_source_security_group_owner_id(input.get("sourceSecurityGroupOwnerId")?)
            .set_to_port(input.get("toPort")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("return", &output.r#return)
            .with("revokedSecurityGroupRules", &output.revoked_security_group_rules)
            .with("unknownIpPermissions", &output.unknown_ip_permissions)
            .reply(&output)
    }
}
