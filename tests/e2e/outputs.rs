//! Outputs, which hand values to an application.

use crate::specs::{bus, login, own};
use ferrule_harness::*;
use serde_json::{Value, json};

const PASSWORDS: [&str; 2] = ["planted/pass word-70bd", "planted-password-e914"];

fn output(name: &str) -> Value {
    own(
        &format!("Output/{name}"),
        r#"
        values:
          bus: {kind: events.EventBus, name: shop, path: description}
          password: {secretKeyRef: {name: login, key: password}, escape: url}
        configMap: {name: settings, data: {BUS: $(bus), LITERAL: $$(bus)}}
        secret: {name: credentials, data: {URL: "db://app:$(password)@$(bus)"}}"#,
    )
}

fn described_bus(stage: &Stage, description: &str) -> Managed {
    stage.declare("events.EventBus/shop", &format!("forProvider: {{description: {description}}}"))
}

#[test]
fn it_writes_all_or_nothing_follows_its_values_and_keeps_the_last_good_ones() {
    let mut stage = Stage::start();
    let (map, secret) = (stage.config_map("settings"), stage.secret("credentials"));
    let (bus, output) = (described_bus(&stage, "first"), stage.put(&output("shop")));
    bus.wait_synced();
    output.wait_for_message("WaitingForSecret", "\"login\"");
    assert!(map.get().is_null() && secret.get().is_null());

    stage.put(&login(PASSWORDS[0]));
    output.wait_synced();
    assert_eq!(map.get()["data"], json!({"BUS": "first", "LITERAL": "$(bus)"}));
    assert_eq!(secret.data()["URL"], "db://app:planted%2Fpass%20word-70bd@first");
    described_bus(&stage, "second");
    until("it follows the object", || map.get()["data"]["BUS"] == "second");
    map.patch(json!({"data": {"STRAY": "x"}, "metadata": {"labels": {"theirs": "stays"}}}));
    secret.delete();
    until("both are repaired", || map.get()["data"]["STRAY"].is_null() && !secret.get().is_null());
    assert_eq!(map.get()["metadata"]["labels"]["theirs"], "stays");
    stage.assert_quiet(&[&output]);

    // It holds up no deletion, and does not mix a new password with a value that it no longer has.
    bus.delete().wait_gone();
    output.wait_for("WaitingForReference");
    stage.put(&login(PASSWORDS[1]));
    stage.poll_times(2, &[&output]);
    assert_eq!(output.condition("Ready")["status"], "True");
    assert_eq!(secret.data()["URL"], "db://app:planted%2Fpass%20word-70bd@second");
    described_bus(&stage, "third");
    until("it has both", || secret.data()["URL"] == format!("db://app:{}@third", PASSWORDS[1]));
    stage.assert_hidden(&PASSWORDS, &[&output, &map]);

    output.patch(json!({"spec": {"configMap": {"name": "renamed"}, "secret": null}})).wait_synced();
    assert!(map.get().is_null() && secret.get().is_null());
    output.delete();
    stage.config_map("renamed").wait_gone();
}

#[test]
fn it_never_writes_to_what_it_does_not_own() {
    let stage = Stage::start();
    _ = (described_bus(&stage, "first"), stage.put(&login(PASSWORDS[0])));
    let theirs = stage.put(&json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "settings"}, "data": {"A": "b"}}));
    let (before, first) = (theirs.get(), stage.put(&output("first")));
    first.wait_for_message("Conflict", "ConfigMap \"settings\"");
    assert!(theirs.get() == before && stage.secret("credentials").get().is_null());
    theirs.delete();
    first.wait_synced();

    let second = stage.put(&output("second"));
    second.patch(json!({"spec": {"configMap": null}})).wait_for("SecretConflict");
    second.delete();

    // A restore from a backup leaves its own without an owner.
    stage.kubectl("delete output first --cascade=orphan").unwrap();
    let restored = stage.put(&output("first")).wait_synced();
    assert_eq!(theirs.get()["metadata"]["ownerReferences"][0]["uid"], restored["metadata"]["uid"]);
}

#[test]
fn the_operator_and_validate_refuse_the_same_mistakes() {
    let stage = Stage::start();
    _ = (bus(&stage, "shop").wait_synced(), stage.put(&login(PASSWORDS[0])));
    for (patch, refusal) in [
        (json!({"configMap": {"data": {"A": "$(password)"}}}), "a ConfigMap is not secret"),
        (json!({"configMap": {"data": {"A": "$(buss)"}}}), "does not declare"),
        (json!({"configMap": {"data": {"a b": "c"}}}), "no valid key"),
        (json!({"values": {"bus": {"path": "descripton"}}}), "the nearest is description"),
        (json!({"secret": {"name": "login"}}), "the Secret that this Output writes"),
    ] {
        let wrong = stage.put(&output("wrong"));
        wrong.patch(json!({"spec": patch})).wait_for_message("InvalidSpec", refusal);
        let checked = run(
            ferrule().args(["validate", "--allow-dangling", "-f", "-"]),
            wrong.get().to_string(),
        );
        assert_mentions(&checked.out, &[refusal]);
        wrong.delete().wait_gone();
    }
    assert!(stage.config_map("settings").get().is_null());
    assert_mentions(
        &stage.try_put(&own("Output/empty", "{}")).err().unwrap(),
        &["configMap, secret or both"],
    );
}
