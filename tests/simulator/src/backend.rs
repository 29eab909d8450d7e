//! The path of one call: decode, journal, validate, meet a fault, then simulate or forward.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::Notify;

use crate::error::{AwsError, Outcome};
use crate::faults::{Effect, Faults, failed_items};
use crate::journal::Call;
use crate::json::{items, number, pruned, text};
use crate::model::{Models, Service, Shape};
use crate::moto::Moto;
use crate::options::Options;
use crate::request::{Request, is_write};
use crate::sts::{Caller, Sts};
use crate::trail::{self, Trail};
use crate::validate::validate;
use crate::wire::{self, HttpReply, HttpRequest};
use crate::world::World;
use crate::{eks, lock, random, reshape, rest_xml, route53, tagging};

type Distortion<'a> = &'a (dyn Fn(&Service, &Shape, &mut Value) + Sync);

pub enum Answer {
    Reply(HttpReply),
    Close,
    Hang,
}

pub struct Backend {
    pub models: Models,
    pub options: Options,
    /// The gateway's own address, from which moto builds queue URLs.
    pub host: String,
    pub moto: Moto,
    pub faults: Faults,
    pub sts: Mutex<Sts>,
    pub world: Mutex<World>,
    pub journal: Mutex<Vec<Call>>,
    /// The answer to every call, whatever its request.
    pub fixed_answer: Mutex<Option<Outcome>>,
    pub trail: Mutex<Option<Trail>>,
    pub message_sent: Notify,
}

impl Backend {
    pub async fn answer(&self, http: HttpRequest) -> Answer {
        if let Some(cluster) = http.uri().path().strip_prefix(eks::WEBHOOK) {
            return Answer::Reply(eks::review_token(self, cluster, http.body()));
        }
        let as_xml = wire::is_query(&http) || http.uri().path().starts_with(route53::ROOT);
        let Some([key, region, service]) = wire::credential_scope(&http) else {
            let error = AwsError::new(
                403,
                "MissingAuthenticationTokenException",
                "Missing Authentication Token",
            );
            return Answer::Reply(wire::encode_error(None, "", as_xml, &error));
        };
        let (call, refusal) = self.decode(&key, service, region, &http);
        let position = self.record(&call);

        // A call that the front end refuses never gets as far as a fault.
        let fault = if refusal.is_none() { self.faults.choose(&call) } else { None };
        let effect = fault.as_ref().map(|(effect, _)| effect);
        let strikes_afterwards = matches!(effect, Some(Effect::LoseReply | Effect::HangAfter));
        if !strikes_afterwards && let Some((_, handle)) = &fault {
            handle.count_hit();
        }
        if matches!(effect, Some(Effect::HangBefore)) {
            return Answer::Hang;
        }

        let fixed = lock(&self.fixed_answer).clone().zip(call.model.as_deref());
        let served = match (fixed, refusal) {
            (Some((answer, model)), _) => {
                answer.map(|output| wire::encode_reply(model, &call.operation, &output))
            }
            (None, Some(error)) => Err(error),
            (None, None) => self.serve_under(effect, &call, http).await,
        };
        let (mut reply, error) = match served {
            Ok(reply) => (reply, None),
            // The error of a HEAD has no body to be read back from.
            Err(error) if call.service == "s3" => (self.s3_error(&call, &error), Some(error)),
            Err(error) => {
                (wire::encode_error(call.model.as_deref(), &call.service, as_xml, &error), None)
            }
        };
        wire::set_header(reply.headers_mut(), "x-amzn-requestid", &call.request_id);
        lock(&self.journal)[position].error = error.or_else(|| wire::decode_error(&reply));

        if strikes_afterwards && let Some((_, handle)) = &fault {
            handle.count_hit();
        }
        match effect {
            Some(Effect::LoseReply) => Answer::Close,
            Some(Effect::HangAfter) => Answer::Hang,
            _ => Answer::Reply(reply),
        }
    }

    fn s3_error(&self, call: &Call, error: &AwsError) -> HttpReply {
        let mut reply = rest_xml::encode_error(&call.operation, error);
        wire::set_header(reply.headers_mut(), "x-amz-request-id", &call.request_id);
        if let Some(region) = lock(&self.world).bucket_region(text(&call.input["Bucket"])) {
            wire::set_header(reply.headers_mut(), "x-amz-bucket-region", region);
        }
        reply
    }

    /// Serves a call that bypasses the journal and the faults.
    pub async fn call(
        &self,
        service: &str,
        region: &str,
        operation: &str,
        input: Value,
    ) -> Outcome {
        let model: &Service = self.models.get(service).ok_or_else(|| no_model(service))?;
        let input = pruned(input);
        validate(model, service, operation, &input)?;
        let request = Request {
            service,
            region,
            operation,
            input: &input,
            options: &self.options,
            now: Instant::now(),
            caller: &Caller::user(&self.options.account, "console").arn,
            from_console: true,
        };
        if !self.forwards(service) {
            return self.simulate(model, &request, "console.amazonaws.com");
        }
        let http = wire::encode_request(model, &request, &self.host)?;
        let reply = self.moto.forward(&request, http).await?;
        match wire::decode_error(&reply) {
            Some(error) => Err(error),
            None => Ok(wire::decode_reply(model, operation, &reply)),
        }
    }

    /// The call, and why it is refused if it breaks the protocol or the model.
    fn decode(
        &self,
        key: &str,
        service: String,
        region: String,
        http: &HttpRequest,
    ) -> (Call, Option<AwsError>) {
        let model: Option<Arc<Service>> = self.models.get(&service).cloned();
        let (operation, decoded) = wire::decode_request(model.as_deref(), &service, http);
        let refusal = match (&decoded, model.as_deref()) {
            (Err(error), _) => Some(error.clone()),
            (Ok(input), Some(model)) => validate(model, &service, &operation, input).err(),
            (Ok(_), None) => None,
        };
        let caller = lock(&self.sts).caller(key, &self.options.account);
        let refusal = caller.check(&service, &self.options.account).err().or(refusal);
        let call = Call {
            caller: caller.arn,
            is_write: is_write(&operation),
            service,
            region,
            operation,
            input: decoded.unwrap_or_default(),
            error: None,
            request_id: random::uuid(),
            at: Instant::now(),
            model,
        };
        (call, refusal)
    }

    fn record(&self, call: &Call) -> usize {
        let mut entry = call.clone();
        let mut journal = lock(&self.journal);
        // Taken under the lock, so that times never decrease along the journal.
        entry.at = Instant::now();
        journal.push(entry);
        journal.len() - 1
    }

    async fn serve_under(
        &self,
        effect: Option<&Effect>,
        call: &Call,
        http: HttpRequest,
    ) -> Result<HttpReply, AwsError> {
        match effect {
            Some(Effect::Throttle) => Err(AwsError::throttled(&call.service)),
            Some(Effect::ServerError) => Err(AwsError::internal(&call.service)),
            Some(Effect::Error(error)) => Err(error.clone()),
            Some(Effect::Deny) => Err(AwsError::denied(format!(
                "User: arn:aws:iam::{}:user/simulator is not authorized to perform: {}:{}",
                self.options.account, call.service, call.operation
            ))),
            Some(Effect::FailItems { code, message }) => {
                let model = call.model.as_deref().ok_or_else(|| no_model(&call.service))?;
                let output = failed_items(call, code, message).unwrap_or_default();
                Ok(wire::encode_reply(model, &call.operation, &output))
            }
            Some(Effect::Delay(delay)) => {
                tokio::time::sleep(*delay).await;
                self.serve(call, http, None).await
            }
            Some(Effect::Rewrite(rewrite)) => {
                self.serve(call, http, Some(&|_, _, output| rewrite(output))).await
            }
            Some(Effect::OmitOptional) => {
                self.serve(call, http, Some(&reshape::omit_optional)).await
            }
            Some(Effect::UnknownEnums) => {
                self.serve(call, http, Some(&reshape::replace_enums)).await
            }
            Some(Effect::LoseReply | Effect::HangBefore | Effect::HangAfter) | None => {
                self.serve(call, http, None).await
            }
        }
    }

    async fn serve(
        &self,
        call: &Call,
        http: HttpRequest,
        distortion: Option<Distortion<'_>>,
    ) -> Result<HttpReply, AwsError> {
        let request = Request {
            service: &call.service,
            region: &call.region,
            operation: &call.operation,
            input: &call.input,
            options: &self.options,
            now: Instant::now(),
            caller: &call.caller,
            from_console: false,
        };
        let model = call.model.as_deref().ok_or_else(|| no_model(&call.service));
        let mut output = if self.forwards(&call.service) {
            let reply = self.moto.forward(&request, http).await?;
            if distortion.is_none() || !reply.status().is_success() {
                return Ok(reply);
            }
            wire::decode_reply(model.clone()?, &call.operation, &reply)
        } else if call.service == "sts" {
            lock(&self.sts).serve(&request)?
        } else if call.operation == "ReceiveMessage" {
            self.receive(model.clone()?, &request).await?
        } else if self.forwards("sqs") && call.input["ResourceTypeFilters"] == json!(["sqs"]) {
            tagging::page(&request, self.moto.tagged_queues(&call.region), |_, _| true)?
        } else {
            let user_agent = http.headers().get("user-agent").and_then(|one| one.to_str().ok());
            self.simulate(model.clone()?, &request, user_agent.unwrap_or_default())?
        };
        let model = model?;
        distortion.inspect(|distort| distort(model, model.output(&call.operation), &mut output));
        Ok(wire::encode_reply(model, &call.operation, &output))
    }

    /// Waits for a message for as long as the request allows.
    async fn receive(&self, model: &Service, request: &Request<'_>) -> Outcome {
        let wait = Duration::from_secs(number(&request.input["WaitTimeSeconds"]) as u64);
        loop {
            let (sent, now) = (self.message_sent.notified(), Instant::now());
            let output = self.simulate(model, &Request { now, ..*request }, "")?;
            if !items(&output["Messages"]).is_empty() || now >= request.now + wait {
                return Ok(output);
            }
            let _ = tokio::time::timeout_at((request.now + wait).into(), sent).await;
        }
    }

    fn forwards(&self, service: &str) -> bool {
        service == "sqs" && self.options.moto.is_some()
            || self.options.forward.iter().any(|name| name == service)
    }

    /// A queue that is gone drops the event, as in AWS.
    fn send_to_trail(&self, request: &Request, user_agent: &str, outcome: &Outcome) {
        let Some(Trail { region, queue_url }) = lock(&self.trail).clone() else { return };
        let Some(event) = trail::event(request, user_agent, outcome) else { return };
        let input = &json!({ "QueueUrl": queue_url, "MessageBody": event.to_string() });
        let send = Request {
            service: "sqs",
            region: &region,
            operation: "SendMessage",
            input,
            ..*request
        };
        let _ = lock(&self.world).serve(&send);
        self.message_sent.notify_waiters();
    }

    fn simulate(&self, model: &Service, request: &Request, user_agent: &str) -> Outcome {
        let served = lock(&self.world).serve(request);
        self.send_to_trail(request, user_agent, &served);
        if request.operation == "SendMessage" {
            self.message_sent.notify_waiters();
        }
        let mut output = pruned(served.map_err(|error| match model.error_code(&error.code) {
            Some(code) => AwsError::new(error.status, code, error.message),
            None => error,
        })?);
        let unknown = reshape::unknown_members(model, model.output(request.operation), &mut output);
        if unknown.is_empty() {
            return Ok(output);
        }
        let message = format!(
            "the reply to {} has members that the model lacks: {}",
            request.operation,
            unknown.join(", ")
        );
        Err(AwsError::new(500, "SimulatorBug", message))
    }
}

fn no_model(service: &str) -> AwsError {
    AwsError::not_simulated(format!("the gateway has no model for the service {service}"))
}
