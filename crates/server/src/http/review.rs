//! A finished game with every card face up, for those who played it.

use std::{net::IpAddr, sync::Arc};

use axum::{Extension, body::Bytes, extract::State, http::HeaderMap, response::Response};
use fatto_room::Refusal;

use super::{body, gate::Caller, refused::Refused};
use crate::{
    limits::{AddressRate, WAITING_REVIEWS},
    metrics::Metrics,
    pool::Pool,
    rooms::{Finished, RoomHandle},
};

pub(super) struct Reviewer {
    pub(super) pool: Pool,
    pub(super) rate: AddressRate,
    pub(super) metrics: Arc<Metrics>,
}

pub(super) async fn get(
    State(reviewer): State<Arc<Reviewer>>,
    Extension(room): Extension<RoomHandle>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
) -> Result<Response, Refused> {
    let game = room.finished_game(body::bearer(&headers)?).await?;
    Ok(body::json_response(game.clone().review_once(reviewer.work_out(game, caller.address)).await?))
}

impl Reviewer {
    async fn work_out(self: Arc<Self>, game: Arc<Finished>, asker: IpAddr) -> Result<Bytes, Refusal> {
        if self.pool.jobs() >= WAITING_REVIEWS {
            return Err(Refusal::ServerFull);
        }
        self.rate.take(asker)?;
        self.metrics.reviews.inc();
        self.pool.run(move |_| game.review.work_out().into()).await.ok_or(Refusal::UnreadableRoom)
    }
}
