//! Secrets arrive, are pushed once, and show nowhere. Connection Secrets hold still.

use crate::examples::{CONNECTION, KAFKA, SECRETS};
use ferrule_harness::*;
use ferrule_simulator::{AwsError, Effect, Fault};
use serde_json::json;

#[test]
fn a_missing_secret_or_key_is_named_and_its_arrival_finishes_the_job() {
    let stage = Stage::start();
    let [mut secret, connection] = documents(CONNECTION).try_into().unwrap();
    let connection = stage.put(&connection);
    assert_mentions(
        &connection.wait_for("WaitingForSecret"),
        &["\"billing-login\" does not exist", "clientParameters.clientSecretSecretRef"],
    );

    let passphrase = secret["stringData"].as_object_mut().unwrap().remove("passphrase");
    let secret = stage.put(&secret);
    let message = connection.wait_for_message("WaitingForSecret", "has no key \"passphrase\"");
    assert_mentions(&message, &["\"billing-login\"", "bodyParameters[2].valueSecretRef"]);
    assert!(stage.aws.journal().is_empty());

    secret.patch(json!({"stringData": {"passphrase": passphrase}}));
    connection.wait_synced();
    assert_eq!(stage.aws.writes(), ["CreateConnection"]);
}

#[test]
fn a_changed_value_is_pushed_once_and_a_changed_label_never() {
    let mut stage = Stage::start();
    let [secret, connection] = stage.apply(CONNECTION);
    connection.wait_synced();
    let updates = |stage: &Stage| stage.aws.calls("UpdateConnection");

    secret.patch(json!({"metadata": {"labels": {"team": "a"}}, "stringData": {"unused": "x"}}));
    connection.patch(json!({"metadata": {"labels": {"team": "a"}}}));
    stage.assert_quiet(&[&connection]);
    assert_eq!(stage.aws.writes(), ["CreateConnection"]);

    secret.patch(json!({"stringData": {"passphrase": "second-phrase-3b1c"}}));
    stage.wait_for_event("AWS accepted UpdateConnection");
    connection.wait_synced();
    stage.kill();
    secret.patch(json!({"stringData": {"clientSecret": "second-client-8e2d"}}));
    stage.restart();
    connection.wait_synced();
    until("the second update is over", || {
        stage.events().iter().filter(|event| event.contains("accepted UpdateConnection")).count()
            == 2
    });
    connection.wait_synced();
    stage.assert_quiet(&[&connection]);

    let [first, second] = updates(&stage).try_into().unwrap();
    assert_mentions(&first.input.to_string(), &["second-phrase-3b1c", SECRETS[0]]);
    assert_mentions(&second.input.to_string(), &["second-phrase-3b1c", "second-client-8e2d"]);
    assert!(stage.events().iter().all(|event| !event.contains("Drifted")));
}

#[test]
fn a_secret_that_aws_quotes_is_redacted() {
    let stage = Stage::start();
    let quoted =
        format!("cannot use {} or {:?} or c2FtcGxlLWdyYW50LWI2ZjI=", SECRETS[0], SECRETS[3]);
    let fault = stage.aws.inject(Fault::on(
        "CreateConnection",
        Effect::Error(AwsError::new(400, "ValidationException", &quoted)),
    ));
    let [secret, connection] = stage.apply(CONNECTION);
    assert_mentions(
        &connection.wait_for("AwsError"),
        &["cannot use (redacted) or \"(redacted)\" or (redacted)"],
    );
    stage.wait_for_event("cannot use");
    stage.assert_hidden(&SECRETS, &[&connection]);

    fault.remove();
    connection.wait_synced();
    stage.aws.set_state(&stage.aws.only("Connection").arn, "DEAUTHORIZED", Some(&quoted));
    connection.annotate("ferrule.dev/reconcile", Some("now"));
    assert_mentions(&connection.wait_for("Unavailable"), &["DEAUTHORIZED: cannot use (redacted)"]);
    assert_eq!(connection.condition("Ready")["status"], "False");

    // The reason now quotes a value that the operator no longer has.
    let fault = stage.aws.inject(Fault::on("UpdateConnection", Effect::Deny));
    secret.patch(json!({"stringData": {"clientSecret": "second-client-8e2d"}}));
    connection.wait_for("AwsError");
    stage.assert_hidden(&SECRETS, &[&connection]);
    fault.remove();
    connection.wait_synced();
    stage.assert_hidden(&SECRETS, &[&connection]);
}

#[test]
fn switching_through_all_three_auth_types_keeps_one_connection() {
    let mut stage = Stage::start();
    let [_, connection] = stage.apply(CONNECTION);
    connection.wait_synced();
    let arn = stage.aws.only("Connection").arn;
    let pointer = |key| json!({"name": "billing-login", "key": key});
    for (name, parameters, sent) in [
        (
            "BASIC",
            json!({"oauthParameters": null, "basicAuthParameters": {"username": "u", "passwordSecretRef": pointer("passphrase")}}),
            json!({"BasicAuthParameters": {"Username": "u", "Password": SECRETS[3]}}),
        ),
        (
            "API_KEY",
            json!({"basicAuthParameters": null, "apiKeyAuthParameters": {"apiKeyName": "k", "apiKeyValueSecretRef": pointer("account")}}),
            json!({"ApiKeyAuthParameters": {"ApiKeyName": "k", "ApiKeyValue": SECRETS[2]}}),
        ),
    ] {
        connection
            .edit(json!({"authorizationType": name, "authParameters": parameters}))
            .wait_synced();
        assert_eq!(
            stage.aws.calls("UpdateConnection").pop().unwrap().input["AuthParameters"],
            sent
        );
    }
    stage.assert_quiet(&[&connection]);
    assert_eq!((stage.aws.only("Connection").arn, stage.aws.writes().len()), (arn, 3));
}

#[test]
fn a_secret_in_another_namespace_is_refused() {
    let stage = Stage::start();
    let [_, connection] = stage.apply(
        &CONNECTION.replace("key: clientSecret}", "key: clientSecret, namespace: kube-system}"),
    );
    assert_mentions(
        &connection.wait_for("InvalidSpec"),
        &["clientSecretSecretRef", "\"kube-system\""],
    );
    assert!(stage.aws.journal().is_empty());
}

#[test]
fn bootstrap_brokers_hold_still_though_aws_samples_them() {
    let mut stage = Stage::start();
    let [cluster, _] =
        stage.apply(&KAFKA.replace("numberOfBrokerNodes: 2", "numberOfBrokerNodes: 18"));
    cluster.wait_synced();
    let (secret, key) = (stage.secret("shipments-brokers"), "bootstrapBrokerStringTls");
    assert_eq!(secret.data()[key].split(',').count(), 3);
    stage.assert_quiet(&[&cluster]);

    secret.patch(json!({"stringData": {key: "tampered"}}));
    until("the value is repaired", || secret.data()[key].contains(":9094"));
    secret.delete();
    until("the Secret is back", || secret.data().contains_key(key));
    cluster
        .patch(json!({"spec": {"writeConnectionSecretToRef": {"name": "renamed"}}}))
        .wait_synced();
    assert!(secret.get().is_null() && stage.secret("renamed").data().contains_key(key));
}

#[test]
fn a_secret_that_the_object_does_not_own_is_never_written() {
    let stage = Stage::start();
    let [theirs] = stage.apply(
        "{apiVersion: v1, kind: Secret, metadata: {name: shipments-brokers}, stringData: {a: b}}",
    );
    let before = theirs.get();
    let [cluster, _] = stage.apply(KAFKA);
    assert_mentions(&cluster.wait_for("SecretConflict"), &["\"shipments-brokers\""]);
    assert_eq!((theirs.get(), &cluster.condition("Ready")["status"]), (before, &json!("False")));
    theirs.delete();
    cluster.wait_synced();
}

#[test]
fn new_credentials_are_refused_where_they_could_drop_anothers_secret_parameter() {
    let stage = Stage::start();
    let login = stage.put(&json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "login"}, "stringData": {"key": "planted-first-41d7"}}));
    let key =
        "apiKeyAuthParameters: {apiKeyName: key, apiKeyValueSecretRef: {name: login, key: key}}";
    let headers = "invocationHttpParameters: {headerParameters: [{key: tenant, value: shop}]}";
    let connection = stage.declare(
        "events.Connection/billing",
        &format!(
            "forProvider: {{authorizationType: API_KEY, authParameters: {{{key}, {headers}}}}}"
        ),
    );
    connection.wait_synced();
    let parameters = json!({
        "HeaderParameters": [{"Key": "tenant", "Value": "shop", "IsValueSecret": false}],
        "QueryStringParameters": [{"Key": "token", "Value": "theirs-only", "IsValueSecret": true}],
    });
    let credentials = json!({"ApiKeyName": "key", "ApiKeyValue": "planted-first-41d7"});
    let by_hand =
        json!({"ApiKeyAuthParameters": credentials, "InvocationHttpParameters": parameters});
    stage.aws.by_hand(
        "events:UpdateConnection",
        json!({"Name": "billing", "AuthorizationType": "API_KEY", "AuthParameters": by_hand}),
    );

    login.patch(json!({"stringData": {"key": "planted-second-8c02"}}));
    connection.wait_for_message("ChangeRefused", "invocationHttpParameters.queryStringParameters");
    assert_eq!(stage.aws.calls("UpdateConnection").len(), 0);
}
