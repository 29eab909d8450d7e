//! Opens the way to AWS for an object, and words AWS's errors for its status.

use super::{
    Pass,
    halt::{Flow, Halt, Retry, reason, shorten},
};
use crate::{
    aws::{AwsError, Session, SignedIn, Trouble, sign_in_region},
    external::External,
    object::{EXTERNAL_NAME, Object},
    record::Tenure,
    resolve::{Dependency, dependencies},
};
use ferrule_api::{descriptor::ErrorClass, envelope::Spec, path};
use serde_json::{Value, json};
use std::sync::Arc;

/// Leaves room for the request id in an Event.
const MAX_AWS_MESSAGE: usize = 768;

impl Pass<'_> {
    /// Fails without a call while AWS's refusal of the same `desired` values still stands.
    pub(super) async fn connect(&mut self, spec: &Spec, desired: &Value) -> Flow<Session> {
        let region = self.region(spec)?;
        self.check_external(|external| external.region.as_ref(), "region", &region)?;
        let (signed_in, revision) = self.sign_in().await?;
        let access = json!([self.terms.config().1, revision]);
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
        let targets = self.targets().iter().map(look).chain([access]).collect();
        self.memo.backoff.take_targets(self.digester.digest("targets", &targets));
        if let Some(refusal) = self.memo.backoff.standing_refusal() {
            self.is_repeat = true;
            return Err(refusal.clone());
        }

        let session = self.context.aws.session(&signed_in, object, &region).await;
        self.check_external(
            |external| external.partition.as_ref(),
            "partition",
            signed_in.partition(),
        )?;
        // AWS's own policies can be looked at from any account.
        let is_public = spec.only_observes()
            && self
                .terms
                .external
                .as_ref()
                .is_some_and(|external| external.account.as_deref() == Some("aws"));
        self.check_external(
            |external| external.account.as_ref().filter(|_| !is_public),
            "account",
            &session.location.account,
        )?;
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

    /// The credentials, and a number that rises when they are worth another try of anything.
    pub(super) async fn sign_in(&self) -> Flow<(Arc<SignedIn>, u64)> {
        let (config, settings) = self.terms.config();
        let outcome = self.context.aws.sign_in(config, settings).await;
        let signed_in = outcome.result.map_err(|trouble| {
            let (retry, reason) = match &trouble {
                Trouble::Secret(_) => (Retry::Watched, reason::WAITING_FOR_PROVIDER_CONFIG),
                Trouble::WrongAccount(_) => (Retry::Stalled, reason::WAITING_FOR_PROVIDER_CONFIG),
                Trouble::Kubernetes(_) => (Retry::Failing, reason::KUBERNETES_ERROR),
                Trouble::Aws(error) if error.class == ErrorClass::NeedsUser => {
                    (Retry::Stalled, reason::AWS_ERROR)
                }
                Trouble::Aws(_) => (Retry::Failing, reason::AWS_ERROR),
            };
            retry.because(reason, format!("{}: {trouble}", config.key))
        })?;
        Ok((signed_in, outcome.revision))
    }

    /// The other objects that this one refers to.
    pub(super) fn targets(&self) -> Vec<Arc<Object>> {
        self.targets_of(self.object)
    }

    pub(super) fn targets_of(&self, object: &Object) -> Vec<Arc<Object>> {
        let all = dependencies(object);
        let others = all.iter().filter_map(Dependency::object).filter(|key| **key != object.key);
        others.filter_map(|key| self.context.world.get(key)).collect()
    }

    fn check_external(
        &self,
        part: impl Fn(&External) -> Option<&String>,
        noun: &str,
        own: &str,
    ) -> Flow {
        match self.terms.external.as_ref().and_then(part).filter(|other| *other != own) {
            Some(other) => {
                let message = format!(
                    "the annotation {EXTERNAL_NAME} names a resource in {noun} {other}, and this object's {noun} is {own}"
                );
                Err(Retry::Stalled.because(reason::INVALID_SPEC, message))
            }
            None => Ok(()),
        }
    }

    fn region(&self, spec: &Spec) -> Flow<String> {
        let (described, config) = (&self.terms.config().0.key, self.terms.config().1);
        let invalid = |message| Retry::Stalled.because(reason::INVALID_SPEC, message);
        match (&self.record.location, path::text(&spec.for_provider, "region")) {
            (Some(pinned), Some(written))
                if pinned.region != written && !self.object.is_deleting && !self.kind.global =>
            {
                let message = format!(
                    "spec.forProvider.region: the resource is in {}, and cannot move to {written}",
                    pinned.region
                );
                Err(Retry::Stalled.because(reason::CHANGE_REFUSED, message))
            }
            (Some(pinned), _) => Ok(pinned.region.clone()),
            (None, written) => (written.map(String::from).or_else(|| config.region.clone()))
                .or_else(|| self.kind.global.then(sign_in_region))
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
        let is_new =
            self.record.is_half_built() || self.kind.create.is_none() && !self.record.was_ready();
        match !is_new && self.status.at_provider.is_some() {
            _ if self.object.is_deleting => reason::DELETING,
            _ if self.record.tenure() == Some(Tenure::Claiming) => reason::ADOPTING,
            false if self.is_new_hold && self.kind.create.is_some() => reason::ADOPTING,
            true => reason::UPDATING,
            false => reason::CREATING,
        }
    }

    pub(super) fn wait_for_aws(&self, message: impl Into<String>) -> Halt {
        Retry::Busy.because(self.activity(), message)
    }
}
