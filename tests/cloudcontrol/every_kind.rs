//! Every kind through the operator's own lifecycle and back end, with crashes, throttling and lost replies.

use crate::{account::Account, kinds, specs};
use ferrule_api::{
    descriptor::{Field, Mutability, Shape},
    path,
};
use ferrule_core::Registered;
use ferrule_properties::{chance::GRACE, cluster::Cluster};
use serde_json::{Value, json};
use std::{
    env,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::atomic::{AtomicUsize, Ordering},
};

/// `FERRULE_KINDS` keeps to the kinds whose names start with it.
fn for_each_kind(story: fn(&Account, &'static Registered)) {
    let start = env::var("FERRULE_KINDS").unwrap_or_default();
    let chosen = (0..).zip(kinds()).filter(|(_, one)| one.kind.id().starts_with(&start));
    let fails = |&(seed, one): &(u64, &'static Registered)| {
        catch_unwind(AssertUnwindSafe(|| story(&Account::new(seed), one))).is_err()
            && (eprintln!("That was {}.", one.kind.id()), true).1
    };
    let failed = Vec::from_iter(chosen.filter(fails).map(|(_, one)| one.kind.id()));
    assert!(failed.is_empty(), "{} kinds fail: {failed:?}", failed.len());
}

/// The model that a create of this version sends.
fn created_with(registered: &'static Registered, version: usize) -> Value {
    let (account, fields) = (Account::new(0), specs::full(registered, version));
    Cluster::new(account.of(registered), 1, specs::object(registered, fields)).settle();
    account.writes.borrow()[0].1["DesiredState"].as_str().unwrap().parse().unwrap()
}

/// Where `stored` lacks something of `sent`. Lists may be in any order.
fn lacking(sent: &Value, stored: &Value) -> Option<String> {
    match (sent, stored) {
        (Value::Object(members), Value::Object(_)) => members
            .iter()
            .find_map(|(name, one)| lacking(one, &stored[name]).map(|at| format!("/{name}{at}"))),
        (Value::Array(items), Value::Array(all)) if !all.is_empty() => items
            .iter()
            .find(|one| all.iter().all(|other| lacking(one, other).is_some()))
            .and_then(|one| lacking(one, &all[0])),
        _ => (sent != stored).then(|| format!(" is {stored}, not {sent}")),
    }
}

#[test]
fn there_are_at_least_1600() {
    assert!(kinds().count() >= 1600);
}

#[test]
fn each_is_created_once_is_quiet_takes_an_edit_and_is_deleted() {
    for_each_kind(|account, registered| {
        let object = specs::object(registered, specs::full(registered, 0));
        let mut cluster = Cluster::new(account.of(registered), 1, object);
        for version in [0, 1] {
            account.chance.faults.set(3);
            cluster.edit(|spec| spec.for_provider = specs::full(registered, version));
            cluster.settle();
            account.chance.faults.set(0);
            let writes = account.writes.borrow().len();
            for _ in 0..3 {
                account.chance.wait(GRACE * 10);
                assert!(cluster.reconcile(), "{:?}", cluster.history.last());
            }
            assert_eq!(account.writes.borrow()[writes..], [], "writes at rest");
            let [model] = &account.models()[..] else { panic!("there is not exactly one") };
            assert_eq!(lacking(&created_with(registered, version), model), None);
        }
        account.chance.faults.set(3);
        cluster.delete();
        cluster.settle();
        assert!(cluster.object.is_none() && account.models().is_empty());
    });
}

#[test]
fn each_leaves_nothing_when_it_is_deleted_during_its_create() {
    for_each_kind(|account, registered| {
        let object = specs::object(registered, specs::full(registered, 0));
        let mut cluster = Cluster::new(account.of(registered), 1, object);
        account.chance.faults.set(2);
        cluster.reconcile();
        cluster.delete();
        cluster.settle();
        assert!(cluster.object.is_none() && account.models().is_empty());
    });
}

#[test]
fn none_is_created_twice_when_the_reply_is_lost_and_the_token_expires() {
    for_each_kind(|account, registered| {
        let object = specs::object(registered, specs::full(registered, 0));
        let mut cluster = Cluster::new(account.of(registered), 1, object);
        account.unanswered.replace(Some("CreateResource"));
        cluster.reconcile();
        account.unanswered.take();
        account.chance.wait(std::time::Duration::from_hours(37));
        let is_found = (0..6).any(|_| cluster.reconcile());
        assert_eq!(account.models().len(), 1);
        let advice = ["ferrule.dev/external-name", "adoption.policy IfExists"];
        let last = format!("{:?}", cluster.history.last());
        assert!(is_found || advice.iter().any(|one| last.contains(one)), "{last}");
    });
}

#[test]
fn each_that_has_an_immutable_field_is_replaced_once_through_crashes() {
    for_each_kind(|account, registered| {
        let fields = specs::full(registered, 0);
        let is_fixed = |field: &&Field| {
            field.mutability == Mutability::Immutable
                && fields[&field.name] == format!("{}-0", field.name.to_lowercase())
        };
        let Some(field) = registered.kind.spec.fields().iter().find(is_fixed) else { return };
        let mut cluster =
            Cluster::new(account.of(registered), 1, specs::object(registered, fields.clone()));
        cluster.settle();
        account.chance.faults.set(4);
        cluster.edit(|spec| {
            (spec.for_provider[&field.name], spec.replacement) =
                ("another".into(), Some("once".into()))
        });
        cluster.settle();
        account.chance.faults.set(0);
        let writes = account.writes.borrow().len();
        account.chance.wait(GRACE * 20);
        assert!(
            cluster.reconcile() && account.writes.borrow().len() == writes,
            "{:#?}",
            cluster.history
        );
        let [model] = &account.models()[..] else {
            panic!("there is not exactly one: {:#?}", cluster.history)
        };
        assert_eq!(model[&field.member], "another");
    });
}

#[test]
fn each_password_can_be_generated_and_aws_gets_what_the_secret_has() {
    static GENERATED: AtomicUsize = AtomicUsize::new(0);
    for_each_kind(|account, registered| {
        let mut fields = specs::full(registered, 0);
        let is_password = |at: &str, field: &Field| {
            field.ty.shape == Shape::String
                && ["password", "authtoken"].iter().any(|end| at.to_lowercase().ends_with(end))
        };
        let mut count = 0;
        for (at, field) in registered
            .kind
            .spec
            .descendants()
            .into_iter()
            .filter(|(at, field)| is_password(at, field))
        {
            let Some(secret) = &field.secret else { continue };
            let pointer = path::join(path::split_last(&at).0, &secret.key);
            if path::get(&fields, &pointer).is_some() {
                path::set(
                    &mut fields,
                    &pointer,
                    json!({"name": "made", "key": at, "generate": true}),
                );
                count += 1;
            }
        }
        if count == 0 {
            return;
        }
        let mut cluster =
            Cluster::new(account.of(registered), 1, specs::object(registered, fields));
        account.chance.faults.set(4);
        cluster.settle();
        let ([model], made) = (&account.models()[..], &cluster.generated.borrow()["made"]) else {
            panic!("there is not exactly one")
        };
        assert!(
            made.len() == count && made.values().all(|value| model.to_string().contains(value)),
            "{model}"
        );
        GENERATED.fetch_add(count, Ordering::Relaxed);
    });
    let count = GENERATED.load(Ordering::Relaxed);
    assert!(env::var_os("FERRULE_KINDS").is_some() || count >= 37, "only {count} were tried");
}
