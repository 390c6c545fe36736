//! The pages that are more than a file: the front page's preview, short links to rooms, and one for the rest.

use fatto_challenges::Language;

use crate::Code;

/// As in `web/index.html`.
const PICTURE: &str = r#"<meta property="og:image" content=""#;

/// One that the client's build writes in each language.
#[derive(Clone, Copy)]
pub enum Page {
    Front,
    Lost,
}

impl Page {
    /// The file for a request with this `Accept-Language`, and the one for a language that has none.
    pub fn files(self, accepted: &str) -> [String; 2] {
        let name = match self {
            Page::Front => "index",
            Page::Lost => "lost",
        };
        [format!("{name}.{}.html", closest(accepted).code()), format!("{name}.html")]
    }
}

/// As the client's `closestLanguage` chooses. Many a chat names no language, and gets the game's own.
fn closest(accepted: &str) -> Language {
    fn plain(tag: &str) -> &str {
        tag.split_once('-').map_or(tag, |(plain, _)| plain)
    }
    let mut wanted: Vec<(&str, f32)> = (accepted.split(','))
        .filter_map(|entry| {
            let (tag, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
            Some((tag.trim(), weight.trim().strip_prefix("q=")?.parse().ok()?))
        })
        .filter(|&(tag, weight)| !["", "*"].contains(&tag) && weight > 0.0)
        .collect();
    wanted.sort_by(|one, other| other.1.total_cmp(&one.1));
    let ours = |tag: &str| {
        let named = |name: &str| Language::all().find(|ours| ours.code().eq_ignore_ascii_case(name));
        let akin = || Language::all().find(|ours| plain(ours.code()).eq_ignore_ascii_case(plain(tag)));
        named(tag).or_else(|| named(plain(tag))).or_else(akin)
    };
    let otherwise = if wanted.is_empty() { Language::default() } else { Language::EN };
    wanted.iter().find_map(|&(tag, _)| ours(tag)).unwrap_or(otherwise)
}

/// Where the front page is.
pub enum Origin<'a> {
    /// As the operator gave it, ending in a slash.
    Public(&'a str),
    /// As the request gave it.
    Asked { host: &'a str, is_secure: bool },
}

/// Makes the address of what a chat shows absolute, since most chats follow no other. A room's code is in the
/// fragment, so a preview says nothing of the room.
pub fn complete_preview(page: &str, origin: Origin<'_>) -> String {
    // None of these means anything in HTML.
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b".-:[]".contains(&byte);
    let tags = match origin {
        Origin::Public(url) => {
            let url = url.replace('&', "&amp;").replace('"', "%22");
            format!(r#"<meta property="og:url" content="{url}" />{PICTURE}{url}"#)
        }
        Origin::Asked { host, is_secure }
            if host.bytes().all(is_plain) && (1..=260).contains(&host.len()) =>
        {
            format!("{PICTURE}{}://{host}/", if is_secure { "https" } else { "http" })
        }
        Origin::Asked { .. } => PICTURE.to_owned(),
    };
    page.replacen(PICTURE, &tags, 1)
}

/// Points [`Page::Lost`] to the front page. `base` has no last slash.
pub fn complete_lost(page: &str, base: &str) -> String {
    page.replace("{base}", &base.replace('"', "%22"))
}

/// The answer to reading an address that is neither a route nor a file.
pub enum Stray {
    /// A temporary redirect to a room's join page.
    Link(String),
    /// A 404 with [`Page::Lost`].
    Lost,
}

impl Stray {
    /// `None` where the refusal `not_found` will do. `path` has no first slash, and `base` no last one.
    pub fn at(path: &str, base: &str, accept: &str) -> Option<Stray> {
        if path.starts_with("api/") {
            return None;
        }
        // Whether the room exists is for the join page to ask, so that this is no way to guess codes.
        let typed = path.trim_end_matches('/');
        if let Some(code) =
            Code::parse(typed.strip_prefix("r/").or(typed.strip_prefix("R/")).unwrap_or(typed))
        {
            return Some(Stray::Link(format!("{base}/#/r/{code}")));
        }
        accept.contains("text/html").then_some(Stray::Lost)
    }
}
