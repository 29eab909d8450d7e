//! The operator: watches feed one queue, and a bounded number of passes work it off.

mod configs;
mod guard;
mod installation;
mod queue;
mod watch;

use crate::{
    aws::Aws,
    object::Key,
    pass::{self, Context, Memo},
    settings::Settings,
    world::World,
};
use anyhow::{Context as _, Result};
use futures::FutureExt;
use queue::Queue;
use std::{collections::HashMap, panic::AssertUnwindSafe, pin::pin, sync::Arc, time::Duration};
use tokio::{
    signal::unix::{SignalKind, signal},
    sync::mpsc::{self, UnboundedReceiver},
    task::JoinSet,
    time::{Instant, sleep_until, timeout},
};

const MAX_CONCURRENT_PASSES: usize = 64;

/// Running passes get this long to store what AWS answered. Any that does not is recovered later.
const SHUTDOWN_PATIENCE: Duration = Duration::from_secs(5);

type Passes = JoinSet<(Key, Memo, Duration)>;

/// Runs until SIGTERM or SIGINT.
pub async fn run(kube: kube::Client, settings: Settings) -> Result<()> {
    let mut terminate = signal(SignalKind::terminate()).context("cannot listen for SIGTERM")?;
    let mut interrupt = signal(SignalKind::interrupt()).context("cannot listen for SIGINT")?;
    let mut passes = Passes::new();
    tokio::select! {
        failure = operate(kube, settings, &mut passes) => return failure,
        _ = terminate.recv() => {}
        _ = interrupt.recv() => {}
    }
    tracing::info!("Stopping");
    let _ = timeout(SHUTDOWN_PATIENCE, passes.join_all()).await;
    Ok(())
}

async fn operate(kube: kube::Client, settings: Settings, passes: &mut Passes) -> Result<()> {
    let holder = installation::holder(&kube, &settings).await?;
    let digester = installation::digester(&kube).await?;
    let (waker, wakes) = mpsc::unbounded_channel();
    let aws = Aws::new(&settings, kube.clone());
    let context =
        Arc::new(Context { settings, kube, aws, world: World::new(waker), holder, digester });

    // A pass that saw only part of the cluster would miss references, and delete what is in use.
    let guarded = guard::Guarded::default();
    watch::start(&context, guarded.clone()).await;
    tracing::info!(
        version = env!("CARGO_PKG_VERSION"),
        cluster = context.holder.cluster,
        "Started"
    );
    tokio::spawn(configs::run(context.clone()));
    tokio::spawn(guard::run(context.clone(), guarded));
    dispatch(&context, wakes, passes).await
}

async fn dispatch(
    context: &Arc<Context>,
    mut wakes: UnboundedReceiver<Key>,
    passes: &mut Passes,
) -> Result<()> {
    let (mut queue, mut memos) = (Queue::default(), HashMap::<Key, Memo>::new());
    loop {
        while let Ok(key) = wakes.try_recv() {
            queue.wake(key);
        }
        while passes.len() < MAX_CONCURRENT_PASSES
            && let Some(key) = queue.start_next(Instant::now())
        {
            let mut memo = memos.remove(&key).unwrap_or_default();
            let Some(object) = context.world.get(&key) else {
                queue.finish(key, None);
                continue;
            };
            let context = context.clone();
            passes.spawn(async move {
                let ended =
                    AssertUnwindSafe(pass::run(&context, object, &mut memo)).catch_unwind().await;
                let wait = ended.unwrap_or_else(|_| {
                    tracing::error!(object = %key, "The pass panicked, and will be tried again");
                    memo.backoff.wait_after_panic(&context.settings)
                });
                (key, memo, wait)
            });
        }

        let due = queue.next_due().filter(|_| passes.len() < MAX_CONCURRENT_PASSES);
        let timer = pin!(sleep_until(due.unwrap_or_else(Instant::now)));
        tokio::select! {
            Some(key) = wakes.recv() => queue.wake(key),
            Some(ended) = passes.join_next() => {
                let (key, memo, wait) = ended.context("a pass was cancelled")?;
                memos.insert(key.clone(), memo);
                queue.finish(key, Some(Instant::now() + wait));
            }
            () = timer, if due.is_some() => {}
        }
    }
}
