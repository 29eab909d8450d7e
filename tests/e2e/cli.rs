//! What people inspect with: `ferrule crds`, `ferrule explain`, kubectl, and admission's answers.

use crate::examples::CONNECTION;
use ferrule_harness::*;
use serde_json::json;

fn run(arguments: &str) -> Result<String, String> {
    outcome(ferrule().args(arguments.split(' ')))
}

#[test]
fn crds_prints_a_services_and_the_provider_configs() {
    let crds = documents(&run("crds kafka").unwrap());
    let names: Vec<_> = crds.iter().map(|crd| crd["metadata"]["name"].as_str().unwrap()).collect();
    assert!(
        names.contains(&"clusters.kafka.aws.ferrule.dev")
            && names.contains(&"clusterproviderconfigs.aws.ferrule.dev")
    );
    assert!(names.iter().all(|name| !name.contains("events")));
    assert_mentions(&run("crds kafak").unwrap_err(), &["\"kafak\"", "the nearest is kafka"]);
}

#[test]
fn explain_shows_members_secrets_references_and_operations() {
    let value = run(
        "explain Connection.authParameters.oauthParameters.oauthHttpParameters.bodyParameters.valueSecretRef",
    );
    assert_mentions(&value.unwrap(), &["valueSecretRef -> Value", "update: UpdateConnection"]);
    assert_mentions(
        &run("explain kafka.Cluster").unwrap(),
        &["arnRef or arnSelector -> kafka.Configuration", "UpdateBrokerCount", "immutable"],
    );
    assert_mentions(
        &run("explain kafka.Cluster.spec.forProvider.kafkaVersion").unwrap(),
        &["AWS: KafkaVersion"],
    );
    assert_mentions(&run("explain kafka.Clustr").unwrap_err(), &["the nearest is kafka.Cluster"]);
    assert_mentions(
        &run("explain kafka.Cluster.kafkaVerison").unwrap_err(),
        &["the nearest is kafkaVersion"],
    );
}

#[test]
fn explain_shows_the_envelope_status_fields_connection_keys_and_ferrules_own_kinds() {
    for (subject, expected) in [
        (
            "rds.DbInstance",
            &[
                "  replacement <string>",
                "  lastDrift <object>",
                "  endpoint.address <string>",
                "\n  masterUserPassword\n",
            ][..],
        ),
        ("Queue.spec.values", &["  secretKeyRef <object>", "  escape <string>"]),
        ("Queue.status.lastDrift", &["  changes <list of object>", "    observed <string>"]),
        ("rds.DbCluster.status.atProvider.endpoint", &["  endpoint.port <string>"]),
        ("Output", &["    configMap <object>", "      data <map of string>"]),
        ("referencegrant.spec.to", &["  allowMove <boolean>"]),
    ] {
        assert_mentions(&run(&format!("explain {subject}")).unwrap(), expected);
    }
    assert!(
        !run("explain rds.DbCluster.status.atProvider").unwrap().contains("  masterUserPassword <")
    );
    assert_mentions(&run("explain Queue.spec.values.nmae").unwrap_err(), &["the nearest is name"]);
}

#[test]
fn kubectl_is_useful_as_it_stands() {
    let stage = Stage::start();
    let [_, connection] = stage.apply(CONNECTION);
    stage.kubectl("wait connection/billing --for=condition=Ready --timeout=90s").unwrap();
    connection.wait_synced();
    let table = stage.kubectl("get managed").unwrap();
    let words: Vec<_> = table.split_whitespace().collect();
    assert_eq!(words[..6], ["NAME", "SYNCED", "READY", "REASON", "EXTERNAL-NAME", "AGE"]);
    assert_eq!(words[7..11], ["True", "True", "Available", "billing"]);
    assert_mentions(
        &stage.kubectl("describe connection billing").unwrap(),
        &["AWS accepted CreateConnection"],
    );
    let explained = stage
        .kubectl("explain connections.spec.forProvider.authParameters.basicAuthParameters")
        .unwrap();
    assert_mentions(&explained, &["passwordSecretRef", "Password"]);
}

#[test]
fn admission_names_the_field_that_the_model_forbids() {
    let stage = Stage::start();
    for (from, to, named) in [
        ("httpMethod: POST", "httpMethod: FETCH", "httpMethod"),
        ("    authorizationType: OAUTH_CLIENT_CREDENTIALS\n", "", "authorizationType"),
        (
            "value: invoices",
            "value: a\n              valueSecretRef: {name: a, key: b}",
            "valueSecretRef",
        ),
        (
            "clientSecretSecretRef: {name: billing-login, key: clientSecret}",
            "clientSecret: plain",
            "clientSecret",
        ),
        ("description:", "name: not/allowed\n    description:", "name"),
        ("region: eu-west-1", "region: example.com/", "region"),
    ] {
        assert!(CONNECTION.contains(from));
        let refusal = stage.try_put(&documents(&CONNECTION.replace(from, to))[1]).err();
        assert_mentions(&refusal.unwrap_or_else(|| panic!("{to:?} was admitted")), &[named]);
    }

    let mut observer = documents(CONNECTION).remove(1);
    observer["spec"] = json!({"managementPolicies": ["Observe"], "forProvider": {}});
    stage.put(&observer).wait_for("NotFound");
}

#[test]
fn the_version_names_the_models_and_shells_can_complete() {
    let lock = read("schemas/models.lock.hcl");
    let pinned = lock.split('"').nth(1).unwrap();
    assert_mentions(
        &run("--version").unwrap(),
        &[env!("CARGO_PKG_VERSION"), &format!("botocore {pinned}")],
    );
    for shell in ["bash", "zsh", "fish"] {
        assert_mentions(
            &run(&format!("completions {shell}")).unwrap(),
            &["iam-policy", "leader-elect"],
        );
    }
}

#[test]
fn wrong_flags_are_refused_by_name() {
    for (flag, cause) in [
        ("--services=events,kafak", "the nearest is kafka"),
        ("--namespace=Sales", "lower-case"),
        ("--selector=a>b", "cannot read \"a>b\""),
        ("--listen=8080", "like :8080"),
        ("--lease=mine", "--leader-elect"),
        ("--lease-duration=10ms", "at least 1s"),
    ] {
        let mut command = ferrule();
        ferrule_sandbox::isolate(&mut command, "/dev/null".as_ref(), "");
        assert_mentions(&outcome(command.args(["run", flag])).unwrap_err(), &[cause]);
    }
}

/// Every test's journal is also held against the policy when its account is dropped.
#[test]
fn iam_policy_has_what_the_kinds_need_and_no_more() {
    let policy = |arguments| documents(&run(&format!("iam-policy {arguments}")).unwrap()).remove(0);
    let statements = policy("Rule")["Statement"].take();
    assert_eq!(
        statements[1],
        json!({
            "Effect": "Allow",
            "Action": ["iam:PassRole"],
            "Resource": "*",
            "Condition": {"StringLike": {"iam:PassedToService": ["events.amazonaws.com"]}},
        })
    );
    assert!(!statements.to_string().contains("Connection"));
    assert_eq!(
        policy("sqs --observe-only")["Statement"],
        json!([{"Effect": "Allow", "Action": ["sqs:GetQueueAttributes", "sqs:GetQueueUrl", "sqs:ListQueueTags", "sqs:ListQueues"], "Resource": "*"}])
    );
    for statement in policy("--observe-only")["Statement"].as_array().unwrap() {
        for action in statement["Action"].as_array().unwrap() {
            let name = action.as_str().unwrap().split_once(':').unwrap().1;
            assert!(
                ["Describe", "Get", "List", "Decrypt", "Connect"]
                    .iter()
                    .any(|verb| name.starts_with(verb)),
                "{action}"
            );
        }
    }
    assert_mentions(&run("iam-policy kafak").unwrap_err(), &["the nearest is kafka"]);
    assert_mentions(&run("iam-policy events.Rul").unwrap_err(), &["the nearest is events.Rule"]);
}
