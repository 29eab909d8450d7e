//! The flags of `ferrule run` and `ferrule doctor`.

use crate::{shard::Shard, trust};
use aws_smithy_http_client::tls::TlsContext;
use clap::{Args, FromArgMatches};
use ferrule_core::{
    Digester, backoff::Delays, lifecycle::Operator, manifest::names::dns_label, ownership::Holder,
};
use ring::digest::{SHA256, digest};
use std::{
    net::{Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs},
    num::NonZeroU32,
    time::Duration,
};

#[derive(Clone, Debug, clap::Args)]
pub struct Settings {
    /// How often a resource that is in sync is read again, to find drift
    #[arg(long, default_value = "10m", value_name = "DURATION", value_parser = positive)]
    pub poll_interval: Duration,

    /// The shortest interval that an object's annotation ferrule.dev/poll-interval can have
    #[arg(long, default_value = "1m", value_name = "DURATION", value_parser = positive)]
    pub min_poll_interval: Duration,

    /// Names this installation in owner tags, to keep apart installations that share an account
    #[arg(long, default_value = "default", value_name = "NAME", value_parser = tag_word)]
    pub installation: String,

    /// Names this Kubernetes cluster in holder tags [default: the UID of kube-system]
    #[arg(long, value_name = "ID", value_parser = tag_word)]
    pub cluster_id: Option<String>,

    #[command(flatten)]
    pub shard: Shard,

    /// Work only while holding a Lease, so that several replicas can run
    #[arg(long, env = "FERRULE_LEADER_ELECT")]
    pub leader_elect: bool,

    /// That Lease, in the operator's namespace [default: one for each installation and shard]
    #[arg(long, env = "FERRULE_LEASE", value_name = "NAME", requires = "leader_elect", value_parser = dns_label)]
    lease: Option<String>,

    /// How long a standby waits for a silent leader, which stops writing after two thirds of it
    #[arg(long, default_value = "15s", value_name = "DURATION", value_parser = second_or_more)]
    pub lease_duration: Duration,

    /// How long running reconciles get to finish after SIGTERM
    #[arg(long, default_value = "20s", value_name = "DURATION", value_parser = duration)]
    pub drain_timeout: Duration,

    /// Serve /healthz, /readyz and /metrics here, such as :8080 or 127.0.0.1:8080 [default: nowhere]
    #[arg(long, value_name = "ADDRESS", value_parser = addresses)]
    pub listen: Option<Addresses>,

    /// How long after a write "not found" and old values are distrusted [default: per kind]
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    pub grace_period: Option<Duration>,

    /// The first wait when AWS is busy or fails. It grows to 30 s for busy and 5 min for failures
    #[arg(long, default_value = "250ms", value_name = "DURATION", value_parser = positive)]
    pub retry_delay: Duration,

    /// The first wait after an error that needs a person. It grows to 10 min
    #[arg(long, default_value = "30s", value_name = "DURATION", value_parser = positive)]
    pub stalled_retry_delay: Duration,

    /// How often the token in a cluster's connection Secret is renewed. It lasts 15 min
    #[arg(long, default_value = "5m", value_name = "DURATION", value_parser = token_renewal)]
    pub token_renewal: Duration,

    /// From this many objects of a kind on, their polls share list calls. 0 turns that off
    #[arg(long, default_value = "20", value_name = "OBJECTS")]
    pub survey_from: usize,

    /// The most AWS calls per second, for each account, region and service
    #[arg(long, default_value = "20", value_name = "CALLS")]
    pub rate_limit: NonZeroU32,

    /// Trust the certificate authorities of this PEM file for AWS [default: the system's]
    #[arg(long, env = "AWS_CA_BUNDLE", value_name = "FILE", value_parser = trust::authorities)]
    pub ca_bundle: Option<TlsContext>,
}

/// The first that can be bound is used.
#[derive(Clone, Debug)]
pub struct Addresses(pub Vec<SocketAddr>);

impl Settings {
    /// For commands that share a few of the flags. The rest get their defaults.
    pub fn with_flags(flags: impl IntoIterator<Item = String>) -> anyhow::Result<Self> {
        let command =
            Self::augment_args(clap::Command::new(ferrule_core::NAME).no_binary_name(true));
        command
            .try_get_matches_from(flags)
            .and_then(|matches| Self::from_arg_matches(&matches))
            .map_err(|error| {
                anyhow::anyhow!(
                    "{}",
                    error
                        .to_string()
                        .lines()
                        .next()
                        .unwrap_or_default()
                        .trim_start_matches("error: ")
                )
            })
    }

    pub fn lease_name(&self) -> String {
        match (&self.lease, &*self.installation, &*self.shard.describe()) {
            (Some(name), ..) => name.clone(),
            (None, "default", "") => ferrule_core::NAME.to_owned(),
            (None, installation, shard) => {
                let hash = digest(&SHA256, format!("{installation} {shard}").as_bytes());
                format!("{}-{}", ferrule_core::NAME, hex::encode(&hash.as_ref()[..6]))
            }
        }
    }

    pub fn aws(&self) -> ferrule_aws::Settings {
        let Self { poll_interval, grace_period, retry_delay, rate_limit, .. } = *self;
        ferrule_aws::Settings {
            poll_interval,
            grace_period,
            retry_delay,
            rate_limit,
            ca_bundle: self.ca_bundle.clone(),
            app_id: ferrule_core::NAME.into(),
        }
    }

    /// What sets this operator's calls apart from those of every other installation, cluster and shard.
    pub fn app_id(&self, cluster: &str) -> String {
        let hash = digest(&SHA256, format!("{cluster} {}", self.lease_name()).as_bytes());
        format!("{}-{}", ferrule_core::NAME, hex::encode(&hash.as_ref()[..6]))
    }

    /// No annotation needs to be slower than the operator's own interval.
    pub fn poll_floor(&self) -> Duration {
        self.min_poll_interval.min(self.poll_interval)
    }

    pub fn operator(&self, holder: Holder, digester: Digester) -> Operator {
        Operator {
            installation: self.installation.clone(),
            holder,
            digester,
            grace_period: self.grace_period,
        }
    }

    pub fn delays(&self) -> Delays {
        Delays {
            poll: self.poll_interval,
            retry: self.retry_delay,
            stalled_retry: self.stalled_retry_delay,
        }
    }
}

fn duration(text: &str) -> Result<Duration, String> {
    match humantime::parse_duration(text) {
        Ok(duration) if duration <= Duration::from_hours(30 * 24) => Ok(duration),
        Ok(_) => Err("the limit is 30 days".into()),
        Err(error) => Err(format!("{error} (write it like 500ms, 30s or 10m)")),
    }
}

fn positive(text: &str) -> Result<Duration, String> {
    Some(duration(text)?)
        .filter(|duration| !duration.is_zero())
        .ok_or("it must be above zero".into())
}

fn second_or_more(text: &str) -> Result<Duration, String> {
    Some(duration(text)?)
        .filter(|duration| duration.as_secs() >= 1)
        .ok_or("it must be at least 1s".into())
}

fn token_renewal(text: &str) -> Result<Duration, String> {
    Some(second_or_more(text)?)
        .filter(|period| *period <= Duration::from_mins(10))
        .ok_or("the limit is 10m".into())
}

fn addresses(text: &str) -> Result<Addresses, String> {
    let found = match text.strip_prefix(':').map(str::parse::<u16>) {
        // The first takes IPv4 too, and fails where IPv6 is off.
        Some(Ok(port)) => {
            vec![(Ipv6Addr::UNSPECIFIED, port).into(), (Ipv4Addr::UNSPECIFIED, port).into()]
        }
        _ => text.to_socket_addrs().into_iter().flatten().collect(),
    };
    if found.is_empty() {
        Err("write it like :8080 or 127.0.0.1:8080".into())
    } else {
        Ok(Addresses(found))
    }
}

fn tag_word(text: &str) -> Result<String, String> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_.".contains(letter);
    if (1..=63).contains(&text.len()) && text.chars().all(is_plain) {
        Ok(text.to_owned())
    } else {
        Err("use 1 to 63 letters, digits, '-', '_' or '.'".into())
    }
}
