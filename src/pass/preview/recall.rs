//! Makes the record that an object would have, had the operator applied it.

use super::Preview;
use crate::{
    pass::{
        bundle::{NO_HOST, read_content},
        halt::{Flow, Retry, reason},
        locate::Found,
    },
    record::Tenure,
    resolve::Resolution,
};
use ferrule_api::{envelope::Spec, path};
use jiff::Timestamp;

impl Preview<'_> {
    pub(super) async fn recall(&mut self, spec: &Spec) -> Flow {
        let spec = self.pass.take_config(spec).await?;
        self.pass.take_adoption(&spec)?;
        // What is a mistake today may have been applied, so only fields that cannot be read stop it.
        let mut resolution = self.pass.gather(&spec).await?.resolution;
        resolution.mistakes.retain(|mistake| mistake.starts_with("spec.forProvider: "));
        Retry::Stalled.unless_empty(reason::INVALID_SPEC, &resolution.mistakes)?;
        if self.pass.kind.bundle {
            self.recall_bundle(&spec, &resolution).await?;
        } else {
            self.recall_resource(&spec, &resolution).await?;
        }
        self.pass.record.resource.iter_mut().for_each(|held| held.was_ready = true);
        self.pass.record.selected = resolution.selected;
        Ok(())
    }

    async fn recall_resource(&mut self, spec: &Spec, resolution: &Resolution) -> Flow {
        let (session, found, is_presumed) = self.find(spec, resolution).await?;
        let seen = match found {
            Found::Ours(seen) => seen,
            Found::Adoptable(seen) => {
                if is_presumed {
                    self.pass.take_hold(&session, &seen, Tenure::Held);
                }
                seen
            }
            Found::Nothing | Found::Foreign(_) => return Ok(()),
        };
        self.pass.show_observation(&seen, false);
        if self.pass.record.holds_resource() {
            // As in the operator's later passes, which know that the resource exists.
            let desired = self.pass.gather(spec).await?.resolution.desired;
            self.pass.record.applied = self.foresee(&desired, &seen.values, true).0.applied;
        }
        Ok(())
    }

    async fn recall_bundle(&mut self, spec: &Spec, resolution: &Resolution) -> Flow {
        let (documents, pass) = (read_content(resolution)?, &mut self.pass);
        Retry::Watched.unless_empty(reason::WAITING_FOR_REFERENCE, &resolution.awaited)?;
        let field = pass.host_field();
        let name = path::text(&resolution.desired.values, field).unwrap_or_default();
        let host = match pass.find_host(spec, name).await {
            Err(halt) if NO_HOST.contains(&halt.reason) => return Ok(()),
            found => found?,
        };
        let names = pass.enter(&host).await?.names(&documents);
        let names = names.map_err(|trouble| pass.bundle_halt(trouble, &host))?;
        if !spec.only_observes() {
            pass.record.hold([(field.to_owned(), name.to_owned())].into(), Timestamp::now());
            pass.record
                .resource
                .iter_mut()
                .for_each(|held| held.incarnation = Some(host.arn().into()));
            pass.record.objects = names;
            pass.pin(&host.session);
        }
        pass.status.at_provider = Some(serde_json::json!({field: name}));
        Ok(())
    }
}
