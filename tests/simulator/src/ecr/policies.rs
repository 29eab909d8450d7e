//! A repository's access policy and lifecycle policy. Both read back without their whitespace.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Repository, invalid, refusal};
use crate::error::{AwsError, Outcome};
use crate::json::{items, minify, number, statements, text};
use crate::request::Request;

impl Repository {
    pub(super) fn get_policy(&self) -> Outcome {
        match &self.policy {
            Some(policy) => Ok(self.reply("policyText", json!(policy))),
            None => Err(self.lacks("Repository")),
        }
    }

    pub(super) fn set_policy(&mut self, request: &Request) -> Outcome {
        let document = request.text("policyText");
        let parsed: Value = serde_json::from_str(document).unwrap_or_default();
        let is_whole = |statement: &Value| {
            matches!(text(&statement["Effect"]), "Allow" | "Deny")
                && !(statement["Action"].is_null() && statement["NotAction"].is_null())
                && !(statement["Principal"].is_null() && statement["NotPrincipal"].is_null())
        };
        if statements(&parsed).is_empty() || !statements(&parsed).iter().all(is_whole) {
            return Err(invalid("PolicyText", "Invalid repository policy provided"));
        }
        self.policy = Some(minify(document));
        self.get_policy()
    }

    pub(super) fn delete_policy(&mut self) -> Outcome {
        let reply = self.get_policy()?;
        self.policy = None;
        Ok(reply)
    }

    pub(super) fn get_lifecycle_policy(&self) -> Outcome {
        let Some(policy) = &self.lifecycle_policy else { return Err(self.lacks("Lifecycle")) };
        let mut reply = self.reply("lifecyclePolicyText", json!(policy));
        // What AWS shows for a policy that has not run yet.
        reply["lastEvaluatedAt"] = Value::from("1970-01-01T00:00:00Z");
        Ok(reply)
    }

    pub(super) fn put_lifecycle_policy(&mut self, request: &Request) -> Outcome {
        let document = request.text("lifecyclePolicyText");
        let parsed: Value = serde_json::from_str(document).unwrap_or_default();
        check_rules(items(&parsed["rules"])).map_err(|flaw| {
            invalid("LifecyclePolicyText", &format!("Lifecycle policy validation failure: {flaw}"))
        })?;
        let mut sorted = parsed.clone();
        if let Some(rules) = sorted["rules"].as_array_mut() {
            rules.sort_by_key(|rule| number(&rule["rulePriority"]));
        }
        self.lifecycle_policy =
            Some(if sorted == parsed { minify(document) } else { sorted.to_string() });
        Ok(self.reply("lifecyclePolicyText", json!(self.lifecycle_policy)))
    }

    pub(super) fn delete_lifecycle_policy(&mut self) -> Outcome {
        let reply = self.get_lifecycle_policy()?;
        self.lifecycle_policy = None;
        Ok(reply)
    }

    fn lacks(&self, kind: &str) -> AwsError {
        let message = format!(
            "{kind} policy does not exist for the repository with name '{}' in the registry with id '{}'",
            text(&self.fields["repositoryName"]),
            text(&self.fields["registryId"])
        );
        refusal(&format!("{kind}PolicyNotFoundException"), message)
    }
}

fn check_rules(rules: &[Value]) -> Result<(), &'static str> {
    if rules.is_empty() {
        return Err("the policy must be a JSON object with at least one rule");
    }
    let mut priorities = BTreeSet::new();
    for rule in rules {
        let priority = number(&rule["rulePriority"]);
        if priority < 1 || !priorities.insert(priority) {
            return Err("each rule needs a positive rulePriority of its own");
        }
        if !matches!(text(&rule["action"]["type"]), "expire" | "transition") {
            return Err("action.type is not valid");
        }
        check_selection(&rule["selection"])?;
    }
    Ok(())
}

fn check_selection(selection: &Value) -> Result<(), &'static str> {
    let lists = ["tagPrefixList", "tagPatternList"];
    let given = lists.into_iter().filter(|list| !items(&selection[*list]).is_empty()).count();
    if !matches!((text(&selection["tagStatus"]), given), ("tagged", 1) | ("untagged" | "any", 0)) {
        return Err("tagStatus must be untagged, any, or tagged with one list of tags");
    }
    if number(&selection["countNumber"]) < 1 {
        return Err("countNumber must be a positive integer");
    }
    match (text(&selection["countType"]), text(&selection["countUnit"])) {
        ("imageCountMoreThan", "")
        | ("sinceImagePushed" | "sinceImagePulled" | "sinceImageTransitioned", "days") => Ok(()),
        _ => Err("countType and countUnit do not go together"),
    }
}
