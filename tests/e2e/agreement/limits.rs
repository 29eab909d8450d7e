//! Specs at the limits of AWS and of Kubernetes.

use super::declare;
use crate::specs::vpc;
use ferrule_harness::*;
use serde_json::{Map, Value, json};

#[test]
fn a_group_with_700_described_rules_is_created_with_a_copy_of_its_record() {
    let stage = Stage::start();
    vpc(&stage);
    let rule = |n: usize| json!({"ipProtocol": "tcp", "fromPort": n, "toPort": n, "cidrIpv4": "10.1.0.0/24", "description": format!("port {n}")});
    let fields = json!({"vpcIdRef": {"name": "main"}, "description": "many", "ingress": Vec::from_iter((1..=700).map(rule))});
    let mut manifest =
        manifest("ec2.SecurityGroup/many", &json!({"forProvider": fields}).to_string());
    manifest["metadata"]["annotations"] = json!({"example.com/copy": "a".repeat(230 << 10)});
    let group = stage.put(&manifest);
    until("it is created", || group.get()["status"]["externalName"].is_string());
    assert!(group.get()["metadata"]["annotations"]["ferrule.dev/record"].is_string());
}

#[test]
fn tags_past_the_limit_are_a_mistake_and_a_roles_keys_ignore_case() {
    let mut stage = Stage::start();
    stage.configure("defaultTags: {Team: platform}");
    let tags = Map::from_iter((0..48).map(|n| (format!("key-{n}"), Value::from("x"))));
    declare(&stage, "events.EventBus/shop", json!({"tags": tags}))
        .wait_for_message("InvalidSpec", "there are 51");

    let trust = json!({"Statement": {"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": "ec2.amazonaws.com"}}});
    let fields = json!({"assumeRolePolicyDocument": trust.to_string(), "tags": {"team": "shop"}});
    let tags = declare(&stage, "iam.Role/shop", fields).observed("tags");
    assert_eq!((&tags["team"], &tags["Team"]), (&json!("shop"), &Value::Null));
    assert_eq!(stage.aws.writes(), ["CreateRole"]);
}
