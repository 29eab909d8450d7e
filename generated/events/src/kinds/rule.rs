// Generated from schemas/events.rule.hcl by `cargo xtask codegen`. Do not edit.
//! `spec.forProvider` and `status.atProvider` of events.Rule.

use ferrule_api::service::{KindEntry, through};

pub const KIND: KindEntry = KindEntry {
    name: "Rule",
    plural: "rules",
    descriptor: include_str!("rule.json"),
    for_provider: through::<ForProvider>,
    at_provider: through::<AtProvider>,
};

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ForProvider {
    #[serde(rename = "region", skip_serializing_if = "Option::is_none")]
    pub region: Option<String>,
    #[serde(rename = "description", skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(rename = "eventBusName", skip_serializing_if = "Option::is_none")]
    pub event_bus_name: Option<String>,
    #[serde(rename = "eventBusNameRef", skip_serializing_if = "Option::is_none")]
    pub event_bus_name_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "eventBusNameSelector", skip_serializing_if = "Option::is_none")]
    pub event_bus_name_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "eventPattern", skip_serializing_if = "Option::is_none")]
    pub event_pattern: Option<String>,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "roleArn", skip_serializing_if = "Option::is_none")]
    pub role_arn: Option<String>,
    #[serde(rename = "roleArnRef", skip_serializing_if = "Option::is_none")]
    pub role_arn_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "roleArnSelector", skip_serializing_if = "Option::is_none")]
    pub role_arn_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "scheduleExpression", skip_serializing_if = "Option::is_none")]
    pub schedule_expression: Option<String>,
    #[serde(rename = "state", skip_serializing_if = "Option::is_none")]
    pub state: Option<String>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
    #[serde(rename = "targets", skip_serializing_if = "Option::is_none")]
    pub targets: Option<Vec<Targets>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Targets {
    #[serde(rename = "appSyncParameters", skip_serializing_if = "Option::is_none")]
    pub app_sync_parameters: Option<TargetsAppSyncParameters>,
    #[serde(rename = "arn", skip_serializing_if = "Option::is_none")]
    pub arn: Option<String>,
    #[serde(rename = "arnRef", skip_serializing_if = "Option::is_none")]
    pub arn_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "arnSelector", skip_serializing_if = "Option::is_none")]
    pub arn_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "batchParameters", skip_serializing_if = "Option::is_none")]
    pub batch_parameters: Option<TargetsBatchParameters>,
    #[serde(rename = "deadLetterConfig", skip_serializing_if = "Option::is_none")]
    pub dead_letter_config: Option<TargetsDeadLetterConfig>,
    #[serde(rename = "ecsParameters", skip_serializing_if = "Option::is_none")]
    pub ecs_parameters: Option<TargetsEcsParameters>,
    #[serde(rename = "httpParameters", skip_serializing_if = "Option::is_none")]
    pub http_parameters: Option<TargetsHttpParameters>,
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(rename = "input", skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
    #[serde(rename = "inputPath", skip_serializing_if = "Option::is_none")]
    pub input_path: Option<String>,
    #[serde(rename = "inputTransformer", skip_serializing_if = "Option::is_none")]
    pub input_transformer: Option<TargetsInputTransformer>,
    #[serde(rename = "kinesisParameters", skip_serializing_if = "Option::is_none")]
    pub kinesis_parameters: Option<TargetsKinesisParameters>,
    #[serde(rename = "redshiftDataParameters", skip_serializing_if = "Option::is_none")]
    pub redshift_data_parameters: Option<TargetsRedshiftDataParameters>,
    #[serde(rename = "retryPolicy", skip_serializing_if = "Option::is_none")]
    pub retry_policy: Option<TargetsRetryPolicy>,
    #[serde(rename = "roleArn", skip_serializing_if = "Option::is_none")]
    pub role_arn: Option<String>,
    #[serde(rename = "roleArnRef", skip_serializing_if = "Option::is_none")]
    pub role_arn_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "roleArnSelector", skip_serializing_if = "Option::is_none")]
    pub role_arn_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "runCommandParameters", skip_serializing_if = "Option::is_none")]
    pub run_command_parameters: Option<TargetsRunCommandParameters>,
    #[serde(rename = "sageMakerPipelineParameters", skip_serializing_if = "Option::is_none")]
    pub sage_maker_pipeline_parameters: Option<TargetsSageMakerPipelineParameters>,
    #[serde(rename = "sqsParameters", skip_serializing_if = "Option::is_none")]
    pub sqs_parameters: Option<TargetsSqsParameters>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetsAppSyncParameters {
    #[serde(rename = "graphqlOperation", skip_serializing_if = "Option::is_none")]
    pub graphql_operation: Option<String>,
    #[serde(rename = "graphqlOperationSecretRef", skip_serializing_if = "Option::is_none")]
    pub graphql_operation_secret_ref: Option<ferrule_api::envelope::CredentialRef>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetsBatchParameters {
    #[serde(rename = "arrayProperties", skip_serializing_if = "Option::is_none")]
    pub array_properties: Option<TargetsBatchParametersArrayProperties>,
    #[serde(rename = "jobDefinition", skip_serializing_if = "Option::is_none")]
    pub job_definition: Option<String>,
    #[serde(rename = "jobName", skip_serializing_if = "Option::is_none")]
    pub job_name: Option<String>,
    #[serde(rename = "retryStrategy", skip_serializing_if = "Option::is_none")]
    pub retry_strategy: Option<TargetsBatchParametersRetryStrategy>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetsBatchParametersArrayProperties {
    #[serde(rename = "size", skip_serializing_if = "Option::is_none")]
    pub size: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetsBatchParametersRetryStrategy {
    #[serde(rename = "attempts", skip_serializing_if = "Option::is_none")]
    pub attempts: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetsDeadLetterConfig {
    #[serde(rename = "arn", skip_serializing_if = "Option::is_none")]
    pub arn: Option<String>,
    #[serde(rename = "arnRef", skip_serializing_if = "Option::is_none")]
    pub arn_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "arnSelector", skip_serializing_if = "Option::is_none")]
    pub arn_selector: Option<ferrule_api::envelope::Selector>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetsEcsParameters {
    #[serde(rename = "capacityProviderStrategy", skip_serializing_if = "Option::is_none")]
    pub capacity_provider_strategy: Option<Vec<TargetsEcsParametersCapacityProviderStrategy>>,
    #[serde(rename = "enableEcsManagedTags", skip_serializing_if = "Option::is_none")]
    pub enable_ecs_managed_tags: Option<bool>,
    #[serde(rename = "enableExecuteCommand", skip_serializing_if = "Option::is_none")]
    pub enable_execute_command: Option<bool>,
    #[serde(rename = "group", skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    #[serde(rename = "launchType", skip_serializing_if = "Option::is_none")]
    pub launch_type: Option<String>,
    #[serde(rename = "networkConfiguration", skip_serializing_if = "Option::is_none")]
    pub network_configuration: Option<TargetsEcsParametersNetworkConfiguration>,
    #[serde(rename = "placementConstraints", skip_serializing_if = "Option::is_none")]
    pub placement_constraints: Option<Vec<TargetsEcsParametersPlacementConstraints>>,
    #[serde(rename = "placementStrategy", skip_serializing_if = "Option::is_none")]
    pub placement_strategy: Option<Vec<TargetsEcsParametersPlacementStrategy>>,
    #[serde(rename = "platformVersion", skip_serializing_if = "Option::is_none")]
    pub platform_version: Option<String>,
    #[serde(rename = "propagateTags", skip_serializing_if = "Option::is_none")]
    pub propagate_tags: Option<String>,
    #[serde(rename = "referenceId", skip_serializing_if = "Option::is_none")]
    pub reference_id: Option<String>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
    #[serde(rename = "taskCount", skip_serializing_if = "Option::is_none")]
    pub task_count: Option<i64>,
    #[serde(rename = "taskDefinitionArn", skip_serializing_if = "Option::is_none")]
    pub task_definition_arn: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetsEcsParametersCapacityProviderStrategy {
    #[serde(rename = "base", skip_serializing_if = "Option::is_none")]
    pub base: Option<i64>,
    #[serde(rename = "capacityProvider", skip_serializing_if = "Option::is_none")]
    pub capacity_provider: Option<String>,
    #[serde(rename = "weight", skip_serializing_if = "Option::is_none")]
    pub weight: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetsEcsParametersNetworkConfiguration {
    #[serde(rename = "awsvpcConfiguration", skip_serializing_if = "Option::is_none")]
    pub awsvpc_configuration: Option<TargetsEcsParametersNetworkConfigurationAwsvpcConfiguration>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetsEcsParametersNetworkConfigurationAwsvpcConfiguration {
    #[serde(rename = "assignPublicIp", skip_serializing_if = "Option::is_none")]
    pub assign_public_ip: Option<String>,
    #[serde(rename = "securityGroups", skip_serializing_if = "Option::is_none")]
    pub security_groups: Option<Vec<String>>,
    #[serde(rename = "securityGroupRefs", skip_serializing_if = "Option::is_none")]
    pub security_group_refs: Option<Vec<ferrule_api::envelope::ObjectRef>>,
    #[serde(rename = "securityGroupSelector", skip_serializing_if = "Option::is_none")]
    pub security_group_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "subnets", skip_serializing_if = "Option::is_none")]
    pub subnets: Option<Vec<String>>,
    #[serde(rename = "subnetRefs", skip_serializing_if = "Option::is_none")]
    pub subnet_refs: Option<Vec<ferrule_api::envelope::ObjectRef>>,
    #[serde(rename = "subnetSelector", skip_serializing_if = "Option::is_none")]
    pub subnet_selector: Option<ferrule_api::envelope::Selector>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetsEcsParametersPlacementConstraints {
    #[serde(rename = "expression", skip_serializing_if = "Option::is_none")]
    pub expression: Option<String>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub r#type: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetsEcsParametersPlacementStrategy {
    #[serde(rename = "field", skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub r#type: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetsHttpParameters {
    #[serde(rename = "headerParameters", skip_serializing_if = "Option::is_none")]
    pub header_parameters: Option<std::collections::BTreeMap<String, String>>,
    #[serde(rename = "pathParameterValues", skip_serializing_if = "Option::is_none")]
    pub path_parameter_values: Option<Vec<String>>,
    #[serde(rename = "queryStringParameters", skip_serializing_if = "Option::is_none")]
    pub query_string_parameters: Option<std::collections::BTreeMap<String, String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetsInputTransformer {
    #[serde(rename = "inputPathsMap", skip_serializing_if = "Option::is_none")]
    pub input_paths_map: Option<std::collections::BTreeMap<String, String>>,
    #[serde(rename = "inputTemplate", skip_serializing_if = "Option::is_none")]
    pub input_template: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetsKinesisParameters {
    #[serde(rename = "partitionKeyPath", skip_serializing_if = "Option::is_none")]
    pub partition_key_path: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetsRedshiftDataParameters {
    #[serde(rename = "database", skip_serializing_if = "Option::is_none")]
    pub database: Option<String>,
    #[serde(rename = "dbUser", skip_serializing_if = "Option::is_none")]
    pub db_user: Option<String>,
    #[serde(rename = "secretManagerArn", skip_serializing_if = "Option::is_none")]
    pub secret_manager_arn: Option<String>,
    #[serde(rename = "secretManagerArnRef", skip_serializing_if = "Option::is_none")]
    pub secret_manager_arn_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "secretManagerArnSelector", skip_serializing_if = "Option::is_none")]
    pub secret_manager_arn_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "sql", skip_serializing_if = "Option::is_none")]
    pub sql: Option<String>,
    #[serde(rename = "sqlSecretRef", skip_serializing_if = "Option::is_none")]
    pub sql_secret_ref: Option<ferrule_api::envelope::CredentialRef>,
    #[serde(rename = "sqls", skip_serializing_if = "Option::is_none")]
    pub sqls: Option<Vec<String>>,
    #[serde(rename = "sqlsSecretRefs", skip_serializing_if = "Option::is_none")]
    pub sqls_secret_refs: Option<Vec<ferrule_api::envelope::CredentialRef>>,
    #[serde(rename = "statementName", skip_serializing_if = "Option::is_none")]
    pub statement_name: Option<String>,
    #[serde(rename = "withEvent", skip_serializing_if = "Option::is_none")]
    pub with_event: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetsRetryPolicy {
    #[serde(rename = "maximumEventAgeInSeconds", skip_serializing_if = "Option::is_none")]
    pub maximum_event_age_in_seconds: Option<i64>,
    #[serde(rename = "maximumRetryAttempts", skip_serializing_if = "Option::is_none")]
    pub maximum_retry_attempts: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetsRunCommandParameters {
    #[serde(rename = "runCommandTargets", skip_serializing_if = "Option::is_none")]
    pub run_command_targets: Option<Vec<TargetsRunCommandParametersRunCommandTargets>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetsRunCommandParametersRunCommandTargets {
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(rename = "values", skip_serializing_if = "Option::is_none")]
    pub values: Option<Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetsSageMakerPipelineParameters {
    #[serde(rename = "pipelineParameterList", skip_serializing_if = "Option::is_none")]
    pub pipeline_parameter_list:
        Option<Vec<TargetsSageMakerPipelineParametersPipelineParameterList>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetsSageMakerPipelineParametersPipelineParameterList {
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetsSqsParameters {
    #[serde(rename = "messageGroupId", skip_serializing_if = "Option::is_none")]
    pub message_group_id: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct AtProvider {
    #[serde(rename = "arn", skip_serializing_if = "Option::is_none")]
    pub arn: Option<String>,
    #[serde(rename = "createdBy", skip_serializing_if = "Option::is_none")]
    pub created_by: Option<String>,
    #[serde(rename = "description", skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(rename = "eventBusName", skip_serializing_if = "Option::is_none")]
    pub event_bus_name: Option<String>,
    #[serde(rename = "eventPattern", skip_serializing_if = "Option::is_none")]
    pub event_pattern: Option<String>,
    #[serde(rename = "managedBy", skip_serializing_if = "Option::is_none")]
    pub managed_by: Option<String>,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "roleArn", skip_serializing_if = "Option::is_none")]
    pub role_arn: Option<String>,
    #[serde(rename = "scheduleExpression", skip_serializing_if = "Option::is_none")]
    pub schedule_expression: Option<String>,
    #[serde(rename = "state", skip_serializing_if = "Option::is_none")]
    pub state: Option<String>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
    #[serde(rename = "targets", skip_serializing_if = "Option::is_none")]
    pub targets: Option<Vec<ObservedTargets>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargets {
    #[serde(rename = "appSyncParameters", skip_serializing_if = "Option::is_none")]
    pub app_sync_parameters: Option<ObservedTargetsAppSyncParameters>,
    #[serde(rename = "arn", skip_serializing_if = "Option::is_none")]
    pub arn: Option<String>,
    #[serde(rename = "batchParameters", skip_serializing_if = "Option::is_none")]
    pub batch_parameters: Option<ObservedTargetsBatchParameters>,
    #[serde(rename = "deadLetterConfig", skip_serializing_if = "Option::is_none")]
    pub dead_letter_config: Option<ObservedTargetsDeadLetterConfig>,
    #[serde(rename = "ecsParameters", skip_serializing_if = "Option::is_none")]
    pub ecs_parameters: Option<ObservedTargetsEcsParameters>,
    #[serde(rename = "httpParameters", skip_serializing_if = "Option::is_none")]
    pub http_parameters: Option<ObservedTargetsHttpParameters>,
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(rename = "input", skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
    #[serde(rename = "inputPath", skip_serializing_if = "Option::is_none")]
    pub input_path: Option<String>,
    #[serde(rename = "inputTransformer", skip_serializing_if = "Option::is_none")]
    pub input_transformer: Option<ObservedTargetsInputTransformer>,
    #[serde(rename = "kinesisParameters", skip_serializing_if = "Option::is_none")]
    pub kinesis_parameters: Option<ObservedTargetsKinesisParameters>,
    #[serde(rename = "redshiftDataParameters", skip_serializing_if = "Option::is_none")]
    pub redshift_data_parameters: Option<ObservedTargetsRedshiftDataParameters>,
    #[serde(rename = "retryPolicy", skip_serializing_if = "Option::is_none")]
    pub retry_policy: Option<ObservedTargetsRetryPolicy>,
    #[serde(rename = "roleArn", skip_serializing_if = "Option::is_none")]
    pub role_arn: Option<String>,
    #[serde(rename = "runCommandParameters", skip_serializing_if = "Option::is_none")]
    pub run_command_parameters: Option<ObservedTargetsRunCommandParameters>,
    #[serde(rename = "sageMakerPipelineParameters", skip_serializing_if = "Option::is_none")]
    pub sage_maker_pipeline_parameters: Option<ObservedTargetsSageMakerPipelineParameters>,
    #[serde(rename = "sqsParameters", skip_serializing_if = "Option::is_none")]
    pub sqs_parameters: Option<ObservedTargetsSqsParameters>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetsAppSyncParameters {}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetsBatchParameters {
    #[serde(rename = "arrayProperties", skip_serializing_if = "Option::is_none")]
    pub array_properties: Option<ObservedTargetsBatchParametersArrayProperties>,
    #[serde(rename = "jobDefinition", skip_serializing_if = "Option::is_none")]
    pub job_definition: Option<String>,
    #[serde(rename = "jobName", skip_serializing_if = "Option::is_none")]
    pub job_name: Option<String>,
    #[serde(rename = "retryStrategy", skip_serializing_if = "Option::is_none")]
    pub retry_strategy: Option<ObservedTargetsBatchParametersRetryStrategy>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetsBatchParametersArrayProperties {
    #[serde(rename = "size", skip_serializing_if = "Option::is_none")]
    pub size: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetsBatchParametersRetryStrategy {
    #[serde(rename = "attempts", skip_serializing_if = "Option::is_none")]
    pub attempts: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetsDeadLetterConfig {
    #[serde(rename = "arn", skip_serializing_if = "Option::is_none")]
    pub arn: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetsEcsParameters {
    #[serde(rename = "capacityProviderStrategy", skip_serializing_if = "Option::is_none")]
    pub capacity_provider_strategy:
        Option<Vec<ObservedTargetsEcsParametersCapacityProviderStrategy>>,
    #[serde(rename = "enableEcsManagedTags", skip_serializing_if = "Option::is_none")]
    pub enable_ecs_managed_tags: Option<bool>,
    #[serde(rename = "enableExecuteCommand", skip_serializing_if = "Option::is_none")]
    pub enable_execute_command: Option<bool>,
    #[serde(rename = "group", skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    #[serde(rename = "launchType", skip_serializing_if = "Option::is_none")]
    pub launch_type: Option<String>,
    #[serde(rename = "networkConfiguration", skip_serializing_if = "Option::is_none")]
    pub network_configuration: Option<ObservedTargetsEcsParametersNetworkConfiguration>,
    #[serde(rename = "placementConstraints", skip_serializing_if = "Option::is_none")]
    pub placement_constraints: Option<Vec<ObservedTargetsEcsParametersPlacementConstraints>>,
    #[serde(rename = "placementStrategy", skip_serializing_if = "Option::is_none")]
    pub placement_strategy: Option<Vec<ObservedTargetsEcsParametersPlacementStrategy>>,
    #[serde(rename = "platformVersion", skip_serializing_if = "Option::is_none")]
    pub platform_version: Option<String>,
    #[serde(rename = "propagateTags", skip_serializing_if = "Option::is_none")]
    pub propagate_tags: Option<String>,
    #[serde(rename = "referenceId", skip_serializing_if = "Option::is_none")]
    pub reference_id: Option<String>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
    #[serde(rename = "taskCount", skip_serializing_if = "Option::is_none")]
    pub task_count: Option<i64>,
    #[serde(rename = "taskDefinitionArn", skip_serializing_if = "Option::is_none")]
    pub task_definition_arn: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetsEcsParametersCapacityProviderStrategy {
    #[serde(rename = "base", skip_serializing_if = "Option::is_none")]
    pub base: Option<i64>,
    #[serde(rename = "capacityProvider", skip_serializing_if = "Option::is_none")]
    pub capacity_provider: Option<String>,
    #[serde(rename = "weight", skip_serializing_if = "Option::is_none")]
    pub weight: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetsEcsParametersNetworkConfiguration {
    #[serde(rename = "awsvpcConfiguration", skip_serializing_if = "Option::is_none")]
    pub awsvpc_configuration:
        Option<ObservedTargetsEcsParametersNetworkConfigurationAwsvpcConfiguration>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetsEcsParametersNetworkConfigurationAwsvpcConfiguration {
    #[serde(rename = "assignPublicIp", skip_serializing_if = "Option::is_none")]
    pub assign_public_ip: Option<String>,
    #[serde(rename = "securityGroups", skip_serializing_if = "Option::is_none")]
    pub security_groups: Option<Vec<String>>,
    #[serde(rename = "subnets", skip_serializing_if = "Option::is_none")]
    pub subnets: Option<Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetsEcsParametersPlacementConstraints {
    #[serde(rename = "expression", skip_serializing_if = "Option::is_none")]
    pub expression: Option<String>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub r#type: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetsEcsParametersPlacementStrategy {
    #[serde(rename = "field", skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub r#type: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetsHttpParameters {
    #[serde(rename = "headerParameters", skip_serializing_if = "Option::is_none")]
    pub header_parameters: Option<std::collections::BTreeMap<String, String>>,
    #[serde(rename = "pathParameterValues", skip_serializing_if = "Option::is_none")]
    pub path_parameter_values: Option<Vec<String>>,
    #[serde(rename = "queryStringParameters", skip_serializing_if = "Option::is_none")]
    pub query_string_parameters: Option<std::collections::BTreeMap<String, String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetsInputTransformer {
    #[serde(rename = "inputPathsMap", skip_serializing_if = "Option::is_none")]
    pub input_paths_map: Option<std::collections::BTreeMap<String, String>>,
    #[serde(rename = "inputTemplate", skip_serializing_if = "Option::is_none")]
    pub input_template: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetsKinesisParameters {
    #[serde(rename = "partitionKeyPath", skip_serializing_if = "Option::is_none")]
    pub partition_key_path: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetsRedshiftDataParameters {
    #[serde(rename = "database", skip_serializing_if = "Option::is_none")]
    pub database: Option<String>,
    #[serde(rename = "dbUser", skip_serializing_if = "Option::is_none")]
    pub db_user: Option<String>,
    #[serde(rename = "secretManagerArn", skip_serializing_if = "Option::is_none")]
    pub secret_manager_arn: Option<String>,
    #[serde(rename = "statementName", skip_serializing_if = "Option::is_none")]
    pub statement_name: Option<String>,
    #[serde(rename = "withEvent", skip_serializing_if = "Option::is_none")]
    pub with_event: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetsRetryPolicy {
    #[serde(rename = "maximumEventAgeInSeconds", skip_serializing_if = "Option::is_none")]
    pub maximum_event_age_in_seconds: Option<i64>,
    #[serde(rename = "maximumRetryAttempts", skip_serializing_if = "Option::is_none")]
    pub maximum_retry_attempts: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetsRunCommandParameters {
    #[serde(rename = "runCommandTargets", skip_serializing_if = "Option::is_none")]
    pub run_command_targets: Option<Vec<ObservedTargetsRunCommandParametersRunCommandTargets>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetsRunCommandParametersRunCommandTargets {
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(rename = "values", skip_serializing_if = "Option::is_none")]
    pub values: Option<Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetsSageMakerPipelineParameters {
    #[serde(rename = "pipelineParameterList", skip_serializing_if = "Option::is_none")]
    pub pipeline_parameter_list:
        Option<Vec<ObservedTargetsSageMakerPipelineParametersPipelineParameterList>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetsSageMakerPipelineParametersPipelineParameterList {
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetsSqsParameters {
    #[serde(rename = "messageGroupId", skip_serializing_if = "Option::is_none")]
    pub message_group_id: Option<String>,
}
