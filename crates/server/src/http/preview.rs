//! What a chat shows of a link. A room's code is in the fragment, so every invitation asks for the front
//! page, and gets the same title and picture.

use axum::http::{HeaderMap, header};

use crate::config::Config;

/// As in `web/index.html`.
const PICTURE: &str = r#"<meta property="og:image" content=""#;

/// Makes the picture's address absolute, since most chats follow no other.
pub(super) fn complete(page: &str, config: &Config, headers: &HeaderMap) -> String {
    let tags = match &config.public_url {
        Some(url) => {
            let url = url.to_string().replace('&', "&amp;").replace('"', "%22");
            format!(r#"<meta property="og:url" content="{url}" />{PICTURE}{url}"#)
        }
        None => format!("{PICTURE}{}", address_asked(headers).unwrap_or_default()),
    };
    page.replacen(PICTURE, &tags, 1)
}

/// Only if it is made of what a host's name and port may hold, none of which means anything in HTML.
fn address_asked(headers: &HeaderMap) -> Option<String> {
    let host = headers.get(header::HOST)?.to_str().ok()?;
    let is_plain = host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-:[]".contains(&byte));
    let is_secure = headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
    let scheme = if is_secure { "https" } else { "http" };
    (is_plain && (1..=260).contains(&host.len())).then(|| format!("{scheme}://{host}/"))
}
