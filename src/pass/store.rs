//! Every write to the object itself: status, the record's copy and the finalizer. Never the spec.

use super::{
    Pass,
    halt::{Flow, Halt, Retry},
};
use crate::{
    object::{FINALIZER, Object, RECORD},
    record::Record,
    registry,
    trimmed::Trimmed,
};
use ferrule_api::envelope::Status;
use kube::api::{Api, Patch, PatchParams};
use serde_json::{Value, json};
use std::sync::Arc;

/// The rest of an object's 256 KiB of annotations is left for others, such as kubectl's copy of the spec.
const MAX_COPY: usize = 64 << 10;

impl Pass<'_> {
    /// A record that another cluster wrote, or a copy without this operator's seal, is only a hint.
    pub(super) fn load_record(&self) -> Result<Record, String> {
        let (record, here) = (self.object.record()?, &self.holder.cluster);
        let is_genuine =
            self.object.status.record.is_some() || record.seal == self.seal_of(&record);
        let is_own = is_genuine && (record.cluster == *here || record.cluster.is_empty());
        let record = if is_own { record } else { record.into_hint() };
        Ok(Record { cluster: here.clone(), seal: String::new(), ..record })
    }

    fn seal_of(&self, record: &Record) -> String {
        self.digester.digest(RECORD, &record.claims())
    }

    /// Stores the record ahead of an AWS write. It fails if the object has changed since the pass
    /// read it, so a stale cache or a second operator cannot act on an old spec.
    pub(super) async fn journal(&mut self) -> Flow {
        self.protect().await?;
        let status = Status { record: self.stored_record(), ..self.stored.status.clone() };
        self.write_status(&status).await?;
        self.has_written = true;
        Ok(())
    }

    /// Stores `status` and the record, if either has changed. `goes_on` when a pass follows at once.
    pub(super) async fn store(&mut self, status: Status, goes_on: bool) -> Flow {
        // An object that says it is Ready must have its finalizer. Other failures are met again below.
        if self.can_store_record
            && !self.has_written
            && let Err(halt @ Halt { retry: Retry::Outdated, .. }) = self.protect().await
        {
            return Err(halt);
        }
        let status = Status { record: self.stored_record(), ..status };
        if status != self.stored.status {
            self.write_status(&status).await?;
        }
        // Until that pass, the copy of the intent leads to a new resource as well.
        let can_wait = goes_on
            && self.record.is_half_built()
            && self.stored.has_finalizer()
            && self.stored.annotation(RECORD).is_some();
        if self.can_store_record && !can_wait { self.protect().await } else { Ok(()) }
    }

    fn stored_record(&self) -> Option<Value> {
        if !self.can_store_record {
            return self.stored.status.record.clone();
        }
        let empty = Record {
            cluster: self.record.cluster.clone(),
            ..Record::new(self.record.object.clone())
        };
        (self.record != empty).then(|| json!(self.record))
    }

    /// Keeps the finalizer and the record's copy on an object that may hold a resource.
    async fn protect(&mut self) -> Flow {
        let may_hold = self.record.may_hold_resource();
        let sealed = || {
            let copy = self.record.backup_within(MAX_COPY.min(self.stored.annotation_room));
            Record { seal: self.seal_of(&copy), ..copy }
        };
        let copy =
            (may_hold || self.record.superseded.is_some()).then(|| json!(sealed()).to_string());
        let lacks_finalizer = may_hold && !self.stored.has_finalizer() && !self.stored.is_deleting;
        // A copy that still names the same resource can wait until the work in progress ends.
        let is_current = self.stored.annotation(RECORD) == copy.as_deref()
            || self.stored.is_deleting
            || !self.record.writes.is_empty() && self.stored.annotation(RECORD).is_some();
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

    pub(super) async fn remove_finalizer(&mut self) -> Flow {
        let others: Vec<_> =
            self.stored.finalizers.iter().filter(|name| *name != FINALIZER).collect();
        self.write_metadata(json!({"finalizers": others})).await?;
        self.is_released = true;
        tracing::info!(object = %self.object.key, "Deleted");
        Ok(())
    }

    async fn write_metadata(&mut self, mut metadata: Value) -> Flow {
        metadata["resourceVersion"] = self.stored.resource_version.as_str().into();
        let patch = Patch::Merge(json!({"metadata": metadata}));
        let written = self.api().patch(&self.object.key.name, &params(), &patch).await;
        self.accept(written).await
    }

    async fn write_status(&mut self, status: &Status) -> Flow {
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

    /// Passes the result on to the cache, so that the next pass never starts from an older version.
    async fn accept(&mut self, written: kube::Result<Trimmed>) -> Flow {
        let remember = |object: Trimmed| {
            let object = Object::new(self.object.registered, object);
            self.context.world.refresh(&object);
            Arc::new(object)
        };
        match written {
            Ok(object) => {
                self.stored = remember(object);
                Ok(())
            }
            Err(kube::Error::Api(status)) if status.is_conflict() || status.is_not_found() => {
                self.api().get(&self.object.key.name).await.map(remember).ok();
                Err(Halt::outdated())
            }
            Err(error) => Err(Halt::kubernetes("update the object", &error)),
        }
    }

    fn api(&self) -> Api<Trimmed> {
        let object = self.object;
        registry::api_of(
            &self.context.kube,
            &object.registered.resource,
            Some(&object.key.namespace),
        )
    }
}

fn params() -> PatchParams {
    PatchParams { field_manager: Some(crate::NAME.into()), ..PatchParams::default() }
}
