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
        &run("explain Cluster.spec.forProvider.kafkaVersion").unwrap(),
        &["AWS: KafkaVersion"],
    );
    assert_mentions(&run("explain kafka.Clustr").unwrap_err(), &["the nearest is kafka.Cluster"]);
    assert_mentions(
        &run("explain Cluster.kafkaVerison").unwrap_err(),
        &["the nearest is kafkaVersion"],
    );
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
