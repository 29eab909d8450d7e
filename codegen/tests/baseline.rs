//! Which edits of a CRD break the baseline.

use ferrule_codegen::{Baseline, Output};
use serde_json::{Value, json};
use std::{fs, path::Path};

const FILE: &str = "generated/crds/archives.events.aws.ferrule.dev.yaml";
const FIELDS: &str =
    "/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/forProvider";

fn baseline(crd: &Value) -> Baseline {
    Baseline::of(&Output([(FILE.into(), crd.to_string())].into(), Default::default())).unwrap()
}

/// Sets what is at this dotted path below `forProvider`'s schema. Null removes it.
fn breaks(at: &str, value: Value) -> String {
    let released: Value =
        serde_saphyr::from_str(&fs::read_to_string(Path::new("..").join(FILE)).unwrap()).unwrap();
    let mut edited = released.clone();
    let fields = edited.pointer_mut(FIELDS).unwrap();
    match value {
        Value::Null => drop(ferrule_api::path::take(fields, at).unwrap()),
        value => ferrule_api::path::set(fields, at, value),
    }
    baseline(&released).breaks(&baseline(&edited)).join("\n")
}

#[test]
fn what_would_reject_or_drop_something_stored_is_named() {
    for (at, value, expected) in [
        ("properties.description", json!(null), "spec.forProvider.description is removed"),
        (
            "properties.eventSourceArnRef",
            json!(null),
            "spec.forProvider.eventSourceArnRef is removed",
        ),
        (
            "properties.description.type",
            json!("integer"),
            "description changes its type from \"string\" to \"integer\"",
        ),
        ("required", json!(["description"]), "spec.forProvider.description is newly required"),
        ("properties.description.maxLength", json!(5), "changes its maxLength from 512 to 5"),
        ("properties.description.minLength", json!(1), "changes its minLength from none to 1"),
        ("properties.retentionDays.maximum", json!(9), "changes its maximum from none to 9"),
        ("properties.description.enum", json!(["a"]), "changes its enum"),
        ("properties.description.pattern", json!("^a$"), "changes its pattern"),
        ("properties.description.default", json!("a"), "changes its default"),
        (
            "x-kubernetes-validations",
            json!([{"rule": "has(self.description)"}]),
            "has a stricter rule: has(self.description)",
        ),
    ] {
        let found = breaks(at, value);
        assert!(found.contains(expected) && found.lines().count() == 1, "{at}: {found}");
    }
    assert_eq!(
        baseline(&json!({})).breaks(&Baseline::default()),
        ["archives.events.aws.ferrule.dev: it is removed"]
    );
}

#[test]
fn additions_and_looser_limits_break_nothing() {
    let required_inside =
        json!({"type": "object", "required": ["a"], "properties": {"a": {"type": "string"}}});
    for (at, value) in [
        ("properties.extra", required_inside),
        ("properties.description.maxLength", json!(1024)),
        ("properties.description.maxLength", json!(null)),
        ("properties.description.description", json!("Other words")),
        ("properties.retentionDays.minimum", json!(null)),
        ("x-kubernetes-validations", json!(null)),
    ] {
        assert_eq!(breaks(at, value), "", "{at}");
    }
}

#[test]
fn a_required_field_may_gain_a_reference_as_its_alternative() {
    let crd = |fields: Value| json!({"spec": {"versions": [{"name": "v1alpha1", "schema": {"openAPIV3Schema": {"properties": {"spec": fields}}}}]}});
    let text = json!({"type": "string"});
    let released = baseline(&crd(json!({"required": ["a"], "properties": {"a": text, "b": text}})));
    let breaks = |rule: &str| {
        let properties = json!({"a": text, "aRef": text, "b": text});
        released
            .breaks(&baseline(&crd(
                json!({"properties": properties, "x-kubernetes-validations": [{"rule": rule}]}),
            )))
            .len()
    };
    assert_eq!(
        [breaks("has(self.a) || has(self.aRef)"), breaks("has(self.b) || has(self.aRef)")],
        [0, 1]
    );
}

#[test]
fn it_is_read_as_it_was_written() {
    let (released, root) =
        (Baseline::read(Path::new("..")).unwrap(), tempfile::TempDir::new().unwrap());
    fs::create_dir_all(root.path().join(Baseline::FOLDER)).unwrap();
    released.write(root.path(), &Baseline::default()).unwrap();
    assert!(Baseline::read(root.path()).unwrap() == released && released != Baseline::default());
}
