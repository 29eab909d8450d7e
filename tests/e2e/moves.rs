//! Renaming or moving an object with `ferrule.dev/moved-from`.

use crate::{
    examples::CONNECTION,
    plan::{actions, change},
    specs::{grant, moved},
};
use ferrule_harness::*;
use serde_json::{Value, json};

fn vpc() -> Value {
    manifest(
        "ec2.Vpc/old",
        "{forProvider: {cidrBlock: 10.0.0.0/16}, writeConnectionSecretToRef: {name: network}}",
    )
}

fn writes_since(stage: &Stage, start: usize) -> Vec<String> {
    stage.aws.writes_since(start).into_iter().map(|call| call.operation).collect()
}

#[test]
fn a_rename_changes_only_tags_even_if_no_operator_sees_the_steps() {
    let mut stage = Stage::start();
    let old = stage.put(&vpc());
    let (id, secret) = (old.observed("vpcId"), stage.secret("network").get());
    let (start, renamed) = (stage.aws.call_count(), [moved(vpc(), "new", "old")]);
    for has_cluster in [false, true] {
        let (code, plan) = change(&stage, has_cluster, &[vpc()], &renamed);
        assert_eq!(
            (code, actions(&plan)),
            (2, ["new move", "old keep"].map(String::from).into()),
            "{plan:#}"
        );
        assert_eq!(planned_calls(plan["objects"].as_array().unwrap()), ["CreateTags"]);
        assert_mentions(&plan.to_string(), &["no later than that is pruned"]);
    }

    stage.kill();
    let new = stage.put(&renamed[0]);
    old.destroy();
    // The old object waits for its heir for no longer than this.
    stage.restart_with("--grace-period", "30s");
    old.wait_gone();
    assert_eq!(new.observed("vpcId"), id);
    assert_eq!(writes_since(&stage, start), ["CreateTags"]);
    let now = stage.secret("network").get();
    assert!(
        now["metadata"]["uid"] == secret["metadata"]["uid"]
            && now["metadata"]["ownerReferences"][0]["name"] == "new"
    );
    stage.assert_quiet(&[&new]);

    // A move is no adoption, so what Ferrule made is still deleted by default.
    new.delete().wait_gone();
    stage.aws.assert_empty();
}

#[test]
fn a_resource_without_tags_moves_without_a_write_and_keeps_its_name() {
    let stage = Stage::start();
    let [_, old] = stage.apply(CONNECTION);
    let arn = old.observed("arn");
    let (start, new) = (
        stage.aws.call_count(),
        stage.put(&moved(documents(CONNECTION).remove(1), "renamed", &old.name)),
    );
    assert_eq!(new.observed("arn"), arn);
    old.wait_for_message("Moved", "renamed");
    old.delete().wait_gone();
    assert_mentions(
        new.condition("Synced")["message"].as_str().unwrap(),
        &["Its name in AWS stays \"billing\""],
    );
    assert_eq!(writes_since(&stage, start), [""; 0]);
}

#[test]
fn another_namespace_needs_allow_move() {
    let mut platform = Stage::start();
    let shop = platform.neighbour();
    let old = platform.put(&vpc());
    let (id, start) = (old.observed("vpcId"), platform.aws.call_count());
    let granted = platform.put(&grant(&shop.namespace, "{kind: ec2.Vpc, name: old}"));
    let new = shop.put(&moved(vpc(), "new", &format!("{}/old", platform.namespace)));
    new.wait_for_message("WaitingForReference", "allowMove");
    assert_eq!(writes_since(&shop, start), [""; 0]);

    granted.patch(json!({"spec": {"to": [{"kind": "ec2.Vpc", "name": "old", "allowMove": true}]}}));
    assert_eq!(new.observed("vpcId"), id);
    old.delete().wait_gone();
    granted.delete();
    new.edit(json!({"enableDnsHostnames": true})).wait_synced();
    assert_eq!(writes_since(&shop, start), ["CreateTags", "ModifyVpcAttribute"]);
}

#[test]
fn a_rebuilt_cluster_finds_the_resource_whether_or_not_it_had_moved() {
    let mut old = Stage::start();
    old.configure("{}");
    let bus = |name: &str| manifest(&format!("events.EventBus/{name}"), "forProvider: {}");
    let renamed =
        ["first", "second"].map(|name| moved(bus(name), &format!("{name}-renamed"), name));
    let before = [bus("first"), bus("second")].map(|manifest| old.put(&manifest).observed("arn"));
    old.put(&renamed[0]).wait_synced();
    old.kill();

    let new = old.successor("adoption: {policy: IfOwned}");
    assert_eq!(renamed.map(|manifest| new.put(&manifest).observed("arn")), before);
    assert_eq!(new.aws.resources().len(), 2);
}

#[test]
fn another_namespace_s_resource_still_protects_what_has_been_renamed() {
    let mut platform = Stage::start();
    let shop = platform.neighbour();
    let key = manifest("kms.Key/old", "{deletionPolicy: Delete, forProvider: {}}");
    let old = platform.put(&key);
    let granted = platform.put(&grant(&shop.namespace, "{kind: kms.Key}"));
    let target = |name: &str| json!({"name": name, "namespace": platform.namespace});
    let fields = format!("forProvider: {{kmsKeyIdRef: {}}}", target("old"));
    let user = shop.put(&manifest("logs.LogGroup/orders", &fields));
    user.wait_synced();

    let renamed = [moved(key.clone(), "new", "old")];
    let (code, plan) = change(&platform, true, &[key], &renamed);
    assert_eq!(code, 2, "{plan:#}");
    let new = platform.put(&renamed[0]);
    new.wait_synced();
    old.delete().wait_gone();
    new.delete().wait_for_message("InUse", "logs.LogGroup");

    // Without its grant it holds up nothing, and the key stays.
    granted.delete();
    new.wait_gone();
    assert!(!platform.aws.writes().contains(&"ScheduleKeyDeletion".into()));
}

#[test]
fn a_move_that_loses_its_grant_keeps_the_resource() {
    let mut platform = Stage::start();
    let shop = platform.neighbour();
    let old = platform.put(&vpc());
    old.wait_synced();
    let granted = platform.put(&grant(&shop.namespace, "{kind: ec2.Vpc, allowMove: true}"));
    let mut waiting = moved(vpc(), "new", &format!("{}/old", platform.namespace));
    waiting["spec"]["providerConfigRef"] = json!({"name": "missing"});
    shop.put(&waiting);
    old.wait_for_policy("Orphan");
    granted.delete();
    old.delete().wait_gone();
    platform.aws.only("Vpc");
}

#[test]
fn neither_the_old_object_nor_a_second_claimant_creates_a_resource() {
    let stage = Stage::start();
    let old = stage.put(&vpc());
    old.wait_synced();
    let new = stage.put(&moved(vpc(), "new", "old"));
    new.wait_synced();
    old.wait_for("Moved");
    let second = stage.put(&moved(vpc(), "second", "old"));
    second.wait_for_message("InvalidSpec", "another object has taken");
    second.delete().wait_gone();

    new.delete().wait_gone();
    old.edit(json!({"enableDnsHostnames": true})).wait_for("Moved");
    assert_eq!(old.condition("Ready")["status"], "False");
    old.delete().wait_gone();
    stage.aws.assert_empty();
}

#[test]
fn one_commit_can_move_and_replace() {
    let stage = Stage::start();
    stage.put(&vpc()).wait_synced();
    let mut both =
        moved(manifest("ec2.Vpc/old", "forProvider: {cidrBlock: 10.1.0.0/16}"), "new", "old");
    both["spec"]["replacement"] = "wider".into();
    stage.put(&both).wait_synced();
    assert_eq!(stage.aws.only("Vpc").state["CidrBlock"], "10.1.0.0/16");
}
