//! S3: general purpose buckets and their settings, and just enough of objects to block a delete.

mod acl;
mod buckets;
mod lifecycle;
mod lists;
mod notifications;
mod policies;
mod settings;
mod tags;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::error::{AwsError, Outcome};
use crate::json::with_defaults;
use crate::request::Request;
use crate::tag_set::TagSet;
use crate::world::Resource;

pub use tags::{control_model, is_control};

/// Every name that starts so belongs to another account.
const TAKEN: &str = "taken-";

#[derive(Clone, Default)]
pub struct S3 {
    /// By name, from every region.
    buckets: BTreeMap<String, Bucket>,
}

#[derive(Clone)]
struct Bucket {
    name: String,
    region: String,
    created: String,
    /// Each under the member that its Put call has it in.
    settings: Value,
    tags: TagSet,
    keys: BTreeSet<String>,
}

impl Bucket {
    fn arn(&self) -> String {
        format!("arn:aws:s3:::{}", self.name)
    }

    fn summary(&self) -> Value {
        json!({
            "Name": self.name,
            "BucketArn": self.arn(),
            "BucketRegion": self.region,
            "CreationDate": self.created,
        })
    }

    fn resource(&self) -> Resource {
        let mut state = with_defaults(&self.settings, self.summary());
        state["Tags"] = self.tags.list().into();
        state["Keys"] = json!(self.keys);
        Resource::new("Bucket", &self.name, &self.arn(), state).located("s3", &self.region)
    }
}

impl S3 {
    pub fn serve(&mut self, request: &Request) -> Outcome {
        match request.operation {
            "CreateBucket" => self.create_bucket(request),
            "HeadBucket" => self.head_bucket(request),
            "ListBuckets" => self.list_buckets(request),
            "DeleteBucket" => self.delete_bucket(request),
            "PutObject" | "DeleteObject" | "ListObjectsV2" => {
                self.bucket(request)?.serve_objects(request)
            }
            name if name.ends_with("BucketTagging") || is_control(name) => {
                self.bucket(request)?.serve_tags(request)
            }
            "GetBucketAcl" | "PutBucketAcl" => self.bucket(request)?.serve_acl(request),
            name if let Some(list) = lists::of(name) => {
                self.bucket(request)?.serve_list(request, list)
            }
            _ => self.serve_settings(request),
        }
    }

    /// Each bucket comes with its own region.
    pub fn inventory(&self) -> Vec<Resource> {
        self.buckets.values().map(Bucket::resource).collect()
    }

    pub fn region_of(&self, name: &str) -> Option<&str> {
        self.buckets.get(name).map(|bucket| bucket.region.as_str())
    }

    fn bucket(&mut self, request: &Request) -> Result<&mut Bucket, AwsError> {
        let name = match request.optional("ResourceArn") {
            Some(arn) => arn.trim_start_matches("arn:aws:s3:::"),
            None => request.text("Bucket"),
        };
        let denied = || AwsError::new(403, "AccessDenied", "Access Denied");
        if name.starts_with(TAKEN) {
            return Err(denied());
        }
        let bucket = self.buckets.get_mut(name).ok_or_else(|| {
            AwsError::new(404, "NoSuchBucket", "The specified bucket does not exist")
        })?;
        if bucket.region != request.region && request.operation != "GetBucketLocation" {
            let message = format!(
                "The bucket you are attempting to access must be addressed using the specified endpoint: s3.{}.amazonaws.com",
                bucket.region
            );
            return Err(AwsError::new(301, "PermanentRedirect", message));
        }
        if !request.admits("ExpectedBucketOwner", &request.options.account) {
            return Err(denied());
        }
        Ok(bucket)
    }
}

/// The account, by its canonical id.
fn owner(request: &Request) -> Value {
    json!({ "ID": format!("{:0>64}", request.options.account) })
}

fn require(holds: bool, code: &str, message: &str) -> Result<(), AwsError> {
    if holds { Ok(()) } else { Err(AwsError::new(400, code, message)) }
}

/// For the rules of S3's schema that the model does not have.
fn well_formed(holds: bool, rule: &str) -> Result<(), AwsError> {
    if holds { Ok(()) } else { Err(AwsError::malformed_xml(rule)) }
}
