// Generated from schemas/ssm.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! One function per operation that the ssm kinds use.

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
            "AddTagsToResource" => Box::pin(self.add_tags_to_resource(input)),
            "DeleteParameter" => Box::pin(self.delete_parameter(input)),
            "DescribeParameters" => Box::pin(self.describe_parameters(input)),
            "GetParameter" => Box::pin(self.get_parameter(input)),
            "ListTagsForResource" => Box::pin(self.list_tags_for_resource(input)),
            "PutParameter" => Box::pin(self.put_parameter(input)),
            "RemoveTagsFromResource" => Box::pin(self.remove_tags_from_resource(input)),
            _ => Box::pin(
                async move { Err(Failure::NotSent(format!("{operation} has no binding"))) },
            ),
        }
    }
}

impl Sdk {
    async fn add_tags_to_resource(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .add_tags_to_resource()
            .set_resource_id(input.get("resourceId")?)
            .set_resource_type(input.get("resourceType")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_parameter(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_parameter()
            .set_name(input.get("name")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn describe_parameters(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_parameters()
            .set_filters(input.get("filters")?)
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .set_parameter_filters(input.get("parameterFilters")?)
            .set_shared(input.get("shared")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextToken", &output.next_token)
            .with("parameters", &output.parameters)
            .reply(&output)
    }

    async fn get_parameter(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_parameter()
            .set_name(input.get("name")?)
            .set_with_decryption(input.get("withDecryption")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("parameter", &output.parameter).reply(&output)
    }

    async fn list_tags_for_resource(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_tags_for_resource()
            .set_resource_id(input.get("resourceId")?)
            .set_resource_type(input.get("resourceType")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .decode("tagList", &output.tag_list, &crate::shapes::TAG_LIST)
            .reply(&output)
    }

    async fn put_parameter(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_parameter()
            .set_allowed_pattern(input.get("allowedPattern")?)
            .set_data_type(input.get("dataType")?)
            .set_description(input.get("description")?)
            .set_key_id(input.get("keyId")?)
            .set_name(input.get("name")?)
            .set_overwrite(input.get("overwrite")?)
            .set_policies(input.get("policies")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
            .set_tier(input.get("tier")?)
            .set_type(input.get("type")?)
            .set_value(input.get("value")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("tier", &output.tier).with("version", &output.version).reply(&output)
    }

    async fn remove_tags_from_resource(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .remove_tags_from_resource()
            .set_resource_id(input.get("resourceId")?)
            .set_resource_type(input.get("resourceType")?)
            .set_tag_keys(input.get("tagKeys")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }
}
