// Generated from schemas/route53.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! One function per operation that the route53 kinds use.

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
            "ChangeResourceRecordSets" => Box::pin(self.change_resource_record_sets(input)),
            "ListResourceRecordSets" => Box::pin(self.list_resource_record_sets(input)),
            _ => Box::pin(
                async move { Err(Failure::NotSent(format!("{operation} has no binding"))) },
            ),
        }
    }
}

impl Sdk {
    async fn change_resource_record_sets(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .change_resource_record_sets()
            .set_change_batch(input.get("changeBatch")?)
            .set_hosted_zone_id(input.get("hostedZoneId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("changeInfo", &output.change_info).reply(&output)
    }

    async fn list_resource_record_sets(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_resource_record_sets()
            .set_hosted_zone_id(input.get("hostedZoneId")?)
            .set_max_items(input.get("maxItems")?)
            .set_start_record_identifier(input.get("startRecordIdentifier")?)
            .set_start_record_name(input.get("startRecordName")?)
            .set_start_record_type(input.get("startRecordType")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("isTruncated", &output.is_truncated)
            .with("nextRecordIdentifier", &output.next_record_identifier)
            .with("nextRecordName", &output.next_record_name)
            .with("nextRecordType", &output.next_record_type)
            .with("resourceRecordSets", &output.resource_record_sets)
            .reply(&output)
    }
}
