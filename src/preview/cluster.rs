//! Lays the files over the cluster, if there is one, as `kubectl apply` would.

use super::{Planned, merge};
use crate::{
    aws::Aws,
    config::ProviderConfig,
    controller::installation,
    digest::{Digester, random_bytes},
    fence::Fence,
    files::Source,
    holds::Holds,
    object::{Key, Object},
    ownership::Holder,
    pass::Context,
    registry,
    resolve::{self, Dependency, unknown::UNREAD_SECRET},
    settings::Settings,
    validate::{Declared, secret_url},
    world::World,
};
use anyhow::{Context as _, Result};
use base64::prelude::*;
use ferrule_api::envelope::ProviderConfigKind;
use futures::future::try_join_all;
use hyper::{Method, Request, Response};
use k8s_openapi::api::core::v1::Secret;
use kube::{
    Api, Client,
    api::{ApiResource, DynamicObject, ListParams},
    client::Body,
};
use serde_json::{Value, json};
use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Arc,
};

const PAGE: u32 = 500;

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

impl Surroundings {
    pub async fn plan(self, mut declared: Declared) -> Result<Vec<Planned>> {
        let (waker, wakes) = tokio::sync::mpsc::unbounded_channel();
        let world = World::new(waker);
        let secrets: BTreeSet<_> = declared.context.keys().cloned().collect();
        let mut live = Live::new();
        let (holder, digester) = match &self.cluster {
            Some(kube) => {
                let of_secrets = secrets.iter().filter_map(|url| url.split('/').nth(4));
                let namespaces = declared
                    .objects
                    .iter()
                    .map(|(_, object)| &*object.key.namespace)
                    .chain(of_secrets)
                    .collect();
                live = load(kube, &Scope { namespaces, is_confined: self.is_confined }, &world)
                    .await?;
                (
                    installation::holder(kube, &self.settings).await?,
                    installation::existing_digester(kube, &self.operator_namespaces).await,
                )
            }
            None => {
                let config = ProviderConfig::of_environment(self.region.as_deref());
                world.set_provider_config(&config.key.clone(), Some(config));
                (Holder::unknown(), None)
            }
        };
        declared
            .configs
            .drain(..)
            .for_each(|config| world.set_provider_config(&config.key.clone(), Some(config)));
        let mut objects = Vec::new();
        for (source, object) in declared.objects.drain(..) {
            let known = live.get(&object.key);
            let object = Arc::new(merge::applied(
                known.map(|(live, _)| &**live),
                known.and_then(|(_, before)| before.as_deref()),
                object,
            ));
            world.put(&object);
            objects.push((Some(source), object));
        }
        objects
            .extend(dependants(&live, &objects, &secrets).into_iter().map(|object| (None, object)));
        for (_, object) in &objects {
            self.provide_secrets(object, &mut declared.context).await?;
        }

        let (home, digester) = digester.unzip();
        let home = home.unwrap_or_else(|| self.operator_namespaces[0].clone());
        let (kube, has_digest_key) =
            (read_only(self.cluster, declared.context), digester.is_some());
        let context = Context {
            aws: Aws::new(&self.settings, kube.clone(), Fence::default()),
            settings: self.settings,
            fence: Fence::default(),
            holds: Holds::new(kube.clone()),
            digester: digester.unwrap_or_else(|| Digester::new(&random_bytes::<32>())),
            home,
            world,
            holder,
            kube,
        };
        Ok(super::run(&context, wakes, objects, has_digest_key).await)
    }

    /// A Secret that cannot be read gets stand-ins for the keys that the object needs.
    async fn provide_secrets(
        &self,
        object: &Object,
        known: &mut BTreeMap<String, Value>,
    ) -> Result<()> {
        let namespace = &object.key.namespace;
        for (name, key) in resolve::secret_keys(object) {
            let url = secret_url(namespace, &name);
            if !known.contains_key(&url) {
                let unread = json!({"metadata": {"name": name}, "type": UNREAD_SECRET});
                let found = match &self.cluster {
                    Some(kube) => match Api::<Secret>::namespaced(kube.clone(), namespace)
                        .get_opt(&name)
                        .await
                    {
                        Err(kube::Error::Api(status)) if status.code == 403 => unread,
                        read => json!(read.map_err(|error| anyhow::anyhow!(
                            "cannot read Secret {namespace}/{name}: {}",
                            crate::kubernetes_cause(&error)
                        ))?),
                    },
                    None => unread,
                };
                known.insert(url.clone(), found);
            }
            if let Some(secret) =
                known.get_mut(&url).filter(|secret| secret["type"] == UNREAD_SECRET)
            {
                secret["data"][key] = BASE64_STANDARD.encode(UNREAD_SECRET).into();
            }
        }
        // A plan says nothing of connection Secrets, so it needs no right to read them.
        for target in
            object.spec.iter().filter_map(|spec| spec.write_connection_secret_to_ref.as_ref())
        {
            known.entry(secret_url(namespace, &target.name)).or_default();
        }
        Ok(())
    }
}

/// The objects of the cluster that use what is in the files, however indirectly.
fn dependants(
    live: &Live,
    declared: &[(Option<Source>, Arc<Object>)],
    secrets: &BTreeSet<String>,
) -> Vec<Arc<Object>> {
    let reach = |key: &Key| {
        [Dependency::Object(key.clone()), Dependency::Selection(key.kind, key.namespace.clone())]
    };
    let mut reached: BTreeSet<_> =
        declared.iter().flat_map(|(_, object)| reach(&object.key)).collect();
    let others = live.values().map(|(object, _)| object).filter(|object| {
        !object.is_deleting && !reached.contains(&Dependency::Object(object.key.clone()))
    });
    let mut others: Vec<_> = others.map(|object| (object, resolve::dependencies(object))).collect();
    let mut found = Vec::new();
    loop {
        let is_reached = |used: &Dependency| match used {
            Dependency::Secret(namespace, name) => secrets.contains(&secret_url(namespace, name)),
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

/// Each object, with what earlier applies have set in it.
type Live = HashMap<Key, (Arc<Object>, Option<Vec<Value>>)>;

#[derive(Default)]
struct Scope<'a> {
    namespaces: BTreeSet<&'a str>,
    is_confined: bool,
}

async fn load(kube: &Client, scope: &Scope<'_>, world: &World) -> Result<Live> {
    let kinds = registry::kinds().iter().map(async |registered| {
        let objects = list(kube, &registered.resource, scope).await?.into_iter();
        let read =
            |object| (merge::applied_before(&object), Arc::new(Object::new(registered, object)));
        anyhow::Ok(Vec::from_iter(
            objects.map(read).map(|(before, object)| (object.key.clone(), (object, before))),
        ))
    });
    let live: Live = try_join_all(kinds).await?.into_iter().flatten().collect();
    live.values().for_each(|(object, _)| world.put(object));
    for kind in ProviderConfigKind::ALL {
        let scope = if kind.is_namespaced() { scope } else { &Scope::default() };
        for config in list(kube, &registry::config_resource(kind), scope).await? {
            let config = ProviderConfig::new(kind, config);
            world.set_provider_config(&config.key.clone(), Some(config));
        }
    }
    Ok(live)
}

/// In the whole cluster, since an object anywhere may hold a name. Else in the files' namespaces.
async fn list(
    kube: &Client,
    resource: &ApiResource,
    scope: &Scope<'_>,
) -> Result<Vec<DynamicObject>> {
    let each = scope
        .namespaces
        .iter()
        .map(|namespace| pages(registry::api(kube, resource, Some(namespace))));
    let confined = async { try_join_all(each).await.map(|lists| lists.concat()) };
    let listed = match scope.is_confined {
        true => confined.await,
        false => match pages(registry::api(kube, resource, None)).await {
            Err(kube::Error::Api(status)) if status.code == 403 && !scope.namespaces.is_empty() => {
                confined.await
            }
            listed => listed,
        },
    };
    listed.with_context(|| {
        format!(
            "cannot list {}.{}. To plan without the cluster, pass --no-cluster",
            resource.plural, resource.group
        )
    })
}

async fn pages(api: Api<DynamicObject>) -> kube::Result<Vec<DynamicObject>> {
    let (mut all, mut params) = (Vec::new(), ListParams::default().limit(PAGE));
    loop {
        let page = match api.list(&params).await {
            // The CRD is not installed.
            Err(kube::Error::Api(status)) if status.code == 404 => return Ok(all),
            page => page?,
        };
        all.extend(page.items);
        match page.metadata.continue_.filter(|token| !token.is_empty()) {
            Some(token) => params = params.continue_token(&token),
            None => return Ok(all),
        }
    }
}

/// Answers from `known`, where null is absent, and then from the cluster. It passes on no write.
pub fn read_only(cluster: Option<Client>, known: BTreeMap<String, Value>) -> Client {
    let known = Arc::new(known);
    let send = move |request: Request<Body>| {
        let (cluster, known) = (cluster.clone(), known.clone());
        async move {
            let refusal = |code: u16, reason: &str| {
                (
                    code,
                    json!({"status": "Failure", "code": code, "reason": reason, "message": "it is not in the files, and there is no cluster"}),
                )
            };
            let (code, body) = match (known.get(request.uri().path()), cluster) {
                _ if request.method() != Method::GET => refusal(405, "MethodNotAllowed"),
                (None, Some(cluster)) => return cluster.send(request).await,
                (None | Some(Value::Null), _) => refusal(404, "NotFound"),
                (Some(object), _) => (200, object.clone()),
            };
            Response::builder()
                .status(code)
                .body(Body::from(body.to_string().into_bytes()))
                .map_err(kube::Error::HttpError)
        }
    };
    Client::new(tower::service_fn(send), "default")
}
