//! The two applications in `examples/`, in shuffled order and with the operator killed at random writes.

use ferrule_harness::*;
use ferrule_simulator::{Effect, Fault, Target};
use serde_json::Value;
use std::collections::BTreeSet;

fn kind_of(manifest: &Value) -> String {
    let service = manifest["apiVersion"].as_str().unwrap().split('.').next().unwrap();
    format!("{service}.{}", manifest["kind"].as_str().unwrap())
}

fn stage_for(manifests: &[Value]) -> Stage<'static> {
    let managed = manifests.iter().filter(|manifest| manifest["kind"] != "Secret");
    crate::stage(&Vec::from_iter(BTreeSet::from_iter(managed.map(kind_of))).join(" "))
}

/// Each of `order` is deleted before the next.
fn build_and_tear_down(file: &str, check: fn(&Stage), order: &[&str]) {
    let mut dice = Dice::from_environment();
    let mut manifests = documents(&read(file));
    manifests.sort_by_cached_key(|_| dice.below(1000));
    let (secrets, manifests): (Vec<_>, Vec<_>) =
        manifests.into_iter().partition(|manifest| manifest["kind"] == "Secret");
    let mut stage = stage_for(&manifests);
    stage.kill();
    let objects = Vec::from_iter(manifests.iter().map(|manifest| stage.put(manifest)));
    secrets.iter().for_each(|secret| _ = stage.put(secret));
    assert!(stage.crash_at_random(&mut dice, &objects, Managed::check_synced) >= 3);
    objects.iter().for_each(|object| _ = object.wait_synced());
    assert_eq!(stage.aws.resources().len(), objects.len(), "{:#?}", stage.aws.resources());
    check(&stage);
    // After a repeated create, Ferrule watches for a duplicate for a while, and then records that it has stopped.
    let is_watching =
        |object: &Managed| object.get()["status"]["record"]["resource"]["mayHaveTwin"] == true;
    until("no duplicate can appear any more", || {
        stage.poll_times(1, &Vec::from_iter(&objects));
        !objects.iter().any(is_watching)
    });
    stage.assert_quiet(&Vec::from_iter(&objects));

    stage.allow_deleting_data();
    let (start, hold) = (
        stage.aws.journal().len(),
        stage.aws.inject(Fault::new(Target::Writes, Effect::HangBefore)),
    );
    objects.iter().for_each(|object| _ = object.delete());
    stage.kill();
    hold.remove();
    assert!(stage.crash_at_random(&mut dice, &objects, Managed::check_gone) >= 2);
    stage.aws.assert_empty();
    let deletes =
        Vec::from_iter(stage.aws.writes_since(start).into_iter().map(|call| {
            call.input["TypeName"].as_str().map_or(call.operation.clone(), String::from)
        }));
    for pair in order.windows(2) {
        let last = deletes.iter().rposition(|one| one.ends_with(pair[0])).expect(pair[0]);
        let first = deletes.iter().position(|one| one.ends_with(pair[1])).expect(pair[1]);
        assert!(last < first, "{pair:?} are out of order: {deletes:#?}");
    }
}

#[test]
fn a_web_service_is_built_is_quiet_and_is_torn_down_despite_crashes() {
    let check = |stage: &Stage| {
        let state = |kind: &str| stage.aws.only(&format!("AWS::{kind}")).state;
        let group = &state("ElasticLoadBalancingV2::TargetGroup")["TargetGroupArn"];
        assert_eq!(state("ECS::Service")["LoadBalancers"][0]["TargetGroupArn"], *group);
        assert_eq!(state("Route53::HostedZone")["VPCs"][0]["VPCId"], stage.aws.only("Vpc").name);
        assert_eq!(state("CloudWatch::Alarm")["AlarmActions"][0], stage.aws.only("Topic").arn);
        let alias = &stage.aws.only("RecordSet").state["AliasTarget"];
        assert_eq!(
            alias["HostedZoneId"],
            state("ElasticLoadBalancingV2::LoadBalancer")["CanonicalHostedZoneID"]
        );
        let database = state("RDS::DBCluster");
        assert_eq!(database["MasterUserPassword"], "replace-this-password");
        let container = &stage.aws.only("TaskDefinition").state["containerDefinitions"][0];
        assert_mentions(
            &container.to_string(),
            &[database["Endpoint"]["Address"].as_str().unwrap()],
        );
        assert_eq!(
            stage.secret("shop-database").data()["masterUserPassword"],
            "replace-this-password"
        );
        stage.assert_hidden(&["replace-this-password"], &[]);
    };
    let order = ["ECS::Service", "::Listener", "::LoadBalancer", "DeleteSubnet", "DeleteVpc"];
    build_and_tear_down("examples/web-service.yaml", check, &order);
}

#[test]
fn a_serverless_application_is_built_is_quiet_and_is_torn_down_despite_crashes() {
    let check = |stage: &Stage| {
        let state = |kind: &str| stage.aws.only(&format!("AWS::{kind}")).state;
        let function = state("Lambda::Function");
        assert_mentions(function["Code"]["ZipFile"].as_str().unwrap(), &["def handler"]);
        assert_eq!(
            state("Lambda::EventSourceMapping")["EventSourceArn"],
            stage.aws.only("Queue").arn
        );
        assert_eq!(state("ApiGatewayV2::Integration")["IntegrationUri"], function["Arn"]);
        let machine = state("StepFunctions::StateMachine");
        assert_eq!(machine["Definition"]["States"]["Process"]["Resource"], function["Arn"]);
    };
    let order = ["::Route", "::Integration", "::Function", "DeleteTable"];
    build_and_tear_down("examples/serverless.yaml", check, &order);
}

#[test]
fn deleting_the_web_service_keeps_its_data_and_applying_it_again_takes_that_back() {
    let example = read("examples/web-service.yaml");
    let stage = stage_for(&documents(&example));
    let build = || {
        let objects = stage.apply_all(&example);
        objects[1..].iter().for_each(|object| _ = object.wait_synced());
        objects
    };
    let objects = build();
    let (count, database) = (stage.aws.resources().len(), stage.aws.only("AWS::RDS::DBCluster"));
    objects.iter().for_each(|object| _ = object.delete());
    objects.iter().for_each(Managed::wait_gone);
    let kept = BTreeSet::from_iter(stage.aws.resources().into_iter().map(|resource| {
        assert!(!resource.state.to_string().contains("ferrule.dev/holder"), "{resource:#?}");
        resource.kind.rsplit("::").next().unwrap().to_owned()
    }));
    // The zone keeps its record, which would otherwise point at a load balancer that is gone.
    let expected = "DBCluster DbInstance DbSubnetGroup HostedZone Listener LoadBalancer RecordSet ReplicationGroup SecurityGroup SecurityGroupIngress Subnet SubnetGroup TargetGroup Vpc";
    assert_eq!(Vec::from_iter(kept).join(" "), expected);

    build();
    assert_eq!(stage.aws.resources().len(), count);
    assert_eq!(stage.aws.only("AWS::RDS::DBCluster").state["Endpoint"], database.state["Endpoint"]);
}
