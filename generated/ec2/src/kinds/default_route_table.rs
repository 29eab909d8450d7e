// Generated from schemas/ec2.default_route_table.hcl by `cargo xtask codegen`. Do not edit.
//! `spec.forProvider` and `status.atProvider` of ec2.DefaultRouteTable.

use ferrule_api::service::{KindEntry, through};

pub const KIND: KindEntry = KindEntry {
    name: "DefaultRouteTable",
    plural: "defaultroutetables",
    descriptor: include_str!("default_route_table.json"),
    for_provider: through::<ForProvider>,
    at_provider: through::<AtProvider>,
};

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ForProvider {
    #[serde(rename = "region", skip_serializing_if = "Option::is_none")]
    pub region: Option<String>,
    #[serde(rename = "associations", skip_serializing_if = "Option::is_none")]
    pub associations: Option<Vec<Associations>>,
    #[serde(rename = "propagatingGatewayIds", skip_serializing_if = "Option::is_none")]
    pub propagating_gateway_ids: Option<Vec<String>>,
    #[serde(rename = "propagatingGatewayIdRefs", skip_serializing_if = "Option::is_none")]
    pub propagating_gateway_id_refs: Option<Vec<ferrule_api::envelope::ObjectRef>>,
    #[serde(rename = "propagatingGatewayIdSelector", skip_serializing_if = "Option::is_none")]
    pub propagating_gateway_id_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "routes", skip_serializing_if = "Option::is_none")]
    pub routes: Option<Vec<Routes>>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
    #[serde(rename = "vpcId", skip_serializing_if = "Option::is_none")]
    pub vpc_id: Option<String>,
    #[serde(rename = "vpcIdRef", skip_serializing_if = "Option::is_none")]
    pub vpc_id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "vpcIdSelector", skip_serializing_if = "Option::is_none")]
    pub vpc_id_selector: Option<ferrule_api::envelope::Selector>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Associations {
    #[serde(rename = "gatewayId", skip_serializing_if = "Option::is_none")]
    pub gateway_id: Option<String>,
    #[serde(rename = "gatewayIdRef", skip_serializing_if = "Option::is_none")]
    pub gateway_id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "gatewayIdSelector", skip_serializing_if = "Option::is_none")]
    pub gateway_id_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "subnetId", skip_serializing_if = "Option::is_none")]
    pub subnet_id: Option<String>,
    #[serde(rename = "subnetIdRef", skip_serializing_if = "Option::is_none")]
    pub subnet_id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "subnetIdSelector", skip_serializing_if = "Option::is_none")]
    pub subnet_id_selector: Option<ferrule_api::envelope::Selector>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Routes {
    #[serde(rename = "carrierGatewayId", skip_serializing_if = "Option::is_none")]
    pub carrier_gateway_id: Option<String>,
    #[serde(rename = "coreNetworkArn", skip_serializing_if = "Option::is_none")]
    pub core_network_arn: Option<String>,
    #[serde(rename = "destinationCidrBlock", skip_serializing_if = "Option::is_none")]
    pub destination_cidr_block: Option<String>,
    #[serde(rename = "destinationIpv6CidrBlock", skip_serializing_if = "Option::is_none")]
    pub destination_ipv6_cidr_block: Option<String>,
    #[serde(rename = "destinationPrefixListId", skip_serializing_if = "Option::is_none")]
    pub destination_prefix_list_id: Option<String>,
    #[serde(rename = "egressOnlyInternetGatewayId", skip_serializing_if = "Option::is_none")]
    pub egress_only_internet_gateway_id: Option<String>,
    #[serde(rename = "egressOnlyInternetGatewayIdRef", skip_serializing_if = "Option::is_none")]
    pub egress_only_internet_gateway_id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(
        rename = "egressOnlyInternetGatewayIdSelector",
        skip_serializing_if = "Option::is_none"
    )]
    pub egress_only_internet_gateway_id_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "gatewayId", skip_serializing_if = "Option::is_none")]
    pub gateway_id: Option<String>,
    #[serde(rename = "gatewayIdRef", skip_serializing_if = "Option::is_none")]
    pub gateway_id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "gatewayIdSelector", skip_serializing_if = "Option::is_none")]
    pub gateway_id_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "instanceId", skip_serializing_if = "Option::is_none")]
    pub instance_id: Option<String>,
    #[serde(rename = "localGatewayId", skip_serializing_if = "Option::is_none")]
    pub local_gateway_id: Option<String>,
    #[serde(rename = "natGatewayId", skip_serializing_if = "Option::is_none")]
    pub nat_gateway_id: Option<String>,
    #[serde(rename = "natGatewayIdRef", skip_serializing_if = "Option::is_none")]
    pub nat_gateway_id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "natGatewayIdSelector", skip_serializing_if = "Option::is_none")]
    pub nat_gateway_id_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "networkInterfaceId", skip_serializing_if = "Option::is_none")]
    pub network_interface_id: Option<String>,
    #[serde(rename = "networkInterfaceIdRef", skip_serializing_if = "Option::is_none")]
    pub network_interface_id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "networkInterfaceIdSelector", skip_serializing_if = "Option::is_none")]
    pub network_interface_id_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "odbNetworkArn", skip_serializing_if = "Option::is_none")]
    pub odb_network_arn: Option<String>,
    #[serde(rename = "transitGatewayId", skip_serializing_if = "Option::is_none")]
    pub transit_gateway_id: Option<String>,
    #[serde(rename = "transitGatewayIdRef", skip_serializing_if = "Option::is_none")]
    pub transit_gateway_id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "transitGatewayIdSelector", skip_serializing_if = "Option::is_none")]
    pub transit_gateway_id_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "vpcEndpointId", skip_serializing_if = "Option::is_none")]
    pub vpc_endpoint_id: Option<String>,
    #[serde(rename = "vpcEndpointIdRef", skip_serializing_if = "Option::is_none")]
    pub vpc_endpoint_id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "vpcEndpointIdSelector", skip_serializing_if = "Option::is_none")]
    pub vpc_endpoint_id_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "vpcPeeringConnectionId", skip_serializing_if = "Option::is_none")]
    pub vpc_peering_connection_id: Option<String>,
    #[serde(rename = "vpcPeeringConnectionIdRef", skip_serializing_if = "Option::is_none")]
    pub vpc_peering_connection_id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "vpcPeeringConnectionIdSelector", skip_serializing_if = "Option::is_none")]
    pub vpc_peering_connection_id_selector: Option<ferrule_api::envelope::Selector>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct AtProvider {
    #[serde(rename = "associations", skip_serializing_if = "Option::is_none")]
    pub associations: Option<Vec<ObservedAssociations>>,
    #[serde(rename = "main", skip_serializing_if = "Option::is_none")]
    pub main: Option<bool>,
    #[serde(rename = "ownerId", skip_serializing_if = "Option::is_none")]
    pub owner_id: Option<String>,
    #[serde(rename = "propagatingVgws", skip_serializing_if = "Option::is_none")]
    pub propagating_vgws: Option<Vec<ObservedPropagatingVgws>>,
    #[serde(rename = "routeTableId", skip_serializing_if = "Option::is_none")]
    pub route_table_id: Option<String>,
    #[serde(rename = "routes", skip_serializing_if = "Option::is_none")]
    pub routes: Option<Vec<ObservedRoutes>>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
    #[serde(rename = "vpcId", skip_serializing_if = "Option::is_none")]
    pub vpc_id: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedAssociations {
    #[serde(rename = "associationState", skip_serializing_if = "Option::is_none")]
    pub association_state: Option<ObservedAssociationsAssociationState>,
    #[serde(rename = "gatewayId", skip_serializing_if = "Option::is_none")]
    pub gateway_id: Option<String>,
    #[serde(rename = "main", skip_serializing_if = "Option::is_none")]
    pub main: Option<bool>,
    #[serde(rename = "publicIpv4Pool", skip_serializing_if = "Option::is_none")]
    pub public_ipv4_pool: Option<String>,
    #[serde(rename = "routeTableAssociationId", skip_serializing_if = "Option::is_none")]
    pub route_table_association_id: Option<String>,
    #[serde(rename = "routeTableId", skip_serializing_if = "Option::is_none")]
    pub route_table_id: Option<String>,
    #[serde(rename = "subnetId", skip_serializing_if = "Option::is_none")]
    pub subnet_id: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedAssociationsAssociationState {
    #[serde(rename = "state", skip_serializing_if = "Option::is_none")]
    pub state: Option<String>,
    #[serde(rename = "statusMessage", skip_serializing_if = "Option::is_none")]
    pub status_message: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedPropagatingVgws {
    #[serde(rename = "gatewayId", skip_serializing_if = "Option::is_none")]
    pub gateway_id: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedRoutes {
    #[serde(rename = "carrierGatewayId", skip_serializing_if = "Option::is_none")]
    pub carrier_gateway_id: Option<String>,
    #[serde(rename = "coreNetworkArn", skip_serializing_if = "Option::is_none")]
    pub core_network_arn: Option<String>,
    #[serde(rename = "destinationCidrBlock", skip_serializing_if = "Option::is_none")]
    pub destination_cidr_block: Option<String>,
    #[serde(rename = "destinationIpv6CidrBlock", skip_serializing_if = "Option::is_none")]
    pub destination_ipv6_cidr_block: Option<String>,
    #[serde(rename = "destinationPrefixListId", skip_serializing_if = "Option::is_none")]
    pub destination_prefix_list_id: Option<String>,
    #[serde(rename = "egressOnlyInternetGatewayId", skip_serializing_if = "Option::is_none")]
    pub egress_only_internet_gateway_id: Option<String>,
    #[serde(rename = "gatewayId", skip_serializing_if = "Option::is_none")]
    pub gateway_id: Option<String>,
    #[serde(rename = "igwFirewall", skip_serializing_if = "Option::is_none")]
    pub igw_firewall: Option<ObservedRoutesIgwFirewall>,
    #[serde(rename = "instanceId", skip_serializing_if = "Option::is_none")]
    pub instance_id: Option<String>,
    #[serde(rename = "instanceOwnerId", skip_serializing_if = "Option::is_none")]
    pub instance_owner_id: Option<String>,
    #[serde(rename = "ipAddress", skip_serializing_if = "Option::is_none")]
    pub ip_address: Option<String>,
    #[serde(rename = "localGatewayId", skip_serializing_if = "Option::is_none")]
    pub local_gateway_id: Option<String>,
    #[serde(rename = "natGatewayId", skip_serializing_if = "Option::is_none")]
    pub nat_gateway_id: Option<String>,
    #[serde(rename = "networkInterfaceId", skip_serializing_if = "Option::is_none")]
    pub network_interface_id: Option<String>,
    #[serde(rename = "odbNetworkArn", skip_serializing_if = "Option::is_none")]
    pub odb_network_arn: Option<String>,
    #[serde(rename = "origin", skip_serializing_if = "Option::is_none")]
    pub origin: Option<String>,
    #[serde(rename = "state", skip_serializing_if = "Option::is_none")]
    pub state: Option<String>,
    #[serde(rename = "transitGatewayId", skip_serializing_if = "Option::is_none")]
    pub transit_gateway_id: Option<String>,
    #[serde(rename = "vpcEndpointId", skip_serializing_if = "Option::is_none")]
    pub vpc_endpoint_id: Option<String>,
    #[serde(rename = "vpcPeeringConnectionId", skip_serializing_if = "Option::is_none")]
    pub vpc_peering_connection_id: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedRoutesIgwFirewall {
    #[serde(rename = "firewallArn", skip_serializing_if = "Option::is_none")]
    pub firewall_arn: Option<String>,
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
}
