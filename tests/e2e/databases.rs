//! RDS instances and DynamoDB tables.

use ferrule_harness::*;
use ferrule_simulator::{Effect, Fault};
use serde_json::json;

const PASSWORDS: [&str; 2] = ["planted-password-61ad", "planted-password-c05e"];

/// The Secret with its password, and the instance, once that is in sync.
pub fn instance(stage: &Stage) -> [Managed; 2] {
    let [login, instance] = declare_instance(stage);
    instance.wait_synced();
    [login, instance]
}

/// The group `main`, with its network.
pub fn subnet_group(stage: &Stage) -> Managed {
    stage.declare("ec2.Vpc/main", "forProvider: {region: eu-west-1, cidrBlock: 10.0.0.0/16}");
    for (number, zone) in ["a", "b"].iter().enumerate() {
        let fields = format!(
            "vpcIdRef: {{name: main}}, cidrBlock: 10.0.{number}.0/24, availabilityZone: eu-west-1{zone}"
        );
        stage.declare(
            &format!("ec2.Subnet/{zone}"),
            &format!("forProvider: {{region: eu-west-1, {fields}}}"),
        );
    }
    stage.declare("rds.DbSubnetGroup/main", "forProvider: {region: eu-west-1, dbSubnetGroupDescription: main, subnetIdRefs: [{name: a}, {name: b}]}")
}

pub fn declare_instance(stage: &Stage) -> [Managed; 2] {
    subnet_group(stage);
    let login = stage.put(&json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "login"}, "stringData": {"password": PASSWORDS[0]}}));
    let instance = stage.declare(
        "rds.DbInstance/shop",
        "{writeConnectionSecretToRef: {name: database}, forProvider: {region: eu-west-1, engine: postgres, engineVersion: '16', dbInstanceClass: db.t4g.micro, \
         allocatedStorage: 20, masterUsername: app, masterUserPasswordSecretRef: {name: login, key: password}, dbSubnetGroupNameRef: {name: main}}}",
    );
    [login, instance]
}

#[test]
fn the_connection_secret_has_the_password_that_aws_has() {
    let mut stage = Stage::start();
    let [login, instance] = instance(&stage);
    assert_eq!(instance.observed("engineVersion"), "16.4");
    let details = stage.secret("database");
    let data = details.data();
    assert_eq!(
        [&data["masterUsername"], &data["masterUserPassword"], &data["port"]],
        ["app", PASSWORDS[0], "5432"]
    );
    assert_eq!(instance.observed("endpoint.address"), data["address"]);

    let fault = stage.aws.inject(Fault::on("ModifyDBInstance", Effect::Deny));
    login.patch(json!({"stringData": {"password": PASSWORDS[1]}}));
    instance.wait_for("AwsError");
    assert_eq!(details.data()["masterUserPassword"], PASSWORDS[0]);
    fault.remove();
    until("the new password is published", || details.data()["masterUserPassword"] == PASSWORDS[1]);
    assert_eq!(stage.aws.only("DbInstance").state["MasterUserPassword"], PASSWORDS[1]);
    instance.wait_synced();
    stage.assert_quiet(&[&instance]);
    stage.assert_hidden(&PASSWORDS, &[&instance]);
}

#[test]
fn a_deferred_change_is_sent_once_and_can_be_called_off_or_hurried() {
    let mut stage = Stage::start();
    let [_, instance] = instance(&stage);
    let state = |stage: &Stage| stage.aws.only("DbInstance").state;
    let resize = |class: &str| instance.edit(json!({"dbInstanceClass": class}));
    resize("db.m6g.large")
        .wait_for_message("Updating", "dbInstanceClass in the maintenance window");
    stage.poll_times(3, &[&instance]);
    assert_eq!(stage.aws.calls("ModifyDBInstance").len(), 1);
    assert_eq!(instance.condition("Ready")["status"], "True");

    resize("db.t4g.micro").wait_synced();
    assert!(state(&stage)["PendingModifiedValues"]["DBInstanceClass"].is_null());
    resize("db.m6g.large").wait_for_message("Updating", "maintenance window");
    instance.edit(json!({"applyImmediately": true})).wait_synced();
    assert_eq!(state(&stage)["DBInstanceClass"], "db.m6g.large");
    assert!(
        stage
            .aws
            .calls("ModifyDBInstance")
            .iter()
            .all(|call| call.input["MasterUserPassword"].is_null())
    );
}

#[test]
fn undoing_a_change_that_cannot_be_reversed_calls_it_off() {
    let stage = Stage::start();
    let [_, instance] = instance(&stage);
    let larger =
        json!({"allocatedStorage": 300, "engineVersion": "17", "allowMajorVersionUpgrade": true});
    instance.edit(larger).wait_for_message("Updating", "maintenance window");
    instance.edit(json!({"allocatedStorage": 20, "engineVersion": "16"})).wait_synced();
    instance.edit(json!({"copyTagsToSnapshot": true, "applyImmediately": true})).wait_synced();
    let state = stage.aws.only("DbInstance").state;
    assert_eq!([&state["AllocatedStorage"], &state["EngineVersion"]], [&json!(20), &json!("16.4")]);
}

#[test]
fn a_small_volume_grows_although_the_spec_names_its_fixed_speed() {
    let stage = Stage::start();
    let [_, instance] = instance(&stage);
    let grown = json!({"allocatedStorage": 50, "iops": 3000, "storageThroughput": 125, "applyImmediately": true});
    assert_eq!(instance.edit(grown).observed("allocatedStorage"), 50);
}

#[test]
fn each_instance_of_a_name_leaves_a_final_snapshot_of_its_own() {
    let stage = Stage::start();
    for _ in 0..2 {
        let [login, instance] = instance(&stage);
        login.delete();
        instance.destroy().wait_gone();
        stage.secret("database").wait_gone();
    }
    let snapshots = stage.aws.by_hand("rds:DescribeDBSnapshots", json!({}))["DBSnapshots"].take();
    let names: Vec<_> = snapshots
        .as_array()
        .unwrap()
        .iter()
        .map(|snapshot| snapshot["DBSnapshotIdentifier"].as_str().unwrap())
        .collect();
    assert!(
        names.len() == 2 && names.iter().all(|name| name.starts_with("shop-final-db-")),
        "{names:?}"
    );
}

#[test]
fn a_table_refuses_what_would_need_a_new_key_or_a_new_stream() {
    let stage = Stage::start();
    let table = stage.declare(
        "dynamodb.Table/orders",
        "forProvider: {billingMode: PAY_PER_REQUEST, attributeDefinitions: [{attributeName: id, attributeType: S}], \
         keySchema: [{attributeName: id, keyType: HASH}], streamSpecification: {streamEnabled: true, streamViewType: KEYS_ONLY}}",
    );
    table.wait_synced();
    let typed = |letter| json!({"attributeDefinitions": [{"attributeName": "id", "attributeType": letter}]});
    assert_mentions(&table.edit(typed("N")).wait_for("ChangeRefused"), &["type of \"id\""]);
    table.edit(typed("S")).edit(json!({"streamSpecification": {"streamViewType": "NEW_IMAGE"}}));
    assert_mentions(&table.wait_for("ChangeRefused"), &["new stream"]);
    assert_eq!(stage.aws.writes(), ["CreateTable"]);

    for on in [false, true] {
        table.edit(json!({"streamSpecification": {"streamEnabled": on}})).wait_synced();
    }
    assert_eq!(table.observed("streamSpecification.streamViewType"), "NEW_IMAGE");
}

#[test]
fn a_broken_instance_is_not_deleted_without_a_snapshot_unasked() {
    let stage = Stage::start();
    let [_, instance] = instance(&stage);
    stage.aws.set_state(instance.observed("arn").as_str().unwrap(), "incompatible-network", None);
    instance.destroy().wait_for_message("ChangeRefused", "skipFinalSnapshot: true");
    assert_eq!(stage.aws.calls("DeleteDBInstance").len(), 0);
    instance.edit(json!({"skipFinalSnapshot": true})).wait_gone();
}

#[test]
fn a_public_instance_keeps_the_way_to_it() {
    let stage = Stage::start();
    let [_, instance] = instance(&stage);
    let gateway =
        stage.declare("ec2.InternetGateway/main", "forProvider: {vpcIdRef: {name: main}}");
    let routes = stage.declare(
        "ec2.RouteTable/public",
        "forProvider: {vpcIdRef: {name: main}, associations: [{subnetIdRef: {name: a}}]}",
    );
    _ = (gateway.wait_synced(), routes.wait_synced());
    gateway.wait_for_policy("Delete");
    instance.edit(json!({"publiclyAccessible": true, "applyImmediately": true})).wait_synced();
    let before = stage.aws.resources().len();
    stage.kubectl(&format!("delete namespace {} --timeout=5m", stage.namespace)).unwrap();
    assert_eq!(stage.aws.resources().len(), before);
}

#[test]
fn a_replica_and_an_aurora_instance_need_no_login_or_storage_of_their_own() {
    let mut stage = Stage::start();
    let [_, source] = declare_instance(&stage);
    let replica = stage.declare(
        "rds.DbInstance/reader",
        "forProvider: {sourceDbInstanceIdentifierRef: {name: shop}, engine: postgres, dbInstanceClass: db.t4g.small, dbParameterGroupName: tuned, applyImmediately: true}",
    );
    let member = stage.declare(
        "rds.DbInstance/member",
        "{dependsOn: [{kind: rds.DbSubnetGroup, name: main}], forProvider: {dbClusterIdentifier: orders, engine: aurora-postgresql, dbInstanceClass: db.serverless}}",
    );
    assert_eq!(replica.observed("readReplicaSourceDbInstanceIdentifier"), "shop");
    assert_eq!(replica.observed("dbParameterGroups.0.dbParameterGroupName"), "tuned");
    assert_eq!(member.observed("dbClusterIdentifier"), "orders");
    stage.assert_quiet(&[&source, &replica, &member]);

    [&replica, &member].iter().for_each(|object| object.destroy().wait_gone());
    for call in stage.aws.calls("DeleteDBInstance") {
        assert!(
            call.error.is_none() && call.input["FinalDBSnapshotIdentifier"].is_null(),
            "{}",
            call.input
        );
    }
}
