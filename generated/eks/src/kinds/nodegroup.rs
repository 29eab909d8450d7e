// Generated from schemas/eks.nodegroup.hcl by `cargo xtask codegen`. Do not edit.
//! `spec.forProvider` and `status.atProvider` of eks.Nodegroup.

use ferrule_api::service::{KindEntry, through};

pub const KIND: KindEntry = KindEntry {
    name: "Nodegroup",
    plural: "nodegroups",
    descriptor: include_str!("nodegroup.json"),
    for_provider: through::<ForProvider>,
    at_provider: through::<AtProvider>,
};

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ForProvider {
    #[serde(rename = "region", skip_serializing_if = "Option::is_none")]
    pub region: Option<String>,
    #[serde(rename = "amiType", skip_serializing_if = "Option::is_none")]
    pub ami_type: Option<String>,
    #[serde(rename = "capacityType", skip_serializing_if = "Option::is_none")]
    pub capacity_type: Option<String>,
    #[serde(rename = "clusterName", skip_serializing_if = "Option::is_none")]
    pub cluster_name: Option<String>,
    #[serde(rename = "clusterNameRef", skip_serializing_if = "Option::is_none")]
    pub cluster_name_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "clusterNameSelector", skip_serializing_if = "Option::is_none")]
    pub cluster_name_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "diskSize", skip_serializing_if = "Option::is_none")]
    pub disk_size: Option<i64>,
    #[serde(rename = "force", skip_serializing_if = "Option::is_none")]
    pub force: Option<bool>,
    #[serde(rename = "instanceTypes", skip_serializing_if = "Option::is_none")]
    pub instance_types: Option<Vec<String>>,
    #[serde(rename = "labels", skip_serializing_if = "Option::is_none")]
    pub labels: Option<std::collections::BTreeMap<String, String>>,
    #[serde(rename = "launchTemplate", skip_serializing_if = "Option::is_none")]
    pub launch_template: Option<LaunchTemplate>,
    #[serde(rename = "nodeRepairConfig", skip_serializing_if = "Option::is_none")]
    pub node_repair_config: Option<NodeRepairConfig>,
    #[serde(rename = "nodeRole", skip_serializing_if = "Option::is_none")]
    pub node_role: Option<String>,
    #[serde(rename = "nodeRoleRef", skip_serializing_if = "Option::is_none")]
    pub node_role_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "nodeRoleSelector", skip_serializing_if = "Option::is_none")]
    pub node_role_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "nodegroupName", skip_serializing_if = "Option::is_none")]
    pub nodegroup_name: Option<String>,
    #[serde(rename = "releaseVersion", skip_serializing_if = "Option::is_none")]
    pub release_version: Option<String>,
    #[serde(rename = "remoteAccess", skip_serializing_if = "Option::is_none")]
    pub remote_access: Option<RemoteAccess>,
    #[serde(rename = "scalingConfig", skip_serializing_if = "Option::is_none")]
    pub scaling_config: Option<ScalingConfig>,
    #[serde(rename = "subnets", skip_serializing_if = "Option::is_none")]
    pub subnets: Option<Vec<String>>,
    #[serde(rename = "subnetRefs", skip_serializing_if = "Option::is_none")]
    pub subnet_refs: Option<Vec<ferrule_api::envelope::ObjectRef>>,
    #[serde(rename = "subnetSelector", skip_serializing_if = "Option::is_none")]
    pub subnet_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
    #[serde(rename = "taints", skip_serializing_if = "Option::is_none")]
    pub taints: Option<Vec<Taints>>,
    #[serde(rename = "updateConfig", skip_serializing_if = "Option::is_none")]
    pub update_config: Option<UpdateConfig>,
    #[serde(rename = "version", skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    #[serde(rename = "warmPoolConfig", skip_serializing_if = "Option::is_none")]
    pub warm_pool_config: Option<WarmPoolConfig>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LaunchTemplate {
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(rename = "idRef", skip_serializing_if = "Option::is_none")]
    pub id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "idSelector", skip_serializing_if = "Option::is_none")]
    pub id_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "version", skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NodeRepairConfig {
    #[serde(rename = "enabled", skip_serializing_if = "Option::is_none")]
    pub enabled: Option<bool>,
    #[serde(rename = "maxParallelNodesRepairedCount", skip_serializing_if = "Option::is_none")]
    pub max_parallel_nodes_repaired_count: Option<i64>,
    #[serde(
        rename = "maxParallelNodesRepairedPercentage",
        skip_serializing_if = "Option::is_none"
    )]
    pub max_parallel_nodes_repaired_percentage: Option<i64>,
    #[serde(rename = "maxUnhealthyNodeThresholdCount", skip_serializing_if = "Option::is_none")]
    pub max_unhealthy_node_threshold_count: Option<i64>,
    #[serde(
        rename = "maxUnhealthyNodeThresholdPercentage",
        skip_serializing_if = "Option::is_none"
    )]
    pub max_unhealthy_node_threshold_percentage: Option<i64>,
    #[serde(rename = "nodeRepairConfigOverrides", skip_serializing_if = "Option::is_none")]
    pub node_repair_config_overrides: Option<Vec<NodeRepairConfigNodeRepairConfigOverrides>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NodeRepairConfigNodeRepairConfigOverrides {
    #[serde(rename = "minRepairWaitTimeMins", skip_serializing_if = "Option::is_none")]
    pub min_repair_wait_time_mins: Option<i64>,
    #[serde(rename = "nodeMonitoringCondition", skip_serializing_if = "Option::is_none")]
    pub node_monitoring_condition: Option<String>,
    #[serde(rename = "nodeUnhealthyReason", skip_serializing_if = "Option::is_none")]
    pub node_unhealthy_reason: Option<String>,
    #[serde(rename = "repairAction", skip_serializing_if = "Option::is_none")]
    pub repair_action: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RemoteAccess {
    #[serde(rename = "ec2SshKey", skip_serializing_if = "Option::is_none")]
    pub ec2_ssh_key: Option<String>,
    #[serde(rename = "sourceSecurityGroups", skip_serializing_if = "Option::is_none")]
    pub source_security_groups: Option<Vec<String>>,
    #[serde(rename = "sourceSecurityGroupRefs", skip_serializing_if = "Option::is_none")]
    pub source_security_group_refs: Option<Vec<ferrule_api::envelope::ObjectRef>>,
    #[serde(rename = "sourceSecurityGroupSelector", skip_serializing_if = "Option::is_none")]
    pub source_security_group_selector: Option<ferrule_api::envelope::Selector>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScalingConfig {
    #[serde(rename = "desiredSize", skip_serializing_if = "Option::is_none")]
    pub desired_size: Option<i64>,
    #[serde(rename = "maxSize", skip_serializing_if = "Option::is_none")]
    pub max_size: Option<i64>,
    #[serde(rename = "minSize", skip_serializing_if = "Option::is_none")]
    pub min_size: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Taints {
    #[serde(rename = "effect", skip_serializing_if = "Option::is_none")]
    pub effect: Option<String>,
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UpdateConfig {
    #[serde(rename = "maxUnavailable", skip_serializing_if = "Option::is_none")]
    pub max_unavailable: Option<i64>,
    #[serde(rename = "maxUnavailablePercentage", skip_serializing_if = "Option::is_none")]
    pub max_unavailable_percentage: Option<i64>,
    #[serde(rename = "updateStrategy", skip_serializing_if = "Option::is_none")]
    pub update_strategy: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WarmPoolConfig {
    #[serde(rename = "enabled", skip_serializing_if = "Option::is_none")]
    pub enabled: Option<bool>,
    #[serde(rename = "maxGroupPreparedCapacity", skip_serializing_if = "Option::is_none")]
    pub max_group_prepared_capacity: Option<i64>,
    #[serde(rename = "minSize", skip_serializing_if = "Option::is_none")]
    pub min_size: Option<i64>,
    #[serde(rename = "poolState", skip_serializing_if = "Option::is_none")]
    pub pool_state: Option<String>,
    #[serde(rename = "reuseOnScaleIn", skip_serializing_if = "Option::is_none")]
    pub reuse_on_scale_in: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct AtProvider {
    #[serde(rename = "amiType", skip_serializing_if = "Option::is_none")]
    pub ami_type: Option<String>,
    #[serde(rename = "arn", skip_serializing_if = "Option::is_none")]
    pub arn: Option<String>,
    #[serde(rename = "capacityType", skip_serializing_if = "Option::is_none")]
    pub capacity_type: Option<String>,
    #[serde(rename = "clusterName", skip_serializing_if = "Option::is_none")]
    pub cluster_name: Option<String>,
    #[serde(rename = "createdAt", skip_serializing_if = "Option::is_none")]
    pub created_at: Option<String>,
    #[serde(rename = "diskSize", skip_serializing_if = "Option::is_none")]
    pub disk_size: Option<i64>,
    #[serde(rename = "health", skip_serializing_if = "Option::is_none")]
    pub health: Option<ObservedHealth>,
    #[serde(rename = "instanceTypes", skip_serializing_if = "Option::is_none")]
    pub instance_types: Option<Vec<String>>,
    #[serde(rename = "labels", skip_serializing_if = "Option::is_none")]
    pub labels: Option<std::collections::BTreeMap<String, String>>,
    #[serde(rename = "launchTemplate", skip_serializing_if = "Option::is_none")]
    pub launch_template: Option<ObservedLaunchTemplate>,
    #[serde(rename = "nodeRepairConfig", skip_serializing_if = "Option::is_none")]
    pub node_repair_config: Option<ObservedNodeRepairConfig>,
    #[serde(rename = "nodeRole", skip_serializing_if = "Option::is_none")]
    pub node_role: Option<String>,
    #[serde(rename = "nodegroupArn", skip_serializing_if = "Option::is_none")]
    pub nodegroup_arn: Option<String>,
    #[serde(rename = "nodegroupName", skip_serializing_if = "Option::is_none")]
    pub nodegroup_name: Option<String>,
    #[serde(rename = "releaseVersion", skip_serializing_if = "Option::is_none")]
    pub release_version: Option<String>,
    #[serde(rename = "remoteAccess", skip_serializing_if = "Option::is_none")]
    pub remote_access: Option<ObservedRemoteAccess>,
    #[serde(rename = "resources", skip_serializing_if = "Option::is_none")]
    pub resources: Option<ObservedResources>,
    #[serde(rename = "scalingConfig", skip_serializing_if = "Option::is_none")]
    pub scaling_config: Option<ObservedScalingConfig>,
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
    #[serde(rename = "subnets", skip_serializing_if = "Option::is_none")]
    pub subnets: Option<Vec<String>>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
    #[serde(rename = "taints", skip_serializing_if = "Option::is_none")]
    pub taints: Option<Vec<ObservedTaints>>,
    #[serde(rename = "updateConfig", skip_serializing_if = "Option::is_none")]
    pub update_config: Option<ObservedUpdateConfig>,
    #[serde(rename = "version", skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    #[serde(rename = "warmPoolConfig", skip_serializing_if = "Option::is_none")]
    pub warm_pool_config: Option<ObservedWarmPoolConfig>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedHealth {
    #[serde(rename = "issues", skip_serializing_if = "Option::is_none")]
    pub issues: Option<Vec<ObservedHealthIssues>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedHealthIssues {
    #[serde(rename = "code", skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    #[serde(rename = "message", skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    #[serde(rename = "resourceIds", skip_serializing_if = "Option::is_none")]
    pub resource_ids: Option<Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedLaunchTemplate {
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "version", skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNodeRepairConfig {
    #[serde(rename = "enabled", skip_serializing_if = "Option::is_none")]
    pub enabled: Option<bool>,
    #[serde(rename = "maxParallelNodesRepairedCount", skip_serializing_if = "Option::is_none")]
    pub max_parallel_nodes_repaired_count: Option<i64>,
    #[serde(
        rename = "maxParallelNodesRepairedPercentage",
        skip_serializing_if = "Option::is_none"
    )]
    pub max_parallel_nodes_repaired_percentage: Option<i64>,
    #[serde(rename = "maxUnhealthyNodeThresholdCount", skip_serializing_if = "Option::is_none")]
    pub max_unhealthy_node_threshold_count: Option<i64>,
    #[serde(
        rename = "maxUnhealthyNodeThresholdPercentage",
        skip_serializing_if = "Option::is_none"
    )]
    pub max_unhealthy_node_threshold_percentage: Option<i64>,
    #[serde(rename = "nodeRepairConfigOverrides", skip_serializing_if = "Option::is_none")]
    pub node_repair_config_overrides:
        Option<Vec<ObservedNodeRepairConfigNodeRepairConfigOverrides>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedNodeRepairConfigNodeRepairConfigOverrides {
    #[serde(rename = "minRepairWaitTimeMins", skip_serializing_if = "Option::is_none")]
    pub min_repair_wait_time_mins: Option<i64>,
    #[serde(rename = "nodeMonitoringCondition", skip_serializing_if = "Option::is_none")]
    pub node_monitoring_condition: Option<String>,
    #[serde(rename = "nodeUnhealthyReason", skip_serializing_if = "Option::is_none")]
    pub node_unhealthy_reason: Option<String>,
    #[serde(rename = "repairAction", skip_serializing_if = "Option::is_none")]
    pub repair_action: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedRemoteAccess {
    #[serde(rename = "ec2SshKey", skip_serializing_if = "Option::is_none")]
    pub ec2_ssh_key: Option<String>,
    #[serde(rename = "sourceSecurityGroups", skip_serializing_if = "Option::is_none")]
    pub source_security_groups: Option<Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedResources {
    #[serde(rename = "autoScalingGroups", skip_serializing_if = "Option::is_none")]
    pub auto_scaling_groups: Option<Vec<ObservedResourcesAutoScalingGroups>>,
    #[serde(rename = "remoteAccessSecurityGroup", skip_serializing_if = "Option::is_none")]
    pub remote_access_security_group: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedResourcesAutoScalingGroups {
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedScalingConfig {
    #[serde(rename = "desiredSize", skip_serializing_if = "Option::is_none")]
    pub desired_size: Option<i64>,
    #[serde(rename = "maxSize", skip_serializing_if = "Option::is_none")]
    pub max_size: Option<i64>,
    #[serde(rename = "minSize", skip_serializing_if = "Option::is_none")]
    pub min_size: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTaints {
    #[serde(rename = "effect", skip_serializing_if = "Option::is_none")]
    pub effect: Option<String>,
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedUpdateConfig {
    #[serde(rename = "maxUnavailable", skip_serializing_if = "Option::is_none")]
    pub max_unavailable: Option<i64>,
    #[serde(rename = "maxUnavailablePercentage", skip_serializing_if = "Option::is_none")]
    pub max_unavailable_percentage: Option<i64>,
    #[serde(rename = "updateStrategy", skip_serializing_if = "Option::is_none")]
    pub update_strategy: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedWarmPoolConfig {
    #[serde(rename = "enabled", skip_serializing_if = "Option::is_none")]
    pub enabled: Option<bool>,
    #[serde(rename = "maxGroupPreparedCapacity", skip_serializing_if = "Option::is_none")]
    pub max_group_prepared_capacity: Option<i64>,
    #[serde(rename = "minSize", skip_serializing_if = "Option::is_none")]
    pub min_size: Option<i64>,
    #[serde(rename = "poolState", skip_serializing_if = "Option::is_none")]
    pub pool_state: Option<String>,
    #[serde(rename = "reuseOnScaleIn", skip_serializing_if = "Option::is_none")]
    pub reuse_on_scale_in: Option<bool>,
}
