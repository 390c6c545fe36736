//! Challenge cards: ours, the operator's, and a host's own.

use std::{future::ready, sync::Arc};

use axum::{
    Extension,
    body::{Body, Bytes},
    extract::State,
    http::{HeaderMap, StatusCode},
    response::Response,
    routing::{MethodRouter, get},
};
use fatto_challenges::{Pack, PackChallenge, PackError, read_pack};
use fatto_room::{Input, Refusal};
use serde::{Deserialize, Serialize};

use super::{body, gate::Caller, refused::Refused};
use crate::{
    limits::{PACK_JSON_BYTES, Quota},
    pool::Pool,
    rooms::RoomHandle,
};

/// What reading a pack's file takes.
pub(super) struct Reader {
    pub(super) pool: Pool,
    pub(super) uploads: Quota,
}

/// Checked after it is parsed, so that a fault is a code that clients can word.
#[derive(Deserialize)]
struct SentPack {
    #[serde(default)]
    name: String,
    challenges: Vec<PackChallenge>,
}

/// A list that never changes, written once for all who ask.
pub(super) fn listing<S: Clone + Send + Sync + 'static>(items: &[impl Serialize]) -> MethodRouter<S> {
    let json = Bytes::from(to_json(&items));
    get(move || ready(body::json_response(json)))
}

pub(super) async fn read(
    State(reader): State<Arc<Reader>>,
    Extension(caller): Extension<Caller>,
    body: Body,
) -> Result<Response, Refused> {
    let reading = match body::upload(body, Pack::MAX_BYTES, &reader.uploads, caller.address).await {
        Ok(file) => {
            let read = |_| read_pack(file.as_ref()).map(|reading| file.answered_with(to_json(&reading)));
            reader.pool.run(read).await.unwrap_or(Err(PackError::NotText))
        }
        Err(Refusal::TooLarge { max_bytes }) => Err(PackError::TooLarge { max_kib: max_bytes / 1024 }),
        Err(refusal) => return Err(refusal.into()),
    };
    Ok(body::json_response(reading.map_err(|problem| Refusal::InvalidPack { problem })?.into()))
}

pub(super) async fn set(
    State(uploads): State<Quota>,
    Extension(room): Extension<RoomHandle>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
    body: Body,
) -> Result<StatusCode, Refused> {
    let token = body::bearer(&headers)?;
    room.may_set_pack(token).await?;
    let upload = body::upload(body, PACK_JSON_BYTES, &uploads, caller.address).await?;
    let SentPack { name, challenges } =
        serde_json::from_slice(upload.as_ref()).map_err(Refusal::bad_request)?;
    let pack = Pack::new(challenges).map_err(|problem| Refusal::InvalidPack { problem })?;
    room.request(Input::SetPack { token, pack: Some(pack.named(&name)) }, caller.address).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn clear(
    Extension(room): Extension<RoomHandle>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
) -> Result<StatusCode, Refused> {
    room.request(Input::SetPack { token: body::bearer(&headers)?, pack: None }, caller.address).await?;
    Ok(StatusCode::NO_CONTENT)
}

fn to_json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("challenges are plain data")
}
