//! What stays in AWS when objects are deleted, and how it is taken back.

use crate::{
    databases,
    examples::KAFKA,
    platform,
    specs::{bus, cluster, eks_cluster, group, in_eks, rule, vpc},
};
use ferrule_harness::*;
use ferrule_simulator::{Effect, Fault};
use serde_json::{Value, json};
use std::collections::BTreeMap;

const DATA: &str = "
{apiVersion: kms.aws.ferrule.dev/v1alpha1, kind: Key, metadata: {name: data}, spec: {}}
---
{apiVersion: kms.aws.ferrule.dev/v1alpha1, kind: Alias, metadata: {name: data}, spec: {forProvider: {targetKeyIdRef: {name: data}}}}
---
{apiVersion: s3.aws.ferrule.dev/v1alpha1, kind: Bucket, metadata: {name: invoices}, spec: {}}
---
{apiVersion: events.aws.ferrule.dev/v1alpha1, kind: EventBus, metadata: {name: shop}, spec: {}}
---
apiVersion: kafka.aws.ferrule.dev/v1alpha1
kind: Topic
metadata: {name: orders}
spec: {forProvider: {clusterArnRef: {name: events}, partitionCount: 1, replicationFactor: 2}}
---
{apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {password: planted-password-77aa}}
---
apiVersion: rds.aws.ferrule.dev/v1alpha1
kind: DbSubnetGroup
metadata: {name: shop}
spec: {forProvider: {dbSubnetGroupDescription: shop, subnetIdRefs: [{name: pods-a}, {name: pods-b}]}}
---
apiVersion: rds.aws.ferrule.dev/v1alpha1
kind: DbInstance
metadata: {name: shop}
spec:
  forProvider:
    engine: postgres
    dbInstanceClass: db.t4g.micro
    allocatedStorage: 20
    masterUsername: app
    masterUserPasswordSecretRef: {name: login, key: password}
    dbSubnetGroupNameRef: {name: shop}
    storageEncrypted: true
    kmsKeyIdRef: {name: data}
";

fn kinds(stage: &Stage) -> BTreeMap<String, usize> {
    stage.aws.resources().into_iter().fold(BTreeMap::new(), |mut counts, found| {
        *counts.entry(format!("{}.{}", found.service, found.kind)).or_default() += 1;
        counts
    })
}

fn has(stage: &Stage, kind: &str) -> bool {
    stage.aws.resources().iter().any(|found| found.kind == kind)
}

fn delete_namespace(stage: &Stage) {
    stage.kubectl(&format!("delete namespace {} --timeout=5m", stage.namespace)).unwrap();
}

fn create_namespace(stage: &Stage) {
    stage.kubectl(&format!("create namespace {}", stage.namespace)).unwrap();
}

fn table(stage: &Stage, envelope: &str) -> Managed {
    let key = "attributeDefinitions: [{attributeName: id, attributeType: S}], keySchema: [{attributeName: id, keyType: HASH}]";
    stage.declare(
        "dynamodb.Table/orders",
        &format!("{{forProvider: {{billingMode: PAY_PER_REQUEST, {key}}}, {envelope}}}"),
    )
}

#[test]
fn a_deleted_namespace_leaves_the_data_and_what_it_needs() {
    let (mut stage, _hosting) = Stage::start_with_eks(Stage::options());
    stage.configure("{}");
    let manifests = [platform::example(), documents(DATA)].concat();
    let apply = |stage: &Stage| {
        let objects = manifests.iter().map(|manifest| (stage.put(manifest), manifest));
        let objects: Vec<_> = objects.filter(|(_, one)| one["kind"] != "Secret").collect();
        objects.iter().for_each(|(object, _)| _ = object.wait_synced());
    };
    apply(&stage);
    let (whole, before) = (kinds(&stage), stage.aws.resources());

    delete_namespace(&stage);
    let left = json!(kinds(&stage));
    assert_eq!(
        left,
        json!({
            "ec2.SecurityGroup": 2, "ec2.Subnet": 4, "ec2.Vpc": 1, "iam.Role": 2, "iam.OpenIdConnectProvider": 1,
            "eks.Cluster": 1, "eks.Addon": 3, "kafka.Cluster": 1, "kafka.Topic": 1,
            "kms.Key": 1, "kms.Alias": 1, "rds.DbInstance": 1, "rds.DbSubnetGroup": 1, "s3.Bucket": 1,
        })
    );
    let events = outcome(stage.cluster.plane().kubectl().args([
        "get",
        "events",
        "--field-selector=reason=Kept",
    ]));
    assert_mentions(
        &events.unwrap(),
        &[&format!(
            "s3.Bucket {}/invoices: invoices stays in AWS, since it holds data",
            stage.namespace
        )],
    );
    let orphans = stage.orphans("ec2 eks iam kafka kms rds s3 --region=us-east-1");
    assert_eq!(orphans.len(), stage.aws.resources().len());

    let kept = stage.aws.resources();
    create_namespace(&stage);
    apply(&stage);
    assert_eq!(kinds(&stage), whole);
    let now = stage.aws.resources();
    assert!(
        kept.iter().all(|one| [&before, &now]
            .iter()
            .all(|all| all.iter().any(|other| other.arn == one.arn)))
    );
    assert_eq!(stage.orphans("ec2 eks iam kafka kms rds s3 --region=us-east-1"), [Value::Null; 0]);
}

#[test]
fn what_a_kept_resource_uses_is_kept_in_either_order() {
    for is_user_first in [true, false] {
        let mut stage = Stage::start();
        let [_, instance] = databases::instance(&stage);
        let object = |kind| stage.object(&manifest(kind, "{}"));
        let used =
            ["rds.DbSubnetGroup/main", "ec2.Subnet/a", "ec2.Subnet/b", "ec2.Vpc/main"].map(object);
        used.iter().for_each(|object| _ = object.wait_for_policy("Orphan"));
        if is_user_first {
            instance.delete().wait_gone();
            stage.restart();
            used.iter().for_each(|object| object.delete().wait_gone());
        } else {
            used.iter().rev().for_each(|object| _ = object.delete().wait_for("InUse"));
            instance.delete().wait_gone();
            used.iter().for_each(Managed::wait_gone);
        }
        assert_eq!(stage.aws.resources().len(), 5);
        stage.wait_for_event("since it is used by rds.DbInstance arn:aws:rds:");
    }
}

/// The role is named by its ARN, and the second cluster has only the tags to go by.
#[test]
fn an_explicit_delete_waits_for_as_long_as_the_kept_user_exists() {
    let mut stage = Stage::start();
    stage.configure("{}");
    let trust = json!({"Statement": {"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": "events.amazonaws.com"}}});
    let role = |stage: &Stage| {
        stage.declare(
            "iam.Role/events",
            &format!("forProvider: {{assumeRolePolicyDocument: '{trust}'}}"),
        )
    };
    let arn = role(&stage).observed("arn");
    let rule = rule(&stage, "orders", &format!("roleArn: {arn}"), "deletionPolicy: Orphan");
    rule.wait_synced();
    rule.delete().wait_gone();
    until("the role's tags name the rule", || {
        stage.aws.only("Role").state.to_string().contains("rule/orders")
    });
    stage.kill();

    let next = stage.successor("adoption: {policy: IfOwned}");
    let role = role(&next);
    role.wait_synced();
    role.wait_for_policy("Orphan")
        .destroy()
        .wait_for_message("InUse", "events.Rule arn:aws:events:eu-west-1:123456789012:rule/orders");
    next.aws.by_hand("events:DeleteRule", json!({"Name": "orders"}));
    role.wait_gone();
    next.aws.assert_empty();
}

#[test]
fn users_that_the_tag_has_no_room_for_are_searched_for() {
    let stage = Stage::start();
    let declare = || bus(&stage, "shop");
    let names = Vec::from_iter((0..6).map(|number| format!("rule-{number}")));
    for name in &names {
        let rule = rule(&stage, name, "eventBusNameRef: {name: shop}", "deletionPolicy: Orphan");
        _ = (declare(), rule.wait_synced(), rule.delete().wait_gone());
    }
    declare().delete().wait_gone();
    assert_mentions(&stage.aws.only("EventBus").state.to_string(), &["+events.Rule/eu-west-1"]);
    let remove = |name: &String| {
        _ = stage.aws.by_hand("events:DeleteRule", json!({"Name": name, "EventBusName": "shop"}))
    };
    names[..5].iter().for_each(remove);

    declare().wait_synced();
    let bus = declare();
    bus.destroy().wait_for_message("InUse", "rule/shop/rule-5");
    remove(&names[5]);
    bus.wait_gone();
    stage.aws.assert_empty();
}

#[test]
fn a_group_that_names_itself_is_kept_for_a_user_that_gives_its_id() {
    let stage = Stage::start();
    vpc(&stage);
    let own = group(
        &stage,
        "own",
        "ingress: [{ipProtocol: '-1', referencedGroupIdRef: {name: own}}]",
        "",
    );
    let fields =
        format!("ingress: [{{ipProtocol: '-1', referencedGroupId: {}}}]", own.observed("groupId"));
    group(&stage, "user", &fields, "deletionPolicy: Orphan").wait_synced();
    delete_namespace(&stage);
    assert_eq!(kinds(&stage)["ec2.SecurityGroup"], 2);
}

#[test]
fn an_adopted_default_group_does_not_keep_its_vpc() {
    let stage = Stage::start();
    vpc(&stage);
    let fields = "vpcIdRef: {name: main}, description: default VPC security group";
    let spec = format!("{{forProvider: {{{fields}}}, adoption: {{policy: IfExists}}}}");
    stage.declare("ec2.SecurityGroup/default", &spec).wait_synced();
    delete_namespace(&stage);
    stage.aws.assert_empty();
}

#[test]
fn a_user_that_is_taken_back_and_deleted_keeps_nothing() {
    let stage = Stage::start();
    let bus = bus(&stage, "shop");
    let declare = |envelope| rule(&stage, "orders", "eventBusNameRef: {name: shop}", envelope);
    declare("deletionPolicy: Orphan").wait_synced();
    declare("deletionPolicy: Orphan").delete().wait_gone();
    bus.wait_for_policy("Orphan");
    declare("").wait_synced();
    bus.wait_for_policy("Delete");
    until("the mark is off the bus", || {
        !stage.aws.only("EventBus").state.to_string().contains("used-by")
    });
    declare("").delete().wait_gone();
    bus.delete().wait_gone();
    stage.aws.assert_empty();
}

#[test]
fn a_setting_goes_unless_its_parent_is_being_kept() {
    let stage = Stage::start();
    let cluster = eks_cluster(&stage, "accessConfig: {authenticationMode: API}", "");
    let entry = |name: &str, envelope| {
        let fields = format!("principalArn: 'arn:aws:iam::123456789012:user/{name}'");
        in_eks(&stage, &format!("AccessEntry/{name}"), &fields, envelope)
    };
    let has_entry = |name: &str| {
        stage
            .aws
            .resources()
            .iter()
            .any(|found| found.state.to_string().contains(&format!("user/{name}")))
    };
    cluster.wait_synced();
    let principal = "arn:aws:iam::123456789012:user/leaver";
    stage.aws.by_hand(
        "eks:CreateAccessEntry",
        json!({"clusterName": "main", "principalArn": principal}),
    );
    let (adopted, other) = (entry("leaver", "adoption: {policy: IfExists}"), entry("stayer", ""));
    _ = (adopted.wait_synced(), other.wait_synced());
    adopted.wait_for_policy("Delete").delete().wait_gone();
    assert!(!has_entry("leaver"));

    cluster.delete().wait_gone();
    other.wait_for_policy("Orphan").delete().wait_gone();
    assert!(has_entry("stayer"));
}

#[test]
fn the_provider_configs_policy_comes_after_the_objects() {
    let mut stage = Stage::start();
    stage.configure("deletionPolicy: Delete");
    table(&stage, "").wait_synced();
    let report = run(stage.ferrule().args(["doctor", "--namespace", &stage.namespace]), "").out;
    assert_mentions(
        &report,
        &[&format!("dynamodb.Table {}/orders, by ClusterProviderConfig", stage.namespace)],
    );
    table(&stage, "deletionPolicy: Orphan").wait_for_policy("Orphan");
    table(&stage, "").wait_for_policy("Delete").delete().wait_gone();
    stage.aws.assert_empty();

    stage.configure("deletionPolicy: Orphan");
    bus(&stage, "shop").wait_synced();
    bus(&stage, "shop").wait_for_policy("Orphan").delete().wait_gone();
    stage.aws.only("EventBus");
}

#[test]
fn being_adopted_outlasts_the_cluster_and_a_takeover_is_no_adoption() {
    let mut old = Stage::start();
    old.configure("{}");
    old.aws.by_hand("events:CreateEventBus", json!({"Name": "adopted"}));
    let declare = |stage: &Stage, name: &str, policy: &str| {
        let object = stage.declare(
            &format!("events.EventBus/{name}"),
            &format!("adoption: {{policy: {policy}}}"),
        );
        object.wait_synced();
        object
    };
    _ = (declare(&old, "adopted", "IfExists"), declare(&old, "created", "IfExists"));
    old.kill();
    let mut new = old.successor("{}");
    new.kill();
    let operator = new.replica(&[]);
    declare(&new, "adopted", "IfOwned").delete().wait_gone();
    declare(&new, "created", "IfExists").delete().wait_gone();
    assert_eq!(new.aws.only("EventBus").name, "adopted");
    assert_eq!(operator.metric(&["resources_kept_total", "events.EventBus", "Adopted"]), 1);
    operator.wait_for_log("adopted stays in AWS, since it was adopted");
}

#[test]
fn what_another_namespace_released_needs_force() {
    let first = Stage::start();
    let archive = |stage: &Stage, envelope: &str| {
        let source = "eventSourceArn: 'arn:aws:events:eu-west-1:123456789012:event-bus/default'";
        stage
            .declare("events.Archive/orders", &format!("{{forProvider: {{{source}}}, {envelope}}}"))
    };
    for object in [table(&first, ""), archive(&first, "")] {
        object.wait_synced();
        object.delete().wait_gone();
    }
    let mut second = Stage::stopped(first.cluster, first.aws.clone());
    second.configure("adoption: {limit: Force}");
    let namespace = second.namespace.clone();
    second.restart_with("--namespace", &namespace);
    for declare in [table, archive] {
        declare(&second, "adoption: {policy: IfExists}")
            .wait_for_message("AlreadyExists", "needs adoption.force");
        declare(&second, "adoption: {policy: IfExists, force: true}").wait_synced();
    }
}

#[test]
fn if_owned_leaves_a_hand_made_resource_without_tags_alone() {
    let mut old = Stage::start();
    old.configure("adoption: {policy: IfOwned}");
    old.aws.by_hand(
        "kafka:CreateConfiguration",
        json!({"Name": "tuned", "ServerProperties": "bnVtLnBhcnRpdGlvbnM9Mw=="}),
    );
    let declare = |stage: &Stage, partitions: u8| {
        stage.declare(
            "kafka.Configuration/tuned",
            &format!("forProvider: {{serverProperties: num.partitions={partitions}}}"),
        )
    };
    bus(&old, "shop").wait_synced();
    declare(&old, 3)
        .wait_for_message("AlreadyExists", "no other resource's tags show an earlier cluster");
    old.kill();

    let new = old.successor("adoption: {policy: IfOwned}");
    bus(&new, "shop").wait_synced();
    declare(&new, 4).wait_for_message("AlreadyExists", "differs from the spec");
    assert_eq!(new.aws.calls("UpdateConfiguration").len(), 0);
}

#[test]
fn the_connection_secret_outlasts_a_rename() {
    let stage = Stage::start();
    let envelope = "writeConnectionSecretToRef: {name: brokers}";
    let old = cluster(&stage, "clusterName: main", envelope);
    let mut renamed = json!({"metadata": {"name": "renamed"}});
    for part in ["apiVersion", "kind", "spec"] {
        renamed[part] = old.wait_synced()[part].take();
    }
    let secret = stage.secret("brokers");
    let before = (secret.get()["metadata"]["uid"].take(), secret.data());
    // As Argo CD prunes.
    stage.kubectl("delete clusters.kafka main --cascade=foreground --timeout=3m").unwrap();
    let owners = secret.get()["metadata"]["ownerReferences"].to_string();
    assert!(owners.contains("Namespace") && !owners.contains("Cluster"), "{owners}");
    renamed["spec"]["adoption"] = json!({"policy": "IfExists"});
    let new = stage.put(&renamed);
    new.wait_synced();
    assert_eq!(secret.get()["metadata"]["ownerReferences"][0]["name"], "renamed");
    assert_eq!((secret.get()["metadata"]["uid"].take(), secret.data()), before);

    // Nor does the Secret go while its new name is taken.
    stage.put(&json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "taken"}}));
    new.patch(json!({"spec": {"writeConnectionSecretToRef": {"name": "taken"}}}))
        .wait_for("SecretConflict");
    assert_eq!(secret.data(), before.1);
}

#[test]
fn a_deleted_crd_keeps_its_resources() {
    let cluster = Cluster::with_services("events");
    let mut stage = Stage::stopped(&cluster, Aws::start(Stage::options(), None));
    stage.restart_with("--services", "events");
    let doomed = "deletionPolicy: Delete";
    let crd = "crd rules.events.aws.ferrule.dev";
    let is_gone =
        |stage: &Stage| until("the CRD is gone", || stage.kubectl(&format!("get {crd}")).is_err());
    for is_down in [false, true] {
        rule(&stage, "orders", "", doomed).wait_synced();
        if is_down {
            stage.kill();
        }
        stage.kubectl(&format!("delete {crd} --wait=false")).unwrap();
        if is_down {
            until("the object is being deleted", || {
                stage.kubectl("get rules -o yaml").unwrap().contains("deletionTimestamp")
            });
            stage.restart();
        }
        is_gone(&stage);
        assert!(has(&stage, "Rule"));
        cluster.install_crds("events");
    }
    stage.wait_for_event("since its object goes with its CRD");

    // Without its finalizer, the CRD goes at once, and no event tells of its objects.
    let bus = bus(&stage, "shop");
    rule(&stage, "other", "", "dependsOn: [{kind: events.EventBus, name: shop}]").wait_synced();
    rule(&stage, "other", "", "dependsOn: [{kind: events.EventBus, name: shop}]")
        .annotate("ferrule.dev/paused", Some("true"));
    bus.delete().wait_for("InUse");
    stage.kubectl(&format!("delete {crd} --wait=false")).unwrap();
    stage
        .kubectl(&format!(r#"patch {crd} --type=merge -p {{"metadata":{{"finalizers":null}}}}"#))
        .unwrap();
    is_gone(&stage);
    bus.wait_gone();
    assert_eq!(stage.aws.calls("DeleteRule").len(), 0);
}

#[test]
fn a_private_database_keeps_the_routes_by_which_other_networks_reach_it() {
    let stage = Stage::start();
    databases::instance(&stage);
    let table = |zone: &str, routes: &str| {
        let fields =
            format!("vpcIdRef: {{name: main}}, associations: [{{subnetIdRef: {{name: {zone}}}}}]");
        let spec = format!("forProvider: {{{fields}, routes: [{routes}]}}");
        let table = stage.declare(&format!("ec2.RouteTable/{zone}"), &spec);
        table.wait_synced();
        table
    };
    table("a", "{destinationCidrBlock: 10.1.0.0/16, transitGatewayId: tgw-0a1}")
        .wait_for_policy("Orphan");
    table("b", "").wait_for_policy("Delete");
}

#[test]
fn what_was_kept_for_a_cluster_goes_with_it_once_both_are_taken_back() {
    let mut stage = Stage::start();
    let objects = stage.apply::<2>(KAFKA);
    objects.iter().for_each(|object| _ = object.wait_synced());
    objects.iter().for_each(|object| _ = object.delete());
    objects.iter().for_each(Managed::wait_gone);

    // The configuration makes no pass between the cluster's return and its deletion.
    let configuration = stage.put(&documents(KAFKA)[1]);
    configuration.wait_synced();
    let hang = stage.aws.inject(Fault::on("DescribeConfiguration", Effect::HangBefore));
    let cluster = stage.put(&documents(KAFKA)[0]);
    cluster.wait_synced();
    stage.kill();
    hang.remove();
    assert!(configuration.get()["status"]["record"]["keptUsers"].is_object());
    cluster.destroy();
    configuration.delete();
    stage.restart();
    objects.iter().for_each(Managed::wait_gone);
    stage.aws.assert_empty();
}
