//! Lays the files over what is stored, as `kubectl apply` would, and plans the result.
//!
//! What is stored comes from the cluster. Without one, the base stands in for it.

use super::{
    Action, Outcome, Planned, Purpose, Report,
    cluster::{self, Scope},
    differences::Difference,
    merge::{self, Stored},
    order, recall,
    removed::Removed,
    sharing::Sharing,
    simulate, trust,
};
use crate::{
    installation,
    reconciler::{Context, Wake},
    settings::Settings,
    validate::{self, Declared, secret_url},
};
use anyhow::{Result, anyhow};
use ferrule_core::{
    ConfigKey, Digester, Key, Object, ProviderConfig, Reason,
    cache::Cache,
    deletion::Cause,
    ownership::Holder,
    random_bytes,
    resolve::{self, Dependency},
};
use ferrule_files::Source;
use ferrule_kube::Fence;
use kube::Client;
use serde_json::{Value, json};
use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Arc,
};
use tokio::sync::mpsc::UnboundedReceiver;

pub struct Surroundings {
    pub cluster: Option<Client>,
    pub settings: Settings,
    /// Objects in other namespaces than the files' are not read.
    pub is_confined: bool,
    /// Where the operator's digest key may be.
    pub operator_namespaces: Vec<String>,
    /// For the provider config that stands in for the cluster's.
    pub region: Option<String>,
}

/// Who the operator is.
#[derive(Clone)]
struct Operator {
    holder: Holder,
    home: String,
    digester: Digester,
    has_digest_key: bool,
}

/// What there is before the files are applied.
struct Before {
    operator: Operator,
    objects: HashMap<Key, Stored>,
    configs: Vec<Arc<ProviderConfig>>,
    sharing: Sharing,
    /// Why an object of the base could not be compared with AWS.
    failures: HashMap<Key, String>,
}

impl Surroundings {
    pub async fn plan(self, mut declared: Declared, base: Declared) -> Result<Report> {
        let before = match &self.cluster {
            Some(kube) => self.read_cluster(kube, &mut declared, &base).await?,
            None => self.recall(&declared, &base).await?,
        };
        let removed = Removed::find(&base, &declared, &before.objects);
        let (mut objects, sharing) = (Vec::new(), before.sharing.after(&base, &declared));
        for (source, object) in std::mem::take(&mut declared.objects) {
            let envelope = declared.envelopes.remove(&object.key).unwrap_or_default();
            let object = merge::applied(before.objects.get(&object.key), object, envelope);
            objects.push((Some(source), Arc::new(object)));
        }
        let own = objects.len();
        let changed: BTreeSet<&Key> =
            objects.iter().chain(&removed.objects).map(|(_, object)| &object.key).collect();
        let others = before.dependants(&changed, &declared.configs, &declared.context, &sharing);
        objects.extend(others.into_iter().map(|object| (None, object)));
        let (sources, objects): (Vec<Option<Source>>, Vec<Arc<Object>>) =
            objects.into_iter().unzip();

        let (context, wakes) =
            self.context(&before.operator, &objects, declared.context.clone()).await?;
        let cache = &context.cache;
        before.sharing.put_in(cache);
        before.configs.iter().for_each(|config| set_config(cache, config));
        before.objects.values().for_each(|stored| cache.put(&stored.object));
        let holds = |key: &Key| cache.cached(key).is_some_and(|cached| cached.holds_resource);
        let held = |object: &Arc<Object>| {
            let stored = before.objects.get(&object.key).filter(|_| holds(&object.key))?;
            Some(simulate::foreseen_cause(&context, &stored.object).is_some())
        };
        let was_kept: Vec<Option<bool>> = objects.iter().map(held).collect();
        declared.configs.iter().for_each(|config| set_config(cache, config));
        sharing.put_in(cache);
        objects[..own].iter().for_each(|object| cache.put(object));
        // For each object whose deletion would now do the opposite, why it would keep its resource.
        let mut turned = HashMap::new();
        for (index, object) in objects.iter().enumerate() {
            if let Some(was_kept) = was_kept[index] {
                let cause = simulate::foreseen_cause(&context, object);
                if cause.is_some() != was_kept {
                    turned.insert(index, cause);
                }
            }
        }
        removed.objects.iter().for_each(|(_, object)| cache.put(object));

        let purpose = Purpose::Apply { has_digest_key: before.operator.has_digest_key };
        let (mut plan, mut claims) = (Vec::new(), HashMap::new());
        for (index, mut outcome) in order::run(&context, wakes, &objects, purpose).await {
            let (source, object) = (&sources[index], &objects[index]);
            refuse_second_claim(&mut claims, &object.key, &mut outcome);
            // What is wrong with another object already is not the files' doing.
            let is_affected = object.status.is("Synced") && outcome.action != Action::None;
            if source.is_some() || is_affected || turned.contains_key(&index) {
                if let Some(cause) = turned.remove(&index) {
                    show_deletion_change(cause, &mut outcome);
                }
                let (key, source) = (object.key.clone(), source.clone());
                plan.push(Planned { key, source, is_removed: false, outcome });
            }
        }
        plan.extend(removed.plan(&context).await);
        plan.iter().filter(|one| one.is_removed).for_each(|one| cache.remove(&one.key));
        for (source, output) in &declared.outputs {
            if let Err(blocked) = validate::check_output(&declared, output, cache).check() {
                let outcome = Outcome::refused(blocked.reason, blocked.message);
                plan.push(Planned {
                    key: output.key.clone(),
                    source: Some(source.clone()),
                    is_removed: false,
                    outcome,
                });
            }
        }

        let mut gaps = Vec::new();
        for Planned { key, outcome, .. } in &mut plan {
            if let Some(cause) = before.failures.get(&*key) {
                outcome
                    .notes
                    .push(format!("its version in the base could not be looked up: {cause}"));
                gaps.push(format!("the base's {key} could not be looked up"));
            }
        }
        Ok(Report { objects: plan, base: None, gaps, skipped: declared.skipped })
    }

    /// Merges the files' provider configs into the stored ones, since what results is what is used.
    async fn read_cluster(
        &self,
        kube: &Client,
        declared: &mut Declared,
        base: &Declared,
    ) -> Result<Before> {
        let scope = Scope {
            namespaces: namespaces(declared).chain(namespaces(base)).collect(),
            referenced: (&declared.referenced_namespaces() | &base.referenced_namespaces()).into(),
            is_confined: self.is_confined.into(),
        };
        let (objects, stored) =
            (cluster::objects(kube, &scope).await?, cluster::configs(kube, &scope).await?);
        let sharing = cluster::sharing(kube, &scope).await?;
        let configs: Vec<_> = stored
            .iter()
            .map(|(key, config)| Arc::new(crate::trimmed::config(key.kind, config.clone())))
            .collect();
        let written = std::mem::take(&mut declared.configs).into_iter();
        declared.configs =
            written.map(|config| merge::applied_config(stored.get(&config.key), config)).collect();
        check_trust(declared, Some(configs.as_slice()))?;

        let holder = installation::holder(kube, &self.settings).await?;
        let operator = match installation::existing_digester(kube, &self.operator_namespaces).await
        {
            Some((home, digester)) => Operator { holder, home, digester, has_digest_key: true },
            None => self.operator_without_key(holder),
        };
        Ok(Before { operator, objects, configs, sharing, failures: HashMap::new() })
    }

    async fn recall(&self, declared: &Declared, base: &Declared) -> Result<Before> {
        check_trust(declared, None)?;
        let operator = self.operator_without_key(Holder::unknown());
        let concerned = recall::concerned(base, declared);
        let (context, wakes) = self.context(&operator, &concerned, base.context.clone()).await?;
        set_config(&context.cache, &ProviderConfig::of_environment(self.region.as_deref()));
        // One that the base lacks was in the cluster all along, if the base uses it.
        declared.configs.iter().for_each(|config| set_config(&context.cache, config));
        for config in &base.configs {
            let spec = trust::check(config, None, &base.context).and_then(|()| config.spec.clone());
            context
                .cache
                .set_provider_config(&config.key, Some(ProviderConfig { spec, ..config.clone() }));
        }
        let sharing = Sharing::recalled(base, declared);
        sharing.put_in(&context.cache);
        let (objects, failures) = recall::run(&context, wakes, &concerned).await;
        Ok(Before {
            operator,
            objects,
            configs: context.cache.provider_configs(),
            sharing,
            failures,
        })
    }

    fn operator_without_key(&self, holder: Holder) -> Operator {
        let (home, digester) =
            (self.operator_namespaces[0].clone(), Digester::new(&random_bytes::<32>()));
        Operator { holder, home, digester, has_digest_key: false }
    }

    /// With an empty cache. `known` has the Secrets and Namespaces that go before the cluster's.
    async fn context(
        &self,
        operator: &Operator,
        objects: &[Arc<Object>],
        mut known: BTreeMap<String, Value>,
    ) -> Result<(Context, UnboundedReceiver<Wake>)> {
        for object in objects {
            cluster::provide_secrets(self.cluster.as_ref(), object, &mut known).await?;
        }
        let kube = cluster::read_only(self.cluster.clone(), known);
        let Operator { holder, home, digester, .. } = operator.clone();
        let operator = self.settings.operator(holder, digester);
        Ok(Context::new(&self.settings, operator, kube, Fence::default(), home))
    }
}

impl Before {
    /// The other objects that use the `changed` ones, or a config, Secret or grant of the files, however indirectly.
    fn dependants(
        &self,
        changed: &BTreeSet<&Key>,
        configs: &[ProviderConfig],
        secrets: &BTreeMap<String, Value>,
        sharing: &Sharing,
    ) -> Vec<Arc<Object>> {
        let reach = |key: &Key| {
            [
                Dependency::Object(key.clone()),
                Dependency::Selection(key.kind, key.namespace.clone(), Default::default()),
            ]
        };
        let mut reached: BTreeSet<_> = changed.iter().copied().flat_map(reach).collect();
        reached.extend(self.sharing.changed_in(sharing).into_iter().map(Dependency::Grants));
        let stored: HashMap<&ConfigKey, _> =
            self.configs.iter().map(|config| (&config.key, &config.spec)).collect();
        let edited = configs.iter().filter(|config| stored.get(&config.key) != Some(&&config.spec));
        reached.extend(edited.map(|config| Dependency::ProviderConfig(config.key.clone())));
        for config in &self.configs {
            if config.secret().is_some_and(|(namespace, name)| {
                secrets.contains_key(&secret_url(&namespace, &name))
            }) {
                reached.insert(Dependency::ProviderConfig(config.key.clone()));
            }
        }
        let others = self.objects.values().map(|stored| &stored.object);
        let others = others.filter(|object| !object.is_deleting && !changed.contains(&object.key));
        let mut others: Vec<_> =
            others.map(|object| (object, resolve::dependencies(object))).collect();
        let mut found = Vec::new();
        loop {
            let is_reached = |used: &Dependency| match used {
                Dependency::Secret(namespace, name) => {
                    secrets.contains_key(&secret_url(namespace, name))
                }
                // A changed object may have lost the labels, as well as gained them.
                Dependency::Selection(kind, namespace, _) => reached
                    .contains(&Dependency::Selection(kind, namespace.clone(), Default::default())),
                _ => reached.contains(used),
            };
            let next: Vec<_> = others
                .extract_if(.., |(_, uses)| uses.iter().any(is_reached))
                .map(|(object, _)| object.clone())
                .collect();
            if next.is_empty() {
                found.sort_by_cached_key(|object: &Arc<Object>| object.key.to_string());
                return found;
            }
            reached.extend(next.iter().flat_map(|object| reach(&object.key)));
            found.extend(next);
        }
    }
}

fn check_trust(declared: &Declared, stored: Option<&[Arc<ProviderConfig>]>) -> Result<()> {
    declared.configs.iter().try_for_each(|config| {
        trust::check(config, stored, &declared.context)
            .map_err(|cause| anyhow!("{} of the files: {cause}", config.key.with_namespace()))
    })
}

fn namespaces(declared: &Declared) -> impl Iterator<Item = &str> {
    let of_objects = declared.objects.iter().map(|(_, object)| object.key.namespace.as_str());
    let of_configs = declared.configs.iter().filter_map(|config| config.key.namespace.as_deref());
    of_objects
        .chain(of_configs)
        .chain(declared.grants.iter().map(|(_, grant)| &*grant.key.namespace))
        .chain(declared.outputs.iter().map(|(_, output)| &*output.key.namespace))
        .chain(declared.context.keys().filter_map(|url| url.split('/').nth(4)))
}

fn set_config(cache: &Cache, config: &ProviderConfig) {
    cache.set_provider_config(&config.key, Some(config.clone()));
}

fn refuse_second_claim(claims: &mut HashMap<Dependency, Key>, key: &Key, outcome: &mut Outcome) {
    let Some(claim) = outcome.claim.take() else { return };
    let first = &*claims.entry(claim).or_insert_with(|| key.clone());
    if first != key {
        *outcome =
            Outcome::refused(Reason::AlreadyExists, format!("{first} takes the same resource"));
    }
}

/// It takes no call, and is still a change that a reviewer must see.
fn show_deletion_change(cause: Option<Cause>, outcome: &mut Outcome) {
    let (before, after) = if cause.is_some() { ("Delete", "Orphan") } else { ("Orphan", "Delete") };
    let path = "status.deletionPolicy".to_owned();
    outcome.differences.push(Difference {
        path,
        before: Some(json!(before)),
        after: Some(json!(after)),
    });
    outcome.notes.push(match cause {
        Some(cause) => {
            format!("from now on, deleting the object keeps its resource, since {cause}")
        }
        None => "from now on, deleting the object deletes its resource".into(),
    });
    match outcome.action {
        Action::None => outcome.action = Action::Update,
        Action::Adopt | Action::Move => outcome.also = Some(Action::Update),
        _ => {}
    }
}
