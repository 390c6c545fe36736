//! The web client's files, which the build script embeds.

use axum::{
    http::{HeaderMap, StatusCode, header},
    response::{AppendHeaders, IntoResponse, Response},
};
use ring::digest::{SHA256, digest};
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "$OUT_DIR/client"]
struct Client;

/// The smallest first, each with the ending of the copies that `web/build/compress.ts` wrote in it.
const CODINGS: [(&str, &str); 2] = [("br", "br"), ("gzip", "gz")];

/// A file exactly as it was built, which is what the service worker checks for. `path` has no leading slash.
pub(super) fn serve(path: &str, headers: &HeaderMap) -> Option<Response> {
    let file = Client::get(path)?;
    let (hashed, for_good) = fatto_host::http::HASHED_FILES;
    let caching = if path.starts_with(hashed) { for_good } else { "no-cache" };
    let (coding, body) = (CODINGS.into_iter().filter(|(coding, _)| accepts(headers, coding)))
        .find_map(|(coding, ending)| Some((Some(coding), Client::get(&format!("{path}.{ending}"))?.data)))
        .unwrap_or((None, file.data));
    let coding = AppendHeaders(coding.map(|coding| (header::CONTENT_ENCODING, coding)));
    Some(answer(headers, file.metadata.mimetype(), &file.metadata.sha256_hash(), caching, (coding, body)))
}

pub(super) fn text(path: &str) -> Option<String> {
    String::from_utf8(Client::get(path)?.data.into_owned()).ok()
}

/// It is too small to be worth compressing each time.
pub(super) fn front_page(headers: &HeaderMap, page: String) -> Response {
    let hash = digest(&SHA256, page.as_bytes());
    let answer = answer(headers, "text/html", hash.as_ref(), "no-cache", page);
    ([(header::VARY, "accept-language")], answer).into_response()
}

fn answer(headers: &HeaderMap, kind: &str, hash: &[u8], caching: &str, body: impl IntoResponse) -> Response {
    let etag = format!("W/\"{}\"", hex::encode(&hash[..8]));
    let common = [(header::CACHE_CONTROL, caching), (header::ETAG, &etag), (header::VARY, "accept-encoding")];
    if listed(headers, header::IF_NONE_MATCH).any(|known| known == etag) {
        return (StatusCode::NOT_MODIFIED, common).into_response();
    }
    let charset = if kind.starts_with("text/") { "; charset=utf-8" } else { "" };
    (common, [(header::CONTENT_TYPE, format!("{kind}{charset}"))], body).into_response()
}

fn accepts(headers: &HeaderMap, wanted: &str) -> bool {
    listed(headers, header::ACCEPT_ENCODING).any(|entry| {
        let (coding, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
        coding.trim() == wanted && weight.trim().trim_start_matches("q=").parse() != Ok(0.0_f32)
    })
}

fn listed(headers: &HeaderMap, name: header::HeaderName) -> impl Iterator<Item = &str> {
    let lines = headers.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}
