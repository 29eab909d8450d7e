//! Decides whether missing Secrets may be generated. One must never hold a value that AWS does not get, and a
//! value that is in use is reset only when a person asks.

use super::{Found, State};
use crate::{
    RESET_CREDENTIALS, Reason, Result, Retry,
    resolve::{Dependency, Resolution},
};
use ferrule_api::{
    descriptor::Mutability,
    envelope::{ManagementPolicy, Spec},
    path,
};

impl State<'_> {
    /// Succeeds if nothing is missing, if the values are for a new resource, or if a reset is approved.
    pub fn permit_generating(
        &mut self,
        spec: &Spec,
        resolution: &Resolution,
        found: &Found,
    ) -> Result {
        let Some(name) = resolution.to_generate.keys().next() else { return Ok(()) };
        let missing = |why: &str| {
            Retry::Watched.because(
                Reason::WaitingForSecret,
                format!("Secret {name:?} does not exist, and {why}"),
            )
        };
        let user = match found {
            Found::Foreign(_) => return Ok(()),
            Found::Nothing => {
                if self.has_recent_intent() {
                    return Err(self
                        .wait_for_aws("waiting to see whether an unanswered create took effect"));
                }
                let Some(user) = self.other_user(resolution)? else { return Ok(()) };
                user
            }
            Found::Ours(_) | Found::Adoptable(_) => {
                match self.obstacle_to_reset(spec, resolution) {
                    Some(why) => {
                        return Err(missing(&format!(
                            "no new value would reach the existing resource, since {why}. Restore the Secret"
                        )));
                    }
                    None => "the resource in AWS".into(),
                }
            }
        };
        // The value is new for each loss, so an annotation left in Git approves only one reset.
        let token =
            self.record.reset_token.get_or_insert_with(|| self.now.as_millisecond().to_string());
        match self.object.annotation(RESET_CREDENTIALS) == Some(token) {
            true => Ok(()),
            false => Err(missing(&format!(
                "{user} may be using its value. Restore the Secret. To set a new value instead, annotate this object with {RESET_CREDENTIALS}={token}"
            ))),
        }
    }

    fn obstacle_to_reset(&self, spec: &Spec, resolution: &Resolution) -> Option<String> {
        if !spec.allows(ManagementPolicy::Update) {
            return Some(self.lacking(ManagementPolicy::Update));
        }
        resolution.to_generate.values().flat_map(|keys| keys.values()).find_map(|generated| {
            let at = &generated.field;
            let is_fixed = self
                .kind
                .spec
                .field(at)
                .is_none_or(|field| field.mutability != Mutability::Updatable);
            match resolution.desired.ignored.iter().any(|ignored| path::is_within(at, ignored)) {
                true => Some(format!("ignoreChanges has {at}")),
                false => is_fixed.then(|| format!("{at} is set only at creation")),
            }
        })
    }

    /// Another object that has a resource, and would send it the new value.
    fn other_user(&self, resolution: &Resolution) -> Result<Option<String>> {
        let own = &self.object.key;
        for name in resolution.to_generate.keys() {
            let secret = Dependency::Secret(own.namespace.clone(), name.clone());
            for other in self.cache.dependants(&secret, usize::MAX, |other| *other.key != *own) {
                let record = other.record().unwrap_or_default();
                if record.holds_resource() || record.reset_token.is_some() {
                    return Ok(Some(other.key.without_namespace()));
                }
                if other.status.observed_generation < 0
                    && self.is_within_grace(other.created)
                    && !self.looks_ahead()
                {
                    let message = format!(
                        "waiting for {}, which also uses Secret {name:?}",
                        other.key.without_namespace()
                    );
                    return Err(self.wait_for_aws(message));
                }
            }
        }
        Ok(None)
    }
}
