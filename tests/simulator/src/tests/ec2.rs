//! The refusals that moto lacks, and the forms in which EC2 reads back what it was given.

use serde_json::{Value, json};

use super::{Console, INSTANT};

/// A VPC, and a subnet in each of two zones.
pub async fn network(ec2: &Console) -> [Value; 3] {
    let vpc =
        ec2.ok("CreateVpc", json!({ "CidrBlock": "10.0.0.0/16" })).await["Vpc"]["VpcId"].take();
    let subnet = async |range: &str, zone: &str| {
        let input = json!({ "VpcId": vpc, "CidrBlock": range, "AvailabilityZone": zone });
        ec2.ok("CreateSubnet", input).await["Subnet"]["SubnetId"].take()
    };
    [
        vpc.clone(),
        subnet("10.0.0.0/24", "eu-west-1a").await,
        subnet("10.0.1.0/24", "eu-west-1b").await,
    ]
}

#[tokio::test]
async fn ranges_attributes_and_tokens_are_checked() {
    let ec2 = Console::start("ec2", INSTANT).await;
    let [vpc, subnet, _] = network(&ec2).await;
    ec2.refused(
        "CreateSubnet",
        json!({ "VpcId": vpc, "CidrBlock": "10.0.0.128/25" }),
        "InvalidSubnet.Conflict",
    )
    .await;
    ec2.refused(
        "CreateSubnet",
        json!({ "VpcId": vpc, "CidrBlock": "10.1.0.0/24" }),
        "InvalidSubnet.Range",
    )
    .await;
    let [on, off] = [true, false].map(|value| json!({ "Value": value }));
    let both = json!({ "VpcId": vpc, "EnableDnsSupport": on, "EnableDnsHostnames": on });
    ec2.refused("ModifyVpcAttribute", both, "one attribute").await;
    ec2.ok("ModifyVpcAttribute", json!({ "VpcId": vpc, "EnableDnsSupport": off })).await;
    ec2.refused(
        "ModifyVpcAttribute",
        json!({ "VpcId": vpc, "EnableDnsHostnames": on }),
        "need DNS support",
    )
    .await;

    let once = json!({ "VpcId": vpc, "ClientToken": "once" });
    let table = ec2.ok("CreateRouteTable", once.clone()).await;
    assert_eq!(ec2.ok("CreateRouteTable", once).await, table);
    ec2.refused(
        "CreateRouteTable",
        json!({ "VpcId": "vpc-0a", "ClientToken": "once" }),
        "IdempotentParameterMismatch",
    )
    .await;
    let other = ec2.ok("CreateRouteTable", json!({ "VpcId": vpc })).await;
    let associate = |table: &Value| json!({ "RouteTableId": table["RouteTable"]["RouteTableId"], "SubnetId": subnet });
    ec2.ok("AssociateRouteTable", associate(&table)).await;
    ec2.refused("AssociateRouteTable", associate(&other), "Resource.AlreadyAssociated").await;
}

#[tokio::test]
async fn a_nat_gateway_fails_late_and_holds_on_to_its_surroundings() {
    let ec2 = Console::start("ec2", INSTANT).await;
    let [vpc, subnet, _] = network(&ec2).await;
    let address =
        json!({ "AllocationId": ec2.ok("AllocateAddress", json!({})).await["AllocationId"] });
    let create = async || {
        let input = json!({ "SubnetId": subnet, "AllocationId": address["AllocationId"] });
        ec2.ok("CreateNatGateway", input).await["NatGateway"]["NatGatewayId"].take()
    };
    let describe = async |id: &Value| {
        ec2.ok("DescribeNatGateways", json!({ "NatGatewayIds": [id] })).await["NatGateways"][0]
            .take()
    };
    assert_eq!(describe(&create().await).await["FailureCode"], "Gateway.NotAttached");

    let gateway =
        ec2.ok("CreateInternetGateway", json!({})).await["InternetGateway"]["InternetGatewayId"]
            .take();
    let attachment = json!({ "InternetGatewayId": gateway, "VpcId": vpc });
    ec2.ok("AttachInternetGateway", attachment.clone()).await;
    let nat = create().await;
    let held = [
        ("ReleaseAddress", address.clone(), "InvalidIPAddress.InUse"),
        ("DetachInternetGateway", attachment, "mapped public address"),
        ("DeleteSubnet", json!({ "SubnetId": subnet }), "DependencyViolation"),
    ];
    for (operation, input, error) in held.clone() {
        ec2.refused(operation, input, error).await;
    }
    ec2.ok("DeleteNatGateway", json!({ "NatGatewayId": nat })).await;
    assert_eq!(describe(&nat).await["State"], "deleted");
    for (operation, input, _) in held {
        ec2.ok(operation, input).await;
    }
    ec2.refused("DeleteVpc", json!({ "VpcId": vpc }), "DependencyViolation").await;
}

#[tokio::test]
async fn rules_read_back_merged_and_respelled_and_keep_their_peer_alive() {
    let ec2 = Console::start("ec2", INSTANT).await;
    let [vpc, ..] = network(&ec2).await;
    let named = |name: &str| json!({ "VpcId": vpc, "GroupName": name, "Description": "test" });
    let (web, peer) = (
        ec2.ok("CreateSecurityGroup", named("web")).await,
        ec2.ok("CreateSecurityGroup", named("peer")).await,
    );
    ec2.refused("CreateSecurityGroup", named("WEB"), "InvalidGroup.Duplicate").await;
    let permit = |protocol: &str, list: &str, peer: Value| json!({ "GroupId": web["GroupId"], "IpPermissions": [{ "IpProtocol": protocol, "FromPort": 1, "ToPort": 2, list: [peer] }] });
    let authorize = "AuthorizeSecurityGroupIngress";
    ec2.ok(authorize, permit("6", "IpRanges", json!({ "CidrIp": "10.1.2.3/8" }))).await;
    ec2.refused(
        authorize,
        permit("tcp", "IpRanges", json!({ "CidrIp": "10.0.0.0/8", "Description": "new" })),
        "Duplicate",
    )
    .await;
    ec2.ok(authorize, permit("tcp", "UserIdGroupPairs", json!({ "GroupId": peer["GroupId"] })))
        .await;

    let group = ec2.ok("DescribeSecurityGroups", json!({ "GroupIds": [web["GroupId"]] })).await["SecurityGroups"][0].take();
    let pairs = json!([{ "GroupId": peer["GroupId"], "UserId": "123456789012" }]);
    let merged = json!({ "IpProtocol": "tcp", "FromPort": 1, "ToPort": 2, "IpRanges": [{ "CidrIp": "10.0.0.0/8" }], "UserIdGroupPairs": pairs });
    assert_eq!(group["IpPermissions"], json!([merged]));
    assert_eq!(
        group["IpPermissionsEgress"],
        json!([{ "IpProtocol": "-1", "IpRanges": [{ "CidrIp": "0.0.0.0/0" }] }])
    );
    ec2.refused(
        "DeleteSecurityGroup",
        json!({ "GroupId": peer["GroupId"] }),
        "DependencyViolation",
    )
    .await;
}

/// Returns the input that attached it, which also detaches it.
pub async fn internet_gateway(ec2: &Console, vpc: &Value) -> Value {
    let created = ec2.ok("CreateInternetGateway", json!({})).await;
    let id = &created["InternetGateway"]["InternetGatewayId"];
    let attachment = json!({ "InternetGatewayId": id, "VpcId": vpc });
    ec2.ok("AttachInternetGateway", attachment.clone()).await;
    attachment
}

#[tokio::test]
async fn an_address_associated_by_hand_holds_the_gateway_and_can_still_be_released() {
    let ec2 = Console::start("ec2", INSTANT).await;
    let [vpc, subnet, _] = network(&ec2).await;
    let created = ec2.ok("CreateNetworkInterface", json!({ "SubnetId": subnet })).await;
    let interface = &created["NetworkInterface"]["NetworkInterfaceId"];
    let allocation = ec2.ok("AllocateAddress", json!({})).await["AllocationId"].take();
    let pair = json!({ "AllocationId": allocation, "NetworkInterfaceId": interface });
    ec2.refused("AssociateAddress", pair.clone(), "Gateway.NotAttached").await;
    let attachment = internet_gateway(&ec2, &vpc).await;

    let association = ec2.ok("AssociateAddress", pair.clone()).await;
    let shown = ec2.ok("DescribeAddresses", json!({})).await["Addresses"][0].take();
    assert!(shown["AssociationId"].is_string());
    assert_eq!(shown["AssociationId"], association["AssociationId"]);
    assert_eq!(shown["NetworkInterfaceId"], *interface);
    ec2.ok("DisassociateAddress", association).await;
    let shown = ec2.ok("DescribeAddresses", json!({})).await["Addresses"][0].take();
    assert!(shown["AssociationId"].is_null());

    ec2.ok("AssociateAddress", pair).await;
    ec2.refused("DetachInternetGateway", attachment.clone(), "DependencyViolation").await;
    ec2.ok("ReleaseAddress", json!({ "AllocationId": allocation })).await;
    ec2.ok("DetachInternetGateway", attachment).await;
}
