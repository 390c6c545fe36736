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

/// Seats 1 and 2 share a phone, with seat 0 or without. Neither it nor the public table learns what they hold.
#[test]
fn a_window_on_a_shared_phone_sends_the_same_bytes_at_the_same_times_whoever_holds_a_response() {
    let transcript = |phone: &[usize], lean: bool, holds: bool, cards: [&str; 3]| {
        let hands = json!([["grazie", "previsione"], [cards[0], "passa"], ["bianca", cards[1]], [cards[2]]]);
        let position = json!({ "hands": hands, "deck": ["fatto", "fatto", "fatto"] });
        let mut table = Table::playing(3, position);
        table.lean = lean;
        let mut table = table.sharing(&[phone]);
        for seat in [1, 2] {
            table.ok(seat, json!({ "type": "profile", "prefs": { "auto_allow": true } }));
        }
        table.received.clear();
        table.play(0, json!({ "type": "play", "card": "previsione" }));
        let mut heard = Vec::new();
        for tick in 0..200 {
            match tick {
                50 if holds => table.ok(1, json!({ "type": "hold" })),
                110 if holds => table.play(1, json!({ "type": "allow" })),
                _ => table.wait(50),
            }
            heard.push([0, SPECTATOR].map(|client| table.received.remove(&client)));
        }
        table.connect(0);
        assert_eq!(table.state(0)["view"]["phase"], "turn");
        heard
    };
    for phone in [&[0, 1, 2][..], &[1, 2]] {
        for (lean, holds) in [(false, false), (false, true), (true, true)] {
            assert_eq!(
                transcript(phone, lean, holds, ["stop", "aiuto", "stop"]),
                transcript(phone, lean, holds, ["aiuto", "stop", "stop"]),
            );
        }
    }
}
