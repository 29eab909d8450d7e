//! Taking over what exists, within one cluster.

use crate::{
    examples::CONNECTION,
    specs::{PATTERN, bus, cluster, rule},
};
use ferrule_harness::*;
use serde_json::{Value, json};

const POLICY: &str = include_str!("../../examples/adopt-or-create.yaml");
const EXTERNAL_NAME: &str = "ferrule.dev/external-name";

fn named(stage: &Stage, object: &str, external_name: &str, spec: &str) -> Managed {
    let mut manifest = manifest(object, spec);
    manifest["metadata"]["annotations"] = json!({EXTERNAL_NAME: external_name});
    stage.put(&manifest)
}

fn cluster_by_hand(stage: &Stage, name: &str, tags: Value) -> String {
    let brokers =
        json!({"InstanceType": "kafka.m5.large", "ClientSubnets": ["subnet-0a", "subnet-0z"]});
    let input = json!({"ClusterName": name, "KafkaVersion": "3.6.0", "NumberOfBrokerNodes": 2, "BrokerNodeGroupInfo": brokers, "Tags": tags});
    stage.aws.by_hand("kafka:CreateCluster", input)["ClusterArn"].as_str().unwrap().to_owned()
}

#[test]
fn one_file_creates_a_policy_or_adopts_and_corrects_it() {
    for exists in [false, true] {
        let mut stage = Stage::start();
        if exists {
            let document = r#"{"Statement": {"Effect": "Deny", "Action": "*"}}"#;
            stage.aws.by_hand(
                "iam:CreatePolicy",
                json!({"PolicyName": "Read-Invoices", "Path": "/old/", "PolicyDocument": document}),
            );
        }
        let [policy] = stage.apply(POLICY);
        assert_eq!(policy.wait_synced()["metadata"]["generation"], 1);
        stage.assert_quiet(&[&policy]);
        assert_mentions(
            &stage.aws.only("Policy").state["PolicyDocument"].to_string(),
            &["s3:GetObject"],
        );
        let expected: &[_] =
            if exists { &["TagPolicy", "CreatePolicyVersion"] } else { &["CreatePolicy"] };
        assert_eq!(stage.aws.writes(), expected);
    }
}

#[test]
fn each_policy_takes_only_what_it_should() {
    let stage = Stage::start();
    let owner = |name: &str| json!({"Key": "ferrule.dev/owner", "Value": format!("default/events.EventBus/{}/{name}", stage.namespace)});
    let holder = json!({"Key": "ferrule.dev/holder", "Value": "older/1"});
    let policies = ["policy: Never", "policy: IfOwned", "policy: IfExists", "policy: Required"];
    for (row, first_that_adopts) in
        [("released", 0), ("elsewhere", 1), ("unowned", 2), ("left", 2), ("anothers", 4)]
    {
        for (column, policy) in policies.iter().enumerate() {
            let name = format!("{row}-{column}");
            let tags = match row {
                "released" => json!([owner(&name)]),
                "elsewhere" => json!([owner(&name), holder]),
                "unowned" => json!([]),
                "left" => json!([owner("other")]),
                _ => json!([owner("other"), holder]),
            };
            stage.aws.by_hand("events:CreateEventBus", json!({"Name": name, "Tags": tags}));
            let writes = stage.aws.writes().len();
            let object = stage
                .declare(&format!("events.EventBus/{name}"), &format!("adoption: {{{policy}}}"));
            if column >= first_that_adopts {
                object.wait_synced();
            } else {
                object.wait_for("AlreadyExists");
                object.delete().wait_gone();
            }
            assert_eq!(
                stage.aws.writes()[writes..],
                ["TagResource"][..usize::from(column >= first_that_adopts)],
                "{name}"
            );
        }
    }
}

#[test]
fn an_immutable_difference_is_named_and_the_manifest_can_be_corrected() {
    let stage = Stage::start();
    let arn = cluster_by_hand(&stage, "main", json!({}));
    let cluster = cluster(&stage, "enhancedMonitoring: PER_BROKER", "adoption: {policy: IfExists}");
    assert_mentions(
        &cluster.wait_for("ChangeRefused"),
        &["clientSubnets: it is immutable", "subnet-0z"],
    );
    let brokers = json!({"clientSubnets": ["subnet-0z", "subnet-0a"], "storageInfo": null});
    assert_eq!(
        cluster.edit(json!({"brokerNodeGroupInfo": brokers})).wait_synced()["status"]["externalName"],
        arn
    );
    assert_eq!(stage.aws.writes(), ["TagResource", "UpdateMonitoring"]);
}

#[test]
fn match_tags_find_one_resource_and_list_several() {
    let stage = Stage::start();
    let arns = [("a", "shop"), ("b", "shop"), ("c", "till")]
        .map(|(name, app)| cluster_by_hand(&stage, name, json!({"app": app})));
    let spec = |app: &str| format!("adoption: {{policy: Required, matchTags: {{app: {app}}}}}");
    assert_mentions(
        &stage.declare("kafka.Cluster/found", &spec("shop")).wait_for("InvalidSpec"),
        &[&arns[0], &arns[1]],
    );
    stage.declare("kafka.Cluster/found", &spec("none")).wait_for("NotFound");
    let found = stage.declare("kafka.Cluster/found", &spec("till"));
    assert_eq!(found.wait_synced()["status"]["externalName"], arns[2]);
    found.edit(json!({"clusterName": "c"})).wait_synced();

    // Beside a name, they are a condition.
    let guarded = stage.declare(
        "kafka.Cluster/guarded",
        &format!("{{forProvider: {{clusterName: a}}, {}}}", spec("till")),
    );
    assert_mentions(&guarded.wait_for("AlreadyExists"), &["matchTags"]);
    assert_eq!(stage.aws.writes(), ["TagResource"]);
}

#[test]
fn a_wrong_external_name_is_explained_before_any_call() {
    let stage = Stage::start();
    let arn = |region, account| format!("arn:aws:kafka:{region}:{account}:cluster/main/1-2");
    for (index, (name, fields, cause)) in [
        (
            "main".to_owned(),
            "",
            "is malformed: that of a kafka.Cluster is arn:aws:kafka:{region}:{account}:cluster/",
        ),
        (arn("us-west-2", "123456789012"), "", "in region us-west-2"),
        (arn("eu-west-1", "210987654321"), "", "in account 210987654321"),
        (arn("eu-west-1", "123456789012").replace(":aws:", ":aws-cn:"), "", "in partition aws-cn"),
        (arn("eu-west-1", "123456789012"), "clusterName: other", "clusterName is \"other\""),
    ]
    .into_iter()
    .enumerate()
    {
        let spec = format!("{{forProvider: {{{fields}}}, adoption: {{policy: Required}}}}");
        assert_mentions(
            &named(&stage, &format!("kafka.Cluster/n{index}"), &name, &spec)
                .wait_for("InvalidSpec"),
            &[cause],
        );
    }
    assert!(stage.aws.journal().iter().all(|call| call.service == "sts"));
}

#[test]
fn an_external_name_that_does_not_exist_is_created_only_under_if_exists() {
    let stage = Stage::start();
    let bus = named(&stage, "events.EventBus/local", "legacy", "{}");
    bus.wait_for("NotFound");
    bus.patch(json!({"spec": {"adoption": {"policy": "IfExists"}}})).wait_synced();
    assert_eq!(stage.aws.only("EventBus").name, "legacy");

    assert_mentions(
        &bus.annotate(EXTERNAL_NAME, Some("another")).wait_for("ChangeRefused"),
        &["holds legacy"],
    );
    bus.annotate(EXTERNAL_NAME, None).wait_synced();
    bus.delete().wait_gone();
    assert_eq!(stage.aws.writes(), ["CreateEventBus", "DeleteEventBus"]);
}

#[test]
fn what_is_created_for_an_arn_has_that_arn() {
    let stage = Stage::start();
    let (arn, if_exists) =
        ("arn:aws:iam::123456789012:instance-profile/team/nodes", "adoption: {policy: IfExists}");
    named(&stage, "iam.InstanceProfile/local", arn, if_exists).wait_synced();
    assert_eq!(stage.aws.only("InstanceProfile").arn, arn);
    let elsewhere =
        named(&stage, "iam.InstanceProfile/other", &arn.replace("/team", ""), if_exists);
    assert_mentions(&elsewhere.wait_for("AlreadyExists"), &[arn, "is not what the external name"]);

    let spec = format!("{{forProvider: {{url: 'https://b.example.com'}}, {if_exists}}}");
    let provider = named(
        &stage,
        "iam.OpenIdConnectProvider/a",
        "arn:aws:iam::123456789012:oidc-provider/a.example.com",
        &spec,
    );
    assert_mentions(&provider.wait_for("InvalidSpec"), &["b.example.com", "a.example.com"]);

    let mut observer = manifest("iam.InstanceProfile/seen", "{}");
    observer["metadata"]["annotations"] = json!({EXTERNAL_NAME: arn});
    observer["spec"] = json!({"managementPolicies": ["Observe"]});
    assert_eq!(stage.put(&observer).wait_synced()["status"]["atProvider"]["arn"], arn);
}

#[test]
fn an_external_name_does_not_fall_through_to_the_name() {
    let stage = Stage::start();
    let arn = cluster_by_hand(&stage, "main", json!({}));
    let earlier = format!("{arn}0");
    let cluster = cluster(&stage, "", "");
    cluster.wait_for("AlreadyExists");
    cluster.annotate(EXTERNAL_NAME, Some(&earlier)).wait_for("NotFound");
    cluster.patch(json!({"spec": {"adoption": {"policy": "IfExists"}}})).wait_for("AlreadyExists");
    assert_eq!(stage.aws.writes(), [""; 0]);
}

#[test]
fn what_an_aws_service_manages_is_never_adopted() {
    let stage = Stage::start();
    let source =
        stage.aws.by_hand("events:CreateEventBus", json!({"Name": "shop"}))["EventBusArn"].take();
    stage
        .aws
        .by_hand("events:CreateArchive", json!({"ArchiveName": "all", "EventSourceArn": source}));
    let rule =
        stage.aws.by_hand("events:ListRules", json!({"EventBusName": "shop"}))["Rules"][0]["Arn"]
            .take();
    let trust =
        r#"{"Statement": {"Effect": "Allow", "Principal": {"Service": "a"}, "Action": "b"}}"#;
    stage.aws.by_hand("iam:CreateRole", json!({"RoleName": "linked", "Path": "/aws-service-role/a/", "AssumeRolePolicyDocument": trust}));
    for (object, name) in [("events.Rule/a", rule.as_str().unwrap()), ("iam.Role/a", "linked")] {
        let object = named(&stage, object, name, "adoption: {policy: Required}");
        assert_mentions(&object.wait_for("AlreadyExists"), &["an AWS service manages it"]);
    }
    assert_eq!(stage.aws.writes(), [""; 0]);
}

#[test]
fn force_takes_a_resource_once_and_its_former_owner_lets_go() {
    let mut stage = Stage::start();
    stage.configure("adoption: {limit: Force}");
    let forced = "adoption: {policy: IfExists, force: true}";
    let old = rule(&stage, "old", "name: orders", forced);
    old.wait_synced();
    let new = rule(&stage, "new", "name: orders", forced);
    new.wait_synced();
    stage.assert_quiet(&[&old, &new]);
    assert_mentions(&old.wait_for("AlreadyExists"), &["has passed to"]);

    // It is free to name another.
    old.edit(json!({"name": "other"})).wait_synced();
    old.delete().wait_gone();
    assert_eq!(stage.aws.only("Rule").name, "orders");
}

#[test]
fn of_two_objects_that_adopt_at_once_one_holds_the_resource() {
    let mut stage = Stage::start();
    stage.kill();
    stage.aws.by_hand("events:PutRule", json!({"Name": "shared", "EventPattern": PATTERN}));
    stage.aws.by_hand(
        "kafka:CreateConfiguration",
        json!({"Name": "shared", "ServerProperties": "bnVtLnBhcnRpdGlvbnM9OQ=="}),
    );
    let spec = "{forProvider: {name: shared}, adoption: {policy: Required}}";
    let pairs = ["events.Rule", "kafka.Configuration"]
        .map(|kind| ["a", "b"].map(|name| stage.declare(&format!("{kind}/{name}"), spec)));
    stage.restart();
    for pair in &pairs {
        let winner = eventually("one is in sync", || {
            pair.iter().position(|object| object.check_synced().is_ok()).ok_or(())
        });
        pair[1 - winner].wait_for("AlreadyExists");
        pair[1 - winner].delete().wait_gone();
    }
    assert_eq!(stage.aws.writes(), ["TagResource"]);
}

#[test]
fn kubectl_replace_loses_nothing() {
    let stage = Stage::start();
    let [_, connection] = stage.apply(CONNECTION);
    connection.wait_synced();
    bus(&stage, "shop").wait_synced();
    stage.kubectl("replace -f examples/oauth-connection.yaml").unwrap();
    until("the finalizer is back", || connection.get()["metadata"]["finalizers"].is_array());
    connection.delete().wait_gone();
    assert_eq!(stage.aws.writes(), ["CreateConnection", "CreateEventBus", "DeleteConnection"]);
}
