//! Who is calling. A key that was never issued or described is the account's one user.

use std::collections::HashMap;
use std::time::Instant;

use jiff::Timestamp;
use serde_json::json;

use crate::arn::{Arn, last_segment};
use crate::error::{AwsError, Outcome};
use crate::random;
use crate::request::Request;

/// Only the signature of a cluster's token is checked.
const USER_SECRET: &str = "testing";

#[derive(Clone)]
pub struct Caller {
    pub arn: String,
    pub secret: String,
    pub expires: Option<Instant>,
    pub is_revoked: bool,
}

impl Caller {
    pub fn user(account: &str, name: &str) -> Self {
        Self {
            arn: format!("arn:aws:iam::{account}:user/{name}"),
            secret: USER_SECRET.to_owned(),
            expires: None,
            is_revoked: false,
        }
    }

    fn account(&self) -> &str {
        account_of(&self.arn)
    }

    /// Only one account has resources. Any other can do no more than sign in.
    pub fn check(&self, service: &str, account: &str) -> Result<(), AwsError> {
        if self.is_revoked {
            return Err(AwsError::new(
                403,
                "InvalidClientTokenId",
                "The security token is invalid.",
            ));
        }
        if self.expires.is_some_and(|end| Instant::now() >= end) {
            return Err(AwsError::new(403, "ExpiredToken", "The security token is expired."));
        }
        if service != "sts" && self.account() != account {
            return Err(AwsError::not_simulated(format!("{} is of another account", self.arn)));
        }
        Ok(())
    }
}

#[derive(Default)]
pub struct Sts {
    /// By access key id.
    pub callers: HashMap<String, Caller>,
}

impl Sts {
    pub fn caller(&self, key: &str, account: &str) -> Caller {
        self.callers.get(key).cloned().unwrap_or_else(|| Caller::user(account, "simulator"))
    }

    pub fn serve(&mut self, request: &Request) -> Outcome {
        let caller = request.caller;
        match request.operation {
            "GetCallerIdentity" => Ok(
                json!({ "Arn": caller, "UserId": "AIDASIMULATOR", "Account": account_of(caller) }),
            ),
            "AssumeRole" | "AssumeRoleWithWebIdentity" => Ok(self.start_session(request)),
            _ => Err(request.unsupported()),
        }
    }

    fn start_session(&mut self, request: &Request) -> serde_json::Value {
        let (role, length) = (request.text("RoleArn"), request.options.session_length);
        let (account, session) = (account_of(role), request.text("RoleSessionName"));
        let arn = format!("arn:aws:sts::{account}:assumed-role/{}/{session}", last_segment(role));
        let key = format!("ASIA{}", random::hex(16).to_uppercase());
        let expires = Some(request.now + length);
        let secret = format!("issued-secret-{}", random::hex(16));
        self.callers.insert(
            key.clone(),
            Caller { arn: arn.clone(), secret: secret.clone(), expires, is_revoked: false },
        );
        json!({
            "AssumedRoleUser": { "Arn": arn, "AssumedRoleId": format!("AROASIMULATOR:{session}") },
            "Credentials": {
                "AccessKeyId": key,
                "SecretAccessKey": secret,
                "SessionToken": format!("issued-token-{}", random::hex(16)),
                "Expiration": (Timestamp::now() + length).to_string(),
            },
        })
    }
}

fn account_of(arn: &str) -> &str {
    Arn::parse(arn).map_or("", |parts| parts.account)
}
