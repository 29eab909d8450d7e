// Generated from schemas/kafka.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! One function per operation that the kafka kinds use.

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
            "CreateCluster" => Box::pin(self.create_cluster(input)),
            "CreateConfiguration" => Box::pin(self.create_configuration(input)),
            "DeleteCluster" => Box::pin(self.delete_cluster(input)),
            "DeleteConfiguration" => Box::pin(self.delete_configuration(input)),
            "DescribeCluster" => Box::pin(self.describe_cluster(input)),
            "DescribeClusterOperation" => Box::pin(self.describe_cluster_operation(input)),
            "DescribeConfiguration" => Box::pin(self.describe_configuration(input)),
            "DescribeConfigurationRevision" => {
                Box::pin(self.describe_configuration_revision(input))
            }
            "GetBootstrapBrokers" => Box::pin(self.get_bootstrap_brokers(input)),
            "ListClustersV2" => Box::pin(self.list_clusters_v2(input)),
            "ListConfigurations" => Box::pin(self.list_configurations(input)),
            "TagResource" => Box::pin(self.tag_resource(input)),
            "UntagResource" => Box::pin(self.untag_resource(input)),
            "UpdateBrokerCount" => Box::pin(self.update_broker_count(input)),
            "UpdateBrokerType" => Box::pin(self.update_broker_type(input)),
            "UpdateClusterConfiguration" => Box::pin(self.update_cluster_configuration(input)),
            "UpdateClusterKafkaVersion" => Box::pin(self.update_cluster_kafka_version(input)),
            "UpdateConfiguration" => Box::pin(self.update_configuration(input)),
            "UpdateConnectivity" => Box::pin(self.update_connectivity(input)),
            "UpdateMonitoring" => Box::pin(self.update_monitoring(input)),
            "UpdateRebalancing" => Box::pin(self.update_rebalancing(input)),
            "UpdateSecurity" => Box::pin(self.update_security(input)),
            "UpdateStorage" => Box::pin(self.update_storage(input)),
            _ => Box::pin(
                async move { Err(Failure::NotSent(format!("{operation} has no binding"))) },
            ),
        }
    }
}

impl Sdk {
    async fn create_cluster(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_cluster()
            .set_broker_node_group_info(input.get("brokerNodeGroupInfo")?)
            .set_client_authentication(input.get("clientAuthentication")?)
            .set_cluster_name(input.get("clusterName")?)
            .set_configuration_info(input.get("configurationInfo")?)
            .set_encryption_info(input.get("encryptionInfo")?)
            .set_enhanced_monitoring(input.get("enhancedMonitoring")?)
            .set_kafka_version(input.get("kafkaVersion")?)
            .set_logging_info(input.get("loggingInfo")?)
            .set_number_of_broker_nodes(input.get("numberOfBrokerNodes")?)
            .set_open_monitoring(input.get("openMonitoring")?)
            .set_rebalancing(input.get("rebalancing")?)
            .set_storage_mode(input.get("storageMode")?)
            .set_tags(input.get("tags")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("clusterArn", &output.cluster_arn)
            .with("clusterName", &output.cluster_name)
            .with("state", &output.state)
            .reply(&output)
    }

    async fn create_configuration(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_configuration()
            .set_description(input.get("description")?)
            .set_kafka_versions(input.get("kafkaVersions")?)
            .set_name(input.get("name")?)
            .set_server_properties(input.get("serverProperties")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("arn", &output.arn)
            .with("creationTime", &output.creation_time)
            .with("latestRevision", &output.latest_revision)
            .with("name", &output.name)
            .with("state", &output.state)
            .reply(&output)
    }

    async fn delete_cluster(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_cluster()
            .set_cluster_arn(input.get("clusterArn")?)
            .set_current_version(input.get("currentVersion")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("clusterArn", &output.cluster_arn)
            .with("state", &output.state)
            .reply(&output)
    }

    async fn delete_configuration(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_configuration()
            .set_arn(input.get("arn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("arn", &output.arn).with("state", &output.state).reply(&output)
    }

    async fn describe_cluster(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_cluster()
            .set_cluster_arn(input.get("clusterArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("clusterInfo", &output.cluster_info).reply(&output)
    }

    async fn describe_cluster_operation(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_cluster_operation()
            .set_cluster_operation_arn(input.get("clusterOperationArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("clusterOperationInfo", &output.cluster_operation_info)
            .reply(&output)
    }

    async fn describe_configuration(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_configuration()
            .set_arn(input.get("arn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("arn", &output.arn)
            .with("creationTime", &output.creation_time)
            .with("description", &output.description)
            .with("kafkaVersions", &output.kafka_versions)
            .with("latestRevision", &output.latest_revision)
            .with("name", &output.name)
            .with("state", &output.state)
            .reply(&output)
    }

    async fn describe_configuration_revision(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_configuration_revision()
            .set_arn(input.get("arn")?)
            .set_revision(input.get("revision")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("arn", &output.arn)
            .with("creationTime", &output.creation_time)
            .with("description", &output.description)
            .with("revision", &output.revision)
            .with("serverProperties", &output.server_properties)
            .reply(&output)
    }

    async fn get_bootstrap_brokers(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_bootstrap_brokers()
            .set_cluster_arn(input.get("clusterArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("bootstrapBrokerString", &output.bootstrap_broker_string)
            .with("bootstrapBrokerStringIpv6", &output.bootstrap_broker_string_ipv6)
            .with(
                "bootstrapBrokerStringPublicSaslIam",
                &output.bootstrap_broker_string_public_sasl_iam,
            )
            .with(
                "bootstrapBrokerStringPublicSaslScram",
                &output.bootstrap_broker_string_public_sasl_scram,
            )
            .with("bootstrapBrokerStringPublicTls", &output.bootstrap_broker_string_public_tls)
            .with("bootstrapBrokerStringSaslIam", &output.bootstrap_broker_string_sasl_iam)
            .with("bootstrapBrokerStringSaslIamIpv6", &output.bootstrap_broker_string_sasl_iam_ipv6)
            .with("bootstrapBrokerStringSaslScram", &output.bootstrap_broker_string_sasl_scram)
            .with(
                "bootstrapBrokerStringSaslScramIpv6",
                &output.bootstrap_broker_string_sasl_scram_ipv6,
            )
            .with("bootstrapBrokerStringTls", &output.bootstrap_broker_string_tls)
            .with("bootstrapBrokerStringTlsIpv6", &output.bootstrap_broker_string_tls_ipv6)
            .with(
                "bootstrapBrokerStringVpcConnectivitySaslIam",
                &output.bootstrap_broker_string_vpc_connectivity_sasl_iam,
            )
            .with(
                "bootstrapBrokerStringVpcConnectivitySaslScram",
                &output.bootstrap_broker_string_vpc_connectivity_sasl_scram,
            )
            .with(
                "bootstrapBrokerStringVpcConnectivityTls",
                &output.bootstrap_broker_string_vpc_connectivity_tls,
            )
            .reply(&output)
    }

    async fn list_clusters_v2(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_clusters_v2()
            .set_cluster_name_filter(input.get("clusterNameFilter")?)
            .set_cluster_type_filter(input.get("clusterTypeFilter")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("clusterInfoList", &output.cluster_info_list)
            .with("nextToken", &output.next_token)
            .reply(&output)
    }

    async fn list_configurations(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_configurations()
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("configurations", &output.configurations)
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

    async fn update_broker_count(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_broker_count()
            .set_cluster_arn(input.get("clusterArn")?)
            .set_current_version(input.get("currentVersion")?)
            .set_target_number_of_broker_nodes(input.get("targetNumberOfBrokerNodes")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("clusterArn", &output.cluster_arn)
            .with("clusterOperationArn", &output.cluster_operation_arn)
            .reply(&output)
    }

    async fn update_broker_type(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_broker_type()
            .set_cluster_arn(input.get("clusterArn")?)
            .set_current_version(input.get("currentVersion")?)
            .set_target_instance_type(input.get("targetInstanceType")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("clusterArn", &output.cluster_arn)
            .with("clusterOperationArn", &output.cluster_operation_arn)
            .reply(&output)
    }

    async fn update_cluster_configuration(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_cluster_configuration()
            .set_cluster_arn(input.get("clusterArn")?)
            .set_configuration_info(input.get("configurationInfo")?)
            .set_current_version(input.get("currentVersion")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("clusterArn", &output.cluster_arn)
            .with("clusterOperationArn", &output.cluster_operation_arn)
            .reply(&output)
    }

    async fn update_cluster_kafka_version(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_cluster_kafka_version()
            .set_cluster_arn(input.get("clusterArn")?)
            .set_configuration_info(input.get("configurationInfo")?)
            .set_current_version(input.get("currentVersion")?)
            .set_target_kafka_version(input.get("targetKafkaVersion")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("clusterArn", &output.cluster_arn)
            .with("clusterOperationArn", &output.cluster_operation_arn)
            .reply(&output)
    }

    async fn update_configuration(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_configuration()
            .set_arn(input.get("arn")?)
            .set_description(input.get("description")?)
            .set_server_properties(input.get("serverProperties")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("arn", &output.arn)
            .with("latestRevision", &output.latest_revision)
            .reply(&output)
    }

    async fn update_connectivity(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_connectivity()
            .set_cluster_arn(input.get("clusterArn")?)
            .set_connectivity_info(input.get("connectivityInfo")?)
            .set_current_version(input.get("currentVersion")?)
            .set_zookeeper_access(input.get("zookeeperAccess")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("clusterArn", &output.cluster_arn)
            .with("clusterOperationArn", &output.cluster_operation_arn)
            .reply(&output)
    }

    async fn update_monitoring(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_monitoring()
            .set_cluster_arn(input.get("clusterArn")?)
            .set_current_version(input.get("currentVersion")?)
            .set_enhanced_monitoring(input.get("enhancedMonitoring")?)
            .set_logging_info(input.get("loggingInfo")?)
            .set_open_monitoring(input.get("openMonitoring")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("clusterArn", &output.cluster_arn)
            .with("clusterOperationArn", &output.cluster_operation_arn)
            .reply(&output)
    }

    async fn update_rebalancing(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_rebalancing()
            .set_cluster_arn(input.get("clusterArn")?)
            .set_current_version(input.get("currentVersion")?)
            .set_rebalancing(input.get("rebalancing")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("clusterArn", &output.cluster_arn)
            .with("clusterOperationArn", &output.cluster_operation_arn)
            .reply(&output)
    }

    async fn update_security(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_security()
            .set_client_authentication(input.get("clientAuthentication")?)
            .set_cluster_arn(input.get("clusterArn")?)
            .set_current_version(input.get("currentVersion")?)
            .set_encryption_info(input.get("encryptionInfo")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("clusterArn", &output.cluster_arn)
            .with("clusterOperationArn", &output.cluster_operation_arn)
            .reply(&output)
    }

    async fn update_storage(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_storage()
            .set_cluster_arn(input.get("clusterArn")?)
            .set_current_version(input.get("currentVersion")?)
            .set_provisioned_throughput(input.get("provisionedThroughput")?)
            .set_storage_mode(input.get("storageMode")?)
            .set_volume_size_gb(input.get("volumeSizeGb")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("clusterArn", &output.cluster_arn)
            .with("clusterOperationArn", &output.cluster_operation_arn)
            .reply(&output)
    }
}
