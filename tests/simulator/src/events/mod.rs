//! Amazon EventBridge in one region. Everything is addressed by name, and every refusal is a 400.

mod archives;
mod buses;
mod connections;
mod destinations;
mod endpoints;
mod expressions;
mod rules;
mod tags;
mod targets;

use std::collections::BTreeMap;
use std::time::Instant;

use serde_json::Value;

use crate::error::{AwsError, Outcome};
use crate::json::text;
use crate::lifecycle::{Lifecycle, Record};
use crate::request::Request;
use crate::world::Resource;
use buses::Bus;

const DEFAULT_BUS: &str = "default";

#[derive(Clone)]
pub struct Events {
    buses: BTreeMap<String, Bus>,
    connections: BTreeMap<String, Record>,
    destinations: BTreeMap<String, Value>,
    archives: BTreeMap<String, Record>,
    endpoints: BTreeMap<String, Record>,
}

impl Events {
    /// The empty region that `request` is the first to address.
    pub fn new(request: &Request) -> Self {
        Self {
            buses: BTreeMap::from([(DEFAULT_BUS.to_owned(), Bus::new(request, DEFAULT_BUS))]),
            connections: BTreeMap::new(),
            destinations: BTreeMap::new(),
            archives: BTreeMap::new(),
            endpoints: BTreeMap::new(),
        }
    }

    /// `existing` lists those of the input's `EventBuses` that exist, in whatever region.
    pub fn serve(&mut self, request: &Request, existing: &[&str]) -> Outcome {
        match request.operation {
            "CreateConnection" => self.create_connection(request),
            "DescribeConnection" => self.describe_connection(request),
            "UpdateConnection" => self.update_connection(request),
            "DeauthorizeConnection" => self.deauthorize_connection(request),
            "DeleteConnection" => self.delete_connection(request),
            "ListConnections" => self.list_connections(request),

            "CreateApiDestination" => self.create_destination(request),
            "DescribeApiDestination" => self.describe_destination(request),
            "UpdateApiDestination" => self.update_destination(request),
            "DeleteApiDestination" => self.delete_destination(request),
            "ListApiDestinations" => self.list_destinations(request),

            "CreateEventBus" => self.create_bus(request),
            "DescribeEventBus" => self.describe_bus(request),
            "UpdateEventBus" => self.update_bus(request),
            "DeleteEventBus" => self.delete_bus(request),
            "ListEventBuses" => self.list_buses(request),
            "PutPermission" => self.put_permission(request),
            "RemovePermission" => self.remove_permission(request),

            "PutRule" => self.put_rule(request),
            "DescribeRule" => self.describe_rule(request),
            "EnableRule" => self.switch_rule(request, "ENABLED"),
            "DisableRule" => self.switch_rule(request, "DISABLED"),
            "DeleteRule" => self.delete_rule(request),
            "ListRules" => self.list_rules(request),

            "PutTargets" => self.put_targets(request),
            "RemoveTargets" => self.remove_targets(request),
            "ListTargetsByRule" => self.list_targets(request),
            "ListRuleNamesByTarget" => self.list_rule_names_by_target(request),

            "CreateArchive" => self.create_archive(request),
            "DescribeArchive" => self.describe_archive(request),
            "UpdateArchive" => self.update_archive(request),
            "DeleteArchive" => self.delete_archive(request),
            "ListArchives" => self.list_archives(request),

            "CreateEndpoint" => self.create_endpoint(request, existing),
            "DescribeEndpoint" => self.describe_endpoint(request),
            "UpdateEndpoint" => self.update_endpoint(request, existing),
            "DeleteEndpoint" => self.delete_endpoint(request),
            "ListEndpoints" => self.list_endpoints(request),

            "TagResource" => self.tag_resource(request),
            "UntagResource" => self.untag_resource(request),
            "ListTagsForResource" => self.list_tags(request),
            _ => Err(request.unsupported()),
        }
    }

    /// Runs before every request, so it must not walk the rules, of which there may be thousands.
    pub fn settle(&mut self, now: Instant) {
        self.connections.retain(|_, connection| connection.life.settle(now));
        self.endpoints.retain(|_, endpoint| endpoint.life.settle(now));
        self.settle_archives(now);
    }

    pub fn has_bus(&self, name: &str) -> bool {
        self.buses.contains_key(name)
    }

    pub fn connection_life(&mut self, arn: &str) -> Option<&mut Lifecycle> {
        let connection = self
            .connections
            .values_mut()
            .find(|found| text(&found.fields["ConnectionArn"]) == arn)?;
        Some(&mut connection.life)
    }

    pub fn inventory(&self) -> Vec<Resource> {
        let mut resources = Vec::new();
        let mut add = |kind: &str, name: &str, arn_member: &str, state: Value| {
            let arn = text(&state[arn_member]).to_owned();
            resources.push(Resource::new(kind, name, &arn, state));
        };
        for (name, connection) in &self.connections {
            add("Connection", name, "ConnectionArn", connection.view("ConnectionState"));
        }
        for (name, destination) in &self.destinations {
            add("ApiDestination", name, "ApiDestinationArn", self.destination_view(destination));
        }
        for (name, bus) in &self.buses {
            if name != DEFAULT_BUS {
                add("EventBus", name, "Arn", bus.truth());
            }
            for (name, rule) in bus.rules.iter().filter(|(_, rule)| !rule.is_managed()) {
                add("Rule", name, "Arn", rule.truth());
            }
        }
        for (name, archive) in &self.archives {
            add("Archive", name, "ArchiveArn", archive.view("State"));
        }
        for (name, endpoint) in &self.endpoints {
            add("Endpoint", name, "Arn", endpoint.view("State"));
        }
        resources
    }
}

/// The entries whose names start with the request's `NamePrefix`.
fn with_prefix<'a, T>(
    request: &Request,
    entries: &'a BTreeMap<String, T>,
) -> impl Iterator<Item = (&'a String, &'a T)> + use<'a, T> {
    let prefix = request.text("NamePrefix").to_owned();
    entries.iter().filter(move |(name, _)| name.starts_with(prefix.as_str()))
}

fn invalid(message: impl Into<String>) -> AwsError {
    AwsError::invalid("events", message)
}

fn refuse_if(broken: bool, message: &str) -> Result<(), AwsError> {
    if broken { Err(invalid(message)) } else { Ok(()) }
}

fn not_found(message: impl Into<String>) -> AwsError {
    AwsError::new(400, "ResourceNotFoundException", message)
}

fn already_exists(message: String) -> AwsError {
    AwsError::new(400, "ResourceAlreadyExistsException", message)
}

fn busy(kind: &str, name: &str, life: &Lifecycle) -> AwsError {
    let message = format!("{kind} {name} cannot be modified in state {}.", life.state());
    AwsError::new(400, "ConcurrentModificationException", message)
}

fn limit_exceeded() -> AwsError {
    AwsError::new(
        400,
        "LimitExceededException",
        "The requested resource exceeds the maximum number allowed.",
    )
}
