//! `ferrule iam-policy`

use ferrule_api::descriptor::{Call, Survey};
use ferrule_aws::{feed, tagging};
use ferrule_core::{Arn, Registered};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// What IAM allows a managed policy, without white space.
pub const MAX_POLICY_LENGTH: usize = 6144;

pub fn policy(kinds: &[&Registered], observe_only: bool, feed_queues: &[String]) -> Value {
    // Actions by the resources and the condition that limit them.
    let mut statements = BTreeMap::<_, BTreeSet<String>>::new();
    // A part reads its parent's tags, to see whose that is.
    let parents = kinds
        .iter()
        .filter(|_| !observe_only)
        .flat_map(|one| one.kind.checked_parents().filter_map(|parent| one.catalog().get(parent)));
    let asked = kinds.iter().map(|one| (*one, observe_only));
    for (Registered { kind, .. }, observe_only) in asked.chain(parents.map(|parent| (parent, true)))
    {
        let reads_secret = |call: &Call| {
            kind.reads.iter().any(|read| read.for_secret.is_some() && read.call == *call)
        };
        let reads = kind.reading_calls().filter(|call| !observe_only || !reads_secret(call));
        let calls = reads.chain(kind.writing_calls().filter(|_| !observe_only));
        let operations: BTreeSet<_> = calls.map(|call| &call.operation).collect();
        let own = operations.iter().map(|operation| kind.action(operation));
        let surveys_tags = kind.surveys().any(|survey| matches!(survey, Survey::Tags(_)));
        // A kind without tags looks among all others for signs of an earlier cluster.
        let lists_tags = surveys_tags || !kind.tagged && kind.create.is_some();
        let surveying = (lists_tags && !observe_only).then(|| tagging::ACTION.to_owned());
        statements.entry(Default::default()).or_default().extend(own.chain(surveying));
        for extra in &kind.permissions {
            if extra.operations.iter().any(|operation| operations.contains(operation)) {
                let limits = (extra.resources.clone(), extra.condition.clone());
                statements.entry(limits).or_default().extend(extra.actions.iter().cloned());
            }
        }
    }
    if !feed_queues.is_empty() {
        let actions = feed::ACTIONS.map(String::from);
        statements.entry((feed_queues.to_vec(), Default::default())).or_default().extend(actions);
    }
    let statements = statements.into_iter().map(|((resources, condition), actions)| {
        let resources = if resources.is_empty() { json!("*") } else { json!(resources) };
        let mut statement = json!({"Effect": "Allow", "Action": actions, "Resource": resources});
        if !condition.is_empty() {
            statement["Condition"] = json!({"StringLike": condition});
        }
        statement
    });
    json!({"Version": "2012-10-17", "Statement": statements.collect::<Vec<_>>()})
}

pub fn queue_arn(text: &str) -> Result<String, String> {
    Arn::parse(text)
        .filter(|arn| arn.service == "sqs")
        .map(|_| text.to_owned())
        .ok_or("write it like arn:aws:sqs:eu-west-1:123456789012:ferrule".into())
}
