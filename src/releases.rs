//! Remembers the owner of each kept resource that takes no tags, as the owner tag does for others.
//!
//! Each has a ConfigMap in the operator's namespace, where it outlives the object's own, and where
//! tenants cannot write.

use crate::{
    aws::Observation,
    record::{Identity, KeptUsers, Location, Origin},
    registry::Registered,
};
use k8s_openapi::api::core::v1::ConfigMap;
use kube::api::{Api, DeleteParams, ListParams, ObjectMeta, PostParams};
use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};
use serde_json::json;

const LABEL: &str = "ferrule.dev/released";
const KEY: &str = "release";

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Release {
    /// As in the owner tag.
    pub owner: String,
    pub kind: String,
    pub location: Location,
    pub identity: Identity,
    pub incarnation: Option<String>,
    pub origin: Option<Origin>,
    #[serde(default)]
    pub kept_users: KeptUsers,
}

impl Release {
    /// With no owner yet.
    pub fn of(registered: &Registered, location: &Location, seen: &Observation) -> Self {
        Self {
            owner: String::new(),
            kind: registered.id.clone(),
            location: location.clone(),
            identity: seen.identity.clone(),
            incarnation: seen.incarnation(&registered.kind),
            origin: None,
            kept_users: KeptUsers::new(),
        }
    }

    /// A later resource of the same name has another.
    fn name(&self) -> String {
        let resource = json!([self.kind, self.location, self.identity, self.incarnation]);
        let hash = digest(&SHA256, resource.to_string().as_bytes());
        format!("ferrule-released-{}", hex::encode(&hash.as_ref()[..16]))
    }

    fn read(map: &ConfigMap) -> Option<Self> {
        serde_json::from_str(map.data.as_ref()?.get(KEY)?).ok()
    }
}

pub struct Releases(Api<ConfigMap>);

impl Releases {
    pub fn new(kube: kube::Client, namespace: &str) -> Self {
        Self(Api::namespaced(kube, namespace))
    }

    /// What is remembered of the same resource.
    pub async fn find(&self, resource: &Release) -> kube::Result<Option<Release>> {
        Ok(self.0.get_opt(&resource.name()).await?.as_ref().and_then(Release::read))
    }

    pub async fn all(&self) -> kube::Result<Vec<Release>> {
        let maps = self.0.list(&ListParams::default().labels(LABEL)).await?;
        Ok(maps.iter().filter_map(Release::read).collect())
    }

    pub async fn put(&self, release: &Release) -> kube::Result<()> {
        let map = ConfigMap {
            metadata: ObjectMeta {
                name: Some(release.name()),
                labels: Some([(LABEL.to_owned(), release.kind.clone())].into()),
                ..ObjectMeta::default()
            },
            data: Some([(KEY.to_owned(), json!(release).to_string())].into()),
            ..ConfigMap::default()
        };
        let params = PostParams::default();
        match self.0.create(&params, &map).await {
            Err(kube::Error::Api(status)) if status.is_already_exists() => {
                self.0.replace(&release.name(), &params, &map).await.map(drop)
            }
            created => created.map(drop),
        }
    }

    pub async fn remove(&self, release: &Release) -> kube::Result<()> {
        match self.0.delete(&release.name(), &DeleteParams::default()).await {
            Err(kube::Error::Api(status)) if status.is_not_found() => Ok(()),
            deleted => deleted.map(drop),
        }
    }
}
