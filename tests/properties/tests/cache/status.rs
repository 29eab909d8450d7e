//! What stays known of a resource that is too large for its object's status.

use ferrule_core::{
    Object, Observation,
    cache::Cache,
    lifecycle::{ObjectState, State},
};
use ferrule_properties::objects::{object, operator};
use serde_json::{Value, json};

fn group(name: &str, status: Value) -> Object {
    let spec = json!({"forProvider": {}, "deletionPolicy": (name == "large").then_some("Orphan")});
    object("ec2.SecurityGroup", name, spec, status)
}

/// The object once it has shown these values.
fn showing(name: &str, values: Value) -> Object {
    let operator = operator();
    let (cache, object, mut memory) =
        (Cache::new(()), group(name, Value::Null), ObjectState::default());
    let mut state = State::new(&operator, &cache, &object, &mut memory, Default::default());
    state.load_record().unwrap();
    let identity = [("groupId".to_owned(), format!("sg-{name}"))].into();
    let seen = Observation { identity, values, health: None, hides_tags: false };
    state.record.hold(seen.identity.clone(), state.now);
    state.show_observation(&seen, true);
    state.status.record = Some(json!(state.record));
    group(name, json!(state.status))
}

#[test]
fn a_kept_group_keeps_a_group_that_only_its_unshown_rules_name() {
    let mut rules = vec![json!({"description": "d".repeat(255)}); 1000];
    rules[500]["referencedGroupInfo"] = json!({"groupId": "sg-peer"});
    let (large, peer) = (showing("large", json!({"ingress": rules})), showing("peer", json!({})));
    assert_eq!(large.status.at_provider, Some(json!({})));

    let cache = Cache::new(());
    [&large, &peer].into_iter().for_each(|object| cache.put(object));
    let keepers = cache.keepers(&peer.key, false);
    assert_eq!(Vec::from_iter(keepers.iter().map(|one| &*one.object.key.name)), ["large"]);
}
