//! Global endpoints, which pair two buses of one name in two regions.

use serde_json::{Value, json};

use super::{Events, already_exists, busy, invalid, not_found, refuse_if, with_prefix};
use crate::arn::Arn;
use crate::error::{AwsError, Outcome};
use crate::json::{copy, items, merge, pick, text, with_defaults};
use crate::lifecycle::{Lifecycle, Record};
use crate::random;
use crate::request::{Request, timestamp};

const RECEIPT: &[&str] =
    &["Name", "Arn", "RoutingConfig", "ReplicationConfig", "EventBuses", "RoleArn", "State"];

impl Events {
    pub(super) fn create_endpoint(&mut self, request: &Request, existing: &[&str]) -> Outcome {
        let name = request.text("Name");
        if self.endpoints.contains_key(name) {
            return Err(already_exists(format!("Endpoint {name} already exists.")));
        }
        let id = format!("{}.veo", random::hex(10));
        let now = timestamp();
        let assigned = json!({
            "Arn": request.arn(&format!("endpoint/{name}")),
            "EndpointId": id,
            "EndpointUrl": format!("https://{id}.endpoint.events.amazonaws.com"),
            "ReplicationConfig": { "State": "ENABLED" },
            "CreationTime": now,
            "LastModifiedTime": now,
        });
        let fields = with_defaults(request.input, assigned);
        check_buses(request, existing)?;
        check_role(&fields)?;
        let endpoint = Record { fields, life: Lifecycle::passing(request, "CREATING", "ACTIVE") };
        let reply = pick(&endpoint.view("State"), RECEIPT);
        self.endpoints.insert(name.to_owned(), endpoint);
        Ok(reply)
    }

    pub(super) fn describe_endpoint(&mut self, request: &Request) -> Outcome {
        Ok(self.endpoint(request)?.view("State"))
    }

    pub(super) fn update_endpoint(&mut self, request: &Request, existing: &[&str]) -> Outcome {
        let endpoint = self.idle_endpoint(request)?;
        let mut fields = endpoint.fields.clone();
        merge(&mut fields, request.input);
        if request.has("EventBuses") {
            check_buses(request, existing)?;
        }
        check_role(&fields)?;
        fields["LastModifiedTime"] = Value::from(timestamp());
        *endpoint = Record { fields, life: Lifecycle::passing(request, "UPDATING", "ACTIVE") };
        let mut reply = pick(&endpoint.view("State"), RECEIPT);
        copy(&mut reply, &endpoint.fields, &["EndpointId", "EndpointUrl"]);
        Ok(reply)
    }

    pub(super) fn delete_endpoint(&mut self, request: &Request) -> Outcome {
        self.idle_endpoint(request)?.life.vanish(request, "DELETING");
        Ok(json!({}))
    }

    pub(super) fn list_endpoints(&self, request: &Request) -> Outcome {
        request.page("Endpoints", with_prefix(request, &self.endpoints), |endpoint| {
            endpoint.view("State")
        })
    }

    fn endpoint(&mut self, request: &Request) -> Result<&mut Record, AwsError> {
        let name = request.text("Name");
        self.endpoints
            .get_mut(name)
            .ok_or_else(|| not_found(format!("Endpoint {name} does not exist.")))
    }

    fn idle_endpoint(&mut self, request: &Request) -> Result<&mut Record, AwsError> {
        let endpoint = self.endpoint(request)?;
        if endpoint.life.is_in(&["CREATING", "UPDATING", "DELETING"]) {
            return Err(busy("Endpoint", request.text("Name"), &endpoint.life));
        }
        Ok(endpoint)
    }
}

fn check_buses(request: &Request, existing: &[&str]) -> Result<(), AwsError> {
    let arns: Vec<&str> =
        items(&request.input["EventBuses"]).iter().map(|bus| text(&bus["EventBusArn"])).collect();
    let parsed: Vec<Arn> = arns.iter().copied().filter_map(Arn::parse).collect();
    let [first, second] = parsed.as_slice() else {
        return Err(invalid("An endpoint needs exactly two event buses."));
    };
    refuse_if(first.resource != second.resource, "Event bus names must match.")?;
    refuse_if(first.region == second.region, "The event buses must be in different regions.")?;
    refuse_if(
        parsed.iter().any(|bus| bus.account != request.options.account),
        "The event buses must belong to the account of the endpoint.",
    )?;
    match arns.into_iter().find(|arn| !existing.contains(arn)) {
        Some(arn) => Err(not_found(format!("Event bus {arn} does not exist."))),
        None => Ok(()),
    }
}

fn check_role(fields: &Value) -> Result<(), AwsError> {
    refuse_if(
        text(&fields["ReplicationConfig"]["State"]) == "ENABLED" && fields["RoleArn"].is_null(),
        "When replication is enabled, role cannot be empty.",
    )
}
