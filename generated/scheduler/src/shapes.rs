// Generated from schemas/scheduler.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Conversions between JSON and the SDK types that those operations reach.

// Which of these a service needs depends on its shapes.
#![allow(unused_imports)]

use crate::{Input, Output, Sdk};
use aws_sdk_scheduler::types;
use ferrule_api::{
    bind::{self, Built, FromJson, ToJson},
    service::Failure,
};
use serde_json::Value;

ferrule_api::bind_enums!(Sdk:
    types::ActionAfterCompletion,
    types::AssignPublicIp,
    types::FlexibleTimeWindowMode,
    types::LaunchType,
    types::PlacementConstraintType,
    types::PlacementStrategyType,
    types::PropagateTags,
    types::ScheduleState,
);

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
            .set_tags(input.get("tags")?)
            .set_task_count(input.get("taskCount")?)
            .set_task_definition_arn(input.get("taskDefinitionArn")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::EventBridgeParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_detail_type(input.get("detailType")?)
            .set_source(input.get("source")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::FlexibleTimeWindow {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_maximum_window_in_minutes(input.get("maximumWindowInMinutes")?)
            .set_mode(input.get("mode")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::KinesisParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_partition_key(input.get("partitionKey")?).build().built()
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

impl FromJson<Sdk> for types::SqsParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_message_group_id(input.get("messageGroupId")?).build().built()
    }
}

impl FromJson<Sdk> for types::Target {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_arn(input.get("arn")?)
            .set_dead_letter_config(input.get("deadLetterConfig")?)
            .set_ecs_parameters(input.get("ecsParameters")?)
            .set_event_bridge_parameters(input.get("eventBridgeParameters")?)
            .set_input(input.get("input")?)
            .set_kinesis_parameters(input.get("kinesisParameters")?)
            .set_retry_policy(input.get("retryPolicy")?)
            .set_role_arn(input.get("roleArn")?)
            .set_sage_maker_pipeline_parameters(input.get("sageMakerPipelineParameters")?)
            .set_sqs_parameters(input.get("sqsParameters")?)
            .build()
            .built()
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

impl ToJson<Sdk> for types::CapacityProviderStrategyItem {
    fn to_json(&self) -> Value {
        Output::default()
            .with("base", &self.base)
            .with("capacityProvider", &self.capacity_provider)
            .with("weight", &self.weight)
            .finish()
    }
}

impl ToJson<Sdk> for types::DeadLetterConfig {
    fn to_json(&self) -> Value {
        Output::default().with("arn", &self.arn).finish()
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
            .with("tags", &self.tags)
            .with("taskCount", &self.task_count)
            .with("taskDefinitionArn", &self.task_definition_arn)
            .finish()
    }
}

impl ToJson<Sdk> for types::EventBridgeParameters {
    fn to_json(&self) -> Value {
        Output::default()
            .with("detailType", &self.detail_type)
            .with("source", &self.source)
            .finish()
    }
}

impl ToJson<Sdk> for types::FlexibleTimeWindow {
    fn to_json(&self) -> Value {
        Output::default()
            .with("maximumWindowInMinutes", &self.maximum_window_in_minutes)
            .with("mode", &self.mode)
            .finish()
    }
}

impl ToJson<Sdk> for types::KinesisParameters {
    fn to_json(&self) -> Value {
        Output::default().with("partitionKey", &self.partition_key).finish()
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

impl ToJson<Sdk> for types::RetryPolicy {
    fn to_json(&self) -> Value {
        Output::default()
            .with("maximumEventAgeInSeconds", &self.maximum_event_age_in_seconds)
            .with("maximumRetryAttempts", &self.maximum_retry_attempts)
            .finish()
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

impl ToJson<Sdk> for types::ScheduleSummary {
    fn to_json(&self) -> Value {
        Output::default()
            .with("arn", &self.arn)
            .with("creationDate", &self.creation_date)
            .with("groupName", &self.group_name)
            .with("lastModificationDate", &self.last_modification_date)
            .with("name", &self.name)
            .with("state", &self.state)
            .with("target", &self.target)
            .finish()
    }
}

impl ToJson<Sdk> for types::SqsParameters {
    fn to_json(&self) -> Value {
        Output::default().with("messageGroupId", &self.message_group_id).finish()
    }
}

impl ToJson<Sdk> for types::Target {
    fn to_json(&self) -> Value {
        Output::default()
            .with("arn", &self.arn)
            .with("deadLetterConfig", &self.dead_letter_config)
            .with("ecsParameters", &self.ecs_parameters)
            .with("eventBridgeParameters", &self.event_bridge_parameters)
            .with("input", &self.input)
            .with("kinesisParameters", &self.kinesis_parameters)
            .with("retryPolicy", &self.retry_policy)
            .with("roleArn", &self.role_arn)
            .with("sageMakerPipelineParameters", &self.sage_maker_pipeline_parameters)
            .with("sqsParameters", &self.sqs_parameters)
            .finish()
    }
}

impl ToJson<Sdk> for types::TargetSummary {
    fn to_json(&self) -> Value {
        Output::default().with("arn", &self.arn).finish()
    }
}
