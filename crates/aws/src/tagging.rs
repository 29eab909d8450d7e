//! The Resource Groups Tagging API, which lists the tags of many resources in one call, and changes any resource's.

use super::{Aws, AwsError, Session};
use aws_sdk_resourcegroupstagging::types::{FailureInfo, ResourceTagMapping, TagFilter};
use ferrule_api::{
    bind::{self, Output},
    descriptor::cloud_control::{TAG, UNTAG},
    path,
    service::{Calling, Client, Failure, Outcome, Reply, Service},
};
use ferrule_core::{Identity, Registered, plan::request::Known};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use std::{collections::HashMap, ops::ControlFlow};

pub use crate::session::TAGGING_CALL as CALL;

pub const ACTION: &str = "tag:GetResources";

const LARGEST_PAGE: i32 = 100;

pub(super) static SERVICE: Service = Service {
    name: "tagging",
    kinds: &[],
    connect: |config| Box::new(Tagging(aws_sdk_resourcegroupstagging::Client::new(config))),
};

impl Aws {
    /// Whether any resource of the session's region has a tag of this key, and tags that are wanted.
    pub async fn has_tagged(
        &self,
        own: &Session,
        registered: &'static Registered,
        key: &str,
        is_wanted: impl Fn(&Value) -> bool,
    ) -> Result<bool, AwsError> {
        let (object, region) = (own.object.clone(), &own.location.region);
        let session = self.session_with(&SERVICE, &own.signed_in, registered, object, region).await;
        let (mut is_found, nothing) = (false, Identity::new());
        let take = |page: Value| {
            let mut resources = page["resources"].as_array().into_iter().flatten();
            is_found = resources.any(|resource| is_wanted(&resource["tags"]));
            if is_found { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        session
            .each_page(&CALL, json!({"key": key}), Known::identity(&nothing), None, take)
            .await?;
        Ok(is_found)
    }
}

struct Tagging(aws_sdk_resourcegroupstagging::Client);

impl Client for Tagging {
    fn call<'a>(&'a self, operation: &'a str, input: &'a Value) -> Calling<'a> {
        Box::pin(async move {
            let arns = Deserialize::deserialize(&input["ResourceARNList"]).ok();
            if operation == TAG {
                let request = self.0.tag_resources().set_resource_arn_list(arns);
                let request = request.set_tags(Deserialize::deserialize(&input["Tags"]).ok());
                let output = request.send().await.map_err(bind::failure)?;
                return unless_failed(
                    Output::<()>::default().reply(&output)?,
                    output.failed_resources_map(),
                );
            }
            if operation == UNTAG {
                let request = self.0.untag_resources().set_resource_arn_list(arns);
                let request =
                    request.set_tag_keys(Deserialize::deserialize(&input["TagKeys"]).ok());
                let output = request.send().await.map_err(bind::failure)?;
                return unless_failed(
                    Output::<()>::default().reply(&output)?,
                    output.failed_resources_map(),
                );
            }
            let text = |at| path::text(input, at).map(String::from);
            let request = (self.0.get_resources())
                .set_resource_type_filters(text("type").map(|name| vec![name]))
                .set_tag_filters(text("key").map(|key| vec![TagFilter::builder().key(key).build()]))
                .set_pagination_token(text("token"))
                .resources_per_page(LARGEST_PAGE);
            let output = request.send().await.map_err(bind::failure)?;
            let resources: Vec<_> = output.resource_tag_mapping_list().iter().map(row).collect();
            let mut reply = Output::<()>::default().reply(&output)?;
            reply.body = json!({"token": output.pagination_token()});
            reply.body["resources"] = resources.into();
            Ok(reply)
        })
    }
}

/// The call succeeds even where the resource's service has refused.
fn unless_failed(reply: Reply, failures: Option<&HashMap<String, FailureInfo>>) -> Outcome {
    let Some(failed) = failures.and_then(|all| all.values().next()) else { return Ok(reply) };
    Err(Failure::Refused {
        status: failed.status_code().try_into().unwrap_or(500),
        code: failed.error_code().map_or("Unknown", |code| code.as_str()).into(),
        message: failed.error_message().unwrap_or("no message").into(),
        request_id: reply.request_id,
    })
}

fn row(resource: &ResourceTagMapping) -> Value {
    let tags = resource.tags().iter().map(|tag| (tag.key().to_owned(), tag.value().into()));
    json!({"arn": resource.resource_arn(), "tags": Map::from_iter(tags)})
}
