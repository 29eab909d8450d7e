//! EC2's networking kinds.

mod gateways;
mod route_table;
mod security_group;
mod vpc;

pub use gateways::{InternetGateway, NatGateway};
pub use route_table::RouteTable;
pub use security_group::SecurityGroup;
pub use vpc::{Subnet, Vpc};
