//! What would happen to a bundle, by dry runs in its cluster where that is there already.

use super::Preview;
use crate::{
    bundle::{Name, Need},
    deletion::Rule,
    pass::{
        bundle::{NO_HOST, read_content},
        halt::{Flow, Retry, reason},
    },
    preview::{Action, Call, differences},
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
        let field = pass.host_field();
        let name = path::text(&resolution.desired.values, field).unwrap_or_default();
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
                for found in &survey.0 {
                    let Some([before, after]) = found.versions() else { continue };
                    for mut one in differences::between(&before, &after, found.is_secret()) {
                        one.path = format!("content[{}].{}", found.name(), one.path);
                        self.outcome.differences.push(one);
                    }
                }
                if spec.allows(ManagementPolicy::Delete) {
                    let dropped = &self.pass.record.objects - &declared;
                    let pruned = self.prunable(dropped);
                    self.outcome.calls.extend(pruned.iter().map(|name| call("Prune", name)));
                }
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
        self.outcome.values = json!({field: name});
        self.pass.status.at_provider.get_or_insert_with(|| self.outcome.values.clone());
        Ok(())
    }

    /// Those of these that the operator would prune. The others get a note.
    pub(super) fn prunable(&mut self, names: BTreeSet<Name>) -> Vec<Name> {
        let may_lose_data = self.pass.deletion_rule() == Rule::Delete;
        let (spared, pruned): (Vec<_>, Vec<_>) =
            names.into_iter().partition(|name| name.holds_data() && !may_lose_data);
        for name in spared {
            self.note(format!(
                "{name} stays, since it holds data, and goes only with deletionPolicy: Delete"
            ));
        }
        pruned
    }
}

pub(super) fn call(operation: &str, name: &Name) -> Call {
    Call { operation: operation.into(), paths: vec![name.to_string()] }
}
