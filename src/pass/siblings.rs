//! The other bundles of a bundle's cluster.

use super::{Pass, host::Host};
use crate::{
    bundle::{self, Heir},
    object::Object,
    ownership,
    resolve::Neighbours,
};
use ferrule_api::path;
use std::{collections::BTreeMap, sync::Arc};

impl Pass<'_> {
    fn siblings(&self, host: &Host) -> Vec<Arc<Object>> {
        let mut all =
            self.context.world.namespace(&self.object.key.namespace).list(self.object.registered);
        let is_in_host =
            |other: &Object| match other.record().ok().and_then(|record| record.resource) {
                Some(bound) => bound.incarnation.as_deref() == Some(host.arn()),
                None => {
                    let named = other
                        .spec
                        .as_ref()
                        .ok()
                        .and_then(|spec| spec.for_provider.get(self.host_field()));
                    named.is_some_and(|name| *name == host.cluster.values["name"])
                        || self.targets_of(other).iter().any(|target| target.key == host.object.key)
                }
            };
        all.retain(|other| other.key != self.object.key && !other.is_deleting && is_in_host(other));
        all
    }

    pub(super) fn wake_siblings(&self, host: &Host) {
        let siblings = self.siblings(host);
        let unsynced = siblings.iter().filter(|other| !other.status.is("Synced"));
        self.context.world.wake(unsynced.map(|other| &other.key));
    }

    /// By their specs, which they may not have applied yet.
    pub(super) fn heirs(&self, host: &Host) -> Vec<Heir> {
        let heir = |other: &Arc<Object>| {
            let spec = other.spec.as_ref().ok().filter(|spec| !spec.only_observes())?;
            let documents =
                bundle::parse(path::text(&spec.for_provider, "content")?, &BTreeMap::new()).ok()?;
            let owner = ownership::owner_tag(&self.context.settings.installation, &other.key);
            Some(Heir {
                manager: bundle::manager(&owner),
                declared: documents.into_iter().map(|document| document.name).collect(),
            })
        };
        self.siblings(host).iter().filter_map(heir).collect()
    }
}
