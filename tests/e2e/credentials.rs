//! Where credentials come from, how they are renewed, and what happens when they are wrong.

use crate::specs::{bus, cluster, rule};
use ferrule_harness::*;
use ferrule_simulator::{AwsError, Effect, Fault, Options};
use serde_json::{Value, json};
use std::time::Duration;

const ACCOUNT: &str = "123456789012";
const OWN: &str = "providerConfigRef: {kind: ProviderConfig, name: own}";

pub fn keys(id: &str) -> Value {
    let data = json!({"AWS_ACCESS_KEY_ID": id, "AWS_SECRET_ACCESS_KEY": "planted-secret-key-77aa\n", "AWS_SESSION_TOKEN": "planted-session-token-31bc"});
    json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "keys"}, "stringData": data})
}

/// The namespaced config `own`, with the Secret `keys` unless `spec` has other credentials.
pub fn own_config(spec: &str) -> Value {
    let mut spec = documents(spec).remove(0);
    if spec["credentials"].is_null() {
        spec["credentials"] = json!({"source": "Secret", "secretRef": {"name": "keys"}});
    }
    json!({"apiVersion": "aws.ferrule.dev/v1alpha1", "kind": "ProviderConfig", "metadata": {"name": "own"}, "spec": spec})
}

fn last_caller(stage: &Stage, operation: &str) -> String {
    stage.aws.calls(operation).pop().unwrap().caller
}

#[test]
fn renewed_keys_are_used_at_once_and_refused_ones_never_mean_absence() {
    let mut stage = Stage::start();
    stage.restart_with("--stalled-retry-delay", "10m");
    ["FIRSTKEY", "SECONDKEY"].iter().for_each(|key| stage.aws.add_user(key, ACCOUNT));
    let config = stage.put(&own_config("{}"));
    let rule = rule(&stage, "orders", "", OWN);
    assert_mentions(&rule.wait_for("WaitingForProviderConfig"), &["/keys does not exist"]);
    until("the config says why", || config.condition("Ready")["reason"] == "WaitingForSecret");
    stage.put(&keys("FIRSTKEY"));
    rule.wait_synced();
    until("the config says who it is", || {
        config.get()["status"]["arn"] == last_caller(&stage, "PutRule")
    });
    assert_eq!(config.get()["status"]["accountId"], ACCOUNT);

    stage.aws.revoke("FIRSTKEY");
    assert_mentions(
        &rule.edit(json!({"description": "edited"})).wait_for("AwsError"),
        &["InvalidClientTokenId"],
    );
    stage.put(&keys("SECONDKEY"));
    rule.wait_synced();
    assert_mentions(&last_caller(&stage, "PutRule"), &["user/SECONDKEY"]);
    assert_eq!(stage.aws.writes(), ["PutRule", "PutRule"]);
}

#[test]
fn a_credentials_file_starts_a_chain_of_roles() {
    let stage = Stage::start();
    stage.aws.add_user("FILEKEY", "210987654321");
    let file = "\u{feff}[default]\r\n[ci]\r\naws_access_key_id = FILEKEY\r\naws_secret_access_key = planted-secret-key-77aa\r\n";
    stage.put(&json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "keys"}, "stringData": {"ini": file}}));
    let chain = "[{roleArn: 'arn:aws:iam::111111111111:role/hub'}, {roleArn: 'arn:aws:iam::123456789012:role/spoke', externalId: shop-7}]";
    stage.put(&own_config(&format!("{{credentials: {{source: Secret, secretRef: {{name: keys, key: ini, profile: ci}}}}, assumeRoleChain: {chain}, accountId: '{ACCOUNT}'}}")));
    let rules: Vec<_> =
        (0..8).map(|number| rule(&stage, &format!("rule-{number}"), "", OWN)).collect();
    rules.iter().for_each(|rule| _ = rule.wait_synced());

    let [hub, spoke] = stage.aws.calls("AssumeRole").try_into().unwrap();
    assert_mentions(&hub.caller, &["user/FILEKEY"]);
    assert_mentions(&spoke.caller, &["assumed-role/hub/ferrule"]);
    assert_eq!(spoke.input["ExternalId"], "shop-7");
    assert_mentions(&last_caller(&stage, "PutRule"), &["assumed-role/spoke/ferrule"]);
    assert!(!stage.log().contains("issued-"));
}

#[test]
fn a_session_shorter_than_a_create_is_renewed() {
    let options = Options {
        session_length: Duration::from_secs(3),
        step: Duration::from_secs(5),
        ..Stage::options()
    };
    let stage = Stage::with(Aws::start(options, None));
    stage.apply::<1>("{apiVersion: v1, kind: Secret, metadata: {name: token}, stringData: {jwt: \"planted-web-token-5e0d\\n\"}}");
    let web =
        "{roleArn: 'arn:aws:iam::123456789012:role/web', tokenSecretRef: {name: token, key: jwt}}";
    stage.put(&own_config(&format!("credentials: {{source: WebIdentity, webIdentity: {web}}}")));
    let cluster = cluster(&stage, "", OWN);
    cluster.wait_synced();
    let sessions = stage.aws.calls("AssumeRoleWithWebIdentity");
    assert!(
        sessions.len() > 1 && sessions[0].input["WebIdentityToken"] == "planted-web-token-5e0d"
    );
    assert_eq!(stage.aws.writes(), ["CreateCluster"]);
    stage.assert_hidden(&["planted-web-token-5e0d"], &[&cluster]);
}

#[test]
fn a_denied_role_is_asked_for_once_by_all_and_quotes_no_secret() {
    let mut stage = Stage::start();
    stage.restart_with("--retry-delay", "1m");
    let quoted = AwsError::new(
        403,
        "AccessDenied",
        "planted-session-token-31bc and planted-secret-key-77aa may not",
    );
    let fault = stage.aws.inject(Fault::on("AssumeRole", Effect::Error(quoted)));
    stage.put(&keys("SOMEKEY"));
    let config =
        stage.put(&own_config("assumeRoleChain: [{roleArn: 'arn:aws:iam::123456789012:role/a'}]"));
    let rules: Vec<_> =
        (0..10).map(|number| rule(&stage, &format!("rule-{number}"), "", OWN)).collect();
    rules.iter().for_each(|rule| {
        assert_mentions(&rule.wait_for("AwsError"), &["AssumeRole: AccessDenied"])
    });
    until("the config says why", || config.condition("Ready")["reason"] == "AwsError");
    assert_eq!((fault.hits(), stage.aws.journal().len()), (1, 1));
    stage.assert_hidden(
        &["planted-session-token-31bc", "planted-secret-key-77aa"],
        &[&config, &rules[0]],
    );

    stage.restart_with("--retry-delay", "25ms");
    until("it is denied again", || fault.hits() > 1);
    fault.remove();
    rules.iter().for_each(|rule| _ = rule.wait_synced());
    assert_eq!(stage.aws.calls("AssumeRole").len(), fault.hits() + 1);
}

#[test]
fn another_account_is_refused_and_never_read_as_absent() {
    let stage = Stage::start();
    stage.aws.add_user("OTHERKEY", "210987654321");
    stage.put(&keys("OTHERKEY"));
    let config = stage.put(&own_config("{}"));
    let rule = rule(&stage, "orders", "", "");
    rule.wait_synced();
    let start = stage.aws.journal().len();
    rule.patch(json!({"spec": documents(OWN)[0]}));
    assert_mentions(
        &rule.wait_for("ChangeRefused"),
        &["in account 123456789012", "for account 210987654321"],
    );
    rule.delete().wait_for("ChangeRefused");

    config.patch(json!({"spec": {"accountId": ACCOUNT}}));
    assert_mentions(&rule.wait_for("WaitingForProviderConfig"), &["accountId is 123456789012"]);
    assert!(stage.aws.journal()[start..].iter().all(|call| call.service == "sts"));
    stage.put(&keys("RIGHTKEY"));
    rule.wait_gone();
    stage.aws.assert_empty();
}

#[test]
fn a_namespace_that_holds_its_config_and_its_secret_terminates() {
    let mut stage = Stage::start();
    let guarded = [stage.put(&keys("SOMEKEY")), stage.put(&own_config("{}"))];
    cluster(&stage, "", OWN).wait_synced();
    stage.allow_deleting_data();
    guarded.iter().for_each(|object| {
        until("it is guarded", || {
            object.get()["metadata"]["finalizers"] == json!(["ferrule.dev/in-use"])
        })
    });
    // A new operator has no credentials in memory.
    stage.kill();
    guarded.iter().for_each(|object| _ = object.delete());
    stage.restart();
    stage.kubectl(&format!("delete namespace {} --timeout=5m", stage.namespace)).unwrap();
    stage.aws.assert_empty();
}

#[test]
fn a_secret_that_no_config_needs_any_more_is_let_go() {
    let stage = Stage::start();
    let (old, config) = (stage.put(&keys("SOMEKEY")), stage.put(&own_config("{}")));
    rule(&stage, "orders", "", OWN).wait_synced();
    until("it is guarded", || old.get()["metadata"]["finalizers"].is_array());
    old.delete();
    config.patch(json!({"spec": {"credentials": {"secretRef": {"name": "newer"}}}}));
    old.wait_gone();
}

#[test]
fn default_tags_yield_to_an_objects_own_and_go_when_removed() {
    let mut stage = Stage::start();
    stage.configure("defaultTags: {team: platform, cost: shared}");
    cluster(&stage, "tags: {team: shop}", "").wait_synced();
    let tags = |stage: &Stage| stage.aws.only("Cluster").state["Tags"].take();
    assert_eq!([&tags(&stage)["team"], &tags(&stage)["cost"]], ["shop", "shared"]);
    stage.configure("{}");
    until("the default tag is gone", || tags(&stage)["cost"].is_null());
}

#[test]
fn a_cluster_config_can_have_an_endpoint_and_a_token_file() {
    let (mut stage, elsewhere) = (Stage::start(), Aws::start(Stage::options(), None));
    let scratch = ferrule_sandbox::Scratch::new().unwrap();
    let file = scratch.path().join("token");
    std::fs::write(&file, "projected-token\n").unwrap();
    let web = json!({"roleArn": "arn:aws:iam::123456789012:role/web", "tokenFile": file});
    stage.configure(&json!({"endpoint": elsewhere.endpoint(), "credentials": {"source": "WebIdentity", "webIdentity": web}}).to_string());
    bus(&stage, "shop").wait_synced();
    assert_eq!(
        elsewhere.calls("AssumeRoleWithWebIdentity")[0].input["WebIdentityToken"],
        "projected-token"
    );
    assert_eq!((elsewhere.resources().len(), stage.aws.journal().len()), (1, 0));
}
