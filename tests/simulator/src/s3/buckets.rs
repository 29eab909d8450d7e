//! Making, finding and deleting buckets, and the keys that keep one from being deleted.

use std::collections::BTreeSet;
use std::net::Ipv4Addr;

use serde_json::{Value, json};

use super::{Bucket, S3, TAKEN, owner, require, settings, tags};
use crate::error::{AwsError, Outcome};
use crate::json::items;
use crate::request::{Request, timestamp};
use crate::tag_set::TagSet;

/// S3's first region, which keeps some old behaviour.
const CLASSIC: &str = "us-east-1";

impl S3 {
    pub(super) fn create_bucket(&mut self, request: &Request) -> Outcome {
        let (name, configuration) =
            (request.text("Bucket"), &request.input["CreateBucketConfiguration"]);
        require(is_valid_name(name), "InvalidBucketName", "The specified bucket is not valid.")?;
        if configuration.get("Location").or(configuration.get("Bucket")).is_some() {
            return Err(AwsError::not_simulated("the simulator has no directory buckets"));
        }
        check_acl(request)?;
        let bucket = Bucket {
            name: name.to_owned(),
            region: location(request.region, configuration["LocationConstraint"].as_str())?,
            created: timestamp(),
            settings: settings::initial(request),
            tags: TagSet::default().with(&configuration["Tags"]).map_err(tags::refusal)?,
            keys: BTreeSet::new(),
        };
        if name.starts_with(TAKEN) {
            let message = "The requested bucket name is not available. The bucket namespace is shared by all users of the system.";
            return Err(AwsError::new(409, "BucketAlreadyExists", message));
        }
        let reply = json!({ "Location": format!("/{name}"), "BucketArn": bucket.arn() });
        let may_repeat = bucket.region == CLASSIC && items(&configuration["Tags"]).is_empty();
        if self.region_of(name).is_some_and(|region| region != CLASSIC || !may_repeat) {
            let message = "Your previous request to create the named bucket succeeded and you already own it.";
            return Err(AwsError::new(409, "BucketAlreadyOwnedByYou", message));
        }
        self.buckets.entry(name.to_owned()).or_insert(bucket);
        Ok(reply)
    }

    /// Its errors have no body, so SDKs name them after the status.
    pub(super) fn head_bucket(&mut self, request: &Request) -> Outcome {
        let bucket = self.bucket(request).map_err(|error| match error.status {
            403 => AwsError::new(403, "Forbidden", "Forbidden"),
            404 => AwsError::new(404, "NotFound", "Not Found"),
            _ => error,
        })?;
        Ok(
            json!({ "BucketArn": bucket.arn(), "BucketRegion": bucket.region, "AccessPointAlias": false }),
        )
    }

    /// A call without parameters gets every bucket at once, and no regions.
    pub(super) fn list_buckets(&self, request: &Request) -> Outcome {
        let mut reply = if *request.input == json!({}) {
            let mut all: Vec<Value> = self.buckets.values().map(Bucket::summary).collect();
            for summary in &mut all {
                summary["BucketRegion"] = Value::Null;
            }
            json!({ "Buckets": all })
        } else {
            let listed = self.buckets.iter().filter(|(name, bucket)| {
                name.starts_with(request.text("Prefix"))
                    && request.admits("BucketRegion", &bucket.region)
            });
            request.page("Buckets", listed, Bucket::summary)?
        };
        reply["Owner"] = owner(request);
        reply["Prefix"] = request.input["Prefix"].clone();
        Ok(reply)
    }

    pub(super) fn delete_bucket(&mut self, request: &Request) -> Outcome {
        if !self.bucket(request)?.keys.is_empty() {
            let message = "The bucket you tried to delete is not empty";
            return Err(AwsError::new(409, "BucketNotEmpty", message));
        }
        self.buckets.remove(request.text("Bucket"));
        Ok(json!({}))
    }
}

impl Bucket {
    pub(super) fn location(&self) -> Value {
        json!({ "LocationConstraint": (self.region != CLASSIC).then_some(&self.region) })
    }

    pub(super) fn serve_objects(&mut self, request: &Request) -> Outcome {
        if request.operation == "ListObjectsV2" {
            let keys = self.keys.iter().filter(|key| key.starts_with(request.text("Prefix")));
            let mut reply = request.page(
                "Contents",
                keys.map(|key| (key, key)),
                |key| json!({ "Key": key }),
            )?;
            reply["KeyCount"] = items(&reply["Contents"]).len().into();
            reply["Name"] = self.name.as_str().into();
            return Ok(reply);
        }
        if request.operation == "PutObject" {
            self.keys.insert(request.text("Key").to_owned());
        } else {
            self.keys.remove(request.text("Key"));
        }
        Ok(json!({}))
    }
}

fn is_valid_name(name: &str) -> bool {
    let is_label = |label: &str| {
        !label.is_empty()
            && label.trim_matches('-') == label
            && label.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
    };
    let is_reserved =
        ["xn--", "sthree-", "amzn-s3-demo-"].iter().any(|start| name.starts_with(*start))
            || ["-s3alias", "--ol-s3", ".mrap", "--x-s3", "--table-s3"]
                .iter()
                .any(|end| name.ends_with(*end));
    (3..=63).contains(&name.len())
        && name.split('.').all(is_label)
        && name.parse::<Ipv4Addr>().is_err()
        && !is_reserved
}

/// The region of a new bucket. Only the classic endpoint makes buckets elsewhere.
fn location(endpoint: &str, constraint: Option<&str>) -> Result<String, AwsError> {
    require(
        constraint != Some(CLASSIC),
        "InvalidLocationConstraint",
        "The specified location-constraint is not valid",
    )?;
    let region = match constraint {
        None | Some("") => CLASSIC,
        Some("EU") => "eu-west-1",
        Some(region) => region,
    };
    let message = format!(
        "The {} location constraint is incompatible for the region specific endpoint this request was sent to.",
        constraint.unwrap_or("unspecified")
    );
    require(
        endpoint == region || endpoint == CLASSIC,
        "IllegalLocationConstraintException",
        &message,
    )?;
    Ok(region.to_owned())
}

/// A new bucket blocks public access, so every canned ACL but `private` fails one way or another.
fn check_acl(request: &Request) -> Result<(), AwsError> {
    let grants = ["GrantFullControl", "GrantRead", "GrantReadACP", "GrantWrite", "GrantWriteACP"];
    if grants.into_iter().any(|grant| request.has(grant)) {
        return Err(AwsError::not_simulated("the simulator has no ACL grants"));
    }
    let is_private = request.admits("ACL", "private");
    require(
        is_private || !request.admits("ObjectOwnership", "BucketOwnerEnforced"),
        "InvalidBucketAclWithObjectOwnership",
        "Bucket cannot have ACLs set with ObjectOwnership's BucketOwnerEnforced setting",
    )?;
    require(
        is_private,
        "InvalidBucketAclWithBlockPublicAccessError",
        "Bucket cannot have public ACLs set with BlockPublicAccess enabled",
    )
}
