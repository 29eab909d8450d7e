//! EC2's kinds, which take several calls to create and have no names.

use crate::{
    credentials::{keys, own_config},
    specs::{group, subnet, vpc},
};
use ferrule_harness::*;
use ferrule_sandbox::Moto;
use ferrule_simulator::{AwsError, Effect, Fault, Options};
use serde_json::{Value, json};
use std::time::Duration;

const TABLE: &str = "forProvider:
  vpcIdRef: {name: main}
  routes:
    - {destinationCidrBlock: 0.0.0.0/0, gatewayIdRef: {name: main}}
    - {destinationCidrBlock: 198.51.100.0/24, gatewayIdRef: {name: main}}
  associations: [{subnetIdRef: {name: a}}]";

const HTTPS: &str = "ipProtocol: tcp, fromPort: 443, toPort: 443";

fn gateway(stage: &Stage) -> Managed {
    stage.declare("ec2.InternetGateway/main", "forProvider: {vpcIdRef: {name: main}}")
}

fn nat_gateway(stage: &Stage) -> Managed {
    stage.declare(
        "ec2.NatGateway/main",
        "forProvider: {subnetIdRef: {name: a}, allocationIdRef: {name: nat}}",
    )
}

fn refusal(code: &str) -> Effect {
    Effect::Error(AwsError::new(400, code, "refused on purpose"))
}

fn accepted_since(stage: &Stage, start: usize) -> Vec<String> {
    let accepted = stage.aws.writes_since(start).into_iter().filter(|call| call.error.is_none());
    accepted.map(|call| call.operation).collect()
}

#[test]
fn whichever_call_of_a_route_table_fails_only_the_missing_ones_follow() {
    let stage = Stage::start();
    let around = [vpc(&stage), subnet(&stage, 'a'), gateway(&stage)];
    around.iter().for_each(|object| _ = object.wait_synced());
    let calls = ["CreateRouteTable", "CreateRoute", "CreateRoute", "AssociateRouteTable"];
    for (index, operation) in calls.into_iter().enumerate() {
        let (start, earlier) =
            (stage.aws.journal().len(), calls[..index].iter().filter(|call| **call == operation));
        let fault = stage
            .aws
            .inject(Fault::on(operation, refusal("RouteLimitExceeded")).skip(earlier.count()));
        let table = stage.declare("ec2.RouteTable/public", TABLE);
        table.wait_for_message("AwsError", "RouteLimitExceeded");
        assert_eq!(table.condition("Ready")["status"], "False", "while {operation} fails");
        fault.remove();
        table.wait_synced();
        let mut accepted = accepted_since(&stage, start);
        accepted.sort_by_key(|call| calls.iter().position(|known| known == call));
        assert_eq!(accepted, calls);
        let state = stage.aws.only("RouteTable").state;
        assert_eq!(
            (state["Routes"].as_array().unwrap().len(), &state["Associations"][0]["SubnetId"]),
            (3, &around[1].observed("subnetId"))
        );
        table.delete().wait_gone();
    }
}

#[test]
fn a_route_table_that_aws_denies_having_is_not_created_again() {
    let mut stage = Stage::start();
    stage.restart_with("--grace-period", "1m");
    let vpc = vpc(&stage);
    vpc.wait_synced();
    stage.aws.lag_reads(Duration::from_secs(3));
    let table = stage.declare("ec2.RouteTable/late", "forProvider: {vpcIdRef: {name: main}}");
    table.wait_for_message("Creating", "waiting for AWS to show the new resource");
    stage.restart();
    table.wait_synced();
    assert_eq!(stage.aws.writes(), ["CreateVpc", "CreateRouteTable"]);

    stage.aws.lag_reads(Duration::ZERO);
    [&vpc, &table].map(Managed::delete).into_iter().for_each(Managed::wait_gone);
    stage.aws.assert_empty();
}

#[test]
fn a_vpc_whose_create_went_unanswered_and_unseen_is_not_created_again() {
    let mut stage = Stage::start();
    stage.restart_with("--grace-period", "1m");
    stage.aws.lag_reads(Duration::from_secs(2));
    stage.aws.inject(Fault::on("CreateVpc", Effect::LoseReply).times(1));
    vpc(&stage).wait_synced();
    assert_eq!(stage.aws.writes(), ["CreateVpc"]);
}

#[test]
fn a_group_whose_rule_is_refused_is_finished_or_deleted_as_the_same_group() {
    let stage = Stage::start();
    vpc(&stage).wait_synced();
    let lacking = "forProvider: {vpcIdRef: {name: main}, description: test, ingress: [{cidrIpv4: 10.0.0.0/8}]}";
    let refused = stage.try_put(&manifest("ec2.SecurityGroup/web", lacking)).err().unwrap();
    assert_mentions(&refused, &["ingress[0].ipProtocol", "Required"]);
    let web = group(&stage, "web", "ingress: [{ipProtocol: tcp, cidrIpv4: 10.0.0.0/8}]", "");
    web.wait_for_message("InvalidSpec", "ingress[0] needs fromPort and toPort");
    web.edit(json!({"ingress": [{"ipProtocol": "-1", "fromPort": 22, "toPort": 22, "cidrIpv4": "10.0.0.0/8"}]}));
    web.wait_for_message("InvalidSpec", "AWS would open all of them");
    assert_eq!(stage.aws.writes(), ["CreateVpc"]);

    let fault = stage.aws.inject(Fault::on(
        "AuthorizeSecurityGroupIngress",
        refusal("RulesPerSecurityGroupLimitExceeded"),
    ));
    let [web, doomed] = ["web", "doomed"].map(|name| {
        group(&stage, name, &format!("ingress: [{{{HTTPS}, cidrIpv4: 10.0.0.0/8}}]"), "")
    });
    for group in [&web, &doomed] {
        group.wait_for_message("AwsError", "RulesPerSecurityGroupLimitExceeded");
        assert_eq!(group.condition("Ready")["status"], "False");
    }
    doomed.delete().wait_gone();
    let id = stage.aws.only("SecurityGroup").name;
    fault.remove();
    assert_eq!(web.observed("groupId"), id);
    assert_eq!(stage.aws.calls("CreateSecurityGroup").len(), 2);
}

#[test]
fn a_refused_batch_of_rules_stalls_a_deletion_with_the_reason() {
    let stage = Stage::start();
    let _vpc = vpc(&stage);
    let rules = format!(
        "[{{{HTTPS}, cidrIpv4: 10.0.0.0/8}}, {{{HTTPS}, referencedGroupIdRef: {{name: web}}}}]"
    );
    let web = group(&stage, "web", &format!("ingress: {rules}"), "");
    web.wait_synced();
    let fault = stage.aws.inject(Fault::on("RevokeSecurityGroupIngress", Effect::Deny));
    web.delete().wait_for_message("AwsError", "RevokeSecurityGroupIngress");
    fault.remove();
    web.wait_gone();
}

#[test]
fn a_group_in_another_spelling_is_adopted_by_a_role_that_may_not_create_one() {
    let stage = Stage::start();
    let theirs =
        json!({"GroupName": "Web", "Description": "test", "VpcId": vpc(&stage).observed("vpcId")});
    let id = stage.aws.by_hand("ec2:CreateSecurityGroup", theirs)["GroupId"].take();
    stage.aws.inject(Fault::on("CreateSecurityGroup", Effect::Deny));
    let web = group(&stage, "web", "groupName: web", "adoption: {policy: IfExists}");
    until("it holds the group", || web.get()["status"]["externalName"] == id);
}

#[test]
fn ranges_and_protocols_that_aws_respells_cause_no_write() {
    let mut stage = Stage::start();
    let vpc = stage.declare(
        "ec2.Vpc/main",
        "forProvider: {cidrBlock: 10.0.0.9/16, secondaryCidrBlocks: [100.68.0.18/18]}",
    );
    let rules = "ingress: [
        {ipProtocol: '6', fromPort: 1, toPort: 2, cidrIpv4: 10.1.2.3/8}, {ipProtocol: TCP, fromPort: 1, toPort: 2, cidrIpv6: '2001:DB8:0:0::1/32'},
        {ipProtocol: '58', cidrIpv6: '::/0'}, {ipProtocol: all, fromPort: 0, toPort: 0, referencedGroupIdRef: {name: web}}]";
    let web = group(&stage, "web", rules, "");
    let table = "forProvider: {vpcIdRef: {name: main}, routes: [{destinationCidrBlock: 192.0.2.7/24, vpcEndpointId: vpce-0a}]}";
    let table = stage.declare("ec2.RouteTable/main", table);
    [&vpc, &web, &table].iter().for_each(|object| _ = object.wait_synced());
    stage.assert_quiet(&[&vpc, &web, &table]);
    let state = stage.aws.only("SecurityGroup").state;
    assert_eq!(
        (state["Ingress"].as_array().unwrap().len(), &state["Egress"][0]["CidrIpv4"]),
        (4, &json!("0.0.0.0/0"))
    );
    web.edit(json!({"egress": []})).wait_synced();
    assert_eq!(stage.aws.only("SecurityGroup").state["Egress"], json!([]));
}

#[test]
fn retained_resources_are_found_again_by_manifests_without_ids() {
    let stage = Stage::start();
    let apply = || {
        let vpc = stage.declare(
            "ec2.Vpc/main",
            "{forProvider: {cidrBlock: 10.0.0.0/16}, deletionPolicy: Orphan}",
        );
        [group(&stage, "web", "", "deletionPolicy: Orphan"), vpc]
    };
    let ids = |[group, vpc]: &[Managed; 2]| [group.observed("groupId"), vpc.observed("vpcId")];
    let objects = apply();
    let before = ids(&objects);
    objects.iter().for_each(|object| object.delete().wait_gone());
    let start = stage.aws.journal().len();
    assert_eq!(ids(&apply()), before);
    until("the VPC no longer names a kept group", || {
        !stage.aws.only("Vpc").state.to_string().contains("used-by")
    });
    let writes = stage.aws.writes_since(start).into_iter().map(|call| {
        let keys = call.input["Tags"].as_array().into_iter().flatten().map(|tag| &tag["Key"]);
        format!("{} {}", call.operation, json!(Vec::from_iter(keys)))
    });
    let mut writes = Vec::from_iter(writes);
    writes.sort();
    let hold = r#"CreateTags ["ferrule.dev/holder"]"#;
    assert_eq!(writes, [hold, hold, r#"DeleteTags ["ferrule.dev/used-by"]"#]);
}

#[test]
fn a_vpc_that_git_applies_again_and_again_keeps_its_spec() {
    let mut stage = Stage::start();
    let declared =
        manifest("ec2.Vpc/main", "forProvider: {cidrBlock: 10.0.0.0/16, tags: {team: a}}");
    for _ in 0..3 {
        let object = stage.put(&declared).wait_synced();
        assert_eq!(
            (&object["spec"]["forProvider"], &object["metadata"]["generation"]),
            (&declared["spec"]["forProvider"], &json!(1))
        );
    }
    let tags = stage.aws.only("Vpc").state["Tags"].to_string();
    assert_mentions(&tags, &["team", "ferrule.dev/owner", "ferrule.dev/holder"]);
    stage.assert_quiet(&[&stage.object(&declared)]);
}

#[test]
fn a_vpc_made_by_hand_is_adopted_by_its_tags_unless_several_match() {
    let stage = Stage::start();
    let make = |name: &str| {
        let tags = json!([{"ResourceType": "vpc", "Tags": [{"Key": "Name", "Value": name}]}]);
        stage.aws.by_hand(
            "ec2:CreateVpc",
            json!({"CidrBlock": "10.0.0.0/16", "TagSpecifications": tags}),
        )["Vpc"]["VpcId"]
            .take()
    };
    let [starred, first, second] = ["prod*", "production", "production"].map(make);
    let adopt = |object: &str, name: &str| {
        let adoption = format!("adoption: {{policy: Required, matchTags: {{Name: '{name}'}}}}");
        stage.declare(
            &format!("ec2.Vpc/{object}"),
            &format!("{{forProvider: {{cidrBlock: 10.0.0.0/16}}, {adoption}}}"),
        )
    };
    assert_eq!(adopt("one", "prod*").observed("vpcId"), starred);
    let message = adopt("two", "production").wait_for("InvalidSpec");
    assert_mentions(&message, &[first.as_str().unwrap(), second.as_str().unwrap()]);
    assert_eq!(stage.aws.writes(), ["CreateTags"]);
}

#[test]
fn a_rule_follows_a_group_that_was_replaced() {
    let mut stage = Stage::start();
    vpc(&stage);
    let peer = group(&stage, "peer", "", "");
    peer.label("role", Some("client"));
    let rule = format!(
        "ingress: [{{{HTTPS}, referencedGroupIdSelector: {{matchLabels: {{role: client}}}}}}]"
    );
    let web = group(&stage, "web", &rule, "");
    let first = peer.observed("groupId");
    let rule = web.observed("ingress.0");
    assert_eq!(rule["referencedGroupInfo"]["groupId"], first);

    stage.kill();
    let revoke = json!({"GroupId": web.observed("groupId"), "SecurityGroupRuleIds": [rule["securityGroupRuleId"]]});
    stage.aws.by_hand("ec2:RevokeSecurityGroupIngress", revoke);
    stage.aws.by_hand("ec2:DeleteSecurityGroup", json!({"GroupId": first}));
    stage.restart();
    until("the rule names the new group", || {
        let resources = stage.aws.resources();
        let named = |name: &str| {
            resources
                .iter()
                .find(|found| found.state["GroupName"] == name)
                .map(|found| &found.state)
        };
        named("peer").zip(named("web")).is_some_and(|(peer, web)| {
            web["Ingress"][0]["ReferencedGroupInfo"]["GroupId"] == peer["GroupId"]
        })
    });
    assert_ne!(peer.observed("groupId"), first);
    web.wait_synced();
}

#[test]
fn a_namespace_with_groups_that_name_each_other_goes_with_its_credentials() {
    let stage = Stage::start();
    _ = (stage.put(&keys("team")), stage.put(&own_config("{}")));
    let own = "providerConfigRef: {kind: ProviderConfig, name: own}";
    stage.declare("ec2.Vpc/main", &format!("{{forProvider: {{cidrBlock: 10.0.0.0/16}}, {own}}}"));
    let groups = [("ping", "pong"), ("pong", "ping")].map(|(name, peer)| {
        group(
            &stage,
            name,
            &format!("ingress: [{{{HTTPS}, referencedGroupIdRef: {{name: {peer}}}}}]"),
            own,
        )
    });
    groups.iter().for_each(|group| _ = group.wait_synced());
    stage.kubectl(&format!("delete namespace {} --timeout=5m", stage.namespace)).unwrap();
    stage.aws.assert_empty();
}

#[test]
fn a_public_nat_gateway_waits_for_the_internet_and_is_replaced_if_it_fails() {
    let stage = Stage::start();
    _ = (vpc(&stage), subnet(&stage, 'a'));
    let address = stage.declare("ec2.ElasticIp/nat", "forProvider: {}");
    let nat = nat_gateway(&stage);
    nat.wait_for_message("WaitingForReference", "waits for an internet gateway");
    assert_eq!(stage.aws.calls("CreateNatGateway").len(), 0);

    // Another gateway takes the address between the checks and the create.
    let delayed = stage
        .aws
        .inject(Fault::on("CreateNatGateway", Effect::Delay(Duration::from_secs(2))).times(1));
    gateway(&stage);
    until("the create is on its way", || delayed.hits() == 1);
    let rival = json!({"SubnetId": stage.aws.only("Subnet").name, "AllocationId": address.observed("allocationId")});
    let rival =
        stage.aws.by_hand("ec2:CreateNatGateway", rival)["NatGateway"]["NatGatewayId"].take();
    nat.wait_for_message("Unavailable", "already associated");
    stage.aws.by_hand("ec2:DeleteNatGateway", json!({"NatGatewayId": rival}));
    assert_eq!(nat.observed("natGatewayId"), stage.aws.only("NatGateway").name);
    let creates = stage.aws.calls("CreateNatGateway");
    assert_ne!(creates[0].input["ClientToken"], creates[1].input["ClientToken"]);
}

#[test]
fn a_route_to_a_gateway_that_is_gone_is_not_ready() {
    let mut stage = Stage::start();
    vpc(&stage);
    let nat = json!({"SubnetId": subnet(&stage, 'a').observed("subnetId"), "ConnectivityType": "private"});
    let nat = stage.aws.by_hand("ec2:CreateNatGateway", nat)["NatGateway"]["NatGatewayId"].take();
    let route = json!({"destinationCidrBlock": "0.0.0.0/0", "natGatewayId": nat});
    let table = stage.declare(
        "ec2.RouteTable/private",
        &format!("forProvider: {{vpcIdRef: {{name: main}}, routes: [{route}]}}"),
    );
    table.wait_synced();
    stage.aws.by_hand("ec2:DeleteNatGateway", json!({"NatGatewayId": nat}));
    stage.restart_with("--poll-interval", "200ms");
    table.wait_for_message("Unavailable", "blackhole for 0.0.0.0/0");
    assert_eq!(table.condition("Ready")["status"], "False");
    table.edit(json!({"routes": [{"destinationCidrBlock": "0.0.0.0/0", "transitGatewayId": "tgw-0a"}]})).wait_synced();
    assert_eq!(stage.aws.writes().last().unwrap(), "ReplaceRoute");
}

#[test]
fn a_subnet_moves_between_tables_whichever_is_edited_first() {
    let stage = Stage::start();
    _ = (vpc(&stage), subnet(&stage, 'a'));
    let table = |name: &str, associations: &str| {
        let spec =
            format!("forProvider: {{vpcIdRef: {{name: main}}, associations: [{associations}]}}");
        stage.declare(&format!("ec2.RouteTable/{name}"), &spec)
    };
    table("old", "{subnetIdRef: {name: a}}").wait_synced();
    let new = table("new", "{subnetIdRef: {name: a}}");
    assert_mentions(
        &new.wait_for("AwsError"),
        &["conflicts with an existing association", &stage.aws.only("Subnet").name],
    );
    assert_eq!(table("old", "").observed("associations"), json!([]));
    assert_eq!(new.observed("associations.0.subnetId"), stage.aws.only("Subnet").name);
}

#[test]
fn a_default_group_and_a_main_table_lose_only_what_was_declared_and_go_with_their_vpc() {
    let stage = Stage::start();
    let vpc = vpc(&stage);
    let in_vpc = json!({"Filters": [{"Name": "vpc-id", "Values": [vpc.observed("vpcId")]}]});
    let main = stage.aws.by_hand("ec2:DescribeRouteTables", in_vpc.clone())["RouteTables"][0]["RouteTableId"].take();
    let mut table = manifest("ec2.RouteTable/main", "forProvider: {vpcIdRef: {name: main}}");
    table["metadata"]["annotations"] = json!({"ferrule.dev/external-name": main});
    let fields = format!(
        "vpcIdRef: {{name: main}}, description: default VPC security group, ingress: [{{{HTTPS}, cidrIpv4: 10.0.0.0/8}}]"
    );
    let group = stage.declare(
        "ec2.SecurityGroup/default",
        &format!("{{forProvider: {{{fields}}}, adoption: {{policy: IfExists}}}}"),
    );
    for object in [stage.put(&table), group] {
        object.wait_synced();
        object.destroy().wait_gone();
    }
    let group = stage.aws.by_hand("ec2:DescribeSecurityGroups", in_vpc)["SecurityGroups"][0].take();
    assert_eq!(
        (&group["IpPermissions"], &group["IpPermissionsEgress"][0]["IpProtocol"]),
        (&json!([]), &json!("-1"))
    );
    stage.wait_for_event("LeftInPlace: a main route table goes only with its VPC");
    vpc.delete().wait_gone();
    stage.aws.assert_empty();
}

#[test]
fn a_wrong_vpc_does_not_detach_an_internet_gateway() {
    let stage = Stage::start();
    let (vpc, gateway) = (vpc(&stage), gateway(&stage));
    gateway.wait_synced();
    gateway
        .edit(json!({"vpcIdRef": null, "vpcId": "vpc-0a"}))
        .wait_for_message("ChangeRefused", "first remove the field");
    assert_eq!(
        stage.aws.only("InternetGateway").state["Attachments"][0]["VpcId"],
        vpc.observed("vpcId")
    );
}

#[test]
fn a_network_lives_and_dies_on_plain_moto() {
    let options = Options { forward: vec!["ec2".into()], ..Stage::options() };
    let mut stage = Stage::with(Aws::start(options, Some(Moto::reused().unwrap())));
    let objects = stage.apply_all(include_str!("../../examples/platform/network.yaml"));
    let ids: Vec<Value> = objects
        .iter()
        .map(|object| object.wait_synced()["status"]["externalName"].take())
        .collect();
    stage.assert_quiet(&objects.iter().collect::<Vec<_>>());

    let nat = objects.iter().find(|object| object.get()["kind"] == "NatGateway").unwrap();
    let interface = nat.observed("natGatewayAddresses.0.networkInterfaceId");
    let address = objects.iter().find(|object| object.get()["kind"] == "ElasticIp").unwrap();
    let association = address.observed("associationId");
    stage.kubectl("delete -f examples/platform/network.yaml --wait=false").unwrap();
    nat.wait_gone();
    // Unlike AWS, moto leaves the interface behind, and the address on it.
    let call =
        |operation, input| block_on(stage.aws.call("ec2", "us-east-1", operation, input)).unwrap();
    call("DisassociateAddress", json!({"AssociationId": association}));
    call("DeleteNetworkInterface", json!({"NetworkInterfaceId": interface}));
    objects.iter().for_each(Managed::wait_gone);
    let deletes = stage.aws.writes_since(0).into_iter().filter(|call| call.error.is_none());
    let deletes: Vec<_> = deletes
        .filter(|call| call.operation.starts_with("Delete") || call.operation == "ReleaseAddress")
        .collect();
    for id in ids {
        assert!(
            deletes.iter().any(|call| call.input.to_string().contains(id.as_str().unwrap())),
            "moto still has {id}"
        );
    }
}
