//! The change feed, and the annotations that ask for a read.

use crate::{
    credentials::{keys, own_config},
    specs::{rule, vpc},
};
use ferrule_harness::*;
use serde_json::{Value, json};

const QUEUE_ARN: &str = "arn:aws:sqs:eu-west-1:123456789012:changes";
const CONSOLE: &str = "arn:aws:iam::123456789012:user/console";
const OWN_CONFIG: &str = "providerConfigRef: {kind: ProviderConfig, name: own}";

/// An account whose trail goes to a queue, and that queue's URL.
fn account(kinds: &str) -> (Aws, String) {
    let aws =
        Aws::start(Stage::options(), None).allowing(&format!("--change-feed={QUEUE_ARN} {kinds}"));
    let created = aws.by_hand("sqs:CreateQueue", json!({"QueueName": "changes"}));
    let url = created["QueueUrl"].as_str().unwrap().to_owned();
    aws.start_trail("eu-west-1", &url);
    (aws, url)
}

/// The simulator's URLs name no region.
fn feed(url: &str) -> String {
    format!("{{region: eu-west-1, changeFeed: {{queueUrl: '{url}'}}}}")
}

fn tenant(stage: &Stage, url: &str) -> Managed {
    stage.put(&keys("TENANTKEY"));
    stage.put(&own_config(&feed(url)))
}

fn wait_for_state(config: &Managed, condition: &str, state: &str) -> String {
    eventually(&format!("the feed is {state}"), || {
        let found = config.condition(condition);
        if found["reason"] == state { Ok(found["message"].to_string()) } else { Err(found) }
    })
}

fn messages(operator: &Replica, outcome: &str) -> usize {
    operator.metric(&["ferrule_change_feed_messages_total", outcome])
}

fn disable(stage: &Stage, name: &str) {
    stage.aws.by_hand("events:DisableRule", json!({"Name": name}));
}

fn is_enabled(stage: &Stage, name: &str) -> bool {
    stage.aws.by_hand("events:DescribeRule", json!({"Name": name}))["State"] == "ENABLED"
}

#[test]
fn an_event_repairs_drift_under_a_ten_minute_poll_and_says_who_made_it() {
    let (aws, url) = account("ec2 iam");
    let stage = Stage::with(aws);
    let config = tenant(&stage, &url);
    let _vpc = vpc(&stage);
    let fields = "vpcIdRef: {name: main}, description: web, ingress: []";
    let group = stage
        .declare("ec2.SecurityGroup/web", &format!("{{{OWN_CONFIG}, forProvider: {{{fields}}}}}"));
    let trust = r#"{"Statement":[{"Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"},"Action":"sts:AssumeRole"}]}"#;
    let fields = format!("assumeRolePolicyDocument: '{trust}', maxSessionDuration: 3600");
    let role = stage.put(&documents(&format!(
        "{{apiVersion: iam.aws.ferrule.dev/v1alpha1, kind: Role, metadata: {{name: web}}, spec: {{{OWN_CONFIG}, forProvider: {{{fields}}}}}}}"
    ))[0]);
    let id = group.observed("groupId");
    role.wait_synced();
    wait_for_state(&config, "ChangeFeed", "Receiving");

    let ssh = json!({"IpProtocol": "tcp", "FromPort": 22, "ToPort": 22, "IpRanges": [{"CidrIp": "0.0.0.0/0"}]});
    stage.aws.by_hand(
        "ec2:AuthorizeSecurityGroupIngress",
        json!({"GroupId": id, "IpPermissions": [ssh]}),
    );
    stage.aws.by_hand("iam:UpdateRole", json!({"RoleName": "web", "MaxSessionDuration": 7200}));
    for (object, operation) in [(&group, "AuthorizeSecurityGroupIngress"), (&role, "UpdateRole")] {
        stage.wait_for_event(&format!("The change feed shows {operation} by {CONSOLE}"));
        let drift = eventually("it shows the drift", || {
            Some(object.wait_synced()["status"]["lastDrift"].take())
                .filter(Value::is_object)
                .ok_or(())
        });
        assert_eq!([&drift["changedBy"], &drift["operation"]], [CONSOLE, operation]);
        assert!(drift["eventId"].is_string(), "{drift}");
    }
    until("both are repaired", || {
        stage.aws.only("SecurityGroup").state["Ingress"] == json!([])
            && stage.aws.only("Role").state["MaxSessionDuration"] == 3600
    });
}

#[test]
fn the_example_converges_and_an_event_repairs_a_kind_of_cloud_control() {
    let (aws, url) = account("events iam s3 sqs cloudtrail.Trail");
    Cluster::in_memory().add_kind("cloudtrail.Trail");
    let mut stage = Stage::in_memory(aws);
    stage.configure(&feed(&url));
    let objects = stage.apply_all(&read("examples/change-feed.yaml"));
    objects.iter().for_each(|object| _ = object.wait_synced());
    let trail = || stage.aws.only("AWS::CloudTrail::Trail");
    assert_eq!(trail().state["S3BucketName"], "ferrule-trail-123456789012");

    let patch = json!([{"op": "replace", "path": "/IsMultiRegionTrail", "value": false}]);
    let update = json!({"TypeName": trail().kind, "Identifier": trail().name, "PatchDocument": patch.to_string()});
    stage.aws.by_hand("cloudcontrolapi:UpdateResource", update);
    let event = stage.wait_for_event("changed in AWS: isMultiRegionTrail");
    assert_mentions(&event, &["UpdateResource by", CONSOLE]);
    until("it is repaired", || {
        !stage.aws.calls("UpdateResource").is_empty() && trail().state["IsMultiRegionTrail"] == true
    });
}

#[test]
fn junk_costs_at_most_a_read_and_a_tenants_feed_wakes_only_its_own_objects() {
    const HIDDEN: &str = "sample-token-in-a-body-5e1c";
    let (aws, url) = account("events");
    let mut stage = Stage::in_memory(aws);
    stage.kill();
    let operator = stage.replica(&[]);
    tenant(&stage, &url);
    let rules = [("own", OWN_CONFIG), ("theirs", "")]
        .map(|(name, config)| rule(&stage, name, "state: ENABLED", config));
    rules.iter().for_each(|rule| _ = rule.wait_synced());
    until("it has passed over its own calls", || messages(&operator, "Own") == 2);

    let start = stage.aws.call_count();
    let event = |changes: Value| {
        let mut record = json!({
            "eventSource": "events.amazonaws.com", "eventName": "DisableRule", "awsRegion": "eu-west-1",
            "recipientAccountId": "123456789012", "requestParameters": {"name": "own", "token": HIDDEN},
        });
        record.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        json!({"detail": record}).to_string()
    };
    let idle = [
        format!("{{\"{HIDDEN}"),
        "[".repeat(100_000),
        event(json!({"padding": "x".repeat(600_000)})),
        event(json!({"errorCode": "AccessDenied"})),
        event(json!({"readOnly": true})),
        event(json!({"awsRegion": "us-west-2"})),
        event(json!({"recipientAccountId": "210987654321"})),
    ];
    for body in idle.into_iter().chain(vec![event(json!({})); 30]) {
        stage.aws.by_hand("sqs:SendMessage", json!({"QueueUrl": url, "MessageBody": body}));
    }
    disable(&stage, "theirs");
    until("it has read them all", || {
        ["Junk", "NoChange", "Unmatched", "Repeated", "Matched"]
            .map(|outcome| messages(&operator, outcome))
            == [3, 2, 3, 29, 1]
    });
    let calls = || {
        Vec::from_iter(
            stage.aws.journal_since(start).into_iter().filter(|call| call.service == "events"),
        )
    };
    until("the forged event has had its read", || calls().len() >= 3);
    assert_eq!((calls().len(), calls().iter().any(|call| call.is_write)), (3, false));

    disable(&stage, "own");
    until("its own is repaired", || is_enabled(&stage, "own"));
    assert!(!is_enabled(&stage, "theirs") && !operator.log().contains(HIDDEN));
    rules[1].annotate("ferrule.dev/reconcile", Some("now"));
    until("the annotation has had the other repaired", || is_enabled(&stage, "theirs"));
}

#[test]
fn a_covered_service_is_polled_less_until_the_feed_misses_a_change_or_fails() {
    let (aws, url) = account("events");
    let mut stage = Stage::in_memory(aws);
    stage.kill();
    let operator = stage.replica(&["--poll-interval=500ms"]);
    let config = tenant(&stage, &url);
    rule(&stage, "orders", "state: ENABLED", OWN_CONFIG).wait_synced();
    let polls = |reason| operator.metric(&["ferrule_reconciles_total", reason]);
    let unrelated = json!({"Name": "unrelated", "ScheduleExpression": "rate(1 day)"});
    let amid_events = |what: &str, holds: &dyn Fn() -> bool| {
        until(what, || {
            stage.aws.by_hand("events:PutRule", unrelated.clone());
            holds()
        })
    };
    let has_missed = || config.condition("ChangeFeed")["reason"] == "MissingEvents";
    amid_events("polls are left out", &|| polls("Covered") >= 3);

    // A gap of seconds between events ends the cover, and drift in such a gap is no fault of the feed.
    for _ in 0..5 {
        // Other events keep coming, so only the poll at the end of the period can find this.
        stage.aws.stop_trail();
        disable(&stage, "orders");
        stage.aws.start_trail("eu-west-1", &url);
        amid_events("a poll repairs it", &|| is_enabled(&stage, "orders"));
        let covered = polls("Covered");
        amid_events("it has judged the feed", &|| has_missed() || polls("Covered") > covered);
        if has_missed() {
            break;
        }
    }
    wait_for_state(&config, "ChangeFeed", "MissingEvents");
    let (covered, whole) = (polls("Covered"), polls("Available"));
    until("it polls as usual", || polls("Available") >= whole + 3);
    assert_eq!(polls("Covered"), covered);

    stage.aws.by_hand("sqs:DeleteQueue", json!({"QueueUrl": url}));
    assert_mentions(&wait_for_state(&config, "ChangeFeed", "Failing"), &["does not exist"]);
    assert_eq!(operator.metric(&["ferrule_change_feeds", "Failing"]), 1);
    let doctor = run(stage.ferrule().args(["doctor", "--namespace", &stage.namespace]), "");
    assert_mentions(&doctor.out, &["FAIL  The change feed of", "cannot be read"]);
}

#[test]
fn a_shard_reads_only_a_queue_of_its_own_and_an_observer_none() {
    let (aws, url) = account("events");
    let stage = Stage::stopped(Cluster::in_memory(), aws);
    let namespace = format!("--namespace={}", stage.namespace);
    let _shard = stage.replica(&[&namespace, "--shard=blue", "--selector=!green"]);
    let config = tenant(&stage, &url);
    assert_mentions(
        &wait_for_state(&config, "ChangeFeed-blue", "NeedsQueue"),
        &["shardQueueUrls.blue"],
    );
    config.patch(
        json!({"spec": {"observeOnly": true, "changeFeed": {"shardQueueUrls": {"blue": url}}}}),
    );
    wait_for_state(&config, "ChangeFeed-blue", "Standby");
    assert!(stage.aws.calls("ReceiveMessage").is_empty());

    config.patch(json!({"spec": {"observeOnly": false}}));
    stage.aws.by_hand("events:CreateEventBus", json!({"Name": "unrelated"}));
    wait_for_state(&config, "ChangeFeed-blue", "Receiving");
}

#[test]
fn an_annotation_sets_an_objects_own_poll_interval_above_the_floor() {
    let mut stage = Stage::in_memory(Aws::start(Stage::options(), None));
    stage.restart_with("--min-poll-interval", "300ms");
    let [quick, usual] = ["quick", "usual"].map(|name| rule(&stage, name, "state: ENABLED", ""));
    usual
        .annotate("ferrule.dev/poll-interval", Some("often"))
        .wait_for_message("Available", "must be a time");
    quick
        .annotate("ferrule.dev/poll-interval", Some("1ms"))
        .wait_for_message("Available", "every 300ms");
    ["usual", "quick"].iter().for_each(|name| disable(&stage, name));
    until("a poll repairs it", || is_enabled(&stage, "quick"));
    assert!(!is_enabled(&stage, "usual"));
}

#[test]
fn tenants_with_one_queue_say_so_and_leave_it_to_the_clusters_config() {
    let (aws, url) = account("events");
    let mut stage = Stage::in_memory(aws);
    let neighbour = stage.neighbour();
    let configs = [&stage, &neighbour].map(|stage| tenant(stage, &url));
    until("both say so", || {
        configs
            .iter()
            .all(|config| config.condition("ChangeFeed").to_string().contains("the same queue"))
    });
    stage.configure(&feed(&url));
    assert_mentions(
        &wait_for_state(&configs[1], "ChangeFeed", "Standby"),
        &["ClusterProviderConfig"],
    );
}

#[test]
fn a_superseded_tenant_leaves_its_queue_alone_and_does_not_stop_the_clusters_feed() {
    let (aws, url) = account("events");
    let other = aws.by_hand("sqs:CreateQueue", json!({"QueueName": "other"}));
    let mut stage = Stage::in_memory(aws);
    // Other tests' operators see the cluster's config too, so no two may have one shard name.
    stage.restart_with("--shard", "red");
    let common = stage.configure(&format!(
        "{{region: eu-west-1, changeFeed: {{shardQueueUrls: {{red: '{url}'}}}}}}"
    ));
    let config = tenant(&stage, other["QueueUrl"].as_str().unwrap());
    let object = rule(&stage, "orders", "state: ENABLED", OWN_CONFIG);
    let holder = json!({"Key": "ferrule.dev/holder", "Value": "successor/9000000000"});
    let tagging = json!({"ResourceARN": object.observed("arn"), "Tags": [holder]});
    stage.aws.by_hand("events:TagResource", tagging);
    object.wait_for("Superseded");
    assert_mentions(&wait_for_state(&config, "ChangeFeed-red", "Standby"), &["has taken over"]);

    let start = stage.aws.call_count();
    disable(&stage, "orders");
    until("the cluster's queue is read again", || {
        stage.aws.journal_since(start).iter().any(|call| call.operation == "DeleteMessageBatch")
    });
    wait_for_state(&common, "ChangeFeed-red", "Receiving");
}
