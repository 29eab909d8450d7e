//! What all reconciles share.

use crate::{crd_compatibility::CrdCompatibility, settings::Settings};
use ferrule_aws::Aws;
use ferrule_core::{
    ConfigKey, Key, Priority,
    cache::{Cache, Listener},
    lifecycle::Operator,
};
use ferrule_kube::Fence;
use tokio::sync::{mpsc, watch};

pub type Wake = (Key, Priority);

/// Tells the queue and the provider configs' tasks what the cache asks for.
#[derive(Clone)]
pub struct Wakes {
    objects: mpsc::UnboundedSender<Wake>,
    pub configs: watch::Sender<()>,
}

impl Wakes {
    pub fn channel() -> (Self, mpsc::UnboundedReceiver<Wake>) {
        let (objects, woken) = mpsc::unbounded_channel();
        (Self { objects, configs: watch::Sender::new(()) }, woken)
    }
}

impl Listener for Wakes {
    fn wake(&self, key: &Key, priority: Priority) {
        // It fails only while the operator shuts down.
        let _ = self.objects.send((key.clone(), priority));
    }

    fn configs_changed(&self) {
        self.configs.send_replace(());
    }
}

pub struct Context {
    pub settings: Settings,
    pub operator: Operator,
    pub kube: kube::Client,
    pub fence: Fence,
    pub aws: Aws,
    pub crds: CrdCompatibility,
    /// The operator's own namespace.
    pub home: String,
    pub cache: Cache,
    pub wakes: Wakes,
}

impl Context {
    /// With an empty cache. The receiver gets the objects that it wakes.
    pub fn new(
        settings: &Settings,
        operator: Operator,
        kube: kube::Client,
        fence: Fence,
        home: String,
    ) -> (Self, mpsc::UnboundedReceiver<Wake>) {
        let (wakes, woken) = Wakes::channel();
        let context = Self {
            settings: settings.clone(),
            aws: Aws::new(&settings.aws(), kube.clone(), fence.clone()),
            crds: CrdCompatibility::new(kube.clone()),
            cache: Cache::new(wakes.clone()),
            operator,
            kube,
            fence,
            home,
            wakes,
        };
        (context, woken)
    }

    /// Whether the finalizer may come off a config or a Secret that no object here uses. A shard
    /// that reads only some services would fight another over it, so it waits for the deletion.
    pub fn may_unguard(&self, namespace: Option<&str>, is_deleting: bool) -> bool {
        self.cache.unseen_kind(namespace).is_none()
            && (is_deleting || self.settings.shard.reads_every_service())
    }

    /// Under `--namespace`, a cluster-scoped config may have users that this operator cannot see.
    pub fn sees_all_users(&self, config: &ConfigKey) -> bool {
        let shard = &self.settings.shard;
        config.namespace.as_ref().map_or(shard.is_whole_cluster(), |name| shard.has_namespace(name))
    }
}
