//! `ferrule plan`. The conformance suite holds each kind's plans against the operator's writes.

mod access;
mod base;
mod removals;

use crate::{
    examples::{CONNECTION, SECRETS, WEBHOOK},
    platform::example,
    specs::{bus, cluster, eks_cluster, in_eks, nodegroup, rule},
};
use ferrule_harness::*;
use ferrule_sandbox::Scratch;
use ferrule_simulator::{Effect, Fault, Options};
use serde_json::{Value, json};
use std::time::Duration;

fn without_cluster(stage: &Stage, arguments: &str, input: &str) -> Printed {
    let common = ["plan", "--no-cluster", "--region=us-east-1", "--namespace", &stage.namespace];
    run(stage.ferrule().args(common).args(arguments.split(' ')), input)
}

pub fn stream(manifests: &[Value]) -> String {
    manifests.iter().map(|manifest| format!("---\n{manifest}\n")).collect()
}

/// The exit status and the JSON plan of a change, with or without the cluster.
pub fn change(stage: &Stage, has_cluster: bool, before: &[Value], after: &[Value]) -> (i32, Value) {
    let scratch = Scratch::new().unwrap();
    let base = scratch.path().join("base.yaml");
    std::fs::write(&base, stream(before)).unwrap();
    let arguments = format!("-o json -f - --base {}", base.display());
    let printed = match has_cluster {
        true => run(stage.planner().args(arguments.split(' ')), stream(after)),
        false => without_cluster(stage, &arguments, &stream(after)),
    };
    (printed.code, printed.out.parse().unwrap_or_else(|_| panic!("{printed:#?}")))
}

/// Each object as `name action`, in the order of their names.
pub fn actions(plan: &Value) -> Vec<String> {
    let describe =
        |object: &Value| ["name", "action"].map(|key| object[key].as_str().unwrap()).join(" ");
    sorted(plan["objects"].as_array().unwrap().iter().map(describe).collect())
}

fn sorted(mut operations: Vec<String>) -> Vec<String> {
    operations.sort();
    operations
}

#[test]
fn the_platform_reads_well_against_an_empty_account() {
    let stage = Stage::start();
    let printed = without_cluster(&stage, "-f examples/platform", "");
    let subnet = format!(
        "  # ec2.Subnet {}/pods-a will be created
    + availabilityZone = \"us-east-1a\"
    + cidrBlock        = \"100.64.0.0/17\"
    + vpcId            = (known after apply: ec2.Vpc/platform.vpcId)
    calls: 1. CreateSubnet
",
        stage.namespace
    );
    let summary = "Plan: 26 to create, 0 to adopt, 0 to update, 0 refused, 0 unchanged.";
    assert_mentions(
        &printed.out,
        &[
            &subnet,
            "3. AssociateVpcCidrBlock  secondaryCidrBlocks[100.64.0.0/16]",
            "Apply  ENIConfig us-east-1a",
            summary,
        ],
    );
    let place = |object: &str| printed.out.find(&format!("/{object} will be created")).unwrap();
    assert!(["pods-a", "pod-network", "general"].map(place).is_sorted(), "{}", printed.out);
    assert_eq!(
        (printed.code, printed.out.contains('\x1b'), stage.aws.writes().len()),
        (2, false, 0)
    );
    assert_mentions(
        &without_cluster(&stage, "-f examples/platform --color=always", "").out,
        &["\x1b[32m+\x1b[0m cidrBlock"],
    );
}

#[test]
fn the_operator_makes_the_planned_writes_for_whole_stacks() {
    let (stage, _hosting) = Stage::start_with_eks(Stage::options());
    for (stage, manifests) in [(stage, example()), (Stage::start_with_moto(), documents(WEBHOOK))] {
        let plan = stage.plan(&manifests);
        let objects =
            manifests.iter().map(|manifest| (stage.put(manifest), manifest["apiVersion"] != "v1"));
        Vec::from_iter(objects)
            .iter()
            .filter(|(_, is_managed)| *is_managed)
            .for_each(|(object, _)| _ = object.wait_synced());
        let mut planned = planned_calls(&plan);
        planned.retain(|operation| operation != "Apply");
        let accepted = stage.aws.writes_since(0).into_iter().filter(|call| call.error.is_none());
        assert_eq!(sorted(planned), sorted(accepted.map(|call| call.operation).collect()));
        let settled = stage.plan(&manifests);
        assert!(settled.iter().all(|object| object["action"] == "none"), "{:#}", json!(settled));
    }
}

#[test]
fn an_upgrade_shows_each_minor_version_and_what_follows_it() {
    let stage = Stage::start();
    let objects = [
        eks_cluster(&stage, "version: '1.33'", ""),
        nodegroup(&stage, "version: '1.33'", ""),
        in_eks(&stage, "Addon/kube-proxy", "", ""),
    ];
    let raised = objects.map(|object| {
        object.wait_synced().to_string().replace("1.33\"", "1.35\"").parse::<Value>().unwrap()
    });
    let calls = [
        "UpdateClusterVersion",
        "UpdateClusterVersion",
        "UpdateNodegroupVersion",
        "UpdateNodegroupVersion",
        "UpdateAddon",
    ];
    assert_eq!(planned_calls(&stage.plan(&raised)), calls);
}

#[test]
fn a_rotated_secret_is_seen_with_the_cluster_and_never_shown() {
    let stage = Stage::start();
    let created = run(stage.planner().args(["-f", "-"]), CONNECTION);
    assert_mentions(&created.out, &["clientSecret = (redacted)", "skipped: 1"]);
    let [_, connection] = stage.apply(CONNECTION);
    connection.wait_synced();
    let alone = json!(documents(CONNECTION)[1]).to_string();
    assert_eq!(
        run(stage.planner().args(["-f", "-"]), &alone).out,
        "No changes. Unchanged objects: 1. Removals could not be seen: standard input has no base. Pass --base to see them.\n"
    );
    let blind = without_cluster(&stage, "-f -", &alone);
    assert!(blind.code == 0 && blind.out.contains("not compared"), "{blind:#?}");

    let rotated = CONNECTION.replace(SECRETS[0], "rotated-client-90be");
    let of_secret = run(stage.planner().args(["-f", "-"]), documents(&rotated)[0].to_string());
    assert_mentions(
        &of_secret.out,
        &["not in the files", "1. UpdateConnection", "Account and region: 123456789012 "],
    );
    let [text, document] = ["text", "json"]
        .map(|format| run(stage.planner().args(["-o", format, "-f", "-"]), &rotated));
    assert_mentions(
        &text.out,
        &[
            "~ authParameters.oauthParameters.clientParameters.clientSecret = (redacted)",
            "1. UpdateConnection",
        ],
    );
    let shown = format!("{created:?}{text:?}{document:?}");
    assert!(
        ["rotated-client", "sample-", "phrase-7a35"].iter().all(|secret| !shown.contains(secret)),
        "{shown}"
    );
}

#[test]
fn an_update_shows_a_field_diff_and_a_refusal_its_reason() {
    let stage = Stage::start();
    let live = rule(&stage, "orders", "description: old, tags: {team: a}", "").wait_synced();
    let mut edited = live.clone();
    edited["spec"]["forProvider"] = json!({"region": "eu-west-1", "description": "new", "eventPattern": r#"{"source": ["shop", "till"]}"#});
    let printed = run(stage.planner().args(["-f", "-"]), edited.to_string());
    let words = [
        "will be updated in place",
        "~ description  = \"old\" -> \"new\"",
        "+     \"till\"",
        "- tags[team]",
        "PutRule  description, eventPattern",
    ];
    assert_mentions(&printed.out, &words);
    assert_eq!(printed.code, 2);

    bus(&stage, "taken").wait_synced();
    let named =
        |object: &str, fields: &str| manifest(object, &format!("forProvider: {{{fields}}}"));
    let plan = stage.plan(&[
        named("events.EventBus/thief", "name: taken"),
        named("events.EventBus/first", "name: twin"),
        named("events.EventBus/second", "name: twin"),
        named("events.Archive/lost", "eventSourceArnRef: {name: absent}"),
        named("events.Archive/stuck", "eventSourceArnRef: {name: thief}"),
    ]);
    let reasons: Vec<_> =
        plan.iter().map(|object| object["refusal"]["reason"].as_str().unwrap_or("none")).collect();
    assert_eq!(
        reasons,
        ["AlreadyExists", "none", "AlreadyExists", "WaitingForReference", "WaitingForReference"]
    );
}

#[test]
fn what_was_not_applied_stays_and_a_resource_is_adopted_once() {
    let stage = Stage::start();
    let declared = [manifest("events.EventBus/shop", "forProvider: {tags: {team: a}}")];
    let object = stage.put(&declared[0]);
    object.patch(json!({"spec": {"forProvider": {"description": "by hand"}}})).wait_synced();
    assert_eq!(stage.plan(&declared)[0]["action"], "none");
    let edited = [manifest("events.EventBus/shop", "forProvider: {}")];
    assert_eq!(planned_calls(&stage.plan(&edited)), ["UntagResource"]);
    object.patch(json!({"metadata": {"annotations": {"ferrule.dev/paused": "true"}}}));
    assert_eq!(stage.plan(&edited)[0]["action"], "none");

    stage.aws.by_hand("events:CreateEventBus", json!({"Name": "loose"}));
    let spec = "adoption: {policy: Required}\nforProvider: {name: loose, region: eu-west-1}";
    let plan =
        stage.plan(&["events.EventBus/a", "events.EventBus/b"].map(|name| manifest(name, spec)));
    assert_eq!([&plan[0]["action"], &plan[1]["refusal"]["reason"]], ["adopt", "AlreadyExists"]);
}

#[test]
fn an_adoption_that_changes_settings_is_an_update_as_well() {
    let stage = Stage::start();
    stage.aws.by_hand("events:CreateEventBus", json!({"Name": "loose", "Description": "old"}));
    for (description, updates) in [("old", 0), ("new", 1)] {
        let spec = format!(
            "adoption: {{policy: Required}}\nforProvider: {{region: eu-west-1, description: {description}}}"
        );
        let (_, plan) = change(&stage, true, &[], &[manifest("events.EventBus/loose", &spec)]);
        assert!(plan["summary"]["adopt"] == 1 && plan["summary"]["update"] == updates, "{plan:#}");
    }
}

#[test]
fn a_failed_resource_is_shown_deleted_and_created_again() {
    let stage =
        Stage::with(Aws::start(Options { step: Duration::from_secs(2), ..Stage::options() }, None));
    let fault = stage.aws.inject(Fault::on("DescribeCluster", Effect::ServerError));
    let object = cluster(&stage, "", "");
    until("it is being created", || fault.hits() > 0);
    stage.aws.set_state(&stage.aws.only("Cluster").arn, "FAILED", Some("no free address"));
    fault.remove();
    object.wait_for("Unavailable");
    let edited = object.get().to_string().replace("subnet-0b", "subnet-0c");
    let printed = run(stage.planner().args(["-f", "-"]), edited);
    let words = [
        "will be deleted and created again",
        "1. DeleteCluster",
        "2. CreateCluster",
        "1 to delete",
    ];
    assert_mentions(&printed.out, &words);
    assert_eq!(printed.code, 2);
}

#[test]
fn a_manifest_shows_its_changed_fields_and_no_secret_s_data() {
    let (stage, _hosting) = Stage::start_with_eks(Stage::options());
    eks_cluster(&stage, "accessConfig: {authenticationMode: API}", "").wait_synced();
    let content = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {color: crimson}}\n---\n{apiVersion: v1, kind: Secret, metadata: {name: b}, stringData: {key: crimson-phrase}}";
    let live =
        in_eks(&stage, "Manifest/apps", &format!("content: {}", json!(content)), "").wait_synced();
    let printed =
        run(stage.planner().args(["-f", "-"]), live.to_string().replace("crimson", "azure"));
    let rows: Vec<_> = printed.out.lines().filter(|line| line.contains("~ content[")).collect();
    assert_eq!((printed.code, rows.len()), (2, 2), "{printed:#?}");
    assert_mentions(
        &rows.join("\n"),
        &[
            "default/a].data.color",
            "\"crimson\" -> \"azure\"",
            "default/b].data.key",
            "(redacted) -> (redacted)",
        ],
    );
}

#[test]
fn a_changed_provider_config_shows_what_it_does_to_objects_outside_the_files() {
    let mut stage = Stage::start();
    let mut config = stage.configure("{}").get();
    bus(&stage, "shop").wait_synced();
    config["spec"]["defaultTags"] = json!({"team": "a"});
    // A confined plan reads only the namespaces that the files name.
    let namespace =
        json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": stage.namespace}});
    assert_eq!(planned_calls(&stage.plan(&[config, namespace])), ["TagResource"]);
}

#[test]
fn wrong_usage_and_an_unusable_cluster_exit_with_one() {
    let stage = Stage::start();
    for arguments in [
        "plan",
        "plan -f examples/platform --colour",
        "plan -f examples/platform -o yaml",
        "plan -f absent.yaml",
        "plan -f examples/platform --region Europe",
        "validate",
    ] {
        assert_eq!(run(stage.ferrule().args(arguments.split(' ')), "").code, 1, "{arguments}");
    }
    assert_eq!(run(stage.ferrule().args(["plan", "--help"]), "").code, 0);
    let locked_out = run(
        stage
            .planner()
            .env("KUBECONFIG", stage.kubeconfig(Some("wrong")))
            .args(["-f", "examples/platform"]),
        "",
    );
    assert!(locked_out.code == 1 && locked_out.errors.contains("--no-cluster"), "{locked_out:#?}");
}

#[test]
fn the_manual_s_pull_request_check_is_a_valid_workflow() {
    let manual = read("docs/preview.md");
    let workflow = manual.split("```").nth(1).unwrap().strip_prefix("yaml\n").unwrap();
    let mut lint = std::process::Command::new(ferrule_sandbox::Tool::Actionlint.path().unwrap());
    let printed = run(lint.arg("-"), workflow);
    assert_eq!(printed.code, 0, "{printed:#?}");
}
