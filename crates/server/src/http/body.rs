//! Reads what a request carries, within the limits.

use axum::{
    body::{Body, Bytes, HttpBody},
    http::{HeaderMap, header},
};
use fatto_room::{Refusal, TokenHash};
use http_body_util::BodyExt;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use crate::{limits::REQUEST_WITHIN, secrets::hash_token};

/// This much of a body that is too large is read and thrown away. Closing on a client that is still
/// sending would cost it the answer.
const DISCARDED_BYTES: usize = 16 * 1024 * 1024;

pub(super) async fn bytes(mut body: Body, max_bytes: usize) -> Result<Bytes, Refusal> {
    let read = async {
        let mut bytes = Vec::new();
        while body.size_hint().lower().saturating_add(bytes.len() as u64) <= max_bytes as u64 {
            let Some(frame) = body.frame().await else { return Ok(bytes.into()) };
            let frame = frame.map_err(|_| Refusal::bad_request("the body was cut short"))?;
            bytes.extend_from_slice(&frame.into_data().unwrap_or_default());
        }
        tokio::spawn(timeout(REQUEST_WITHIN, discard(body)));
        Err(Refusal::TooLarge { max_bytes: max_bytes as u32 })
    };
    timeout(REQUEST_WITHIN, read).await.map_err(|_| Refusal::bad_request("the body took too long"))?
}

pub(super) async fn json<T: DeserializeOwned>(body: Body, max_bytes: usize) -> Result<T, Refusal> {
    serde_json::from_slice(&bytes(body, max_bytes).await?).map_err(Refusal::bad_request)
}

/// The token in `Authorization: Bearer`.
pub(super) fn bearer(headers: &HeaderMap) -> Result<TokenHash, Refusal> {
    let value = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    match value.and_then(|value| value.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(hash_token(token.trim())),
        _ => Err(Refusal::UnknownToken),
    }
}

async fn discard(body: Body) {
    let mut body = http_body_util::Limited::new(body, DISCARDED_BYTES);
    while let Some(Ok(_)) = body.frame().await {}
}
