//! Follows the writes that AWS has accepted and goes on with in the background.

use super::{Backend, Environment, Operation, Reconcile};
use crate::{Identity, Outcome, Progress, Reason, Result};
use ferrule_api::descriptor::ErrorClass;
use jiff::Timestamp;

impl<E: Environment> Reconcile<'_, E> {
    /// Fails while a create runs, and once when it has failed.
    pub(super) async fn follow_create(&mut self, backend: &E::Backend) -> Outcome {
        let Some(mut intent) = self.state.record.intent.clone() else { return Ok(Progress::Done) };
        let Some(id) = intent.operation.clone() else { return Ok(Progress::Done) };
        let (operation, assigned) = self.poll(backend, &intent.identity, &id, intent.at).await?;
        intent.assigned = assigned.or(intent.assigned);
        intent.operation.take_if(|_| matches!(operation, Operation::Unknown));
        self.state.record.intent = Some(intent);
        match operation {
            Operation::Running => Err(self.state.wait_for_aws("AWS is creating the resource")),
            Operation::Failed(error) => Err(self.state.create_failed_late(error)),
            Operation::Unknown => Ok(Progress::Done),
            Operation::Done => {
                self.state.create_succeeded();
                Ok(Progress::Step(Reason::Creating, "AWS has created the resource".into()))
            }
        }
    }

    /// The same for a delete.
    pub(super) async fn follow_delete(&mut self, backend: &E::Backend) -> Result {
        let Some(held) = &self.state.record.resource else { return Ok(()) };
        let Some((id, since)) = held.delete_operation.clone().zip(held.delete_accepted) else {
            return Ok(());
        };
        let (accepted, result) =
            match self.poll(backend, &held.identity.clone(), &id, since).await?.0 {
                Operation::Running => {
                    return Err(self.state.wait_for_aws("AWS is deleting the resource"));
                }
                Operation::Failed(error) if error.class != ErrorClass::Absent => {
                    // It may have got far enough for the resource to go.
                    self.state.note_unanswered_delete();
                    (None, Err(self.state.aws_failure(error)))
                }
                _ => (Some(self.state.now), Ok(())),
            };
        self.state
            .record
            .edit_resource(|held| (held.delete_accepted, held.delete_operation) = (accepted, None));
        result
    }

    /// For an object that is being deleted. An update from before that holds nothing up.
    pub(super) async fn follow_removal(&mut self, backend: &E::Backend) -> Result {
        self.follow_create(backend).await?;
        self.follow_delete(backend).await?;
        let record = &self.state.record;
        let write = record.operation.as_ref().and_then(|running| record.writes.get(&running.write));
        if write.is_some_and(|write| write.generation == self.state.object.generation)
            && let Some(name) = self.follow_update(backend).await?
        {
            return Err(self.state.wait_for_aws(format!("{name} is running")));
        }
        Ok(())
    }

    /// Returns the name of an update while it runs.
    pub(super) async fn follow_update(&mut self, backend: &E::Backend) -> Result<Option<String>> {
        let record = &self.state.record;
        let (Some(running), Some(held)) = (record.operation.clone(), &record.resource) else {
            return Ok(None);
        };
        let since = record.writes.get(&running.write).map(|write| write.at).unwrap_or_default();
        match self.poll(backend, &held.identity.clone(), &running.id, since).await?.0 {
            Operation::Running => return Ok(Some(running.name)),
            Operation::Unknown => self.state.record.operation = None,
            Operation::Done => self.state.end_operation(running, None)?,
            Operation::Failed(error) => self.state.end_operation(running, Some(error))?,
        }
        self.announce_decided().await;
        Ok(None)
    }

    /// One that AWS does not show yet counts as running.
    async fn poll(
        &mut self,
        backend: &E::Backend,
        identity: &Identity,
        id: &str,
        since: Timestamp,
    ) -> Result<(Operation, Option<String>)> {
        let polled = backend.poll(identity, id).await;
        self.tick();
        match polled.map_err(|error| self.state.aws_failure(error))? {
            (Operation::Unknown, _) if self.state.is_within_grace(since) => {
                Ok((Operation::Running, None))
            }
            polled => Ok(polled),
        }
    }
}
