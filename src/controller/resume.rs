//! Schedules the first reconcile of each object that a term starts with.

use super::{dispatch::Memories, queue::Queue};
use crate::reconciler::{self, Context, Memory};
use ferrule_core::{
    Object, Priority, Trigger,
    cache::{Cached, Standing},
    random_bytes, resolve,
};
use std::{sync::Arc, time::Duration};
use tokio::time::Instant;

/// This many objects that are in sync are read at once, and the others over the poll interval.
const AT_ONCE: usize = 50;

/// So that a few more than that do not take the whole interval.
const MAX_SPACING: Duration = Duration::from_secs(1);

pub fn schedule(
    queue: &mut Queue,
    memories: &mut Memories,
    objects: Vec<Arc<Cached>>,
    context: &Context,
) {
    let is_restored = |object: &Cached| {
        !["", &context.operator.holder.cluster].contains(&object.recorded_in.as_str())
    };
    let mut settled = Vec::new();
    for object in objects {
        match object.standing {
            Standing::Edited => queue.wake(object.key.clone(), Priority::Edit, Trigger::Change),
            Standing::Settled if !is_restored(&object) => settled.push(object),
            _ => queue.wake(object.key.clone(), Priority::Work, Trigger::Change),
        }
    }
    for output in context.cache.outputs() {
        queue.wake(output.key.clone().into(), Priority::Work, Trigger::Change);
    }
    // By chance, or terms that end early would never reach the same objects.
    settled.sort_by_cached_key(|_| random_bytes::<4>());
    let spacing =
        context.settings.poll_interval.div_f64(settled.len().max(1) as f64).min(MAX_SPACING);
    let now = Instant::now();
    for (position, object) in settled.iter().enumerate() {
        let wait = spacing.mul_f64(position.saturating_sub(AT_ONCE) as f64);
        queue.set_timer(object.key.clone(), now + wait, Priority::Routine);
        memories.insert(object.key.clone(), Memory::resumed(now + wait).into());
    }
}

/// Wakes each object whose Secrets, references or provider config changed while nobody watched. It
/// makes no AWS call.
pub async fn catch_up(context: Arc<Context>) {
    let shard = &context.settings.shard;
    let mut objects = context.cache.objects();
    objects.sort_by_cached_key(|object| !object.uses_secret());
    for key in objects.into_iter().map(|object| object.key.clone()).collect::<Vec<_>>() {
        let Some(object) = context.cache.cached(&key) else { continue };
        if object.is_kept {
            context.cache.wake(context.cache.needed_by(&key).iter().map(|other| &*other.key));
        }
        if object.standing == Standing::Settled
            && shard.manages(&object)
            && needs_reconcile(&context, object.open().into()).await
        {
            context.cache.wake([&*key]);
        }
        tokio::task::yield_now().await;
    }
}

/// One with an interval of its own does not wait for its turn in the operator's.
async fn needs_reconcile(context: &Context, object: Arc<Object>) -> bool {
    let own = object.poll_interval().ok().flatten();
    own.is_some_and(|own| own < context.settings.poll_interval)
        || reconciler::has_new_inputs(context, &object)
            .await
            .unwrap_or_else(|| !resolve::secret_keys(&object).is_empty())
}
