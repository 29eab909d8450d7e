//! The limits on the lists of one resource.

use serde_json::{Value, json};

use super::ec2::network;
use super::eks::with_cluster;
use super::iam::TRUST;
use super::{Console, INSTANT};

#[tokio::test]
async fn a_group_takes_60_rules_for_each_direction_and_address_family() {
    let ec2 = Console::start("ec2", INSTANT).await;
    let [vpc, ..] = network(&ec2).await;
    let group = json!({ "VpcId": vpc, "GroupName": "web", "Description": "web" });
    let group = ec2.ok("CreateSecurityGroup", group).await["GroupId"].take();
    let rules = |ports: std::ops::Range<u16>, list: &str, peer: &Value| {
        let rule =
            |port| json!({ "IpProtocol": "tcp", "FromPort": port, "ToPort": port, list: [peer] });
        json!({ "GroupId": group, "IpPermissions": ports.map(rule).collect::<Value>() })
    };
    let (v4, v6) = (json!({ "CidrIp": "10.0.0.0/8" }), json!({ "CidrIpv6": "::/0" }));
    let (ingress, full) = ("AuthorizeSecurityGroupIngress", "RulesPerSecurityGroupLimitExceeded");
    ec2.ok(ingress, rules(1..61, "Ipv6Ranges", &v6)).await;
    ec2.refused(ingress, rules(1..2, "UserIdGroupPairs", &json!({ "GroupId": group })), full).await;
    ec2.ok(ingress, rules(1..61, "IpRanges", &v4)).await;
    ec2.refused(ingress, rules(61..62, "IpRanges", &v4), full).await;
    ec2.ok("AuthorizeSecurityGroupEgress", rules(1..2, "IpRanges", &v4)).await;
}

#[tokio::test]
async fn a_vpc_takes_5_ranges_and_a_table_500_routes_of_a_family() {
    let ec2 = Console::start("ec2", INSTANT).await;
    let [vpc, ..] = network(&ec2).await;
    let range = |number: u8| json!({ "VpcId": vpc, "CidrBlock": format!("10.{number}.0.0/16") });
    ec2.refused("AssociateVpcCidrBlock", range(0), "CidrConflict").await;
    for number in 1..5 {
        ec2.ok("AssociateVpcCidrBlock", range(number)).await;
    }
    ec2.refused("AssociateVpcCidrBlock", range(5), "CidrLimitExceeded").await;

    let created = ec2.ok("CreateRouteTable", json!({ "VpcId": vpc })).await;
    let table = &created["RouteTable"]["RouteTableId"];
    let route = |member: &str, block: String| json!({ "RouteTableId": table, "TransitGatewayId": "tgw-0a", member: block });
    let v4 =
        |n: u16| route("DestinationCidrBlock", format!("172.{}.{}.0/24", 16 + n / 256, n % 256));
    for number in 0..500 {
        ec2.ok("CreateRoute", v4(number)).await;
    }
    ec2.refused("CreateRoute", v4(500), "RouteLimitExceeded").await;
    ec2.ok("ReplaceRoute", v4(0)).await;
    ec2.ok("CreateRoute", route("DestinationIpv6CidrBlock", "::/0".into())).await;
}

#[tokio::test]
async fn inline_policies_share_one_size_and_a_new_provider_takes_100_client_ids() {
    let iam = Console::start("iam", INSTANT).await;
    iam.ok("CreateRole", json!({ "RoleName": "app", "AssumeRolePolicyDocument": TRUST })).await;
    let statement = json!({ "Effect": "Allow", "Action": "s3:*", "Resource": "a".repeat(6000) });
    let document = json!({ "Statement": statement }).to_string();
    let inline =
        |name: &str| json!({ "RoleName": "app", "PolicyName": name, "PolicyDocument": document });
    iam.ok("PutRolePolicy", inline("one")).await;
    iam.refused("PutRolePolicy", inline("two"), "Maximum policy size of 10240 bytes").await;

    let ids: Vec<String> = (0..101).map(|number| format!("client-{number}")).collect();
    let provider = json!({ "Url": "https://issuer.invalid", "ClientIDList": ids });
    iam.refused("CreateOpenIDConnectProvider", provider, "LimitExceeded").await;
}

#[tokio::test]
async fn a_node_group_takes_50_taints() {
    let (eks, mut nodes) = with_cluster().await;
    let taint = |number: u8| json!({ "key": format!("key-{number}"), "effect": "NO_SCHEDULE" });
    nodes["taints"] = (0..50).map(taint).collect();
    eks.ok("CreateNodegroup", nodes).await;
    let taints = json!({ "addOrUpdateTaints": [taint(50)] });
    let update = json!({ "clusterName": "main", "nodegroupName": "nodes", "taints": taints });
    eks.refused("UpdateNodegroupConfig", update, "at most 50 taints").await;
}
