//! EC2's kinds.

mod gateways;
mod launch_template;
mod network_acl;
mod route_table;
mod security_group;
mod tag;
mod vpc;

pub use gateways::{InternetGateway, NatGateway};
pub use launch_template::LaunchTemplate;
pub use network_acl::NetworkAcl;
pub use route_table::RouteTable;
pub use security_group::SecurityGroup;
pub use tag::Tag;
pub use vpc::{Subnet, Vpc};

/// The protocols that have a name, each with its number.
const PROTOCOLS: [(&str, &str); 4] = [("icmp", "1"), ("tcp", "6"), ("udp", "17"), ("icmpv6", "58")];

/// For the hooks `needs` and `provides`.
pub fn gateway_of(vpc: &serde_json::Value) -> String {
    format!("the internet gateway of {vpc}")
}

pub fn routes_of(subnet: &serde_json::Value) -> String {
    format!("the route table of {subnet}")
}

/// The same, where that leads to other networks, whose clients have no other way in.
pub fn links_of(subnet: &serde_json::Value) -> String {
    format!("the routes to other networks of {subnet}")
}
