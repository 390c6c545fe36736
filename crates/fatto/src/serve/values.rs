//! Reads the values of `serve`'s flags.

use std::{
    net::{SocketAddr, ToSocketAddrs},
    time::Duration,
};

/// Takes `HOST:PORT`, or a port alone for every interface.
pub(super) fn address(text: &str) -> Result<SocketAddr, &'static str> {
    if let Ok(port) = text.trim_start_matches(':').parse() {
        return Ok(SocketAddr::from(([0, 0, 0, 0], port)));
    }
    let found = text.to_socket_addrs().into_iter().flatten().min_by_key(SocketAddr::is_ipv6);
    found.ok_or("write an address and a port, like 127.0.0.1:4200 or 0.0.0.0:8080")
}

pub(super) fn host_and_port(text: &str) -> Result<String, &'static str> {
    match text.rsplit_once(':') {
        Some((host, port)) if !host.is_empty() && !host.contains('/') && port.parse::<u16>().is_ok() => {
            Ok(text.to_owned())
        }
        _ => Err("write a host and a port, like 10.0.0.5:4200"),
    }
}

pub(super) fn duration(text: &str) -> Result<Duration, &'static str> {
    let units = [("s", 1), ("m", 60), ("h", 3600), ("d", 86_400)];
    let seconds = units.into_iter().find_map(|(unit, seconds)| {
        let count: u16 = text.strip_suffix(unit)?.parse().ok().filter(|&count| count > 0)?;
        Some(u64::from(count) * seconds)
    });
    seconds.map(Duration::from_secs).ok_or("write a number from 1 to 65535 and s, m, h or d, like 12h or 30d")
}

pub(super) fn bytes(text: &str) -> Result<u64, &'static str> {
    let bytes = [("M", 20), ("G", 30)].into_iter().find_map(|(unit, bits)| {
        let count: u32 = text.strip_suffix(unit)?.parse().ok().filter(|&count| count > 0)?;
        Some(u64::from(count) << bits)
    });
    bytes.ok_or("write a whole number and M or G, like 500M or 20G")
}
