//! SNS topics and subscriptions.

use ferrule_harness::*;
use ferrule_simulator::{Effect, Fault};
use serde_json::json;

fn subscription(stage: &Stage, fields: &str) -> Managed {
    stage.declare("sns.Topic/orders", "forProvider: {}");
    stage.declare(
        "sns.Subscription/orders",
        &format!("forProvider: {{topicArnRef: {{name: orders}}, {fields}}}"),
    )
}

#[test]
fn a_filter_is_compared_by_meaning() {
    let mut stage = Stage::start();
    let subscription = subscription(
        &stage,
        r#"protocol: sqs, endpoint: 'arn:aws:sqs:us-east-1:123456789012:orders', filterPolicy: "{ \"store\": [ \"north\" ] }\n""#,
    );
    assert_eq!(subscription.observed("filterPolicy"), r#"{"store":["north"]}"#);
    stage.assert_quiet(&[&subscription]);
    subscription.edit(json!({"filterPolicy": "{ \"store\": [ \"south\" ] }\n"})).wait_synced();
    assert_eq!(stage.aws.writes(), ["CreateTopic", "Subscribe", "SetSubscriptionAttributes"]);
}

#[test]
fn a_subscription_is_ready_once_its_endpoint_confirms() {
    let stage = Stage::start();
    let subscription =
        subscription(&stage, "protocol: https, endpoint: 'https://shop.example/hook'");
    subscription.wait_for_message("Unavailable", "confirm");
    assert_eq!(subscription.condition("Stalled")["status"], "False");
    let topic = stage.aws.only("Topic");
    let confirmation =
        json!({"TopicArn": topic.arn, "Token": stage.aws.only("Subscription").state["Token"]});
    block_on(stage.aws.call("sns", &topic.region, "ConfirmSubscription", confirmation)).unwrap();
    subscription.wait_synced();
    subscription.delete().wait_gone();
    assert_eq!(stage.aws.writes(), ["CreateTopic", "Subscribe", "Unsubscribe"]);
}

#[test]
fn an_unconfirmed_subscription_does_not_hold_up_its_deletion() {
    let stage = Stage::start();
    let subscription = subscription(&stage, "protocol: email, endpoint: orders@shop.example");
    subscription.wait_for_message("Unavailable", "confirm");
    subscription.delete().wait_gone();
    stage.wait_for_event("LeftInPlace");
    assert_eq!(stage.aws.writes(), ["CreateTopic", "Subscribe"]);
}

#[test]
fn fifty_denied_topics_are_each_tried_once_and_hold_up_no_queue() {
    let mut stage = Stage::start_with_moto();
    stage.restart_with("--stalled-retry-delay", "10m");
    let queue = stage.declare("sqs.Queue/orders", "forProvider: {}");
    queue.wait_synced();
    let fault = stage.aws.inject(Fault::on("CreateTopic", Effect::Deny));
    let topics: Vec<_> = (0..50)
        .map(|number| stage.declare(&format!("sns.Topic/topic-{number}"), "forProvider: {}"))
        .collect();
    queue.edit(json!({"delaySeconds": 5})).wait_synced();
    topics.iter().for_each(|topic| assert_mentions(&topic.wait_for("AwsError"), &["AccessDenied"]));
    assert_eq!(fault.hits(), 50);

    // They recover by their own retries, which a short delay brings within reach.
    stage.restart_with("--stalled-retry-delay", "1s");
    until("they are denied again", || fault.hits() >= 100);
    fault.remove();
    topics.iter().for_each(|topic| drop(topic.wait_synced()));
    assert_eq!(stage.aws.resources().len(), 51);
}

#[test]
fn a_name_that_two_services_have_is_refused_with_the_choices() {
    let refusal = outcome(ferrule().args(["explain", "Topic"])).unwrap_err();
    assert_mentions(&refusal, &["kafka.Topic or sns.Topic"]);
}

#[test]
fn an_object_with_an_ambiguous_kind_stalls_and_still_protects_what_it_uses() {
    let stage = Stage::start();
    let topic = stage.declare("sns.Topic/orders", "forProvider: {region: eu-west-1}");
    let bus = stage.declare(
        "events.EventBus/shop",
        "{dependsOn: [{kind: sns.Topic, name: orders}], forProvider: {region: eu-west-1}}",
    );
    bus.wait_synced();
    bus.patch(json!({"spec": {"dependsOn": [{"kind": "Topic", "name": "orders"}]}}));
    bus.wait_for_message("InvalidSpec", "kafka.Topic or sns.Topic");
    topic.destroy().wait_for_message("InUse", "events.EventBus");
    bus.delete().wait_gone();
    topic.wait_gone();
}

#[test]
fn a_schedule_whose_start_has_passed_can_be_created_and_edited() {
    let mut stage = Stage::start();
    let target = "{arn: 'arn:aws:sqs:us-east-1:123456789012:jobs', roleArn: 'arn:aws:iam::123456789012:role/jobs'}";
    let schedule = stage.declare(
        "scheduler.Schedule/nightly",
        &format!("forProvider: {{scheduleExpression: rate(1 day), startDate: '2020-01-01T00:00:00Z', target: {target}}}"),
    );
    schedule.wait_synced();
    schedule.edit(json!({"state": "DISABLED"})).wait_synced();
    assert_eq!(stage.aws.only("Schedule").state["State"], "DISABLED");
    stage.assert_quiet(&[&schedule]);
    assert_eq!(stage.aws.writes(), ["CreateSchedule", "UpdateSchedule"]);
}
