//! The protocols, the journal and the faults, seen over a socket.

use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::{Console, INSTANT, NEVER, REGION, basic_connection, cluster, models};
use crate::json::text;
use crate::{Effect, Fault, Gateway, Options, Target};

pub async fn send(
    gateway: &Gateway,
    service: &str,
    line: &str,
    header: &str,
    body: &str,
) -> TcpStream {
    let host = gateway.endpoint().replace("http://", "");
    let message = format!(
        "{line} HTTP/1.1\r\nhost: {host}\r\nconnection: close\r\n{header}\r\ncontent-length: {}\r\n\
         authorization: AWS4-HMAC-SHA256 Credential=test/20200101/{REGION}/{service}/aws4_request, Signature=0\r\n\r\n{body}",
        body.len()
    );
    let mut stream = TcpStream::connect(host).await.unwrap();
    stream.write_all(message.as_bytes()).await.unwrap();
    stream
}

/// The whole reply, which is empty if the connection closed without one.
pub async fn receive(mut stream: TcpStream) -> String {
    let mut reply = String::new();
    let _ = stream.read_to_string(&mut reply).await;
    reply
}

async fn send_event_call(gateway: &Gateway, operation: &str, input: Value) -> TcpStream {
    let target = format!("x-amz-target: AWSEvents.{operation}");
    send(gateway, "events", "POST /", &target, &input.to_string()).await
}

async fn events(gateway: &Gateway, operation: &str, input: Value) -> String {
    receive(send_event_call(gateway, operation, input).await).await
}

async fn kafka(gateway: &Gateway, line: &str, body: &str) -> String {
    receive(send(gateway, "kafka", line, "content-type: application/json", body).await).await
}

fn body(reply: &str) -> Value {
    reply.split_once("\r\n\r\n").unwrap().1.parse().unwrap()
}

fn label(arn: &Value) -> String {
    utf8_percent_encode(text(arn), NON_ALPHANUMERIC).to_string()
}

async fn eventually(condition: impl Fn() -> bool) {
    for _ in 0..2000 {
        if condition() {
            return;
        }
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
    panic!("the condition never held");
}

#[tokio::test]
async fn aws_json_calls_are_journalled_and_get_numeric_times() {
    let gateway = Console::start("events", INSTANT).await.gateway;
    let reply = events(&gateway, "CreateConnection", basic_connection()).await;
    assert!(body(&reply)["CreationTime"].is_number(), "{reply}");
    events(&gateway, "DescribeConnection", json!({ "Name": "other" })).await;

    let journal = gateway.journal();
    assert!(reply.contains(journal[0].request_id.as_str()));
    assert!(journal[0].is_write && journal[0].error.is_none());
    assert_eq!(
        journal[0].redacted_input()["AuthParameters"]["BasicAuthParameters"]["Password"],
        "***"
    );
    assert_eq!(journal[1].error.as_ref().unwrap().code, "ResourceNotFoundException");
}

#[tokio::test]
async fn rest_json_uses_labels_queries_and_wire_names() {
    let aws = Console::start("kafka", INSTANT).await;
    let arn = label(&aws.ok("CreateCluster", cluster("a")).await["ClusterArn"]);
    let tag = format!("POST /v1/tags/{arn}");
    let refused = kafka(&aws.gateway, &tag, r#"{"Tags":{"a":"1"}}"#).await;
    assert!(refused.contains("x-amzn-errortype: BadRequestException"), "{refused}");
    kafka(&aws.gateway, &tag, r#"{"tags":{"a":"1","b c":"2","Kept":"3"}}"#).await;
    kafka(&aws.gateway, &format!("DELETE /v1/tags/{arn}?tagKeys=a&tagKeys=b%20c"), "").await;

    let listed = body(&kafka(&aws.gateway, "GET /api/v2/clusters?maxResults=1", "").await);
    let info = &listed["clusterInfoList"][0];
    assert_eq!(info["tags"], json!({ "Kept": "3" }));
    assert_eq!(info["provisioned"]["numberOfBrokerNodes"], 2);
    assert!(text(&info["creationTime"]).ends_with('Z'));
}

#[tokio::test]
async fn the_first_describe_after_an_update_is_stale() {
    let aws = Console::start("kafka", NEVER).await;
    let arn = aws.ok("CreateCluster", cluster("a")).await["ClusterArn"].clone();
    aws.gateway.set_state(text(&arn), "ACTIVE", None);
    aws.ok("RebootBroker", json!({ "ClusterArn": arn, "BrokerIds": ["1"] })).await;
    for state in ["ACTIVE", "REBOOTING_BROKER"] {
        let reply = kafka(&aws.gateway, &format!("GET /v1/clusters/{}", label(&arn)), "").await;
        assert_eq!(body(&reply)["clusterInfo"]["state"], state);
    }
}

#[tokio::test]
async fn broad_faults_leave_sts_alone() {
    let gateway = Console::start("events", INSTANT).await.gateway;
    gateway.inject(Fault::new(Target::Any, Effect::Deny));
    let form = "content-type: application/x-www-form-urlencoded";
    let reply = receive(
        send(&gateway, "sts", "POST /", form, "Action=GetCallerIdentity&Version=2011-06-15").await,
    )
    .await;
    assert!(reply.contains("<Account>123456789012</Account>"), "{reply}");
    assert!(events(&gateway, "ListRules", json!({})).await.starts_with("HTTP/1.1 403"));
}

#[tokio::test]
async fn a_fault_skips_and_then_runs_out() {
    let gateway = Console::start("events", INSTANT).await.gateway;
    let fault = gateway.inject(Fault::on("ListRules", Effect::Throttle).skip(1).times(1));
    for throttled in [false, true, false] {
        assert_eq!(
            events(&gateway, "ListRules", json!({})).await.contains("ThrottlingException"),
            throttled
        );
    }
    assert_eq!(fault.hits(), 1);
}

#[tokio::test]
async fn a_fault_can_spare_some_calls() {
    let throttle = || Fault::on("ListRules", Effect::Throttle);
    let faults = [
        (throttle().mentioning("rule-7"), 11..=11),
        (throttle().percent(20), 10..=30),
        (throttle().beyond_rate(100), 0..=0),
        (throttle().beyond_rate(1), 1..=99),
    ];
    for (fault, hits) in faults {
        let gateway = Console::start("events", INSTANT).await.gateway;
        let fault = gateway.inject(fault);
        for number in 0..100 {
            events(&gateway, "ListRules", json!({ "NamePrefix": format!("rule-{number}") })).await;
        }
        assert!(hits.contains(&fault.hits()), "{} is not in {hits:?}", fault.hits());
    }
}

#[tokio::test]
async fn a_lost_reply_is_applied() {
    let aws = Console::start("events", INSTANT).await;
    aws.gateway.inject(Fault::new(Target::Writes, Effect::LoseReply));
    assert_eq!(events(&aws.gateway, "CreateEventBus", json!({ "Name": "shop" })).await, "");
    assert_eq!(aws.stored("EventBus").await["Name"], "shop");
}

#[tokio::test]
async fn a_hanging_call_is_applied_only_if_it_hangs_afterwards() {
    for (effect, buses) in [(Effect::HangBefore, 0), (Effect::HangAfter, 1)] {
        let gateway = Console::start("events", INSTANT).await.gateway;
        let fault = gateway.inject(Fault::new(Target::Writes, effect));
        let stream = send_event_call(&gateway, "CreateEventBus", json!({ "Name": "shop" })).await;
        eventually(|| fault.hits() == 1).await;
        assert_eq!(gateway.inventory().await.len(), buses);
        drop(gateway);
        assert_eq!(receive(stream).await, "");
    }
}

#[tokio::test]
async fn a_delayed_call_is_served_after_its_client_has_gone() {
    let gateway = Console::start("events", INSTANT).await.gateway;
    let fault =
        gateway.inject(Fault::new(Target::Writes, Effect::Delay(Duration::from_millis(100))));
    let stream = send_event_call(&gateway, "DeleteConnection", json!({ "Name": "absent" })).await;
    eventually(|| fault.hits() == 1).await;
    drop(stream);
    eventually(|| gateway.journal()[0].error.is_some()).await;
    assert_eq!(gateway.journal()[0].error.as_ref().unwrap().code, "ResourceNotFoundException");
}

#[tokio::test]
async fn replies_can_be_distorted() {
    let aws = Console::start("events", INSTANT).await;
    aws.ok("PutRule", json!({ "Name": "r", "ScheduleExpression": "rate(1 day)" })).await;
    aws.gateway.inject(Fault::new(Target::Reads, Effect::UnknownEnums).times(1));
    aws.gateway.inject(Fault::new(Target::Reads, Effect::OmitOptional));
    let rule = json!({ "Name": "r" });
    assert_eq!(
        body(&events(&aws.gateway, "DescribeRule", rule.clone()).await)["State"],
        "FUTURE_VALUE"
    );
    assert_eq!(body(&events(&aws.gateway, "DescribeRule", rule).await), json!({}));

    aws.gateway.inject(Fault::new(
        Target::Any,
        Effect::FailItems { code: "Busy".into(), message: "later".into() },
    ));
    let put = json!({ "Rule": "r", "Targets": [{ "Id": "t", "Arn": "arn:aws:sqs:eu-west-1:123456789012:q" }] });
    assert_eq!(
        body(&events(&aws.gateway, "PutTargets", put).await)["FailedEntries"][0]["TargetId"],
        "t"
    );
    assert_eq!(aws.stored("Rule").await["Targets"], json!([]));
}

#[tokio::test]
async fn lagging_reads_miss_what_writes_see() {
    let gateway = Console::start("events", INSTANT).await.gateway;
    let bus = json!({ "Name": "shop" });
    gateway.lag_reads(NEVER);
    events(&gateway, "CreateEventBus", bus.clone()).await;
    assert!(
        events(&gateway, "DescribeEventBus", bus.clone())
            .await
            .contains("ResourceNotFoundException")
    );
    assert!(
        events(&gateway, "CreateEventBus", bus.clone())
            .await
            .contains("ResourceAlreadyExistsException")
    );
    gateway.lag_reads(Duration::ZERO);
    assert_eq!(body(&events(&gateway, "DescribeEventBus", bus).await)["Name"], "shop");
}

#[tokio::test]
async fn forwarded_calls_reach_the_server_behind() {
    let behind = Console::start("kafka", INSTANT).await;
    let options = Options {
        moto: Some(behind.gateway.endpoint()),
        forward: vec!["kafka".into()],
        ..Options::default()
    };
    let front =
        Console { gateway: Gateway::start(models(), options).await.unwrap(), service: "kafka" };
    let created = front.ok("CreateCluster", cluster("a")).await;
    let described =
        front.ok("DescribeCluster", json!({ "ClusterArn": created["ClusterArn"] })).await;
    assert_eq!(described["ClusterInfo"]["ClusterName"], "a");
    front.refused("CreateCluster", cluster("a"), "ConflictException (409)").await;
    assert_eq!(behind.gateway.journal().len(), 3);
}

#[tokio::test]
async fn a_fifo_queue_without_moto_says_what_is_missing() {
    let aws = Console::start("sqs", INSTANT).await;
    aws.refused("CreateQueue", json!({ "QueueName": "a.fifo" }), "Options.moto is not set").await;
}
