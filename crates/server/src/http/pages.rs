//! Every address that is no route: the client's files, short links to rooms, and a page for the rest.

use std::sync::Arc;

use axum::{
    extract::State,
    http::{HeaderMap, Method, StatusCode, Uri, header},
    response::{Html, IntoResponse, Redirect, Response},
};
use fatto_room::Refusal;

use super::{assets, preview, refused::Refused};
use crate::{config::Config, secrets::Code};

const NOT_FOUND: &str = include_str!("not_found.html");

pub(super) async fn serve(
    State(config): State<Arc<Config>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Refused> {
    let (path, base) = (uri.path().trim_start_matches('/'), config.sub_path());
    if !method.is_safe() || path.starts_with("api/") {
        return Err(Refusal::NotFound.into());
    }
    let file = match path {
        "" => assets::front_page(&headers, |page| preview::complete(page, &config, &headers)),
        _ => assets::serve(path, &headers),
    };
    if let Some(file) = file {
        return Ok(file);
    }
    // Whether the room exists is for the join page to ask, so that this is no way to guess codes.
    if let Some(code) = linked_room(path) {
        return Ok(Redirect::temporary(&format!("{base}/#/r/{code}")).into_response());
    }
    let accepted = headers.get(header::ACCEPT).and_then(|accept| accept.to_str().ok()).unwrap_or_default();
    if !accepted.contains("text/html") {
        return Err(Refusal::NotFound.into());
    }
    Ok((StatusCode::NOT_FOUND, Html(NOT_FOUND.replace("{base}", &base.replace('"', "%22")))).into_response())
}

/// `CODE` or `r/CODE`, as someone would type it.
fn linked_room(path: &str) -> Option<Code> {
    let path = path.trim_end_matches('/');
    Code::parse(path.strip_prefix("r/").or(path.strip_prefix("R/")).unwrap_or(path))
}
