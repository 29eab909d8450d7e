//! Several replicas, and what happens when one is killed, paused or stopped, or the API server is.

use crate::specs::{bus, private_cluster, rule, vpc_connection};
use ferrule_harness::*;
use ferrule_simulator::{Effect, Fault};
use serde_json::json;
use std::time::Duration;

/// A leader and a standby, in place of the stage's own operator.
fn pair(stage: &mut Stage) -> [Replica; 2] {
    stage.kill();
    ["Started", "Standing by"].map(|state| {
        let replica = stage.replica(&["--leader-elect", "--lease-duration=6s"]);
        replica.wait_for_log(state);
        replica
    })
}

fn wait_for_calls(stage: &Stage, operation: &str, count: usize) {
    until(&format!("AWS has {count} of {operation}"), || stage.aws.calls(operation).len() >= count);
}

#[test]
fn a_leader_that_is_killed_during_creates_leaves_one_of_each() {
    let mut stage = Stage::start();
    private_cluster(&stage);
    let [mut leader, standby] = pair(&mut stage);
    assert_eq!(standby.get("/readyz"), (200, "ok: standing by\n".into()));
    assert_mentions(&standby.get("/metrics").1, &["\nferrule_leader 0"]);

    let hangs = [
        ("CreateVpcConnection", Effect::HangAfter),
        ("CreateEventBus", Effect::HangAfter),
        ("PutRule", Effect::HangBefore),
    ];
    let hangs =
        hangs.map(|(operation, effect)| stage.aws.inject(Fault::on(operation, effect).times(1)));
    let objects = [vpc_connection(&stage), bus(&stage, "orders"), rule(&stage, "orders", "", "")];
    until("each create hangs", || hangs.iter().all(|hang| hang.hits() == 1));
    leader.process.kill();

    for (object, kind) in objects.iter().zip(["VpcConnection", "EventBus", "Rule"]) {
        assert_eq!(object.wait_synced()["status"]["atProvider"]["arn"], stage.aws.only(kind).arn);
    }
    assert_eq!(stage.aws.calls("CreateVpcConnection").len(), 1);
    assert_mentions(&standby.get("/metrics").1, &["\nferrule_leader 1"]);
}

#[test]
fn a_paused_leader_writes_nothing_when_it_wakes_and_its_late_create_is_undone() {
    let mut stage = Stage::start();
    private_cluster(&stage);
    let [mut leader, standby] = pair(&mut stage);

    // One create is answered while the leader is paused, and the other has not left it yet.
    stage.aws.inject(Fault::on("PutRule", Effect::Delay(Duration::from_secs(2))).times(1));
    stage.aws.inject(Fault::on("CreateVpcConnection", Effect::HangBefore).times(1));
    let (connection, rule) = (vpc_connection(&stage), rule(&stage, "orders", "", ""));
    ["PutRule", "CreateVpcConnection"].iter().for_each(|create| wait_for_calls(&stage, create, 1));
    leader.signal("STOP");

    rule.edit(json!({"description": "edited"})).wait_synced();
    connection.wait_synced();
    // That one reaches AWS after the successor's own, and after the grace period.
    std::thread::sleep(Duration::from_secs(3));
    stage.aws.by_hand(
        "kafka:CreateVpcConnection",
        stage.aws.calls("CreateVpcConnection").remove(0).input,
    );
    wait_for_calls(&stage, "DeleteVpcConnection", 1);
    until("only one is left", || stage.aws.resources().len() == 3);
    assert_eq!(
        connection.wait_synced()["status"]["atProvider"]["arn"],
        stage.aws.only("VpcConnection").arn
    );

    // With the successor out of the way, any write would be the old leader's.
    let (mut standby, version) = (standby, || rule.get()["metadata"]["resourceVersion"].take());
    rule.wait_synced();
    standby.signal("STOP");
    let before = (stage.aws.writes(), version());
    leader.signal("CONT");
    leader.wait_for_log("Lost the Lease").wait_for_log("Standing by");
    leader.process.kill();
    assert_eq!((stage.aws.writes(), version()), before);
    assert_eq!(stage.aws.only("Rule").state["Description"], "edited");
}

#[test]
fn sigterm_lets_a_running_create_finish_and_hands_the_lease_over() {
    let mut stage = Stage::start();
    stage.kill();
    // So long that only a release can pass it on within the test's patience.
    let flags = ["--leader-elect", "--lease-duration=10m"];
    let mut leader = stage.replica(&flags);
    stage.aws.inject(Fault::on("CreateEventBus", Effect::Delay(Duration::from_secs(3))));
    let first = bus(&stage, "first");
    wait_for_calls(&stage, "CreateEventBus", 1);
    leader.signal("TERM");
    leader.wait_for_log("Stopping");
    let second = bus(&stage, "second");
    assert!(leader.process.wait().unwrap().success());
    assert_eq!(first.get()["status"]["externalName"], "first");
    assert_eq!(stage.aws.calls("CreateEventBus").len(), 1, "it took new work");

    // A second signal does not wait.
    stage.aws.clear_faults();
    let hang = stage.aws.inject(Fault::on("CreateEventBus", Effect::HangBefore).times(1));
    let mut next = stage.replica(&[&flags[..], &["--drain-timeout=10m"]].concat());
    until("the create hangs", || hang.hits() == 1);
    next.signal("TERM");
    next.wait_for_log("Stopping");
    assert_eq!(next.get("/readyz"), (503, "not ready: stopping\n".into()));
    assert!(next.process.terminate().unwrap().success());

    let _last = stage.replica(&flags);
    [first, second].iter().for_each(|bus| drop(bus.wait_synced()));
}

#[test]
fn it_rides_out_an_api_server_restart_and_an_expired_watch() {
    let cluster = Cluster::with_services("events");
    let stage = Stage::stopped(&cluster, Aws::start(Stage::options(), None));
    let elected = stage.replica(&[
        "--services=events",
        "--selector=!paused",
        "--leader-elect",
        "--lease-duration=3s",
    ]);
    let mut paused = stage.replica(&["--services=events", "--selector=paused"]);
    let [kept, stale, silent] = ["kept", "stale", "silent"].map(|name| {
        rule(
            &stage,
            name,
            if name == "silent" { "description: after" } else { "" },
            &format!("writeConnectionSecretToRef: {{name: {name}}}"),
        )
    });
    silent.wait_synced();
    silent.label("paused", Some("yes")).edit(json!({"state": "DISABLED"})).wait_synced();
    kept.wait_synced();
    stale.wait_synced();
    stale.label("paused", Some("yes")).edit(json!({"description": "moved"})).wait_synced();

    // Its watches will resume from a version that the new server no longer has.
    paused.signal("STOP");
    stale.edit(json!({"description": "missed"}));
    stage.put(&json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "later"}}));
    let outage = || {
        elected.wait_for_page("/readyz", &["not ready: cannot use the Lease"]);
        assert_eq!(elected.get("/healthz").0, 200);
    };
    cluster.plane().restart_api_server(outage).unwrap();
    eventually("the kind is served again", || stage.kubectl("get rules"));
    kept.edit(json!({"description": "after"})).wait_synced();
    assert_eq!(elected.get("/readyz").0, 200);

    stale.edit(json!({"description": "after"}));
    // No event will tell of this.
    stage.secret("silent").delete().wait_gone();
    paused.signal("CONT");
    stale.wait_synced();
    eventually("the Secret is back", || stage.kubectl("get secret silent"));
    paused.wait_for_log("The watch of secrets has ended, so it is listed again");
    assert!(stage.aws.resources().iter().all(|rule| rule.state["Description"] == "after"));
}
