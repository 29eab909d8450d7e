//! An operator for a whole cluster, from before its CRDs exist until it is stopped.

use crate::examples::CONNECTION;
use ferrule_harness::*;
use serde_json::json;

#[test]
fn it_starts_without_crds_and_keeps_a_provider_config_while_that_is_needed() {
    let cluster = Cluster::empty();
    let mut stage = Stage::stopped(&cluster, Aws::start(Stage::options(), None));
    stage.restart();
    until("it has started", || stage.log().contains("Started"));
    assert_mentions(
        &stage.log(),
        &["The CRD connections.events.aws.ferrule.dev is missing", "ferrule crds --install"],
    );

    cluster.install_crds("");
    let [_, connection] = stage.apply(&CONNECTION.replace("region: eu-west-1", ""));
    assert_mentions(
        &connection.wait_for("WaitingForProviderConfig"),
        &["ClusterProviderConfig \"default\" does not exist"],
    );
    let mut config = documents(&read("examples/provider-config.yaml")).remove(0);
    cluster.apply(None, &config).unwrap();
    connection.wait_synced();

    // The region is pinned at creation.
    config["spec"]["region"] = json!("eu-north-1");
    cluster.apply(None, &config).unwrap();
    connection.edit(json!({"description": "edited"})).wait_synced();
    assert_eq!(stage.aws.only("Connection").region, "us-east-1");

    let get_config = || stage.kubectl("get clusterproviderconfig default -o yaml");
    until("the config is guarded", || get_config().unwrap().contains("ferrule.dev/in-use"));
    stage.kubectl("delete clusterproviderconfig default --wait=false").unwrap();
    connection.delete().wait_gone();
    stage.aws.assert_empty();
    until("the config is gone", || get_config().is_err());
    assert!(stage.terminate().success());
}
