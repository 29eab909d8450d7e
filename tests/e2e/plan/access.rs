//! The files do not choose where the planner's credentials go.

use super::{change, stream, without_cluster};
use ferrule_harness::*;
use ferrule_sandbox::Scratch;
use serde_json::{Value, json};

const ROLE: &str = "arn:aws:iam::123456789012:role/planner";

/// A provider config, and an object that uses it.
fn files(name: &str, spec: &Value) -> [Value; 2] {
    let config = json!({"apiVersion": "aws.ferrule.dev/v1alpha1", "kind": "ClusterProviderConfig", "metadata": {"name": name}, "spec": spec});
    [config, manifest("events.EventBus/shop", &format!("providerConfigRef: {{name: {name}}}"))]
}

fn with_endpoint(aws: &Aws) -> Value {
    json!({"region": "us-east-1", "credentials": {"source": "Default"}, "endpoint": aws.endpoint()})
}

#[track_caller]
fn assert_refused(printed: &Printed, setting: &str) {
    assert!(
        printed.code == 1 && printed.errors.contains(&format!("its {setting} is refused")),
        "{printed:#?}"
    );
}

#[test]
fn an_endpoint_or_a_token_that_only_the_files_name_is_refused() {
    let (stage, other) = (Stage::start(), Aws::start(Stage::options(), None));
    let scratch = Scratch::new().unwrap();
    let token = scratch.path().join("token");
    std::fs::write(&token, "dummy").unwrap();
    let web = |identity: Value| json!({"credentials": {"source": "WebIdentity", "webIdentity": identity}});
    for (setting, spec) in [
        ("endpoint", with_endpoint(&other)),
        ("tokenFile", web(json!({"roleArn": ROLE, "tokenFile": token}))),
    ] {
        let input = stream(&files("theirs", &spec));
        assert_refused(&without_cluster(&stage, "-f -", &input), setting);
        assert_refused(&run(stage.planner().args(["-f", "-"]), &input), setting);
    }
    let secret = json!({"name": "database", "key": "password", "namespace": stage.namespace});
    let input = stream(&files("theirs", &web(json!({"roleArn": ROLE, "tokenSecretRef": secret}))));
    assert_refused(&run(stage.planner().args(["-f", "-"]), &input), "tokenSecretRef");

    let (_, plan) = change(&stage, false, &files("theirs", &with_endpoint(&other)), &[]);
    assert_mentions(&plan.to_string(), &["its endpoint is refused"]);
    assert!(other.journal().is_empty());

    let own = stream(&files("theirs", &with_endpoint(&stage.aws)));
    assert_eq!(without_cluster(&stage, "-f -", &own).code, 2);
}

#[test]
fn the_cluster_s_endpoint_is_accepted_only_with_its_credentials() {
    let (mut stage, other) = (Stage::start(), Aws::start(Stage::options(), None));
    let mut spec = with_endpoint(&other);
    stage.configure(&spec.to_string());
    let plan = |spec: &Value| {
        run(stage.planner().args(["-f", "-"]), stream(&files(&stage.namespace, spec)))
    };
    assert_eq!(plan(&spec).code, 2);
    spec["credentials"] =
        json!({"source": "Secret", "secretRef": {"name": "keys", "namespace": stage.namespace}});
    assert_refused(&plan(&spec), "endpoint");
}
