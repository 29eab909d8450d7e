//! EKS's rules on updates, versions and teardown.

use crate::specs::{eks_cluster, group, in_eks, nodegroup};
use ferrule_harness::*;
use ferrule_simulator::{Call, Options};
use serde_json::{Value, json};
use std::time::Duration;

/// What each call of this operation asked for, besides naming its subject. AWS must have refused none.
fn changes(stage: &Stage, operation: &str) -> Vec<Value> {
    let change = |Call { mut input, error, .. }| {
        assert_eq!(error, None, "{input}");
        let names = ["name", "clusterName", "nodegroupName", "addonName", "clientRequestToken"];
        input.as_object_mut().unwrap().retain(|member, _| !names.contains(&member.as_str()));
        input
    };
    stage.aws.calls(operation).into_iter().map(change).collect()
}

fn wait_in_aws(stage: &Stage, kind: &str, at: &str, value: Value) {
    eventually(&format!("{at} is {value}"), || {
        let state = stage.aws.only(kind).state;
        (state.pointer(at) == Some(&value) && state["status"] == "ACTIVE")
            .then_some(())
            .ok_or(state)
    });
}

#[test]
fn each_type_of_update_goes_alone_and_after_the_last_has_ended() {
    let stage = Stage::with(Aws::start(
        Options { step: Duration::from_millis(500), ..Stage::options() },
        None,
    ));
    let cluster = eks_cluster(&stage, "", "");
    cluster.edit(json!({"resourcesVpcConfig": {"endpointPublicAccess": true}})).wait_synced();
    let logging = |types: &[&str]| json!({"clusterLogging": [{"enabled": true, "types": types}]});
    cluster.edit(json!({"logging": logging(&["api"])})).wait_synced();
    let network = json!({"endpointPrivateAccess": true});
    cluster
        .edit(json!({"logging": logging(&["audit"]), "resourcesVpcConfig": network}))
        .wait_synced();

    let sent = changes(&stage, "UpdateClusterConfig");
    let members: Vec<Vec<_>> =
        sent.iter().map(|input| input.as_object().unwrap().keys().collect()).collect();
    assert_eq!(members, [["logging"], ["logging"], ["resourcesVpcConfig"]]);
    assert_eq!(
        sent[2]["resourcesVpcConfig"],
        json!({"endpointPrivateAccess": true, "endpointPublicAccess": true})
    );
    assert_eq!(stage.aws.only("Cluster").state["logging"], logging(&["audit"]));
}

#[test]
fn a_failed_update_is_reported_though_the_cluster_is_active_again() {
    let mut stage = Stage::start();
    let cluster = eks_cluster(&stage, "version: '1.33'", "");
    cluster.wait_synced();
    stage.restart_with("--stalled-retry-delay", "10m");
    stage.aws.fail_next_operation("IpNotAvailable", "The subnets have no free addresses");
    let message = cluster.edit(json!({"version": "1.34"})).wait_for("AwsError");
    assert_mentions(
        &message,
        &["UpdateClusterVersion failed", "IpNotAvailable", "no free addresses"],
    );
    assert_eq!(cluster.condition("Stalled")["status"], "True");
    assert_eq!(changes(&stage, "UpdateClusterVersion").len(), 1);
}

#[test]
fn a_cluster_is_never_rolled_back_nor_moved_toward_a_version_that_does_not_exist() {
    let mut stage = Stage::start();
    let cluster = eks_cluster(&stage, "version: '1.32'", "");
    cluster.wait_synced();
    stage.aws.by_hand("eks:UpdateClusterVersion", json!({"name": "main", "version": "1.33"}));
    wait_in_aws(&stage, "Cluster", "/version", json!("1.33"));
    stage.assert_quiet(&[&cluster]);
    assert_eq!(cluster.observed("version"), "1.33");

    assert_mentions(
        &cluster.edit(json!({"version": "1.43"})).wait_for("ChangeRefused"),
        &["does not offer \"1.43\"", "1.35"],
    );
    assert_mentions(
        &cluster.edit(json!({"version": "1.31"})).wait_for("ChangeRefused"),
        &["from 1.33 to 1.31"],
    );
    cluster.edit(json!({"version": "1.35"})).wait_synced();
    assert_eq!(
        changes(&stage, "UpdateClusterVersion"),
        [json!({"version": "1.34"}), json!({"version": "1.35"})]
    );
}

#[test]
fn an_addon_follows_the_version_that_the_cluster_really_has() {
    let mut stage = Stage::start();
    let cluster = eks_cluster(&stage, "version: '1.32'", "");
    let (proxy, dns) =
        (in_eks(&stage, "Addon/kube-proxy", "", ""), in_eks(&stage, "Addon/coredns", "", ""));
    assert_eq!(proxy.observed("addonVersion"), "v1.32.2-eksbuild.1");
    dns.wait_for_message("Unavailable", "until its pods have nodes");
    assert_eq!(dns.condition("Stalled")["status"], "False");
    dns.delete().wait_gone();

    stage.aws.by_hand("eks:UpdateClusterVersion", json!({"name": "main", "version": "1.33"}));
    stage.restart();
    wait_in_aws(&stage, "Addon", "/addonVersion", json!("v1.33.2-eksbuild.1"));

    let refusal =
        proxy.edit(json!({"addonVersion": "v1.35.2-eksbuild.1"})).wait_for("ChangeRefused");
    assert_mentions(
        &refusal,
        &[
            "does not fit Kubernetes 1.33",
            "These fit: v1.34.10-eksbuild.1, v1.34.2-eksbuild.1, v1.33.10",
        ],
    );
    let unknown = in_eks(&stage, "Addon/kube-prox", "", "");
    unknown.wait_for_message("InvalidSpec", "no add-on \"kube-prox\"");
    unknown.delete().wait_gone();
    cluster.edit(json!({"version": "1.34"}));
    wait_in_aws(&stage, "Addon", "/addonVersion", json!("v1.35.2-eksbuild.1"));
    assert_eq!(changes(&stage, "UpdateAddon").len(), 2);
}

#[test]
fn an_addon_that_met_a_conflict_is_repaired_and_not_deleted() {
    let stage = Stage::start();
    eks_cluster(&stage, "", "");
    let cni =
        in_eks(&stage, "Addon/vpc-cni", "configurationValues: 'env: {WARM_ENI_TARGET: \"2\"}'", "");
    cni.wait_for_message("AwsError", "ConfigurationConflict");
    assert_eq!(cni.condition("Ready")["status"], "False");
    cni.edit(json!({"resolveConflicts": "OVERWRITE"})).wait_synced();
    assert_eq!(
        (stage.aws.calls("CreateAddon").len(), stage.aws.calls("DeleteAddon").len()),
        (1, 0)
    );
}

#[test]
fn a_node_group_leaves_its_size_to_the_autoscaler() {
    let mut stage = Stage::start();
    eks_cluster(&stage, "", "");
    let scaling = "scalingConfig: {minSize: 1, maxSize: 10, desiredSize: 1}";
    let nodes = nodegroup(&stage, scaling, "ignoreChanges: [scalingConfig.desiredSize]");
    assert_eq!(nodes.observed("scalingConfig.desiredSize"), 1);
    let scale = json!({"clusterName": "main", "nodegroupName": "nodes", "scalingConfig": {"desiredSize": 5}});
    stage.aws.by_hand("eks:UpdateNodegroupConfig", scale);
    wait_in_aws(&stage, "Nodegroup", "/scalingConfig/desiredSize", json!(5));
    stage.assert_quiet(&[&nodes]);

    assert_eq!(
        nodes.edit(json!({"scalingConfig": {"maxSize": 12}})).observed("scalingConfig.desiredSize"),
        5
    );
    nodes.edit(json!({"scalingConfig": {"minSize": 7}})).wait_synced();
    let sent = [
        json!({"minSize": 1, "maxSize": 12}),
        json!({"minSize": 7, "maxSize": 12, "desiredSize": 7}),
    ];
    assert_eq!(
        changes(&stage, "UpdateNodegroupConfig"),
        sent.map(|scaling| json!({"scalingConfig": scaling}))
    );
}

#[test]
fn an_edit_that_aws_cannot_make_is_refused_and_the_object_keeps_working() {
    let stage = Stage::start();
    eks_cluster(&stage, "", "");
    let fields = "podExecutionRoleArnRef: {name: eks}, selectors: [{namespace: batch}]";
    // AWS makes one at a time.
    let [profile, other] =
        ["one", "two"].map(|name| in_eks(&stage, &format!("FargateProfile/{name}"), fields, ""));
    _ = (profile.wait_synced(), other.wait_synced());
    let refusal = profile
        .try_patch(json!({"spec": {"forProvider": {"selectors": [{"namespace": "web"}]}}}))
        .unwrap_err();
    assert_mentions(&refusal, &["selectors", "immutable"]);
    assert_eq!(profile.edit(json!({"tags": {"team": "a"}})).observed("tags.team"), "a");
    [&profile, &other].map(Managed::delete).into_iter().for_each(Managed::wait_gone);
    assert!(stage.aws.resources().iter().all(|left| left.kind != "FargateProfile"));
}

#[test]
fn a_teardown_names_what_a_person_left_in_the_way_and_resumes_when_it_goes() {
    let stage = Stage::start();
    let cluster = eks_cluster(&stage, "", "");
    let group = group(&stage, "nodes", "", "");
    nodegroup(
        &stage,
        "remoteAccess: {ec2SshKey: key, sourceSecurityGroupRefs: [{name: nodes}]}",
        "",
    )
    .wait_synced();
    let subnet = cluster.observed("resourcesVpcConfig.subnetIds.0");
    let interface = json!({"SubnetId": subnet, "Groups": [group.observed("groupId")]});
    let interface = stage.aws.by_hand("ec2:CreateNetworkInterface", interface)["NetworkInterface"]
        ["NetworkInterfaceId"]
        .take();
    let mut stray = json!({"clusterName": "main", "nodegroupName": "stray", "nodeRole": cluster.observed("roleArn"), "subnets": [subnet]});
    stage.aws.by_hand("eks:CreateNodegroup", stray.clone());

    stage.allow_deleting_data();
    stage.kubectl("delete managed --all --wait=false").unwrap();
    cluster.wait_for_message("InUse", "nodegroups: stray");
    group.wait_for_message("InUse", interface.as_str().unwrap());
    stray.as_object_mut().unwrap().retain(|member, _| member.ends_with("Name"));
    stage.aws.by_hand("eks:DeleteNodegroup", stray);
    cluster.wait_gone();
    assert_eq!(stage.aws.only("NetworkInterface").name, interface);
    stage.aws.by_hand("ec2:DeleteNetworkInterface", json!({"NetworkInterfaceId": interface}));
    stage.kubectl("wait managed --all --for=delete --timeout=80s").unwrap();
    stage.aws.assert_empty();
}

#[test]
fn a_session_that_ends_during_a_create_is_renewed() {
    let options = Options {
        session_length: Duration::from_secs(2),
        step: Duration::from_secs(3),
        ..Stage::options()
    };
    let mut stage = Stage::with(Aws::start(options, None));
    stage.configure("assumeRoleChain: [{roleArn: 'arn:aws:iam::123456789012:role/operator'}]");
    eks_cluster(&stage, "", "").wait_synced();
    let [create] = &stage.aws.calls("CreateCluster")[..] else {
        panic!("{:?}", stage.aws.writes())
    };
    assert!(stage.aws.calls("AssumeRole").iter().any(|renewal| renewal.at > create.at));
}

#[test]
fn an_access_entry_waits_for_a_mode_that_has_entries_and_the_mode_moves_in_steps() {
    let stage = Stage::start();
    let cluster = eks_cluster(&stage, "", "");
    let entry = in_eks(&stage, "AccessEntry/deployer", "principalArnRef: {name: eks}", "");
    entry.wait_for_message("AwsError", "authentication mode must be set");
    cluster.edit(json!({"accessConfig": {"authenticationMode": "API"}})).wait_synced();
    entry.wait_synced();
    let modes = ["API_AND_CONFIG_MAP", "API"]
        .map(|mode| json!({"accessConfig": {"authenticationMode": mode}}));
    assert_eq!(changes(&stage, "UpdateClusterConfig"), modes);
}

#[test]
fn nodes_are_not_replaced_for_a_spec_that_they_could_never_match() {
    let stage = Stage::start();
    let cluster = eks_cluster(&stage, "version: '1.33'", "");
    let nodes =
        nodegroup(&stage, "version: '1.32', launchTemplate: {name: nodes, version: $Latest}", "");
    nodes.wait_for_message("InvalidSpec", "launchTemplate.version must be a number");
    // AWS creates a group only at its cluster's version.
    assert_eq!(nodes.edit(json!({"launchTemplate": {"version": "1"}})).observed("version"), "1.33");

    cluster.edit(json!({"version": "1.34"})).wait_synced();
    let stale = json!({"version": "1.34", "releaseVersion": nodes.observed("releaseVersion")});
    nodes.edit(stale).wait_for_message("ChangeRefused", "is no release of Kubernetes 1.34");
    nodes.edit(json!({"releaseVersion": "1.34.0-20260101"})).wait_synced();
    assert_eq!(changes(&stage, "UpdateNodegroupVersion").len(), 1);
}

#[test]
fn a_pinned_addon_that_no_longer_fits_holds_up_the_next_minor_version() {
    let stage = Stage::start();
    let cluster = eks_cluster(&stage, "version: '1.33'", "");
    let proxy = in_eks(&stage, "Addon/kube-proxy", "addonVersion: v1.32.2-eksbuild.1", "");
    proxy.wait_synced();
    cluster.edit(json!({"version": "1.35"}));
    proxy.wait_for_message("ChangeRefused", "does not fit Kubernetes 1.34");
    cluster.wait_for_message("Updating", "to follow to 1.34: eks.Addon \"kube-proxy\"");
    proxy.edit(json!({"addonVersion": "v1.34.2-eksbuild.1"}));
    assert_eq!(cluster.observed("version"), "1.35");
}

#[test]
fn a_scope_that_aws_would_refuse_takes_no_access_away() {
    let stage = Stage::start();
    eks_cluster(&stage, "accessConfig: {authenticationMode: API}", "");
    let policy = |scope: &str| json!([{"policyArn": "arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy", "accessScope": {"type": scope}}]);
    let entry = in_eks(
        &stage,
        "AccessEntry/reader",
        &format!("principalArnRef: {{name: eks}}, accessPolicies: {}", policy("cluster")),
        "",
    );
    entry.wait_synced();
    entry
        .edit(json!({"accessPolicies": policy("namespace")}))
        .wait_for_message("InvalidSpec", "needs namespaces");
    assert_eq!(stage.aws.calls("DisassociateAccessPolicy").len(), 0);
}

#[test]
fn deletion_protection_can_be_lifted_while_the_object_is_being_deleted() {
    let stage = Stage::start();
    let cluster = eks_cluster(&stage, "deletionProtection: true", "");
    cluster.wait_synced();
    cluster.destroy().wait_for_message("InUse", "set spec.forProvider.deletionProtection: false");
    assert_eq!(cluster.condition("Stalled")["status"], "True");
    cluster
        .edit(json!({"deletionProtection": false, "zonalShiftConfig": {"enabled": true}}))
        .wait_gone();
    assert_eq!(changes(&stage, "UpdateClusterConfig"), [json!({"deletionProtection": false})]);
    assert!(stage.aws.resources().iter().all(|left| left.kind != "Cluster"));
}
