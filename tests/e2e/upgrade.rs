//! Objects as commit 3470cb9 stored them, under this build.
//!
//! `released.json` is `kubectl get -o json` of a namespace that the operator of that commit had brought
//! in sync, with its digest key. The simulator makes up new ids for each run, so the same specs are
//! created once more, and their ids written into the stored objects.

use ferrule_harness::*;
use kube::api::{Patch, PatchParams};
use serde_json::{Value, json};
use std::process::Command;

const NAMESPACE: &str = "shop";

/// Each text of `old` that `new` has otherwise.
fn differing(old: &Value, new: &Value, pairs: &mut Vec<(String, String)>) {
    match (old, new) {
        (Value::Object(members), _) => {
            members.iter().for_each(|(name, old)| differing(old, &new[name], pairs))
        }
        (Value::String(old), Value::String(new)) if old != new => {
            pairs.push((old.clone(), new.clone()))
        }
        _ => {}
    }
}

#[test]
fn stored_objects_carry_on_without_a_write_to_aws() {
    let cluster = Cluster::with_services("");
    let mut stage = Stage::stopped(&cluster, Aws::start(Stage::options(), None));
    let items = serde_json::from_str::<Vec<Value>>(&read("tests/e2e/released.json")).unwrap();
    let (stored, others): (Vec<_>, Vec<_>) =
        items.iter().partition(|item| item["status"]["record"].is_object());
    let namespace = |item: &Value| item["metadata"]["namespace"].as_str().map(String::from);
    others.iter().for_each(|item| cluster.apply(namespace(item).as_deref(), item).unwrap());
    // That commit admitted a SecureString with a plain value.
    let mut lenient =
        documents(&read("generated/crds/parameters.ssm.aws.ferrule.dev.yaml")).remove(0);
    lenient["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["x-kubernetes-validations"] =
        json!([]);
    cluster.apply(None, &lenient).unwrap();
    stage.aws.by_hand("events:CreateEventBus", json!({"Name": "adopted"}));
    stage.restart_with("--cluster-id", "released");
    stage.namespace = NAMESPACE.into();
    let create = |item: &&Value| {
        let metadata = json!({"name": item["metadata"]["name"]});
        let manifest = json!({"apiVersion": item["apiVersion"], "kind": item["kind"], "metadata": metadata, "spec": item["spec"]});
        eventually("the CRD admits it", || stage.try_put(&manifest))
    };
    let objects: Vec<_> = stored.iter().map(create).collect();
    let mut ids = Vec::new();
    for (old, object) in stored.iter().zip(&objects) {
        let held = |object: &Value| object["status"]["record"]["resource"].clone();
        let mut new = object.wait_synced();
        differing(&held(old), &held(&new), &mut ids);
        // The tags are those of that commit, once the mark of an adoption is off.
        let tags = new["status"]["atProvider"].get_mut("tags").and_then(Value::as_object_mut);
        tags.map(|tags| tags.remove("ferrule.dev/origin"));
        assert_eq!(old["status"]["atProvider"]["tags"], new["status"]["atProvider"]["tags"]);
    }
    stage.kill();
    let adopted = "arn:aws:events:eu-west-1:123456789012:event-bus/adopted";
    stage.aws.by_hand(
        "events:UntagResource",
        json!({"ResourceARN": adopted, "TagKeys": ["ferrule.dev/origin"]}),
    );
    for (old, object) in stored.iter().zip(&objects) {
        let text = ids.iter().fold(old.to_string(), |text, (then, now)| text.replace(then, now));
        let old: Value = text.parse().unwrap();
        object.patch(json!({"metadata": {"annotations": old["metadata"]["annotations"]}}));
        let patch = json!([{"op": "add", "path": "/status", "value": old["status"]}]);
        let patch = Patch::<()>::Json(serde_json::from_value(patch).unwrap());
        block_on(cluster.api(Some(NAMESPACE), &old).patch_status(
            &object.name,
            &PatchParams::default(),
            &patch,
        ))
        .unwrap();
    }
    cluster.install_crds("ssm");

    let (writes, all) = (stage.aws.writes(), Vec::from_iter(&objects));
    stage.restart();
    objects.iter().for_each(|object| _ = object.wait_for_policy("Delete").wait_synced());
    stage.assert_quiet(&all);
    assert_eq!(stage.aws.writes(), writes);

    // The changelog's command moves them to the new default.
    let changelog = read("CHANGELOG.md");
    let script = changelog.split("```sh\n").nth(1).unwrap().split("```").next().unwrap();
    let tools = cluster.plane().kubectl_path().parent().unwrap();
    outcome(
        Command::new("/bin/sh")
            .args(["-c", script])
            .env_clear()
            .env("PATH", tools)
            .env("HOME", "/nonexistent")
            .env("KUBECONFIG", cluster.plane().kubeconfig()),
    )
    .unwrap();
    let named = |kind| stage.object(&manifest(kind, "{}"));
    for (object, policy) in [
        ("dynamodb.Table/orders", "Orphan"),
        ("events.EventBus/adopted", "Orphan"),
        ("ec2.Vpc/main", "Orphan"),
        ("events.Rule/orders", "Delete"),
    ] {
        assert_eq!(named(object).wait_synced()["spec"].get("deletionPolicy"), None);
        named(object).wait_for_policy(policy);
    }
    objects.iter().for_each(|object| _ = object.wait_synced());
    assert_eq!(stage.aws.writes(), writes);
}
