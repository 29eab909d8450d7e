//! Deleting many objects at once, and deletes that AWS holds up.

use crate::{
    examples::{KAFKA, WEBHOOK},
    specs::{PATTERN, WITH_SCRAM, bus, cluster, rule, scram_users, subnet, target, vpc},
};
use ferrule_harness::*;
use ferrule_simulator::{AwsError, Effect, Fault};
use serde_json::json;

#[track_caller]
fn assert_before(stage: &Stage, first: &str, then: &str) {
    let writes = stage.aws.writes();
    let last = writes.iter().rposition(|operation| operation == first).unwrap();
    assert!(last < writes.iter().position(|operation| operation == then).unwrap(), "{writes:?}");
}

#[test]
fn a_whole_kafka_stack_goes_in_dependency_order() {
    let stage = Stage::start();
    let stack = [
        stage.declare(
            "kafka.Configuration/tuned",
            "forProvider: {serverProperties: num.partitions=3}",
        ),
        cluster(
            &stage,
            &format!("{WITH_SCRAM}, configurationInfo: {{arnRef: {{name: tuned}}}}"),
            "",
        ),
        scram_users(&stage, "users", &["a"]),
        stage.declare(
            "kafka.Topic/orders",
            "forProvider: {clusterArnRef: {name: main}, partitionCount: 1, replicationFactor: 2}",
        ),
    ];
    stack.iter().for_each(|object| drop(object.wait_synced()));
    stage.allow_deleting_data();
    stack.iter().for_each(|object| _ = object.delete());
    stack.iter().for_each(Managed::wait_gone);
    stage.aws.assert_empty();
    assert_before(&stage, "DeleteTopic", "DeleteCluster");
    assert_before(&stage, "BatchDisassociateScramSecret", "DeleteCluster");
    assert_before(&stage, "DeleteCluster", "DeleteConfiguration");
    assert!(stage.aws.journal().iter().all(|call| !call.is_write || call.error.is_none()));
}

/// The Secrets go first, the rule and the queue refer to each other, and no Event can be written.
#[test]
fn a_deleted_namespace_takes_its_resources_with_it() {
    let stage = Stage::start_with_moto();
    let [rule, queue, ..] = stage.apply::<6>(WEBHOOK);
    let [cluster, _] = stage.apply(KAFKA);
    [rule, queue, cluster].iter().for_each(|object| drop(object.wait_synced()));

    stage.allow_deleting_data();
    stage.kubectl(&format!("delete namespace {} --timeout=5m", stage.namespace)).unwrap();
    stage.aws.assert_empty();
    assert_before(&stage, "DeleteRule", "DeleteApiDestination");
    assert_before(&stage, "DeleteRule", "DeleteEventBus");
    assert_before(&stage, "DeleteApiDestination", "DeleteConnection");
    assert_before(&stage, "DeleteCluster", "DeleteConfiguration");
}

#[test]
fn a_cycle_waits_until_all_of_it_is_deleted() {
    let stage = Stage::start_with_moto();
    let [rule, queue, ..] = stage.apply::<6>(WEBHOOK);
    rule.wait_synced();
    queue.wait_synced();
    stage.allow_deleting_data();
    assert_mentions(&queue.delete().wait_for("InUse"), &["events.Rule \"orders\""]);
    stage.aws.only("Queue");
    rule.delete().wait_gone();
    queue.wait_gone();
    assert!(stage.aws.resources().iter().all(|left| !["Rule", "Queue"].contains(&&*left.kind)));
}

#[test]
fn targets_go_first_and_a_lingering_refusal_is_a_wait() {
    let stage = Stage::start();
    let rule = rule(&stage, "orders", &format!("targets: [{}]", target("a")), "");
    rule.wait_synced();
    let extra = json!([{"Id": "by-hand", "Arn": "arn:aws:sqs:eu-west-1:123456789012:z"}]);
    stage.aws.by_hand("events:PutTargets", json!({"Rule": "orders", "Targets": extra}));
    let refusal =
        AwsError::new(400, "ValidationException", "Rule can't be deleted since it has targets.");
    let fault = stage.aws.inject(Fault::on("DeleteRule", Effect::Error(refusal)));

    rule.delete().wait_for_message("Deleting", "since it has targets");
    assert_eq!(rule.condition("Stalled")["status"], "False");
    fault.remove();
    rule.wait_gone();
    assert_before(&stage, "RemoveTargets", "DeleteRule");
    stage.aws.assert_empty();
}

#[test]
fn an_unmanaged_dependant_is_reported_and_left_alone() {
    let stage = Stage::start();
    let bus = bus(&stage, "shop");
    bus.wait_synced();
    stage.aws.by_hand(
        "events:PutRule",
        json!({"Name": "theirs", "EventBusName": "shop", "EventPattern": PATTERN}),
    );
    bus.delete().wait_for_message("Deleting", "since it has rules");
    stage.aws.only("Rule");
    stage.aws.by_hand("events:DeleteRule", json!({"Name": "theirs", "EventBusName": "shop"}));
    bus.wait_gone();
    stage.aws.assert_empty();
}

#[test]
fn a_delete_waits_until_the_edit_that_drops_the_reference_is_in_aws() {
    let stage = Stage::start();
    let old = bus(&stage, "old");
    let pointing_at = |name: &str| {
        let pointer = format!("{{kind: events.EventBus, name: {name}}}");
        let role = "arn:aws:iam::123456789012:role/a";
        rule(
            &stage,
            "orders",
            &format!("targets: [{{id: a, roleArn: '{role}', arnRef: {pointer}}}]"),
            "",
        )
    };
    pointing_at("old").wait_synced();
    pointing_at("new").wait_for("WaitingForReference");
    assert_mentions(&old.delete().wait_for("InUse"), &["events.Rule \"orders\""]);
    bus(&stage, "new");
    old.wait_gone();
    assert_before(&stage, "PutTargets", "DeleteEventBus");
}

/// AWS refuses to disassociate users once SCRAM is off.
#[test]
fn users_that_cannot_be_removed_go_with_their_cluster() {
    let mut stage = Stage::start();
    stage.restart_with("--stalled-retry-delay", "10m");
    cluster(&stage, WITH_SCRAM, "");
    let users = scram_users(&stage, "users", &["a"]);
    users.wait_synced();
    let cluster = cluster(&stage, &WITH_SCRAM.replace("scram", "iam"), "");
    cluster.wait_synced();
    assert_mentions(
        &users.delete().wait_for("AwsError"),
        &["SASL/SCRAM", "deletionPolicy: Orphan"],
    );
    cluster.destroy().wait_gone();
    users.wait_gone();
    stage.aws.assert_empty();
}

#[test]
fn an_address_waits_while_it_is_associated() {
    let stage = Stage::start();
    vpc(&stage);
    let subnet = subnet(&stage, 'a').observed("subnetId");
    stage
        .declare("ec2.InternetGateway/main", "forProvider: {vpcIdRef: {name: main}}")
        .wait_synced();
    let address = stage.declare("ec2.ElasticIp/web", "{}");
    let created = stage.aws.by_hand("ec2:CreateNetworkInterface", json!({"SubnetId": subnet}));
    let interface = &created["NetworkInterface"]["NetworkInterfaceId"];
    let pair =
        json!({"AllocationId": address.observed("allocationId"), "NetworkInterfaceId": interface});
    let association = stage.aws.by_hand("ec2:AssociateAddress", pair);

    address.delete().wait_for_message("InUse", interface.as_str().unwrap());
    assert_eq!(stage.aws.calls("ReleaseAddress").len(), 0);
    stage.aws.by_hand("ec2:DisassociateAddress", association);
    address.wait_gone();
}

#[test]
fn a_delete_takes_no_subscription_or_target_from_others() {
    let stage = Stage::start();
    let (topic, rule) = (stage.declare("sns.Topic/news", "{}"), rule(&stage, "orders", "", ""));
    let queue = "arn:aws:sqs:eu-west-1:123456789012:theirs";
    let subscription =
        json!({"TopicArn": topic.observed("arn"), "Protocol": "sqs", "Endpoint": queue});
    let subscription = stage.aws.by_hand("sns:Subscribe", subscription);
    rule.wait_synced();
    stage.aws.by_hand(
        "events:PutTargets",
        json!({"Rule": "orders", "Targets": [{"Id": "theirs", "Arn": queue}]}),
    );

    topic.delete().wait_for_message("InUse", subscription["SubscriptionArn"].as_str().unwrap());
    rule.delete().wait_for_message("InUse", "targets: theirs");
    stage.aws.by_hand("sns:Unsubscribe", subscription);
    stage.aws.by_hand("events:RemoveTargets", json!({"Rule": "orders", "Ids": ["theirs"]}));
    _ = (topic.wait_gone(), rule.wait_gone());
    stage.aws.assert_empty();
}
