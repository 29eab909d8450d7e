//! How long a deleted object waits for the one that is moved from it.

use ferrule_core::{
    MOVED_FROM, Object,
    cache::Cache,
    lifecycle::{PackedState, State},
};
use ferrule_properties::objects::{holding, object, operator};
use jiff::Timestamp;
use serde_json::{Value, json};
use std::time::Duration;

#[test]
fn time_without_an_operator_does_not_count_against_the_heir() {
    let deleted = Timestamp::default();
    let old = holding("ec2.Vpc", "old", json!({"vpcId": "vpc-0a1b2c3d"}), json!({}));
    let old = Object { is_deleting: true, deleted: Some(deleted), ..old };
    let mut new = object("ec2.Vpc", "new", json!({"forProvider": {}}), Value::Null);
    new.annotations.insert(MOVED_FROM.into(), "old".into());
    let (cache, operator, mut memory) = (Cache::new(()), operator(), PackedState::default());
    [&old, &new].into_iter().for_each(|object| cache.put(object));

    let waits = [0, 29, 30, 31].map(|seconds| {
        let now = deleted + Duration::from_hours(1) + Duration::from_secs(seconds);
        let mut state = State::new(&operator, &cache, &old, memory.open(), now);
        state.load_record().unwrap();
        let waits = state.wait_for_heir().is_err();
        memory.pack(now);
        waits
    });
    assert_eq!(waits, [true, true, false, false]);
}
