//! Creates that are refused, cut off or contested.

use crate::examples::{CONNECTION, KAFKA};
use ferrule_harness::*;
use ferrule_simulator::{Effect, Fault, Target};
use serde_json::{Value, json};
use std::time::Duration;

#[test]
fn a_refused_create_backs_off_until_an_immutable_field_is_corrected() {
    let mut stage = Stage::start();
    stage.restart_with("--stalled-retry-delay", "10m");
    let [cluster, _] = stage.apply(&KAFKA.replace(", subnet-0123456789abcdef1", ""));
    let message = cluster.wait_for("AwsError");
    let [refused] = stage.aws.calls("CreateCluster").try_into().unwrap();
    let error = refused.error.unwrap();
    let expected = [&*error.code, &error.message, &refused.request_id];
    assert_mentions(&message, &expected);
    assert_mentions(&stage.wait_for_event("Warning AwsError"), &expected);
    assert_eq!(cluster.condition("Stalled")["status"], "True");

    // Waking the object with nothing new does not ask AWS again.
    let passes = |stage: &Stage| stage.log().matches("reason=\"AwsError\"").count();
    let before = passes(&stage);
    stage.apply::<1>("{apiVersion: v1, kind: Secret, metadata: {name: shipments-brokers}}")[0]
        .delete();
    until("it has had another pass", || passes(&stage) > before);
    assert_eq!(stage.aws.calls("CreateCluster").len(), 1);

    let subnets = |last| json!({"spec": {"forProvider": {"brokerNodeGroupInfo": {"clientSubnets": ["subnet-0123456789abcdef0", last]}}}});
    cluster.patch(subnets("subnet-0123456789abcdef1")).wait_synced();
    assert_eq!(cluster.condition("Stalled")["status"], "False");
    assert_mentions(
        &cluster.try_patch(subnets("subnet-0123456789abcdef9")).unwrap_err(),
        &["clientSubnets", "immutable"],
    );
}

/// One object at a time, so that each crash hits the call that it is meant to.
fn interrupt_every_call(effect: Effect) {
    let mut stage = Stage::start();
    let [cluster, configuration] = documents(KAFKA).try_into().unwrap();
    let [secret, connection] = documents(CONNECTION).try_into().unwrap();
    stage.put(&secret);
    let mut objects = Vec::new();
    for manifest in [connection, configuration, cluster] {
        let fault = Fault::new(Target::Any, effect.clone()).once_per_request();
        let start = stage.aws.journal().len();
        let check = |stage: &Stage| stage.put(&manifest).check_synced();
        let fault = if matches!(effect, Effect::LoseReply) {
            let fault = stage.aws.inject(fault);
            eventually("it is in sync", || check(&stage));
            fault
        } else {
            stage.crash_until(fault, check)
        };
        fault.remove();
        assert!(fault.hits() >= 2 && stage.aws.journal()[start..].iter().any(|call| call.is_write));
        objects.push(stage.object(&manifest));
        let resource = stage.aws.only(manifest["kind"].as_str().unwrap());
        assert_eq!(
            stage.object(&manifest).wait_synced()["status"]["atProvider"]["arn"],
            resource.arn
        );
    }
    let accepted =
        stage.aws.journal().into_iter().filter(|call| call.is_write).map(|call| call.operation);
    assert!(
        accepted.into_iter().all(|operation| operation.starts_with("Create")),
        "{:?}",
        stage.aws.writes()
    );
    objects.iter().rev().for_each(|object| object.destroy().wait_gone());
    stage.aws.assert_empty();
}

#[test]
fn a_kill_before_each_call_arrives_ends_with_one_resource() {
    interrupt_every_call(Effect::HangBefore);
}

#[test]
fn a_kill_after_each_call_took_effect_ends_with_one_resource() {
    interrupt_every_call(Effect::HangAfter);
}

#[test]
fn losing_each_reply_ends_with_one_resource() {
    interrupt_every_call(Effect::LoseReply);
}

#[test]
fn an_object_deleted_during_an_unanswered_create_leaks_nothing() {
    let mut stage = Stage::start();
    stage.restart_with("--grace-period", "30s");
    stage.aws.lag_reads(Duration::from_secs(2));
    let fault = stage.aws.inject(Fault::on("CreateConnection", Effect::HangAfter));
    let [_, connection] = stage.apply(CONNECTION);
    until("the create has taken effect", || fault.hits() == 1);
    stage.kill();
    connection.delete();
    stage.restart();
    connection.wait_gone();
    stage.aws.assert_empty();
}

fn strangers_connection() -> Value {
    let credentials =
        json!({"ApiKeyAuthParameters": {"ApiKeyName": "theirs", "ApiKeyValue": "theirs"}});
    json!({"Name": "billing", "AuthorizationType": "API_KEY", "AuthParameters": credentials})
}

#[test]
fn a_resource_that_the_object_did_not_create_is_never_touched() {
    let stage = Stage::start();
    stage.aws.by_hand("events:CreateConnection", strangers_connection());
    let brokers =
        json!({"InstanceType": "kafka.t3.small", "ClientSubnets": ["subnet-0a", "subnet-0b"]});
    let cluster = json!({"ClusterName": "shipments", "KafkaVersion": "3.6.0", "NumberOfBrokerNodes": 2, "BrokerNodeGroupInfo": brokers});
    stage.aws.by_hand("kafka:CreateCluster", cluster);
    let [_, connection] = stage.apply(CONNECTION);
    let [cluster, _] = stage.apply(KAFKA);
    for object in [connection, cluster] {
        assert_mentions(&object.wait_for("AlreadyExists"), &["did not create it"]);
        assert_eq!(object.get()["status"]["atProvider"], Value::Null);
        object.delete().wait_gone();
    }
    assert_eq!(stage.aws.writes(), ["CreateConfiguration"]);
    assert_eq!(stage.aws.resources().len(), 3);
}

#[test]
fn a_strangers_resource_that_appears_during_an_unanswered_create_is_not_taken() {
    let mut stage = Stage::start();
    let fault = stage.aws.inject(Fault::on("CreateConnection", Effect::HangBefore));
    let [_, connection] = stage.apply(CONNECTION);
    until("the create is on its way", || fault.hits() == 1);
    stage.kill();
    stage.aws.by_hand("events:CreateConnection", strangers_connection());
    stage.restart();
    connection.wait_for("AlreadyExists");
    connection.delete().wait_gone();
    assert_eq!(stage.aws.writes(), ["CreateConnection"]);
}

#[test]
fn of_two_objects_with_one_aws_name_only_one_holds_the_resource() {
    let mut stage = Stage::start();
    stage.kill();
    let [secret, mut manifest] = documents(CONNECTION).try_into().unwrap();
    stage.put(&secret);
    manifest["spec"]["forProvider"]["name"] = json!("billing");
    let objects = ["first", "second"].map(|name| {
        manifest["metadata"]["name"] = json!(name);
        stage.put(&manifest)
    });
    stage.restart();
    let winner = eventually("one is in sync", || {
        objects.iter().position(|object| object.check_synced().is_ok()).ok_or(())
    });
    objects[1 - winner].wait_for("AlreadyExists");
    objects[1 - winner].delete().wait_gone();
    assert_eq!(stage.aws.writes(), ["CreateConnection"]);
}

#[test]
fn the_record_survives_a_backup_and_a_replace() {
    let mut stage = Stage::start();
    let [_, connection] = stage.apply(CONNECTION);
    let synced = connection.wait_synced();
    let has_record =
        || connection.get()["metadata"]["annotations"]["ferrule.dev/record"].is_string();

    // `kubectl replace` drops annotations and finalizers.
    connection.patch(json!({"metadata": {"annotations": null, "finalizers": null}}));
    until("both are restored", || {
        has_record()
            && connection.get()["metadata"]["finalizers"] == synced["metadata"]["finalizers"]
    });

    // A backup drops status.
    stage.kill();
    let mut backup = documents(CONNECTION).remove(1);
    backup["metadata"]["annotations"] = connection.get()["metadata"]["annotations"].clone();
    connection.patch(json!({"metadata": {"finalizers": null}})).delete().wait_gone();
    stage.put(&backup);
    stage.restart();
    connection.wait_synced();
    assert_eq!(stage.aws.writes(), ["CreateConnection"]);
    connection.delete().wait_gone();
    stage.aws.assert_empty();
}

#[test]
fn a_cluster_that_failed_before_it_was_usable_is_replaced_after_an_edit() {
    let stage = Stage::with(Aws::start(
        ferrule_simulator::Options { step: Duration::from_secs(2), ..Stage::options() },
        None,
    ));
    let mut manifest = documents(KAFKA).remove(0);
    manifest["spec"]["forProvider"].as_object_mut().unwrap().remove("configurationInfo");
    let fault = stage.aws.inject(Fault::on("DescribeCluster", Effect::ServerError));
    let cluster = stage.put(&manifest);
    until("it is being created", || fault.hits() > 0);
    let failed = stage.aws.only("Cluster").arn;
    stage.aws.set_state(&failed, "FAILED", Some("the subnet has no free address"));
    fault.remove();
    assert_mentions(&cluster.wait_for("Unavailable"), &["FAILED: the subnet has no free address"]);

    cluster
        .edit(json!({"brokerNodeGroupInfo": {"clientSubnets": ["subnet-0c", "subnet-0d"]}}))
        .wait_synced();
    assert_ne!(stage.aws.only("Cluster").arn, failed);
    assert_eq!(stage.aws.writes(), ["CreateCluster", "DeleteCluster", "CreateCluster"]);
}

#[test]
fn a_paused_object_makes_no_call_until_it_is_resumed() {
    let stage = Stage::start();
    let paused = "  name: billing\n  annotations: {ferrule.dev/paused: \"true\"}\n";
    let [_, connection] = stage.apply(&CONNECTION.replace("  name: billing\n", paused));
    connection.wait_for("Paused");
    assert!(stage.aws.journal().is_empty());
    connection.annotate("ferrule.dev/paused", None).wait_synced();

    connection.annotate("ferrule.dev/paused", Some("true")).delete().wait_for("Paused");
    assert_eq!(stage.aws.writes(), ["CreateConnection"]);
    connection.annotate("ferrule.dev/paused", None).wait_gone();
    stage.aws.assert_empty();
}
