//! Takes in the provider config and the Secrets, and opens the way to AWS.

use super::{Backend, Environment, Reconcile};
use crate::{Object, Reason, Result, Retry, hash, lifecycle::Inputs};
use ferrule_api::{envelope::Spec, path};
use serde_json::{Value, json};
use std::{borrow::Cow, collections::BTreeMap, sync::Arc};

impl<E: Environment> Reconcile<'_, E> {
    /// Returns the spec as the config lets it stand.
    pub async fn take_config<'s>(&mut self, spec: &'s Spec) -> Result<Cow<'s, Spec>> {
        let config = self.state.find_config(spec)?;
        let labels = match config
            .spec
            .as_ref()
            .is_ok_and(|settings| settings.namespace_selector.is_some())
        {
            true => self.env.namespace().await?.labels,
            false => BTreeMap::new(),
        };
        self.state.take_config(config, &labels, spec)
    }

    pub async fn gather(&mut self, spec: &Spec) -> Result<Inputs> {
        let secrets = self.env.read_secrets().await?;
        Ok(self.state.resolve(spec, &secrets))
    }

    /// Fails without a call while AWS's refusal of the same `desired` values still stands.
    pub async fn connect(&mut self, spec: &Spec, desired: &Value) -> Result<E::Backend> {
        let region = self.region(spec)?;
        let (backend, revision) = self.env.connect(&self.state, region.as_deref()).await?;
        self.tick();
        let (state, here) = (&mut self.state, backend.location());
        state.location = here.clone();
        let object = state.object;
        let access = json!([state.policy.config().1, revision, object.request()]);
        let inputs = json!([
            object.uid,
            object.generation,
            object.is_deleting,
            object.instructions(),
            here.region,
            desired
        ]);
        state.memory.backoff.take_inputs(hash(inputs));
        let look = |target: &Arc<Object>| hash((target.is_deleting, &target.status.at_provider));
        let targets = Vec::from_iter(state.targets().iter().map(look));
        state.memory.backoff.take_targets(hash((targets, access)));
        if let Some(refusal) = state.memory.backoff.standing_refusal(state.now) {
            state.is_repeat = true;
            return Err(refusal.clone());
        }
        state.check_external(spec, backend.partition())?;
        match &state.record.location {
            Some(pinned) if pinned.account != here.account => {
                let (there, here) = (&pinned.account, &here.account);
                let message = format!(
                    "the resource is in account {there}, and the credentials are for account {here}"
                );
                Err(Retry::Stalled.because(Reason::ChangeRefused, message))
            }
            _ => Ok(backend),
        }
    }

    /// `None` where any will do.
    fn region(&self, spec: &Spec) -> Result<Option<String>> {
        let (state, (config, settings)) = (&self.state, self.state.policy.config());
        match (&state.record.location, path::text(&spec.for_provider, "region")) {
            (Some(pinned), Some(written))
                if pinned.region != written
                    && !state.object.is_deleting
                    && !state.kind.global
                    && !state.has_approval() =>
            {
                Err(state.refuse_region(spec))
            }
            (Some(pinned), _) => Ok(Some(pinned.region.clone())),
            (None, None) if settings.region.is_none() && !state.kind.global => {
                let message =
                    format!("neither spec.forProvider.region nor {} gives a region", config.key);
                Err(Retry::Stalled.because(Reason::InvalidSpec, message))
            }
            (None, written) => Ok(written.map(String::from).or_else(|| settings.region.clone())),
        }
    }
}
