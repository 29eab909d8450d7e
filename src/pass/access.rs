//! Opens the way to AWS for an object, and words AWS's errors for its status.

use super::{
    Pass,
    halt::{Flow, Halt, Retry, reason, shorten},
};
use crate::{
    aws::{AwsError, Session},
    object::Object,
    resolve::{Dependency, dependencies},
};
use ferrule_api::{descriptor::ErrorClass, envelope::Spec, path, provider_config};
use serde_json::{Value, json};
use std::sync::Arc;

/// Leaves room for the request id in an Event.
const MAX_AWS_MESSAGE: usize = 768;

impl Pass<'_> {
    /// Fails without a call while AWS's refusal of the same `desired` values still stands.
    pub(super) async fn connect(&mut self, spec: &Spec, desired: &Value) -> Flow<Session> {
        let region = self.region(spec)?;
        let object = self.object;
        let inputs = json!([
            object.uid,
            object.generation,
            object.is_deleting,
            object.instructions(),
            region,
            desired
        ]);
        self.memo.backoff.take_inputs(self.digester.digest("inputs", &inputs));
        let look = |target: &Arc<Object>| json!([target.is_deleting, target.status.at_provider]);
        let targets = self.targets().iter().map(look).collect();
        self.memo.backoff.take_targets(self.digester.digest("targets", &targets));
        if let Some(refusal) = self.memo.backoff.standing_refusal() {
            self.is_repeat = true;
            return Err(refusal.clone());
        }

        let session = self
            .context
            .aws
            .session(object.registered, &region)
            .await
            .map_err(|error| self.aws_halt(error))?;
        match &self.record.location {
            Some(pinned) if pinned.account != session.location.account => {
                let (there, here) = (&pinned.account, &session.location.account);
                let message = format!(
                    "the resource is in account {there}, and the credentials are for account {here}"
                );
                Err(Retry::Stalled.because(reason::CHANGE_REFUSED, message))
            }
            _ => Ok(session),
        }
    }

    /// The other objects that this one refers to.
    pub(super) fn targets(&self) -> Vec<Arc<Object>> {
        let all = dependencies(self.object);
        let others =
            all.iter().filter_map(Dependency::object).filter(|key| **key != self.object.key);
        others.filter_map(|key| self.context.world.get(key)).collect()
    }

    fn region(&self, spec: &Spec) -> Flow<String> {
        let name = &spec.provider_config_ref.name;
        let described = format!("{} {name:?}", provider_config::KIND);
        let invalid = |message| Retry::Stalled.because(reason::INVALID_SPEC, message);
        let config = self.context.world.provider_config(name).ok_or_else(|| {
            Retry::Watched
                .because(reason::WAITING_FOR_PROVIDER_CONFIG, format!("{described} does not exist"))
        })?;
        let config = config
            .spec
            .as_ref()
            .map_err(|cause| invalid(format!("{described} cannot be used: {cause}")))?;
        match (&self.record.location, path::text(&spec.for_provider, "region")) {
            (Some(pinned), Some(written))
                if pinned.region != written && !self.object.is_deleting =>
            {
                let message = format!(
                    "spec.forProvider.region: the resource is in {}, and cannot move to {written}",
                    pinned.region
                );
                Err(Retry::Stalled.because(reason::CHANGE_REFUSED, message))
            }
            (Some(pinned), _) => Ok(pinned.region.clone()),
            (None, written) => (written.map(String::from).or_else(|| config.region.clone()))
                .ok_or_else(|| {
                    invalid(format!(
                        "neither spec.forProvider.region nor {described} gives a region"
                    ))
                }),
        }
    }

    pub(super) fn aws_halt(&mut self, mut error: AwsError) -> Halt {
        error.message = shorten(&self.redact(&error.message), MAX_AWS_MESSAGE);
        let grace = self.grace();
        let (retry, reason) = match error.class {
            ErrorClass::Busy => (Retry::Busy, self.activity()),
            ErrorClass::Throttled | ErrorClass::Transient => (Retry::Failing, reason::AWS_ERROR),
            // A read's "absent" is an answer. Here it is about something that a write names.
            ErrorClass::Absent | ErrorClass::Propagating
                if self.memo.backoff.may_be_propagating(grace) =>
            {
                (Retry::Failing, reason::AWS_ERROR)
            }
            _ => (Retry::Refused, reason::AWS_ERROR),
        };
        retry.because(reason, error.to_string())
    }

    /// The reason for work in progress.
    pub(super) fn activity(&self) -> &'static str {
        match self.record.was_ready() && self.status.at_provider.is_some() {
            _ if self.object.is_deleting => reason::DELETING,
            true => reason::UPDATING,
            false => reason::CREATING,
        }
    }

    pub(super) fn wait_for_aws(&self, message: impl Into<String>) -> Halt {
        Retry::Busy.because(self.activity(), message)
    }
}
