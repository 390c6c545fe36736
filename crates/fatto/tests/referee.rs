//! `fatto referee`, driven as an outside program would.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use serde_json::{Value, json};

struct Referee {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Referee {
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fatto"));
        let mut process =
            command.arg("referee").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Referee { replies: BufReader::new(process.stdout.take().unwrap()), process }
    }

    fn send(&mut self, line: &[u8]) -> Value {
        self.process.stdin.as_mut().unwrap().write_all(&[line, b"\n"].concat()).unwrap();
        let mut reply = String::new();
        self.replies.read_line(&mut reply).unwrap();
        serde_json::from_str(&reply).unwrap()
    }

    fn ask(&mut self, op: &str, mut request: Value) -> Value {
        request["op"] = op.into();
        self.send(request.to_string().as_bytes())
    }
}

impl Drop for Referee {
    fn drop(&mut self) {
        drop(self.process.stdin.take());
        assert!(self.process.wait().unwrap().success());
    }
}

fn sorted(cards: &Value) -> Vec<String> {
    let mut cards: Vec<String> = serde_json::from_value(cards.clone()).unwrap();
    cards.sort();
    cards
}

#[test]
fn every_scenario_has_its_outcome() {
    let scenarios: Vec<Value> = serde_json::from_str(include_str!("data/scenarios.json")).unwrap();
    let mut referee = Referee::start();
    assert!(!scenarios.is_empty());
    for scenario in scenarios {
        let name = &scenario["name"];
        let mut last = referee.ask("position", scenario["position"].clone());
        for step in scenario["steps"].as_array().unwrap() {
            while step == "allow_all" && last["state"]["phase"] == "response" {
                last = referee
                    .ask("act", json!({ "seat": last["legal"][0]["seat"], "move": { "type": "allow" } }));
            }
            if step["refused"] == true {
                assert_eq!(
                    referee.ask("act", step.clone())["error"]["code"],
                    "illegal_move",
                    "{name}: {step}"
                );
            } else if step != "allow_all" {
                last = referee.ask("act", step.clone());
            }
            assert_eq!(last["ok"], true, "{name}: {step}: {last}");
        }

        let hands = |hands: &Value| hands.as_array().unwrap().iter().map(sorted).collect::<Vec<_>>();
        for (field, expected) in scenario["expect"].as_object().unwrap() {
            let found = &last["state"][field];
            match field.as_str() {
                "hands" => assert_eq!(hands(found), hands(expected), "{name}"),
                "discard" => assert_eq!(sorted(found), sorted(expected), "{name}"),
                "known_deck" => {
                    for (seat, known) in expected.as_object().unwrap() {
                        let reply = referee.ask("view", json!({ "seat": seat.parse::<u8>().unwrap() }));
                        assert_eq!(&reply["view"]["known_deck"], known, "{name}: seat {seat}");
                    }
                }
                _ => assert_eq!(found, expected, "{name}: {field}"),
            }
        }
    }
}

#[test]
fn a_refused_request_changes_nothing_and_the_referee_goes_on() {
    let mut referee = Referee::start();
    assert_eq!(referee.ask("view", json!({ "seat": 0 }))["ok"], false);
    referee.ask("position", json!({ "hands": [["grazie"], ["stop"]], "deck": ["passa", "fatto"] }));
    let view = referee.ask("view", json!({ "seat": 0 }));
    let (deep, long) = ("{\"a\":".repeat(5_000), format!("{{\"op\":\"{}\"}}", "x".repeat(2 << 20)));
    let refusals: &[(&[u8], &str)] = &[
        (b"", "bad_request"),
        (b"\xff\xfe", "bad_request"),
        (b"[\"view\",0]", "bad_request"),
        (deep.as_bytes(), "bad_request"),
        (long.as_bytes(), "bad_request"),
        (br#"{"op":"undo"}"#, "bad_request"),
        (br#"{"op":"view","seat":2}"#, "bad_request"),
        (br#"{"op":"suggest","seat":0,"bot":"genius"}"#, "bad_request"),
        (br#"{"op":"new","players":10}"#, "invalid_setup"),
        (br#"{"op":"new","players":-2}"#, "invalid_setup"),
        (br#"{"op":"new","players":3,"rules":{"deck":{"fatto":1}}}"#, "invalid_setup"),
        (br#"{"op":"position","hands":[["fatto"],[]],"deck":["fatto"]}"#, "invalid_setup"),
        (br#"{"op":"position","hands":[[],[]],"deck":["passa"]}"#, "invalid_setup"),
        (br#"{"op":"position","hands":[[],[]],"deck":["fatto"],"owed":0}"#, "invalid_setup"),
        (br#"{"op":"position","hands":[[],[]],"deck":["fatto"],"challenges":[]}"#, "invalid_setup"),
        (br#"{"op":"act","seat":1,"move":{"type":"draw"}}"#, "illegal_move"),
        (br#"{"op":"act","seat":256,"move":{"type":"draw"}}"#, "illegal_move"),
        (br#"{"op":"act","seat":0,"move":{"type":"play","card":"grazie","target":257}}"#, "illegal_move"),
    ];
    for (number, (line, code)) in refusals.iter().enumerate() {
        let reply = referee.send(line);
        assert_eq!((&reply["ok"], &reply["error"]["code"]), (&json!(false), &json!(code)), "line {number}");
        assert!(reply["error"]["message"].as_str().is_some_and(|message| !message.is_empty()));
        assert_eq!(referee.ask("view", json!({ "seat": 0 })), view);
    }
}

#[test]
fn a_suggestion_is_legal_repeatable_and_blind_to_hidden_cards() {
    let mut referee = Referee::start();
    let hand = ["passa", "previsione", "grazie", "cartina"];
    let worlds = [
        json!({ "hands": [hand, ["stop", "bianca"]], "deck": ["fatto", "cartina", "aiuto"], "seed": 1 }),
        json!({ "hands": [hand, ["cartina", "aiuto"]], "deck": ["bianca", "stop", "fatto"], "seed": 2 }),
    ];
    for bot in ["random", "easy", "medium", "hard", "ciccio", "nonna", "tino", "gazza", "lola", "prof"] {
        for seed in 0..3 {
            let moves = worlds.clone().map(|world| {
                let legal = referee.ask("position", world)["legal"].clone();
                let choice =
                    referee.ask("suggest", json!({ "seat": 0, "bot": bot, "seed": seed }))["move"].clone();
                assert!(legal.as_array().unwrap().contains(&json!({ "seat": 0, "move": choice })));
                choice
            });
            assert_eq!(moves[0], moves[1], "{bot}");
        }
    }
}

#[test]
fn a_round_can_be_dealt_and_played_out_by_suggestions() {
    let mut referee = Referee::start();
    let mut last =
        referee.ask("new", json!({ "players": 4, "seed": 7, "rules": { "first_out_loses": true } }));
    while let Some(seat) = last["legal"][0]["seat"].as_u64() {
        assert_eq!(last["state"].get("loser"), Some(&Value::Null));
        let choice =
            referee.ask("suggest", json!({ "seat": seat, "bot": "medium", "seed": 1 }))["move"].take();
        let choice =
            if choice["type"] == "verdict" { json!({ "type": "verdict", "passed": false }) } else { choice };
        last = referee.ask("act", json!({ "seat": seat, "move": choice }));
    }
    let view = referee.ask("view", json!({ "seat": 0 }))["view"].take();
    for end in [&last["state"], &view] {
        let out: Vec<usize> = (0..4).filter(|&seat| end["alive"][seat] == false).collect();
        assert_eq!(json!([end["phase"], [end["loser"]], end["winner"]]), json!(["over", out, null]));
    }
}

#[test]
fn a_view_names_neither_the_deck_nor_the_hands() {
    let mut referee = Referee::start();
    let state = referee.ask("new", json!({ "players": 4, "seed": 7 }))["state"].clone();
    assert_eq!(referee.ask("new", json!({ "players": 4, "seed": 7, "later": true }))["state"], state);
    let view = referee.ask("view", json!({ "seat": 2 }))["view"].clone();
    assert_eq!((&view["hand"], &view["deck_size"]), (&state["hands"][2], &json!(26)));
    assert!(!view.to_string().contains("\"deck\"") && !view.to_string().contains("\"hands\""));
}
