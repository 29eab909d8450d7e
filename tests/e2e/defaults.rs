//! What comes with a VPC, its network ACLs, and tags on another's resource.

use crate::specs::{subnet, vpc};
use ferrule_harness::*;
use serde_json::{Value, json};

fn part(stage: &Stage, kind: &str) -> Value {
    stage.aws.parts().into_iter().find(|part| part.kind == kind).unwrap().state
}

#[test]
fn the_defaults_of_a_vpc_are_taken_over_and_never_deleted() {
    let stage = Stage::start();
    let network = vpc(&stage);
    let declare = |kind: &str, fields: &str| {
        let spec =
            format!("forProvider: {{vpcIdRef: {{name: main}}, tags: {{team: a}}, {fields}}}");
        stage.declare(&format!("ec2.{kind}/main"), &spec)
    };
    let defaults = [
        declare("DefaultSecurityGroup", "ingress: [], egress: []"),
        declare("DefaultRouteTable", "routes: []"),
        declare("DefaultNetworkAcl", ""),
    ];
    defaults.iter().for_each(|object| _ = object.wait_synced());
    let group = part(&stage, "DefaultSecurityGroup");
    assert_eq!([&group["Ingress"], &group["Egress"]], [&json!([]); 2]);

    defaults.iter().for_each(|object| object.destroy().wait_gone());
    for kind in ["DefaultSecurityGroup", "DefaultRouteTable", "DefaultNetworkAcl"] {
        assert!(!part(&stage, kind).to_string().contains("ferrule.dev/holder"), "{kind}");
    }
    network.delete().wait_gone();
    let mut lives = stage.aws.writes();
    lives.retain(|name| !name.ends_with("Tags") && !name.starts_with("Revoke"));
    assert_eq!(lives, ["CreateVpc", "DeleteVpc"]);
}

#[test]
fn a_subnet_gets_behind_an_acl_after_its_rules_and_goes_back_to_the_default() {
    let mut stage = Stage::start();
    _ = (vpc(&stage), subnet(&stage, 'a'));
    let rule = "{ruleNumber: 100, ruleAction: allow, protocol: tcp, portRange: {from: 443, to: 443}, cidrBlock: 10.0.0.0/16}";
    let acl = stage.declare(
        "ec2.NetworkAcl/private",
        &format!("forProvider: {{vpcIdRef: {{name: main}}, subnetIdRefs: [{{name: a}}], ingress: [{rule}]}}"),
    );
    acl.wait_synced();
    stage.assert_quiet(&[&acl]);
    acl.delete().wait_gone();
    let mut writes = stage.aws.writes();
    writes.retain(|name| name.contains("NetworkAcl"));
    let moved = "ReplaceNetworkAclAssociation";
    assert_eq!(
        writes,
        ["CreateNetworkAcl", "CreateNetworkAclEntry", moved, moved, "DeleteNetworkAcl"]
    );
    assert_eq!(part(&stage, "DefaultNetworkAcl")["Associations"].as_array().unwrap().len(), 1);
}

#[test]
fn a_tag_stays_on_an_object_s_resource_and_cannot_be_one_of_ferrule_s() {
    let mut stage = Stage::start();
    let network = vpc(&stage);
    let tag = |key: &str| {
        manifest(
            "ec2.Tag/extra",
            &format!(
                "forProvider: {{resourceIdRef: {{kind: ec2.Vpc, name: main}}, key: {key}, value: b}}"
            ),
        )
    };
    let extra = stage.put(&tag("karpenter.sh/discovery"));
    extra.wait_synced();
    stage.assert_quiet(&[&network, &extra]);
    extra.delete().wait_gone();
    let before = stage.aws.only("Vpc").state["Tags"].take();
    assert!(!before.to_string().contains("karpenter"));

    let forged = stage.put(&tag("ferrule.dev/owner"));
    until("it stalls", || forged.is_stalled());
    forged.destroy().wait_gone();
    assert_eq!(stage.aws.only("Vpc").state["Tags"], before);
}

#[test]
fn another_namespace_s_vpc_gives_neither_its_defaults_nor_its_tags() {
    let mut stage = Stage::start();
    let other = stage.neighbour();
    let id = vpc(&stage).observed("vpcId");
    let start = stage.aws.call_count();
    for (object, fields) in [
        ("ec2.DefaultSecurityGroup/theirs", format!("vpcId: {id}, ingress: []")),
        ("ec2.DefaultRouteTable/theirs", format!("vpcId: {id}, routes: []")),
        ("ec2.DefaultNetworkAcl/theirs", format!("vpcId: {id}, ingress: []")),
        ("ec2.Tag/theirs", format!("resourceId: {id}, key: a")),
    ] {
        other.declare(object, &format!("forProvider: {{{fields}}}")).wait_for("Forbidden");
    }
    assert!(stage.aws.writes_since(start).is_empty());
}
