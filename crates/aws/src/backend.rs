//! A session as a back end of the reconciler.

use crate::Session;
use ferrule_api::{descriptor::ErrorClass, path};
use ferrule_core::{
    AwsError, Identity, Location, Observation, Parts,
    plan::{Step, request::Known},
    reconcile::{Accepted, Backend, Operation},
};
use serde_json::Value;
use std::collections::BTreeMap;

impl Backend for Session {
    fn location(&self) -> &Location {
        &self.location
    }

    fn partition(&self) -> &str {
        self.signed_in.partition()
    }

    fn caller(&self) -> &str {
        self.signed_in.arn()
    }

    fn skip_invalid_reads(&mut self) {
        self.skips_invalid_reads = true;
    }

    async fn find(
        &self,
        parts: &Identity,
        tags: &BTreeMap<String, String>,
    ) -> Result<Vec<Observation>, AwsError> {
        self.search(parts, tags).await
    }

    async fn find_quickly(
        &self,
        parts: &Identity,
        tags: &BTreeMap<String, String>,
    ) -> Result<Vec<Observation>, AwsError> {
        self.search_quickly(parts, tags).await
    }

    async fn observe(
        &self,
        identity: &Identity,
        parts: &mut Parts,
    ) -> Result<Option<Observation>, AwsError> {
        let seen = self.observe_with(identity, parts).await?;
        Ok(seen.inspect(|seen| self.note_owner(seen)))
    }

    async fn read_details(
        &self,
        identity: &Identity,
        values: &mut Value,
        reads: &[usize],
    ) -> Result<(), AwsError> {
        self.read_details(identity, values, reads).await
    }

    async fn parent_tags(&self, identity: &Identity) -> Result<Value, AwsError> {
        self.parent_tags(identity).await
    }

    async fn execute(&self, step: &Step<'_>, known: Known<'_>) -> Result<Accepted, AwsError> {
        if let Some(resources) = self.resources() {
            return resources.execute(step, known).await;
        }
        let reply = self.send(step.call, step.request.clone(), known).await?;
        let text = |at: &String| path::text(&reply, at).map(String::from);
        let create =
            self.kind.create.as_ref().filter(|create| std::ptr::eq(&create.call, step.call));
        let assigned = create
            .and_then(|create| create.id.as_ref())
            .filter(|_| self.kind.identity.assigned.is_some());
        let id = assigned
            .map(|at| text(at).ok_or_else(|| AwsError::incomplete(&step.call.operation, at)));
        let operation = step.update.and_then(|update| text(update.operation_id.as_ref()?));
        Ok(Accepted { id: id.transpose()?, operation })
    }

    async fn poll(
        &self,
        identity: &Identity,
        operation: &str,
    ) -> Result<(Operation, Option<String>), AwsError> {
        if let Some(resources) = self.resources() {
            return resources.poll(operation).await;
        }
        let Some(progress) = &self.kind.progress else { return Ok((Operation::Unknown, None)) };
        let known = Known { handle: operation, ..Known::identity(identity) };
        let reply = match self.call(&progress.call, known).await {
            Err(error) if error.class == ErrorClass::Absent => {
                return Ok((Operation::Unknown, None));
            }
            reply => reply?,
        };
        let text = |at: &str| path::text(&reply, at).unwrap_or("unknown").to_owned();
        let operation = match text(&progress.state) {
            state if progress.done.contains(&state) => Operation::Done,
            state if progress.failed.contains(&state) => Operation::Failed(AwsError {
                class: ErrorClass::NeedsUser,
                code: Some(text(&progress.code)),
                message: text(&progress.message),
                ..AwsError::incomplete(&progress.call.operation, "success")
            }),
            _ => Operation::Running,
        };
        Ok((operation, None))
    }
}
