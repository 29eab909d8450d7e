//! The record of one request that reached the gateway.

use std::sync::Arc;
use std::time::Instant;

use serde_json::Value;

use crate::error::AwsError;
use crate::model::Service;
use crate::reshape;

/// One request. It is journalled on arrival, and `error` is filled in once it has been served.
#[derive(Clone, Debug)]
pub struct Call {
    pub service: String,
    pub region: String,
    pub operation: String,
    /// The ARN of the user or session that signed it.
    pub caller: String,
    /// Under the model's member names, secrets included.
    pub input: Value,
    pub is_write: bool,
    pub error: Option<AwsError>,
    pub request_id: String,
    pub at: Instant,
    pub(crate) model: Option<Arc<Service>>,
}

impl Call {
    /// The input, with `"***"` for each member that the model marks sensitive.
    pub fn redacted_input(&self) -> Value {
        let mut input = self.input.clone();
        if let Some(model) = self.model.as_deref() {
            reshape::redact(model, model.input(&self.operation), &mut input);
        }
        input
    }

    /// An SDK makes up a new idempotency token for each call that is given none.
    pub(crate) fn input_without_token(&self) -> Value {
        let mut input = self.input.clone();
        if let (Some(model), Some(members)) = (self.model.as_deref(), input.as_object_mut()) {
            let known = &model.input(&self.operation).members;
            members
                .retain(|name, _| !known.get(name).is_some_and(|member| member.idempotency_token));
        }
        input
    }
}
