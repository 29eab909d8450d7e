// Generated from schemas/ecs.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! One function per operation that the ecs kinds use.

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
            "DeregisterTaskDefinition" => Box::pin(self.deregister_task_definition(input)),
            "DescribeTaskDefinition" => Box::pin(self.describe_task_definition(input)),
            "ListTaskDefinitionFamilies" => Box::pin(self.list_task_definition_families(input)),
            "ListTaskDefinitions" => Box::pin(self.list_task_definitions(input)),
            "RegisterTaskDefinition" => Box::pin(self.register_task_definition(input)),
            "TagResource" => Box::pin(self.tag_resource(input)),
            "UntagResource" => Box::pin(self.untag_resource(input)),
            _ => Box::pin(
                async move { Err(Failure::NotSent(format!("{operation} has no binding"))) },
            ),
        }
    }
}

impl Sdk {
    async fn deregister_task_definition(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .deregister_task_definition()
            .set_task_definition(input.get("taskDefinition")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("taskDefinition", &output.task_definition).reply(&output)
    }

    async fn describe_task_definition(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_task_definition()
            .set_include(input.get("include")?)
            .set_task_definition(input.get("taskDefinition")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .decode("tags", &output.tags, &crate::shapes::TAGS)
            .with("taskDefinition", &output.task_definition)
            .reply(&output)
    }

    async fn list_task_definition_families(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_task_definition_families()
            .set_family_prefix(input.get("familyPrefix")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .set_status(input.get("status")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("families", &output.families)
            .with("nextToken", &output.next_token)
            .reply(&output)
    }

    async fn list_task_definitions(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_task_definitions()
            .set_family_prefix(input.get("familyPrefix")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .set_sort(input.get("sort")?)
            .set_status(input.get("status")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextToken", &output.next_token)
            .with("taskDefinitionArns", &output.task_definition_arns)
            .reply(&output)
    }

    async fn register_task_definition(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .register_task_definition()
            .set_container_definitions(input.get("containerDefinitions")?)
            .set_cpu(input.get("cpu")?)
            .set_enable_fault_injection(input.get("enableFaultInjection")?)
            .set_ephemeral_storage(input.get("ephemeralStorage")?)
            .set_execution_role_arn(input.get("executionRoleArn")?)
            .set_family(input.get("family")?)
            .set_ipc_mode(input.get("ipcMode")?)
            .set_memory(input.get("memory")?)
            .set_network_mode(input.get("networkMode")?)
            .set_pid_mode(input.get("pidMode")?)
            .set_placement_constraints(input.get("placementConstraints")?)
            .set_proxy_configuration(input.get("proxyConfiguration")?)
            .set_requires_compatibilities(input.get("requiresCompatibilities")?)
            .set_runtime_platform(input.get("runtimePlatform")?)
            .set_tags(input.encode("tags", &crate::shapes::TAGS)?)
            .set_task_role_arn(input.get("taskRoleArn")?)
            .set_volumes(input.get("volumes")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .decode("tags", &output.tags, &crate::shapes::TAGS)
            .with("taskDefinition", &output.task_definition)
            .reply(&output)
    }

    async fn tag_resource(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .tag_resource()
            .set_resource_arn(input.get("resourceArn")?)
            .set_tags(input.encode("tags", &crate::shapes::TAGS)?)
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
}
