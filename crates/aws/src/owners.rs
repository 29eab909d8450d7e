//! Lets many first creates share one search, where AWS can only list a kind and show each one's tags.
//!
//! A search for the result of a create in doubt never comes here.

use crate::{AwsError, Observation, Session, session::midway};
use ferrule_api::descriptor::TAGS;
use ferrule_core::{Identity, OWNER_TAG, hash, lock};
use serde_json::Value;
use std::{
    collections::{BTreeMap, HashMap},
    sync::{Arc, Mutex},
    time::Duration,
};
use tokio::time::Instant;

/// AWS itself may show old tags for this long.
const OWNER_LIFETIME: Duration = Duration::from_mins(5);

/// A resource without an owner tag may be so new that AWS does not show that yet.
const UNOWNED_LIFETIME: Duration = Duration::from_secs(30);

/// For one kind in one region.
#[derive(Default)]
pub(super) struct Owners {
    /// By a hash of each assigned id: a hash of its owner tag, and until when that counts.
    seen: Mutex<HashMap<u64, (u64, Instant)>>,
    /// One search reads tags at a time, so that none is read twice.
    listed: tokio::sync::Mutex<Option<Listed>>,
}

struct Listed {
    /// A search that was waiting by then would have got no more from a list of its own.
    begun: Instant,
    scope: Identity,
    identities: Arc<[Identity]>,
}

impl Session {
    /// Keeps a search that is under way from going by what a resource's tags were before.
    pub(super) fn note_owner(&self, seen: &Observation) {
        if self.owners.as_ref().is_some_and(|owners| !lock(&owners.seen).is_empty()) {
            self.remember(&seen.identity, &seen.values[TAGS]);
        }
    }

    fn remember(&self, identity: &Identity, tags: &Value) -> u64 {
        let owner = tags[OWNER_TAG].as_str();
        let until = Instant::now() + owner.map_or(UNOWNED_LIFETIME, |_| OWNER_LIFETIME);
        let id = hash(self.kind.identity.external_name(identity));
        if let Some(owners) = &self.owners {
            lock(&owners.seen).insert(id, (hash(owner), until));
        }
        hash(owner)
    }

    /// Those that have these parts, and the owner tag among `tags`.
    pub(super) async fn search_owned(
        &self,
        owners: &Owners,
        parts: &Identity,
        tags: &BTreeMap<String, String>,
    ) -> Result<Vec<Observation>, AwsError> {
        let (arrived, wanted) = (Instant::now(), hash(tags.get(OWNER_TAG).map(String::as_str)));
        let scope = self.resources().map_or_else(|| parts.clone(), |all| all.list_scope(parts));
        let mut last = owners.listed.lock().await;
        let identities = match last.as_ref().filter(|one| one.begun > arrived && one.scope == scope)
        {
            Some(listed) => listed.identities.clone(),
            None => {
                let begun = Instant::now();
                lock(&owners.seen).retain(|_, (_, until)| begun < *until);
                let identities = self.candidates(&scope).await?.into();
                last.insert(Listed { begun, scope, identities }).identities.clone()
            }
        };
        let mut own = Vec::new();
        for identity in identities.iter() {
            let id = hash(self.kind.identity.external_name(identity));
            let known = lock(&owners.seen).get(&id).map(|(owner, _)| *owner);
            let owner = match known {
                Some(owner) => owner,
                None => self.remember(identity, &midway(|| self.tags_of(identity)).await?),
            };
            own.extend((owner == wanted).then(|| identity.clone()));
        }
        drop(last);
        if let Some(resources) = self.resources() {
            return resources.find_among(own, parts).await;
        }
        let mut found = Vec::new();
        for identity in own {
            found.extend(self.search(&identity, tags).await?);
        }
        Ok(found)
    }

    async fn candidates(&self, scope: &Identity) -> Result<Vec<Identity>, AwsError> {
        let identity = &self.kind.identity;
        match (self.resources(), self.kind.lookup.as_ref().zip(identity.assigned.as_ref())) {
            (Some(resources), _) => resources.candidates(scope).await,
            (None, Some((lookup, assigned))) => {
                let ids = self.look_up(lookup, scope, &BTreeMap::new()).await?.into_iter();
                Ok(ids
                    .map(|id| scope.clone().into_iter().chain([(assigned.clone(), id)]).collect())
                    .collect())
            }
            (None, None) => Ok(Vec::new()),
        }
    }

    async fn tags_of(&self, identity: &Identity) -> Result<Value, AwsError> {
        let Some(resources) = self.resources() else { return self.read_tags(identity).await };
        let seen = resources.observe(identity).await?;
        Ok(seen.map(|seen| seen.values[TAGS].clone()).unwrap_or_default())
    }
}
