//! The Cloudflare bundle in `workerd`: the server's own tests of the protocol, and what only it has.
//! They need that bundle, so they run with `--ignored`.

use std::{fs, path::PathBuf, thread, time::Duration};

use anyhow::Result;
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::support::{Seats, Server, Socket, Table, eventually, no_challenges, on_the_edge};

/// Runs each of these again, with every server that it starts being a `workerd`.
macro_rules! shared {
    ($($module:ident { $($test:ident)+ })+) => {$($(
        #[test]
        #[ignore = "needs scripts/bundle"]
        fn $test() -> impl std::process::Termination {
            on_the_edge();
            crate::$module::$test()
        }
    )+)+};
}

shared! {
    protocol {
        of_two_simultaneous_stops_one_is_refused_and_keeps_its_card
        an_allow_is_private_unstored_and_spoils_no_stop
        a_double_tap_draws_once_though_two_turns_are_owed
        a_silent_window_closes_by_itself
        a_stale_prompt_is_refused_before_any_other_check_also_after_the_end
        seats_and_powers_come_from_the_token
        a_seat_resumes_while_its_old_socket_still_looks_alive
        each_bad_message_gets_one_error_and_the_socket_stays_open
        nine_people_on_one_phone_are_within_the_limits_and_hold_a_window_after_reloads_and_a_restart
    }
    http {
        each_kind_of_file_has_its_type
        a_code_is_taken_in_any_case_and_with_stray_spaces
        a_shared_screen_makes_an_empty_room_and_the_first_to_join_hosts
        an_offline_seat_can_be_asked_for_and_handed_over
        every_refusal_has_the_error_object
    }
    limits {
        new_rooms_are_limited_whatever_address_a_stranger_claims
        a_code_that_an_address_has_been_told_about_is_no_guess
        a_message_too_large_to_read_ends_its_socket_with_the_reason
        spectators_are_limited_and_a_player_still_gets_in
        no_speed_of_honest_play_meets_a_limit
        sixty_rooms_of_nine_behind_one_address_arrive_together_and_play
    }
    packs { only_the_host_sets_a_pack_and_the_largest_survives_a_restart }
    bots { a_bot_of_each_level_makes_its_own_move }
    phases { a_game_in_any_phase_goes_on_after_a_kill }
    storage { deadlines_start_afresh_after_a_restart }
}

fn start(args: &[&str]) -> Server {
    on_the_edge();
    Server::start(args)
}

fn databases(server: &Server) -> impl Iterator<Item = PathBuf> {
    let files = fs::read_dir(server.file("rooms")).unwrap().map(|file| file.unwrap().path());
    files.filter(|file| {
        file.extension().is_some_and(|kind| kind == "sqlite") && !file.ends_with("metadata.sqlite")
    })
}

/// Runs SQL on the database of every room of a server that has been killed.
fn alter_rooms(server: &Server, sql: &str) -> Result<()> {
    databases(server).try_for_each(|file| Ok(Connection::open(file)?.execute_batch(sql)?))
}

#[test]
#[ignore = "needs scripts/bundle"]
fn a_lobby_hibernates_under_pings_and_nobody_can_tell() -> Result<()> {
    let server = start(&[]);
    let Seats { code, tokens } = Seats::take(&server, 2);
    let [mut host, mut tv] = [(); 2].map(|()| Socket::open(&server, &code, &[]).unwrap());
    let guest = Socket::hello(&server, &code, Some(&tokens[1]))?;
    host.ask(&json!({ "type": "hello", "token": tokens[0], "lean": true }))?;
    tv.ask(&json!({ "type": "hello" }))?;
    tv.ask(&json!({ "type": "tv" }))?;
    host.drain()?;
    eventually(|| {
        thread::sleep(Duration::from_millis(500));
        host.send(&json!({ "type": "ping" })).unwrap();
        assert_eq!(host.next().unwrap()["type"], "pong");
        // `workerd` closes an object's database with it, and SQLite then deletes its log.
        databases(&server).all(|file| !file.with_extension("sqlite-wal").exists())
    });

    drop(guest);
    let news = host.next()?;
    let room = &news["room"];
    assert_eq!(
        json!([
            news.get("log"),
            news.get("you"),
            room["tv"],
            room["players"][0]["online"],
            room["players"][1]["online"]
        ]),
        json!([null, null, true, true, false])
    );
    Ok(())
}

#[test]
#[ignore = "needs scripts/bundle"]
fn a_move_that_cannot_be_stored_is_told_to_nobody_and_loses_no_game() -> Result<()> {
    let mut server = start(&["--no-rate-limits"]);
    let before = Table::deal(&[&server], no_challenges())?;
    server.kill();
    let check = ", CHECK (0))";
    let edit_schema = |from, to| {
        format!("PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = replace(sql, '{from}', '{to}')")
    };
    alter_rooms(&server, &edit_schema(")", check))?;

    server.restart();
    let mut table = before.seats.connect(&[&server])?;
    let (player, draw) = (table.turn(), table.sockets[0].moving(&json!({ "type": "draw" })));
    table.sockets[player].send(&draw)?;
    for socket in &mut table.sockets {
        assert_eq!(socket.until_closed(), ["storage_unavailable"]);
    }
    assert_eq!(table.seq(), before.seq(), "nobody was told of a move that was not stored");
    server.join(&table.seats.code, "Luca").assert_refused(503, "storage_unavailable");

    server.kill();
    alter_rooms(&server, &edit_schema(check, ")"))?;
    server.restart();
    let mut table = before.seats.connect(&[&server])?;
    table.assert_resumes(&before);
    table.play_to_the_end()
}

#[test]
#[ignore = "needs scripts/bundle"]
fn a_room_that_panics_again_and_again_leaves_the_others_playing() -> Result<()> {
    let mut server = start(&["--no-rate-limits"]);
    let (broken, _) = server.make_room();
    server.kill();
    // The module panics when it is given a stored room that lacks this.
    alter_rooms(&server, "UPDATE _cf_KV SET value = CAST(replace(value, 'changedAt', 'changedAs') AS BLOB)")?;

    server.restart();
    let mut table = Table::deal(&[&server], no_challenges())?;
    for _ in 0..3 {
        server.join(&broken, "Luca").assert_refused(503, "storage_unavailable");
        table.step()?;
    }
    assert!(server.log().contains("RuntimeError: unreachable"));
    fs::write(server.file("log"), "")?;
    table.play_to_the_end()?;
    Table::deal(&[&server], no_challenges())?.play_to_the_end()
}

#[test]
#[ignore = "needs scripts/bundle"]
fn an_old_room_is_erased_though_a_screen_was_left_on() -> Result<()> {
    let server = start(&["--keep", "3s"]);
    let (code, _) = server.make_room();
    if let Ok(mut screen_left_on) = Socket::hello(&server, &code, None) {
        assert_eq!(screen_left_on.until_closed(), ["no_such_room"]);
    }
    eventually(|| server.get(&format!("/api/rooms/{code}")).status == 404);
    Ok(())
}

#[test]
#[ignore = "needs scripts/bundle"]
fn the_routes_without_a_room_answer_as_the_servers_do() {
    let (server, edge) = (Server::start(&[]), start(&[]));
    let (page, foreign) = ("accept: text/html", "origin: https://other.example");
    let log = r#"{"seed":20270131,"tries":[[]]}"#;
    for (method, path, header, body) in [
        ("GET", "/healthz", page, ""),
        ("GET", "/api/info", page, ""),
        ("GET", "/api/info", foreign, ""),
        ("GET", "/api/packs", page, ""),
        ("GET", "/api/deck", page, ""),
        ("GET", "/api/challenges", page, ""),
        ("POST", "/api/daily", page, log),
        ("GET", "/r/bcdfgh/?from=chat", page, ""),
        ("GET", "/some/page", page, ""),
        ("GET", "/some/page", "accept: text/html\r\naccept-language: en-GB", ""),
        ("GET", "/api/nothing", page, ""),
        ("POST", "/", page, ""),
    ] {
        let [ours, theirs] = [&server, &edge].map(|host| {
            let reply = host.request(method, path, &[header], body);
            let headers = ["content-type", "content-security-policy", "cache-control", "location"];
            (reply.status, headers.map(|name| reply.header(name).map(str::to_owned)), reply.text())
        });
        assert!(ours == theirs, "{path}: {:?} and {:?}", (ours.0, ours.1), (theirs.0, theirs.1));
    }
    assert!(edge.get("/").text().contains(&format!(r#"content="http://{}/invitation.jpg""#, edge.0)));
    let english = edge.request("GET", "/", &["accept-language: ja,en-GB;q=0.5"], "").text();
    assert!(english.contains("Come and play cards.") && !english.contains("Vieni"));
    edge.request("POST", "/api/packs/read", &[], "Hop").assert_refused(404, "not_found");
}

#[test]
#[ignore = "needs scripts/bundle"]
fn a_review_is_left_for_the_page_to_work_out() -> Result<()> {
    let server = start(&[]);
    let mut table = Table::deal(&[&server], no_challenges())?;
    let (path, token) = (format!("/api/rooms/{}/review", table.seats.code), table.seats.tokens[0].clone());
    let review = || server.request("GET", &path, &[&format!("authorization: Bearer {token}")], "");
    review().assert_refused(409, "game_running");
    table.play_to_the_end()?;
    server.get(&path).assert_refused(401, "unknown_token");
    let game = review().json();
    assert_eq!((&game["format"], &game["analysis"]), (&json!("fatto-game"), &Value::Null));
    assert!(game["steps"][0].is_object() && game["deferred"].is_string());
    Ok(())
}
