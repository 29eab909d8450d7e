//! Which queue an operator reads for a provider config, and what it says of that.

use crate::shard::Shard;
use ferrule_api::provider_config::ProviderConfigSpec;
use ferrule_core::ConfigKey;
use ring::digest::{SHA256, digest};
use std::time::Duration;

/// The type of the condition in a provider config's status.
pub const CONDITION: &str = "ChangeFeed";

const SHARED_BY_SHARDS: &str = ". This operator manages only a part of the cluster, and so polls as often as without a feed. Each shard needs a name (--shard) and a queue of its own in changeFeed.shardQueueUrls";
pub const SHARED_BY_TENANTS: &str = ". Another ProviderConfig reads the same queue and takes some of its messages, so polls come as often as without a feed";

/// No two shards write the same condition, since each would keep undoing the other's.
pub fn condition_name(config: &ConfigKey, shard: &Shard) -> String {
    match &shard.name {
        Some(name) => format!("{CONDITION}-{name}"),
        None if shard.has_all_users(config) => CONDITION.into(),
        None => format!(
            "{CONDITION}-{}",
            hex::encode(&digest(&SHA256, shard.describe().as_bytes()).as_ref()[..3])
        ),
    }
}

#[derive(Clone, PartialEq)]
pub struct Source {
    pub url: String,
    /// Who else may take its messages, in words that follow a message about it.
    pub sharing: Option<&'static str>,
}

impl Source {
    /// `None` for a config without a feed. Fails with why none is read.
    pub fn of(
        key: &ConfigKey,
        spec: &ProviderConfigSpec,
        shard: &Shard,
    ) -> Option<Result<Self, Health>> {
        let feed = spec.change_feed.as_ref()?;
        let (is_alone, name) = (shard.has_all_users(key), shard.name.as_ref());
        let own = name.and_then(|name| feed.shard_queue_urls.get(name));
        // Without a name, it may well be the only operator.
        let common = feed.queue_url.as_ref().filter(|_| is_alone || name.is_none());
        Some(match (own, common) {
            _ if spec.observe_only => Err(Health::Standby("the config is observeOnly")),
            (Some(url), _) => Ok(Self { url: url.clone(), sharing: None }),
            (None, Some(url)) => {
                Ok(Self { url: url.clone(), sharing: (!is_alone).then_some(SHARED_BY_SHARDS) })
            }
            (None, None) => Err(Health::NeedsQueue(name.cloned())),
        })
    }
}

#[derive(Clone, PartialEq)]
pub enum Health {
    /// It has not run for long enough to call the queue silent.
    Waiting,
    Receiving,
    /// For this long.
    Silent(Duration),
    MissingEvents,
    Failing(String),
    /// For the shard of this name.
    NeedsQueue(Option<String>),
    /// Why it leaves the messages to another cluster.
    Standby(&'static str),
}

impl Health {
    pub fn reason(&self) -> &'static str {
        match self {
            Self::Waiting => "Waiting",
            Self::Receiving => "Receiving",
            Self::Silent(_) => "Silent",
            Self::MissingEvents => "MissingEvents",
            Self::Failing(_) => "Failing",
            Self::NeedsQueue(_) => "NeedsQueue",
            Self::Standby(_) => "Standby",
        }
    }

    pub fn status(&self) -> &'static str {
        match self {
            Self::Receiving => "True",
            Self::Waiting | Self::Standby(_) => "Unknown",
            _ => "False",
        }
    }

    pub fn message(&self) -> String {
        match self {
            Self::Waiting => "the queue is read, and no event has arrived yet".into(),
            Self::Receiving => "events arrive".into(),
            Self::Silent(time) => format!(
                "no event has arrived for {}, so polling goes on as usual. Unless nothing has changed in AWS, check that the trail is logging, and that the rule may send to the queue",
                humantime::format_duration(*time)
            ),
            Self::MissingEvents => "a poll has found drift that no event told of, so its service is polled as usual. Check the trail and the rule of that resource's region".into(),
            Self::Failing(cause) => format!("cannot read the queue, so polling goes on as usual: {}", cause.trim_end_matches('.')),
            Self::NeedsQueue(Some(name)) => format!(
                "a message reaches only one reader, so the shard {name} needs a queue of its own in changeFeed.shardQueueUrls.{name}"
            ),
            Self::NeedsQueue(None) => "changeFeed has no queueUrl, and this operator no name (--shard) in shardQueueUrls".into(),
            Self::Standby(why) => format!("the queue is not read, since {why}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::{Args, Command, FromArgMatches};
    use ferrule_core::ProviderConfig;

    #[test]
    fn shards_without_a_name_have_a_condition_each() {
        let name = |flags: &[&str]| {
            let command = Shard::augment_args(Command::new("run").no_binary_name(true));
            let shard = Shard::from_arg_matches(&command.get_matches_from(flags)).unwrap();
            condition_name(&ProviderConfig::of_environment(None).key, &shard)
        };
        let names =
            [&[][..], &["--services=sqs"], &["--services=sns"], &["--selector=a"]].map(name);
        assert_eq!(names[0], CONDITION);
        assert_eq!(std::collections::BTreeSet::from(names).len(), 4);
        assert_eq!(name(&["--services=sqs,sns"]), name(&["--services=sns,sqs"]));
    }
}
