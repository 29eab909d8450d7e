//! The kinds whose edit is a new revision: launch templates and task definitions.

use crate::specs::{eks_cluster, nodegroup};
use ferrule_harness::*;
use serde_json::json;

#[test]
fn a_node_group_follows_the_versions_of_its_template() {
    let mut stage = Stage::start();
    eks_cluster(&stage, "", "");
    let template = stage.declare(
        "ec2.LaunchTemplate/nodes",
        "forProvider: {defaultVersion: $Latest, metadataOptions: {httpTokens: required}}",
    );
    let nodes = nodegroup(&stage, "launchTemplate: {idRef: {name: nodes}}", "");
    assert_eq!(nodes.observed("launchTemplate.version"), "1");

    template.edit(json!({"ebsOptimized": true}));
    assert_eq!(template.observed("defaultVersionNumber"), 2);
    until("it has the new version", || nodes.observed("launchTemplate.version") == "2");
    stage.assert_quiet(&[&template, &nodes]);
    for operation in ["CreateLaunchTemplateVersion", "UpdateNodegroupVersion"] {
        assert_eq!(stage.aws.calls(operation).len(), 1, "{operation}");
    }

    nodes.edit(json!({"launchTemplate": {"version": "2"}})).wait_synced();
    template.edit(json!({"ebsOptimized": false})).wait_synced();
    stage.poll_times(2, &[&nodes]);
    assert_eq!(nodes.observed("launchTemplate.version"), "2");
}

#[test]
fn each_edit_of_a_task_definition_is_one_revision() {
    let mut stage = Stage::start();
    let containers = |tag: u8| json!([{"name": "web", "image": format!("registry.example.com/web:{tag}"), "memory": 512}]);
    let task = stage.declare(
        "ecs.TaskDefinition/shop",
        &format!("forProvider: {{containerDefinitions: {}}}", containers(1)),
    );
    assert_eq!(task.observed("revision"), 1);
    task.edit(json!({"containerDefinitions": containers(2), "cpu": "0.25 vCPU", "memory": "2GB"}));
    assert_eq!([task.observed("cpu"), task.observed("memory")], ["256", "2048"]);
    assert!(task.observed("taskDefinitionArn").as_str().unwrap().ends_with("/shop:2"));
    stage.assert_quiet(&[&task]);
    task.delete().wait_gone();
    assert_eq!(stage.aws.calls("DeregisterTaskDefinition").len(), 2);
    stage.aws.assert_empty();
}
