//! Resources that are not, or no longer, an object's own.

use crate::{
    examples::CONNECTION,
    specs::{PATTERN, private_cluster, rule, vpc_connection},
};
use ferrule_harness::*;
use ferrule_simulator::{Effect, Fault};
use serde_json::json;
use std::time::Duration;

/// AWS would let PutRule and CreateQueue succeed on what exists.
#[test]
fn a_create_that_overwrites_is_never_sent_to_a_strangers_resource() {
    let stage = Stage::start_with_moto();
    stage.aws.by_hand("events:PutRule", json!({"Name": "orders", "EventPattern": PATTERN}));
    stage.aws.by_hand("sqs:CreateQueue", json!({"QueueName": "orders"}));
    for object in
        [rule(&stage, "orders", "", ""), stage.declare("sqs.Queue/orders", "forProvider: {}")]
    {
        object.wait_for("AlreadyExists");
        object.delete().wait_gone();
    }
    assert_eq!(stage.aws.writes(), [""; 0]);
}

#[test]
fn naming_another_objects_resource_gives_no_hold_on_it() {
    let stage = Stage::start();
    rule(&stage, "orders", "", "").wait_synced();
    let second = rule(&stage, "second", "name: orders, description: mine now", "");
    assert_mentions(&second.wait_for("AlreadyExists"), &["belongs to", "/orders"]);
    second.delete().wait_gone();
    assert_eq!(stage.aws.writes(), ["PutRule"]);
}

#[test]
fn a_resource_that_a_stranger_has_made_anew_is_not_deleted() {
    let stage = Stage::start();
    let rule = rule(&stage, "orders", "", "");
    rule.wait_synced();
    stage.aws.by_hand("events:DeleteRule", json!({"Name": "orders"}));
    stage.aws.by_hand("events:PutRule", json!({"Name": "orders", "EventPattern": PATTERN}));
    rule.delete().wait_gone();
    assert_eq!(stage.aws.writes(), ["PutRule"]);
}

#[test]
fn a_record_copied_from_another_object_gives_no_hold_on_its_resource() {
    let stage = Stage::start();
    let [_, connection] = stage.apply(CONNECTION);
    let record = connection.wait_synced()["metadata"]["annotations"]["ferrule.dev/record"].take();
    let mut copy = documents(CONNECTION).remove(1);
    let record = record.as_str().unwrap().replacen("/billing\"", "/copy\"", 1);
    copy["metadata"] = json!({"name": "copy", "annotations": {"ferrule.dev/record": record}});
    copy["spec"]["forProvider"]["name"] = json!("billing");
    let copy = stage.put(&copy);
    copy.wait_for("AlreadyExists");
    copy.delete().wait_gone();
    assert_eq!(stage.aws.writes(), ["CreateConnection"]);
}

#[test]
fn a_lost_create_is_found_on_the_last_page_of_a_list() {
    let stage = Stage::start();
    for name in ["main-a", "main-b", "main-c", "a", "b", "c"] {
        stage.aws.by_hand(
            "kafka:CreateConfiguration",
            json!({"Name": name, "ServerProperties": "bnVtLnBhcnRpdGlvbnM9OQ=="}),
        );
    }
    stage.aws.inject(Fault::on("CreateConfiguration", Effect::LoseReply));
    stage
        .declare("kafka.Configuration/tuned", "forProvider: {serverProperties: num.partitions=3}")
        .wait_synced();
    assert_eq!(stage.aws.writes(), ["CreateConfiguration"]);
    assert!(
        stage
            .aws
            .calls("ListConfigurations")
            .iter()
            .any(|call| call.input["NextToken"].is_string())
    );
}

/// AWS gives a VPC connection no name, and makes a second one when the create is repeated.
fn create_unseen_for(lag: Duration, grace: &str) -> (Stage<'static>, Managed) {
    let mut stage = Stage::start();
    private_cluster(&stage);
    stage.restart_with("--grace-period", grace);
    stage.aws.lag_reads(lag);
    stage.aws.inject(Fault::on("CreateVpcConnection", Effect::LoseReply).times(1));
    let connection = vpc_connection(&stage);
    (stage, connection)
}

#[test]
fn a_create_that_reads_do_not_show_yet_is_not_repeated() {
    let (stage, connection) = create_unseen_for(Duration::from_secs(2), "1m");
    connection.wait_synced();
    assert_eq!(stage.aws.calls("CreateVpcConnection").len(), 1);
}

#[test]
fn the_surplus_of_a_create_repeated_after_the_grace_period_is_deleted() {
    let (stage, connection) = create_unseen_for(Duration::from_hours(1), "2s");
    until("it is repeated", || stage.aws.calls("CreateVpcConnection").len() == 2);
    stage.aws.lag_reads(Duration::ZERO);
    until("one is left", || {
        stage.aws.calls("DeleteVpcConnection").len() == 1 && stage.aws.resources().len() == 2
    });
    assert_eq!(
        connection.wait_synced()["status"]["externalName"],
        stage.aws.only("VpcConnection").arn
    );
}
