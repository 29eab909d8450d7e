// Generated from schemas/kafka.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Conversions between JSON and the SDK types that those operations reach.

// Which of these a service needs depends on its shapes.
#![allow(unused_imports)]

use crate::{Input, Output, Sdk};
use aws_sdk_kafka::types;
use ferrule_api::{
    bind::{self, Built, FromJson, ToJson},
    service::Failure,
};
use serde_json::Value;

pub const BASE64_JSON: bind::Codec = bind::Codec::Base64Json;

ferrule_api::bind_enums!(Sdk:
    types::BrokerAzDistribution,
    types::ClientBroker,
    types::ClusterState,
    types::ClusterType,
    types::ConfigurationState,
    types::ConsumerGroupOffsetSyncMode,
    types::CustomerActionStatus,
    types::EnhancedMonitoring,
    types::JwtSigningAlgorithm,
    types::KafkaClusterEncryptionInTransitType,
    types::KafkaClusterSaslScramMechanism,
    types::NetworkType,
    types::RebalancingStatus,
    types::ReplicationStartingPositionType,
    types::ReplicationTopicNameConfigurationType,
    types::ReplicatorState,
    types::StorageMode,
    types::TargetCompressionType,
    types::TokenEndpointAuthenticationMethod,
    types::TopicState,
    types::UserIdentityType,
    types::VpcConnectionState,
);

impl FromJson<Sdk> for types::AmazonMskCluster {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_msk_cluster_arn(input.get("mskClusterArn")?).build().built()
    }
}

impl FromJson<Sdk> for types::ApacheKafkaCluster {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_apache_kafka_cluster_id(input.get("apacheKafkaClusterId")?)
            .set_bootstrap_broker_string(input.get("bootstrapBrokerString")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::AuthorizerLogs {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_cloud_watch_logs(input.get("cloudWatchLogs")?)
            .set_firehose(input.get("firehose")?)
            .set_s3(input.get("s3")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::BrokerLogs {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_cloud_watch_logs(input.get("cloudWatchLogs")?)
            .set_firehose(input.get("firehose")?)
            .set_s3(input.get("s3")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::BrokerNodeGroupInfo {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_broker_az_distribution(input.get("brokerAzDistribution")?)
            .set_client_subnets(input.get("clientSubnets")?)
            .set_connectivity_info(input.get("connectivityInfo")?)
            .set_instance_type(input.get("instanceType")?)
            .set_security_groups(input.get("securityGroups")?)
            .set_storage_info(input.get("storageInfo")?)
            .set_zone_ids(input.get("zoneIds")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ClientAuthentication {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_sasl(input.get("sasl")?)
            .set_tls(input.get("tls")?)
            .set_unauthenticated(input.get("unauthenticated")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::CloudWatchLogs {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_enabled(input.get("enabled")?)
            .set_log_group(input.get("logGroup")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ConfigurationInfo {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_arn(input.get("arn")?)
            .set_revision(input.get("revision")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ConnectivityInfo {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_network_type(input.get("networkType")?)
            .set_public_access(input.get("publicAccess")?)
            .set_vpc_connectivity(input.get("vpcConnectivity")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ConsumerGroupReplication {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_consumer_group_offset_sync_mode(input.get("consumerGroupOffsetSyncMode")?)
            .set_consumer_groups_to_exclude(input.get("consumerGroupsToExclude")?)
            .set_consumer_groups_to_replicate(input.get("consumerGroupsToReplicate")?)
            .set_detect_and_copy_new_consumer_groups(input.get("detectAndCopyNewConsumerGroups")?)
            .set_synchronise_consumer_group_offsets(input.get("synchroniseConsumerGroupOffsets")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ConsumerGroupReplicationUpdate {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_consumer_groups_to_exclude(input.get("consumerGroupsToExclude")?)
            .set_consumer_groups_to_replicate(input.get("consumerGroupsToReplicate")?)
            .set_detect_and_copy_new_consumer_groups(input.get("detectAndCopyNewConsumerGroups")?)
            .set_synchronise_consumer_group_offsets(input.get("synchroniseConsumerGroupOffsets")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::EbsStorageInfo {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_provisioned_throughput(input.get("provisionedThroughput")?)
            .set_volume_size(input.get("volumeSize")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::EncryptionAtRest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_data_volume_kms_key_id(input.get("dataVolumeKmsKeyId")?).build().built()
    }
}

impl FromJson<Sdk> for types::EncryptionInTransit {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_client_broker(input.get("clientBroker")?)
            .set_in_cluster(input.get("inCluster")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::EncryptionInfo {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_encryption_at_rest(input.get("encryptionAtRest")?)
            .set_encryption_in_transit(input.get("encryptionInTransit")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Firehose {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_delivery_stream(input.get("deliveryStream")?)
            .set_enabled(input.get("enabled")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Iam {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_enabled(input.get("enabled")?).build().built()
    }
}

impl FromJson<Sdk> for types::JmxExporterInfo {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_enabled_in_broker(input.get("enabledInBroker")?).build().built()
    }
}

impl FromJson<Sdk> for types::KafkaCluster {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_amazon_msk_cluster(input.get("amazonMskCluster")?)
            .set_apache_kafka_cluster(input.get("apacheKafkaCluster")?)
            .set_client_authentication(input.get("clientAuthentication")?)
            .set_encryption_in_transit(input.get("encryptionInTransit")?)
            .set_vpc_config(input.get("vpcConfig")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::KafkaClusterClientAuthentication {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_mtls(input.get("mtls")?)
            .set_sasl_o_auth_bearer(input.get("saslOauthBearer")?)
            .set_sasl_scram(input.get("saslScram")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::KafkaClusterClientVpcConfig {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_security_group_ids(input.get("securityGroupIds")?)
            .set_subnet_ids(input.get("subnetIds")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::KafkaClusterEncryptionInTransit {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_encryption_type(input.get("encryptionType")?)
            .set_root_ca_certificate(input.get("rootCaCertificate")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::KafkaClusterMtlsAuthentication {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_secret_arn(input.get("secretArn")?).build().built()
    }
}

impl FromJson<Sdk> for types::KafkaClusterOAuthClientCredentials {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_token_request_secret_arn(input.get("tokenRequestSecretArn")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::KafkaClusterOAuthClientCredentialsAssertion {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_audience(input.get("audience")?)
            .set_signing_algorithm(input.get("signingAlgorithm")?)
            .set_token_request_secret_arn(input.get("tokenRequestSecretArn")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::KafkaClusterOAuthIamJwtBearer {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_audience(input.get("audience")?)
            .set_signing_algorithm(input.get("signingAlgorithm")?)
            .set_token_request_secret_arn(input.get("tokenRequestSecretArn")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::KafkaClusterSaslOAuthBearerAuthentication {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_client_credentials(input.get("clientCredentials")?)
            .set_client_credentials_assertion(input.get("clientCredentialsAssertion")?)
            .set_iam_jwt_bearer(input.get("iamJwtBearer")?)
            .set_scope(input.get("scope")?)
            .set_token_endpoint_authentication_method(
                input.get("tokenEndpointAuthenticationMethod")?,
            )
            .set_token_endpoint_tls_certificate_arn(input.get("tokenEndpointTlsCertificateArn")?)
            .set_token_endpoint_url(input.get("tokenEndpointUrl")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::KafkaClusterSaslScramAuthentication {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_mechanism(input.get("mechanism")?)
            .set_secret_arn(input.get("secretArn")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LogDelivery {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_replicator_log_delivery(input.get("replicatorLogDelivery")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LoggingInfo {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_authorizer_logs(input.get("authorizerLogs")?)
            .set_broker_logs(input.get("brokerLogs")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::NodeExporterInfo {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_enabled_in_broker(input.get("enabledInBroker")?).build().built()
    }
}

impl FromJson<Sdk> for types::OpenMonitoringInfo {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_prometheus(input.get("prometheus")?).build().built()
    }
}

impl FromJson<Sdk> for types::PrometheusInfo {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_jmx_exporter(input.get("jmxExporter")?)
            .set_node_exporter(input.get("nodeExporter")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ProvisionedRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_broker_node_group_info(input.get("brokerNodeGroupInfo")?)
            .set_client_authentication(input.get("clientAuthentication")?)
            .set_configuration_info(input.get("configurationInfo")?)
            .set_encryption_info(input.get("encryptionInfo")?)
            .set_enhanced_monitoring(input.get("enhancedMonitoring")?)
            .set_kafka_version(input.get("kafkaVersion")?)
            .set_logging_info(input.get("loggingInfo")?)
            .set_number_of_broker_nodes(input.get("numberOfBrokerNodes")?)
            .set_open_monitoring(input.get("openMonitoring")?)
            .set_rebalancing(input.get("rebalancing")?)
            .set_storage_mode(input.get("storageMode")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ProvisionedThroughput {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_enabled(input.get("enabled")?)
            .set_volume_throughput(input.get("volumeThroughput")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::PublicAccess {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_type(input.get("type")?).build().built()
    }
}

impl FromJson<Sdk> for types::Rebalancing {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_status(input.get("status")?).build().built()
    }
}

impl FromJson<Sdk> for types::ReplicationInfo {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_consumer_group_replication(input.get("consumerGroupReplication")?)
            .set_source_kafka_cluster_arn(input.get("sourceKafkaClusterArn")?)
            .set_source_kafka_cluster_id(input.get("sourceKafkaClusterId")?)
            .set_target_compression_type(input.get("targetCompressionType")?)
            .set_target_kafka_cluster_arn(input.get("targetKafkaClusterArn")?)
            .set_target_kafka_cluster_id(input.get("targetKafkaClusterId")?)
            .set_topic_replication(input.get("topicReplication")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ReplicationStartingPosition {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_type(input.get("type")?).build().built()
    }
}

impl FromJson<Sdk> for types::ReplicationTopicNameConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_type(input.get("type")?).build().built()
    }
}

impl FromJson<Sdk> for types::ReplicatorCloudWatchLogs {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_enabled(input.get("enabled")?)
            .set_log_group(input.get("logGroup")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ReplicatorFirehose {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_delivery_stream(input.get("deliveryStream")?)
            .set_enabled(input.get("enabled")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ReplicatorLogDelivery {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_cloud_watch_logs(input.get("cloudWatchLogs")?)
            .set_firehose(input.get("firehose")?)
            .set_s3(input.get("s3")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ReplicatorS3 {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_bucket(input.get("bucket")?)
            .set_enabled(input.get("enabled")?)
            .set_prefix(input.get("prefix")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::S3 {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_bucket(input.get("bucket")?)
            .set_enabled(input.get("enabled")?)
            .set_prefix(input.get("prefix")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Sasl {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_iam(input.get("iam")?).set_scram(input.get("scram")?).build().built()
    }
}

impl FromJson<Sdk> for types::Scram {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_enabled(input.get("enabled")?).build().built()
    }
}

impl FromJson<Sdk> for types::ServerlessClientAuthentication {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_sasl(input.get("sasl")?).build().built()
    }
}

impl FromJson<Sdk> for types::ServerlessRequest {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_client_authentication(input.get("clientAuthentication")?)
            .set_vpc_configs(input.get("vpcConfigs")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ServerlessSasl {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_iam(input.get("iam")?).build().built()
    }
}

impl FromJson<Sdk> for types::StorageInfo {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_ebs_storage_info(input.get("ebsStorageInfo")?).build().built()
    }
}

impl FromJson<Sdk> for types::Tls {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_certificate_authority_arn_list(input.get("certificateAuthorityArnList")?)
            .set_enabled(input.get("enabled")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::TopicReplication {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_copy_access_control_lists_for_topics(input.get("copyAccessControlListsForTopics")?)
            .set_copy_topic_configurations(input.get("copyTopicConfigurations")?)
            .set_detect_and_copy_new_topics(input.get("detectAndCopyNewTopics")?)
            .set_starting_position(input.get("startingPosition")?)
            .set_topic_name_configuration(input.get("topicNameConfiguration")?)
            .set_topics_to_exclude(input.get("topicsToExclude")?)
            .set_topics_to_replicate(input.get("topicsToReplicate")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::TopicReplicationUpdate {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_copy_access_control_lists_for_topics(input.get("copyAccessControlListsForTopics")?)
            .set_copy_topic_configurations(input.get("copyTopicConfigurations")?)
            .set_detect_and_copy_new_topics(input.get("detectAndCopyNewTopics")?)
            .set_topics_to_exclude(input.get("topicsToExclude")?)
            .set_topics_to_replicate(input.get("topicsToReplicate")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Unauthenticated {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_enabled(input.get("enabled")?).build().built()
    }
}

impl FromJson<Sdk> for types::VpcConfig {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_security_group_ids(input.get("securityGroupIds")?)
            .set_subnet_ids(input.get("subnetIds")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::VpcConnectivity {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_client_authentication(input.get("clientAuthentication")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::VpcConnectivityClientAuthentication {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_sasl(input.get("sasl")?).set_tls(input.get("tls")?).build().built()
    }
}

impl FromJson<Sdk> for types::VpcConnectivityIam {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_enabled(input.get("enabled")?).build().built()
    }
}

impl FromJson<Sdk> for types::VpcConnectivitySasl {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_iam(input.get("iam")?).set_scram(input.get("scram")?).build().built()
    }
}

impl FromJson<Sdk> for types::VpcConnectivityScram {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_enabled(input.get("enabled")?).build().built()
    }
}

impl FromJson<Sdk> for types::VpcConnectivityTls {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_enabled(input.get("enabled")?).build().built()
    }
}

impl FromJson<Sdk> for types::ZookeeperAccess {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_enabled(input.get("enabled")?).build().built()
    }
}

impl ToJson<Sdk> for types::AmazonMskCluster {
    fn to_json(&self) -> Value {
        Output::default().with("mskClusterArn", &self.msk_cluster_arn).finish()
    }
}

impl ToJson<Sdk> for types::ApacheKafkaCluster {
    fn to_json(&self) -> Value {
        Output::default()
            .with("apacheKafkaClusterId", &self.apache_kafka_cluster_id)
            .with("bootstrapBrokerString", &self.bootstrap_broker_string)
            .finish()
    }
}

impl ToJson<Sdk> for types::AuthorizerLogs {
    fn to_json(&self) -> Value {
        Output::default()
            .with("cloudWatchLogs", &self.cloud_watch_logs)
            .with("firehose", &self.firehose)
            .with("s3", &self.s3)
            .finish()
    }
}

impl ToJson<Sdk> for types::BrokerCountUpdateInfo {
    fn to_json(&self) -> Value {
        Output::default()
            .with("createdBrokerIds", &self.created_broker_ids)
            .with("deletedBrokerIds", &self.deleted_broker_ids)
            .finish()
    }
}

impl ToJson<Sdk> for types::BrokerEbsVolumeInfo {
    fn to_json(&self) -> Value {
        Output::default()
            .with("kafkaBrokerNodeId", &self.kafka_broker_node_id)
            .with("provisionedThroughput", &self.provisioned_throughput)
            .with("volumeSizeGb", &self.volume_size_gb)
            .finish()
    }
}

impl ToJson<Sdk> for types::BrokerLogs {
    fn to_json(&self) -> Value {
        Output::default()
            .with("cloudWatchLogs", &self.cloud_watch_logs)
            .with("firehose", &self.firehose)
            .with("s3", &self.s3)
            .finish()
    }
}

impl ToJson<Sdk> for types::BrokerNodeGroupInfo {
    fn to_json(&self) -> Value {
        Output::default()
            .with("brokerAzDistribution", &self.broker_az_distribution)
            .with("clientSubnets", &self.client_subnets)
            .with("connectivityInfo", &self.connectivity_info)
            .with("instanceType", &self.instance_type)
            .with("securityGroups", &self.security_groups)
            .with("storageInfo", &self.storage_info)
            .with("zoneIds", &self.zone_ids)
            .finish()
    }
}

impl ToJson<Sdk> for types::BrokerSoftwareInfo {
    fn to_json(&self) -> Value {
        Output::default()
            .with("configurationArn", &self.configuration_arn)
            .with("configurationRevision", &self.configuration_revision)
            .with("kafkaVersion", &self.kafka_version)
            .finish()
    }
}

impl ToJson<Sdk> for types::ClientAuthentication {
    fn to_json(&self) -> Value {
        Output::default()
            .with("sasl", &self.sasl)
            .with("tls", &self.tls)
            .with("unauthenticated", &self.unauthenticated)
            .finish()
    }
}

impl ToJson<Sdk> for types::CloudWatchLogs {
    fn to_json(&self) -> Value {
        Output::default().with("enabled", &self.enabled).with("logGroup", &self.log_group).finish()
    }
}

impl ToJson<Sdk> for types::Cluster {
    fn to_json(&self) -> Value {
        Output::default()
            .with("activeOperationArn", &self.active_operation_arn)
            .with("clusterArn", &self.cluster_arn)
            .with("clusterName", &self.cluster_name)
            .with("clusterType", &self.cluster_type)
            .with("creationTime", &self.creation_time)
            .with("currentVersion", &self.current_version)
            .with("provisioned", &self.provisioned)
            .with("serverless", &self.serverless)
            .with("state", &self.state)
            .with("stateInfo", &self.state_info)
            .with("tags", &self.tags)
            .finish()
    }
}

impl ToJson<Sdk> for types::ClusterInfo {
    fn to_json(&self) -> Value {
        Output::default()
            .with("activeOperationArn", &self.active_operation_arn)
            .with("brokerNodeGroupInfo", &self.broker_node_group_info)
            .with("clientAuthentication", &self.client_authentication)
            .with("clusterArn", &self.cluster_arn)
            .with("clusterName", &self.cluster_name)
            .with("creationTime", &self.creation_time)
            .with("currentBrokerSoftwareInfo", &self.current_broker_software_info)
            .with("currentVersion", &self.current_version)
            .with("customerActionStatus", &self.customer_action_status)
            .with("encryptionInfo", &self.encryption_info)
            .with("enhancedMonitoring", &self.enhanced_monitoring)
            .with("loggingInfo", &self.logging_info)
            .with("numberOfBrokerNodes", &self.number_of_broker_nodes)
            .with("openMonitoring", &self.open_monitoring)
            .with("rebalancing", &self.rebalancing)
            .with("state", &self.state)
            .with("stateInfo", &self.state_info)
            .with("storageMode", &self.storage_mode)
            .with("tags", &self.tags)
            .with("zookeeperConnectString", &self.zookeeper_connect_string)
            .with("zookeeperConnectStringTls", &self.zookeeper_connect_string_tls)
            .finish()
    }
}

impl ToJson<Sdk> for types::ClusterOperationInfo {
    fn to_json(&self) -> Value {
        Output::default()
            .with("clientRequestId", &self.client_request_id)
            .with("clusterArn", &self.cluster_arn)
            .with("creationTime", &self.creation_time)
            .with("endTime", &self.end_time)
            .with("errorInfo", &self.error_info)
            .with("operationArn", &self.operation_arn)
            .with("operationState", &self.operation_state)
            .with("operationSteps", &self.operation_steps)
            .with("operationType", &self.operation_type)
            .with("sourceClusterInfo", &self.source_cluster_info)
            .with("targetClusterInfo", &self.target_cluster_info)
            .with("vpcConnectionInfo", &self.vpc_connection_info)
            .finish()
    }
}

impl ToJson<Sdk> for types::ClusterOperationStep {
    fn to_json(&self) -> Value {
        Output::default()
            .with("stepInfo", &self.step_info)
            .with("stepName", &self.step_name)
            .finish()
    }
}

impl ToJson<Sdk> for types::ClusterOperationStepInfo {
    fn to_json(&self) -> Value {
        Output::default().with("stepStatus", &self.step_status).finish()
    }
}

impl ToJson<Sdk> for types::Configuration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("arn", &self.arn)
            .with("creationTime", &self.creation_time)
            .with("description", &self.description)
            .with("kafkaVersions", &self.kafka_versions)
            .with("latestRevision", &self.latest_revision)
            .with("name", &self.name)
            .with("state", &self.state)
            .finish()
    }
}

impl ToJson<Sdk> for types::ConfigurationInfo {
    fn to_json(&self) -> Value {
        Output::default().with("arn", &self.arn).with("revision", &self.revision).finish()
    }
}

impl ToJson<Sdk> for types::ConfigurationRevision {
    fn to_json(&self) -> Value {
        Output::default()
            .with("creationTime", &self.creation_time)
            .with("description", &self.description)
            .with("revision", &self.revision)
            .finish()
    }
}

impl ToJson<Sdk> for types::ConnectivityInfo {
    fn to_json(&self) -> Value {
        Output::default()
            .with("networkType", &self.network_type)
            .with("publicAccess", &self.public_access)
            .with("vpcConnectivity", &self.vpc_connectivity)
            .finish()
    }
}

impl ToJson<Sdk> for types::ConsumerGroupReplication {
    fn to_json(&self) -> Value {
        Output::default()
            .with("consumerGroupOffsetSyncMode", &self.consumer_group_offset_sync_mode)
            .with("consumerGroupsToExclude", &self.consumer_groups_to_exclude)
            .with("consumerGroupsToReplicate", &self.consumer_groups_to_replicate)
            .with("detectAndCopyNewConsumerGroups", &self.detect_and_copy_new_consumer_groups)
            .with("synchroniseConsumerGroupOffsets", &self.synchronise_consumer_group_offsets)
            .finish()
    }
}

impl ToJson<Sdk> for types::EbsStorageInfo {
    fn to_json(&self) -> Value {
        Output::default()
            .with("provisionedThroughput", &self.provisioned_throughput)
            .with("volumeSize", &self.volume_size)
            .finish()
    }
}

impl ToJson<Sdk> for types::EncryptionAtRest {
    fn to_json(&self) -> Value {
        Output::default().with("dataVolumeKmsKeyId", &self.data_volume_kms_key_id).finish()
    }
}

impl ToJson<Sdk> for types::EncryptionInTransit {
    fn to_json(&self) -> Value {
        Output::default()
            .with("clientBroker", &self.client_broker)
            .with("inCluster", &self.in_cluster)
            .finish()
    }
}

impl ToJson<Sdk> for types::EncryptionInfo {
    fn to_json(&self) -> Value {
        Output::default()
            .with("encryptionAtRest", &self.encryption_at_rest)
            .with("encryptionInTransit", &self.encryption_in_transit)
            .finish()
    }
}

impl ToJson<Sdk> for types::ErrorInfo {
    fn to_json(&self) -> Value {
        Output::default()
            .with("errorCode", &self.error_code)
            .with("errorString", &self.error_string)
            .finish()
    }
}

impl ToJson<Sdk> for types::Firehose {
    fn to_json(&self) -> Value {
        Output::default()
            .with("deliveryStream", &self.delivery_stream)
            .with("enabled", &self.enabled)
            .finish()
    }
}

impl ToJson<Sdk> for types::Iam {
    fn to_json(&self) -> Value {
        Output::default().with("enabled", &self.enabled).finish()
    }
}

impl ToJson<Sdk> for types::JmxExporter {
    fn to_json(&self) -> Value {
        Output::default().with("enabledInBroker", &self.enabled_in_broker).finish()
    }
}

impl ToJson<Sdk> for types::JmxExporterInfo {
    fn to_json(&self) -> Value {
        Output::default().with("enabledInBroker", &self.enabled_in_broker).finish()
    }
}

impl ToJson<Sdk> for types::KafkaClusterClientAuthentication {
    fn to_json(&self) -> Value {
        Output::default()
            .with("mtls", &self.mtls)
            .with("saslOauthBearer", &self.sasl_o_auth_bearer)
            .with("saslScram", &self.sasl_scram)
            .finish()
    }
}

impl ToJson<Sdk> for types::KafkaClusterClientVpcConfig {
    fn to_json(&self) -> Value {
        Output::default()
            .with("securityGroupIds", &self.security_group_ids)
            .with("subnetIds", &self.subnet_ids)
            .finish()
    }
}

impl ToJson<Sdk> for types::KafkaClusterDescription {
    fn to_json(&self) -> Value {
        Output::default()
            .with("amazonMskCluster", &self.amazon_msk_cluster)
            .with("apacheKafkaCluster", &self.apache_kafka_cluster)
            .with("clientAuthentication", &self.client_authentication)
            .with("encryptionInTransit", &self.encryption_in_transit)
            .with("kafkaClusterAlias", &self.kafka_cluster_alias)
            .with("vpcConfig", &self.vpc_config)
            .finish()
    }
}

impl ToJson<Sdk> for types::KafkaClusterEncryptionInTransit {
    fn to_json(&self) -> Value {
        Output::default()
            .with("encryptionType", &self.encryption_type)
            .with("rootCaCertificate", &self.root_ca_certificate)
            .finish()
    }
}

impl ToJson<Sdk> for types::KafkaClusterMtlsAuthentication {
    fn to_json(&self) -> Value {
        Output::default().with("secretArn", &self.secret_arn).finish()
    }
}

impl ToJson<Sdk> for types::KafkaClusterOAuthClientCredentials {
    fn to_json(&self) -> Value {
        Output::default().with("tokenRequestSecretArn", &self.token_request_secret_arn).finish()
    }
}

impl ToJson<Sdk> for types::KafkaClusterOAuthClientCredentialsAssertion {
    fn to_json(&self) -> Value {
        Output::default()
            .with("audience", &self.audience)
            .with("signingAlgorithm", &self.signing_algorithm)
            .with("tokenRequestSecretArn", &self.token_request_secret_arn)
            .finish()
    }
}

impl ToJson<Sdk> for types::KafkaClusterOAuthIamJwtBearer {
    fn to_json(&self) -> Value {
        Output::default()
            .with("audience", &self.audience)
            .with("signingAlgorithm", &self.signing_algorithm)
            .with("tokenRequestSecretArn", &self.token_request_secret_arn)
            .finish()
    }
}

impl ToJson<Sdk> for types::KafkaClusterSaslOAuthBearerAuthentication {
    fn to_json(&self) -> Value {
        Output::default()
            .with("clientCredentials", &self.client_credentials)
            .with("clientCredentialsAssertion", &self.client_credentials_assertion)
            .with("iamJwtBearer", &self.iam_jwt_bearer)
            .with("scope", &self.scope)
            .with("tokenEndpointAuthenticationMethod", &self.token_endpoint_authentication_method)
            .with("tokenEndpointTlsCertificateArn", &self.token_endpoint_tls_certificate_arn)
            .with("tokenEndpointUrl", &self.token_endpoint_url)
            .finish()
    }
}

impl ToJson<Sdk> for types::KafkaClusterSaslScramAuthentication {
    fn to_json(&self) -> Value {
        Output::default()
            .with("mechanism", &self.mechanism)
            .with("secretArn", &self.secret_arn)
            .finish()
    }
}

impl ToJson<Sdk> for types::KafkaClusterSummary {
    fn to_json(&self) -> Value {
        Output::default()
            .with("amazonMskCluster", &self.amazon_msk_cluster)
            .with("apacheKafkaCluster", &self.apache_kafka_cluster)
            .with("kafkaClusterAlias", &self.kafka_cluster_alias)
            .finish()
    }
}

impl ToJson<Sdk> for types::LogDelivery {
    fn to_json(&self) -> Value {
        Output::default().with("replicatorLogDelivery", &self.replicator_log_delivery).finish()
    }
}

impl ToJson<Sdk> for types::LoggingInfo {
    fn to_json(&self) -> Value {
        Output::default()
            .with("authorizerLogs", &self.authorizer_logs)
            .with("brokerLogs", &self.broker_logs)
            .finish()
    }
}

impl ToJson<Sdk> for types::MutableClusterInfo {
    fn to_json(&self) -> Value {
        Output::default()
            .with("brokerCountUpdateInfo", &self.broker_count_update_info)
            .with("brokerEbsVolumeInfo", &self.broker_ebs_volume_info)
            .with("clientAuthentication", &self.client_authentication)
            .with("configurationInfo", &self.configuration_info)
            .with("connectivityInfo", &self.connectivity_info)
            .with("encryptionInfo", &self.encryption_info)
            .with("enhancedMonitoring", &self.enhanced_monitoring)
            .with("instanceType", &self.instance_type)
            .with("kafkaVersion", &self.kafka_version)
            .with("loggingInfo", &self.logging_info)
            .with("numberOfBrokerNodes", &self.number_of_broker_nodes)
            .with("openMonitoring", &self.open_monitoring)
            .with("rebalancing", &self.rebalancing)
            .with("storageMode", &self.storage_mode)
            .with("zookeeperAccess", &self.zookeeper_access)
            .finish()
    }
}

impl ToJson<Sdk> for types::NodeExporter {
    fn to_json(&self) -> Value {
        Output::default().with("enabledInBroker", &self.enabled_in_broker).finish()
    }
}

impl ToJson<Sdk> for types::NodeExporterInfo {
    fn to_json(&self) -> Value {
        Output::default().with("enabledInBroker", &self.enabled_in_broker).finish()
    }
}

impl ToJson<Sdk> for types::OpenMonitoring {
    fn to_json(&self) -> Value {
        Output::default().with("prometheus", &self.prometheus).finish()
    }
}

impl ToJson<Sdk> for types::OpenMonitoringInfo {
    fn to_json(&self) -> Value {
        Output::default().with("prometheus", &self.prometheus).finish()
    }
}

impl ToJson<Sdk> for types::Prometheus {
    fn to_json(&self) -> Value {
        Output::default()
            .with("jmxExporter", &self.jmx_exporter)
            .with("nodeExporter", &self.node_exporter)
            .finish()
    }
}

impl ToJson<Sdk> for types::PrometheusInfo {
    fn to_json(&self) -> Value {
        Output::default()
            .with("jmxExporter", &self.jmx_exporter)
            .with("nodeExporter", &self.node_exporter)
            .finish()
    }
}

impl ToJson<Sdk> for types::Provisioned {
    fn to_json(&self) -> Value {
        Output::default()
            .with("brokerNodeGroupInfo", &self.broker_node_group_info)
            .with("clientAuthentication", &self.client_authentication)
            .with("currentBrokerSoftwareInfo", &self.current_broker_software_info)
            .with("customerActionStatus", &self.customer_action_status)
            .with("encryptionInfo", &self.encryption_info)
            .with("enhancedMonitoring", &self.enhanced_monitoring)
            .with("loggingInfo", &self.logging_info)
            .with("numberOfBrokerNodes", &self.number_of_broker_nodes)
            .with("openMonitoring", &self.open_monitoring)
            .with("rebalancing", &self.rebalancing)
            .with("storageMode", &self.storage_mode)
            .with("zookeeperConnectString", &self.zookeeper_connect_string)
            .with("zookeeperConnectStringTls", &self.zookeeper_connect_string_tls)
            .finish()
    }
}

impl ToJson<Sdk> for types::ProvisionedThroughput {
    fn to_json(&self) -> Value {
        Output::default()
            .with("enabled", &self.enabled)
            .with("volumeThroughput", &self.volume_throughput)
            .finish()
    }
}

impl ToJson<Sdk> for types::PublicAccess {
    fn to_json(&self) -> Value {
        Output::default().with("type", &self.r#type).finish()
    }
}

impl ToJson<Sdk> for types::Rebalancing {
    fn to_json(&self) -> Value {
        Output::default().with("status", &self.status).finish()
    }
}

impl ToJson<Sdk> for types::ReplicationInfoDescription {
    fn to_json(&self) -> Value {
        Output::default()
            .with("consumerGroupReplication", &self.consumer_group_replication)
            .with("sourceKafkaClusterAlias", &self.source_kafka_cluster_alias)
            .with("targetCompressionType", &self.target_compression_type)
            .with("targetKafkaClusterAlias", &self.target_kafka_cluster_alias)
            .with("topicReplication", &self.topic_replication)
            .finish()
    }
}

impl ToJson<Sdk> for types::ReplicationInfoSummary {
    fn to_json(&self) -> Value {
        Output::default()
            .with("sourceKafkaClusterAlias", &self.source_kafka_cluster_alias)
            .with("targetKafkaClusterAlias", &self.target_kafka_cluster_alias)
            .finish()
    }
}

impl ToJson<Sdk> for types::ReplicationStartingPosition {
    fn to_json(&self) -> Value {
        Output::default().with("type", &self.r#type).finish()
    }
}

impl ToJson<Sdk> for types::ReplicationStateInfo {
    fn to_json(&self) -> Value {
        Output::default().with("code", &self.code).with("message", &self.message).finish()
    }
}

impl ToJson<Sdk> for types::ReplicationTopicNameConfiguration {
    fn to_json(&self) -> Value {
        Output::default().with("type", &self.r#type).finish()
    }
}

impl ToJson<Sdk> for types::ReplicatorCloudWatchLogs {
    fn to_json(&self) -> Value {
        Output::default().with("enabled", &self.enabled).with("logGroup", &self.log_group).finish()
    }
}

impl ToJson<Sdk> for types::ReplicatorFirehose {
    fn to_json(&self) -> Value {
        Output::default()
            .with("deliveryStream", &self.delivery_stream)
            .with("enabled", &self.enabled)
            .finish()
    }
}

impl ToJson<Sdk> for types::ReplicatorLogDelivery {
    fn to_json(&self) -> Value {
        Output::default()
            .with("cloudWatchLogs", &self.cloud_watch_logs)
            .with("firehose", &self.firehose)
            .with("s3", &self.s3)
            .finish()
    }
}

impl ToJson<Sdk> for types::ReplicatorS3 {
    fn to_json(&self) -> Value {
        Output::default()
            .with("bucket", &self.bucket)
            .with("enabled", &self.enabled)
            .with("prefix", &self.prefix)
            .finish()
    }
}

impl ToJson<Sdk> for types::ReplicatorSummary {
    fn to_json(&self) -> Value {
        Output::default()
            .with("creationTime", &self.creation_time)
            .with("currentVersion", &self.current_version)
            .with("isReplicatorReference", &self.is_replicator_reference)
            .with("kafkaClustersSummary", &self.kafka_clusters_summary)
            .with("replicationInfoSummaryList", &self.replication_info_summary_list)
            .with("replicatorArn", &self.replicator_arn)
            .with("replicatorName", &self.replicator_name)
            .with("replicatorResourceArn", &self.replicator_resource_arn)
            .with("replicatorState", &self.replicator_state)
            .finish()
    }
}

impl ToJson<Sdk> for types::S3 {
    fn to_json(&self) -> Value {
        Output::default()
            .with("bucket", &self.bucket)
            .with("enabled", &self.enabled)
            .with("prefix", &self.prefix)
            .finish()
    }
}

impl ToJson<Sdk> for types::Sasl {
    fn to_json(&self) -> Value {
        Output::default().with("iam", &self.iam).with("scram", &self.scram).finish()
    }
}

impl ToJson<Sdk> for types::Scram {
    fn to_json(&self) -> Value {
        Output::default().with("enabled", &self.enabled).finish()
    }
}

impl ToJson<Sdk> for types::Serverless {
    fn to_json(&self) -> Value {
        Output::default()
            .with("clientAuthentication", &self.client_authentication)
            .with("connectivityInfo", &self.connectivity_info)
            .with("vpcConfigs", &self.vpc_configs)
            .finish()
    }
}

impl ToJson<Sdk> for types::ServerlessClientAuthentication {
    fn to_json(&self) -> Value {
        Output::default().with("sasl", &self.sasl).finish()
    }
}

impl ToJson<Sdk> for types::ServerlessConnectivityInfo {
    fn to_json(&self) -> Value {
        Output::default().with("networkType", &self.network_type).finish()
    }
}

impl ToJson<Sdk> for types::ServerlessSasl {
    fn to_json(&self) -> Value {
        Output::default().with("iam", &self.iam).finish()
    }
}

impl ToJson<Sdk> for types::StateInfo {
    fn to_json(&self) -> Value {
        Output::default().with("code", &self.code).with("message", &self.message).finish()
    }
}

impl ToJson<Sdk> for types::StorageInfo {
    fn to_json(&self) -> Value {
        Output::default().with("ebsStorageInfo", &self.ebs_storage_info).finish()
    }
}

impl ToJson<Sdk> for types::Tls {
    fn to_json(&self) -> Value {
        Output::default()
            .with("certificateAuthorityArnList", &self.certificate_authority_arn_list)
            .with("enabled", &self.enabled)
            .finish()
    }
}

impl ToJson<Sdk> for types::TopicInfo {
    fn to_json(&self) -> Value {
        Output::default()
            .with("outOfSyncReplicaCount", &self.out_of_sync_replica_count)
            .with("partitionCount", &self.partition_count)
            .with("replicationFactor", &self.replication_factor)
            .with("topicArn", &self.topic_arn)
            .with("topicName", &self.topic_name)
            .finish()
    }
}

impl ToJson<Sdk> for types::TopicReplication {
    fn to_json(&self) -> Value {
        Output::default()
            .with("copyAccessControlListsForTopics", &self.copy_access_control_lists_for_topics)
            .with("copyTopicConfigurations", &self.copy_topic_configurations)
            .with("detectAndCopyNewTopics", &self.detect_and_copy_new_topics)
            .with("startingPosition", &self.starting_position)
            .with("topicNameConfiguration", &self.topic_name_configuration)
            .with("topicsToExclude", &self.topics_to_exclude)
            .with("topicsToReplicate", &self.topics_to_replicate)
            .finish()
    }
}

impl ToJson<Sdk> for types::Unauthenticated {
    fn to_json(&self) -> Value {
        Output::default().with("enabled", &self.enabled).finish()
    }
}

impl ToJson<Sdk> for types::UnprocessedScramSecret {
    fn to_json(&self) -> Value {
        Output::default()
            .with("errorCode", &self.error_code)
            .with("errorMessage", &self.error_message)
            .with("secretArn", &self.secret_arn)
            .finish()
    }
}

impl ToJson<Sdk> for types::UserIdentity {
    fn to_json(&self) -> Value {
        Output::default()
            .with("principalId", &self.principal_id)
            .with("type", &self.r#type)
            .finish()
    }
}

impl ToJson<Sdk> for types::VpcConfig {
    fn to_json(&self) -> Value {
        Output::default()
            .with("securityGroupIds", &self.security_group_ids)
            .with("subnetIds", &self.subnet_ids)
            .finish()
    }
}

impl ToJson<Sdk> for types::VpcConnection {
    fn to_json(&self) -> Value {
        Output::default()
            .with("authentication", &self.authentication)
            .with("creationTime", &self.creation_time)
            .with("state", &self.state)
            .with("targetClusterArn", &self.target_cluster_arn)
            .with("vpcConnectionArn", &self.vpc_connection_arn)
            .with("vpcId", &self.vpc_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::VpcConnectionInfo {
    fn to_json(&self) -> Value {
        Output::default()
            .with("creationTime", &self.creation_time)
            .with("owner", &self.owner)
            .with("userIdentity", &self.user_identity)
            .with("vpcConnectionArn", &self.vpc_connection_arn)
            .finish()
    }
}

impl ToJson<Sdk> for types::VpcConnectivity {
    fn to_json(&self) -> Value {
        Output::default().with("clientAuthentication", &self.client_authentication).finish()
    }
}

impl ToJson<Sdk> for types::VpcConnectivityClientAuthentication {
    fn to_json(&self) -> Value {
        Output::default().with("sasl", &self.sasl).with("tls", &self.tls).finish()
    }
}

impl ToJson<Sdk> for types::VpcConnectivityIam {
    fn to_json(&self) -> Value {
        Output::default().with("enabled", &self.enabled).finish()
    }
}

impl ToJson<Sdk> for types::VpcConnectivitySasl {
    fn to_json(&self) -> Value {
        Output::default().with("iam", &self.iam).with("scram", &self.scram).finish()
    }
}

impl ToJson<Sdk> for types::VpcConnectivityScram {
    fn to_json(&self) -> Value {
        Output::default().with("enabled", &self.enabled).finish()
    }
}

impl ToJson<Sdk> for types::VpcConnectivityTls {
    fn to_json(&self) -> Value {
        Output::default().with("enabled", &self.enabled).finish()
    }
}

impl ToJson<Sdk> for types::ZookeeperAccess {
    fn to_json(&self) -> Value {
        Output::default().with("enabled", &self.enabled).finish()
    }
}
