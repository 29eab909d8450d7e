// Generated from schemas/scheduler.schedule.hcl by `cargo xtask codegen`. Do not edit.
//! `spec.forProvider` and `status.atProvider` of scheduler.Schedule.

use ferrule_api::service::{KindEntry, through};

pub const KIND: KindEntry = KindEntry {
    name: "Schedule",
    plural: "schedules",
    descriptor: include_str!("schedule.json"),
    for_provider: through::<ForProvider>,
    at_provider: through::<AtProvider>,
};

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ForProvider {
    #[serde(rename = "region", skip_serializing_if = "Option::is_none")]
    pub region: Option<String>,
    #[serde(rename = "actionAfterCompletion", skip_serializing_if = "Option::is_none")]
    pub action_after_completion: Option<String>,
    #[serde(rename = "description", skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(rename = "endDate", skip_serializing_if = "Option::is_none")]
    pub end_date: Option<String>,
    #[serde(rename = "flexibleTimeWindow", skip_serializing_if = "Option::is_none")]
    pub flexible_time_window: Option<FlexibleTimeWindow>,
    #[serde(rename = "groupName", skip_serializing_if = "Option::is_none")]
    pub group_name: Option<String>,
    #[serde(rename = "groupNameRef", skip_serializing_if = "Option::is_none")]
    pub group_name_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "groupNameSelector", skip_serializing_if = "Option::is_none")]
    pub group_name_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "kmsKeyArn", skip_serializing_if = "Option::is_none")]
    pub kms_key_arn: Option<String>,
    #[serde(rename = "kmsKeyArnRef", skip_serializing_if = "Option::is_none")]
    pub kms_key_arn_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "kmsKeyArnSelector", skip_serializing_if = "Option::is_none")]
    pub kms_key_arn_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "scheduleExpression", skip_serializing_if = "Option::is_none")]
    pub schedule_expression: Option<String>,
    #[serde(rename = "scheduleExpressionTimezone", skip_serializing_if = "Option::is_none")]
    pub schedule_expression_timezone: Option<String>,
    #[serde(rename = "startDate", skip_serializing_if = "Option::is_none")]
    pub start_date: Option<String>,
    #[serde(rename = "state", skip_serializing_if = "Option::is_none")]
    pub state: Option<String>,
    #[serde(rename = "target", skip_serializing_if = "Option::is_none")]
    pub target: Option<Target>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FlexibleTimeWindow {
    #[serde(rename = "maximumWindowInMinutes", skip_serializing_if = "Option::is_none")]
    pub maximum_window_in_minutes: Option<i64>,
    #[serde(rename = "mode", skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Target {
    #[serde(rename = "arn", skip_serializing_if = "Option::is_none")]
    pub arn: Option<String>,
    #[serde(rename = "arnRef", skip_serializing_if = "Option::is_none")]
    pub arn_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "arnSelector", skip_serializing_if = "Option::is_none")]
    pub arn_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "deadLetterConfig", skip_serializing_if = "Option::is_none")]
    pub dead_letter_config: Option<TargetDeadLetterConfig>,
    #[serde(rename = "ecsParameters", skip_serializing_if = "Option::is_none")]
    pub ecs_parameters: Option<TargetEcsParameters>,
    #[serde(rename = "eventBridgeParameters", skip_serializing_if = "Option::is_none")]
    pub event_bridge_parameters: Option<TargetEventBridgeParameters>,
    #[serde(rename = "input", skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
    #[serde(rename = "kinesisParameters", skip_serializing_if = "Option::is_none")]
    pub kinesis_parameters: Option<TargetKinesisParameters>,
    #[serde(rename = "retryPolicy", skip_serializing_if = "Option::is_none")]
    pub retry_policy: Option<TargetRetryPolicy>,
    #[serde(rename = "roleArn", skip_serializing_if = "Option::is_none")]
    pub role_arn: Option<String>,
    #[serde(rename = "roleArnRef", skip_serializing_if = "Option::is_none")]
    pub role_arn_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "roleArnSelector", skip_serializing_if = "Option::is_none")]
    pub role_arn_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "sageMakerPipelineParameters", skip_serializing_if = "Option::is_none")]
    pub sage_maker_pipeline_parameters: Option<TargetSageMakerPipelineParameters>,
    #[serde(rename = "sqsParameters", skip_serializing_if = "Option::is_none")]
    pub sqs_parameters: Option<TargetSqsParameters>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetDeadLetterConfig {
    #[serde(rename = "arn", skip_serializing_if = "Option::is_none")]
    pub arn: Option<String>,
    #[serde(rename = "arnRef", skip_serializing_if = "Option::is_none")]
    pub arn_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "arnSelector", skip_serializing_if = "Option::is_none")]
    pub arn_selector: Option<ferrule_api::envelope::Selector>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetEcsParameters {
    #[serde(rename = "capacityProviderStrategy", skip_serializing_if = "Option::is_none")]
    pub capacity_provider_strategy: Option<Vec<TargetEcsParametersCapacityProviderStrategy>>,
    #[serde(rename = "enableEcsManagedTags", skip_serializing_if = "Option::is_none")]
    pub enable_ecs_managed_tags: Option<bool>,
    #[serde(rename = "enableExecuteCommand", skip_serializing_if = "Option::is_none")]
    pub enable_execute_command: Option<bool>,
    #[serde(rename = "group", skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    #[serde(rename = "launchType", skip_serializing_if = "Option::is_none")]
    pub launch_type: Option<String>,
    #[serde(rename = "networkConfiguration", skip_serializing_if = "Option::is_none")]
    pub network_configuration: Option<TargetEcsParametersNetworkConfiguration>,
    #[serde(rename = "placementConstraints", skip_serializing_if = "Option::is_none")]
    pub placement_constraints: Option<Vec<TargetEcsParametersPlacementConstraints>>,
    #[serde(rename = "placementStrategy", skip_serializing_if = "Option::is_none")]
    pub placement_strategy: Option<Vec<TargetEcsParametersPlacementStrategy>>,
    #[serde(rename = "platformVersion", skip_serializing_if = "Option::is_none")]
    pub platform_version: Option<String>,
    #[serde(rename = "propagateTags", skip_serializing_if = "Option::is_none")]
    pub propagate_tags: Option<String>,
    #[serde(rename = "referenceId", skip_serializing_if = "Option::is_none")]
    pub reference_id: Option<String>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<Vec<std::collections::BTreeMap<String, String>>>,
    #[serde(rename = "taskCount", skip_serializing_if = "Option::is_none")]
    pub task_count: Option<i64>,
    #[serde(rename = "taskDefinitionArn", skip_serializing_if = "Option::is_none")]
    pub task_definition_arn: Option<String>,
    #[serde(rename = "taskDefinitionArnRef", skip_serializing_if = "Option::is_none")]
    pub task_definition_arn_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "taskDefinitionArnSelector", skip_serializing_if = "Option::is_none")]
    pub task_definition_arn_selector: Option<ferrule_api::envelope::Selector>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetEcsParametersCapacityProviderStrategy {
    #[serde(rename = "base", skip_serializing_if = "Option::is_none")]
    pub base: Option<i64>,
    #[serde(rename = "capacityProvider", skip_serializing_if = "Option::is_none")]
    pub capacity_provider: Option<String>,
    #[serde(rename = "weight", skip_serializing_if = "Option::is_none")]
    pub weight: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetEcsParametersNetworkConfiguration {
    #[serde(rename = "awsvpcConfiguration", skip_serializing_if = "Option::is_none")]
    pub awsvpc_configuration: Option<TargetEcsParametersNetworkConfigurationAwsvpcConfiguration>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetEcsParametersNetworkConfigurationAwsvpcConfiguration {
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
pub struct TargetEcsParametersPlacementConstraints {
    #[serde(rename = "expression", skip_serializing_if = "Option::is_none")]
    pub expression: Option<String>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub r#type: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetEcsParametersPlacementStrategy {
    #[serde(rename = "field", skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub r#type: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetEventBridgeParameters {
    #[serde(rename = "detailType", skip_serializing_if = "Option::is_none")]
    pub detail_type: Option<String>,
    #[serde(rename = "source", skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetKinesisParameters {
    #[serde(rename = "partitionKey", skip_serializing_if = "Option::is_none")]
    pub partition_key: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetRetryPolicy {
    #[serde(rename = "maximumEventAgeInSeconds", skip_serializing_if = "Option::is_none")]
    pub maximum_event_age_in_seconds: Option<i64>,
    #[serde(rename = "maximumRetryAttempts", skip_serializing_if = "Option::is_none")]
    pub maximum_retry_attempts: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetSageMakerPipelineParameters {
    #[serde(rename = "pipelineParameterList", skip_serializing_if = "Option::is_none")]
    pub pipeline_parameter_list:
        Option<Vec<TargetSageMakerPipelineParametersPipelineParameterList>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetSageMakerPipelineParametersPipelineParameterList {
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetSqsParameters {
    #[serde(rename = "messageGroupId", skip_serializing_if = "Option::is_none")]
    pub message_group_id: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct AtProvider {
    #[serde(rename = "actionAfterCompletion", skip_serializing_if = "Option::is_none")]
    pub action_after_completion: Option<String>,
    #[serde(rename = "arn", skip_serializing_if = "Option::is_none")]
    pub arn: Option<String>,
    #[serde(rename = "creationDate", skip_serializing_if = "Option::is_none")]
    pub creation_date: Option<String>,
    #[serde(rename = "description", skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(rename = "endDate", skip_serializing_if = "Option::is_none")]
    pub end_date: Option<String>,
    #[serde(rename = "flexibleTimeWindow", skip_serializing_if = "Option::is_none")]
    pub flexible_time_window: Option<ObservedFlexibleTimeWindow>,
    #[serde(rename = "groupName", skip_serializing_if = "Option::is_none")]
    pub group_name: Option<String>,
    #[serde(rename = "kmsKeyArn", skip_serializing_if = "Option::is_none")]
    pub kms_key_arn: Option<String>,
    #[serde(rename = "lastModificationDate", skip_serializing_if = "Option::is_none")]
    pub last_modification_date: Option<String>,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "scheduleExpression", skip_serializing_if = "Option::is_none")]
    pub schedule_expression: Option<String>,
    #[serde(rename = "scheduleExpressionTimezone", skip_serializing_if = "Option::is_none")]
    pub schedule_expression_timezone: Option<String>,
    #[serde(rename = "startDate", skip_serializing_if = "Option::is_none")]
    pub start_date: Option<String>,
    #[serde(rename = "state", skip_serializing_if = "Option::is_none")]
    pub state: Option<String>,
    #[serde(rename = "target", skip_serializing_if = "Option::is_none")]
    pub target: Option<ObservedTarget>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedFlexibleTimeWindow {
    #[serde(rename = "maximumWindowInMinutes", skip_serializing_if = "Option::is_none")]
    pub maximum_window_in_minutes: Option<i64>,
    #[serde(rename = "mode", skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTarget {
    #[serde(rename = "arn", skip_serializing_if = "Option::is_none")]
    pub arn: Option<String>,
    #[serde(rename = "deadLetterConfig", skip_serializing_if = "Option::is_none")]
    pub dead_letter_config: Option<ObservedTargetDeadLetterConfig>,
    #[serde(rename = "ecsParameters", skip_serializing_if = "Option::is_none")]
    pub ecs_parameters: Option<ObservedTargetEcsParameters>,
    #[serde(rename = "eventBridgeParameters", skip_serializing_if = "Option::is_none")]
    pub event_bridge_parameters: Option<ObservedTargetEventBridgeParameters>,
    #[serde(rename = "input", skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
    #[serde(rename = "kinesisParameters", skip_serializing_if = "Option::is_none")]
    pub kinesis_parameters: Option<ObservedTargetKinesisParameters>,
    #[serde(rename = "retryPolicy", skip_serializing_if = "Option::is_none")]
    pub retry_policy: Option<ObservedTargetRetryPolicy>,
    #[serde(rename = "roleArn", skip_serializing_if = "Option::is_none")]
    pub role_arn: Option<String>,
    #[serde(rename = "sageMakerPipelineParameters", skip_serializing_if = "Option::is_none")]
    pub sage_maker_pipeline_parameters: Option<ObservedTargetSageMakerPipelineParameters>,
    #[serde(rename = "sqsParameters", skip_serializing_if = "Option::is_none")]
    pub sqs_parameters: Option<ObservedTargetSqsParameters>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetDeadLetterConfig {
    #[serde(rename = "arn", skip_serializing_if = "Option::is_none")]
    pub arn: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetEcsParameters {
    #[serde(rename = "capacityProviderStrategy", skip_serializing_if = "Option::is_none")]
    pub capacity_provider_strategy:
        Option<Vec<ObservedTargetEcsParametersCapacityProviderStrategy>>,
    #[serde(rename = "enableEcsManagedTags", skip_serializing_if = "Option::is_none")]
    pub enable_ecs_managed_tags: Option<bool>,
    #[serde(rename = "enableExecuteCommand", skip_serializing_if = "Option::is_none")]
    pub enable_execute_command: Option<bool>,
    #[serde(rename = "group", skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    #[serde(rename = "launchType", skip_serializing_if = "Option::is_none")]
    pub launch_type: Option<String>,
    #[serde(rename = "networkConfiguration", skip_serializing_if = "Option::is_none")]
    pub network_configuration: Option<ObservedTargetEcsParametersNetworkConfiguration>,
    #[serde(rename = "placementConstraints", skip_serializing_if = "Option::is_none")]
    pub placement_constraints: Option<Vec<ObservedTargetEcsParametersPlacementConstraints>>,
    #[serde(rename = "placementStrategy", skip_serializing_if = "Option::is_none")]
    pub placement_strategy: Option<Vec<ObservedTargetEcsParametersPlacementStrategy>>,
    #[serde(rename = "platformVersion", skip_serializing_if = "Option::is_none")]
    pub platform_version: Option<String>,
    #[serde(rename = "propagateTags", skip_serializing_if = "Option::is_none")]
    pub propagate_tags: Option<String>,
    #[serde(rename = "referenceId", skip_serializing_if = "Option::is_none")]
    pub reference_id: Option<String>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<Vec<std::collections::BTreeMap<String, String>>>,
    #[serde(rename = "taskCount", skip_serializing_if = "Option::is_none")]
    pub task_count: Option<i64>,
    #[serde(rename = "taskDefinitionArn", skip_serializing_if = "Option::is_none")]
    pub task_definition_arn: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetEcsParametersCapacityProviderStrategy {
    #[serde(rename = "base", skip_serializing_if = "Option::is_none")]
    pub base: Option<i64>,
    #[serde(rename = "capacityProvider", skip_serializing_if = "Option::is_none")]
    pub capacity_provider: Option<String>,
    #[serde(rename = "weight", skip_serializing_if = "Option::is_none")]
    pub weight: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetEcsParametersNetworkConfiguration {
    #[serde(rename = "awsvpcConfiguration", skip_serializing_if = "Option::is_none")]
    pub awsvpc_configuration:
        Option<ObservedTargetEcsParametersNetworkConfigurationAwsvpcConfiguration>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetEcsParametersNetworkConfigurationAwsvpcConfiguration {
    #[serde(rename = "assignPublicIp", skip_serializing_if = "Option::is_none")]
    pub assign_public_ip: Option<String>,
    #[serde(rename = "securityGroups", skip_serializing_if = "Option::is_none")]
    pub security_groups: Option<Vec<String>>,
    #[serde(rename = "subnets", skip_serializing_if = "Option::is_none")]
    pub subnets: Option<Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetEcsParametersPlacementConstraints {
    #[serde(rename = "expression", skip_serializing_if = "Option::is_none")]
    pub expression: Option<String>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub r#type: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetEcsParametersPlacementStrategy {
    #[serde(rename = "field", skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub r#type: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetEventBridgeParameters {
    #[serde(rename = "detailType", skip_serializing_if = "Option::is_none")]
    pub detail_type: Option<String>,
    #[serde(rename = "source", skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetKinesisParameters {
    #[serde(rename = "partitionKey", skip_serializing_if = "Option::is_none")]
    pub partition_key: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetRetryPolicy {
    #[serde(rename = "maximumEventAgeInSeconds", skip_serializing_if = "Option::is_none")]
    pub maximum_event_age_in_seconds: Option<i64>,
    #[serde(rename = "maximumRetryAttempts", skip_serializing_if = "Option::is_none")]
    pub maximum_retry_attempts: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetSageMakerPipelineParameters {
    #[serde(rename = "pipelineParameterList", skip_serializing_if = "Option::is_none")]
    pub pipeline_parameter_list:
        Option<Vec<ObservedTargetSageMakerPipelineParametersPipelineParameterList>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetSageMakerPipelineParametersPipelineParameterList {
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedTargetSqsParameters {
    #[serde(rename = "messageGroupId", skip_serializing_if = "Option::is_none")]
    pub message_group_id: Option<String>,
}
