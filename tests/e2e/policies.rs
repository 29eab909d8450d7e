//! `managementPolicies`, `deletionPolicy` and `ignoreChanges`.

use crate::{
    examples::CONNECTION,
    specs::{PATTERN, bus, cluster, rule, target},
};
use ferrule_harness::*;
use serde_json::{Value, json};

#[test]
fn an_observer_needs_only_a_name_can_be_referenced_and_writes_nothing() {
    let mut stage = Stage::start();
    stage.aws.by_hand("events:CreateEventBus", json!({"Name": "theirs", "Description": "by hand"}));
    let before = stage.aws.only("EventBus");
    let observer =
        stage.declare("events.EventBus/theirs", "{forProvider: {}, managementPolicies: [Observe]}");
    let seen = &observer.wait_synced()["status"]["atProvider"];
    assert_eq!((&seen["arn"], &seen["description"]), (&json!(before.arn), &json!("by hand")));
    stage.assert_quiet(&[&observer]);

    rule(&stage, "orders", "eventBusNameRef: {name: theirs}", "").wait_synced();
    // It deletes nothing, so it does not wait for the rule.
    observer.delete().wait_gone();
    assert_eq!(stage.aws.writes(), ["PutRule"]);
    assert_eq!(stage.aws.only("EventBus").state, before.state);
}

#[test]
fn without_create_a_missing_resource_is_reported() {
    let stage = Stage::start();
    let rule = rule(&stage, "orders", "", "managementPolicies: [Observe, Update, Delete]");
    assert_mentions(&rule.wait_for("NotFound"), &["lacks Create"]);
    rule.delete().wait_gone();
    assert_eq!(stage.aws.writes(), [""; 0]);
}

#[test]
fn without_update_a_difference_is_listed_and_left() {
    let mut stage = Stage::start();
    let rule = rule(
        &stage,
        "orders",
        "description: first",
        "managementPolicies: [Observe, Create, Delete]",
    );
    rule.wait_synced();
    assert_mentions(
        &rule.edit(json!({"description": "second"})).wait_for("Drifted"),
        &["description"],
    );
    assert_eq!(
        rule.get()["status"]["pendingChanges"],
        json!([{"path": "description", "desired": "second", "observed": "first", "operation": "PutRule"}])
    );
    assert_eq!(rule.condition("Ready")["observedGeneration"], 1, "kubectl wait would be early");
    stage.assert_quiet(&[&rule]);
    assert_eq!(stage.aws.only("Rule").state["Description"], "first");

    let synced = rule.patch(json!({"spec": {"managementPolicies": ["*"]}})).wait_synced();
    assert_eq!(synced["status"]["pendingChanges"], Value::Null);
    assert_eq!(stage.aws.only("Rule").state["Description"], "second");
}

#[test]
fn without_update_the_calls_that_finish_a_create_are_still_made() {
    let stage = Stage::start();
    let targets = format!("targets: [{}]", target("a"));
    let rule = rule(&stage, "orders", &targets, "managementPolicies: [Observe, Create]");
    rule.wait_synced();
    rule.edit(json!({"targets": null})).wait_for("Drifted");
    rule.delete().wait_gone();

    // Finding it again is no create.
    crate::specs::rule(
        &stage,
        "orders",
        "description: new",
        "managementPolicies: [Observe, Create]",
    )
    .wait_for("Drifted");
    assert_eq!(stage.aws.writes(), ["PutRule", "PutTargets", "UntagResource", "TagResource"]);
}

#[test]
fn without_update_a_rotated_secret_is_reported_and_masked() {
    let stage = Stage::start();
    let policies = "spec:\n  managementPolicies: [Observe, Create, Delete]\n";
    let [secret, connection] = stage.apply(&CONNECTION.replace("spec:\n", policies));
    connection.wait_synced();
    secret.patch(json!({"stringData": {"clientSecret": "second-client-8e2d"}}));
    assert_mentions(&connection.wait_for("Drifted"), &["clientParameters.clientSecret"]);
    stage.assert_hidden(&["second-client-8e2d"], &[&connection]);
    assert_eq!(stage.aws.writes(), ["CreateConnection"]);
}

#[test]
fn a_retained_resource_is_released_and_found_again_by_its_manifest() {
    for envelope in ["deletionPolicy: Orphan", "managementPolicies: [Observe, Create, Update]"] {
        let stage = Stage::start();
        let retained = cluster(&stage, "", envelope);
        retained.wait_synced();
        let created = stage.aws.only("Cluster");
        retained.delete().wait_gone();
        assert_eq!(
            stage.aws.only("Cluster").state["Tags"],
            json!({"ferrule.dev/owner": created.state["Tags"]["ferrule.dev/owner"]})
        );

        let restored = cluster(&stage, "", "");
        assert_eq!(restored.wait_synced()["status"]["externalName"], created.arn);
        assert_eq!(stage.aws.only("Cluster").state["Tags"], created.state["Tags"]);
        restored.destroy().wait_gone();
        assert_eq!(
            stage.aws.writes(),
            ["CreateCluster", "UntagResource", "TagResource", "DeleteCluster"]
        );
    }
}

#[test]
fn a_retained_resource_without_tags_is_never_duplicated() {
    let stage = Stage::start();
    let spec = "{forProvider: {serverProperties: num.partitions=3}, deletionPolicy: Orphan}";
    let retained = stage.declare("kafka.Configuration/tuned", spec);
    retained.wait_synced();
    retained.delete().wait_gone();
    let other = "forProvider: {name: tuned, serverProperties: num.partitions=3}";
    let other = stage.declare("kafka.Configuration/other", other);
    other.wait_for_message("AlreadyExists", "was released by");
    stage.declare("kafka.Configuration/tuned", spec).wait_synced();
    assert_eq!(stage.aws.writes(), ["CreateConfiguration"]);
}

/// PutRule resets what it omits, so the other writer's values must go back with it.
#[test]
fn ignored_and_undeclared_fields_survive_an_edit_of_another() {
    let mut stage = Stage::start();
    let rule = rule(
        &stage,
        "orders",
        "state: DISABLED, tags: {shift: day, team: a}",
        "ignoreChanges: [state, tags.shift]",
    );
    rule.wait_synced();
    let created = stage.aws.only("Rule");
    assert_eq!(created.state["State"], "DISABLED");

    let by_hand = json!({"Name": "orders", "EventPattern": PATTERN, "State": "ENABLED", "Description": "by hand"});
    stage.aws.by_hand("events:PutRule", by_hand);
    let tags = json!([{"Key": "shift", "Value": "night"}, {"Key": "audit", "Value": "yes"}]);
    stage.aws.by_hand("events:TagResource", json!({"ResourceARN": created.arn, "Tags": tags}));
    stage.assert_quiet(&[&rule]);

    rule.edit(json!({"eventPattern": r#"{"source":["till"]}"#, "tags": {"team": null}}))
        .wait_synced();
    let state = stage.aws.only("Rule").state;
    assert_eq!([&state["State"], &state["Description"]], ["ENABLED", "by hand"]);
    let tags = stage
        .aws
        .by_hand("events:ListTagsForResource", json!({"ResourceARN": created.arn}))
        .to_string();
    assert_mentions(&tags, &["night", "audit"]);
    assert!(!tags.contains("team"), "{tags}");
    assert_eq!(stage.aws.writes(), ["PutRule", "UntagResource", "PutRule"]);
}

#[test]
fn an_ignored_field_that_only_a_later_call_sets_is_still_sent_once() {
    let mut stage = Stage::start();
    let targets = format!("targets: [{}]", target("a"));
    let rule = rule(&stage, "orders", &targets, "ignoreChanges: [targets]");
    rule.wait_synced();
    stage.aws.by_hand("events:RemoveTargets", json!({"Rule": "orders", "Ids": ["a"]}));
    stage.assert_quiet(&[&rule]);
    assert_eq!(stage.aws.writes(), ["PutRule", "PutTargets"]);
}

#[test]
fn a_misspelt_ignored_path_is_named_before_any_call() {
    let stage = Stage::start();
    let bus = bus(&stage, "shop");
    bus.wait_synced();
    bus.patch(
        json!({"spec": {"ignoreChanges": ["descripton"], "forProvider": {"description": "new"}}}),
    );
    assert_mentions(&bus.wait_for("InvalidSpec"), &["ignoreChanges[0]", "description"]);
    assert_eq!(stage.aws.writes(), ["CreateEventBus"]);
}

#[test]
fn an_ignored_tag_is_one_whole_key() {
    let stage = Stage::start();
    let declare = |value: &str| {
        let tags = format!("tags: {{app: {value}, app.kubernetes.io/name: {value}}}");
        stage.declare(
            "events.EventBus/shop",
            &format!("{{forProvider: {{{tags}}}, ignoreChanges: [tags.app]}}"),
        )
    };
    declare("old").wait_synced();
    let tags = declare("new").observed("tags");
    assert_eq!([&tags["app"], &tags["app.kubernetes.io/name"]], ["old", "new"]);
}
