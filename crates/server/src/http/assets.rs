//! The web client's files, which the build script embeds.

use std::borrow::Cow;

use axum::{
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "$OUT_DIR/plain"]
struct Plain;

/// Those that are worth compressing, under the same names.
#[derive(Embed)]
#[folder = "$OUT_DIR/gzip"]
struct Gzipped;

/// `path` has no leading slash.
pub(super) fn serve(path: &str, headers: &HeaderMap) -> Option<Response> {
    let path = if path.is_empty() { "index.html" } else { path };
    let file = Plain::get(path)?;
    // Vite puts a hash of its content in the name of each file under `assets/`.
    let caching =
        if path.starts_with("assets/") { "public, max-age=31536000, immutable" } else { "no-cache" };
    let etag = format!("W/\"{}\"", hex::encode(&file.metadata.sha256_hash()[..8]));
    let common = [(header::CACHE_CONTROL, caching), (header::ETAG, &etag), (header::VARY, "accept-encoding")];
    if listed(headers, header::IF_NONE_MATCH).any(|known| known == etag) {
        return Some((StatusCode::NOT_MODIFIED, common).into_response());
    }
    let kind: Cow<str> = match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8").into(),
        other => other.into(),
    };
    let kind = [(header::CONTENT_TYPE, &*kind)];
    Some(match Gzipped::get(path).filter(|_| accepts_gzip(headers)) {
        Some(gzip) => (common, kind, [(header::CONTENT_ENCODING, "gzip")], gzip.data).into_response(),
        None => (common, kind, file.data).into_response(),
    })
}

fn accepts_gzip(headers: &HeaderMap) -> bool {
    listed(headers, header::ACCEPT_ENCODING).any(|entry| {
        let (coding, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
        coding.trim() == "gzip" && weight.trim().trim_start_matches("q=").parse() != Ok(0.0_f32)
    })
}

fn listed(headers: &HeaderMap, name: header::HeaderName) -> impl Iterator<Item = &str> {
    let lines = headers.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}
