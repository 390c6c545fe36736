//! What a host answers over HTTP, whatever carries the bytes.

mod bodies;
mod pages;
mod refused;
mod routes;

pub use bodies::{ClaimRequest, RoomSummary, SeatGrant, SeatRequest, ServerInfo, read_json};
use fatto_room::{Refusal, TokenHash};
pub use pages::{Origin, Page, Stray, complete_lost, complete_preview};
pub use refused::Refused;
pub use routes::{ROUTES, RoomRoute, Route};

use crate::hash_token;

/// Svelte's templates carry `style` attributes, and a silent video keeps screens awake. Nothing else is inline, and nothing is from another host.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    worker-src 'self'; style-src 'self'; \
    style-src-attr 'unsafe-inline'; img-src 'self'; font-src 'self'; connect-src 'self'; \
    media-src data:; manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// What every response carries.
pub const SECURITY_HEADERS: [(&str, &str); 3] = [
    ("content-security-policy", CONTENT_SECURITY_POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
];

/// Where the client's files have a hash of their content in their names, and how long those may be cached.
pub const HASHED_FILES: (&str, &str) = ("assets/", "public, max-age=31536000, immutable");

/// The token in an `Authorization` header.
pub fn bearer(authorization: Option<&str>) -> Result<TokenHash, Refusal> {
    match authorization.and_then(|value| value.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(hash_token(token.trim())),
        _ => Err(Refusal::UnknownToken),
    }
}

/// A page may use a host only if that host gave it out. `hosts` are the names by which it was asked, which
/// proxies often pass on without the port. Programs send no `Origin`, and are not checked.
pub fn check_origin<'a>(origin: &str, hosts: impl IntoIterator<Item = &'a str>) -> Result<(), Refusal> {
    let (_, page) = origin.split_once("://").ok_or(Refusal::BadOrigin)?;
    let portless = page.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
    let names = [page, portless.map_or(page, |(name, _)| name)];
    let is_ours = hosts.into_iter().any(|host| names.iter().any(|name| host.eq_ignore_ascii_case(name)));
    if is_ours { Ok(()) } else { Err(Refusal::BadOrigin) }
}
