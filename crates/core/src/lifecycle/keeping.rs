//! Decides whether a deleted object's resource stays, and keeps track of the kept ones that need it.
//!
//! An object that keeps its resource says so in its record. Each object that it needs copies that
//! into its own, and only then does the first one go. So the order of deletion does not matter, and
//! the two may be in different shards.

use super::State;
use crate::{
    ConfigKey, Key, Object, Outcome, Progress, Reason, Result, Retry,
    cache::{Cached, Keeper},
    deletion::{Cause, Facts, Rule},
    record::{KeptUser, Record, Replaced},
    resolve::Dependency,
};
use ferrule_api::envelope::{DeletionPolicy, Spec};
use std::sync::Arc;

/// The record has a copy in an annotation, and so must stay small.
const MAX_KEPT_USERS: usize = 64;

impl State<'_> {
    pub fn deletion_rule(&self) -> Rule {
        let key =
            |spec: &Spec| ConfigKey::of(&spec.provider_config_ref, &self.object.key.namespace);
        let config =
            self.object.spec.iter().find_map(|spec| self.cache.provider_config(&key(spec)));
        let settings = config.as_ref().and_then(|config| config.spec.as_ref().ok());
        Facts::of(self.object, &self.record).rule(self.kind, settings)
    }

    /// Why deleting the object would keep its resource, as far as the cache knows.
    pub fn foreseen_cause(&self, is_terminating: bool) -> Option<Cause> {
        if let Some(heir) = self.heir() {
            return Some(Cause::Moved(heir.key.seen_from(&self.object.key.namespace)));
        }
        match self.deletion_rule() {
            Rule::Keep(cause) => Some(cause),
            _ if let Some(cause) = self.cause_from_other_namespaces() => Some(cause),
            Rule::Delete => None,
            Rule::Default => self.recorded_cause().or_else(|| {
                let keeper = self.keepers(&Rule::Default, is_terminating).into_iter().next()?;
                let name = keeper.object.key.seen_from(&self.object.key.namespace);
                Some(if keeper.is_parent { Cause::PartOf(name) } else { Cause::UsedBy(name) })
            }),
        }
    }

    pub fn foreseen_policy(&self) -> DeletionPolicy {
        self.foreseen_cause(false).map_or(DeletionPolicy::Delete, |_| DeletionPolicy::Orphan)
    }

    /// Whether another object's resource waits only for its users before it is deleted.
    pub fn is_doomed(&self, other: &Object) -> bool {
        let cache = &self.cache;
        other.is_deleting
            && match cache.rule(&other.key) {
                Some(Rule::Delete) => true,
                Some(Rule::Default) => other.status.deletion_policy != Some(DeletionPolicy::Orphan),
                _ => false,
            }
    }

    /// Those that count under this rule.
    pub fn keepers(&self, rule: &Rule, is_terminating: bool) -> Vec<Keeper> {
        let mut keepers = self.cache.keepers(&self.object.key, is_terminating);
        keepers.retain(|keeper| self.heeds(rule, keeper.is_parent));
        keepers
    }

    pub fn heeds(&self, rule: &Rule, is_parent: bool) -> bool {
        if is_parent { *rule != Rule::Delete } else { !self.kind.is_setting }
    }

    fn recorded_cause(&self) -> Option<Cause> {
        let (name, user) = self.record.kept_users.iter().next_back()?;
        Some(if user.is_parent {
            Cause::PartOf(describe(name))
        } else {
            Cause::UsedBy(describe(name))
        })
    }

    /// Needs no AWS call, so that a paused or stalled object holds up nobody.
    pub fn record_kept_users(&mut self) {
        if !self.record.holds_resource() {
            return;
        }
        // An object that holds one again answers for what it uses.
        let (cache, object) = (self.cache, self.object);
        let mut users = std::mem::take(&mut self.record.kept_users);
        users.retain(|name, user| {
            !cache.is_held(object, user.namespace.as_ref().unwrap_or(&object.key.namespace), name)
                || self.is_left_behind(name, user)
        });
        self.record.kept_users = users;
        self.record_users_left_behind();
        for keeper in self.keepers_that_left() {
            let other = keeper.object.open();
            match other.record().ok().and_then(|record| record.replaced) {
                Some(old) if !is_used_by(&object.key, &keeper.object, &old) => {}
                Some(old) => self.add_user_of(&keeper, Some((old.kept_name, place_of(old.record)))),
                None => self.add_user_of(&keeper, as_kept_user(&other)),
            }
        }
        self.record_unseen_grantees();
    }

    fn keepers_that_left(&self) -> Vec<Keeper> {
        let mut going = self.cache.leaving_needers(&self.object.key);
        going.retain(|keeper| self.heeds(&Rule::Default, keeper.is_parent));
        going
    }

    /// Also those whose objects will go later, and find none of this resource to tell.
    pub fn record_coming_users(&mut self) {
        let revoked = self.cache.revoked_users(&self.object.key).into_iter();
        let revoked = revoked.map(|object| Keeper { object, is_parent: false });
        for keeper in self.keepers(&Rule::Delete, false).into_iter().chain(revoked) {
            self.add_user_of(&keeper, as_kept_user(&keeper.object.open()));
        }
    }

    fn add_user_of(&mut self, keeper: &Keeper, user: Option<(String, KeptUser)>) {
        let namespace = Some(keeper.object.key.namespace.clone())
            .filter(|theirs| *theirs != self.object.key.namespace);
        if let Some((name, user)) = user {
            self.add_kept_user(name, KeptUser { is_parent: keeper.is_parent, namespace, ..user });
        }
    }

    pub fn add_kept_user(&mut self, name: String, user: KeptUser) {
        let users = &mut self.record.kept_users;
        match users.len() < MAX_KEPT_USERS || users.contains_key(&name) || user.is_parent {
            true => users.insert(name, user),
            false => users.insert(user.stand_in(&name, ""), KeptUser::default()),
        };
    }

    /// Why a kept resource has this one kept too. Fails while one that an explicit `Delete` must not break is in AWS.
    pub fn heed_kept_users(&self, rule: &Rule) -> Result<Option<Cause>> {
        if let Some(cause) = self.recorded_cause().filter(|_| *rule == Rule::Default) {
            return Ok(Some(cause));
        }
        let users = self.record.kept_users.iter().filter(|(_, user)| !user.is_parent);
        let users: Vec<_> = users.map(|(name, _)| describe(name)).collect();
        if users.is_empty() {
            return Ok(None);
        }
        let message = format!(
            "deletion waits while these kept resources, which use it, are in AWS: {}. To keep it too, set deletionPolicy: Orphan",
            users.join(", ")
        );
        Err(Retry::Busy.because(Reason::InUse, message))
    }

    /// Whether the keepers are others while the namespace terminates. A parent then keeps its parts,
    /// and through them what they use.
    pub fn may_gain_keepers(&self, rule: &Rule) -> bool {
        self.keepers(rule, false).is_empty()
            && (self.kind.part_of.is_some() || self.cache.is_used(&self.object.key))
    }

    /// Each will leave its mark as it goes, or else stop needing the resource.
    pub fn wait_for_keepers(&self, rule: &Rule, is_terminating: bool) -> Result {
        let name = |keeper: &Keeper| keeper.object.key.seen_from(&self.object.key.namespace);
        let names = Vec::from_iter(self.keepers(rule, is_terminating).iter().map(name));
        if names.is_empty() {
            return Ok(());
        }
        let message = format!(
            "deletion waits while these need it, whose resources would be kept: {}",
            names.join(", ")
        );
        Err(Retry::Watched.because(Reason::InUse, message))
    }

    /// Says that the resource stays, and is done once all that it needs has recorded that. Others go
    /// by the `stored` object.
    pub fn hand_on_keeping(&mut self, stored: &Object) -> Outcome {
        if !self.record.holds_resource() {
            return Ok(Progress::Done);
        }
        let Some((name, user)) = as_kept_user(stored) else {
            return Ok(Progress::Step(
                Reason::Deleting,
                "found the resource of an unanswered create".into(),
            ));
        };
        let needed = self.cache.needed_by(&self.object.key);
        self.wait_until_recorded(&name, &user, needed).map(|()| Progress::Done)
    }

    /// The same for the resource that the object has replaced, while its record is the current one.
    pub fn hand_on_replaced(&mut self) -> Result {
        let (key, record) = (&self.object.key, self.record.clone());
        let Some((own, old)) = self
            .cache
            .cached(key)
            .zip(self.set_aside.as_ref().and_then(|own| own.replaced.clone()))
        else {
            return Ok(());
        };
        let (old, mut needed) = (Replaced { record, ..*old }, self.cache.needed_by(key));
        needed.retain(|other| {
            is_used_by(&other.key, &own, &old) && !self.cache.is_part_of(&other.key, key)
        });
        self.wait_until_recorded(&old.kept_name, &place_of(old.record.clone()), needed)
    }

    fn wait_until_recorded(
        &mut self,
        name: &String,
        user: &KeptUser,
        needed: Vec<Arc<Cached>>,
    ) -> Result {
        self.require_sight(self.cache.unseen_needed(self.object))?;
        let needed = needed.iter().map(|other| other.open()).filter(|other| {
            let theirs = other.record().unwrap_or_default();
            let is_told = [name, &user.stand_in(name, "")]
                .iter()
                .any(|key| theirs.kept_users.contains_key(*key));
            let is_part = self.cache.is_part_of(&other.key, &self.object.key);
            !is_told && (is_part || !other.registered.kind.is_setting) && other.has_finalizer()
        });
        let needed: Vec<_> =
            needed.map(|other| other.key.seen_from(&self.object.key.namespace)).collect();
        if needed.is_empty() {
            return Ok(());
        }
        self.record.is_kept = true;
        let message = format!(
            "the resource is kept, once these have recorded that it needs theirs: {}",
            needed.join(", ")
        );
        Err(Retry::Busy.because(Reason::Deleting, message))
    }
}

/// For one of the targets of `user`: whether its replaced resource has that too, and not only the new one.
fn is_used_by(target: &Key, user: &Cached, old: &Replaced) -> bool {
    !user.depends_on(&Dependency::Object(target.clone()))
        || old.record.uses.contains(&target.recorded_in(&user.key.namespace))
}

pub(super) fn as_kept_user(object: &Object) -> Option<(String, KeptUser)> {
    let record = object.record().ok().filter(|record| record.resource.is_some())?;
    Some((object.kept_name()?, place_of(record)))
}

fn place_of(record: Record) -> KeptUser {
    let identity = record.resource.map(|held| held.identity).unwrap_or_default();
    KeptUser { location: record.location, identity, ..KeptUser::default() }
}

fn describe(kept_name: &str) -> String {
    match kept_name.strip_prefix('+').and_then(|rest| rest.split_once('/')) {
        Some((kind, region)) => format!("a {kind} in {region}"),
        None => kept_name.replacen('=', " ", 1),
    }
}
