//! Choosing the next move during a response window.

use serde_json::{Value, json};

use crate::table::{SPECTATOR, Table};

fn play(card: &str, target: Option<u8>) -> Value {
    target.map_or(
        json!({ "type": "play", "card": card }),
        |target| json!({ "type": "play", "card": card, "target": target }),
    )
}

fn draw() -> Value {
    json!({ "type": "draw" })
}

fn choose(choice: Value) -> Value {
    json!({ "type": "choose_ahead", "move": choice })
}

/// Three people, of whom seat 0 has played `card`.
fn window(card: &str, target: Option<u8>) -> Table {
    let hands = json!([[card, "stop"], ["grazie", "specchio"], ["stop", "passa"]]);
    let mut table =
        Table::playing(3, json!({ "hands": hands, "deck": ["aiuto", "bianca", "fatto", "fatto"] }));
    table.play(0, play(card, target));
    table
}

fn offered_to(table: &Table) -> Vec<u64> {
    [0, 1, 2, SPECTATOR].into_iter().filter(|&client| table.state(client)["ahead"].is_object()).collect()
}

fn deck_size(table: &Table) -> Value {
    table.state(SPECTATOR)["view"]["deck_size"].take()
}

#[test]
fn it_is_offered_to_the_next_player_unless_the_card_will_move_or_show_one() {
    for (card, target, seats) in [
        ("passa", None, &[1][..]),
        ("bastarda", None, &[1]),
        ("impasta", None, &[0]),
        ("previsione", None, &[]),
        ("grazie", Some(1), &[]),
        ("aiuto", Some(1), &[]),
        ("bianca", Some(1), &[]),
    ] {
        let mut table = window(card, target);
        assert_eq!(offered_to(&table), seats, "{card}");
        let replies = [0, 1, 2].map(|seat| table.send(seat, choose(draw())) == "ok");
        assert_eq!(replies, [0, 1, 2].map(|seat| seats.contains(&seat)), "{card}");
        table.play(2, json!({ "type": "respond", "card": "stop" }));
        assert_eq!(offered_to(&table), [0], "{card}, stopped");
    }
}

#[test]
fn the_move_is_made_once_the_others_have_had_their_time_and_they_hear_nothing_before() {
    let mut table = window("passa", None);
    let (before, seq) = (table.received.clone(), table.disk.seq);
    assert_eq!(table.send(1, choose(play("bastarda", None))), "illegal_move");
    table.ok(1, choose(play("grazie", Some(2))));
    assert_eq!(table.state(1)["ahead"]["chosen"], play("grazie", Some(2)));
    table.wait(2_499);
    assert!([0, 2, SPECTATOR].iter().all(|client| table.received[client] == before[client]));
    assert_eq!(table.disk.seq, seq);

    table.wait(1);
    assert_eq!((table.phase(), offered_to(&table)), (json!("turn"), vec![1]));
    table.wait(400);
    let chain = table.state(SPECTATOR)["view"]["chain"].take();
    assert_eq!(json!([chain["play"]["card"], chain["against"]]), json!(["grazie", 2]));
}

#[test]
fn a_draw_is_made_once_with_two_turns_owed() {
    let mut table = window("bastarda", None);
    table.ok(1, choose(draw()));
    table.wait(30_000);
    assert_eq!(json!([deck_size(&table), table.state(1)["view"]["turn"]]), json!([3, 1]));
}

#[test]
fn any_answer_drops_it_even_if_that_is_undone() {
    let mut table = window("passa", None);
    table.ok(1, choose(draw()));
    table.play(2, json!({ "type": "respond", "card": "stop" }));
    table.play(0, json!({ "type": "respond", "card": "stop" }));
    assert_eq!(table.state(1)["ahead"]["chosen"], Value::Null);
    table.wait(30_000);
    assert_eq!(json!([deck_size(&table), table.state(1)["view"]["turn"]]), json!([4, 1]));
}

#[test]
fn only_its_player_takes_it_back_until_it_is_made_and_a_hold_does_so_too() {
    let hold = json!({ "type": "hold" });
    for (after, seat, message, left) in [
        (0, 1, choose(Value::Null), 4),
        (2_899, 1, choose(Value::Null), 4),
        (0, 1, hold, 4),
        (0, 2, choose(Value::Null), 3),
    ] {
        let mut table = window("passa", None);
        table.ok(1, choose(draw()));
        table.wait(after);
        table.ok(seat, message);
        table.wait(30_000);
        assert_eq!(deck_size(&table), left);
    }
}

#[test]
fn choosing_ends_a_hold_and_a_pause_keeps_the_choice_waiting() {
    let mut table = window("passa", None);
    table.ok(1, json!({ "type": "hold" }));
    table.ok(1, choose(draw()));
    assert_eq!(table.state(0)["held_by"], Value::Null);
    table.ok(0, json!({ "type": "pause", "paused": true }));
    table.wait(30_000);
    table.ok(0, json!({ "type": "pause", "paused": false }));
    assert_eq!(deck_size(&table), 4);
    table.wait(2_900);
    assert_eq!(deck_size(&table), 3);
}

#[test]
fn a_shared_phone_is_not_offered_it() {
    assert!(offered_to(&window("passa", None).sharing(&[&[1, 2]])).is_empty());
}
