//! What every request passes: who sends it, whether they may, and the headers of every response.

use std::{
    convert::Infallible,
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use axum::{
    Router,
    http::{HeaderMap, HeaderValue, Request, Uri, header},
    response::{IntoResponse, Redirect, Response},
};
use fatto_room::Refusal;
use hyper::body::Incoming;
use tower::ServiceExt;

use super::refused::Refused;
use crate::{Config, app::App, cluster};

pub(super) const FORWARDED_FOR: &str = "x-forwarded-for";

/// Svelte's templates carry `style` attributes. Nothing else is inline, and nothing is from another host.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    style-src-attr 'unsafe-inline'; img-src 'self'; font-src 'self'; connect-src 'self'; \
    manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// An extension of every request.
#[derive(Clone, Copy)]
pub(super) enum Caller {
    /// `certain` is false if a proxy that we do not trust says that it speaks for someone else.
    Client { address: IpAddr, certain: bool },
    /// Another node of the cluster, which has applied the limits.
    Node,
}

pub(super) async fn pass(
    app: Arc<App>,
    routes: Router,
    peer: IpAddr,
    mut request: Request<Incoming>,
) -> Result<Response, Infallible> {
    let mut response = match admit(&app, peer, &mut request) {
        Some(answer) => answer,
        None => routes.oneshot(request).await?,
    };
    if let Some(refusal) = response.extensions().get::<Refusal>() {
        app.metrics.refused(refusal);
    }
    let headers = response.headers_mut();
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
    Ok(response)
}

impl Caller {
    /// The address to hold to the limits.
    pub(super) fn address(self) -> Option<IpAddr> {
        match self {
            Caller::Client { address, .. } => Some(address),
            Caller::Node => None,
        }
    }
}

/// Readies the request for the routes, or answers it.
fn admit(app: &App, peer: IpAddr, request: &mut Request<Incoming>) -> Option<Response> {
    if request.headers().contains_key(cluster::SIGNATURE) {
        request.extensions_mut().insert(Caller::Node);
        return (!cluster::is_authentic(app, request)).then(|| cluster::NOT_MINE.into_response());
    }
    // A proxy may pass on the sub-path or cut it off.
    let base = app.config.public_url.as_ref().map(|url| url.path()).filter(|base| !base.is_empty());
    match base.and_then(|base| Some((base, request.uri().path().strip_prefix(base)?))) {
        Some((base, "")) => return Some(Redirect::temporary(&format!("{base}/")).into_response()),
        Some((_, path)) if path.starts_with('/') => *request.uri_mut() = path.parse().unwrap_or_default(),
        _ => {}
    }

    let address = client_address(&app.config, peer, request.headers());
    let certain = app.config.trusts(peer) || !request.headers().contains_key(FORWARDED_FOR);
    request.extensions_mut().insert(Caller::Client { address, certain });
    if !request.uri().path().starts_with("/api/") {
        return None;
    }
    let allowed =
        check_origin(&app.config, request.headers()).and_then(|()| app.limits.requests.take(address));
    allowed.err().map(|refusal| Refused(refusal).into_response())
}

/// Each proxy adds the address that it saw. Read from the end, the first that is no proxy of ours is the
/// client: whatever stands before that, the client wrote itself.
fn client_address(config: &Config, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let lines = headers.get_all(FORWARDED_FOR).into_iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map(|hop| {
        let hop = str::from_utf8(hop).ok()?.trim();
        hop.parse().or_else(|_| hop.parse().map(|address: SocketAddr| address.ip())).ok()
    });
    let mut address = peer;
    while config.trusts(address)
        && let Some(Some(hop)) = hops.next()
    {
        address = IpAddr::to_canonical(&hop);
    }
    address
}

/// A page may use the server only if the server gave it out. Programs send no `Origin`.
fn check_origin(config: &Config, headers: &HeaderMap) -> Result<(), Refusal> {
    let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
    let origin = origin.to_str().map_err(|_| Refusal::BadOrigin)?;
    if config.public_url.as_ref().is_some_and(|url| url.origin().eq_ignore_ascii_case(origin)) {
        return Ok(());
    }
    let origin = origin.parse::<Uri>().ok().filter(|origin| origin.scheme().is_some());
    let page = origin.as_ref().and_then(Uri::authority).ok_or(Refusal::BadOrigin)?;
    // No page can set either header. Proxies often pass the host on without its port.
    let is_ours = ["host", "x-forwarded-host"]
        .into_iter()
        .filter_map(|name| headers.get(name)?.to_str().ok())
        .any(|host| host.eq_ignore_ascii_case(page.as_str()) || host.eq_ignore_ascii_case(page.host()));
    if is_ours { Ok(()) } else { Err(Refusal::BadOrigin) }
}
