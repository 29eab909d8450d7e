//! What would happen to the resource of an object that is deleted.

use super::Simulation;
use crate::preview::Action;
use ferrule_api::envelope::Spec;
use ferrule_aws::Session;
use ferrule_core::{
    PAUSED, Reason, Result, Retry,
    deletion::{Cause, Rule},
    lifecycle::{Found, Removal, Seen},
};

impl Simulation<'_> {
    pub(super) async fn remove(&mut self, spec: &Spec) -> Result {
        let cause = self.reconciler.state.foreseen_cause(false);
        self.outcome.action = if cause.is_some() { Action::Keep } else { Action::Delete };
        if let Some(cause) = &cause {
            self.note(format!("it stays in AWS, since {cause}"));
            if self.reconciler.state.holder.is_unknown()
                && !matches!(cause, Cause::Policy | Cause::MayNotDelete)
                && !cause.overrides_policy()
            {
                self.note("deletionPolicy: Delete in the stored object or in its provider config would override that, and only a plan with the cluster sees those");
            }
        } else if self.reconciler.state.deletion_rule() == Rule::Delete {
            let whose =
                if spec.deletion_policy.is_some() { "its" } else { "its provider config's" };
            let data = if self.reconciler.state.kind.holds_data {
                ", so its data goes with it"
            } else {
                ""
            };
            self.note(format!("{whose} deletionPolicy is Delete{data}"));
            self.note_kept_users();
        }
        if self.reconciler.state.object.is_paused() {
            self.note(format!("nothing happens while the annotation {PAUSED} is set"));
        }
        self.check_referrers(cause.as_ref())?;
        if cause.is_none()
            && self.context.cache.may_have_unread_users(&self.reconciler.state.object.key)
        {
            self.note("it is granted to namespaces that this plan does not read, whose objects would hold up the deletion");
        }
        if cause == Some(Cause::MayNotDelete) && spec.only_observes()
            || matches!(cause, Some(Cause::Moved(_)))
        {
            return Ok(());
        }
        if !self.reconciler.state.record.may_hold_resource() {
            self.note("no resource of this object is known in AWS");
            return Ok(());
        }
        if self.reconciler.state.kind.bundle {
            if cause.is_none() {
                self.prune(self.reconciler.state.record.objects.clone());
            }
            return Ok(());
        }
        let spec = self.reconciler.take_config(spec).await?;
        if spec.only_observes() {
            return Ok(());
        }
        let (session, mut seen) = self.reconciler.find_for_removal(&spec, cause.is_some()).await?;
        self.outcome.location = Some(session.location.scope_of(self.reconciler.state.kind));
        self.list_removal(&session, &spec, cause.is_some(), &mut seen).await
    }

    pub(super) async fn list_removal(
        &mut self,
        session: &Session,
        spec: &Spec,
        is_kept: bool,
        seen: &mut Seen,
    ) -> Result {
        loop {
            let removal =
                self.reconciler.decide_removal_with_reads(session, spec, is_kept, seen).await;
            self.take_notes();
            match removal? {
                Removal::Read(_) => unreachable!("the reads have been made"),
                Removal::Unprotect(steps) => {
                    self.list_calls(&steps);
                    if let Found::Ours(resource) = &mut seen.found
                        && let Some((field, off)) = self.reconciler.state.protection(resource)
                    {
                        resource.values[&field.name] = off.clone();
                    }
                    continue;
                }
                Removal::Delete(steps) => {
                    self.list_calls(&steps);
                    self.list_delete(seen)?;
                }
                Removal::Release(steps) => self.list_calls(&steps),
                Removal::Retract(steps, why) => {
                    self.list_calls(&steps);
                    self.outcome.action = Action::Keep;
                    self.note(format!(
                        "it stays in AWS without the items that the spec gave it: {why}"
                    ));
                }
                Removal::LeaveAlone(blocked) => {
                    self.outcome.action = Action::Keep;
                    self.outcome.notes = vec![format!("it is left alone: {}", blocked.message)];
                }
                Removal::Scheduled => self.note("it is scheduled for deletion already"),
                Removal::Gone => {
                    self.outcome.notes =
                        vec!["its resource is gone from AWS, so only the object goes".into()]
                }
            }
            return Ok(());
        }
    }

    /// A referrer that is removed too only delays it.
    fn check_referrers(&mut self, kept: Option<&Cause>) -> Result {
        let (cache, key) = (&self.context.cache, &self.reconciler.state.object.key);
        let mut users = cache.users_to_wait_for(key);
        users.retain(|user| cache.cached(user).is_some_and(|user| !user.is_deleting));
        let is_move = matches!(kept, Some(Cause::Moved(_)));
        for user in users.extract_if(.., |user| is_move && user.namespace != key.namespace) {
            let name = user.seen_from(&key.namespace);
            self.note(format!(
                "{name} stalls until it refers to the new object, and its resource stays protected"
            ));
        }
        if users.is_empty() {
            return Ok(());
        }
        let own = &self.reconciler.state.object.key.namespace;
        let users: Vec<_> = users.iter().map(|user| user.seen_from(own)).collect();
        let effect = if kept.is_some() {
            "these would wait for it without end, since they"
        } else {
            "deletion waits while these"
        };
        let message =
            format!("it has left the files, and {effect} refer to it: {}", users.join(", "));
        Err(Retry::Watched.because(Reason::InUse, message))
    }

    fn note_kept_users(&mut self) {
        self.reconciler.state.record_coming_users();
        let users =
            self.reconciler.state.record.kept_users.iter().filter(|(_, user)| !user.is_parent);
        let users: Vec<_> = users.map(|(name, _)| name.replacen('=', " ", 1)).collect();
        if !users.is_empty() {
            self.note(format!(
                "deletion waits while these kept resources, which use it, are in AWS: {}",
                users.join(", ")
            ));
        }
    }
}
