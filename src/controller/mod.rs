//! The operator: watches feed one queue, and a bounded number of passes work it off.
//!
//! It works in terms. A term starts from a fresh list of everything, and ends when the Lease is
//! lost, a CRD changes or the process is told to stop. Nothing is carried from one to the next.

mod configs;
mod dispatch;
mod election;
mod follow;
mod guard;
pub mod installation;
mod monitor;
mod queue;
mod resume;
mod stop;
mod watch;

use crate::{
    aws::Aws,
    checks::{self, crds::Definition},
    digest::Digester,
    fence::Fence,
    holds::Holds,
    metrics::METRICS,
    ownership::Holder,
    pass::Context,
    settings::Settings,
    world::World,
};
use anyhow::Result;
use dispatch::Passes;
use election::Election;
use monitor::{Monitor, Phase};
use std::{sync::Arc, time::Duration};
use stop::Stop;
use tokio::{
    sync::mpsc,
    task::JoinSet,
    time::{Instant, sleep, timeout},
};

/// For this long after a CRD changes, an API server may still serve objects by the old one.
const CRD_SETTLING: Duration = Duration::from_secs(5);

const CRD_SPACING: Duration = Duration::from_millis(500);

struct Operator {
    kube: kube::Client,
    settings: Settings,
    holder: Holder,
    digester: Digester,
    monitor: Monitor,
    stop: Stop,
}

/// Runs until SIGTERM or SIGINT.
pub async fn run(kube: kube::Client, settings: Settings) -> Result<()> {
    let (stop, monitor) = (Stop::listen()?, Monitor::default());
    if let Some(addresses) = &settings.listen {
        monitor.serve(&addresses.0).await?;
    }
    let identify = async {
        Ok::<_, anyhow::Error>((
            installation::holder(&kube, &settings).await?,
            installation::digester(&kube).await?,
        ))
    };
    // The checks run to their end, since they say what to do about a failure to identify.
    let (holder, digester) = tokio::select! {
        (identity, ()) = futures::future::join(identify, warn_of_skew(&kube, &settings)) => identity?,
        () = stop.is_asked() => return Ok(()),
    };
    let operator = Operator { kube, settings, holder, digester, monitor, stop };
    if operator.settings.leader_elect {
        operator.compete().await
    } else {
        operator.work(&Fence::default()).await
    }
}

async fn warn_of_skew(kube: &kube::Client, settings: &Settings) {
    let (version, denials) =
        tokio::join!(checks::cluster_version(kube), checks::rbac::problems(kube, settings));
    for problem in version.ok().and_then(Result::err).into_iter().chain(denials.unwrap_or_default())
    {
        tracing::warn!("{problem}");
    }
}

impl Operator {
    async fn compete(&self) -> Result<()> {
        let mut election = Election::new(&self.kube, &self.settings);
        loop {
            let fence = tokio::select! {
                biased;
                () = self.stop.is_asked() => return Ok(()),
                fence = election.win(&self.monitor) => fence,
            };
            tokio::select! {
                biased;
                () = election.keep(&fence) => {
                    // What its passes had begun is in the objects' records, as after a crash.
                    tracing::warn!("Lost the Lease, and stopped writing");
                    self.monitor.enter(Phase::CutOff);
                    METRICS.held.clear();
                }
                outcome = self.work(&fence) => {
                    fence.shut_at(Instant::now());
                    election.release().await;
                    return outcome;
                }
            }
        }
    }

    async fn work(&self, fence: &Fence) -> Result<()> {
        loop {
            let (mut passes, mut tasks) = (Passes::new(), JoinSet::new());
            self.monitor.enter(Phase::Starting);
            tokio::select! {
                changed = self.term(fence, &mut passes, &mut tasks) => {
                    tracing::info!("The CRD {} has changed, so everything is read again", changed?);
                }
                () = self.stop.is_asked() => {
                    tracing::info!(passes = passes.len(), "Stopping");
                    self.monitor.enter(Phase::Stopping);
                }
            }
            drop(tasks);
            // Running passes store what AWS answered. Any that does not is recovered later.
            tokio::select! {
                _ = timeout(self.settings.drain_timeout, passes.join_all()) => {}
                () = self.stop.is_urged() => {}
            }
            tokio::select! {
                () = self.stop.is_asked() => return Ok(()),
                () = sleep(CRD_SETTLING) => {}
            }
        }
    }

    /// Returns the name of a CRD that has changed. The objects that were read by it may lack fields.
    async fn term(
        &self,
        fence: &Fence,
        passes: &mut Passes,
        tasks: &mut JoinSet<()>,
    ) -> Result<String> {
        let (kube, (waker, wakes)) = (fence.around(&self.kube), mpsc::unbounded_channel());
        let context = Arc::new(Context {
            settings: self.settings.clone(),
            aws: Aws::new(&self.settings, kube.clone(), fence.clone()),
            fence: fence.clone(),
            holds: Holds::new(kube.clone()),
            home: self.kube.default_namespace().to_owned(),
            world: World::new(waker),
            holder: self.holder.clone(),
            digester: self.digester.clone(),
            kube,
        });
        METRICS.held.clear();

        // A pass that saw only part of the cluster would miss references, and delete what is in use.
        let guarded = guard::Guarded::default();
        let mut changed_crds = watch::start(&context, guarded.clone(), tasks).await;
        let (cluster, shard) = (&self.holder.cluster, self.settings.shard.describe());
        tracing::info!(
            version = crate::VERSION,
            cluster,
            shard = (!shard.is_empty()).then_some(shard),
            "Started"
        );
        self.monitor.enter(Phase::Working(context.clone()));
        tasks.spawn(configs::run(context.clone()));
        tasks.spawn(guard::run(context.clone(), guarded));
        tasks.spawn(compare_crds(context.clone()));
        tokio::select! {
            biased;
            Some(name) = changed_crds.recv() => Ok(name),
            Err(failure) = dispatch::run(&context, wakes, passes) => Err(failure),
        }
    }
}

/// A kind with objects is compared before its first pass. This reports the others, and can wait.
async fn compare_crds(context: Arc<Context>) {
    for definition in Definition::needed_by(&context.settings.shard) {
        // CRDs are large, so they are not asked for in a burst.
        sleep(CRD_SPACING).await;
        let _ = context.holds.on(&definition).await;
    }
}
