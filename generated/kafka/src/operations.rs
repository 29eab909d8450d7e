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
            "BatchAssociateScramSecret" => Box::pin(self.batch_associate_scram_secret(input)),
            "BatchDisassociateScramSecret" => Box::pin(self.batch_disassociate_scram_secret(input)),
            "CreateCluster" => Box::pin(self.create_cluster(input)),
            "CreateClusterV2" => Box::pin(self.create_cluster_v2(input)),
            "CreateConfiguration" => Box::pin(self.create_configuration(input)),
            "CreateReplicator" => Box::pin(self.create_replicator(input)),
            "CreateTopic" => Box::pin(self.create_topic(input)),
            "CreateVpcConnection" => Box::pin(self.create_vpc_connection(input)),
            "DeleteCluster" => Box::pin(self.delete_cluster(input)),
            "DeleteClusterPolicy" => Box::pin(self.delete_cluster_policy(input)),
            "DeleteConfiguration" => Box::pin(self.delete_configuration(input)),
            "DeleteReplicator" => Box::pin(self.delete_replicator(input)),
            "DeleteTopic" => Box::pin(self.delete_topic(input)),
            "DeleteVpcConnection" => Box::pin(self.delete_vpc_connection(input)),
            "DescribeCluster" => Box::pin(self.describe_cluster(input)),
            "DescribeClusterOperation" => Box::pin(self.describe_cluster_operation(input)),
            "DescribeClusterV2" => Box::pin(self.describe_cluster_v2(input)),
            "DescribeConfiguration" => Box::pin(self.describe_configuration(input)),
            "DescribeConfigurationRevision" => {
                Box::pin(self.describe_configuration_revision(input))
            }
            "DescribeReplicator" => Box::pin(self.describe_replicator(input)),
            "DescribeTopic" => Box::pin(self.describe_topic(input)),
            "DescribeVpcConnection" => Box::pin(self.describe_vpc_connection(input)),
            "GetBootstrapBrokers" => Box::pin(self.get_bootstrap_brokers(input)),
            "GetClusterPolicy" => Box::pin(self.get_cluster_policy(input)),
            "ListClustersV2" => Box::pin(self.list_clusters_v2(input)),
            "ListConfigurations" => Box::pin(self.list_configurations(input)),
            "ListReplicators" => Box::pin(self.list_replicators(input)),
            "ListScramSecrets" => Box::pin(self.list_scram_secrets(input)),
            "ListTagsForResource" => Box::pin(self.list_tags_for_resource(input)),
            "ListTopics" => Box::pin(self.list_topics(input)),
            "ListVpcConnections" => Box::pin(self.list_vpc_connections(input)),
            "PutClusterPolicy" => Box::pin(self.put_cluster_policy(input)),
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
            "UpdateReplicationInfo" => Box::pin(self.update_replication_info(input)),
            "UpdateSecurity" => Box::pin(self.update_security(input)),
            "UpdateStorage" => Box::pin(self.update_storage(input)),
            "UpdateTopic" => Box::pin(self.update_topic(input)),
            _ => Box::pin(
                async move { Err(Failure::NotSent(format!("{operation} has no binding"))) },
            ),
        }
    }
}

impl Sdk {
    async fn batch_associate_scram_secret(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .batch_associate_scram_secret()
            .set_cluster_arn(input.get("clusterArn")?)
            .set_secret_arn_list(input.get("secretArnList")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("clusterArn", &output.cluster_arn)
            .with("unprocessedScramSecrets", &output.unprocessed_scram_secrets)
            .reply(&output)
    }

    async fn batch_disassociate_scram_secret(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .batch_disassociate_scram_secret()
            .set_cluster_arn(input.get("clusterArn")?)
            .set_secret_arn_list(input.get("secretArnList")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("clusterArn", &output.cluster_arn)
            .with("unprocessedScramSecrets", &output.unprocessed_scram_secrets)
            .reply(&output)
    }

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

    async fn create_cluster_v2(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_cluster_v2()
            .set_cluster_name(input.get("clusterName")?)
            .set_provisioned(input.get("provisioned")?)
            .set_serverless(input.get("serverless")?)
            .set_tags(input.get("tags")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("clusterArn", &output.cluster_arn)
            .with("clusterName", &output.cluster_name)
            .with("clusterType", &output.cluster_type)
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

    async fn create_replicator(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_replicator()
            .set_description(input.get("description")?)
            .set_kafka_clusters(input.get("kafkaClusters")?)
            .set_log_delivery(input.get("logDelivery")?)
            .set_replication_info_list(input.get("replicationInfoList")?)
            .set_replicator_name(input.get("replicatorName")?)
            .set_service_execution_role_arn(input.get("serviceExecutionRoleArn")?)
            .set_tags(input.get("tags")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("replicatorArn", &output.replicator_arn)
            .with("replicatorName", &output.replicator_name)
            .with("replicatorState", &output.replicator_state)
            .reply(&output)
    }

    async fn create_topic(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_topic()
            .set_cluster_arn(input.get("clusterArn")?)
            .set_configs(input.encode("configs", &crate::shapes::BASE64_JSON)?)
            .set_partition_count(input.get("partitionCount")?)
            .set_replication_factor(input.get("replicationFactor")?)
            .set_topic_name(input.get("topicName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("status", &output.status)
            .with("topicArn", &output.topic_arn)
            .with("topicName", &output.topic_name)
            .reply(&output)
    }

    async fn create_vpc_connection(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_vpc_connection()
            .set_authentication(input.get("authentication")?)
            .set_client_subnets(input.get("clientSubnets")?)
            .set_security_groups(input.get("securityGroups")?)
            .set_tags(input.get("tags")?)
            .set_target_cluster_arn(input.get("targetClusterArn")?)
            .set_vpc_id(input.get("vpcId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("authentication", &output.authentication)
            .with("clientSubnets", &output.client_subnets)
            .with("creationTime", &output.creation_time)
            .with("securityGroups", &output.security_groups)
            .with("state", &output.state)
            .with("tags", &output.tags)
            .with("vpcConnectionArn", &output.vpc_connection_arn)
            .with("vpcId", &output.vpc_id)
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

    async fn delete_cluster_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_cluster_policy()
            .set_cluster_arn(input.get("clusterArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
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

    async fn delete_replicator(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_replicator()
            .set_current_version(input.get("currentVersion")?)
            .set_replicator_arn(input.get("replicatorArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("replicatorArn", &output.replicator_arn)
            .with("replicatorState", &output.replicator_state)
            .reply(&output)
    }

    async fn delete_topic(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_topic()
            .set_cluster_arn(input.get("clusterArn")?)
            .set_topic_name(input.get("topicName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("status", &output.status)
            .with("topicArn", &output.topic_arn)
            .with("topicName", &output.topic_name)
            .reply(&output)
    }

    async fn delete_vpc_connection(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_vpc_connection()
            .set_arn(input.get("arn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("state", &output.state)
            .with("vpcConnectionArn", &output.vpc_connection_arn)
            .reply(&output)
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

    async fn describe_cluster_v2(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_cluster_v2()
            .set_cluster_arn(input.get("clusterArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("clusterInfo", &output.cluster_info).reply(&output)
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

    async fn describe_replicator(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_replicator()
            .set_replicator_arn(input.get("replicatorArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("creationTime", &output.creation_time)
            .with("currentVersion", &output.current_version)
            .with("isReplicatorReference", &output.is_replicator_reference)
            .with("kafkaClusters", &output.kafka_clusters)
            .with("logDelivery", &output.log_delivery)
            .with("replicationInfoList", &output.replication_info_list)
            .with("replicatorArn", &output.replicator_arn)
            .with("replicatorDescription", &output.replicator_description)
            .with("replicatorName", &output.replicator_name)
            .with("replicatorResourceArn", &output.replicator_resource_arn)
            .with("replicatorState", &output.replicator_state)
            .with("serviceExecutionRoleArn", &output.service_execution_role_arn)
            .with("stateInfo", &output.state_info)
            .with("tags", &output.tags)
            .reply(&output)
    }

    async fn describe_topic(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_topic()
            .set_cluster_arn(input.get("clusterArn")?)
            .set_topic_name(input.get("topicName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .decode("configs", &output.configs, &crate::shapes::BASE64_JSON)
            .with("partitionCount", &output.partition_count)
            .with("replicationFactor", &output.replication_factor)
            .with("status", &output.status)
            .with("topicArn", &output.topic_arn)
            .with("topicName", &output.topic_name)
            .reply(&output)
    }

    async fn describe_vpc_connection(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_vpc_connection()
            .set_arn(input.get("arn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("authentication", &output.authentication)
            .with("creationTime", &output.creation_time)
            .with("securityGroups", &output.security_groups)
            .with("state", &output.state)
            .with("subnets", &output.subnets)
            .with("tags", &output.tags)
            .with("targetClusterArn", &output.target_cluster_arn)
            .with("vpcConnectionArn", &output.vpc_connection_arn)
            .with("vpcId", &output.vpc_id)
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

    async fn get_cluster_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_cluster_policy()
            .set_cluster_arn(input.get("clusterArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("currentVersion", &output.current_version)
            .with("policy", &output.policy)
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

    async fn list_replicators(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_replicators()
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .set_replicator_name_filter(input.get("replicatorNameFilter")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextToken", &output.next_token)
            .with("replicators", &output.replicators)
            .reply(&output)
    }

    async fn list_scram_secrets(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_scram_secrets()
            .set_cluster_arn(input.get("clusterArn")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextToken", &output.next_token)
            .with("secretArnList", &output.secret_arn_list)
            .reply(&output)
    }

    async fn list_tags_for_resource(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_tags_for_resource()
            .set_resource_arn(input.get("resourceArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("tags", &output.tags).reply(&output)
    }

    async fn list_topics(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_topics()
            .set_cluster_arn(input.get("clusterArn")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .set_topic_name_filter(input.get("topicNameFilter")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextToken", &output.next_token)
            .with("topics", &output.topics)
            .reply(&output)
    }

    async fn list_vpc_connections(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_vpc_connections()
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextToken", &output.next_token)
            .with("vpcConnections", &output.vpc_connections)
            .reply(&output)
    }

    async fn put_cluster_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_cluster_policy()
            .set_cluster_arn(input.get("clusterArn")?)
            .set_current_version(input.get("currentVersion")?)
            .set_policy(input.get("policy")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("currentVersion", &output.current_version).reply(&output)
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

    async fn update_replication_info(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_replication_info()
            .set_consumer_group_replication(input.get("consumerGroupReplication")?)
            .set_current_version(input.get("currentVersion")?)
            .set_log_delivery(input.get("logDelivery")?)
            .set_replicator_arn(input.get("replicatorArn")?)
            .set_source_kafka_cluster_arn(input.get("sourceKafkaClusterArn")?)
            .set_source_kafka_cluster_id(input.get("sourceKafkaClusterId")?)
            .set_target_kafka_cluster_arn(input.get("targetKafkaClusterArn")?)
            .set_target_kafka_cluster_id(input.get("targetKafkaClusterId")?)
            .set_topic_replication(input.get("topicReplication")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("replicatorArn", &output.replicator_arn)
            .with("replicatorState", &output.replicator_state)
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

    async fn update_topic(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_topic()
            .set_cluster_arn(input.get("clusterArn")?)
            .set_configs(input.encode("configs", &crate::shapes::BASE64_JSON)?)
            .set_partition_count(input.get("partitionCount")?)
            .set_topic_name(input.get("topicName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("status", &output.status)
            .with("topicArn", &output.topic_arn)
            .with("topicName", &output.topic_name)
            .reply(&output)
    }
}
