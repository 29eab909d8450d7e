// Generated from schemas/sns.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! One function per operation that the sns kinds use.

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
            "CreateTopic" => Box::pin(self.create_topic(input)),
            "DeleteTopic" => Box::pin(self.delete_topic(input)),
            "GetSubscriptionAttributes" => Box::pin(self.get_subscription_attributes(input)),
            "GetTopicAttributes" => Box::pin(self.get_topic_attributes(input)),
            "ListSubscriptionsByTopic" => Box::pin(self.list_subscriptions_by_topic(input)),
            "ListTagsForResource" => Box::pin(self.list_tags_for_resource(input)),
            "ListTopics" => Box::pin(self.list_topics(input)),
            "SetSubscriptionAttributes" => Box::pin(self.set_subscription_attributes(input)),
            "SetTopicAttributes" => Box::pin(self.set_topic_attributes(input)),
            "Subscribe" => Box::pin(self.subscribe(input)),
            "TagResource" => Box::pin(self.tag_resource(input)),
            "Unsubscribe" => Box::pin(self.unsubscribe(input)),
            "UntagResource" => Box::pin(self.untag_resource(input)),
            _ => Box::pin(
                async move { Err(Failure::NotSent(format!("{operation} has no binding"))) },
            ),
        }
    }
}

impl Sdk {
    async fn create_topic(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_topic()
            .set_attributes(input.encode("attributes", &crate::shapes::TOPIC_ATTRIBUTES_MAP)?)
            .set_data_protection_policy(input.get("dataProtectionPolicy")?)
            .set_name(input.get("name")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("topicArn", &output.topic_arn).reply(&output)
    }

    async fn delete_topic(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_topic()
            .set_topic_arn(input.get("topicArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn get_subscription_attributes(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_subscription_attributes()
            .set_subscription_arn(input.get("subscriptionArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .decode("attributes", &output.attributes, &crate::shapes::SUBSCRIPTION_ATTRIBUTES_MAP)
            .reply(&output)
    }

    async fn get_topic_attributes(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .get_topic_attributes()
            .set_topic_arn(input.get("topicArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .decode("attributes", &output.attributes, &crate::shapes::TOPIC_ATTRIBUTES_MAP)
            .reply(&output)
    }

    async fn list_subscriptions_by_topic(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_subscriptions_by_topic()
            .set_next_token(input.get("nextToken")?)
            .set_topic_arn(input.get("topicArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextToken", &output.next_token)
            .with("subscriptions", &output.subscriptions)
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

    async fn list_topics(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_topics()
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextToken", &output.next_token)
            .with("topics", &output.topics)
            .reply(&output)
    }

    async fn set_subscription_attributes(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .set_subscription_attributes()
            .set_attribute_name(input.get("attributeName")?)
            .set_attribute_value(input.get("attributeValue")?)
            .set_subscription_arn(input.get("subscriptionArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn set_topic_attributes(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .set_topic_attributes()
            .set_attribute_name(input.get("attributeName")?)
            .set_attribute_value(input.get("attributeValue")?)
            .set_topic_arn(input.get("topicArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn subscribe(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .subscribe()
            .set_attributes(
                input.encode("attributes", &crate::shapes::SUBSCRIPTION_ATTRIBUTES_MAP)?,
            )
            .set_endpoint(input.get("endpoint")?)
            .set_protocol(input.get("protocol")?)
            .set_return_subscription_arn(input.get("returnSubscriptionArn")?)
            .set_topic_arn(input.get("topicArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("subscriptionArn", &output.subscription_arn).reply(&output)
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

    async fn unsubscribe(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .unsubscribe()
            .set_subscription_arn(input.get("subscriptionArn")?)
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
