//! Works off the queue with a bounded number of passes.

use super::queue::Queue;
use crate::{
    metrics::METRICS,
    object::Key,
    pass::{self, Context, Memo},
};
use anyhow::{Context as _, Result};
use futures::FutureExt;
use std::{
    collections::HashMap, convert::Infallible, panic::AssertUnwindSafe, sync::Arc, time::Duration,
};
use tokio::{
    sync::mpsc::UnboundedReceiver,
    task::JoinSet,
    time::{Instant, sleep_until},
};

const MAX_CONCURRENT_PASSES: usize = 64;

/// How often the queue's depth is measured while every worker is busy.
const RECOUNT: Duration = Duration::from_secs(1);

pub type Passes = JoinSet<(Key, Memo, Duration)>;

pub async fn run(
    context: &Arc<Context>,
    mut wakes: UnboundedReceiver<Key>,
    passes: &mut Passes,
) -> Result<Infallible> {
    let (mut queue, mut memos) = (Queue::default(), HashMap::<Key, Memo>::new());
    let mut next_count = Instant::now();
    loop {
        while let Ok(key) = wakes.try_recv() {
            queue.wake(key);
        }
        while passes.len() < MAX_CONCURRENT_PASSES
            && let Some(key) = queue.start_next(Instant::now())
        {
            let mut memo = memos.remove(&key).unwrap_or_default();
            let object = context.world.get(&key);
            let Some(object) = object.filter(|object| context.settings.shard.manages(object))
            else {
                queue.finish(key, None);
                continue;
            };
            let context = context.clone();
            passes.spawn(async move {
                let ended =
                    AssertUnwindSafe(pass::run(&context, object, &mut memo)).catch_unwind().await;
                let wait = ended.unwrap_or_else(|_| {
                    tracing::error!(object = %key, "The pass panicked, and will be tried again");
                    METRICS
                        .reconciles
                        .get_or_create(&[("kind", key.kind), ("reason", "Panic")])
                        .inc();
                    memo.backoff.wait_after_panic(&context.settings)
                });
                (key, memo, wait)
            });
        }

        let (now, is_full) = (Instant::now(), passes.len() == MAX_CONCURRENT_PASSES);
        METRICS.running.set(passes.len() as i64);
        if !is_full || next_count <= now {
            METRICS.queue_depth.set(queue.depth(now) as i64);
            next_count = now + if is_full { RECOUNT } else { Duration::ZERO };
        }
        let due = if is_full { Some(next_count) } else { queue.next_due() };
        tokio::select! {
            Some(key) = wakes.recv() => queue.wake(key),
            Some(ended) = passes.join_next() => {
                let (key, memo, wait) = ended.context("a pass was cancelled")?;
                memos.insert(key.clone(), memo);
                queue.finish(key, Some(Instant::now() + wait));
            }
            () = sleep_until(due.unwrap_or(now)), if due.is_some() => {}
        }
    }
}
