//! Finds out whether a deleted object's resource stays, and leaves word of it where it does.

use super::{Environment, Reconcile};
use crate::{
    Observation, Release, Result,
    deletion::{Cause, Facts, Rule},
    record::Origin,
};
use ferrule_api::envelope::Spec;
use serde_json::Value;

impl<E: Environment> Reconcile<'_, E> {
    /// `None` once the resource may be deleted.
    pub async fn cause_to_keep(&mut self, spec: &Spec) -> Result<Option<Cause>> {
        let (rule, record) = (self.state.deletion_rule(), &self.state.record);
        if let Rule::Keep(cause) = rule {
            return Ok(Some(cause));
        }
        if record.resource.as_ref().is_some_and(|held| held.delete_accepted.is_some()) {
            return Ok(None);
        }
        if let Some(heir) = self.state.heir() {
            return Ok(Some(Cause::Moved(heir.key.seen_from(&self.state.object.key.namespace))));
        }
        if self.env.goes_with_crd().await? {
            return Ok(Some(Cause::CrdDeleted));
        }
        if record.resource.is_some() && !record.holds_resource() {
            return Ok(None);
        }
        if record.kept_users.values().any(|user| self.state.heeds(&rule, user.is_parent)) {
            let backend = self.connect(spec, &Value::Null).await?;
            self.forget_vanished_users(&backend).await?;
        }
        if let Some(cause) = self.state.cause_from_other_namespaces() {
            return Ok(Some(cause));
        }
        if let Some(cause) = self.state.heed_kept_users(&rule)? {
            return Ok(Some(cause));
        }
        self.state.require_grantees_in_sight()?;
        self.state.wait_for_users()?;
        let is_terminating =
            self.state.may_gain_keepers(&rule) && self.env.namespace().await?.is_terminating;
        self.state.wait_for_keepers(&rule, is_terminating).map(|()| None)
    }

    /// For a resource without tags, which needs neither AWS nor a provider config.
    pub(super) async fn remember_owner(&mut self) -> Result {
        let state = &mut self.state;
        let held = state.record.resource.clone().filter(|_| state.record.holds_resource());
        let Some((held, location)) = held.zip(state.record.location.clone()) else {
            return Ok(());
        };
        state.record_coming_users();
        let release = Release {
            owner: state.owner(),
            kind: state.object.registered.id.clone(),
            location,
            origin: held.origin.or(held.created.then_some(Origin::Created)),
            identity: held.identity,
            incarnation: held.incarnation,
            kept_users: state.record.kept_users.clone(),
        };
        self.env.put_release(&release).await
    }

    /// Looks for an object that has released this resource without tags.
    pub(super) async fn recall_owner(&mut self, seen: &Observation) -> Result {
        let resource = Release::of(self.state.object.registered, &self.state.location, seen);
        self.state.policy.release = self.env.find_release(&resource).await?;
        Ok(())
    }

    /// The last that is done for an object whose resource stays.
    pub async fn announce_keeping(&mut self, cause: &Cause) -> Result {
        let state = &mut self.state;
        let Some(held) = state.record.resource.as_ref().filter(|_| state.record.holds_resource())
        else {
            return Ok(());
        };
        let name = state.kind.identity.external_name(&held.identity);
        let mut message = match state.kind.bundle {
            true => format!("its objects stay in cluster {name}, since {cause}"),
            false => format!("{name} stays in AWS, since {cause}"),
        };
        message += ". Applying the same manifest takes it back";
        if Facts::of(state.object, &state.record).policy.is_none() && !cause.overrides_policy() {
            message += ", and with deletionPolicy: Delete, deleting that deletes it";
        }
        self.env.end_connection_details(state, true).await?;
        // The reconcile is made again if the object changes before its finalizer is off.
        if std::mem::replace(&mut state.memory.announced, state.object.uid.clone())
            != state.object.uid
        {
            self.env.announce_kept(cause, message).await;
        }
        Ok(())
    }
}
