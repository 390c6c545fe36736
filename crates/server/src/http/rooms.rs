//! Making a room and taking a seat.

use std::sync::Arc;

use axum::{Extension, Json, body::Body, extract::State};
use fatto_room::Input;

use super::{body, gate::Caller, refused::Refused};
use crate::{
    api::{Admission, Entrance},
    app::App,
    limits::BODY_BYTES,
    rooms::{self, RoomHandle},
    secrets::{Code, hash_token, new_token},
};

pub(super) async fn create(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    body: Body,
) -> Result<Json<Admission>, Refused> {
    let entrance: Entrance = body::json(body, BODY_BYTES).await?;
    caller.address().map_or(Ok(()), |address| app.limits.new_rooms.take(address))?;
    let token = (entrance.screen != Some(true)).then(new_token);
    let first = token.as_ref().map_or(Input::Tick, |token| seat(entrance, token));
    let code = rooms::create(&app, first).await?;
    Ok(Json(Admission { code: code.to_string(), token }))
}

pub(super) async fn join(
    Extension(room): Extension<RoomHandle>,
    Extension(code): Extension<Code>,
    body: Body,
) -> Result<Json<Admission>, Refused> {
    let token = new_token();
    room.request(seat(body::json(body, BODY_BYTES).await?, &token)).await?;
    Ok(Json(Admission { code: code.to_string(), token: Some(token) }))
}

pub(super) async fn exists(Extension(code): Extension<Code>) -> Json<serde_json::Value> {
    Json(serde_json::json!({ "code": code.as_str() }))
}

fn seat(entrance: Entrance, token: &str) -> Input {
    Input::Join { name: entrance.name.unwrap_or_default(), avatar: entrance.avatar, token: hash_token(token) }
}
