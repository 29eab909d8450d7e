//! Elastic IP addresses.

use serde_json::{Value, json};

use super::types::{ADDRESS, INTERFACE};
use super::{Ec2, refuse_if};
use crate::error::Outcome;
use crate::json::{copy, pick, text, without};
use crate::lifecycle::Record;
use crate::request::Request;

impl Ec2 {
    pub(super) fn allocate_address(&mut self, request: &Request) -> Outcome {
        let is_free = |address: &Value| self.having(ADDRESS, "PublicIp", address).next().is_none();
        let next = || (1..255).map(|host| json!(format!("203.0.113.{host}"))).find(is_free);
        let address = request.input.get("Address").cloned().or_else(next).filter(is_free);
        refuse_if(
            address.is_none(),
            "AddressLimitExceeded",
            "There is no such address to allocate.",
        )?;
        let mut fields = json!({
            "PublicIp": address,
            "Domain": "vpc",
            "PublicIpv4Pool": "amazon",
            "NetworkBorderGroup": request.region,
        });
        copy(&mut fields, request.input, &["PublicIpv4Pool", "NetworkBorderGroup", "IpamPoolId"]);
        Ok(without(self.create(request, ADDRESS, Record::steady(fields))?, &["Tags"]))
    }

    /// The network interface that has the address.
    pub(super) fn user_of(&self, allocation: &Value) -> Option<&Value> {
        let mut interfaces = self.each(INTERFACE).map(|(_, interface)| &interface.fields);
        interfaces.find(|interface| interface["Association"]["AllocationId"] == *allocation)
    }

    pub(super) fn complete_address(&self, address: &mut Value) {
        if let Some(interface) = self.user_of(&address["AllocationId"]) {
            copy(address, interface, &["NetworkInterfaceId", "PrivateIpAddress"]);
            address["AssociationId"] = association_id(&address["AllocationId"]).into();
        }
    }

    /// No instance is simulated, so only a network interface can take an address.
    pub(super) fn associate_address(&mut self, request: &Request) -> Outcome {
        let address = pick(&self.named(ADDRESS, request)?.fields, &["AllocationId", "PublicIp"]);
        let interface = &self.named(INTERFACE, request)?.fields;
        refuse_if(is_managed(interface), "AuthFailure", "The interface belongs to a service.")?;
        refuse_if(
            self.way_out(&interface["VpcId"]).is_none(),
            "Gateway.NotAttached",
            format!(
                "Network {} is not attached to any internet gateway",
                text(&interface["VpcId"])
            ),
        )?;
        let allocation = &address["AllocationId"];
        let is_taken = self.user_of(allocation).is_some_and(|user| {
            user != interface && (is_managed(user) || request.input["AllowReassociation"] == false)
        });
        refuse_if(is_taken, "Resource.AlreadyAssociated", "The address is already associated.")?;
        self.detach_address(allocation);
        let reply = json!({ "AssociationId": association_id(allocation) });
        self.named_mut(INTERFACE, request)?.fields["Association"] = address;
        Ok(reply)
    }

    /// Repeating it is no error.
    pub(super) fn disassociate_address(&mut self, request: &Request) -> Outcome {
        let allocation = Value::from(request.text("AssociationId").replace("eipassoc", "eipalloc"));
        refuse_if(
            self.user_of(&allocation).is_some_and(is_managed),
            "AuthFailure",
            "The address belongs to a NAT gateway.",
        )?;
        self.detach_address(&allocation);
        Ok(json!({}))
    }

    fn detach_address(&mut self, allocation: &Value) {
        for record in self.all.values_mut() {
            if record.fields["Association"]["AllocationId"] == *allocation {
                record.fields["Association"] = Value::Null;
            }
        }
    }

    pub(super) fn release_address(&mut self, request: &Request) -> Outcome {
        let address = &self.named(ADDRESS, request)?.fields;
        let group = request.optional("NetworkBorderGroup").unwrap_or(request.region);
        refuse_if(
            address["NetworkBorderGroup"] != group,
            "InvalidAddress.NotFound",
            "The address is in another border group.",
        )?;
        let allocation = address["AllocationId"].clone();
        let is_used = self.user_of(&allocation).is_some_and(|user| {
            is_managed(user) || !request.options.quirks.release_detaches_address
        });
        refuse_if(
            is_used,
            "InvalidIPAddress.InUse",
            format!("Address {} is in use.", text(&address["PublicIp"])),
        )?;
        self.detach_address(&allocation);
        self.remove(ADDRESS, request)
    }
}

fn association_id(allocation: &Value) -> String {
    text(allocation).replace("eipalloc", "eipassoc")
}

/// Whether a service made the interface for itself.
fn is_managed(interface: &Value) -> bool {
    interface["RequesterManaged"] == true
}
