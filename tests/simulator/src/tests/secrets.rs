//! Rotation in Secrets Manager.

use serde_json::json;

use super::{Console, INSTANT};
use crate::random;

#[tokio::test]
async fn a_rotation_replaces_the_current_value_and_can_be_turned_off() {
    let aws = Console::start("secretsmanager", INSTANT).await;
    let secret =
        json!({ "Name": "db", "SecretString": "first", "ClientRequestToken": random::uuid() });
    aws.ok("CreateSecret", secret).await;
    let named = json!({ "SecretId": "db" });
    aws.refused("RotateSecret", named.clone(), "No Lambda rotation function").await;

    let function = "arn:aws:lambda:eu-west-1:123456789012:function:rotate";
    let rotated =
        aws.ok("RotateSecret", json!({ "SecretId": "db", "RotationLambdaARN": function })).await;
    let shown = aws.ok("DescribeSecret", named.clone()).await;
    assert_eq!(shown["RotationEnabled"], true);
    assert_eq!(shown["RotationLambdaARN"], function);
    assert!(!shown["LastRotatedDate"].is_null());
    let current = aws.ok("GetSecretValue", named.clone()).await;
    assert_eq!(current["VersionId"], rotated["VersionId"]);
    assert_ne!(current["SecretString"], "first");

    aws.ok("CancelRotateSecret", named.clone()).await;
    assert_eq!(aws.ok("DescribeSecret", named).await["RotationEnabled"], false);
}
