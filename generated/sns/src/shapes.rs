// Generated from schemas/sns.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Conversions between JSON and the SDK types that those operations reach.

// Which of these a service needs depends on its shapes.
#![allow(unused_imports)]

use crate::{Input, Output, Sdk};
use aws_sdk_sns::types;
use ferrule_api::{
    bind::{self, Built, FromJson, ToJson},
    service::Failure,
};
use serde_json::Value;

pub const SUBSCRIPTION_ATTRIBUTES_MAP: bind::Codec = bind::Codec::Attributes(&[
    ("deliveryPolicy", "DeliveryPolicy", bind::Attribute::String),
    ("endpoint", "Endpoint", bind::Attribute::String),
    ("filterPolicy", "FilterPolicy", bind::Attribute::String),
    ("filterPolicyScope", "FilterPolicyScope", bind::Attribute::String),
    ("pendingConfirmation", "PendingConfirmation", bind::Attribute::Boolean),
    ("protocol", "Protocol", bind::Attribute::String),
    ("rawMessageDelivery", "RawMessageDelivery", bind::Attribute::Boolean),
    (
        "redrivePolicy",
        "RedrivePolicy",
        bind::Attribute::Object(&[(
            "deadLetterTargetArn",
            "deadLetterTargetArn",
            bind::Attribute::String,
        )]),
    ),
    ("subscriptionRoleArn", "SubscriptionRoleArn", bind::Attribute::String),
    ("topicArn", "TopicArn", bind::Attribute::String),
]);

pub const TAG_LIST: bind::Codec = bind::Codec::Pairs { key: "key", value: "value" };

pub const TOPIC_ATTRIBUTES_MAP: bind::Codec = bind::Codec::Attributes(&[
    (
        "applicationFailureFeedbackRoleArn",
        "ApplicationFailureFeedbackRoleArn",
        bind::Attribute::String,
    ),
    (
        "applicationSuccessFeedbackRoleArn",
        "ApplicationSuccessFeedbackRoleArn",
        bind::Attribute::String,
    ),
    (
        "applicationSuccessFeedbackSampleRate",
        "ApplicationSuccessFeedbackSampleRate",
        bind::Attribute::Integer,
    ),
    ("archivePolicy", "ArchivePolicy", bind::Attribute::String),
    ("contentBasedDeduplication", "ContentBasedDeduplication", bind::Attribute::Boolean),
    ("deliveryPolicy", "DeliveryPolicy", bind::Attribute::String),
    ("displayName", "DisplayName", bind::Attribute::String),
    ("fifoThroughputScope", "FifoThroughputScope", bind::Attribute::String),
    ("fifoTopic", "FifoTopic", bind::Attribute::Boolean),
    ("firehoseFailureFeedbackRoleArn", "FirehoseFailureFeedbackRoleArn", bind::Attribute::String),
    ("firehoseSuccessFeedbackRoleArn", "FirehoseSuccessFeedbackRoleArn", bind::Attribute::String),
    (
        "firehoseSuccessFeedbackSampleRate",
        "FirehoseSuccessFeedbackSampleRate",
        bind::Attribute::Integer,
    ),
    ("httpFailureFeedbackRoleArn", "HTTPFailureFeedbackRoleArn", bind::Attribute::String),
    ("httpSuccessFeedbackRoleArn", "HTTPSuccessFeedbackRoleArn", bind::Attribute::String),
    ("httpSuccessFeedbackSampleRate", "HTTPSuccessFeedbackSampleRate", bind::Attribute::Integer),
    ("kmsMasterKeyId", "KmsMasterKeyId", bind::Attribute::String),
    ("lambdaFailureFeedbackRoleArn", "LambdaFailureFeedbackRoleArn", bind::Attribute::String),
    ("lambdaSuccessFeedbackRoleArn", "LambdaSuccessFeedbackRoleArn", bind::Attribute::String),
    (
        "lambdaSuccessFeedbackSampleRate",
        "LambdaSuccessFeedbackSampleRate",
        bind::Attribute::Integer,
    ),
    ("policy", "Policy", bind::Attribute::String),
    ("signatureVersion", "SignatureVersion", bind::Attribute::Integer),
    ("sqsFailureFeedbackRoleArn", "SQSFailureFeedbackRoleArn", bind::Attribute::String),
    ("sqsSuccessFeedbackRoleArn", "SQSSuccessFeedbackRoleArn", bind::Attribute::String),
    ("sqsSuccessFeedbackSampleRate", "SQSSuccessFeedbackSampleRate", bind::Attribute::Integer),
    ("tracingConfig", "TracingConfig", bind::Attribute::String),
]);

ferrule_api::bind_enums!(Sdk:
);

impl FromJson<Sdk> for types::Tag {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_key(input.get("key")?).set_value(input.get("value")?).build().built()
    }
}

impl ToJson<Sdk> for types::Subscription {
    fn to_json(&self) -> Value {
        Output::default()
            .with("endpoint", &self.endpoint)
            .with("owner", &self.owner)
            .with("protocol", &self.protocol)
            .with("subscriptionArn", &self.subscription_arn)
            .with("topicArn", &self.topic_arn)
            .finish()
    }
}

impl ToJson<Sdk> for types::Tag {
    fn to_json(&self) -> Value {
        Output::default().with("key", &self.key).with("value", &self.value).finish()
    }
}

impl ToJson<Sdk> for types::Topic {
    fn to_json(&self) -> Value {
        Output::default().with("topicArn", &self.topic_arn).finish()
    }
}
