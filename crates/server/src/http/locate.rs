//! Takes a request about a room to that room: here, or on the node that owns it.

use std::{sync::Arc, time::Duration};

use axum::{
    Extension,
    body::Body,
    extract::{Path, Request, State, rejection::PathRejection},
    http::{Method, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use fatto_room::Refusal;
use fatto_store::Node;
use tokio::time::{Instant, sleep, timeout_at};

use super::{body, gate::Caller, refused::Refused};
use crate::{
    app::App,
    cluster::{self, Failure},
    limits::{self, Slot},
    rooms::{self, Whereabouts},
    secrets::Code,
};

/// Long enough for a dead node to be found dead, so that a request waits through a failover.
const FAILOVER: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_millis(100);

/// An extension of a socket's request: its share of what one address may have open.
#[derive(Clone)]
pub(super) struct SocketSlot {
    _held: Arc<Slot>,
}

pub(super) async fn room(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    code: Result<Path<String>, PathRejection>,
    request: Request,
    next: Next,
) -> Result<Response, Refused> {
    // An address that has guessed too often is not told of right codes either, or it could go on guessing.
    caller.address().map_or(Ok(()), |address| app.limits.wrong_codes.check(address))?;
    let result = match code.ok().and_then(|code| Code::parse(&code)) {
        Some(code) => deliver(&app, caller, code, request, next).await,
        None => Err(Refusal::NoSuchRoom),
    };
    if let (Err(Refusal::NoSuchRoom), Some(address)) = (&result, caller.address()) {
        app.limits.wrong_codes.charge(address);
    }
    Ok(result?)
}

async fn deliver(
    app: &Arc<App>,
    caller: Caller,
    code: Code,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let (mut request, body) = request.into_parts();
    let socket_from = caller.address().filter(|_| request.headers.contains_key(header::UPGRADE));
    let mut slot = socket_from.map(|address| app.limits.sockets.take(address)).transpose()?;
    // Kept, since it may have to be sent more than once.
    let max_bytes = if request.method == Method::PUT { limits::PACK_JSON_BYTES } else { limits::BODY_BYTES };
    let body = body::bytes(body, max_bytes).await?;

    let give_up = Instant::now() + FAILOVER;
    loop {
        let owner = match rooms::find(app, code).await {
            Ok(Whereabouts::Here(room)) => {
                request.extensions.insert(room);
                request.extensions.insert(code);
                request.extensions.insert(slot.map(|slot| SocketSlot { _held: Arc::new(slot) }));
                return Ok(next.run(Request::from_parts(request, Body::from(body))).await);
            }
            // A node that is stopping, or has lost the database, is about to lose the room too.
            Ok(Whereabouts::Elsewhere(_)) | Err(Refusal::StorageUnavailable)
                if caller.address().is_none() =>
            {
                return Ok(cluster::NOT_MINE.into_response());
            }
            Ok(Whereabouts::Elsewhere(owner)) => owner,
            Err(refusal) => return Err(refusal),
        };
        let forwarded = cluster::forward(app, &owner, &mut request, body.clone(), &mut slot);
        match timeout_at(give_up + limits::REQUEST_WITHIN, forwarded).await {
            Ok(Ok(response)) => return Ok(response),
            // Made again, it could seat someone twice.
            Ok(Err(Failure::OutcomeUnknown)) if request.method == Method::POST => {
                return Err(unreached(&owner));
            }
            _ if Instant::now() > give_up => return Err(unreached(&owner)),
            _ => sleep(RETRY).await,
        }
    }
}

fn unreached(owner: &Node) -> Refusal {
    tracing::warn!(node = owner.address, "could not reach the node that owns a room");
    Refusal::StorageUnavailable
}
