//! A bucket's ACL, and the two settings that restrict it.

use serde_json::{Value, json};

use super::{Bucket, owner, require};
use crate::error::{AwsError, Outcome};
use crate::json::{items, text, with_defaults};
use crate::request::Request;

/// Its grants, and the `ACL` that they were set by. Unset while only the owner has any.
const POLICY: &str = "AccessControlPolicy";

impl Bucket {
    pub(super) fn serve_acl(&mut self, request: &Request) -> Outcome {
        let grantee = with_defaults(&owner(request), json!({ "Type": "CanonicalUser" }));
        let own = json!({ "Grantee": grantee, "Permission": "FULL_CONTROL" });
        if request.operation == "GetBucketAcl" {
            let grants = self.settings[POLICY].get("Grants").cloned().unwrap_or(json!([own]));
            return Ok(json!({ "Owner": owner(request), "Grants": grants }));
        }
        let has_acls = !is_enforced(&self.settings["OwnershipControls"]["Rules"][0]);
        require(has_acls, "AccessControlListNotSupported", "The bucket does not allow ACLs")?;
        let given = &request.input[POLICY];
        require(
            request.has("ACL") != given.is_object(),
            "UnexpectedContent",
            "Give a canned ACL or a policy",
        )?;
        let grants = match request.optional("ACL") {
            Some(name) => [vec![own.clone()], canned(name)?].concat(),
            None => {
                require(
                    given["Owner"]["ID"] == owner(request)["ID"],
                    "MalformedACLError",
                    "The policy needs the owner",
                )?;
                items(&given["Grants"]).to_vec()
            }
        };
        let is_public =
            grants.iter().any(|grant| text(&grant["Grantee"]["URI"]).contains("/global/"));
        if is_public && self.settings["PublicAccessBlockConfiguration"]["BlockPublicAcls"] == true {
            return Err(AwsError::new(
                403,
                "AccessDenied",
                "Public ACLs are prevented by BlockPublicAcls.",
            ));
        }
        let policy = json!({ "ACL": request.input["ACL"], "Grants": grants });
        self.settings[POLICY] = (grants != [own]).then_some(policy).into();
        Ok(json!({}))
    }

    pub(super) fn check_ownership(&self, rule: &Value) -> Result<(), AwsError> {
        require(
            !is_enforced(rule) || self.settings[POLICY].is_null(),
            "InvalidBucketAclWithObjectOwnership",
            "Bucket cannot have ACLs set with ObjectOwnership's BucketOwnerEnforced setting",
        )
    }
}

fn is_enforced(rule: &Value) -> bool {
    rule["ObjectOwnership"] == "BucketOwnerEnforced"
}

fn canned(name: &str) -> Result<Vec<Value>, AwsError> {
    let (group, permissions): (_, &[_]) = match name {
        "private" => ("", &[]),
        "public-read" => ("global/AllUsers", &["READ"]),
        "public-read-write" => ("global/AllUsers", &["READ", "WRITE"]),
        "authenticated-read" => ("global/AuthenticatedUsers", &["READ"]),
        "log-delivery-write" => ("s3/LogDelivery", &["WRITE", "READ_ACP"]),
        _ => return Err(AwsError::invalid("s3", format!("{name} is no canned ACL"))),
    };
    let grantee =
        json!({ "Type": "Group", "URI": format!("http://acs.amazonaws.com/groups/{group}") });
    Ok(permissions.iter().map(|one| json!({ "Grantee": grantee, "Permission": one })).collect())
}
