//! The command line.

use crate::requests::create_by_hand;
use ferrule_harness::*;
use serde_json::{Value, json};

fn printed(arguments: &str) -> Result<String, String> {
    outcome(ferrule().args(arguments.split(' ')))
}

fn crds(arguments: &str) -> Vec<String> {
    let all = documents(&printed(&format!("crds --no-provider-configs {arguments}")).unwrap());
    all.iter().map(|crd| crd["spec"]["names"]["kind"].as_str().unwrap().into()).collect()
}

#[test]
fn crds_are_chosen_by_name_by_pattern_or_by_file() {
    assert_eq!(crds("lambda.Function"), ["Function"]);
    assert!(crds("elbv2.*").contains(&"TargetGroup".into()));
    assert!(!crds("ec2").contains(&"Instance".into()));
    assert_eq!(crds("-f examples/serverless.yaml").len(), 12);
    assert_mentions(&printed("crds lambda.Functon").unwrap_err(), &["lambda.Function"]);
    assert_mentions(&printed("crds lambda").unwrap_err(), &["'lambda.*'"]);
}

#[test]
fn kinds_explain_and_iam_policy_know_them() {
    let listed = printed("kinds rds.DbCluster rds.DbInstance").unwrap();
    let words = Vec::from_iter(listed.split_whitespace()).join(" ");
    assert_mentions(&words, &["rds.DbCluster cloudcontrol kept", "rds.DbInstance sdk kept"]);
    assert_mentions(&printed("explain lambda.Function").unwrap(), &["Cloud Control", "roleRef"]);
    let policy = printed("iam-policy lambda.Function").unwrap();
    assert_mentions(&policy, &["cloudformation:CreateResource", "lambda:CreateFunction"]);
    assert!(!policy.contains("rds:"), "{policy}");
}

#[test]
fn validate_finds_mistakes_and_says_how_to_install_the_kind() {
    let validate = |spec| {
        run(ferrule().args(["validate", "-f", "-"]), manifest("kinesis.Stream/a", spec).to_string())
    };
    let (good, bad) =
        (validate("forProvider: {shardCount: 1}"), validate("forProvider: {shards: 1}"));
    assert_eq!((good.code, bad.code), (0, 1));
    assert_mentions(&good.errors, &["ferrule crds", "--install"]);
    assert_mentions(&(bad.out + &bad.errors), &["shards"]);
}

#[test]
fn what_is_imported_plans_and_runs_as_adoption_alone() {
    let mut stage = crate::stage("kinesis.Stream");
    let model =
        json!({"Name": "clicks", "ShardCount": 4, "Tags": [{"Key": "team", "Value": "web"}]});
    create_by_hand(&stage, "AWS::Kinesis::Stream", model);
    let [imported] = &stage.import("kinesis.Stream --region eu-west-1")[..] else {
        panic!("not one")
    };
    assert_eq!(imported["spec"]["forProvider"]["shardCount"], 4);
    let actions = |stage: &Stage, manifest: &Value| {
        stage.plan(std::slice::from_ref(manifest))[0]["action"].take()
    };
    assert_eq!(actions(&stage, imported), "adopt");
    let stream = stage.put(imported);
    stream.wait_synced();
    assert!(stage.aws.writes().iter().all(|one| one == "TagResources"), "{:?}", stage.aws.writes());
    stage.assert_quiet(&[&stream]);

    let mut edited = imported.clone();
    edited["spec"]["forProvider"]["shardCount"] = 8.into();
    assert_eq!(planned_calls(&stage.plan(&[edited])), ["UpdateResource"]);
    let new = manifest("kinesis.Stream/views", "forProvider: {shardCount: 1}");
    assert_eq!(planned_calls(&stage.plan(&[new])), ["CreateResource"]);
}

#[test]
fn a_running_operator_takes_up_a_kind_that_is_installed_later() {
    let cluster = Cluster::with_services("events");
    let stage =
        Stage::stopped(&cluster, Aws::start(Stage::options(), None).allowing("kinesis.Stream"));
    let operator = stage.replica(&[]);
    operator.wait_for_log("Started");
    let stream = manifest("kinesis.Stream/clicks", "forProvider: {shardCount: 1}");
    let planned = run(stage.planner().args(["-f", "-"]), stream.to_string());
    assert_mentions(&(planned.out + &planned.errors), &["ferrule crds", "--install"]);

    cluster.install_crds("kinesis.Stream");
    stage.put(&stream).wait_synced();
    operator.wait_for_page("/metrics", &["kinesis.Stream", "CreateResource"]);
    assert!(!operator.log().contains("streams.kinesis.aws.ferrule.dev is missing"));
    let report = run(stage.ferrule().args(["doctor", "--services=events,kinesis"]), "");
    assert_mentions(&report.out, &["ok    11 of 11 CRDs"]);
}

#[test]
fn a_write_only_value_cannot_be_ignored_since_every_patch_would_put_it_back() {
    let validate = |ignored: &str| {
        let fields = "role: 'arn:aws:iam::123456789012:role/app', code: {zipFile: pass}";
        let spec = format!("ignoreChanges: [{ignored}]\nforProvider: {{{fields}}}");
        run(
            ferrule().args(["validate", "-f", "-"]),
            manifest("lambda.Function/a", &spec).to_string(),
        )
    };
    assert_eq!(validate("memorySize").code, 0);
    for refused in ["code", "code.zipFile"].map(validate) {
        assert_mentions(&(refused.out + &refused.errors), &["cannot be ignored"]);
    }
}

#[test]
fn credentials_among_variables_are_imported_as_references_to_a_secret() {
    let stage = crate::stage("lambda.Function ecs.TaskDefinition");
    let function = |name: &str, variables: Value| {
        let model = json!({
            "FunctionName": name,
            "Role": "arn:aws:iam::123456789012:role/shop",
            "Code": {"S3Bucket": "shop", "S3Key": "shop.zip"},
            "Environment": {"Variables": variables},
        });
        create_by_hand(&stage, "AWS::Lambda::Function", model);
    };
    function(
        "open",
        json!({"STAGE": "test", "KEY_ARN": "arn:aws:kms:eu-west-1:123456789012:key/a"}),
    );
    function("pay", json!({"STAGE": "live", "STRIPE_KEY": "planted"}));
    let variables =
        json!([{"name": "DB_PASSWORD", "value": "planted"}, {"name": "STAGE", "value": "live"}]);
    let container = json!({"name": "web", "image": "web", "memory": 512, "environment": variables});
    stage.aws.by_hand(
        "ecs:RegisterTaskDefinition",
        json!({"family": "shop", "containerDefinitions": [container]}),
    );
    let imported = stage.import("lambda.Function ecs.TaskDefinition --region eu-west-1");
    assert!(!json!(imported).to_string().contains("planted"), "{imported:#?}");
    let fields = |name: &str| {
        &imported.iter().find(|one| one["metadata"]["name"] == name).unwrap()["spec"]["forProvider"]
    };
    assert_eq!(fields("open")["environment"]["variables"]["STAGE"], "test");
    assert_eq!(
        fields("pay")["environment"]["variablesSecretRef"]["STRIPE_KEY"],
        json!({"name": "pay-function", "key": "stripe-key"})
    );
    let variables = fields("shop")["containerDefinitions"][0]["environment"].as_array().unwrap();
    let hidden = json!({"name": "shop-taskdefinition", "key": "environment-db-password"});
    for expected in [
        json!({"name": "DB_PASSWORD", "valueSecretRef": hidden}),
        json!({"name": "STAGE", "value": "live"}),
    ] {
        assert!(variables.contains(&expected), "{variables:#?}");
    }
}
