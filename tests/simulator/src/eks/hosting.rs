//! The real API server behind a simulated cluster.

use std::fmt::Debug;
use std::sync::{Arc, OnceLock};

/// Starts API servers. The simulator itself starts no program.
pub trait Hosting: Debug + Send + Sync {
    /// Blocks until the server is ready. It must have bearer tokens reviewed at the URL `webhook`,
    /// and end when it is dropped.
    fn start(&self, cluster: &str, webhook: &str) -> anyhow::Result<Arc<dyn ApiServer>>;
}

pub trait ApiServer: Send + Sync {
    fn endpoint(&self) -> String;

    /// In PEM.
    fn certificate_authority(&self) -> String;

    /// Puts in what EKS would for this add-on.
    fn install(&self, addon: &str) -> anyhow::Result<()>;
}

/// Work that goes on beside the gateway. A resource stays CREATING until it has an outcome.
pub(super) type Job<T> = Arc<OnceLock<Result<T, String>>>;

pub(super) fn spawn<T: Send + Sync + 'static>(
    work: impl FnOnce() -> anyhow::Result<T> + Send + 'static,
) -> Job<T> {
    let job = Job::default();
    let outcome = Arc::clone(&job);
    std::thread::spawn(move || _ = outcome.set(work().map_err(|error| format!("{error:#}"))));
    job
}
