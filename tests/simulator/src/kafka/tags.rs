//! Tags of clusters, replicators and VPC connections. They need no version token.

use serde_json::{Value, json};

use super::{Kafka, check_arn, gone, refuse_if};
use crate::arn::Arn;
use crate::error::{AwsError, Outcome};
use crate::json::strings;
use crate::request::Request;

const MAX_TAGS: usize = 50;

impl Kafka {
    pub(super) fn tag_resource(&mut self, request: &Request) -> Outcome {
        let tags = self.tags(request)?;
        *tags = merged_tags(tags, &request.input["Tags"])?;
        Ok(json!({}))
    }

    pub(super) fn untag_resource(&mut self, request: &Request) -> Outcome {
        let tags = self.tags(request)?;
        let keys = strings(&request.input["TagKeys"]);
        keys.iter().copied().try_for_each(check_key)?;
        if let Some(tags) = tags.as_object_mut() {
            tags.retain(|key, _| !keys.contains(&key.as_str()));
        }
        Ok(json!({}))
    }

    pub(super) fn list_tags(&mut self, request: &Request) -> Outcome {
        let tags = self.tags(request)?.clone();
        Ok(json!({ "Tags": tags }))
    }

    fn tags(&mut self, request: &Request) -> Result<&mut Value, AwsError> {
        let arn = request.text("ResourceArn");
        let (resource_type, owner) = match Arn::parse(arn)
            .and_then(|parts| parts.resource.split('/').next())
        {
            Some("replicator") => {
                ("replicator", self.replicators.get_mut(arn).map(|found| &mut found.fields))
            }
            Some("vpc-connection") => {
                ("vpc-connection", self.vpc_connections.get_mut(arn).map(|found| &mut found.fields))
            }
            _ => ("cluster", self.clusters.get_mut(arn).map(|found| &mut found.info)),
        };
        check_arn(request, arn, resource_type, "Invalid input resource arn")?;
        owner.map(|fields| &mut fields["Tags"]).ok_or_else(gone)
    }
}

/// Either argument may be null; the result is always an object.
pub(super) fn merged_tags(current: &Value, added: &Value) -> Outcome {
    let mut tags = current.as_object().cloned().unwrap_or_default();
    for (key, value) in added.as_object().into_iter().flatten() {
        check_key(key)?;
        tags.insert(key.clone(), value.clone());
    }
    refuse_if(tags.len() > MAX_TAGS, "A resource can have at most 50 tags.")?;
    Ok(Value::Object(tags))
}

fn check_key(key: &str) -> Result<(), AwsError> {
    refuse_if(key.to_lowercase().starts_with("aws:"), "Tag keys must not start with aws:.")
}
