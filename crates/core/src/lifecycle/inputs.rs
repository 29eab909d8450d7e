//! Resolves the spec, and says where its resource is to be looked for.

use super::State;
use crate::{
    Blocked, EXTERNAL_NAME, Identity, Reason, Result, Retry,
    plan::MAX_TAGS,
    record::Tenure,
    resolve::{self, Resolution, Secrets},
};
use ferrule_api::{
    descriptor::{Source, TAGS},
    envelope::{Condition, ManagementPolicy, Spec},
    provider_config::AdoptionLimit,
};
use jiff::Timestamp;
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet};

pub struct Inputs {
    pub resolution: Resolution,
    /// Of all that the spec resolves to.
    pub digest: String,
    /// The new resources of the targets that are being replaced, as the record has them.
    pub followed: BTreeMap<String, Timestamp>,
}

/// What the manifest says about where to look. A delete has none of it.
#[derive(Default)]
pub struct Wanted {
    /// The name that a create would use.
    pub named: Option<Identity>,
    /// The parts to search by in its place: an external name's, or too few to be unique.
    pub instead: Option<Identity>,
}

impl State<'_> {
    /// Adds the provider config's tags and Ferrule's own to what the spec resolves to.
    pub fn resolve(&mut self, spec: &Spec, secrets: &Secrets) -> Inputs {
        // First, so that the values are at least as recent.
        let followed = self.replacing_targets();
        let external = self
            .policy
            .external
            .as_ref()
            .map(|external| external.fields.clone())
            .unwrap_or_default();
        let mut resolution =
            resolve::resolve(self.object, spec, &self.record, &external, secrets, self.cache);
        self.memory.recent_secrets.renew(std::mem::take(&mut resolution.redactor));
        if self.kind.tagged && !spec.only_observes() {
            let is_caseless = self.object.registered.hooks.has_caseless_tags();
            let tags = &mut resolution.desired.values[TAGS];
            for (key, value) in &self.policy.config().1.default_tags {
                let is_taken =
                    |own: &String| own == key || is_caseless && own.eq_ignore_ascii_case(key);
                if !tags.as_object().is_some_and(|tags| tags.keys().any(is_taken)) {
                    tags[key] = value.as_str().into();
                }
            }
            for (key, value) in self.ownership_tags() {
                tags[key] = value.into();
            }
            let count = crate::count_tags(tags);
            if count > MAX_TAGS {
                resolution.mistakes.push(format!(
                    "spec.forProvider.tags: AWS takes {MAX_TAGS}, and with the provider config's defaultTags and Ferrule's own two there are {count}"
                ));
            }
        }
        if !self.kind.tagged {
            self.policy.declared = resolution.desired.public(self.kind);
        }
        self.record.secret_fields = resolution.desired.secret.clone();
        self.resolved = (self.kind.cloud_control.is_some() && resolution.is_complete())
            .then(|| resolution.desired.values.clone());
        let digest = self
            .digester
            .digest("resolved", &json!([resolution.desired.values, resolution.values]));
        Inputs { resolution, digest, followed }
    }

    /// Fails with what stops every write, and otherwise records what the spec has chosen.
    pub fn take_resolution(&mut self, spec: &Spec, resolution: &Resolution) -> Result {
        // An edit that the new text has let in must be free to go back.
        if !resolution.mistakes.is_empty() && spec.replacement_text().is_some() {
            self.status.frozen_fields.clear();
        }
        resolution.check()?;
        self.record.selected = resolution.selected.clone();
        self.record.reset_token.take_if(|_| resolution.to_generate.is_empty());
        if !self.record.may_hold_resource() {
            self.record.granted_uses.clear();
        }
        if !spec.only_observes() {
            self.record.granted_uses.extend(resolution.granted.iter().cloned());
        }
        Ok(())
    }

    /// Fails where the resource need not, or cannot, be looked for.
    pub fn check_inputs(&mut self, spec: &Spec, resolution: &Resolution) -> Result<Wanted> {
        self.take_resolution(spec, resolution)?;
        let wanted = self.wanted(spec, resolution);
        if !self.record.may_hold_resource() {
            // Unless the resource may well exist, there is no need to look while it cannot be created.
            let may_exist = self.policy.reaches(AdoptionLimit::IfOwned)
                || self.looks_ahead()
                || self.foreign_target().is_some();
            if spec.allows(ManagementPolicy::Create) && !may_exist {
                self.check_creatable(resolution)?;
            }
            self.require_name(resolution, wanted.instead.as_ref().or(wanted.named.as_ref()))?;
        }
        Ok(wanted)
    }

    pub fn wanted(&self, spec: &Spec, resolution: &Resolution) -> Wanted {
        let (identity, named) = (&self.kind.identity, resolution.named(self.kind));
        let mut parts = resolution.known_parts(self.kind);
        parts.retain(|part, _| identity.name.as_ref() != Some(part) || self.declares_name(spec));
        let can_list = self.kind.lookup.as_ref().is_some_and(|lookup| lookup.items.is_some());
        let is_awaited = identity.named.iter().any(|part| resolution.desired.is_unresolved(part));
        let instead = match &self.policy.external {
            Some(external)
                if identity.assigned.as_ref().is_some_and(|id| external.parts.contains_key(id)) =>
            {
                // An id may be unique only within a parent, which the spec then names.
                let needed = self.kind.reads[0].call.input.iter().filter_map(|binding| {
                    match &binding.from {
                        Source::Identity(part) => Some(part),
                        _ => None,
                    }
                });
                let given = |part: &String| {
                    Some((part.clone(), external.parts.get(part).or(parts.get(part))?.clone()))
                };
                needed
                    .map(given)
                    .collect::<Option<Identity>>()
                    .map(|needed| needed.into_iter().chain(external.parts.clone()).collect())
            }
            Some(_) => named.clone(),
            None if self.policy.match_tags.is_empty() || !can_list || is_awaited => None,
            None => (parts.len() < identity.named.len()).then_some(parts),
        };
        Wanted { named, instead }
    }

    pub fn declares_name(&self, spec: &Spec) -> bool {
        self.kind.identity.name.as_ref().is_none_or(|name| spec.for_provider.get(name).is_some())
    }

    /// Fails if the external name is of another place than the calls go to.
    pub fn check_external(&self, spec: &Spec, partition: &str) -> Result {
        let Some(external) = &self.policy.external else { return Ok(()) };
        // AWS's own policies can be looked at from any account.
        let account = external.account.as_ref().filter(|id| !spec.only_observes() || *id != "aws");
        for (noun, named, own) in [
            ("region", external.region.as_ref(), &*self.location.region),
            ("partition", external.partition.as_ref(), partition),
            ("account", account, &self.location.account),
        ] {
            if let Some(other) = named.filter(|other| *other != own) {
                let message = format!(
                    "the annotation {EXTERNAL_NAME} names a resource in {noun} {other}, and this object's {noun} is {own}"
                );
                return Err(Retry::Stalled.because(Reason::InvalidSpec, message));
            }
        }
        Ok(())
    }

    /// A referenced object that does not hold its resource, and its word on that. It may stand
    /// behind others that wait for it.
    fn foreign_target(&self) -> Option<(String, Condition)> {
        let (mut open, mut seen) = (self.targets(), BTreeSet::new());
        while let Some(target) = open.pop() {
            // What another namespace's object waits for is that namespace's business.
            let is_near = target.key.namespace == self.object.key.namespace;
            let Some(synced) = target.status.condition("Synced").filter(|_| is_near) else {
                continue;
            };
            if synced.reason == Reason::AlreadyExists || synced.reason == Reason::Superseded {
                return Some((target.key.without_namespace(), synced.clone()));
            }
            if synced.reason == Reason::WaitingForReference && seen.insert(target.key.clone()) {
                open.splice(..0, self.targets_of(&target));
            }
        }
        None
    }

    /// An object that cannot even name its resource without such a target shares its fate.
    pub fn blame_target(&mut self, blocked: Blocked) -> Blocked {
        if blocked.reason != Reason::WaitingForReference {
            return blocked;
        }
        let Some((target, synced)) = self.foreign_target() else {
            return blocked;
        };
        let message =
            format!("{}. {target} is {}: {}", blocked.message, synced.reason, synced.message);
        if synced.reason == Reason::Superseded && self.record.tenure() != Some(Tenure::Held) {
            return Retry::Stalled.because(Reason::Superseded, message);
        }
        Blocked { message, ..blocked }
    }
}
