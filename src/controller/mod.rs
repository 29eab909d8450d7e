//! The operator: watches feed one queue, and a bounded number of reconciles work it off.
//!
//! It works in terms. A term starts from a fresh list of everything, and ends when the Lease is
//! lost, a CRD of Ferrule's own kinds changes or the process is told to stop. Nothing is carried from one to the next.

mod configs;
mod dispatch;
mod election;
mod feed_status;
pub mod follow;
mod guard;
mod kinds;
mod monitor;
mod queue;
mod resume;
mod stop;
mod surroundings;
mod watch;

use crate::{checks, installation, metrics::METRICS, reconciler::Context, settings::Settings};
use anyhow::Result;
use dispatch::Reconciles;
use election::Election;
use ferrule_core::{Digester, ownership::Holder};
use ferrule_kube::Fence;
use kinds::{CRD_SETTLING, Kinds};
use monitor::{Monitor, Phase};
use std::sync::Arc;
use stop::Stop;
use tokio::{
    task::JoinSet,
    time::{Instant, sleep, timeout},
};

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
                    // What its reconciles had begun is in the objects' records, as after a crash.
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
            let (mut running, mut tasks) = (Reconciles::new(), JoinSet::new());
            self.monitor.enter(Phase::Starting);
            tokio::select! {
                changed = self.term(fence, &mut running, &mut tasks) => {
                    tracing::info!("The CRD {} has changed, so everything is read again", changed?);
                }
                () = self.stop.is_asked() => {
                    tracing::info!(reconciles = running.len(), "Stopping");
                    self.monitor.enter(Phase::Stopping);
                }
            }
            drop(tasks);
            // Running reconciles store what AWS answered. Any that does not is recovered later.
            tokio::select! {
                _ = timeout(self.settings.drain_timeout, running.join_all()) => {}
                () = self.stop.is_urged() => {}
            }
            tokio::select! {
                () = self.stop.is_asked() => return Ok(()),
                () = sleep(CRD_SETTLING) => {}
            }
        }
    }

    /// Returns the name of a CRD of Ferrule's own kinds that has changed. The objects that were read by it may lack fields.
    async fn term(
        &self,
        fence: &Fence,
        running: &mut Reconciles,
        tasks: &mut JoinSet<()>,
    ) -> Result<String> {
        let operator = self.settings.operator(self.holder.clone(), self.digester.clone());
        let (kube, home) = (fence.around(&self.kube), self.kube.default_namespace().to_owned());
        let (context, wakes) = Context::new(&self.settings, operator, kube, fence.clone(), home);
        let context = Arc::new(context);
        METRICS.held.clear();
        context.wakes.mute(true);

        // A reconcile that saw only part of the cluster would miss references, and delete what is in use.
        let guarded = guard::Guarded::default();
        let mut kinds = Kinds::start(&context, &guarded).await;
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
        tasks.spawn(kinds.compare_crds());
        tokio::select! {
            biased;
            Some(name) = kinds.follow() => Ok(name),
            Err(failure) = dispatch::run(&context, wakes, running) => Err(failure),
        }
    }
}
