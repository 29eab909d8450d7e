//! The SDK's Cloud Control client, speaking JSON with the member names of AWS's model.

use aws_sdk_cloudcontrol::types::ProgressEvent;
use ferrule_api::{
    bind::{Output, failure},
    descriptor::cloud_control as api,
    service::{Calling, Client, Failure, Outcome, Reply, Service},
};
use serde_json::{Value, json};

pub static SERVICE: Service = Service {
    name: "cloudcontrol",
    kinds: &[],
    connect: |config| Box::new(CloudControl(aws_sdk_cloudcontrol::Client::new(config))),
};

struct CloudControl(aws_sdk_cloudcontrol::Client);

impl Client for CloudControl {
    fn call<'a>(&'a self, operation: &'a str, input: &'a Value) -> Calling<'a> {
        Box::pin(async move {
            let text = |at: &str| input[at].as_str().map(String::from);
            let (type_name, identifier) = (text("TypeName"), text("Identifier"));
            match operation {
                api::CREATE => {
                    let request = self.0.create_resource().set_type_name(type_name);
                    let request = request
                        .set_desired_state(text("DesiredState"))
                        .set_client_token(text("ClientToken"));
                    let output = request.send().await.map_err(failure)?;
                    reply(&output, progress(output.progress_event()))
                }
                api::READ => {
                    let request =
                        self.0.get_resource().set_type_name(type_name).set_identifier(identifier);
                    let output = request.send().await.map_err(failure)?;
                    let properties = output.resource_description().and_then(|one| one.properties());
                    reply(&output, json!({"ResourceDescription": {"Properties": properties}}))
                }
                api::LIST => {
                    let request = self.0.list_resources().set_type_name(type_name);
                    let request = request
                        .set_resource_model(text("ResourceModel"))
                        .set_next_token(text("NextToken"));
                    let output = request.send().await.map_err(failure)?;
                    let listed = output.resource_descriptions.as_ref().map(|all| {
                        Vec::from_iter(
                            all.iter().map(|one| json!({"Identifier": one.identifier()})),
                        )
                    });
                    reply(
                        &output,
                        json!({"ResourceDescriptions": listed, "NextToken": output.next_token()}),
                    )
                }
                api::UPDATE => {
                    let request = self
                        .0
                        .update_resource()
                        .set_type_name(type_name)
                        .set_identifier(identifier);
                    let output = request
                        .set_patch_document(text("PatchDocument"))
                        .send()
                        .await
                        .map_err(failure)?;
                    reply(&output, progress(output.progress_event()))
                }
                api::DELETE => {
                    let request = self
                        .0
                        .delete_resource()
                        .set_type_name(type_name)
                        .set_identifier(identifier);
                    let output = request.send().await.map_err(failure)?;
                    reply(&output, progress(output.progress_event()))
                }
                api::POLL => {
                    let request = self
                        .0
                        .get_resource_request_status()
                        .set_request_token(text("RequestToken"));
                    let output = request.send().await.map_err(failure)?;
                    reply(&output, progress(output.progress_event()))
                }
                other => Err(Failure::NotSent(format!("Cloud Control has no operation {other}"))),
            }
        })
    }
}

fn reply(output: &impl aws_types::request_id::RequestId, body: Value) -> Outcome {
    Ok(Reply { body, ..Output::<()>::default().reply(output)? })
}

/// Without its `ResourceModel`, which may hold secrets.
fn progress(event: Option<&ProgressEvent>) -> Value {
    let describe = |event: &ProgressEvent| {
        json!({
            "RequestToken": event.request_token(),
            "Identifier": event.identifier(),
            "Operation": event.operation().map(|one| one.as_str()),
            "OperationStatus": event.operation_status().map(|one| one.as_str()),
            "ErrorCode": event.error_code().map(|one| one.as_str()),
            "StatusMessage": event.status_message(),
        })
    };
    json!({"ProgressEvent": event.map(describe)})
}
