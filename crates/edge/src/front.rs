//! The Worker in front: what to do with a request that is for no file.

use std::{net::IpAddr, sync::LazyLock};

use fatto_challenges::{DailyLog, listed_deck, table_cards};
use fatto_host::{
    Code, draw_token,
    http::{self, Origin, Page, ROUTES, Refused, RoomRoute, Route, ServerInfo, Stray},
    limits::Household,
};
use fatto_room::Refusal;
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use crate::{json, reply::Reply};

static CHALLENGES: LazyLock<String> = LazyLock::new(|| json(&table_cards()));
static DECK: LazyLock<String> = LazyLock::new(|| json(&listed_deck()));

/// What matters of a request, but for its body.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Head {
    method: String,
    host: String,
    is_secure: bool,
    path: String,
    address: Option<String>,
    origin: Option<String>,
    authorization: Option<String>,
    accept: Option<String>,
    accept_language: Option<String>,
    upgrade: Option<String>,
    /// For a token and a code.
    #[cfg_attr(test, ts(type = "[number[], number[]]"))]
    random: ([u8; 16], [u8; 8]),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Plan {
    Reply {
        reply: Reply,
    },
    /// The first of these files that there is, for `page` to complete.
    Page {
        files: [String; 2],
    },
    Daily {
        max_bytes: usize,
    },
    Room {
        call: Call,
        max_bytes: usize,
    },
}

/// A request for one room's object.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Call {
    pub(crate) code: String,
    /// Null makes the room.
    pub(crate) route: Option<RoomRoute>,
    /// The name of the caller's own object.
    pub(crate) household: String,
    pub(crate) authorization: Option<String>,
    /// For whoever it seats.
    pub(crate) new_token: String,
    /// The caller has guessed too many codes, so only a valid token may show that the room exists.
    pub(crate) is_suspect: bool,
}

#[cfg(target_arch = "wasm32")]
pub(crate) fn write_listings() {
    LazyLock::force(&CHALLENGES);
    LazyLock::force(&DECK);
}

pub(crate) fn plan(head: Head) -> Plan {
    try_plan(head).unwrap_or_else(|refused| Plan::Reply { reply: Reply::refusing(refused) })
}

pub(crate) fn page(text: &str, head: &Head) -> Reply {
    let reply = if is_front(head) {
        let origin = Origin::Asked { host: &head.host, is_secure: head.is_secure };
        Reply::text(200, "html", http::complete_preview(text, origin)).with("cache-control", "no-cache")
    } else {
        Reply::text(404, "html", http::complete_lost(text, ""))
    };
    reply.with("vary", "accept-language")
}

fn is_front(head: &Head) -> bool {
    head.path.trim_start_matches('/').is_empty()
}

pub(crate) fn daily(body: &[u8]) -> Reply {
    http::read_json::<DailyLog>(body).map_or_else(Reply::refusing, |log| Reply::json(json(&log.judge())))
}

fn try_plan(head: Head) -> Result<Plan, Refused> {
    if let Some(origin) = head.origin.as_ref().filter(|_| head.path.starts_with("/api/")) {
        http::check_origin(origin, [head.host.as_str()])?;
    }
    let method = if head.method == "HEAD" { "GET" } else { &head.method };
    let Some((route, code)) = find(method, &head.path)? else { return stray(method, &head) };
    let max_bytes = route.max_body_bytes();
    let reply = |reply| Ok(Plan::Reply { reply });
    let (code, route) = match route {
        Route::Health => return reply(Reply::text(200, "plain", "ok\n".into())),
        Route::Info => return reply(Reply::json(json(&ServerInfo::new(None, Vec::new())))),
        Route::Challenges => return reply(Reply::json(CHALLENGES.clone())),
        Route::Deck => return reply(Reply::json(DECK.clone())),
        Route::Packs => return reply(Reply::json("[]".into())),
        Route::Daily => return Ok(Plan::Daily { max_bytes }),
        // Cloudflare keeps the metrics. A file can take longer to read than a request may run, so the page reads it.
        Route::Metrics | Route::ReadPack => return Err(Refusal::NotFound.into()),
        Route::Create => (Code::drawn(head.random.1), None),
        Route::Room(route) => {
            let code = Code::parse(&percent_decode_str(code).decode_utf8_lossy());
            (code.ok_or(Refusal::NoSuchRoom)?, Some(route))
        }
    };
    let is_upgrade = head.upgrade.is_some_and(|protocol| protocol.eq_ignore_ascii_case("websocket"));
    if route == Some(RoomRoute::Socket) && !is_upgrade {
        return Err(Refused::not_a_socket());
    }
    let address = head.address.and_then(|address| address.parse::<IpAddr>().ok());
    let call = Call {
        code: code.to_string(),
        route,
        household: address
            .map(|address| Household::from(address.to_canonical()).to_string())
            .unwrap_or_default(),
        authorization: head.authorization,
        new_token: draw_token(head.random.0),
        is_suspect: false,
    };
    Ok(Plan::Room { call, max_bytes })
}

/// The route, and what stands for its `{code}`.
fn find<'a>(method: &str, path: &'a str) -> Result<Option<(Route, &'a str)>, Refused> {
    let fit = |pattern: &str| match pattern.split_once("{code}") {
        Some((before, after)) => path
            .strip_prefix(before)?
            .strip_suffix(after)
            .filter(|code| !code.is_empty() && !code.contains('/')),
        None => (path == pattern).then_some(""),
    };
    let mut here =
        ROUTES.iter().filter_map(|&(its, pattern, route)| Some((its, route, fit(pattern)?))).peekable();
    if here.peek().is_none() {
        return Ok(None);
    }
    let (_, route, code) = here.find(|&(its, ..)| its == method).ok_or_else(Refused::wrong_method)?;
    Ok(Some((route, code)))
}

fn stray(method: &str, head: &Head) -> Result<Plan, Refused> {
    let (path, accept) = (head.path.trim_start_matches('/'), head.accept.as_deref().unwrap_or_default());
    let page = match Stray::at(path, "", accept) {
        _ if method != "GET" => return Err(Refusal::NotFound.into()),
        _ if is_front(head) => Page::Front,
        Some(Stray::Link(link)) => {
            return Ok(Plan::Reply { reply: Reply::empty(307).with("location", &link) });
        }
        Some(Stray::Lost) => Page::Lost,
        None => return Err(Refusal::NotFound.into()),
    };
    Ok(Plan::Page { files: page.files(head.accept_language.as_deref().unwrap_or_default()) })
}
