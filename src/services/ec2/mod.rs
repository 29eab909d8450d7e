//! EC2's networking kinds.

mod nat_gateway;
mod route_table;
mod security_group;
mod vpc;

pub use nat_gateway::NatGateway;
pub use route_table::RouteTable;
pub use security_group::SecurityGroup;
pub use vpc::{Subnet, Vpc};
