//! Updates that are refused, fail, fail in part, or have no effect.

use crate::{
    examples::CONNECTION,
    specs::{WITH_SCRAM, cluster, rule, scram_secret, scram_users, target},
};
use ferrule_harness::*;
use ferrule_simulator::{AwsError, Effect, Fault};
use serde_json::{Value, json};

fn volume(size: u32) -> Value {
    json!({"brokerNodeGroupInfo": {"storageInfo": {"ebsStorageInfo": {"volumeSize": size}}}})
}

#[test]
fn one_way_changes_are_refused_with_the_reason_and_hold_up_no_other() {
    let stage = Stage::start();
    let cluster = cluster(&stage, "storageMode: TIERED", "");
    cluster.wait_synced();
    cluster.edit(volume(10));
    cluster.edit(json!({"kafkaVersion": "3.5.1", "storageMode": "LOCAL", "enhancedMonitoring": "PER_BROKER"}));
    assert_mentions(
        &cluster.wait_for("ChangeRefused"),
        &[
            "kafkaVersion: AWS cannot take it back from 3.6.0 to 3.5.1",
            "storageMode: AWS cannot take it back from TIERED to LOCAL",
            "volumeSize: AWS cannot take it back from 20 to 10",
        ],
    );
    assert_eq!(stage.aws.only("Cluster").state["EnhancedMonitoring"], "PER_BROKER");
    cluster.destroy().wait_gone();
    assert_eq!(stage.aws.writes(), ["CreateCluster", "UpdateMonitoring", "DeleteCluster"]);
}

#[test]
fn volumes_that_auto_scaling_has_grown_are_in_sync() {
    let mut stage = Stage::start();
    let cluster = cluster(&stage, "", "");
    cluster.wait_synced();
    let state = stage.aws.only("Cluster").state;
    let grown = json!({"ClusterArn": state["ClusterArn"], "CurrentVersion": state["CurrentVersion"], "VolumeSizeGB": 100});
    stage.aws.by_hand("kafka:UpdateStorage", grown);
    until("they have grown", || {
        stage.aws.only("Cluster").state["CurrentVersion"] != state["CurrentVersion"]
    });
    stage.restart();
    cluster.edit(volume(50)).wait_synced();
    assert_eq!(stage.aws.writes(), ["CreateCluster"]);
}

#[test]
fn a_failed_operation_is_reported_and_tried_again_after_an_edit() {
    let mut stage = Stage::start();
    stage.restart_with("--stalled-retry-delay", "10m");
    let cluster = cluster(&stage, "", "");
    cluster.wait_synced();
    stage.aws.fail_next_operation("InsufficientCapacity", "the zone is full");
    let message = cluster.edit(json!({"numberOfBrokerNodes": 6})).wait_for("AwsError");
    assert_mentions(
        &message,
        &["UpdateBrokerCount failed: InsufficientCapacity: the zone is full"],
    );
    assert_eq!(cluster.get()["status"]["pendingChanges"][0]["path"], "numberOfBrokerNodes");

    cluster.edit(json!({"numberOfBrokerNodes": 4})).wait_synced();
    assert_eq!(stage.aws.only("Cluster").state["NumberOfBrokerNodes"], 4);
    assert_eq!(stage.aws.writes(), ["CreateCluster", "UpdateBrokerCount", "UpdateBrokerCount"]);
}

#[test]
fn an_edit_waits_while_aws_does_maintenance() {
    let stage = Stage::start();
    let cluster = cluster(&stage, "", "");
    cluster.wait_synced();
    let arn = stage.aws.only("Cluster").arn;
    stage.aws.set_state(&arn, "MAINTENANCE", None);
    cluster.edit(volume(40)).wait_for_message("Updating", "MAINTENANCE");
    assert_eq!(cluster.condition("Ready")["status"], "True");
    assert_eq!(stage.aws.writes(), ["CreateCluster"]);
    stage.aws.set_state(&arn, "ACTIVE", None);
    cluster.wait_synced();
    assert_eq!(stage.aws.writes(), ["CreateCluster", "UpdateStorage"]);
}

fn failing_items(operation: &str, code: &str) -> Fault {
    Fault::on(operation, Effect::FailItems { code: code.into(), message: "not today".into() })
}

#[test]
fn a_target_that_fails_inside_http_200_is_reported_and_the_rule_is_kept() {
    let stage = Stage::start();
    let fault = stage.aws.inject(failing_items("PutTargets", "AccessDeniedException"));
    let rule = rule(&stage, "orders", &format!("targets: [{}]", target("audit")), "");
    assert_mentions(
        &rule.wait_for("AwsError"),
        &["PutTargets: AccessDeniedException: audit: not today"],
    );
    assert_eq!(rule.condition("Ready")["status"], "False");
    fault.remove();
    rule.wait_synced();
    assert_eq!(stage.aws.calls("PutRule").len(), 1);

    let fault = stage
        .aws
        .inject(failing_items("RemoveTargets", "ConcurrentModificationException").times(2));
    rule.delete().wait_gone();
    assert_eq!((fault.hits(), stage.aws.calls("DeleteRule").len()), (2, 1));
    stage.aws.assert_empty();
}

#[test]
fn a_repeated_target_id_is_refused_before_any_call() {
    let stage = Stage::start();
    let rule = rule(&stage, "orders", &format!("targets: [{0}, {0}]", target("a")), "");
    assert_mentions(&rule.wait_for("InvalidSpec"), &["targets has the id \"a\" twice"]);
    assert!(stage.aws.journal().is_empty());
}

fn associated(stage: &Stage) -> Vec<String> {
    let resources = stage.aws.resources();
    let secrets = resources.iter().filter_map(|resource| resource.state["SecretArn"].as_str());
    secrets.map(|arn| arn.rsplit(':').next().unwrap().to_owned()).collect()
}

#[test]
fn one_unprocessed_scram_secret_is_named_and_the_others_apply() {
    let stage = Stage::start();
    cluster(&stage, WITH_SCRAM, "");
    let secrets = [scram_secret("a"), scram_secret("b").replace("AmazonMSK_", "plain-")];
    let spec =
        format!("forProvider: {{clusterArnRef: {{name: main}}, secretArnList: {secrets:?}}}");
    let users = stage.declare("kafka.ScramSecretAssociation/users", &spec);
    assert_mentions(&users.wait_for("AwsError"), &["InvalidSecretArn", "plain-b"]);
    assert_eq!(associated(&stage), ["AmazonMSK_a"]);
    users.delete().wait_gone();
    assert_eq!(associated(&stage), [""; 0]);
}

#[test]
fn scram_associations_leave_each_others_users_alone() {
    let mut stage = Stage::start();
    cluster(&stage, WITH_SCRAM, "");
    let [ours, theirs] =
        [("ours", "a"), ("theirs", "b")].map(|(name, user)| scram_users(&stage, name, &[user]));
    ours.wait_synced();
    theirs.wait_synced();
    stage.assert_quiet(&[&ours, &theirs]);
    assert_eq!(associated(&stage), ["AmazonMSK_a", "AmazonMSK_b"]);

    scram_users(&stage, "theirs", &["c"]).wait_synced();
    assert_eq!(associated(&stage), ["AmazonMSK_a", "AmazonMSK_c"]);
    theirs.delete().wait_gone();
    assert_eq!(associated(&stage), ["AmazonMSK_a"]);
}

#[test]
fn a_user_that_two_associations_declare_stays_until_both_are_gone() {
    let stage = Stage::start();
    cluster(&stage, WITH_SCRAM, "");
    let ours = scram_users(&stage, "ours", &["a"]);
    ours.wait_synced();
    let theirs = scram_users(&stage, "theirs", &["a", "b", "c"]);
    theirs.wait_synced();
    scram_users(&stage, "ours", &["a", "b"]).wait_synced();

    scram_users(&stage, "theirs", &["a", "c"]).wait_synced();
    theirs.delete().wait_gone();
    assert_eq!(associated(&stage), ["AmazonMSK_a", "AmazonMSK_b"]);
    ours.delete().wait_gone();
    assert_eq!(associated(&stage), [""; 0]);
}

#[test]
fn a_policy_is_compared_by_meaning_and_a_version_conflict_causes_a_fresh_read() {
    let mut stage = Stage::start();
    cluster(&stage, "", "");
    let document = |actions: Value| {
        let statement = json!({"Effect": "Allow", "Principal": {"AWS": "*"}, "Action": actions, "Resource": "*"});
        format!("{:#}\n", json!({"Version": "2012-10-17", "Statement": [statement]}))
    };
    let fields = json!({"clusterArnRef": {"name": "main"}, "policy": document(json!("kafka:A"))});
    let policy =
        stage.declare("kafka.ClusterPolicy/access", &json!({"forProvider": fields}).to_string());
    policy.wait_synced();
    policy.edit(json!({"policy": document(json!(["kafka:A"]))})).wait_synced();
    stage.assert_quiet(&[&policy]);
    assert_eq!(stage.aws.calls("PutClusterPolicy").len(), 1);

    let stale =
        AwsError::new(400, "BadRequestException", "Check the current version and try again.");
    stage.aws.inject(Fault::on("PutClusterPolicy", Effect::Error(stale)).times(1));
    let start = stage.aws.journal().len();
    policy.edit(json!({"policy": document(json!(["kafka:B", "kafka:A"]))})).wait_synced();
    let mut calls: Vec<_> = stage.aws.journal().drain(start..).map(|call| call.operation).collect();
    calls.retain(|operation| operation.ends_with("Policy"));
    calls.dedup();
    assert_eq!(
        calls[..4],
        ["GetClusterPolicy", "PutClusterPolicy", "GetClusterPolicy", "PutClusterPolicy"]
    );
    assert_mentions(&stage.aws.only("ClusterPolicy").state.to_string(), &["kafka:B"]);
}

#[test]
fn a_write_that_aws_accepts_and_ignores_stops() {
    let mut stage = Stage::start();
    stage.restart_with("--grace-period", "300ms");
    let rule = rule(&stage, "orders", "description: first", "");
    rule.wait_synced();
    stage.aws.lag_reads(std::time::Duration::from_hours(1));
    let message = rule.edit(json!({"description": "second"})).wait_for("UpdateWithoutEffect");
    assert_mentions(&message, &["PutRule", "description"]);
    stage.assert_quiet(&[&rule]);
    assert_eq!(stage.aws.writes(), ["PutRule"; 3]);
}

#[test]
fn a_tag_removed_before_reads_show_it_is_still_removed() {
    let mut stage = Stage::start();
    stage.restart_with("--grace-period", "30s");
    let rule = rule(&stage, "orders", "", "");
    rule.wait_synced();
    stage.aws.lag_reads(std::time::Duration::from_hours(1));
    rule.edit(json!({"tags": {"brief": "yes"}}))
        .wait_for_message("Updating", "result of TagResource");
    rule.edit(json!({"tags": null})).wait_for_message("Updating", "an earlier update");
    stage.aws.lag_reads(std::time::Duration::ZERO);
    rule.wait_synced();
    assert_eq!(stage.aws.writes(), ["PutRule", "TagResource", "UntagResource"]);
}

#[test]
fn targets_on_later_pages_are_seen_and_one_added_by_hand_is_drift() {
    let mut stage = Stage::start();
    let targets = ["a", "b", "c", "d"].map(target).join(", ");
    let rule = rule(&stage, "orders", &format!("targets: [{targets}]"), "");
    rule.wait_synced();
    stage.assert_quiet(&[&rule]);
    let extra = json!([{"Id": "z", "Arn": "arn:aws:sqs:eu-west-1:123456789012:z"}]);
    stage.aws.by_hand("events:PutTargets", json!({"Rule": "orders", "Targets": extra}));
    stage.restart();
    assert_mentions(&stage.wait_for_event("Warning Drifted"), &["targets[z]"]);
    until("it is removed", || !stage.aws.calls("RemoveTargets").is_empty());
    assert_eq!(stage.aws.calls("RemoveTargets")[0].input["Ids"], json!(["z"]));
}

#[test]
fn credentials_are_sent_only_when_they_change_and_keep_parameters_added_by_hand() {
    let stage = Stage::start();
    let [secret, connection] = stage.apply(CONNECTION);
    connection.wait_synced();
    connection.edit(json!({"description": "edited"})).wait_synced();
    assert_eq!(stage.aws.calls("UpdateConnection")[0].input["AuthParameters"], Value::Null);

    let mut credentials = stage.aws.calls("CreateConnection")[0].input["AuthParameters"].clone();
    let header = json!([{"Key": "x-trace", "Value": "on", "IsValueSecret": false}]);
    credentials["OAuthParameters"]["OAuthHttpParameters"]["HeaderParameters"] = header.clone();
    let update = json!({"Name": "billing", "AuthorizationType": "OAUTH_CLIENT_CREDENTIALS", "AuthParameters": credentials});
    stage.aws.by_hand("events:UpdateConnection", update);
    secret.patch(json!({"stringData": {"clientSecret": "second-client-8e2d"}}));
    let rotation = eventually("it is rotated", || {
        stage.aws.calls("UpdateConnection").get(1).cloned().ok_or(())
    });
    assert_eq!(
        rotation.input["AuthParameters"]["OAuthParameters"]["OAuthHttpParameters"]["HeaderParameters"],
        header
    );
}
