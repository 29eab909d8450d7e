//! Every write to the object itself: status, the record's copy and the finalizer. Never the spec.

use super::{Cluster, baseline::has_current_fingerprints};
use crate::{metrics::METRICS, registry, trimmed::Trimmed};
use ferrule_api::envelope::Status;
use ferrule_core::{
    Blocked, FINALIZER, Outcome, Progress, RECORD, Result, Retry, lifecycle::State, record::Record,
};
use ferrule_kube::failure;
use kube::api::{Api, Patch, PatchParams};
use serde_json::{Value, json};
use std::sync::Arc;

/// The rest of an object's 256 KiB of annotations is left for others, such as kubectl's copy of the spec.
const MAX_COPY: usize = 64 << 10;

impl Cluster<'_> {
    pub(super) async fn store_record(&mut self, state: &State<'_>) -> Result {
        self.protect(state).await?;
        let status = Status { record: self.stored_record(state), ..self.stored.status.clone() };
        self.write_status(&status).await?;
        self.has_written = true;
        Ok(())
    }

    /// An unchanged status is not written.
    pub(super) async fn report(&mut self, state: &State<'_>, outcome: &Outcome) -> Result {
        if self.is_released
            || outcome.as_ref().is_err_and(|blocked| blocked.retry == Retry::Outdated)
        {
            return Ok(());
        }
        let ((status, news), object) = (state.report(outcome), self.object);
        let is_first_ready = status.is("Ready")
            && !object.status.is("Ready")
            && object.record().is_ok_and(|before| !before.was_ready());
        if let Err(blocked) =
            self.store(state, status, matches!(outcome, Ok(Progress::Step(..)))).await
        {
            if blocked.retry != Retry::Outdated {
                tracing::warn!(object = %object.key, detail = blocked.message, "{}", blocked.reason);
            }
            return Err(blocked);
        }
        if is_first_ready {
            let age = jiff::Timestamp::now().duration_since(object.created).as_secs_f64();
            METRICS.time_to_ready.get_or_create(&[("kind", object.key.kind)]).observe(age.max(0.0));
        }
        if let Some(event) = news {
            self.subject().event(event.severity, event.reason, &event.message).await;
        }
        Ok(())
    }

    /// Stores `status` and the record, if either has changed. `goes_on` when a reconcile follows at once.
    async fn store(&mut self, state: &State<'_>, status: Status, goes_on: bool) -> Result {
        // An object that says it is Ready must have its finalizer. Other failures are met again below.
        if self.can_store_record
            && !self.has_written
            && let Err(blocked @ Blocked { retry: Retry::Outdated, .. }) = self.protect(state).await
        {
            return Err(blocked);
        }
        let mut status = Status { record: self.stored_record(state), ..status };
        // New fingerprints alone are not worth a write, since old ones only cost a read after a restart.
        let fingerprints = self.fingerprints.take();
        if status != self.stored.status
            || fingerprints.is_some() && !has_current_fingerprints(&state.record)
        {
            if let Some(fingerprints) = fingerprints {
                status.record = Some(json!(Record { fingerprints, ..state.record.clone() }));
            }
            self.write_status(&status).await?;
        }
        // Until that reconcile, the copy of the intent leads to a new resource as well.
        let can_wait = goes_on
            && state.record.is_half_built()
            && self.stored.has_finalizer()
            && self.stored.annotation(RECORD).is_some();
        if self.can_store_record && !can_wait { self.protect(state).await } else { Ok(()) }
    }

    fn stored_record(&self, state: &State) -> Option<Value> {
        if !self.can_store_record {
            return self.stored.status.record.clone();
        }
        let empty = Record {
            cluster: state.record.cluster.clone(),
            ..Record::new(state.record.object.clone())
        };
        (state.record != empty).then(|| json!(state.record))
    }

    /// Keeps the finalizer and the record's copy on an object that may hold a resource.
    async fn protect(&mut self, state: &State<'_>) -> Result {
        let may_hold = state.record.may_hold_resource();
        let sealed = || {
            let copy = state.record.backup_within(MAX_COPY.min(self.stored.annotation_room));
            Record { seal: state.seal_of(&copy), ..copy }
        };
        let copy =
            (may_hold || state.record.superseded.is_some()).then(|| json!(sealed()).to_string());
        let lacks_finalizer = may_hold && !self.stored.has_finalizer() && !self.stored.is_deleting;
        // A copy that still names the same resource can wait until the work in progress ends.
        let is_current = self.stored.annotation(RECORD) == copy.as_deref()
            || self.stored.is_deleting
            || !state.record.writes.is_empty() && self.stored.annotation(RECORD).is_some();
        if is_current && !lacks_finalizer {
            return Ok(());
        }
        let mut metadata = json!({"annotations": {RECORD: copy}});
        if lacks_finalizer {
            metadata["finalizers"] =
                self.stored.finalizers.iter().map(String::as_str).chain([FINALIZER]).collect();
        }
        self.write_metadata(metadata).await
    }

    pub(super) async fn release_object(&mut self) -> Result {
        let others: Vec<_> =
            self.stored.finalizers.iter().filter(|name| *name != FINALIZER).collect();
        self.write_metadata(json!({"finalizers": others})).await?;
        self.is_released = true;
        tracing::info!(object = %self.object.key, "Deleted");
        Ok(())
    }

    async fn write_metadata(&mut self, mut metadata: Value) -> Result {
        metadata["resourceVersion"] = self.stored.resource_version.as_str().into();
        let patch = Patch::Merge(json!({"metadata": metadata}));
        let written = self.api().patch(&self.object.key.name, &params(), &patch).await;
        self.accept(written).await
    }

    async fn write_status(&mut self, status: &Status) -> Result {
        let precondition = if self.has_written {
            json!({"op": "test", "path": "/metadata/uid", "value": self.object.uid})
        } else {
            json!({"op": "replace", "path": "/metadata/resourceVersion", "value": self.stored.resource_version})
        };
        let operations = json!([precondition, {"op": "add", "path": "/status", "value": status}]);
        let patch = Patch::<()>::Json(serde_json::from_value(operations).expect("a JSON patch"));
        let written = self.api().patch_status(&self.object.key.name, &params(), &patch).await;
        self.accept(written).await
    }

    /// Hands the result on to the cache, so that the next reconcile never starts from an older version.
    async fn accept(&mut self, written: kube::Result<Trimmed>) -> Result {
        let remember = |object: Trimmed| {
            let object = crate::trimmed::object(self.object.registered, object);
            self.context.cache.refresh(&object);
            Arc::new(object)
        };
        match written {
            Ok(object) => {
                self.stored = remember(object);
                Ok(())
            }
            Err(kube::Error::Api(status)) if status.is_conflict() || status.is_not_found() => {
                self.api().get(&self.object.key.name).await.map(remember).ok();
                Err(Blocked::outdated())
            }
            Err(error) => Err(failure("update the object", &error)),
        }
    }

    fn api(&self) -> Api<Trimmed> {
        let object = self.object;
        registry::api(
            &self.context.kube,
            &registry::resource(object.registered),
            Some(&object.key.namespace),
        )
    }
}

fn params() -> PatchParams {
    PatchParams { field_manager: Some(ferrule_core::NAME.into()), ..PatchParams::default() }
}
