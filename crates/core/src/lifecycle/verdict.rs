//! Decides whether a resource is this object's, may become so, or is somebody else's.

use super::{Readiness, State};
use crate::{
    AwsError, Blocked, Identity, Key, OWNER_TAG, Object, Observation, Reason, Result, Retry,
    ownership::{self, Holder, Ownership},
    plan,
    record::{Resource, Supersession, Tenure},
    resolve::Dependency,
};
use ferrule_api::{
    descriptor::{Kind, Phase, Repeated, TAGS},
    envelope::Spec,
    path,
    provider_config::AdoptionLimit,
};
use std::sync::Arc;

const ELSEWHERE: &str = "an object of another namespace";

pub enum Verdict {
    Ours,
    Adoptable,
    Foreign(Blocked),
}

impl State<'_> {
    /// Fails when it is too early to tell.
    pub fn verdict(&mut self, seen: &Observation) -> Result<Verdict> {
        let recorded = self.record.resource.clone().filter(|_| self.is_recorded(seen));
        if let Some(at) = &self.kind.identity.incarnation
            && recorded.as_ref().is_some_and(|held| held.incarnation.is_some())
            && seen.incarnation(self.kind).is_none()
        {
            return Err(
                self.aws_failure(AwsError::incomplete(&self.kind.reads[0].call.operation, at))
            );
        }
        let tenure = recorded.as_ref().map(|held| held.tenure);
        let held = recorded.as_ref().filter(|held| held.tenure == Tenure::Held);
        let is_move = self.is_moving_in(seen);
        if !self.kind.tagged {
            let is_ours = held
                .is_some_and(|held| !held.restored || self.rivals(&held.identity).is_empty())
                || self.kind.create.is_none()
                || self.is_result_of_intent(seen);
            return Ok(if is_ours {
                Verdict::Ours
            } else if is_move {
                self.move_in(seen)
            } else {
                self.adopt_untagged(seen, recorded.is_some())
            });
        }
        if seen.hides_tags {
            let state = seen.describe_state(self.kind, false);
            return match seen.phase(self.kind) {
                _ if held.is_some_and(|held| !held.restored) => Ok(Verdict::Ours),
                Some(Phase::Busy) => Err(self.wait_for_aws(state)),
                _ => Ok(self.taken(seen, &format!("its tags cannot be read while {state}"))),
            };
        }
        // A replacement changes the owner tag of the recorded resource, and can be cut short or taken back.
        let (installation, key) = (&self.operator.installation, &self.object.key);
        let own_tags =
            [ownership::owner_tag, ownership::replaced_owner_tag].map(|tag| tag(installation, key));
        let shown = seen.values[TAGS][OWNER_TAG].as_str();
        let owner =
            shown.filter(|tag| is_move || held.is_some() && own_tags.iter().any(|own| own == tag));
        Ok(
            match ownership::judge(&seen.values[TAGS], owner.unwrap_or(&self.owner()), &self.holder)
            {
                Ownership::Ours if is_move => self.move_in(seen),
                Ownership::Ours => Verdict::Ours,
                Ownership::Elsewhere(by) if by.epoch > self.holder.epoch => {
                    Verdict::Foreign(self.superseded(Supersession { by, through: None }))
                }
                Ownership::Elsewhere(Holder { cluster, epoch }) if epoch == self.holder.epoch => {
                    self.taken(
                        seen,
                        &format!(
                            "Kubernetes cluster {cluster} holds it with the same epoch, {epoch}"
                        ),
                    )
                }
                // Raising the epoch is how a person asks for what this cluster has lost.
                Ownership::Elsewhere(_)
                    if (held.is_some() || self.record.superseded.is_some())
                        && self.may_take_back() =>
                {
                    Verdict::Adoptable
                }
                Ownership::Elsewhere(Holder { cluster, .. }) => self.adopt(
                    seen,
                    AdoptionLimit::IfOwned,
                    &format!("Kubernetes cluster {cluster} holds it"),
                ),
                Ownership::Unowned if self.is_ours_without_tags(seen, held)? => Verdict::Ours,
                Ownership::Unowned if matches!(tenure, Some(Tenure::Held | Tenure::Lost)) => {
                    let why = format!("lacks its owner tag, {OWNER_TAG}={}", self.owner());
                    self.adopt(seen, AdoptionLimit::IfExists, &why)
                }
                Ownership::Unowned => {
                    self.adopt(seen, AdoptionLimit::IfExists, "this object did not create it")
                }
                Ownership::Released(owner) => self.adopt_released(seen, &owner),
                // Two objects with force must not take it from each other without end.
                Ownership::OtherOwner(owner)
                    if matches!(tenure, Some(Tenure::Held | Tenure::Lost)) =>
                {
                    self.taken(seen, &format!("has passed to {}", self.owner_name(&owner)))
                }
                Ownership::OtherOwner(owner) => {
                    let holder = ownership::other_holder(&seen.values[TAGS], &self.holder);
                    let place =
                        holder.map(|holder| format!(" in Kubernetes cluster {}", holder.cluster));
                    self.adopt(
                        seen,
                        AdoptionLimit::Force,
                        &format!(
                            "belongs to {}{}",
                            self.owner_name(&owner),
                            place.unwrap_or_default()
                        ),
                    )
                }
            },
        )
    }

    /// A move is no adoption, and so needs no policy.
    fn move_in(&self, seen: &Observation) -> Verdict {
        match self.obstructing_rival(seen) {
            Some(rival) => self.taken(seen, &format!("{} manages it", self.rival_name(&rival))),
            None if is_leaving(self.kind, seen) => self.taken(seen, "it is being deleted"),
            None => Verdict::Adoptable,
        }
    }

    /// A tenant is not told the names of another namespace's objects.
    pub fn rival_name(&self, rival: &Object) -> String {
        match rival.key.namespace == self.object.key.namespace {
            true => rival.key.to_string(),
            false => ELSEWHERE.into(),
        }
    }

    fn owner_name<'o>(&self, owner: &'o str) -> &'o str {
        let is_here = owner.split('/').next() == Some(&self.operator.installation);
        if is_here && ownership::namespace_of(owner) != self.object.key.namespace {
            ELSEWHERE
        } else {
            owner
        }
    }

    /// Kept data is not for another namespace to take, unless a grant says so.
    fn adopt_released(&self, seen: &Observation, owner: &str) -> Verdict {
        let (own, name) = (&self.object.key, owner.splitn(4, '/').nth(3).unwrap_or_default());
        let former = Key::new(
            own.kind,
            ownership::namespace_of(owner),
            name.trim_end_matches(ownership::REPLACED),
        );
        let is_near = self.cache.allows_move(&former, &own.namespace);
        let needs = if is_near { AdoptionLimit::IfExists } else { AdoptionLimit::Force };
        self.adopt(seen, needs, &format!("was released by {}", self.owner_name(owner)))
    }

    /// Nothing in AWS says whose it is. It passes for an earlier cluster's only where there has been
    /// one, and where it is as the manifest would have made it.
    fn adopt_untagged(&self, seen: &Observation, is_hinted: bool) -> Verdict {
        match &self.policy.release {
            Some(release) if release.owner != self.owner() => {
                return self.adopt_released(seen, &release.owner);
            }
            Some(_) if self.policy.reach.is_some() && self.obstructing_rival(seen).is_none() => {
                return Verdict::Adoptable;
            }
            _ => {}
        }
        let has_predecessor = is_hinted || self.policy.has_predecessor;
        let (needs, doubt) = match self.policy.reaches(AdoptionLimit::IfOwned) {
            _ if self.holder.is_unknown() => (AdoptionLimit::IfOwned, ""),
            true if !has_predecessor => (
                AdoptionLimit::IfExists,
                ". It takes no tags, and no other resource's tags show an earlier cluster, so it may be made by hand",
            ),
            true if plan::contradicts(self.kind, &self.policy.declared, &seen.values) => (
                AdoptionLimit::IfExists,
                ". It takes no tags and differs from the spec, so it may be made by hand",
            ),
            false if !has_predecessor => (AdoptionLimit::IfExists, ""),
            _ => (AdoptionLimit::IfOwned, ""),
        };
        self.adopt(seen, needs, &format!("this object did not create it{doubt}"))
    }

    /// Notes what would stop an object that only its provider config holds to observing.
    pub fn rehearse(&mut self, seen: &Observation) {
        if self.object.spec.as_ref().is_ok_and(Spec::only_observes) {
            return;
        }
        let before = (self.record.clone(), self.status.clone());
        if let Ok(Verdict::Foreign(blocked)) = self.verdict(seen) {
            self.notes.push(format!(
                "Without observeOnly it would be {}: {}",
                blocked.reason, blocked.message
            ));
        }
        ((self.record, self.status), self.readiness) = (before, Readiness::AsBefore);
    }

    fn may_take_back(&self) -> bool {
        self.policy.reach.is_some()
            && self.policy.config().1.adoption.limit >= AdoptionLimit::IfOwned
    }

    /// `why` says why it is not this object's yet.
    fn adopt(&self, seen: &Observation, needs: AdoptionLimit, why: &str) -> Verdict {
        if seen.is_managed_by_aws(self.kind) {
            return self.taken(seen, "an AWS service manages it, so it is never adopted");
        }
        if self.policy.is_by_name_only && (needs > AdoptionLimit::IfOwned || !self.kind.tagged) {
            let shown = path::text(&seen.values, "arn").unwrap_or("it");
            return self.taken(
                seen,
                &format!(
                    "has the name, but {shown} is not what the external name or matchTags describe"
                ),
            );
        }
        if self.policy.is_capped && !self.policy.reaches(needs) && needs < AdoptionLimit::Force {
            let (config, settings) = self.policy.config();
            let message = format!(
                "adopting {} needs {needs:?}, which is above the limit {:?} of {}",
                seen.external_name(self.kind),
                settings.adoption.limit,
                config.key
            );
            return Verdict::Foreign(Retry::Stalled.because(Reason::Forbidden, message));
        }
        if let Some(rival) =
            self.obstructing_rival(seen).filter(|_| self.policy.reaches(needs) || !self.kind.tagged)
        {
            return self.taken(seen, &format!("{} manages it", self.rival_name(&rival)));
        }
        if !self.policy.reaches(needs) || is_leaving(self.kind, seen) {
            let advice = match needs {
                _ if self.policy.reaches(needs) => "It is being deleted".into(),
                _ if self.policy.reach.is_none() => return self.taken(seen, why),
                AdoptionLimit::Force => "Taking it needs adoption.force".into(),
                needs => format!("Adopting it needs adoption.policy {needs:?}"),
            };
            return self.taken(seen, &format!("{why}. {advice}"));
        }
        if needs > AdoptionLimit::IfOwned && !self.has_match_tags(seen) {
            return self.taken(seen, "lacks the tags in adoption.matchTags");
        }
        Verdict::Adoptable
    }

    fn taken(&self, seen: &Observation, why: &str) -> Verdict {
        let retry = if is_leaving(self.kind, seen) { Retry::Busy } else { Retry::Stalled };
        let name = seen.external_name(self.kind);
        Verdict::Foreign(
            retry.because(Reason::AlreadyExists, format!("{name} exists in AWS, and {why}")),
        )
    }

    fn is_ours_without_tags(&self, seen: &Observation, held: Option<&Resource>) -> Result<bool> {
        let held = held.filter(|held| !held.restored);
        let new = held.filter(|held| held.created && !held.was_ready);
        if !plan::is_created(self.kind, TAGS) {
            if new.is_some() || self.is_result_of_intent(seen) {
                return Ok(true);
            }
        } else {
            // AWS refuses a name that is taken, so the create made it, though its tags were dropped.
            let is_refused = self
                .kind
                .create
                .as_ref()
                .is_some_and(|create| create.repeated == Repeated::Refused);
            if new.is_some_and(|held| is_refused && self.is_within_grace(held.since))
                && self.kind.identity.incarnation.is_none()
            {
                return Ok(true);
            }
            let attempt = self.record.intent.as_ref().filter(|_| !self.names_repeat());
            let since = new.map(|held| held.since).or(attempt.map(|intent| intent.at));
            if since.is_some_and(|then| self.is_within_grace(then)) {
                return Err(self.wait_for_aws("waiting for AWS to show the new resource's tags"));
            }
        }
        // Without an incarnation, a stranger's replacement looks the same as stripped tags.
        Ok(held.is_some_and(|held| held.incarnation.is_some()))
    }

    pub fn is_recorded(&self, seen: &Observation) -> bool {
        self.record.resource.as_ref().is_some_and(|held| {
            let incarnations = held.incarnation.as_ref().zip(seen.incarnation(self.kind));
            held.identity == seen.identity && incarnations.is_none_or(|(then, now)| *then == now)
        })
    }

    pub fn has_match_tags(&self, seen: &Observation) -> bool {
        self.policy.match_tags.iter().all(|(key, value)| seen.values[TAGS][key] == *value)
    }

    /// The name was free just before the create, and what bears it now looks like what was sent.
    pub fn is_result_of_intent(&self, seen: &Observation) -> bool {
        self.record.intent.as_ref().is_some_and(|intent| {
            // A stranger's may look the same, so only the identifier that AWS named for the request tells.
            if self.kind.cloud_control.is_some() && self.names_repeat() {
                return !intent.sent.is_empty()
                    && self.intended_identity().as_ref() == Some(&seen.identity);
            }
            intent.identity.iter().all(|(part, value)| seen.identity.get(part) == Some(value))
                && intent.sent.iter().any(|sent| !plan::contradicts(self.kind, sent, &seen.values))
                && self.rivals(&intent.identity).is_empty()
        })
    }

    /// For a resource with neither a name nor tags: whether it is as the manifest would have made it, and no other object's.
    pub fn is_lookalike(&self, seen: &Observation) -> bool {
        self.kind.cloud_control.is_some()
            && !self.kind.tagged
            && plan::patch::describes(self.kind, &self.policy.declared, &seen.values)
            && self.obstructing_rival(seen).is_none()
    }

    /// The other objects of this cluster whose records claim the same name.
    pub fn rivals(&self, identity: &Identity) -> Vec<Arc<Object>> {
        let former = self.policy.moved_from.as_ref().filter(|from| from.is_allowed);
        self.cache.dependants(&self.name_claim(identity), usize::MAX, |other| {
            *other.key != self.object.key && former.is_none_or(|from| from.key != *other.key)
        })
    }

    /// Where the tags name a rival as the owner, they decide. Any other claim may not show in them yet.
    pub fn obstructing_rival(&self, seen: &Observation) -> Option<Arc<Object>> {
        self.rivals(&seen.identity).into_iter().find(|rival| {
            let held = rival.record().unwrap_or_default().resource;
            let owner = ownership::owner_tag(&self.operator.installation, &rival.key);
            seen.values[TAGS][OWNER_TAG] != owner
                && (!self.names_repeat() || held.is_some_and(|held| held.identity == seen.identity))
        })
    }

    pub fn name_claim(&self, identity: &Identity) -> Dependency {
        Dependency::name(self.object.registered, &self.location, identity)
    }

    pub fn names_repeat(&self) -> bool {
        self.kind.create.as_ref().is_some_and(|create| create.repeated == Repeated::Duplicates)
    }
}

/// It will soon be gone, and nothing can stop that.
fn is_leaving(kind: &Kind, seen: &Observation) -> bool {
    seen.phase(kind) == Some(Phase::Deleting) && !seen.is_restorable(kind)
}
