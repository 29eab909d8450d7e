//! Deleting a namespace that the chart's `namespaces` limits the operator to.

use super::{CHART, Release};
use crate::{
    credentials::{keys, own_config},
    specs::rule,
};
use ferrule_harness::*;
use serde_json::json;

/// Two shards share each namespace.
fn values(tenants: &[&Stage<'_>]) -> String {
    let namespaces: Vec<_> = tenants.iter().map(|tenant| tenant.namespace.clone()).collect();
    let values = json!({
        "crds": {"install": false},
        "providerConfig": {"create": false},
        "services": ["events"],
        "namespaces": namespaces,
        "shards": [{"name": "a", "selector": "tier=a"}, {"name": "b", "selector": "tier!=a"}],
    });
    values.to_string()
}

fn start_pods(release: &Release<'_>) -> [Replica; 2] {
    release.home.kubectl("delete leases --all").unwrap();
    ["ferrule-a", "ferrule-b"].map(|deployment| release.start_pod(deployment))
}

/// Gives each shard an object, with a provider config and a Secret of the same namespace.
fn fill(tenant: &Stage<'_>) {
    let guarded = [tenant.put(&keys("TENANTKEY")), tenant.put(&own_config("{}"))];
    for tier in ["a", "b"] {
        let name = format!("{}-{tier}", tenant.namespace);
        let object =
            rule(tenant, &name, "", "providerConfigRef: {kind: ProviderConfig, name: own}");
        object.wait_synced();
        object.label("tier", Some(tier));
    }
    until("the config and its Secret are guarded", || {
        guarded.iter().all(|object| object.get()["metadata"]["finalizers"].is_array())
    });
}

fn delete(tenant: &Stage<'_>) {
    tenant.kubectl(&format!("delete namespace {} --wait=false", tenant.namespace)).unwrap();
}

/// As JSON, or empty once it is gone.
fn show(tenant: &Stage<'_>) -> String {
    let get = format!("get namespace {} --ignore-not-found --output=json", tenant.namespace);
    tenant.kubectl(&get).unwrap()
}

#[track_caller]
fn wait_gone(tenant: &Stage<'_>) {
    eventually("the namespace is gone", || {
        let shown = show(tenant);
        if shown.trim().is_empty() { Ok(()) } else { Err(shown) }
    });
}

fn is_bound(release: &Release<'_>, tenant: &Stage<'_>) -> bool {
    release.can(&format!("get secrets --namespace={}", tenant.namespace))
}

#[test]
fn a_deleted_namespace_ends_even_if_the_operator_was_down() {
    let release = Release::new(Cluster::shared());
    let [first, second] =
        [(); 2].map(|()| Stage::stopped(Cluster::shared(), release.home.aws.clone()));
    release.home.aws.add_user("TENANTKEY", "123456789012");
    release.helm(&format!("install ferrule {CHART}"), &values(&[&first, &second]));
    let pods = start_pods(&release);
    fill(&first);
    fill(&second);
    delete(&first);
    wait_gone(&first);

    drop(pods);
    delete(&second);
    until("Kubernetes has tried to empty it", || show(&second).contains("ferrule.dev/finalizer"));
    assert!(is_bound(&release, &second));
    // These may list nothing in the first namespace, which must not hold up the second.
    let _pods = start_pods(&release);
    wait_gone(&second);
    release.home.aws.assert_empty();
    assert!(!release.can("list secrets --all-namespaces"));
}

#[test]
fn helm_removes_and_restores_the_binding_while_objects_exist() {
    let release = Release::new(Cluster::shared());
    let [tenant, other] =
        [(); 2].map(|()| Stage::stopped(Cluster::shared(), release.home.aws.clone()));
    release.home.aws.add_user("TENANTKEY", "123456789012");
    let (install, both) =
        (format!("upgrade --install ferrule {CHART}"), values(&[&tenant, &other]));
    release.helm(&install, &both);
    let pods = start_pods(&release);
    fill(&tenant);
    drop(pods);

    release.helm(&install, &values(&[&other]));
    until("it has lost its rights", || !is_bound(&release, &tenant));
    release.helm(&install, &both);
    release.helm("uninstall ferrule --wait --timeout=120s", "");
    assert_eq!(tenant.kubectl("get rolebindings --output=name").unwrap().trim(), "");

    release.helm(&install, &both);
    let _pods = start_pods(&release);
    delete(&tenant);
    wait_gone(&tenant);
    release.home.aws.assert_empty();

    tenant.kubectl(&format!("create namespace {}", tenant.namespace)).unwrap();
    release.helm(&install, &both);
    fill(&tenant);
    delete(&tenant);
    wait_gone(&tenant);
    release.home.aws.assert_empty();
}

#[test]
fn a_namespace_that_is_being_deleted_fails_no_helm_command() {
    let release = Release::new(Cluster::shared());
    let tenant = Stage::stopped(Cluster::shared(), release.home.aws.clone());
    let (install, values) = (format!("upgrade --install ferrule {CHART}"), values(&[&tenant]));
    release.helm(&install, &values);
    let secret = tenant.put(&keys("TENANTKEY"));
    secret.patch(json!({"metadata": {"finalizers": ["ferrule.dev/in-use"]}}));
    delete(&tenant);
    until("Kubernetes has tried to empty it", || show(&tenant).contains("ferrule.dev/in-use"));

    release.helm(&install, &values);
    assert!(is_bound(&release, &tenant));
    release.helm("uninstall ferrule --wait --timeout=120s", "");
    release.helm(&install, &values);
    secret.patch(json!({"metadata": {"finalizers": null}}));
    wait_gone(&tenant);
}
