//! The functions on address ranges.

use super::{
    eval::{Eval, error},
    exact_functions::{Call, Function},
    value::Value,
};
use ipnet::IpNet;
use std::net::IpAddr;

pub fn find(name: &str) -> Option<Function> {
    Some(match name {
        "cidrsubnet" => |call| {
            subnet(range(call)?, call.number(1)?, call.number(2)? as u128)
                .map(|range| range.to_string().into())
        },
        "cidrhost" => |call| {
            let (range, position) = (range(call)?, call.number(1)?);
            let bits = f64::from(range.max_prefix_len() - range.prefix_len());
            // A negative position counts from the end, of which an `f64` may lack digits.
            let size = 1_u128.checked_shl(bits as u32).unwrap_or_default();
            let distance = position.abs() as u128;
            subnet(range, bits, if position < 0.0 { size.wrapping_sub(distance) } else { distance })
                .map(|host| host.addr().to_string().into())
        },
        "cidrsubnets" => |call| {
            // The share of the range that is taken.
            let (mut taken, mut ranges) = (0.0_f64, Vec::new());
            for position in 1..call.arguments.len() {
                let bits = call.number(position)?;
                let number = (taken * bits.exp2()).ceil();
                ranges.push(subnet(range(call)?, bits, number as u128)?.to_string().into());
                taken = (number + 1.0) / bits.exp2();
            }
            Ok(Value::list(ranges))
        },
        "cidrnetmask" => |call| match range(call)? {
            IpNet::V4(range) => Ok(range.netmask().to_string().into()),
            IpNet::V6(_) => error("only an IPv4 range has a netmask"),
        },
        "cidrcontains" => |call| {
            let (outer, text) = (range(call)?, call.text(1)?);
            match text.parse::<IpNet>().ok().or(text.parse::<IpAddr>().ok().map(IpNet::from)) {
                Some(inner) if inner.addr().is_ipv4() == outer.addr().is_ipv4() => {
                    Ok(Value::Bool(outer.contains(&inner)))
                }
                _ => error("an address or a range of the same family is expected"),
            }
        },
        _ => return None,
    })
}

fn range(call: &Call) -> Eval<IpNet> {
    call.text(0)?
        .parse::<IpNet>()
        .map_or_else(|_| error("an address range is expected"), |range| Ok(range.trunc()))
}

fn subnet(range: IpNet, more_bits: f64, number: u128) -> Eval<IpNet> {
    let length = range.prefix_len().saturating_add(more_bits as u8);
    let Some(host_bits) = range
        .max_prefix_len()
        .checked_sub(length)
        .filter(|_| number.checked_shr(more_bits as u32).unwrap_or_default() == 0)
    else {
        return error("the range has no room for that subnet");
    };
    let offset = number.checked_shl(host_bits.into()).unwrap_or_default();
    let address = match range.addr() {
        IpAddr::V4(start) => IpAddr::V4((start.to_bits() | offset as u32).into()),
        IpAddr::V6(start) => IpAddr::V6((start.to_bits() | offset).into()),
    };
    IpNet::new(address, length).or_else(|_| error("the range has no room for that subnet"))
}
