//! Tags, by the ARN of a cluster or of anything in one.

use serde_json::json;

use super::Eks;
use crate::error::{AwsError, Outcome};
use crate::json::{merge, strings, without};
use crate::request::Request;

const MAX_TAGS: usize = 50;

impl Eks {
    pub(super) fn serve_tags(&mut self, request: &Request) -> Outcome {
        let missing = || AwsError::new(404, "NotFoundException", "The resource does not exist.");
        let tags =
            &mut self.record(request.text("resourceArn")).ok_or_else(missing)?.fields["tags"];
        if request.operation == "ListTagsForResource" {
            return Ok(json!({ "tags": tags }));
        }
        let mut changed = without(tags.clone(), &strings(&request.input["tagKeys"]));
        merge(&mut changed, &request.input["tags"]);
        let keys: Vec<_> = changed.as_object().into_iter().flat_map(|tags| tags.keys()).collect();
        if keys.len() > MAX_TAGS || keys.iter().any(|key| key.starts_with("aws:")) {
            return Err(AwsError::new(
                400,
                "BadRequestException",
                "There are too many tags, or reserved ones.",
            ));
        }
        *tags = changed;
        Ok(json!({}))
    }
}
