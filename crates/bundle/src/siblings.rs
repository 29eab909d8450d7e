//! The other bundles of a bundle's cluster.

use crate::{Bundle, Host, prune::Heir};
use ferrule_api::path;
use ferrule_core::{Object, ownership, reconcile::Environment};
use std::{collections::BTreeMap, sync::Arc};

impl<E: Environment> Bundle<'_, '_, E> {
    fn siblings(&self, host: &Host<E>) -> Vec<Arc<Object>> {
        let (state, own) = (self.state(), self.state().object);
        let is_in_host = |other: &Object| {
            if let Some(bound) = other.record().ok().and_then(|record| record.resource) {
                return bound.incarnation.as_deref() == Some(host.arn());
            }
            other.spec.as_ref().is_ok_and(|spec| spec.for_provider[self.host_field()] == host.name)
                || state.targets_of(other).iter().any(|target| target.key == host.object.key)
        };
        let mut all = state.cache.list(own.registered, &own.key.namespace);
        all.retain(|other| other.key != own.key && !other.is_deleting && is_in_host(other));
        all
    }

    pub fn wake_siblings(&self, host: &Host<E>) {
        let siblings = self.siblings(host);
        let unsynced = siblings.iter().filter(|other| !other.status.is("Synced"));
        self.state().cache.wake(unsynced.map(|other| &other.key));
    }

    /// By their specs, which they may not have applied yet.
    pub fn heirs(&self, host: &Host<E>) -> Vec<Heir> {
        let heir = |other: &Arc<Object>| {
            let spec = other.spec.as_ref().ok().filter(|spec| !spec.only_observes())?;
            let documents =
                crate::parse(path::text(&spec.for_provider, "content")?, &BTreeMap::new()).ok()?;
            let owner = ownership::owner_tag(&self.state().operator.installation, &other.key);
            Some(Heir {
                manager: crate::manager(&owner),
                declared: documents.into_iter().map(|document| document.name).collect(),
            })
        };
        self.siblings(host).iter().filter_map(heir).collect()
    }
}
