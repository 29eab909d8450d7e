//! The names that EC2 has for each type of thing.

use super::refusal;
use crate::error::AwsError;

#[derive(PartialEq)]
pub struct Type {
    /// In the inventory.
    pub name: &'static str,
    pub prefix: &'static str,
    pub tag_type: &'static str,
    /// The member that holds its id. A Describe takes several, in this member's plural.
    pub id: &'static str,
    /// What follows `Describe`, and the list in that reply.
    pub list: &'static str,
    if_absent: &'static str,
}

impl Type {
    pub fn of(id: &str) -> Option<&'static Type> {
        TYPES.into_iter().find(|kind| kind.has(id))
    }

    pub fn has(&self, id: &str) -> bool {
        id.strip_prefix(self.prefix).is_some_and(|rest| !rest.contains('-'))
    }

    pub fn not_found(&self, id: &str) -> AwsError {
        refusal(self.if_absent, format!("The {} ID '{id}' does not exist", self.tag_type))
    }
}

pub const TYPES: [&Type; 14] = [
    VPC,
    RANGE,
    ACL,
    ACL_ASSOCIATION,
    TEMPLATE,
    SUBNET,
    INTERNET_GATEWAY,
    ADDRESS,
    NAT_GATEWAY,
    ROUTE_TABLE,
    ASSOCIATION,
    GROUP,
    RULE,
    INTERFACE,
];

pub const VPC: &Type = &Type {
    name: "Vpc",
    prefix: "vpc-",
    tag_type: "vpc",
    id: "VpcId",
    list: "Vpcs",
    if_absent: "InvalidVpcID.NotFound",
};
pub const RANGE: &Type = &Type {
    name: "CidrBlockAssociation",
    prefix: "vpc-cidr-assoc-",
    tag_type: "vpc-cidr-block-association",
    id: "AssociationId",
    list: "",
    if_absent: "InvalidVpcCidrBlockAssociationID.NotFound",
};
pub const ACL: &Type = &Type {
    name: "NetworkAcl",
    prefix: "acl-",
    tag_type: "network-acl",
    id: "NetworkAclId",
    list: "NetworkAcls",
    if_absent: "InvalidNetworkAclID.NotFound",
};
pub const SUBNET: &Type = &Type {
    name: "Subnet",
    prefix: "subnet-",
    tag_type: "subnet",
    id: "SubnetId",
    list: "Subnets",
    if_absent: "InvalidSubnetID.NotFound",
};
pub const INTERNET_GATEWAY: &Type = &Type {
    name: "InternetGateway",
    prefix: "igw-",
    tag_type: "internet-gateway",
    id: "InternetGatewayId",
    list: "InternetGateways",
    if_absent: "InvalidInternetGatewayID.NotFound",
};
pub const ADDRESS: &Type = &Type {
    name: "ElasticIp",
    prefix: "eipalloc-",
    tag_type: "elastic-ip",
    id: "AllocationId",
    list: "Addresses",
    if_absent: "InvalidAllocationID.NotFound",
};
pub const NAT_GATEWAY: &Type = &Type {
    name: "NatGateway",
    prefix: "nat-",
    tag_type: "natgateway",
    id: "NatGatewayId",
    list: "NatGateways",
    if_absent: "NatGatewayNotFound",
};
pub const ROUTE_TABLE: &Type = &Type {
    name: "RouteTable",
    prefix: "rtb-",
    tag_type: "route-table",
    id: "RouteTableId",
    list: "RouteTables",
    if_absent: "InvalidRouteTableID.NotFound",
};
pub const ASSOCIATION: &Type = &Type {
    name: "RouteTableAssociation",
    prefix: "rtbassoc-",
    tag_type: "association",
    id: "RouteTableAssociationId",
    list: "",
    if_absent: "InvalidAssociationID.NotFound",
};
pub const GROUP: &Type = &Type {
    name: "SecurityGroup",
    prefix: "sg-",
    tag_type: "security-group",
    id: "GroupId",
    list: "SecurityGroups",
    if_absent: "InvalidGroup.NotFound",
};
pub const RULE: &Type = &Type {
    name: "SecurityGroupRule",
    prefix: "sgr-",
    tag_type: "security-group-rule",
    id: "SecurityGroupRuleId",
    list: "SecurityGroupRules",
    if_absent: "InvalidSecurityGroupRuleId.NotFound",
};
pub const INTERFACE: &Type = &Type {
    name: "NetworkInterface",
    prefix: "eni-",
    tag_type: "network-interface",
    id: "NetworkInterfaceId",
    list: "NetworkInterfaces",
    if_absent: "InvalidNetworkInterfaceID.NotFound",
};
pub const ACL_ASSOCIATION: &Type = &Type {
    name: "NetworkAclAssociation",
    prefix: "aclassoc-",
    tag_type: "association",
    id: "NetworkAclAssociationId",
    list: "",
    if_absent: "InvalidAssociationID.NotFound",
};
pub const TEMPLATE: &Type = &Type {
    name: "LaunchTemplate",
    prefix: "lt-",
    tag_type: "launch-template",
    id: "LaunchTemplateId",
    list: "LaunchTemplates",
    if_absent: "InvalidLaunchTemplateId.NotFound",
};
