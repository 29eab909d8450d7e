//! A bucket's ACL, which AWS takes by a name or as grants, and reports only as grants.

use crate::services::{items, text};
use ferrule_api::path;
use serde_json::{Value, json};

const POLICY: &str = "accessControlPolicy";

/// Each with what it grants to groups, sorted.
const CANNED: [(&str, &[&str]); 5] = [
    ("private", &[]),
    ("public-read", &["AllUsers READ"]),
    ("public-read-write", &["AllUsers READ", "AllUsers WRITE"]),
    ("authenticated-read", &["AuthenticatedUsers READ"]),
    ("log-delivery-write", &["LogDelivery READ_ACP", "LogDelivery WRITE"]),
];

/// Stands for any other set of grants.
const CUSTOM: &str = "custom";

pub fn mistakes(bucket: &Value) -> Vec<String> {
    let names = CANNED.map(|(name, _)| name);
    let mistake = match path::text(bucket, "acl") {
        Some(_) if bucket["grants"].is_array() => "set only one of acl and grants".into(),
        Some(name) if !names.contains(&name) => format!("it is one of {}", names.join(", ")),
        _ => return Vec::new(),
    };
    vec![format!("spec.forProvider.acl: {mistake}")]
}

/// Names the ACL, and leaves out the owner's own grant.
pub fn tidy(bucket: &mut Value) {
    let Some(policy) = bucket.get_mut(POLICY) else { return };
    let own = owners_grant(policy);
    drop_grant(policy, &own);
    let describe = |grant: &Value| {
        let group = text(&grant["grantee"]["uri"]).rsplit('/').next().unwrap_or_default();
        format!("{group} {}", text(&grant["permission"]))
    };
    let mut given = Vec::from_iter(items(&policy["grants"]).map(describe));
    given.sort();
    let canned = CANNED.iter().find(|(_, grants)| *grants == given);
    policy["acl"] = canned.map_or(CUSTOM, |(name, _)| name).into();
}

pub fn keep_shorter(bucket: &mut Value) {
    if let Some(policy) = bucket.get_mut(POLICY) {
        path::take(policy, if policy["acl"] == CUSTOM { "acl" } else { "grants" });
    }
}

/// The form that the spec does not use must not look like a field that is left to clear.
pub fn compare_as_declared(desired: &mut Value, bucket: &mut Value) {
    let Some(policy) = bucket.get_mut(POLICY) else { return };
    if desired["acl"].is_string() {
        path::take(policy, "grants");
    } else if desired["grants"].is_array() {
        path::take(policy, "acl");
        drop_grant(desired, &owners_grant(policy));
    }
}

pub fn add_owner(request: &mut Value, bucket: &Value) {
    if let Some(policy) = request.get_mut(POLICY) {
        policy["owner"] = json!({"id": bucket[POLICY]["owner"]["id"]});
        policy["grants"] =
            items(&policy["grants"]).cloned().chain([owners_grant(policy)]).collect();
    }
}

fn owners_grant(policy: &Value) -> Value {
    json!({"grantee": {"type": "CanonicalUser", "id": policy["owner"]["id"]}, "permission": "FULL_CONTROL"})
}

fn drop_grant(owner: &mut Value, unwanted: &Value) {
    if let Some(Value::Array(grants)) = owner.get_mut("grants") {
        let is_it = |grant: &Value, at| path::get(grant, at) == path::get(unwanted, at);
        grants.retain(|grant| !(is_it(grant, "grantee.id") && is_it(grant, "permission")));
    }
}
