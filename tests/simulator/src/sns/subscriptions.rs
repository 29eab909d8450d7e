//! Subscriptions. No endpoint is contacted, so the token that confirms one is in the inventory.

use serde_json::{Value, json};

use super::{Sns, attributes, given_attributes, invalid, not_found, require};
use crate::arn::Arn;
use crate::error::{AwsError, Outcome};
use crate::json::{pick, text, without};
use crate::random;
use crate::request::Request;

#[derive(Clone)]
pub struct Subscription {
    pub attributes: Value,
    /// None if it never needed confirming.
    token: Option<String>,
}

impl Subscription {
    pub fn topic(&self) -> &str {
        text(&self.attributes["TopicArn"])
    }

    pub fn is_pending(&self) -> bool {
        self.attributes["PendingConfirmation"] == "true"
    }

    pub fn state(&self) -> Value {
        json!({ "Attributes": self.attributes, "Token": self.token })
    }

    /// The scope shows only beside a filter.
    fn describe(&self) -> Value {
        let has_filter = self.attributes["FilterPolicy"].is_string();
        let shown = self.attributes.clone();
        if has_filter { shown } else { without(shown, &["FilterPolicyScope"]) }
    }

    fn summary(&self) -> Value {
        let members = ["SubscriptionArn", "Owner", "Protocol", "Endpoint", "TopicArn"];
        let mut summary = pick(&self.attributes, &members);
        if self.is_pending() {
            summary["SubscriptionArn"] = "PendingConfirmation".into();
        }
        summary
    }
}

impl Sns {
    pub(super) fn serve_subscriptions(&mut self, request: &Request) -> Outcome {
        match request.operation {
            "Subscribe" => self.subscribe(request),
            "ConfirmSubscription" => self.confirm(request),
            "GetSubscriptionAttributes" => {
                let shown = self.subscription(request)?.describe();
                Ok(json!({ "Attributes": shown }))
            }
            "SetSubscriptionAttributes" => {
                let subscription = self.subscription(request)?;
                let (name, value) =
                    (request.text("AttributeName"), request.optional("AttributeValue"));
                let protocol = text(&subscription.attributes["Protocol"]);
                let mut changed = subscription.attributes.clone();
                changed[name] = attributes::of_subscription(name, value, protocol)?;
                attributes::check_filter(&changed)?;
                subscription.attributes = changed;
                Ok(json!({}))
            }
            "ListSubscriptions" | "ListSubscriptionsByTopic" => {
                if request.has("TopicArn") {
                    self.topic(request)?;
                }
                let listed = self
                    .subscriptions
                    .iter()
                    .filter(|(_, subscription)| request.admits("TopicArn", subscription.topic()));
                request.page("Subscriptions", listed, Subscription::summary)
            }
            "Unsubscribe" => {
                require(
                    !self.subscription(request)?.is_pending(),
                    "SubscriptionArn Reason: Cannot unsubscribe a subscription that is pending confirmation",
                )?;
                self.subscriptions.remove(request.text("SubscriptionArn"));
                Ok(json!({}))
            }
            _ => Err(request.unsupported()),
        }
    }

    fn subscription(&mut self, request: &Request) -> Result<&mut Subscription, AwsError> {
        let given = request.text("SubscriptionArn");
        let is_local = |arn: Arn| arn.region == request.region && arn.resource.contains(':');
        require(Arn::parse(given).is_some_and(is_local), "SubscriptionArn")?;
        self.subscriptions.get_mut(given).ok_or_else(|| not_found("Subscription"))
    }

    fn subscribe(&mut self, request: &Request) -> Outcome {
        let is_fifo = self.topic(request)?.is_fifo();
        check_endpoint(request, is_fifo)?;
        let new = new_subscription(request)?;
        let agrees =
            |other: &Subscription, name: &str| other.attributes[name] == new.attributes[name];
        let existing = self.subscriptions.values().find(|other| {
            ["TopicArn", "Protocol", "Endpoint"].into_iter().all(|name| agrees(other, name))
        });
        let subscription = existing.unwrap_or(&new).clone();
        require(
            given_attributes(request).into_iter().all(|(name, _)| agrees(&subscription, name)),
            "Attributes Reason: Subscription already exists with different attributes",
        )?;

        let arn = text(&subscription.attributes["SubscriptionArn"]).to_owned();
        let is_told = !subscription.is_pending() || request.input["ReturnSubscriptionArn"] == true;
        let told = if is_told { arn.as_str() } else { "pending confirmation" };
        let reply = json!({ "SubscriptionArn": told });
        self.subscriptions.insert(arn, subscription);
        Ok(reply)
    }

    fn confirm(&mut self, request: &Request) -> Outcome {
        self.topic(request)?;
        let found = self.subscriptions.values_mut().find(|subscription| {
            subscription.topic() == request.text("TopicArn")
                && subscription.token.as_deref() == Some(request.text("Token"))
        });
        let confirmed = &mut found.ok_or_else(|| invalid("Token"))?.attributes;
        let is_authenticated = request.text("AuthenticateOnUnsubscribe") == "true";
        confirmed["PendingConfirmation"] = "false".into();
        confirmed["ConfirmationWasAuthenticated"] = is_authenticated.to_string().into();
        Ok(pick(confirmed, &["SubscriptionArn"]))
    }
}

fn check_endpoint(request: &Request, is_fifo: bool) -> Result<(), AwsError> {
    let (protocol, endpoint) = (request.text("Protocol"), request.text("Endpoint"));
    let (fits, reason) = match protocol {
        "http" | "https" => (
            endpoint.starts_with(&format!("{protocol}://")),
            "Endpoint must match the specified protocol",
        ),
        "email" | "email-json" => (endpoint.contains('@'), "Email address"),
        "sms" => (endpoint.parse::<u64>().is_ok(), "Invalid SMS endpoint"),
        "sqs" => (attributes::is_arn_of("sqs", endpoint), "SQS endpoint ARN"),
        "lambda" => (attributes::is_arn_of("lambda", endpoint), "Lambda endpoint ARN"),
        "firehose" => (attributes::is_arn_of("firehose", endpoint), "Firehose endpoint ARN"),
        "application" => (attributes::is_arn_of("sns", endpoint), "Application endpoint ARN"),
        _ => (false, "Amazon SNS does not support this protocol string"),
    };
    require(fits, reason)?;
    if is_fifo {
        return require(protocol == "sqs", &format!("Invalid protocol type: {protocol}"));
    }
    require(
        protocol != "sqs" || !endpoint.ends_with(".fifo"),
        "Endpoint Reason: FIFO SQS Queues can not be subscribed to standard SNS topics",
    )
}

fn new_subscription(request: &Request) -> Result<Subscription, AwsError> {
    let (topic, account) = (request.text("TopicArn"), request.options.account.as_str());
    let (protocol, endpoint) = (request.text("Protocol"), request.text("Endpoint"));
    let is_pending = matches!(protocol, "http" | "https" | "email" | "email-json")
        || Arn::parse(endpoint).is_some_and(|arn| arn.account != account);
    let mut fields = json!({
        "SubscriptionArn": format!("{topic}:{}", random::uuid()),
        "TopicArn": topic,
        "Owner": account,
        "SubscriptionPrincipal": request.caller,
        "Protocol": protocol,
        "Endpoint": endpoint,
        "PendingConfirmation": is_pending.to_string(),
        "ConfirmationWasAuthenticated": (!is_pending).to_string(),
        "RawMessageDelivery": "false",
        "FilterPolicyScope": "MessageAttributes",
    });
    for (name, value) in given_attributes(request) {
        fields[name] = attributes::of_subscription(name, Some(value), protocol)?;
    }
    attributes::check_filter(&fields)?;
    require(
        protocol != "firehose" || fields["SubscriptionRoleArn"].is_string(),
        "Attributes Reason: SubscriptionRoleArn is required for the firehose protocol",
    )?;
    Ok(Subscription { attributes: fields, token: is_pending.then(|| random::hex(32)) })
}
