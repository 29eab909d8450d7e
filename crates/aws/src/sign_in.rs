//! Keeps each provider config signed in. Its objects share one refresh, and one failure.

use super::{
    Aws,
    credentials::{Caller, Material, Trouble},
    owners::Owners,
};
use ferrule_api::{provider_config::ProviderConfigSpec, service::Client};
use ferrule_core::{Arn, ConfigKey, ProviderConfig};
use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant, SystemTime},
};

/// For a Secret that no watch covers.
const REREAD_INTERVAL: Duration = Duration::from_mins(1);

/// How long credentials that name no end are used before they are looked up again.
const UNDATED_LIFETIME: Duration = Duration::from_mins(15);
const RENEWAL_MARGIN: Duration = Duration::from_mins(5);
const MAX_BACKOFF: Duration = Duration::from_mins(5);

/// By region and service.
type Clients = HashMap<(String, &'static str), Arc<dyn Client>>;

/// One set of credentials, whose account is known. A reconcile keeps the one that it started with.
pub struct SignedIn {
    pub(super) caller: Caller,
    pub(super) endpoint: Option<String>,
    pub(super) clients: tokio::sync::Mutex<Clients>,
    /// By region and kind.
    pub(super) owners: Mutex<HashMap<(String, &'static str), Arc<Owners>>>,
    /// AWS has said that the credentials are over.
    pub(super) is_rejected: AtomicBool,
}

impl SignedIn {
    pub fn account(&self) -> &str {
        &self.caller.account
    }

    pub fn arn(&self) -> &str {
        &self.caller.arn
    }

    pub fn partition(&self) -> &str {
        Arn::parse(self.arn()).map_or("", |arn| arn.partition)
    }

    fn is_usable(&self) -> bool {
        !self.is_rejected.load(Ordering::Relaxed)
            && self.caller.credentials.expiry().is_none_or(|end| SystemTime::now() < end)
    }
}

pub struct Outcome {
    pub result: Result<Arc<SignedIn>, Trouble>,
    /// Rises when the source changes or a failure ends, which is worth another try of anything.
    pub revision: u64,
}

#[derive(Default)]
pub(super) struct Slot {
    /// When the Secret was last read.
    read: Option<Instant>,
    source: Option<(ProviderConfigSpec, Result<Material, String>)>,
    revision: u64,
    current: Option<Arc<SignedIn>>,
    failure: Option<Trouble>,
    failures: u32,
    /// No attempt is made before the first, and one is due at the second.
    next: Option<(Instant, Instant)>,
}

impl Aws {
    pub async fn sign_in(&self, config: &ProviderConfig, spec: &ProviderConfigSpec) -> Outcome {
        let slot = ferrule_core::lock(&self.slots).entry(config.key.clone()).or_default().clone();
        let mut slot = slot.lock().await;
        let result = match self.follow_source(&mut slot, config, spec).await {
            Ok(material) => self.renew(&mut slot, &config.key, spec, &material).await,
            Err(trouble) => Err(trouble),
        };
        Outcome { result, revision: slot.revision }
    }

    pub fn secret_changed(&self, config: &ConfigKey) {
        ferrule_core::lock(&self.stale).insert(config.clone());
    }

    pub fn forget(&self, config: &ConfigKey) {
        ferrule_core::lock(&self.slots).remove(config);
        ferrule_core::lock(&self.stale).remove(config);
    }

    /// Starts over when what the credentials are made from has changed.
    async fn follow_source(
        &self,
        slot: &mut Slot,
        config: &ProviderConfig,
        spec: &ProviderConfigSpec,
    ) -> Result<Material, Trouble> {
        let is_stale = ferrule_core::lock(&self.stale).remove(&config.key);
        let known = slot.source.as_ref().filter(|(before, _)| signs_in_alike(before, spec));
        let known = known.map(|(_, material)| material.clone());
        if let Some(known) = known
            .clone()
            .filter(|_| !is_stale && slot.read.is_some_and(|then| then.elapsed() < REREAD_INTERVAL))
        {
            return known.map_err(Trouble::Secret);
        }
        slot.read = None;
        let material = match self.read_material(config, spec).await {
            Ok(material) => Ok(material),
            Err(Trouble::Secret(problem)) => Err(problem),
            Err(trouble) => return known.and_then(Result::ok).ok_or(trouble),
        };
        if known.as_ref() != Some(&material) {
            let revision = slot.revision + u64::from(slot.source.is_some());
            *slot = Slot {
                source: Some((spec.clone(), material.clone())),
                revision,
                ..Slot::default()
            };
        }
        slot.read = Some(Instant::now());
        material.map_err(Trouble::Secret)
    }

    async fn renew(
        &self,
        slot: &mut Slot,
        key: &ConfigKey,
        spec: &ProviderConfigSpec,
        material: &Material,
    ) -> Result<Arc<SignedIn>, Trouble> {
        let is_spent = slot.current.as_ref().is_some_and(|current| !current.is_usable());
        if slot
            .next
            .is_none_or(|(earliest, due)| Instant::now() >= if is_spent { earliest } else { due })
        {
            let first_delay = self.settings.retry_delay * 20;
            match self.obtain(spec, material).await {
                Ok(caller) => {
                    let (now, lasts) = (Instant::now(), useful_life(caller.credentials.expiry()));
                    slot.next = Some((now + first_delay.min(lasts), now + lasts));
                    slot.revision += u64::from(slot.failure.take().is_some());
                    slot.failures = 0;
                    self.note_caller(&caller.arn, key);
                    let (clients, owners, is_rejected) = Default::default();
                    slot.current = Some(Arc::new(SignedIn {
                        caller,
                        endpoint: spec.endpoint.clone(),
                        clients,
                        owners,
                        is_rejected,
                    }));
                }
                Err(trouble) => {
                    let again = Instant::now()
                        + (first_delay * 2_u32.pow(slot.failures.min(16)))
                            .min(MAX_BACKOFF.max(first_delay));
                    (slot.next, slot.failure) = (Some((again, again)), Some(trouble));
                    slot.failures += 1;
                }
            }
        }
        // A failed renewal does not matter while the old credentials last.
        match (&slot.current, &slot.failure) {
            (Some(current), failure) if failure.is_none() || current.is_usable() => {
                Ok(current.clone())
            }
            (_, failure) => {
                Err(failure.clone().expect("an attempt leaves credentials or a failure"))
            }
        }
    }
}

fn signs_in_alike(a: &ProviderConfigSpec, b: &ProviderConfigSpec) -> bool {
    (&a.credentials, &a.assume_role_chain, &a.account_id, &a.endpoint, &a.region)
        == (&b.credentials, &b.assume_role_chain, &b.account_id, &b.endpoint, &b.region)
}

/// At least a second, so that a source that hands out spent credentials is not asked without pause.
fn useful_life(expires: Option<SystemTime>) -> Duration {
    let Some(end) = expires else {
        return UNDATED_LIFETIME;
    };
    let left = end.duration_since(SystemTime::now()).unwrap_or_default();
    (left - RENEWAL_MARGIN.min(left / 2)).max(Duration::from_secs(1))
}
