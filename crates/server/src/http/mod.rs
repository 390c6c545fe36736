//! Connections and routes.

mod assets;
mod body;
mod gate;
mod locate;
mod packs;
mod refused;
mod review;
mod rooms;
mod socket;
mod status;

use std::{convert::Infallible, sync::Arc, time::Duration};

use axum::{
    Router, middleware,
    routing::{get, post, put},
};
use hyper::{server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpListener;

use crate::{app::App, limits};
pub(crate) use status::LastProbe;

fn routes(app: &Arc<App>) -> Router {
    // These run on the node that owns the room, and find it as an `Extension<RoomHandle>`.
    let of_a_room = Router::new()
        .route("/api/rooms/{code}", get(rooms::exists))
        .route("/api/rooms/{code}/players", post(rooms::join))
        .route("/api/rooms/{code}/socket", get(socket::open))
        .route("/api/rooms/{code}/pack", put(packs::set).delete(packs::clear))
        .route("/api/rooms/{code}/review", get(review::get))
        .route_layer(middleware::from_fn_with_state(app.clone(), locate::room));
    Router::new()
        .route("/healthz", get(status::health))
        .route("/metrics", get(status::metrics))
        .route("/api/info", get(status::info))
        .route("/api/challenges", get(packs::built_in))
        .route("/api/packs", get(packs::offered))
        .route("/api/packs/read", post(packs::read))
        .route("/api/rooms", post(rooms::create))
        .merge(of_a_room)
        .fallback(assets::serve)
        .method_not_allowed_fallback(refused::wrong_method)
        .with_state(app.clone())
}

pub(crate) async fn accept(app: &Arc<App>, listener: TcpListener) -> Infallible {
    let routes = routes(app);
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits::REQUEST_WITHIN);
    http.max_buf_size(limits::HEADER_BYTES);
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok((stream, peer)) => (stream, peer.ip().to_canonical()),
            Err(error) => {
                // Most likely out of file descriptors, until some connections end.
                tracing::warn!(%error, "could not accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        let slot = app.limits.connections.take(peer);
        if slot.is_err() && !app.config.trusts(peer) {
            refused::too_many_connections(stream);
            continue;
        }
        let _ = stream.set_nodelay(true);
        let (app, routes) = (app.clone(), routes.clone());
        let service = service_fn(move |request| gate::pass(app.clone(), routes.clone(), peer, request));
        let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        tokio::spawn(async move {
            let _slot = slot;
            connection.await.is_ok()
        });
    }
}
