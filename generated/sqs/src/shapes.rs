// Generated from schemas/sqs.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Conversions between JSON and the SDK types that those operations reach.

// Which of these a service needs depends on its shapes.
#![allow(unused_imports)]

use crate::{Input, Output, Sdk};
use aws_sdk_sqs::types;
use ferrule_api::{
    bind::{self, Built, FromJson, ToJson},
    service::Failure,
};
use serde_json::Value;

pub const QUEUE_ATTRIBUTE_MAP: bind::Codec = bind::Codec::Attributes(&[
    ("contentBasedDeduplication", "ContentBasedDeduplication", bind::Attribute::Boolean),
    ("createdTimestamp", "CreatedTimestamp", bind::Attribute::Integer),
    ("deduplicationScope", "DeduplicationScope", bind::Attribute::String),
    ("delaySeconds", "DelaySeconds", bind::Attribute::Integer),
    ("fifoQueue", "FifoQueue", bind::Attribute::Boolean),
    ("fifoThroughputLimit", "FifoThroughputLimit", bind::Attribute::String),
    ("kmsDataKeyReusePeriodSeconds", "KmsDataKeyReusePeriodSeconds", bind::Attribute::Integer),
    ("kmsMasterKeyId", "KmsMasterKeyId", bind::Attribute::String),
    ("maximumMessageSize", "MaximumMessageSize", bind::Attribute::Integer),
    ("messageRetentionPeriod", "MessageRetentionPeriod", bind::Attribute::Integer),
    ("policy", "Policy", bind::Attribute::String),
    ("queueArn", "QueueArn", bind::Attribute::String),
    ("receiveMessageWaitTimeSeconds", "ReceiveMessageWaitTimeSeconds", bind::Attribute::Integer),
    (
        "redriveAllowPolicy",
        "RedriveAllowPolicy",
        bind::Attribute::Object(&[
            ("redrivePermission", "redrivePermission", bind::Attribute::String),
            ("sourceQueueArns", "sourceQueueArns", bind::Attribute::Strings),
        ]),
    ),
    (
        "redrivePolicy",
        "RedrivePolicy",
        bind::Attribute::Object(&[
            ("deadLetterTargetArn", "deadLetterTargetArn", bind::Attribute::String),
            ("maxReceiveCount", "maxReceiveCount", bind::Attribute::Integer),
        ]),
    ),
    ("sqsManagedSseEnabled", "SqsManagedSseEnabled", bind::Attribute::Boolean),
    ("visibilityTimeout", "VisibilityTimeout", bind::Attribute::Integer),
]);

ferrule_api::bind_enums!(Sdk:
    types::QueueAttributeName,
);
