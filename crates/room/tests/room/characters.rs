use std::collections::BTreeSet;

use fatto_room::{ClientId, ClientMessage, Input, Millis, Refusal, Room};
use serde_json::{Value, json};

use crate::table::{SPECTATOR, Table, token};

const ALL: [&str; 6] = ["ciccio", "nonna", "tino", "gazza", "lola", "prof"];

fn add(character: &str) -> Value {
    json!({ "type": "add_bot", "bot": "easy", "character": character })
}

#[test]
fn a_character_has_its_own_name_and_is_a_plain_bot_to_older_readers() {
    let mut table = Table::lobby(1, 0);
    table.ok(0, add("gazza"));
    table.ok(0, add("gazza"));
    table.ok(0, json!({ "type": "add_bot", "character": null }));
    table.restart();
    let shown =
        |seat| ["name", "namesake", "bot", "character", "avatar"].map(|key| table.player(seat)[key].take());
    assert_eq!(json!(shown(1)), json!(["La Gazza", null, "easy", "gazza", 1]));
    assert_eq!(json!(shown(2)), json!(["La Gazza", 2, "easy", "gazza", 2]));
    assert_eq!(json!(shown(3)), json!(["Bullone", null, "medium", null, 3]));
}

#[test]
fn only_the_host_seats_a_known_character_between_games() {
    let Err(Refusal::BadRequest { detail }) = ClientMessage::parse(&add("zorro").to_string()) else {
        panic!()
    };
    assert!(detail.contains("zorro") && ALL.iter().all(|id| detail.contains(id)), "{detail}");
    let mut table = Table::lobby(2, 0);
    assert_eq!(table.send(0, json!({ "type": "add_bot", "character": 3 })), "bad_request");
    assert_eq!(
        table.send(0, json!({ "type": "add_character", "bot": "easy", "character": "tino" })),
        "bad_request"
    );
    assert_eq!(table.send(1, add("tino")), "not_host");
    table.ok(0, json!({ "type": "start" }));
    assert_eq!(table.send(0, add("tino")), "game_running");
}

#[test]
fn the_message_is_written_as_it_is_read() {
    assert_eq!(json!(ClientMessage::parse(&add("lola").to_string()).unwrap()), add("lola"));
}

fn states(table: &Table, client: ClientId) -> impl Iterator<Item = Value> {
    table.received[&client].iter().map(|text| serde_json::from_str(text).unwrap())
}

fn remarks(table: &Table, client: ClientId) -> Vec<Value> {
    states(table, client).filter_map(|state| state.get("remark").cloned()).collect()
}

/// One person, who has left their seat to a bot. The room is restored after each `restart_ms`.
fn whole_game(seed: u8, cast: &[&str], restart_ms: Option<Millis>) -> Table {
    let mut table = Table::lobby(0, 0);
    table.room = Room::new([seed; 32], 0);
    table.join("Sara").unwrap();
    table.connect(SPECTATOR);
    cast.iter().for_each(|character| table.ok(0, add(character)));
    table.ok(0, json!({ "type": "configure", "rules": { "mode": "cartine_only", "quick_deck": true } }));
    table.ok(0, json!({ "type": "start" }));
    table.lean = true;
    table.connect(0);
    table.lean = false;
    table.ok(0, json!({ "type": "leave" }));
    while table.room.finished_game(&token(0)).is_err() {
        assert!(table.now < 3_600_000, "the game does not end");
        table.wait(restart_ms.unwrap_or(60_000));
        restart_ms.into_iter().for_each(|_| table.restart());
    }
    table
}

#[test]
fn remarks_are_seldom_the_same_for_all_and_never_repeated() {
    let (mut topics, mut said, mut turns) = (BTreeSet::new(), 0, 0);
    for (seed, cast) in (0..).zip([&ALL[..], &["nonna"; 5], &["prof"], &["tino", "tino", "ciccio"]]) {
        let table = whole_game(seed, cast, None);
        let heard = remarks(&table, SPECTATOR);
        assert_eq!(heard, remarks(&table, 0));
        let mut lines = BTreeSet::new();
        for remark in &heard {
            let speaker = cast[remark["seat"].as_u64().unwrap() as usize - 1];
            assert!(
                lines.insert((speaker, remark["topic"].to_string(), remark["line"].as_u64())),
                "{remark}"
            );
            assert!(remark["line"].as_u64().unwrap() < 3);
            topics.insert(remark["topic"].to_string());
        }
        said += heard.iter().filter(|remark| remark["topic"] != "out" && remark["topic"] != "won").count();
        let events = states(&table, SPECTATOR).flat_map(|state| state["events"].as_array().unwrap().clone());
        turns += events.filter(|event| event["type"] == "turn_began").count();
    }
    assert!(topics.len() >= 5, "{topics:?}");
    assert!((turns / 20..turns / 6).contains(&said), "{said} remarks in {turns} turns");
}

#[test]
fn a_restart_changes_no_remark() {
    let unbroken = remarks(&whole_game(9, &ALL, None), SPECTATOR);
    assert!(unbroken.len() > 3);
    assert_eq!(remarks(&whole_game(9, &ALL, Some(7_000)), SPECTATOR), unbroken);
}

/// What the characters hold, draw, see and steal differs, and so does the hiding place.
#[test]
fn games_that_differ_only_in_hidden_cards_have_the_same_remarks_at_the_same_times() {
    let transcript =
        |character: &str, held: [&str; 3], buried: [&str; 3], [upper, lower]: [&str; 2], depth: u8| {
            let mut deck = [&[upper; 18][..], &[lower; 18], &buried].concat();
            deck.insert(12, "fatto");
            let hands = json!([[held[0]], ["previsione", "grazie", "cartina", held[1], held[2]]]);
            let mut table = Table::playing(1, json!({ "hands": hands, "deck": deck, "turn": 1 }));
            let mut saved = table.disk.saved();
            saved["members"][1]["character"] = json!(character);
            (table.disk.snapshot, table.bots_answer) = (saved.to_string(), false);
            table.restart();
            table.received.clear();

            let (draw, allow) = (json!({ "type": "draw" }), json!({ "type": "allow" }));
            let mut script = vec![(1, json!({ "type": "play", "card": "previsione" })), (0, allow.clone())];
            script
                .extend([(1, json!({ "type": "play", "card": "grazie", "target": 0 })), (0, allow.clone())]);
            script.extend((1..=13).map(|turn| (turn % 2, draw.clone())));
            script.extend([(1, json!({ "type": "play", "card": "cartina" })), (0, allow)]);
            script.push((1, json!({ "type": "hide", "depth": depth })));
            script.extend((0..14).map(|turn| (turn % 2, draw.clone())));
            let mut heard = Vec::new();
            for (seat, choice) in script {
                let prompt = table.disk.saved()["prompt"].as_u64().unwrap();
                if seat == 0 {
                    table.play(0, choice);
                } else {
                    let choice = serde_json::from_value(choice).unwrap();
                    table.handle(Input::BotMove { prompt, seat, choice }).unwrap();
                }
                while table.disk.saved()["prompt"] == prompt {
                    table.wait(table.room.next_deadline().unwrap() - table.now);
                }
                heard.push((table.now, table.received.remove(&SPECTATOR).unwrap()));
            }
            heard
        };
    let (these, those) = (["stop", "stop", "cartina"], ["aiuto", "passa", "bianca"]);
    for character in ALL {
        let one = transcript(character, these, those, ["bianca", "specchio"], 15);
        assert!(one.iter().flat_map(|(_, texts)| texts).any(|text| text.contains("remark")), "{character}");
        assert_eq!(one, transcript(character, those, these, ["specchio", "bianca"], 26));
    }
}
