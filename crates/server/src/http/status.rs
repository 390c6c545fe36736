//! What the server says of itself.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Extension, Json,
    extract::State,
    http::{HeaderMap, header},
    response::IntoResponse,
};
use fatto_room::Refusal;
use tokio::time::Instant;

use super::{gate::Caller, refused::Refused};
use crate::{api::ServerInfo, app::App, limits::lock, metrics, network};

/// Lets anyone ask for the server's health without making it write more than once a second.
#[derive(Default)]
pub(crate) struct LastProbe(Mutex<Option<Instant>>);

pub(super) async fn health(State(app): State<Arc<App>>) -> Result<&'static str, Refused> {
    // During an outage the server probes by itself.
    if app.store.is_healthy() && app.last_probe.renew() {
        app.store.heartbeat().await;
    }
    if app.store.is_healthy() { Ok("ok\n") } else { Err(Refusal::StorageUnavailable.into()) }
}

pub(super) async fn metrics(State(app): State<Arc<App>>, headers: HeaderMap) -> impl IntoResponse {
    let page = metrics::render(&app);
    let accepted = headers.get(header::ACCEPT).and_then(|accept| accept.to_str().ok()).unwrap_or_default();
    let (format, page) = match accepted.contains("openmetrics") {
        true => ("application/openmetrics-text; version=1.0.0; charset=utf-8", page),
        false => ("text/plain; version=0.0.4; charset=utf-8", metrics::in_older_format(&page)),
    };
    ([(header::CONTENT_TYPE, format)], page)
}

pub(super) async fn info(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
) -> Json<ServerInfo> {
    let is_nearby =
        matches!(caller, Caller::Client { address, certain: true } if network::is_nearby(address));
    let addresses = if is_nearby { network::reachable(app.config.bind) } else { Vec::new() };
    Json(ServerInfo {
        version: env!("CARGO_PKG_VERSION"),
        public_url: app.config.public_url.as_ref().map(ToString::to_string),
        lan_urls: addresses.into_iter().map(network::url).collect(),
    })
}

impl LastProbe {
    fn renew(&self) -> bool {
        let mut last = lock(&self.0);
        let is_due = last.is_none_or(|last| last.elapsed() > Duration::from_secs(1));
        if is_due {
            *last = Some(Instant::now());
        }
        is_due
    }
}
