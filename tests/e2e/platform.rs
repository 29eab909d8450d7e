//! `examples/platform`, from an empty account and back.

use crate::bundles::Workloads;
use ferrule_harness::*;
use ferrule_simulator::{Call, Effect, Fault, Target};
use serde_json::{Value, json};

pub fn example() -> Vec<Value> {
    let files = ["eks", "kafka", "network", "roles"]
        .map(|name| read(&format!("examples/platform/{name}.yaml")));
    documents(&files.join("---\n"))
}

fn shuffled_example(dice: &mut Dice) -> Vec<Value> {
    let mut manifests = example();
    manifests.sort_by_cached_key(|_| dice.below(1000));
    manifests
}

fn accepted(stage: &Stage, start: usize) -> Vec<Call> {
    // A call that hung on arrival has no error either, and is sent again.
    let mut calls = stage.aws.writes_since(start);
    calls.retain(|call| call.error.is_none());
    calls
}

#[test]
fn the_platform_is_built_upgraded_handed_over_and_torn_down_despite_crashes() {
    let mut dice = Dice::from_environment();
    let (mut stage, hosting) = Stage::start_with_eks(Stage::options());
    stage.configure("{}");
    let mut manifests = shuffled_example(&mut dice);
    stage.kill();
    let objects: Vec<_> = manifests.iter().map(|manifest| stage.put(manifest)).collect();
    assert!(stage.crash_at_random(&mut dice, &objects, Managed::check_synced) >= 5);
    let workloads = Workloads(hosting.plane("platform").unwrap());
    let count = manifests.iter().filter(|manifest| manifest["kind"] != "Manifest").count();
    assert_eq!(stage.aws.resources().len(), count);
    check_wiring(&stage, &workloads);

    let start = stage.aws.journal().len();
    for manifest in
        manifests.iter_mut().filter(|manifest| manifest["spec"]["forProvider"]["version"] == "1.33")
    {
        manifest["spec"]["forProvider"]["version"] = "1.35".into();
        stage.put(manifest);
    }
    stage.crash_at_random(&mut dice, &objects, Managed::check_synced);
    let addons = [
        "coredns v1.13.2-eksbuild.1",
        "kube-proxy v1.35.2-eksbuild.1",
        "vpc-cni v1.21.2-eksbuild.1",
    ];
    eventually("the add-ons have followed", || {
        let found = stage.aws.resources().into_iter().filter(|found| found.kind == "Addon");
        let found: Vec<_> = found
            .map(|addon| {
                format!("{} {}", addon.name, addon.state["addonVersion"].as_str().unwrap())
            })
            .collect();
        (found == addons).then_some(()).ok_or(found)
    });
    objects.iter().for_each(|object| _ = object.wait_synced());
    check_upgrade(&accepted(&stage, start));
    assert_eq!(stage.aws.only("Nodegroup").state["version"], "1.35");

    stage.kill();
    let (start, applied) = (stage.aws.journal().len(), workloads.writes());
    let mut next = stage.successor("adoption: {policy: IfOwned}");
    let heirs: Vec<_> = manifests.iter().rev().map(|manifest| next.put(manifest)).collect();
    heirs.iter().for_each(|object| _ = object.wait_synced());
    assert_eq!(next.aws.assert_only_handed_over(start), [""; 0]);
    next.assert_quiet(&heirs.iter().collect::<Vec<_>>());
    assert!(next.secret("platform-kubeconfig").data().contains_key("kubeconfig"));

    let writes = stage.aws.writes();
    stage.restart();
    objects.iter().for_each(|object| _ = object.wait_for("Superseded"));
    stage.kubectl("delete -f examples/platform --timeout=80s").unwrap();
    stage.kill();
    assert_eq!((stage.aws.writes(), workloads.writes()), (writes, applied));

    next.allow_deleting_data();
    // A slow kubectl would otherwise leave too few writes to crash at.
    let hold = next.aws.inject(Fault::new(Target::Writes, Effect::HangBefore));
    next.kubectl("delete -f examples/platform --wait=false").unwrap();
    next.kill();
    hold.remove();
    assert!(next.crash_at_random(&mut dice, &heirs, Managed::check_gone) >= 4);
    next.aws.assert_empty();
}

fn check_wiring(stage: &Stage, workloads: &Workloads) {
    let resources = stage.aws.resources();
    let with = |member: &str, value: &str| {
        resources.iter().find(|found| found.state[member] == value).unwrap()
    };
    let (cluster, kafka, role) = (
        with("name", "platform"),
        with("ClusterName", "events"),
        with("RoleName", "platform-checkout"),
    );
    let private =
        json!(["10.20.16.0/20", "10.20.32.0/20"].map(|range| &with("CidrBlock", range).name));
    assert_eq!(cluster.state["resourcesVpcConfig"]["subnetIds"], private);
    assert_eq!(kafka.state["BrokerNodeGroupInfo"]["ClientSubnets"], private);
    assert_eq!(
        kafka.state["BrokerNodeGroupInfo"]["SecurityGroups"],
        json!([with("GroupName", "brokers").name])
    );

    let issuer = cluster.state["identity"]["oidc"]["issuer"]
        .as_str()
        .unwrap()
        .trim_start_matches("https://");
    let trust = role.state["AssumeRolePolicyDocument"].as_str().unwrap();
    assert_mentions(
        trust,
        &[&format!("{issuer}:sub"), &stage.aws.only("OpenIdConnectProvider").arn],
    );
    let account = workloads.get("serviceaccount/checkout -n shop");
    assert_eq!(account["metadata"]["annotations"]["eks.amazonaws.com/role-arn"], role.arn);

    let nodes_began = &stage.aws.only("Nodegroup").state["createdAt"];
    for (zone, range) in [("us-east-1a", "100.64.0.0/17"), ("us-east-1b", "100.64.128.0/17")] {
        let config = workloads.get(&format!("eniconfig/{zone}"));
        assert_eq!(config["spec"]["subnet"], with("CidrBlock", range).name);
        let seconds = |time: &Value| time.as_str().unwrap()[..19].to_owned();
        assert!(seconds(&config["metadata"]["creationTimestamp"]) <= seconds(nodes_began));
    }
}

/// Per minor version: the cluster, and then the nodes and the add-ons.
fn check_upgrade(calls: &[Call]) {
    let describe = |call: &Call| {
        let subject = call.input["addonName"].as_str().unwrap_or(&call.operation);
        format!(
            "{subject} {}",
            call.input.get("addonVersion").unwrap_or(&call.input["version"]).as_str().unwrap()
        )
    };
    let steps: Vec<_> = calls.iter().map(describe).collect();
    let last = |step: &str| {
        steps
            .iter()
            .rposition(|made| made.starts_with(step))
            .unwrap_or_else(|| panic!("no {step} in {steps:#?}"))
    };
    for follower in
        ["UpdateNodegroupVersion 1.34", "kube-proxy v1.34.", "coredns v1.12.", "vpc-cni v1.20."]
    {
        let between = last("UpdateClusterVersion 1.34")..last("UpdateClusterVersion 1.35");
        assert!(between.contains(&last(follower)), "{follower} is out of turn: {steps:#?}");
    }
}
