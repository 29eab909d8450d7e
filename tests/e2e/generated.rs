//! Credentials that Ferrule generates.

use crate::databases::subnet_group;
use ferrule_harness::*;
use ferrule_simulator::{Effect, Fault};
use serde_json::{Value, json};

const RESET: &str = "ferrule.dev/reset-credentials";

fn database() -> Value {
    manifest(
        "rds.DbInstance/orders",
        "forProvider: {engine: postgres, dbInstanceClass: db.t4g.micro, allocatedStorage: 20, masterUsername: app, \
         dbSubnetGroupNameRef: {name: main}, masterUserPasswordSecretRef: {name: login, key: password, generate: true}}",
    )
}

/// The password that both the Secret and AWS have.
#[track_caller]
fn agreed(stage: &Stage) -> String {
    let password = stage.secret("login").data()["password"].clone();
    assert_eq!(stage.aws.only("DbInstance").state["MasterUserPassword"], password);
    password
}

fn approval(instance: &Managed) -> String {
    let message = instance.wait_for_message("WaitingForSecret", RESET);
    message.rsplit('=').next().unwrap().to_owned()
}

#[test]
fn aws_gets_the_secrets_password_after_a_crash_and_beside_another_operator() {
    for moment in [Effect::HangBefore, Effect::HangAfter] {
        let mut stage = Stage::start();
        subnet_group(&stage).wait_synced();
        let planned = stage.plan(&[database()]).remove(0);
        assert!(
            planned["action"] == "create" && planned["notes"].to_string().contains("generated"),
            "{planned}"
        );
        assert!(stage.secret("login").get().is_null());

        let (hang, other) =
            (stage.aws.inject(Fault::on("CreateDBInstance", moment)), stage.replica(&[]));
        other.wait_for_log("Started");
        let instance = stage.put(&database());
        until("the create is under way", || hang.hits() > 0);
        let first = stage.secret("login").get();
        drop(other);
        stage.kill();
        hang.remove();
        stage.restart();
        instance.wait_synced();
        assert!(
            stage.secret("login").get() == first && first["metadata"]["ownerReferences"].is_null()
        );
        stage.assert_hidden(&[&agreed(&stage)], &[&instance]);
    }
}

#[test]
fn an_existing_secret_is_never_written_and_a_lost_one_is_reset_only_when_asked() {
    let mut stage = Stage::start();
    subnet_group(&stage);
    let secret = stage.put(&json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "login"}, "stringData": {"user": "app"}}));
    let instance = stage.put(&database());
    instance.wait_for_message("WaitingForSecret", "has no key");
    secret.delete();
    instance.wait_synced();

    let mut password = agreed(&stage);
    for resets in 0..2 {
        secret.delete();
        // The second time, the annotation of the first is still there.
        let token = approval(&instance);
        stage.poll_times(2, &[&instance]);
        assert!(secret.get().is_null() && stage.aws.calls("ModifyDBInstance").len() == resets);
        instance.annotate(RESET, Some(&token));
        until("AWS has another password", || {
            stage.aws.only("DbInstance").state["MasterUserPassword"] != password
        });
        instance.wait_synced();
        password = agreed(&stage);
    }
    stage.assert_quiet(&[&instance]);
}

#[test]
fn a_rebuilt_cluster_leaves_the_live_password_alone() {
    let mut old = Stage::start();
    old.configure("{}");
    subnet_group(&old);
    old.put(&database()).wait_synced();
    let password = agreed(&old);
    old.kill();

    let new = old.successor("adoption: {policy: IfOwned}");
    subnet_group(&new).wait_synced();
    let (start, instance) = (new.aws.call_count(), new.put(&database()));
    approval(&instance);
    assert!(new.secret("login").get().is_null() && new.aws.writes_since(start).is_empty());
    new.put(&crate::specs::login(&password));
    instance.wait_synced();
    assert_eq!(agreed(&new), password);
}

#[test]
fn no_secret_is_made_for_a_resource_that_cannot_be_created() {
    let stage = Stage::start();
    stage.put(&database()).wait_for("WaitingForReference");
    let mut observing = database();
    observing["spec"]["managementPolicies"] = json!(["Observe"]);
    stage.put(&observing).wait_for("NotFound");
    assert!(stage.secret("login").get().is_null());
}
