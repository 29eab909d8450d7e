//! What would happen to a bundle, by dry runs in its cluster where that is there already.

use super::Preview;
use crate::{
    bundle::{Name, Need},
    pass::{
        bundle::{NO_HOST, read_content},
        halt::{Flow, Retry, reason},
    },
    preview::{Action, Call},
    resolve::Resolution,
};
use ferrule_api::{
    envelope::{ManagementPolicy, Spec},
    path,
};
use serde_json::json;
use std::collections::BTreeSet;

impl Preview<'_> {
    pub(super) async fn bundle(&mut self, spec: &Spec, resolution: &Resolution) -> Flow {
        let documents = read_content(resolution)?;
        Retry::Watched.unless_empty(reason::WAITING_FOR_REFERENCE, &resolution.awaited)?;
        let is_new = !self.pass.record.may_hold_resource();
        if is_new {
            Retry::Watched.unless_empty(reason::WAITING_FOR_REFERENCE, &resolution.unready)?;
        }
        let (has_coming_target, pass) = (self.has_coming_target(), &mut self.pass);
        let name = path::text(&resolution.desired.values, pass.host_field()).unwrap_or_default();
        let call = |operation: &str, name: &Name| Call {
            operation: operation.into(),
            paths: vec![name.to_string()],
        };
        let surveyed = async {
            let host = pass.find_host(spec, name).await?;
            pass.check_binding(&host)?;
            let (remote, force) =
                (pass.enter(&host).await?, resolution.desired.values["force"] == true);
            let survey = remote.survey(&documents, force, &mut pass.memo.bundle).await;
            survey.map_err(|trouble| pass.bundle_halt(trouble, &host))
        };
        match surveyed.await {
            Ok(survey) => {
                pass.permit(spec, &survey)?;
                let open = survey.0.iter().filter(|found| found.need != Need::Nothing);
                self.outcome.calls.extend(open.map(|found| call("Apply", found.name())));
                let declared: BTreeSet<_> =
                    survey.0.iter().map(|found| found.name().clone()).collect();
                let dropped = pass
                    .record
                    .objects
                    .difference(&declared)
                    .filter(|_| spec.allows(ManagementPolicy::Delete));
                self.outcome.calls.extend(dropped.map(|name| call("Prune", name)));
                let is_begun = !is_new || self.outcome.calls.len() < declared.len();
                self.outcome.action = match is_begun {
                    _ if self.outcome.calls.is_empty() => Action::None,
                    true => Action::Update,
                    false => Action::Create,
                };
            }
            // The cluster, or the add-on that brings a CRD, is yet to come.
            Err(halt)
                if has_coming_target
                    && is_new
                    && (NO_HOST.contains(&halt.reason) || halt.reason == reason::NOT_SERVED) =>
            {
                self.outcome
                    .calls
                    .extend(documents.iter().map(|document| call("Apply", &document.name)));
                self.outcome
                    .notes
                    .push("its objects can be checked against the cluster only after apply".into());
                self.outcome.action = Action::Create;
            }
            Err(halt) => return Err(halt),
        }
        self.outcome.values = json!({pass.host_field(): name});
        pass.status.at_provider.get_or_insert_with(|| self.outcome.values.clone());
        Ok(())
    }
}
