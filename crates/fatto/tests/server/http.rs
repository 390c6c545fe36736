//! The routes, and what every response carries.

use anyhow::Result;
use serde_json::{Value, json};

use crate::support::{Server, Socket, Table, no_challenges};

#[test]
fn the_client_is_served_compressed_and_cached_by_content() {
    let server = Server::start(&[]);
    let page = server.get("/");
    assert_eq!(page.header("content-type"), Some("text/html; charset=utf-8"));
    assert_eq!(page.header("cache-control"), Some("no-cache"));
    let policy = page.header("content-security-policy").unwrap();
    assert!(
        policy.contains("default-src 'none'") && policy.contains("script-src 'self' 'wasm-unsafe-eval';")
    );
    let unchanged = format!("if-none-match: {}", page.header("etag").unwrap());
    assert_eq!(server.request("GET", "/", &[&unchanged], "").status, 304);

    let html = page.text();
    let script =
        &html.split('"').find(|part| part.starts_with("./assets/") && part.ends_with(".js")).unwrap()[1..];
    let (plain, packed) =
        (server.get(script), server.request("GET", script, &["accept-encoding: br;q=0, gzip"], ""));
    assert_eq!((plain.header("content-encoding"), packed.header("content-encoding")), (None, Some("gzip")));
    assert!(packed.body.starts_with(&[0x1f, 0x8b]) && packed.body.len() * 2 < plain.body.len());
    assert!(packed.header("cache-control").unwrap().contains("immutable"));
    let smallest = server.request("GET", script, &["accept-encoding: gzip, deflate, br"], "");
    assert_eq!(smallest.header("content-encoding"), Some("br"));
    assert!(
        smallest.header("content-type") == plain.header("content-type")
            && smallest.body.len() < packed.body.len()
    );
    assert_eq!(server.request("GET", script, &["accept-encoding: gzip;q=0"], "").body, plain.body);
}

#[test]
pub(crate) fn each_kind_of_file_has_its_type() {
    let server = Server::start(&[]);
    for (path, kind) in [
        ("/licenses.txt", "text/plain; charset=utf-8"),
        ("/manifest.webmanifest", "application/manifest+json"),
        ("/favicon.svg", "image/svg+xml"),
        ("/icon-192.png", "image/png"),
    ] {
        assert_eq!(server.get(path).header("content-type"), Some(kind));
    }
}

#[test]
fn a_short_link_leads_to_the_join_page() {
    let behind_a_proxy = Server::start(&["--public-url", "https://games.example/fatto/"]);
    for (server, asked_under, base) in [
        (&Server::start(&[]), "", ""),
        (&behind_a_proxy, "", "/fatto"),
        (&behind_a_proxy, "/fatto", "/fatto"),
    ] {
        for link in ["/BCDFGH", "/bcdfgh/", "/r/BcdFgh", "/R/BCDFGH/?fbclid=x", "/BCDFGH?a=/b"] {
            let reply = server.get(&format!("{asked_under}{link}"));
            assert_eq!((reply.status, reply.header("location")), (307, Some(&*format!("{base}/#/r/BCDFGH"))));
        }
        let browse =
            |path| server.request("GET", &format!("{asked_under}{path}"), &["accept: text/html,*/*"], "");
        for path in ["/ABCDEF", "/r/", "/some/page"] {
            let page = browse(path);
            assert_eq!((page.status, page.header("content-type")), (404, Some("text/html; charset=utf-8")));
            assert!(page.text().contains(&format!("href=\"{base}/\"")));
            assert!(page.header("content-security-policy").is_some());
        }
        browse("/api/nothing").assert_refused(404, "not_found");
    }
}

fn open_graph(page: &str, property: &str) -> Option<String> {
    let (_, after) = page.split_once(&format!("property=\"og:{property}\" content=\""))?;
    Some(after.split('"').next()?.to_owned())
}

#[test]
fn an_invitation_shows_a_title_and_a_picture_under_the_public_url() {
    let server = Server::start(&["--public-url", "https://games.example/fatto"]);
    let (code, _) = server.make_room();
    let short_link = server.get(&format!("/fatto/{code}"));
    let (path, _) = short_link.header("location").unwrap().split_once('#').unwrap();
    let page = server.request("GET", path, &["host: other.example"], "").text();
    assert!(open_graph(&page, "title").unwrap().contains("FATTO!") && page.contains("summary_large_image"));
    assert_eq!(open_graph(&page, "url").unwrap(), "https://games.example/fatto/");
    assert!(!page.contains("Sara") && !page.contains(&code) && !page.contains("other.example"));

    let picture = open_graph(&page, "image").unwrap();
    let picture = server.get(picture.strip_prefix("https://games.example").unwrap());
    assert_eq!((picture.status, picture.header("content-type")), (200, Some("image/jpeg")));
    assert!(picture.body.len() < 100_000);

    // The service worker checks this one against the build's hash.
    assert_eq!(open_graph(&server.get("/index.html").text(), "image").unwrap(), "invitation.jpg");
}

#[test]
fn a_preview_and_a_lost_page_are_in_the_language_of_the_request() {
    let server = Server::start(&[]);
    let ask = |path, accepted: &str| {
        server.request("GET", path, &["accept: text/html", &format!("accept-language: {accepted}")], "")
    };
    let ours = fatto_challenges::Language::all().map(|ours| ours.code().to_owned());
    let listed =
        ["|it", "*|it", "ja|en", "ja, IT;q=0.5, en;q=0.4|it", "it;q=0.1,en|en", "it;q=0,;;q=x,ja|en"];
    for case in ours.map(|code| format!("{code}-CH,en;q=0.8|{code}")).chain(listed.map(String::from)) {
        let (accepted, code) = case.split_once('|').unwrap();
        for page in [ask("/", accepted), ask("/some/page", accepted)] {
            assert!(page.text().contains(&format!("lang=\"{code}\"")), "{case}");
            assert_eq!(page.header("vary"), Some("accept-language"));
        }
    }
    let said = ["it", "en"].map(|code| open_graph(&ask("/", code).text(), "description").unwrap());
    assert_eq!(said, ["Vieni a giocare a carte.", "Come and play cards."]);
}

#[test]
fn without_a_public_url_the_picture_is_where_the_page_was_asked_for() {
    let server = Server::start(&[]);
    for (headers, base) in [
        (&["host: 192.168.1.5:4200"][..], "http://192.168.1.5:4200/"),
        (&["host: [fd00::1]:4200"], "http://[fd00::1]:4200/"),
        (&["host: tunnel.example", "x-forwarded-proto: https"], "https://tunnel.example/"),
        (&["host: tunnel.example", "x-forwarded-proto: \"><b>"], "http://tunnel.example/"),
        (&["host: a\"><b>"], ""),
        (&["host: a.example/path"], ""),
    ] {
        let page = server.request("GET", "/", headers, "").text();
        assert_eq!(open_graph(&page, "image").unwrap(), format!("{base}invitation.jpg"));
        assert!(!page.contains("<b>"));
    }
}

#[test]
pub(crate) fn a_code_is_taken_in_any_case_and_with_stray_spaces() -> Result<()> {
    let server = Server::start(&[]);
    let (code, host) = server.make_room();
    let typed = format!("%20{}%C2%A0{}%20", code[..3].to_lowercase(), &code[3..]);
    assert_eq!(server.get(&format!("/api/rooms/{typed}")).field("code"), code);
    let name = "<b>Niccolò</b> 🦥";
    let guest = server.join(&typed, name).field("token");
    assert!(guest != host && guest.len() >= 32);
    let state = Socket::hello(&server, &typed, Some(&guest))?.state;
    assert_eq!((&state["seat"], &state["view"], &state["legal"]), (&json!(1), &Value::Null, &json!([])));
    assert_eq!(state["room"]["players"][1]["name"], name);
    Ok(())
}

#[test]
pub(crate) fn a_shared_screen_makes_an_empty_room_and_the_first_to_join_hosts() -> Result<()> {
    let server = Server::start(&[]);
    let room = server.post("/api/rooms", &json!({ "screen": true }));
    assert!(room.json()["token"].is_null());
    let token = server.join(&room.field("code"), "Sara").field("token");
    assert_eq!(Socket::hello(&server, &room.field("code"), Some(&token))?.state["you"]["host"], true);
    Ok(())
}

#[test]
pub(crate) fn an_offline_seat_can_be_asked_for_and_handed_over() -> Result<()> {
    let server = Server::start(&[]);
    let (code, host) = server.make_room();
    let (room, lost) = (format!("/api/rooms/{code}"), server.join(&code, "Luca").field("token"));
    let mut host = Socket::hello(&server, &code, Some(&host))?;
    assert!(host.ask(&json!({ "type": "lock", "locked": true }))?.is_empty());
    let door = server.get(&room).json();
    assert_eq!((&door["locked"], &door["offline"][0]["name"]), (&json!(true), &json!("Luca")));

    let claim = |player: &Value| server.post(&format!("{room}/claims"), &json!({ "player": player }));
    claim(&host.state["you"]["id"]).assert_refused(409, "not_now");
    claim(&json!("Luca")).assert_refused(400, "bad_request");
    let mut claimant = Socket::hello(&server, &code, Some(&claim(&door["offline"][0]["id"]).field("token")))?;
    assert!(claimant.state["you"].is_null());
    host.until(|state| state["room"]["claims"][0].is_object())?;
    let answer =
        json!({ "type": "answer_claim", "claim": host.state["room"]["claims"][0]["id"], "granted": true });
    assert!(host.ask(&answer)?.is_empty());
    claimant.until(|state| state["seat"] == 1)?;
    assert!(
        Socket::hello(&server, &code, Some(&lost))
            .is_err_and(|error| error.to_string().contains("unknown_token"))
    );
    Ok(())
}

#[test]
pub(crate) fn every_refusal_has_the_error_object() {
    let server = Server::start(&[]);
    let (code, _) = server.make_room();
    let players = format!("/api/rooms/{code}/players");
    let (nested, long_name) = ("[".repeat(4000), json!({ "name": "x".repeat(200) }).to_string());
    for path in ["/api/rooms", &players] {
        for (body, status, refusal) in [
            ("{}", 400, "bad_name"),
            (r#"{"name":"  "}"#, 400, "bad_name"),
            (&long_name, 400, "bad_name"),
            (r#"{"name":7}"#, 400, "bad_request"),
            ("", 400, "bad_request"),
            (&nested, 400, "bad_request"),
            (&" ".repeat(5000), 413, "too_large"),
        ] {
            server.request("POST", path, &[], body).assert_refused(status, refusal);
        }
    }
    let chunked = format!("{:x}\r\n{}\r\n0\r\n\r\n", 5000, " ".repeat(5000));
    let head =
        "POST /api/rooms HTTP/1.1\r\nhost: a\r\nconnection: close\r\ntransfer-encoding: chunked\r\n\r\n";
    server.exchange(format!("{head}{chunked}").as_bytes()).unwrap().assert_refused(413, "too_large");

    for wrong in ["BBBBBB", "x", "%FF", "%00%00%00%00%00%00"] {
        server.join(wrong, "Luca").assert_refused(404, "no_such_room");
        assert!(Socket::open(&server, wrong, &[]).is_err_and(|error| error.to_string().contains("404")));
    }
    server.get(&format!("/api/rooms/{code}/socket")).assert_refused(400, "bad_request");
    server.get("/api/rooms").assert_refused(405, "bad_request");
    server.get(&players).assert_refused(405, "bad_request");
    server.get("/api/nothing").assert_refused(404, "not_found");
    server.get("/../Cargo.toml").assert_refused(404, "not_found");
    for _ in 1..9 {
        assert_eq!(server.join(&code, "Luca").status, 200);
    }
    server.join(&code, "Luca").assert_refused(409, "room_full");
    assert!(!server.is_native() || server.metric("fatto_rooms_stored") == 1.0);
}

#[test]
fn a_page_from_another_site_is_refused() {
    let server = Server::start(&["--public-url", "https://Games.example:443/fatto"]);
    let (code, _) = server.make_room();
    let ours = format!("http://{}", server.0);
    for (origin, is_allowed) in [
        (ours.as_str(), true),
        ("https://games.example", true),
        ("http://games.example", false),
        ("https://games.example.other.example", false),
        ("http://127.0.0.1:1", false),
        ("null", false),
    ] {
        assert_eq!(Socket::open(&server, &code, &[("origin", origin)]).is_ok(), is_allowed, "{origin}");
        let reply =
            server.request("POST", "/api/rooms", &[&format!("origin: {origin}")], r#"{"name":"Sara"}"#);
        assert_eq!(reply.status, if is_allowed { 200 } else { 403 }, "{origin}");
    }
    for proxied in ["host: tunnel.example", "x-forwarded-host: tunnel.example:8443"] {
        assert_eq!(
            server.request("GET", "/api/info", &[proxied, "origin: https://tunnel.example:8443"], "").status,
            200
        );
    }
}

#[test]
fn a_proxy_may_keep_the_sub_path_or_cut_it_off() {
    let server = Server::start(&["--public-url", "https://games.example/fatto"]);
    assert_eq!(server.get("/fatto").header("location"), Some("/fatto/"));
    assert_eq!(server.get("/fatto/").body, server.get("/").body);
    for path in ["/api/info", "/fatto/api/info"] {
        let info = server.get(path).json();
        assert_eq!(
            (&info["public_url"], &info["lan_urls"]),
            (&json!("https://games.example/fatto/"), &json!([]))
        );
    }
    assert_eq!(server.get("/fattoapi/info").status, 404);
}

#[test]
fn metrics_are_not_sent_through_a_proxy_whether_or_not_it_is_trusted() {
    for server in [Server::start(&[]), Server::start(&["--trusted-proxy", "127.0.0.1"])] {
        for header in ["x-forwarded-for: 192.0.2.1", "x-forwarded-for: 10.0.0.1", "forwarded: for=192.0.2.1"]
        {
            assert_eq!(server.request("GET", "/metrics", &[header], "").status, 403);
            assert_eq!(server.request("GET", "/healthz", &[header], "").status, 200);
        }
        assert_eq!(server.get("/metrics").status, 200);
    }
}

#[test]
fn no_token_is_logged_or_stored_and_metrics_name_nobody() -> Result<()> {
    let mut server = Server::start(&["--log-level", "debug", "--log-format", "json"]);
    let mut table = Table::deal(&[&server], no_challenges())?;
    let token = table.seats.tokens[0].clone();
    assert_eq!(table.sockets[0].ask(&json!({ "type": token }))?, ["bad_request"]);
    table.play_to_the_end()?;

    assert_eq!(server.get("/healthz").status, 200);
    assert_eq!((server.metric("fatto_rooms"), server.metric("fatto_sockets")), (1.0, 3.0));
    assert_eq!(server.metric("fatto_commit_seconds_count"), (table.seq() - 1) as f64);
    assert_eq!(server.metric("fatto_refusals_total{code=\"bad_request\"}"), 1.0);
    let metrics = server.get("/metrics").text();
    assert!([&table.seats.code, "Sara", "Guest", &token].iter().all(|secret| !metrics.contains(secret)));
    assert!(metrics.contains("# TYPE fatto_rooms_created_total counter\nfatto_rooms_created_total 1\n"));

    let open = server.request("GET", "/metrics", &["accept: application/openmetrics-text"], "").text();
    assert!(open.contains("# TYPE fatto_rooms_created counter\n") && open.ends_with("# EOF\n"));

    server.stop();
    let stored = String::from_utf8_lossy(&std::fs::read(server.file("fatto.db"))?).into_owned();
    assert!(stored.contains("Guest 1") && server.log().contains(&table.seats.code));
    assert!(table.seats.tokens.iter().all(|token| !stored.contains(token) && !server.log().contains(token)));
    for line in server.log().lines() {
        assert!(serde_json::from_str::<Value>(line)?["message"].is_string());
    }
    Ok(())
}
