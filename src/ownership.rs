//! Decides from its tags whether a resource is this object's to write to.
//!
//! The owner tag names the object. The holder tag names the Kubernetes cluster and its epoch, so
//! that two clusters with the same manifests never both write.

use crate::object::Key;
use ring::digest::{SHA256, digest};
use serde_json::Value;

pub const OWNER_TAG: &str = "ferrule.dev/owner";
pub const HOLDER_TAG: &str = "ferrule.dev/holder";

/// Tag keys with this prefix are Ferrule's.
pub const TAG_PREFIX: &str = "ferrule.dev/";

const MAX_TAG_VALUE: usize = 256;

/// The Kubernetes cluster that this operator runs in.
#[derive(Clone, Debug)]
pub struct Holder {
    pub cluster: String,
    pub epoch: i64,
}

impl Holder {
    pub fn tag(&self) -> String {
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

#[derive(Debug, PartialEq)]
pub enum Ownership {
    /// This object's, held here or released.
    Ours,
    Unowned,
    OtherOwner(String),
    /// The same object in an older cluster holds it.
    OlderHolder(String),
    NewerHolder(String),
}

pub fn judge(tags: &Value, owner: &str, holder: &Holder) -> Ownership {
    match (tags[OWNER_TAG].as_str(), tags[HOLDER_TAG].as_str()) {
        (None, _) => Ownership::Unowned,
        (Some(other), _) if other != owner => Ownership::OtherOwner(other.to_owned()),
        (_, None) => Ownership::Ours,
        (_, Some(tag)) => {
            let (cluster, epoch) = tag.rsplit_once('/').unwrap_or((tag, ""));
            match epoch.parse::<i64>() {
                _ if cluster == holder.cluster => Ownership::Ours,
                Ok(epoch) if epoch < holder.epoch => Ownership::OlderHolder(cluster.to_owned()),
                _ => Ownership::NewerHolder(cluster.to_owned()),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn tags_decide_ownership() {
        let holder = Holder { cluster: "here".into(), epoch: 10 };
        for (tags, expected) in [
            (json!({}), Ownership::Unowned),
            (json!({OWNER_TAG: "me"}), Ownership::Ours),
            (json!({OWNER_TAG: "me", HOLDER_TAG: "here/10"}), Ownership::Ours),
            (json!({OWNER_TAG: "you", HOLDER_TAG: "here/10"}), Ownership::OtherOwner("you".into())),
            (json!({OWNER_TAG: "me", HOLDER_TAG: "old/9"}), Ownership::OlderHolder("old".into())),
            (json!({OWNER_TAG: "me", HOLDER_TAG: "new/11"}), Ownership::NewerHolder("new".into())),
            (json!({OWNER_TAG: "me", HOLDER_TAG: "odd"}), Ownership::NewerHolder("odd".into())),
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
