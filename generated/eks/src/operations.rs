// Generated from schemas/eks.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! One function per operation that the eks kinds use.

use crate::{Input, Output, Sdk};
use ferrule_api::{
    bind,
    service::{Calling, Client, Failure, Outcome},
};
use serde_json::Value;

impl Client for Sdk {
    fn call<'a>(&'a self, operation: &'a str, input: &'a Value) -> Calling<'a> {
        let input = Input::new(input);
        match operation {
            "AssociateAccessPolicy" => Box::pin(self.associate_access_policy(input)),
            "AssociateEncryptionConfig" => Box::pin(self.associate_encryption_config(input)),
            "CreateAccessEntry" => Box::pin(self.create_access_entry(input)),
            "CreateAddon" => Box::pin(self.create_addon(input)),
            "CreateCluster" => Box::pin(self.create_cluster(input)),
            "CreateFargateProfile" => Box::pin(self.create_fargate_profile(input)),
            "CreateNodegroup" => Box::pin(self.create_nodegroup(input)),
            "CreatePodIdentityAssociation" => Box::pin(self.create_pod_identity_association(input)),
            "DeleteAccessEntry" => Box::pin(self.delete_access_entry(input)),
            "DeleteAddon" => Box::pin(self.delete_addon(input)),
            "DeleteCluster" => Box::pin(self.delete_cluster(input)),
            "DeleteFargateProfile" => Box::pin(self.delete_fargate_profile(input)),
            "DeleteNodegroup" => Box::pin(self.delete_nodegroup(input)),
            "DeletePodIdentityAssociation" => Box::pin(self.delete_pod_identity_association(input)),
            "DescribeAccessEntry" => Box::pin(self.describe_access_entry(input)),
            "DescribeAddon" => Box::pin(self.describe_addon(input)),
            "DescribeAddonVersions" => Box::pin(self.describe_addon_versions(input)),
            "DescribeCluster" => Box::pin(self.describe_cluster(input)),
            "DescribeClusterVersions" => Box::pin(self.describe_cluster_versions(input)),
            "DescribeFargateProfile" => Box::pin(self.describe_fargate_profile(input)),
            "DescribeNodegroup" => Box::pin(self.describe_nodegroup(input)),
            "DescribePodIdentityAssociation" => {
                Box::pin(self.describe_pod_identity_association(input))
            }
            "DescribeUpdate" => Box::pin(self.describe_update(input)),
            "DisassociateAccessPolicy" => Box::pin(self.disassociate_access_policy(input)),
            "ListAccessEntries" => Box::pin(self.list_access_entries(input)),
            "ListAddons" => Box::pin(self.list_addons(input)),
            "ListAssociatedAccessPolicies" => Box::pin(self.list_associated_access_policies(input)),
            "ListClusters" => Box::pin(self.list_clusters(input)),
            "ListFargateProfiles" => Box::pin(self.list_fargate_profiles(input)),
            "ListNodegroups" => Box::pin(self.list_nodegroups(input)),
            "ListPodIdentityAssociations" => Box::pin(self.list_pod_identity_associations(input)),
            "TagResource" => Box::pin(self.tag_resource(input)),
            "UntagResource" => Box::pin(self.untag_resource(input)),
            "UpdateAccessEntry" => Box::pin(self.update_access_entry(input)),
            "UpdateAddon" => Box::pin(self.update_addon(input)),
            "UpdateClusterConfig" => Box::pin(self.update_cluster_config(input)),
            "UpdateClusterVersion" => Box::pin(self.update_cluster_version(input)),
            "UpdateNodegroupConfig" => Box::pin(self.update_nodegroup_config(input)),
            "UpdateNodegroupVersion" => Box::pin(self.update_nodegroup_version(input)),
            "UpdatePodIdentityAssociation" => Box::pin(self.update_pod_identity_association(input)),
            _ => Box::pin(
                async move { Err(Failure::NotSent(format!("{operation} has no binding"))) },
            ),
        }
    }
}

impl Sdk {
    async fn associate_access_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .associate_access_policy()
            .set_access_scope(input.get("accessScope")?)
            .set_cluster_name(input.get("clusterName")?)
            .set_policy_arn(input.get("policyArn")?)
            .set_principal_arn(input.get("principalArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("associatedAccessPolicy", &output.associated_access_policy)
            .with("clusterName", &output.cluster_name)
            .with("principalArn", &output.principal_arn)
            .reply(&output)
    }

    async fn associate_encryption_config(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .associate_encryption_config()
            .set_client_request_token(input.get("clientRequestToken")?)
            .set_cluster_name(input.get("clusterName")?)
            .set_encryption_config(input.get("encryptionConfig")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("update", &output.update).reply(&output)
    }

    async fn create_access_entry(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_access_entry()
            .set_client_request_token(input.get("clientRequestToken")?)
            .set_cluster_name(input.get("clusterName")?)
            .set_kubernetes_groups(input.get("kubernetesGroups")?)
            .set_principal_arn(input.get("principalArn")?)
            .set_tags(input.get("tags")?)
            .set_type(input.get("type")?)
            .set_username(input.get("username")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("accessEntry", &output.access_entry).reply(&output)
    }

    async fn create_addon(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_addon()
            .set_addon_name(input.get("addonName")?)
            .set_addon_version(input.get("addonVersion")?)
            .set_client_request_token(input.get("clientRequestToken")?)
            .set_cluster_name(input.get("clusterName")?)
            .set_configuration_values(input.get("configurationValues")?)
            .set_namespace_config(input.get("namespaceConfig")?)
            .set_pod_identity_associations(input.get("podIdentityAssociations")?)
            .set_resolve_conflicts(input.get("resolveConflicts")?)
            .set_service_account_role_arn(input.get("serviceAccountRoleArn")?)
            .set_tags(input.get("tags")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("addon", &output.addon).reply(&output)
    }

    async fn create_cluster(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_cluster()
            .set_access_config(input.get("accessConfig")?)
            .set_bootstrap_self_managed_addons(input.get("bootstrapSelfManagedAddons")?)
            .set_client_request_token(input.get("clientRequestToken")?)
            .set_compute_config(input.get("computeConfig")?)
            .set_control_plane_scaling_config(input.get("controlPlaneScalingConfig")?)
            .set_deletion_protection(input.get("deletionProtection")?)
            .set_encryption_config(input.get("encryptionConfig")?)
            .set_kube_api_server_config(input.get("kubeApiServerConfig")?)
            .set_kube_controller_manager_config(input.get("kubeControllerManagerConfig")?)
            .set_kube_scheduler_config(input.get("kubeSchedulerConfig")?)
            .set_kubernetes_network_config(input.get("kubernetesNetworkConfig")?)
            .set_logging(input.get("logging")?)
            .set_name(input.get("name")?)
            .set_outpost_config(input.get("outpostConfig")?)
            .set_remote_network_config(input.get("remoteNetworkConfig")?)
            .set_resources_vpc_config(input.get("resourcesVpcConfig")?)
            .set_role_arn(input.get("roleArn")?)
            .set_storage_config(input.get("storageConfig")?)
            .set_tags(input.get("tags")?)
            .set_upgrade_policy(input.get("upgradePolicy")?)
            .set_version(input.get("version")?)
            .set_zonal_shift_config(input.get("zonalShiftConfig")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("cluster", &output.cluster).reply(&output)
    }

    async fn create_fargate_profile(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_fargate_profile()
            .set_client_request_token(input.get("clientRequestToken")?)
            .set_cluster_name(input.get("clusterName")?)
            .set_fargate_profile_name(input.get("fargateProfileName")?)
            .set_pod_execution_role_arn(input.get("podExecutionRoleArn")?)
            .set_selectors(input.get("selectors")?)
            .set_subnets(input.get("subnets")?)
            .set_tags(input.get("tags")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("fargateProfile", &output.fargate_profile).reply(&output)
    }

    async fn create_nodegroup(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_nodegroup()
            .set_ami_type(input.get("amiType")?)
            .set_capacity_type(input.get("capacityType")?)
            .set_client_request_token(input.get("clientRequestToken")?)
            .set_cluster_name(input.get("clusterName")?)
            .set_disk_size(input.get("diskSize")?)
            .set_instance_types(input.get("instanceTypes")?)
            .set_labels(input.get("labels")?)
            .set_launch_template(input.get("launchTemplate")?)
            .set_node_repair_config(input.get("nodeRepairConfig")?)
            .set_node_role(input.get("nodeRole")?)
            .set_nodegroup_name(input.get("nodegroupName")?)
            .set_release_version(input.get("releaseVersion")?)
            .set_remote_access(input.get("remoteAccess")?)
            .set_scaling_config(input.get("scalingConfig")?)
            .set_subnets(input.get("subnets")?)
            .set_tags(input.get("tags")?)
            .set_taints(input.get("taints")?)
            .set_update_config(input.get("updateConfig")?)
            .set_version(input.get("version")?)
            .set_warm_pool_config(input.get("warmPoolConfig")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("nodegroup", &output.nodegroup).reply(&output)
    }

    async fn create_pod_identity_association(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_pod_identity_association()
            .set_client_request_token(input.get("clientRequestToken")?)
            .set_cluster_name(input.get("clusterName")?)
            .set_disable_session_tags(input.get("disableSessionTags")?)
            .set_namespace(input.get("namespace")?)
            .set_policy(input.get("policy")?)
            .set_role_arn(input.get("roleArn")?)
            .set_service_account(input.get("serviceAccount")?)
            .set_tags(input.get("tags")?)
            .set_target_role_arn(input.get("targetRoleArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("association", &output.association).reply(&output)
    }

    async fn delete_access_entry(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_access_entry()
            .set_cluster_name(input.get("clusterName")?)
            .set_principal_arn(input.get("principalArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_addon(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_addon()
            .set_addon_name(input.get("addonName")?)
            .set_cluster_name(input.get("clusterName")?)
            .set_preserve(input.get("preserve")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("addon", &output.addon).reply(&output)
    }

    async fn delete_cluster(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_cluster()
            .set_name(input.get("name")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("cluster", &output.cluster).reply(&output)
    }

    async fn delete_fargate_profile(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_fargate_profile()
            .set_cluster_name(input.get("clusterName")?)
            .set_fargate_profile_name(input.get("fargateProfileName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("fargateProfile", &output.fargate_profile).reply(&output)
    }

    async fn delete_nodegroup(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_nodegroup()
            .set_cluster_name(input.get("clusterName")?)
            .set_nodegroup_name(input.get("nodegroupName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("nodegroup", &output.nodegroup).reply(&output)
    }

    async fn delete_pod_identity_association(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_pod_identity_association()
            .set_association_id(input.get("associationId")?)
            .set_cluster_name(input.get("clusterName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("association", &output.association).reply(&output)
    }

    async fn describe_access_entry(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_access_entry()
            .set_cluster_name(input.get("clusterName")?)
            .set_principal_arn(input.get("principalArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("accessEntry", &output.access_entry).reply(&output)
    }

    async fn describe_addon(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_addon()
            .set_addon_name(input.get("addonName")?)
            .set_cluster_name(input.get("clusterName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("addon", &output.addon).reply(&output)
    }

    async fn describe_addon_versions(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_addon_versions()
            .set_addon_name(input.get("addonName")?)
            .set_kubernetes_version(input.get("kubernetesVersion")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .set_owners(input.get("owners")?)
            .set_publishers(input.get("publishers")?)
            .set_types(input.get("types")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("addons", &output.addons)
            .with("nextToken", &output.next_token)
            .reply(&output)
    }

    async fn describe_cluster(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_cluster()
            .set_name(input.get("name")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("cluster", &output.cluster).reply(&output)
    }

    async fn describe_cluster_versions(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_cluster_versions()
            .set_cluster_type(input.get("clusterType")?)
            .set_cluster_versions(input.get("clusterVersions")?)
            .set_default_only(input.get("defaultOnly")?)
            .set_include_all(input.get("includeAll")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .set_status(input.get("status")?)
            .set_version_status(input.get("versionStatus")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("clusterVersions", &output.cluster_versions)
            .with("nextToken", &output.next_token)
            .reply(&output)
    }

    async fn describe_fargate_profile(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_fargate_profile()
            .set_cluster_name(input.get("clusterName")?)
            .set_fargate_profile_name(input.get("fargateProfileName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("fargateProfile", &output.fargate_profile).reply(&output)
    }

    async fn describe_nodegroup(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_nodegroup()
            .set_cluster_name(input.get("clusterName")?)
            .set_nodegroup_name(input.get("nodegroupName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("nodegroup", &output.nodegroup).reply(&output)
    }

    async fn describe_pod_identity_association(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_pod_identity_association()
            .set_association_id(input.get("associationId")?)
            .set_cluster_name(input.get("clusterName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("association", &output.association).reply(&output)
    }

    async fn describe_update(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_update()
            .set_addon_name(input.get("addonName")?)
            .set_capability_name(input.get("capabilityName")?)
            .set_name(input.get("name")?)
            .set_nodegroup_name(input.get("nodegroupName")?)
            .set_update_id(input.get("updateId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("update", &output.update).reply(&output)
    }

    async fn disassociate_access_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .disassociate_access_policy()
            .set_cluster_name(input.get("clusterName")?)
            .set_policy_arn(input.get("policyArn")?)
            .set_principal_arn(input.get("principalArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn list_access_entries(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_access_entries()
            .set_associated_policy_arn(input.get("associatedPolicyArn")?)
            .set_cluster_name(input.get("clusterName")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("accessEntries", &output.access_entries)
            .with("nextToken", &output.next_token)
            .reply(&output)
    }

    async fn list_addons(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_addons()
            .set_cluster_name(input.get("clusterName")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("addons", &output.addons)
            .with("nextToken", &output.next_token)
            .reply(&output)
    }

    async fn list_associated_access_policies(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_associated_access_policies()
            .set_cluster_name(input.get("clusterName")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .set_principal_arn(input.get("principalArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("associatedAccessPolicies", &output.associated_access_policies)
            .with("clusterName", &output.cluster_name)
            .with("nextToken", &output.next_token)
            .with("principalArn", &output.principal_arn)
            .reply(&output)
    }

    async fn list_clusters(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_clusters()
            .set_include(input.get("include")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("clusters", &output.clusters)
            .with("nextToken", &output.next_token)
            .reply(&output)
    }

    async fn list_fargate_profiles(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_fargate_profiles()
            .set_cluster_name(input.get("clusterName")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("fargateProfileNames", &output.fargate_profile_names)
            .with("nextToken", &output.next_token)
            .reply(&output)
    }

    async fn list_nodegroups(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_nodegroups()
            .set_cluster_name(input.get("clusterName")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextToken", &output.next_token)
            .with("nodegroups", &output.nodegroups)
            .reply(&output)
    }

    async fn list_pod_identity_associations(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_pod_identity_associations()
            .set_cluster_name(input.get("clusterName")?)
            .set_max_results(input.get("maxResults")?)
            .set_namespace(input.get("namespace")?)
            .set_next_token(input.get("nextToken")?)
            .set_service_account(input.get("serviceAccount")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("associations", &output.associations)
            .with("nextToken", &output.next_token)
            .reply(&output)
    }

    async fn tag_resource(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .tag_resource()
            .set_resource_arn(input.get("resourceArn")?)
            .set_tags(input.get("tags")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn untag_resource(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .untag_resource()
            .set_resource_arn(input.get("resourceArn")?)
            .set_tag_keys(input.get("tagKeys")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn update_access_entry(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_access_entry()
            .set_client_request_token(input.get("clientRequestToken")?)
            .set_cluster_name(input.get("clusterName")?)
            .set_kubernetes_groups(input.get("kubernetesGroups")?)
            .set_principal_arn(input.get("principalArn")?)
            .set_username(input.get("username")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("accessEntry", &output.access_entry).reply(&output)
    }

    async fn update_addon(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_addon()
            .set_addon_name(input.get("addonName")?)
            .set_addon_version(input.get("addonVersion")?)
            .set_client_request_token(input.get("clientRequestToken")?)
            .set_cluster_name(input.get("clusterName")?)
            .set_configuration_values(input.get("configurationValues")?)
            .set_pod_identity_associations(input.get("podIdentityAssociations")?)
            .set_resolve_conflicts(input.get("resolveConflicts")?)
            .set_service_account_role_arn(input.get("serviceAccountRoleArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("update", &output.update).reply(&output)
    }

    async fn update_cluster_config(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_cluster_config()
            .set_access_config(input.get("accessConfig")?)
            .set_client_request_token(input.get("clientRequestToken")?)
            .set_compute_config(input.get("computeConfig")?)
            .set_control_plane_scaling_config(input.get("controlPlaneScalingConfig")?)
            .set_deletion_protection(input.get("deletionProtection")?)
            .set_kube_api_server_config(input.get("kubeApiServerConfig")?)
            .set_kube_controller_manager_config(input.get("kubeControllerManagerConfig")?)
            .set_kube_scheduler_config(input.get("kubeSchedulerConfig")?)
            .set_kubernetes_network_config(input.get("kubernetesNetworkConfig")?)
            .set_logging(input.get("logging")?)
            .set_name(input.get("name")?)
            .set_remote_network_config(input.get("remoteNetworkConfig")?)
            .set_resources_vpc_config(input.get("resourcesVpcConfig")?)
            .set_storage_config(input.get("storageConfig")?)
            .set_upgrade_policy(input.get("upgradePolicy")?)
            .set_zonal_shift_config(input.get("zonalShiftConfig")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("update", &output.update).reply(&output)
    }

    async fn update_cluster_version(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_cluster_version()
            .set_client_request_token(input.get("clientRequestToken")?)
            .set_force(input.get("force")?)
            .set_name(input.get("name")?)
            .set_rollback_config(input.get("rollbackConfig")?)
            .set_version(input.get("version")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("update", &output.update).reply(&output)
    }

    async fn update_nodegroup_config(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_nodegroup_config()
            .set_client_request_token(input.get("clientRequestToken")?)
            .set_cluster_name(input.get("clusterName")?)
            .set_labels(input.get("labels")?)
            .set_node_repair_config(input.get("nodeRepairConfig")?)
            .set_nodegroup_name(input.get("nodegroupName")?)
            .set_scaling_config(input.get("scalingConfig")?)
            .set_taints(input.get("taints")?)
            .set_update_config(input.get("updateConfig")?)
            .set_warm_pool_config(input.get("warmPoolConfig")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("update", &output.update).reply(&output)
    }

    async fn update_nodegroup_version(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_nodegroup_version()
            .set_client_request_token(input.get("clientRequestToken")?)
            .set_cluster_name(input.get("clusterName")?)
            .set_force(input.get("force")?)
            .set_launch_template(input.get("launchTemplate")?)
            .set_nodegroup_name(input.get("nodegroupName")?)
            .set_release_version(input.get("releaseVersion")?)
            .set_version(input.get("version")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("update", &output.update).reply(&output)
    }

    async fn update_pod_identity_association(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_pod_identity_association()
            .set_association_id(input.get("associationId")?)
            .set_client_request_token(input.get("clientRequestToken")?)
            .set_cluster_name(input.get("clusterName")?)
            .set_disable_session_tags(input.get("disableSessionTags")?)
            .set_policy(input.get("policy")?)
            .set_role_arn(input.get("roleArn")?)
            .set_target_role_arn(input.get("targetRoleArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("association", &output.association).reply(&output)
    }
}
