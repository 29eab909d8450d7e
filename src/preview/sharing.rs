//! What the namespaces grant each other, before and after the files are applied.

use crate::validate::Declared;
use ferrule_core::{
    Key,
    cache::{Cache, Grant, Labels, View},
};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Default)]
pub struct Sharing {
    pub grants: BTreeMap<Key, Grant>,
    /// Of the namespaces whose labels are known.
    pub labels: BTreeMap<String, Labels>,
    pub view: View,
}

impl Sharing {
    /// Without a cluster, the base stands in for it.
    pub fn recalled(base: &Declared, files: &Declared) -> Self {
        let namespaces = Some(&base.namespaces() | &files.namespaces());
        let view = View { namespaces, has_all_labels: false, presumes: true };
        Self { view, ..Self::default() }.after(&Declared::default(), base)
    }

    /// Once the files are applied, and what only the base has is pruned.
    pub fn after(&self, base: &Declared, files: &Declared) -> Self {
        let mut after = self.clone();
        base.grants.iter().for_each(|(_, grant)| _ = after.grants.remove(&grant.key));
        after
            .grants
            .extend(files.grants.iter().map(|(_, grant)| (grant.key.clone(), grant.clone())));
        for (namespace, earlier) in base.namespace_labels() {
            if let Some(labels) = after.labels.get_mut(namespace) {
                labels.retain(|key, _| !earlier.contains_key(key));
            }
        }
        for (namespace, labels) in files.namespace_labels() {
            after.labels.entry(namespace.to_owned()).or_default().extend(labels);
        }
        after
    }

    /// The namespaces that may grant something else in `other`.
    pub fn changed_in(&self, other: &Self) -> BTreeSet<String> {
        let differs = |key: &&Key| {
            self.labels != other.labels || self.grants.get(key) != other.grants.get(key)
        };
        self.grants
            .keys()
            .chain(other.grants.keys())
            .filter(differs)
            .map(|key| key.namespace.clone())
            .collect()
    }

    pub fn put_in(&self, cache: &Cache) {
        cache.set_view(|view| *view = self.view.clone());
        for gone in cache.grants().iter().filter(|grant| !self.grants.contains_key(&grant.key)) {
            cache.set_grant(&gone.key, None);
        }
        self.labels
            .iter()
            .for_each(|(name, labels)| cache.set_namespace_labels(name, Some(labels.clone())));
        self.grants.iter().for_each(|(key, grant)| cache.set_grant(key, Some(grant.clone())));
    }
}
