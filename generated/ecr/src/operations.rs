// Generated from schemas/ecr.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! One function per operation that the ecr kinds use.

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
            "CreateRepository" => Box::pin(self.create_repository(input)),
            "DeleteLifecyclePolicy" => Box::pin(self.delete_lifecycle_policy(input)),
            "DeleteRepository" => Box::pin(self.delete_repository(input)),
            "DeleteRepositoryPolicy" => Box::pin(self.delete_repository_policy(input)),
            "DescribeRepositories" => Box::pin(self.describe_repositories(input)),
            "GetLifecyclePolicy" => Box::pin(self.get_lifecycle_policy(input)),
            "GetRepositoryPolicy" => Box::pin(self.get_repository_policy(input)),
            "ListTagsForResource" => Box::pin(self.list_tags_for_resource(input)),
            "PutImageScanningConfiguration" => {
                Box::pin(self.put_image_scanning_configuration(input))
            }
            "PutImageTagMutability" => Box::pin(self.put_image_tag_mutability(input)),
            "PutLifecyclePolicy" => Box::pin(self.put_lifecycle_policy(input)),
            "SetRepositoryPolicy" => Box::pin(self.set_repository_policy(input)),
            "TagResource" => Box::pin(self.tag_resource(input)),
            "UntagResource" => Box::pin(self.untag_resource(input)),
            _ => Box::pin(
                async move { Err(Failure::NotSent(format!("{operation} has no binding"))) },
            ),
        }
    }
}

impl Sdk {
    async fn create_repository(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_repository()
            .set_encryption_configuration(input.get("encryptionConfiguration")?)
            .set_image_scanning_configuration(input.get("imageScanningConfiguration")?)
            .set_image_tag_mutability(input.get("imageTagMutability")?)
            .set_image_tag_mutability_exclusion_filters(
                input.get("imageTagMutabilityExclusionFilters")?,
            )
            .set_registry_id(input.get("registryId")?)
            .set_repository_name(input.get("repositoryName")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("repository", &output.repository).reply(&output)
    }

    async fn delete_lifecycle_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_lifecycle_policy()
            .set_registry_id(input.get("registryId")?)
            .set_repository_name(input.get("repositoryName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("lastEvaluatedAt", &output.last_evaluated_at)
            .with("lifecyclePolicyText", &output.lifecycle_policy_text)
            .with("registryId", &output.registry_id)
            .with("repositoryName", &output.repository_name)
            .reply(&output)
    }

    async fn delete_repository(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_repository()
            .set_force(input.get("force")?)
            .set_registry_id(input.get("registryId")?)
            .set_repository_name(input.get("repositoryName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("repository", &output.repository).reply(&output)
    }

    async fn delete_repository_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_repository_policy()
            .set_registry_id(input.get("registryId")?)
            .set_repository_name(input.get("repositoryName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("policyText", &output.policy_text)
            .with("registryId", &output.registry_id)
            .with("repositoryName", &output.repository_name)
            .reply(&output)
    }

    async fn describe_repositories(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_repositories()
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .set_registry_id(input.get("registryId")?)
            .set_repository_names(input.get("repositoryNames")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextToken", &output.next_token)
            .with("repositories", &output.repositories)
            .reply(&output)
    }

    async fn get_lifecycle_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_lifecycle_policy()
            .set_registry_id(input.get("registryId")?)
            .set_repository_name(input.get("repositoryName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("lastEvaluatedAt", &output.last_evaluated_at)
            .with("lifecyclePolicyText", &output.lifecycle_policy_text)
            .with("registryId", &output.registry_id)
            .with("repositoryName", &output.repository_name)
            .reply(&output)
    }

    async fn get_repository_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_repository_policy()
            .set_registry_id(input.get("registryId")?)
            .set_repository_name(input.get("repositoryName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("policyText", &output.policy_text)
            .with("registryId", &output.registry_id)
            .with("repositoryName", &output.repository_name)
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
        Output::default().decode("tags", &output.tags, &crate::shapes::TAG_LIST).reply(&output)
    }

    async fn put_image_scanning_configuration(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_image_scanning_configuration()
            .set_image_scanning_configuration(input.get("imageScanningConfiguration")?)
            .set_registry_id(input.get("registryId")?)
            .set_repository_name(input.get("repositoryName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("imageScanningConfiguration", &output.image_scanning_configuration)
            .with("registryId", &output.registry_id)
            .with("repositoryName", &output.repository_name)
            .reply(&output)
    }

    async fn put_image_tag_mutability(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_image_tag_mutability()
            .set_image_tag_mutability(input.get("imageTagMutability")?)
            .set_image_tag_mutability_exclusion_filters(
                input.get("imageTagMutabilityExclusionFilters")?,
            )
            .set_registry_id(input.get("registryId")?)
            .set_repository_name(input.get("repositoryName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("imageTagMutability", &output.image_tag_mutability)
            .with(
                "imageTagMutabilityExclusionFilters",
                &output.image_tag_mutability_exclusion_filters,
            )
            .with("registryId", &output.registry_id)
            .with("repositoryName", &output.repository_name)
            .reply(&output)
    }

    async fn put_lifecycle_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_lifecycle_policy()
            .set_lifecycle_policy_text(input.get("lifecyclePolicyText")?)
            .set_registry_id(input.get("registryId")?)
            .set_repository_name(input.get("repositoryName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("lifecyclePolicyText", &output.lifecycle_policy_text)
            .with("registryId", &output.registry_id)
            .with("repositoryName", &output.repository_name)
            .reply(&output)
    }

    async fn set_repository_policy(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .set_repository_policy()
            .set_force(input.get("force")?)
            .set_policy_text(input.get("policyText")?)
            .set_registry_id(input.get("registryId")?)
            .set_repository_name(input.get("repositoryName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("policyText", &output.policy_text)
            .with("registryId", &output.registry_id)
            .with("repositoryName", &output.repository_name)
            .reply(&output)
    }

    async fn tag_resource(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .tag_resource()
            .set_resource_arn(input.get("resourceArn")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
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
