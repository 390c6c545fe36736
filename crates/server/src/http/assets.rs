//! The web client's files, which the build script embeds.

use std::{borrow::Cow, io::Read as _};

use axum::{
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use flate2::{Compression, read::GzEncoder};
use ring::digest::{SHA256, digest};
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "$OUT_DIR/plain"]
struct Plain;

/// Those that are worth compressing, under the same names.
#[derive(Embed)]
#[folder = "$OUT_DIR/gzip"]
struct Gzipped;

type Content = Cow<'static, [u8]>;

/// A file exactly as it was built, which is what the service worker checks for. `path` has no leading slash.
pub(super) fn serve(path: &str, headers: &HeaderMap) -> Option<Response> {
    let file = Plain::get(path)?;
    // Vite puts a hash of its content in the name of each file under `assets/`.
    let caching =
        if path.starts_with("assets/") { "public, max-age=31536000, immutable" } else { "no-cache" };
    let about = About { kind: file.metadata.mimetype(), hash: &file.metadata.sha256_hash(), caching };
    Some(about.answer(headers, file.data, |_| Some(Gzipped::get(path)?.data)))
}

/// `index.html` after an edit.
pub(super) fn front_page(headers: &HeaderMap, edit: impl FnOnce(&str) -> String) -> Option<Response> {
    let page = edit(str::from_utf8(&Plain::get("index.html")?.data).ok()?).into_bytes();
    let hash = digest(&SHA256, &page);
    let about = About { kind: "text/html", hash: hash.as_ref(), caching: "no-cache" };
    Some(about.answer(headers, page.into(), |plain| {
        let mut packed = Vec::new();
        GzEncoder::new(plain, Compression::default()).read_to_end(&mut packed).ok()?;
        Some(packed.into())
    }))
}

struct About<'a> {
    kind: &'a str,
    hash: &'a [u8],
    caching: &'a str,
}

impl About<'_> {
    fn answer(
        self,
        headers: &HeaderMap,
        plain: Content,
        gzip: impl FnOnce(&[u8]) -> Option<Content>,
    ) -> Response {
        let etag = format!("W/\"{}\"", hex::encode(&self.hash[..8]));
        let common =
            [(header::CACHE_CONTROL, self.caching), (header::ETAG, &etag), (header::VARY, "accept-encoding")];
        if listed(headers, header::IF_NONE_MATCH).any(|known| known == etag) {
            return (StatusCode::NOT_MODIFIED, common).into_response();
        }
        let kind: Cow<str> = match self.kind {
            text if text.starts_with("text/") => format!("{text}; charset=utf-8").into(),
            other => other.into(),
        };
        let kind = [(header::CONTENT_TYPE, &*kind)];
        match accepts_gzip(headers).then(|| gzip(&plain)).flatten() {
            Some(packed) => (common, kind, [(header::CONTENT_ENCODING, "gzip")], packed).into_response(),
            None => (common, kind, plain).into_response(),
        }
    }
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
