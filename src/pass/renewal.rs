//! Renews the token in a connection Secret.
//!
//! That needs no AWS call, so it goes on whatever else the pass has met: a long update, a refusal
//! or an outage.

use super::{
    Pass,
    connection::Data,
    halt::{Flow, Retry, reason},
};
use crate::{aws::SignedIn, record::Tenure};
use jiff::Timestamp;
use k8s_openapi::{ByteString, api::core::v1::Secret};
use kube::ResourceExt;
use serde_json::Value;
use std::time::Duration;

const RENEW_AT: &str = "ferrule.dev/renew-at";
const SOONEST: Duration = Duration::from_secs(1);
const AFTER_FAILURE: Duration = Duration::from_secs(10);

impl Pass<'_> {
    /// Adds the keys that the kind's hooks fill, and returns when the token among them is due.
    pub(super) fn add_derived(
        &self,
        secret: &mut Secret,
        data: &mut Data,
        observed: &Value,
        (signed_in, region): (&SignedIn, &str),
    ) -> Flow<Option<Timestamp>> {
        let hooks = self.object.registered.hooks;
        let Some(access) = hooks.and_then(|hooks| hooks.access(observed, signed_in, region)) else {
            return Ok(None);
        };
        let access = access.map_err(|cause| Retry::Failing.because(reason::AWS_ERROR, cause))?;
        data.extend(
            access.lasting.into_iter().map(|(key, text)| (key.to_owned(), ByteString(text.into()))),
        );

        let (now, period) = (Timestamp::now(), self.context.settings.token_renewal);
        let due = secret.annotations().get(RENEW_AT).and_then(|text| text.parse().ok());
        let due = due.filter(|due| (now..=now + period).contains(due));
        let kept = self
            .sealed_data(secret, observed)
            .filter(|kept| data.iter().all(|(key, value)| kept.get(key) == Some(value)));
        if let Some(kept) = kept.filter(|_| due.is_some()) {
            *data = kept.clone();
            return Ok(due);
        }
        data.insert("kubeconfig".into(), ByteString(access.kubeconfig.into()));
        let due =
            now + signed_in.time_left().map_or(period, |left| period.min(left / 2)).max(SOONEST);
        secret.annotations_mut().insert(RENEW_AT.into(), due.to_string());
        Ok(Some(due))
    }

    pub(super) async fn renew_details(&mut self) {
        if !self.has_token() {
            self.memo.renewal = None;
        } else if self.memo.renewal.is_none_or(|due| due <= Timestamp::now())
            && let Err(halt) = self.renew().await
        {
            tracing::warn!(object = %self.object.key, detail = halt.message, "Cannot renew the token");
            self.memo.renewal =
                Some(Timestamp::now() + AFTER_FAILURE.min(self.context.settings.token_renewal));
        }
    }

    pub(super) fn time_to_renewal(&self) -> Duration {
        let left =
            |due: Timestamp| due.duration_since(Timestamp::now()).try_into().unwrap_or_default();
        self.memo.renewal.map_or(Duration::MAX, left)
    }

    fn has_token(&self) -> bool {
        let is_asked_for = |spec: &ferrule_api::envelope::Spec| {
            let name = spec.write_connection_secret_to_ref.as_ref().map(|target| &target.name);
            name.is_some()
                && name == self.record.connection_secret.as_ref()
                && !spec.only_observes()
        };
        !self.kind.connection.derived.is_empty()
            && self.object.spec.as_ref().is_ok_and(is_asked_for)
            && self.terms.has_config()
            && !self.terms.config().1.observe_only
            && self.record.tenure() == Some(Tenure::Held)
            && self.record.superseded.is_none()
            && !self.is_released
    }

    /// From what was last observed.
    async fn renew(&mut self) -> Flow {
        self.memo.renewal = None;
        let (Some(name), Some(observed), Some(location)) = (
            self.record.connection_secret.clone(),
            self.status.at_provider.clone(),
            self.record.location.clone(),
        ) else {
            return Ok(());
        };
        let Some(secret) = self.read_secret(&name).await?.filter(|secret| self.owns(secret)) else {
            return Ok(());
        };
        let (signed_in, _) = self.sign_in().await?;
        if signed_in.account() != location.account {
            return Ok(());
        }
        self.write_details(
            &name,
            Some(&secret),
            &observed,
            Data::new(),
            (&signed_in, &location.region),
        )
        .await
    }
}
