//! Makes the record that an object would have, had the operator applied it.

use super::Simulation;
use ferrule_api::{envelope::Spec, path};
use ferrule_bundle::{Bundle, Memory, NO_HOST, read_content};
use ferrule_core::{Reason, Result, Retry, lifecycle::Found, record::Tenure, resolve::Resolution};

impl Simulation<'_> {
    pub(super) async fn recall(&mut self, spec: &Spec) -> Result {
        let spec = self.reconciler.take_config(spec).await?;
        self.reconciler.state.take_adoption(&spec)?;
        // What is a mistake today may have been applied, so only fields that cannot be read stop it.
        let mut resolution = self.reconciler.gather(&spec).await?.resolution;
        resolution.mistakes.retain(|mistake| mistake.starts_with("spec.forProvider: "));
        Retry::Stalled.unless_empty(Reason::InvalidSpec, &resolution.mistakes)?;
        if self.reconciler.state.kind.bundle {
            self.recall_bundle(&spec, &resolution).await?;
        } else {
            self.recall_resource(&spec, &resolution).await?;
        }
        self.reconciler.state.record.edit_resource(|held| held.was_ready = true);
        self.reconciler.state.spend_approval();
        let record = &mut self.reconciler.state.record;
        (record.selected, record.granted_uses) = (resolution.selected, resolution.granted);
        Ok(())
    }

    async fn recall_resource(&mut self, spec: &Spec, resolution: &Resolution) -> Result {
        let wanted = self.reconciler.state.wanted(spec, resolution);
        self.reconciler
            .state
            .require_name(resolution, wanted.instead.as_ref().or(wanted.named.as_ref()))?;
        let (_, found, is_presumed) = self.find(spec, resolution, &wanted).await?;
        let seen = match found {
            Found::Ours(seen) => seen,
            Found::Adoptable(seen) => {
                if is_presumed {
                    self.reconciler.state.take_hold(&seen, Tenure::Held);
                }
                seen
            }
            Found::Nothing | Found::Foreign(_) => return Ok(()),
        };
        self.reconciler.state.show_observation(&seen, false);
        if self.reconciler.state.record.holds_resource() {
            // As in the operator's later reconciles, which know that the resource exists.
            let desired = self.reconciler.gather(spec).await?.resolution.desired;
            self.reconciler.state.record.applied =
                self.reconciler.state.plan_with_hooks(&desired, &seen.values, true).0.applied;
        }
        Ok(())
    }

    async fn recall_bundle(&mut self, spec: &Spec, resolution: &Resolution) -> Result {
        let (documents, memory) = (read_content(resolution)?, &mut Memory::default());
        Retry::Watched.unless_empty(Reason::WaitingForReference, &resolution.awaited)?;
        let mut bundle =
            Bundle { reconcile: &mut self.reconciler, memory, fence: &self.context.fence };
        let field = bundle.host_field();
        let name = path::text(&resolution.desired.values, field).unwrap_or_default();
        let host = match bundle.find_host(spec, name).await {
            Err(blocked) if NO_HOST.contains(&blocked.reason) => return Ok(()),
            found => found?,
        };
        let names = bundle.enter(&host).await?.names(&documents);
        let names = names.map_err(|trouble| bundle.failure(trouble, &host))?;
        if !spec.only_observes() {
            bundle.bind(&host, names);
        }
        self.reconciler.state.status.at_provider = Some(serde_json::json!({field: name}));
        Ok(())
    }
}
