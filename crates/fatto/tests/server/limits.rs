//! Each limit refuses, and none is met by people who are only playing.

use std::time::Instant;

use anyhow::Result;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::support::{
    Reply, Seats, Server, Socket, Table, allow_many_files, eventually, in_parallel, no_challenges,
};

/// Asks until the answer is 429, and checks that this took a `burst`, plus what was earned meanwhile.
#[track_caller]
fn assert_limited(burst: usize, per_second: f64, ask: impl Fn(usize) -> Reply) {
    let start = Instant::now();
    let most = || burst + (start.elapsed().as_secs_f64() * per_second) as usize;
    for count in 0.. {
        let reply = ask(count);
        if reply.status == 429 {
            assert!(count >= burst, "refused after {count}");
            assert!(reply.header("retry-after").is_some());
            return reply.assert_refused(429, "rate_limited");
        }
        assert!(count < most(), "not refused after {count}");
    }
}

fn make_room_for(server: &Server, forwarded: &str) -> Reply {
    server.request("POST", "/api/rooms", &[&format!("x-forwarded-for: {forwarded}")], r#"{"name":"Sara"}"#)
}

#[test]
fn new_rooms_are_limited_whatever_address_a_stranger_claims() {
    let server = Server::start(&[]);
    assert_limited(80, 0.07, |count| make_room_for(&server, &format!("192.0.2.{count}")));
}

#[test]
fn behind_a_trusted_proxy_each_household_has_its_own_limit() {
    let server = Server::start(&["--trusted-proxy", "10.0.0.0/8,127.0.0.1"]);
    assert_limited(80, 0.07, |count| {
        make_room_for(&server, &format!("192.0.2.{count}, 198.51.100.1, 10.1.2.3"))
    });
    assert_limited(80, 0.07, |count| make_room_for(&server, &format!("2001:db8::{count}")));
    assert_eq!(make_room_for(&server, "198.51.100.2").status, 200);
    assert_eq!(make_room_for(&server, "2001:db8:0:1::1").status, 200);
}

#[test]
fn guessing_codes_is_limited_and_spares_those_at_play() -> Result<()> {
    let server = Server::start(&["--trusted-proxy", "127.0.0.1"]);
    let mut table = Table::deal(&[&server], no_challenges())?;
    assert_limited(80, 0.5, |_| server.join("BBBBBB", "Luca"));
    let room = format!("/api/rooms/{}", table.seats.code);
    eventually(|| server.get("/api/rooms/BBBBBB").status == 429 && server.get(&room).status == 429);
    assert_eq!(server.request("GET", &room, &["x-forwarded-for: 192.0.2.1"], "").status, 200);
    table.play_to_the_end()
}

#[test]
fn requests_are_limited() {
    let server = Server::start(&[]);
    // In one write, since a loaded machine might not make connections faster than they are earned.
    let requests = "GET /api/info HTTP/1.1\r\n\r\n".repeat(2500) + "GET /healthz HTTP/1.0\r\n\r\n";
    let replies = server.exchange(requests.as_bytes()).unwrap().text();
    assert!(replies.matches("200 OK").count() >= 1000 && replies.contains("rate_limited"));
    assert!(replies.ends_with("ok\n"), "health checks are not limited");
}

#[test]
fn the_total_of_rooms_is_limited_also_after_a_restart() {
    let mut server = Server::start(&["--max-rooms", "2", "--no-rate-limits"]);
    let (code, _) = server.make_room();
    server.make_room();
    make_room_for(&server, "").assert_refused(429, "server_full");
    server.restart();
    make_room_for(&server, "").assert_refused(429, "server_full");
    assert_eq!(server.join(&code, "Luca").status, 200);
}

#[test]
fn a_flood_of_messages_is_refused_one_by_one_and_in_the_end_cut_off() -> Result<()> {
    let server = Server::start(&[]);
    let mut table = Seats::take(&server, 2).connect(&[&server])?;
    let [flooder, other] = &mut table.sockets[..] else { unreachable!() };
    let mut flood = |count| -> Result<usize> {
        (0..count).try_for_each(|_| flooder.raw.write(Message::text(r#"{"type":"ping"}"#)))?;
        flooder.raw.flush()?;
        let (mut pongs, mut refusals) = (0, 0);
        while pongs + refusals < count {
            let answer = flooder.next()?;
            pongs += usize::from(answer["type"] == "pong");
            refusals += usize::from(answer["code"] == "rate_limited");
        }
        Ok(pongs)
    };
    assert!((99..600).contains(&flood(600)?));
    assert!((0..50).any(|_| flood(600).is_err()));
    assert!(other.drain()?.is_empty());
    Ok(())
}

#[test]
fn a_message_too_large_to_read_ends_its_socket_with_the_reason() -> Result<()> {
    let server = Server::start(&[]);
    let mut socket = Socket::hello(&server, &server.make_room().0, None)?;
    let _ = socket.raw.send(Message::text(" ".repeat(200_000)));
    assert_eq!(socket.until_closed(), ["too_large"]);
    let huge = server.request("GET", "/", &[&format!("cookie: {}", "x".repeat(100_000))], "");
    assert_eq!(huge.status, 431);
    Ok(())
}

#[test]
fn spectators_are_limited_and_a_player_still_gets_in() -> Result<()> {
    let server = Server::start(&[]);
    let (code, token) = server.make_room();
    let _watching: Vec<_> = (0..50).map(|_| Socket::hello(&server, &code, None)).collect::<Result<_>>()?;
    assert!(
        Socket::hello(&server, &code, None)
            .is_err_and(|error| error.to_string().contains("too_many_spectators"))
    );
    Socket::hello(&server, &code, Some(&token)).map(drop)
}

#[test]
fn one_address_holds_only_so_many_sockets_and_connections() -> Result<()> {
    allow_many_files()?;
    let server = Server::start(&[]);
    let codes: Vec<_> = (0..11).map(|_| server.make_room().0).collect();
    let watch = |count: usize| Socket::hello(&server, &codes[count / 50], None);
    let mut sockets: Vec<_> = (0..500).map(watch).collect::<Result<_>>()?;
    assert!(watch(500).is_err_and(|error| error.to_string().contains("429")));
    sockets.clear();
    eventually(|| watch(500).is_ok());

    let mut connections: Vec<_> = (0..510).map(|_| server.connect()).collect::<Result<_>>()?;
    server.exchange(b"")?.assert_refused(429, "rate_limited");
    connections.clear();
    eventually(|| server.exchange(b"GET /healthz HTTP/1.0\r\n\r\n").is_ok_and(|reply| reply.status == 200));
    Ok(())
}

#[test]
fn a_socket_that_does_not_read_is_dropped_and_holds_nobody_up() -> Result<()> {
    let server = Server::unlimited();
    let mut table = Seats::take(&server, 1).connect(&[&server])?;
    let mut deaf = Socket::hello(&server, &table.seats.code, None)?;
    while server.metric("fatto_slow_sockets_total") == 0.0 {
        for turn in 0..100 {
            table.act(0, &json!({ "type": "lock", "locked": turn % 2 == 0 }))?;
        }
        assert!(table.seq() < 50_000, "the socket was never dropped");
    }
    assert!(deaf.until_closed().is_empty());
    Ok(())
}

#[test]
fn twenty_people_behind_one_router_meet_no_limit_however_fast_they_play() -> Result<()> {
    let server = Server::start(&[]);
    in_parallel(0..7, |_| {
        for _ in 0..3 {
            server.join("BBBBBB", "Typo").assert_refused(404, "no_such_room");
            server.make_room();
        }
        let mut table = Table::deal(&[&server], no_challenges())?;
        for _reload in 0..3 {
            table = table.seats.connect(&[&server])?;
        }
        table.play_until(|table| table.state()["room"]["game"] == 4)
    })?;
    assert!(!server.get("/metrics").text().contains("rate_limited"));
    Ok(())
}
