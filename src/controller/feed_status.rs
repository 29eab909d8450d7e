//! Says in a provider config's status how its change feed is doing.

use crate::{
    feed::{self, Health},
    reconciler::Context,
};
use ferrule_api::envelope::Condition;
use ferrule_core::{ProviderConfig, lifecycle::condition};

/// All of the config's conditions, if this operator has anything new to say.
pub fn conditions(context: &Context, config: &ProviderConfig) -> Option<Vec<Condition>> {
    let (shard, spec) = (&context.settings.shard, config.spec.as_ref().ok()?);
    let (name, mut all) =
        (feed::condition_name(&config.key, shard), config.status.conditions.clone());
    // Each shard that is still there says again how it does with the new spec.
    all.retain(|one| {
        !one.r#type.starts_with(feed::CONDITION) || one.observed_generation == config.generation
    });
    if let Some((health, sharing)) =
        context.feeds.health(&config.key).filter(|_| spec.change_feed.is_some())
    {
        let before = config.status.condition(&name);
        let is_current = all.iter().any(|one| one.r#type == name);
        // A new operator knows no better than the last for a while.
        let knows_less = |before: &Condition| {
            health == Health::Waiting
                && is_current
                && ["Receiving", "Silent"].contains(&&*before.reason)
        };
        if !before.is_some_and(knows_less) {
            let message = health.message() + sharing.unwrap_or_default();
            let now = jiff::Timestamp::now();
            let new =
                condition(&name, false, health.reason(), message, config.generation, None, now);
            let before = before.filter(|before| before.status == health.status());
            let last_transition_time = before.unwrap_or(&new).last_transition_time.clone();
            let new = Condition { status: health.status().into(), last_transition_time, ..new };
            match all.iter_mut().find(|one| one.r#type == name) {
                Some(own) => *own = new,
                None => all.push(new),
            }
        }
    }
    (all != config.status.conditions).then_some(all)
}
