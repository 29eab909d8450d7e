// Generated from schemas/sqs.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! One function per operation that the sqs kinds use.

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
            "CreateQueue" => Box::pin(self.create_queue(input)),
            "DeleteQueue" => Box::pin(self.delete_queue(input)),
            "GetQueueAttributes" => Box::pin(self.get_queue_attributes(input)),
            "GetQueueUrl" => Box::pin(self.get_queue_url(input)),
            "ListQueueTags" => Box::pin(self.list_queue_tags(input)),
            "ListQueues" => Box::pin(self.list_queues(input)),
            "SetQueueAttributes" => Box::pin(self.set_queue_attributes(input)),
            "TagQueue" => Box::pin(self.tag_queue(input)),
            "UntagQueue" => Box::pin(self.untag_queue(input)),
            _ => Box::pin(
                async move { Err(Failure::NotSent(format!("{operation} has no binding"))) },
            ),
        }
    }
}

impl Sdk {
    async fn create_queue(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_queue()
            .set_attributes(input.encode("attributes", &crate::shapes::QUEUE_ATTRIBUTE_MAP)?)
            .set_queue_name(input.get("queueName")?)
            .set_tags(input.get("tags")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("queueUrl", &output.queue_url).reply(&output)
    }

    async fn delete_queue(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_queue()
            .set_queue_url(input.get("queueUrl")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn get_queue_attributes(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_queue_attributes()
            .set_attribute_names(input.get("attributeNames")?)
            .set_queue_url(input.get("queueUrl")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .decode("attributes", &output.attributes, &crate::shapes::QUEUE_ATTRIBUTE_MAP)
            .reply(&output)
    }

    async fn get_queue_url(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_queue_url()
            .set_queue_name(input.get("queueName")?)
            .set_queue_owner_aws_account_id(input.get("queueOwnerAwsAccountId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("queueUrl", &output.queue_url).reply(&output)
    }

    async fn list_queue_tags(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_queue_tags()
            .set_queue_url(input.get("queueUrl")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("tags", &output.tags).reply(&output)
    }

    async fn list_queues(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_queues()
            .set_max_results(input.get("maxResults")?)
            .set_next_token(input.get("nextToken")?)
            .set_queue_name_prefix(input.get("queueNamePrefix")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextToken", &output.next_token)
            .with("queueUrls", &output.queue_urls)
            .reply(&output)
    }

    async fn set_queue_attributes(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .set_queue_attributes()
            .set_attributes(input.encode("attributes", &crate::shapes::QUEUE_ATTRIBUTE_MAP)?)
            .set_queue_url(input.get("queueUrl")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn tag_queue(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .tag_queue()
            .set_queue_url(input.get("queueUrl")?)
            .set_tags(input.get("tags")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn untag_queue(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .untag_queue()
            .set_queue_url(input.get("queueUrl")?)
            .set_tag_keys(input.get("tagKeys")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }
}
