//! A bucket's sub-configurations. Each has its own Get and Put, and a Put replaces it whole.

use serde_json::{Value, json};

use super::{Bucket, S3, lifecycle, lists, notifications, policies, require, well_formed};
use crate::error::{AwsError, Outcome};
use crate::json::{items, strings, text, with_defaults};
use crate::request::Request;

const MINIMUM_SIZE: &str = "TransitionDefaultMinimumObjectSize";

/// The member that holds the setting which an operation is about.
fn member_of(operation: &str) -> Option<&'static str> {
    let noun =
        ["Get", "Put", "Delete"].into_iter().find_map(|verb| operation.strip_prefix(verb))?;
    Some(match noun {
        "BucketAbac" => "AbacStatus",
        "BucketAccelerateConfiguration" => "AccelerateConfiguration",
        "BucketCors" => "CORSConfiguration",
        "BucketEncryption" => "ServerSideEncryptionConfiguration",
        "BucketLifecycle" | "BucketLifecycleConfiguration" => "LifecycleConfiguration",
        "BucketLogging" => "BucketLoggingStatus",
        "BucketNotificationConfiguration" => "NotificationConfiguration",
        "BucketOwnershipControls" => "OwnershipControls",
        "BucketPolicy" => "Policy",
        "BucketReplication" => "ReplicationConfiguration",
        "BucketRequestPayment" => "RequestPaymentConfiguration",
        "BucketVersioning" => "VersioningConfiguration",
        "BucketWebsite" => "WebsiteConfiguration",
        "ObjectLockConfiguration" => "ObjectLockConfiguration",
        "PublicAccessBlock" => "PublicAccessBlockConfiguration",
        _ => return None,
    })
}

/// What reading a setting that is not set gives.
fn unset(member: &str) -> Outcome {
    let (code, message) = match member {
        "CORSConfiguration" => ("NoSuchCORSConfiguration", "The CORS configuration does not exist"),
        "LifecycleConfiguration" => {
            ("NoSuchLifecycleConfiguration", "The lifecycle configuration does not exist")
        }
        "ObjectLockConfiguration" => (
            "ObjectLockConfigurationNotFoundError",
            "Object Lock configuration does not exist for this bucket",
        ),
        "OwnershipControls" => {
            ("OwnershipControlsNotFoundError", "The bucket ownership controls were not found")
        }
        "Policy" => ("NoSuchBucketPolicy", "The bucket policy does not exist"),
        "PublicAccessBlockConfiguration" => (
            "NoSuchPublicAccessBlockConfiguration",
            "The public access block configuration was not found",
        ),
        "ReplicationConfiguration" => {
            ("ReplicationConfigurationNotFoundError", "The replication configuration was not found")
        }
        "WebsiteConfiguration" => (
            "NoSuchWebsiteConfiguration",
            "The specified bucket does not have a website configuration",
        ),
        "AbacStatus" => return Ok(json!({ "AbacStatus": { "Status": "Disabled" } })),
        "RequestPaymentConfiguration" => return Ok(json!({ "Payer": "BucketOwner" })),
        _ => return Ok(json!({})),
    };
    Err(AwsError::new(404, code, message))
}

/// The settings of the bucket that `request` creates.
pub fn initial(request: &Request) -> Value {
    let ownership = request.optional("ObjectOwnership").unwrap_or("BucketOwnerEnforced");
    let mut settings = json!({
        "OwnershipControls": { "Rules": [{ "ObjectOwnership": ownership }] },
        "PublicAccessBlockConfiguration": public_access_block(true),
        "ServerSideEncryptionConfiguration": managed_encryption(),
    });
    if request.input["ObjectLockEnabledForBucket"] == true {
        settings["ObjectLockConfiguration"] = json!({ "ObjectLockEnabled": "Enabled" });
        settings["VersioningConfiguration"] = json!({ "Status": "Enabled" });
    }
    settings
}

fn public_access_block(is_on: bool) -> Value {
    json!({
        "BlockPublicAcls": is_on,
        "IgnorePublicAcls": is_on,
        "BlockPublicPolicy": is_on,
        "RestrictPublicBuckets": is_on,
    })
}

fn managed_encryption() -> Value {
    json!({ "Rules": [{
        "ApplyServerSideEncryptionByDefault": { "SSEAlgorithm": "AES256" },
        "BlockedEncryptionTypes": { "EncryptionType": ["SSE-C"] },
        "BucketKeyEnabled": false,
    }] })
}

impl S3 {
    pub(super) fn serve_settings(&mut self, request: &Request) -> Outcome {
        match request.operation {
            "GetBucketLocation" => return Ok(self.bucket(request)?.location()),
            "GetBucketPolicyStatus" => {
                let reply = self.bucket(request)?.get("Policy")?;
                let is_public = policies::is_public(text(&reply["Policy"]));
                return Ok(json!({ "PolicyStatus": { "IsPublic": is_public } }));
            }
            "GetBucketLifecycle" | "PutBucketLifecycle" => return Err(request.unsupported()),
            _ => {}
        }
        let member = member_of(request.operation).ok_or_else(|| request.unsupported())?;
        let target =
            request.input["BucketLoggingStatus"]["LoggingEnabled"]["TargetBucket"].as_str();
        let target_region = target.map(|name| self.region_of(name).map(str::to_owned));
        let bucket = self.bucket(request)?;
        if request.operation.starts_with("Get") {
            return bucket.get(member);
        }
        if request.operation.starts_with("Delete") {
            bucket.delete(member);
            return Ok(json!({}));
        }
        if let Some(region) = target_region {
            check_log_target(region.as_deref(), &bucket.region)?;
        }
        bucket.put(member, request)
    }
}

impl Bucket {
    fn get(&self, member: &str) -> Outcome {
        let stored = &self.settings[member];
        if stored.is_null() {
            return unset(member);
        }
        Ok(match member {
            "Policy" => json!({ "Policy": policies::respelled(text(stored)) }),
            "NotificationConfiguration" => notifications::respelled(stored),
            "LifecycleConfiguration" => {
                let mut reply = stored.clone();
                reply[MINIMUM_SIZE] = self.settings[MINIMUM_SIZE].clone();
                reply
            }
            "AbacStatus"
            | "ObjectLockConfiguration"
            | "OwnershipControls"
            | "PublicAccessBlockConfiguration"
            | "ReplicationConfiguration"
            | "ServerSideEncryptionConfiguration" => json!({ member: stored }),
            _ => stored.clone(),
        })
    }

    fn delete(&mut self, member: &str) {
        let is_encryption = member == "ServerSideEncryptionConfiguration";
        self.settings[member] = if is_encryption { managed_encryption() } else { Value::Null };
        if member == "LifecycleConfiguration" {
            self.settings[MINIMUM_SIZE] = Value::Null;
        }
    }

    fn put(&mut self, member: &str, request: &Request) -> Outcome {
        let given = &request.input[member];
        require(!given.is_null(), "MissingRequestBodyError", "Request Body is empty")?;
        let stored = match member {
            "LifecycleConfiguration" => lifecycle::checked(given)?,
            "NotificationConfiguration" => notifications::checked(given, &self.region)?,
            "Policy" => policies::checked(self, request)?,
            "PublicAccessBlockConfiguration" => with_defaults(given, public_access_block(false)),
            "ServerSideEncryptionConfiguration" => encryption(given)?,
            _ => {
                self.check(member, given)?;
                given.clone()
            }
        };
        self.settings[member] = stored;
        let mut reply = json!({});
        if member == "LifecycleConfiguration" {
            let size = request.optional(MINIMUM_SIZE).unwrap_or("all_storage_classes_128K");
            self.settings[MINIMUM_SIZE] = size.into();
            reply[MINIMUM_SIZE] = size.into();
        }
        Ok(reply)
    }

    /// For the settings that are stored as they come.
    fn check(&self, member: &str, given: &Value) -> Result<(), AwsError> {
        let is_versioned = self.settings["VersioningConfiguration"]["Status"] == "Enabled";
        match member {
            "AccelerateConfiguration" => require(
                !self.name.contains('.'),
                "InvalidRequest",
                "S3 Transfer Acceleration is not supported for buckets with periods (.) in their names",
            ),
            "CORSConfiguration" => check_cors(items(&given["CORSRules"])),
            "ObjectLockConfiguration" if !is_versioned => Err(bad_state(
                "Versioning must be 'Enabled' on the bucket to apply a Object Lock configuration",
            )),
            "ObjectLockConfiguration" => well_formed(
                given["ObjectLockEnabled"] == "Enabled",
                "ObjectLockEnabled is required",
            ),
            "OwnershipControls" => {
                well_formed(items(&given["Rules"]).len() == 1, "one rule")?;
                self.check_ownership(&given["Rules"][0])
            }
            "ReplicationConfiguration" => {
                let message = "Versioning must be 'Enabled' on the bucket to apply a replication configuration";
                require(is_versioned, "InvalidRequest", message)?;
                items(&given["Rules"]).iter().try_for_each(check_replication)
            }
            "WebsiteConfiguration" => require(
                given["RedirectAllRequestsTo"].is_object() != given["IndexDocument"].is_object(),
                "InvalidArgument",
                "Give either an IndexDocument or RedirectAllRequestsTo",
            ),
            "VersioningConfiguration" => self.check_versioning(given),
            _ => Ok(()),
        }
    }

    fn check_versioning(&self, given: &Value) -> Result<(), AwsError> {
        require(
            given["Status"].is_string(),
            "IllegalVersioningConfigurationException",
            "The Versioning element must be specified",
        )?;
        if given["MFADelete"] == "Enabled" {
            let message = "Mfa Authentication must be used for this request";
            return Err(AwsError::new(403, "AccessDenied", message));
        }
        for (member, noun) in [
            ("ObjectLockConfiguration", "An Object Lock"),
            ("ReplicationConfiguration", "A replication"),
        ] {
            if given["Status"] == "Suspended" && self.settings[member].is_object() {
                return Err(bad_state(&format!(
                    "{noun} configuration is present on this bucket, so the versioning state cannot be changed."
                )));
            }
        }
        Ok(())
    }
}

fn bad_state(message: &str) -> AwsError {
    AwsError::new(409, "InvalidBucketState", message)
}

fn encryption(given: &Value) -> Outcome {
    let [rule] = items(&given["Rules"]) else { return Err(AwsError::malformed_xml("one rule")) };
    let default = &rule["ApplyServerSideEncryptionByDefault"];
    require(
        text(&default["KMSMasterKeyID"]).is_empty()
            || text(&default["SSEAlgorithm"]).starts_with("aws:kms"),
        "InvalidArgument",
        "a KMSMasterKeyID is not applicable if the default sse algorithm is not aws:kms or aws:kms:dsse",
    )?;
    let filled = with_defaults(rule, managed_encryption()["Rules"][0].clone());
    Ok(json!({ "Rules": [filled] }))
}

fn check_replication(rule: &Value) -> Result<(), AwsError> {
    let is_newer = rule["Filter"].is_object();
    well_formed(is_newer == rule["Prefix"].is_null(), "a rule needs either Filter or Prefix")?;
    lists::check_filter(&rule["Filter"])?;
    require(
        is_newer == rule["DeleteMarkerReplication"].is_object()
            && (!is_newer || rule["Priority"].is_number()),
        "InvalidRequest",
        "DeleteMarkerReplication and Priority must be specified for this version of the schema, and only for it.",
    )
}

fn check_cors(rules: &[Value]) -> Result<(), AwsError> {
    well_formed((1..=100).contains(&rules.len()), "1 to 100 rules")?;
    for rule in rules {
        let (methods, origins) =
            (strings(&rule["AllowedMethods"]), strings(&rule["AllowedOrigins"]));
        well_formed(
            !methods.is_empty() && !origins.is_empty(),
            "a rule needs a method and an origin",
        )?;
        for method in methods {
            require(
                matches!(method, "GET" | "PUT" | "POST" | "DELETE" | "HEAD"),
                "InvalidRequest",
                &format!(
                    "Found unsupported HTTP method in CORS config. Unsupported method is {method}"
                ),
            )?;
        }
        for origin in origins {
            require(
                origin.matches('*').count() <= 1,
                "InvalidRequest",
                &format!("AllowedOrigin \"{origin}\" can not have more than one wildcard."),
            )?;
        }
    }
    Ok(())
}

fn check_log_target(target_region: Option<&str>, region: &str) -> Result<(), AwsError> {
    require(
        target_region.is_some(),
        "InvalidTargetBucketForLogging",
        "The target bucket for logging does not exist",
    )?;
    if target_region != Some(region) {
        // The misspelling is AWS's.
        let code = "CrossLocationLoggingProhibitted";
        return Err(AwsError::new(403, code, "Cross S3 location logging not allowed."));
    }
    Ok(())
}
