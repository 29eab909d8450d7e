//! What keeps a policy from being deleted.

use serde_json::json;

use super::{Console, INSTANT};

pub const TRUST: &str = r#"{"Statement":{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"ec2.amazonaws.com"}}}"#;

#[tokio::test]
async fn a_boundary_is_listed_apart_from_attachments_and_blocks_the_delete() {
    let iam = Console::start("iam", INSTANT).await;
    let document = json!({ "Statement": { "Effect": "Allow", "Action": "s3:*", "Resource": "*" } });
    let policy = json!({ "PolicyName": "limit", "PolicyDocument": document.to_string() });
    let arn = iam.ok("CreatePolicy", policy).await["Policy"]["Arn"].take();
    let role =
        json!({ "RoleName": "app", "AssumeRolePolicyDocument": TRUST, "PermissionsBoundary": arn });
    iam.ok("CreateRole", role).await;
    let user = json!({ "UserName": "ada", "PolicyArn": arn });
    iam.ok("AttachUserPolicy", user.clone()).await;

    for (input, expected) in [
        (json!({ "PolicyArn": arn }), [1, 1]),
        (json!({ "PolicyArn": arn, "PolicyUsageFilter": "PermissionsBoundary" }), [1, 0]),
        (json!({ "PolicyArn": arn, "PolicyUsageFilter": "PermissionsPolicy" }), [0, 1]),
    ] {
        let listed = iam.ok("ListEntitiesForPolicy", input).await;
        let count = |list: &str| listed[list].as_array().unwrap().len();
        assert_eq!([count("PolicyRoles"), count("PolicyUsers")], expected);
    }

    iam.ok("DetachUserPolicy", user).await;
    iam.refused("DeletePolicy", json!({ "PolicyArn": arn }), "DeleteConflict").await;
    iam.ok("DeleteRolePermissionsBoundary", json!({ "RoleName": "app" })).await;
    iam.ok("DeletePolicy", json!({ "PolicyArn": arn })).await;
}
