//! Customer gateways, VPN gateways and DHCP options.

use serde_json::{Value, json};

use super::{Services, Store};
use crate::error::Outcome;
use crate::json::{items, pick, strings, text, with_defaults};
use crate::random;

const CUSTOMER: &str = "AWS::EC2::CustomerGateway";
const VPN: &str = "AWS::EC2::VPNGateway";
const ATTACHMENT: &str = "AWS::EC2::VPCGatewayAttachment";
const DHCP: &str = "AWS::EC2::DHCPOptions";

const DHCP_KEYS: [(&str, &str); 4] = [
    ("domain-name", "DomainName"),
    ("domain-name-servers", "DomainNameServers"),
    ("netbios-name-servers", "NetbiosNameServers"),
    ("ntp-servers", "NtpServers"),
];

impl Store<'_> {
    pub(super) fn network(&mut self, services: Services) -> Outcome {
        let input = self.request.input;
        match self.request.operation {
            "CreateCustomerGateway" => {
                let own = ["BgpAsn", "BgpAsnExtended", "DeviceName", "IpAddress", "Type"];
                let model = self.create(CUSTOMER, "CustomerGatewayId", "cgw", pick(input, &own))?;
                Ok(json!({ "CustomerGateway": customer_gateway(model) }))
            }
            "DescribeCustomerGateways" => {
                let found = self.named(CUSTOMER, "CustomerGateway")?;
                Ok(json!({ "CustomerGateways": Value::from_iter(found.map(customer_gateway)) }))
            }
            "CreateVpnGateway" => {
                let given = pick(input, &["AmazonSideAsn", "Type"]);
                let model = with_defaults(&given, json!({ "AmazonSideAsn": 64512 }));
                let model = self.create(VPN, "VPNGatewayId", "vgw", model)?;
                Ok(json!({ "VpnGateway": self.vpn_gateway(&model) }))
            }
            "DescribeVpnGateways" => {
                let found = self.named(VPN, "VpnGateway")?.map(|model| self.vpn_gateway(&model));
                Ok(json!({ "VpnGateways": Value::from_iter(found) }))
            }
            "AttachVpnGateway" => {
                let ends = pick(input, &["VpcId", "VpnGatewayId"]);
                self.put(ATTACHMENT, with_defaults(&ends, json!({ "AttachmentType": "VGW" })))?;
                Ok(json!({ "VpcAttachment": { "VpcId": input["VpcId"], "State": "attached" } }))
            }
            "CreateDhcpOptions" => {
                let mut model = json!({});
                for option in items(&input["DhcpConfigurations"]) {
                    let known = DHCP_KEYS.iter().find(|(key, _)| option["Key"] == *key);
                    let (_, name) = known.ok_or_else(|| self.request.unsupported())?;
                    let values = &option["Values"];
                    model[name] = if *name == "DomainName" { &values[0] } else { values }.clone();
                }
                let model = self.create(DHCP, "DhcpOptionsId", "dopt", model)?;
                Ok(json!({ "DhcpOptions": self.dhcp_options(&model) }))
            }
            "DescribeDhcpOptions" => {
                let found = self.named(DHCP, "DhcpOptions")?.map(|model| self.dhcp_options(&model));
                Ok(json!({ "DhcpOptions": Value::from_iter(found) }))
            }
            "AssociateDhcpOptions" => {
                services("ec2", "AssociateDhcpOptions", input.clone())?;
                let ends = pick(input, &["DhcpOptionsId", "VpcId"]);
                self.put("AWS::EC2::VPCDHCPOptionsAssociation", ends).map(|_| json!({}))
            }
            "DescribePrefixLists" => Ok(json!({ "PrefixLists": [] })),
            _ => Err(self.request.unsupported()),
        }
    }

    /// With a new id, and the request's tags.
    pub(super) fn create(
        &mut self,
        type_name: &str,
        id: &str,
        prefix: &str,
        mut model: Value,
    ) -> Outcome {
        model[id] = format!("{prefix}-0{}", random::hex(16)).into();
        model["Tags"] = self.request.input["TagSpecifications"][0]["Tags"].clone();
        self.put(type_name, model)
    }

    /// Those whose ids a Describe gives.
    pub(super) fn named(
        &self,
        type_name: &str,
        noun: &str,
    ) -> Result<std::vec::IntoIter<Value>, crate::AwsError> {
        let ids = strings(&self.request.input[format!("{noun}Ids")]);
        if ids.is_empty() {
            return Err(self.request.unsupported());
        }
        let code = format!("Invalid{noun}ID.NotFound");
        let found = ids.into_iter().map(|id| self.get(type_name, id, &code));
        found.collect::<Result<Vec<_>, _>>().map(Vec::into_iter)
    }

    fn vpn_gateway(&self, model: &Value) -> Value {
        let id = &model["VPNGatewayId"];
        let attachments = self.all(ATTACHMENT).filter(|one| one["VpnGatewayId"] == *id);
        let attachments =
            attachments.map(|one| json!({ "VpcId": one["VpcId"], "State": "attached" }));
        with_defaults(
            &pick(model, &["AmazonSideAsn", "Tags", "Type"]),
            json!({ "VpnGatewayId": id, "State": "available", "VpcAttachments": Value::from_iter(attachments) }),
        )
    }

    fn dhcp_options(&self, model: &Value) -> Value {
        let options = DHCP_KEYS.iter().filter_map(|(key, name)| {
            let given = model.get(name)?;
            let values = if given.is_array() { strings(given) } else { vec![text(given)] };
            let values = values.into_iter().map(|value| json!({ "Value": value }));
            Some(json!({ "Key": key, "Values": Value::from_iter(values) }))
        });
        with_defaults(
            &pick(model, &["DhcpOptionsId", "Tags"]),
            json!({ "OwnerId": self.request.options.account, "DhcpConfigurations": Value::from_iter(options) }),
        )
    }
}

/// A reply has the numbers as text.
fn customer_gateway(mut model: Value) -> Value {
    for member in ["BgpAsn", "BgpAsnExtended"] {
        model[member] = model[member].as_i64().map(|number| number.to_string()).into();
    }
    with_defaults(&model, json!({ "State": "available" }))
}
