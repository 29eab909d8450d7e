//! Starts the passes that the queue hands out, and tells it how they ended.

use super::{
    queue::{Queue, Turn},
    resume,
};
use crate::{
    metrics::METRICS,
    object::{Key, Object},
    pass::{self, Context, Memo, Next},
    priority::Priority,
    world::{Cached, Wake},
};
use anyhow::{Context as _, Result};
use futures::FutureExt;
use std::{collections::HashMap, convert::Infallible, panic::AssertUnwindSafe, sync::Arc};
use tokio::{
    sync::mpsc::UnboundedReceiver,
    task::JoinSet,
    time::{Instant, sleep_until},
};

pub type Passes = JoinSet<(Arc<Key>, Box<Memo>, Next)>;

pub async fn run(
    context: &Arc<Context>,
    mut wakes: UnboundedReceiver<Wake>,
    passes: &mut Passes,
) -> Result<Infallible> {
    let (mut queue, mut memos) = (Queue::default(), HashMap::<Arc<Key>, Box<Memo>>::new());
    let is_managed =
        |object: &Arc<Cached>| context.settings.shard.manages(object.registered, &object.labels);
    // The first lists have woken everything. What they woke is in the world by now.
    while wakes.try_recv().is_ok() {}
    let objects = context.world.objects().into_iter().filter(is_managed).collect();
    resume::schedule(&mut queue, objects, context);
    let mut catching_up = JoinSet::new();
    catching_up.spawn(resume::catch_up(context.clone()));

    loop {
        while let Ok((key, priority)) = wakes.try_recv() {
            queue.wake(key, priority);
        }
        while let Some(Turn { key, priority, is_woken }) = queue.start_next(Instant::now()) {
            let mut memo = memos.remove(&key).unwrap_or_default();
            let Some(object) = context.world.cached(&key).filter(is_managed) else {
                queue.finish(key, None);
                continue;
            };
            if is_woken {
                memo.end_rest();
            }
            let context = context.clone();
            passes.spawn(Priority::scope(priority, async move {
                let next = run_pass(&context, object.open(), &mut memo).await;
                (object.key.clone(), memo, next)
            }));
        }

        METRICS.running.set(passes.len() as i64);
        METRICS.queue_depth.set(queue.depth() as i64);
        let due = queue.next_due();
        tokio::select! {
            Some((key, priority)) = wakes.recv() => queue.wake(key, priority),
            Some(ended) = passes.join_next() => {
                let (key, memo, next) = ended.context("a pass was cancelled")?;
                queue.finish((*key).clone(), Some((Instant::now() + next.wait, next.priority)));
                memos.insert(key, memo);
            }
            () = sleep_until(due.unwrap_or_else(Instant::now)), if due.is_some() => {}
        }
    }
}

async fn run_pass(context: &Context, object: Object, memo: &mut Memo) -> Next {
    let object = Arc::new(object);
    let ended = AssertUnwindSafe(pass::run(context, object.clone(), memo)).catch_unwind().await;
    ended.unwrap_or_else(|_| {
        tracing::error!(object = %object.key, "The pass panicked, and will be tried again");
        METRICS.reconciles.get_or_create(&[("kind", object.key.kind), ("reason", "Panic")]).inc();
        Next { wait: memo.backoff.wait_after_panic(&context.settings), priority: Priority::Routine }
    })
}
