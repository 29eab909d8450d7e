//! Lists the objects of every installed kind, and follows them.

use super::entry::Entry;
use crate::{
    controller::follow::{Health, Watch},
    registry,
    trimmed::{self, Trimmed},
};
use anyhow::{Context, Result, bail, ensure};
use ferrule_api::OwnKind;
use ferrule_core::{Key, Registered};
use kube::runtime::watcher::Event;
use std::{collections::BTreeMap, time::Duration};
use tokio::{
    sync::{mpsc, watch},
    task::JoinSet,
};

/// Changes come in bursts, which are shown as one.
const PAUSE: Duration = Duration::from_millis(200);

pub struct Snapshot {
    /// `None` is all.
    pub namespace: Option<String>,
    /// In the order of their keys.
    pub entries: Vec<Entry>,
    /// The kinds that the user may not list.
    pub forbidden: Vec<&'static str>,
}

enum News {
    Listed(BTreeMap<Key, Entry>),
    Changed(Box<Entry>),
    Deleted(Key),
    Unlisted(Health),
}

pub struct Feed {
    namespace: Option<String>,
    /// By kind, once it has been listed or has failed to be.
    kinds: BTreeMap<&'static str, Result<BTreeMap<Key, Entry>, Health>>,
    news: mpsc::UnboundedReceiver<(&'static str, News)>,
    watches: JoinSet<()>,
}

impl Feed {
    pub async fn start(kube: &kube::Client, namespace: Option<String>) -> Result<Self> {
        let installed =
            registry::installed(kube).await.context("cannot ask which kinds are installed")?;
        ensure!(!installed.is_empty(), "the cluster has none of Ferrule's kinds");
        let ((sender, news), mut watches) = (mpsc::unbounded_channel(), JoinSet::new());
        for kind in installed.into_iter().map(Some).chain([None]) {
            watches.spawn(follow(kube.clone(), kind, namespace.clone(), sender.clone()));
        }
        Ok(Self { namespace, kinds: BTreeMap::new(), news, watches })
    }

    /// The first once every kind has answered, and each later one after a change.
    pub async fn next(&mut self) -> Result<Snapshot> {
        let is_first = self.kinds.is_empty();
        while let Some((kind, news)) = self.news.recv().await {
            self.take(kind, news);
            if self.kinds.len() == self.watches.len() {
                break;
            }
        }
        if !is_first {
            tokio::time::sleep(PAUSE).await;
            while let Ok((kind, news)) = self.news.try_recv() {
                self.take(kind, news);
            }
        }
        let with = |health| {
            Vec::from_iter(
                self.kinds
                    .iter()
                    .filter(|(_, read)| read.as_ref().err() == Some(&health))
                    .map(|(kind, _)| *kind),
            )
        };
        let (failing, forbidden) = (with(Health::Failing), with(Health::Forbidden));
        if let Some(kind) = failing.first() {
            bail!("the API server does not list {kind}");
        }
        let place = self
            .namespace
            .as_ref()
            .map_or("all namespaces".into(), |name| format!("the namespace {name}"));
        ensure!(
            self.kinds.values().any(Result::is_ok),
            "you may list none of Ferrule's kinds in {place}"
        );
        let entries = self.kinds.values().flatten().flat_map(BTreeMap::values).cloned().collect();
        Ok(Snapshot { namespace: self.namespace.clone(), entries, forbidden })
    }

    fn take(&mut self, kind: &'static str, news: News) {
        match (news, self.kinds.get_mut(kind)) {
            (News::Listed(entries), _) => _ = self.kinds.insert(kind, Ok(entries)),
            (News::Changed(entry), Some(Ok(entries))) => {
                _ = entries.insert(entry.key.clone(), *entry)
            }
            (News::Deleted(key), Some(Ok(entries))) => _ = entries.remove(&key),
            // Whoever may list and not watch gets a new list at each try.
            (News::Unlisted(Health::Forbidden), Some(Ok(_)))
            | (News::Changed(_) | News::Deleted(_), _) => {}
            (News::Unlisted(health), _) => _ = self.kinds.insert(kind, Err(health)),
        }
    }
}

/// No kind stands for Output.
async fn follow(
    kube: kube::Client,
    kind: Option<&'static Registered>,
    namespace: Option<String>,
    sender: mpsc::UnboundedSender<(&'static str, News)>,
) {
    let (id, resource) = match kind {
        Some(registered) => (&*registered.id, registry::resource(registered)),
        None => (OwnKind::Output.name(), registry::own_resource(OwnKind::Output)),
    };
    let read = |object: Trimmed| match kind {
        Some(registered) => Entry::of_object(trimmed::object(registered, object)),
        None => Entry::of_output(trimmed::output(object)),
    };
    let (send, mut listed) = (|news| _ = sender.send((id, news)), BTreeMap::new());
    let handle = |event| match event {
        Event::Init => listed.clear(),
        Event::InitApply(object) => {
            let entry = read(object);
            listed.insert(entry.key.clone(), entry);
        }
        Event::InitDone => send(News::Listed(std::mem::take(&mut listed))),
        Event::Apply(object) => send(News::Changed(read(object).into())),
        Event::Delete(object) => send(News::Deleted(read(object).key)),
    };
    let report = |health| {
        if matches!(health, Health::Forbidden | Health::Failing | Health::CrdMissing) {
            send(News::Unlisted(health));
        }
    };
    let (api, crd_events) =
        (registry::api(&kube, &resource, namespace.as_deref()), watch::channel(()).1);
    Watch { api, name: id.into(), is_optional: true, may_start_behind: false, crd_events }
        .follow(handle, report)
        .await
}
