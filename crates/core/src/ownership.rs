//! Decides from its tags whether a resource is this object's to write to.
//!
//! The owner tag names the object. The holder tag names the Kubernetes cluster and its epoch, so
//! that two clusters with the same manifests never both write.

use crate::{HOLDER_TAG, Key, OWNER_TAG, unknown};
use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeSet;

const MAX_TAG_VALUE: usize = 256;

/// A Kubernetes cluster. A resource passes only to one with a higher epoch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Holder {
    pub cluster: String,
    pub epoch: i64,
}

impl Holder {
    /// For a plan that has no cluster. It takes any holder for itself.
    pub fn unknown() -> Self {
        Self { cluster: unknown::value("the cluster's id"), epoch: i64::MAX }
    }

    pub fn is_unknown(&self) -> bool {
        unknown::is_in(&self.cluster)
    }

    pub fn tag(&self) -> String {
        if self.is_unknown() {
            return self.cluster.clone();
        }
        format!("{}/{}", self.cluster, self.epoch)
    }
}

pub fn owner_tag(installation: &str, key: &Key) -> String {
    let whole = format!("{installation}/{}/{}/{}", key.kind, key.namespace, key.name);
    if whole.len() <= MAX_TAG_VALUE {
        return whole;
    }
    let hash = hex::encode(&digest(&SHA256, whole.as_bytes()).as_ref()[..16]);
    format!("{}+{hash}", &whole[..whole.floor_char_boundary(MAX_TAG_VALUE - hash.len() - 1)])
}

/// What follows the object's name in the owner tag of a resource that it has replaced. No object has such a name,
/// so no search for an object's own resource finds that one.
pub const REPLACED: &str = "@replaced";

pub fn replaced_owner_tag(installation: &str, key: &Key) -> String {
    owner_tag(installation, &Key { name: key.name.clone() + REPLACED, ..key.clone() })
}

/// The namespace in an owner tag.
pub fn namespace_of(owner: &str) -> &str {
    owner.split('/').nth(2).unwrap_or_default()
}

/// Each user's name, or where that does not fit in a tag, what stands in for it.
pub fn used_by_tag<'a>(users: impl Iterator<Item = (&'a str, String)>) -> String {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "+-=._:/@".contains(letter);
    let (mut named, mut stand_ins) = (Vec::new(), BTreeSet::new());
    for (name, stand_in) in users {
        match name.starts_with('+') {
            true => _ = stand_ins.insert(name.to_owned()),
            false if name.chars().all(is_allowed) => named.push((name, stand_in)),
            false => _ = stand_ins.insert(stand_in),
        }
    }
    loop {
        let words = stand_ins.iter().map(String::as_str).chain(named.iter().map(|(name, _)| *name));
        let tag = Vec::from_iter(words).join(" ");
        match named.pop() {
            _ if tag.len() <= MAX_TAG_VALUE => return tag,
            Some((_, stand_in)) => _ = stand_ins.insert(stand_in),
            None => _ = stand_ins.pop_last(),
        }
    }
}

#[derive(Debug, PartialEq)]
pub enum Ownership {
    /// This object's, held here or released.
    Ours,
    /// This object's, in another cluster.
    Elsewhere(Holder),
    Unowned,
    /// Another object's, which has let go of it.
    Released(String),
    OtherOwner(String),
}

pub fn judge(tags: &Value, owner: &str, here: &Holder) -> Ownership {
    match tags[OWNER_TAG].as_str() {
        None => Ownership::Unowned,
        Some(own) if own == owner => {
            other_holder(tags, here).map_or(Ownership::Ours, Ownership::Elsewhere)
        }
        Some(other) if tags[HOLDER_TAG].is_null() => Ownership::Released(other.to_owned()),
        Some(other) => Ownership::OtherOwner(other.to_owned()),
    }
}

/// This cluster's id with a higher epoch is another holder too: a copy of it that has taken over.
/// An epoch that cannot be read counts as equal, so that nothing passes either way.
pub fn other_holder(tags: &Value, here: &Holder) -> Option<Holder> {
    let tag = tags[HOLDER_TAG].as_str().filter(|_| !here.is_unknown())?;
    let (cluster, epoch) = tag.rsplit_once('/').unwrap_or((tag, ""));
    let epoch = epoch.parse().unwrap_or(here.epoch);
    (cluster != here.cluster || epoch > here.epoch)
        .then(|| Holder { cluster: cluster.to_owned(), epoch })
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn tags_decide_ownership() {
        let holder = Holder { cluster: "here".into(), epoch: 10 };
        let elsewhere =
            |cluster: &str, epoch| Ownership::Elsewhere(Holder { cluster: cluster.into(), epoch });
        for (tags, expected) in [
            (json!({}), Ownership::Unowned),
            (json!({OWNER_TAG: "me"}), Ownership::Ours),
            (json!({OWNER_TAG: "me", HOLDER_TAG: "here/10"}), Ownership::Ours),
            (json!({OWNER_TAG: "you", HOLDER_TAG: "here/10"}), Ownership::OtherOwner("you".into())),
            (json!({OWNER_TAG: "you"}), Ownership::Released("you".into())),
            (json!({OWNER_TAG: "me", HOLDER_TAG: "here/9"}), Ownership::Ours),
            (json!({OWNER_TAG: "me", HOLDER_TAG: "here/11"}), elsewhere("here", 11)),
            (json!({OWNER_TAG: "me", HOLDER_TAG: "old/9"}), elsewhere("old", 9)),
            (json!({OWNER_TAG: "me", HOLDER_TAG: "odd"}), elsewhere("odd", 10)),
        ] {
            assert_eq!(judge(&tags, "me", &holder), expected, "{tags}");
        }
    }

    #[test]
    fn long_owners_fit_in_a_tag_and_stay_distinct() {
        let owner = |last: &str| {
            let key = Key {
                kind: "kafka.Cluster",
                namespace: "sales".into(),
                name: "n".repeat(252) + last,
            };
            owner_tag("default", &key)
        };
        assert_eq!(owner("a").len(), MAX_TAG_VALUE);
        assert_ne!(owner("a"), owner("b"));
    }
}
