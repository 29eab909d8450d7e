// Generated from schemas/elbv2.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! One function per operation that the elbv2 kinds use.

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
            "AddListenerCertificates" => Box::pin(self.add_listener_certificates(input)),
            "DescribeListenerCertificates" => Box::pin(self.describe_listener_certificates(input)),
            "RemoveListenerCertificates" => Box::pin(self.remove_listener_certificates(input)),
            _ => Box::pin(
                async move { Err(Failure::NotSent(format!("{operation} has no binding"))) },
            ),
        }
    }
}

impl Sdk {
    async fn add_listener_certificates(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .add_listener_certificates()
            .set_certificates(input.get("certificates")?)
            .set_listener_arn(input.get("listenerArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("certificates", &output.certificates).reply(&output)
    }

    async fn describe_listener_certificates(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_listener_certificates()
            .set_listener_arn(input.get("listenerArn")?)
            .set_marker(input.get("marker")?)
            .set_page_size(input.get("pageSize")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("certificates", &output.certificates)
            .with("nextMarker", &output.next_marker)
            .reply(&output)
    }

    async fn remove_listener_certificates(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .remove_listener_certificates()
            .set_certificates(input.get("certificates")?)
            .set_listener_arn(input.get("listenerArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }
}
