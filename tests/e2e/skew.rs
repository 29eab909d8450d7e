//! CRDs, permissions and credentials that do not fit the binary.

use crate::specs::{bus, rule};
use ferrule_harness::*;
use serde_json::{Value, json};

const FIELDS: &str = "/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties";

fn own_crd(plural: &str) -> Value {
    documents(&read(&format!("generated/crds/{plural}.aws.ferrule.dev.yaml"))).remove(0)
}

/// `None` removes the field.
fn with_field(mut crd: Value, parent: &str, name: &str, schema: Option<Value>) -> Value {
    let fields = crd.pointer_mut(&format!("{FIELDS}{parent}")).unwrap().as_object_mut().unwrap();
    fields.remove(name);
    fields.extend(schema.map(|schema| (name.to_owned(), schema)));
    crd
}

/// What it printed, and whether it passed.
fn doctor(stage: &Stage, arguments: &str) -> (String, bool) {
    let output = stage
        .ferrule()
        .args(["doctor", "--services=events"])
        .args(arguments.split_whitespace())
        .output()
        .unwrap();
    (String::from_utf8(output.stdout).unwrap(), output.status.success())
}

#[test]
fn a_kind_is_held_while_its_crd_could_lose_a_field() {
    let cluster = Cluster::with_services("events");
    let stage = Stage::stopped(&cluster, Aws::start(Stage::options(), None));
    let operator = stage.replica(&["--services=events"]);
    let rule = rule(&stage, "orders", "description: kept", "");
    rule.wait_synced();
    let (report, is_well) = doctor(&stage, "");
    assert_mentions(
        &report,
        &["ok    Kubernetes v1.", "10 of 10 CRDs", "\"default\" signs in as arn:aws:"],
    );
    assert!(is_well, "{report}");
    let version = || rule.get()["metadata"]["resourceVersion"].take();
    let before = (stage.aws.calls("PutRule").len(), version());

    // Read through the older CRD, the spec has no description, which would clear AWS's.
    let rule_crd =
        |name, schema| with_field(own_crd("rules.events"), "/forProvider/properties", name, schema);
    cluster.apply(None, &rule_crd("description", None)).unwrap();
    let event = stage.wait_for_event("Warning CrdMismatch");
    assert_mentions(
        &event,
        &[
            "is older than this operator, and lacks spec.forProvider.description",
            "ferrule crds --install",
        ],
    );
    assert_eq!(rule.get()["spec"]["forProvider"]["description"], Value::Null);
    bus(&stage, "unaffected").wait_synced();
    operator.wait_for_page(
        "/metrics",
        &[r#"ferrule_kind_held{kind="events.Rule",cause="CrdMismatch"} 1"#],
    );

    cluster.apply(None, &rule_crd("future", Some(json!({"type": "string"})))).unwrap();
    let retyped = with_field(
        own_crd("archives.events"),
        "/forProvider/properties",
        "description",
        Some(json!({"type": "integer"})),
    );
    cluster.apply(None, &retyped).unwrap();
    let looser = with_field(
        own_crd("eventbuses.events"),
        "/forProvider/properties",
        "description",
        Some(json!({"type": "string"})),
    );
    cluster.apply(None, &looser).unwrap();
    let (report, is_well) = doctor(&stage, "");
    assert_mentions(
        &report,
        &[
            "does not know spec.forProvider.future, so events.Rule is held\n      Upgrade the operator",
            "another type than this operator for spec.forProvider.description, so events.Archive is held",
            "note  The CRD eventbuses.events.aws.ferrule.dev has this operator's fields, and other validation",
        ],
    );
    assert!(!is_well);
    operator.wait_for_log("events.Archive is held");
    let downgrade = outcome(stage.ferrule().args(["crds", "--install", "events"])).unwrap_err();
    assert_mentions(&downgrade, &["would lose spec.forProvider.future", "--force"]);
    assert_eq!(doctor(&stage, "").0, report);

    // An older provider config could have lost a limit, such as this one.
    cluster.apply(None, &own_crd("rules.events")).unwrap();
    cluster
        .apply(None, &with_field(own_crd("clusterproviderconfigs"), "", "observeOnly", None))
        .unwrap();
    stage.wait_for_event("lacks spec.observeOnly");
    assert_eq!((stage.aws.calls("PutRule").len(), version()), before);

    cluster.apply(None, &own_crd("clusterproviderconfigs")).unwrap();
    rule.edit(json!({"state": "DISABLED"})).wait_synced();
    let in_aws = stage.aws.only("Rule").state;
    assert_eq!([&in_aws["Description"], &in_aws["State"]], ["kept", "DISABLED"]);

    // What the doctor says of a missing CRD, a missing role and a missing Secret.
    stage.kubectl("delete crd endpoints.events.aws.ferrule.dev").unwrap();
    stage.put(&crate::credentials::own_config("{}"));
    assert_mentions(
        &doctor(&stage, "").0,
        &[
            "FAIL  CRDs are missing: endpoints.events.aws.ferrule.dev\n      Run `helm upgrade`",
            &format!(
                "FAIL  ProviderConfig \"own\" in {0} cannot sign in: Secret {0}/keys does not exist",
                stage.namespace
            ),
        ],
    );
    assert_mentions(
        &doctor(&stage, "--service-account=default/nobody --leader-elect").0,
        &["may not get, update leases ferrule-", "may not create events\n"],
    );
}

#[test]
fn a_crd_that_changes_or_appears_disturbs_no_other_kind() {
    let cluster = Cluster::with_services("events");
    let stage = Stage::stopped(&cluster, Aws::start(Stage::options(), None));
    let operator = stage.replica(&["--services=events,logs"]);
    let bus = bus(&stage, "shop");
    bus.wait_synced();
    let older = with_field(own_crd("rules.events"), "/forProvider/properties", "description", None);
    cluster.apply(None, &older).unwrap();
    operator.wait_for_log("rules.events.aws.ferrule.dev has changed");
    bus.edit(json!({"description": "edited"})).wait_synced();

    cluster.install_crds("logs");
    stage.declare("logs.LogGroup/shop", "forProvider: {region: eu-west-1}").wait_synced();
    assert_eq!(operator.log().matches("Started").count(), 1);
    operator.wait_for_page("/metrics", &[r#"{kind="logs.LogGroup",cause="CrdMissing"} 0"#]);
}

#[test]
fn a_field_that_an_older_crd_dropped_is_left_alone() {
    let cluster = Cluster::with_services("events");
    let mut stage = Stage::stopped(&cluster, Aws::start(Stage::options(), None));
    stage.restart_with("--services", "events");
    let rule = rule(&stage, "orders", "description: kept", "");
    rule.wait_synced();
    stage.kill();
    let older = with_field(own_crd("rules.events"), "/forProvider/properties", "description", None);
    cluster.apply(None, &older).unwrap();
    until("the older CRD is served", || rule.get()["spec"]["forProvider"]["description"].is_null());
    rule.label("stored", Some("again"));
    cluster.apply(None, &own_crd("rules.events")).unwrap();

    stage.restart();
    stage.wait_for_event("Warning FieldsPruned: description left the spec without an edit");
    rule.edit(json!({"state": "DISABLED"})).wait_synced();
    assert_eq!(stage.aws.only("Rule").state["Description"], "kept");
}
