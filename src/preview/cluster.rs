//! Reads what a plan needs from the cluster, and writes nothing to it.

use super::{
    merge::{self, Stored},
    sharing::Sharing,
};
use crate::{registry, validate::secret_url};
use anyhow::{Context as _, Result};
use base64::prelude::*;
use ferrule_api::{OwnKind, envelope::ProviderConfigKind};
use ferrule_core::{ConfigKey, Key, Object, cache::View, resolve, unknown::UNREAD_SECRET};
use futures::future::{join_all, try_join_all};
use hyper::{Method, Request, Response};
use k8s_openapi::api::core::v1::{Namespace, Secret};
use kube::{
    Api, Client, ResourceExt,
    api::{ApiResource, DynamicObject, ListParams},
    client::Body,
};
use serde_json::{Value, json};
use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Arc,
};

const PAGE: u32 = 500;

#[derive(Default)]
pub struct Scope<'a> {
    pub namespaces: BTreeSet<&'a str>,
    /// Those that the files only refer to. One that may not be read is taken out.
    pub referenced: RefCell<BTreeSet<String>>,
    /// It becomes so when the whole cluster may not be read.
    pub is_confined: Cell<bool>,
}

/// Call it last, when the scope says what could be read.
pub async fn sharing(kube: &Client, scope: &Scope<'_>) -> Result<Sharing> {
    let grants = list(kube, &registry::own_resource(OwnKind::Grant), scope).await?;
    let grants = grants.into_iter().filter_map(|object| crate::trimmed::grant(object).1);
    let namespaces = Api::<Namespace>::all(kube.clone());
    let own = scope.namespaces.iter().map(ToString::to_string);
    let read = BTreeSet::from_iter(own.chain(scope.referenced.borrow().clone()));
    let listed = match scope.is_confined.get() {
        true => None,
        false => namespaces.list_metadata(&ListParams::default()).await.ok(),
    };
    let found = match listed {
        Some(all) => all.items,
        None => join_all(read.iter().map(|name| namespaces.get_metadata(name)))
            .await
            .into_iter()
            .flatten()
            .collect(),
    };
    Ok(Sharing {
        grants: grants.map(|grant| (grant.key.clone(), grant)).collect(),
        labels: found
            .iter()
            .map(|namespace| (namespace.name_any(), namespace.labels().clone()))
            .collect(),
        view: View {
            namespaces: scope.is_confined.get().then_some(read),
            has_all_labels: false,
            presumes: true,
        },
    })
}

pub async fn objects(kube: &Client, scope: &Scope<'_>) -> Result<HashMap<Key, Stored>> {
    let installed = registry::installed_on_request(kube).await;
    let installed = installed.context(
        "cannot ask which kinds are installed. To plan without the cluster, pass --no-cluster",
    )?;
    let kinds = registry::sdk_kinds().chain(installed).map(async |registered| {
        let objects = list(kube, &registry::resource(registered), scope).await?.into_iter();
        let read = |object: DynamicObject| {
            let applied = merge::applied_before(&object);
            let object = Arc::new(crate::trimmed::object(registered, object));
            (object.key.clone(), Stored { object, applied })
        };
        anyhow::Ok(Vec::from_iter(objects.map(read)))
    });
    Ok(try_join_all(kinds).await?.into_iter().flatten().collect())
}

pub async fn configs(
    kube: &Client,
    scope: &Scope<'_>,
) -> Result<HashMap<ConfigKey, DynamicObject>> {
    let mut configs = HashMap::new();
    for kind in ProviderConfigKind::ALL {
        let scope = if kind.is_namespaced() { scope } else { &Scope::default() };
        for config in list(kube, &registry::config_resource(kind), scope).await? {
            configs.insert(crate::trimmed::config(kind, config.clone()).key, config);
        }
    }
    Ok(configs)
}

/// A Secret that cannot be read gets stand-ins for the keys that the object needs.
pub async fn provide_secrets(
    cluster: Option<&Client>,
    object: &Object,
    known: &mut BTreeMap<String, Value>,
) -> Result<()> {
    let namespace = &object.key.namespace;
    for (name, key) in resolve::secret_keys(object) {
        let url = secret_url(namespace, &name);
        if !known.contains_key(&url) {
            let unread = json!({"metadata": {"name": name}, "type": UNREAD_SECRET});
            let found = match cluster {
                Some(kube) => {
                    match Api::<Secret>::namespaced(kube.clone(), namespace).get_opt(&name).await {
                        Err(kube::Error::Api(status)) if status.code == 403 => unread,
                        read => json!(read.map_err(|error| anyhow::anyhow!(
                            "cannot read Secret {namespace}/{name}: {}",
                            ferrule_kube::cause(&error)
                        ))?),
                    }
                }
                None => unread,
            };
            known.insert(url.clone(), found);
        }
        if let Some(secret) = known.get_mut(&url).filter(|secret| secret["type"] == UNREAD_SECRET) {
            secret["data"][key] = BASE64_STANDARD.encode(UNREAD_SECRET).into();
        }
    }
    // A plan says nothing of connection Secrets, so it needs no right to read them.
    for target in object.spec.iter().filter_map(|spec| spec.write_connection_secret_to_ref.as_ref())
    {
        known.entry(secret_url(namespace, &target.name)).or_default();
    }
    Ok(())
}

/// In the whole cluster, since an object anywhere may hold a name. Else in the files' namespaces.
async fn list(
    kube: &Client,
    resource: &ApiResource,
    scope: &Scope<'_>,
) -> Result<Vec<DynamicObject>> {
    let confined = async {
        scope.is_confined.set(true);
        let of = |namespace: &str| pages(registry::api(kube, resource, Some(namespace)));
        let mut all =
            try_join_all(scope.namespaces.iter().map(|namespace| of(namespace))).await?.concat();
        let referenced = scope.referenced.borrow().clone();
        for namespace in referenced.iter().filter(|name| !scope.namespaces.contains(name.as_str()))
        {
            match of(namespace).await {
                Err(kube::Error::Api(status)) if status.code == 403 => {
                    _ = scope.referenced.borrow_mut().remove(namespace)
                }
                listed => all.extend(listed?),
            }
        }
        Ok(all)
    };
    let listed = match scope.is_confined.get() {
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
