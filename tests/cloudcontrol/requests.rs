//! Requests that fail or race, drift, and who owns a resource.

use crate::{account::Account, specs};
use ferrule_harness::*;
use serde_json::{Value, json};

const STREAM: &str = "AWS::Kinesis::Stream";

fn patch_by_hand(stage: &Stage, type_name: &str, patch: Value) {
    let identifier = stage.aws.only(type_name).name;
    let input = json!({"TypeName": type_name, "Identifier": identifier, "PatchDocument": patch.to_string()});
    end(stage, stage.aws.by_hand("cloudcontrolapi:UpdateResource", input));
}

pub fn create_by_hand(stage: &Stage, type_name: &str, model: Value) {
    let input = json!({"TypeName": type_name, "DesiredState": model.to_string()});
    end(stage, stage.aws.by_hand("cloudcontrolapi:CreateResource", input));
}

fn end(stage: &Stage, started: Value) {
    let input = json!({"RequestToken": started["ProgressEvent"]["RequestToken"]});
    until("the request has ended", || {
        let event = stage.aws.by_hand("cloudcontrolapi:GetResourceRequestStatus", input.clone());
        event["ProgressEvent"]["OperationStatus"] == "SUCCESS"
    });
}

#[test]
fn a_failed_create_that_leaves_its_resource_makes_no_second_one() {
    let stage = crate::stage("apigatewayv2.Api");
    stage.aws.fail_next_request("NotStabilized", "It did not stabilize", true);
    let api =
        stage.declare("apigatewayv2.Api/shop", "forProvider: {name: shop, protocolType: HTTP}");
    api.wait_synced();
    stage.wait_for_event("It did not stabilize");
    assert_eq!(stage.aws.calls("CreateResource").len(), 1);
    api.delete().wait_gone();
    stage.aws.assert_empty();
}

#[test]
fn a_failed_create_says_why_and_is_tried_again_with_a_new_token() {
    let stage = crate::stage("kinesis.Stream");
    stage.aws.fail_next_request("ServiceLimitExceeded", "There are too many shards", false);
    let stream = stage.declare("kinesis.Stream/clicks", "forProvider: {shardCount: 1}");
    stage.wait_for_event("There are too many shards");
    stream.wait_synced();
    let [first, second] = &stage.aws.calls("CreateResource")[..] else { panic!("not two") };
    assert_ne!(first.input["ClientToken"], second.input["ClientToken"]);
}

#[test]
fn an_update_that_keeps_failing_shows_why_and_is_no_loop() {
    let account = Account::new(0);
    let registered = ferrule::registry::find("kinesis.Stream").unwrap();
    let object = specs::object(registered, json!({"shardCount": 1}));
    let mut cluster = ferrule_properties::cluster::Cluster::new(account.of(registered), 1, object);
    cluster.settle();
    cluster.edit(|spec| spec.for_provider["shardCount"] = 2.into());
    for _ in 0..100 {
        account.service.borrow_mut().fail_next("ServiceInternalError", "The name is taken", false);
        assert!(!cluster.reconcile());
    }
    let history = format!("{:?}", cluster.history);
    assert!(history.contains("The name is taken") && !history.contains("UpdateLoop"), "{history}");
}

#[test]
fn anothers_resource_of_the_same_name_is_neither_adopted_nor_deleted() {
    let stage = crate::stage("kinesis.Stream");
    create_by_hand(&stage, STREAM, json!({"Name": "clicks", "ShardCount": 4}));
    let before = stage.aws.only(STREAM).state;
    let stream = stage.declare("kinesis.Stream/clicks", "forProvider: {shardCount: 1}");
    until("it stalls", || stream.is_stalled());
    stream.destroy().wait_gone();
    assert_eq!((stage.aws.only(STREAM).state, stage.aws.writes()), (before, Vec::new()));
}

#[test]
fn drift_is_repaired_and_an_edit_of_letter_case_is_sent() {
    let mut stage = crate::stage("apigatewayv2.Api");
    let (type_name, spec) =
        ("AWS::ApiGatewayV2::Api", "forProvider: {name: shop, protocolType: HTTP, description: a}");
    let api = stage.declare("apigatewayv2.Api/shop", spec);
    api.wait_synced();
    stage.assert_quiet(&[&api]);
    patch_by_hand(&stage, type_name, json!([{"op": "add", "path": "/Description", "value": "b"}]));
    stage.restart();
    until("it is repaired", || stage.aws.only(type_name).state["Description"] == "a");

    api.edit(json!({"description": "A"})).wait_synced();
    assert_eq!(stage.aws.only(type_name).state["Description"], "A");
    api.edit(json!({"description": null})).wait_synced();
    assert_eq!(stage.aws.only(type_name).state["Description"], Value::Null);
    let refusal = api.try_patch(json!({"spec": {"forProvider": {"protocolType": "WEBSOCKET"}}}));
    assert_mentions(&refusal.unwrap_err(), &["protocolType", "immutable"]);
    api.edit(json!({"tags": {"ferrule.dev/owner": "x"}}));
    assert_mentions(&api.wait_for("InvalidSpec"), &["reserved for Ferrule"]);
}

#[test]
fn a_rebuilt_cluster_takes_over_by_name_by_tag_and_by_likeness() {
    let kinds = "kinesis.Stream apigatewayv2.Api apigatewayv2.Route iam.ServiceLinkedRole";
    let mut old = crate::stage(kinds);
    old.configure("{}");
    let manifests = [
        ("kinesis.Stream/clicks", "forProvider: {shardCount: 1}"),
        ("apigatewayv2.Api/shop", "forProvider: {name: shop, protocolType: HTTP}"),
        ("apigatewayv2.Route/list", "forProvider: {apiIdRef: {name: shop}, routeKey: GET /}"),
    ]
    .map(|(object, spec)| manifest(object, spec));
    let objects = manifests.each_ref().map(|manifest| old.put(manifest));
    objects.iter().for_each(|object| _ = object.wait_synced());
    old.kill();

    // The epoch is the second in which the cluster was made.
    std::thread::sleep(std::time::Duration::from_secs(1));
    let newer = Cluster::with_services(kinds);
    let start = old.aws.journal().len();
    let mut next = old.successor_on(&newer, "adoption: {policy: IfOwned}");
    let heirs = manifests.each_ref().map(|manifest| next.put(manifest));
    heirs.iter().for_each(|object| _ = object.wait_synced());
    assert_eq!(old.aws.assert_only_handed_over(start), [""; 0]);
    next.assert_quiet(&heirs.each_ref());

    // AWS cannot list this type, so only a person can tell whether the old cluster made one.
    let spec = "forProvider: {awsServiceName: ecs.amazonaws.com}";
    let role = next.declare("iam.ServiceLinkedRole/tasks", spec);
    let question = role.wait_for("NotFound");
    assert_eq!(old.aws.resources().len(), 3);
    let (_, epoch) = question.rsplit_once("ferrule.dev/recreate=").unwrap();
    role.annotate("ferrule.dev/recreate", Some(epoch)).wait_synced();
    role.delete().wait_gone();

    let writes = old.aws.writes();
    old.restart();
    objects.iter().for_each(|object| _ = object.wait_for("Superseded"));
    objects.iter().for_each(|object| _ = object.destroy());
    objects.iter().for_each(Managed::wait_gone);
    assert_eq!((old.aws.writes(), old.aws.resources().len()), (writes, 3));
}

#[test]
fn a_rebuilt_cluster_asks_about_a_resource_without_tags_that_has_drifted() {
    let kinds = "apigatewayv2.Api apigatewayv2.Route apigatewayv2.Deployment";
    let (mut old, type_name) = (crate::stage(kinds), "AWS::ApiGatewayV2::Route");
    old.configure("{}");
    let api = |name: &str| {
        let spec = format!("forProvider: {{name: {name}, protocolType: HTTP}}");
        manifest(&format!("apigatewayv2.Api/{name}"), &spec)
    };
    let route = "forProvider: {apiIdRef: {name: shop}, routeKey: GET /, operationName: list}";
    old.put(&api("shop"));
    let id = old.declare("apigatewayv2.Route/list", route).wait_synced()["status"]["externalName"]
        .take();
    old.kill();
    patch_by_hand(
        &old,
        type_name,
        json!([{"op": "add", "path": "/OperationName", "value": "other"}]),
    );

    std::thread::sleep(std::time::Duration::from_secs(1));
    let newer = Cluster::with_services(kinds);
    let next = old.successor_on(&newer, "adoption: {policy: IfOwned}");
    next.put(&api("shop"));
    let heir = next.declare("apigatewayv2.Route/list", route);
    heir.wait_for_message("NotFound", id.as_str().unwrap());
    heir.annotate("ferrule.dev/external-name", id.as_str()).wait_synced();
    assert_eq!(old.aws.only(type_name).state["OperationName"], "list");

    // Every other route has its object, and nothing can have been deployed to a new API.
    next.declare("apigatewayv2.Route/add", &route.replace("GET", "POST")).wait_synced();
    next.put(&api("office"));
    next.declare("apigatewayv2.Deployment/first", "forProvider: {apiIdRef: {name: office}}")
        .wait_synced();
}

#[test]
fn a_field_that_resolves_after_the_adoption_is_not_sent_for_its_order_alone() {
    let mut stage = crate::stage("elasticache.SubnetGroup ec2.Vpc");
    let vpc = stage.aws.by_hand("ec2:CreateVpc", json!({"CidrBlock": "10.0.0.0/16"}));
    let id = vpc["Vpc"]["VpcId"].as_str().unwrap();
    let model = json!({"CacheSubnetGroupName": "shop", "Description": "shop", "SubnetIds": ["subnet-0a", id]});
    create_by_hand(&stage, "AWS::ElastiCache::SubnetGroup", model);
    let adopt = |object: &str, name: &str, spec: &str| {
        let mut manifest = manifest(object, &format!("{{adoption: {{policy: Required}}, {spec}}}"));
        manifest["metadata"]["annotations"] = json!({"ferrule.dev/external-name": name});
        stage.put(&manifest)
    };
    // A read shows the list in the other order.
    let group = adopt(
        "elasticache.SubnetGroup/shop",
        "shop",
        "values: {late: {kind: ec2.Vpc, name: late, path: vpcId}}, forProvider: {description: shop, subnetIds: [subnet-0a, $(late)]}",
    );
    until("it is adopted", || !stage.aws.calls("TagResources").is_empty());
    group.wait_for("WaitingForReference");
    adopt("ec2.Vpc/late", id, "forProvider: {cidrBlock: 10.0.0.0/16}");
    group.wait_synced();
    stage.assert_quiet(&[&group]);
    assert_eq!(stage.aws.writes(), ["TagResources", "CreateTags"]);
}
