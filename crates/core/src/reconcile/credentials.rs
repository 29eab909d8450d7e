//! Makes the Secrets of generated credentials. Only a later reconcile uses them, as it reads them back, so AWS
//! gets what the Secret holds even if another operator has made that.

use super::{Environment, Reconcile};
use crate::{
    Outcome, Progress, Reason, Retry, credential,
    lifecycle::{Decision, Goal, Seen},
};

impl<E: Environment> Reconcile<'_, E> {
    pub(super) async fn generate_credentials(
        &mut self,
        backend: &E::Backend,
        goal: &Goal<'_>,
        mut seen: Seen,
    ) -> Outcome {
        let resolution = &goal.inputs.resolution;
        if seen.resource().is_none()
            && let Decision::Create { refusal, .. } =
                self.decide_with_reads(backend, goal, &mut seen).await?
        {
            refusal?;
            self.confirm_create(backend).await?;
        }
        self.state.permit_generating(goal.spec, resolution, &seen.found)?;
        for (name, keys) in &resolution.to_generate {
            let values =
                keys.iter().map(|(key, one)| Some((key.clone(), credential::generate(&one.ty)?)));
            // A pattern may refuse one value and take the next.
            let values = values.collect::<Option<_>>().ok_or_else(|| {
                Retry::Failing.because(
                    Reason::InvalidSpec,
                    format!("no random value has fitted Secret {name:?} yet"),
                )
            })?;
            self.env.create_secret(name, values).await?;
        }
        self.state.record.reset_token = None;
        let names =
            Vec::from_iter(resolution.to_generate.keys().map(|name| format!("Secret {name:?}")));
        let reason = if seen.resource().is_some() { Reason::Updating } else { Reason::Creating };
        Ok(Progress::Step(reason, format!("generated {}", names.join(", "))))
    }
}
