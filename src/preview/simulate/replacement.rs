//! What would happen to a resource that is replaced, and to the one that takes its place.

use super::Simulation;
use crate::preview::Action;
use ferrule_api::envelope::Spec;
use ferrule_aws::Session;
use ferrule_core::{
    Result,
    lifecycle::{Found, Seen},
    plan::Change,
};
use std::mem::take;

impl Simulation<'_> {
    pub(super) async fn replace(
        &mut self,
        session: &Session,
        spec: &Spec,
        mut seen: Seen,
        mut changes: Vec<Change>,
        is_new_first: bool,
    ) -> Result {
        let old = seen.resource().expect("only a resource is replaced").clone();
        let (kind, name) =
            (self.reconciler.state.kind, self.reconciler.state.status.external_name.clone());
        let mut removal = Vec::new();
        if is_new_first {
            let marking = self.reconciler.state.plan_marking(&old);
            self.list_calls(&marking.steps);
            let before = take(&mut self.outcome.calls);
            self.remove_afterwards(session, spec, &mut seen).await;
            removal = std::mem::replace(&mut self.outcome.calls, before);
        } else {
            let data = if kind.holds_data { ", and its data with it" } else { "" };
            self.note(format!(
                "the new resource has the same name, so the old one is deleted first{data}"
            ));
            self.list_removal(session, spec, false, &mut seen).await?;
        }
        self.reconciler.state.begin_replacement(&old);
        let inputs = self.gather(spec).await?;
        let wanted = self.reconciler.state.check_inputs(spec, &inputs.resolution)?;
        let (session, found, _) = self.find(spec, &inputs.resolution, &wanted).await?;
        let found = if is_new_first { found } else { Found::Nothing };
        Box::pin(self.act(&session, spec, &inputs, &wanted, found, false)).await?;

        let state = &mut self.reconciler.state;
        state.record.replaced = None;
        state.status.external_name = name;
        // Where the name is all of the identity, the new resource has the old one's ARN.
        let keeps_arn = !is_new_first
            && kind.identity.assigned.is_none()
            && kind.identity.incarnation.as_deref() != Some("arn");
        if let Some((shown, arn)) =
            state.status.at_provider.as_mut().zip(old.values.get("arn")).filter(|_| keeps_arn)
        {
            shown["arn"] = arn.clone();
        }
        changes.iter_mut().for_each(|change| change.refusal = None);
        self.outcome.changes.extend(changes);
        self.outcome.calls.append(&mut removal);
        self.outcome.action = Action::Replace;
        Ok(())
    }

    /// What holds up the old resource does not stop the new one.
    async fn remove_afterwards(&mut self, session: &Session, spec: &Spec, seen: &mut Seen) {
        let start =
            "the new resource is made first, and once its referrers have moved to it, the old one";
        let removed = async {
            let cause = self.reconciler.state.cause_to_keep_replaced()?;
            self.note(match &cause {
                Some(cause) => format!("{start} is released. It stays in AWS, since {cause}"),
                None if self.reconciler.state.kind.holds_data => {
                    format!("{start} is deleted, and its data with it")
                }
                None => format!("{start} is deleted"),
            });
            self.list_removal(session, spec, cause.is_some(), seen).await
        };
        if let Err(blocked) = removed.await {
            self.note(format!("the old resource cannot go yet: {}", blocked.message));
        }
    }
}
