//! Works out what a bundle's cluster lacks and has too much. The operator carries that out, and `ferrule plan` prints it.

use crate::{Bundle, Document, Host, Inspection, NO_HOST, Name, Need, Remote, listed};
use ferrule_api::{
    envelope::{ManagementPolicy, PendingChange, Spec},
    path,
};
use ferrule_core::{
    Reason, Result, Retry, lifecycle::MAX_PENDING, reconcile::Environment, record::Tenure,
    resolve::Resolution,
};
use serde_json::json;
use std::collections::BTreeSet;

pub struct Decision<E: Environment> {
    pub host: Host<E>,
    pub remote: Remote,
    pub inspection: Inspection,
    pub declared: BTreeSet<Name>,
    /// What the bundle has applied, and no longer declares.
    pub dropped: BTreeSet<Name>,
}

pub fn read_content(resolution: &Resolution) -> Result<Vec<Document>> {
    crate::declared(resolution)
        .map_err(|mistake| Retry::Stalled.because(Reason::InvalidSpec, mistake))
}

impl<E: Environment> Bundle<'_, '_, E> {
    /// It makes only reads and dry runs.
    pub async fn decide(&mut self, spec: &Spec, resolution: &Resolution) -> Result<Decision<E>> {
        self.reconcile.state.take_resolution(spec, resolution)?;
        let (documents, values) = (read_content(resolution)?, &resolution.desired.values);
        let named = path::text(values, self.host_field()).map(String::from);
        let Some(name) = named.or_else(|| self.bound_name()) else {
            Retry::Watched.unless_empty(Reason::WaitingForReference, &resolution.awaited)?;
            let message = format!("spec.forProvider needs {}", self.host_field());
            return Err(Retry::Stalled.because(Reason::InvalidSpec, message));
        };
        let host = match self.find_host(spec, &name).await {
            Err(blocked) if NO_HOST.contains(&blocked.reason) => {
                return Err(self.reconcile.state.disown(blocked));
            }
            found => found?,
        };
        self.check_binding(&host)?;
        Retry::Watched.unless_empty(Reason::WaitingForReference, &resolution.awaited)?;
        if !self.state().record.may_hold_resource() {
            Retry::Watched.unless_empty(Reason::WaitingForReference, &resolution.unready)?;
        }

        let (remote, force) = (self.enter(&host).await?, values["force"] == true);
        let inspection = remote.inspect(&documents, force, &mut self.memory.settled).await;
        let inspection = inspection.map_err(|trouble| self.failure(trouble, &host))?;
        self.show_inspection(&inspection, &host);
        self.permit(spec, &inspection)?;
        let declared = inspection.0.iter().map(|found| found.name().clone()).collect();
        let dropped = &self.state().record.objects - &declared;
        Ok(Decision { host, remote, inspection, declared, dropped })
    }

    pub(crate) fn bound_name(&self) -> Option<String> {
        self.state().record.resource.as_ref()?.identity.get(self.host_field()).cloned()
    }

    pub(crate) fn check_binding(&self, host: &Host<E>) -> Result {
        let bound =
            self.state().record.resource.as_ref().and_then(|held| held.incarnation.as_ref());
        let Some(bound) = bound.filter(|bound| *bound != host.arn()) else { return Ok(()) };
        let (field, kind, arn) = (self.host_field(), &self.state().kind.name, host.arn());
        let message = format!(
            "spec.forProvider.{field}: the bundle is in {bound}, and cannot move to {arn}. Use a new {kind}"
        );
        Err(Retry::Stalled.because(Reason::ChangeRefused, message))
    }

    /// Puts on record that these objects may be in this cluster.
    pub fn bind(&mut self, host: &Host<E>, objects: BTreeSet<Name>) {
        let (field, state) = (self.host_field(), &mut self.reconcile.state);
        if state.record.resource.is_none() {
            state.record.hold([(field.to_owned(), host.name.clone())].into(), state.now);
        }
        state.record.edit_resource(|held| {
            (held.incarnation, held.tenure, held.restored) =
                (Some(host.arn().into()), Tenure::Held, false)
        });
        state.pin();
        state.record.objects.extend(objects);
        state.status.frozen_fields = vec!["region".into(), field.into()];
    }

    fn show_inspection(&mut self, inspection: &Inspection, host: &Host<E>) {
        let (field, status) = (self.host_field(), &mut self.reconcile.state.status);
        let objects: Vec<_> = inspection.0.iter().map(|found| found.name().to_string()).collect();
        status.at_provider =
            Some(json!({field: host.name, "clusterArn": host.arn(), "objects": objects}));
        status.external_name = Some(host.name.clone());
        let open = inspection.0.iter().filter(|found| found.need != Need::Nothing);
        let pending = open.take(MAX_PENDING).map(|found| PendingChange {
            path: format!("content[{}]", found.name()),
            desired: Some("applied".into()),
            observed: (found.need == Need::Update).then(|| "different".into()),
            operation: Some("Apply".into()),
        });
        status.pending_changes = pending.collect();
    }

    /// A bundle of which the policies allow only a part is not applied at all.
    fn permit(&self, spec: &Spec, inspection: &Inspection) -> Result {
        for (needs, action) in [
            (&[Need::Create, Need::Definition][..], ManagementPolicy::Create),
            (&[Need::Update], ManagementPolicy::Update),
        ] {
            let barred = listed(inspection.needing(needs).filter(|_| !spec.allows(action)));
            if !barred.is_empty() {
                let why = self.state().lacking(action);
                let message = format!("the cluster differs from the bundle in {barred}, and {why}");
                return Err(Retry::Watched.because(Reason::Drifted, message));
            }
        }
        Ok(())
    }
}
