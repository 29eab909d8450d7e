//! References, selectors, `dependsOn` and `values`.

use crate::{
    examples::CONNECTION,
    specs::{WITH_SCRAM, bus, cluster, rule, scram_users},
};
use ferrule_harness::*;
use ferrule_simulator::{Effect, Fault};
use serde_json::{Value, json};

fn target_arn(stage: &Stage) -> Value {
    stage.aws.by_hand("events:ListTargetsByRule", json!({"Rule": "orders"}))["Targets"][0]["Arn"]
        .clone()
}

#[test]
fn a_selector_sticks_to_its_choice_never_picks_among_several_and_never_clears() {
    let mut stage = Stage::start();
    let [blue, green] = ["blue", "green"].map(|name| bus(&stage, name));
    let [blue_arn, green_arn] =
        [&blue, &green].map(|bus| bus.wait_synced()["status"]["atProvider"]["arn"].take());
    let [live, off] =
        [Some("yes"), None].map(|value| move |bus: &Managed| _ = bus.label("live", value));
    [&blue, &green].into_iter().for_each(live);
    stage.restart();
    let target = "{id: a, roleArn: 'arn:aws:iam::123456789012:role/a', arnSelector: {kind: events.EventBus, matchLabels: {live: 'yes'}}}";
    let rule = rule(&stage, "orders", &format!("targets: [{target}]"), "");
    rule.wait_for_message("WaitingForReference", "matches blue, green");
    assert_eq!(target_arn(&stage), Value::Null);

    off(&blue);
    rule.wait_synced();
    live(&blue);
    stage.assert_quiet(&[&rule]);
    let moved = format!("targets: [{}, {target}]", crate::specs::target("z"));
    crate::specs::rule(&stage, "orders", &moved, "").wait_synced();
    assert_eq!(target_arn(&stage), green_arn);

    [&blue, &green].into_iter().for_each(off);
    rule.wait_for_message("WaitingForReference", "matches no events.EventBus");
    live(&blue);
    until("the target has moved", || target_arn(&stage) == blue_arn);
    assert!(stage.aws.calls("RemoveTargets").is_empty());
    assert_eq!(rule.wait_synced()["metadata"]["generation"], 2);
}

#[test]
fn a_selector_for_a_list_follows_every_match() {
    let stage = Stage::start_with_moto();
    let allowed =
        "{redrivePermission: byQueue, sourceQueueArnSelector: {matchLabels: {tier: work}}}";
    stage.declare("sqs.Queue/lost", &format!("forProvider: {{redriveAllowPolicy: {allowed}}}"));
    let sources = || {
        let queue = stage.aws.resources().into_iter().find(|queue| queue.arn.ends_with(":lost"));
        let policy = queue.map(|queue| queue.state["Attributes"]["RedriveAllowPolicy"].to_string());
        [":first", ":second"]
            .map(|name| policy.as_ref().is_some_and(|policy| policy.contains(name)))
    };
    let [first, second] = ["first", "second"]
        .map(|name| stage.declare(&format!("sqs.Queue/{name}"), "forProvider: {}"));
    first.label("tier", Some("work"));
    until("the first is allowed", || sources() == [true, false]);
    second.label("tier", Some("work"));
    until("both are allowed", || sources() == [true, true]);
    first.label("tier", None);
    until("only the second is allowed", || sources() == [false, true]);
    first.label("tier", Some("work"));
    second.delete().wait_gone();
    assert_eq!(sources(), [true, false]);
}

#[test]
fn depends_on_holds_up_the_create_and_orders_the_deletes() {
    let stage = Stage::start();
    let rule = rule(&stage, "orders", "", "dependsOn: [{kind: events.EventBus, name: shop}]");
    assert_mentions(
        &rule.wait_for("WaitingForReference"),
        &["dependsOn[0]", "events.EventBus \"shop\""],
    );
    let bus = bus(&stage, "shop");
    rule.wait_synced();
    assert_mentions(&bus.delete().wait_for("InUse"), &["events.Rule \"orders\""]);
    rule.delete();
    bus.wait_gone();
    assert_eq!(stage.aws.writes(), ["CreateEventBus", "PutRule", "DeleteRule", "DeleteEventBus"]);
}

#[test]
fn values_are_escaped_for_their_document_and_followed() {
    let stage = Stage::start();
    let note = r#"a "b" \ $(name)"#;
    let bus =
        stage.declare("events.EventBus/shop", &format!("forProvider: {{description: '{note}'}}"));
    stage.declare(
        "events.Rule/orders",
        r#"
values:
  note: {kind: events.EventBus, name: shop, path: description}
  name: {kind: events.EventBus, name: shop, path: arn, trimPrefix: "arn:aws:events:eu-west-1:123456789012:"}
forProvider:
  description: $(note) on $(name), $(undeclared)
  eventPattern: '{"source": ["$(note)"]}'
"#,
    )
    .wait_synced();
    let state = stage.aws.only("Rule").state;
    assert_eq!(state["Description"], format!("{note} on event-bus/shop, $(undeclared)"));
    let pattern: Value = serde_json::from_str(state["EventPattern"].as_str().unwrap()).unwrap();
    assert_eq!(pattern, json!({"source": [note]}));

    bus.edit(json!({"description": "plain"}));
    until("the rule follows", || {
        stage.aws.only("Rule").state["EventPattern"] == r#"{"source":["plain"]}"#
    });
}

#[test]
fn a_value_with_a_wrong_path_names_the_nearest() {
    let stage = Stage::start();
    let rule = rule(
        &stage,
        "orders",
        "description: $(a)",
        "values: {a: {kind: events.EventBus, name: shop, path: descripton}}",
    );
    assert_mentions(&rule.wait_for("InvalidSpec"), &["spec.values.a", "description"]);
    assert!(stage.aws.journal().is_empty());
}

#[test]
fn a_value_that_depends_on_itself_stops_updating() {
    let stage = Stage::start();
    let bus = stage.declare("events.EventBus/shop", "forProvider: {description: x}");
    bus.wait_synced();
    let own = json!({"kind": "events.EventBus", "name": "shop", "path": "description"});
    bus.patch(json!({"spec": {"values": {"own": own}, "forProvider": {"description": "$(own)x"}}}));
    assert_mentions(&bus.wait_for("UpdateLoop"), &["description"]);
    assert_eq!(stage.aws.calls("UpdateEventBus").len(), 20);
}

#[test]
fn a_dependant_follows_the_new_arn_of_a_recreated_resource() {
    let mut stage = Stage::start();
    stage.restart_with("--poll-interval", "200ms");
    let [_, _] = stage.apply(CONNECTION);
    let fields = "connectionArnRef: {name: billing}, httpMethod: POST, invocationEndpoint: 'https://example.com'";
    let destination =
        stage.declare("events.ApiDestination/hook", &format!("forProvider: {{{fields}}}"));
    destination.wait_synced();
    let first = stage.aws.only("Connection").arn;

    stage.aws.by_hand("events:DeleteConnection", json!({"Name": "billing"}));
    until("the destination has moved on", || {
        stage.aws.only("ApiDestination").state["ConnectionArn"] != first
    });
    assert_eq!(
        stage.aws.only("ApiDestination").state["ConnectionArn"],
        stage.aws.only("Connection").arn
    );
    assert_eq!(destination.wait_synced()["metadata"]["generation"], 1);
}

#[test]
fn a_cluster_follows_the_latest_revision_unless_it_gives_one() {
    let mut stage = Stage::start();
    let configuration = stage
        .declare("kafka.Configuration/tuned", "forProvider: {serverProperties: num.partitions=3}");
    let cluster = cluster(&stage, "configurationInfo: {arnRef: {name: tuned}}", "");
    let revision = |stage: &Stage| {
        stage.aws.only("Cluster").state["CurrentBrokerSoftwareInfo"]["ConfigurationRevision"].take()
    };
    cluster.wait_synced();
    configuration.edit(json!({"serverProperties": "num.partitions=6"}));
    until("the cluster has the second revision", || revision(&stage) == 2);

    cluster.edit(json!({"configurationInfo": {"revision": 2}})).wait_synced();
    configuration.edit(json!({"serverProperties": "num.partitions=9"})).wait_synced();
    stage.assert_quiet(&[&cluster, &configuration]);
    assert_eq!(
        (revision(&stage), stage.aws.calls("UpdateClusterConfiguration").len()),
        (json!(2), 1)
    );
}

#[test]
fn a_revision_made_by_hand_never_reaches_the_brokers() {
    let mut stage = Stage::start();
    stage.declare("kafka.Configuration/tuned", "forProvider: {serverProperties: num.partitions=3}");
    let cluster = cluster(&stage, "configurationInfo: {arnRef: {name: tuned}}", "");
    cluster.wait_synced();
    let by_hand = json!({"Arn": stage.aws.only("Configuration").arn, "ServerProperties": "bnVtLnBhcnRpdGlvbnM9OQ=="});
    stage.aws.by_hand("kafka:UpdateConfiguration", by_hand);
    let fault = stage.aws.inject(Fault::on("UpdateConfiguration", Effect::Deny));
    stage.restart();
    cluster.wait_for_message("WaitingForReference", "to match its spec");
    fault.remove();
    cluster.wait_synced();
    let [update] = stage.aws.calls("UpdateClusterConfiguration").try_into().unwrap();
    assert_eq!(update.input["ConfigurationInfo"]["Revision"], 3);
}

#[test]
fn a_refusal_is_tried_again_when_the_referenced_resource_changes() {
    let mut stage = Stage::start();
    stage.restart_with("--stalled-retry-delay", "10m");
    cluster(&stage, "", "");
    let users = scram_users(&stage, "users", &["a"]);
    assert_mentions(&users.wait_for("AwsError"), &["SASL/SCRAM"]);
    cluster(&stage, WITH_SCRAM, "");
    users.wait_synced();
}

#[test]
fn a_reference_that_would_move_a_resource_stalls() {
    let stage = Stage::start();
    let [_, green] = ["blue", "green"].map(|name| bus(&stage, name));
    let rule = rule(&stage, "orders", "eventBusNameRef: {name: blue}", "");
    rule.wait_synced();
    green.wait_synced();
    rule.edit(json!({"eventBusNameRef": {"name": "green"}}));
    assert_mentions(&rule.wait_for("ChangeRefused"), &["eventBusName", "blue", "green"]);

    // It deletes the rule that it made, not the one that the spec now describes.
    rule.delete().wait_gone();
    assert_eq!(stage.aws.calls("PutRule").len(), 1);
    assert!(stage.aws.resources().iter().all(|resource| resource.kind == "EventBus"));
}

#[test]
fn an_undeclared_name_in_a_pattern_is_an_error_and_two_dollars_escape_it() {
    let stage = Stage::start();
    let declare = |source: &str| {
        let fields = json!({"eventPattern": json!({"source": [source]}).to_string(), "description": "runs $(date) and $$(make)"});
        stage.declare("events.Rule/orders", &json!({"forProvider": fields}).to_string())
    };
    declare("$(shop)").wait_for_message(
        "InvalidSpec",
        "eventPattern has $(shop), which spec.values does not declare",
    );
    assert_eq!(stage.aws.writes(), [""; 0]);
    declare("$$(shop)").wait_synced();
    assert_mentions(
        &stage.aws.only("Rule").state.to_string(),
        &[r#"[\"$(shop)\"]"#, "runs $(date) and $$(make)"],
    );
}
