//! Lists the resources of a CloudFormation stack, and of the stacks in it.

use crate::{Inventory, inventory::patiently, registry};
use ferrule_api::{
    bind::{self, Output},
    descriptor::{Call, Paging},
    path,
    service::{Calling, Client, Service},
};
use ferrule_core::{AwsError, External, Identity, Key, manifest::Listed, plan::request::Known};
use serde_json::{Value, json};

const STACK: &str = "AWS::CloudFormation::Stack";

/// It only tells AWS which constructs an application uses.
const CDK_METADATA: &str = "AWS::CDK::Metadata";

/// Types that have no kind, and set a field of other resources.
const SETTINGS: [(&str, &str); 3] = [
    ("AWS::IAM::Policy", "iam.Role"),
    ("AWS::SNS::TopicPolicy", "sns.Topic"),
    ("AWS::SQS::QueuePolicy", "sqs.Queue"),
];

static SERVICE: Service = Service {
    name: "cloudformation",
    kinds: &[],
    connect: |config| Box::new(Stacks(aws_sdk_cloudformation::Client::new(config))),
};

#[derive(Default)]
pub struct Contents {
    pub resources: Vec<Listed>,
    /// Logical ids, each with why it cannot be imported.
    pub skipped: Vec<(String, String)>,
}

pub async fn contents(inventory: &Inventory<'_>, name: &str) -> Result<Contents, AwsError> {
    let registered = registry::catalog().managing(STACK).next().expect("stacks have a kind");
    let (signed_in, key) = (&inventory.signed_in, Key::new(&registered.id, "", name));
    let session =
        inventory.aws.session_with(&SERVICE, signed_in, registered, key, inventory.region).await;
    let call = Call {
        operation: "ListStackResources".into(),
        paging: Some(Paging::by("token", "token")),
        ..Call::default()
    };
    let (mut contents, mut open, nothing) =
        (Contents::default(), vec![(String::new(), name.to_owned())], Identity::new());
    while let Some((prefix, stack)) = open.pop() {
        let reply =
            patiently(|| session.send(&call, json!({"stack": stack}), Known::identity(&nothing)))
                .await?;
        for row in reply["resources"].as_array().into_iter().flatten() {
            let [logical, ty, id, status] = ["logicalId", "type", "id", "status"]
                .map(|at| path::text(row, at).unwrap_or_default());
            let address = format!("{prefix}{logical}");
            match ty {
                CDK_METADATA => {}
                _ if id.is_empty() || ["CREATE_FAILED", "DELETE_COMPLETE"].contains(&status) => {
                    contents.skipped.push((address, format!("its status is {status}")))
                }
                STACK => open.push((address + "/", id.to_owned())),
                _ => contents.add(address, ty, id),
            }
        }
    }
    Ok(contents)
}

impl Contents {
    fn add(&mut self, address: String, ty: &str, id: &str) {
        let Some(registered) = registry::catalog().managing(ty).next() else {
            let why = match SETTINGS.iter().find(|(setting, _)| *setting == ty) {
                Some((_, kind)) => {
                    format!("it is a part that only the manifest of its {kind} can have")
                }
                None => format!("Ferrule has no kind for {ty}"),
            };
            return self.skipped.push((address, why));
        };
        let identity = External::parse(&registered.kind, id)
            .map(|external| external.parts)
            .unwrap_or_default();
        let (names, region, account, shared_lists) = (vec![id.to_owned()], None, None, Vec::new());
        self.resources.push(Listed {
            address,
            registered,
            identity,
            names,
            region,
            account,
            shared_lists,
        });
    }
}

struct Stacks(aws_sdk_cloudformation::Client);

impl Client for Stacks {
    fn call<'a>(&'a self, _: &'a str, input: &'a Value) -> Calling<'a> {
        Box::pin(async move {
            let text = |at| path::text(input, at).map(String::from);
            let request = self
                .0
                .list_stack_resources()
                .set_stack_name(text("stack"))
                .set_next_token(text("token"));
            let output = request.send().await.map_err(bind::failure)?;
            let rows = output.stack_resource_summaries().iter().map(|row| {
                json!({
                    "logicalId": row.logical_resource_id(),
                    "type": row.resource_type(),
                    "id": row.physical_resource_id(),
                    "status": row.resource_status().map(|status| status.as_str()),
                })
            });
            let mut reply = Output::<()>::default().reply(&output)?;
            reply.body = json!({"token": output.next_token(), "resources": Vec::from_iter(rows)});
            Ok(reply)
        })
    }
}
