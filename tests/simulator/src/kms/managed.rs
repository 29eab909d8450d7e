//! The keys that AWS keeps in every account, which a client can see and never change.

use ring::digest::{SHA256, digest};
use serde_json::json;

use super::{Key, Kms, aliases, kms_arn, local_name, policies, specs};
use crate::request::Request;
use crate::tag_set::TagSet;

/// Marks their ids, so that one is recognised without having been stored.
const ID_PREFIX: &str = "00000000-0000-4000-a000-";

pub(super) fn is_alias(name: &str) -> bool {
    name.starts_with("alias/aws/")
}

pub(super) fn is_id(id: &str) -> bool {
    id.starts_with(ID_PREFIX)
}

pub(super) fn id_of(alias: &str) -> String {
    let hash = hex::encode(digest(&SHA256, alias.as_bytes()));
    format!("{ID_PREFIX}{}", &hash[..12])
}

impl Kms {
    /// One key is there from the start. AWS makes the others when they are first described.
    pub(super) fn provide_managed_keys(&mut self, request: &Request) {
        if self.keys.is_empty() {
            self.provide(request, "alias/aws/ebs");
            // An alias whose key was never used is listed without a target.
            let unused = "alias/aws/redshift";
            let alias = json!({ "AliasName": unused, "AliasArn": kms_arn(request, unused) });
            self.aliases.insert(unused.to_owned(), alias);
        }
        if request.operation == "DescribeKey"
            && let Some(name) = local_name(request, request.text("KeyId"))
            && (is_alias(name) || is_id(name))
        {
            self.provide(request, name);
        }
    }

    fn provide(&mut self, request: &Request, name: &str) {
        let id = if is_alias(name) { id_of(name) } else { name.to_owned() };
        if self.keys.contains_key(&id) {
            return;
        }
        if is_alias(name) {
            self.aliases.insert(name.to_owned(), aliases::entry(request, name, &id));
        }
        let mut metadata = specs::metadata(request, &id, specs::SYMMETRIC, specs::ENCRYPTION);
        metadata["KeyManager"] = json!("AWS");
        metadata["Description"] = json!("Default key of an AWS service");
        let key = Key {
            metadata,
            policy: policies::default_policy(request),
            rotation: Some(365),
            tags: TagSet::default(),
            gone_at: None,
        };
        self.keys.insert(id, key);
    }
}
