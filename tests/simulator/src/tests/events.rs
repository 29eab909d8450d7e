use serde_json::{Value, json};

use super::{Console, INSTANT, NEVER, basic_connection};

const PATTERN: &str = r#"{"source":["shop"]}"#;

fn queue_target(id: usize) -> Value {
    json!({ "Id": id.to_string(), "Arn": "arn:aws:sqs:eu-west-1:123456789012:orders" })
}

#[tokio::test]
async fn describe_hides_the_secrets_that_the_inventory_shows() {
    let aws = Console::start("events", INSTANT).await;
    aws.ok("CreateConnection", basic_connection()).await;
    aws.refused("CreateConnection", basic_connection(), "ResourceAlreadyExistsException").await;

    let described = aws.ok("DescribeConnection", json!({ "Name": "hook" })).await;
    let expected = json!({
        "BasicAuthParameters": { "Username": "ada" },
        "InvocationHttpParameters": { "HeaderParameters": [
            { "Key": "X-Token", "IsValueSecret": true },
            { "Key": "X-Team", "Value": "shown", "IsValueSecret": false },
        ] },
    });
    assert_eq!(described["AuthParameters"], expected);
    assert_eq!(
        aws.stored("Connection").await["AuthParameters"]["BasicAuthParameters"]["Password"],
        "hunter2"
    );
}

#[tokio::test]
async fn connection_updates_need_the_type_and_every_secret_value() {
    let aws = Console::start("events", INSTANT).await;
    aws.ok("CreateConnection", basic_connection()).await;
    let mut update = json!({ "Name": "hook", "AuthParameters": { "BasicAuthParameters": { "Password": "new" } } });
    aws.refused("UpdateConnection", update.clone(), "At least one of the following").await;

    update["AuthorizationType"] = json!("BASIC");
    aws.ok("UpdateConnection", update.clone()).await;
    let stored = aws.stored("Connection").await;
    assert_eq!(
        stored["AuthParameters"]["BasicAuthParameters"],
        json!({ "Username": "ada", "Password": "new" })
    );

    update["AuthParameters"]["InvocationHttpParameters"] =
        json!({ "HeaderParameters": [{ "Key": "X-Token", "IsValueSecret": true }] });
    aws.refused("UpdateConnection", update, "Missing required field(s): 'Value'").await;
}

#[tokio::test]
async fn a_failed_token_request_deauthorizes_the_connection_and_its_destination() {
    let aws = Console::start("events", INSTANT).await;
    let oauth = json!({
        "AuthorizationEndpoint": "https://login.invalid/token",
        "HttpMethod": "POST",
        "ClientParameters": { "ClientID": "id", "ClientSecret": "secret" },
    });
    let input = json!({ "Name": "hook", "AuthorizationType": "OAUTH_CLIENT_CREDENTIALS", "AuthParameters": { "OAuthParameters": oauth } });
    let created = aws.ok("CreateConnection", input).await;
    assert_eq!(created["ConnectionState"], "AUTHORIZING");
    let described = aws.ok("DescribeConnection", json!({ "Name": "hook" })).await;
    assert_eq!(described["ConnectionState"], "DEAUTHORIZED");
    assert!(described["StateReason"].is_string());

    let input = json!({ "Name": "api", "ConnectionArn": created["ConnectionArn"], "InvocationEndpoint": "https://api.invalid", "HttpMethod": "POST" });
    aws.ok("CreateApiDestination", input).await;
    let destination = aws.ok("DescribeApiDestination", json!({ "Name": "api" })).await;
    assert_eq!(destination["ApiDestinationState"], "INACTIVE");
    assert_eq!(destination["InvocationRateLimitPerSecond"], 300);
}

#[tokio::test]
async fn a_connection_that_is_being_deleted_refuses_updates() {
    let aws = Console::start("events", NEVER).await;
    aws.ok("CreateConnection", basic_connection()).await;
    aws.ok("DeleteConnection", json!({ "Name": "hook" })).await;
    assert_eq!(aws.stored("Connection").await["ConnectionState"], "DELETING");
    aws.refused("UpdateConnection", basic_connection(), "ConcurrentModificationException").await;
}

#[tokio::test]
async fn targets_block_their_rule_and_rules_block_their_bus() {
    let aws = Console::start("events", INSTANT).await;
    let rule = json!({ "Name": "paid", "EventBusName": "shop" });
    let put_rule = json!({ "Name": "paid", "EventBusName": "shop", "EventPattern": PATTERN });
    aws.refused("PutRule", put_rule.clone(), "Event bus shop does not exist.").await;
    aws.ok("CreateEventBus", json!({ "Name": "shop" })).await;
    aws.ok("PutRule", put_rule).await;

    let six: Vec<Value> = (0..6).map(queue_target).collect();
    aws.refused(
        "PutTargets",
        json!({ "Rule": "paid", "EventBusName": "shop", "Targets": six }),
        "LimitExceededException",
    )
    .await;
    aws.ok(
        "PutTargets",
        json!({ "Rule": "paid", "EventBusName": "shop", "Targets": [queue_target(1)] }),
    )
    .await;
    aws.refused("DeleteEventBus", json!({ "Name": "shop" }), "since it has rules").await;
    aws.refused("DeleteRule", rule.clone(), "since it has targets").await;

    aws.ok("RemoveTargets", json!({ "Rule": "paid", "EventBusName": "shop", "Ids": ["1"] })).await;
    aws.ok("DeleteRule", rule).await;
    aws.ok("DeleteEventBus", json!({ "Name": "shop" })).await;
    assert!(aws.gateway.inventory().await.is_empty());
}

#[tokio::test]
async fn put_rule_resets_omitted_fields_and_ignores_later_tags() {
    let aws = Console::start("events", INSTANT).await;
    aws.ok(
        "PutRule",
        json!({ "Name": "r", "EventPattern": PATTERN, "State": "DISABLED", "Description": "old" }),
    )
    .await;
    aws.ok(
        "PutRule",
        json!({ "Name": "r", "EventPattern": PATTERN, "Tags": [{ "Key": "a", "Value": "b" }] }),
    )
    .await;
    let rule = aws.stored("Rule").await;
    assert_eq!(rule["State"], "ENABLED");
    assert!(rule["Description"].is_null());
    assert_eq!(rule["Tags"], json!([]));
}

#[tokio::test]
async fn bad_schedules_and_patterns_are_refused() {
    let aws = Console::start("events", INSTANT).await;
    for schedule in ["", "rate(1 minutes)", "rate(10 minute)", "rate(0 hours)", "cron(0 1 * * * *)"]
    {
        let input = json!({ "Name": "r", "ScheduleExpression": schedule });
        aws.refused("PutRule", input, "ScheduleExpression is not valid").await;
    }
    for pattern in ["{", "[]", r#"{"source":"shop"}"#, r#"{"source":[{"like":"s"}]}"#] {
        aws.refused(
            "PutRule",
            json!({ "Name": "r", "EventPattern": pattern }),
            "InvalidEventPatternException",
        )
        .await;
    }
    aws.ok("PutRule", json!({ "Name": "r", "ScheduleExpression": "cron(0 1 * * ? *)" })).await;
}

#[tokio::test]
async fn an_archive_holds_its_bus_through_a_managed_rule() {
    let aws = Console::start("events", INSTANT).await;
    let bus = aws.ok("CreateEventBus", json!({ "Name": "shop" })).await;
    aws.ok("CreateArchive", json!({ "ArchiveName": "all", "EventSourceArn": bus["EventBusArn"] }))
        .await;
    aws.refused(
        "DeleteRule",
        json!({ "Name": "Events-Archive-all", "EventBusName": "shop" }),
        "ManagedRuleException",
    )
    .await;
    aws.refused("DeleteEventBus", json!({ "Name": "shop" }), "since it has rules").await;
    aws.ok("DeleteArchive", json!({ "ArchiveName": "all" })).await;
    aws.ok("DeleteEventBus", json!({ "Name": "shop" })).await;
}

#[tokio::test]
async fn an_endpoint_needs_its_bus_in_both_regions() {
    let aws = Console::start("events", INSTANT).await;
    let primary = aws.ok("CreateEventBus", json!({ "Name": "shop" })).await;
    let input = json!({
        "Name": "global",
        "ReplicationConfig": { "State": "DISABLED" },
        "EventBuses": [
            { "EventBusArn": primary["EventBusArn"] },
            { "EventBusArn": "arn:aws:events:us-east-1:123456789012:event-bus/shop" },
        ],
        "RoutingConfig": { "FailoverConfig": {
            "Primary": { "HealthCheck": "arn:aws:route53:::healthcheck/abc" },
            "Secondary": { "Route": "us-east-1" },
        } },
    });
    aws.refused("CreateEndpoint", input.clone(), "ResourceNotFoundException").await;
    aws.gateway
        .call("events", "us-east-1", "CreateEventBus", json!({ "Name": "shop" }))
        .await
        .unwrap();
    aws.ok("CreateEndpoint", input).await;
    assert_eq!(aws.ok("DescribeEndpoint", json!({ "Name": "global" })).await["State"], "ACTIVE");
}

#[tokio::test]
async fn a_deletion_between_pages_hides_nothing_else() {
    let aws = Console::start("events", INSTANT).await;
    for name in ["a", "b", "c"] {
        aws.ok("PutRule", json!({ "Name": name, "EventPattern": PATTERN })).await;
    }
    let first = aws.ok("ListRules", json!({})).await;
    assert_eq!(first["Rules"].as_array().unwrap().len(), 2);
    aws.ok("DeleteRule", json!({ "Name": "a" })).await;
    let second = aws.ok("ListRules", json!({ "NextToken": first["NextToken"] })).await;
    assert_eq!(second["Rules"][0]["Name"], "c");
    assert!(second["NextToken"].is_null());
}

#[tokio::test]
async fn inputs_that_break_the_model_are_refused() {
    let aws = Console::start("events", INSTANT).await;
    let cases = [
        (json!({}), "must not be null"),
        (json!({ "Name": 7 }), "must be of type String"),
        (json!({ "Name": "a b" }), "regular expression pattern"),
        (json!({ "Name": "a".repeat(257) }), "less than or equal to 256"),
        (json!({ "Name": "a", "Colour": "red" }), "one that the model defines"),
        (json!({ "Name": "a", "LogConfig": { "Level": "LOUD" } }), "enum value set"),
    ];
    for (input, fragment) in cases {
        aws.refused("CreateEventBus", input, fragment).await;
    }
}
