//! Plans what the base has and the files lack.

use super::{
    Action, Outcome, Planned, Purpose, Refusal, merge::Stored, order::CONCURRENT_PREVIEWS,
};
use crate::{
    reconciler::Context,
    validate::{Declared, NAMESPACE_URL, secret_url},
};
use ferrule_core::{Key, Object, Reason, resolve::Dependency};
use ferrule_files::Source;
use futures::{StreamExt, stream};
use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    sync::Arc,
};

/// How many users a message names.
const MAX_NAMED: usize = 10;

#[derive(Default)]
pub struct Removed {
    /// The stored objects, as they are once they are being deleted.
    pub objects: Vec<(Option<Source>, Arc<Object>)>,
    /// Those that the cluster does not have.
    absent: Vec<(Source, Key)>,
    /// Provider configs and Secrets, each as its users depend on it.
    others: Vec<(Key, Dependency)>,
    /// Grants and Outputs, each with what its removal does.
    own: Vec<(Source, Key, &'static str)>,
}

impl Removed {
    pub fn find(base: &Declared, files: &Declared, stored: &HashMap<Key, Stored>) -> Self {
        let declared: HashSet<_> = files.objects.iter().map(|(_, object)| &object.key).collect();
        let (mut removed, mut going) = (Self::default(), BTreeMap::new());
        // A Namespace takes every object in it along, unless it is only declared elsewhere now.
        let inhabited: HashSet<&str> = declared.iter().map(|key| key.namespace.as_str()).collect();
        let gone = base.context.keys().filter(|url| !files.context.contains_key(*url));
        let gone: Vec<_> = gone.filter(|url| !files.encrypted.contains(*url)).collect();
        let mut namespaces = BTreeSet::new();
        for rest in gone.iter().filter_map(|url| url.strip_prefix(NAMESPACE_URL)) {
            match rest.split_once("/secrets/") {
                Some((namespace, name)) => removed.others.push((
                    Key { kind: "Secret", namespace: namespace.into(), name: name.into() },
                    Dependency::Secret(namespace.into(), name.into()),
                )),
                None if inhabited.contains(rest) => {}
                None => _ = namespaces.insert(rest),
            }
        }
        for key in stored.keys().filter(|key| namespaces.contains(key.namespace.as_str())) {
            going.insert(key, None);
        }
        for (source, object) in &base.objects {
            match stored.contains_key(&object.key) {
                _ if declared.contains(&object.key) => {}
                true => _ = going.insert(&object.key, Some(source.clone())),
                false => removed.absent.push((source.clone(), object.key.clone())),
            }
        }
        for (key, source) in going {
            let object = (*stored[key].object).clone();
            let object = Object { is_deleting: true, resource_version: String::new(), ..object };
            removed.objects.push((source, Arc::new(object)));
        }
        for config in &base.configs {
            if files.configs.iter().all(|other| other.key != config.key) {
                let (key, namespace) = (&config.key, config.key.namespace.clone());
                removed.others.push((
                    Key {
                        kind: key.kind.name(),
                        namespace: namespace.unwrap_or_default(),
                        name: key.name.clone(),
                    },
                    Dependency::ProviderConfig(key.clone()),
                ));
            }
        }
        let grants = |of: &Declared| {
            Vec::from_iter(of.grants.iter().map(|(source, one)| (source.clone(), one.key.clone())))
        };
        let outputs = |of: &Declared| {
            Vec::from_iter(of.outputs.iter().map(|(source, one)| (source.clone(), one.key.clone())))
        };
        for (before, now, effect) in [
            (
                grants(base),
                grants(files),
                "the objects that refer through it make no more changes in AWS",
            ),
            (outputs(base), outputs(files), "its ConfigMap and its Secret go with it"),
        ] {
            let staying = HashSet::<_>::from_iter(now.into_iter().map(|(_, key)| key));
            let gone = before.into_iter().filter(|(_, key)| !staying.contains(key));
            removed.own.extend(gone.map(|(source, key)| (source, key, effect)));
        }
        removed
    }

    /// The cache of `context` has every other object as it will be once the files are applied.
    pub async fn plan(self, context: &Context) -> Vec<Planned> {
        let preview = async |(source, object): (Option<Source>, Arc<Object>)| {
            let key = object.key.clone();
            let (mut outcome, _) = super::simulate::run(context, object, Purpose::Remove).await;
            if source.is_none() {
                outcome.notes.insert(0, "its Namespace has left the files".into());
            }
            Planned { key, source, is_removed: true, outcome }
        };
        let mut plan: Vec<Planned> =
            stream::iter(self.objects).map(preview).buffered(CONCURRENT_PREVIEWS).collect().await;
        for (source, key) in self.absent {
            let notes = vec!["it has left the files, and the cluster does not have it".into()];
            let outcome = Outcome { notes, ..Outcome::default() };
            plan.push(Planned { key, source: Some(source), is_removed: true, outcome });
        }
        for (source, key, effect) in self.own {
            let outcome = Outcome {
                action: Action::Delete,
                notes: vec![effect.into()],
                ..Outcome::default()
            };
            plan.push(Planned { key, source: Some(source), is_removed: true, outcome });
        }
        for (key, dependency) in self.others {
            if let Some(outcome) = of_other(context, &key, &dependency) {
                plan.push(Planned { key, source: None, is_removed: true, outcome });
            }
        }
        plan
    }
}

/// `None` for a Secret that is none of Ferrule's business.
fn of_other(context: &Context, key: &Key, dependency: &Dependency) -> Option<Outcome> {
    let users = context.cache.dependants(dependency, MAX_NAMED, |user| !user.is_deleting);
    let mut users: Vec<_> = users.iter().map(|user| user.key.to_string()).collect();
    let mut outcome = Outcome { action: Action::Delete, ..Outcome::default() };
    if dependency.is_secret() {
        let url = secret_url(&key.namespace, &key.name);
        for config in context.cache.provider_configs() {
            if config.secret().is_some_and(|(namespace, name)| secret_url(&namespace, &name) == url)
            {
                users.push(config.key.with_namespace());
            }
        }
        // Another tool may provide it from now on, so this is no refusal.
        outcome.notes.push(format!(
            "unless something else provides it, those that use it will wait for it, such as {}",
            users.join(", ")
        ));
        return (!users.is_empty()).then_some(outcome);
    }
    if !users.is_empty() {
        let message = format!("deletion waits while objects use it, such as {}", users.join(", "));
        outcome.action = Action::Refuse;
        outcome.refusal = Some(Refusal { reason: Reason::InUse, message });
    }
    Some(outcome)
}
