//! Secrets and other write-only values.

use ferrule_harness::*;
use serde_json::json;

const DATABASE: &str = "AWS::RDS::DBCluster";

fn login(stage: &Stage, password: &str) -> Managed {
    let data = json!({"password": password});
    stage.put(&json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "login"}, "stringData": data}))
}

#[test]
fn a_password_goes_with_every_patch_and_a_release_needs_none() {
    let mut stage = crate::stage("rds.DbCluster");
    let secret = login(&stage, "first-sample-phrase");
    let fields = "engine: aurora-postgresql, masterUsername: app, masterUserPasswordSecretRef: {name: login, key: password}";
    let database = stage.declare("rds.DbCluster/orders", &format!("forProvider: {{{fields}}}"));
    database.wait_synced();
    let password = |stage: &Stage| stage.aws.only(DATABASE).state["MasterUserPassword"].take();

    database.edit(json!({"backupRetentionPeriod": 9})).wait_synced();
    assert_eq!(password(&stage), "first-sample-phrase");
    login(&stage, "second-sample-phrase");
    until("AWS has the new password", || password(&stage) == "second-sample-phrase");
    stage.assert_quiet(&[&database]);
    stage.assert_hidden(&["first-sample-phrase", "second-sample-phrase"], &[&database]);

    // It holds data, so it is kept.
    secret.delete();
    let start = stage.aws.journal().len();
    database.delete().wait_gone();
    let writes = Vec::from_iter(stage.aws.writes_since(start).into_iter().map(|one| one.operation));
    assert!(
        !writes.is_empty() && writes.iter().all(|one| one.ends_with("agResources")),
        "{writes:?}"
    );
    assert_eq!(password(&stage), "second-sample-phrase");
    assert_eq!(stage.orphans("rds.DbCluster --region eu-west-1").len(), 1);
}

#[test]
fn a_value_from_a_secret_makes_any_field_a_secret() {
    let mut stage = crate::stage("lambda.Function events.EventBus");
    let values = "values: {token: {secretKeyRef: {name: login, key: password}}}";
    let function = "role: 'arn:aws:iam::123456789012:role/app', code: {zipFile: pass}, environment: {variables: {TOKEN: Bearer $(token)}}";
    let manifests =
        [("lambda.Function/hook", function), ("events.EventBus/hook", "description: $(token)")]
            .map(|(object, fields)| {
                manifest(object, &format!("{values}\nforProvider: {{{fields}}}"))
            });
    let objects = manifests.each_ref().map(|manifest| stage.put(manifest));
    objects.iter().for_each(|object| _ = object.wait_for("WaitingForSecret"));
    login(&stage, "first-sample-phrase");
    objects.iter().for_each(|object| _ = object.wait_synced());

    stage.kill();
    login(&stage, "second-sample-phrase");
    let plan = json!(stage.plan(&manifests)).to_string();
    assert!(plan.contains("update") && !plan.contains("sample-phrase"), "{plan}");
    stage.restart();
    until("AWS has the new value", || {
        let variables = &stage.aws.only("AWS::Lambda::Function").state["Environment"]["Variables"];
        variables["TOKEN"] == "Bearer second-sample-phrase"
            && stage.aws.only("EventBus").state["Description"] == "second-sample-phrase"
    });
    stage.assert_quiet(&objects.each_ref());
    stage.assert_hidden(&["first-sample-phrase", "second-sample-phrase"], &objects.each_ref());
}

#[test]
fn a_free_form_property_that_may_hold_a_password_stays_out_of_the_status() {
    let mut stage = crate::stage("glue.Connection");
    login(&stage, r#"{"USERNAME": "app", "PASSWORD": "first-sample-phrase"}"#);
    let input = "name: orders, connectionType: JDBC, connectionPropertiesSecretRef: {name: login, key: password}";
    let spec = format!("forProvider: {{catalogId: '123456789012', connectionInput: {{{input}}}}}");
    let connection = stage.declare("glue.Connection/orders", &spec);
    connection.wait_synced();
    let stored = stage.aws.only("AWS::Glue::Connection").state;
    assert_eq!(
        stored["ConnectionInput"]["ConnectionProperties"]["PASSWORD"],
        "first-sample-phrase"
    );
    stage.assert_quiet(&[&connection]);
    stage.assert_hidden(&["first-sample-phrase"], &[&connection]);
}
