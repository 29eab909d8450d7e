//! The query protocol and S3's, seen over a socket, and the two services that need most of them.

use serde_json::json;

use super::http::{receive, send};
use super::{Console, INSTANT, REGION};
use crate::Gateway;

const TOPIC: &str = "arn:aws:sns:eu-west-1:123456789012:news";

async fn query(gateway: &Gateway, service: &str, form: &str) -> String {
    let header = "content-type: application/x-www-form-urlencoded";
    receive(send(gateway, service, "POST /", header, form).await).await
}

async fn s3(gateway: &Gateway, line: &str, body: &str) -> String {
    receive(send(gateway, "s3", line, "content-type: application/xml", body).await).await
}

async fn with_bucket() -> Console {
    let aws = Console::start("s3", INSTANT).await;
    let body = format!(
        "<CreateBucketConfiguration><LocationConstraint>{REGION}</LocationConstraint>\
         <Tags><Tag><Key>a</Key><Value>1</Value></Tag></Tags></CreateBucketConfiguration>"
    );
    assert_has(&s3(&aws.gateway, "PUT /shop/", &body).await, "200 OK");
    aws
}

#[track_caller]
fn assert_has(reply: &str, fragment: &str) {
    assert!(reply.contains(fragment), "{reply} lacks {fragment}");
}

#[tokio::test]
async fn query_maps_travel_as_entries() {
    let gateway = Console::start("sns", INSTANT).await.gateway;
    let get = format!("Action=GetTopicAttributes&TopicArn={TOPIC}");
    assert_has(&query(&gateway, "sns", &get).await, "<Code>NotFound</Code>");
    let create = "Action=CreateTopic&Name=news&Attributes.entry.1.key=DisplayName&Attributes.entry.1.value=a%26b";
    assert_has(&query(&gateway, "sns", create).await, TOPIC);
    let entry = "<entry><key>DisplayName</key><value>a&amp;b</value></entry>";
    assert_has(&query(&gateway, "sns", &get).await, entry);
}

#[tokio::test]
async fn query_lists_name_their_items() {
    let gateway = Console::start("rds", INSTANT).await.gateway;
    let form = "Action=AddTagsToResource&ResourceName=x&Tags.Tag.1.Key=a&Tags.Tag.1.Value=1";
    query(&gateway, "rds", form).await;
    assert_eq!(gateway.journal()[0].input["Tags"], json!([{ "Key": "a", "Value": "1" }]));
}

#[tokio::test]
async fn a_pending_subscription_stays_until_it_is_confirmed() {
    let aws = Console::start("sns", INSTANT).await;
    aws.ok("CreateTopic", json!({ "Name": "news" })).await;
    let subscribe = json!({
        "TopicArn": TOPIC,
        "Protocol": "email",
        "Endpoint": "ada@example.com",
        "ReturnSubscriptionArn": true,
    });
    let subscription = aws.ok("Subscribe", subscribe.clone()).await;
    assert_eq!(aws.ok("Subscribe", subscribe).await, subscription);
    aws.refused("Unsubscribe", subscription.clone(), "pending confirmation").await;
    let state = aws.stored("Subscription").await;
    aws.ok("ConfirmSubscription", json!({ "TopicArn": TOPIC, "Token": state["Token"] })).await;
    aws.ok("Unsubscribe", subscription).await;
}

#[tokio::test]
async fn s3_routes_by_query_and_flattens_lists() {
    let gateway = with_bucket().await.gateway;
    assert_has(&s3(&gateway, "GET /shop?cors", "").await, "<Code>NoSuchCORSConfiguration</Code>");
    let rule = "<CORSRule><AllowedMethod>GET</AllowedMethod><AllowedMethod>PUT</AllowedMethod>\
                <AllowedOrigin>*</AllowedOrigin><MaxAgeSeconds>5</MaxAgeSeconds></CORSRule>";
    s3(&gateway, "PUT /shop/?cors=", &format!("<CORSConfiguration>{rule}</CORSConfiguration>"))
        .await;
    assert_has(&s3(&gateway, "GET /shop?cors&x-id=GetBucketCors", "").await, rule);
    let unknown = "<CORSConfiguration><Rule/></CORSConfiguration>";
    assert_has(&s3(&gateway, "PUT /shop?cors", unknown).await, "MalformedXML");
    assert_has(&s3(&gateway, "GET /shop?acl", "").await, r#"xsi:type="CanonicalUser""#);
    assert_has(&s3(&gateway, "GET /", "").await, "<Name>shop</Name>");
}

#[tokio::test]
async fn head_bucket_answers_in_headers() {
    let aws = with_bucket().await;
    aws.gateway.call("s3", "us-east-1", "CreateBucket", json!({ "Bucket": "far" })).await.unwrap();
    assert_has(&s3(&aws.gateway, "HEAD /shop", "").await, "x-amz-bucket-region: eu-west-1");
    assert_has(&s3(&aws.gateway, "HEAD /far", "").await, "x-amz-bucket-region: us-east-1");
    for (name, code) in
        [("far", "PermanentRedirect"), ("gone", "NotFound"), ("taken-a", "Forbidden")]
    {
        assert!(s3(&aws.gateway, &format!("HEAD /{name}"), "").await.ends_with("\r\n\r\n"));
        let call = aws.gateway.journal().pop().unwrap();
        assert!(!call.is_write);
        assert_eq!(call.error.unwrap().code, code);
    }
}

#[tokio::test]
async fn s3_control_changes_single_tags() {
    let aws = with_bucket().await;
    let path = "/v20180820/tags/arn%3Aaws%3As3%3A%3A%3Ashop";
    let tags = "<Tags><Tag><Key>b</Key><Value>2</Value></Tag></Tags>";
    let body = format!("<TagResourceRequest>{tags}</TagResourceRequest>");
    s3(&aws.gateway, &format!("POST {path}"), &body).await;
    s3(&aws.gateway, &format!("DELETE {path}?tagKeys=a"), "").await;
    assert_has(&s3(&aws.gateway, &format!("GET {path}"), "").await, tags);
}

#[tokio::test]
async fn a_bucket_guards_its_access_and_its_objects() {
    let aws = with_bucket().await;
    let policy = json!({ "Statement": [{
        "Effect": "Allow", "Principal": "*", "Action": "s3:GetObject", "Resource": "arn:aws:s3:::shop/*",
    }] });
    let (bucket, put) =
        (json!({ "Bucket": "shop" }), json!({ "Bucket": "shop", "Policy": policy.to_string() }));
    aws.refused("PutBucketPolicy", put.clone(), "BlockPublicPolicy").await;
    aws.ok("DeletePublicAccessBlock", bucket.clone()).await;
    aws.ok("PutBucketPolicy", put).await;

    s3(&aws.gateway, "PUT /shop/a/b", "hello").await;
    aws.refused("DeleteBucket", bucket.clone(), "BucketNotEmpty").await;
    aws.ok("DeleteObject", json!({ "Bucket": "shop", "Key": "a/b" })).await;
    aws.ok("DeleteBucket", bucket).await;
}
