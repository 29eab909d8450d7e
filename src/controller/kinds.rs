//! Watches each kind while its CRD is installed, and reads it again when that changes. No other kind notices.

use super::{
    follow::{Health, warn_of_missing},
    guard::Guarded,
    watch::{CRDS, Held, Watches},
};
use crate::{checks::crds::Definition, reconciler::Context, registry};
use ferrule_api::{OwnKind, crd};
use ferrule_core::{Registered, cache::Sight};
use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use kube::{
    Api, ResourceExt,
    api::{ObjectMeta, PartialObjectMeta},
    runtime::watcher::Event,
};
use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
    time::Duration,
};
use tokio::{
    sync::{mpsc, watch},
    time::sleep,
};

/// For this long after a CRD changes, an API server may still serve objects by the old one.
pub const CRD_SETTLING: Duration = Duration::from_secs(5);

/// CRDs are large, so they are not asked for in a burst.
const CRD_SPACING: Duration = Duration::from_millis(500);

enum Change {
    Present(Box<ObjectMeta>),
    Deleted(String),
    /// These are all of Ferrule's CRDs.
    Listed(HashSet<String>),
    /// The CRDs cannot be listed, so any of them may be installed.
    Unknown,
    /// In that case, the API server's discovery tells of these kinds of Cloud Control.
    Served(Vec<&'static Registered>),
}

/// Dropping it ends whatever runs for the kind.
enum Following {
    Missing { _held: Option<Held> },
    Watching(Watches),
}

pub struct Kinds {
    context: Arc<Context>,
    /// By the names of their CRDs.
    kinds: HashMap<String, &'static Registered>,
    following: HashMap<String, Following>,
    /// The UID and the generation of each CRD.
    versions: HashMap<String, (Option<String>, Option<i64>)>,
    /// The CRDs that state another number of fields than this binary's.
    foreign: HashSet<String>,
    changes: mpsc::UnboundedReceiver<Change>,
    crd_events: watch::Receiver<()>,
    surroundings: Watches,
}

impl Kinds {
    /// Returns once each watch has listed its objects, or has failed to.
    pub async fn start(context: &Arc<Context>, guarded: &Guarded) -> Self {
        let ((seen, crd_events), (changed, changes)) =
            (watch::channel(()), mpsc::unbounded_channel());
        let mut this = Self {
            context: context.clone(),
            kinds: context
                .settings
                .shard
                .kinds_read()
                .map(|kind| (kind.crd_name(), kind))
                .collect(),
            following: HashMap::new(),
            versions: HashMap::new(),
            foreign: HashSet::new(),
            surroundings: Watches::new(context, &crd_events, None),
            changes,
            crd_events,
        };
        // First, so that no CRD changes unnoticed after its objects were listed.
        this.follow_crds(changed, seen);
        this.surroundings.started().await;
        while let Ok(change) = this.changes.try_recv() {
            // No object has been read yet, so a new CRD of Ferrule's own kinds calls for nothing.
            this.take(change);
        }
        this.surroundings.follow_surroundings(guarded);
        this.surroundings.started().await;
        for following in this.following.values_mut() {
            if let Following::Watching(watches) = following {
                watches.started().await;
            }
        }
        this
    }

    /// Returns the name of a CRD of Ferrule's own kinds that has changed, on which any object may depend.
    pub async fn follow(&mut self) -> Option<String> {
        loop {
            let change = self.changes.recv().await?;
            if let Some(name) = self.take(change) {
                return Some(name);
            }
        }
    }

    /// A kind is compared with its CRD before its first reconcile. This reports the others whose CRD is
    /// of another release, without fetching the rest.
    pub fn compare_crds(&self) -> impl Future<Output = ()> + use<> {
        let on_request = self.foreign.iter().filter_map(|name| self.kinds.get(name).copied());
        let on_request = Vec::from_iter(on_request.filter(|kind| !kind.is_sdk()));
        let (context, mut installed) = (
            self.context.clone(),
            Definition::needed_by(&self.context.settings.shard, &on_request),
        );
        installed.retain(|one| self.foreign.contains(&one.name));
        async move {
            for definition in installed {
                sleep(CRD_SPACING).await;
                let _ = context.crds.problem(&definition).await;
            }
        }
    }

    fn follow_crds(&mut self, changed: mpsc::UnboundedSender<Change>, seen: watch::Sender<()>) {
        let api =
            Api::<PartialObjectMeta<CustomResourceDefinition>>::all(self.context.kube.clone());
        let (failed, mut listed) = (changed.clone(), HashSet::new());
        let handle = move |event: Event<PartialObjectMeta<_>>| {
            let change = match event {
                Event::Init => return listed.clear(),
                Event::InitDone => Change::Listed(listed.clone()),
                Event::Delete(crd) => Change::Deleted(crd.name_any()),
                Event::Apply(crd) | Event::InitApply(crd)
                    if crd.name_any().ends_with(ferrule_api::GROUP) =>
                {
                    listed.insert(crd.name_any());
                    seen.send_replace(());
                    Change::Present(crd.metadata.into())
                }
                Event::Apply(_) | Event::InitApply(_) => return,
            };
            let _ = changed.send(change);
        };
        let kube = self.context.kube.clone();
        let report = move |health| {
            if matches!(health, Health::Forbidden | Health::Failing | Health::CrdMissing) {
                let _ = failed.send(Change::Unknown);
                let (kube, failed) = (kube.clone(), failed.clone());
                tokio::spawn(async move {
                    let served = registry::installed_on_request(&kube).await;
                    let _ = failed.send(Change::Served(served.unwrap_or_default()));
                });
            }
        };
        self.surroundings.spawn(api, CRDS.into(), false, handle, report);
    }

    /// Returns the name of a CRD of Ferrule's own kinds that has changed.
    fn take(&mut self, change: Change) -> Option<String> {
        // A kind of Cloud Control is not expected until its CRD has been seen.
        let is_expected = |(name, kind): &(&String, &&Registered)| {
            kind.is_sdk() || self.following.contains_key(*name)
        };
        let all =
            || Vec::from_iter(self.kinds.iter().filter(is_expected).map(|(name, _)| name.clone()));
        match change {
            Change::Present(crd) => return self.take_crd(*crd),
            Change::Deleted(name) => self.stop(&name),
            Change::Listed(names) => {
                all().iter().filter(|name| !names.contains(*name)).for_each(|name| self.stop(name))
            }
            Change::Unknown => all().iter().for_each(|name| self.watch(name)),
            Change::Served(kinds) => {
                for name in kinds.iter().map(|kind| kind.crd_name()) {
                    if self.kinds.contains_key(&name) {
                        self.watch(&name);
                    }
                }
            }
        }
        None
    }

    fn take_crd(&mut self, crd: ObjectMeta) -> Option<String> {
        let (name, version) = (crd.name?, (crd.uid, crd.generation));
        let count = crd.annotations.as_ref().and_then(|all| all.get(crd::FIELD_COUNT));
        if count.map(String::as_str) != registry::field_count(&name) {
            self.foreign.insert(name.clone());
        }
        let has_changed = self
            .versions
            .insert(name.clone(), version.clone())
            .is_some_and(|before| before != version);
        let Some(&kind) = self.kinds.get(&name) else {
            let is_own = OwnKind::ALL.into_iter().any(|kind| kind.crd_name() == name);
            return (has_changed && is_own).then_some(name);
        };
        // An object that waits to be deleted must now let go instead.
        if crd.deletion_timestamp.is_some() {
            wake_all(&self.context, kind);
        }
        match has_changed && crd.deletion_timestamp.is_none() {
            true => self.reload(name, kind),
            false => self.watch(&name),
        }
        None
    }

    fn watch(&mut self, name: &str) {
        if matches!(self.following.get(name), None | Some(Following::Missing { .. })) {
            set_sight(&self.context, self.kinds[name], Sight::Behind);
            let watches = watch_kind(&self.context, &self.crd_events, self.kinds[name], None);
            self.following.insert(name.into(), Following::Watching(watches));
        }
    }

    /// Objects that were read by the old CRD may lack fields, so none is reconciled until it is read again.
    fn reload(&mut self, name: String, kind: &'static Registered) {
        tracing::info!("The CRD {name} has changed, so its objects are read again");
        self.following.remove(&name);
        self.context.crds.suspend(&kind.id);
        set_sight(&self.context, kind, Sight::Behind);
        let mut watches = watch_kind(&self.context, &self.crd_events, kind, Some(CRD_SETTLING));
        let (resumed, context) = (self.context.clone(), self.context.clone());
        let resume = move || {
            resumed.crds.resume(&kind.id);
            wake_all(&resumed, kind);
        };
        watches.when_started(resume, async move {
            if context.settings.shard.has_service(kind.service) {
                let _ = context.crds.problem(&Definition::of_kind(kind)).await;
            }
        });
        self.following.insert(name, Following::Watching(watches));
    }

    fn stop(&mut self, name: &str) {
        let Some(&kind) = self.kinds.get(name) else { return };
        if matches!(self.following.get(name), Some(Following::Missing { .. })) {
            return;
        }
        self.following.remove(name);
        let is_own = kind.is_sdk() && self.context.settings.shard.has_service(kind.service);
        if is_own {
            warn_of_missing(name);
        }
        let _held = is_own.then(|| Held::new(&kind.id, "CrdMissing"));
        self.following.insert(name.into(), Following::Missing { _held });
        self.versions.remove(name);
        self.context.crds.resume(&kind.id);
        // A CRD that is removed by force takes its objects along without an event for them.
        let cache = &self.context.cache;
        cache.keys(&kind.id, None).iter().for_each(|key| cache.remove(key));
        set_sight(&self.context, kind, Sight::NoCrd);
    }
}

fn watch_kind(
    context: &Arc<Context>,
    crd_events: &watch::Receiver<()>,
    kind: &'static Registered,
    reload_after: Option<Duration>,
) -> Watches {
    let mut watches = Watches::new(context, crd_events, reload_after);
    for place in context.settings.shard.places_read() {
        watches.follow_kind(kind, place);
    }
    watches
}

fn set_sight(context: &Context, kind: &'static Registered, sight: Sight) {
    context
        .settings
        .shard
        .places_read()
        .iter()
        .for_each(|place| context.cache.set_sight(&kind.id, place, sight));
}

fn wake_all(context: &Context, kind: &'static Registered) {
    context.cache.wake(context.cache.keys(&kind.id, None).iter().map(|key| &**key));
}
