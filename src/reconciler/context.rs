//! What all reconciles share.

use crate::{crd_compatibility::CrdCompatibility, feed::Feeds, settings::Settings};
use ferrule_aws::Aws;
use ferrule_core::{
    Key, Priority, Trigger,
    cache::{Cache, Listener},
    lifecycle::Operator,
};
use ferrule_kube::Fence;
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};
use tokio::sync::{mpsc, watch};

pub type Wake = (Key, Priority, Trigger);

/// Tells the queue and the provider configs' tasks what the cache asks for.
#[derive(Clone)]
pub struct Wakes {
    objects: mpsc::UnboundedSender<Wake>,
    pub configs: watch::Sender<()>,
    is_muted: Arc<AtomicBool>,
}

impl Wakes {
    pub fn channel() -> (Self, mpsc::UnboundedReceiver<Wake>) {
        let (objects, woken) = mpsc::unbounded_channel();
        (Self { objects, configs: watch::Sender::new(()), is_muted: Arc::default() }, woken)
    }

    /// For the first lists, after which every object is scheduled anyway.
    pub fn mute(&self, is_muted: bool) {
        self.is_muted.store(is_muted, Ordering::SeqCst);
    }
}

impl Listener for Wakes {
    fn is_listening(&self) -> bool {
        !self.is_muted.load(Ordering::SeqCst)
    }

    fn wake(&self, key: &Key, priority: Priority, trigger: Trigger) {
        // It fails only while the operator shuts down.
        let _ = self.objects.send((key.clone(), priority, trigger));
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
    pub feeds: Feeds,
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
        let app_id = settings.app_id(&operator.holder.cluster);
        let context = Self {
            feeds: Feeds::new(settings.poll_interval),
            settings: settings.clone(),
            aws: Aws::new(
                &ferrule_aws::Settings { app_id, ..settings.aws() },
                kube.clone(),
                fence.clone(),
            ),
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
}
