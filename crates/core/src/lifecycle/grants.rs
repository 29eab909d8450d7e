//! Keeps a resource that another namespace uses from being deleted under it.

use super::State;
use crate::{Reason, Result, Retry, deletion::Cause};
use ferrule_api::provider_config::LabelSelector;

/// The record must stay small, so further selectors are stood in for by one that matches all.
const MAX_SELECTORS: usize = 8;

impl State<'_> {
    /// A grant goes with its namespace, and would then no longer tell of the users that this operator cannot see.
    pub(super) fn record_unseen_grantees(&mut self) {
        let recorded = &mut self.record.unseen_grantees;
        for grant in self.cache.blind_grants(&self.object.key) {
            let any =
                LabelSelector { match_labels: Default::default(), match_expressions: Vec::new() };
            let selector = if recorded.len() < MAX_SELECTORS {
                grant.spec.from.namespace_selector.clone()
            } else {
                any
            };
            if !recorded.contains(&selector) {
                recorded.push(selector);
            }
        }
    }

    /// Why the resource stays, whatever the policy, for users that have no grant with which to hold up its object.
    pub fn cause_from_other_namespaces(&self) -> Option<Cause> {
        let key = &self.object.key;
        if let Some(user) = self.cache.revoked_users(key).first() {
            return Some(Cause::UsedElsewhere(user.key.seen_from(&key.namespace)));
        }
        let is_revoked = |namespace: &String| {
            self.cache.cached(key).is_none_or(|own| !self.cache.is_granted(namespace, &own))
        };
        let mut kept = self.record.kept_users.iter();
        if let Some((name, _)) =
            kept.find(|(_, user)| user.namespace.as_ref().is_some_and(is_revoked))
        {
            return Some(Cause::UsedElsewhere(name.replacen('=', " ", 1)));
        }
        let was_blind = self.record.unseen_grantees.iter().any(|one| self.cache.is_blind_to(one));
        (was_blind && self.cache.blind_grants(key).is_empty()).then_some(Cause::UnseenUsers)
    }

    /// Fails while a grant admits a namespace whose objects this operator cannot see.
    pub fn require_grantees_in_sight(&self) -> Result {
        let Some(grant) = self.cache.blind_grants(&self.object.key).pop() else { return Ok(()) };
        let message = format!(
            "deletion waits, since {} may admit a namespace that this operator does not read. Add that to --read-namespaces, or set deletionPolicy: Orphan",
            grant.key.without_namespace()
        );
        Err(Retry::Stalled.because(Reason::InUse, message))
    }
}
