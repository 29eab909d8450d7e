//! EKS's rules on updates and teardown, and its check of tokens.

use std::collections::BTreeMap;

use base64::prelude::*;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::ec2::network;
use super::{Console, INSTANT, REGION};
use crate::{eks, signature};

/// Has the cluster `main` at 1.32. Returns the input for a node group too.
pub async fn with_cluster() -> (Console, Value) {
    let ec2 = Console::start("ec2", INSTANT).await;
    let [_, a, b] = network(&ec2).await;
    let iam = ec2.turn_to("iam");
    let services = json!({ "Service": ["eks.amazonaws.com", "ec2.amazonaws.com"] });
    let trust = json!({ "Statement": { "Effect": "Allow", "Action": "sts:AssumeRole", "Principal": services } });
    let role = iam
        .ok(
            "CreateRole",
            json!({ "RoleName": "eks", "AssumeRolePolicyDocument": trust.to_string() }),
        )
        .await["Role"]["Arn"]
        .take();
    let eks = iam.turn_to("eks");
    let cluster = |subnets: Value| json!({ "name": "main", "version": "1.32", "roleArn": role, "resourcesVpcConfig": { "subnetIds": subnets } });
    eks.refused("CreateCluster", cluster(json!([a])), "two different AZs").await;
    eks.ok("CreateCluster", cluster(json!([a, b]))).await;
    eks.refused("CreateCluster", cluster(json!([a, b])), "already exists").await;
    (
        eks,
        json!({ "clusterName": "main", "nodegroupName": "nodes", "nodeRole": role, "subnets": [a] }),
    )
}

#[tokio::test]
async fn mixed_empty_and_skipping_updates_are_refused() {
    let (eks, _) = with_cluster().await;
    let logging = json!({ "clusterLogging": [{ "enabled": false, "types": ["api"] }] });
    for (mut input, words) in [
        (
            json!({ "logging": logging, "resourcesVpcConfig": { "endpointPrivateAccess": true } }),
            "Only one type",
        ),
        (json!({ "logging": logging }), "No changes needed"),
        (
            json!({ "resourcesVpcConfig": { "endpointPublicAccess": true } }),
            "already at the desired",
        ),
        (
            json!({ "accessConfig": { "authenticationMode": "API" } }),
            "Unsupported authentication mode",
        ),
        (json!({ "computeConfig": { "enabled": true } }), "must all be enabled"),
    ] {
        input["name"] = "main".into();
        eks.refused("UpdateClusterConfig", input, words).await;
    }
    eks.refused(
        "UpdateClusterVersion",
        json!({ "name": "main", "version": "1.34" }),
        "from 1.32 to 1.34",
    )
    .await;
    let addon = json!({ "clusterName": "main", "addonName": "kube-proxy", "addonVersion": "v1.35.2-eksbuild.1" });
    eks.refused("CreateAddon", addon, "version specified is not supported").await;
    eks.refused(
        "ListAccessEntries",
        json!({ "clusterName": "main" }),
        "authentication mode must be set",
    )
    .await;
}

#[tokio::test]
async fn nodes_hold_their_cluster_and_the_cluster_its_subnets() {
    let (eks, nodes) = with_cluster().await;
    let subnet = json!({ "SubnetId": nodes["subnets"][0] });
    eks.ok("CreateNodegroup", nodes).await;
    let mut named = json!({ "clusterName": "main", "nodegroupName": "nodes" });
    eks.refused("DeleteCluster", json!({ "name": "main" }), "has nodegroups attached").await;
    named["scalingConfig"] = json!({ "minSize": 3, "maxSize": 4 });
    eks.refused(
        "UpdateNodegroupConfig",
        named.clone(),
        "Minimum capacity 3 can't be greater than desired size 2",
    )
    .await;
    named["scalingConfig"].take();
    eks.ok("DeleteNodegroup", named).await;

    let ec2 = eks.turn_to("ec2");
    ec2.refused("DeleteSubnet", subnet.clone(), "DependencyViolation").await;
    ec2.gateway.call("eks", REGION, "DeleteCluster", json!({ "name": "main" })).await.unwrap();
    ec2.ok("DeleteSubnet", subnet).await;
}

#[tokio::test]
async fn a_token_needs_the_secret_the_clusters_name_a_recent_date_and_an_entry() {
    let (eks, _) = with_cluster().await;
    let review = |key: &str, secret: &str, cluster: &str, minutes: i64| {
        let date = (Timestamp::now() - SignedDuration::from_mins(minutes))
            .strftime("%Y%m%dT%H%M%SZ")
            .to_string();
        let credential = format!("{key}/{}/{REGION}/sts/aws4_request", &date[..8]);
        let pairs = [
            ("Action", "GetCallerIdentity"),
            ("X-Amz-Credential", &credential),
            ("X-Amz-Date", &date),
            ("X-Amz-Expires", "60"),
            ("X-Amz-SignedHeaders", "host;x-k8s-aws-id"),
        ];
        let query: BTreeMap<_, _> =
            pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).into();
        let host = "sts.eu-west-1.amazonaws.com";
        let signature =
            signature::presigned(secret, &query, &[("host", host), ("x-k8s-aws-id", cluster)]);
        let pairs: String = query.iter().map(|(name, value)| format!("{name}={value}&")).collect();
        let url = BASE64_URL_SAFE_NO_PAD
            .encode(format!("https://{host}/?{pairs}X-Amz-Signature={signature}"));
        let body = json!({ "spec": { "token": format!("k8s-aws-v1.{url}") } }).to_string();
        let reply = eks::review_token(&eks.gateway.backend, "eu-west-1/main", body.as_bytes());
        serde_json::from_slice::<Value>(reply.body()).unwrap()["status"].take()
    };
    eks.gateway.add_user("console", "123456789012");
    assert_eq!(
        review("console", "testing", "main", 14)["user"]["groups"],
        json!(["system:masters"])
    );
    assert_eq!(review("console", "testing", "main", 16)["error"], "the token has expired");
    assert_eq!(review("stranger", "testing", "main", 0)["error"], "the caller has no access entry");
    for refused in
        [review("console", "guessed", "main", 0), review("console", "testing", "other", 0)]
    {
        assert_eq!(refused["error"], "the signature is wrong, or for another cluster");
    }
}

#[tokio::test]
async fn an_idempotency_token_has_33_to_126_characters() {
    let (eks, mut nodes) = with_cluster().await;
    for length in [32, 127] {
        let token = "a".repeat(length);
        let upgrade = json!({ "name": "main", "version": "1.33", "clientRequestToken": token });
        eks.refused("UpdateClusterVersion", upgrade, "between 33 and 126").await;
        nodes["clientRequestToken"] = token.into();
        eks.refused("CreateNodegroup", nodes.clone(), "between 33 and 126").await;
    }
    for length in [33, 126] {
        nodes["clientRequestToken"] = "a".repeat(length).into();
        nodes["nodegroupName"] = format!("nodes-{length}").into();
        eks.ok("CreateNodegroup", nodes.clone()).await;
    }
}
