//! VPC endpoints, with the routes and network interfaces that AWS makes for them.

use serde_json::{Value, json};

use super::{Services, Store};
use crate::error::Outcome;
use crate::json::{items, pick, strings, text, with_defaults, without};

const ENDPOINT: &str = "AWS::EC2::VPCEndpoint";

/// The members of a request that the type has too.
const PROPERTIES: [&str; 9] = [
    "IpAddressType",
    "PolicyDocument",
    "PrivateDnsEnabled",
    "RouteTableIds",
    "SecurityGroupIds",
    "ServiceName",
    "SubnetIds",
    "VpcEndpointType",
    "VpcId",
];

const INBOUND_ONLY: &str = "PrivateDnsOnlyForInboundResolverEndpoint";

impl Store<'_> {
    pub(super) fn endpoints(&mut self, services: Services) -> Outcome {
        let input = self.request.input;
        match self.request.operation {
            "CreateVpcEndpoint" => self.create_endpoint(services),
            "DescribeVpcEndpoints" => {
                let found = self.named(ENDPOINT, "VpcEndpoint")?.map(|model| self.endpoint(model));
                Ok(json!({ "VpcEndpoints": Value::from_iter(found) }))
            }
            // Every service is taken to exist, with the type of endpoint that is asked for.
            "DescribeVpcEndpointServices" => {
                let (names, ty) = (&input["ServiceNames"], &input["Filters"][0]["Values"][0]);
                let details = json!({ "ServiceName": names[0], "ServiceId": "vpce-svc-0a", "ServiceType": [{ "ServiceType": ty }] });
                Ok(json!({ "ServiceNames": names, "ServiceDetails": [details] }))
            }
            _ => Err(self.request.unsupported()),
        }
    }

    fn create_endpoint(&mut self, services: Services) -> Outcome {
        let input = self.request.input;
        let mut model = pick(input, &PROPERTIES);
        if let Some(options) = input.get("DnsOptions") {
            let scope = options[INBOUND_ONLY].as_bool();
            let scope = scope.map(|only| if only { "OnlyInboundResolver" } else { "AllResolvers" });
            model["DnsOptions"] =
                json!({ INBOUND_ONLY: scope, "DnsRecordIpType": options["DnsRecordIpType"] });
        }
        let mut interfaces = Vec::new();
        for subnet in items(&input["SubnetIds"]) {
            let mut settings = items(&input["SubnetConfigurations"]).iter();
            let address = settings.find(|one| one["SubnetId"] == *subnet).map(|one| &one["Ipv4"]);
            let request = json!({ "SubnetId": subnet, "Groups": input["SecurityGroupIds"], "PrivateIpAddress": address });
            let reply = services("ec2", "CreateNetworkInterface", request)?;
            interfaces.push(reply["NetworkInterface"]["NetworkInterfaceId"].clone());
        }
        model["NetworkInterfaceIds"] = interfaces.into();
        let model = self.create(ENDPOINT, "Id", "vpce", model)?;
        for table in items(&input["RouteTableIds"]) {
            let list = format!("pl-{:08x}", text(&input["ServiceName"]).len());
            let route = json!({ "RouteTableId": table, "DestinationPrefixListId": list, "VpcEndpointId": model["Id"] });
            services("ec2", "CreateRoute", route)?;
        }
        Ok(json!({ "VpcEndpoint": self.endpoint(model) }))
    }

    fn endpoint(&self, mut model: Value) -> Value {
        let groups = strings(&model["SecurityGroupIds"]).into_iter();
        let more = json!({
            "VpcEndpointId": model["Id"],
            "State": "available",
            "OwnerId": self.request.options.account,
            "Groups": Value::from_iter(groups.map(|id| json!({ "GroupId": id }))),
        });
        if let Some(scope) = model.pointer_mut(&format!("/DnsOptions/{INBOUND_ONLY}")) {
            *scope = (*scope == "OnlyInboundResolver").into();
        }
        with_defaults(&without(model, &["Id", "SecurityGroupIds"]), more)
    }
}
