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
use fatto_store::{Node, Store};
use tokio::time::{Instant, sleep, timeout_at};

use super::{
    body,
    gate::{Caller, Via},
    refused::Refused,
};
use crate::{
    cluster::{self, Failure},
    limits::{self, Limits, Share},
    metrics::Metrics,
    rooms::{Rooms, Whereabouts},
    secrets::Code,
};

/// Long enough for a dead node to be found dead, so that a request waits through a failover.
const FAILOVER: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_millis(100);

pub(super) struct Locator {
    pub(super) rooms: Rooms,
    pub(super) store: Arc<Store>,
    pub(super) limits: Limits,
    pub(super) metrics: Arc<Metrics>,
}

/// An extension of a socket's request: its share of what one address may have open.
#[derive(Clone)]
pub(super) struct SocketShare {
    _held: Arc<Share>,
}

/// What the tries so far have done. After one that another node never answered, no refusal is certain.
#[derive(PartialEq)]
enum Progress {
    NothingDone,
    MayBeDone,
}

pub(super) async fn room(
    State(locator): State<Arc<Locator>>,
    Extension(caller): Extension<Caller>,
    code: Result<Path<String>, PathRejection>,
    request: Request,
    next: Next,
) -> Result<Response, Refused> {
    let wrong_codes = &locator.limits.wrong_codes;
    // An address that has guessed too often is not told of right codes either, or it could go on guessing.
    caller.uncounted().map_or(Ok(()), |address| wrong_codes.check(address))?;
    let mut progress = Progress::NothingDone;
    let result = match code.ok().and_then(|code| Code::parse(&code)) {
        Some(code) => locator.deliver(caller, code, request, next, &mut progress).await,
        None => Err(Refusal::NoSuchRoom),
    };
    if let (Err(Refusal::NoSuchRoom), Some(address)) = (&result, caller.uncounted()) {
        wrong_codes.charge(address, 1);
    }
    if progress == Progress::MayBeDone && !result.as_ref().is_ok_and(|reply| reply.status().is_success()) {
        return Err(Refusal::OutcomeUnknown.into());
    }
    Ok(result?)
}

impl Locator {
    async fn deliver(
        &self,
        caller: Caller,
        code: Code,
        request: Request,
        next: Next,
        progress: &mut Progress,
    ) -> Result<Response, Refusal> {
        let (mut request, mut body) = request.into_parts();
        let socket_from = caller.uncounted().filter(|_| request.headers.contains_key(header::UPGRADE));
        let mut share = socket_from.map(|address| self.limits.sockets.take(address, 1)).transpose()?;

        let give_up = Instant::now() + FAILOVER;
        loop {
            let owner = match self.rooms.find(code).await {
                Ok(Whereabouts::Here(room)) => {
                    request.extensions.insert(room);
                    request.extensions.insert(code);
                    request.extensions.insert(share.map(|share| SocketShare { _held: Arc::new(share) }));
                    return Ok(next.run(Request::from_parts(request, body)).await);
                }
                // A node that is stopping, or has lost the database, is about to lose the room too.
                Ok(Whereabouts::Elsewhere(_)) | Err(Refusal::StorageUnavailable)
                    if caller.via == Via::Node =>
                {
                    return Ok(cluster::NOT_MINE.into_response());
                }
                Ok(Whereabouts::Elsewhere(owner)) => owner,
                Err(refusal) => return Err(refusal),
            };
            // Read here and kept, since it may have to be sent more than once.
            let bytes = match request.method {
                Method::PUT => {
                    body::bearer(&request.headers)?;
                    body::upload(body, limits::PACK_JSON_BYTES, &self.limits.uploads, caller.address)
                        .await?
                        .into()
                }
                _ => body::small(body).await?,
            };
            body = Body::from(bytes.clone());
            let forwarded =
                cluster::forward(&self.store, &owner, caller.address, &mut request, bytes, &mut share);
            match timeout_at(give_up + limits::REQUEST_WITHIN, forwarded).await {
                Ok(Ok(response)) => {
                    self.metrics.forwarded.inc();
                    return Ok(response);
                }
                Ok(Err(Failure::OutcomeUnknown)) | Err(_) if !request.method.is_safe() => {
                    *progress = Progress::MayBeDone;
                }
                _ => {}
            }
            // Made again, a POST could seat someone twice.
            if Instant::now() > give_up || *progress == Progress::MayBeDone && request.method == Method::POST
            {
                return Err(unreached(&owner));
            }
            sleep(RETRY).await;
        }
    }
}

fn unreached(owner: &Node) -> Refusal {
    tracing::warn!(node = owner.address, "could not reach the node that owns a room");
    Refusal::StorageUnavailable
}
