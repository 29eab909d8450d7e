// Generated from schemas/events.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Conversions between JSON and the SDK types that those operations reach.

// Which of these a service needs depends on its shapes.
#![allow(unused_imports)]

use crate::{Input, Output, Sdk};
use aws_sdk_eventbridge::types;
use ferrule_api::{
    bind::{self, Built, FromJson, ToJson},
    service::Failure,
};
use serde_json::Value;

pub const TAG_LIST: bind::Codec = bind::Codec::Pairs { key: "key", value: "value" };

ferrule_api::bind_enums!(Sdk:
    types::ApiDestinationHttpMethod,
    types::ApiDestinationState,
    types::ArchiveState,
    types::AssignPublicIp,
    types::ConnectionAuthorizationType,
    types::ConnectionOAuthHttpMethod,
    types::ConnectionState,
    types::EndpointState,
    types::IncludeDetail,
    types::LaunchType,
    types::Level,
    types::PlacementConstraintType,
    types::PlacementStrategyType,
    types::PropagateTags,
    types::ReplicationState,
    types::RuleState,
);

impl FromJson<Sdk> for types::AppSyncParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_graph_ql_operation(input.get("graphqlOperation")?).build().built()
    }
}

impl FromJson<Sdk> for types::AwsVpcConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_assign_public_ip(input.get("assignPublicIp")?)
            .set_security_groups(input.get("securityGroups")?)
            .set_subnets(input.get("subnets")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::BatchArrayProperties {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_size(input.get("size")?).build().built()
    }
}

impl FromJson<Sdk> for types::BatchParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_array_properties(input.get("arrayProperties")?)
            .set_job_definition(input.get("jobDefinition")?)
            .set_job_name(input.get("jobName")?)
            .set_retry_strategy(input.get("retryStrategy")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::BatchRetryStrategy {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_attempts(input.get("attempts")?).build().built()
    }
}

impl FromJson<Sdk> for types::CapacityProviderStrategyItem {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_base(input.get("base")?)
            .set_capacity_provider(input.get("capacityProvider")?)
            .set_weight(input.get("weight")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Condition {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_key(input.get("key")?)
            .set_type(input.get("type")?)
            .set_value(input.get("value")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ConnectionBodyParameter {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_is_value_secret(input.get("isValueSecret")?)
            .set_key(input.get("key")?)
            .set_value(input.get("value")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ConnectionHeaderParameter {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_is_value_secret(input.get("isValueSecret")?)
            .set_key(input.get("key")?)
            .set_value(input.get("value")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ConnectionHttpParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_body_parameters(input.get("bodyParameters")?)
            .set_header_parameters(input.get("headerParameters")?)
            .set_query_string_parameters(input.get("queryStringParameters")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ConnectionQueryStringParameter {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_is_value_secret(input.get("isValueSecret")?)
            .set_key(input.get("key")?)
            .set_value(input.get("value")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ConnectivityResourceConfigurationArn {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_resource_configuration_arn(input.get("resourceConfigurationArn")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ConnectivityResourceParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_resource_parameters(input.get("resourceParameters")?).build().built()
    }
}

impl FromJson<Sdk> for types::CreateConnectionApiKeyAuthRequestParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_api_key_name(input.get("apiKeyName")?)
            .set_api_key_value(input.get("apiKeyValue")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::CreateConnectionAuthRequestParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_api_key_auth_parameters(input.get("apiKeyAuthParameters")?)
            .set_basic_auth_parameters(input.get("basicAuthParameters")?)
            .set_connectivity_parameters(input.get("connectivityParameters")?)
            .set_invocation_http_parameters(input.get("invocationHttpParameters")?)
            .set_o_auth_parameters(input.get("oauthParameters")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::CreateConnectionBasicAuthRequestParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_password(input.get("password")?)
            .set_username(input.get("username")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::CreateConnectionOAuthClientRequestParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_client_id(input.get("clientId")?)
            .set_client_secret(input.get("clientSecret")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::CreateConnectionOAuthRequestParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_authorization_endpoint(input.get("authorizationEndpoint")?)
            .set_client_parameters(input.get("clientParameters")?)
            .set_http_method(input.get("httpMethod")?)
            .set_o_auth_http_parameters(input.get("oauthHttpParameters")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::DeadLetterConfig {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_arn(input.get("arn")?).build().built()
    }
}

impl FromJson<Sdk> for types::EcsParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_capacity_provider_strategy(input.get("capacityProviderStrategy")?)
            .set_enable_ecs_managed_tags(input.get("enableEcsManagedTags")?)
            .set_enable_execute_command(input.get("enableExecuteCommand")?)
            .set_group(input.get("group")?)
            .set_launch_type(input.get("launchType")?)
            .set_network_configuration(input.get("networkConfiguration")?)
            .set_placement_constraints(input.get("placementConstraints")?)
            .set_placement_strategy(input.get("placementStrategy")?)
            .set_platform_version(input.get("platformVersion")?)
            .set_propagate_tags(input.get("propagateTags")?)
            .set_reference_id(input.get("referenceId")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
            .set_task_count(input.get("taskCount")?)
            .set_task_definition_arn(input.get("taskDefinitionArn")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::EndpointEventBus {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_event_bus_arn(input.get("eventBusArn")?).build().built()
    }
}

impl FromJson<Sdk> for types::FailoverConfig {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_primary(input.get("primary")?)
            .set_secondary(input.get("secondary")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::HttpParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_header_parameters(input.get("headerParameters")?)
            .set_path_parameter_values(input.get("pathParameterValues")?)
            .set_query_string_parameters(input.get("queryStringParameters")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::InputTransformer {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_input_paths_map(input.get("inputPathsMap")?)
            .set_input_template(input.get("inputTemplate")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::KinesisParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_partition_key_path(input.get("partitionKeyPath")?).build().built()
    }
}

impl FromJson<Sdk> for types::LogConfig {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_include_detail(input.get("includeDetail")?)
            .set_level(input.get("level")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::NetworkConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_awsvpc_configuration(input.get("awsvpcConfiguration")?).build().built()
    }
}

impl FromJson<Sdk> for types::PlacementConstraint {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_expression(input.get("expression")?)
            .set_type(input.get("type")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::PlacementStrategy {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_field(input.get("field")?).set_type(input.get("type")?).build().built()
    }
}

impl FromJson<Sdk> for types::Primary {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_health_check(input.get("healthCheck")?).build().built()
    }
}

impl FromJson<Sdk> for types::RedshiftDataParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_database(input.get("database")?)
            .set_db_user(input.get("dbUser")?)
            .set_secret_manager_arn(input.get("secretManagerArn")?)
            .set_sql(input.get("sql")?)
            .set_sqls(input.get("sqls")?)
            .set_statement_name(input.get("statementName")?)
            .set_with_event(input.get("withEvent")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ReplicationConfig {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_state(input.get("state")?).build().built()
    }
}

impl FromJson<Sdk> for types::RetryPolicy {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_maximum_event_age_in_seconds(input.get("maximumEventAgeInSeconds")?)
            .set_maximum_retry_attempts(input.get("maximumRetryAttempts")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::RoutingConfig {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_failover_config(input.get("failoverConfig")?).build().built()
    }
}

impl FromJson<Sdk> for types::RunCommandParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_run_command_targets(input.get("runCommandTargets")?).build().built()
    }
}

impl FromJson<Sdk> for types::RunCommandTarget {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_key(input.get("key")?).set_values(input.get("values")?).build().built()
    }
}

impl FromJson<Sdk> for types::SageMakerPipelineParameter {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_name(input.get("name")?).set_value(input.get("value")?).build().built()
    }
}

impl FromJson<Sdk> for types::SageMakerPipelineParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_pipeline_parameter_list(input.get("pipelineParameterList")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Secondary {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_route(input.get("route")?).build().built()
    }
}

impl FromJson<Sdk> for types::SqsParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_message_group_id(input.get("messageGroupId")?).build().built()
    }
}

impl FromJson<Sdk> for types::Tag {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_key(input.get("key")?).set_value(input.get("value")?).build().built()
    }
}

impl FromJson<Sdk> for types::Target {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_app_sync_parameters(input.get("appSyncParameters")?)
            .set_arn(input.get("arn")?)
            .set_batch_parameters(input.get("batchParameters")?)
            .set_dead_letter_config(input.get("deadLetterConfig")?)
            .set_ecs_parameters(input.get("ecsParameters")?)
            .set_http_parameters(input.get("httpParameters")?)
            .set_id(input.get("id")?)
            .set_input(input.get("input")?)
            .set_input_path(input.get("inputPath")?)
            .set_input_transformer(input.get("inputTransformer")?)
            .set_kinesis_parameters(input.get("kinesisParameters")?)
            .set_redshift_data_parameters(input.get("redshiftDataParameters")?)
            .set_retry_policy(input.get("retryPolicy")?)
            .set_role_arn(input.get("roleArn")?)
            .set_run_command_parameters(input.get("runCommandParameters")?)
            .set_sage_maker_pipeline_parameters(input.get("sageMakerPipelineParameters")?)
            .set_sqs_parameters(input.get("sqsParameters")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::UpdateConnectionApiKeyAuthRequestParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_api_key_name(input.get("apiKeyName")?)
            .set_api_key_value(input.get("apiKeyValue")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::UpdateConnectionAuthRequestParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_api_key_auth_parameters(input.get("apiKeyAuthParameters")?)
            .set_basic_auth_parameters(input.get("basicAuthParameters")?)
            .set_connectivity_parameters(input.get("connectivityParameters")?)
            .set_invocation_http_parameters(input.get("invocationHttpParameters")?)
            .set_o_auth_parameters(input.get("oauthParameters")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::UpdateConnectionBasicAuthRequestParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_password(input.get("password")?)
            .set_username(input.get("username")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::UpdateConnectionOAuthClientRequestParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_client_id(input.get("clientId")?)
            .set_client_secret(input.get("clientSecret")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::UpdateConnectionOAuthRequestParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_authorization_endpoint(input.get("authorizationEndpoint")?)
            .set_client_parameters(input.get("clientParameters")?)
            .set_http_method(input.get("httpMethod")?)
            .set_o_auth_http_parameters(input.get("oauthHttpParameters")?)
            .build()
            .built()
    }
}

impl ToJson<Sdk> for types::ApiDestination {
    fn to_json(&self) -> Value {
        Output::default()
            .with("apiDestinationArn", &self.api_destination_arn)
            .with("apiDestinationState", &self.api_destination_state)
            .with("connectionArn", &self.connection_arn)
            .with("creationTime", &self.creation_time)
            .with("httpMethod", &self.http_method)
            .with("invocationEndpoint", &self.invocation_endpoint)
            .with("invocationRateLimitPerSecond", &self.invocation_rate_limit_per_second)
            .with("lastModifiedTime", &self.last_modified_time)
            .with("name", &self.name)
            .finish()
    }
}

impl ToJson<Sdk> for types::AppSyncParameters {
    fn to_json(&self) -> Value {
        Output::default().with("graphqlOperation", &self.graph_ql_operation).finish()
    }
}

impl ToJson<Sdk> for types::Archive {
    fn to_json(&self) -> Value {
        Output::default()
            .with("archiveName", &self.archive_name)
            .with("creationTime", &self.creation_time)
            .with("eventCount", &self.event_count)
            .with("eventSourceArn", &self.event_source_arn)
            .with("retentionDays", &self.retention_days)
            .with("sizeBytes", &self.size_bytes)
            .with("state", &self.state)
            .with("stateReason", &self.state_reason)
            .finish()
    }
}

impl ToJson<Sdk> for types::AwsVpcConfiguration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("assignPublicIp", &self.assign_public_ip)
            .with("securityGroups", &self.security_groups)
            .with("subnets", &self.subnets)
            .finish()
    }
}

impl ToJson<Sdk> for types::BatchArrayProperties {
    fn to_json(&self) -> Value {
        Output::default().with("size", &self.size).finish()
    }
}

impl ToJson<Sdk> for types::BatchParameters {
    fn to_json(&self) -> Value {
        Output::default()
            .with("arrayProperties", &self.array_properties)
            .with("jobDefinition", &self.job_definition)
            .with("jobName", &self.job_name)
            .with("retryStrategy", &self.retry_strategy)
            .finish()
    }
}

impl ToJson<Sdk> for types::BatchRetryStrategy {
    fn to_json(&self) -> Value {
        Output::default().with("attempts", &self.attempts).finish()
    }
}

impl ToJson<Sdk> for types::CapacityProviderStrategyItem {
    fn to_json(&self) -> Value {
        Output::default()
            .with("base", &self.base)
            .with("capacityProvider", &self.capacity_provider)
            .with("weight", &self.weight)
            .finish()
    }
}

impl ToJson<Sdk> for types::Connection {
    fn to_json(&self) -> Value {
        Output::default()
            .with("authorizationType", &self.authorization_type)
            .with("connectionArn", &self.connection_arn)
            .with("connectionState", &self.connection_state)
            .with("creationTime", &self.creation_time)
            .with("lastAuthorizedTime", &self.last_authorized_time)
            .with("lastModifiedTime", &self.last_modified_time)
            .with("name", &self.name)
            .with("stateReason", &self.state_reason)
            .finish()
    }
}

impl ToJson<Sdk> for types::ConnectionApiKeyAuthResponseParameters {
    fn to_json(&self) -> Value {
        Output::default().with("apiKeyName", &self.api_key_name).finish()
    }
}

impl ToJson<Sdk> for types::ConnectionAuthResponseParameters {
    fn to_json(&self) -> Value {
        Output::default()
            .with("apiKeyAuthParameters", &self.api_key_auth_parameters)
            .with("basicAuthParameters", &self.basic_auth_parameters)
            .with("connectivityParameters", &self.connectivity_parameters)
            .with("invocationHttpParameters", &self.invocation_http_parameters)
            .with("oauthParameters", &self.o_auth_parameters)
            .finish()
    }
}

impl ToJson<Sdk> for types::ConnectionBasicAuthResponseParameters {
    fn to_json(&self) -> Value {
        Output::default().with("username", &self.username).finish()
    }
}

impl ToJson<Sdk> for types::ConnectionBodyParameter {
    fn to_json(&self) -> Value {
        Output::default()
            .with("isValueSecret", &self.is_value_secret)
            .with("key", &self.key)
            .with("value", &self.value)
            .finish()
    }
}

impl ToJson<Sdk> for types::ConnectionHeaderParameter {
    fn to_json(&self) -> Value {
        Output::default()
            .with("isValueSecret", &self.is_value_secret)
            .with("key", &self.key)
            .with("value", &self.value)
            .finish()
    }
}

impl ToJson<Sdk> for types::ConnectionHttpParameters {
    fn to_json(&self) -> Value {
        Output::default()
            .with("bodyParameters", &self.body_parameters)
            .with("headerParameters", &self.header_parameters)
            .with("queryStringParameters", &self.query_string_parameters)
            .finish()
    }
}

impl ToJson<Sdk> for types::ConnectionOAuthClientResponseParameters {
    fn to_json(&self) -> Value {
        Output::default().with("clientId", &self.client_id).finish()
    }
}

impl ToJson<Sdk> for types::ConnectionOAuthResponseParameters {
    fn to_json(&self) -> Value {
        Output::default()
            .with("authorizationEndpoint", &self.authorization_endpoint)
            .with("clientParameters", &self.client_parameters)
            .with("httpMethod", &self.http_method)
            .with("oauthHttpParameters", &self.o_auth_http_parameters)
            .finish()
    }
}

impl ToJson<Sdk> for types::ConnectionQueryStringParameter {
    fn to_json(&self) -> Value {
        Output::default()
            .with("isValueSecret", &self.is_value_secret)
            .with("key", &self.key)
            .with("value", &self.value)
            .finish()
    }
}

impl ToJson<Sdk> for types::DeadLetterConfig {
    fn to_json(&self) -> Value {
        Output::default().with("arn", &self.arn).finish()
    }
}

impl ToJson<Sdk> for types::DescribeConnectionConnectivityParameters {
    fn to_json(&self) -> Value {
        Output::default().with("resourceParameters", &self.resource_parameters).finish()
    }
}

impl ToJson<Sdk> for types::DescribeConnectionResourceParameters {
    fn to_json(&self) -> Value {
        Output::default()
            .with("resourceAssociationArn", &self.resource_association_arn)
            .with("resourceConfigurationArn", &self.resource_configuration_arn)
            .finish()
    }
}

impl ToJson<Sdk> for types::EcsParameters {
    fn to_json(&self) -> Value {
        Output::default()
            .with("capacityProviderStrategy", &self.capacity_provider_strategy)
            .with("enableEcsManagedTags", &self.enable_ecs_managed_tags)
            .with("enableExecuteCommand", &self.enable_execute_command)
            .with("group", &self.group)
            .with("launchType", &self.launch_type)
            .with("networkConfiguration", &self.network_configuration)
            .with("placementConstraints", &self.placement_constraints)
            .with("placementStrategy", &self.placement_strategy)
            .with("platformVersion", &self.platform_version)
            .with("propagateTags", &self.propagate_tags)
            .with("referenceId", &self.reference_id)
            .decode("tags", &self.tags, &crate::shapes::TAG_LIST)
            .with("taskCount", &self.task_count)
            .with("taskDefinitionArn", &self.task_definition_arn)
            .finish()
    }
}

impl ToJson<Sdk> for types::Endpoint {
    fn to_json(&self) -> Value {
        Output::default()
            .with("arn", &self.arn)
            .with("creationTime", &self.creation_time)
            .with("description", &self.description)
            .with("endpointId", &self.endpoint_id)
            .with("endpointUrl", &self.endpoint_url)
            .with("eventBuses", &self.event_buses)
            .with("lastModifiedTime", &self.last_modified_time)
            .with("name", &self.name)
            .with("replicationConfig", &self.replication_config)
            .with("roleArn", &self.role_arn)
            .with("routingConfig", &self.routing_config)
            .with("state", &self.state)
            .with("stateReason", &self.state_reason)
            .finish()
    }
}

impl ToJson<Sdk> for types::EndpointEventBus {
    fn to_json(&self) -> Value {
        Output::default().with("eventBusArn", &self.event_bus_arn).finish()
    }
}

impl ToJson<Sdk> for types::EventBus {
    fn to_json(&self) -> Value {
        Output::default()
            .with("arn", &self.arn)
            .with("creationTime", &self.creation_time)
            .with("description", &self.description)
            .with("lastModifiedTime", &self.last_modified_time)
            .with("managedBy", &self.managed_by)
            .with("name", &self.name)
            .with("policy", &self.policy)
            .finish()
    }
}

impl ToJson<Sdk> for types::FailoverConfig {
    fn to_json(&self) -> Value {
        Output::default().with("primary", &self.primary).with("secondary", &self.secondary).finish()
    }
}

impl ToJson<Sdk> for types::HttpParameters {
    fn to_json(&self) -> Value {
        Output::default()
            .with("headerParameters", &self.header_parameters)
            .with("pathParameterValues", &self.path_parameter_values)
            .with("queryStringParameters", &self.query_string_parameters)
            .finish()
    }
}

impl ToJson<Sdk> for types::InputTransformer {
    fn to_json(&self) -> Value {
        Output::default()
            .with("inputPathsMap", &self.input_paths_map)
            .with("inputTemplate", &self.input_template)
            .finish()
    }
}

impl ToJson<Sdk> for types::KinesisParameters {
    fn to_json(&self) -> Value {
        Output::default().with("partitionKeyPath", &self.partition_key_path).finish()
    }
}

impl ToJson<Sdk> for types::LogConfig {
    fn to_json(&self) -> Value {
        Output::default()
            .with("includeDetail", &self.include_detail)
            .with("level", &self.level)
            .finish()
    }
}

impl ToJson<Sdk> for types::NetworkConfiguration {
    fn to_json(&self) -> Value {
        Output::default().with("awsvpcConfiguration", &self.awsvpc_configuration).finish()
    }
}

impl ToJson<Sdk> for types::PlacementConstraint {
    fn to_json(&self) -> Value {
        Output::default().with("expression", &self.expression).with("type", &self.r#type).finish()
    }
}

impl ToJson<Sdk> for types::PlacementStrategy {
    fn to_json(&self) -> Value {
        Output::default().with("field", &self.field).with("type", &self.r#type).finish()
    }
}

impl ToJson<Sdk> for types::Primary {
    fn to_json(&self) -> Value {
        Output::default().with("healthCheck", &self.health_check).finish()
    }
}

impl ToJson<Sdk> for types::PutTargetsResultEntry {
    fn to_json(&self) -> Value {
        Output::default()
            .with("errorCode", &self.error_code)
            .with("errorMessage", &self.error_message)
            .with("targetId", &self.target_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::RedshiftDataParameters {
    fn to_json(&self) -> Value {
        Output::default()
            .with("database", &self.database)
            .with("dbUser", &self.db_user)
            .with("secretManagerArn", &self.secret_manager_arn)
            .with("sql", &self.sql)
            .with("sqls", &self.sqls)
            .with("statementName", &self.statement_name)
            .with("withEvent", &self.with_event)
            .finish()
    }
}

impl ToJson<Sdk> for types::RemoveTargetsResultEntry {
    fn to_json(&self) -> Value {
        Output::default()
            .with("errorCode", &self.error_code)
            .with("errorMessage", &self.error_message)
            .with("targetId", &self.target_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::ReplicationConfig {
    fn to_json(&self) -> Value {
        Output::default().with("state", &self.state).finish()
    }
}

impl ToJson<Sdk> for types::RetryPolicy {
    fn to_json(&self) -> Value {
        Output::default()
            .with("maximumEventAgeInSeconds", &self.maximum_event_age_in_seconds)
            .with("maximumRetryAttempts", &self.maximum_retry_attempts)
            .finish()
    }
}

impl ToJson<Sdk> for types::RoutingConfig {
    fn to_json(&self) -> Value {
        Output::default().with("failoverConfig", &self.failover_config).finish()
    }
}

impl ToJson<Sdk> for types::Rule {
    fn to_json(&self) -> Value {
        Output::default()
            .with("arn", &self.arn)
            .with("description", &self.description)
            .with("eventBusName", &self.event_bus_name)
            .with("eventPattern", &self.event_pattern)
            .with("managedBy", &self.managed_by)
            .with("name", &self.name)
            .with("roleArn", &self.role_arn)
            .with("scheduleExpression", &self.schedule_expression)
            .with("state", &self.state)
            .finish()
    }
}

impl ToJson<Sdk> for types::RunCommandParameters {
    fn to_json(&self) -> Value {
        Output::default().with("runCommandTargets", &self.run_command_targets).finish()
    }
}

impl ToJson<Sdk> for types::RunCommandTarget {
    fn to_json(&self) -> Value {
        Output::default().with("key", &self.key).with("values", &self.values).finish()
    }
}

impl ToJson<Sdk> for types::SageMakerPipelineParameter {
    fn to_json(&self) -> Value {
        Output::default().with("name", &self.name).with("value", &self.value).finish()
    }
}

impl ToJson<Sdk> for types::SageMakerPipelineParameters {
    fn to_json(&self) -> Value {
        Output::default().with("pipelineParameterList", &self.pipeline_parameter_list).finish()
    }
}

impl ToJson<Sdk> for types::Secondary {
    fn to_json(&self) -> Value {
        Output::default().with("route", &self.route).finish()
    }
}

impl ToJson<Sdk> for types::SqsParameters {
    fn to_json(&self) -> Value {
        Output::default().with("messageGroupId", &self.message_group_id).finish()
    }
}

impl ToJson<Sdk> for types::Tag {
    fn to_json(&self) -> Value {
        Output::default().with("key", &self.key).with("value", &self.value).finish()
    }
}

impl ToJson<Sdk> for types::Target {
    fn to_json(&self) -> Value {
        Output::default()
            .with("appSyncParameters", &self.app_sync_parameters)
            .with("arn", &self.arn)
            .with("batchParameters", &self.batch_parameters)
            .with("deadLetterConfig", &self.dead_letter_config)
            .with("ecsParameters", &self.ecs_parameters)
            .with("httpParameters", &self.http_parameters)
            .with("id", &self.id)
            .with("input", &self.input)
            .with("inputPath", &self.input_path)
            .with("inputTransformer", &self.input_transformer)
            .with("kinesisParameters", &self.kinesis_parameters)
            .with("redshiftDataParameters", &self.redshift_data_parameters)
            .with("retryPolicy", &self.retry_policy)
            .with("roleArn", &self.role_arn)
            .with("runCommandParameters", &self.run_command_parameters)
            .with("sageMakerPipelineParameters", &self.sage_maker_pipeline_parameters)
            .with("sqsParameters", &self.sqs_parameters)
            .finish()
    }
}
