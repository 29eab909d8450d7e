//! Makes a descriptor's calls: through the rate gate, over every page, with errors classified.

use super::{
    AwsError, SignedIn,
    fallback::{Fallback, Refused},
    gate::Gate,
    owners::Owners,
    tap,
};
use crate::metrics::METRICS;
use ferrule_api::{
    descriptor::{Call, ErrorClass, ItemFailures, Kind, Paging, Source},
    path,
    service::{Client, Failure, Reply},
};
use ferrule_core::{
    Key, Location,
    hooks::Hooks,
    plan::request::{self, Known},
};
use serde_json::{Value, json};
use std::{
    collections::HashSet,
    ops::ControlFlow,
    sync::{Arc, LazyLock, atomic::Ordering},
};
use tokio::time::Instant;

const MIDWAY_ATTEMPTS: usize = 3;

/// The tagging API's, which no descriptor names. It takes a `type` or a tag's `key`, and yields `resources`, each with its `arn` and `tags`.
pub static TAGGING_CALL: LazyLock<Call> = LazyLock::new(|| Call {
    operation: "GetResources".into(),
    paging: Some(Paging::by("token", "token")),
    ..Call::default()
});

#[derive(Clone)]
pub struct Session {
    pub(super) kind: &'static Kind,
    pub(super) hooks: &'static dyn Hooks,
    /// Whose resource the calls are about.
    pub(super) object: Key,
    /// The one that `client` speaks to.
    pub(super) service: &'static str,
    pub(super) client: Arc<dyn Client>,
    pub(super) fallback: Option<(&'static Fallback, Arc<dyn Client>)>,
    /// For a kind of Cloud Control: the session that changes its tags.
    pub(super) tagging: Option<Box<Session>>,
    pub(super) gate: Arc<Gate>,
    pub signed_in: Arc<SignedIn>,
    pub location: Location,
    /// An observation goes without the later reads that AWS can never answer, so that a delete can end.
    pub skips_invalid_reads: bool,
    /// It goes without the reads that only confirm that the resource exists, which a later poll does.
    pub skips_confirmation: bool,
    /// For a kind whose own resources only their tags tell from others'.
    pub(super) owners: Option<Arc<Owners>>,
}

impl Session {
    /// A call that takes nothing from the spec.
    pub async fn call(&self, call: &Call, known: Known<'_>) -> Result<Value, AwsError> {
        self.send(call, json!({}), known).await
    }

    pub async fn send(
        &self,
        call: &Call,
        request: Value,
        known: Known<'_>,
    ) -> Result<Value, AwsError> {
        self.send_for(call, request, known, None, |_| false).await
    }

    /// Every later page must have `list`, since a short one could pass for the whole.
    pub(super) async fn send_for(
        &self,
        call: &Call,
        request: Value,
        known: Known<'_>,
        list: Option<&str>,
        is_enough: impl Fn(&Value) -> bool,
    ) -> Result<Value, AwsError> {
        let mut whole = None;
        self.each_page(call, request, known, list, |page| {
            let is_last = is_enough(&page);
            match &mut whole {
                Some(whole) => append_lists(whole, page),
                None => whole = Some(page),
            }
            if is_last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
        .await?;
        Ok(whole.unwrap_or_default())
    }

    pub(super) async fn each_page(
        &self,
        call: &Call,
        request: Value,
        known: Known<'_>,
        list: Option<&str>,
        mut take: impl FnMut(Value) -> ControlFlow<()>,
    ) -> Result<(), AwsError> {
        let mut request = request::complete(request, &call.input, known).map_err(|missing| {
            AwsError { in_doubt: false, ..AwsError::incomplete(&call.operation, &missing) }
        })?;
        let Location { account, region } = &self.location;
        for binding in &call.input {
            let value = match binding.from {
                Source::Account => account,
                Source::Region => region,
                Source::Location if region != "us-east-1" => region,
                _ => continue,
            };
            path::set(&mut request, &binding.to, value.as_str().into());
        }
        let mut page = match self.attempt(call, &request).await {
            Err(error) if error.is_invalid => self.fall_back(error, &request, known).await?,
            other => other?,
        };
        let mut tokens = HashSet::new();
        loop {
            let next = call.paging.as_ref().and_then(|paging| next_page(paging, &mut page));
            let (ControlFlow::Continue(()), Some(start)) = (take(page), next) else {
                return Ok(());
            };
            if !tokens.insert(json!(start).to_string()) {
                return Err(AwsError::incomplete(&call.operation, "a last page"));
            }
            start.into_iter().for_each(|(member, value)| request[member] = value);
            page = midway(|| self.attempt(call, &request)).await?;
            if let Some(list) = list.filter(|list| page.get(list).is_none()) {
                return Err(AwsError::incomplete(&call.operation, list));
            }
        }
    }

    async fn fall_back(
        &self,
        error: AwsError,
        request: &Value,
        Known { observed, .. }: Known<'_>,
    ) -> Result<Value, AwsError> {
        let Some((fallback, client)) = &self.fallback else { return Err(error) };
        let refused = Refused { error: &error, request, observed, account: &self.location.account };
        let (mut reply, is_write) = (None, self.is_write(&error.operation));
        for (operation, request) in (fallback.calls)(refused) {
            let call = Call { operation: operation.into(), ..Call::default() };
            reply = Some(self.attempt_with(&**client, &call, &request, is_write).await?);
        }
        reply.ok_or(error)
    }

    fn is_write(&self, operation: &str) -> bool {
        self.kind.writing_calls().any(|call| call.operation == operation)
    }

    pub(super) async fn attempt(&self, call: &Call, request: &Value) -> Result<Value, AwsError> {
        self.attempt_with(&*self.client, call, request, self.is_write(&call.operation)).await
    }

    async fn attempt_with(
        &self,
        client: &dyn Client,
        call: &Call,
        request: &Value,
        is_write: bool,
    ) -> Result<Value, AwsError> {
        let (operation, service) = (call.operation.as_str(), [("service", self.service)]);
        let asked = Instant::now();
        self.gate.admit(is_write).await;
        let start = Instant::now();
        METRICS.gate_wait.get_or_create(&service).inc_by((start - asked).as_secs_f64());
        let calling = tap::during(self.service, operation, client.call(operation, request));
        let outcome = calling.await.and_then(|reply| {
            match call.failures.as_ref().and_then(|failures| failed_items(failures, &reply)) {
                Some(failure) => Err(failure),
                None => Ok(reply),
            }
        });
        METRICS.aws_seconds.get_or_create(&service).observe(start.elapsed().as_secs_f64());
        let outcome = outcome.map_err(|failure| {
            let mut error = crate::classify(&self.kind.errors, operation, failure);
            error.message = self.signed_in.caller.redactor.redact(&error.message);
            if let Some(advice) = error.code.as_ref().and_then(|code| self.kind.advice.get(code)) {
                error.message = format!("{}. {advice}", error.message.trim_end_matches('.'));
            }
            self.signed_in.is_rejected.fetch_or(error.rejects_credentials(), Ordering::Relaxed);
            if error.class == ErrorClass::Throttled {
                METRICS.throttled.get_or_create(&service).inc();
            }
            error
        });
        self.gate.note(operation, start, outcome.as_ref().err().map(|error| error.class));
        self.account_for(operation, is_write, &outcome);
        outcome.map(|reply| reply.body)
    }

    /// An error's message is left to the report, which knows the secrets to remove from it.
    fn account_for(&self, operation: &str, is_write: bool, outcome: &Result<Reply, AwsError>) {
        let (result, request_id) = match outcome {
            Ok(reply) => ("success", &reply.request_id),
            Err(error) => (error.label(), &error.request_id),
        };
        let (kind, object) = (self.kind, &self.object);
        let mut calls = kind.writing_calls().chain(kind.reading_calls()).chain([&*TAGGING_CALL]);
        if let Some(call) = calls.find(|call| call.operation == operation) {
            let labels =
                [("service", self.service), ("operation", &call.operation), ("result", result)];
            METRICS.aws_calls.get_or_create(&labels).inc();
        }
        if is_write || !["success", "absent"].contains(&result) {
            tracing::info!(%object, operation, result, request_id, "Called AWS");
        } else {
            tracing::trace!(%object, operation, result, request_id, "Called AWS");
        }
    }
}

/// For a later page or a later read. Starting over after each failure might never reach the end.
pub(super) async fn midway<T, F>(attempt: impl Fn() -> F) -> Result<T, AwsError>
where
    F: Future<Output = Result<T, AwsError>>,
{
    for _ in 1..MIDWAY_ATTEMPTS {
        match attempt().await {
            Err(AwsError { class: ErrorClass::Throttled | ErrorClass::Transient, .. }) => {}
            outcome => return outcome,
        }
    }
    attempt().await
}

/// Takes from a page the members that the request for the next one needs.
fn next_page<'p>(paging: &'p Paging, page: &mut Value) -> Option<Vec<(&'p str, Value)>> {
    let token = path::take(page, &paging.reply).filter(|token| token.is_string() && token != "")?;
    let more = paging.more.iter();
    let more = more.map(|(request, reply)| (&**request, path::take(page, reply).into()));
    Some(more.chain([(&*paging.request, token)]).collect())
}

fn failed_items(failures: &ItemFailures, reply: &Reply) -> Option<Failure> {
    let entries = path::get(&reply.body, &failures.list)?.as_array()?;
    let text = |entry, at| path::text(entry, at).unwrap_or("unknown");
    let describe =
        |entry| format!("{}: {}", text(entry, &failures.item), text(entry, &failures.message));
    Some(Failure::Refused {
        status: 200,
        code: text(entries.first()?, &failures.code).to_owned(),
        message: entries.iter().map(describe).collect::<Vec<_>>().join("; "),
        request_id: reply.request_id.clone(),
    })
}

fn append_lists(whole: &mut Value, page: Value) {
    let Value::Object(members) = page else {
        return;
    };
    for (name, value) in members {
        match (&mut whole[name], value) {
            (Value::Array(items), Value::Array(more)) => items.extend(more),
            // A list of pairs, such as tags.
            (Value::Object(entries), Value::Object(more)) => entries.extend(more),
            (missing @ Value::Null, value) => *missing = value,
            _ => {}
        }
    }
}
