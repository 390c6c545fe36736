//! Every address that is no route: the client's files, short links to rooms, and a page for the rest.

use std::sync::Arc;

use axum::{
    extract::State,
    http::{HeaderMap, Method, StatusCode, Uri, header},
    response::{Html, IntoResponse, Redirect, Response},
};
use fatto_host::http::{Origin, Page, Stray, complete_lost, complete_preview};
use fatto_room::Refusal;

use super::{assets, refused::Refused};
use crate::config::Config;

pub(super) async fn serve(
    State(config): State<Arc<Config>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Refused> {
    if !method.is_safe() {
        return Err(Refusal::NotFound.into());
    }
    let path = uri.path().trim_start_matches('/');
    let text_of = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let public_url = config.public_url.as_ref().map(ToString::to_string);
    let asked = Origin::Asked { host: text_of("host"), is_secure: text_of("x-forwarded-proto") == "https" };
    let origin = public_url.as_deref().map_or(asked, Origin::Public);
    let text_in =
        |page: Page| page.files(text_of("accept-language")).iter().find_map(|file| assets::text(file));
    let file = match path {
        "" => text_in(Page::Front).map(|page| assets::front_page(&headers, complete_preview(&page, origin))),
        _ => assets::serve(path, &headers),
    };
    if let Some(file) = file {
        return Ok(file);
    }
    Ok(match Stray::at(path, config.sub_path(), text_of("accept")).ok_or(Refusal::NotFound)? {
        Stray::Link(link) => Redirect::temporary(&link).into_response(),
        Stray::Lost => {
            let page = complete_lost(&text_in(Page::Lost).ok_or(Refusal::NotFound)?, config.sub_path());
            (StatusCode::NOT_FOUND, [(header::VARY, "accept-language")], Html(page)).into_response()
        }
    })
}
