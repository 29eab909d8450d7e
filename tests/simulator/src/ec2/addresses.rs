//! Elastic IP addresses.

use serde_json::{Value, json};

use super::types::{ADDRESS, INTERFACE};
use super::{Ec2, refuse_if};
use crate::error::Outcome;
use crate::json::{copy, text, without};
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
            address["AssociationId"] =
                text(&address["AllocationId"]).replace("eipalloc", "eipassoc").into();
        }
    }

    /// Only NAT gateways use addresses here, and they keep theirs. Any other call has nothing to do.
    pub(super) fn disassociate_address(&self, request: &Request) -> Outcome {
        let allocation = request.text("AssociationId").replace("eipassoc", "eipalloc");
        refuse_if(
            self.user_of(&allocation.into()).is_some(),
            "AuthFailure",
            "The address belongs to a NAT gateway.",
        )?;
        Ok(json!({}))
    }

    pub(super) fn release_address(&mut self, request: &Request) -> Outcome {
        let address = &self.named(ADDRESS, request)?.fields;
        let group = request.optional("NetworkBorderGroup").unwrap_or(request.region);
        refuse_if(
            address["NetworkBorderGroup"] != group,
            "InvalidAddress.NotFound",
            "The address is in another border group.",
        )?;
        let is_used = self.user_of(&address["AllocationId"]).is_some();
        refuse_if(
            is_used,
            "InvalidIPAddress.InUse",
            format!("Address {} is in use.", text(&address["PublicIp"])),
        )?;
        self.remove(ADDRESS, request)
    }
}
