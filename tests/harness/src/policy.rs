//! Holds AWS's journal against what `ferrule iam-policy` prints.

use super::{ferrule, outcome};
use ferrule_simulator::Call;
use serde_json::Value;
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Mutex, PoisonError},
};

/// `arguments` are the command's.
#[track_caller]
pub fn assert_allowed(calls: &[Call], arguments: &[String]) {
    static ALLOWED: Mutex<BTreeMap<Vec<String>, BTreeSet<String>>> = Mutex::new(BTreeMap::new());
    let mut cache = ALLOWED.lock().unwrap_or_else(PoisonError::into_inner);
    let allowed = cache.entry(arguments.to_vec()).or_insert_with(|| actions(arguments));
    // Signing in is the provider config's business, and asking who one is needs no permission.
    // Only `import` lists a stack, with the rights of whoever runs it.
    let is_operators = |call: &&Call| !["sts", "cloudformation"].contains(&&*call.service);
    let needed = calls.iter().filter(is_operators).flat_map(needs);
    let denied: BTreeSet<_> = needed.filter(|action| !allowed.contains(action)).collect();
    assert!(denied.is_empty(), "`ferrule iam-policy {}` lacks {denied:?}", arguments.join(" "));
}

fn actions(arguments: &[String]) -> BTreeSet<String> {
    let printed = outcome(ferrule().arg("iam-policy").args(arguments)).unwrap();
    let policy: Value = serde_json::from_str(&printed).unwrap();
    let statements = policy["Statement"].as_array().unwrap().iter();
    let actions = statements.flat_map(|statement| statement["Action"].as_array().unwrap());
    actions.map(|action| action.as_str().unwrap().to_owned()).collect()
}

/// By what the request holds, not by what the schemas declare.
fn needs(call: &Call) -> impl Iterator<Item = String> {
    let input = call.input.to_string().to_lowercase();
    let passes_role =
        ["rolearn\":\"arn:", "noderole\":\"arn:"].iter().any(|member| input.contains(member))
            || call.operation == "AddRoleToInstanceProfile";
    let own = format!(
        "{}:{}",
        match &*call.service {
            "cloudcontrolapi" => "cloudformation",
            "tagging" => "tag",
            other => other,
        },
        match &*call.operation {
            operation if call.service == "s3" => s3_action(operation),
            "DeleteMessageBatch" => "DeleteMessage".into(),
            operation => operation.into(),
        }
    );
    [own].into_iter().chain(passes_role.then(|| "iam:PassRole".into()))
}

fn s3_action(operation: &str) -> String {
    let verb = if ferrule_simulator::is_write(operation) { "Put" } else { "Get" };
    let settings = [
        ("Accelerate", "AccelerateConfiguration"),
        ("Analytics", "AnalyticsConfiguration"),
        ("Cors", "BucketCORS"),
        ("Encryption", "EncryptionConfiguration"),
        ("IntelligentTiering", "IntelligentTieringConfiguration"),
        ("Inventory", "InventoryConfiguration"),
        ("Lifecycle", "LifecycleConfiguration"),
        ("Metrics", "MetricsConfiguration"),
        ("Notification", "BucketNotification"),
        ("ObjectLock", "BucketObjectLockConfiguration"),
        ("PublicAccessBlock", "BucketPublicAccessBlock"),
        ("Replication", "ReplicationConfiguration"),
    ];
    match (operation, settings.iter().find(|(word, _)| operation.contains(word))) {
        ("HeadBucket", _) => "ListBucket".into(),
        ("ListBuckets", _) => "ListAllMyBuckets".into(),
        (_, Some((_, setting))) => format!("{verb}{setting}"),
        _ => operation.into(),
    }
}
