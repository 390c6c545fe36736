//! Every limit on what a client may do. `docs/hosting.md` states them.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use fatto_room::Refusal;
use tokio::time::Instant;

pub(crate) const MESSAGE_BYTES: usize = 4 * 1024;
/// A message beyond this is not even read, so its socket cannot go on.
pub(crate) const FATAL_MESSAGE_BYTES: usize = 128 * 1024;
pub(crate) const BODY_BYTES: usize = 4 * 1024;
/// Room for the largest pack, at four bytes a character.
pub(crate) const PACK_JSON_BYTES: usize = 640 * 1024;
pub(crate) const HEADER_BYTES: usize = 32 * 1024;

pub(crate) const HELLO_WITHIN: Duration = Duration::from_secs(10);
/// For a request's headers, and again for its body. An idle connection is closed after as long.
pub(crate) const REQUEST_WITHIN: Duration = Duration::from_secs(30);

/// For each socket.
pub(crate) const MESSAGES: Rate = Rate { burst: 100, each: Duration::from_millis(50) };
/// Each step of a game earns its sockets this many more, so that no speed of honest play is too fast.
pub(crate) const MESSAGES_FOR_A_STEP: u32 = 4;
/// A socket that goes on despite this many refusals is closed.
pub(crate) const REFUSED_MESSAGES: Rate = Rate { burst: 2000, each: Duration::from_millis(50) };

// For each address.
const REQUESTS: Rate = Rate { burst: 1000, each: Duration::from_millis(20) };
/// Slow enough that no one address can fill the server before its rooms expire.
const NEW_ROOMS: Rate = Rate { burst: 80, each: Duration::from_secs(15) };
const WRONG_CODES: Rate = Rate { burst: 80, each: Duration::from_secs(2) };
const SOCKETS: u32 = 500;
const CONNECTIONS: u32 = 500;

#[derive(Clone, Copy)]
pub(crate) struct Rate {
    burst: u32,
    /// How long it takes to earn one more.
    each: Duration,
}

/// A token bucket, kept as the time at which it will be full again.
#[derive(Clone, Copy)]
pub(crate) struct Bucket(Instant);

pub(crate) struct Limits {
    pub(crate) requests: AddressRate,
    pub(crate) new_rooms: AddressRate,
    pub(crate) wrong_codes: AddressRate,
    pub(crate) sockets: AddressQuota,
    /// HTTP connections, until they become sockets.
    pub(crate) connections: AddressQuota,
}

pub(crate) struct AddressRate {
    rate: Option<Rate>,
    buckets: Mutex<HashMap<IpAddr, Bucket>>,
}

/// How many of something each address may hold at once.
pub(crate) struct AddressQuota {
    most: u32,
    held: Arc<Mutex<HashMap<IpAddr, u32>>>,
}

/// One of an [`AddressQuota`], given back when dropped.
pub(crate) struct Slot {
    household: IpAddr,
    held: Arc<Mutex<HashMap<IpAddr, u32>>>,
}

impl Bucket {
    pub(crate) fn full() -> Self {
        Bucket(Instant::now())
    }

    pub(crate) fn take(&mut self, rate: Rate) -> bool {
        let allowed = self.has_any(rate);
        if allowed {
            self.charge(rate);
        }
        allowed
    }

    pub(crate) fn refund(&mut self, rate: Rate, tokens: u32) {
        self.0 = self.0.checked_sub(rate.each * tokens).unwrap_or(self.0);
    }

    fn has_any(self, rate: Rate) -> bool {
        self.0 <= Instant::now() + rate.each * (rate.burst - 1)
    }

    fn charge(&mut self, rate: Rate) {
        self.0 = self.0.max(Instant::now()) + rate.each;
    }
}

impl Limits {
    pub(crate) fn new(enabled: bool) -> Self {
        let rate = |rate| AddressRate { rate: enabled.then_some(rate), buckets: Mutex::default() };
        let quota = |most| AddressQuota { most: if enabled { most } else { u32::MAX }, held: Arc::default() };
        Limits {
            requests: rate(REQUESTS),
            new_rooms: rate(NEW_ROOMS),
            wrong_codes: rate(WRONG_CODES),
            sockets: quota(SOCKETS),
            connections: quota(CONNECTIONS),
        }
    }

    pub(crate) fn forget_quiet_addresses(&self) {
        let now = Instant::now();
        for rate in [&self.requests, &self.new_rooms, &self.wrong_codes] {
            let mut buckets = lock(&rate.buckets);
            buckets.retain(|_, bucket| bucket.0 > now);
            buckets.shrink_to_fit();
        }
    }
}

impl AddressRate {
    pub(crate) fn take(&self, address: IpAddr) -> Result<(), Refusal> {
        self.with(address, Bucket::take)
    }

    /// Refuses as `take` would, but uses nothing up.
    pub(crate) fn check(&self, address: IpAddr) -> Result<(), Refusal> {
        self.with(address, |bucket, rate| bucket.has_any(rate))
    }

    /// For what has already happened, so it can leave a debt.
    pub(crate) fn charge(&self, address: IpAddr) {
        let _ = self.with(address, |bucket, rate| {
            bucket.charge(rate);
            true
        });
    }

    fn with(&self, address: IpAddr, allow: impl FnOnce(&mut Bucket, Rate) -> bool) -> Result<(), Refusal> {
        let Some(rate) = self.rate else { return Ok(()) };
        let allowed = allow(lock(&self.buckets).entry(household(address)).or_insert_with(Bucket::full), rate);
        if allowed { Ok(()) } else { Err(Refusal::RateLimited) }
    }
}

impl AddressQuota {
    pub(crate) fn take(&self, address: IpAddr) -> Result<Slot, Refusal> {
        let household = household(address);
        let mut held = lock(&self.held);
        let count = held.entry(household).or_default();
        if *count == self.most {
            return Err(Refusal::RateLimited);
        }
        *count += 1;
        Ok(Slot { household, held: self.held.clone() })
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut held = lock(&self.held);
        match held.get_mut(&self.household) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(held.remove(&self.household)),
        }
    }
}

/// One IPv6 subscriber has a whole /64 to pick addresses from.
fn household(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
    }
}

/// No holder leaves these maps half changed, so a panic elsewhere need not spread.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
