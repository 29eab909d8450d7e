//! What kro and Crossplane rely on. Neither runs here, so the test applies their examples' objects as they would.

use super::{CHART, Release};
use ferrule_api::path;
use ferrule_harness::*;
use ferrule_sandbox::Scratch;
use serde_json::{Value, json};

/// The objects that the kro example makes for an instance of this name.
fn by_kro(name: &str) -> Vec<Value> {
    let mut text = read("examples/compositions/kro.yaml").replace("${schema.spec.attempts}", "5");
    for (expression, value) in
        [("schema", name), ("queue", name), ("failed", &format!("{name}-failed"))]
    {
        text = text.replace(&format!("${{{expression}.metadata.name}}"), value);
    }
    documents(&text)[0]["spec"]["resources"]
        .as_array()
        .unwrap()
        .iter()
        .map(|one| one["template"].clone())
        .collect()
}

/// The same for Crossplane's, where `owner` is the composite.
fn by_crossplane(owner: &Value) -> Vec<Value> {
    let composite = json!({"metadata": owner["metadata"], "spec": {"attempts": 5}});
    let compose = |resource: &Value| {
        let mut object = resource["base"].clone();
        for patch in resource["patches"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|patch| patch["type"] == "FromCompositeFieldPath")
        {
            let value = path::get(&composite, patch["fromFieldPath"].as_str().unwrap()).unwrap();
            let formatted = patch["transforms"][0]["string"]["fmt"]
                .as_str()
                .map(|form| form.replace("%s", value.as_str().unwrap()));
            path::set(
                &mut object,
                patch["toFieldPath"].as_str().unwrap(),
                formatted.map_or(value.clone(), Value::from),
            );
        }
        let (name, uid) = (&owner["metadata"]["name"], &owner["metadata"]["uid"]);
        object["metadata"]["ownerReferences"] = json!([{"apiVersion": "v1", "kind": "ConfigMap", "name": name, "uid": uid, "controller": true, "blockOwnerDeletion": true}]);
        object
    };
    let composition = documents(&read("examples/compositions/crossplane.yaml")).remove(1);
    composition["spec"]["pipeline"][0]["input"]["resources"]
        .as_array()
        .unwrap()
        .iter()
        .map(compose)
        .collect()
}

/// By server-side apply without force, so that a field which Ferrule had taken would be a conflict.
fn apply_as(tool: &str, stage: &Stage, objects: &[Value]) -> Vec<Managed> {
    let scratch = Scratch::new().unwrap();
    let file = scratch.path().join("objects.yaml");
    std::fs::write(&file, crate::plan::stream(objects)).unwrap();
    eventually("the tool may apply", || {
        stage.kubectl(&format!(
            "--as={tool} apply --server-side --field-manager={tool} -f {}",
            file.display()
        ))
    });
    objects.iter().map(|object| stage.object(object)).collect()
}

#[test]
fn the_examples_work_under_the_charts_roles_with_server_side_apply_and_owners() {
    let (stage, release) = (Stage::start_with_moto(), Release::new(Cluster::shared()));
    let values = "{crds: {install: false}, providerConfig: {create: false}, services: [sqs], rbac: {kro: true, crossplane: true}}";
    release.helm(&format!("install ferrule {CHART}"), values);
    for (tool, label) in [
        ("kro", "rbac.kro.run/aggregate-to-controller"),
        ("crossplane", "rbac.crossplane.io/aggregate-to-crossplane"),
    ] {
        let role = format!("{}:ferrule-{tool}", release.home.namespace);
        assert_eq!(
            release.get(&format!("clusterrole/{role}"))["metadata"]["labels"][label],
            "true"
        );
        stage
            .kubectl(&format!("create rolebinding {tool} --clusterrole={role} --user={tool}"))
            .unwrap();
        for action in [
            "create providerconfigs",
            "create referencegrants",
            "patch queues --subresource=status",
        ] {
            assert!(
                stage.kubectl(&format!("auth can-i --as={tool} {action}")).is_err(),
                "{tool} may {action}"
            );
        }
    }

    let made = apply_as("kro", &stage, &by_kro("mail"));
    made.iter().for_each(|object| _ = object.wait_synced());
    assert_eq!(stage.config_map("mail").get()["data"]["QUEUE_URL"], made[1].observed("queueUrl"));
    apply_as("kro", &stage, &by_kro("mail"));
    assert!(made.iter().all(|object| object.wait_synced()["metadata"]["generation"] == 1));

    // Two composites in one namespace have queues with the same labels.
    let owners = ["first", "second"].map(|name| {
        stage.put(&json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": name}}))
    });
    let composed =
        owners.each_ref().map(|owner| apply_as("crossplane", &stage, &by_crossplane(&owner.get())));
    for queues in &composed {
        assert_eq!(
            queues[1].observed("redrivePolicy.deadLetterTargetArn"),
            queues[0].observed("arn")
        );
    }
    apply_as("crossplane", &stage, &by_crossplane(&owners[0].get()));
    assert_eq!(composed[0][1].get()["metadata"]["ownerReferences"][0]["name"], "first");
    stage.allow_deleting_data();
    stage.kubectl("delete configmap first --cascade=foreground --timeout=5m").unwrap();
    composed[0].iter().for_each(Managed::wait_gone);
    let deleted = stage.aws.calls("DeleteQueue").into_iter().map(|call| {
        call.input["QueueUrl"].as_str().unwrap().rsplit('/').next().unwrap().to_owned()
    });
    assert_eq!(Vec::from_iter(deleted), ["first", "first-failed"]);
}
