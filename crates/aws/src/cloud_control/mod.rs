//! The Cloud Control API as a back end. Every write is a request that ends later.

mod client;
pub mod pack;

pub(crate) use client::SERVICE;

use crate::{Session, classify, session::midway};
use ferrule_api::{
    descriptor::{
        Call, ErrorClass, Kind,
        cloud_control::{self as api, CloudControl, IDENTIFIER},
    },
    path,
    service::Failure,
};
use ferrule_core::{
    AwsError, Identity, Location, Observation, TAGS_NOT_WRITABLE,
    plan::{Step, compare, patch, request::Known},
    reconcile::{Accepted, Operation},
};
use serde_json::{Value, json};
use std::collections::HashSet;

/// What goes before the first request's token when a client token is used again.
const FIRST_REQUEST: &str = "with RequestToken ";

/// Makes one call of Cloud Control or the tagging API. Members have the names of AWS's models.
pub trait Transport {
    fn call(
        &self,
        operation: &str,
        request: &Value,
    ) -> impl Future<Output = Result<Value, AwsError>>;
}

impl Transport for Session {
    async fn call(&self, operation: &str, request: &Value) -> Result<Value, AwsError> {
        let tagging =
            self.tagging.as_deref().filter(|_| [api::TAG, api::UNTAG].contains(&operation));
        let call = Call { operation: operation.into(), ..Call::default() };
        tagging.unwrap_or(self).attempt(&call, request).await
    }
}

impl Session {
    /// `None` for an SDK kind.
    pub(crate) fn resources(&self) -> Option<Resources<'_, Self>> {
        Resources::new(self.kind, self.signed_in.partition(), &self.location, self)
    }
}

/// The resources of one type, in one account and region.
pub struct Resources<'a, T> {
    kind: &'static Kind,
    control: &'static CloudControl,
    partition: &'a str,
    location: &'a Location,
    transport: &'a T,
}

impl<'a, T: Transport> Resources<'a, T> {
    pub fn new(
        kind: &'static Kind,
        partition: &'a str,
        location: &'a Location,
        transport: &'a T,
    ) -> Option<Self> {
        Some(Self { kind, control: kind.cloud_control.as_ref()?, partition, location, transport })
    }

    async fn call(&self, operation: &str, mut request: Value) -> Result<Value, AwsError> {
        request["TypeName"] = self.control.type_name.as_str().into();
        self.transport.call(operation, &request).await
    }

    fn identifier(&self, identity: &Identity) -> Result<String, AwsError> {
        let names = self
            .kind
            .identity
            .assigned
            .as_ref()
            .map_or(&self.control.identifier[..], std::slice::from_ref);
        let parts = names.iter().map(|name| identity.get(name).map(String::as_str).ok_or(name));
        let parts = parts.collect::<Result<Vec<_>, _>>();
        parts
            .map(|parts| parts.join("|"))
            .map_err(|name| unsent(api::READ, format!("its identifier needs {name}")))
    }

    pub async fn observe(&self, identity: &Identity) -> Result<Option<Observation>, AwsError> {
        let identifier = self.identifier(identity)?;
        let reply = match self.call(api::READ, json!({"Identifier": identifier})).await {
            Err(error) if error.class == ErrorClass::Absent => return Ok(None),
            reply => reply?,
        };
        let model =
            path::text(&reply, "ResourceDescription.Properties").and_then(|text| text.parse().ok());
        let model = model
            .filter(Value::is_object)
            .ok_or_else(|| AwsError::incomplete(api::READ, "the properties"))?;
        let mut values = patch::decode(self.kind, &self.kind.observed, &model);
        // Some handlers leave out of a read what the caller has told them.
        let parts = self
            .control
            .identifier
            .iter()
            .zip(identifier.splitn(self.control.identifier.len(), api::SEPARATOR));
        let named = identity
            .iter()
            .filter(|(part, _)| *part != IDENTIFIER)
            .map(|(part, value)| (part, &**value));
        for (at, value) in parts.chain(named) {
            if path::get(&values, at).is_none() {
                path::set(&mut values, at, value.into());
            }
        }
        if let Some(arn) = self.arn(&values) {
            values["arn"] = arn.into();
        }
        let mut identity = identity.clone();
        for part in &self.kind.identity.named {
            if let Some(shown) = path::text(&values, part) {
                identity.entry(part.clone()).or_insert_with(|| shown.into());
            }
        }
        Ok(Some(Observation { identity, values, health: None, hides_tags: false }))
    }

    fn arn(&self, values: &Value) -> Option<String> {
        let shown = self.kind.identity.arn.as_ref().and_then(|at| path::text(values, at));
        shown.map(String::from).or_else(|| {
            let mut sections = self.control.arn.as_ref()?.split('{');
            let start = sections.next()?.to_owned();
            sections.try_fold(start, |arn, section| {
                let (name, rest) = section.split_once('}')?;
                let piece = match name {
                    "partition" => self.partition.to_owned(),
                    "region" => self.location.region.clone(),
                    "account" => self.location.account.clone(),
                    at => compare::text(path::get(values, at.trim_end_matches('*'))?),
                };
                (!piece.starts_with("arn:")).then(|| arn + &piece + rest)
            })
        })
    }

    /// Every resource that has these parts. Nothing is found of a type that cannot be listed by them.
    pub async fn find(&self, parts: &Identity) -> Result<Vec<Observation>, AwsError> {
        if self.kind.identity.assigned.is_none() || parts.contains_key(IDENTIFIER) {
            return Ok(self.observe(parts).await?.into_iter().collect());
        }
        match self.kind.lookup {
            Some(_) => self.find_among(self.candidates(parts).await?, parts).await,
            None => Ok(Vec::new()),
        }
    }

    /// A parent that is gone has none.
    pub async fn candidates(&self, scope: &Identity) -> Result<Vec<Identity>, AwsError> {
        match self.list(scope).await {
            Err(error) if error.class == ErrorClass::Absent => Ok(Vec::new()),
            listed => listed,
        }
    }

    pub async fn find_among(
        &self,
        listed: Vec<Identity>,
        parts: &Identity,
    ) -> Result<Vec<Observation>, AwsError> {
        let mut found = Vec::new();
        for listed in listed {
            let Some(mut seen) = midway(|| self.observe(&listed)).await? else { continue };
            if parts
                .iter()
                .all(|(part, value)| patch::shows(self.kind, part, &json!(value), &seen.values))
            {
                seen.identity.extend(parts.clone());
                found.push(seen);
            }
        }
        Ok(found)
    }

    /// Those of the parts that a list call takes.
    pub fn list_scope(&self, parts: &Identity) -> Identity {
        let mut input = parts.clone();
        input.retain(|at, _| {
            self.control.list_input.contains(at) || self.control.list_needs.contains(at)
        });
        input
    }

    /// A list promises only identifiers.
    pub async fn list(&self, scope: &Identity) -> Result<Vec<Identity>, AwsError> {
        if self.kind.listing.is_none() {
            return Err(unsent(api::LIST, "Cloud Control cannot list this type".into()));
        }
        if let Some(missing) = self.control.list_needs.iter().find(|at| !scope.contains_key(*at)) {
            return Err(unsent(
                api::LIST,
                format!("Cloud Control lists this type only by its {missing}"),
            ));
        }
        let input = self.list_scope(scope);
        let member = |(at, value)| Some((&self.kind.spec.field(at)?.member, value));
        let model: Value =
            input.iter().filter_map(|(at, value)| member((at.as_str(), value.as_str()))).collect();
        let mut request =
            if input.is_empty() { json!({}) } else { json!({"ResourceModel": model.to_string()}) };
        let (mut all, mut tokens) = (Vec::new(), HashSet::new());
        loop {
            let page = midway(|| self.call(api::LIST, request.clone())).await?;
            let descriptions = page["ResourceDescriptions"].as_array();
            for description in
                descriptions.ok_or_else(|| AwsError::incomplete(api::LIST, "the resources"))?
            {
                let identifier = description["Identifier"].as_str();
                let identifier =
                    identifier.ok_or_else(|| AwsError::incomplete(api::LIST, "an identifier"))?;
                all.push(match &self.kind.identity.assigned {
                    Some(part) => self
                        .kind
                        .identity
                        .named_parts(&input)
                        .into_iter()
                        .chain([(part.clone(), identifier.into())])
                        .collect(),
                    None => {
                        let names = &self.control.identifier;
                        names
                            .iter()
                            .cloned()
                            .zip(identifier.splitn(names.len(), api::SEPARATOR).map(String::from))
                            .collect()
                    }
                });
            }
            match page["NextToken"].as_str().filter(|token| !token.is_empty()) {
                Some(token) if tokens.insert(token.to_owned()) => {
                    request["NextToken"] = token.into()
                }
                Some(_) => return Err(AwsError::incomplete(api::LIST, "a last page")),
                None => return Ok(all),
            }
        }
    }

    pub async fn execute(&self, step: &Step<'_>, known: Known<'_>) -> Result<Accepted, AwsError> {
        let (operation, request) = (step.call.operation.as_str(), &step.request);
        let reply = match operation {
            api::CREATE => return self.create(request, known.handle).await,
            api::DELETE => {
                self.call(operation, json!({"Identifier": self.identifier(known.identity)?}))
                    .await?
            }
            api::UPDATE => self.patch(known.identity, &request["patch"]).await?,
            _ => match self.change_tags(operation, request).await {
                Err(error) if error.is_invalid && request["patch"].is_array() => {
                    self.patch(known.identity, &request["patch"]).await?
                }
                Err(error) if error.is_invalid => {
                    let message = format!(
                        "{}, and no patch can safely change them instead",
                        error.message.trim_end_matches('.')
                    );
                    return Err(AwsError {
                        code: Some(TAGS_NOT_WRITABLE.into()),
                        message,
                        ..error
                    });
                }
                changed => return changed.map(|_| Accepted::default()),
            },
        };
        accepted(operation, &reply)
    }

    async fn create(&self, model: &Value, token: &str) -> Result<Accepted, AwsError> {
        match self
            .call(api::CREATE, json!({"DesiredState": model.to_string(), "ClientToken": token}))
            .await
        {
            // AWS has the first request, so a new token would make a second resource.
            Err(error) if error.code.as_deref() == Some("ClientTokenConflictException") => {
                let first = error
                    .message
                    .rsplit_once(FIRST_REQUEST)
                    .map(|(_, first)| first.trim().trim_end_matches('.'));
                let operation = first.map(String::from).ok_or_else(|| {
                    AwsError::incomplete(api::CREATE, "the first request of this token")
                })?;
                Ok(Accepted { id: None, operation: Some(operation) })
            }
            reply => accepted(api::CREATE, &reply?),
        }
    }

    async fn patch(&self, identity: &Identity, patch: &Value) -> Result<Value, AwsError> {
        let request =
            json!({"Identifier": self.identifier(identity)?, "PatchDocument": patch.to_string()});
        self.call(api::UPDATE, request).await
    }

    async fn change_tags(&self, operation: &str, request: &Value) -> Result<Value, AwsError> {
        let Some(arn) = request["arn"].as_str() else {
            let error = unsent(operation, "the type has no ARN by which to change its tags".into());
            return Err(AwsError { is_invalid: true, ..error });
        };
        let tags = request["tags"].as_object().cloned().unwrap_or_default();
        let request = match operation {
            api::TAG => json!({"ResourceARNList": [arn], "Tags": tags}),
            _ => json!({"ResourceARNList": [arn], "TagKeys": Vec::from_iter(tags.keys())}),
        };
        self.transport.call(operation, &request).await
    }

    pub async fn poll(&self, token: &str) -> Result<(Operation, Option<String>), AwsError> {
        let reply = match self.transport.call(api::POLL, &json!({"RequestToken": token})).await {
            Err(error) if error.class == ErrorClass::Absent => {
                return Ok((Operation::Unknown, None));
            }
            reply => reply?,
        };
        let text = |at: &str| reply["ProgressEvent"][at].as_str().filter(|text| !text.is_empty());
        let operation = match text("Operation") {
            Some("UPDATE") => api::UPDATE,
            Some("DELETE") => api::DELETE,
            _ => api::CREATE,
        };
        let is_unnamed = operation == api::CREATE
            && self.kind.identity.assigned.is_some()
            && text("Identifier").is_none();
        let state = match text("OperationStatus") {
            Some("SUCCESS") if is_unnamed => {
                return Err(AwsError::incomplete(api::POLL, "the identifier"));
            }
            Some("SUCCESS") => Operation::Done,
            Some("FAILED" | "CANCEL_COMPLETE") => Operation::Failed(classify(
                &self.kind.errors,
                operation,
                Failure::Refused {
                    status: 400,
                    code: text("ErrorCode").unwrap_or("Cancelled").into(),
                    message: text("StatusMessage").unwrap_or("no message").into(),
                    request_id: Some(token.into()),
                },
            )),
            _ => Operation::Running,
        };
        Ok((state, text("Identifier").map(String::from)))
    }
}

fn accepted(operation: &str, reply: &Value) -> Result<Accepted, AwsError> {
    let text = |at: &str| {
        reply["ProgressEvent"][at].as_str().filter(|text| !text.is_empty()).map(String::from)
    };
    let token = text("RequestToken")
        .ok_or_else(|| AwsError::incomplete(operation, "the request's token"))?;
    Ok(Accepted { id: text("Identifier"), operation: Some(token) })
}

fn unsent(operation: &str, cause: String) -> AwsError {
    classify(&[], operation, Failure::NotSent(cause))
}
