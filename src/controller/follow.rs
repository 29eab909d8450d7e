//! One watch, kept going through errors.

use futures::StreamExt;
use kube::{
    Api, Resource,
    runtime::watcher::{self, Event, watcher},
};
use serde::de::DeserializeOwned;
use std::{fmt::Debug, pin::pin, time::Duration};
use tokio::sync::watch::Receiver;

const FIRST_RETRY: Duration = Duration::from_millis(200);
const MAX_RETRY: Duration = Duration::from_secs(30);
const PAGE_SIZE: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Health {
    Starting,
    Listed,
    CrdMissing,
    Forbidden,
    Failing,
}

pub struct Watch<K> {
    pub api: Api<K>,
    pub name: String,
    /// Its CRD need not be installed.
    pub is_optional: bool,
    /// Each is worth another try at once.
    pub crd_events: Receiver<()>,
}

impl<K: Resource + Clone + DeserializeOwned + Debug + Send + 'static> Watch<K> {
    /// `report` hears of each change of health.
    pub async fn follow(
        mut self,
        mut handle: impl FnMut(Event<K>),
        mut report: impl FnMut(Health),
    ) {
        let (mut health, mut retry, name) = (Health::Starting, FIRST_RETRY, &self.name);
        loop {
            // A new list after every error is what tells that the watch is whole again.
            let config = watcher::Config::default().page_size(PAGE_SIZE);
            let mut events = pin!(watcher(self.api.clone(), config));
            let error = loop {
                let event = match events.next().await.expect("a watcher never ends") {
                    Ok(event) => event,
                    Err(error) => break error,
                };
                let is_listed = matches!(event, Event::InitDone);
                if matches!(event, Event::Apply(_) | Event::Delete(_)) {
                    retry = FIRST_RETRY;
                }
                handle(event);
                if is_listed && health != Health::Listed {
                    if std::mem::replace(&mut health, Health::Listed) != Health::Starting {
                        tracing::info!("Watching {name}");
                    }
                    report(health);
                }
            };
            match diagnose(&error) {
                None => tracing::debug!(
                    detail = error.to_string(),
                    "The watch of {name} has ended, so it is listed again"
                ),
                // Said once, not at every retry.
                Some(now) if now == health => {}
                Some(now) => {
                    match now {
                        Health::CrdMissing if self.is_optional => {}
                        Health::CrdMissing => tracing::warn!(
                            "The CRD {name} is missing. Run `ferrule crds --install`; no restart is needed"
                        ),
                        _ => tracing::warn!(
                            detail = error.to_string(),
                            "Cannot watch {name}, and will try again"
                        ),
                    }
                    health = now;
                    report(health);
                }
            }
            tokio::select! {
                () = tokio::time::sleep(retry) => retry = (retry * 2).min(MAX_RETRY),
                Ok(()) = self.crd_events.changed() => retry = FIRST_RETRY,
            }
        }
    }
}

/// `None` for a watch that is too old or was cut, which a new list mends.
fn diagnose(error: &watcher::Error) -> Option<Health> {
    use watcher::Error::{InitialListFailed, WatchError, WatchFailed, WatchStartFailed};
    match error {
        InitialListFailed(kube::Error::Api(status))
        | WatchStartFailed(kube::Error::Api(status))
        | WatchError(status) => match status.code {
            410 => None,
            403 => Some(Health::Forbidden),
            404 => Some(Health::CrdMissing),
            _ => Some(Health::Failing),
        },
        WatchFailed(_) => None,
        _ => Some(Health::Failing),
    }
}
