//! A Kafka topic's settings, of which some are declared, some set by others and some inherited.

use crate::specs::cluster;
use base64::prelude::*;
use ferrule_harness::*;
use serde_json::{Value, json};

fn decoded(configs: &Value) -> Value {
    serde_json::from_slice(&BASE64_STANDARD.decode(configs.as_str().unwrap()).unwrap()).unwrap()
}

/// The settings in the operator's updates. It may repeat one while reads trail.
fn sent(stage: &Stage) -> Vec<Value> {
    let calls = stage.aws.calls("UpdateTopic");
    let mut sent: Vec<Value> = calls.iter().map(|call| decoded(&call.input["Configs"])).collect();
    sent.dedup();
    sent
}

/// A topic on the cluster `main` that declares `segment.ms`, and has been given `configs` by hand.
fn topic(stage: &Stage, mut configs: Value) -> Managed {
    let topic = stage.declare(
        "kafka.Topic/orders",
        "forProvider: {clusterArnRef: {name: main}, partitionCount: 1, replicationFactor: 2, configs: {segment.ms: '1000'}}",
    );
    topic.wait_synced();
    let state = stage.aws.only("Topic").state;
    configs["segment.ms"] = json!("1000");
    let configs = BASE64_STANDARD.encode(configs.to_string());
    stage.aws.by_hand(
        "kafka:UpdateTopic",
        json!({"ClusterArn": state["ClusterArn"], "TopicName": state["TopicName"], "Configs": configs}),
    );
    until("reads show the change", || stage.aws.only("Topic").state["Status"] == "ACTIVE");
    topic
}

#[test]
fn an_edit_neither_pins_inherited_settings_nor_resets_those_of_others() {
    for omitted_fields_reset in [true, false] {
        let mut options = Stage::options();
        options.quirks.omitted_fields_reset = omitted_fields_reset;
        let stage = Stage::with(Aws::start(options, None));
        let configuration = stage.declare(
            "kafka.Configuration/tuned",
            r#"forProvider: {serverProperties: "log.retention.hours=1\ncompression.type=lz4\n"}"#,
        );
        cluster(&stage, "configurationInfo: {arnRef: {name: tuned}}", "").wait_synced();
        // This is Kafka's default, but on these brokers it is an override.
        let topic = topic(&stage, json!({"retention.ms": "604800000"}));

        topic.edit(json!({"configs": {"segment.ms": "2000", "cleanup.policy": "delete"}}));
        topic.wait_synced();
        let expected =
            json!({"segment.ms": "2000", "cleanup.policy": "delete", "retention.ms": "604800000"});
        assert_eq!(sent(&stage), [expected]);

        let properties = "log.retention.hours=2\ncompression.type=zstd\n";
        configuration.edit(json!({"serverProperties": properties}));
        let settings = || decoded(&stage.aws.only("Topic").state["Configs"]);
        until("the topic follows its brokers", || settings()["compression.type"] == "zstd");
        assert_eq!(settings()["retention.ms"], "604800000");
    }
}

#[test]
fn an_edit_is_refused_until_a_setting_of_unknown_origin_is_declared() {
    let stage = Stage::start();
    cluster(&stage, "", "").wait_synced();
    let topic = topic(&stage, json!({"retention.ms": "-1", "future.setting": "on"}));

    topic.edit(json!({"configs": {"segment.ms": "2000"}}));
    assert_mentions(&topic.wait_for("ChangeRefused"), &["inherits future.setting"]);
    assert!(sent(&stage).is_empty());

    topic.edit(json!({"configs": {"future.setting": "on"}})).wait_synced();
    let expected = json!({"segment.ms": "2000", "future.setting": "on", "retention.ms": "-1"});
    assert_eq!(sent(&stage), [expected]);
}
