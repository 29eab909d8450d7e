//! The flags of `ferrule run`.

use ferrule_api::descriptor::Kind;
use std::{num::NonZeroU32, time::Duration};

#[derive(Clone, Debug, clap::Args)]
pub struct Settings {
    /// How often a resource that is in sync is read again, to find drift
    #[arg(long, default_value = "10m", value_name = "DURATION", value_parser = positive)]
    pub poll_interval: Duration,

    /// Names this installation in owner tags, to keep apart installations that share an account
    #[arg(long, default_value = "default", value_name = "NAME", value_parser = tag_word)]
    pub installation: String,

    /// Names this Kubernetes cluster in holder tags [default: the UID of kube-system]
    #[arg(long, value_name = "ID", value_parser = tag_word)]
    pub cluster_id: Option<String>,

    /// Manage only the objects in this namespace [default: all]
    #[arg(long, value_name = "NAME")]
    pub namespace: Option<String>,

    /// How long after a write "not found" and old values are distrusted [default: per kind]
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    pub grace_period: Option<Duration>,

    /// The first wait when AWS is busy or fails. It grows to 30 s for busy and 5 min for failures
    #[arg(long, default_value = "250ms", value_name = "DURATION", value_parser = positive)]
    pub retry_delay: Duration,

    /// The first wait after an error that needs a person. It grows to 10 min
    #[arg(long, default_value = "30s", value_name = "DURATION", value_parser = positive)]
    pub stalled_retry_delay: Duration,

    /// The most AWS calls per second, for each account, region and service
    #[arg(long, default_value = "20", value_name = "CALLS")]
    pub rate_limit: NonZeroU32,
}

impl Settings {
    pub fn grace(&self, kind: &Kind) -> Duration {
        self.grace_period.unwrap_or(Duration::from_secs(kind.grace_seconds))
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

fn tag_word(text: &str) -> Result<String, String> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_.".contains(letter);
    if (1..=63).contains(&text.len()) && text.chars().all(is_plain) {
        Ok(text.to_owned())
    } else {
        Err("use 1 to 63 letters, digits, '-', '_' or '.'".into())
    }
}
