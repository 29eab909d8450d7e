//! `ferrule import` from a Terraform state and from a CloudFormation stack.

use crate::terraform::state;
use ferrule_harness::*;
use serde_json::{Value, json};

/// A VPC, a subnet in it and a VPN gateway, by their ids.
fn network(stage: &Stage) -> [String; 3] {
    let create = |noun: &str, input: Value| {
        let reply = stage.aws.by_hand(&format!("ec2:Create{noun}"), input);
        reply[noun][format!("{noun}Id")].as_str().unwrap().to_owned()
    };
    let vpc = create("Vpc", json!({"CidrBlock": "10.0.0.0/16"}));
    let subnet = create("Subnet", json!({"VpcId": vpc, "CidrBlock": "10.0.1.0/24"}));
    [vpc, subnet, create("VpnGateway", json!({"Type": "ipsec.1"}))]
}

fn account() -> Stage<'static> {
    let aws = Aws::start(Stage::options(), None);
    Stage::stopped(Cluster::shared(), aws.allowing("ec2 events ec2.VpnGateway"))
}

fn import(stage: &Stage, arguments: &[&str], input: &str) -> Printed {
    let printed =
        run(stage.ferrule().args(["import", "--region=eu-west-1"]).args(arguments), input);
    assert_eq!(stage.aws.writes(), [""; 0]);
    printed
}

#[track_caller]
fn assert_adopts_the_network(stage: &Stage, printed: &Printed) {
    let manifests = documents(&printed.out);
    let subnet = manifests.iter().find(|manifest| manifest["kind"] == "Subnet");
    let fields = &subnet.unwrap_or_else(|| panic!("{printed:#?}"))["spec"]["forProvider"];
    assert!(fields["vpcIdRef"].is_object() && fields["cidrBlock"] == "10.0.1.0/24", "{fields}");
    assert_eq!(fields["mapPublicIpOnLaunch"], Value::Null);
    let actions = Vec::from_iter(stage.plan(&manifests).iter().map(|one| one["action"].clone()));
    assert_eq!(actions, ["adopt"; 3], "{}", printed.out);
}

#[test]
fn a_state_gives_the_ids_and_aws_gives_the_specs() {
    let stage = account();
    let [vpc, subnet, gateway] = network(&stage);
    let recorded = state(&[
        ("aws_vpc", "main", json!({"id": vpc})),
        ("aws_subnet", "a", json!({"id": subnet, "vpc_id": vpc, "map_public_ip_on_launch": true})),
        ("aws_vpn_gateway", "office", json!({"id": gateway})),
        ("aws_ami_copy", "base", json!({"id": "ami-0a"})),
        ("random_password", "db", json!({"id": "none", "result": "planted"})),
    ]);
    let printed = import(&stage, &["--from-state", "-"], &recorded);
    assert_eq!(printed.code, 0, "{printed:#?}");
    assert_adopts_the_network(&stage, &printed);
    assert_mentions(
        &printed.errors,
        &["aws_ami_copy.base: skipped, since Ferrule has no kind", "Manifests written: 3"],
    );
    assert_mentions(&printed.out, &["from = aws_subnet.a\n", "from = aws_vpn_gateway.office\n"]);
    assert!(!printed.out.contains("aws_ami_copy") && !format!("{printed:?}").contains("planted"));
}

#[test]
fn what_is_gone_or_in_another_account_is_named_and_stays_in_terraform() {
    let stage = account();
    stage.aws.by_hand("events:CreateEventBus", json!({"Name": "shop"}));
    let theirs = json!({"id": "shop", "name": "shop", "arn": "arn:aws:events:eu-west-1:210987654321:event-bus/shop"});
    let recorded = state(&[
        ("aws_vpc", "gone", json!({"id": "vpc-0a"})),
        ("aws_cloudwatch_event_bus", "theirs", theirs),
    ]);
    let printed = import(&stage, &["--from-state", "-"], &recorded);
    assert_mentions(
        &printed.errors,
        &["aws_vpc.gone", "aws_cloudwatch_event_bus.theirs", "210987654321"],
    );
    assert!(!printed.out.contains("apiVersion") && !printed.out.contains("from ="), "{printed:#?}");

    let other = import(&stage, &["--from-state", "-"], "{\"kind\": \"ConfigMap\"}");
    assert!(other.code == 1 && other.errors.contains("neither a state"), "{other:#?}");
}

#[test]
fn a_stack_is_imported_with_its_nested_stacks_and_the_steps_to_let_go() {
    let stage = account();
    let [vpc, subnet, gateway] = network(&stage);
    stage.aws.add_stack(
        "inner",
        &[["A", "AWS::EC2::Subnet", &subnet], ["Office", "AWS::EC2::VPNGateway", &gateway]],
    );
    let outer = [
        ["Vpc", "AWS::EC2::VPC", &vpc],
        ["Net", "AWS::CloudFormation::Stack", "inner"],
        ["Hook", "Custom::Hook", "a"],
    ];
    stage.aws.add_stack("shop", &outer);
    let printed = import(&stage, &["--from-stack", "shop"], "");
    assert_eq!(printed.code, 0, "{printed:#?}");
    assert_adopts_the_network(&stage, &printed);
    assert_mentions(
        &printed.errors,
        &["Hook: skipped, since Ferrule has no kind for Custom::Hook"],
    );
    assert_mentions(&printed.errors, &["`DeletionPolicy: Retain`, in the nested stacks too"]);

    let absent = import(&stage, &["--from-stack", "other"], "");
    assert!(absent.code == 1 && absent.errors.contains("cannot list the stack"), "{absent:#?}");
}
