// Generated from schemas/eks.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Conversions between JSON and the SDK types that those operations reach.

// Which of these a service needs depends on its shapes.
#![allow(unused_imports)]

use crate::{Input, Output, Sdk};
use aws_sdk_eks::types;
use ferrule_api::{
    bind::{self, Built, FromJson, ToJson},
    service::Failure,
};
use serde_json::Value;

ferrule_api::bind_enums!(Sdk:
    types::AccessScopeType,
    types::AddonIssueCode,
    types::AddonStatus,
    types::AmiTypes,
    types::AuthenticationMode,
    types::CancellationStatus,
    types::CapacityTypes,
    types::CertificateAuthorityActivatedBy,
    types::ClusterIssueCode,
    types::ClusterStatus,
    types::ClusterVersionStatus,
    types::ControlPlaneEgressModeType,
    types::ErrorCode,
    types::FargateProfileIssueCode,
    types::FargateProfileStatus,
    types::IpFamily,
    types::LogType,
    types::NodegroupIssueCode,
    types::NodegroupStatus,
    types::NodegroupUpdateStrategies,
    types::ProvisionedControlPlaneTier,
    types::RepairAction,
    types::ResolveConflicts,
    types::ScoringStrategyType,
    types::SpreadLevel,
    types::SupportType,
    types::TaintEffect,
    types::UpdateParamType,
    types::UpdateStatus,
    types::UpdateType,
    types::VersionStatus,
    types::WarmPoolState,
);

impl FromJson<Sdk> for types::AccessScope {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_namespaces(input.get("namespaces")?)
            .set_type(input.get("type")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::AddonNamespaceConfigRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_namespace(input.get("namespace")?).build().built()
    }
}

impl FromJson<Sdk> for types::AddonPodIdentityAssociations {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_role_arn(input.get("roleArn")?)
            .set_service_account(input.get("serviceAccount")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::BlockStorage {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_enabled(input.get("enabled")?).build().built()
    }
}

impl FromJson<Sdk> for types::ComputeConfigRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_enabled(input.get("enabled")?)
            .set_node_pools(input.get("nodePools")?)
            .set_node_role_arn(input.get("nodeRoleArn")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ControlPlanePlacementRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_group_name(input.get("groupName")?)
            .set_spread_level(input.get("spreadLevel")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ControlPlaneScalingConfig {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_tier(input.get("tier")?).build().built()
    }
}

impl FromJson<Sdk> for types::CrdManagementConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_managed(input.get("managed")?).build().built()
    }
}

impl FromJson<Sdk> for types::CreateAccessConfigRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_authentication_mode(input.get("authenticationMode")?)
            .set_bootstrap_cluster_creator_admin_permissions(
                input.get("bootstrapClusterCreatorAdminPermissions")?,
            )
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ElasticLoadBalancing {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_enabled(input.get("enabled")?)
            .set_gateway_api(input.get("gatewayApi")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::EncryptionConfig {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_provider(input.get("provider")?)
            .set_resources(input.get("resources")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::EtcdPlacementRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_spread_level(input.get("spreadLevel")?).build().built()
    }
}

impl FromJson<Sdk> for types::FargateProfileSelector {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_labels(input.get("labels")?)
            .set_namespace(input.get("namespace")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::GatewayApiConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_crds(input.get("crds")?).build().built()
    }
}

impl FromJson<Sdk> for types::HorizontalPodAutoscalerControllerConfigRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_horizontal_pod_autoscaler_sync_period(
                input.get("horizontalPodAutoscalerSyncPeriod")?,
            )
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::KubeApiServerConfigRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_event_ttl(input.get("eventTtl")?)
            .set_service_node_port_range(input.get("serviceNodePortRange")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::KubeControllerManagerConfigRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_horizontal_pod_autoscaler_controller_config(
                input.get("horizontalPodAutoscalerControllerConfig")?,
            )
            .set_pod_gc_controller_config(input.get("podGcControllerConfig")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::KubeSchedulerConfigRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_node_resources_fit(input.get("nodeResourcesFit")?).build().built()
    }
}

impl FromJson<Sdk> for types::KubernetesNetworkConfigRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_elastic_load_balancing(input.get("elasticLoadBalancing")?)
            .set_ip_family(input.get("ipFamily")?)
            .set_service_ipv4_cidr(input.get("serviceIpv4Cidr")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LaunchTemplateSpecification {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_id(input.get("id")?)
            .set_name(input.get("name")?)
            .set_version(input.get("version")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LogSetup {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_enabled(input.get("enabled")?)
            .set_types(input.get("types")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Logging {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_cluster_logging(input.get("clusterLogging")?).build().built()
    }
}

impl FromJson<Sdk> for types::NodeRepairConfig {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_enabled(input.get("enabled")?)
            .set_max_parallel_nodes_repaired_count(input.get("maxParallelNodesRepairedCount")?)
            .set_max_parallel_nodes_repaired_percentage(
                input.get("maxParallelNodesRepairedPercentage")?,
            )
            .set_max_unhealthy_node_threshold_count(input.get("maxUnhealthyNodeThresholdCount")?)
            .set_max_unhealthy_node_threshold_percentage(
                input.get("maxUnhealthyNodeThresholdPercentage")?,
            )
            .set_node_repair_config_overrides(input.get("nodeRepairConfigOverrides")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::NodeRepairConfigOverrides {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_min_repair_wait_time_mins(input.get("minRepairWaitTimeMins")?)
            .set_node_monitoring_condition(input.get("nodeMonitoringCondition")?)
            .set_node_unhealthy_reason(input.get("nodeUnhealthyReason")?)
            .set_repair_action(input.get("repairAction")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::NodeResourcesFitConfig {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_scoring_strategy(input.get("scoringStrategy")?).build().built()
    }
}

impl FromJson<Sdk> for types::NodegroupScalingConfig {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_desired_size(input.get("desiredSize")?)
            .set_max_size(input.get("maxSize")?)
            .set_min_size(input.get("minSize")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::NodegroupUpdateConfig {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_max_unavailable(input.get("maxUnavailable")?)
            .set_max_unavailable_percentage(input.get("maxUnavailablePercentage")?)
            .set_update_strategy(input.get("updateStrategy")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::OutpostConfigRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_control_plane_instance_type(input.get("controlPlaneInstanceType")?)
            .set_control_plane_placement(input.get("controlPlanePlacement")?)
            .set_etcd_instance_type(input.get("etcdInstanceType")?)
            .set_etcd_placement(input.get("etcdPlacement")?)
            .set_outpost_arns(input.get("outpostArns")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::PodGcControllerConfigRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_terminated_pod_gc_threshold(input.get("terminatedPodGcThreshold")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Provider {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_key_arn(input.get("keyArn")?).build().built()
    }
}

impl FromJson<Sdk> for types::RemoteAccessConfig {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_ec2_ssh_key(input.get("ec2SshKey")?)
            .set_source_security_groups(input.get("sourceSecurityGroups")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::RemoteNetworkConfigRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_remote_node_networks(input.get("remoteNodeNetworks")?)
            .set_remote_pod_networks(input.get("remotePodNetworks")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::RemoteNodeNetwork {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_cidrs(input.get("cidrs")?).build().built()
    }
}

impl FromJson<Sdk> for types::RemotePodNetwork {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_cidrs(input.get("cidrs")?).build().built()
    }
}

impl FromJson<Sdk> for types::ResourceWeight {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_name(input.get("name")?)
            .set_weight(input.get("weight")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::RollbackConfig {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_timeout_minutes(input.get("timeoutMinutes")?).build().built()
    }
}

impl FromJson<Sdk> for types::ScoringStrategy {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_resources(input.get("resources")?)
            .set_type(input.get("type")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ServiceNodePortRange {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_max_port(input.get("maxPort")?)
            .set_min_port(input.get("minPort")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::StorageConfigRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_block_storage(input.get("blockStorage")?).build().built()
    }
}

impl FromJson<Sdk> for types::Taint {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_effect(input.get("effect")?)
            .set_key(input.get("key")?)
            .set_value(input.get("value")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::UpdateAccessConfigRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_authentication_mode(input.get("authenticationMode")?).build().built()
    }
}

impl FromJson<Sdk> for types::UpdateLabelsPayload {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_add_or_update_labels(input.get("addOrUpdateLabels")?)
            .set_remove_labels(input.get("removeLabels")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::UpdateTaintsPayload {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_add_or_update_taints(input.get("addOrUpdateTaints")?)
            .set_remove_taints(input.get("removeTaints")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::UpgradePolicyRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_support_type(input.get("supportType")?).build().built()
    }
}

impl FromJson<Sdk> for types::VpcConfigRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_control_plane_egress_mode(input.get("controlPlaneEgressMode")?)
            .set_endpoint_private_access(input.get("endpointPrivateAccess")?)
            .set_endpoint_public_access(input.get("endpointPublicAccess")?)
            .set_public_access_cidrs(input.get("publicAccessCidrs")?)
            .set_security_group_ids(input.get("securityGroupIds")?)
            .set_subnet_ids(input.get("subnetIds")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::WarmPoolConfig {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_enabled(input.get("enabled")?)
            .set_max_group_prepared_capacity(input.get("maxGroupPreparedCapacity")?)
            .set_min_size(input.get("minSize")?)
            .set_pool_state(input.get("poolState")?)
            .set_reuse_on_scale_in(input.get("reuseOnScaleIn")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ZonalShiftConfigRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_enabled(input.get("enabled")?).build().built()
    }
}

impl ToJson<Sdk> for types::AccessConfigResponse {
    fn to_json(&self) -> Value {
        Output::default()
            .with("authenticationMode", &self.authentication_mode)
            .with(
                "bootstrapClusterCreatorAdminPermissions",
                &self.bootstrap_cluster_creator_admin_permissions,
            )
            .finish()
    }
}

impl ToJson<Sdk> for types::AccessEntry {
    fn to_json(&self) -> Value {
        Output::default()
            .with("accessEntryArn", &self.access_entry_arn)
            .with("clusterName", &self.cluster_name)
            .with("createdAt", &self.created_at)
            .with("kubernetesGroups", &self.kubernetes_groups)
            .with("modifiedAt", &self.modified_at)
            .with("principalArn", &self.principal_arn)
            .with("tags", &self.tags)
            .with("type", &self.r#type)
            .with("username", &self.username)
            .finish()
    }
}

impl ToJson<Sdk> for types::AccessScope {
    fn to_json(&self) -> Value {
        Output::default().with("namespaces", &self.namespaces).with("type", &self.r#type).finish()
    }
}

impl ToJson<Sdk> for types::ActiveCertificateAuthority {
    fn to_json(&self) -> Value {
        Output::default().with("activatedBy", &self.activated_by).with("id", &self.id).finish()
    }
}

impl ToJson<Sdk> for types::Addon {
    fn to_json(&self) -> Value {
        Output::default()
            .with("addonArn", &self.addon_arn)
            .with("addonName", &self.addon_name)
            .with("addonVersion", &self.addon_version)
            .with("clusterName", &self.cluster_name)
            .with("configurationValues", &self.configuration_values)
            .with("createdAt", &self.created_at)
            .with("health", &self.health)
            .with("marketplaceInformation", &self.marketplace_information)
            .with("modifiedAt", &self.modified_at)
            .with("namespaceConfig", &self.namespace_config)
            .with("owner", &self.owner)
            .with("podIdentityAssociations", &self.pod_identity_associations)
            .with("publisher", &self.publisher)
            .with("serviceAccountRoleArn", &self.service_account_role_arn)
            .with("status", &self.status)
            .with("tags", &self.tags)
            .finish()
    }
}

impl ToJson<Sdk> for types::AddonHealth {
    fn to_json(&self) -> Value {
        Output::default().with("issues", &self.issues).finish()
    }
}

impl ToJson<Sdk> for types::AddonInfo {
    fn to_json(&self) -> Value {
        Output::default()
            .with("addonName", &self.addon_name)
            .with("addonVersions", &self.addon_versions)
            .with("defaultNamespace", &self.default_namespace)
            .with("marketplaceInformation", &self.marketplace_information)
            .with("owner", &self.owner)
            .with("publisher", &self.publisher)
            .with("type", &self.r#type)
            .finish()
    }
}

impl ToJson<Sdk> for types::AddonIssue {
    fn to_json(&self) -> Value {
        Output::default()
            .with("code", &self.code)
            .with("message", &self.message)
            .with("resourceIds", &self.resource_ids)
            .finish()
    }
}

impl ToJson<Sdk> for types::AddonNamespaceConfigResponse {
    fn to_json(&self) -> Value {
        Output::default().with("namespace", &self.namespace).finish()
    }
}

impl ToJson<Sdk> for types::AddonVersionInfo {
    fn to_json(&self) -> Value {
        Output::default()
            .with("addonVersion", &self.addon_version)
            .with("architecture", &self.architecture)
            .with("compatibilities", &self.compatibilities)
            .with("computeTypes", &self.compute_types)
            .with("requiresConfiguration", &self.requires_configuration)
            .with("requiresIamPermissions", &self.requires_iam_permissions)
            .finish()
    }
}

impl ToJson<Sdk> for types::AllowedValuesConstraint {
    fn to_json(&self) -> Value {
        Output::default().with("allowedValues", &self.allowed_values).finish()
    }
}

impl ToJson<Sdk> for types::AssociatedAccessPolicy {
    fn to_json(&self) -> Value {
        Output::default()
            .with("accessScope", &self.access_scope)
            .with("associatedAt", &self.associated_at)
            .with("modifiedAt", &self.modified_at)
            .with("policyArn", &self.policy_arn)
            .finish()
    }
}

impl ToJson<Sdk> for types::AutoScalingGroup {
    fn to_json(&self) -> Value {
        Output::default().with("name", &self.name).finish()
    }
}

impl ToJson<Sdk> for types::BlockStorage {
    fn to_json(&self) -> Value {
        Output::default().with("enabled", &self.enabled).finish()
    }
}

impl ToJson<Sdk> for types::Cancellation {
    fn to_json(&self) -> Value {
        Output::default().with("reason", &self.reason).with("status", &self.status).finish()
    }
}

impl ToJson<Sdk> for types::Certificate {
    fn to_json(&self) -> Value {
        Output::default().with("active", &self.active).with("data", &self.data).finish()
    }
}

impl ToJson<Sdk> for types::Cluster {
    fn to_json(&self) -> Value {
        Output::default()
            .with("accessConfig", &self.access_config)
            .with("arn", &self.arn)
            .with("certificateAuthority", &self.certificate_authority)
            .with("clientRequestToken", &self.client_request_token)
            .with("computeConfig", &self.compute_config)
            .with("connectorConfig", &self.connector_config)
            .with("controlPlaneScalingConfig", &self.control_plane_scaling_config)
            .with("createdAt", &self.created_at)
            .with("deletionProtection", &self.deletion_protection)
            .with("encryptionConfig", &self.encryption_config)
            .with("endpoint", &self.endpoint)
            .with("health", &self.health)
            .with("id", &self.id)
            .with("identity", &self.identity)
            .with("kubeApiServerConfig", &self.kube_api_server_config)
            .with("kubeControllerManagerConfig", &self.kube_controller_manager_config)
            .with("kubeSchedulerConfig", &self.kube_scheduler_config)
            .with("kubernetesNetworkConfig", &self.kubernetes_network_config)
            .with("logging", &self.logging)
            .with("name", &self.name)
            .with("outpostConfig", &self.outpost_config)
            .with("platformVersion", &self.platform_version)
            .with("remoteNetworkConfig", &self.remote_network_config)
            .with("resourcesVpcConfig", &self.resources_vpc_config)
            .with("roleArn", &self.role_arn)
            .with("status", &self.status)
            .with("storageConfig", &self.storage_config)
            .with("tags", &self.tags)
            .with("upgradePolicy", &self.upgrade_policy)
            .with("version", &self.version)
            .with("zonalShiftConfig", &self.zonal_shift_config)
            .finish()
    }
}

impl ToJson<Sdk> for types::ClusterHealth {
    fn to_json(&self) -> Value {
        Output::default().with("issues", &self.issues).finish()
    }
}

impl ToJson<Sdk> for types::ClusterIssue {
    fn to_json(&self) -> Value {
        Output::default()
            .with("code", &self.code)
            .with("message", &self.message)
            .with("resourceIds", &self.resource_ids)
            .finish()
    }
}

impl ToJson<Sdk> for types::ClusterVersionInformation {
    fn to_json(&self) -> Value {
        Output::default()
            .with("clusterType", &self.cluster_type)
            .with("clusterVersion", &self.cluster_version)
            .with("controlPlaneComponentConfig", &self.control_plane_component_config)
            .with("controlPlaneScalingTiers", &self.control_plane_scaling_tiers)
            .with("defaultPlatformVersion", &self.default_platform_version)
            .with("defaultVersion", &self.default_version)
            .with("endOfExtendedSupportDate", &self.end_of_extended_support_date)
            .with("endOfStandardSupportDate", &self.end_of_standard_support_date)
            .with("kubernetesPatchVersion", &self.kubernetes_patch_version)
            .with("releaseDate", &self.release_date)
            .with("status", &self.status)
            .with("versionStatus", &self.version_status)
            .finish()
    }
}

impl ToJson<Sdk> for types::Compatibility {
    fn to_json(&self) -> Value {
        Output::default()
            .with("clusterVersion", &self.cluster_version)
            .with("defaultVersion", &self.default_version)
            .with("platformVersions", &self.platform_versions)
            .finish()
    }
}

impl ToJson<Sdk> for types::ComputeConfigResponse {
    fn to_json(&self) -> Value {
        Output::default()
            .with("enabled", &self.enabled)
            .with("nodePools", &self.node_pools)
            .with("nodeRoleArn", &self.node_role_arn)
            .finish()
    }
}

impl ToJson<Sdk> for types::ConnectorConfigResponse {
    fn to_json(&self) -> Value {
        Output::default()
            .with("activationCode", &self.activation_code)
            .with("activationExpiry", &self.activation_expiry)
            .with("activationId", &self.activation_id)
            .with("provider", &self.provider)
            .with("roleArn", &self.role_arn)
            .finish()
    }
}

impl ToJson<Sdk> for types::ControlPlaneConfigInfo {
    fn to_json(&self) -> Value {
        Output::default()
            .with("kubeApiServerConfig", &self.kube_api_server_config)
            .with("kubeControllerManagerConfig", &self.kube_controller_manager_config)
            .with("kubeSchedulerConfig", &self.kube_scheduler_config)
            .finish()
    }
}

impl ToJson<Sdk> for types::ControlPlanePlacementResponse {
    fn to_json(&self) -> Value {
        Output::default()
            .with("groupName", &self.group_name)
            .with("spreadLevel", &self.spread_level)
            .finish()
    }
}

impl ToJson<Sdk> for types::ControlPlaneScalingConfig {
    fn to_json(&self) -> Value {
        Output::default().with("tier", &self.tier).finish()
    }
}

impl ToJson<Sdk> for types::ControlPlaneScalingTierInfo {
    fn to_json(&self) -> Value {
        Output::default()
            .with("apiRequestConcurrency", &self.api_request_concurrency)
            .with("clusterDatabaseSizeGb", &self.cluster_database_size_gb)
            .with(
                "controlPlaneComponentConfigOverrides",
                &self.control_plane_component_config_overrides,
            )
            .with("podSchedulingRatePerSecond", &self.pod_scheduling_rate_per_second)
            .with("tierName", &self.tier_name)
            .finish()
    }
}

impl ToJson<Sdk> for types::CrdManagementConfiguration {
    fn to_json(&self) -> Value {
        Output::default().with("managed", &self.managed).finish()
    }
}

impl ToJson<Sdk> for types::DurationConstraints {
    fn to_json(&self) -> Value {
        Output::default().with("max", &self.max).with("min", &self.min).finish()
    }
}

impl ToJson<Sdk> for types::DurationParameterConfig {
    fn to_json(&self) -> Value {
        Output::default()
            .with("constraints", &self.constraints)
            .with("defaultValue", &self.default_value)
            .finish()
    }
}

impl ToJson<Sdk> for types::ElasticLoadBalancing {
    fn to_json(&self) -> Value {
        Output::default()
            .with("enabled", &self.enabled)
            .with("gatewayApi", &self.gateway_api)
            .finish()
    }
}

impl ToJson<Sdk> for types::EncryptionConfig {
    fn to_json(&self) -> Value {
        Output::default()
            .with("provider", &self.provider)
            .with("resources", &self.resources)
            .finish()
    }
}

impl ToJson<Sdk> for types::ErrorDetail {
    fn to_json(&self) -> Value {
        Output::default()
            .with("errorCode", &self.error_code)
            .with("errorMessage", &self.error_message)
            .with("resourceIds", &self.resource_ids)
            .finish()
    }
}

impl ToJson<Sdk> for types::EtcdPlacementResponse {
    fn to_json(&self) -> Value {
        Output::default().with("spreadLevel", &self.spread_level).finish()
    }
}

impl ToJson<Sdk> for types::FargateProfile {
    fn to_json(&self) -> Value {
        Output::default()
            .with("clusterName", &self.cluster_name)
            .with("createdAt", &self.created_at)
            .with("fargateProfileArn", &self.fargate_profile_arn)
            .with("fargateProfileName", &self.fargate_profile_name)
            .with("health", &self.health)
            .with("podExecutionRoleArn", &self.pod_execution_role_arn)
            .with("selectors", &self.selectors)
            .with("status", &self.status)
            .with("subnets", &self.subnets)
            .with("tags", &self.tags)
            .finish()
    }
}

impl ToJson<Sdk> for types::FargateProfileHealth {
    fn to_json(&self) -> Value {
        Output::default().with("issues", &self.issues).finish()
    }
}

impl ToJson<Sdk> for types::FargateProfileIssue {
    fn to_json(&self) -> Value {
        Output::default()
            .with("code", &self.code)
            .with("message", &self.message)
            .with("resourceIds", &self.resource_ids)
            .finish()
    }
}

impl ToJson<Sdk> for types::FargateProfileSelector {
    fn to_json(&self) -> Value {
        Output::default().with("labels", &self.labels).with("namespace", &self.namespace).finish()
    }
}

impl ToJson<Sdk> for types::GatewayApiConfiguration {
    fn to_json(&self) -> Value {
        Output::default().with("crds", &self.crds).finish()
    }
}

impl ToJson<Sdk> for types::HorizontalPodAutoscalerControllerConfigResponse {
    fn to_json(&self) -> Value {
        Output::default()
            .with("horizontalPodAutoscalerSyncPeriod", &self.horizontal_pod_autoscaler_sync_period)
            .finish()
    }
}

impl ToJson<Sdk> for types::HorizontalPodAutoscalerControllerVersionConfig {
    fn to_json(&self) -> Value {
        Output::default()
            .with("horizontalPodAutoscalerSyncPeriod", &self.horizontal_pod_autoscaler_sync_period)
            .finish()
    }
}

impl ToJson<Sdk> for types::Identity {
    fn to_json(&self) -> Value {
        Output::default().with("oidc", &self.oidc).finish()
    }
}

impl ToJson<Sdk> for types::IntegerConstraints {
    fn to_json(&self) -> Value {
        Output::default().with("max", &self.max).with("min", &self.min).finish()
    }
}

impl ToJson<Sdk> for types::IntegerParameterConfig {
    fn to_json(&self) -> Value {
        Output::default()
            .with("constraints", &self.constraints)
            .with("defaultValue", &self.default_value)
            .finish()
    }
}

impl ToJson<Sdk> for types::IntegerRangeConstraint {
    fn to_json(&self) -> Value {
        Output::default().with("max", &self.max).with("min", &self.min).finish()
    }
}

impl ToJson<Sdk> for types::Issue {
    fn to_json(&self) -> Value {
        Output::default()
            .with("code", &self.code)
            .with("message", &self.message)
            .with("resourceIds", &self.resource_ids)
            .finish()
    }
}

impl ToJson<Sdk> for types::KubeApiServerConfigResponse {
    fn to_json(&self) -> Value {
        Output::default()
            .with("eventTtl", &self.event_ttl)
            .with("serviceNodePortRange", &self.service_node_port_range)
            .finish()
    }
}

impl ToJson<Sdk> for types::KubeApiServerVersionConfig {
    fn to_json(&self) -> Value {
        Output::default()
            .with("eventTtl", &self.event_ttl)
            .with("serviceNodePortRange", &self.service_node_port_range)
            .finish()
    }
}

impl ToJson<Sdk> for types::KubeControllerManagerConfigResponse {
    fn to_json(&self) -> Value {
        Output::default()
            .with(
                "horizontalPodAutoscalerControllerConfig",
                &self.horizontal_pod_autoscaler_controller_config,
            )
            .with("podGcControllerConfig", &self.pod_gc_controller_config)
            .finish()
    }
}

impl ToJson<Sdk> for types::KubeControllerManagerVersionConfig {
    fn to_json(&self) -> Value {
        Output::default()
            .with(
                "horizontalPodAutoscalerControllerConfig",
                &self.horizontal_pod_autoscaler_controller_config,
            )
            .with("podGcControllerConfig", &self.pod_gc_controller_config)
            .finish()
    }
}

impl ToJson<Sdk> for types::KubeSchedulerConfigResponse {
    fn to_json(&self) -> Value {
        Output::default().with("nodeResourcesFit", &self.node_resources_fit).finish()
    }
}

impl ToJson<Sdk> for types::KubeSchedulerVersionConfig {
    fn to_json(&self) -> Value {
        Output::default().with("nodeResourcesFit", &self.node_resources_fit).finish()
    }
}

impl ToJson<Sdk> for types::KubernetesNetworkConfigResponse {
    fn to_json(&self) -> Value {
        Output::default()
            .with("elasticLoadBalancing", &self.elastic_load_balancing)
            .with("ipFamily", &self.ip_family)
            .with("serviceIpv4Cidr", &self.service_ipv4_cidr)
            .with("serviceIpv6Cidr", &self.service_ipv6_cidr)
            .finish()
    }
}

impl ToJson<Sdk> for types::LaunchTemplateSpecification {
    fn to_json(&self) -> Value {
        Output::default()
            .with("id", &self.id)
            .with("name", &self.name)
            .with("version", &self.version)
            .finish()
    }
}

impl ToJson<Sdk> for types::LogSetup {
    fn to_json(&self) -> Value {
        Output::default().with("enabled", &self.enabled).with("types", &self.types).finish()
    }
}

impl ToJson<Sdk> for types::Logging {
    fn to_json(&self) -> Value {
        Output::default().with("clusterLogging", &self.cluster_logging).finish()
    }
}

impl ToJson<Sdk> for types::MarketplaceInformation {
    fn to_json(&self) -> Value {
        Output::default()
            .with("productId", &self.product_id)
            .with("productUrl", &self.product_url)
            .finish()
    }
}

impl ToJson<Sdk> for types::NodeRepairConfig {
    fn to_json(&self) -> Value {
        Output::default()
            .with("enabled", &self.enabled)
            .with("maxParallelNodesRepairedCount", &self.max_parallel_nodes_repaired_count)
            .with(
                "maxParallelNodesRepairedPercentage",
                &self.max_parallel_nodes_repaired_percentage,
            )
            .with("maxUnhealthyNodeThresholdCount", &self.max_unhealthy_node_threshold_count)
            .with(
                "maxUnhealthyNodeThresholdPercentage",
                &self.max_unhealthy_node_threshold_percentage,
            )
            .with("nodeRepairConfigOverrides", &self.node_repair_config_overrides)
            .finish()
    }
}

impl ToJson<Sdk> for types::NodeRepairConfigOverrides {
    fn to_json(&self) -> Value {
        Output::default()
            .with("minRepairWaitTimeMins", &self.min_repair_wait_time_mins)
            .with("nodeMonitoringCondition", &self.node_monitoring_condition)
            .with("nodeUnhealthyReason", &self.node_unhealthy_reason)
            .with("repairAction", &self.repair_action)
            .finish()
    }
}

impl ToJson<Sdk> for types::NodeResourcesFitConfig {
    fn to_json(&self) -> Value {
        Output::default().with("scoringStrategy", &self.scoring_strategy).finish()
    }
}

impl ToJson<Sdk> for types::NodeResourcesFitVersionConfig {
    fn to_json(&self) -> Value {
        Output::default().with("scoringStrategy", &self.scoring_strategy).finish()
    }
}

impl ToJson<Sdk> for types::Nodegroup {
    fn to_json(&self) -> Value {
        Output::default()
            .with("amiType", &self.ami_type)
            .with("capacityType", &self.capacity_type)
            .with("clusterName", &self.cluster_name)
            .with("createdAt", &self.created_at)
            .with("diskSize", &self.disk_size)
            .with("health", &self.health)
            .with("instanceTypes", &self.instance_types)
            .with("labels", &self.labels)
            .with("launchTemplate", &self.launch_template)
            .with("modifiedAt", &self.modified_at)
            .with("nodeRepairConfig", &self.node_repair_config)
            .with("nodeRole", &self.node_role)
            .with("nodegroupArn", &self.nodegroup_arn)
            .with("nodegroupName", &self.nodegroup_name)
            .with("releaseVersion", &self.release_version)
            .with("remoteAccess", &self.remote_access)
            .with("resources", &self.resources)
            .with("scalingConfig", &self.scaling_config)
            .with("status", &self.status)
            .with("subnets", &self.subnets)
            .with("tags", &self.tags)
            .with("taints", &self.taints)
            .with("updateConfig", &self.update_config)
            .with("version", &self.version)
            .with("warmPoolConfig", &self.warm_pool_config)
            .finish()
    }
}

impl ToJson<Sdk> for types::NodegroupHealth {
    fn to_json(&self) -> Value {
        Output::default().with("issues", &self.issues).finish()
    }
}

impl ToJson<Sdk> for types::NodegroupResources {
    fn to_json(&self) -> Value {
        Output::default()
            .with("autoScalingGroups", &self.auto_scaling_groups)
            .with("remoteAccessSecurityGroup", &self.remote_access_security_group)
            .finish()
    }
}

impl ToJson<Sdk> for types::NodegroupScalingConfig {
    fn to_json(&self) -> Value {
        Output::default()
            .with("desiredSize", &self.desired_size)
            .with("maxSize", &self.max_size)
            .with("minSize", &self.min_size)
            .finish()
    }
}

impl ToJson<Sdk> for types::NodegroupUpdateConfig {
    fn to_json(&self) -> Value {
        Output::default()
            .with("maxUnavailable", &self.max_unavailable)
            .with("maxUnavailablePercentage", &self.max_unavailable_percentage)
            .with("updateStrategy", &self.update_strategy)
            .finish()
    }
}

impl ToJson<Sdk> for types::Oidc {
    fn to_json(&self) -> Value {
        Output::default().with("issuer", &self.issuer).finish()
    }
}

impl ToJson<Sdk> for types::OutpostConfigResponse {
    fn to_json(&self) -> Value {
        Output::default()
            .with("controlPlaneInstanceType", &self.control_plane_instance_type)
            .with("controlPlanePlacement", &self.control_plane_placement)
            .with("etcdInstanceType", &self.etcd_instance_type)
            .with("etcdPlacement", &self.etcd_placement)
            .with("outpostArns", &self.outpost_arns)
            .finish()
    }
}

impl ToJson<Sdk> for types::PodGcControllerConfigResponse {
    fn to_json(&self) -> Value {
        Output::default()
            .with("terminatedPodGcThreshold", &self.terminated_pod_gc_threshold)
            .finish()
    }
}

impl ToJson<Sdk> for types::PodGcControllerVersionConfig {
    fn to_json(&self) -> Value {
        Output::default()
            .with("terminatedPodGcThreshold", &self.terminated_pod_gc_threshold)
            .finish()
    }
}

impl ToJson<Sdk> for types::PodIdentityAssociation {
    fn to_json(&self) -> Value {
        Output::default()
            .with("associationArn", &self.association_arn)
            .with("associationId", &self.association_id)
            .with("clusterName", &self.cluster_name)
            .with("createdAt", &self.created_at)
            .with("disableSessionTags", &self.disable_session_tags)
            .with("externalId", &self.external_id)
            .with("modifiedAt", &self.modified_at)
            .with("namespace", &self.namespace)
            .with("ownerArn", &self.owner_arn)
            .with("policy", &self.policy)
            .with("roleArn", &self.role_arn)
            .with("serviceAccount", &self.service_account)
            .with("tags", &self.tags)
            .with("targetRoleArn", &self.target_role_arn)
            .finish()
    }
}

impl ToJson<Sdk> for types::PodIdentityAssociationSummary {
    fn to_json(&self) -> Value {
        Output::default()
            .with("associationArn", &self.association_arn)
            .with("associationId", &self.association_id)
            .with("clusterName", &self.cluster_name)
            .with("namespace", &self.namespace)
            .with("ownerArn", &self.owner_arn)
            .with("serviceAccount", &self.service_account)
            .finish()
    }
}

impl ToJson<Sdk> for types::PortRangeConstraints {
    fn to_json(&self) -> Value {
        Output::default().with("maxPort", &self.max_port).with("minPort", &self.min_port).finish()
    }
}

impl ToJson<Sdk> for types::PortRangeParameterConfig {
    fn to_json(&self) -> Value {
        Output::default()
            .with("constraints", &self.constraints)
            .with("defaultValue", &self.default_value)
            .finish()
    }
}

impl ToJson<Sdk> for types::Provider {
    fn to_json(&self) -> Value {
        Output::default().with("keyArn", &self.key_arn).finish()
    }
}

impl ToJson<Sdk> for types::RemoteAccessConfig {
    fn to_json(&self) -> Value {
        Output::default()
            .with("ec2SshKey", &self.ec2_ssh_key)
            .with("sourceSecurityGroups", &self.source_security_groups)
            .finish()
    }
}

impl ToJson<Sdk> for types::RemoteNetworkConfigResponse {
    fn to_json(&self) -> Value {
        Output::default()
            .with("remoteNodeNetworks", &self.remote_node_networks)
            .with("remotePodNetworks", &self.remote_pod_networks)
            .finish()
    }
}

impl ToJson<Sdk> for types::RemoteNodeNetwork {
    fn to_json(&self) -> Value {
        Output::default().with("cidrs", &self.cidrs).finish()
    }
}

impl ToJson<Sdk> for types::RemotePodNetwork {
    fn to_json(&self) -> Value {
        Output::default().with("cidrs", &self.cidrs).finish()
    }
}

impl ToJson<Sdk> for types::ResourceConstraints {
    fn to_json(&self) -> Value {
        Output::default().with("name", &self.name).with("weight", &self.weight).finish()
    }
}

impl ToJson<Sdk> for types::ResourceWeight {
    fn to_json(&self) -> Value {
        Output::default().with("name", &self.name).with("weight", &self.weight).finish()
    }
}

impl ToJson<Sdk> for types::ScoringStrategy {
    fn to_json(&self) -> Value {
        Output::default().with("resources", &self.resources).with("type", &self.r#type).finish()
    }
}

impl ToJson<Sdk> for types::ScoringStrategyConfig {
    fn to_json(&self) -> Value {
        Output::default()
            .with("constraints", &self.constraints)
            .with("defaultValue", &self.default_value)
            .finish()
    }
}

impl ToJson<Sdk> for types::ScoringStrategyConstraints {
    fn to_json(&self) -> Value {
        Output::default()
            .with("resources", &self.resources)
            .with("scoringStrategy", &self.scoring_strategy)
            .finish()
    }
}

impl ToJson<Sdk> for types::ServiceNodePortRange {
    fn to_json(&self) -> Value {
        Output::default().with("maxPort", &self.max_port).with("minPort", &self.min_port).finish()
    }
}

impl ToJson<Sdk> for types::StorageConfigResponse {
    fn to_json(&self) -> Value {
        Output::default().with("blockStorage", &self.block_storage).finish()
    }
}

impl ToJson<Sdk> for types::Taint {
    fn to_json(&self) -> Value {
        Output::default()
            .with("effect", &self.effect)
            .with("key", &self.key)
            .with("value", &self.value)
            .finish()
    }
}

impl ToJson<Sdk> for types::Update {
    fn to_json(&self) -> Value {
        Output::default()
            .with("cancellation", &self.cancellation)
            .with("createdAt", &self.created_at)
            .with("errors", &self.errors)
            .with("id", &self.id)
            .with("params", &self.params)
            .with("status", &self.status)
            .with("type", &self.r#type)
            .finish()
    }
}

impl ToJson<Sdk> for types::UpdateParam {
    fn to_json(&self) -> Value {
        Output::default().with("type", &self.r#type).with("value", &self.value).finish()
    }
}

impl ToJson<Sdk> for types::UpgradePolicyResponse {
    fn to_json(&self) -> Value {
        Output::default().with("supportType", &self.support_type).finish()
    }
}

impl ToJson<Sdk> for types::VpcConfigResponse {
    fn to_json(&self) -> Value {
        Output::default()
            .with("clusterSecurityGroupId", &self.cluster_security_group_id)
            .with("controlPlaneEgressMode", &self.control_plane_egress_mode)
            .with("endpointPrivateAccess", &self.endpoint_private_access)
            .with("endpointPublicAccess", &self.endpoint_public_access)
            .with("publicAccessCidrs", &self.public_access_cidrs)
            .with("securityGroupIds", &self.security_group_ids)
            .with("subnetIds", &self.subnet_ids)
            .with("vpcId", &self.vpc_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::WarmPoolConfig {
    fn to_json(&self) -> Value {
        Output::default()
            .with("enabled", &self.enabled)
            .with("maxGroupPreparedCapacity", &self.max_group_prepared_capacity)
            .with("minSize", &self.min_size)
            .with("poolState", &self.pool_state)
            .with("reuseOnScaleIn", &self.reuse_on_scale_in)
            .finish()
    }
}

impl ToJson<Sdk> for types::ZonalShiftConfigResponse {
    fn to_json(&self) -> Value {
        Output::default().with("enabled", &self.enabled).finish()
    }
}
