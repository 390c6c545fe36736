//! A game in every phase survives a crash, and every later release.

use std::{collections::BTreeMap, fs, path::PathBuf};

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::support::{Seats, Server, Table, in_parallel, no_challenges, only};

/// A game left at a moment, and what its players had last been told.
#[derive(Serialize, Deserialize)]
struct Parked {
    seats: Seats,
    told: Value,
    /// By seat, the lasting parts of the state that a release sent on opening its own database.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    shown: Vec<Value>,
}

type Moment = (&'static str, fn(&Table) -> bool);

const WITHOUT_CHALLENGES: [Moment; 9] = [
    ("turn", |table| table.phase() == "turn" && table.seq() > 15),
    ("response", |table| table.phase() == "response"),
    ("chain", |table| {
        table.phase() == "response" && table.state()["view"]["chain"].to_string().contains("stop")
    }),
    ("give", |table| table.phase() == "give"),
    ("name", |table| table.phase() == "name"),
    ("aim", |table| table.phase() == "aim"),
    ("rescue", |table| table.phase() == "rescue"),
    ("hide", |table| table.phase() == "hide"),
    ("over", |table| table.phase() == "over"),
];

const AT_THE_TABLE: [Moment; 4] = [
    ("table challenge, ready", |table| stage(table) == "ready"),
    ("table challenge, started", |table| stage(table) == "countdown"),
    ("table challenge, one vote cast", |table| table.state()["challenge"]["task"]["voted"][0].is_number()),
    ("table challenge, result", |table| stage(table) == "result"),
];

const ON_SCREEN: [Moment; 2] = [
    ("on-screen challenge, running", |table| stage(table) == "running"),
    ("on-screen challenge, result", |table| stage(table) == "result"),
];

fn stage(table: &Table) -> &Value {
    &table.state()["challenge"]["stage"]
}

/// What must come back. A challenge that was running is ready to start again, so its stage is not here.
fn told(table: &Table) -> Value {
    let seat = |state: &Value| {
        let view = &state["view"];
        json!([
            view["phase"],
            view["turn"],
            view["hand"],
            view["discard"],
            view["deck_size"],
            view["known_deck"]
        ])
    };
    let (state, seats) = (table.state(), table.sockets.iter().map(|socket| seat(&socket.state)));
    let (challenge, pack) = (&state["challenge"], &state["room"]["pack"]["name"]);
    let voted = challenge["task"]["voted"].as_array().map_or(0, Vec::len);
    json!({ "seq": table.seq(), "seats": seats.collect::<Vec<_>>(), "votes": voted, "passed": challenge["passed"], "pack": pack })
}

fn park_a_game_in_every_phase(server: &Server) -> Result<BTreeMap<String, Parked>> {
    let mut tricky = no_challenges();
    tricky["rules"]["deck"] =
        only(json!({ "bianca": 14, "specchio": 6, "aiuto": 4, "stop": 3, "previsione": 2 }));
    let challenges = |sort| {
        let rules = json!({ "mode": "challenges_only", "deck": only(json!({ "stop": 19 })) });
        let left_out = ["sequence", "cups", "clock"];
        json!({ "rules": rules, "options": { "pace": "fast", "challenges": { "sort": sort, "left_out": left_out } } })
    };
    let moments = (WITHOUT_CHALLENGES.map(|moment| (moment, tricky.clone())).into_iter())
        .chain(AT_THE_TABLE.map(|moment| (moment, challenges("table"))))
        .chain(ON_SCREEN.map(|moment| (moment, challenges("screen"))));
    let mut games = in_parallel(moments, |((name, reached), settings)| {
        let mut table = Table::deal(&[server], settings)?;
        table.play_until(reached)?;
        // With nobody connected, its clocks stop.
        Ok((name.to_owned(), Parked { told: told(&table), seats: table.seats, shown: Vec::new() }))
    })?;

    let seats = Seats::take(server, 2);
    let pack =
        json!({ "name": "Nostre", "challenges": [{ "text": "Fischietta", "seconds": 9, "min_players": 2 }] });
    let host = format!("authorization: Bearer {}", seats.tokens[0]);
    server.request("PUT", &format!("/api/rooms/{}/pack", seats.code), &[&host], pack.to_string());
    let mut lobby = seats.connect(&[server])?;
    lobby.act(0, &json!({ "type": "configure", "rules": { "mode": "cartine_only" } }))?;
    games.push(("lobby, with a pack".to_owned(), Parked { told: told(&lobby), seats, shown: Vec::new() }));
    Ok(games.into_iter().collect())
}

/// Later releases add fields, and keep those that were there but for the retired `auto_allow`.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (_, Value::Object(then)) => {
            then.iter().all(|(name, then)| name == "auto_allow" || holds(&now[name], then))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}

/// `exactly` is false where a clock may have moved a game on since its players last looked.
fn finish(server: &Server, games: BTreeMap<String, Parked>, exactly: bool) -> Result<()> {
    ensure!(games.len() >= 16);
    in_parallel(games, |(name, parked)| {
        let mut table = parked.seats.connect(&[server])?;
        let has_moved_on = Some(table.seq()) > parked.told["seq"].as_u64();
        if !has_moved_on || (exactly && !name.contains("challenge")) {
            assert_eq!(told(&table), parked.told, "{name}");
            for (socket, shown) in table.sockets.iter().zip(&parked.shown) {
                ensure!(holds(&socket.state, shown), "{name} showed\n{shown}\nand now\n{}", socket.state);
            }
        }
        // The released database holds cards that have since been retired, or have gained slots.
        let state = table.state();
        if state["view"]["phase"] == "challenge" && name.starts_with("table challenge") {
            let text = state["challenge"]["task"]["text"]["en"].as_str();
            let is_as_typed = state["challenge"]["author"].is_number();
            ensure!(text.is_some_and(|text| is_as_typed || !text.contains("{a}")), "{name} shows {text:?}");
        }
        table.play_to_the_end().map_err(|error| error.context(name))
    })
    .map(drop)
}

fn fixture(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/data/saved").join(name)
}

#[test]
pub(crate) fn a_game_in_any_phase_goes_on_after_a_kill() -> Result<()> {
    let mut server = Server::unlimited();
    let games = park_a_game_in_every_phase(&server)?;
    server.restart();
    finish(&server, games, false)
}

#[test]
fn the_database_of_every_release_is_played_to_the_end() -> Result<()> {
    let files = fs::read_dir(fixture(""))?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    let databases: Vec<_> = files.iter().filter(|file| file.extension() == Some("db".as_ref())).collect();
    assert!(!databases.is_empty());
    for database in databases {
        let folder = tempfile::tempdir()?;
        fs::copy(database, folder.path().join("fatto.db"))?;
        let server = Server::start_in(folder, &["--no-rate-limits"]);
        finish(&server, serde_json::from_slice(&fs::read(database.with_extension("json"))?)?, true)?;
    }
    Ok(())
}

#[test]
#[ignore = "writes this version's fixture; run it once for a release that changes a stored format"]
fn write_the_fixture() -> Result<()> {
    let mut server = Server::unlimited();
    let games = park_a_game_in_every_phase(&server)?;
    server.stop();
    let database = fixture(concat!(env!("CARGO_PKG_VERSION"), ".db"));
    fs::create_dir_all(fixture(""))?;
    // Refuses to replace one that exists.
    rusqlite::Connection::open(server.file("fatto.db"))?.execute("VACUUM INTO ?", [database.to_str()])?;
    let lines: Vec<_> =
        games.iter().map(|(name, game)| format!("{}: {}", json!(name), json!(game))).collect();
    Ok(fs::write(database.with_extension("json"), format!("{{\n{}\n}}\n", lines.join(",\n")))?)
}
