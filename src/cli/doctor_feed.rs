//! What `ferrule doctor` says of a provider config's change feed.

use super::doctor::Report;
use crate::{
    checks::Problem,
    feed::{self, Health, Source},
    printable,
    shard::Shard,
};
use ferrule_aws::{Aws, SignedIn, sign_in_region};
use ferrule_core::ProviderConfig;
use std::sync::Arc;

const REMEDY: &str = "Polling still finds drift. `ferrule iam-policy --change-feed ARN` prints what the reader needs";

/// Tries the queue if it is `signed_in`, and repeats what the operators say, since only they see events arrive.
pub async fn examine(
    aws: &Aws,
    config: &ProviderConfig,
    signed_in: Option<Arc<SignedIn>>,
    shard: &Shard,
    report: &mut Report,
) {
    let Ok(spec) = &config.spec else { return };
    let Some(source) = Source::of(&config.key, spec, shard) else { return };
    let subject = format!("The change feed of {}", config.key.with_namespace());
    let fail = |report: &mut Report, what: String| {
        report.fail(Problem { what: printable(&what), remedy: REMEDY.into() })
    };
    match (&source, signed_in) {
        (Ok(source), Some(signed_in)) => {
            let region = spec.region.clone().unwrap_or_else(sign_in_region);
            match aws.queue(&signed_in, &source.url, &region).await.probe().await {
                Ok(()) => report.say(
                    "ok",
                    &format!(
                        "{subject} has a queue that can be read{}",
                        source.sharing.unwrap_or_default()
                    ),
                ),
                Err(error) => return fail(report, format!("{subject} cannot be read: {error}")),
            }
        }
        (Err(health @ Health::NeedsQueue(Some(_))), _) => {
            return fail(report, format!("{subject} is not read: {}", health.message()));
        }
        _ => {}
    }
    let mut said = config.status.conditions.clone();
    said.retain(|one| {
        one.r#type.starts_with(feed::CONDITION) && one.observed_generation == config.generation
    });
    if said.is_empty() {
        report.say(
            "note",
            &format!("{subject} has no condition in its status, so no operator may be reading it"),
        );
    }
    for condition in said {
        let shard =
            condition.r#type.split_once('-').map(|(_, name)| format!(" in the shard {name}"));
        let text = format!(
            "{subject} is {}{}: {}",
            condition.reason,
            shard.unwrap_or_default(),
            condition.message
        );
        match &*condition.status {
            "False" => fail(report, text),
            "True" => report.say("ok", &printable(&text)),
            _ => report.say("note", &printable(&text)),
        }
    }
}
