//! Knows which kinds are held because their CRD does not fit this binary. Each is compared once.

use crate::{
    checks::{
        Problem,
        crds::{Definition, installed, mismatch},
    },
    lock,
    metrics::METRICS,
};
use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};
use tokio::sync::OnceCell;

pub const CRD_MISMATCH: &str = "CrdMismatch";

pub struct Holds {
    kube: kube::Client,
    verdicts: Mutex<HashMap<&'static str, Arc<OnceCell<Option<Problem>>>>>,
}

impl Holds {
    pub fn new(kube: kube::Client) -> Self {
        Self { kube, verdicts: Mutex::default() }
    }

    /// Why nothing may be written to this kind's objects, or for them. The error is `None` when
    /// the CRD is missing.
    pub async fn on(
        &self,
        definition: &Definition,
    ) -> Result<Option<Problem>, Option<kube::Error>> {
        let verdict = lock(&self.verdicts).entry(definition.kind).or_default().clone();
        verdict.get_or_try_init(|| self.compare(definition)).await.cloned()
    }

    async fn compare(
        &self,
        definition: &Definition,
    ) -> Result<Option<Problem>, Option<kube::Error>> {
        let installed = match installed(&self.kube, &definition.name).await {
            // The check of permissions has said so.
            Err(kube::Error::Api(status)) if status.code == 403 => return Ok(None),
            outcome => outcome.map_err(Some)?.ok_or(None)?,
        };
        let problem = mismatch(&definition.name, &installed, &definition.own());
        if let Some(problem) = &problem {
            tracing::warn!(detail = problem.to_string(), "{} is held", definition.kind);
        }
        let labels = [("kind", definition.kind), ("cause", CRD_MISMATCH)];
        METRICS.held.get_or_create(&labels).set(problem.is_some().into());
        Ok(problem)
    }
}
