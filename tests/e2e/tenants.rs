//! What someone who can write only in their own namespace cannot do.

use crate::{
    credentials::{keys, own_config},
    examples::CONNECTION,
    specs::{PATTERN, bus, rule},
};
use ferrule_harness::*;
use serde_json::json;

#[test]
fn a_tenants_config_reaches_neither_the_operators_identity_nor_another_namespace() {
    let stage = Stage::start();
    let file = "{source: WebIdentity, webIdentity: {roleArn: 'arn:aws:iam::123456789012:role/a', tokenFile: /token}}";
    for (spec, refusal) in [
        ("credentials: {source: Default}", "own identity"),
        (&format!("credentials: {file}"), "own identity"),
        (&format!("endpoint: '{}'", stage.aws.endpoint()), "endpoint of its own"),
    ] {
        assert_mentions(&stage.try_put(&own_config(spec)).err().unwrap(), &[refusal]);
    }

    let other = Stage::stopped(stage.cluster, stage.aws.clone());
    other.put(&keys("THEIRKEY"));
    stage.put(&own_config(&format!(
        "credentials: {{source: Secret, secretRef: {{name: keys, namespace: {}}}}}",
        other.namespace
    )));
    let rule = rule(&stage, "orders", "", "providerConfigRef: {kind: ProviderConfig, name: own}");
    rule.wait_for_message("WaitingForProviderConfig", "its own namespace");

    let borrowing =
        "[default]\nrole_arn = arn:aws:iam::123456789012:role/a\ncredential_source = Environment\n";
    stage.put(&json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "keys"}, "stringData": {"credentials": borrowing}}));
    stage.put(&own_config("{}"));
    rule.wait_for_message("WaitingForProviderConfig", "Only keys are read");
    assert!(stage.aws.journal().is_empty());
}

#[test]
fn adoption_stops_at_the_configs_limit_also_with_a_forged_record() {
    let mut stage = Stage::start();
    stage.aws.by_hand("events:PutRule", json!({"Name": "orders", "EventPattern": PATTERN}));
    stage.configure("{}");
    assert_mentions(
        &rule(&stage, "orders", "", "adoption: {policy: IfExists, force: true}")
            .wait_for("Forbidden"),
        &["force", "limit IfExists"],
    );
    stage.configure("adoption: {limit: Never}");
    rule(&stage, "orders", "", "adoption: {policy: IfOwned}").wait_for("Forbidden");
    rule(&stage, "orders", "", "")
        .annotate("ferrule.dev/external-name", Some("orders"))
        .wait_for("Forbidden");

    let created = stage.aws.by_hand(
        "kafka:CreateConfiguration",
        json!({"Name": "theirs", "ServerProperties": "bnVtLnBhcnRpdGlvbnM9OQ=="}),
    );
    let record = json!({
        "version": 1,
        "object": format!("{}/theirs", stage.namespace),
        "cluster": stage.cluster_id(),
        "location": {"account": "123456789012", "region": "eu-west-1"},
        "resource": {"identity": {"name": "theirs", "arn": created["Arn"]}, "incarnation": created["Arn"]},
        "intent": {"identity": {"name": "theirs"}, "sent": [{}]},
    });
    let mut forged =
        manifest("kafka.Configuration/theirs", "forProvider: {serverProperties: num.partitions=1}");
    forged["metadata"]["annotations"] = json!({"ferrule.dev/record": record.to_string()});
    let forged = stage.put(&forged);
    forged.wait_for("AlreadyExists");
    forged.delete().wait_gone();
    assert_eq!(stage.aws.writes(), [""; 0]);
}

#[test]
fn an_epoch_from_a_tenants_config_stops_nobody_in_another() {
    let mut stage = Stage::start();
    let [_, connection] = stage.apply(CONNECTION);
    connection.wait_synced();
    stage.put(&keys("SOMEKEY"));
    stage.put(&own_config("adoption: {epoch: 9000000000}"));
    rule(&stage, "orders", "", "providerConfigRef: {kind: ProviderConfig, name: own}")
        .wait_synced();
    rule(&stage, "orders", "", "").wait_for("Superseded");
    stage.restart();
    connection.edit(json!({"description": "edited"})).wait_synced();
}

/// One operator for the whole cluster, so that it sees both namespaces.
#[test]
fn a_closed_config_serves_nobody_else_and_a_copied_object_takes_nothing() {
    let cluster = Cluster::prepared();
    let mut stage = Stage::stopped(&cluster, Aws::start(Stage::options(), None));
    stage.restart_with("--stalled-retry-delay", "10m");
    let config = stage
        .configure("{adoption: {policy: IfExists}, namespaceSelector: {matchLabels: {aws: open}}}");
    let ([secret, connection], shop) = (stage.apply(CONNECTION), bus(&stage, "shop"));
    assert_mentions(&shop.wait_for("Forbidden"), &["namespaceSelector"]);
    assert!(stage.aws.journal().iter().all(|call| call.service == "sts"));
    stage.kubectl(&format!("label namespace {} aws=open", stage.namespace)).unwrap();
    connection.wait_synced();
    shop.wait_synced();
    assert_eq!(config.get()["status"]["accountId"], "123456789012");

    let other = Stage::stopped(&cluster, stage.aws.clone());
    other.kubectl(&format!("label namespace {} aws=open", other.namespace)).unwrap();
    let copies = [secret, connection, shop].map(|original| {
        let mut copy = original.get();
        for member in ["namespace", "uid", "resourceVersion", "managedFields", "creationTimestamp"]
        {
            copy["metadata"].as_object_mut().unwrap().remove(member);
        }
        other.put(&copy)
    });
    for copy in &copies[1..] {
        copy.wait_for("AlreadyExists");
        copy.delete().wait_gone();
    }
    assert_eq!(stage.aws.writes().len(), 2);
}
