//! What players and operators are told when storage goes wrong, and that it is true.

use std::{fs, thread, time::Duration};

use anyhow::Result;
use rusqlite::Connection;
use rustix::process::Signal;
use serde_json::json;

use crate::{
    cluster::POSTGRES,
    support::{Seats, Server, Socket, Table, eventually, fatto, in_parallel, no_challenges},
};

/// Returns once the room has been loaded again and has greeted the socket, with the errors before that.
fn await_greeting(socket: &mut Socket) -> Result<Vec<String>> {
    let mut errors = Vec::new();
    loop {
        match socket.next()? {
            message if !message["log"].is_null() => return Ok(errors),
            message if message["code"] == "unknown_token" => anyhow::bail!("{message}"),
            message => errors.extend(message["code"].as_str().map(str::to_owned)),
        }
    }
}

fn lock_sqlite(server: &Server) -> Connection {
    let other = Connection::open(server.file("fatto.db")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    other
}

/// Six rooms move, a little apart, into a locked database.
fn assert_refused_moves_are_never_played<L>(server: &Server, lock: impl FnOnce() -> L) -> Result<()> {
    let mut tables = (0..6).map(|_| Table::deal(&[server], no_challenges())).collect::<Result<Vec<_>>>()?;
    let lock = lock();
    in_parallel(tables.iter_mut().zip(0..), |(table, place)| {
        thread::sleep(Duration::from_millis(100) * place);
        let player = table.turn();
        let draw = table.sockets[player].moving(&json!({ "type": "draw" }));
        assert_eq!(table.sockets[player].ask(&draw)?, ["storage_unavailable"]);
        Ok(())
    })?;
    server.get("/healthz").assert_refused(503, "storage_unavailable");
    drop(lock);

    for table in &mut tables {
        let (seq, view) = (table.seq(), table.state()["view"].clone());
        await_greeting(&mut table.sockets[0])?;
        assert_eq!((table.seq(), &table.state()["view"]), (seq, &view));
    }
    Ok(())
}

#[test]
fn a_move_refused_by_a_locked_sqlite_is_never_played() -> Result<()> {
    let server = Server::unlimited();
    assert_refused_moves_are_never_played(&server, || lock_sqlite(&server))
}

#[test]
fn a_move_refused_by_a_locked_postgres_is_never_played() -> Result<()> {
    let database = POSTGRES.new_database();
    let server = Server::start(&["--database", &database]);
    assert_refused_moves_are_never_played(&server, || POSTGRES.hold(&database, "LOCK fatto_rooms"))
}

#[test]
fn health_shows_a_lock_to_all_who_ask_even_when_nobody_plays() -> Result<()> {
    let server = Server::unlimited();
    let lock = lock_sqlite(&server);
    assert_eq!(in_parallel(0..3, |_| Ok(server.get("/healthz").status))?, [503; 3]);
    drop(lock);
    eventually(|| server.get("/healthz").status == 200);

    let database = POSTGRES.new_database();
    let node = Server::start(&["--database", &database]);
    let lock = POSTGRES.hold(&database, "LOCK fatto_rooms");
    assert_eq!(in_parallel(0..3, |_| Ok(node.get("/healthz").status))?, [503; 3]);
    drop(lock);
    eventually(|| node.get("/healthz").status == 200);
    Ok(())
}

#[test]
fn a_commit_that_is_never_answered_is_not_called_refused() -> Result<()> {
    let database = POSTGRES.new_database();
    let server = Server::start(&["--database", &database]);
    let mut lobby = Seats::take(&server, 3).connect(&[&server])?;
    // No timeout applies to a commit.
    POSTGRES.on_commit_of_a_move(&database, "PERFORM pg_advisory_xact_lock_shared(1)");
    let stall = POSTGRES.hold(&database, "DO $$ BEGIN PERFORM pg_advisory_xact_lock(1); END $$");
    assert_eq!(lobby.sockets[2].ask(&json!({ "type": "leave" }))?, ["outcome_unknown"]);
    drop(stall);

    assert_eq!(await_greeting(&mut lobby.sockets[0])?, ["storage_unavailable"]);
    assert_eq!(lobby.state()["room"]["players"].as_array().unwrap().len(), 2);
    await_greeting(&mut lobby.sockets[2])?;
    assert!(lobby.sockets[2].state["you"].is_null(), "as after any other leave, the socket watches");

    let _stall = POSTGRES.hold(&database, "DO $$ BEGIN PERFORM pg_advisory_xact_lock(1); END $$");
    server.join(&lobby.seats.code, "Luca").assert_refused(503, "outcome_unknown");
    Ok(())
}

#[test]
fn a_request_that_another_node_never_answers_is_not_called_refused() {
    let database = POSTGRES.new_database();
    let [owner, other] = [(); 2].map(|()| Server::start(&["--database", &database]));
    let (code, _) = owner.make_room();
    owner.signal(Signal::STOP);
    other.join(&code, "Luca").assert_refused(503, "outcome_unknown");
}

#[test]
fn an_outage_brings_back_to_a_game_only_those_who_say_hello() -> Result<()> {
    let server = Server::unlimited();
    let mut table = Seats::take(&server, 4).connect(&[&server])?;
    for (seat, kind) in [(0, "start"), (1, "leave"), (2, "leave")] {
        table.act(seat, &json!({ "type": kind }))?;
    }

    fs::rename(server.file("fatto.db"), server.file("aside"))?;
    assert_eq!(table.sockets[0].ask(&json!({ "type": "lock", "locked": true }))?, ["storage_unavailable"]);
    let mut returner = Socket::open(&server, &table.seats.code, &[])?;
    let hello = json!({ "type": "hello", "token": table.seats.tokens[2] });
    assert_eq!(returner.ask(&hello)?, ["storage_unavailable"]);
    fs::rename(server.file("aside"), server.file("fatto.db"))?;

    await_greeting(&mut returner)?;
    let gone = [0, 1, 2, 3].map(|seat| returner.state["room"]["players"][seat]["gone"].clone());
    assert_eq!(gone, [false, true, false, false]);
    Ok(())
}

#[test]
fn an_outage_neither_seats_nor_dismisses_those_who_left_or_tried_to() -> Result<()> {
    let server = Server::unlimited();
    let mut lobby = Seats::take(&server, 3).connect(&[&server])?;
    let mut second_device = Socket::hello(&server, &lobby.seats.code, Some(&lobby.seats.tokens[1]))?;
    let leave = json!({ "type": "leave" });
    lobby.act(1, &leave)?;
    second_device.drain()?;

    fs::rename(server.file("fatto.db"), server.file("aside"))?;
    assert_eq!(lobby.sockets[2].ask(&leave)?, ["storage_unavailable"]);
    let mut stranger = Socket::open(&server, &lobby.seats.code, &[])?;
    let hello = json!({ "type": "hello", "token": lobby.seats.tokens[1] });
    assert_eq!(stranger.ask(&hello)?, ["storage_unavailable"]);
    fs::rename(server.file("aside"), server.file("fatto.db"))?;

    for socket in lobby.sockets.iter_mut().chain([&mut second_device]) {
        await_greeting(socket)?;
    }
    let is_seated = |socket: &Socket| !socket.state["you"].is_null();
    assert_eq!(lobby.sockets.iter().map(is_seated).collect::<Vec<_>>(), [true, false, true]);
    assert!(!is_seated(&second_device));
    assert_eq!(stranger.next()?["code"], "unknown_token");
    Ok(())
}

#[test]
fn a_second_server_on_a_sqlite_file_refuses_to_start() -> Result<()> {
    let mut first = Server::unlimited();
    let mut table = Table::deal(&[&first], no_challenges())?;
    let database = format!("sqlite:{}", first.file("fatto.db").display());
    let second = fatto().args(["serve", "--bind", "127.0.0.1:0", "--database", &database]).output()?;
    let said = String::from_utf8(second.stderr)?;
    assert!(said.contains("another FATTO! server is using it") && said.contains(&database), "{said}");
    assert_eq!(second.status.code(), Some(1));
    table.play_to_the_end()?;

    first.restart();
    first.stop();
    assert!(!first.file("fatto.db-lock").exists());
    Ok(())
}

#[test]
fn a_server_waits_for_the_lock_of_one_that_is_stopping() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (lock, log) = (fs::File::create(folder.path().join("fatto.db-lock"))?, folder.path().join("log"));
    lock.lock()?;
    let starting = thread::spawn(|| Server::start_in(folder, &[]));
    eventually(|| fs::read_to_string(&log).is_ok_and(|log| log.contains("waiting for it to stop")));
    lock.unlock()?;
    assert_eq!(starting.join().unwrap().get("/healthz").status, 200);
    Ok(())
}

/// A server with a room, restarted after the page that `query` finds has been overwritten.
fn damaged_at(query: &str) -> Result<(Server, String)> {
    let mut server = Server::unlimited();
    let codes: Vec<_> = (0..60).map(|_| server.make_room().0).collect();
    assert_eq!(server.metric("fatto_storage_damaged"), 0.0);
    server.stop();
    let path = server.file("fatto.db");
    let page: u32 = Connection::open(&path)?.query_row(query, [], |row| row.get(0))?;
    let mut bytes = fs::read(&path)?;
    bytes[(page as usize - 1) * 4096..][..4096].fill(0xff);
    fs::write(&path, bytes)?;
    server.restart();
    Ok((server, codes[0].clone()))
}

#[test]
fn damage_to_the_probe_neither_begins_an_outage_nor_keeps_one_from_ending() -> Result<()> {
    let (server, code) = damaged_at("SELECT rootpage FROM sqlite_schema WHERE name = 'probe'")?;
    assert_eq!((server.get("/healthz").status, server.join(&code, "Luca").status), (200, 200));
    assert_eq!(server.metric("fatto_storage_damaged"), 1.0);

    fs::rename(server.file("fatto.db"), server.file("aside"))?;
    eventually(|| server.get("/healthz").status == 503);
    fs::rename(server.file("aside"), server.file("fatto.db"))?;
    eventually(|| server.get("/healthz").status == 200);
    Ok(())
}

#[test]
fn damage_that_keeps_rooms_from_being_made_is_called_so_and_games_go_on() -> Result<()> {
    for page in [
        "SELECT pageno FROM dbstat WHERE name = 'rooms' AND pagetype = 'leaf' ORDER BY path DESC",
        "SELECT rootpage FROM sqlite_schema WHERE name = 'rooms_by_swept'",
    ] {
        let (server, code) = damaged_at(page)?;
        server.post("/api/rooms", &json!({ "name": "Sara" })).assert_refused(500, "storage_damaged");
        assert_eq!(server.metric("fatto_storage_damaged"), 1.0);
        assert_eq!((server.get("/healthz").status, server.join(&code, "Luca").status), (200, 200));
    }
    Ok(())
}

#[test]
fn a_damaged_page_makes_its_rooms_unreadable_and_the_others_still_expire() -> Result<()> {
    let mut server = Server::unlimited();
    let codes: Vec<_> = (0..200).map(|_| server.make_room().0).collect();
    server.stop();
    let (path, victim) = (server.file("fatto.db"), &codes[100]);
    let is_victims = |page: &[u8]| {
        const TABLE_LEAF: u8 = 13;
        page[0] == TABLE_LEAF && page.windows(victim.len()).any(|text| text == victim.as_bytes())
    };
    // A page that the row has moved from may still show it.
    let mut bytes = fs::read(&path)?;
    bytes.chunks_mut(4096).filter(|page| is_victims(page)).for_each(|page| page.fill(0xff));
    fs::write(&path, bytes)?;

    server.restart();
    server.join(victim, "Luca").assert_refused(409, "unreadable_room");
    assert!(server.log().contains(victim));
    assert_eq!((server.join(&codes[0], "Luca").status, server.get("/healthz").status), (200, 200));
    server.stop();

    let database = format!("sqlite:{}", path.display());
    let sweeper = Server::start(&["--database", &database, "--keep", "1s"]);
    eventually(|| sweeper.metric("fatto_rooms_expired_total") > 150.0);
    eventually(|| sweeper.log().contains("could not delete some old rooms"));
    Ok(())
}
