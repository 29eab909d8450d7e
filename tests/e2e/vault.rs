//! KMS keys, secrets and parameters: deletions that take days, and values that others rotate.

use ferrule_harness::*;
use ferrule_simulator::{Effect, Fault};
use serde_json::{Value, json};

const SEED: &str = "planted seed/ü-value-40c1";
const ROTATED: &str = "planted-rotated-value-97be";

fn login(stage: &Stage) -> Managed {
    stage.put(&json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "login"}, "stringData": {"password": SEED}}))
}

fn secret(stage: &Stage, envelope: &str) -> Managed {
    let fields = "region: eu-west-1, secretStringSecretRef: {name: login, key: password}";
    stage.declare(
        "secretsmanager.Secret/shop",
        &format!("{{forProvider: {{{fields}}}, {envelope}}}"),
    )
}

fn current_value(stage: &Stage) -> Value {
    stage.aws.only("Secret").state["SecretString"].take()
}

fn rotate_in_aws(stage: &Stage, token: char) {
    let token = token.to_string().repeat(32);
    stage.aws.by_hand(
        "secretsmanager:PutSecretValue",
        json!({"SecretId": "shop", "SecretString": ROTATED, "ClientRequestToken": token}),
    );
}

#[test]
fn a_key_is_scheduled_for_deletion_once_and_its_object_goes_at_once() {
    let stage = Stage::start();
    let key =
        stage.declare("kms.Key/shop", "forProvider: {region: eu-west-1, pendingWindowInDays: 7}");
    let alias = stage.declare(
        "kms.Alias/shop",
        "forProvider: {region: eu-west-1, targetKeyIdRef: {name: shop}}",
    );
    assert_eq!(alias.observed("aliasName"), "alias/shop");
    assert_mentions(
        &alias
            .try_patch(json!({"spec": {"forProvider": {"aliasName": "alias/other"}}}))
            .unwrap_err(),
        &["immutable"],
    );
    alias.edit(json!({"aliasName": "alias/shop"})).wait_synced();
    let id = key.observed("keyId");
    key.destroy();
    alias.delete();
    key.wait_gone();
    assert_eq!(
        stage.aws.writes(),
        ["CreateKey", "CreateAlias", "DeleteAlias", "ScheduleKeyDeletion"]
    );
    assert_eq!(stage.aws.calls("ScheduleKeyDeletion")[0].input["PendingWindowInDays"], 7);
    assert_eq!(
        stage.aws.by_hand("kms:DescribeKey", json!({"KeyId": id}))["KeyMetadata"]["KeyState"],
        "PendingDeletion"
    );
}

#[test]
fn a_rotation_period_without_rotation_is_refused_with_the_cause() {
    let stage = Stage::start();
    let key = stage.declare("kms.Key/shop", "forProvider: {rotationPeriodInDays: 100}");
    assert_mentions(
        &key.wait_for("ChangeRefused"),
        &["rotationPeriodInDays", "only while keyRotationEnabled is true"],
    );
    assert_eq!(key.edit(json!({"keyRotationEnabled": true})).observed("rotationPeriodInDays"), 100);
}

#[test]
fn a_value_is_kept_in_step_and_shows_in_no_log() {
    let mut stage = Stage::start();
    let (login, secret) = (login(&stage), secret(&stage, ""));
    secret.wait_synced();
    rotate_in_aws(&stage, 'a');
    stage.restart();
    until("it is put back", || current_value(&stage) == SEED);
    login.patch(json!({"stringData": {"password": "planted-edited-value-5d20"}}));
    until("it follows the Secret", || current_value(&stage) == "planted-edited-value-5d20");
    stage.assert_quiet(&[&secret]);
    assert_eq!(stage.aws.writes(), ["CreateSecret", "PutSecretValue", "PutSecretValue"]);
    stage.assert_hidden(&[SEED, ROTATED, "planted-edited-value-5d20"], &[&secret]);
}

#[test]
fn a_seed_is_written_once_and_never_over_a_rotated_value() {
    let mut stage = Stage::start();
    login(&stage);
    let secret = secret(&stage, "ignoreChanges: [secretString]");
    let parameter = stage.declare("ssm.Parameter/shop", "{ignoreChanges: [value], forProvider: {region: eu-west-1, type: SecureString, valueSecretRef: {name: login, key: password}}}");
    secret.wait_synced();
    parameter.wait_synced();
    assert_eq!(current_value(&stage), SEED);
    // After the second, AWS has forgotten the seed's version.
    ['a', 'b'].into_iter().for_each(|token| rotate_in_aws(&stage, token));
    stage
        .aws
        .by_hand("ssm:PutParameter", json!({"Name": "shop", "Value": ROTATED, "Overwrite": true}));

    for object in [&secret, &parameter] {
        object.edit(json!({"description": "edited"})).wait_synced();
    }
    stage.assert_quiet(&[&secret, &parameter]);
    assert_eq!([&current_value(&stage), &stage.aws.only("Parameter").state["Value"]], [ROTATED; 2]);
    assert!(stage.aws.calls("GetSecretValue").is_empty());
    stage.assert_hidden(&[SEED, ROTATED], &[&secret, &parameter]);
}

#[test]
fn a_deleted_secret_is_restored_by_its_manifest_and_by_no_other() {
    let stage = Stage::start();
    login(&stage);
    let first = secret(&stage, "");
    let arn = first.observed("arn");
    first.destroy().wait_gone();
    stage.aws.assert_empty();

    let stranger = stage
        .declare("secretsmanager.Secret/other", "forProvider: {region: eu-west-1, name: shop}");
    assert_mentions(&stranger.wait_for("AlreadyExists"), &["belongs to"]);
    stranger.delete().wait_gone();
    assert_eq!(
        planned_calls(
            &stage.plan(&[manifest(
                "secretsmanager.Secret/shop",
                "forProvider: {region: eu-west-1}"
            )])
        ),
        ["RestoreSecret"]
    );
    assert_eq!(secret(&stage, "").observed("arn"), arn);
    assert_eq!(stage.aws.writes(), ["CreateSecret", "DeleteSecret", "RestoreSecret"]);
}

#[test]
fn a_plan_that_may_not_read_secrets_still_plans() {
    let stage = Stage::start();
    login(&stage);
    let mut manifest = secret(&stage, "").wait_synced();
    stage.aws.inject(Fault::on("GetSecretValue", Effect::Deny));
    manifest["spec"]["forProvider"]["description"] = "edited".into();
    assert_eq!(planned_calls(&stage.plan(&[manifest])), ["UpdateSecret"]);
    let policy =
        outcome(ferrule().args(["iam-policy", "secretsmanager", "--observe-only"])).unwrap();
    assert!(policy.contains("DescribeSecret") && !policy.contains("GetSecretValue"));
}

#[test]
fn an_imported_secure_string_keeps_its_value_and_needs_no_secret() {
    let stage = Stage::start();
    stage.aws.by_hand(
        "ssm:PutParameter",
        json!({"Name": "shop", "Type": "SecureString", "Value": ROTATED}),
    );
    let imported = stage.import("ssm.Parameter --region eu-west-1 --name shop").remove(0);
    assert_eq!(
        imported["spec"]["forProvider"],
        json!({"region": "eu-west-1", "type": "SecureString"})
    );
    let parameter = stage.put(&imported);
    parameter.edit(json!({"description": "edited"})).wait_synced();
    assert_eq!(stage.aws.only("Parameter").state["Value"], ROTATED);
    stage.assert_hidden(&[ROTATED], &[&parameter]);
}

#[test]
fn a_parameter_may_leave_its_tier_to_aws() {
    let stage = Stage::start();
    let parameter = stage.declare(
        "ssm.Parameter/shop",
        "forProvider: {type: String, value: a, tier: Intelligent-Tiering}",
    );
    assert_eq!(parameter.observed("tier"), "Standard");
    assert_eq!(stage.aws.writes(), ["PutParameter"]);
}

#[test]
fn a_value_that_aws_rotates_is_sent_only_when_its_secret_changes() {
    let mut stage = Stage::start();
    let (login, object) = (login(&stage), secret(&stage, ""));
    object.wait_synced();
    let function = "arn:aws:lambda:eu-west-1:123456789012:function:rotate";
    stage.aws.by_hand(
        "secretsmanager:RotateSecret",
        json!({"SecretId": "shop", "RotationLambdaARN": function}),
    );
    let rotated = current_value(&stage);
    assert_ne!(rotated, SEED);
    stage.assert_quiet(&[&object]);
    object.wait_for_message("Available", "AWS rotates the value");

    // Nor by an object that knows nothing of what was sent before.
    object.delete().wait_gone();
    secret(&stage, "").wait_synced();
    assert_eq!(current_value(&stage), rotated);
    login.patch(json!({"stringData": {"password": ROTATED}}));
    until("the new value is in AWS", || current_value(&stage) == ROTATED);
}

#[test]
fn a_secure_string_takes_no_plain_value() {
    let stage = Stage::start();
    let parameter = |sort: &str| {
        manifest("ssm.Parameter/token", &format!("forProvider: {{type: {sort}, value: open}}"))
    };
    let refusal = || stage.try_put(&parameter("SecureString")).err().unwrap();
    assert_mentions(&refusal(), &["use valueSecretRef"]);
    let untyped = "{adoption: {policy: Required}, forProvider: {value: open}}";
    assert!(stage.try_put(&manifest("ssm.Parameter/token", untyped)).is_err());
    stage.put(&parameter("String")).wait_synced();
    assert_mentions(&refusal(), &["use valueSecretRef"]);
}

#[test]
fn a_value_that_an_edit_adds_to_a_rotated_secret_is_sent() {
    let stage = Stage::start();
    login(&stage);
    let function = "arn:aws:lambda:eu-west-1:123456789012:function:rotate";
    stage.declare("secretsmanager.Secret/shop", "{}").wait_synced();
    rotate_in_aws(&stage, 'a');
    stage.aws.by_hand(
        "secretsmanager:RotateSecret",
        json!({"SecretId": "shop", "RotationLambdaARN": function}),
    );
    secret(&stage, "").wait_synced();
    assert_eq!(current_value(&stage), SEED);
}

#[test]
fn an_edit_of_one_member_leaves_the_rotated_password() {
    let stage = Stage::start();
    let login = login(&stage);
    login.patch(json!({"stringData": {"host": "first"}}));
    let declare = |members: &[&str]| {
        let pointers = members.iter().map(|key| (*key, json!({"name": "login", "key": key})));
        let fields = json!({"secretStringJsonSecretRefs": Value::from_iter(pointers)});
        stage.declare("secretsmanager.Secret/shop", &json!({"forProvider": fields}).to_string())
    };
    let current = || current_value(&stage).as_str().unwrap().parse::<Value>().unwrap();
    declare(&["password"]).wait_synced();
    let function = "arn:aws:lambda:eu-west-1:123456789012:function:rotate";
    stage.aws.by_hand(
        "secretsmanager:RotateSecret",
        json!({"SecretId": "shop", "RotationLambdaARN": function}),
    );
    let rotated = json!({"password": ROTATED, "engine": "postgres"});
    stage.aws.by_hand(
        "secretsmanager:PutSecretValue",
        json!({"SecretId": "shop", "SecretString": rotated.to_string(), "ClientRequestToken": "a".repeat(32)}),
    );

    declare(&["password", "host"]).wait_synced();
    assert_eq!(current(), json!({"password": ROTATED, "engine": "postgres", "host": "first"}));
    let object = declare(&["password"]);
    object.wait_synced();
    assert_eq!(current(), rotated);
    login.patch(json!({"stringData": {"password": "planted-edited-value-5d20"}}));
    until("the edited password is sent", || current()["password"] == "planted-edited-value-5d20");
    stage.assert_hidden(&[SEED, ROTATED], &[&object]);
}
