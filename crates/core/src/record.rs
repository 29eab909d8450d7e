//! What Ferrule remembers about an object's resource. It lives in `status.record`, with a copy in
//! an annotation, because backups drop status and `kubectl replace` drops annotations.

use crate::{
    Arn, Identity, Key, Location,
    ownership::Holder,
    plan::{Applied, Marks, UNKNOWN},
};
use ferrule_api::{descriptor::is_default, path::FieldPath, provider_config::LabelSelector};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    time::Duration,
};

/// The format's version. A record of a later one is never acted on.
const VERSION: u32 = 1;

/// How many differing attempts an intent remembers.
const MAX_SENT: usize = 4;

/// The objects that each selector chose, by field path.
pub type Selected = BTreeMap<String, Vec<String>>;

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Record {
    pub version: u32,
    /// The object's `namespace/name`, so that a record copied with a manifest is not believed.
    pub object: String,
    /// The Kubernetes cluster that wrote it.
    pub cluster: String,
    /// The provider config under which it last held the resource. Only for that does it bear witness.
    pub config: String,
    /// Only in the copy: a keyed digest, which shows that this operator wrote it.
    pub seal: String,
    pub superseded: Option<Supersession>,
    pub location: Option<Location>,
    pub resource: Option<Resource>,
    pub intent: Option<Intent>,
    pub applied: Applied,
    /// The fields that have had a value from a Secret written into them. AWS may still show that value.
    pub secret_fields: BTreeSet<FieldPath>,
    pub selected: Selected,
    /// The objects that the resource may still use, as `kind/name`. One that has left the spec
    /// stays until that edit is in AWS.
    pub uses: BTreeSet<String>,
    /// Those of other namespaces whose values it has had under a grant, as `kind/namespace/name`.
    pub granted_uses: BTreeSet<String>,
    /// The selectors of grants that have admitted namespaces which the operator could not read.
    pub unseen_grantees: Vec<LabelSelector>,
    /// For each target that is being replaced, when the resource was created that this one is in sync with.
    pub followed: BTreeMap<String, Timestamp>,
    /// The last text of `spec.replacement`.
    pub approval: Option<Approval>,
    pub replaced: Option<Box<Replaced>>,
    /// The object that the resource came from.
    pub moved_from: Option<Peer>,
    /// The object that was allowed to take it.
    pub heir: Option<Peer>,
    /// That has.
    pub has_moved: bool,
    /// The value with which a person approves new credentials, while their Secret is missing.
    pub reset_token: Option<String>,
    /// What its digests are keyed with, if they come from an object that it was moved from.
    pub digest_scope: Option<String>,
    /// The ids that only those fields name for which status has no room, each after its kind.
    pub unshown_ids: BTreeSet<(String, String)>,
    /// The kept resources that need this one.
    pub kept_users: KeptUsers,
    /// The object is going and the resource stays, which those that it needs must record.
    pub is_kept: bool,
    pub swap: Option<Swap>,
    /// How many items each collection held when it had no room for another, until all is applied.
    pub limits: BTreeMap<String, usize>,
    /// A digest of the resolved spec when it was last in sync.
    pub synced_inputs: String,
    /// What each read yielded then, by which a new operator can tell from surveys that nothing has changed.
    pub fingerprints: String,
    /// The last value of the annotation that asks for a reconcile.
    pub requested: Option<String>,
    /// Writes that AWS has not shown yet, by the digest of their request.
    pub writes: BTreeMap<String, Write>,
    pub operation: Option<RunningOperation>,
    /// The last generation that was seen in AWS.
    pub synced_generation: i64,
    pub connection_secret: Option<String>,
    /// What a bundle may have applied. Only a mark on the object itself says that it was created.
    pub objects: BTreeSet<ObjectName>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Approval {
    /// Of the text, and without a key, since it goes into a tag.
    pub digest: String,
    /// The generation that brought the text, and when it was seen.
    pub generation: i64,
    pub at: Timestamp,
    /// It approves no replacement any more.
    pub is_spent: bool,
}

/// The resource that the object had before, until that is deleted or let go.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Replaced {
    pub record: Record,
    /// Its ARN and its external name, by which others may still use it.
    pub ids: Vec<String>,
    /// Its key among the kept users of other resources.
    pub kept_name: String,
}

/// By `kind=id`, where the id is an ARN or an external name. `+kind/region` stands for those that
/// there was no room to name, and which must be searched for.
pub type KeptUsers = BTreeMap<String, KeptUser>;

/// One that is known only from a tag has no more than its key.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct KeptUser {
    pub location: Option<Location>,
    pub identity: Identity,
    /// This resource is a part of it, and so does not have to outlast it.
    pub is_parent: bool,
    /// That of its object, if it was another than this one's.
    pub namespace: Option<String>,
    /// Its object still refers to this earlier holder of the resource.
    pub through: Option<Peer>,
}

/// Another object of the same kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Peer {
    pub namespace: String,
    pub name: String,
}

impl Peer {
    pub fn of(key: &Key) -> Self {
        Self { namespace: key.namespace.clone(), name: key.name.clone() }
    }

    pub fn beside(&self, own: &Key) -> Key {
        Key::new(own.kind, &self.namespace, &self.name)
    }
}

impl KeptUser {
    /// The key that stands for this one and its like.
    pub fn stand_in(&self, name: &str, here: &str) -> String {
        let (kind, id) = name.split_once('=').unwrap_or_default();
        let in_arn = Arn::parse(id).map(|arn| arn.region).filter(|region| !region.is_empty());
        let region = self.location.as_ref().map(|place| &*place.region).or(in_arn);
        format!("+{kind}/{}", region.unwrap_or(here))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    Created,
    Adopted,
}

/// An item that was taken out to make room for another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Swap {
    /// The paths of the two.
    pub old: String,
    pub new: String,
    /// The call that puts the old one back.
    pub operation: String,
    pub request: Value,
    pub at: Timestamp,
    pub generation: i64,
    pub stage: SwapStage,
    /// The digest of the write that AWS refused, and its answer.
    #[serde(skip_serializing_if = "is_default")]
    pub refusal: Option<(String, String)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum SwapStage {
    #[default]
    Begun,
    /// AWS has accepted the new item, and has not shown it yet.
    Added,
    Undoing,
    Undone,
}

/// What an object of a bundle is, in any version of its API.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct ObjectName {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub group: String,
    pub kind: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub namespace: String,
    pub name: String,
}

impl fmt::Display for ObjectName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let slash = if self.namespace.is_empty() { "" } else { "/" };
        write!(out, "{} {}{slash}{}", self.kind, self.namespace, self.name)
    }
}

/// Another cluster has taken over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Supersession {
    pub by: Holder,
    /// Whose tags showed it, if not the resource's own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub through: Option<String>,
}

impl Supersession {
    /// Until this cluster's epoch is above the successor's, or the successor turns out to be itself.
    pub fn stands(&self, here: &Holder) -> bool {
        self.by.epoch >= here.epoch && self.by != *here
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Tenure {
    #[default]
    Held,
    /// From a record that this operator did not write. It says where to look, and no more.
    Hint,
    /// The owner tags are being written, and have not been read back.
    Claiming,
    /// It turned out to be somebody else's.
    Lost,
}

/// The resource that this object holds, or last held.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Resource {
    pub identity: Identity,
    pub incarnation: Option<String>,
    pub tenure: Tenure,
    /// The external name that the object had when it last found the resource.
    pub external: Option<String>,
    /// When it was created or first held.
    pub since: Timestamp,
    /// This object created it, rather than found it.
    pub created: bool,
    /// What its tags say or are to say. Without it, only `created` tells.
    pub origin: Option<Origin>,
    /// It bore this object's owner tag when it was found, so the same manifest has had it before.
    pub inherited: bool,
    /// It has been complete and usable at least once.
    pub was_ready: bool,
    /// The generation that it was created for, until it is first seen usable.
    pub untried_generation: Option<i64>,
    /// Known only from the annotation, so it is a hint that tags overrule.
    pub restored: bool,
    /// The create was repeated after doubt, so there may be a second resource.
    #[serde(rename = "mayHaveTwin")]
    pub may_have_duplicate: bool,
    /// When a delete was sent that was to make room for another resource, and that may still arrive.
    pub unanswered_delete: Option<Timestamp>,
    pub delete_accepted: Option<Timestamp>,
    /// The id under which AWS is working on that delete.
    pub delete_operation: Option<String>,
    /// Another attempt to create it may still arrive, and would make it again if it were deleted soon.
    pub late_create: Option<Box<Intent>>,
}

impl Resource {
    /// Whether Ferrule itself may be why it is gone.
    pub fn was_deleted(&self) -> bool {
        self.delete_accepted.is_some() || self.unanswered_delete.is_some()
    }
}

/// A create that may have reached AWS.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Intent {
    /// Without the assigned id.
    pub identity: Identity,
    pub at: Timestamp,
    pub token: String,
    /// The digest of the request.
    pub request: String,
    pub generation: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub repeated: bool,
    /// An earlier attempt was still in doubt when this one was sent.
    #[serde(skip_serializing_if = "is_default")]
    pub overlaps: bool,
    /// The id under which AWS is working on it.
    #[serde(skip_serializing_if = "is_default")]
    pub operation: Option<String>,
    /// The id that AWS has named meanwhile. After a failure it may be of nothing, or of a stranger's resource.
    #[serde(skip_serializing_if = "is_default")]
    pub assigned: Option<String>,
    /// What the record's `applied` becomes if the create happened.
    pub applied: Applied,
    /// The values that it sent, without secrets, which tell its result from a stranger's.
    #[serde(skip_serializing_if = "is_default")]
    pub sent: Vec<Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Write {
    pub at: Timestamp,
    /// How often AWS accepted it, for this generation. Zero while the only call is in doubt.
    pub accepted: u32,
    pub generation: i64,
}

/// An update that AWS runs in the background.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunningOperation {
    pub id: String,
    pub name: String,
    /// Its key in the record's `writes`.
    pub write: String,
    /// What `applied` learns when it succeeds.
    pub marks: Marks,
}

impl Intent {
    /// Makes this attempt stand for an earlier one too, of which either may be what AWS has taken.
    pub fn cover(&mut self, earlier: &Self) {
        for (at, mark) in &earlier.applied {
            let merged = self.applied.entry(at.clone()).or_insert_with(|| mark.clone());
            if merged != mark {
                *merged = UNKNOWN.into();
            }
        }
        for (at, mark) in &mut self.applied {
            if !mark.is_empty() && !earlier.applied.contains_key(at) {
                *mark = UNKNOWN.into();
            }
        }
        let others: Vec<_> =
            earlier.sent.iter().filter(|sent| !self.sent.contains(sent)).cloned().collect();
        self.sent.extend(others.into_iter().take(MAX_SENT - 1));
    }
}

impl Record {
    pub fn new(object: String) -> Self {
        Self { version: VERSION, object, ..Self::default() }
    }

    pub fn parse(stored: &Value) -> Result<Self, String> {
        match stored["version"].as_u64() {
            Some(version) if version > VERSION.into() => {
                Err(format!("a newer Ferrule wrote it, in format {version}; upgrade the operator"))
            }
            _ => Self::deserialize(stored).map_err(|error| error.to_string()),
        }
    }

    /// Whether a resource may exist that only this object knows of.
    pub fn may_hold_resource(&self) -> bool {
        self.resource.is_some() || self.intent.is_some() || self.replaced.is_some()
    }

    /// What the annotation keeps: not the parts that change with every update.
    pub fn backup(&self) -> Self {
        Self {
            resource: self.resource.clone().map(|held| Resource { late_create: None, ..held }),
            writes: BTreeMap::new(),
            operation: None,
            swap: None,
            limits: BTreeMap::new(),
            unshown_ids: BTreeSet::new(),
            followed: BTreeMap::new(),
            replaced: self.replaced.as_ref().map(|old| {
                let record = Self { applied: Applied::new(), ..old.record.backup() };
                Replaced { record, ..(**old).clone() }.into()
            }),
            synced_generation: 0,
            synced_inputs: String::new(),
            fingerprints: String::new(),
            requested: None,
            ..self.clone()
        }
    }

    /// The same within `room` bytes if it can be. Without what was declared, a restored object removes less.
    pub fn backup_within(&self, room: usize) -> Self {
        let mut copy = self.backup();
        let cuts: [fn(&mut Applied); 2] = [
            |applied| applied.retain(|at, mark| !at.contains('[') || !mark.is_empty()),
            Applied::clear,
        ];
        for cut in cuts {
            if serde_json::json!(copy).to_string().len() <= room {
                return copy;
            }
            cut(&mut copy.applied);
            copy.intent.iter_mut().for_each(|intent| cut(&mut intent.applied));
        }
        Self { objects: BTreeSet::new(), selected: Selected::new(), ..copy }
    }

    /// A copy may be of any age, so nothing that it says can justify a delete.
    pub fn restored(mut self) -> Self {
        (self.swap, self.is_kept) = (None, false);
        if let Some(old) = &mut self.replaced {
            old.record = std::mem::take(&mut old.record).restored();
        }
        if let Some(held) = &mut self.resource {
            (held.restored, held.untried_generation, held.delete_accepted) = (true, None, None);
            (held.late_create, held.delete_operation, held.unanswered_delete) = (None, None, None);
        }
        self
    }

    /// Keeps only what cannot give a hold on anything.
    pub fn into_hint(self) -> Self {
        let hint = |held: Resource| Resource {
            identity: held.identity,
            incarnation: held.incarnation,
            external: held.external,
            since: held.since,
            was_ready: held.was_ready,
            origin: held.origin,
            tenure: Tenure::Hint,
            ..Resource::default()
        };
        let resource = self.resource.map(hint);
        let location = self.location.filter(|_| resource.is_some());
        Self {
            location,
            resource,
            applied: self.applied,
            secret_fields: self.secret_fields,
            selected: self.selected,
            kept_users: self.kept_users,
            connection_secret: self.connection_secret,
            objects: self.objects,
            ..Self::new(self.object)
        }
    }

    /// What the seal vouches for.
    pub fn claims(&self) -> Value {
        let held =
            self.resource.as_ref().map(|held| (&held.identity, &held.incarnation, held.tenure));
        let claims = serde_json::json!([
            self.cluster,
            self.config,
            self.location,
            held,
            self.intent,
            self.superseded
        ]);
        let further = (&self.granted_uses, &self.replaced, &self.digest_scope);
        // The seals of format 1 cover only the first part.
        match further == (&BTreeSet::new(), &None, &None) {
            true => claims,
            false => serde_json::json!([claims, further]),
        }
    }

    /// Whether this cluster's object answers for a resource, as far as it knows.
    pub fn holds_resource(&self) -> bool {
        self.resource.as_ref().is_some_and(|held| held.tenure != Tenure::Lost)
            && self.superseded.is_none()
    }

    pub fn edit_resource(&mut self, edit: impl FnOnce(&mut Resource)) {
        if let Some(held) = &mut self.resource {
            edit(held);
        }
    }

    pub fn tenure(&self) -> Option<Tenure> {
        self.resource.as_ref().map(|held| held.tenure)
    }

    /// Whether a resource that this object created still lacks some of its first calls.
    pub fn is_half_built(&self) -> bool {
        self.resource.as_ref().is_none_or(|held| held.created && !held.was_ready)
    }

    /// Whether the resource has never been seen usable, and so holds no data.
    pub fn is_untried(&self) -> bool {
        self.resource.as_ref().is_some_and(|held| held.untried_generation.is_some())
    }

    pub fn was_ready(&self) -> bool {
        self.resource.as_ref().is_some_and(|resource| resource.was_ready)
    }

    /// Starts over with a resource that this object has just created or found to be its own.
    pub fn hold(&mut self, identity: Identity, now: Timestamp) {
        let intent = self.intent.take();
        let overlapping = intent.clone().filter(|intent| intent.overlaps);
        self.resource = Some(Resource {
            identity,
            late_create: overlapping.map(|intent| {
                Intent { applied: Applied::new(), operation: None, assigned: None, ..intent }.into()
            }),
            since: now,
            created: intent.is_some(),
            may_have_duplicate: intent.as_ref().is_some_and(|intent| intent.repeated),
            untried_generation: intent.as_ref().map(|intent| intent.generation),
            ..Resource::default()
        });
        self.applied = intent.map(|intent| intent.applied).unwrap_or_default();
        self.writes.clear();
        (self.operation, self.swap) = (None, None);
    }
}

/// Whether less than `period` has passed since `then`.
pub fn is_recent(then: Timestamp, period: Duration, now: Timestamp) -> bool {
    now.duration_since(then).as_secs_f64() < period.as_secs_f64()
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    /// Clusters store this. A change that fails here needs a migration.
    #[test]
    fn format_1_opens_whole() {
        let stored = json!({
            "version": 1,
            "object": "sales/crm",
            "cluster": "one",
            "config": "ProviderConfig \"own\"",
            "seal": "gh",
            "superseded": {"by": {"cluster": "two", "epoch": 2}, "through": "its parent"},
            "location": {"account": "123456789012", "region": "eu-west-1"},
            "resource": {
                "identity": {"name": "crm"},
                "incarnation": "arn:1",
                "tenure": "claiming",
                "external": "crm",
                "since": "2026-01-01T00:00:00Z",
                "created": true,
                "wasReady": true,
                "untriedGeneration": 1,
                "restored": true,
                "mayHaveTwin": true,
                "deleteAccepted": "2026-01-02T00:00:00Z",
            },
            "intent": {
                "identity": {"name": "crm"},
                "at": "2026-01-01T00:00:00Z",
                "token": "t",
                "request": "ab",
                "generation": 1,
                "repeated": true,
                "applied": {"description": ""},
                "sent": [{"description": "d"}],
            },
            "applied": {"description": ""},
            "selected": {"arn": ["a"]},
            "uses": ["sqs.Queue/a"],
            "writes": {"cd": {"at": "2026-01-01T00:00:00Z", "accepted": 1, "generation": 2}},
            "operation": {"id": "op", "name": "Update", "write": "cd", "marks": {"password": "ef"}},
            "syncedGeneration": 2,
            "connectionSecret": "details",
            "objects": [{"group": "apps", "kind": "DaemonSet", "namespace": "kube-system", "name": "a"}],
        });
        assert_eq!(json!(Record::parse(&stored).unwrap()), stored);
    }

    #[test]
    fn a_later_format_is_refused() {
        assert!(Record::parse(&json!({"version": 2})).unwrap_err().contains("format 2"));
    }
}
