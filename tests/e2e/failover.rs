//! Two real API servers on one AWS. The old cluster's epoch is the lower, as it was made first.

use crate::{
    examples::{CONNECTION, WEBHOOK},
    specs::{bus, rule},
};
use ferrule::registry;
use ferrule_harness::*;
use serde_json::{Value, json};

const IF_OWNED: &str = "{region: eu-west-1, adoption: {policy: IfOwned}}";

fn stack() -> Vec<Value> {
    [documents(WEBHOOK), documents(include_str!("stack.yaml"))].concat()
}

/// Returns Ferrule's objects among them.
fn put_all(stage: &Stage, manifests: &[Value]) -> Vec<Managed> {
    let objects =
        manifests.iter().map(|manifest| (stage.put(manifest), manifest["apiVersion"] != "v1"));
    objects.filter_map(|(object, is_managed)| is_managed.then_some(object)).collect()
}

fn wait_all(objects: &[Managed]) {
    objects.iter().for_each(|object| _ = object.wait_synced());
}

/// A cluster that has created an object of every kind of four services, and died. The conformance suite has the others.
fn dead_cluster() -> (Stage<'static>, Vec<Managed>) {
    let kinds = registry::sdk_kinds().map(|registered| &registered.kind);
    for kind in kinds.filter(|kind| ["events", "iam", "kafka", "sqs"].contains(&&*kind.service)) {
        assert!(
            stack().iter().any(|manifest| manifest["kind"] == kind.name
                && manifest["apiVersion"] == kind.api_version()),
            "the stack lacks {}",
            kind.id()
        );
    }
    let mut old = Stage::start_with_moto();
    old.configure("region: eu-west-1");
    let objects = put_all(&old, &stack());
    wait_all(&objects);
    old.assert_quiet(&objects.iter().collect::<Vec<_>>());
    old.kill();
    (old, objects)
}

/// As a backup has it: with annotations, and without status or UID.
fn backup(stage: &Stage, manifests: &[Value]) -> Vec<Value> {
    let annotated = |manifest: &Value| {
        let mut copy = manifest.clone();
        copy["metadata"]["annotations"] = stage.object(manifest).get()["metadata"]
            .get("annotations")
            .cloned()
            .unwrap_or(json!({}));
        copy
    };
    manifests.iter().map(annotated).collect()
}

fn restore_without_status(stage: &Stage, objects: &[Managed]) {
    let copies = backup(stage, &stack());
    objects.iter().for_each(|object| {
        object.patch(json!({"metadata": {"finalizers": null}})).delete().wait_gone()
    });
    put_all(stage, &copies);
}

#[test]
fn a_new_cluster_carries_on_and_a_raised_epoch_hands_everything_back() {
    let (mut old, olds) = dead_cluster();
    let start = old.aws.journal().len();
    let mut new = old.successor("region: eu-west-1");
    let news = put_all(&new, &stack());
    for object in &news {
        eventually("it says what exists", || {
            let (synced, kind) =
                (object.condition("Synced").to_string(), object.get()["kind"].to_string());
            let is_tagged = ["Cluster\"", "EventBus", "Queue", "Role", "\"Policy"]
                .iter()
                .any(|name| kind.contains(name));
            (synced.contains("AlreadyExists") && (!is_tagged || synced.contains(&old.cluster_id())))
                .then_some(())
                .ok_or(synced)
        });
    }
    assert_eq!(old.aws.writes_since(start).len(), 0);

    new.configure(IF_OWNED);
    wait_all(&news);
    new.assert_quiet(&news.iter().collect::<Vec<_>>());
    assert_eq!(new.aws.assert_only_handed_over(start), ["UpdateConnection"]);
    assert!(new.secret("brokers").data().contains_key("bootstrapBrokerStringSaslIam"));

    let start = old.aws.journal().len();
    old.restart();
    olds.iter()
        .for_each(|object| assert_mentions(&object.wait_for("Superseded"), &[&new.cluster_id()]));
    assert_eq!(old.aws.writes_since(start).len(), 0);

    old.configure("{region: eu-west-1, adoption: {epoch: 9000000000}}");
    wait_all(&olds);
    new.restart();
    news.iter().for_each(|object| _ = object.wait_for("Superseded"));
    assert_eq!(old.aws.assert_only_handed_over(start), ["UpdateConnection"]);

    old.allow_deleting_data();
    olds.iter().for_each(|object| _ = object.delete());
    olds.iter().for_each(Managed::wait_gone);
    old.aws.assert_empty();
    // What has gone is not created again by the cluster that lost it.
    let writes = old.aws.writes();
    new.poll_times(2, &news.iter().collect::<Vec<_>>());
    assert_eq!(old.aws.writes(), writes);
}

#[test]
fn a_restored_backup_carries_on_and_the_old_cluster_without_its_status_deletes_nothing() {
    let (mut old, olds) = dead_cluster();
    let start = old.aws.journal().len();
    let new = old.successor(IF_OWNED);
    wait_all(&put_all(&new, &backup(&old, &stack())));
    new.aws.assert_only_handed_over(start);

    let (writes, resources) = (old.aws.writes(), old.aws.resources().len());
    restore_without_status(&old, &olds);
    old.restart();
    olds.iter().for_each(|object| _ = object.wait_for("Superseded"));
    olds.iter().for_each(|object| object.delete().wait_gone());
    assert_eq!((old.aws.writes(), old.aws.resources().len()), (writes, resources));
}

#[test]
fn a_namespace_that_was_deleted_while_the_old_cluster_was_down_takes_nothing_with_it() {
    let (mut old, olds) = dead_cluster();
    let new = old.successor(IF_OWNED);
    wait_all(&put_all(&new, &stack()));
    let writes = old.aws.writes();
    olds.iter().for_each(|object| _ = object.delete());
    old.restart();
    olds.iter().for_each(Managed::wait_gone);
    assert_eq!(old.aws.writes(), writes);
}

/// The old cluster has not polled since, so none of its objects knows.
#[test]
fn a_running_old_cluster_reads_the_holder_before_it_writes_without_tags() {
    let mut old = Stage::start();
    old.configure("{}");
    let [_, connection] = old.apply(CONNECTION);
    connection.wait_synced();
    bus(&old, "shop").wait_synced();
    bus(&old, "left-behind").wait_synced();
    let new = old.successor(IF_OWNED);
    new.apply::<2>(CONNECTION)[1].wait_synced();
    bus(&new, "shop").wait_synced();

    let writes = old.aws.writes();
    connection.edit(json!({"description": "stale"})).wait_for("Superseded");
    connection.delete().wait_gone();
    assert_eq!(old.aws.writes(), writes);
}

#[test]
fn what_the_successor_has_deleted_is_not_created_again() {
    let mut old = Stage::start();
    old.configure("{}");
    let olds = ["kept", "retired"].map(|name| bus(&old, name));
    wait_all(&olds);
    old.kill();
    let new = old.successor(IF_OWNED);
    let news = ["kept", "retired"].map(|name| bus(&new, name));
    wait_all(&news);
    news[1].delete().wait_gone();

    let writes = old.aws.writes();
    old.restart_with("--grace-period", "0s");
    olds.iter().for_each(|object| _ = object.wait_for("Superseded"));
    bus(&old, "added").wait_for("Superseded");
    assert_eq!(old.aws.writes(), writes);
}

#[test]
fn a_lowered_epoch_stops_a_cluster_until_it_is_put_back() {
    let mut stage = Stage::start();
    stage.configure("adoption: {epoch: 9000000000}");
    let bus = bus(&stage, "shop");
    bus.wait_synced();
    stage.configure("{}");
    assert_mentions(&bus.wait_for("Superseded"), &["this cluster's id", "9000000000"]);
    stage.configure("adoption: {epoch: 9000000000}");
    bus.wait_synced();
    assert_eq!(stage.aws.writes(), ["CreateEventBus"]);
}

#[test]
fn an_external_name_needs_no_higher_limit_to_take_over_what_is_owned() {
    let mut old = Stage::start();
    old.configure("{}");
    bus(&old, "shop").wait_synced();
    let new = old.successor("adoption: {limit: IfOwned}");
    bus(&new, "shop").annotate("ferrule.dev/external-name", Some("shop")).wait_synced();
}

#[test]
fn an_old_cluster_that_has_forgotten_everything_cannot_take_back() {
    let mut old = Stage::start();
    old.configure(IF_OWNED);
    old.kill();
    let new = old.successor(IF_OWNED);
    new.apply::<2>(CONNECTION)[1].wait_synced();
    bus(&new, "shop").wait_synced();

    let writes = old.aws.writes();
    let objects = [old.apply::<2>(CONNECTION)[1].clone(), bus(&old, "shop")];
    old.restart();
    objects.iter().for_each(|object| _ = object.wait_for("Superseded"));
    assert_eq!(old.aws.writes(), writes);
}

#[test]
fn a_standby_shows_what_differs_and_writes_nothing() {
    let mut old = Stage::start();
    old.configure("{}");
    rule(&old, "orders", "description: live", "").wait_synced();
    let mut standby = old.successor("{observeOnly: true, adoption: {policy: IfOwned}}");
    let [edited, added] =
        ["orders", "added"].map(|name| rule(&standby, name, "description: next", ""));
    assert_mentions(&edited.wait_for("Drifted"), &["description", "is observeOnly"]);
    assert_mentions(&added.wait_for("NotFound"), &["is observeOnly"]);
    added.delete().wait_gone();
    assert_eq!(old.aws.writes(), ["PutRule"]);
    standby.configure("observeOnly: true");
    edited.wait_for_message("Drifted", "it would be AlreadyExists");

    standby.configure(IF_OWNED);
    edited.wait_synced();
    assert_eq!(old.aws.writes(), ["PutRule", "TagResource", "PutRule"]);
}

#[test]
fn of_two_clusters_that_claim_one_resource_at_once_one_holds_it() {
    let mut first = Stage::start();
    first.configure("{}");
    first.aws.by_hand("events:CreateEventBus", json!({"Name": "shared"}));
    let mut second = first.successor("{}");
    // Both read it without an owner before either tag lands.
    let delay = ferrule_simulator::Effect::Delay(std::time::Duration::from_secs(2));
    first.aws.inject(ferrule_simulator::Fault::on("TagResource", delay));
    let spec = "{forProvider: {name: shared}, adoption: {policy: IfExists}}";
    let objects =
        [first.declare("events.EventBus/one", spec), second.declare("events.EventBus/two", spec)];
    objects.iter().for_each(|object| {
        until("it has settled", || {
            ["Available", "AlreadyExists"]
                .iter()
                .any(|reason| object.condition("Synced")["reason"] == *reason)
        })
    });
    first.aws.clear_faults();
    first.poll_times(2, &[&objects[0]]);
    second.poll_times(2, &[&objects[1]]);

    let winner = objects.iter().position(|object| object.check_synced().is_ok()).unwrap();
    objects[1 - winner].wait_for("AlreadyExists");
    let writes = first.aws.writes();
    objects[1 - winner].delete().wait_gone();
    assert_eq!(first.aws.writes(), writes);
    objects[winner].destroy().wait_gone();
    first.aws.assert_empty();
}
