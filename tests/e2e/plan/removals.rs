//! Removed objects and fields, with and without a cluster.

use super::{actions, change};
use ferrule_harness::*;
use serde_json::{Value, json};

const TABLE: &str = "forProvider: {billingMode: PAY_PER_REQUEST, keySchema: [{attributeName: id, keyType: HASH}], attributeDefinitions: [{attributeName: id, attributeType: S}]}";
const RULE: &str =
    r#"forProvider: {eventBusNameRef: {name: shop}, eventPattern: '{"source": ["a"]}'}"#;

fn apply(stage: &Stage, manifests: &[Value]) -> Vec<Managed> {
    let objects: Vec<_> = manifests.iter().map(|manifest| stage.put(manifest)).collect();
    objects.iter().for_each(|object| _ = object.wait_synced());
    objects
}

fn calls(plan: &Value) -> Vec<String> {
    planned_calls(plan["objects"].as_array().unwrap())
}

#[test]
fn a_removed_object_is_deleted_or_kept_as_the_operator_then_does() {
    let stage = Stage::start();
    let before = [
        manifest("dynamodb.Table/carts", TABLE),
        manifest("events.EventBus/shop", "forProvider: {}"),
    ];
    let objects = apply(&stage, &before);
    let start = stage.aws.writes().len();
    let plans = [true, false].map(|has_cluster| {
        let (code, plan) = change(&stage, has_cluster, &before, &[]);
        assert_eq!(actions(&plan), ["carts keep", "shop delete"], "{plan:#}");
        assert_eq!((code, plan.to_string().contains("would override")), (2, !has_cluster));
        plan
    });
    objects.iter().for_each(|object| object.delete().wait_gone());
    for plan in &plans {
        assert_eq!(calls(plan), stage.aws.writes()[start..]);
    }
}

#[test]
fn a_stored_delete_survives_an_apply_and_an_edit_of_it_is_a_change() {
    let stage = Stage::start();
    let table = [manifest("dynamodb.Table/carts", TABLE)];
    let object = apply(&stage, &table).remove(0);
    let mut edited = table.clone();
    edited[0]["spec"]["deletionPolicy"] = "Delete".into();
    for has_cluster in [true, false] {
        let (code, plan) = change(&stage, has_cluster, &table, &edited);
        assert_eq!((code, calls(&plan).len()), (2, 0), "{plan:#}");
        assert_mentions(&plan.to_string(), &["deleting the object deletes its resource"]);
    }

    object.patch(json!({"spec": {"deletionPolicy": "Delete"}})).wait_synced();
    assert_eq!(actions(&change(&stage, true, &table, &table).1), ["carts none"]);
    assert_eq!(actions(&change(&stage, true, &table, &[]).1), ["carts delete"]);
}

#[test]
fn removed_fields_and_tags_are_seen_without_a_cluster() {
    let stage = Stage::start();
    let before =
        [manifest("events.EventBus/shop", "forProvider: {description: old, tags: {team: a}}")];
    let object = apply(&stage, &before).remove(0);
    let tag =
        json!({"ResourceARN": object.observed("arn"), "Tags": [{"Key": "theirs", "Value": "b"}]});
    stage.aws.by_hand("events:TagResource", tag);
    let after = [manifest("events.EventBus/shop", "forProvider: {}")];
    let (code, plan) = change(&stage, false, &before, &after);
    let changes = plan["objects"][0]["changes"].as_array().unwrap();
    let mut paths: Vec<_> = changes.iter().map(|one| one["path"].as_str().unwrap()).collect();
    paths.sort_unstable();
    assert_eq!((code, paths), (2, vec!["description", "tags[team]"]));
    assert_eq!(calls(&plan), planned_calls(&stage.plan(&after)));
    assert_eq!(change(&stage, false, &before, &before).0, 0);
}

#[test]
fn a_removal_is_refused_while_what_remains_refers_to_it() {
    let stage = Stage::start();
    let before =
        [manifest("events.EventBus/shop", "forProvider: {}"), manifest("events.Rule/orders", RULE)];
    apply(&stage, &before);
    let (code, plan) = change(&stage, true, &before, &before[1..]);
    assert_eq!(actions(&plan), ["orders none", "shop refuse"]);
    assert_eq!(code, 1);
    for has_cluster in [true, false] {
        assert_eq!(
            actions(&change(&stage, has_cluster, &before, &[]).1),
            ["orders delete", "shop delete"]
        );
    }
}

#[test]
fn what_a_kept_resource_uses_is_kept_too() {
    let stage = Stage::start();
    let rule = manifest("events.Rule/orders", &format!("deletionPolicy: Orphan\n{RULE}"));
    let before = [manifest("events.EventBus/shop", "forProvider: {}"), rule];
    apply(&stage, &before);
    for has_cluster in [true, false] {
        assert_eq!(
            actions(&change(&stage, has_cluster, &before, &[]).1),
            ["orders keep", "shop keep"]
        );
    }
}
