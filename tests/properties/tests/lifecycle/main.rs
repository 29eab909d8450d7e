//! Seeded schedules of crashes, lost replies, late requests, stale reads and failovers, for every kind.
//! In a quarter of them, every write goes on in the background and may fail there.
//!
//! Each runs the operator's own lifecycle and reconciler against an account and a cluster in memory.

mod examples;

use ferrule_api::{
    descriptor::{Compare, Field, Mutability, Shape, TAGS},
    envelope::DeletionPolicy,
};
use ferrule_core::{HOLDER_TAG, OWNER_TAG, Object};
use ferrule_properties::{
    NAME,
    aws::Account,
    chance::{Chance, GRACE},
    cluster::Cluster,
    kinds,
};
use serde_json::json;
use std::{
    env,
    panic::{AssertUnwindSafe, catch_unwind},
};

/// For each test. `FERRULE_SCHEDULES` sets another number.
const SCHEDULES: u64 = 25_000;

/// Runs the schedules, each kind's example in turn.
fn for_each_schedule(is_wanted: fn(&Object) -> bool, schedule: fn(&Account, &Object)) {
    let count = env::var("FERRULE_SCHEDULES").map_or(SCHEDULES, |count| count.parse().unwrap());
    let objects = Vec::from_iter(kinds().map(examples::object).filter(is_wanted));
    assert!(!objects.is_empty());
    for (seed, object) in (0..count).zip(objects.iter().cycle()) {
        let (kind, chance) = (&object.registered.kind, Chance::new(seed));
        let account = Account::new(kind, &chance);
        if kind.create.is_none() {
            account.add_existing(
                kind.identity.named.iter().map(|part| (part.clone(), NAME.into())).collect(),
            );
        }
        chance.faults.set(1 + chance.below(4) as u32);
        let ended = catch_unwind(AssertUnwindSafe(|| schedule(&account, object)));
        assert!(ended.is_ok(), "{} fails with the seed {seed}", object.key.kind);
    }
}

/// Lets every late request arrive, and every read catch up.
fn calm_down(account: &Account) {
    account.chance.faults.set(0);
    account.chance.wait(GRACE);
}

fn set_tag(cluster: &mut Cluster<&Account>, value: &str) {
    cluster.edit(|spec| spec.for_provider[TAGS] = json!({"team": value}));
}

fn has_tags(object: &Object) -> bool {
    object.registered.kind.tagged
}

#[test]
fn a_create_makes_one_resource_and_is_then_quiet() {
    for_each_schedule(
        |_| true,
        |account, object| {
            let mut cluster = Cluster::new(account, 1, object.clone());
            cluster.settle();
            calm_down(account);
            let writes = account.writes.get();
            assert!(cluster.reconcile(), "{:#?}", cluster.history);
            assert_eq!(
                (account.ever_made(), account.writes.get()),
                (1, writes),
                "{:#?}",
                cluster.history
            );
            let held = cluster.object.unwrap().record().unwrap().resource.unwrap();
            assert_eq!(held.identity, account.truth()[0].identity);
        },
    );
}

#[test]
fn a_delete_at_any_moment_leaves_nothing() {
    for_each_schedule(
        |object| object.registered.kind.delete.is_some(),
        |account, object| {
            let mut cluster = Cluster::new(account, 1, object.clone());
            (0..=account.chance.below(2)).for_each(|_| _ = cluster.reconcile());
            cluster.delete();
            cluster.settle();
            calm_down(account);
            assert!(
                cluster.object.is_none() && account.truth().is_empty(),
                "{:#?}",
                cluster.history
            );
        },
    );
}

#[test]
fn the_last_of_two_edits_holds_in_whatever_order_they_arrive() {
    for_each_schedule(has_tags, |account, object| {
        let (mut cluster, faults) =
            (Cluster::new(account, 1, object.clone()), account.chance.faults.take());
        cluster.settle();
        account.chance.faults.set(faults);
        set_tag(&mut cluster, "first");
        cluster.reconcile();
        set_tag(&mut cluster, "second");
        cluster.settle();
        calm_down(account);
        // A request that arrives after its successor is drift, which the next poll repairs.
        cluster.settle();
        let [resource] = &account.truth()[..] else {
            panic!("there is not one: {:#?}", cluster.history)
        };
        assert_eq!(resource.values[TAGS]["team"], "second", "{:#?}", cluster.history);
    });
}

#[test]
fn a_new_cluster_takes_over_and_the_old_one_writes_nothing() {
    for_each_schedule(has_tags, |account, object| {
        let (mut old, faults) =
            (Cluster::new(account, 1, object.clone()), account.chance.faults.take());
        old.settle();
        account.chance.wait(GRACE);
        account.chance.faults.set(faults);
        let mut new = Cluster::new(account, 2, object.clone());
        new.edit(|spec| {
            spec.adoption = serde_json::from_value(json!({"policy": "IfOwned"})).unwrap()
        });
        new.settle();
        calm_down(account);
        let writes = account.writes.get();
        match account.chance.below(3) {
            0 => set_tag(&mut old, "stale"),
            1 => old.delete(),
            _ => {
                old.edit(|spec| spec.deletion_policy = Some(DeletionPolicy::Orphan));
                old.delete();
            }
        }
        old.reconcile();
        assert_eq!(
            (account.ever_made(), account.writes.get()),
            (1, writes),
            "{:#?}",
            (old.history, new.history)
        );
        let tags = &account.truth()[0].values[TAGS];
        assert!(tags[HOLDER_TAG] == "cluster-2/2" && tags[OWNER_TAG].is_string(), "{tags}");
    });
}

/// A text that only a new resource can have another value of.
fn fixed_text(object: &Object) -> Option<&'static Field> {
    let kind = &object.registered.kind;
    let is_fixed = |field: &&Field| {
        field.mutability == Mutability::Immutable
            && (&field.ty.shape, field.compare) == (&Shape::String, Compare::Exact)
            && field.read.is_some()
            && (object.spec.as_ref().unwrap().for_provider[&field.name].is_string()
                || kind.identity.name.as_ref() == Some(&field.name))
    };
    kind.spec
        .fields()
        .iter()
        .find(is_fixed)
        .filter(|_| kind.create.is_some() && kind.delete.is_some())
}

#[test]
fn a_replacement_makes_one_resource_and_leaks_none_even_if_its_object_is_deleted_midway() {
    for_each_schedule(
        |object| fixed_text(object).is_some(),
        |account, object| {
            let (mut cluster, faults) =
                (Cluster::new(account, 1, object.clone()), account.chance.faults.take());
            cluster.settle();
            account.chance.wait(GRACE);
            account.chance.faults.set(faults);
            let field = fixed_text(object).unwrap();
            cluster.edit(|spec| {
                (spec.for_provider[&field.name], spec.replacement) =
                    ("another".into(), Some("once".into()))
            });
            let is_deleted = account.chance.below(3) == 0;
            if is_deleted {
                (0..account.chance.below(6)).for_each(|_| _ = cluster.reconcile());
                cluster.delete();
            }
            cluster.settle();
            calm_down(account);
            let writes = account.writes.get();
            assert!(
                cluster.reconcile() && account.writes.get() == writes,
                "{:#?}",
                cluster.history
            );
            assert_eq!(account.truth().len(), usize::from(!is_deleted), "{:#?}", cluster.history);
            assert!(is_deleted || account.ever_made() == 2, "{:#?}", cluster.history);
        },
    );
}
