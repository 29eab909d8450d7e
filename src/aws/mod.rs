//! The way to AWS: credentials, one client and one rate gate per account, region and service.

mod error;
mod gate;
mod observe;
mod session;

pub use error::AwsError;
pub use observe::Observation;
pub use session::Session;

use crate::{record::Location, registry::Registered, settings::Settings};
use aws_config::{BehaviorVersion, Region, SdkConfig, retry::RetryConfig, timeout::TimeoutConfig};
use aws_smithy_http_client::{Connector, proxy::ProxyConfig, tls};
use aws_smithy_runtime_api::client::http::{SharedHttpClient, SharedHttpConnector, http_client_fn};
use ferrule_api::service::{Client, Failure};
use gate::Gate;
use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

const CALL_TIMEOUT: Duration = Duration::from_secs(30);

/// Refreshed credentials can be another account's, where every resource would seem to be gone.
const ACCOUNT_CHECK_INTERVAL: Duration = Duration::from_secs(60);

pub struct Aws {
    settings: Settings,
    http: SharedHttpClient,
    regions: Mutex<HashMap<String, Arc<tokio::sync::Mutex<RegionState>>>>,
}

#[derive(Default)]
struct RegionState {
    config: Option<SdkConfig>,
    /// When it must be asked for again. Objects share a failure instead of each trying their own.
    account: Option<(Instant, Result<String, AwsError>)>,
    services: HashMap<&'static str, Arc<Channel>>,
}

struct Channel {
    client: Box<dyn Client>,
    gate: Gate,
}

impl Aws {
    pub fn new(settings: &Settings) -> Self {
        let connector = Connector::builder()
            .proxy_config(ProxyConfig::from_env())
            .tls_provider(tls::Provider::Rustls(tls::rustls_provider::CryptoMode::Ring))
            .build();
        let connector = SharedHttpConnector::new(connector);
        let http = http_client_fn(move |_, _| connector.clone());
        Self { settings: settings.clone(), http, regions: Mutex::default() }
    }

    /// A session with the SDK's default credentials.
    pub async fn session(
        &self,
        registered: &'static Registered,
        region: &str,
    ) -> Result<Session, AwsError> {
        let state = crate::lock(&self.regions).entry(region.to_owned()).or_default().clone();
        let mut state = state.lock().await;
        let config = match &state.config {
            Some(config) => config.clone(),
            None => state.config.insert(self.load_config(region).await).clone(),
        };
        let account = match &state.account {
            Some((until, account)) if Instant::now() < *until => account.clone(),
            _ => {
                let account = caller_account(&config).await;
                let lasts = if account.is_ok() {
                    ACCOUNT_CHECK_INTERVAL
                } else {
                    self.settings.retry_delay * 20
                };
                state.account.insert((Instant::now() + lasts, account)).1.clone()
            }
        }?;
        let channel = state.services.entry(registered.service.name).or_insert_with(|| {
            Arc::new(Channel {
                client: (registered.service.connect)(&config),
                gate: Gate::new(self.settings.rate_limit),
            })
        });
        Ok(Session::new(
            &registered.kind,
            channel.clone(),
            Location { account, region: region.to_owned() },
        ))
    }

    async fn load_config(&self, region: &str) -> SdkConfig {
        aws_config::defaults(BehaviorVersion::latest())
            .region(Region::new(region.to_owned()))
            .http_client(self.http.clone())
            // A retry inside the SDK could repeat a create. The runtime looks before it retries.
            .retry_config(RetryConfig::disabled())
            .timeout_config(TimeoutConfig::builder().operation_timeout(CALL_TIMEOUT).build())
            .load()
            .await
    }
}

async fn caller_account(config: &SdkConfig) -> Result<String, AwsError> {
    let caller = aws_sdk_sts::Client::new(config).get_caller_identity().send().await;
    (caller.map_err(ferrule_api::bind::failure))
        .and_then(|caller| {
            caller.account.ok_or_else(|| Failure::NoReply("the reply names no account".into()))
        })
        .map_err(|failure| AwsError::classify(&[], "GetCallerIdentity", failure))
}
