use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::{Console, INSTANT, NEVER, cluster};
use crate::json::{merge, text, with_defaults};

/// Creates an active cluster and returns the input that addresses it.
async fn active_cluster(aws: &Console, input: Value) -> Value {
    let created = aws.ok("CreateCluster", input).await;
    assert!(aws.gateway.set_state(text(&created["ClusterArn"]), "ACTIVE", None));
    json!({ "ClusterArn": created["ClusterArn"] })
}

/// Adds the ARN and current version of the only cluster.
async fn versioned(aws: &Console, mut input: Value) -> Value {
    let info = aws.stored("Cluster").await;
    input["ClusterArn"] = info["ClusterArn"].clone();
    input["CurrentVersion"] = info["CurrentVersion"].clone();
    input
}

#[tokio::test]
async fn create_refuses_what_msk_refuses() {
    let aws = Console::start("kafka", INSTANT).await;
    let public = json!({ "PublicAccess": { "Type": "SERVICE_PROVIDED_EIPS" } });
    let cases = [
        (json!({ "NumberOfBrokerNodes": 3 }), "multiple of"),
        (json!({ "NumberOfBrokerNodes": 32 }), "limit of 30"),
        (json!({ "KafkaVersion": "1.0" }), "Unsupported KafkaVersion"),
        (json!({ "BrokerNodeGroupInfo": { "ClientSubnets": [] } }), "two or three"),
        (json!({ "BrokerNodeGroupInfo": { "ClientSubnets": ["a", "a"] } }), "duplicate"),
        (
            json!({ "BrokerNodeGroupInfo": { "InstanceType": "kafka.z1.tiny" } }),
            "Unsupported InstanceType",
        ),
        (json!({ "BrokerNodeGroupInfo": { "ConnectivityInfo": public } }), "DISABLED"),
        (
            json!({ "EncryptionInfo": { "EncryptionInTransit": { "InCluster": false } } }),
            "in-cluster encryption",
        ),
    ];
    for (change, fragment) in cases {
        aws.refused("CreateCluster", with_defaults(&change, cluster("a")), fragment).await;
    }
    aws.ok("CreateCluster", with_defaults(&json!({ "NumberOfBrokerNodes": 18 }), cluster("a")))
        .await;
    aws.refused("CreateCluster", cluster("a"), "ConflictException (409)").await;
}

#[tokio::test]
async fn only_a_well_formed_arn_of_this_account_can_be_absent() {
    let aws = Console::start("kafka", INSTANT).await;
    let cases = [
        ("name", "AccessDeniedException"),
        ("arn:aws:kafka:eu-west-1:999999999999:cluster/a/1", "AccessDeniedException"),
        ("arn:aws:kafka:eu-west-1:123456789012:cluster/a/1", "NotFoundException"),
    ];
    for (arn, code) in cases {
        aws.refused("DescribeClusterV2", json!({ "ClusterArn": arn }), code).await;
    }
}

#[tokio::test]
async fn updates_run_one_at_a_time() {
    let aws = Console::start("kafka", NEVER).await;
    let address = active_cluster(&aws, cluster("a")).await;
    let grow = versioned(&aws, json!({ "TargetNumberOfBrokerNodes": 4 })).await;
    let started = aws.ok("UpdateBrokerCount", grow.clone()).await;
    let info = aws.stored("Cluster").await;
    assert_eq!(info["State"], "UPDATING");
    assert_eq!(info["NumberOfBrokerNodes"], 2);
    assert_eq!(info["ActiveOperationArn"], started["ClusterOperationArn"]);

    aws.refused("UpdateBrokerCount", grow.clone(), "Check the current version").await;
    aws.refused("UpdateBrokerCount", versioned(&aws, grow).await, "following states :[ACTIVE]")
        .await;
    aws.refused("DeleteCluster", address, "delete cluster in UPDATING state").await;
}

#[tokio::test]
async fn updates_that_change_nothing_or_go_backwards_are_refused() {
    let aws = Console::start("kafka", INSTANT).await;
    active_cluster(&aws, cluster("a")).await;
    let mut same = cluster("a")["ClientAuthentication"].clone();
    merge(&mut same, &json!({ "Tls": { "Enabled": false } }));
    let cases = [
        (
            "UpdateSecurity",
            json!({ "ClientAuthentication": same }),
            "any updates to the security setting",
        ),
        ("UpdateStorage", json!({ "VolumeSizeGB": 20 }), "any updates to the EBS volumes"),
        ("UpdateStorage", json!({ "VolumeSizeGB": 25 }), "by at least 10 GiB"),
        (
            "UpdateClusterKafkaVersion",
            json!({ "TargetKafkaVersion": "3.5.1" }),
            "cannot be updated",
        ),
        ("UpdateRebalancing", json!({ "Rebalancing": { "Status": "PAUSED" } }), "Express"),
    ];
    for (operation, input, fragment) in cases {
        aws.refused(operation, versioned(&aws, input).await, fragment).await;
    }
}

#[tokio::test]
async fn a_failed_operation_changes_nothing_and_the_next_one_works() {
    let aws = Console::start("kafka", INSTANT).await;
    active_cluster(&aws, cluster("a")).await;
    aws.gateway.fail_next_operation("InternalError", "no capacity");
    for (state, size) in [("UPDATE_FAILED", 20), ("UPDATE_COMPLETE", 40)] {
        let started =
            aws.ok("UpdateStorage", versioned(&aws, json!({ "VolumeSizeGB": 40 })).await).await;
        let address = json!({ "ClusterOperationArn": started["ClusterOperationArn"] });
        for describe in ["DescribeClusterOperation", "DescribeClusterOperationV2"] {
            assert_eq!(
                aws.ok(describe, address.clone()).await["ClusterOperationInfo"]["OperationState"],
                state
            );
        }
        let info = aws.stored("Cluster").await;
        assert_eq!(
            info["BrokerNodeGroupInfo"]["StorageInfo"]["EbsStorageInfo"]["VolumeSize"],
            size
        );
    }
}

#[tokio::test]
async fn bootstrap_strings_hold_three_brokers_at_most() {
    let aws = Console::start("kafka", INSTANT).await;
    let address =
        active_cluster(&aws, with_defaults(&json!({ "NumberOfBrokerNodes": 6 }), cluster("a")))
            .await;
    let brokers = aws.ok("GetBootstrapBrokers", address.clone()).await;
    assert_eq!(text(&brokers["BootstrapBrokerStringSaslIam"]).matches(":9098").count(), 3);
    assert!(brokers["BootstrapBrokerStringTls"].is_null());
    assert!(aws.ok("ListNodes", address).await["NextToken"].is_string());
}

#[tokio::test]
async fn a_configuration_outlives_the_cluster_that_uses_it() {
    let aws = Console::start("kafka", INSTANT).await;
    let input =
        |properties: &str| json!({ "Name": "c", "ServerProperties": STANDARD.encode(properties) });
    aws.refused("CreateConfiguration", input("broker.id=1"), "errorMessages").await;
    let created = aws.ok("CreateConfiguration", input("num.partitions = 3\n")).await;
    let configuration = json!({ "Arn": created["Arn"] });
    let pinned = json!({ "ConfigurationInfo": { "Arn": created["Arn"], "Revision": 1 } });
    let address = active_cluster(&aws, with_defaults(&pinned, cluster("a"))).await;

    aws.refused("DeleteConfiguration", configuration.clone(), "in use by one or more clusters")
        .await;
    aws.ok("DeleteCluster", address).await;
    aws.ok("DeleteConfiguration", configuration.clone()).await;
    aws.refused("DescribeConfiguration", configuration, "(400): Configuration ARN does not exist.")
        .await;
}

#[tokio::test]
async fn replacing_a_policy_needs_its_version() {
    let aws = Console::start("kafka", INSTANT).await;
    let address = active_cluster(&aws, cluster("a")).await;
    aws.refused("GetClusterPolicy", address.clone(), "NotFoundException").await;
    let mut put = address.clone();
    put["Policy"] = json!(
        r#"{"Statement": {"Effect": "Allow", "Principal": "*", "Action": "a b", "Resource": "*"}}"#
    );
    let first = aws.ok("PutClusterPolicy", put.clone()).await;
    aws.refused("PutClusterPolicy", put.clone(), "version needed for Update").await;
    merge(&mut put, &first);
    aws.ok("PutClusterPolicy", put.clone()).await;
    aws.refused("PutClusterPolicy", put, "Check the current version").await;
    assert_eq!(
        aws.ok("GetClusterPolicy", address).await["Policy"],
        r#"{"Statement":{"Effect":"Allow","Principal":"*","Action":"a b","Resource":"*"}}"#
    );
}

#[tokio::test]
async fn a_misnamed_secret_fails_alone() {
    let aws = Console::start("kafka", INSTANT).await;
    let mut input = active_cluster(&aws, cluster("a")).await;
    let [good, bad] = ["AmazonMSK_ada", "ada"]
        .map(|name| format!("arn:aws:secretsmanager:eu-west-1:123456789012:secret:{name}"));
    input["SecretArnList"] = json!([good, bad]);
    let reply = aws.ok("BatchAssociateScramSecret", input).await;
    assert_eq!(text(&reply["UnprocessedScramSecrets"][0]["SecretArn"]), bad);
    assert_eq!(text(&aws.stored("ScramSecret").await["SecretArn"]), good);
}

#[tokio::test]
async fn a_vpc_connection_needs_multi_vpc_and_blocks_its_cluster() {
    let aws = Console::start("kafka", INSTANT).await;
    let address = active_cluster(&aws, cluster("a")).await;
    let input = json!({
        "TargetClusterArn": address["ClusterArn"],
        "Authentication": "SASL_IAM",
        "VpcId": "vpc-1",
        "ClientSubnets": ["subnet-c"],
        "SecurityGroups": ["sg-1"],
    });
    aws.refused("CreateVpcConnection", input.clone(), "must be enabled for the cluster").await;
    let iam = json!({ "ClientAuthentication": { "Sasl": { "Iam": { "Enabled": true } } } });
    aws.ok(
        "UpdateConnectivity",
        versioned(&aws, json!({ "ConnectivityInfo": { "VpcConnectivity": iam } })).await,
    )
    .await;
    let created = aws.ok("CreateVpcConnection", input).await;
    let described =
        aws.ok("DescribeVpcConnection", json!({ "Arn": created["VpcConnectionArn"] })).await;
    assert_eq!(described["Subnets"], json!(["subnet-c"]));
    aws.refused("DeleteCluster", address, "in use").await;
}

#[tokio::test]
async fn a_replicator_of_a_missing_cluster_fails_later() {
    let aws = Console::start("kafka", INSTANT).await;
    let target = active_cluster(&aws, cluster("a")).await["ClusterArn"].clone();
    let source = "arn:aws:kafka:us-east-1:123456789012:cluster/gone/1";
    let input = json!({
        "ReplicatorName": "copy",
        "ServiceExecutionRoleArn": "arn:aws:iam::123456789012:role/copy",
        "KafkaClusters": [
            { "AmazonMskCluster": { "MskClusterArn": source } },
            { "AmazonMskCluster": { "MskClusterArn": target } },
        ],
        "ReplicationInfoList": [{
            "SourceKafkaClusterArn": source,
            "TargetKafkaClusterArn": target,
            "TargetCompressionType": "NONE",
            "TopicReplication": { "TopicsToReplicate": [".*"] },
            "ConsumerGroupReplication": { "ConsumerGroupsToReplicate": [".*"] },
        }],
    });
    let created = aws.ok("CreateReplicator", input).await;
    let described =
        aws.ok("DescribeReplicator", json!({ "ReplicatorArn": created["ReplicatorArn"] })).await;
    assert_eq!(described["ReplicatorState"], "FAILED");
    assert_eq!(described["ReplicationInfoList"][0]["SourceKafkaClusterAlias"], "gone-1");
    assert_eq!(
        aws.ok("ListReplicators", json!({})).await["Replicators"][0]["ReplicatorName"],
        "copy"
    );
}

#[tokio::test]
async fn a_new_topic_is_invisible_but_already_taken() {
    let aws = Console::start("kafka", NEVER).await;
    let mut address = active_cluster(&aws, cluster("a")).await;
    address["TopicName"] = json!("orders");
    let create = with_defaults(&address, json!({ "PartitionCount": 3, "ReplicationFactor": 2 }));
    aws.ok("CreateTopic", create.clone()).await;
    aws.refused("DescribeTopic", address, "NotFoundException").await;
    aws.refused("CreateTopic", create, "TopicExistsException").await;
}

#[tokio::test]
async fn serverless_clusters_appear_only_in_v2() {
    let aws = Console::start("kafka", INSTANT).await;
    let mut input = json!({ "ClusterName": "s", "Serverless": { "VpcConfigs": [{ "SubnetIds": ["a", "b"] }] } });
    aws.refused("CreateClusterV2", input.clone(), "SASL/IAM").await;
    input["Serverless"]["ClientAuthentication"] = json!({ "Sasl": { "Iam": { "Enabled": true } } });
    aws.ok("CreateClusterV2", input).await;
    assert_eq!(aws.ok("ListClusters", json!({})).await["ClusterInfoList"], json!([]));
    assert_eq!(
        aws.ok("ListClustersV2", json!({})).await["ClusterInfoList"][0]["ClusterType"],
        "SERVERLESS"
    );
}

#[tokio::test]
async fn a_topic_inherits_from_the_clusters_configuration() {
    let aws = Console::start("kafka", INSTANT).await;
    let properties = STANDARD.encode("log.retention.hours=2");
    let configuration = json!({ "Name": "tuned", "ServerProperties": properties });
    let arn = aws.ok("CreateConfiguration", configuration).await["Arn"].take();
    let mut input = cluster("a");
    input["ConfigurationInfo"] = json!({ "Arn": arn, "Revision": 1 });
    let arn = aws.ok("CreateCluster", input).await["ClusterArn"].take();
    let address = json!({ "ClusterArn": arn, "TopicName": "orders" });
    let create = with_defaults(&address, json!({ "PartitionCount": 1, "ReplicationFactor": 2 }));
    aws.ok("CreateTopic", create).await;
    let shown = aws.ok("DescribeTopic", address).await;
    let configs = STANDARD.decode(shown["Configs"].as_str().unwrap()).unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&configs).unwrap()["retention.ms"], "7200000");
}
