//! Route tables, with their routes and associations.

use serde_json::{Value, json};

use super::types::{ASSOCIATION, INTERNET_GATEWAY, NAT_GATEWAY, ROUTE_TABLE, SUBNET, VPC};
use super::{ARN, Ec2, PART_OF, has_ended, range, refusal, refuse_dependants, refuse_if};
use crate::error::{AwsError, Outcome};
use crate::json::{copy, items, pick, text, without};
use crate::lifecycle::{Lifecycle, Record};
use crate::request::Request;

const DESTINATIONS: &[&str] =
    &["DestinationCidrBlock", "DestinationIpv6CidrBlock", "DestinationPrefixListId"];

/// Only gateways are simulated. Any other target is taken to exist.
const TARGETS: &[&str] = &[
    "CarrierGatewayId",
    "CoreNetworkArn",
    "EgressOnlyInternetGatewayId",
    "GatewayId",
    "InstanceId",
    "LocalGatewayId",
    "NatGatewayId",
    "NetworkInterfaceId",
    "OdbNetworkArn",
    "TransitGatewayId",
    "VpcEndpointId",
    "VpcPeeringConnectionId",
];

impl Ec2 {
    pub(super) fn create_route_table(&mut self, request: &Request) -> Outcome {
        let table = new_table(request, &self.named(VPC, request)?.fields["VpcId"]);
        let table = self.create(request, ROUTE_TABLE, table)?;
        Ok(json!({ "RouteTable": table, "ClientToken": request.input["ClientToken"] }))
    }

    pub(super) fn add_main_route_table(&mut self, request: &Request, vpc: &Value) {
        let mut table = new_table(request, vpc);
        table.fields[PART_OF] = vpc.clone();
        let id = self.add(request, ROUTE_TABLE, table);
        self.add_association(request, json!({ "RouteTableId": id, "Main": true }));
    }

    pub(super) fn complete_route_table(&self, table: &mut Value) {
        let (id, vpc) = (table["RouteTableId"].clone(), table["VpcId"].clone());
        let local = self.ranges(&vpc).map(|block| (DESTINATIONS[0], block));
        let local = local.chain(self.ipv6_range(&vpc).map(|block| (DESTINATIONS[1], block))).map(|(member, block)| {
            json!({ member: block, "GatewayId": "local", "Origin": "CreateRouteTable", "State": "active" })
        });
        let own = items(&table["Routes"]).iter().map(|route| {
            let mut route = route.clone();
            route["State"] =
                if self.check_target(&route, &vpc).is_ok() { "active" } else { "blackhole" }.into();
            route
        });
        table["Routes"] = local.chain(own).collect();
        let associations = self.having(ASSOCIATION, "RouteTableId", &id).map(|association| {
            let mut view = without(association.fields.clone(), &[ARN, PART_OF]);
            view["AssociationState"] = json!({ "State": association.life.state() });
            view
        });
        table["Associations"] = associations.collect();
    }

    pub(super) fn delete_route_table(&mut self, request: &Request) -> Outcome {
        let id = &self.named(ROUTE_TABLE, request)?.fields["RouteTableId"];
        refuse_dependants(
            self.having(ASSOCIATION, "RouteTableId", id).next().is_some(),
            "routeTable",
            id,
        )?;
        self.remove(ROUTE_TABLE, request)
    }

    pub(super) fn change_route(&mut self, request: &Request) -> Outcome {
        let table = &self.named(ROUTE_TABLE, request)?.fields;
        let (member, destination) = destination(request)?;
        let is_local = self.ranges(&table["VpcId"]).any(|block| *block == destination);
        refuse_if(
            is_local,
            "InvalidParameterValue",
            format!("cannot change the local route {destination}"),
        )?;
        let mut routes = items(&table["Routes"]).to_vec();
        let old = routes
            .iter()
            .position(|route| route[member] == destination)
            .map(|index| routes.remove(index));
        if request.operation == "CreateRoute" {
            refuse_if(
                old.is_some(),
                "RouteAlreadyExists",
                format!("The route identified by {destination} already exists."),
            )?;
        } else {
            refuse_if(
                old.is_none(),
                "InvalidRoute.NotFound",
                format!("no route with destination {destination}"),
            )?;
        }
        if request.operation != "DeleteRoute" {
            only_one(request, TARGETS)?;
            self.check_target(request.input, &table["VpcId"])?;
            let mut route = json!({ member: destination, "Origin": "CreateRoute" });
            copy(&mut route, request.input, TARGETS);
            routes.insert(0, route);
            let family = |route: &Value| route["DestinationIpv6CidrBlock"].is_string();
            let alike = routes.iter().filter(|route| family(route) == family(request.input));
            refuse_if(
                alike.count() > request.options.quirks.routes_per_table,
                "RouteLimitExceeded",
                "The maximum number of routes has been reached.",
            )?;
        }
        self.named_mut(ROUTE_TABLE, request)?.fields["Routes"] = routes.into();
        Ok(json!({ "Return": (request.operation == "CreateRoute").then_some(true) }))
    }

    /// The gateway is taken to be attached, and to have no routes.
    pub(super) fn change_propagation(&mut self, request: &Request) -> Outcome {
        let gateways = &mut self.named_mut(ROUTE_TABLE, request)?.fields["PropagatingVgws"];
        let given = pick(request.input, &["GatewayId"]);
        let others = items(gateways).iter().filter(|other| **other != given);
        let added = request.operation.starts_with("Enable").then_some(&given);
        *gateways = others.chain(added).cloned().collect();
        Ok(json!({}))
    }

    fn check_target(&self, route: &Value, vpc: &Value) -> Result<(), AwsError> {
        if let Some(id) = route["GatewayId"].as_str().filter(|id| INTERNET_GATEWAY.has(id)) {
            refuse_if(
                self.find(id).is_none(),
                "InvalidGatewayID.NotFound",
                format!("The gateway ID '{id}' does not exist"),
            )?;
            let message =
                format!("The route table and the gateway {id} belong to different networks");
            refuse_if(
                self.way_out(vpc).is_none_or(|attached| attached != id),
                "InvalidParameterValue",
                message,
            )?;
        }
        if let Some(id) = route["NatGatewayId"].as_str() {
            let is_gone = self.get(NAT_GATEWAY, id).ok().is_none_or(has_ended);
            refuse_if(
                is_gone,
                "InvalidNatGatewayID.NotFound",
                format!("The natGateway ID '{id}' does not exist"),
            )?;
        }
        Ok(())
    }

    pub(super) fn associate_route_table(&mut self, request: &Request) -> Outcome {
        let vpc = &self.named(ROUTE_TABLE, request)?.fields["VpcId"];
        let member = only_one(request, &["SubnetId", "GatewayId"])?;
        if member == "SubnetId" {
            let is_elsewhere = self.named(SUBNET, request)?.fields["VpcId"] != *vpc;
            refuse_if(
                is_elsewhere,
                "InvalidParameterValue",
                "The route table and the subnet belong to different networks",
            )?;
        }
        self.check_target(request.input, vpc)?;
        let existing = self.having(ASSOCIATION, member, &request.input[member]).next();
        let id = match existing.map(|association| &association.fields) {
            Some(same) if same["RouteTableId"] == request.input["RouteTableId"] => {
                text(&same[ASSOCIATION.id]).to_owned()
            }
            Some(_) => {
                let message = "the specified association conflicts with an existing association";
                return Err(refusal("Resource.AlreadyAssociated", message));
            }
            None => {
                let mut fields = pick(request.input, &["RouteTableId", member]);
                fields["Main"] = false.into();
                self.add_association(request, fields)
            }
        };
        Ok(json!({ "AssociationId": id, "AssociationState": { "State": "associated" } }))
    }

    fn add_association(&mut self, request: &Request, mut fields: Value) -> String {
        fields[PART_OF] = fields["RouteTableId"].clone();
        self.add(
            request,
            ASSOCIATION,
            Record { fields, life: Lifecycle::steady("associated", None) },
        )
    }

    pub(super) fn disassociate_route_table(&mut self, request: &Request) -> Outcome {
        let id = request.text("AssociationId");
        let is_main = self.get(ASSOCIATION, id)?.fields["Main"] == true;
        refuse_if(
            is_main,
            "InvalidParameterValue",
            "cannot disassociate the main route table association",
        )?;
        self.all
            .entry(id.to_owned())
            .and_modify(|association| association.life.vanish(request, "disassociating"));
        Ok(json!({}))
    }
}

/// A route to an endpoint reads back as one to a gateway.
pub(super) fn disguise_endpoints(table: &mut Value) {
    for route in table["Routes"].as_array_mut().into_iter().flatten() {
        if let Some(endpoint) =
            route.as_object_mut().and_then(|route| route.remove("VpcEndpointId"))
        {
            route["GatewayId"] = endpoint;
        }
    }
}

fn new_table(request: &Request, vpc: &Value) -> Record {
    Record::steady(
        json!({ "VpcId": vpc, "OwnerId": request.options.account, "PropagatingVgws": [] }),
    )
}

fn destination(request: &Request) -> Result<(&'static str, Value), AwsError> {
    let member = only_one(request, DESTINATIONS)?;
    let given = request.text(member);
    Ok((
        member,
        if member.ends_with("Block") { range(given)?.to_string().into() } else { given.into() },
    ))
}

fn only_one(request: &Request, members: &[&'static str]) -> Result<&'static str, AwsError> {
    match members.iter().filter(|name| request.has(name)).collect::<Vec<_>>()[..] {
        [only] => Ok(only),
        _ => Err(refusal(
            "InvalidParameterCombination",
            format!("The request must contain exactly one of {}", members.join(", ")),
        )),
    }
}
