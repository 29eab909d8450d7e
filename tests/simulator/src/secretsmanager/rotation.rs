//! Rotation. No function runs and no schedule comes due: RotateSecret itself stores a new value.

use serde_json::{Value, json};

use super::{Secrets, refusal};
use crate::error::Outcome;
use crate::json::copy;
use crate::random;
use crate::request::{Request, timestamp};

const FUNCTION: &str = "RotationLambdaARN";

impl Secrets {
    pub(super) fn rotate(&mut self, request: &Request) -> Outcome {
        let secret = self.live_secret(request)?;
        if !request.has(FUNCTION) && secret.fields[FUNCTION].is_null() {
            let message = "No Lambda rotation function ARN is associated with this secret.";
            return Err(refusal("InvalidRequestException", message));
        }
        let mut reply = secret.identity();
        if request.input["RotateImmediately"] != false {
            let token =
                request.optional("ClientRequestToken").map_or_else(random::uuid, String::from);
            let input = json!({ "ClientRequestToken": token });
            let value = json!({ "SecretString": random::hex(32) });
            let id = secret.versions.add(&Request { input: &input, ..*request }, value)?;
            reply["VersionId"] = Value::from(id);
            secret.fields["LastRotatedDate"] = Value::from(timestamp());
        }
        copy(&mut secret.fields, request.input, &[FUNCTION, "RotationRules"]);
        secret.fields["RotationEnabled"] = Value::from(true);
        secret.touch();
        Ok(reply)
    }

    /// The function and the rules stay, so that rotation can be turned on again.
    pub(super) fn cancel_rotation(&mut self, request: &Request) -> Outcome {
        let secret = self.live_secret(request)?;
        secret.fields["RotationEnabled"] = Value::from(false);
        secret.touch();
        Ok(secret.identity())
    }
}
