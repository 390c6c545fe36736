use std::net::{IpAddr, Ipv6Addr};

/// The addresses that count as one. An IPv6 subscriber has a whole /64 to pick from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Household(IpAddr);

impl From<IpAddr> for Household {
    fn from(address: IpAddr) -> Self {
        Household(match address {
            IpAddr::V4(_) => address,
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        })
    }
}
