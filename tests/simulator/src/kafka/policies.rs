//! Cluster policies, which have a version token apart from their cluster's.

use serde_json::{Value, json};

use super::{Kafka, check_version, gone, new_version, refuse_if};
use crate::error::{AwsError, Outcome};
use crate::json::{minify, statements, text};
use crate::request::Request;

impl Kafka {
    /// A cluster without a policy gives the same 404 as a cluster that is gone.
    pub(super) fn get_policy(&mut self, request: &Request) -> Outcome {
        self.cluster(request)?.policy.clone().ok_or_else(gone)
    }

    pub(super) fn put_policy(&mut self, request: &Request) -> Outcome {
        let cluster = self.cluster(request)?;
        let document = request.text("Policy");
        check_document(document)?;
        let unversioned = request.text("CurrentVersion").is_empty();
        match &cluster.policy {
            Some(policy) => {
                refuse_if(unversioned, "Current cluster policy version needed for Update")?;
                check_version(request, policy, "cluster policy")?;
            }
            None if unversioned => {}
            None => check_version(request, &Value::Null, "cluster policy")?,
        }
        let version = new_version();
        cluster.policy = Some(json!({ "CurrentVersion": version, "Policy": minify(document) }));
        Ok(json!({ "CurrentVersion": version }))
    }

    pub(super) fn delete_policy(&mut self, request: &Request) -> Outcome {
        self.cluster(request)?.policy.take().ok_or_else(gone)?;
        Ok(json!({}))
    }
}

fn check_document(document: &str) -> Result<(), AwsError> {
    let policy: Value = document.parse().unwrap_or_default();
    let list = statements(&policy);
    refuse_if(
        list.is_empty(),
        "The cluster policy is not valid. It must be a JSON document with at least one statement.",
    )?;
    refuse_if(
        !list.iter().all(is_complete),
        "The cluster policy is not valid. Each statement needs an Effect, a Principal, an Action and a Resource.",
    )
}

fn is_complete(statement: &Value) -> bool {
    let has =
        |element: &str| statement.get(element).or(statement.get(format!("Not{element}"))).is_some();
    matches!(text(&statement["Effect"]), "Allow" | "Deny")
        && has("Principal")
        && has("Action")
        && has("Resource")
}
