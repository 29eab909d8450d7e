//! Internet gateways and NAT gateways.

use serde_json::{Value, json};

use super::types::{ADDRESS, INTERFACE, INTERNET_GATEWAY, NAT_GATEWAY, SUBNET, VPC};
use super::{Ec2, PART_OF, has_ended, range, refuse_dependants, refuse_if};
use crate::error::Outcome;
use crate::json::{items, text};
use crate::lifecycle::{Lifecycle, Record};
use crate::request::{Request, timestamp};

impl Ec2 {
    pub(super) fn create_internet_gateway(&mut self, request: &Request) -> Outcome {
        let fields = json!({ "OwnerId": request.options.account, "Attachments": [] });
        Ok(
            json!({ "InternetGateway": self.create(request, INTERNET_GATEWAY, Record::steady(fields))? }),
        )
    }

    /// The id of the VPC's internet gateway.
    pub(super) fn way_out(&self, vpc: &Value) -> Option<&String> {
        let mut gateways = self.each(INTERNET_GATEWAY);
        gateways
            .find(|(_, gateway)| gateway.fields["Attachments"][0]["VpcId"] == *vpc)
            .map(|(id, _)| id)
    }

    pub(super) fn attach_internet_gateway(&mut self, request: &Request) -> Outcome {
        let vpc = self.named(VPC, request)?.fields["VpcId"].clone();
        let has_one = self.way_out(&vpc).is_some();
        let attachments = &mut self.named_mut(INTERNET_GATEWAY, request)?.fields["Attachments"];
        let message = "The gateway or the network is already attached.";
        refuse_if(
            has_one || !items(attachments).is_empty(),
            "Resource.AlreadyAssociated",
            message,
        )?;
        // Not "attached", which is what the model has.
        *attachments = json!([{ "VpcId": vpc, "State": "available" }]);
        Ok(json!({}))
    }

    pub(super) fn detach_internet_gateway(&mut self, request: &Request) -> Outcome {
        let vpc = &request.input["VpcId"];
        let is_in_use = self
            .having(INTERFACE, "VpcId", vpc)
            .any(|interface| interface.fields["Association"].is_object());
        let attachments = &mut self.named_mut(INTERNET_GATEWAY, request)?.fields["Attachments"];
        refuse_if(
            attachments[0]["VpcId"] != *vpc,
            "Gateway.NotAttached",
            "The gateway is not attached to that network.",
        )?;
        let message = format!("Network {} has some mapped public address(es).", text(vpc));
        refuse_if(is_in_use, "DependencyViolation", message)?;
        *attachments = json!([]);
        Ok(json!({}))
    }

    pub(super) fn delete_internet_gateway(&mut self, request: &Request) -> Outcome {
        let gateway = &self.named(INTERNET_GATEWAY, request)?.fields;
        refuse_dependants(
            !items(&gateway["Attachments"]).is_empty(),
            "internetGateway",
            &gateway["InternetGatewayId"],
        )?;
        self.remove(INTERNET_GATEWAY, request)
    }

    pub(super) fn create_nat_gateway(&mut self, request: &Request) -> Outcome {
        let subnet = self.named(SUBNET, request)?.fields.clone();
        let connectivity = request.optional("ConnectivityType").unwrap_or("public");
        let allocation = &request.input["AllocationId"];
        let message = "A public NAT gateway needs an AllocationId, and a private one takes none.";
        refuse_if(
            (connectivity == "public") == allocation.is_null(),
            "InvalidParameterCombination",
            message,
        )?;
        // These are accepted, and fail later.
        let failure = match () {
            () if allocation.is_null() => None,
            () if self.named(ADDRESS, request).is_err() => {
                Some("InvalidAllocationID.NotFound: The address could not be found")
            }
            () if self.user_of(allocation).is_some() => {
                Some("Resource.AlreadyAssociated: The address is already associated")
            }
            () if self.way_out(&subnet["VpcId"]).is_none() => {
                Some("Gateway.NotAttached: The network has no Internet gateway attached")
            }
            () => None,
        };
        let first_free =
            range(text(&subnet["CidrBlock"]))?.hosts().nth(4).map(|host| host.to_string());
        let private = request.optional("PrivateIpAddress").map(String::from).or(first_free);
        let fields = json!({
            "SubnetId": subnet["SubnetId"],
            "VpcId": subnet["VpcId"],
            "ConnectivityType": connectivity,
            "AvailabilityMode": "zonal",
            "AllocationId": allocation,
            "PrivateIpAddress": private,
            "CreateTime": timestamp(),
        });
        let life = match failure {
            Some(reason) => Lifecycle::failing(request, "pending", "failed", reason),
            None => Lifecycle::passing(request, "pending", "available"),
        };
        let gateway = self.create(request, NAT_GATEWAY, Record { fields, life })?;
        if failure.is_none() {
            let public = self.find(text(allocation)).map(
                |address| json!({ "AllocationId": allocation, "PublicIp": address["PublicIp"] }),
            );
            let fields = json!({
                PART_OF: gateway["NatGatewayId"],
                "SubnetId": subnet["SubnetId"],
                "VpcId": subnet["VpcId"],
                "PrivateIpAddress": private,
                "Association": public,
                "RequesterManaged": true,
                "Status": "in-use",
            });
            self.add(request, INTERFACE, Record::steady(fields));
        }
        Ok(json!({ "NatGateway": gateway, "ClientToken": request.input["ClientToken"] }))
    }

    pub(super) fn complete_nat_gateway(&self, gateway: &mut Value) {
        let mut address = json!({ "AllocationId": gateway["AllocationId"], "IsPrimary": true });
        let interface = self.having(INTERFACE, PART_OF, &gateway["NatGatewayId"]).next();
        if let Some(interface) =
            interface.map(|interface| &interface.fields).filter(|_| gateway["State"] != "pending")
        {
            address["NetworkInterfaceId"] = interface["NetworkInterfaceId"].clone();
            address["PrivateIp"] = interface["PrivateIpAddress"].clone();
            address["PublicIp"] = interface["Association"]["PublicIp"].clone();
            address["Status"] = "succeeded".into();
        }
        gateway["NatGatewayAddresses"] = json!([address]);
        if let Some((code, message)) = text(&gateway["StateReason"].clone()).split_once(": ") {
            (gateway["FailureCode"], gateway["FailureMessage"]) = (code.into(), message.into());
        }
    }

    pub(super) fn delete_nat_gateway(&mut self, request: &Request) -> Outcome {
        let gateway = self.named_mut(NAT_GATEWAY, request)?;
        if !has_ended(gateway) && !gateway.life.is_in(&["deleting"]) {
            gateway.life = Lifecycle::passing(request, "deleting", "deleted");
        }
        Ok(json!({ "NatGatewayId": gateway.fields["NatGatewayId"] }))
    }
}
