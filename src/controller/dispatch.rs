//! Starts the reconciles that the queue hands out, and tells it how they ended.

use super::{
    queue::{Queue, Turn},
    resume,
};
use crate::{
    metrics::METRICS,
    reconciler::{self, Context, Memory, Next, Wake},
};
use anyhow::{Context as _, Result};
use ferrule_core::{Key, cache::Cached};
use futures::FutureExt;
use std::{collections::HashMap, convert::Infallible, panic::AssertUnwindSafe, sync::Arc};
use tokio::{
    sync::mpsc::UnboundedReceiver,
    task::JoinSet,
    time::{Instant, sleep_until},
};

pub type Memories = HashMap<Arc<Key>, Box<Memory>>;
pub type Reconciles = JoinSet<(Arc<Key>, Box<Memory>, Next)>;

pub async fn run(
    context: &Arc<Context>,
    mut wakes: UnboundedReceiver<Wake>,
    running: &mut Reconciles,
) -> Result<Infallible> {
    let (mut queue, mut memories) = (Queue::default(), Memories::new());
    let (cache, shard) = (&context.cache, &context.settings.shard);
    let is_managed = |object: &Arc<Cached>| shard.manages(object);
    // The cache's own key is shared, since every object has a place in the queue.
    let wake = |queue: &mut Queue, (key, priority, trigger): Wake| {
        let shared = cache.cached(&key).map_or_else(|| key.into(), |object| object.key.clone());
        queue.wake(shared, priority, trigger);
    };
    // Whatever has changed until now is in the cache.
    while wakes.try_recv().is_ok() {}
    context.wakes.mute(false);
    let objects = context.cache.objects().into_iter().filter(is_managed).collect();
    resume::schedule(&mut queue, &mut memories, objects, context);
    let mut catching_up = JoinSet::new();
    catching_up.spawn(resume::catch_up(context.clone()));

    loop {
        while let Ok(woken) = wakes.try_recv() {
            wake(&mut queue, woken);
        }
        while let Some(Turn { key, priority, trigger }) = queue.start_next(Instant::now()) {
            let mut memory = memories.remove(&key).unwrap_or_default();
            let object = cache.cached(&key).filter(is_managed);
            let output = cache.output(&key).filter(|output| shard.manages_output(output, cache));
            let context = context.clone();
            if let Some(object) = object {
                running.spawn(ferrule_aws::urgency::scope(priority, async move {
                    let run = reconciler::run(&context, &object, &mut memory, trigger);
                    let next = unless_it_panics(&key, run).await;
                    let next = next.unwrap_or_else(|| memory.next_after_panic(&context));
                    (object.key.clone(), memory, next)
                }));
            } else if let Some(output) = output {
                running.spawn(async move {
                    let next = unless_it_panics(
                        &key,
                        reconciler::output::run(&context, &output, &mut memory),
                    )
                    .await;
                    let next = next.unwrap_or_else(|| memory.next_after_panic(&context));
                    (key, memory, next)
                });
            } else {
                queue.finish(key, None);
            }
        }

        METRICS.running.set(running.len() as i64);
        METRICS.queue_depth.set(queue.depth() as i64);
        let due = queue.next_due();
        tokio::select! {
            Some(woken) = wakes.recv() => wake(&mut queue, woken),
            Some(ended) = running.join_next() => {
                let (key, mut memory, next) = ended.context("a reconcile was cancelled")?;
                memory.timer = Some((Instant::now() + next.wait, next.priority));
                queue.finish(key.clone(), memory.timer);
                memories.insert(key, memory);
            }
            () = sleep_until(due.unwrap_or_else(Instant::now)), if due.is_some() => {}
        }
    }
}

async fn unless_it_panics(key: &Key, reconcile: impl Future<Output = Next>) -> Option<Next> {
    let next = AssertUnwindSafe(reconcile).catch_unwind().await.ok();
    if next.is_none() {
        tracing::error!(object = %key, "The reconcile panicked, and will be tried again");
        METRICS.reconciles.get_or_create(&[("kind", key.kind), ("reason", "Panic")]).inc();
    }
    next
}
