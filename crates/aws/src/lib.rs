//! The way to AWS: credentials per provider config, and one rate gate per account, region and service.

mod backend;
pub mod cloud_control;
mod credentials;
mod error;
mod fallback;
pub mod feed;
mod fingerprint;
mod gate;
pub mod import;
mod inventory;
mod keys;
pub mod metrics;
mod observe;
mod owners;
mod presign;
pub mod registry;
mod search;
mod services;
mod session;
mod sign_in;
mod survey;
pub mod tagging;
pub mod tap;
pub mod urgency;

pub use credentials::{Trouble, sign_in_region};
pub use error::{UNSUPPORTED, classify};
pub use fingerprint::{CONFIRMED, fingerprint};
pub use inventory::{Findings, Inventory};
pub use services::access;
pub use session::Session;
pub use sign_in::SignedIn;
pub use survey::Asker;

use aws_config::{
    AppName, BehaviorVersion, ConfigLoader, Region, SdkConfig, identity::IdentityCache,
    retry::RetryConfig, timeout::TimeoutConfig,
};
use aws_credential_types::Credentials;
use aws_smithy_http_client::{Connector, proxy::ProxyConfig, tls};
use aws_smithy_runtime_api::client::{
    http::{
        HttpConnector, HttpConnectorFuture, HttpConnectorSettings, SharedHttpClient,
        SharedHttpConnector, http_client_fn,
    },
    orchestrator::HttpRequest,
};
use ferrule_api::{
    descriptor::{Kind, Lookup, Repeated},
    service::{Client, Service},
};
use ferrule_core::{AwsError, ConfigKey, Key, Location, Object, Observation, Registered};
use ferrule_kube::Fence;
use gate::Gate;
use sign_in::Slot;
use std::{
    collections::{HashMap, HashSet, hash_map::Entry},
    num::NonZeroU32,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

const CALL_TIMEOUT: Duration = Duration::from_secs(30);

/// The SDKs' own default. A firewall that drops packets would otherwise cost each call its whole time.
const CONNECT_TIMEOUT: Duration = Duration::from_millis(3100);

/// The operator's flags of these names.
#[derive(Clone)]
pub struct Settings {
    pub poll_interval: Duration,
    pub grace_period: Option<Duration>,
    pub retry_delay: Duration,
    pub rate_limit: NonZeroU32,
    pub ca_bundle: Option<tls::TlsContext>,
    /// Goes into the user agent of every call, by which the operator knows its own in the change feed.
    pub app_id: String,
}

pub struct Aws {
    settings: Settings,
    kube: kube::Client,
    http: SharedHttpClient,
    slots: Mutex<HashMap<ConfigKey, Arc<tokio::sync::Mutex<Slot>>>>,
    /// The configs whose Secrets must be read again.
    stale: Mutex<HashSet<ConfigKey>>,
    gates: Mutex<HashMap<(Location, &'static str), Arc<Gate>>>,
    surveys: Mutex<survey::Surveys>,
    /// The ARNs that provider configs have signed in as, and when each last did.
    callers: Mutex<HashMap<String, HashMap<ConfigKey, Instant>>>,
}

impl Aws {
    pub fn new(settings: &Settings, kube: kube::Client, fence: Fence) -> Self {
        let connector = Connector::builder()
            .connector_settings(
                HttpConnectorSettings::builder().connect_timeout(CONNECT_TIMEOUT).build(),
            )
            .proxy_config(ProxyConfig::from_env())
            .tls_provider(tls::Provider::Rustls(tls::rustls_provider::CryptoMode::Ring))
            .tls_context(settings.ca_bundle.clone().unwrap_or_default())
            .build();
        let connector = SharedHttpConnector::new(Fenced(Arc::new(connector), fence));
        let http = http_client_fn(move |_, _| connector.clone());
        let (slots, stale, gates, surveys, callers) = Default::default();
        Self { settings: settings.clone(), kube, http, slots, stale, gates, surveys, callers }
    }

    pub async fn session(
        &self,
        signed_in: &Arc<SignedIn>,
        object: &Object,
        region: &str,
    ) -> Session {
        self.session_as(signed_in, object.registered, object.key.clone(), region).await
    }

    /// `object` only names the calls in the log.
    pub async fn session_as(
        &self,
        signed_in: &Arc<SignedIn>,
        registered: &'static Registered,
        object: Key,
        region: &str,
    ) -> Session {
        let service = registry::service(registered);
        let mut session =
            self.session_with(service, signed_in, registered, object.clone(), region).await;
        if !registered.is_sdk() && registered.kind.tagged {
            // The tagging API knows what belongs to the whole account in one region only.
            let is_global = registered.kind.global && signed_in.partition() == "aws";
            let region = if is_global { "us-east-1" } else { region };
            let tagging =
                self.session_with(&tagging::SERVICE, signed_in, registered, object, region);
            session.tagging = Some(tagging.await.into());
        }
        session
    }

    async fn session_with(
        &self,
        service: &Service,
        signed_in: &Arc<SignedIn>,
        registered: &'static Registered,
        object: Key,
        region: &str,
    ) -> Session {
        let client = self.client(service, signed_in, region).await;
        let fallback = match fallback::of(service.name) {
            Some(fallback) => {
                Some((fallback, self.client(&fallback.service, signed_in, region).await))
            }
            None => None,
        };
        let location =
            Location { account: signed_in.account().to_owned(), region: region.to_owned() };
        let mut gates = ferrule_core::lock(&self.gates);
        let gate = gates.entry((location.scope_of(&registered.kind), service.name));
        let gate = gate.or_insert_with(|| Arc::new(Gate::new(&self.settings))).clone();
        let owners = is_told_by_tags(&registered.kind).then(|| {
            let mut all = ferrule_core::lock(&signed_in.owners);
            all.entry((location.scope_of(&registered.kind).region, &registered.id))
                .or_default()
                .clone()
        });
        Session {
            kind: &registered.kind,
            hooks: registered.hooks,
            object,
            service: service.name,
            client,
            fallback,
            tagging: None,
            gate,
            signed_in: signed_in.clone(),
            location,
            skips_invalid_reads: false,
            skips_confirmation: false,
            owners,
        }
    }

    async fn client(
        &self,
        service: &Service,
        signed_in: &SignedIn,
        region: &str,
    ) -> Arc<dyn Client> {
        match signed_in.clients.lock().await.entry((region.to_owned(), service.name)) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(place) => {
                let (endpoint, credentials) =
                    (signed_in.endpoint.as_deref(), &signed_in.caller.credentials);
                let config = self.sdk_config(region, endpoint, Some(credentials)).await;
                place.insert((service.connect)(&config).into()).clone()
            }
        }
    }

    /// Never falls back to the operator's own identity.
    async fn sdk_config(
        &self,
        region: &str,
        endpoint: Option<&str>,
        credentials: Option<&Credentials>,
    ) -> SdkConfig {
        let mut loader = match credentials {
            Some(credentials) => self.loader(region).credentials_provider(credentials.clone()),
            None => self.loader(region).no_credentials(),
        };
        if let Some(url) = endpoint {
            loader = loader.endpoint_url(url);
        }
        loader.load().await
    }

    fn loader(&self, region: &str) -> ConfigLoader {
        aws_config::defaults(BehaviorVersion::latest())
            .region(Region::new(region.to_owned()))
            .app_name(
                AppName::new(self.settings.app_id.clone()).expect("letters, digits and dashes"),
            )
            .http_client(self.http.clone())
            .identity_cache(IdentityCache::no_cache())
            // A retry inside the SDK could repeat a create. The runtime looks before it retries.
            .retry_config(RetryConfig::disabled())
            .timeout_config(TimeoutConfig::builder().operation_timeout(CALL_TIMEOUT).build())
    }
}

/// Whether a search reads the tags of every resource of the kind, and wants only those with one owner.
fn is_told_by_tags(kind: &Kind) -> bool {
    let names_repeat = kind.create.as_ref().is_some_and(|one| one.repeated == Repeated::Duplicates);
    let reads_each = |lookup: &Lookup| lookup.screens || kind.cloud_control.is_some();
    kind.tagged
        && names_repeat
        && kind.identity.assigned.is_some()
        && kind.lookup.as_ref().is_some_and(reads_each)
}

#[derive(Debug)]
struct Fenced(Arc<Connector>, Fence);

impl HttpConnector for Fenced {
    fn call(&self, request: HttpRequest) -> HttpConnectorFuture {
        let (connector, fence) = (self.0.clone(), self.1.clone());
        HttpConnectorFuture::new(async move {
            fence.pass().await;
            tap::around(request, |request| connector.call(request)).await
        })
    }
}
