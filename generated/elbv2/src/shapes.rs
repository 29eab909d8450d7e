// Generated from schemas/elbv2.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Conversions between JSON and the SDK types that those operations reach.

// Which of these a service needs depends on its shapes.
#![allow(unused_imports)]

use crate::{Input, Output, Sdk};
use aws_sdk_elasticloadbalancingv2::types;
use ferrule_api::{
    bind::{self, Built, FromJson, ToJson},
    service::Failure,
};
use serde_json::Value;

ferrule_api::bind_enums!(Sdk:
);

impl FromJson<Sdk> for types::Certificate {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_certificate_arn(input.get("certificateArn")?)
            .set_is_default(input.get("isDefault")?)
            .build()
            .built()
    }
}

impl ToJson<Sdk> for types::Certificate {
    fn to_json(&self) -> Value {
        Output::default()
            .with("certificateArn", &self.certificate_arn)
            .with("isDefault", &self.is_default)
            .finish()
    }
}
