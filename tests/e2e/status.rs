//! `ferrule status`, and what an object's status shows of drift and of a key's alias.

use crate::{
    examples::CONNECTION,
    specs::{bus, own, rule},
};
use ferrule_harness::*;
use ferrule_sandbox::{Process, Scratch};
use serde_json::{Value, json};

fn status(stage: &Stage, flags: &str) -> Printed {
    run(stage.ferrule().args(["status", "-n", &stage.namespace]).args(flags.split_whitespace()), "")
}

#[test]
fn one_missing_secret_behind_twelve_objects_is_one_cause() {
    let stage = Stage::start();
    let [secret, connection] = documents(CONNECTION).try_into().unwrap();
    (0..7).for_each(|number| _ = bus(&stage, &format!("fine-{number}")).wait_synced());
    stage.put(&connection).wait_for("WaitingForSecret");
    let after = |kind: &str, name: &str| format!("dependsOn: [{{kind: {kind}, name: {name}}}]");
    let mut waiting = vec![rule(&stage, "first", "", &after("Connection", "billing"))];
    waiting.extend((0..10).map(|number| {
        rule(&stage, &format!("later-{number}"), "", &after("events.Rule", "first"))
    }));
    waiting.push(stage.put(&own("Output/app", "{values: {a: {kind: events.Rule, name: later-0, path: arn}}, configMap: {name: app, data: {A: $(a)}}}")));
    waiting
        .iter()
        .for_each(|object| _ = object.wait_for_message("WaitingForReference", "to be Ready"));

    let shown = status(&stage, "");
    let start = "! Secret billing-login does not exist\n  └ events.Connection billing\n    └ events.Rule first\n      └ events.Rule later-0\n        └ Output app\n";
    assert!(
        shown.code == 2 && shown.out.starts_with(start) && !shown.out.contains("fine"),
        "{shown:#?}"
    );
    assert!(shown.out.ends_with(": 7 of 20. Root causes: 1.\n"), "{}", shown.out);
    let document: Value = status(&stage, "-o json").out.parse().unwrap();
    let [cause] = &document["causes"].as_array().unwrap()[..] else { panic!("{document:#}") };
    assert_eq!([&cause["kind"], &cause["reason"]], ["Secret", "WaitingForSecret"]);
    assert_eq!(
        [&cause["holdsUp"], &document["objects"]].map(|list| list.as_array().unwrap().len()),
        [13, 20]
    );

    let scratch = Scratch::new().unwrap();
    let watch = Process::spawn(
        stage.ferrule().args(["status", "--watch", "-n", &stage.namespace]),
        &scratch.path().join("log"),
    )
    .unwrap();
    until("the watch shows the cause", || watch.log().contains("7 of 20"));
    stage.put(&secret);
    until("the watch shows the end", || watch.log().ends_with(": 20 of 20.\n"));
    assert_eq!(status(&stage, "").code, 0);
}

#[test]
fn circles_configs_and_a_missing_operator_are_each_one_cause() {
    let mut stage = Stage::start();
    let waiting = [("a", "b"), ("b", "a"), ("c", "b"), ("d", "absent")].map(|(name, other)| {
        rule(&stage, name, "", &format!("dependsOn: [{{kind: events.Rule, name: {other}}}]"))
    });
    waiting[..3]
        .iter()
        .for_each(|object| _ = object.wait_for_message("WaitingForReference", "to be Ready"));
    waiting[3].wait_for("WaitingForReference");
    for name in ["e", "f"] {
        rule(&stage, name, "", "providerConfigRef: {name: absent}")
            .wait_for("WaitingForProviderConfig");
    }
    stage.kill();
    _ = (bus(&stage, "g"), bus(&stage, "h"));
    let shown = status(&stage, "").out;
    assert_mentions(
        &shown,
        &[
            "! ClusterProviderConfig absent does not exist\n  └ events.Rule e\n  └ events.Rule f\n",
            "! events.Rule absent does not exist\n  └ events.Rule d\n",
            "! The operator has not seen",
            "~ events.Rule a is WaitingForReference",
            "0 of 8. Root causes: 4.",
        ],
    );
    assert_eq!(status(&stage, "-o yaml").code, 1);
}

#[test]
fn the_last_drift_stays_in_status_without_secret_values() {
    let mut stage = Stage::start();
    stage.put(&crate::specs::login("planted-description-3c9a"));
    let open = stage.declare("events.EventBus/open", "forProvider: {description: wanted}");
    let hidden = stage.declare("events.EventBus/hidden", "{values: {it: {secretKeyRef: {name: login, key: password}}}, forProvider: {description: $(it)}}");
    for bus in [&open, &hidden] {
        assert!(bus.wait_synced()["status"]["lastDrift"].is_null());
        stage.aws.by_hand(
            "events:UpdateEventBus",
            json!({"Name": bus.name, "Description": format!("set-by-hand-{}", bus.name)}),
        );
    }
    stage.poll_times(3, &[&open, &hidden]);
    open.edit(json!({"description": "edited"}));
    let drift = open.wait_synced()["status"]["lastDrift"].take();
    let change = json!({"path": "description", "desired": "wanted", "observed": "set-by-hand-open", "operation": "UpdateEventBus"});
    assert!(drift["changes"] == json!([change]) && drift["time"].is_string(), "{drift}");
    assert_eq!(hidden.wait_synced()["status"]["lastDrift"]["changes"][0]["path"], "description");
    stage.assert_hidden(&["planted-description-3c9a", "set-by-hand-hidden"], &[&hidden]);
    assert_mentions(&status(&stage, "-o json").out, &["set-by-hand-open"]);
}

#[test]
fn a_key_is_observed_by_its_alias_wherever_that_points() {
    let mut stage = Stage::start();
    let [first, second] =
        [(); 2].map(|()| stage.aws.by_hand("kms:CreateKey", json!({}))["KeyMetadata"].take());
    stage.aws.by_hand(
        "kms:CreateAlias",
        json!({"AliasName": "alias/shared/data", "TargetKeyId": first["KeyId"]}),
    );
    let mut observer = manifest("kms.Key/data", "{managementPolicies: [Observe], forProvider: {}}");
    observer["metadata"]["annotations"] = json!({"ferrule.dev/external-name": "alias/shared/data"});
    let key = stage.put(&observer);
    assert_eq!(key.observed("arn"), first["Arn"]);
    stage.aws.by_hand(
        "kms:UpdateAlias",
        json!({"AliasName": "alias/shared/data", "TargetKeyId": second["KeyId"]}),
    );
    stage.poll_times(2, &[&key]);
    assert_eq!(key.observed("arn"), second["Arn"]);
    key.patch(json!({"spec": {"managementPolicies": ["*"]}}))
        .wait_for_message("InvalidSpec", "alias");
    key.delete().wait_gone();
    assert_eq!(stage.aws.writes(), [""; 0]);
}
