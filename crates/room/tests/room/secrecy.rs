use serde_json::{Value, json};

use crate::table::{SPECTATOR, Table};

/// Seat 0 and a spectator can't tell these apart: what seat 1 and the bot hold, the deck, the hiding place.
#[test]
fn games_that_differ_only_in_secrets_send_a_viewer_the_same_bytes_at_the_same_times() {
    let transcript = |lean: bool, hands: Value, deck: Value, depth: u8| {
        let mut table = Table::playing(2, json!({ "hands": hands, "deck": deck, "turn": 1 }));
        table.lean = lean;
        table.restart();
        let mut heard = Vec::new();
        let moves = [
            json!({ "type": "play", "card": "previsione" }),
            json!({ "type": "play", "card": "grazie", "target": 2 }),
            json!({ "type": "draw" }),
            json!({ "type": "play", "card": "cartina" }),
            json!({ "type": "hide", "depth": depth }),
        ];
        for choice in moves {
            table.play(1, choice);
            for _ in 0..60 {
                table.wait(50);
                heard.push([0, SPECTATOR].map(|client| table.received.remove(&client)));
            }
            table.restart();
        }
        table.connect(0);
        assert_eq!(table.state(0)["view"]["hand_sizes"], json!([1, 2, 2]));
        (heard, table.received.remove(&0))
    };
    for lean in [false, true] {
        let one = transcript(
            lean,
            json!([["passa"], ["previsione", "grazie", "cartina", "stop"], ["stop", "specchio"]]),
            json!(["fatto", "bianca", "aiuto", "impasta", "fatto"]),
            3,
        );
        let other = transcript(
            lean,
            json!([["passa"], ["previsione", "grazie", "cartina", "bianca"], ["aiuto", "impasta"]]),
            json!(["fatto", "stop", "fatto", "specchio", "stop"]),
            4,
        );
        assert_eq!(one, other);
    }
}

#[test]
fn a_stolen_card_is_shown_to_the_two_players_alone() {
    let mut table =
        Table::playing(3, json!({ "hands": [["grazie"], ["cartina"], []], "deck": ["fatto", "fatto"] }));
    table.play(0, json!({ "type": "play", "card": "grazie", "target": 1 }));
    table.play(1, json!({ "type": "allow" }));
    let cards = json!(["cartina", "cartina", null, null]);
    assert_eq!(
        json!([0, 1, 2, SPECTATOR].map(|client| table.state(client)["events"][0]["card"].take())),
        cards
    );
    table.restart();
    let logged = [0, 1, 2, SPECTATOR].map(|client| {
        table.connect(client);
        table.state(client)["log"][1].take()
    });
    assert!(logged.iter().all(|event| event["type"] == "moved"));
    assert_eq!(json!(logged.map(|mut event| event["card"].take())), cards);
}

/// Whoever shares a phone, neither seat 0 nor the public table learns what seats 1 and 2 hold.
#[test]
fn a_window_sends_the_same_bytes_at_the_same_times_whoever_holds_a_response() {
    let transcript = |phone: &[usize], lean: bool, holds: bool, cards: [&str; 3]| {
        let hands = json!([["grazie", "previsione"], [cards[0], "passa"], ["bianca", cards[1]], [cards[2]]]);
        let position = json!({ "hands": hands, "deck": ["fatto", "fatto", "fatto"] });
        let mut table = Table::playing(3, position);
        table.lean = lean;
        let mut table = table.sharing(&[phone]);
        table.received.clear();
        table.play(0, json!({ "type": "play", "card": "previsione" }));
        let mut heard = Vec::new();
        for tick in 0..200 {
            match tick {
                40 if holds => table.ok(1, json!({ "type": "hold" })),
                110 if holds => table.play(1, json!({ "type": "allow" })),
                _ => table.wait(50),
            }
            heard.push([0, SPECTATOR].map(|client| table.received.remove(&client)));
        }
        table.connect(0);
        assert_eq!(table.state(0)["view"]["phase"], "turn");
        heard
    };
    for phone in [&[0, 1, 2][..], &[1, 2], &[]] {
        for (lean, holds) in [(false, false), (false, true), (true, true)] {
            assert_eq!(
                transcript(phone, lean, holds, ["stop", "aiuto", "stop"]),
                transcript(phone, lean, holds, ["aiuto", "stop", "stop"]),
            );
        }
    }
}

/// Each in turn draws, and then hides a FATTO! at the depth given, or with none goes out. The last one must.
fn table_after_an_exit(hands: Value, deck: Value, depths: &[Option<u8>]) -> Table {
    let rules = json!({ "mode": "cartine_only", "stop_cancels_cartina": false });
    let people = hands.as_array().unwrap().len() as u8;
    let mut table = Table::playing(people, json!({ "hands": hands, "deck": deck, "rules": rules }));
    for (seat, depth) in (0..).zip(depths) {
        table.play(seat, json!({ "type": "draw" }));
        if let Some(depth) = depth {
            table.play(seat, json!({ "type": "play", "card": "cartina" }));
            table.play(seat, json!({ "type": "hide", "depth": depth }));
        }
    }
    assert_eq!(table.state(SPECTATOR)["view"]["alive"][depths.len() - 1], false);
    table
}

/// Seat 1 draws either the FATTO! of seat 0, or another with that one still to come.
#[test]
fn a_trap_that_leaves_a_game_running_is_told_to_its_hider_alone() {
    let [sprung, waiting] = [0, 1].map(|depth| {
        let deck = json!(["fatto", "fatto", "stop", "passa"]);
        table_after_an_exit(json!([["cartina"], [], []]), deck, &[Some(depth), None])
    });
    assert_eq!(sprung.state(0)["trap"], json!({ "hider": 0, "victim": 1, "depth": 0, "fate": "out" }));
    assert!(waiting.state(0)["trap"].is_null());
    for client in [1, 2, SPECTATOR] {
        assert_eq!(sprung.received[&client], waiting.received[&client]);
    }
}

/// Seat 2 draws the FATTO! of seat 0 or that of seat 1, who hid later. Which it was would tell seat 0 what is next.
#[test]
fn a_hider_who_has_lost_track_is_told_nothing() {
    let [own, others] = [3, 0].map(|depth| {
        let deck = json!(["fatto", "fatto", "stop", "passa", "fatto"]);
        table_after_an_exit(json!([["cartina"], ["cartina"], [], []]), deck, &[Some(1), Some(depth), None])
    });
    assert_eq!(others.state(1)["trap"]["hider"], 1);
    for client in [0, 2, 3, SPECTATOR] {
        assert_eq!(own.received[&client], others.received[&client]);
    }
}

#[test]
fn a_trap_that_ends_the_game_is_told_to_all() {
    let table = table_after_an_exit(json!([["cartina"], []]), json!(["fatto", "stop"]), &[Some(0), None]);
    for client in [0, 1, SPECTATOR] {
        assert_eq!(
            table.state(client)["trap"],
            json!({ "hider": 0, "victim": 1, "depth": 0, "fate": "out" })
        );
    }
}
