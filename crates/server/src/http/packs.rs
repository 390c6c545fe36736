//! Challenge cards: ours, the operator's, and a host's own.

use std::sync::Arc;

use axum::{
    Extension, Json,
    body::Body,
    extract::State,
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
};
use fatto_challenges::{Pack, PackChallenge, PackError, PackReading, TableCard, read_pack, table_cards};
use fatto_room::{Input, Refusal};
use serde::Deserialize;

use super::{body, refused::Refused};
use crate::{app::App, limits::PACK_JSON_BYTES, rooms::RoomHandle};

/// Checked after it is parsed, so that a fault is a code that clients can word.
#[derive(Deserialize)]
struct SentPack {
    #[serde(default)]
    name: String,
    challenges: Vec<PackChallenge>,
}

pub(super) async fn built_in() -> Json<&'static [TableCard]> {
    Json(table_cards())
}

pub(super) async fn offered(State(app): State<Arc<App>>) -> Response {
    Json(&app.config.packs).into_response()
}

pub(super) async fn read(State(app): State<Arc<App>>, body: Body) -> Result<Json<PackReading>, Refused> {
    let reading = match body::bytes(body, Pack::MAX_BYTES).await {
        Ok(file) => app.bots.run(move |_| read_pack(&file)).await.unwrap_or(Err(PackError::NotText)),
        Err(Refusal::TooLarge { max_bytes }) => Err(PackError::TooLarge { max_kib: max_bytes / 1024 }),
        Err(refusal) => return Err(refusal.into()),
    };
    Ok(Json(reading.map_err(|problem| Refusal::InvalidPack { problem })?))
}

pub(super) async fn set(
    Extension(room): Extension<RoomHandle>,
    headers: HeaderMap,
    body: Body,
) -> Result<StatusCode, Refused> {
    let token = body::bearer(&headers)?;
    let SentPack { name, challenges } = body::json(body, PACK_JSON_BYTES).await?;
    let pack = Pack::new(challenges).map_err(|problem| Refusal::InvalidPack { problem })?;
    room.request(Input::SetPack { token, pack: Some(pack.named(&name)) }).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn clear(
    Extension(room): Extension<RoomHandle>,
    headers: HeaderMap,
) -> Result<StatusCode, Refused> {
    room.request(Input::SetPack { token: body::bearer(&headers)?, pack: None }).await?;
    Ok(StatusCode::NO_CONTENT)
}
