//! Denials, expired credentials and objects that must not hurt their neighbours.

use crate::specs::{bus, cluster, rule};
use ferrule_harness::*;
use ferrule_simulator::{AwsError, Effect, Fault, Target};
use serde_json::json;

#[test]
fn objects_share_one_failed_sign_in() {
    let mut stage = Stage::start();
    let fault = stage.aws.inject(Fault::on("GetCallerIdentity", Effect::Deny));
    stage.restart_with("--retry-delay", "1m");
    let buses: Vec<_> = (0..10).map(|number| bus(&stage, &format!("bus-{number}"))).collect();
    buses.iter().for_each(|bus| assert_mentions(&bus.wait_for("AwsError"), &["GetCallerIdentity"]));
    assert_eq!((fault.hits(), stage.aws.journal().len()), (1, 1));
}

#[test]
fn a_denied_read_is_never_taken_for_absence() {
    let mut stage = Stage::start();
    let rule = rule(&stage, "orders", "", "");
    rule.wait_synced();
    let fault = stage.aws.inject(Fault::new(Target::Reads, Effect::Deny));
    stage.restart_with("--grace-period", "0s");
    rule.wait_for("AwsError");
    assert_mentions(&rule.delete().wait_for("AwsError"), &["AccessDenied"]);
    assert_eq!(stage.aws.writes(), ["PutRule"]);
    fault.remove();
    rule.wait_gone();
    stage.aws.assert_empty();
}

#[test]
fn a_session_that_expires_during_a_create_does_not_fail_it() {
    let stage = Stage::start();
    let expired = AwsError::new(403, "ExpiredTokenException", "The security token is expired");
    let fault = stage.aws.inject(Fault::on("DescribeCluster", Effect::Error(expired)));
    let cluster = cluster(&stage, "", "");
    cluster.wait_for("AwsError");
    assert_eq!(cluster.condition("Stalled")["status"], "False");
    fault.remove();
    cluster.wait_synced();
    assert_eq!(stage.aws.writes(), ["CreateCluster"]);
}

#[test]
fn a_hung_call_a_broken_document_and_a_broken_record_hurt_no_other_object() {
    let stage = Stage::start();
    let fault = stage.aws.inject(Fault::on("CreateCluster", Effect::HangBefore));
    cluster(&stage, "", "");
    let broken =
        stage.declare("events.Rule/broken", "forProvider: {eventPattern: '{\"source\": '}");
    let unreadable = bus(&stage, "unreadable");
    unreadable.wait_synced();
    let patch = r#"{"status":{"record":{"version":99}}}"#;
    stage
        .kubectl(&format!("patch eventbus unreadable --subresource=status --type=merge -p {patch}"))
        .unwrap();
    unreadable.edit(json!({"description": "edited"}));

    assert_mentions(&broken.wait_for("InvalidSpec"), &["eventPattern is not valid JSON"]);
    assert_mentions(&unreadable.wait_for("InvalidSpec"), &["format 99"]);
    until("the create hangs", || fault.hits() == 1);
    rule(&stage, "healthy", "", "").wait_synced();
    assert_eq!(stage.aws.writes().len(), 3);
}
