//! Which objects an event names, wherever its service puts the id and however it spells it.

use ferrule_core::{cache::Cache, feed::Event};
use ferrule_properties::{
    catalog,
    objects::{ACCOUNT, REGION, holding, object},
};
use serde_json::{Value, json};

fn arn(service: &str, resource: &str) -> String {
    format!("arn:aws:{service}:{REGION}:{ACCOUNT}:{resource}")
}

fn cache() -> Cache {
    let (topic, key) = (arn("sns", "news"), arn("kms", "key/7f3e91c0"));
    let (subscription, brokers) = (format!("{topic}:5d2c"), arn("kafka", "cluster/logs/9b1e-2"));
    let url = format!("https://sqs.{REGION}.amazonaws.com/{ACCOUNT}/jobs");
    let associations =
        json!([{"routeTableAssociationId": "rtbassoc-0c4d", "subnetId": "subnet-0e5f"}]);
    let objects = [
        ("ec2.Vpc", "vpc", json!({"vpcId": "vpc-0a1b"}), json!({})),
        (
            "ec2.RouteTable",
            "table",
            json!({"vpcId": "vpc-0a1b", "routeTableId": "rtb-0b2c"}),
            json!({"associations": associations}),
        ),
        ("iam.Role", "role", json!({"roleName": "deployer"}), json!({})),
        (
            "kafka.Cluster",
            "brokers",
            json!({"clusterName": "logs", "clusterArn": brokers}),
            json!({}),
        ),
        ("kms.Key", "key", json!({"keyId": "7f3e91c0"}), json!({"arn": key})),
        ("rds.DbInstance", "database", json!({"dbInstanceIdentifier": "orders"}), json!({})),
        (
            "sns.Subscription",
            "subscription",
            json!({"topicArn": topic, "protocol": "sqs", "subscriptionArn": subscription}),
            json!({}),
        ),
        ("sqs.Queue", "queue", json!({"queueName": "jobs", "queueUrl": url}), json!({})),
    ];
    let cache = Cache::new(());
    for (kind, name, identity, shown) in objects {
        cache.put(&holding(kind, name, identity, shown));
    }
    cache
}

#[test]
fn an_event_names_its_resource_and_not_that_ones_parts() {
    let request = |members: Value| json!({"requestParameters": members});
    let encoded = arn("kafka", "cluster/logs/9b1e-2").replace(':', "%3A").replace('/', "%2F");
    let old_host = format!("https://{REGION}.queue.amazonaws.com/{ACCOUNT}/jobs");
    let cases = [
        (request(json!({"resourcesSet": {"items": [{"resourceId": "vpc-0a1b"}]}})), "vpc"),
        (json!({"responseElements": {"vpc": {"vpcId": "vpc-0a1b"}}}), "vpc"),
        (request(json!({"associationId": "rtbassoc-0c4d"})), "table"),
        (json!({"awsRegion": "us-east-1", "requestParameters": {"roleName": "deployer"}}), "role"),
        (request(json!({"clusterArn": encoded})), "brokers"),
        (json!({"resources": [{"ARN": arn("kms", "key/7f3e91c0")}]}), "key"),
        (json!({"serviceEventDetails": {"keyId": "7f3e91c0"}}), "key"),
        (request(json!({"dBInstanceIdentifier": "Orders"})), "database"),
        (request(json!({"resourceName": arn("rds", "db:orders")})), "database"),
        (request(json!({"subscriptionArn": arn("sns", "news:5d2c")})), "subscription"),
        (request(json!({"queueUrl": old_host})), "queue"),
        (request(json!({"topicArn": arn("sns", "news")})), ""),
        (json!({"awsRegion": "us-east-1", "requestParameters": {"vpcId": "vpc-0a1b"}}), ""),
        (json!({"userIdentity": {"sessionContext": {"userName": "deployer"}}}), ""),
    ];
    let cache = cache();
    for (members, expected) in cases {
        let mut record = json!({"eventSource": "any.amazonaws.com", "awsRegion": REGION, "recipientAccountId": ACCOUNT});
        record.as_object_mut().unwrap().extend(members.as_object().unwrap().clone());
        for body in [json!({"resources": [], "detail": record}), record] {
            let named = cache.named_by(&Event::parse(&body.to_string()).unwrap());
            assert_eq!(
                String::from_iter(named.iter().map(|one| &*one.key.name)),
                expected,
                "{body}"
            );
        }
    }
}

#[test]
fn an_event_names_a_resource_whose_create_is_not_on_record_yet() {
    let record = json!({
        "version": 1, "object": "shop/role", "location": {"account": ACCOUNT, "region": REGION},
        "intent": {"identity": {"roleName": "deployer"}},
    });
    let cache = Cache::new(());
    cache.put(&object("iam.Role", "role", json!({"forProvider": {}}), json!({"record": record})));
    let body =
        json!({"account": ACCOUNT, "region": "us-east-1", "detail": {"roleName": "deployer"}});
    assert_eq!(cache.named_by(&Event::parse(&body.to_string()).unwrap()).len(), 1);
}

#[test]
fn a_kind_that_can_fail_or_grow_without_a_call_is_not_left_to_the_feed() {
    let changes_by_itself = |kind| catalog().find(kind).unwrap().kind.changes_by_itself();
    for kind in ["acm.Certificate", "ec2.NatGateway", "eks.Cluster", "rds.DbInstance"] {
        assert!(changes_by_itself(kind), "{kind}");
    }
    for kind in ["ec2.SecurityGroup", "iam.Role", "sqs.Queue"] {
        assert!(!changes_by_itself(kind), "{kind}");
    }
}
